-- Every key leads with company_id, so that the tables can be sharded by company.
-- Enums are stored by name, without their prefix. Ids are UUIDv7 drawn from this database's clock,
-- so they sort in order of creation.
--
-- An index predicate such as `status IS NOT NULL` is always true. It keeps a query that does not
-- name that column from choosing the index for its company_id prefix, which skewed statistics
-- would otherwise allow. A query that wants such an index names the column, as in `id > nil`.

-- A company's row is also its commit lock: see commit_changes.
CREATE TABLE companies (
    company_id uuid PRIMARY KEY,
    name text NOT NULL,
    default_policy jsonb NOT NULL,
    max_agent_rounds integer NOT NULL,
    max_idle_runs integer NOT NULL,
    max_run_millis bigint NOT NULL,
    stall_after_millis bigint NOT NULL,
    retry_backoff_millis bigint NOT NULL,
    halt jsonb,
    -- A run that began under a lower count was live during a halt, and is dead for good.
    halt_count integer NOT NULL,
    -- Raised by every change to the company, its principals, its tokens or its rules.
    directory_version bigint NOT NULL,
    -- The last of those versions that could have taken a right away.
    authority_version bigint NOT NULL,
    create_time timestamptz NOT NULL
);

CREATE TABLE principals (
    company_id uuid NOT NULL REFERENCES companies,
    id uuid NOT NULL,
    name text NOT NULL,
    -- Of the name without letter case or normalisation form.
    name_digest bytea NOT NULL,
    kind text NOT NULL,
    role text,
    external_id text,
    disabled boolean NOT NULL,
    paused boolean NOT NULL,
    low_trust boolean NOT NULL,
    max_concurrent_runs integer NOT NULL,
    relay boolean NOT NULL,
    runs_agent_ids uuid[] NOT NULL,
    -- Lets a replica fetch only the principals that changed since its copy.
    directory_version bigint NOT NULL,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (company_id, id),
    UNIQUE (company_id, name_digest),
    UNIQUE (company_id, external_id)
);
CREATE INDEX principals_by_version ON principals (company_id, directory_version);

CREATE TABLE tokens (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    principal_id uuid NOT NULL,
    name text NOT NULL,
    secret_digest bytea NOT NULL,
    create_time timestamptz NOT NULL,
    expire_time timestamptz,
    revoke_time timestamptz,
    PRIMARY KEY (company_id, id),
    FOREIGN KEY (company_id, principal_id) REFERENCES principals
);
CREATE INDEX tokens_by_principal ON tokens (company_id, principal_id, id);

CREATE TABLE completion_rules (
    company_id uuid NOT NULL REFERENCES companies,
    version bigint NOT NULL,
    unverified_claim text NOT NULL,
    create_time timestamptz NOT NULL,
    retire_time timestamptz,
    PRIMARY KEY (company_id, version)
);

CREATE TABLE issues (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    -- Raised by every change to the issue or to its cards, blockers, runs, wakes and records.
    version bigint NOT NULL,
    title text NOT NULL,
    priority text NOT NULL,
    external_key text,
    creator_id uuid NOT NULL,
    parent_id uuid,
    ancestor_ids uuid[] NOT NULL,
    -- The card that this issue exists only to carry.
    sole_card_id uuid,
    status text NOT NULL,
    status_version bigint NOT NULL,
    assignee_id uuid,
    criteria jsonb NOT NULL,
    policy jsonb NOT NULL,
    watchdog jsonb,
    review jsonb,
    hold jsonb,
    -- Agents that a comment has mentioned. A low-trust agent sees the issue through this.
    mentioned_ids uuid[] NOT NULL,
    -- What the rules remember about the issue, so that they never read its history.
    memory jsonb NOT NULL,
    -- Counts what a watchdog would notice.
    work_version bigint NOT NULL,
    begun boolean NOT NULL,
    -- The next deadline, escalation or lease expiry.
    due_time timestamptz,
    create_time timestamptz NOT NULL,
    update_time timestamptz NOT NULL,
    close_time timestamptz,
    PRIMARY KEY (company_id, id)
) WITH (fillfactor = 80);
CREATE UNIQUE INDEX issues_by_external_key ON issues (company_id, external_key)
    WHERE external_key IS NOT NULL;
CREATE INDEX issues_by_status ON issues (company_id, status, id) WHERE status IS NOT NULL;
CREATE INDEX issues_by_assignee ON issues (company_id, assignee_id, status, id)
    WHERE assignee_id IS NOT NULL;
CREATE INDEX issues_by_parent ON issues (company_id, parent_id, id) WHERE parent_id IS NOT NULL;
CREATE INDEX issues_by_mention ON issues USING gin (mentioned_ids) WHERE mentioned_ids <> '{}';
CREATE INDEX issues_due ON issues (due_time) WHERE due_time IS NOT NULL;

