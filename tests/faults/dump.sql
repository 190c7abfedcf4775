-- Made by the test make_the_dump. See docs/guarantees.md.
-- Holds EVENT_TYPE_ISSUE_CREATED
-- Holds EVENT_TYPE_ISSUE_UPDATED
-- Holds EVENT_TYPE_ISSUE_STATUS_CHANGED
-- Holds EVENT_TYPE_ISSUE_ASSIGNED
-- Holds EVENT_TYPE_ISSUE_HELD
-- Holds EVENT_TYPE_ISSUE_RESUMED
-- Holds EVENT_TYPE_STAGE_OPENED
-- Holds EVENT_TYPE_INTERACTION_CREATED
-- Holds EVENT_TYPE_INTERACTION_ESCALATED
-- Holds EVENT_TYPE_INTERACTION_PROGRESSED
-- Holds EVENT_TYPE_INTERACTION_ENDED
-- Holds EVENT_TYPE_TOOL_ACTION_CHANGED
-- Holds EVENT_TYPE_COMMENT_ADDED
-- Holds EVENT_TYPE_DOCUMENT_REVISED
-- Holds EVENT_TYPE_DECISION_RECORDED
-- Holds EVENT_TYPE_EVIDENCE_RECORDED
-- Holds EVENT_TYPE_WAKE_QUEUED
-- Holds EVENT_TYPE_WAKE_CANCELLED
-- Holds EVENT_TYPE_RUN_STARTED
-- Holds EVENT_TYPE_RUN_FINISHED
-- Holds EVENT_TYPE_RUN_LOST
-- Holds EVENT_TYPE_RUN_STOPPED
-- Holds EVENT_TYPE_RUN_END_CONFIRMED
-- Holds EVENT_TYPE_RUN_TOKEN_REPLACED
-- Holds EVENT_TYPE_COMPANY_CREATED
-- Holds EVENT_TYPE_COMPANY_UPDATED
-- Holds EVENT_TYPE_COMPANY_HALTED
-- Holds EVENT_TYPE_COMPANY_RESUMED
-- Holds EVENT_TYPE_PRINCIPAL_CREATED
-- Holds EVENT_TYPE_PRINCIPAL_UPDATED
-- Holds EVENT_TYPE_TOKEN_CREATED
-- Holds EVENT_TYPE_TOKEN_REPLACED
-- Holds EVENT_TYPE_TOKEN_REVOKED
-- Holds EVENT_TYPE_RULES_CHANGED
-- Holds EVENT_TYPE_RULES_RETIRED
-- Holds INTERACTION_KIND_CONFIRMATION
-- Holds INTERACTION_KIND_CHECKBOX
-- Holds INTERACTION_KIND_QUESTIONS
-- Holds INTERACTION_KIND_SUGGESTED_TASKS
-- Holds INTERACTION_KIND_ITEM_VERDICTS
-- Holds INTERACTION_OUTCOME_ACCEPTED
-- Holds INTERACTION_OUTCOME_REJECTED
-- Holds INTERACTION_OUTCOME_ANSWERED
-- Holds INTERACTION_OUTCOME_WITHDRAWN
-- Holds INTERACTION_OUTCOME_ISSUE_CLOSED
-- Holds INTERACTION_OUTCOME_SUPERSEDED_BY_COMMENT
-- Holds INTERACTION_OUTCOME_SUPERSEDED_BY_NEWER
-- Holds INTERACTION_OUTCOME_STALE_TARGET
-- Holds INTERACTION_OUTCOME_DEADLINE_PASSED
-- Holds INTERACTION_OUTCOME_RUN_STOPPED
-- Holds INTERACTION_ORIGIN_CALLER
-- Holds INTERACTION_ORIGIN_STAGE_ESCALATION
-- Holds INTERACTION_ORIGIN_HOLD
-- Holds INTERACTION_ORIGIN_COMPLETION_REVIEW
-- Holds TOOL_ACTION_STATE_PENDING
-- Holds TOOL_ACTION_STATE_APPROVED
-- Holds TOOL_ACTION_STATE_REJECTED
-- Holds TOOL_ACTION_STATE_CANCELLED
-- Holds TOOL_ACTION_STATE_EXPIRED
-- Holds TOOL_ACTION_STATE_EXECUTING
-- Holds TOOL_ACTION_STATE_EXECUTED
-- Holds TOOL_ACTION_STATE_FAILED
-- Holds TOOL_ACTION_STATE_UNKNOWN
-- Holds DECISION_KIND_STAGE
-- Holds DECISION_KIND_OVERRIDDEN
-- Holds DECISION_KIND_STATUS
-- Holds DECISION_REASON_TERMINAL_STATUS_PRESERVED
-- Holds DECISION_REASON_RUN_FAILED
-- Holds DECISION_REASON_RUN_RELEASED
-- Holds DECISION_REASON_NOT_ASSIGNEE
-- Holds DECISION_REASON_REVIEW_IN_PROGRESS
-- Holds DECISION_REASON_STATUS_CHANGED
-- Holds DECISION_REASON_ISSUE_HELD
-- Holds DECISION_REASON_WAITING_ON_INTERACTION
-- Holds DECISION_REASON_CONTINUATION_QUEUED
-- Holds DECISION_REASON_WAITING_ON_BLOCKERS
-- Holds DECISION_REASON_REVIEW_REQUESTED
-- Holds DECISION_REASON_BLOCKER_REPORTED
-- Holds DECISION_REASON_EVIDENCE_FAILED
-- Holds DECISION_REASON_EVIDENCE_MISSING
-- Holds DECISION_REASON_REVIEW_REQUIRED_BY_RULES
-- Holds DECISION_REASON_NO_ELIGIBLE_PARTICIPANT
-- Holds DECISION_REASON_COMPLETION_ACCEPTED
-- Holds DECISION_REASON_SUBMITTED_FOR_REVIEW
-- Holds VERDICT_APPROVE
-- Holds VERDICT_REQUEST_CHANGES
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.commit_changes(company uuid, changes jsonb, seen_directory_version bigint, valid_until timestamp with time zone, shared boolean, OUT contended_ids uuid[], OUT last_sequence bigint, OUT commit_time timestamp with time zone, OUT has_follow_ups boolean) RETURNS record
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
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
CREATE FUNCTION public.concerned_issues(company uuid, signal jsonb) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.events_before(company uuid, moment timestamp with time zone) RETURNS bigint
    LANGUAGE plpgsql STABLE STRICT
    AS $$
DECLARE
    low bigint := 0;
    high bigint := (SELECT coalesce(max(sequence), 0) FROM events WHERE company_id = company);
    middle bigint;
BEGIN
    WHILE low < high LOOP
        middle := (low + high + 1) / 2;
        IF (SELECT create_time < moment FROM events WHERE company_id = company AND sequence = middle)
        THEN low := middle;
        ELSE high := middle - 1;
        END IF;
    END LOOP;
    RETURN low;
END $$;
CREATE FUNCTION public.live_run_count(company uuid, agent uuid) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT count(*) FROM runs
            WHERE company_id = company AND agent_id = agent AND status = 'RUNNING'
              AND lease_expire_time > clock_timestamp());
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.issues (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    version bigint NOT NULL,
    title text NOT NULL,
    priority text NOT NULL,
    external_key text,
    creator_id uuid NOT NULL,
    parent_id uuid,
    ancestor_ids uuid[] NOT NULL,
    sole_card_id uuid,
    status text NOT NULL,
    status_version bigint NOT NULL,
    assignee_id uuid,
    criteria jsonb NOT NULL,
    policy jsonb NOT NULL,
    watchdog jsonb,
    review jsonb,
    hold jsonb,
    mentioned_ids uuid[] NOT NULL,
    memory jsonb NOT NULL,
    work_version bigint NOT NULL,
    begun boolean NOT NULL,
    due_time timestamp with time zone,
    create_time timestamp with time zone NOT NULL,
    update_time timestamp with time zone NOT NULL,
    close_time timestamp with time zone
);
CREATE FUNCTION public.load_facts(company uuid, issue public.issues, wants jsonb, run_ids uuid[]) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    facts jsonb := '{}';
    wanted_ids uuid[];
BEGIN
    IF run_ids <> '{}' THEN
        facts := facts || jsonb_build_object('run_statuses', (
            SELECT jsonb_object_agg(run.id, (SELECT r.status FROM runs r
                                             WHERE r.company_id = company AND r.id = run.id))
            FROM unnest(run_ids) run (id)));
    END IF;
    IF issue.criteria <> '[]' THEN
        facts := facts || jsonb_build_object('evidence', ARRAY(
            SELECT to_jsonb(latest)
            FROM jsonb_to_recordset(issue.criteria) criterion (id text),
                 (SELECT DISTINCT unnest(ARRAY['', wants->>'revision', issue.memory->>'revision']))
                     claimed (revision),
                 LATERAL (SELECT e.id, e.issue_id, e.criterion_id, e.revision, e.passed, e.create_time
                          FROM evidence e
                          WHERE e.company_id = company AND e.issue_id = issue.id
                            AND e.criterion_id = criterion.id AND e.revision = claimed.revision
                          ORDER BY e.id DESC LIMIT 1) latest));
    END IF;
    IF wants ? 'issue_key' THEN
        facts := facts || jsonb_build_object('key_holder_id', (
            SELECT id FROM issues WHERE company_id = company AND external_key = wants->>'issue_key'));
    END IF;
    IF wants ? 'card_key' THEN
        facts := facts || jsonb_build_object('key_holder_id', (
            SELECT id FROM interactions
            WHERE company_id = company AND external_key = wants->>'card_key'));
    END IF;
    IF wants ? 'blocker_ids' THEN
        wanted_ids := ARRAY(SELECT jsonb_array_elements_text(wants->'blocker_ids')::uuid);
        facts := facts || jsonb_build_object(
            'makes_cycle', issue.id IS NOT NULL AND waits_for(company, wanted_ids, issue.id),
            'candidates', ARRAY(
                SELECT to_jsonb(seen) FROM unnest(wanted_ids) wanted (id),
                LATERAL (SELECT i.id, i.status, i.status_version FROM issues i
                         WHERE i.company_id = company AND i.id = wanted.id LIMIT 1) seen));
    END IF;
    IF wants ? 'document_key' THEN
        facts := facts || jsonb_build_object('document_revision', (
            SELECT coalesce(max(revision), 0) FROM documents
            WHERE company_id = company AND issue_id = issue.id AND key = wants->>'document_key'));
    END IF;
    IF wants ? 'agent_id' THEN
        facts := facts || jsonb_build_object(
            'live_run_count', live_run_count(company, (wants->>'agent_id')::uuid));
    END IF;
    IF wants ? 'token_id' THEN
        facts := facts || jsonb_build_object('token', (
            SELECT to_jsonb(t) FROM tokens t
            WHERE t.company_id = company AND t.id = (wants->>'token_id')::uuid));
    END IF;
    IF wants ? 'rules_version' THEN
        facts := facts || jsonb_build_object('rules', (
            SELECT to_jsonb(r) FROM completion_rules r
            WHERE r.company_id = company AND r.version = (wants->>'rules_version')::bigint));
    END IF;
    IF wants ? 'decision_id' THEN
        facts := facts || jsonb_build_object('decision', (
            SELECT to_jsonb(d) FROM decisions d
            WHERE d.company_id = company AND d.issue_id = issue.id
              AND d.id = (wants->>'decision_id')::uuid));
    END IF;
    IF wants ? 'follow_ups' THEN
        facts := facts || jsonb_build_object('follow_up_sequence', (
            SELECT max(sequence) FROM follow_ups WHERE company_id = company AND issue_id = issue.id));
    END IF;
    IF wants ? 'follow_ups' AND issue.watchdog IS NOT NULL THEN
        facts := facts || jsonb_build_object('subtree', (
            WITH RECURSIVE tree AS (
                SELECT issue.id, issue.begun, issue.work_version, issue.hold IS NOT NULL AS held
                UNION ALL
                SELECT child.* FROM tree, LATERAL (
                    SELECT i.id, i.begun, i.work_version, i.hold IS NOT NULL FROM issues i
                    WHERE i.company_id = company AND i.parent_id = tree.id OFFSET 0) child
            )
            SELECT jsonb_build_object(
                'begun', bool_or(begun),
                'work_version', sum(work_version),
                'busy', bool_or(held OR coalesce(
                    (SELECT true FROM wakes w
                     WHERE w.company_id = company AND w.issue_id = tree.id LIMIT 1),
                    (SELECT true FROM runs r
                     WHERE r.company_id = company AND r.issue_id = tree.id
                       AND r.status = 'RUNNING' LIMIT 1),
                    false)))
            FROM tree));
    END IF;
    RETURN facts;
END $$;
CREATE FUNCTION public.load_states(company uuid, requests jsonb) RETURNS SETOF json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    RETURN QUERY
    SELECT to_json(state)
    FROM ROWS FROM (jsonb_to_recordset(requests) AS (
        issue_id uuid, card_id uuid, run_id uuid, grant_id uuid, principal_id uuid, agent_id uuid,
        request_id text, description boolean, wants jsonb
    )) WITH ORDINALITY request
    LEFT JOIN LATERAL (
        SELECT c.issue_id, to_json(c) AS whole FROM interactions c
        WHERE request.card_id IS NOT NULL AND c.company_id = company AND c.id = request.card_id
        LIMIT 1) card ON true
    LEFT JOIN LATERAL (
        SELECT r.issue_id, to_json(r) AS whole FROM runs r
        WHERE request.run_id IS NOT NULL AND r.company_id = company AND r.id = request.run_id
        LIMIT 1) run ON true
    LEFT JOIN LATERAL (
        SELECT i.id, i.criteria, i AS whole FROM issues i
        WHERE i.company_id = company AND i.id = coalesce(request.issue_id, card.issue_id, run.issue_id)
        LIMIT 1) issue ON true
    CROSS JOIN LATERAL (
        SELECT json_agg(head) FILTER (WHERE head.id IS DISTINCT FROM request.card_id) AS heads,
               array_agg(coalesce(head.claim_run_id, head.run_id))
                   FILTER (WHERE coalesce(head.claim_run_id, head.run_id) IS NOT NULL) AS run_ids
        FROM (
            SELECT c.id, c.issue_id, c.kind, c.origin, c.origin_id, c.creator_id, c.run_id,
                   c.external_key, c.subject, c.target, c.addressee_ids, c.excluded_ids,
                   c.supersede_on_user_comment, c.skip_wake, c.open_to_board, c.create_time,
                   c.escalate_time, c.expire_time, c.status, c.outcome, c.end_actor_id,
                   c.end_via_id, c.end_run_id, c.end_time, c.action_state, c.claim_run_id,
                   c.claim_time
            FROM (SELECT * FROM interactions
                  WHERE company_id = company AND issue_id = issue.id AND status = 'PENDING'
                  UNION ALL
                  SELECT * FROM interactions
                  WHERE company_id = company AND issue_id = issue.id
                    AND action_state IN ('APPROVED', 'EXECUTING', 'UNKNOWN')) c
        ) head) cards
    CROSS JOIN LATERAL (SELECT
        clock_timestamp() AS now,
        (SELECT directory_version FROM companies WHERE company_id = company) AS directory_version,
        (SELECT to_json(g) FROM grants g
         WHERE g.company_id = company AND g.id = request.grant_id LIMIT 1) AS "grant",
        (SELECT to_json(r) FROM receipts r
         WHERE r.company_id = company AND r.principal_id = request.principal_id
           AND r.request_id = request.request_id) AS receipt,
        ARRAY(SELECT r.issue_id FROM runs r
              WHERE r.company_id = company AND r.agent_id = request.agent_id
                AND r.status = 'RUNNING' AND r.kind = 'WATCHDOG'
                AND r.lease_expire_time > now()) AS watched_ids,
        issue.whole AS issue,
        (SELECT d.body FROM descriptions d
         WHERE request.description AND d.company_id = company AND d.issue_id = issue.id)
            AS description,
        card.whole AS card,
        cards.heads AS cards,
        run.whole AS run,
        ARRAY(SELECT r FROM runs r
              WHERE r.company_id = company AND r.issue_id = issue.id AND r.status = 'RUNNING'
                AND r.id IS DISTINCT FROM request.run_id) AS runs,
        ARRAY(SELECT w FROM wakes w WHERE w.company_id = company AND w.issue_id = issue.id) AS wakes,
        ARRAY(SELECT json_build_object('added_by_id', b.added_by_id, 'issue', (
                  SELECT to_json(seen) FROM (
                      SELECT i.id, i.status, i.status_version FROM issues i
                      WHERE i.company_id = company AND i.id = b.blocker_id) seen))
              FROM blockers b WHERE b.company_id = company AND b.issue_id = issue.id) AS blockers,
        CASE WHEN request.wants IS NOT NULL OR cards.run_ids IS NOT NULL OR issue.criteria <> '[]'
             THEN load_facts(company, issue.whole, request.wants, cards.run_ids) END AS facts
    ) state
    ORDER BY request.ordinality;
