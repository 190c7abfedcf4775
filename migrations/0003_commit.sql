-- The one write that a command makes. Several commands of a company may share a call.
--
-- Lock order: issues, then their rows, then the company. The company's lock is taken last and held
-- to the commit, so under it no other write of the company can land. That makes event numbers
-- gapless, and lets rules that span issues be checked with plain reads.

CREATE FUNCTION write_issues(company uuid, changes jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    -- Fills in what rows leave out. A card's content is sent once, when it is created.
    base constant jsonb := jsonb_build_object('company_id', company, 'content', '{}'::jsonb);
    gone jsonb;
BEGIN
    IF changes ? 'issues' THEN
        INSERT INTO issues
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::issues, base), changes->'issues')
        ON CONFLICT (company_id, id) DO UPDATE SET
            version = excluded.version, title = excluded.title, priority = excluded.priority,
            sole_card_id = excluded.sole_card_id, status = excluded.status,
            status_version = excluded.status_version, assignee_id = excluded.assignee_id,
            criteria = excluded.criteria, policy = excluded.policy, watchdog = excluded.watchdog,
            review = excluded.review, hold = excluded.hold, mentioned_ids = excluded.mentioned_ids,
            memory = excluded.memory, work_version = excluded.work_version, begun = excluded.begun,
            due_time = excluded.due_time, update_time = excluded.update_time,
            close_time = excluded.close_time;
    END IF;
    IF changes ? 'runs' THEN
        INSERT INTO runs
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::runs, base), changes->'runs')
        ON CONFLICT (company_id, id) DO UPDATE SET
            status = excluded.status, overtaken = excluded.overtaken,
            secret_digest = excluded.secret_digest, lease_millis = excluded.lease_millis,
            lease_expire_time = excluded.lease_expire_time, outcome = excluded.outcome,
            revision = excluded.revision, summary = excluded.summary,
            stop_cause = excluded.stop_cause, stop_actor_id = excluded.stop_actor_id,
            stop_reason = excluded.stop_reason, provider_stop_time = excluded.provider_stop_time,
            end_time = excluded.end_time;
    END IF;
    IF changes ? 'cards' THEN
        INSERT INTO interactions AS stored
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::interactions, base), changes->'cards')
        ON CONFLICT (company_id, id) DO UPDATE SET
            open_to_board = excluded.open_to_board, status = excluded.status,
            outcome = excluded.outcome, end_actor_id = excluded.end_actor_id,
            end_via_id = excluded.end_via_id, end_run_id = excluded.end_run_id,
            end_time = excluded.end_time, action_state = excluded.action_state,
            claim_run_id = excluded.claim_run_id, claim_time = excluded.claim_time,
            response = coalesce(excluded.response, stored.response);
    END IF;
    IF changes ? 'descriptions' THEN
        INSERT INTO descriptions
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::descriptions, base), changes->'descriptions')
        ON CONFLICT (company_id, issue_id) DO UPDATE SET body = excluded.body;
    END IF;

    FOR i IN 0 .. coalesce(jsonb_array_length(changes->'removed_wakes'), 0) - 1 LOOP
        gone := changes->'removed_wakes'->i;
        DELETE FROM wakes
        WHERE company_id = company AND issue_id = (gone->>'issue_id')::uuid
          AND agent_id = (gone->>'agent_id')::uuid AND kind = gone->>'kind';
    END LOOP;
    IF changes ? 'wakes' THEN
        INSERT INTO wakes
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::wakes, base), changes->'wakes')
        ON CONFLICT (company_id, issue_id, agent_id, kind) DO UPDATE SET
            causes = excluded.causes, attempt = excluded.attempt, ready_time = excluded.ready_time;
    END IF;

    FOR i IN 0 .. coalesce(jsonb_array_length(changes->'removed_blockers'), 0) - 1 LOOP
        gone := changes->'removed_blockers'->i;
        DELETE FROM blockers
        WHERE company_id = company AND issue_id = (gone->>'issue_id')::uuid
          AND blocker_id = (gone->>'blocker_id')::uuid;
    END LOOP;
    IF changes ? 'blockers' THEN
        INSERT INTO blockers
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::blockers, base), changes->'blockers');
    END IF;

    FOR i IN 0 .. coalesce(jsonb_array_length(changes->'removed_inbox_entries'), 0) - 1 LOOP
        gone := changes->'removed_inbox_entries'->i;
        DELETE FROM inbox_entries
        WHERE company_id = company AND audience_id = (gone->>'audience_id')::uuid
          AND kind = gone->>'kind' AND since_time = (gone->>'since_time')::timestamptz
          AND subject_id = (gone->>'subject_id')::uuid;
    END LOOP;
    IF changes ? 'inbox_entries' THEN
        INSERT INTO inbox_entries
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::inbox_entries, base), changes->'inbox_entries')
        ON CONFLICT DO NOTHING;
    END IF;

    FOR i IN 0 .. coalesce(jsonb_array_length(changes->'done_follow_ups'), 0) - 1 LOOP
        gone := changes->'done_follow_ups'->i;
        DELETE FROM follow_ups
        WHERE company_id = company AND issue_id = (gone->>'issue_id')::uuid
          AND sequence <= (gone->>'sequence')::bigint;
    END LOOP;

    IF changes ? 'comments' THEN
        INSERT INTO comments
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::comments, base), changes->'comments');
    END IF;
    IF changes ? 'documents' THEN
        INSERT INTO documents
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::documents, base), changes->'documents');
    END IF;
    IF changes ? 'evidence' THEN
        INSERT INTO evidence
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::evidence, base), changes->'evidence');
    END IF;
    IF changes ? 'assessments' THEN
        INSERT INTO assessments
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::assessments, base), changes->'assessments');
    END IF;
    IF changes ? 'decisions' THEN
        INSERT INTO decisions
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::decisions, base), changes->'decisions');
    END IF;
    IF changes ? 'receipts' THEN
        INSERT INTO receipts
        SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::receipts, base), changes->'receipts');
    END IF;