-- Apart from the issue, because most writes never read it.
CREATE TABLE descriptions (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (company_id, issue_id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);

CREATE TABLE blockers (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    blocker_id uuid NOT NULL,
    added_by_id uuid NOT NULL,
    PRIMARY KEY (company_id, issue_id, blocker_id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues,
    FOREIGN KEY (company_id, blocker_id) REFERENCES issues
);
CREATE INDEX blockers_by_blocker ON blockers (company_id, blocker_id);

CREATE TABLE interactions (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    issue_id uuid NOT NULL,
    kind text NOT NULL,
    origin text NOT NULL,
    -- The gate, hold or decision that Countersign raised the card for.
    origin_id uuid,
    creator_id uuid,
    run_id uuid,
    external_key text,
    subject text,
    target jsonb,
    addressee_ids uuid[] NOT NULL,
    excluded_ids uuid[] NOT NULL,
    supersede_on_user_comment boolean NOT NULL,
    skip_wake boolean NOT NULL,
    open_to_board boolean NOT NULL,
    create_time timestamptz NOT NULL,
    escalate_time timestamptz,
    expire_time timestamptz,
    status text NOT NULL,
    outcome text,
    end_actor_id uuid,
    end_via_id uuid,
    end_run_id uuid,
    end_time timestamptz,
    action_state text,
    claim_run_id uuid,
    claim_time timestamptz,
    content jsonb NOT NULL,
    response jsonb,
    PRIMARY KEY (company_id, id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);
-- Uncompressed, so that pg_column_size tells a page how much it is about to read.
ALTER TABLE interactions ALTER content SET STORAGE EXTERNAL, ALTER response SET STORAGE EXTERNAL;
CREATE UNIQUE INDEX interactions_by_external_key ON interactions (company_id, external_key)
    WHERE external_key IS NOT NULL;
CREATE INDEX interactions_by_issue ON interactions (company_id, issue_id, status, id)
    WHERE issue_id IS NOT NULL;
CREATE INDEX interactions_by_status ON interactions (company_id, status, id)
    WHERE status IS NOT NULL AND id IS NOT NULL;
CREATE INDEX interactions_with_open_actions ON interactions (company_id, issue_id)
    WHERE action_state IN ('APPROVED', 'EXECUTING', 'UNKNOWN');
CREATE INDEX interactions_by_run ON interactions (company_id, run_id)
    WHERE run_id IS NOT NULL AND (status = 'PENDING' OR action_state = 'APPROVED');
CREATE INDEX interactions_by_claim ON interactions (company_id, claim_run_id)
    WHERE action_state = 'EXECUTING';
CREATE INDEX interactions_in_completion_review ON interactions (company_id, id)
    WHERE origin = 'COMPLETION_REVIEW' AND status = 'PENDING';

CREATE TABLE comments (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    id uuid NOT NULL,
    author_id uuid NOT NULL,
    via_id uuid,
    run_id uuid,
    mentioned_ids uuid[] NOT NULL,
    handoff boolean NOT NULL,
    create_time timestamptz NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (company_id, issue_id, id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);

CREATE TABLE documents (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    key text NOT NULL,
    revision bigint NOT NULL,
    id uuid NOT NULL,
    author_id uuid NOT NULL,
    run_id uuid,
    create_time timestamptz NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (company_id, issue_id, key, revision),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);

CREATE TABLE decisions (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    id uuid NOT NULL,
    kind text NOT NULL,
    actor_id uuid,
    via_id uuid,
    run_id uuid,
    revision text NOT NULL,
    from_status text NOT NULL,
    to_status text NOT NULL,
    status_version bigint NOT NULL,
    effects jsonb NOT NULL,
    comment_id uuid,
    interaction_id uuid,
    verdict text,
    gate_id uuid,
    round integer,
    stage_index integer,
    stage_type text,
    reason text,
    assessment_id uuid,
    supersedes_id uuid,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (company_id, issue_id, id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);
-- A participant counts once. The board's card for an escalated stage is a decision of its own.
CREATE UNIQUE INDEX decisions_one_per_participant ON decisions (company_id, gate_id, actor_id)
    WHERE gate_id IS NOT NULL AND interaction_id IS NULL;

CREATE TABLE evidence (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    criterion_id text NOT NULL,
    -- Empty when the record counts for every revision.
    revision text NOT NULL,
    id uuid NOT NULL,
    passed boolean NOT NULL,
    uri text NOT NULL,
    note text NOT NULL,
    actor_id uuid NOT NULL,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (company_id, issue_id, criterion_id, revision, id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);

CREATE TABLE assessments (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    id uuid NOT NULL,
    run_id uuid NOT NULL,
    outcome text NOT NULL,
    revision text NOT NULL,
    findings jsonb NOT NULL,
    rules_version bigint NOT NULL,
    unverified_claim text NOT NULL,
    table_version integer NOT NULL,
    supersedes_id uuid,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (company_id, issue_id, id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);

-- Pending wakes only. A run takes its wake's causes, and the wake is deleted.
CREATE TABLE wakes (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    kind text NOT NULL,
    id uuid NOT NULL,
    causes jsonb NOT NULL,
    attempt integer NOT NULL,
    ready_time timestamptz NOT NULL,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (company_id, issue_id, agent_id, kind),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
) WITH (fillfactor = 70);
CREATE INDEX wakes_by_agent ON wakes (company_id, agent_id, ready_time)
    WHERE agent_id IS NOT NULL AND ready_time IS NOT NULL;
CREATE INDEX wakes_by_age ON wakes (company_id, id) WHERE id IS NOT NULL;

CREATE TABLE runs (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    issue_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    runner_id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    causes jsonb NOT NULL,
    attempt integer NOT NULL,
    -- The issue's runs without progress, this one included. Issues that it creates start from here.
    idle_runs integer NOT NULL,
    halt_count integer NOT NULL,
    rules_version bigint NOT NULL,
    unverified_claim text NOT NULL,
    -- Someone else has set the issue's status since the run began.
    overtaken boolean NOT NULL,
    secret_digest bytea NOT NULL,
    lease_millis bigint NOT NULL,
    lease_expire_time timestamptz NOT NULL,
    -- No lease reaches past this.
    limit_time timestamptz NOT NULL,
    outcome text,
    revision text NOT NULL,
    stop_cause text,
    stop_actor_id uuid,
    stop_reason text NOT NULL,
    provider_stop_time timestamptz,
    start_time timestamptz NOT NULL,
    end_time timestamptz,
    summary text NOT NULL,
    PRIMARY KEY (company_id, id),
    FOREIGN KEY (company_id, issue_id) REFERENCES issues
);
CREATE UNIQUE INDEX runs_one_live_per_agent ON runs (company_id, issue_id, agent_id)
    WHERE status = 'RUNNING';
CREATE INDEX runs_of_watchdogs ON runs (company_id, agent_id)
    WHERE status = 'RUNNING' AND kind = 'WATCHDOG';
CREATE INDEX runs_by_issue ON runs (company_id, issue_id, id)
    WHERE issue_id IS NOT NULL AND id IS NOT NULL;
CREATE INDEX runs_by_agent ON runs (company_id, agent_id, status, id)
    WHERE agent_id IS NOT NULL AND id IS NOT NULL;
CREATE INDEX runs_by_status ON runs (company_id, status, id)
    WHERE status IS NOT NULL AND id IS NOT NULL;

-- Who can act on what. It is derived from each issue's state and written with it.
CREATE TABLE inbox_entries (
    company_id uuid NOT NULL,
    -- A principal, or the nil UUID for the board.
    audience_id uuid NOT NULL,
    kind text NOT NULL,
    since_time timestamptz NOT NULL,
    subject_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    hidden_from_ids uuid[] NOT NULL,
    PRIMARY KEY (company_id, audience_id, kind, since_time, subject_id)
);

-- Issues that must be looked at again because something outside them changed.
CREATE TABLE follow_ups (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    -- The company's latest event when the follow-up was written.
    sequence bigint NOT NULL,
    PRIMARY KEY (company_id, issue_id, sequence)
);

-- What each request_id did, kept for seven days.
CREATE TABLE receipts (
    company_id uuid NOT NULL,
    principal_id uuid NOT NULL,
    request_id text COLLATE "C" NOT NULL,
    request_digest bytea NOT NULL,
    resources jsonb NOT NULL,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (company_id, principal_id, request_id)
);
CREATE INDEX receipts_by_age ON receipts (create_time);

CREATE TABLE events (
    company_id uuid NOT NULL,
    -- Gapless and in commit order. create_time never falls as it rises.
    sequence bigint NOT NULL,
    create_time timestamptz NOT NULL,
    issue_id uuid,
    actor_id uuid,
    token_id uuid,
    via_id uuid,
    run_id uuid,
    type text COLLATE "C" NOT NULL,
    source text NOT NULL,
    payload jsonb NOT NULL,
    PRIMARY KEY (company_id, sequence)
);
CREATE INDEX events_by_issue ON events (company_id, issue_id, sequence) WHERE issue_id IS NOT NULL;
CREATE INDEX events_by_actor ON events (company_id, actor_id, sequence) WHERE actor_id IS NOT NULL;
CREATE INDEX events_by_type ON events (company_id, type, sequence) WHERE type IS NOT NULL;