END $$;
CREATE FUNCTION public.still_holds(company uuid, premise jsonb) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.waits_for(company uuid, candidates uuid[], issue uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN EXISTS (
        WITH RECURSIVE chain (id) AS (
            SELECT unnest(candidates)
            UNION
            SELECT unnest(ARRAY(SELECT b.blocker_id FROM blockers b
                                WHERE b.company_id = company AND b.issue_id = chain.id))
            FROM chain
        )
        SELECT FROM chain WHERE id = issue);
END $$;
CREATE FUNCTION public.write_directory(company uuid, changes jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.write_issues(company uuid, changes jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.assessments (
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
    create_time timestamp with time zone NOT NULL
);
CREATE TABLE public.blockers (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    blocker_id uuid NOT NULL,
    added_by_id uuid NOT NULL
);
CREATE TABLE public.comments (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    id uuid NOT NULL,
    author_id uuid NOT NULL,
    via_id uuid,
    run_id uuid,
    mentioned_ids uuid[] NOT NULL,
    handoff boolean NOT NULL,
    create_time timestamp with time zone NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.companies (
    company_id uuid NOT NULL,
    name text NOT NULL,
    default_policy jsonb NOT NULL,
    max_agent_rounds integer NOT NULL,
    max_idle_runs integer NOT NULL,
    max_run_millis bigint NOT NULL,
    stall_after_millis bigint NOT NULL,
    retry_backoff_millis bigint NOT NULL,
    halt jsonb,
    halt_count integer NOT NULL,
    directory_version bigint NOT NULL,
    authority_version bigint NOT NULL,
    create_time timestamp with time zone NOT NULL
);
CREATE TABLE public.completion_rules (
    company_id uuid NOT NULL,
    version bigint NOT NULL,
    unverified_claim text NOT NULL,
    create_time timestamp with time zone NOT NULL,
    retire_time timestamp with time zone
);
CREATE TABLE public.decisions (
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
    create_time timestamp with time zone NOT NULL
);
CREATE TABLE public.descriptions (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.documents (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    key text NOT NULL,
    revision bigint NOT NULL,
    id uuid NOT NULL,
    author_id uuid NOT NULL,
    run_id uuid,
    create_time timestamp with time zone NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.events (
    company_id uuid NOT NULL,
    sequence bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    issue_id uuid,
    actor_id uuid,
    token_id uuid,
    via_id uuid,
    run_id uuid,
    type text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL,
    payload jsonb NOT NULL
);
CREATE TABLE public.evidence (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    criterion_id text NOT NULL,
    revision text NOT NULL,
    id uuid NOT NULL,
    passed boolean NOT NULL,
    uri text NOT NULL,
    note text NOT NULL,
    actor_id uuid NOT NULL,
    create_time timestamp with time zone NOT NULL
);
CREATE TABLE public.follow_ups (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    sequence bigint NOT NULL
);
CREATE TABLE public.runs (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    issue_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    runner_id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    causes jsonb NOT NULL,
    attempt integer NOT NULL,
    idle_runs integer NOT NULL,
    halt_count integer NOT NULL,
    rules_version bigint NOT NULL,
    unverified_claim text NOT NULL,
    overtaken boolean NOT NULL,
    secret_digest bytea NOT NULL,
    lease_millis bigint NOT NULL,
    lease_expire_time timestamp with time zone NOT NULL,
    limit_time timestamp with time zone NOT NULL,
    outcome text,
    revision text NOT NULL,
    stop_cause text,
    stop_actor_id uuid,
    stop_reason text NOT NULL,
    provider_stop_time timestamp with time zone,
    start_time timestamp with time zone NOT NULL,
    end_time timestamp with time zone,
    summary text NOT NULL
);
CREATE TABLE public.tokens (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    principal_id uuid NOT NULL,
    name text NOT NULL,
    secret_digest bytea NOT NULL,
    create_time timestamp with time zone NOT NULL,
    expire_time timestamp with time zone,
    revoke_time timestamp with time zone
);
CREATE VIEW public.grants AS
 SELECT tokens.company_id,
    tokens.id,
    tokens.principal_id,
    tokens.secret_digest,
    tokens.expire_time,
    NULL::json AS run
   FROM public.tokens
  WHERE (tokens.revoke_time IS NULL)
UNION ALL
 SELECT runs.company_id,
    runs.id,
    runs.agent_id AS principal_id,
    runs.secret_digest,
    NULL::timestamp with time zone AS expire_time,
    json_build_object('id', runs.id, 'issue_id', runs.issue_id, 'kind', runs.kind, 'status', runs.status, 'lease_expire_time', runs.lease_expire_time, 'halt_count', runs.halt_count, 'idle_runs', runs.idle_runs) AS run
   FROM public.runs;
CREATE TABLE public.inbox_entries (
    company_id uuid NOT NULL,
    audience_id uuid NOT NULL,
    kind text NOT NULL,
    since_time timestamp with time zone NOT NULL,
    subject_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    hidden_from_ids uuid[] NOT NULL
);
CREATE TABLE public.interactions (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    issue_id uuid NOT NULL,
    kind text NOT NULL,
    origin text NOT NULL,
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
    create_time timestamp with time zone NOT NULL,
    escalate_time timestamp with time zone,
    expire_time timestamp with time zone,
    status text NOT NULL,
    outcome text,
    end_actor_id uuid,
    end_via_id uuid,
    end_run_id uuid,
    end_time timestamp with time zone,
    action_state text,
    claim_run_id uuid,
    claim_time timestamp with time zone,
    content jsonb NOT NULL,
    response jsonb
);
ALTER TABLE ONLY public.interactions ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.interactions ALTER COLUMN response SET STORAGE EXTERNAL;
CREATE TABLE public.principals (
    company_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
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
    directory_version bigint NOT NULL,
    create_time timestamp with time zone NOT NULL
);
CREATE TABLE public.receipts (
    company_id uuid NOT NULL,
    principal_id uuid NOT NULL,
    request_id text NOT NULL COLLATE pg_catalog."C",
    request_digest bytea NOT NULL,
    resources jsonb NOT NULL,
    create_time timestamp with time zone NOT NULL
);
CREATE TABLE public.wakes (
    company_id uuid NOT NULL,
    issue_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    kind text NOT NULL,
    id uuid NOT NULL,
    causes jsonb NOT NULL,
    attempt integer NOT NULL,
    ready_time timestamp with time zone NOT NULL,
    create_time timestamp with time zone NOT NULL
)
WITH (fillfactor='70');
INSERT INTO public._sqlx_migrations VALUES
	(1, 'tables', '2027-01-02 17:32:37.418683+00', true, '\xb995d97601c7acda52be1b55f4155c13070acb6f36fb3cd683f558d71936f1be77f38edc07579cecb8292d3ac7244ced', 282656127),
	(2, 'load', '2027-01-02 17:32:37.705392+00', true, '\xaacf21d90fc61527fe9cd7f0a8184ee708039823d941d2717964b39e09c35f7618bccf0f62e0fa0a8b0eba8029fa494a', 11952839),
	(3, 'commit', '2027-01-02 17:32:37.721393+00', true, '\x4935caa865821556f3418b2688349e9096fd94525d2d1a24cb8e2e8d0209acce92b925ee91d711bd317934b384b77a26', 3915064),
	(4, 'read', '2027-01-02 17:32:37.727807+00', true, '\xeffa263377bfb38c139c0f95a4918f66a519798811cc8d570cf31e880cac753f38042fa980cb374e7d09dc66298122f8', 825338);
INSERT INTO public.assessments VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb51-72c0-8000-6b889e58c6ff', '01a2d775-eb45-71f5-8000-e94a9bb87af6', 'FAILED', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:39.121704+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb6f-72b1-8000-4964de77a950', '01a2d775-eb5e-73a5-8000-1c5cf905df41', 'FAILED', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:39.151689+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb88-72d9-8000-393427c70d5e', '01a2d775-eb78-71c2-8000-3a04bd7229cb', 'FAILED', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:39.176729+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb9c-72c3-8000-26b657df899c', '01a2d775-eb30-723c-8000-11ecb69b1e62', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:39.196707+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f0aa-732e-8000-fdcf79f5954e', '01a2d775-f08d-73df-8000-7b183ed5b0d1', 'DONE', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.490814+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f0d3-705a-8000-364576a4b4a2', '01a2d775-f0bc-71d4-8000-0f4d8d70b934', 'RELEASED', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.53109+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f10d-72df-8000-4c600165c82b', '01a2d775-f0f5-7103-8000-b832c00fde13', 'YIELDED', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.589735+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f133-7062-8000-2a9f35abcbde', '01a2d775-f124-7141-8000-3924279df475', 'BLOCKED', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.627098+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f167-700c-8000-3a55ddbee396', '01a2d775-f153-70e9-8000-b4c6012dc56a', 'DONE', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.679012+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f184-7128-8001-7c762f5de1c8', '01a2d775-f153-70e9-8000-b4c6012dc56a', 'DONE', '', '[{"state": "FAILED", "evidence_id": "01a2d775-f184-7128-8000-a50d4a1c10cb", "criterion_id": "tests"}]', 1, 'WAIT', 1, '01a2d775-f167-700c-8000-3a55ddbee396', '2027-01-02 17:32:40.708296+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f1ab-730e-8000-1acabff63732', '01a2d775-f199-702d-8000-c469745a1f0e', 'NEEDS_REVIEW', '', '[{"state": "FAILED", "evidence_id": "01a2d775-f184-7128-8000-a50d4a1c10cb", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.747782+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f1da-726a-8000-84545f0fede3', '01a2d775-f1bd-731c-8000-09544326a158', 'DONE', '', '[{"state": "FAILED", "evidence_id": "01a2d775-f184-7128-8000-a50d4a1c10cb", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.794618+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-f20f-7243-8000-3579e95f8604', '01a2d775-f1fb-7195-8000-4c81c36f740b', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.847579+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-f23d-70c0-8000-9123e29d47f4', '01a2d775-f226-7101-8000-a7fb7e2e0f69', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.893192+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-f26d-7234-8000-f5d4bbda3439', '01a2d775-f262-70b0-8000-7e042139623d', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.941564+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-f29c-73de-8000-f9d670726cae', '01a2d775-f28a-70bb-8000-344d170d02da', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:40.98899+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-f2db-7086-8000-1ccf19183d9b', '01a2d775-f2bd-7382-8000-6da836697c22', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:41.051134+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-f312-7290-8000-8bf371ef06f0', '01a2d775-f2f5-72a1-8000-c9de0339ae4d', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 17:32:41.106656+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-f34e-7092-8000-df9fb69562ef', '01a2d775-f33b-72b3-8000-91ca494e20cf', 'DONE', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 2, 'REVIEW', 1, NULL, '2027-01-02 17:32:41.166146+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-f401-7217-8000-a0c4dae1b26e', '01a2d775-f3ec-7108-8000-e33add4de106', 'DONE', '', '[]', 3, 'WAIT', 1, NULL, '2027-01-02 17:32:41.345535+00');
INSERT INTO public.blockers VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e668-739c-8000-38d2b3f2d764'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f66b-72b5-8000-422d5bfe24b3', '01a2d775-f661-72c6-8000-f03af28f9465', '01a2d775-e668-739c-8000-38d2b3f2d764');
INSERT INTO public.comments VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e967-7053-8000-3f73c1375ae2', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', '{}', false, '2027-01-02 17:32:38.631083+00', 'Refunding.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-ea06-70ae-8000-3a49651a155d', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '{01a2d775-e6ea-7297-8000-c79e15005732}', false, '2027-01-02 17:32:38.790174+00', 'Ask @critic first.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-ea2e-72c7-8000-a758e891374c', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '{}', false, '2027-01-02 17:32:38.830711+00', 'Still waiting.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-ea64-7262-8001-23e2e636792b', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '{}', false, '2027-01-02 17:32:38.88461+00', 'I have read it.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-ea85-71ea-8001-7fd32cee36a7', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '{}', false, '2027-01-02 17:32:38.91749+00', 'I have read it.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-eaa4-703e-8001-9627c1b46493', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '{}', false, '2027-01-02 17:32:38.948062+00', 'I have read it.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-eadd-70b9-8001-0db8b21444e8', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '{}', false, '2027-01-02 17:32:39.005185+00', 'Urgent.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f0e5-70a2-8000-8043612f75d3', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '{}', false, '2027-01-02 17:32:40.549162+00', 'RELEASED'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f119-7188-8000-5d74b25d1835', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '{}', false, '2027-01-02 17:32:40.601392+00', 'YIELDED'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f144-73d3-8000-c45fefdb0769', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '{}', false, '2027-01-02 17:32:40.644979+00', 'BLOCKED'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f176-7269-8000-31f0e7565a7f', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '{}', false, '2027-01-02 17:32:40.694617+00', 'DONE');
INSERT INTO public.companies VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', 'Company cafc0f34-9cf9-4a62-b953-ca009550ce94', '[]', 2, 20, 21600000, 86400000, 5000, NULL, 1, 21, 21, '2027-01-02 17:32:37.864924+00');
INSERT INTO public.completion_rules VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', 1, 'WAIT', '2027-01-02 17:32:37.864924+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', 3, 'WAIT', '2027-01-02 17:32:41.182048+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', 2, 'REVIEW', '2027-01-02 17:32:41.120179+00', '2027-01-02 17:32:41.190935+00');
INSERT INTO public.decisions VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-ea64-7262-8000-7403effaaac3', 'STAGE', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '', 'IN_REVIEW', 'DONE', 3, '[{"type": "WAKE_CANCELLED", "target_id": "01a2d775-ea59-7377-8001-cd36d00b21ea"}, {"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-ea4e-7338-8000-b9cfb2fb23dd"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d775-ea4e-7338-8001-8bdf1f86c0de"}, {"type": "COMMENT_ADDED", "target_id": "01a2d775-ea64-7262-8001-23e2e636792b"}]', '01a2d775-ea64-7262-8001-23e2e636792b', NULL, 'APPROVE', '01a2d775-ea59-7377-8000-984f964dd597', 1, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 17:32:38.88461+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-ea85-71ea-8000-47cdb2f147ae', 'STAGE', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '', 'IN_REVIEW', 'IN_PROGRESS', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-ea72-71ed-8000-9b929c16ef3b"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d775-ea7a-71da-8001-de78f5a5fb0f"}, {"type": "WAKE_QUEUED", "target_id": "01a2d775-ea72-71ed-8001-93b0eeb4ad23"}, {"type": "COMMENT_ADDED", "target_id": "01a2d775-ea85-71ea-8001-7fd32cee36a7"}]', '01a2d775-ea85-71ea-8001-7fd32cee36a7', NULL, 'REQUEST_CHANGES', '01a2d775-ea7a-71da-8000-60466fb8ffa8', 1, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 17:32:38.91749+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-eaa4-703e-8000-631cab56b9f0', 'STAGE', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '', 'IN_REVIEW', 'IN_REVIEW', 4, '[{"type": "INTERACTION_CREATED", "target_id": "01a2d775-eaa4-703e-8002-3c34b7e0848a"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d775-ea93-7292-8001-91886e4bf927"}, {"type": "COMMENT_ADDED", "target_id": "01a2d775-eaa4-703e-8001-9627c1b46493"}]', '01a2d775-eaa4-703e-8001-9627c1b46493', NULL, 'REQUEST_CHANGES', '01a2d775-ea93-7292-8000-831f688b84f5', 2, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 17:32:38.948062+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-eab6-735e-8000-9623abd782f8', 'STAGE', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '', 'IN_REVIEW', 'DONE', 5, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-ea72-71ed-8000-9b929c16ef3b"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d775-ea72-71ed-8001-93b0eeb4ad23"}]', NULL, '01a2d775-eaa4-703e-8002-3c34b7e0848a', 'APPROVE', '01a2d775-ea93-7292-8000-831f688b84f5', 2, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 17:32:38.966862+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-eadd-70b9-8000-51b34af8b1fc', 'OVERRIDDEN', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '', 'IN_REVIEW', 'DONE', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-eac0-72b1-8000-6d4b2e50701b"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d775-eac0-72b1-8001-1b6e543cfae3"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d775-eace-71c6-8001-9e9771037be1"}, {"type": "COMMENT_ADDED", "target_id": "01a2d775-eadd-70b9-8001-0db8b21444e8"}]', '01a2d775-eadd-70b9-8001-0db8b21444e8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-02 17:32:39.005185+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb51-72c0-8001-8c6cbfd73385', 'STATUS', NULL, NULL, '01a2d775-eb45-71f5-8000-e94a9bb87af6', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d775-eb51-72c0-8002-e9c02aee7780"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_FAILED', '01a2d775-eb51-72c0-8000-6b889e58c6ff', NULL, '2027-01-02 17:32:39.121704+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb6f-72b1-8001-084df245974f', 'STATUS', NULL, NULL, '01a2d775-eb5e-73a5-8000-1c5cf905df41', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d775-eb6f-72b1-8002-4d7104a6b444"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_FAILED', '01a2d775-eb6f-72b1-8000-4964de77a950', NULL, '2027-01-02 17:32:39.151689+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb88-72d9-8001-e18af01de6db', 'STATUS', NULL, NULL, '01a2d775-eb78-71c2-8000-3a04bd7229cb', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d775-eb88-72d9-8002-419d221b3bf7"}, {"type": "ISSUE_HELD", "target_id": "01a2d775-eb1f-7119-8000-ae3d90e664e4"}, {"type": "INTERACTION_CREATED", "target_id": "01a2d775-eb88-72d9-8004-d37581b8cf56"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_FAILED', '01a2d775-eb88-72d9-8000-393427c70d5e', NULL, '2027-01-02 17:32:39.176729+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb9c-72c3-8001-23965ddb681f', 'STATUS', NULL, NULL, '01a2d775-eb30-723c-8000-11ecb69b1e62', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ISSUE_HELD', '01a2d775-eb9c-72c3-8000-26b657df899c', NULL, '2027-01-02 17:32:39.196707+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f0aa-732e-8001-54567ffa4ea5', 'STATUS', NULL, NULL, '01a2d775-f08d-73df-8000-7b183ed5b0d1', '', 'TODO', 'TODO', 1, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'NOT_ASSIGNEE', '01a2d775-f0aa-732e-8000-fdcf79f5954e', NULL, '2027-01-02 17:32:40.490814+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f0d3-705a-8001-eadf159c5302', 'STATUS', NULL, NULL, '01a2d775-f0bc-71d4-8000-0f4d8d70b934', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d775-f0d3-705a-8002-bbf02c3ba6ff"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_RELEASED', '01a2d775-f0d3-705a-8000-364576a4b4a2', NULL, '2027-01-02 17:32:40.53109+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f10d-72df-8001-1dca7229f78f', 'STATUS', NULL, NULL, '01a2d775-f0f5-7103-8000-b832c00fde13', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d775-f10d-72df-8002-f870865a4c85"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CONTINUATION_QUEUED', '01a2d775-f10d-72df-8000-4c600165c82b', NULL, '2027-01-02 17:32:40.589735+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f133-7062-8001-df0bb011b383', 'STATUS', NULL, NULL, '01a2d775-f124-7141-8000-3924279df475', '', 'IN_PROGRESS', 'BLOCKED', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f07b-70e4-8000-2415b50df204"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'BLOCKER_REPORTED', '01a2d775-f133-7062-8000-2a9f35abcbde', NULL, '2027-01-02 17:32:40.627098+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f167-700c-8001-b2ec9da759b6', 'STATUS', NULL, NULL, '01a2d775-f153-70e9-8000-b4c6012dc56a', '', 'BLOCKED', 'IN_PROGRESS', 4, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f07b-70e4-8000-2415b50df204"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'EVIDENCE_MISSING', '01a2d775-f167-700c-8000-3a55ddbee396', NULL, '2027-01-02 17:32:40.679012+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f184-7128-8002-6c29a897d770', 'STATUS', NULL, NULL, '01a2d775-f153-70e9-8000-b4c6012dc56a', '', 'IN_PROGRESS', 'IN_PROGRESS', 4, '[{"type": "WAKE_QUEUED", "target_id": "01a2d775-f184-7128-8003-f17b1dd1e3f6"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'EVIDENCE_FAILED', '01a2d775-f184-7128-8001-7c762f5de1c8', '01a2d775-f167-700c-8001-b2ec9da759b6', '2027-01-02 17:32:40.708296+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f1ab-730e-8001-cee464759a3e', 'STATUS', NULL, NULL, '01a2d775-f199-702d-8000-c469745a1f0e', '', 'IN_PROGRESS', 'IN_REVIEW', 5, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f07b-70e4-8000-2415b50df204"}, {"type": "INTERACTION_CREATED", "target_id": "01a2d775-f1ab-730e-8002-2cbba1dfa449"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REVIEW_REQUESTED', '01a2d775-f1ab-730e-8000-1acabff63732', NULL, '2027-01-02 17:32:40.747782+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f1da-726a-8001-b17e03b965f8', 'STATUS', NULL, NULL, '01a2d775-f1bd-731c-8000-09544326a158', '', 'IN_REVIEW', 'IN_REVIEW', 5, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'WAITING_ON_INTERACTION', '01a2d775-f1da-726a-8000-84545f0fede3', NULL, '2027-01-02 17:32:40.794618+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-f20f-7243-8001-b99e5c1d09d9', 'STATUS', NULL, NULL, '01a2d775-f1fb-7195-8000-4c81c36f740b', '', 'IN_PROGRESS', 'IN_REVIEW', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f1f0-73c3-8000-cb75016379ec"}, {"type": "STAGE_OPENED", "target_id": "01a2d775-f1f0-73c3-8000-cb75016379ec"}, {"type": "WAKE_QUEUED", "target_id": "01a2d775-f20f-7243-8003-54c8ff49cbd4"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'SUBMITTED_FOR_REVIEW', '01a2d775-f20f-7243-8000-3579e95f8604', NULL, '2027-01-02 17:32:40.847579+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-f23d-70c0-8001-9612c2d5ebbe', 'STATUS', NULL, NULL, '01a2d775-f226-7101-8000-a7fb7e2e0f69', '', 'IN_REVIEW', 'IN_REVIEW', 3, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REVIEW_IN_PROGRESS', '01a2d775-f23d-70c0-8000-9123e29d47f4', NULL, '2027-01-02 17:32:40.893192+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-f26d-7234-8001-e27e8382de87', 'STATUS', NULL, NULL, '01a2d775-f262-70b0-8000-7e042139623d', '', 'IN_PROGRESS', 'BLOCKED', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f24b-71af-8000-bb45dbe1965f"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'WAITING_ON_BLOCKERS', '01a2d775-f26d-7234-8000-f5d4bbda3439', NULL, '2027-01-02 17:32:40.941564+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-f29c-73de-8001-58883f8fc110', 'STATUS', NULL, NULL, '01a2d775-f28a-70bb-8000-344d170d02da', '', 'IN_PROGRESS', 'BLOCKED', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f27e-708f-8000-70f61c8a7916"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'NO_ELIGIBLE_PARTICIPANT', '01a2d775-f29c-73de-8000-f9d670726cae', NULL, '2027-01-02 17:32:40.98899+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-f2db-7086-8001-2ac0ee792b64', 'STATUS', NULL, NULL, '01a2d775-f2bd-7382-8000-6da836697c22', '', 'BACKLOG', 'BACKLOG', 3, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'STATUS_CHANGED', '01a2d775-f2db-7086-8000-1ccf19183d9b', NULL, '2027-01-02 17:32:41.051134+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-f312-7290-8001-6606cc952982', 'STATUS', NULL, NULL, '01a2d775-f2f5-72a1-8000-c9de0339ae4d', '', 'DONE', 'DONE', 3, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'TERMINAL_STATUS_PRESERVED', '01a2d775-f312-7290-8000-8bf371ef06f0', NULL, '2027-01-02 17:32:41.106656+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-f34e-7092-8001-d825b9dac5db', 'STATUS', NULL, NULL, '01a2d775-f33b-72b3-8000-91ca494e20cf', '', 'IN_PROGRESS', 'IN_REVIEW', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f32b-714e-8000-ce2f3cba6d68"}, {"type": "INTERACTION_CREATED", "target_id": "01a2d775-f34e-7092-8002-2c9aadf72519"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REVIEW_REQUIRED_BY_RULES', '01a2d775-f34e-7092-8000-df9fb69562ef', NULL, '2027-01-02 17:32:41.166146+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-f401-7217-8001-43a98c533d5b', 'STATUS', NULL, NULL, '01a2d775-f3ec-7108-8000-e33add4de106', '', 'IN_PROGRESS', 'DONE', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d775-f3e6-7170-8000-f128ffc12e01"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETION_ACCEPTED', '01a2d775-f401-7217-8000-a0c4dae1b26e', NULL, '2027-01-02 17:32:41.345535+00');
INSERT INTO public.descriptions VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e7bc-7191-8000-be492e3a5068', 'It''s
all here.');
INSERT INTO public.documents VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9ae-718a-8000-39209fb337c7', 'plan', 1, '01a2d775-e9b8-7151-8000-3921010d8c5d', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, '2027-01-02 17:32:38.712337+00', '# Plan'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9ae-718a-8000-39209fb337c7', 'plan', 2, '01a2d775-e9f9-702d-8000-5fbfec9cc38f', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, '2027-01-02 17:32:38.777045+00', '# Plan');
INSERT INTO public.events VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', 1, '2027-01-02 17:32:37.875004+00', NULL, NULL, NULL, NULL, NULL, 'COMPANY_CREATED', 'REQUEST', '{"directory": {}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 2, '2027-01-02 17:32:37.875004+00', NULL, NULL, NULL, NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 3, '2027-01-02 17:32:37.875004+00', NULL, NULL, NULL, NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e668-739c-8001-188d19a93670", "principal_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 4, '2027-01-02 17:32:37.955941+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 5, '2027-01-02 17:32:37.975586+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e6d5-7340-8000-d3e4d5547b7b", "principal_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 6, '2027-01-02 17:32:38.003438+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 7, '2027-01-02 17:32:38.0184+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e700-70b1-8000-e6373cd4e503", "principal_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 8, '2027-01-02 17:32:38.034012+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d775-e70c-7159-8000-8716791eb892"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 9, '2027-01-02 17:32:38.044714+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e719-72ef-8000-63875a215845", "principal_id": "01a2d775-e70c-7159-8000-8716791eb892"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 10, '2027-01-02 17:32:38.059887+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d775-e72a-7109-8000-ed115aa63e54"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 11, '2027-01-02 17:32:38.068342+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e732-7300-8000-9f853729947c", "principal_id": "01a2d775-e72a-7109-8000-ed115aa63e54"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 12, '2027-01-02 17:32:38.078145+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d775-e73b-73b6-8000-c4ff5faad5c4"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 13, '2027-01-02 17:32:38.09764+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e74d-7374-8000-df71670b0d7b", "principal_id": "01a2d775-e73b-73b6-8000-c4ff5faad5c4"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 14, '2027-01-02 17:32:38.135181+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'COMPANY_UPDATED', 'REQUEST', '{"directory": {"fields": ["max_agent_rounds"]}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 15, '2027-01-02 17:32:38.150291+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'PRINCIPAL_UPDATED', 'REQUEST', '{"directory": {"fields": ["external_id"], "principal_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 16, '2027-01-02 17:32:38.162626+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e78e-7222-8000-a78b6a1515e9", "principal_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 17, '2027-01-02 17:32:38.179798+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_REPLACED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e78e-7222-8000-a78b6a1515e9", "principal_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 18, '2027-01-02 17:32:38.193617+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOKEN_REVOKED', 'REQUEST', '{"directory": {"token_id": "01a2d775-e78e-7222-8000-a78b6a1515e9", "principal_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 19, '2027-01-02 17:32:38.214898+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 20, '2027-01-02 17:32:38.214898+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-e7bc-7191-8001-59cb59750de0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 21, '2027-01-02 17:32:38.236846+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CHECKBOX", "status": "PENDING", "interaction_id": "01a2d775-e7da-71a3-8000-fa99f1615051"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 22, '2027-01-02 17:32:38.250452+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CHECKBOX", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e7da-71a3-8000-fa99f1615051"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 23, '2027-01-02 17:32:38.250452+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e7bc-7191-8001-59cb59750de0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 24, '2027-01-02 17:32:38.267318+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "SUGGESTED_TASKS", "status": "PENDING", "interaction_id": "01a2d775-e7f9-71e2-8000-79f5d842074d"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 25, '2027-01-02 17:32:38.277353+00', '01a2d775-e802-735e-8000-c5feb0a5a918', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 26, '2027-01-02 17:32:38.277353+00', '01a2d775-e802-735e-8000-c5feb0a5a918', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-e802-735e-8001-6fc37f633809", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 27, '2027-01-02 17:32:38.277353+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "SUGGESTED_TASKS", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e7f9-71e2-8000-79f5d842074d"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 28, '2027-01-02 17:32:38.277353+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e7bc-7191-8001-59cb59750de0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 29, '2027-01-02 17:32:38.298203+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "QUESTIONS", "status": "PENDING", "interaction_id": "01a2d775-e80e-725c-8000-90e2140ad0d4"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 30, '2027-01-02 17:32:38.312163+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "QUESTIONS", "status": "ANSWERED", "outcome": "ANSWERED", "interaction_id": "01a2d775-e80e-725c-8000-90e2140ad0d4"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 31, '2027-01-02 17:32:38.312163+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e7bc-7191-8001-59cb59750de0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 174, '2027-01-02 17:32:40.349317+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', NULL, NULL, NULL, NULL, 'RUN_LOST', 'TIMER', '{"run": {"run_id": "01a2d775-ebbc-712e-8000-96834d51fb8c", "status": "LOST", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 32, '2027-01-02 17:32:38.330678+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "ITEM_VERDICTS", "status": "PENDING", "interaction_id": "01a2d775-e839-701c-8000-1a726c26d6f1"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 33, '2027-01-02 17:32:38.344694+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_PROGRESSED', 'REQUEST', '{"interaction": {"kind": "ITEM_VERDICTS", "status": "PENDING", "interaction_id": "01a2d775-e839-701c-8000-1a726c26d6f1"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 34, '2027-01-02 17:32:38.364166+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "ITEM_VERDICTS", "status": "ANSWERED", "outcome": "ANSWERED", "interaction_id": "01a2d775-e839-701c-8000-1a726c26d6f1"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 35, '2027-01-02 17:32:38.364166+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e7bc-7191-8001-59cb59750de0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 36, '2027-01-02 17:32:38.379683+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e869-7249-8000-2465cd3053da", "tool_action_state": "PENDING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 37, '2027-01-02 17:32:38.396682+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "REJECTED", "outcome": "REJECTED", "interaction_id": "01a2d775-e869-7249-8000-2465cd3053da", "tool_action_state": "REJECTED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 38, '2027-01-02 17:32:38.396682+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e7bc-7191-8001-59cb59750de0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 39, '2027-01-02 17:32:38.406726+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e883-718b-8000-2b4b53971916", "tool_action_state": "PENDING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 40, '2027-01-02 17:32:38.415661+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "WITHDRAWN", "outcome": "WITHDRAWN", "interaction_id": "01a2d775-e883-718b-8000-2b4b53971916", "tool_action_state": "CANCELLED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 41, '2027-01-02 17:32:38.415661+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e7bc-7191-8001-59cb59750de0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 42, '2027-01-02 17:32:38.429649+00', '01a2d775-e899-70f1-8001-e781f7c6fa91', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 43, '2027-01-02 17:32:38.429649+00', '01a2d775-e899-70f1-8001-e781f7c6fa91', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e899-70f1-8000-5c199d817276"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 44, '2027-01-02 17:32:38.447236+00', '01a2d775-e899-70f1-8001-e781f7c6fa91', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e899-70f1-8000-5c199d817276"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 45, '2027-01-02 17:32:38.447236+00', '01a2d775-e899-70f1-8001-e781f7c6fa91', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e8ab-7207-8000-17f9a653d7a3", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 46, '2027-01-02 17:32:38.447236+00', '01a2d775-e899-70f1-8001-e781f7c6fa91', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "previous_status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 47, '2027-01-02 17:32:38.46624+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 48, '2027-01-02 17:32:38.46624+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-e8b8-7316-8001-9e2e41ced475", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 49, '2027-01-02 17:32:38.482493+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 50, '2027-01-02 17:32:38.482493+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-e8cf-709b-8000-57e894d2f400", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 51, '2027-01-02 17:32:38.508984+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e8eb-70f2-8000-3eb7a4e0598c", "tool_action_state": "PENDING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 52, '2027-01-02 17:32:38.522448+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e8eb-70f2-8000-3eb7a4e0598c", "tool_action_state": "APPROVED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 53, '2027-01-02 17:32:38.522448+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e8f6-7160-8000-de060a9e4391", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 54, '2027-01-02 17:32:38.534425+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e8eb-70f2-8000-3eb7a4e0598c", "tool_action_state": "EXECUTING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 55, '2027-01-02 17:32:38.542161+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e909-7392-8000-d85618bcd04c", "tool_action_state": "PENDING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 56, '2027-01-02 17:32:38.555989+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e909-7392-8000-d85618bcd04c", "tool_action_state": "APPROVED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 57, '2027-01-02 17:32:38.555989+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e8f6-7160-8000-de060a9e4391", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 58, '2027-01-02 17:32:38.57008+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e909-7392-8000-d85618bcd04c", "tool_action_state": "EXECUTING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 59, '2027-01-02 17:32:38.581073+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e933-705d-8000-6489e0f61abf", "tool_action_state": "PENDING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 60, '2027-01-02 17:32:38.598029+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e933-705d-8000-6489e0f61abf", "tool_action_state": "APPROVED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 61, '2027-01-02 17:32:38.598029+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e8f6-7160-8000-de060a9e4391", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 62, '2027-01-02 17:32:38.611668+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e933-705d-8000-6489e0f61abf", "tool_action_state": "EXECUTING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 63, '2027-01-02 17:32:38.621646+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e95b-7290-8000-ca6ec7f6f36c"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 64, '2027-01-02 17:32:38.633658+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-e967-7053-8000-3f73c1375ae2"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 65, '2027-01-02 17:32:38.650952+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'RUN_STOPPED', 'REQUEST', '{"run": {"run_id": "01a2d775-e8cf-709b-8000-57e894d2f400", "status": "STOPPED", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "stop_cause": "STOP_RUN"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 66, '2027-01-02 17:32:38.650952+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e8eb-70f2-8000-3eb7a4e0598c", "tool_action_state": "UNKNOWN"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 67, '2027-01-02 17:32:38.650952+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e909-7392-8000-d85618bcd04c", "tool_action_state": "UNKNOWN"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 68, '2027-01-02 17:32:38.650952+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e933-705d-8000-6489e0f61abf", "tool_action_state": "UNKNOWN"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 69, '2027-01-02 17:32:38.650952+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "RUN_STOPPED", "interaction_id": "01a2d775-e95b-7290-8000-ca6ec7f6f36c"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 70, '2027-01-02 17:32:38.650952+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_HELD', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "hold_cause": "STOPPED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 71, '2027-01-02 17:32:38.665805+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e8eb-70f2-8000-3eb7a4e0598c", "tool_action_state": "EXECUTED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 72, '2027-01-02 17:32:38.68032+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-e909-7392-8000-d85618bcd04c", "tool_action_state": "FAILED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 73, '2027-01-02 17:32:38.690312+00', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-e8cf-709b-8000-57e894d2f400', 'RUN_END_CONFIRMED', 'REQUEST', '{"run": {"run_id": "01a2d775-e8cf-709b-8000-57e894d2f400", "status": "STOPPED", "outcome": "FAILED", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "stop_cause": "STOP_RUN"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 74, '2027-01-02 17:32:38.703835+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 75, '2027-01-02 17:32:38.703835+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-e9ae-718a-8001-a7f51937ac61", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 76, '2027-01-02 17:32:38.714731+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'DOCUMENT_REVISED', 'REQUEST', '{"record": {"id": "01a2d775-e9b8-7151-8000-3921010d8c5d"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 77, '2027-01-02 17:32:38.724818+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e9c3-7060-8000-d7aeb72fb89c"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 78, '2027-01-02 17:32:38.734571+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e9cc-7369-8000-ba3e96bbb341"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 79, '2027-01-02 17:32:38.744012+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e9d6-7104-8000-55f76457ba52"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 80, '2027-01-02 17:32:38.756306+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "SUPERSEDED_BY_NEWER", "interaction_id": "01a2d775-e9d6-7104-8000-55f76457ba52"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 81, '2027-01-02 17:32:38.756306+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e9e2-7178-8000-cfb7220483a8"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 82, '2027-01-02 17:32:38.770417+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e9eb-7206-8000-21839385353a"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 83, '2027-01-02 17:32:38.770417+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ADDRESSED", "wake_id": "01a2d775-e9eb-7206-8001-8227b7e40acc", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 84, '2027-01-02 17:32:38.783364+00', '01a2d775-e9ae-718a-8000-39209fb337c7', NULL, NULL, NULL, NULL, 'INTERACTION_ESCALATED', 'TIMER', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-e9eb-7206-8000-21839385353a"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 85, '2027-01-02 17:32:38.783364+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'DOCUMENT_REVISED', 'REQUEST', '{"record": {"id": "01a2d775-e9f9-702d-8000-5fbfec9cc38f"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 177, '2027-01-02 17:32:40.437257+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'COMPANY_RESUMED', 'REQUEST', '{"directory": {}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 86, '2027-01-02 17:32:38.783364+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "STALE_TARGET", "interaction_id": "01a2d775-e9c3-7060-8000-d7aeb72fb89c"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 87, '2027-01-02 17:32:38.792487+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-ea06-70ae-8000-3a49651a155d"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 88, '2027-01-02 17:32:38.792487+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "SUPERSEDED_BY_COMMENT", "interaction_id": "01a2d775-e9cc-7369-8000-ba3e96bbb341"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 89, '2027-01-02 17:32:38.792487+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e9ae-718a-8001-a7f51937ac61", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 90, '2027-01-02 17:32:38.792487+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "MENTION", "wake_id": "01a2d775-e9eb-7206-8001-8227b7e40acc", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 91, '2027-01-02 17:32:38.792487+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "COMMENT", "wake_id": "01a2d775-e9ae-718a-8001-a7f51937ac61", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 92, '2027-01-02 17:32:38.805057+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-ea13-70c1-8000-4a817655e729", "tool_action_state": "PENDING"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 93, '2027-01-02 17:32:38.837323+00', '01a2d775-e9ae-718a-8000-39209fb337c7', NULL, NULL, NULL, NULL, 'INTERACTION_ENDED', 'TIMER', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "DEADLINE_PASSED", "interaction_id": "01a2d775-ea13-70c1-8000-4a817655e729", "tool_action_state": "EXPIRED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 94, '2027-01-02 17:32:38.837323+00', '01a2d775-e9ae-718a-8000-39209fb337c7', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'TIMER', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-e9ae-718a-8001-a7f51937ac61", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 95, '2027-01-02 17:32:38.837323+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-ea2e-72c7-8000-a758e891374c"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 96, '2027-01-02 17:32:38.855982+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "CANCELLED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 97, '2027-01-02 17:32:38.855982+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'STATUS_CHANGE', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "ISSUE_CLOSED", "interaction_id": "01a2d775-e9e2-7178-8000-cfb7220483a8"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 98, '2027-01-02 17:32:38.855982+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'STATUS_CHANGE', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "ISSUE_CLOSED", "interaction_id": "01a2d775-e9eb-7206-8000-21839385353a"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 99, '2027-01-02 17:32:38.855982+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d775-e9ae-718a-8001-a7f51937ac61", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 100, '2027-01-02 17:32:38.855982+00', '01a2d775-e9ae-718a-8000-39209fb337c7', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d775-e9eb-7206-8001-8227b7e40acc", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 101, '2027-01-02 17:32:38.864385+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 102, '2027-01-02 17:32:38.864385+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-ea4e-7338-8001-8bdf1f86c0de", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 103, '2027-01-02 17:32:38.875629+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 104, '2027-01-02 17:32:38.875629+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d775-ea59-7377-8000-984f964dd597", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 105, '2027-01-02 17:32:38.875629+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d775-ea59-7377-8001-cd36d00b21ea", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 106, '2027-01-02 17:32:38.890544+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d775-ea59-7377-8001-cd36d00b21ea", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 107, '2027-01-02 17:32:38.890544+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 108, '2027-01-02 17:32:38.890544+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d775-ea4e-7338-8001-8bdf1f86c0de", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 109, '2027-01-02 17:32:38.890544+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-ea64-7262-8001-23e2e636792b"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 110, '2027-01-02 17:32:38.890544+00', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-ea64-7262-8000-7403effaaac3"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 111, '2027-01-02 17:32:38.900049+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 112, '2027-01-02 17:32:38.900049+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-ea72-71ed-8001-93b0eeb4ad23", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 113, '2027-01-02 17:32:38.908282+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 114, '2027-01-02 17:32:38.908282+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d775-ea7a-71da-8000-60466fb8ffa8", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 115, '2027-01-02 17:32:38.908282+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d775-ea7a-71da-8001-de78f5a5fb0f", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 116, '2027-01-02 17:32:38.919748+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 117, '2027-01-02 17:32:38.919748+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d775-ea7a-71da-8001-de78f5a5fb0f", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 118, '2027-01-02 17:32:38.919748+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "CHANGES_REQUESTED", "wake_id": "01a2d775-ea72-71ed-8001-93b0eeb4ad23", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 119, '2027-01-02 17:32:38.919748+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-ea85-71ea-8001-7fd32cee36a7"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 120, '2027-01-02 17:32:38.919748+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-ea85-71ea-8000-47cdb2f147ae"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 121, '2027-01-02 17:32:38.934719+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 122, '2027-01-02 17:32:38.934719+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d775-ea93-7292-8000-831f688b84f5", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 123, '2027-01-02 17:32:38.934719+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d775-ea93-7292-8001-91886e4bf927", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 124, '2027-01-02 17:32:38.95399+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-eaa4-703e-8002-3c34b7e0848a"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 125, '2027-01-02 17:32:38.95399+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d775-ea93-7292-8001-91886e4bf927", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 126, '2027-01-02 17:32:38.95399+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-eaa4-703e-8001-9627c1b46493"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 127, '2027-01-02 17:32:38.95399+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-eaa4-703e-8000-631cab56b9f0"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 128, '2027-01-02 17:32:38.969174+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d775-eaa4-703e-8002-3c34b7e0848a"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 129, '2027-01-02 17:32:38.969174+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-ea72-71ed-8001-93b0eeb4ad23", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 130, '2027-01-02 17:32:38.969174+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 131, '2027-01-02 17:32:38.969174+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d775-ea72-71ed-8001-93b0eeb4ad23", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 132, '2027-01-02 17:32:38.969174+00', '01a2d775-ea72-71ed-8000-9b929c16ef3b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-eab6-735e-8000-9623abd782f8"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 133, '2027-01-02 17:32:38.985765+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 134, '2027-01-02 17:32:38.985765+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-eac0-72b1-8001-1b6e543cfae3", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 135, '2027-01-02 17:32:38.994154+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 136, '2027-01-02 17:32:38.994154+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d775-eace-71c6-8000-2a14f068deaa", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 137, '2027-01-02 17:32:38.994154+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d775-eace-71c6-8001-9e9771037be1", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 138, '2027-01-02 17:32:39.013876+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 139, '2027-01-02 17:32:39.013876+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d775-eac0-72b1-8001-1b6e543cfae3", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 140, '2027-01-02 17:32:39.013876+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d775-eace-71c6-8001-9e9771037be1", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 141, '2027-01-02 17:32:39.013876+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-eadd-70b9-8001-0db8b21444e8"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 142, '2027-01-02 17:32:39.013876+00', '01a2d775-eac0-72b1-8000-6d4b2e50701b', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-eadd-70b9-8000-51b34af8b1fc"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 143, '2027-01-02 17:32:39.019045+00', '01a2d775-eae9-734b-8000-c8a60a163eaa', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 144, '2027-01-02 17:32:39.033702+00', '01a2d775-eae9-734b-8000-c8a60a163eaa', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_ASSIGNED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 175, '2027-01-02 17:32:40.349317+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'TIMER', '{"wake": {"cause": "RETRY", "wake_id": "01a2d775-f016-70b9-8000-7668bbff5724", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 145, '2027-01-02 17:32:39.033702+00', '01a2d775-eae9-734b-8000-c8a60a163eaa', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 146, '2027-01-02 17:32:39.04968+00', '01a2d775-eae9-734b-8000-c8a60a163eaa', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 147, '2027-01-02 17:32:39.061651+00', '01a2d775-eae9-734b-8000-c8a60a163eaa', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_UPDATED', 'REQUEST', '{"issue": {"fields": ["policy"], "status": "DONE", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 148, '2027-01-02 17:32:39.081756+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 149, '2027-01-02 17:32:39.081756+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-eb1f-7119-8001-a10d89b688cf", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 150, '2027-01-02 17:32:39.093883+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 151, '2027-01-02 17:32:39.093883+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb30-723c-8000-11ecb69b1e62", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 152, '2027-01-02 17:32:39.111472+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb45-71f5-8000-e94a9bb87af6", "status": "RUNNING", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 153, '2027-01-02 17:32:39.124331+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb45-71f5-8000-e94a9bb87af6', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb45-71f5-8000-e94a9bb87af6", "status": "FAILED", "outcome": "FAILED", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 154, '2027-01-02 17:32:39.124331+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb45-71f5-8000-e94a9bb87af6', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RETRY", "wake_id": "01a2d775-eb51-72c0-8002-e9c02aee7780", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 155, '2027-01-02 17:32:39.124331+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb45-71f5-8000-e94a9bb87af6', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-eb51-72c0-8001-8c6cbfd73385"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 156, '2027-01-02 17:32:39.136987+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb5e-73a5-8000-1c5cf905df41", "status": "RUNNING", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 157, '2027-01-02 17:32:39.153741+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb5e-73a5-8000-1c5cf905df41', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb5e-73a5-8000-1c5cf905df41", "status": "FAILED", "outcome": "FAILED", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 158, '2027-01-02 17:32:39.153741+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb5e-73a5-8000-1c5cf905df41', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RETRY", "wake_id": "01a2d775-eb6f-72b1-8002-4d7104a6b444", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 159, '2027-01-02 17:32:39.153741+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb5e-73a5-8000-1c5cf905df41', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-eb6f-72b1-8001-084df245974f"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 160, '2027-01-02 17:32:39.17223+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb78-71c2-8000-3a04bd7229cb", "status": "RUNNING", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 161, '2027-01-02 17:32:39.190123+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb78-71c2-8000-3a04bd7229cb', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb78-71c2-8000-3a04bd7229cb", "status": "FAILED", "outcome": "FAILED", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 162, '2027-01-02 17:32:39.190123+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb78-71c2-8000-3a04bd7229cb', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RETRY", "wake_id": "01a2d775-eb88-72d9-8002-419d221b3bf7", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 163, '2027-01-02 17:32:39.190123+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', NULL, NULL, NULL, NULL, 'ISSUE_HELD', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "hold_cause": "ATTEMPTS_EXHAUSTED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 164, '2027-01-02 17:32:39.190123+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-eb88-72d9-8004-d37581b8cf56"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 165, '2027-01-02 17:32:39.190123+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-eb78-71c2-8000-3a04bd7229cb', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-eb88-72d9-8001-e18af01de6db"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 166, '2027-01-02 17:32:39.207391+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-eb30-723c-8000-11ecb69b1e62', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-eb30-723c-8000-11ecb69b1e62", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 167, '2027-01-02 17:32:39.207391+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-eb30-723c-8000-11ecb69b1e62', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-eb9c-72c3-8001-23965ddb681f"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 168, '2027-01-02 17:32:39.223733+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_RESUMED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 169, '2027-01-02 17:32:39.223733+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "STALE_TARGET", "interaction_id": "01a2d775-eb88-72d9-8004-d37581b8cf56"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 170, '2027-01-02 17:32:39.223733+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-ebb5-71fd-8000-676691ae0114", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 171, '2027-01-02 17:32:39.223733+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RESUMED", "wake_id": "01a2d775-ebb5-71fd-8000-676691ae0114", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 172, '2027-01-02 17:32:39.242099+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-ebbc-712e-8000-96834d51fb8c", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 173, '2027-01-02 17:32:39.254264+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_TOKEN_REPLACED', 'REQUEST', '{"run": {"run_id": "01a2d775-ebbc-712e-8000-96834d51fb8c", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 176, '2027-01-02 17:32:40.403791+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'COMPANY_HALTED', 'REQUEST', '{"directory": {}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 178, '2027-01-02 17:32:40.44867+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 179, '2027-01-02 17:32:40.44867+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f07b-70e4-8001-84872a558ada", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 180, '2027-01-02 17:32:40.470967+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e700-70b1-8000-e6373cd4e503', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f08d-73df-8000-7b183ed5b0d1", "status": "RUNNING", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 181, '2027-01-02 17:32:40.493218+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-f08d-73df-8000-7b183ed5b0d1', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f08d-73df-8000-7b183ed5b0d1", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 182, '2027-01-02 17:32:40.493218+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6ea-7297-8000-c79e15005732', NULL, NULL, '01a2d775-f08d-73df-8000-7b183ed5b0d1', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f0aa-732e-8001-54567ffa4ea5"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 183, '2027-01-02 17:32:40.512376+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 184, '2027-01-02 17:32:40.512376+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f0bc-71d4-8000-0f4d8d70b934", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 185, '2027-01-02 17:32:40.537183+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f0bc-71d4-8000-0f4d8d70b934', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f0bc-71d4-8000-0f4d8d70b934", "status": "SUCCEEDED", "outcome": "RELEASED", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 186, '2027-01-02 17:32:40.537183+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f0bc-71d4-8000-0f4d8d70b934', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERRUPTED", "wake_id": "01a2d775-f0d3-705a-8002-bbf02c3ba6ff", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 187, '2027-01-02 17:32:40.537183+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f0bc-71d4-8000-0f4d8d70b934', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f0d3-705a-8001-eadf159c5302"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 188, '2027-01-02 17:32:40.555469+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-f0e5-70a2-8000-8043612f75d3"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 189, '2027-01-02 17:32:40.571682+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f0f5-7103-8000-b832c00fde13", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 190, '2027-01-02 17:32:40.593477+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f0f5-7103-8000-b832c00fde13', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f0f5-7103-8000-b832c00fde13", "status": "SUCCEEDED", "outcome": "YIELDED", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 191, '2027-01-02 17:32:40.593477+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f0f5-7103-8000-b832c00fde13', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "CONTINUATION", "wake_id": "01a2d775-f10d-72df-8002-f870865a4c85", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 192, '2027-01-02 17:32:40.593477+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f0f5-7103-8000-b832c00fde13', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f10d-72df-8001-1dca7229f78f"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 193, '2027-01-02 17:32:40.603259+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-f119-7188-8000-5d74b25d1835"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 194, '2027-01-02 17:32:40.615989+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f124-7141-8000-3924279df475", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 195, '2027-01-02 17:32:40.631309+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f124-7141-8000-3924279df475', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f124-7141-8000-3924279df475", "status": "SUCCEEDED", "outcome": "BLOCKED", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 196, '2027-01-02 17:32:40.631309+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f124-7141-8000-3924279df475', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 197, '2027-01-02 17:32:40.631309+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f124-7141-8000-3924279df475', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f133-7062-8001-df0bb011b383"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 198, '2027-01-02 17:32:40.65045+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-f144-73d3-8000-c45fefdb0769"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 199, '2027-01-02 17:32:40.662152+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f153-70e9-8000-b4c6012dc56a", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 200, '2027-01-02 17:32:40.681497+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f153-70e9-8000-b4c6012dc56a', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f153-70e9-8000-b4c6012dc56a", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 201, '2027-01-02 17:32:40.681497+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f153-70e9-8000-b4c6012dc56a', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "BLOCKED"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 202, '2027-01-02 17:32:40.681497+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f153-70e9-8000-b4c6012dc56a', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f167-700c-8001-b2ec9da759b6"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 203, '2027-01-02 17:32:40.696364+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d775-f176-7269-8000-31f0e7565a7f"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 204, '2027-01-02 17:32:40.711944+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'EVIDENCE_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f184-7128-8000-a50d4a1c10cb"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 205, '2027-01-02 17:32:40.711944+00', '01a2d775-f07b-70e4-8000-2415b50df204', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "EVIDENCE_FAILED", "wake_id": "01a2d775-f184-7128-8003-f17b1dd1e3f6", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 206, '2027-01-02 17:32:40.711944+00', '01a2d775-f07b-70e4-8000-2415b50df204', NULL, NULL, NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f184-7128-8002-6c29a897d770"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 207, '2027-01-02 17:32:40.733329+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f199-702d-8000-c469745a1f0e", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 237, '2027-01-02 17:32:40.972423+00', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f28a-70bb-8000-344d170d02da", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 208, '2027-01-02 17:32:40.752245+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f199-702d-8000-c469745a1f0e', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f199-702d-8000-c469745a1f0e", "status": "SUCCEEDED", "outcome": "NEEDS_REVIEW", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 209, '2027-01-02 17:32:40.752245+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f199-702d-8000-c469745a1f0e', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 210, '2027-01-02 17:32:40.752245+00', '01a2d775-f07b-70e4-8000-2415b50df204', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-f1ab-730e-8002-2cbba1dfa449"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 211, '2027-01-02 17:32:40.752245+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f199-702d-8000-c469745a1f0e', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f1ab-730e-8001-cee464759a3e"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 212, '2027-01-02 17:32:40.772391+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f1bd-731c-8000-09544326a158", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 213, '2027-01-02 17:32:40.798502+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f1bd-731c-8000-09544326a158', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f1bd-731c-8000-09544326a158", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 214, '2027-01-02 17:32:40.798502+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f1bd-731c-8000-09544326a158', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f1da-726a-8001-b17e03b965f8"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 215, '2027-01-02 17:32:40.818914+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 216, '2027-01-02 17:32:40.818914+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f1f0-73c3-8001-8df17fb3cf99", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 217, '2027-01-02 17:32:40.832753+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 218, '2027-01-02 17:32:40.832753+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f1fb-7195-8000-4c81c36f740b", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 219, '2027-01-02 17:32:40.851621+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f1fb-7195-8000-4c81c36f740b', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f1fb-7195-8000-4c81c36f740b", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 220, '2027-01-02 17:32:40.851621+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f1fb-7195-8000-4c81c36f740b', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 221, '2027-01-02 17:32:40.851621+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f1fb-7195-8000-4c81c36f740b', 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d775-f20f-7243-8002-e8f693a905fb", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 222, '2027-01-02 17:32:40.851621+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f1fb-7195-8000-4c81c36f740b', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d775-f20f-7243-8003-54c8ff49cbd4", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 223, '2027-01-02 17:32:40.851621+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f1fb-7195-8000-4c81c36f740b', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f20f-7243-8001-b99e5c1d09d9"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 224, '2027-01-02 17:32:40.877559+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f226-7101-8000-a7fb7e2e0f69", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 225, '2027-01-02 17:32:40.897502+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f226-7101-8000-a7fb7e2e0f69', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f226-7101-8000-a7fb7e2e0f69", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 226, '2027-01-02 17:32:40.897502+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f226-7101-8000-a7fb7e2e0f69', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f23d-70c0-8001-9612c2d5ebbe"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 227, '2027-01-02 17:32:40.91104+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 228, '2027-01-02 17:32:40.91104+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f24b-71af-8001-0a9948fe7ce2", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 229, '2027-01-02 17:32:40.932453+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 230, '2027-01-02 17:32:40.932453+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f262-70b0-8000-7e042139623d", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 231, '2027-01-02 17:32:40.945819+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f262-70b0-8000-7e042139623d', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f262-70b0-8000-7e042139623d", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 232, '2027-01-02 17:32:40.945819+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f262-70b0-8000-7e042139623d', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 233, '2027-01-02 17:32:40.945819+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f262-70b0-8000-7e042139623d', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f26d-7234-8001-e27e8382de87"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 234, '2027-01-02 17:32:40.964267+00', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 235, '2027-01-02 17:32:40.964267+00', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f27e-708f-8001-a2a8a1ec4ea0", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 236, '2027-01-02 17:32:40.972423+00', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 255, '2027-01-02 17:32:41.122144+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'RULES_CHANGED', 'REQUEST', '{"directory": {"rules_version": 2}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 238, '2027-01-02 17:32:40.997822+00', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f28a-70bb-8000-344d170d02da', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f28a-70bb-8000-344d170d02da", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 239, '2027-01-02 17:32:40.997822+00', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f28a-70bb-8000-344d170d02da', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 240, '2027-01-02 17:32:40.997822+00', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f28a-70bb-8000-344d170d02da', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f29c-73de-8001-58883f8fc110"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 241, '2027-01-02 17:32:41.012492+00', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 242, '2027-01-02 17:32:41.012492+00', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f2b3-701c-8001-4f08d24bde46", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 243, '2027-01-02 17:32:41.024316+00', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 244, '2027-01-02 17:32:41.024316+00', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f2bd-7382-8000-6da836697c22", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 245, '2027-01-02 17:32:41.033931+00', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BACKLOG", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 246, '2027-01-02 17:32:41.053729+00', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f2bd-7382-8000-6da836697c22', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f2bd-7382-8000-6da836697c22", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 247, '2027-01-02 17:32:41.053729+00', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f2bd-7382-8000-6da836697c22', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f2db-7086-8001-2ac0ee792b64"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 248, '2027-01-02 17:32:41.064358+00', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 249, '2027-01-02 17:32:41.064358+00', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f2e3-71fd-8001-1e0e0f2805ad", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 250, '2027-01-02 17:32:41.080992+00', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 251, '2027-01-02 17:32:41.080992+00', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f2f5-72a1-8000-c9de0339ae4d", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 252, '2027-01-02 17:32:41.096924+00', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 253, '2027-01-02 17:32:41.108722+00', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f2f5-72a1-8000-c9de0339ae4d', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f2f5-72a1-8000-c9de0339ae4d", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 254, '2027-01-02 17:32:41.108722+00', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f2f5-72a1-8000-c9de0339ae4d', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f312-7290-8001-6606cc952982"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 265, '2027-01-02 17:32:41.19384+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'RULES_RETIRED', 'REQUEST', '{"directory": {"rules_version": 2}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 266, '2027-01-02 17:32:41.245722+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', NULL, NULL, NULL, NULL, 'INTERACTION_ENDED', 'RECONCILER', '{"interaction": {"kind": "CONFIRMATION", "status": "WITHDRAWN", "outcome": "WITHDRAWN", "interaction_id": "01a2d775-f34e-7092-8002-2c9aadf72519"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 267, '2027-01-02 17:32:41.245722+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'RECONCILER', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d775-f398-71b2-8000-2863c1d995f1", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 268, '2027-01-02 17:32:41.245722+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', NULL, NULL, NULL, NULL, 'ISSUE_STATUS_CHANGED', 'RECONCILER', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 256, '2027-01-02 17:32:41.138333+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 257, '2027-01-02 17:32:41.138333+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f32b-714e-8001-937659d77c77", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 258, '2027-01-02 17:32:41.156896+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 259, '2027-01-02 17:32:41.156896+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f33b-72b3-8000-91ca494e20cf", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 260, '2027-01-02 17:32:41.171125+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f33b-72b3-8000-91ca494e20cf', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f33b-72b3-8000-91ca494e20cf", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 261, '2027-01-02 17:32:41.171125+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f33b-72b3-8000-91ca494e20cf', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 262, '2027-01-02 17:32:41.171125+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d775-f34e-7092-8002-2c9aadf72519"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 263, '2027-01-02 17:32:41.171125+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f33b-72b3-8000-91ca494e20cf', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f34e-7092-8001-d825b9dac5db"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 269, '2027-01-02 17:32:41.261607+00', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 270, '2027-01-02 17:32:41.261607+00', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f3aa-71fa-8001-0019fb5d500d", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 271, '2027-01-02 17:32:41.273682+00', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 272, '2027-01-02 17:32:41.273682+00', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d775-f3b6-71d8-8000-c744922b2080", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 273, '2027-01-02 17:32:41.273682+00', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d775-f3b6-71d8-8001-89e49f861c75", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 274, '2027-01-02 17:32:41.284556+00', '01a2d775-f3c3-70b0-8000-382775d39654', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 275, '2027-01-02 17:32:41.284556+00', '01a2d775-f3c3-70b0-8000-382775d39654', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f3c3-70b0-8001-e024d6ee917e", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 276, '2027-01-02 17:32:41.300869+00', '01a2d775-f3c3-70b0-8000-382775d39654', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 277, '2027-01-02 17:32:41.300869+00', '01a2d775-f3c3-70b0-8000-382775d39654', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f3d2-73ab-8000-f339bcaf3e9a", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 278, '2027-01-02 17:32:41.319894+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 279, '2027-01-02 17:32:41.319894+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f3e6-7170-8001-7e95413da392", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 280, '2027-01-02 17:32:41.329738+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 281, '2027-01-02 17:32:41.329738+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d775-f3ec-7108-8000-e33add4de106", "status": "RUNNING", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 282, '2027-01-02 17:32:41.347586+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f3ec-7108-8000-e33add4de106', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d775-f3ec-7108-8000-e33add4de106", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 283, '2027-01-02 17:32:41.347586+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f3ec-7108-8000-e33add4de106', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_PROGRESS"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 284, '2027-01-02 17:32:41.347586+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '01a2d775-f3ec-7108-8000-e33add4de106', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d775-f401-7217-8001-43a98c533d5b"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 285, '2027-01-02 17:32:41.356653+00', '01a2d775-f3e6-7170-8000-f128ffc12e01', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'FOLLOW_UP', '{"wake": {"cause": "WATCHDOG_CHECK", "wake_id": "01a2d775-f409-734f-8000-fdd275a15ed0", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 264, '2027-01-02 17:32:41.183249+00', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'RULES_CHANGED', 'REQUEST', '{"directory": {"rules_version": 3}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 286, '2027-01-02 17:32:41.956045+00', '01a2d775-f661-72c6-8000-f03af28f9465', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 287, '2027-01-02 17:32:41.956045+00', '01a2d775-f661-72c6-8000-f03af28f9465', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f661-72c6-8001-2fa60c984a5b", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 288, '2027-01-02 17:32:41.966402+00', '01a2d775-f66b-72b5-8000-422d5bfe24b3', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 289, '2027-01-02 17:32:41.966402+00', '01a2d775-f66b-72b5-8000-422d5bfe24b3', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d775-f66b-72b5-8001-4adc195a3994", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 290, '2027-01-02 17:32:41.982842+00', '01a2d775-f66b-72b5-8000-422d5bfe24b3', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 291, '2027-01-02 17:32:41.993581+00', '01a2d775-f661-72c6-8000-f03af28f9465', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "CANCELLED", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "TODO"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 292, '2027-01-02 17:32:41.993581+00', '01a2d775-f661-72c6-8000-f03af28f9465', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d775-f661-72c6-8001-2fa60c984a5b", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 293, '2027-01-02 17:32:42.02634+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "previous_status": "IN_REVIEW"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 294, '2027-01-02 17:32:42.02634+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d775-f20f-7243-8003-54c8ff49cbd4", "agent_id": "01a2d775-e6ea-7297-8000-c79e15005732"}}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', 295, '2027-01-02 17:32:42.02634+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e668-739c-8001-188d19a93670', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STATUS_CHANGE", "wake_id": "01a2d775-f6a6-72fb-8000-13a363e39c4b", "agent_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}}');
INSERT INTO public.evidence VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', 'tests', '', '01a2d775-f184-7128-8000-a50d4a1c10cb', false, '', '', '01a2d775-e668-739c-8000-38d2b3f2d764', '2027-01-02 17:32:40.708296+00');
INSERT INTO public.follow_ups VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f66b-72b5-8000-422d5bfe24b3', 292);
INSERT INTO public.inbox_entries VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:38.274862+00', '01a2d775-e802-735e-8000-c5feb0a5a918', '01a2d775-e802-735e-8000-c5feb0a5a918', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:38.412755+00', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e7bc-7191-8000-be492e3a5068', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'UNKNOWN_TOOL_ACTION', '2027-01-02 17:32:38.609524+00', '01a2d775-e933-705d-8000-6489e0f61abf', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'HOLD', '2027-01-02 17:32:38.643647+00', '01a2d775-e973-7287-8000-3cae543f8772', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:40.342185+00', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'CARD', '2027-01-02 17:32:40.747782+00', '01a2d775-f1ab-730e-8002-2cbba1dfa449', '01a2d775-f07b-70e4-8000-2415b50df204', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:40.794618+00', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-f07b-70e4-8000-2415b50df204', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:40.941564+00', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-f24b-71af-8000-bb45dbe1965f', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'REPORTED_BLOCKER', '2027-01-02 17:32:40.98899+00', '01a2d775-f28a-70bb-8000-344d170d02da', '01a2d775-f27e-708f-8000-70f61c8a7916', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:41.166146+00', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:41.258506+00', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e6ea-7297-8000-c79e15005732', 'STAGE', '2027-01-02 17:32:41.270472+00', '01a2d775-f3b6-71d8-8000-c744922b2080', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:41.980559+00', '01a2d775-f66b-72b5-8000-422d5bfe24b3', '01a2d775-f66b-72b5-8000-422d5bfe24b3', '{}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 17:32:42.022763+00', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-f1f0-73c3-8000-cb75016379ec', '{}');
INSERT INTO public.interactions VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e7da-71a3-8000-fa99f1615051', '01a2d775-e7bc-7191-8000-be492e3a5068', 'CHECKBOX', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.234419+00', NULL, NULL, 'ACCEPTED', 'ACCEPTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.243694+00', NULL, NULL, NULL, '{"checkbox": {"prompt": "Which?", "options": [{"id": "a", "label": "A"}]}}', '{"selected_ids": ["a"]}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e7f9-71e2-8000-79f5d842074d', '01a2d775-e7bc-7191-8000-be492e3a5068', 'SUGGESTED_TASKS', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.265482+00', NULL, NULL, 'ACCEPTED', 'ACCEPTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.274862+00', NULL, NULL, NULL, '{"suggested_tasks": {"tasks": [{"id": "a", "title": "Test", "assignee_id": "01a2d775-e6b6-7365-8000-66b66c367cee"}]}}', '{"selected_ids": ["a"], "created_issue_ids": ["01a2d775-e802-735e-8000-c5feb0a5a918"]}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e80e-725c-8000-90e2140ad0d4', '01a2d775-e7bc-7191-8000-be492e3a5068', 'QUESTIONS', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.286604+00', NULL, NULL, 'ANSWERED', 'ANSWERED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.309944+00', NULL, NULL, NULL, '{"questions": {"questions": [{"id": "q", "type": "SINGLE_CHOICE", "prompt": "Which?", "options": [{"id": "a", "label": "A"}]}, {"id": "why", "type": "FREE_TEXT", "prompt": "Why?"}]}}', '{"note": "Thanks.", "answers": [{"question_id": "q", "selected_ids": ["a"]}]}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e839-701c-8000-1a726c26d6f1', '01a2d775-e7bc-7191-8000-be492e3a5068', 'ITEM_VERDICTS', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.329028+00', NULL, NULL, 'ANSWERED', 'ANSWERED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.361493+00', NULL, NULL, NULL, '{"item_verdicts": {"items": [{"id": "a", "label": "A"}, {"id": "b", "label": "B"}]}}', '{"verdicts": [{"item_id": "a", "verdict": "DEFER", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}, {"item_id": "b", "verdict": "DEFER", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e869-7249-8000-2465cd3053da', '01a2d775-e7bc-7191-8000-be492e3a5068', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.377585+00', NULL, '2027-01-03 17:32:38.377585+00', 'REJECTED', 'REJECTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.394584+00', 'REJECTED', NULL, NULL, '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"note": "No."}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e883-718b-8000-2b4b53971916', '01a2d775-e7bc-7191-8000-be492e3a5068', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.403395+00', NULL, '2027-01-03 17:32:38.403395+00', 'WITHDRAWN', 'WITHDRAWN', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.412755+00', 'CANCELLED', NULL, NULL, '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"reason": "Moot."}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e899-70f1-8000-5c199d817276', '01a2d775-e899-70f1-8001-e781f7c6fa91', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.425241+00', NULL, '2027-01-03 17:32:38.425241+00', 'ACCEPTED', 'ACCEPTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.443519+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e933-705d-8000-6489e0f61abf', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e8cf-709b-8000-57e894d2f400', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.579093+00', NULL, '2027-01-03 17:32:38.579093+00', 'ACCEPTED', 'ACCEPTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.595715+00', 'UNKNOWN', '01a2d775-e8cf-709b-8000-57e894d2f400', '2027-01-02 17:32:38.609524+00', '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e95b-7290-8000-ca6ec7f6f36c', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e8cf-709b-8000-57e894d2f400', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.619656+00', NULL, NULL, 'EXPIRED', 'RUN_STOPPED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.643647+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e8eb-70f2-8000-3eb7a4e0598c', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e8cf-709b-8000-57e894d2f400', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.507242+00', NULL, '2027-01-03 17:32:38.507242+00', 'ACCEPTED', 'ACCEPTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.518352+00', 'EXECUTED', '01a2d775-e8cf-709b-8000-57e894d2f400', '2027-01-02 17:32:38.530421+00', '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"tool_result": "Output"}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e909-7392-8000-d85618bcd04c', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e8cf-709b-8000-57e894d2f400', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.537914+00', NULL, '2027-01-03 17:32:38.537914+00', 'ACCEPTED', 'ACCEPTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.553745+00', 'FAILED', '01a2d775-e8cf-709b-8000-57e894d2f400', '2027-01-02 17:32:38.56633+00', '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"tool_result": "Output"}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9d6-7104-8000-55f76457ba52', '01a2d775-e9ae-718a-8000-39209fb337c7', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, 'deploy', NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.74226+00', NULL, NULL, 'EXPIRED', 'SUPERSEDED_BY_NEWER', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '2027-01-02 17:32:38.754376+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9c3-7060-8000-d7aeb72fb89c', '01a2d775-e9ae-718a-8000-39209fb337c7', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, '{"key": "plan", "revision": 1}', '{}', '{}', false, false, true, '2027-01-02 17:32:38.723096+00', NULL, NULL, 'EXPIRED', 'STALE_TARGET', '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, '2027-01-02 17:32:38.777045+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eaa4-703e-8002-3c34b7e0848a', '01a2d775-ea72-71ed-8000-9b929c16ef3b', 'CONFIRMATION', 'STAGE_ESCALATION', '01a2d775-ea93-7292-8000-831f688b84f5', NULL, NULL, NULL, 'stage_escalation:01a2d775-ea93-7292-8000-831f688b84f5', NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.948062+00', NULL, NULL, 'ACCEPTED', 'ACCEPTED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.966862+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Agents keep requesting changes. Approve this stage?", "details": "The issue''s decisions say what they asked for. Either answer needs a note.", "accept_label": "Approve stage", "reject_label": "Request changes", "reject_requires_note": true}}', '{"note": "Good enough."}'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9cc-7369-8000-ba3e96bbb341', '01a2d775-e9ae-718a-8000-39209fb337c7', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', true, false, true, '2027-01-02 17:32:38.732873+00', NULL, NULL, 'EXPIRED', 'SUPERSEDED_BY_COMMENT', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.790174+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea13-70c1-8000-4a817655e729', '01a2d775-e9ae-718a-8000-39209fb337c7', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.803193+00', NULL, '2027-01-02 17:32:38.821975+00', 'EXPIRED', 'DEADLINE_PASSED', NULL, NULL, NULL, '2027-01-02 17:32:38.821975+00', 'EXPIRED', NULL, NULL, '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9e2-7178-8000-cfb7220483a8', '01a2d775-e9ae-718a-8000-39209fb337c7', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, 'deploy', NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:38.754376+00', NULL, NULL, 'EXPIRED', 'ISSUE_CLOSED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.852743+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9eb-7206-8000-21839385353a', '01a2d775-e9ae-718a-8000-39209fb337c7', 'CONFIRMATION', 'CALLER', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, NULL, NULL, NULL, '{01a2d775-e6ea-7297-8000-c79e15005732}', '{}', false, false, true, '2027-01-02 17:32:38.763518+00', '2027-01-02 17:32:38.764518+00', NULL, 'EXPIRED', 'ISSUE_CLOSED', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:38.852743+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb88-72d9-8004-d37581b8cf56', '01a2d775-eb1f-7119-8000-ae3d90e664e4', 'CONFIRMATION', 'HOLD', '01a2d775-eb88-72d9-8003-dc9b3df2e24d', NULL, NULL, NULL, 'hold:01a2d775-eb88-72d9-8003-dc9b3df2e24d', NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:39.176729+00', NULL, NULL, 'EXPIRED', 'STALE_TARGET', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, NULL, '2027-01-02 17:32:39.221509+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Three attempts at a run came to nothing. Resume the issue?", "details": "No agent works on the issue while it is held.", "accept_label": "Resume", "reject_label": "Keep held"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1ab-730e-8002-2cbba1dfa449', '01a2d775-f07b-70e4-8000-2415b50df204', 'CONFIRMATION', 'COMPLETION_REVIEW', '01a2d775-f1ab-730e-8001-cee464759a3e', NULL, NULL, NULL, 'completion_review:01a2d775-f1ab-730e-8001-cee464759a3e', NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:40.747782+00', NULL, NULL, 'PENDING', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"confirmation": {"prompt": "The agent asks for a review. Accept this work as done?", "details": "The run''s summary says what was done. Review stages still apply.", "accept_label": "Accept work", "reject_label": "Send back"}}', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f34e-7092-8002-2c9aadf72519', '01a2d775-f32b-714e-8000-ce2f3cba6d68', 'CONFIRMATION', 'COMPLETION_REVIEW', '01a2d775-f34e-7092-8001-d825b9dac5db', NULL, NULL, NULL, 'completion_review:01a2d775-f34e-7092-8001-d825b9dac5db', NULL, '{}', '{}', false, false, true, '2027-01-02 17:32:41.166146+00', NULL, NULL, 'WITHDRAWN', 'WITHDRAWN', NULL, NULL, NULL, '2027-01-02 17:32:41.240434+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Accept this work as done without its evidence?", "details": "The run''s summary says what was done. Review stages still apply.", "accept_label": "Accept work", "reject_label": "Send back"}}', '{"reason": "The rules that required this review have been retired."}');
INSERT INTO public.issues VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e802-735e-8000-c5feb0a5a918', 1, 'Test', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', '01a2d775-e7bc-7191-8000-be492e3a5068', '{01a2d775-e7bc-7191-8000-be492e3a5068}', NULL, 'TODO', 1, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:38.274862Z"}', 0, false, NULL, '2027-01-02 17:32:38.274862+00', '2027-01-02 17:32:38.274862+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e9ae-718a-8000-39209fb337c7', 12, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'CANCELLED', 2, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{01a2d775-e6ea-7297-8000-c79e15005732}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:38.852743Z"}', 1, true, NULL, '2027-01-02 17:32:38.702394+00', '2027-01-02 17:32:38.852743+00', '2027-01-02 17:32:38.852743+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e7bc-7191-8000-be492e3a5068', 14, 'Ship 承認 ✓', 'MEDIUM', 'T-1', '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'TODO', 1, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:38.412755Z"}', 0, false, NULL, '2027-01-02 17:32:38.204401+00', '2027-01-02 17:32:38.412755+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e899-70f1-8001-e781f7c6fa91', 2, 'Deploy?', 'MEDIUM', NULL, '01a2d775-e6b6-7365-8000-66b66c367cee', NULL, '{}', NULL, 'DONE', 2, NULL, '[]', '[]', NULL, NULL, NULL, '{}', '{"activity_time": "2027-01-02T17:32:38.443519Z"}', 1, true, NULL, '2027-01-02 17:32:38.425241+00', '2027-01-02 17:32:38.443519+00', '2027-01-02 17:32:38.443519+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea4e-7338-8000-b9cfb2fb23dd', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'DONE', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d775-e6ea-7297-8000-c79e15005732"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 1, "milestones": [{"stage": 0}], "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:38.862824Z", "closed_by_agent": true, "last_decision_id": "01a2d775-ea64-7262-8000-7403effaaac3"}', 2, true, NULL, '2027-01-02 17:32:38.862824+00', '2027-01-02 17:32:38.88461+00', '2027-01-02 17:32:38.88461+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', 17, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'IN_PROGRESS', 2, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, '{"id": "01a2d775-e973-7287-8000-3cae543f8772", "cause": "STOPPED", "reason": "Wrong account.", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "create_time": "2027-01-02T17:32:38.643647Z"}', '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:38.643647Z"}', 2, true, NULL, '2027-01-02 17:32:38.45679+00', '2027-01-02 17:32:38.688348+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ea72-71ed-8000-9b929c16ef3b', 6, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'DONE', 5, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d775-e6ea-7297-8000-c79e15005732"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 2, "milestones": [{"stage": 0}], "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:38.966862Z", "evidence_since": "2027-01-02T17:32:38.917490Z", "last_decision_id": "01a2d775-eab6-735e-8000-9623abd782f8"}', 4, true, NULL, '2027-01-02 17:32:38.898493+00', '2027-01-02 17:32:38.966862+00', '2027-01-02 17:32:38.966862+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eac0-72b1-8000-6d4b2e50701b', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'DONE', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d775-e6ea-7297-8000-c79e15005732"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:39.005185Z", "last_decision_id": "01a2d775-eadd-70b9-8000-51b34af8b1fc"}', 2, true, NULL, '2027-01-02 17:32:38.976689+00', '2027-01-02 17:32:39.005185+00', '2027-01-02 17:32:39.005185+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eae9-734b-8000-c8a60a163eaa', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'DONE', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d775-e6ea-7297-8000-c79e15005732"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:39.054384Z", "closed_by_agent": true}', 3, true, NULL, '2027-01-02 17:32:39.017843+00', '2027-01-02 17:32:39.054384+00', '2027-01-02 17:32:39.045581+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', 13, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'IN_PROGRESS', 2, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:40.342185Z", "last_decision_id": "01a2d775-eb9c-72c3-8001-23965ddb681f"}', 6, true, NULL, '2027-01-02 17:32:39.071281+00', '2027-01-02 17:32:40.342185+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f07b-70e4-8000-2415b50df204', 20, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'IN_REVIEW', 5, '01a2d775-e6b6-7365-8000-66b66c367cee', '[{"id": "tests", "text": "The tests pass"}]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 2, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:40.794618Z", "last_decision_id": "01a2d775-f1da-726a-8001-b17e03b965f8"}', 11, true, NULL, '2027-01-02 17:32:40.443228+00', '2027-01-02 17:32:40.794618+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f24b-71af-8000-bb45dbe1965f', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'BLOCKED', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:40.941564Z", "awaits_blockers": true, "last_decision_id": "01a2d775-f26d-7234-8001-e27e8382de87"}', 3, true, NULL, '2027-01-02 17:32:40.907431+00', '2027-01-02 17:32:40.941564+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f27e-708f-8000-70f61c8a7916', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'BLOCKED', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:40.988990Z", "last_decision_id": "01a2d775-f29c-73de-8001-58883f8fc110", "reported_blocker": {"time": "2027-01-02T17:32:40.988990Z", "run_id": "01a2d775-f28a-70bb-8000-344d170d02da"}}', 3, true, NULL, '2027-01-02 17:32:40.958143+00', '2027-01-02 17:32:40.98899+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2b3-701c-8000-c563cc156828', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'BACKLOG', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:41.051134Z", "last_decision_id": "01a2d775-f2db-7086-8001-2ac0ee792b64"}', 3, true, NULL, '2027-01-02 17:32:41.011028+00', '2027-01-02 17:32:41.051134+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2e3-71fd-8000-330fa07a6683', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'DONE', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:41.106656Z", "last_decision_id": "01a2d775-f312-7290-8001-6606cc952982"}', 3, true, NULL, '2027-01-02 17:32:41.059509+00', '2027-01-02 17:32:41.106656+00', '2027-01-02 17:32:41.092652+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f32b-714e-8000-ce2f3cba6d68', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'IN_PROGRESS', 4, '01a2d775-e6b6-7365-8000-66b66c367cee', '[{"id": "tests", "text": "The tests pass"}]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:41.166146Z", "last_decision_id": "01a2d775-f34e-7092-8001-d825b9dac5db"}', 4, true, NULL, '2027-01-02 17:32:41.131334+00', '2027-01-02 17:32:41.240434+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3aa-71fa-8000-32e86b3b011c', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'IN_REVIEW', 2, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d775-e6ea-7297-8000-c79e15005732"], "approvals_needed": 1}]', NULL, '{"round": 1, "stages": [{"type": "REVIEW", "participant_ids": ["01a2d775-e6ea-7297-8000-c79e15005732"], "approvals_needed": 1}], "gate_id": "01a2d775-f3b6-71d8-8000-c744922b2080", "revision": "", "open_time": "2027-01-02T17:32:41.270472Z", "stage_index": 0, "approver_ids": [], "user_approved": false}', NULL, '{}', '{"rounds": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:41.258506Z"}', 1, true, NULL, '2027-01-02 17:32:41.258506+00', '2027-01-02 17:32:41.270472+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3c3-70b0-8000-382775d39654', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'IN_PROGRESS', 2, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:41.283176Z"}', 1, true, '2027-01-02 18:32:41.298939+00', '2027-01-02 17:32:41.283176+00', '2027-01-02 17:32:41.298939+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3e6-7170-8000-f128ffc12e01', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'DONE', 3, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', '{"agent_id": "01a2d775-e6ea-7297-8000-c79e15005732", "instructions": ""}', NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "watchdog_saw": 3, "activity_time": "2027-01-02T17:32:41.345535Z", "closed_by_agent": true, "last_decision_id": "01a2d775-f401-7217-8001-43a98c533d5b"}', 3, true, NULL, '2027-01-02 17:32:41.318368+00', '2027-01-02 17:32:41.353847+00', '2027-01-02 17:32:41.345535+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f66b-72b5-8000-422d5bfe24b3', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'BLOCKED', 2, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:41.980559Z", "awaits_blockers": true}', 1, true, NULL, '2027-01-02 17:32:41.963693+00', '2027-01-02 17:32:41.980559+00', NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f661-72c6-8000-f03af28f9465', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'CANCELLED', 2, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:41.991778Z"}', 1, true, NULL, '2027-01-02 17:32:41.95371+00', '2027-01-02 17:32:41.991778+00', '2027-01-02 17:32:41.991778+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1f0-73c3-8000-cb75016379ec', 6, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d775-e668-739c-8000-38d2b3f2d764', NULL, '{}', NULL, 'IN_PROGRESS', 4, '01a2d775-e6b6-7365-8000-66b66c367cee', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d775-e6ea-7297-8000-c79e15005732"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 1, "assignee_ids": ["01a2d775-e6b6-7365-8000-66b66c367cee"], "activity_time": "2027-01-02T17:32:42.022763Z", "last_decision_id": "01a2d775-f23d-70c0-8001-9612c2d5ebbe"}', 5, true, NULL, '2027-01-02 17:32:40.816963+00', '2027-01-02 17:32:42.022763+00', NULL);
INSERT INTO public.principals VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e668-739c-8000-38d2b3f2d764', 'admin', '\x8c6976e5b5410415bde908bd4dee15dfb167a9c873fc4bb8a81f6f2ab448a918', 'USER', 'ADMIN', NULL, false, false, false, 0, false, '{}', 1, '2027-01-02 17:32:37.864924+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e6ea-7297-8000-c79e15005732', 'critic', '\xdb113508c7cb409c8ea42675eaebcb927da21e928d2aad2bb81f05d6d9b64d40', 'AGENT', NULL, NULL, false, false, false, 2147483647, false, '{}', 4, '2027-01-02 17:32:37.994663+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e70c-7159-8000-8716791eb892', 'chat', '\x31e06f7d89feb99a0e6c0affe198748c3bb5bef5e3cc92d95cb9e996197d3fc3', 'SERVICE', NULL, NULL, false, false, false, 0, true, '{}', 6, '2027-01-02 17:32:38.028345+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e72a-7109-8000-ed115aa63e54', 'guest', '\x84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec', 'AGENT', NULL, NULL, false, false, true, 4, false, '{}', 8, '2027-01-02 17:32:38.058265+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e73b-73b6-8000-c4ff5faad5c4', 'member', '\xe31ab643c44f7a0ec824b59d1194d60dac334200d845e61d2d289daa0f087ea4', 'USER', 'MEMBER', NULL, false, false, false, 0, false, '{}', 10, '2027-01-02 17:32:38.07595+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e6b6-7365-8000-66b66c367cee', 'builder', '\xdf6b07176a9b17cc4c9afc257bd404732e7d09b76436c7890f7b7be14e579794', 'AGENT', NULL, 'builder@example.com', false, false, false, 2147483647, false, '{}', 13, '2027-01-02 17:32:37.942869+00');
INSERT INTO public.receipts VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e668-739c-8000-38d2b3f2d764', 'token', '\xe006be60a0a938055119e3aeaa583950b1b70da4466bc32c6c258890dd6a1805', '{"token_id": "01a2d775-e78e-7222-8000-a78b6a1515e9"}', '2027-01-02 17:32:38.158546+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e6b6-7365-8000-66b66c367cee', 'brief', '\x2c3dd00397efacd6ae11665d2b1db601752a1e1e981ef8e2a3a123b3c6931f51', '{"run_id": "01a2d775-ebbc-712e-8000-96834d51fb8c", "issue_id": "01a2d775-eb1f-7119-8000-ae3d90e664e4"}', '2027-01-02 17:32:39.228302+00');
INSERT INTO public.runs VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e8cf-709b-8000-57e894d2f400', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'STOPPED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 0, 1, 'WAIT', false, '\x01b601d949a129ce6e2d493cb4e58a4c0e4fc639c372604f69661d8725f3fbf0', 3600000, '2027-01-02 18:32:38.479155+00', '2027-01-02 23:32:38.479155+00', 'FAILED', '', 'STOP_RUN', '01a2d775-e668-739c-8000-38d2b3f2d764', 'Wrong account.', '2027-01-02 17:32:38.688348+00', '2027-01-02 17:32:38.479155+00', '2027-01-02 17:32:38.643647+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb45-71f5-8000-e94a9bb87af6', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e6ea-7297-8000-c79e15005732', 'WORK', 'FAILED', '[]', 1, 2, 0, 1, 'WAIT', false, '\x2d1b92ed481d2f8e3b66296a8cc52abcf9070602d34f6a5af6a6ffe2743bf447', 3600000, '2027-01-02 18:32:39.109501+00', '2027-01-02 23:32:39.109501+00', 'FAILED', '', NULL, NULL, '', NULL, '2027-01-02 17:32:39.109501+00', '2027-01-02 17:32:39.121704+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb5e-73a5-8000-1c5cf905df41', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e6ea-7297-8000-c79e15005732', 'WORK', 'FAILED', '[{"kind": "RETRY", "subject_id": "01a2d775-eb45-71f5-8000-e94a9bb87af6"}]', 2, 3, 0, 1, 'WAIT', false, '\x8a009a4eb3abd64c5fc1df5bb82c84fdb1493a63d815a82ebb851c6222ff9af7', 3600000, '2027-01-02 18:32:39.134933+00', '2027-01-02 23:32:39.134933+00', 'FAILED', '', NULL, NULL, '', NULL, '2027-01-02 17:32:39.134933+00', '2027-01-02 17:32:39.151689+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb78-71c2-8000-3a04bd7229cb', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e6ea-7297-8000-c79e15005732', 'WORK', 'FAILED', '[{"kind": "RETRY", "subject_id": "01a2d775-eb5e-73a5-8000-1c5cf905df41"}]', 3, 4, 0, 1, 'WAIT', false, '\xf0e89b7b2c98c7b55e83d377305773ee73076bf19eb0a8155d5b8e1be36d2c99', 3600000, '2027-01-02 18:32:39.16045+00', '2027-01-02 23:32:39.16045+00', 'FAILED', '', NULL, NULL, '', NULL, '2027-01-02 17:32:39.16045+00', '2027-01-02 17:32:39.176729+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb30-723c-8000-11ecb69b1e62', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 0, 1, 'WAIT', false, '\x5764758e9ae5e63e496f76359be5e176c7d25fb70a9f5dc0bf6068bec870ef40', 3600000, '2027-01-02 18:32:39.088572+00', '2027-01-02 23:32:39.088572+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:39.088572+00', '2027-01-02 17:32:39.196707+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f124-7141-8000-3924279df475', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "CONTINUATION", "actor_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "subject_id": "01a2d775-f0f5-7103-8000-b832c00fde13"}]', 1, 3, 1, 1, 'WAIT', false, '\x2c9c11919bbc4fbb64f0f01b2fdce7fe0c66670c824a0eed9f81196a7a5c0886', 3600000, '2027-01-02 18:32:40.612321+00', '2027-01-02 23:32:40.612321+00', 'BLOCKED', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.612321+00', '2027-01-02 17:32:40.627098+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-ebbc-712e-8000-96834d51fb8c', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'LOST', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-eb88-72d9-8004-d37581b8cf56"}, {"kind": "RESUMED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 0, 1, 'WAIT', false, '\x25e1f22536872b8c0f319c3dca34b85ae97ab058ad5bb6fc3ed967073e9fef19', 1000, '2027-01-02 17:32:40.228302+00', '2027-01-02 23:32:39.228302+00', NULL, '', NULL, NULL, '', NULL, '2027-01-02 17:32:39.228302+00', '2027-01-02 17:32:40.228302+00', ''),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f08d-73df-8000-7b183ed5b0d1', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6ea-7297-8000-c79e15005732', '01a2d775-e6ea-7297-8000-c79e15005732', 'WORK', 'SUCCEEDED', '[]', 1, 1, 1, 1, 'WAIT', false, '\xed4ea49c6488a7eeeae0a5a20e16dbc79c2a8adab7b14456aff42ddf1f9a3344', 3600000, '2027-01-02 18:32:40.461991+00', '2027-01-02 23:32:40.461991+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.461991+00', '2027-01-02 17:32:40.490814+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f0bc-71d4-8000-0f4d8d70b934', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 2, 1, 1, 'WAIT', false, '\x1c2fca5abecc24adf3909e9821b7f43460831779fd8842626bbde206f659a6af', 3600000, '2027-01-02 18:32:40.508468+00', '2027-01-02 23:32:40.508468+00', 'RELEASED', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.508468+00', '2027-01-02 17:32:40.53109+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f0f5-7103-8000-b832c00fde13', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}, {"kind": "INTERRUPTED", "subject_id": "01a2d775-f0bc-71d4-8000-0f4d8d70b934"}]', 1, 2, 1, 1, 'WAIT', false, '\x2278ec1a7abda3f29580cc8d0512dec1f077ad89dbe35595606a9f55ba538a61', 3600000, '2027-01-02 18:32:40.565259+00', '2027-01-02 23:32:40.565259+00', 'YIELDED', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.565259+00', '2027-01-02 17:32:40.589735+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f153-70e9-8000-b4c6012dc56a', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[]', 1, 4, 1, 1, 'WAIT', false, '\xa491c5115fffeddcddfcef10ae7e4e90bba3b781a51a5a92bd14ff0608d7109e', 3600000, '2027-01-02 18:32:40.659233+00', '2027-01-02 23:32:40.659233+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.659233+00', '2027-01-02 17:32:40.679012+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f199-702d-8000-c469745a1f0e', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "EVIDENCE_FAILED"}]', 1, 1, 1, 1, 'WAIT', false, '\x0105cde5ef01337deac4a844aed9cebd86ec30e5c68cb37b84f9f1b1f523f884', 3600000, '2027-01-02 18:32:40.729045+00', '2027-01-02 23:32:40.729045+00', 'NEEDS_REVIEW', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.729045+00', '2027-01-02 17:32:40.747782+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1bd-731c-8000-09544326a158', '01a2d775-f07b-70e4-8000-2415b50df204', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[]', 1, 2, 1, 1, 'WAIT', false, '\x36aa01ca18cae12e75ab039b5e90505c8162c92c1359b41d6c0e6450b61b390f', 3600000, '2027-01-02 18:32:40.765796+00', '2027-01-02 23:32:40.765796+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.765796+00', '2027-01-02 17:32:40.794618+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1fb-7195-8000-4c81c36f740b', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 1, 'WAIT', false, '\xf31a3a7226e86b820968bd7b6981f8c1a1255b3ae438b7d6bf3fd432646778dc', 3600000, '2027-01-02 18:32:40.827405+00', '2027-01-02 23:32:40.827405+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.827405+00', '2027-01-02 17:32:40.847579+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f226-7101-8000-a7fb7e2e0f69', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[]', 1, 2, 1, 1, 'WAIT', false, '\x01f02290191a902ad40475d100042e850070b281fb73a3073fad108e5aaa6a4d', 3600000, '2027-01-02 18:32:40.870257+00', '2027-01-02 23:32:40.870257+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.870257+00', '2027-01-02 17:32:40.893192+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f262-70b0-8000-7e042139623d', '01a2d775-f24b-71af-8000-bb45dbe1965f', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 1, 'WAIT', false, '\xc3ed80f311525c0503fa975a2d6c473705ce3511b86c6596e05d2c2724536c7b', 3600000, '2027-01-02 18:32:40.930176+00', '2027-01-02 23:32:40.930176+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.930176+00', '2027-01-02 17:32:40.941564+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f28a-70bb-8000-344d170d02da', '01a2d775-f27e-708f-8000-70f61c8a7916', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 1, 'WAIT', false, '\x60652e6664527fb90622f1995b7d60b8ad466fb106bbbf5d93bb1f42e3114007', 3600000, '2027-01-02 18:32:40.970187+00', '2027-01-02 23:32:40.970187+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:40.970187+00', '2027-01-02 17:32:40.98899+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f33b-72b3-8000-91ca494e20cf', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 2, 'REVIEW', false, '\x1c81cf87e0237944dabe7aa62a84ba76b116b5a51b0c7b09688c08c0e811064f', 3600000, '2027-01-02 18:32:41.147691+00', '2027-01-02 23:32:41.147691+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:41.147691+00', '2027-01-02 17:32:41.166146+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2bd-7382-8000-6da836697c22', '01a2d775-f2b3-701c-8000-c563cc156828', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 1, 'WAIT', true, '\x28e58e8ac9a4f373756e819ccbbc508be3fb793906a88cb44e5c586c1d6df816', 3600000, '2027-01-02 18:32:41.021898+00', '2027-01-02 23:32:41.021898+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:41.021898+00', '2027-01-02 17:32:41.051134+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f2f5-72a1-8000-c9de0339ae4d', '01a2d775-f2e3-71fd-8000-330fa07a6683', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 1, 'WAIT', true, '\x1a9d10009b51006999a5740bdbc14942fa025c318546bd1dd237f8f1da80e03b', 3600000, '2027-01-02 18:32:41.077673+00', '2027-01-02 23:32:41.077673+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:41.077673+00', '2027-01-02 17:32:41.106656+00', 'Worked.'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3d2-73ab-8000-f339bcaf3e9a', '01a2d775-f3c3-70b0-8000-382775d39654', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'RUNNING', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 3, 'WAIT', false, '\x98ffebe70f6f71f74e15e6677239884980c5d6d5d63ef0dafc4db3724cd7b279', 3600000, '2027-01-02 18:32:41.298939+00', '2027-01-02 23:32:41.298939+00', NULL, '', NULL, NULL, '', NULL, '2027-01-02 17:32:41.298939+00', NULL, ''),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3ec-7108-8000-e33add4de106', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e6b6-7365-8000-66b66c367cee', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, 1, 1, 3, 'WAIT', false, '\x61b407f036fc374f19d4d42df276d610eecc8b31a808dd57ed4725c949458631', 3600000, '2027-01-02 18:32:41.324264+00', '2027-01-02 23:32:41.324264+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 17:32:41.324264+00', '2027-01-02 17:32:41.345535+00', 'Worked.');
INSERT INTO public.tokens VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e668-739c-8001-188d19a93670', '01a2d775-e668-739c-8000-38d2b3f2d764', '', '\x87d6dd2b3d294f620571b3fd60fb6a3428719dfb0e7cfac51125c1e2f8984ad5', '2027-01-02 17:32:37.864924+00', NULL, NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e6d5-7340-8000-d3e4d5547b7b', '01a2d775-e6b6-7365-8000-66b66c367cee', '', '\xcc23c09e89b94298c5114b18bebdef2d61d49f8515af11c81ed8885b9bb8614f', '2027-01-02 17:32:37.973832+00', NULL, NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e700-70b1-8000-e6373cd4e503', '01a2d775-e6ea-7297-8000-c79e15005732', '', '\xe0b754fd46f6cf3073635d64e2672de7b12328f03efaa8a2a6874988d2cb28a4', '2027-01-02 17:32:38.016177+00', NULL, NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e719-72ef-8000-63875a215845', '01a2d775-e70c-7159-8000-8716791eb892', '', '\x9cb4cecb2ea0efca33ffdeaae27861fb7f5e000e2147ab9a0979aa341e925184', '2027-01-02 17:32:38.041751+00', NULL, NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e732-7300-8000-9f853729947c', '01a2d775-e72a-7109-8000-ed115aa63e54', '', '\x5d2983ff0ef4f34d9c5cc82ded2d4cb1cd6af9e05e775a68a6ad795bd8c14c3a', '2027-01-02 17:32:38.066768+00', NULL, NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e74d-7374-8000-df71670b0d7b', '01a2d775-e73b-73b6-8000-c4ff5faad5c4', '', '\xc4ae3389de5c0801cb3bcdeb42558f8ce197d8b6c165ba72aaa1e23dac7d0765', '2027-01-02 17:32:38.093884+00', NULL, NULL),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e78e-7222-8000-a78b6a1515e9', '01a2d775-e668-739c-8000-38d2b3f2d764', '', '\xb8c7970242f9bc2f2492aea3288b3cd1656b8d47c300032ece55c9e7b10a7f65', '2027-01-02 17:32:38.158546+00', NULL, '2027-01-02 17:32:38.188219+00');
INSERT INTO public.wakes VALUES
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e8b8-7316-8000-7cb1f3f71f26', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-e8f6-7160-8000-de060a9e4391', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e8eb-70f2-8000-3eb7a4e0598c"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e909-7392-8000-d85618bcd04c"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e933-705d-8000-6489e0f61abf"}]', 1, '2027-01-02 17:32:38.518352+00', '2027-01-02 17:32:38.518352+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e802-735e-8000-c5feb0a5a918', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-e802-735e-8001-6fc37f633809', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, '2027-01-02 17:32:38.274862+00', '2027-01-02 17:32:38.274862+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e7bc-7191-8000-be492e3a5068', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-e7bc-7191-8001-59cb59750de0', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e7da-71a3-8000-fa99f1615051"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e7f9-71e2-8000-79f5d842074d"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e80e-725c-8000-90e2140ad0d4"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e839-701c-8000-1a726c26d6f1"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e869-7249-8000-2465cd3053da"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e883-718b-8000-2b4b53971916"}]', 1, '2027-01-02 17:32:38.204401+00', '2027-01-02 17:32:38.204401+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-e899-70f1-8001-e781f7c6fa91', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-e8ab-7207-8000-17f9a653d7a3', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-e899-70f1-8000-5c199d817276"}]', 1, '2027-01-02 17:32:38.443519+00', '2027-01-02 17:32:38.443519+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6ea-7297-8000-c79e15005732', 'WORK', '01a2d775-eb88-72d9-8002-419d221b3bf7', '[{"kind": "RETRY", "subject_id": "01a2d775-eb78-71c2-8000-3a04bd7229cb"}]', 1, '2027-01-02 17:32:39.176729+00', '2027-01-02 17:32:39.176729+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-eb1f-7119-8000-ae3d90e664e4', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-f016-70b9-8000-7668bbff5724', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764", "subject_id": "01a2d775-eb88-72d9-8004-d37581b8cf56"}, {"kind": "RESUMED", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}, {"kind": "RETRY", "subject_id": "01a2d775-ebbc-712e-8000-96834d51fb8c"}]', 2, '2027-01-02 17:32:45.342185+00', '2027-01-02 17:32:40.342185+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f32b-714e-8000-ce2f3cba6d68', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-f398-71b2-8000-2863c1d995f1', '[{"kind": "INTERACTION_ENDED", "subject_id": "01a2d775-f34e-7092-8002-2c9aadf72519"}]', 1, '2027-01-02 17:32:41.240434+00', '2027-01-02 17:32:41.240434+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-f3aa-71fa-8001-0019fb5d500d', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, '2027-01-02 17:32:41.258506+00', '2027-01-02 17:32:41.258506+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3aa-71fa-8000-32e86b3b011c', '01a2d775-e6ea-7297-8000-c79e15005732', 'WORK', '01a2d775-f3b6-71d8-8001-89e49f861c75', '[{"kind": "STAGE", "actor_id": "01a2d775-e6b6-7365-8000-66b66c367cee", "subject_id": "01a2d775-f3b6-71d8-8000-c744922b2080"}]', 1, '2027-01-02 17:32:41.270472+00', '2027-01-02 17:32:41.270472+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f3e6-7170-8000-f128ffc12e01', '01a2d775-e6ea-7297-8000-c79e15005732', 'WATCHDOG', '01a2d775-f409-734f-8000-fdd275a15ed0', '[{"kind": "WATCHDOG_CHECK"}]', 1, '2027-01-02 17:32:41.353847+00', '2027-01-02 17:32:41.353847+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f66b-72b5-8000-422d5bfe24b3', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-f66b-72b5-8001-4adc195a3994', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, '2027-01-02 17:32:41.963693+00', '2027-01-02 17:32:41.963693+00'),
	('01a2d775-e658-76cc-a64e-c807c54352de', '01a2d775-f1f0-73c3-8000-cb75016379ec', '01a2d775-e6b6-7365-8000-66b66c367cee', 'WORK', '01a2d775-f6a6-72fb-8000-13a363e39c4b', '[{"kind": "STATUS_CHANGE", "actor_id": "01a2d775-e668-739c-8000-38d2b3f2d764"}]', 1, '2027-01-02 17:32:42.022763+00', '2027-01-02 17:32:42.022763+00');
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.assessments
    ADD CONSTRAINT assessments_pkey PRIMARY KEY (company_id, issue_id, id);