END $$;

CREATE FUNCTION write_directory(company uuid, changes jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    base constant jsonb := jsonb_build_object('company_id', company);
BEGIN
    INSERT INTO companies AS stored
    SELECT * FROM jsonb_populate_recordset(NULL::companies, changes->'companies')
    ON CONFLICT (company_id) DO UPDATE SET
        name = excluded.name, default_policy = excluded.default_policy,
        max_agent_rounds = excluded.max_agent_rounds, max_idle_runs = excluded.max_idle_runs,
        max_run_millis = excluded.max_run_millis, stall_after_millis = excluded.stall_after_millis,
        retry_backoff_millis = excluded.retry_backoff_millis, halt = excluded.halt,
        halt_count = excluded.halt_count, directory_version = excluded.directory_version,
        authority_version = excluded.authority_version
    WHERE stored.directory_version = excluded.directory_version - 1;
    IF NOT FOUND THEN
        RAISE 'the directory changed; deciding again' USING ERRCODE = 'CS001';
    END IF;

    INSERT INTO principals
    SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::principals, base), changes->'principals')
    ON CONFLICT (company_id, id) DO UPDATE SET
        name = excluded.name, name_digest = excluded.name_digest, role = excluded.role,
        external_id = excluded.external_id, disabled = excluded.disabled, paused = excluded.paused,
        low_trust = excluded.low_trust, max_concurrent_runs = excluded.max_concurrent_runs,
        relay = excluded.relay, runs_agent_ids = excluded.runs_agent_ids,
        directory_version = excluded.directory_version;

    INSERT INTO tokens
    SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::tokens, base), changes->'tokens')
    ON CONFLICT (company_id, id) DO UPDATE SET
        secret_digest = excluded.secret_digest, revoke_time = excluded.revoke_time;

    INSERT INTO completion_rules
    SELECT * FROM jsonb_populate_recordset(jsonb_populate_record(NULL::completion_rules, base), changes->'rules')
    ON CONFLICT (company_id, version) DO UPDATE SET retire_time = excluded.retire_time;
END $$;

-- Whether something that a decision relied on, outside its own issue, still holds.
CREATE FUNCTION still_holds(company uuid, premise jsonb) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    subject constant uuid := premise->>'id';
BEGIN
    CASE premise->>'that'
    WHEN 'run_is_live' THEN
        RETURN (SELECT status = 'RUNNING' FROM runs WHERE company_id = company AND id = subject);
    WHEN 'run_is_not_stopped' THEN
        RETURN (SELECT status <> 'STOPPED' FROM runs WHERE company_id = company AND id = subject);
    WHEN 'status_is_unchanged' THEN
        RETURN (SELECT status_version = (premise->>'status_version')::bigint FROM issues
                WHERE company_id = company AND id = subject);
    WHEN 'agent_is_within_limit' THEN
        RETURN live_run_count(company, subject) <= (premise->>'limit')::integer;
    WHEN 'blockers_make_no_cycle' THEN
        RETURN NOT waits_for(company, ARRAY(
            SELECT blocker_id FROM blockers WHERE company_id = company AND issue_id = subject), subject);
    END CASE;
END $$;

-- The issues that a change concerns besides its own.
CREATE FUNCTION concerned_issues(company uuid, signal jsonb) RETURNS uuid[]
LANGUAGE plpgsql AS $$
#variable_conflict use_variable
DECLARE
    subject constant uuid := signal->>'id';