ALTER TABLE ONLY public.blockers
    ADD CONSTRAINT blockers_pkey PRIMARY KEY (company_id, issue_id, blocker_id);
ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_pkey PRIMARY KEY (company_id, issue_id, id);
ALTER TABLE ONLY public.companies
    ADD CONSTRAINT companies_pkey PRIMARY KEY (company_id);
ALTER TABLE ONLY public.completion_rules
    ADD CONSTRAINT completion_rules_pkey PRIMARY KEY (company_id, version);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (company_id, issue_id, id);
ALTER TABLE ONLY public.descriptions
    ADD CONSTRAINT descriptions_pkey PRIMARY KEY (company_id, issue_id);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (company_id, issue_id, key, revision);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (company_id, sequence);
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (company_id, issue_id, criterion_id, revision, id);
ALTER TABLE ONLY public.follow_ups
    ADD CONSTRAINT follow_ups_pkey PRIMARY KEY (company_id, issue_id, sequence);
ALTER TABLE ONLY public.inbox_entries
    ADD CONSTRAINT inbox_entries_pkey PRIMARY KEY (company_id, audience_id, kind, since_time, subject_id);
ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_pkey PRIMARY KEY (company_id, id);
ALTER TABLE ONLY public.issues
    ADD CONSTRAINT issues_pkey PRIMARY KEY (company_id, id);
ALTER TABLE ONLY public.principals
    ADD CONSTRAINT principals_company_id_external_id_key UNIQUE (company_id, external_id);
ALTER TABLE ONLY public.principals
    ADD CONSTRAINT principals_company_id_name_digest_key UNIQUE (company_id, name_digest);
ALTER TABLE ONLY public.principals
    ADD CONSTRAINT principals_pkey PRIMARY KEY (company_id, id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (company_id, principal_id, request_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (company_id, id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (company_id, id);
ALTER TABLE ONLY public.wakes
    ADD CONSTRAINT wakes_pkey PRIMARY KEY (company_id, issue_id, agent_id, kind);
CREATE INDEX blockers_by_blocker ON public.blockers USING btree (company_id, blocker_id);
CREATE UNIQUE INDEX decisions_one_per_participant ON public.decisions USING btree (company_id, gate_id, actor_id) WHERE ((gate_id IS NOT NULL) AND (interaction_id IS NULL));
CREATE INDEX events_by_actor ON public.events USING btree (company_id, actor_id, sequence) WHERE (actor_id IS NOT NULL);
CREATE INDEX events_by_issue ON public.events USING btree (company_id, issue_id, sequence) WHERE (issue_id IS NOT NULL);
CREATE INDEX events_by_type ON public.events USING btree (company_id, type, sequence) WHERE (type IS NOT NULL);
CREATE INDEX interactions_by_claim ON public.interactions USING btree (company_id, claim_run_id) WHERE (action_state = 'EXECUTING'::text);
CREATE UNIQUE INDEX interactions_by_external_key ON public.interactions USING btree (company_id, external_key) WHERE (external_key IS NOT NULL);
CREATE INDEX interactions_by_issue ON public.interactions USING btree (company_id, issue_id, status, id) WHERE (issue_id IS NOT NULL);
CREATE INDEX interactions_by_run ON public.interactions USING btree (company_id, run_id) WHERE ((run_id IS NOT NULL) AND ((status = 'PENDING'::text) OR (action_state = 'APPROVED'::text)));
CREATE INDEX interactions_by_status ON public.interactions USING btree (company_id, status, id) WHERE ((status IS NOT NULL) AND (id IS NOT NULL));
CREATE INDEX interactions_in_completion_review ON public.interactions USING btree (company_id, id) WHERE ((origin = 'COMPLETION_REVIEW'::text) AND (status = 'PENDING'::text));
CREATE INDEX interactions_with_open_actions ON public.interactions USING btree (company_id, issue_id) WHERE (action_state = ANY (ARRAY['APPROVED'::text, 'EXECUTING'::text, 'UNKNOWN'::text]));
CREATE INDEX issues_by_assignee ON public.issues USING btree (company_id, assignee_id, status, id) WHERE (assignee_id IS NOT NULL);
CREATE UNIQUE INDEX issues_by_external_key ON public.issues USING btree (company_id, external_key) WHERE (external_key IS NOT NULL);
CREATE INDEX issues_by_mention ON public.issues USING gin (mentioned_ids) WHERE (mentioned_ids <> '{}'::uuid[]);
CREATE INDEX issues_by_parent ON public.issues USING btree (company_id, parent_id, id) WHERE (parent_id IS NOT NULL);
CREATE INDEX issues_by_status ON public.issues USING btree (company_id, status, id) WHERE (status IS NOT NULL);
CREATE INDEX issues_due ON public.issues USING btree (due_time) WHERE (due_time IS NOT NULL);
CREATE INDEX principals_by_version ON public.principals USING btree (company_id, directory_version);
CREATE INDEX receipts_by_age ON public.receipts USING btree (create_time);
CREATE INDEX runs_by_agent ON public.runs USING btree (company_id, agent_id, status, id) WHERE (agent_id IS NOT NULL);
CREATE INDEX runs_by_issue ON public.runs USING btree (company_id, issue_id, id) WHERE ((issue_id IS NOT NULL) AND (id IS NOT NULL));
CREATE INDEX runs_by_status ON public.runs USING btree (company_id, status, id) WHERE ((status IS NOT NULL) AND (id IS NOT NULL));
CREATE UNIQUE INDEX runs_one_live_per_agent ON public.runs USING btree (company_id, issue_id, agent_id) WHERE (status = 'RUNNING'::text);
CREATE INDEX tokens_by_principal ON public.tokens USING btree (company_id, principal_id, id);
CREATE INDEX wakes_by_age ON public.wakes USING btree (company_id, id) WHERE (id IS NOT NULL);
CREATE INDEX wakes_by_agent ON public.wakes USING btree (company_id, agent_id, ready_time) WHERE ((agent_id IS NOT NULL) AND (ready_time IS NOT NULL));
ALTER TABLE ONLY public.assessments
    ADD CONSTRAINT assessments_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.blockers
    ADD CONSTRAINT blockers_company_id_blocker_id_fkey FOREIGN KEY (company_id, blocker_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.blockers
    ADD CONSTRAINT blockers_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.completion_rules
    ADD CONSTRAINT completion_rules_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(company_id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.descriptions
    ADD CONSTRAINT descriptions_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.principals
    ADD CONSTRAINT principals_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(company_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_company_id_principal_id_fkey FOREIGN KEY (company_id, principal_id) REFERENCES public.principals(company_id, id);
ALTER TABLE ONLY public.wakes
    ADD CONSTRAINT wakes_company_id_issue_id_fkey FOREIGN KEY (company_id, issue_id) REFERENCES public.issues(company_id, id);