BEGIN
    CASE signal->>'that'
    WHEN 'issue_closed' THEN
        RETURN ARRAY(SELECT issue_id FROM blockers WHERE company_id = company AND blocker_id = subject);
    WHEN 'subtree_may_rest' THEN
        RETURN ARRAY(SELECT id FROM issues
                     WHERE company_id = company AND id = subject AND watchdog IS NOT NULL);
    WHEN 'run_stopped' THEN
        RETURN ARRAY(SELECT issue_id FROM interactions
                     WHERE company_id = company AND run_id = subject
                       AND (status = 'PENDING' OR action_state = 'APPROVED'));
    WHEN 'run_ended' THEN
        RETURN ARRAY(SELECT issue_id FROM interactions
                     WHERE company_id = company AND claim_run_id = subject
                       AND action_state = 'EXECUTING');
    WHEN 'principal_restricted' THEN
        RETURN ARRAY(SELECT issue_id FROM inbox_entries
                     WHERE company_id = company AND audience_id = subject AND kind = 'CARD');
    WHEN 'company_halted' THEN
        RETURN ARRAY(SELECT issue_id FROM runs
                     WHERE company_id = company AND status = 'RUNNING'
                       AND id > '00000000-0000-0000-0000-000000000000');
    END CASE;
END $$;

-- Returns `contended_ids`, having written nothing, if those issues have changed or are locked.
-- Raises CS001 if anything else that the decisions relied on has changed.
-- A `shared` call gives up on a foreign lock at once, so that one command cannot hold up the rest.
CREATE FUNCTION commit_changes(
    company uuid, changes jsonb, seen_directory_version bigint, valid_until timestamptz,
    shared boolean,
    OUT contended_ids uuid[], OUT last_sequence bigint, OUT commit_time timestamptz,
    OUT has_follow_ups boolean
)
LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET jit = off
AS $$
DECLARE
    patience constant text := current_setting('lock_timeout');
    setting text;
    authority bigint;
    concerned uuid[] := '{}';
BEGIN
    IF changes ? 'versions' THEN
        SELECT array_agg(seen.id) INTO contended_ids
        FROM jsonb_to_recordset(changes->'versions') seen (id uuid, version bigint)
        WHERE seen.version IS DISTINCT FROM (
            SELECT i.version FROM issues i WHERE i.company_id = company AND i.id = seen.id
            FOR NO KEY UPDATE SKIP LOCKED);
        IF contended_ids IS NOT NULL THEN
            RETURN;
        END IF;
    END IF;

    IF shared THEN
        setting := set_config('lock_timeout', '5ms', true);
    END IF;
    PERFORM write_issues(company, changes);
    IF shared THEN
        setting := set_config('lock_timeout', patience, true);
    END IF;

    SELECT authority_version INTO authority FROM companies WHERE company_id = company FOR NO KEY UPDATE;
    IF authority > seen_directory_version OR clock_timestamp() >= valid_until THEN
        RAISE 'the caller''s rights or a deadline changed; deciding again' USING ERRCODE = 'CS001';
    END IF;
    FOR i IN 0 .. coalesce(jsonb_array_length(changes->'premises'), 0) - 1 LOOP
        IF still_holds(company, changes->'premises'->i) IS NOT TRUE THEN
            RAISE 'another issue or a run changed; deciding again' USING ERRCODE = 'CS001';
        END IF;
    END LOOP;
    IF changes ? 'companies' THEN
        PERFORM write_directory(company, changes);
    END IF;

    SELECT sequence, create_time INTO last_sequence, commit_time FROM events
    WHERE company_id = company ORDER BY sequence DESC LIMIT 1;
    last_sequence := coalesce(last_sequence, 0);
    commit_time := greatest(commit_time, clock_timestamp());
    IF changes ? 'events' THEN
        INSERT INTO events (company_id, sequence, create_time, issue_id, actor_id, token_id, via_id,
                            run_id, type, source, payload)
        SELECT company, last_sequence + e.ordinality, commit_time, e.issue_id, e.actor_id,
               e.token_id, e.via_id, e.run_id, e.type, e.source, e.payload
        FROM ROWS FROM (jsonb_to_recordset(changes->'events') AS (
            issue_id uuid, actor_id uuid, token_id uuid, via_id uuid, run_id uuid, type text,
            source text, payload jsonb)) WITH ORDINALITY e;
        last_sequence := last_sequence + jsonb_array_length(changes->'events');
    END IF;

    FOR i IN 0 .. coalesce(jsonb_array_length(changes->'signals'), 0) - 1 LOOP
        concerned := concerned || concerned_issues(company, changes->'signals'->i);
    END LOOP;
    has_follow_ups := concerned <> '{}';
    IF has_follow_ups THEN
        INSERT INTO follow_ups (company_id, issue_id, sequence)
        SELECT DISTINCT company, unnest(concerned), last_sequence ON CONFLICT DO NOTHING;
    END IF;
END $$;
