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
              AND id > '00000000-0000-0000-0000-000000000000'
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
)
WITH (fillfactor='80');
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
	(1, 'tables', '2027-01-02 18:17:05.716488+00', true, '\xa796ab05ab04b2f2fee2a35e6bad1b9c794a8cc650143d55fb5ec569cc761187d12491a40d3370c50e08570e0866e89a', 35809858),
	(2, 'load', '2027-01-02 18:17:05.752775+00', true, '\x213e5c6e16500b126e404dfe7ff3922f90e57b17099cb1907a667243593864b675a4183ca2f1bc48e93be2a277bb3279', 3024865),
	(3, 'commit', '2027-01-02 18:17:05.756013+00', true, '\x4935caa865821556f3418b2688349e9096fd94525d2d1a24cb8e2e8d0209acce92b925ee91d711bd317934b384b77a26', 1604201),
	(4, 'read', '2027-01-02 18:17:05.757809+00', true, '\xeffa263377bfb38c139c0f95a4918f66a519798811cc8d570cf31e880cac753f38042fa980cb374e7d09dc66298122f8', 406136);
INSERT INTO public.assessments VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9d90-7358-8000-e2209cb27e2c', '01a2d79e-9d8d-704d-8000-b5139253f1ac', 'FAILED', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:06.192856+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9d99-71ac-8000-f1f6c7832a5d', '01a2d79e-9d95-7156-8000-b232352a7fe7', 'FAILED', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:06.201428+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9da1-7102-8000-cf400781c4a8', '01a2d79e-9d9d-71b4-8000-092abc58377e', 'FAILED', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:06.209258+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9da5-7314-8000-710e18ffc1b1', '01a2d79e-9d89-72e4-8000-e18ab08349c4', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:06.213788+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a21a-7009-8000-38bad7936d37', '01a2d79e-a212-71c0-8000-cd9bfb0b88ae', 'DONE', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.354009+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a225-72c6-8000-38b6417126a7', '01a2d79e-a220-7256-8000-68a7ccb5d1df', 'RELEASED', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.36571+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a232-7389-8000-4ae13e27e585', '01a2d79e-a22e-71d9-8000-b84ea9a54dba', 'YIELDED', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.378905+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a23e-70c3-8000-2589bfec1ce4', '01a2d79e-a23a-70d4-8000-06406e25fc88', 'BLOCKED', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.390195+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a248-735e-8000-652be511b3bd', '01a2d79e-a245-709c-8000-f831af2be684', 'DONE', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.400862+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a250-70c0-8001-aeb52abed9f2', '01a2d79e-a245-709c-8000-f831af2be684', 'DONE', '', '[{"state": "FAILED", "evidence_id": "01a2d79e-a250-70c0-8000-e8b8100fbe86", "criterion_id": "tests"}]', 1, 'WAIT', 1, '01a2d79e-a248-735e-8000-652be511b3bd', '2027-01-02 18:17:07.408192+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a258-7261-8000-2b4753bddc47', '01a2d79e-a254-7182-8000-1afd9aa8c9b0', 'NEEDS_REVIEW', '', '[{"state": "FAILED", "evidence_id": "01a2d79e-a250-70c0-8000-e8b8100fbe86", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.416609+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a261-70c3-8000-f2bea3b89d63', '01a2d79e-a25d-7159-8000-85f28ea713f5', 'DONE', '', '[{"state": "FAILED", "evidence_id": "01a2d79e-a250-70c0-8000-e8b8100fbe86", "criterion_id": "tests"}]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.425195+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-a26c-700c-8000-c5d63dd0d525', '01a2d79e-a268-7020-8000-0ad38756709c', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.436012+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-a273-7292-8000-6fae2eedbd99', '01a2d79e-a26f-73c3-8000-4bf5863553c7', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.443658+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-a280-71a4-8000-4663322ca264', '01a2d79e-a27c-7041-8000-3677d8695a90', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.45642+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-a28b-729b-8000-9a6d0312c830', '01a2d79e-a287-72e9-8000-49c1a890f5e9', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.467667+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-a299-7112-8000-9f469de7b00e', '01a2d79e-a292-7123-8000-34a769386c82', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.481274+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-a2a7-7235-8000-0cdc102e36ff', '01a2d79e-a2a0-702e-8000-c04c1427095b', 'DONE', '', '[]', 1, 'WAIT', 1, NULL, '2027-01-02 18:17:07.495565+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-a2b6-702e-8000-4bff831cfe8d', '01a2d79e-a2b2-7083-8000-cb1938078996', 'DONE', '', '[{"state": "MISSING", "criterion_id": "tests"}]', 2, 'REVIEW', 1, NULL, '2027-01-02 18:17:07.510046+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-a2e0-72b8-8000-3aef1a4da458', '01a2d79e-a2dc-725d-8000-75b9bc217d02', 'DONE', '', '[]', 3, 'WAIT', 1, NULL, '2027-01-02 18:17:07.552696+00');
INSERT INTO public.blockers VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a3e6-715d-8000-097ee6d47880', '01a2d79e-a3e1-739c-8000-62c8bb3b794b', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e');
INSERT INTO public.comments VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9cf7-70c4-8000-128846fa97b1', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', '{}', false, '2027-01-02 18:17:06.039196+00', 'Refunding.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9d31-7103-8000-e24a8affd732', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '{01a2d79e-9c2f-70a1-8000-0ab4635eb422}', false, '2027-01-02 18:17:06.097259+00', 'Ask @critic first.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9d3d-72e4-8000-0dad57b711ad', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '{}', false, '2027-01-02 18:17:06.10974+00', 'Still waiting.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9d51-72e7-8001-b8d24f0c2b50', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '{}', false, '2027-01-02 18:17:06.129743+00', 'I have read it.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9d5e-707f-8001-6135335bba70', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '{}', false, '2027-01-02 18:17:06.142127+00', 'I have read it.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9d66-7253-8001-da57e4a9bcf7', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '{}', false, '2027-01-02 18:17:06.150595+00', 'I have read it.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9d77-706c-8001-c724bed80630', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '{}', false, '2027-01-02 18:17:06.167108+00', 'Urgent.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a22a-7185-8000-2cf70a295dc3', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '{}', false, '2027-01-02 18:17:07.370389+00', 'RELEASED'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a237-7006-8000-0de02fe964f2', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '{}', false, '2027-01-02 18:17:07.383006+00', 'YIELDED'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a242-704c-8000-2dee3abd1ad2', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '{}', false, '2027-01-02 18:17:07.394076+00', 'BLOCKED'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a24c-73db-8000-6eead8ecce15', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '{}', false, '2027-01-02 18:17:07.404987+00', 'DONE');
INSERT INTO public.companies VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 'Company 3a0d1be1-b74b-4df9-bee1-3f959a0a0ca2', '[]', 2, 20, 21600000, 86400000, 5000, NULL, 1, 21, 21, '2027-01-02 18:17:05.803939+00');
INSERT INTO public.completion_rules VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 1, 'WAIT', '2027-01-02 18:17:05.803939+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 3, 'WAIT', '2027-01-02 18:17:07.51453+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 2, 'REVIEW', '2027-01-02 18:17:07.499596+00', '2027-01-02 18:17:07.517659+00');
INSERT INTO public.decisions VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9d51-72e7-8000-4e9be5683fb3', 'STAGE', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '', 'IN_REVIEW', 'DONE', 3, '[{"type": "WAKE_CANCELLED", "target_id": "01a2d79e-9d4d-7162-8001-bd5c7ec85fcb"}, {"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-9d49-71f2-8000-7ef175cfcc2c"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d79e-9d49-71f2-8001-4953950b947a"}, {"type": "COMMENT_ADDED", "target_id": "01a2d79e-9d51-72e7-8001-b8d24f0c2b50"}]', '01a2d79e-9d51-72e7-8001-b8d24f0c2b50', NULL, 'APPROVE', '01a2d79e-9d4d-7162-8000-cce4484beffd', 1, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 18:17:06.129743+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9d5e-707f-8000-1d779dddba92', 'STAGE', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '', 'IN_REVIEW', 'IN_PROGRESS', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-9d56-7334-8000-32d1f992abde"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d79e-9d5a-7197-8001-2980bd8e8801"}, {"type": "WAKE_QUEUED", "target_id": "01a2d79e-9d56-7334-8001-bbbdae7a3edf"}, {"type": "COMMENT_ADDED", "target_id": "01a2d79e-9d5e-707f-8001-6135335bba70"}]', '01a2d79e-9d5e-707f-8001-6135335bba70', NULL, 'REQUEST_CHANGES', '01a2d79e-9d5a-7197-8000-60486edc4b5c', 1, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 18:17:06.142127+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9d66-7253-8000-7fc379928cbd', 'STAGE', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '', 'IN_REVIEW', 'IN_REVIEW', 4, '[{"type": "INTERACTION_CREATED", "target_id": "01a2d79e-9d66-7253-8002-7fb67f39f2e7"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d79e-9d62-71d1-8001-6702f1ec5744"}, {"type": "COMMENT_ADDED", "target_id": "01a2d79e-9d66-7253-8001-da57e4a9bcf7"}]', '01a2d79e-9d66-7253-8001-da57e4a9bcf7', NULL, 'REQUEST_CHANGES', '01a2d79e-9d62-71d1-8000-bd82b91bcf66', 2, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 18:17:06.150595+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9d6b-710e-8000-4d2175575c04', 'STAGE', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '', 'IN_REVIEW', 'DONE', 5, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-9d56-7334-8000-32d1f992abde"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d79e-9d56-7334-8001-bbbdae7a3edf"}]', NULL, '01a2d79e-9d66-7253-8002-7fb67f39f2e7', 'APPROVE', '01a2d79e-9d62-71d1-8000-bd82b91bcf66', 2, 0, 'REVIEW', NULL, NULL, NULL, '2027-01-02 18:17:06.15527+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9d77-706c-8000-79a44d37d463', 'OVERRIDDEN', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '', 'IN_REVIEW', 'DONE', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-9d70-7037-8000-aaf21716503f"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d79e-9d70-7037-8001-7c2d8328f608"}, {"type": "WAKE_CANCELLED", "target_id": "01a2d79e-9d73-7206-8001-02a60896346b"}, {"type": "COMMENT_ADDED", "target_id": "01a2d79e-9d77-706c-8001-c724bed80630"}]', '01a2d79e-9d77-706c-8001-c724bed80630', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-02 18:17:06.167108+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9d90-7358-8001-0a37ee990b60', 'STATUS', NULL, NULL, '01a2d79e-9d8d-704d-8000-b5139253f1ac', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d79e-9d90-7358-8002-2fb60ac668ce"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_FAILED', '01a2d79e-9d90-7358-8000-e2209cb27e2c', NULL, '2027-01-02 18:17:06.192856+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9d99-71ac-8001-5d48a47e7dde', 'STATUS', NULL, NULL, '01a2d79e-9d95-7156-8000-b232352a7fe7', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d79e-9d99-71ac-8002-7628897ab0be"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_FAILED', '01a2d79e-9d99-71ac-8000-f1f6c7832a5d', NULL, '2027-01-02 18:17:06.201428+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9da1-7102-8001-15838284ef0b', 'STATUS', NULL, NULL, '01a2d79e-9d9d-71b4-8000-092abc58377e', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d79e-9da1-7102-8002-3d59a07958a2"}, {"type": "ISSUE_HELD", "target_id": "01a2d79e-9d86-7349-8000-e48c76719462"}, {"type": "INTERACTION_CREATED", "target_id": "01a2d79e-9da1-7102-8004-ab6054da90d8"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_FAILED', '01a2d79e-9da1-7102-8000-cf400781c4a8', NULL, '2027-01-02 18:17:06.209258+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9da5-7314-8001-718388a90736', 'STATUS', NULL, NULL, '01a2d79e-9d89-72e4-8000-e18ab08349c4', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ISSUE_HELD', '01a2d79e-9da5-7314-8000-710e18ffc1b1', NULL, '2027-01-02 18:17:06.213788+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a21a-7009-8001-84fb7c70ff60', 'STATUS', NULL, NULL, '01a2d79e-a212-71c0-8000-cd9bfb0b88ae', '', 'TODO', 'TODO', 1, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'NOT_ASSIGNEE', '01a2d79e-a21a-7009-8000-38bad7936d37', NULL, '2027-01-02 18:17:07.354009+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a225-72c6-8001-aed859193052', 'STATUS', NULL, NULL, '01a2d79e-a220-7256-8000-68a7ccb5d1df', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d79e-a225-72c6-8002-3546fc10c28f"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'RUN_RELEASED', '01a2d79e-a225-72c6-8000-38b6417126a7', NULL, '2027-01-02 18:17:07.36571+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a232-7389-8001-c6c0f1fe3efe', 'STATUS', NULL, NULL, '01a2d79e-a22e-71d9-8000-b84ea9a54dba', '', 'IN_PROGRESS', 'IN_PROGRESS', 2, '[{"type": "WAKE_QUEUED", "target_id": "01a2d79e-a232-7389-8002-45f8ee1ab574"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CONTINUATION_QUEUED', '01a2d79e-a232-7389-8000-4ae13e27e585', NULL, '2027-01-02 18:17:07.378905+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a23e-70c3-8001-9e870e25fa9f', 'STATUS', NULL, NULL, '01a2d79e-a23a-70d4-8000-06406e25fc88', '', 'IN_PROGRESS', 'BLOCKED', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a20b-7196-8000-a4cc85de1c41"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'BLOCKER_REPORTED', '01a2d79e-a23e-70c3-8000-2589bfec1ce4', NULL, '2027-01-02 18:17:07.390195+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a248-735e-8001-0e7d18fcbea5', 'STATUS', NULL, NULL, '01a2d79e-a245-709c-8000-f831af2be684', '', 'BLOCKED', 'IN_PROGRESS', 4, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a20b-7196-8000-a4cc85de1c41"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'EVIDENCE_MISSING', '01a2d79e-a248-735e-8000-652be511b3bd', NULL, '2027-01-02 18:17:07.400862+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a250-70c0-8002-8a1aeca3b7bf', 'STATUS', NULL, NULL, '01a2d79e-a245-709c-8000-f831af2be684', '', 'IN_PROGRESS', 'IN_PROGRESS', 4, '[{"type": "WAKE_QUEUED", "target_id": "01a2d79e-a250-70c0-8003-7f1fb674abca"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'EVIDENCE_FAILED', '01a2d79e-a250-70c0-8001-aeb52abed9f2', '01a2d79e-a248-735e-8001-0e7d18fcbea5', '2027-01-02 18:17:07.408192+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a258-7261-8001-484fa634605d', 'STATUS', NULL, NULL, '01a2d79e-a254-7182-8000-1afd9aa8c9b0', '', 'IN_PROGRESS', 'IN_REVIEW', 5, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a20b-7196-8000-a4cc85de1c41"}, {"type": "INTERACTION_CREATED", "target_id": "01a2d79e-a258-7261-8002-b929350c0091"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REVIEW_REQUESTED', '01a2d79e-a258-7261-8000-2b4753bddc47', NULL, '2027-01-02 18:17:07.416609+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a261-70c3-8001-c4b743c765e0', 'STATUS', NULL, NULL, '01a2d79e-a25d-7159-8000-85f28ea713f5', '', 'IN_REVIEW', 'IN_REVIEW', 5, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'WAITING_ON_INTERACTION', '01a2d79e-a261-70c3-8000-f2bea3b89d63', NULL, '2027-01-02 18:17:07.425195+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-a26c-700c-8001-3e1bf1353b84', 'STATUS', NULL, NULL, '01a2d79e-a268-7020-8000-0ad38756709c', '', 'IN_PROGRESS', 'IN_REVIEW', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a265-7004-8000-b78fd80665b9"}, {"type": "STAGE_OPENED", "target_id": "01a2d79e-a265-7004-8000-b78fd80665b9"}, {"type": "WAKE_QUEUED", "target_id": "01a2d79e-a26c-700c-8003-c5a1f30a305b"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'SUBMITTED_FOR_REVIEW', '01a2d79e-a26c-700c-8000-c5d63dd0d525', NULL, '2027-01-02 18:17:07.436012+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-a273-7292-8001-c024824d45a4', 'STATUS', NULL, NULL, '01a2d79e-a26f-73c3-8000-4bf5863553c7', '', 'IN_REVIEW', 'IN_REVIEW', 3, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REVIEW_IN_PROGRESS', '01a2d79e-a273-7292-8000-6fae2eedbd99', NULL, '2027-01-02 18:17:07.443658+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-a280-71a4-8001-6e4a5cf7286b', 'STATUS', NULL, NULL, '01a2d79e-a27c-7041-8000-3677d8695a90', '', 'IN_PROGRESS', 'BLOCKED', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a277-71ce-8000-e8fd74c95a4f"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'WAITING_ON_BLOCKERS', '01a2d79e-a280-71a4-8000-4663322ca264', NULL, '2027-01-02 18:17:07.45642+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-a28b-729b-8001-d940f8b2a548', 'STATUS', NULL, NULL, '01a2d79e-a287-72e9-8000-49c1a890f5e9', '', 'IN_PROGRESS', 'BLOCKED', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a284-72bf-8000-88998faeb380"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'NO_ELIGIBLE_PARTICIPANT', '01a2d79e-a28b-729b-8000-9a6d0312c830', NULL, '2027-01-02 18:17:07.467667+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-a299-7112-8001-44f59da10dd4', 'STATUS', NULL, NULL, '01a2d79e-a292-7123-8000-34a769386c82', '', 'BACKLOG', 'BACKLOG', 3, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'STATUS_CHANGED', '01a2d79e-a299-7112-8000-9f469de7b00e', NULL, '2027-01-02 18:17:07.481274+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-a2a7-7235-8001-3d690b2eee97', 'STATUS', NULL, NULL, '01a2d79e-a2a0-702e-8000-c04c1427095b', '', 'DONE', 'DONE', 3, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'TERMINAL_STATUS_PRESERVED', '01a2d79e-a2a7-7235-8000-0cdc102e36ff', NULL, '2027-01-02 18:17:07.495565+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-a2b6-702e-8001-0015f33f1905', 'STATUS', NULL, NULL, '01a2d79e-a2b2-7083-8000-cb1938078996', '', 'IN_PROGRESS', 'IN_REVIEW', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a2ae-727a-8000-4ae600f1683a"}, {"type": "INTERACTION_CREATED", "target_id": "01a2d79e-a2b6-702e-8002-08b12de000d4"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REVIEW_REQUIRED_BY_RULES', '01a2d79e-a2b6-702e-8000-4bff831cfe8d', NULL, '2027-01-02 18:17:07.510046+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-a2e0-72b8-8001-0a59cc47ac2c', 'STATUS', NULL, NULL, '01a2d79e-a2dc-725d-8000-75b9bc217d02', '', 'IN_PROGRESS', 'DONE', 3, '[{"type": "ISSUE_STATUS_CHANGED", "target_id": "01a2d79e-a2d9-7242-8000-a9be59a03560"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETION_ACCEPTED', '01a2d79e-a2e0-72b8-8000-3aef1a4da458', NULL, '2027-01-02 18:17:07.552696+00');
INSERT INTO public.descriptions VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 'It''s
all here.');
INSERT INTO public.documents VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'plan', 1, '01a2d79e-9d13-7244-8000-45117ee8728a', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, '2027-01-02 18:17:06.06758+00', '# Plan'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'plan', 2, '01a2d79e-9d2d-70e3-8000-d2817121fe7d', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, '2027-01-02 18:17:06.093227+00', '# Plan');
INSERT INTO public.events VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 1, '2027-01-02 18:17:05.808042+00', NULL, NULL, NULL, NULL, NULL, 'COMPANY_CREATED', 'REQUEST', '{"directory": {}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 2, '2027-01-02 18:17:05.808042+00', NULL, NULL, NULL, NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 3, '2027-01-02 18:17:05.808042+00', NULL, NULL, NULL, NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb", "principal_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 4, '2027-01-02 18:17:05.826+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 5, '2027-01-02 18:17:05.834196+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c25-73e7-8000-1324b3ac4fe2", "principal_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 6, '2027-01-02 18:17:05.840783+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 7, '2027-01-02 18:17:05.845354+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c33-73a6-8000-1614ed9a7711", "principal_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 8, '2027-01-02 18:17:05.849524+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d79e-9c38-70fa-8000-fd1186539adc"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 9, '2027-01-02 18:17:05.855659+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c3c-713f-8000-8d1bfe8018e7", "principal_id": "01a2d79e-9c38-70fa-8000-fd1186539adc"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 10, '2027-01-02 18:17:05.86096+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d79e-9c43-721e-8000-5847b7c295e3"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 11, '2027-01-02 18:17:05.864941+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c47-72cb-8000-2d5d783564d0", "principal_id": "01a2d79e-9c43-721e-8000-5847b7c295e3"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 12, '2027-01-02 18:17:05.868994+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'PRINCIPAL_CREATED', 'REQUEST', '{"directory": {"principal_id": "01a2d79e-9c4b-7281-8000-16c98cebc36f"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 13, '2027-01-02 18:17:05.872914+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c4f-7296-8000-2e6b055c4de3", "principal_id": "01a2d79e-9c4b-7281-8000-16c98cebc36f"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 14, '2027-01-02 18:17:05.886955+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'COMPANY_UPDATED', 'REQUEST', '{"directory": {"fields": ["max_agent_rounds"]}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 15, '2027-01-02 18:17:05.892242+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'PRINCIPAL_UPDATED', 'REQUEST', '{"directory": {"fields": ["external_id"], "principal_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 16, '2027-01-02 18:17:05.896828+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_CREATED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c67-70c0-8000-c30bd0519c9c", "principal_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 17, '2027-01-02 18:17:05.903971+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_REPLACED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c67-70c0-8000-c30bd0519c9c", "principal_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 18, '2027-01-02 18:17:05.909622+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOKEN_REVOKED', 'REQUEST', '{"directory": {"token_id": "01a2d79e-9c67-70c0-8000-c30bd0519c9c", "principal_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 19, '2027-01-02 18:17:05.915894+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 20, '2027-01-02 18:17:05.915894+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9c78-71b5-8001-41a4f7d7752d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 21, '2027-01-02 18:17:05.921397+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CHECKBOX", "status": "PENDING", "interaction_id": "01a2d79e-9c7f-70ee-8000-0e920317f179"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 22, '2027-01-02 18:17:05.926678+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CHECKBOX", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9c7f-70ee-8000-0e920317f179"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 23, '2027-01-02 18:17:05.926678+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9c78-71b5-8001-41a4f7d7752d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 24, '2027-01-02 18:17:05.931206+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "SUGGESTED_TASKS", "status": "PENDING", "interaction_id": "01a2d79e-9c89-72da-8000-a7a9103972c8"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 25, '2027-01-02 18:17:05.93564+00', '01a2d79e-9c8d-72a7-8000-5c01f39c8c27', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 26, '2027-01-02 18:17:05.93564+00', '01a2d79e-9c8d-72a7-8000-5c01f39c8c27', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9c8d-72a7-8001-9165a4a40a4d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 27, '2027-01-02 18:17:05.93564+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "SUGGESTED_TASKS", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9c89-72da-8000-a7a9103972c8"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 28, '2027-01-02 18:17:05.93564+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9c78-71b5-8001-41a4f7d7752d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 29, '2027-01-02 18:17:05.939483+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "QUESTIONS", "status": "PENDING", "interaction_id": "01a2d79e-9c92-70dd-8000-7062fa21b011"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 30, '2027-01-02 18:17:05.943522+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "QUESTIONS", "status": "ANSWERED", "outcome": "ANSWERED", "interaction_id": "01a2d79e-9c92-70dd-8000-7062fa21b011"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 31, '2027-01-02 18:17:05.943522+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9c78-71b5-8001-41a4f7d7752d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 174, '2027-01-02 18:17:07.300612+00', '01a2d79e-9d86-7349-8000-e48c76719462', NULL, NULL, NULL, NULL, 'RUN_LOST', 'TIMER', '{"run": {"run_id": "01a2d79e-9dac-735c-8000-054ebcb0f59d", "status": "LOST", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 32, '2027-01-02 18:17:05.947761+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "ITEM_VERDICTS", "status": "PENDING", "interaction_id": "01a2d79e-9c9a-7142-8000-dc98f416e46a"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 33, '2027-01-02 18:17:05.951986+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_PROGRESSED', 'REQUEST', '{"interaction": {"kind": "ITEM_VERDICTS", "status": "PENDING", "interaction_id": "01a2d79e-9c9a-7142-8000-dc98f416e46a"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 34, '2027-01-02 18:17:05.955992+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "ITEM_VERDICTS", "status": "ANSWERED", "outcome": "ANSWERED", "interaction_id": "01a2d79e-9c9a-7142-8000-dc98f416e46a"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 35, '2027-01-02 18:17:05.955992+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9c78-71b5-8001-41a4f7d7752d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 36, '2027-01-02 18:17:05.959954+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9ca6-7208-8000-4832467322fe", "tool_action_state": "PENDING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 37, '2027-01-02 18:17:05.963996+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "REJECTED", "outcome": "REJECTED", "interaction_id": "01a2d79e-9ca6-7208-8000-4832467322fe", "tool_action_state": "REJECTED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 38, '2027-01-02 18:17:05.963996+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9c78-71b5-8001-41a4f7d7752d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 39, '2027-01-02 18:17:05.968009+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9cae-7255-8000-23d760b4a5b1", "tool_action_state": "PENDING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 40, '2027-01-02 18:17:05.972344+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "WITHDRAWN", "outcome": "WITHDRAWN", "interaction_id": "01a2d79e-9cae-7255-8000-23d760b4a5b1", "tool_action_state": "CANCELLED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 41, '2027-01-02 18:17:05.972344+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9c78-71b5-8001-41a4f7d7752d", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 42, '2027-01-02 18:17:05.975482+00', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 43, '2027-01-02 18:17:05.975482+00', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9cb6-7124-8000-509db697d06b"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 44, '2027-01-02 18:17:05.979631+00', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cb6-7124-8000-509db697d06b"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 45, '2027-01-02 18:17:05.979631+00', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9cb9-73d7-8000-0eadb87e77a1", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 46, '2027-01-02 18:17:05.979631+00', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "previous_status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 47, '2027-01-02 18:17:05.984146+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 48, '2027-01-02 18:17:05.984146+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9cbe-73c7-8001-81fc62b41f46", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 49, '2027-01-02 18:17:05.989906+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 50, '2027-01-02 18:17:05.989906+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9cc2-72cb-8000-82d6816f23c5", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 51, '2027-01-02 18:17:05.994741+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9cc9-7107-8000-0ed8c6ec0cde", "tool_action_state": "PENDING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 52, '2027-01-02 18:17:05.99962+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cc9-7107-8000-0ed8c6ec0cde", "tool_action_state": "APPROVED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 53, '2027-01-02 18:17:05.99962+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9ccd-7126-8000-f7850a9047e3", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 54, '2027-01-02 18:17:06.004043+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cc9-7107-8000-0ed8c6ec0cde", "tool_action_state": "EXECUTING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 55, '2027-01-02 18:17:06.008525+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9cd6-734b-8000-f63cf99d928e", "tool_action_state": "PENDING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 56, '2027-01-02 18:17:06.013194+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cd6-734b-8000-f63cf99d928e", "tool_action_state": "APPROVED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 57, '2027-01-02 18:17:06.013194+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9ccd-7126-8000-f7850a9047e3", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 58, '2027-01-02 18:17:06.017666+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cd6-734b-8000-f63cf99d928e", "tool_action_state": "EXECUTING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 59, '2027-01-02 18:17:06.022148+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9ce4-7180-8000-497cf66baec8", "tool_action_state": "PENDING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 60, '2027-01-02 18:17:06.026941+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9ce4-7180-8000-497cf66baec8", "tool_action_state": "APPROVED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 61, '2027-01-02 18:17:06.026941+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9ccd-7126-8000-f7850a9047e3", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 62, '2027-01-02 18:17:06.031419+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9ce4-7180-8000-497cf66baec8", "tool_action_state": "EXECUTING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 63, '2027-01-02 18:17:06.036148+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9cf2-7137-8000-15b4514d9bec"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 64, '2027-01-02 18:17:06.041655+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-9cf7-70c4-8000-128846fa97b1"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 65, '2027-01-02 18:17:06.046861+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'RUN_STOPPED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9cc2-72cb-8000-82d6816f23c5", "status": "STOPPED", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "stop_cause": "STOP_RUN"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 66, '2027-01-02 18:17:06.046861+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cc9-7107-8000-0ed8c6ec0cde", "tool_action_state": "UNKNOWN"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 67, '2027-01-02 18:17:06.046861+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cd6-734b-8000-f63cf99d928e", "tool_action_state": "UNKNOWN"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 68, '2027-01-02 18:17:06.046861+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9ce4-7180-8000-497cf66baec8", "tool_action_state": "UNKNOWN"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 69, '2027-01-02 18:17:06.046861+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "RUN_STOPPED", "interaction_id": "01a2d79e-9cf2-7137-8000-15b4514d9bec"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 70, '2027-01-02 18:17:06.046861+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_HELD', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "hold_cause": "STOPPED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 71, '2027-01-02 18:17:06.052008+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cc9-7107-8000-0ed8c6ec0cde", "tool_action_state": "EXECUTED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 72, '2027-01-02 18:17:06.056146+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'TOOL_ACTION_CHANGED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9cd6-734b-8000-f63cf99d928e", "tool_action_state": "FAILED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 73, '2027-01-02 18:17:06.06086+00', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9cc2-72cb-8000-82d6816f23c5', 'RUN_END_CONFIRMED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9cc2-72cb-8000-82d6816f23c5", "status": "STOPPED", "outcome": "FAILED", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "stop_cause": "STOP_RUN"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 74, '2027-01-02 18:17:06.065077+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 75, '2027-01-02 18:17:06.065077+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9d0f-7398-8001-e932e04f213e", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 76, '2027-01-02 18:17:06.069759+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'DOCUMENT_REVISED', 'REQUEST', '{"record": {"id": "01a2d79e-9d13-7244-8000-45117ee8728a"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 77, '2027-01-02 18:17:06.073964+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d18-71be-8000-85ad31137209"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 78, '2027-01-02 18:17:06.079289+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d1d-7357-8000-7ab636585328"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 79, '2027-01-02 18:17:06.083165+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d21-7337-8000-b13babbd5d60"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 80, '2027-01-02 18:17:06.086845+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "SUPERSEDED_BY_NEWER", "interaction_id": "01a2d79e-9d21-7337-8000-b13babbd5d60"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 81, '2027-01-02 18:17:06.086845+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d25-71b4-8000-7cd01f3cfe80"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 82, '2027-01-02 18:17:06.090752+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d29-710e-8000-fd7e889c6339"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 83, '2027-01-02 18:17:06.090752+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ADDRESSED", "wake_id": "01a2d79e-9d29-710e-8001-5e7c4447ebec", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 84, '2027-01-02 18:17:06.094966+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', NULL, NULL, NULL, NULL, 'INTERACTION_ESCALATED', 'TIMER', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d29-710e-8000-fd7e889c6339"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 85, '2027-01-02 18:17:06.094966+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'DOCUMENT_REVISED', 'REQUEST', '{"record": {"id": "01a2d79e-9d2d-70e3-8000-d2817121fe7d"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 177, '2027-01-02 18:17:07.332269+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'COMPANY_RESUMED', 'REQUEST', '{"directory": {}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 86, '2027-01-02 18:17:06.094966+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "STALE_TARGET", "interaction_id": "01a2d79e-9d18-71be-8000-85ad31137209"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 87, '2027-01-02 18:17:06.099111+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d31-7103-8000-e24a8affd732"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 88, '2027-01-02 18:17:06.099111+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "SUPERSEDED_BY_COMMENT", "interaction_id": "01a2d79e-9d1d-7357-8000-7ab636585328"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 89, '2027-01-02 18:17:06.099111+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9d0f-7398-8001-e932e04f213e", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 90, '2027-01-02 18:17:06.099111+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "MENTION", "wake_id": "01a2d79e-9d29-710e-8001-5e7c4447ebec", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 91, '2027-01-02 18:17:06.099111+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "COMMENT", "wake_id": "01a2d79e-9d0f-7398-8001-e932e04f213e", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 92, '2027-01-02 18:17:06.102778+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d35-7182-8000-ae7c5a61af4c", "tool_action_state": "PENDING"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 93, '2027-01-02 18:17:06.111601+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', NULL, NULL, NULL, NULL, 'INTERACTION_ENDED', 'TIMER', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "DEADLINE_PASSED", "interaction_id": "01a2d79e-9d35-7182-8000-ae7c5a61af4c", "tool_action_state": "EXPIRED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 94, '2027-01-02 18:17:06.111601+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'TIMER', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9d0f-7398-8001-e932e04f213e", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 95, '2027-01-02 18:17:06.111601+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d3d-72e4-8000-0dad57b711ad"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 96, '2027-01-02 18:17:06.118735+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "CANCELLED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 97, '2027-01-02 18:17:06.118735+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'STATUS_CHANGE', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "ISSUE_CLOSED", "interaction_id": "01a2d79e-9d25-71b4-8000-7cd01f3cfe80"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 98, '2027-01-02 18:17:06.118735+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'STATUS_CHANGE', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "ISSUE_CLOSED", "interaction_id": "01a2d79e-9d29-710e-8000-fd7e889c6339"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 99, '2027-01-02 18:17:06.118735+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d79e-9d0f-7398-8001-e932e04f213e", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 100, '2027-01-02 18:17:06.118735+00', '01a2d79e-9d0f-7398-8000-d495ce9723b8', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d79e-9d29-710e-8001-5e7c4447ebec", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 101, '2027-01-02 18:17:06.122817+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 102, '2027-01-02 18:17:06.122817+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9d49-71f2-8001-4953950b947a", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 103, '2027-01-02 18:17:06.126767+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 104, '2027-01-02 18:17:06.126767+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d79e-9d4d-7162-8000-cce4484beffd", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 105, '2027-01-02 18:17:06.126767+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d79e-9d4d-7162-8001-bd5c7ec85fcb", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 106, '2027-01-02 18:17:06.132001+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d79e-9d4d-7162-8001-bd5c7ec85fcb", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 107, '2027-01-02 18:17:06.132001+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 108, '2027-01-02 18:17:06.132001+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d79e-9d49-71f2-8001-4953950b947a", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 109, '2027-01-02 18:17:06.132001+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d51-72e7-8001-b8d24f0c2b50"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 110, '2027-01-02 18:17:06.132001+00', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d51-72e7-8000-4e9be5683fb3"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 111, '2027-01-02 18:17:06.135977+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 112, '2027-01-02 18:17:06.135977+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9d56-7334-8001-bbbdae7a3edf", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 113, '2027-01-02 18:17:06.139737+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 114, '2027-01-02 18:17:06.139737+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d79e-9d5a-7197-8000-60486edc4b5c", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 115, '2027-01-02 18:17:06.139737+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d79e-9d5a-7197-8001-2980bd8e8801", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 116, '2027-01-02 18:17:06.143762+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 117, '2027-01-02 18:17:06.143762+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d79e-9d5a-7197-8001-2980bd8e8801", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 118, '2027-01-02 18:17:06.143762+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "CHANGES_REQUESTED", "wake_id": "01a2d79e-9d56-7334-8001-bbbdae7a3edf", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 119, '2027-01-02 18:17:06.143762+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d5e-707f-8001-6135335bba70"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 120, '2027-01-02 18:17:06.143762+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d5e-707f-8000-1d779dddba92"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 121, '2027-01-02 18:17:06.147997+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 122, '2027-01-02 18:17:06.147997+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d79e-9d62-71d1-8000-bd82b91bcf66", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 123, '2027-01-02 18:17:06.147997+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d79e-9d62-71d1-8001-6702f1ec5744", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 124, '2027-01-02 18:17:06.15248+00', '01a2d79e-9d56-7334-8000-32d1f992abde', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9d66-7253-8002-7fb67f39f2e7"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 125, '2027-01-02 18:17:06.15248+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d79e-9d62-71d1-8001-6702f1ec5744", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 126, '2027-01-02 18:17:06.15248+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d66-7253-8001-da57e4a9bcf7"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 127, '2027-01-02 18:17:06.15248+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d66-7253-8000-7fc379928cbd"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 128, '2027-01-02 18:17:06.157206+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "ACCEPTED", "outcome": "ACCEPTED", "interaction_id": "01a2d79e-9d66-7253-8002-7fb67f39f2e7"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 129, '2027-01-02 18:17:06.157206+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9d56-7334-8001-bbbdae7a3edf", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 130, '2027-01-02 18:17:06.157206+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 131, '2027-01-02 18:17:06.157206+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d79e-9d56-7334-8001-bbbdae7a3edf", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 132, '2027-01-02 18:17:06.157206+00', '01a2d79e-9d56-7334-8000-32d1f992abde', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d6b-710e-8000-4d2175575c04"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 133, '2027-01-02 18:17:06.161172+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 134, '2027-01-02 18:17:06.161172+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9d70-7037-8001-7c2d8328f608", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 135, '2027-01-02 18:17:06.164836+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 136, '2027-01-02 18:17:06.164836+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d79e-9d73-7206-8000-47fb84dcac8b", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 137, '2027-01-02 18:17:06.164836+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d79e-9d73-7206-8001-02a60896346b", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 138, '2027-01-02 18:17:06.168599+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 139, '2027-01-02 18:17:06.168599+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d79e-9d70-7037-8001-7c2d8328f608", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 140, '2027-01-02 18:17:06.168599+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d79e-9d73-7206-8001-02a60896346b", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 141, '2027-01-02 18:17:06.168599+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d77-706c-8001-c724bed80630"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 142, '2027-01-02 18:17:06.168599+00', '01a2d79e-9d70-7037-8000-aaf21716503f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d77-706c-8000-79a44d37d463"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 143, '2027-01-02 18:17:06.17168+00', '01a2d79e-9d7a-73bd-8000-28bf2fe604da', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 144, '2027-01-02 18:17:06.174662+00', '01a2d79e-9d7a-73bd-8000-28bf2fe604da', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_ASSIGNED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 175, '2027-01-02 18:17:07.300612+00', '01a2d79e-9d86-7349-8000-e48c76719462', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'TIMER', '{"wake": {"cause": "RETRY", "wake_id": "01a2d79e-a1e2-7152-8000-b8208d54f070", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 145, '2027-01-02 18:17:06.174662+00', '01a2d79e-9d7a-73bd-8000-28bf2fe604da', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 146, '2027-01-02 18:17:06.177675+00', '01a2d79e-9d7a-73bd-8000-28bf2fe604da', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 147, '2027-01-02 18:17:06.180751+00', '01a2d79e-9d7a-73bd-8000-28bf2fe604da', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_UPDATED', 'REQUEST', '{"issue": {"fields": ["policy"], "status": "DONE", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 148, '2027-01-02 18:17:06.183732+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 149, '2027-01-02 18:17:06.183732+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-9d86-7349-8001-5671e1528faf", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 150, '2027-01-02 18:17:06.187047+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 151, '2027-01-02 18:17:06.187047+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d89-72e4-8000-e18ab08349c4", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 152, '2027-01-02 18:17:06.190255+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d8d-704d-8000-b5139253f1ac", "status": "RUNNING", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 153, '2027-01-02 18:17:06.194872+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d8d-704d-8000-b5139253f1ac', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d8d-704d-8000-b5139253f1ac", "status": "FAILED", "outcome": "FAILED", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 154, '2027-01-02 18:17:06.194872+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d8d-704d-8000-b5139253f1ac', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RETRY", "wake_id": "01a2d79e-9d90-7358-8002-2fb60ac668ce", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 155, '2027-01-02 18:17:06.194872+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d8d-704d-8000-b5139253f1ac', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d90-7358-8001-0a37ee990b60"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 156, '2027-01-02 18:17:06.198787+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d95-7156-8000-b232352a7fe7", "status": "RUNNING", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 157, '2027-01-02 18:17:06.202952+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d95-7156-8000-b232352a7fe7', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d95-7156-8000-b232352a7fe7", "status": "FAILED", "outcome": "FAILED", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 158, '2027-01-02 18:17:06.202952+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d95-7156-8000-b232352a7fe7', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RETRY", "wake_id": "01a2d79e-9d99-71ac-8002-7628897ab0be", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 159, '2027-01-02 18:17:06.202952+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d95-7156-8000-b232352a7fe7', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9d99-71ac-8001-5d48a47e7dde"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 160, '2027-01-02 18:17:06.206733+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d9d-71b4-8000-092abc58377e", "status": "RUNNING", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 161, '2027-01-02 18:17:06.211014+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d9d-71b4-8000-092abc58377e', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d9d-71b4-8000-092abc58377e", "status": "FAILED", "outcome": "FAILED", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 162, '2027-01-02 18:17:06.211014+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d9d-71b4-8000-092abc58377e', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RETRY", "wake_id": "01a2d79e-9da1-7102-8002-3d59a07958a2", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 163, '2027-01-02 18:17:06.211014+00', '01a2d79e-9d86-7349-8000-e48c76719462', NULL, NULL, NULL, NULL, 'ISSUE_HELD', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "hold_cause": "ATTEMPTS_EXHAUSTED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 164, '2027-01-02 18:17:06.211014+00', '01a2d79e-9d86-7349-8000-e48c76719462', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-9da1-7102-8004-ab6054da90d8"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 165, '2027-01-02 18:17:06.211014+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-9d9d-71b4-8000-092abc58377e', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9da1-7102-8001-15838284ef0b"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 166, '2027-01-02 18:17:06.21515+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9d89-72e4-8000-e18ab08349c4', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9d89-72e4-8000-e18ab08349c4", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 167, '2027-01-02 18:17:06.21515+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-9d89-72e4-8000-e18ab08349c4', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-9da5-7314-8001-718388a90736"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 168, '2027-01-02 18:17:06.218752+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_RESUMED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 169, '2027-01-02 18:17:06.218752+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'INTERACTION_ENDED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "EXPIRED", "outcome": "STALE_TARGET", "interaction_id": "01a2d79e-9da1-7102-8004-ab6054da90d8"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 170, '2027-01-02 18:17:06.218752+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-9da9-7185-8000-61c6d1af017f", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 171, '2027-01-02 18:17:06.218752+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "RESUMED", "wake_id": "01a2d79e-9da9-7185-8000-61c6d1af017f", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 172, '2027-01-02 18:17:06.222368+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9dac-735c-8000-054ebcb0f59d", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 173, '2027-01-02 18:17:06.226328+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_TOKEN_REPLACED', 'REQUEST', '{"run": {"run_id": "01a2d79e-9dac-735c-8000-054ebcb0f59d", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 176, '2027-01-02 18:17:07.326953+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'COMPANY_HALTED', 'REQUEST', '{"directory": {}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 178, '2027-01-02 18:17:07.342493+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 179, '2027-01-02 18:17:07.342493+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a20b-7196-8001-c98aaa539561", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 180, '2027-01-02 18:17:07.350671+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c33-73a6-8000-1614ed9a7711', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a212-71c0-8000-cd9bfb0b88ae", "status": "RUNNING", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 181, '2027-01-02 18:17:07.356463+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-a212-71c0-8000-cd9bfb0b88ae', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a212-71c0-8000-cd9bfb0b88ae", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 182, '2027-01-02 18:17:07.356463+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', NULL, NULL, '01a2d79e-a212-71c0-8000-cd9bfb0b88ae', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a21a-7009-8001-84fb7c70ff60"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 183, '2027-01-02 18:17:07.362399+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 184, '2027-01-02 18:17:07.362399+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a220-7256-8000-68a7ccb5d1df", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 185, '2027-01-02 18:17:07.367522+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a220-7256-8000-68a7ccb5d1df', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a220-7256-8000-68a7ccb5d1df", "status": "SUCCEEDED", "outcome": "RELEASED", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 186, '2027-01-02 18:17:07.367522+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a220-7256-8000-68a7ccb5d1df', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "INTERRUPTED", "wake_id": "01a2d79e-a225-72c6-8002-3546fc10c28f", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 187, '2027-01-02 18:17:07.367522+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a220-7256-8000-68a7ccb5d1df', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a225-72c6-8001-aed859193052"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 188, '2027-01-02 18:17:07.372144+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-a22a-7185-8000-2cf70a295dc3"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 189, '2027-01-02 18:17:07.375964+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a22e-71d9-8000-b84ea9a54dba", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 190, '2027-01-02 18:17:07.380579+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a22e-71d9-8000-b84ea9a54dba', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a22e-71d9-8000-b84ea9a54dba", "status": "SUCCEEDED", "outcome": "YIELDED", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 191, '2027-01-02 18:17:07.380579+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a22e-71d9-8000-b84ea9a54dba', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "CONTINUATION", "wake_id": "01a2d79e-a232-7389-8002-45f8ee1ab574", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 192, '2027-01-02 18:17:07.380579+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a22e-71d9-8000-b84ea9a54dba', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a232-7389-8001-c6c0f1fe3efe"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 193, '2027-01-02 18:17:07.384164+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-a237-7006-8000-0de02fe964f2"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 194, '2027-01-02 18:17:07.387565+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a23a-70d4-8000-06406e25fc88", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 195, '2027-01-02 18:17:07.391706+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a23a-70d4-8000-06406e25fc88', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a23a-70d4-8000-06406e25fc88", "status": "SUCCEEDED", "outcome": "BLOCKED", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 196, '2027-01-02 18:17:07.391706+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a23a-70d4-8000-06406e25fc88', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 197, '2027-01-02 18:17:07.391706+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a23a-70d4-8000-06406e25fc88', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a23e-70c3-8001-9e870e25fa9f"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 198, '2027-01-02 18:17:07.395155+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-a242-704c-8000-2dee3abd1ad2"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 199, '2027-01-02 18:17:07.398352+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a245-709c-8000-f831af2be684", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 200, '2027-01-02 18:17:07.402459+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a245-709c-8000-f831af2be684', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a245-709c-8000-f831af2be684", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 201, '2027-01-02 18:17:07.402459+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a245-709c-8000-f831af2be684', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "BLOCKED"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 202, '2027-01-02 18:17:07.402459+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a245-709c-8000-f831af2be684', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a248-735e-8001-0e7d18fcbea5"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 203, '2027-01-02 18:17:07.406141+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'COMMENT_ADDED', 'REQUEST', '{"record": {"id": "01a2d79e-a24c-73db-8000-6eead8ecce15"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 204, '2027-01-02 18:17:07.410185+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'EVIDENCE_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a250-70c0-8000-e8b8100fbe86"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 205, '2027-01-02 18:17:07.410185+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "EVIDENCE_FAILED", "wake_id": "01a2d79e-a250-70c0-8003-7f1fb674abca", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 206, '2027-01-02 18:17:07.410185+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', NULL, NULL, NULL, NULL, 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a250-70c0-8002-8a1aeca3b7bf"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 207, '2027-01-02 18:17:07.413835+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a254-7182-8000-1afd9aa8c9b0", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 237, '2027-01-02 18:17:07.4651+00', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a287-72e9-8000-49c1a890f5e9", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 208, '2027-01-02 18:17:07.418873+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a254-7182-8000-1afd9aa8c9b0', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a254-7182-8000-1afd9aa8c9b0", "status": "SUCCEEDED", "outcome": "NEEDS_REVIEW", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 209, '2027-01-02 18:17:07.418873+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a254-7182-8000-1afd9aa8c9b0', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 210, '2027-01-02 18:17:07.418873+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-a258-7261-8002-b929350c0091"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 211, '2027-01-02 18:17:07.418873+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a254-7182-8000-1afd9aa8c9b0', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a258-7261-8001-484fa634605d"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 212, '2027-01-02 18:17:07.422677+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a25d-7159-8000-85f28ea713f5", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 213, '2027-01-02 18:17:07.426676+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a25d-7159-8000-85f28ea713f5', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a25d-7159-8000-85f28ea713f5", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 214, '2027-01-02 18:17:07.426676+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a25d-7159-8000-85f28ea713f5', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a261-70c3-8001-c4b743c765e0"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 215, '2027-01-02 18:17:07.429913+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 216, '2027-01-02 18:17:07.429913+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a265-7004-8001-fe3bfdea247b", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 217, '2027-01-02 18:17:07.433335+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 218, '2027-01-02 18:17:07.433335+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a268-7020-8000-0ad38756709c", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 219, '2027-01-02 18:17:07.437615+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a268-7020-8000-0ad38756709c', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a268-7020-8000-0ad38756709c", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 220, '2027-01-02 18:17:07.437615+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a268-7020-8000-0ad38756709c', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 221, '2027-01-02 18:17:07.437615+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a268-7020-8000-0ad38756709c', 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d79e-a26c-700c-8002-4356e47e822a", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 222, '2027-01-02 18:17:07.437615+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a268-7020-8000-0ad38756709c', 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d79e-a26c-700c-8003-c5a1f30a305b", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 223, '2027-01-02 18:17:07.437615+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a268-7020-8000-0ad38756709c', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a26c-700c-8001-3e1bf1353b84"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 224, '2027-01-02 18:17:07.441235+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a26f-73c3-8000-4bf5863553c7", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 225, '2027-01-02 18:17:07.445089+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a26f-73c3-8000-4bf5863553c7', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a26f-73c3-8000-4bf5863553c7", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 226, '2027-01-02 18:17:07.445089+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a26f-73c3-8000-4bf5863553c7', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a273-7292-8001-c024824d45a4"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 227, '2027-01-02 18:17:07.449613+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 228, '2027-01-02 18:17:07.449613+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a277-71ce-8001-2f836017721c", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 229, '2027-01-02 18:17:07.453522+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 230, '2027-01-02 18:17:07.453522+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a27c-7041-8000-3677d8695a90", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 231, '2027-01-02 18:17:07.45808+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a27c-7041-8000-3677d8695a90', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a27c-7041-8000-3677d8695a90", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 232, '2027-01-02 18:17:07.45808+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a27c-7041-8000-3677d8695a90', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 233, '2027-01-02 18:17:07.45808+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a27c-7041-8000-3677d8695a90', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a280-71a4-8001-6e4a5cf7286b"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 234, '2027-01-02 18:17:07.461658+00', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 235, '2027-01-02 18:17:07.461658+00', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a284-72bf-8001-462d938c1d97", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 236, '2027-01-02 18:17:07.4651+00', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 255, '2027-01-02 18:17:07.500416+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'RULES_CHANGED', 'REQUEST', '{"directory": {"rules_version": 2}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 238, '2027-01-02 18:17:07.46907+00', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a287-72e9-8000-49c1a890f5e9', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a287-72e9-8000-49c1a890f5e9", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 239, '2027-01-02 18:17:07.46907+00', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a287-72e9-8000-49c1a890f5e9', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 240, '2027-01-02 18:17:07.46907+00', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a287-72e9-8000-49c1a890f5e9', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a28b-729b-8001-d940f8b2a548"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 241, '2027-01-02 18:17:07.472327+00', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 242, '2027-01-02 18:17:07.472327+00', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a28f-71af-8001-58b325104d9b", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 243, '2027-01-02 18:17:07.475542+00', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 244, '2027-01-02 18:17:07.475542+00', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a292-7123-8000-34a769386c82", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 245, '2027-01-02 18:17:07.478769+00', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BACKLOG", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 246, '2027-01-02 18:17:07.482569+00', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a292-7123-8000-34a769386c82', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a292-7123-8000-34a769386c82", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 247, '2027-01-02 18:17:07.482569+00', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a292-7123-8000-34a769386c82', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a299-7112-8001-44f59da10dd4"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 248, '2027-01-02 18:17:07.485868+00', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 249, '2027-01-02 18:17:07.485868+00', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a29c-738a-8001-7f4f570bcda3", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 250, '2027-01-02 18:17:07.489422+00', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 251, '2027-01-02 18:17:07.489422+00', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a2a0-702e-8000-c04c1427095b", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 252, '2027-01-02 18:17:07.492851+00', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 253, '2027-01-02 18:17:07.496872+00', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2a0-702e-8000-c04c1427095b', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a2a0-702e-8000-c04c1427095b", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 254, '2027-01-02 18:17:07.496872+00', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2a0-702e-8000-c04c1427095b', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a2a7-7235-8001-3d690b2eee97"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 256, '2027-01-02 18:17:07.50409+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 257, '2027-01-02 18:17:07.50409+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a2ae-727a-8001-d665cd5ed128", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 258, '2027-01-02 18:17:07.507532+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 259, '2027-01-02 18:17:07.507532+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a2b2-7083-8000-cb1938078996", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 260, '2027-01-02 18:17:07.511911+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2b2-7083-8000-cb1938078996', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a2b2-7083-8000-cb1938078996", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 261, '2027-01-02 18:17:07.511911+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2b2-7083-8000-cb1938078996', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 262, '2027-01-02 18:17:07.511911+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', NULL, NULL, NULL, NULL, 'INTERACTION_CREATED', 'REQUEST', '{"interaction": {"kind": "CONFIRMATION", "status": "PENDING", "interaction_id": "01a2d79e-a2b6-702e-8002-08b12de000d4"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 263, '2027-01-02 18:17:07.511911+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2b2-7083-8000-cb1938078996', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a2b6-702e-8001-0015f33f1905"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 269, '2027-01-02 18:17:07.532221+00', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 270, '2027-01-02 18:17:07.532221+00', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a2cb-7055-8001-b66f4367d07f", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 271, '2027-01-02 18:17:07.535882+00', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 272, '2027-01-02 18:17:07.535882+00', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'STAGE_OPENED', 'REQUEST', '{"issue": {"status": "IN_REVIEW", "gate_id": "01a2d79e-a2ce-7226-8000-e88a68e7738c", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 264, '2027-01-02 18:17:07.515217+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'RULES_CHANGED', 'REQUEST', '{"directory": {"rules_version": 3}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 266, '2027-01-02 18:17:07.528135+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', NULL, NULL, NULL, NULL, 'INTERACTION_ENDED', 'RECONCILER', '{"interaction": {"kind": "CONFIRMATION", "status": "WITHDRAWN", "outcome": "WITHDRAWN", "interaction_id": "01a2d79e-a2b6-702e-8002-08b12de000d4"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 267, '2027-01-02 18:17:07.528135+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'RECONCILER', '{"wake": {"cause": "INTERACTION_ENDED", "wake_id": "01a2d79e-a2c5-70da-8000-ac860d582dd4", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 268, '2027-01-02 18:17:07.528135+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', NULL, NULL, NULL, NULL, 'ISSUE_STATUS_CHANGED', 'RECONCILER', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 286, '2027-01-02 18:17:07.811453+00', '01a2d79e-a3e1-739c-8000-62c8bb3b794b', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 287, '2027-01-02 18:17:07.811453+00', '01a2d79e-a3e1-739c-8000-62c8bb3b794b', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a3e1-739c-8001-6f4b4ef4df3e", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 288, '2027-01-02 18:17:07.816397+00', '01a2d79e-a3e6-715d-8000-097ee6d47880', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 289, '2027-01-02 18:17:07.816397+00', '01a2d79e-a3e6-715d-8000-097ee6d47880', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a3e6-715d-8001-d9e88064707b", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 290, '2027-01-02 18:17:07.819866+00', '01a2d79e-a3e6-715d-8000-097ee6d47880', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "BLOCKED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 291, '2027-01-02 18:17:07.823602+00', '01a2d79e-a3e1-739c-8000-62c8bb3b794b', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "CANCELLED", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 292, '2027-01-02 18:17:07.823602+00', '01a2d79e-a3e1-739c-8000-62c8bb3b794b', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_CANCELLED', 'STATUS_CHANGE', '{"wake": {"wake_id": "01a2d79e-a3e1-739c-8001-6f4b4ef4df3e", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 293, '2027-01-02 18:17:07.834248+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_REVIEW"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 294, '2027-01-02 18:17:07.834248+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_CANCELLED', 'REQUEST', '{"wake": {"wake_id": "01a2d79e-a26c-700c-8003-c5a1f30a305b", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 295, '2027-01-02 18:17:07.834248+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STATUS_CHANGE", "wake_id": "01a2d79e-a3f8-71fb-8000-b1edd3b3b37b", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 265, '2027-01-02 18:17:07.519285+00', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'RULES_RETIRED', 'REQUEST', '{"directory": {"rules_version": 2}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 273, '2027-01-02 18:17:07.535882+00', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "STAGE", "wake_id": "01a2d79e-a2ce-7226-8001-b7d26cab1d8a", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 274, '2027-01-02 18:17:07.539409+00', '01a2d79e-a2d2-7194-8000-24daf971bcfd', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 275, '2027-01-02 18:17:07.539409+00', '01a2d79e-a2d2-7194-8000-24daf971bcfd', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a2d2-7194-8001-8a2883207496", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 276, '2027-01-02 18:17:07.543263+00', '01a2d79e-a2d2-7194-8000-24daf971bcfd', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 277, '2027-01-02 18:17:07.543263+00', '01a2d79e-a2d2-7194-8000-24daf971bcfd', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a2d5-7350-8000-f1c16063b0df", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 278, '2027-01-02 18:17:07.546537+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'ISSUE_CREATED', 'REQUEST', '{"issue": {"status": "TODO", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 279, '2027-01-02 18:17:07.546537+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', NULL, NULL, 'WAKE_QUEUED', 'REQUEST', '{"wake": {"cause": "ASSIGNMENT", "wake_id": "01a2d79e-a2d9-7242-8001-ca26b7f2d34a", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 280, '2027-01-02 18:17:07.550009+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "IN_PROGRESS", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "TODO"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 281, '2027-01-02 18:17:07.550009+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', NULL, NULL, 'RUN_STARTED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a2dc-725d-8000-75b9bc217d02", "status": "RUNNING", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 282, '2027-01-02 18:17:07.554154+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2dc-725d-8000-75b9bc217d02', 'RUN_FINISHED', 'REQUEST', '{"run": {"run_id": "01a2d79e-a2dc-725d-8000-75b9bc217d02", "status": "SUCCEEDED", "outcome": "DONE", "agent_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 283, '2027-01-02 18:17:07.554154+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2dc-725d-8000-75b9bc217d02', 'ISSUE_STATUS_CHANGED', 'REQUEST', '{"issue": {"status": "DONE", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "previous_status": "IN_PROGRESS"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 284, '2027-01-02 18:17:07.554154+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '01a2d79e-a2dc-725d-8000-75b9bc217d02', 'DECISION_RECORDED', 'REQUEST', '{"record": {"id": "01a2d79e-a2e0-72b8-8001-0a59cc47ac2c"}}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', 285, '2027-01-02 18:17:07.558991+00', '01a2d79e-a2d9-7242-8000-a9be59a03560', NULL, NULL, NULL, NULL, 'WAKE_QUEUED', 'FOLLOW_UP', '{"wake": {"cause": "WATCHDOG_CHECK", "wake_id": "01a2d79e-a2e4-7196-8000-a6ef9b76a8f8", "agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422"}}');
INSERT INTO public.evidence VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', 'tests', '', '01a2d79e-a250-70c0-8000-e8b8100fbe86', false, '', '', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '2027-01-02 18:17:07.408192+00');
INSERT INTO public.follow_ups VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a3e6-715d-8000-097ee6d47880', 292);
INSERT INTO public.inbox_entries VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:05.933679+00', '01a2d79e-9c8d-72a7-8000-5c01f39c8c27', '01a2d79e-9c8d-72a7-8000-5c01f39c8c27', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:05.970614+00', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'HOLD', '2027-01-02 18:17:06.044369+00', '01a2d79e-9cfc-7171-8000-469c67c8ba12', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'UNKNOWN_TOOL_ACTION', '2027-01-02 18:17:06.029609+00', '01a2d79e-9ce4-7180-8000-497cf66baec8', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:07.298338+00', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9d86-7349-8000-e48c76719462', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'CARD', '2027-01-02 18:17:07.416609+00', '01a2d79e-a258-7261-8002-b929350c0091', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:07.425195+00', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:07.45642+00', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'REPORTED_BLOCKER', '2027-01-02 18:17:07.467667+00', '01a2d79e-a287-72e9-8000-49c1a890f5e9', '01a2d79e-a284-72bf-8000-88998faeb380', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:07.510046+00', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:07.531085+00', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'STAGE', '2027-01-02 18:17:07.53455+00', '01a2d79e-a2ce-7226-8000-e88a68e7738c', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:07.818666+00', '01a2d79e-a3e6-715d-8000-097ee6d47880', '01a2d79e-a3e6-715d-8000-097ee6d47880', '{}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '00000000-0000-0000-0000-000000000000', 'QUIET', '2027-01-02 18:17:07.832507+00', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-a265-7004-8000-b78fd80665b9', '{}');
INSERT INTO public.interactions VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c7f-70ee-8000-0e920317f179', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 'CHECKBOX', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.919238+00', NULL, NULL, 'ACCEPTED', 'ACCEPTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.924449+00', NULL, NULL, NULL, '{"checkbox": {"prompt": "Which?", "options": [{"id": "a", "label": "A"}]}}', '{"selected_ids": ["a"]}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c89-72da-8000-a7a9103972c8', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 'SUGGESTED_TASKS', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.92973+00', NULL, NULL, 'ACCEPTED', 'ACCEPTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.933679+00', NULL, NULL, NULL, '{"suggested_tasks": {"tasks": [{"id": "a", "title": "Test", "assignee_id": "01a2d79e-9c20-73ad-8000-6d374994bdff"}]}}', '{"selected_ids": ["a"], "created_issue_ids": ["01a2d79e-9c8d-72a7-8000-5c01f39c8c27"]}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c92-70dd-8000-7062fa21b011', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 'QUESTIONS', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.938221+00', NULL, NULL, 'ANSWERED', 'ANSWERED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.941919+00', NULL, NULL, NULL, '{"questions": {"questions": [{"id": "q", "type": "SINGLE_CHOICE", "prompt": "Which?", "options": [{"id": "a", "label": "A"}]}, {"id": "why", "type": "FREE_TEXT", "prompt": "Why?"}]}}', '{"note": "Thanks.", "answers": [{"question_id": "q", "selected_ids": ["a"]}]}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c9a-7142-8000-dc98f416e46a', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 'ITEM_VERDICTS', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.946322+00', NULL, NULL, 'ANSWERED', 'ANSWERED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.954393+00', NULL, NULL, NULL, '{"item_verdicts": {"items": [{"id": "a", "label": "A"}, {"id": "b", "label": "B"}]}}', '{"verdicts": [{"item_id": "a", "verdict": "DEFER", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}, {"item_id": "b", "verdict": "DEFER", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9ca6-7208-8000-4832467322fe', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.95852+00', NULL, '2027-01-03 18:17:05.95852+00', 'REJECTED', 'REJECTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.96236+00', 'REJECTED', NULL, NULL, '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"note": "No."}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cae-7255-8000-23d760b4a5b1', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.966597+00', NULL, '2027-01-03 18:17:05.966597+00', 'WITHDRAWN', 'WITHDRAWN', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.970614+00', 'CANCELLED', NULL, NULL, '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"reason": "Moot."}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cb6-7124-8000-509db697d06b', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.974292+00', NULL, '2027-01-03 18:17:05.974292+00', 'ACCEPTED', 'ACCEPTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.977983+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9ce4-7180-8000-497cf66baec8', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.020384+00', NULL, '2027-01-03 18:17:06.020384+00', 'ACCEPTED', 'ACCEPTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.024933+00', 'UNKNOWN', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', '2027-01-02 18:17:06.029609+00', '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cf2-7137-8000-15b4514d9bec', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.034311+00', NULL, NULL, 'EXPIRED', 'RUN_STOPPED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.044369+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cc9-7107-8000-0ed8c6ec0cde', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:05.993263+00', NULL, '2027-01-03 18:17:05.993263+00', 'ACCEPTED', 'ACCEPTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:05.997294+00', 'EXECUTED', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', '2027-01-02 18:17:06.002339+00', '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"tool_result": "Output"}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cd6-734b-8000-f63cf99d928e', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.006843+00', NULL, '2027-01-03 18:17:06.006843+00', 'ACCEPTED', 'ACCEPTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.011242+00', 'FAILED', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', '2027-01-02 18:17:06.01591+00', '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', '{"tool_result": "Output"}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d21-7337-8000-b13babbd5d60', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, 'deploy', NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.081823+00', NULL, NULL, 'EXPIRED', 'SUPERSEDED_BY_NEWER', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '2027-01-02 18:17:06.085436+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d18-71be-8000-85ad31137209', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, '{"key": "plan", "revision": 1}', '{}', '{}', false, false, true, '2027-01-02 18:17:06.072446+00', NULL, NULL, 'EXPIRED', 'STALE_TARGET', '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, '2027-01-02 18:17:06.093227+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d66-7253-8002-7fb67f39f2e7', '01a2d79e-9d56-7334-8000-32d1f992abde', 'CONFIRMATION', 'STAGE_ESCALATION', '01a2d79e-9d62-71d1-8000-bd82b91bcf66', NULL, NULL, NULL, 'stage_escalation:01a2d79e-9d62-71d1-8000-bd82b91bcf66', NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.150595+00', NULL, NULL, 'ACCEPTED', 'ACCEPTED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.15527+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Agents keep requesting changes. Approve this stage?", "details": "The issue''s decisions say what they asked for. Either answer needs a note.", "accept_label": "Approve stage", "reject_label": "Request changes", "reject_requires_note": true}}', '{"note": "Good enough."}'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d1d-7357-8000-7ab636585328', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', true, false, true, '2027-01-02 18:17:06.077855+00', NULL, NULL, 'EXPIRED', 'SUPERSEDED_BY_COMMENT', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.097259+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d35-7182-8000-ae7c5a61af4c', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.101386+00', NULL, '2027-01-02 18:17:06.107+00', 'EXPIRED', 'DEADLINE_PASSED', NULL, NULL, NULL, '2027-01-02 18:17:06.107+00', 'EXPIRED', NULL, NULL, '{"confirmation": {"prompt": "Refund?", "tool_action": {"tool": "refund", "arguments_json": "{\"cents\": 9007199254740993}"}}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d25-71b4-8000-7cd01f3cfe80', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, 'deploy', NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.085436+00', NULL, NULL, 'EXPIRED', 'ISSUE_CLOSED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.116784+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d29-710e-8000-fd7e889c6339', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 'CONFIRMATION', 'CALLER', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, NULL, NULL, NULL, '{01a2d79e-9c2f-70a1-8000-0ab4635eb422}', '{}', false, false, true, '2027-01-02 18:17:06.08927+00', '2027-01-02 18:17:06.09027+00', NULL, 'EXPIRED', 'ISSUE_CLOSED', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.116784+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Deploy?"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9da1-7102-8004-ab6054da90d8', '01a2d79e-9d86-7349-8000-e48c76719462', 'CONFIRMATION', 'HOLD', '01a2d79e-9da1-7102-8003-d63554891e81', NULL, NULL, NULL, 'hold:01a2d79e-9da1-7102-8003-d63554891e81', NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:06.209258+00', NULL, NULL, 'EXPIRED', 'STALE_TARGET', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, NULL, '2027-01-02 18:17:06.217389+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Three attempts at a run came to nothing. Resume the issue?", "details": "No agent works on the issue while it is held.", "accept_label": "Resume", "reject_label": "Keep held"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a258-7261-8002-b929350c0091', '01a2d79e-a20b-7196-8000-a4cc85de1c41', 'CONFIRMATION', 'COMPLETION_REVIEW', '01a2d79e-a258-7261-8001-484fa634605d', NULL, NULL, NULL, 'completion_review:01a2d79e-a258-7261-8001-484fa634605d', NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:07.416609+00', NULL, NULL, 'PENDING', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"confirmation": {"prompt": "The agent asks for a review. Accept this work as done?", "details": "The run''s summary says what was done. Review stages still apply.", "accept_label": "Accept work", "reject_label": "Send back"}}', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2b6-702e-8002-08b12de000d4', '01a2d79e-a2ae-727a-8000-4ae600f1683a', 'CONFIRMATION', 'COMPLETION_REVIEW', '01a2d79e-a2b6-702e-8001-0015f33f1905', NULL, NULL, NULL, 'completion_review:01a2d79e-a2b6-702e-8001-0015f33f1905', NULL, '{}', '{}', false, false, true, '2027-01-02 18:17:07.510046+00', NULL, NULL, 'WITHDRAWN', 'WITHDRAWN', NULL, NULL, NULL, '2027-01-02 18:17:07.525218+00', NULL, NULL, NULL, '{"confirmation": {"prompt": "Accept this work as done without its evidence?", "details": "The run''s summary says what was done. Review stages still apply.", "accept_label": "Accept work", "reject_label": "Send back"}}', '{"reason": "The rules that required this review have been retired."}');
INSERT INTO public.issues VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', 17, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'IN_PROGRESS', 2, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, '{"id": "01a2d79e-9cfc-7171-8000-469c67c8ba12", "cause": "STOPPED", "reason": "Wrong account.", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "create_time": "2027-01-02T18:17:06.044369Z"}', '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:06.044369Z"}', 2, true, NULL, '2027-01-02 18:17:05.982967+00', '2027-01-02 18:17:06.058964+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c8d-72a7-8000-5c01f39c8c27', 1, 'Test', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '{01a2d79e-9c78-71b5-8000-1e9fac50a4b0}', NULL, 'TODO', 1, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:05.933679Z"}', 0, false, NULL, '2027-01-02 18:17:05.933679+00', '2027-01-02 18:17:05.933679+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', 14, 'Ship 承認 ✓', 'MEDIUM', 'T-1', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'TODO', 1, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:05.970614Z"}', 0, false, NULL, '2027-01-02 18:17:05.912437+00', '2027-01-02 18:17:05.970614+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', 2, 'Deploy?', 'MEDIUM', NULL, '01a2d79e-9c20-73ad-8000-6d374994bdff', NULL, '{}', NULL, 'DONE', 2, NULL, '[]', '[]', NULL, NULL, NULL, '{}', '{"activity_time": "2027-01-02T18:17:05.977983Z"}', 1, true, NULL, '2027-01-02 18:17:05.974292+00', '2027-01-02 18:17:05.977983+00', '2027-01-02 18:17:05.977983+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d0f-7398-8000-d495ce9723b8', 12, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'CANCELLED', 2, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{01a2d79e-9c2f-70a1-8000-0ab4635eb422}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:06.116784Z"}', 1, true, NULL, '2027-01-02 18:17:06.06392+00', '2027-01-02 18:17:06.116784+00', '2027-01-02 18:17:06.116784+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d49-71f2-8000-7ef175cfcc2c', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'DONE', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d79e-9c2f-70a1-8000-0ab4635eb422"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 1, "milestones": [{"stage": 0}], "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:06.121498Z", "closed_by_agent": true, "last_decision_id": "01a2d79e-9d51-72e7-8000-4e9be5683fb3"}', 2, true, NULL, '2027-01-02 18:17:06.121498+00', '2027-01-02 18:17:06.129743+00', '2027-01-02 18:17:06.129743+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d56-7334-8000-32d1f992abde', 6, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'DONE', 5, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d79e-9c2f-70a1-8000-0ab4635eb422"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 2, "milestones": [{"stage": 0}], "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:06.155270Z", "evidence_since": "2027-01-02T18:17:06.142127Z", "last_decision_id": "01a2d79e-9d6b-710e-8000-4d2175575c04"}', 4, true, NULL, '2027-01-02 18:17:06.13482+00', '2027-01-02 18:17:06.15527+00', '2027-01-02 18:17:06.15527+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d70-7037-8000-aaf21716503f', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'DONE', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d79e-9c2f-70a1-8000-0ab4635eb422"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:06.167108Z", "last_decision_id": "01a2d79e-9d77-706c-8000-79a44d37d463"}', 2, true, NULL, '2027-01-02 18:17:06.160055+00', '2027-01-02 18:17:06.167108+00', '2027-01-02 18:17:06.167108+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d7a-73bd-8000-28bf2fe604da', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'DONE', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d79e-9c2f-70a1-8000-0ab4635eb422"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:06.179882Z", "closed_by_agent": true}', 3, true, NULL, '2027-01-02 18:17:06.170957+00', '2027-01-02 18:17:06.179882+00', '2027-01-02 18:17:06.176709+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', 13, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'IN_PROGRESS', 2, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.298338Z", "last_decision_id": "01a2d79e-9da5-7314-8001-718388a90736"}', 6, true, NULL, '2027-01-02 18:17:06.182841+00', '2027-01-02 18:17:07.298338+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', 20, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'IN_REVIEW', 5, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[{"id": "tests", "text": "The tests pass"}]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 2, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.425195Z", "last_decision_id": "01a2d79e-a261-70c3-8001-c4b743c765e0"}', 11, true, NULL, '2027-01-02 18:17:07.339406+00', '2027-01-02 18:17:07.425195+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a265-7004-8000-b78fd80665b9', 6, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'IN_PROGRESS', 4, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d79e-9c2f-70a1-8000-0ab4635eb422"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"rounds": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.832507Z", "last_decision_id": "01a2d79e-a273-7292-8001-c024824d45a4"}', 5, true, NULL, '2027-01-02 18:17:07.429004+00', '2027-01-02 18:17:07.832507+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'BLOCKED', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.456420Z", "awaits_blockers": true, "last_decision_id": "01a2d79e-a280-71a4-8001-6e4a5cf7286b"}', 3, true, NULL, '2027-01-02 18:17:07.447462+00', '2027-01-02 18:17:07.45642+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a284-72bf-8000-88998faeb380', 3, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'BLOCKED', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "approvals_needed": 1}]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.467667Z", "last_decision_id": "01a2d79e-a28b-729b-8001-d940f8b2a548", "reported_blocker": {"time": "2027-01-02T18:17:07.467667Z", "run_id": "01a2d79e-a287-72e9-8000-49c1a890f5e9"}}', 3, true, NULL, '2027-01-02 18:17:07.460703+00', '2027-01-02 18:17:07.467667+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a28f-71af-8000-9fdb93c8643f', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'BACKLOG', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.481274Z", "last_decision_id": "01a2d79e-a299-7112-8001-44f59da10dd4"}', 3, true, NULL, '2027-01-02 18:17:07.471431+00', '2027-01-02 18:17:07.481274+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a29c-738a-8000-f25d45ea1f14', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'DONE', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.495565Z", "last_decision_id": "01a2d79e-a2a7-7235-8001-3d690b2eee97"}', 3, true, NULL, '2027-01-02 18:17:07.484906+00', '2027-01-02 18:17:07.495565+00', '2027-01-02 18:17:07.491664+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2ae-727a-8000-4ae600f1683a', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'IN_PROGRESS', 4, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[{"id": "tests", "text": "The tests pass"}]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.510046Z", "last_decision_id": "01a2d79e-a2b6-702e-8001-0015f33f1905"}', 4, true, NULL, '2027-01-02 18:17:07.502634+00', '2027-01-02 18:17:07.525218+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2cb-7055-8000-37f3023d81e3', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'IN_REVIEW', 2, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[{"type": "REVIEW", "participant_ids": ["01a2d79e-9c2f-70a1-8000-0ab4635eb422"], "approvals_needed": 1}]', NULL, '{"round": 1, "stages": [{"type": "REVIEW", "participant_ids": ["01a2d79e-9c2f-70a1-8000-0ab4635eb422"], "approvals_needed": 1}], "gate_id": "01a2d79e-a2ce-7226-8000-e88a68e7738c", "revision": "", "open_time": "2027-01-02T18:17:07.534550Z", "stage_index": 0, "approver_ids": [], "user_approved": false}', NULL, '{}', '{"rounds": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.531085Z"}', 1, true, NULL, '2027-01-02 18:17:07.531085+00', '2027-01-02 18:17:07.53455+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2d2-7194-8000-24daf971bcfd', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'IN_PROGRESS', 2, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.538404Z"}', 1, true, '2027-01-02 19:17:07.541848+00', '2027-01-02 18:17:07.538404+00', '2027-01-02 18:17:07.541848+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2d9-7242-8000-a9be59a03560', 4, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'DONE', 3, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', '{"agent_id": "01a2d79e-9c2f-70a1-8000-0ab4635eb422", "instructions": ""}', NULL, NULL, '{}', '{"idle_runs": 1, "assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "watchdog_saw": 3, "activity_time": "2027-01-02T18:17:07.552696Z", "closed_by_agent": true, "last_decision_id": "01a2d79e-a2e0-72b8-8001-0a59cc47ac2c"}', 3, true, NULL, '2027-01-02 18:17:07.545578+00', '2027-01-02 18:17:07.556406+00', '2027-01-02 18:17:07.552696+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a3e6-715d-8000-097ee6d47880', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'BLOCKED', 2, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.818666Z", "awaits_blockers": true}', 1, true, NULL, '2027-01-02 18:17:07.814349+00', '2027-01-02 18:17:07.818666+00', NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a3e1-739c-8000-62c8bb3b794b', 2, 'Ship 承認 ✓', 'MEDIUM', NULL, '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', NULL, '{}', NULL, 'CANCELLED', 2, '01a2d79e-9c20-73ad-8000-6d374994bdff', '[]', '[]', NULL, NULL, NULL, '{}', '{"assignee_ids": ["01a2d79e-9c20-73ad-8000-6d374994bdff"], "activity_time": "2027-01-02T18:17:07.822492Z"}', 1, true, NULL, '2027-01-02 18:17:07.809924+00', '2027-01-02 18:17:07.822492+00', '2027-01-02 18:17:07.822492+00');
INSERT INTO public.principals VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', 'admin', '\x8c6976e5b5410415bde908bd4dee15dfb167a9c873fc4bb8a81f6f2ab448a918', 'USER', 'ADMIN', NULL, false, false, false, 0, false, '{}', 1, '2027-01-02 18:17:05.803939+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'critic', '\xdb113508c7cb409c8ea42675eaebcb927da21e928d2aad2bb81f05d6d9b64d40', 'AGENT', NULL, NULL, false, false, false, 2147483647, false, '{}', 4, '2027-01-02 18:17:05.839161+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c38-70fa-8000-fd1186539adc', 'chat', '\x31e06f7d89feb99a0e6c0affe198748c3bb5bef5e3cc92d95cb9e996197d3fc3', 'SERVICE', NULL, NULL, false, false, false, 0, true, '{}', 6, '2027-01-02 18:17:05.84825+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c43-721e-8000-5847b7c295e3', 'guest', '\x84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec', 'AGENT', NULL, NULL, false, false, true, 4, false, '{}', 8, '2027-01-02 18:17:05.859542+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c4b-7281-8000-16c98cebc36f', 'member', '\xe31ab643c44f7a0ec824b59d1194d60dac334200d845e61d2d289daa0f087ea4', 'USER', 'MEMBER', NULL, false, false, false, 0, false, '{}', 10, '2027-01-02 18:17:05.867641+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'builder', '\xdf6b07176a9b17cc4c9afc257bd404732e7d09b76436c7890f7b7be14e579794', 'AGENT', NULL, 'builder@example.com', false, false, false, 2147483647, false, '{}', 13, '2027-01-02 18:17:05.824941+00');
INSERT INTO public.receipts VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', 'token', '\xe006be60a0a938055119e3aeaa583950b1b70da4466bc32c6c258890dd6a1805', '{"token_id": "01a2d79e-9c67-70c0-8000-c30bd0519c9c"}', '2027-01-02 18:17:05.895192+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'brief', '\xc70882168e7cc6e7aa12b6176f13f092680c8b2bf488c6cacf01a44709a90b46', '{"run_id": "01a2d79e-9dac-735c-8000-054ebcb0f59d", "issue_id": "01a2d79e-9d86-7349-8000-e48c76719462"}', '2027-01-02 18:17:06.22086+00');
INSERT INTO public.runs VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cc2-72cb-8000-82d6816f23c5', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'STOPPED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 0, 1, 'WAIT', false, '\x25a3a3a5dd34ba8896a97ed1c4f5895c02131b91904c9b6abc3d6f28c2dcdb90', 3600000, '2027-01-02 19:17:05.986715+00', '2027-01-03 00:17:05.986715+00', 'FAILED', '', 'STOP_RUN', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', 'Wrong account.', '2027-01-02 18:17:06.058964+00', '2027-01-02 18:17:05.986715+00', '2027-01-02 18:17:06.044369+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d8d-704d-8000-b5139253f1ac', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'WORK', 'FAILED', '[]', 1, 2, 0, 1, 'WAIT', false, '\xe5e89f3605950832627305e01f860a6f017710a86fe87a9e701681b1fec08053', 3600000, '2027-01-02 19:17:06.189077+00', '2027-01-03 00:17:06.189077+00', 'FAILED', '', NULL, NULL, '', NULL, '2027-01-02 18:17:06.189077+00', '2027-01-02 18:17:06.192856+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d95-7156-8000-b232352a7fe7', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'WORK', 'FAILED', '[{"kind": "RETRY", "subject_id": "01a2d79e-9d8d-704d-8000-b5139253f1ac"}]', 2, 3, 0, 1, 'WAIT', false, '\x9013623560a67dfa9813f5cc88cd750a8a68ff61658ec6a69a241ec5536a6004', 3600000, '2027-01-02 19:17:06.197342+00', '2027-01-03 00:17:06.197342+00', 'FAILED', '', NULL, NULL, '', NULL, '2027-01-02 18:17:06.197342+00', '2027-01-02 18:17:06.201428+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d9d-71b4-8000-092abc58377e', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'WORK', 'FAILED', '[{"kind": "RETRY", "subject_id": "01a2d79e-9d95-7156-8000-b232352a7fe7"}]', 3, 4, 0, 1, 'WAIT', false, '\x76ccaed072ec8ece5ddecb4646d780be6c31b7740801ff14e3b0c07f90ff44d0', 3600000, '2027-01-02 19:17:06.205436+00', '2027-01-03 00:17:06.205436+00', 'FAILED', '', NULL, NULL, '', NULL, '2027-01-02 18:17:06.205436+00', '2027-01-02 18:17:06.209258+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d89-72e4-8000-e18ab08349c4', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 0, 1, 'WAIT', false, '\x4d4b03fca41efd87a0e456ab47f808906c477e2f44598c9fd5e7a46dc57cedc2', 3600000, '2027-01-02 19:17:06.18574+00', '2027-01-03 00:17:06.18574+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:06.18574+00', '2027-01-02 18:17:06.213788+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a23a-70d4-8000-06406e25fc88', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "CONTINUATION", "actor_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "subject_id": "01a2d79e-a22e-71d9-8000-b84ea9a54dba"}]', 1, 3, 1, 1, 'WAIT', false, '\x7593e3a6df9c6ae45dc84b6861a9854592e79073b03d9899e979426fb9b96968', 3600000, '2027-01-02 19:17:07.386212+00', '2027-01-03 00:17:07.386212+00', 'BLOCKED', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.386212+00', '2027-01-02 18:17:07.390195+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9dac-735c-8000-054ebcb0f59d', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'LOST', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9da1-7102-8004-ab6054da90d8"}, {"kind": "RESUMED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 0, 1, 'WAIT', false, '\x3b6b78c512e2336dae12cc26d9b3352f10d22e13bc946961a0f52440c58db951', 1000, '2027-01-02 18:17:07.22086+00', '2027-01-03 00:17:06.22086+00', NULL, '', NULL, NULL, '', NULL, '2027-01-02 18:17:06.22086+00', '2027-01-02 18:17:07.22086+00', ''),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a212-71c0-8000-cd9bfb0b88ae', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'WORK', 'SUCCEEDED', '[]', 1, 1, 1, 1, 'WAIT', false, '\xfc2a41b55d5194479b34dd48b82e080140c8d33c74a4d3a985a48b51eb0d46a5', 3600000, '2027-01-02 19:17:07.346448+00', '2027-01-03 00:17:07.346448+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.346448+00', '2027-01-02 18:17:07.354009+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a220-7256-8000-68a7ccb5d1df', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 2, 1, 1, 'WAIT', false, '\x74ebb13b7047b810d925626da81a7c0a339268011412d5c1e1da0d427c198a99', 3600000, '2027-01-02 19:17:07.360598+00', '2027-01-03 00:17:07.360598+00', 'RELEASED', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.360598+00', '2027-01-02 18:17:07.36571+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a22e-71d9-8000-b84ea9a54dba', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}, {"kind": "INTERRUPTED", "subject_id": "01a2d79e-a220-7256-8000-68a7ccb5d1df"}]', 1, 2, 1, 1, 'WAIT', false, '\xb45ddf09cf6596c6ba056489f687eee4ca9b55ff9543679c6d62ce962b6745f3', 3600000, '2027-01-02 19:17:07.374473+00', '2027-01-03 00:17:07.374473+00', 'YIELDED', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.374473+00', '2027-01-02 18:17:07.378905+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a245-709c-8000-f831af2be684', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[]', 1, 4, 1, 1, 'WAIT', false, '\x70317b427c168aeed72ac5e790f85f83d39b297d3da791a2c48309a10dd8f67d', 3600000, '2027-01-02 19:17:07.397156+00', '2027-01-03 00:17:07.397156+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.397156+00', '2027-01-02 18:17:07.400862+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a254-7182-8000-1afd9aa8c9b0', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "EVIDENCE_FAILED"}]', 1, 1, 1, 1, 'WAIT', false, '\x8d3369c460050adc1b76c564edf74cc80dda0eb211229e638f070103d409a4ff', 3600000, '2027-01-02 19:17:07.412386+00', '2027-01-03 00:17:07.412386+00', 'NEEDS_REVIEW', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.412386+00', '2027-01-02 18:17:07.416609+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a25d-7159-8000-85f28ea713f5', '01a2d79e-a20b-7196-8000-a4cc85de1c41', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[]', 1, 2, 1, 1, 'WAIT', false, '\xc4d399919ca31e9b65c0fa9fe54a984e4093a3da28be938fe344be5201c9defd', 3600000, '2027-01-02 19:17:07.421345+00', '2027-01-03 00:17:07.421345+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.421345+00', '2027-01-02 18:17:07.425195+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a268-7020-8000-0ad38756709c', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 1, 'WAIT', false, '\xabe75cf3b4e7e3699901da5aa16b4a16ca9563e6c23c31a4f34d8d6994e94e25', 3600000, '2027-01-02 19:17:07.432032+00', '2027-01-03 00:17:07.432032+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.432032+00', '2027-01-02 18:17:07.436012+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a26f-73c3-8000-4bf5863553c7', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[]', 1, 2, 1, 1, 'WAIT', false, '\x795a02278d6933cb376b676b31592b5fd28abe131c94a055e7219949d5af43ed', 3600000, '2027-01-02 19:17:07.439963+00', '2027-01-03 00:17:07.439963+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.439963+00', '2027-01-02 18:17:07.443658+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a27c-7041-8000-3677d8695a90', '01a2d79e-a277-71ce-8000-e8fd74c95a4f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 1, 'WAIT', false, '\xb90d6a5a8fe8351a79fa0d640df9d6e7b0bf955865f3c62214cde5c4d86af4fb', 3600000, '2027-01-02 19:17:07.452065+00', '2027-01-03 00:17:07.452065+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.452065+00', '2027-01-02 18:17:07.45642+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a287-72e9-8000-49c1a890f5e9', '01a2d79e-a284-72bf-8000-88998faeb380', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 1, 'WAIT', false, '\xc0ef65e2c74855093a256013393bbf22d9fa39e51e49660161e9309947c27c66', 3600000, '2027-01-02 19:17:07.463745+00', '2027-01-03 00:17:07.463745+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.463745+00', '2027-01-02 18:17:07.467667+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2b2-7083-8000-cb1938078996', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 2, 'REVIEW', false, '\xc246c8c3448488c5e84f03e01b8e7f71d80f4c864a3255ae81e5dfee87def86b', 3600000, '2027-01-02 19:17:07.506131+00', '2027-01-03 00:17:07.506131+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.506131+00', '2027-01-02 18:17:07.510046+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a292-7123-8000-34a769386c82', '01a2d79e-a28f-71af-8000-9fdb93c8643f', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 1, 'WAIT', true, '\x7938ea6c1c32c7f3bc8707f96bb9a3cc178b96b042573bf7ea6177fb93a7c08c', 3600000, '2027-01-02 19:17:07.474291+00', '2027-01-03 00:17:07.474291+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.474291+00', '2027-01-02 18:17:07.481274+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2a0-702e-8000-c04c1427095b', '01a2d79e-a29c-738a-8000-f25d45ea1f14', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 1, 'WAIT', true, '\xb5e85b2ac501b3dac3e1c440aa086ee24e8394e4a6d84c427df23c219184d856', 3600000, '2027-01-02 19:17:07.488046+00', '2027-01-03 00:17:07.488046+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.488046+00', '2027-01-02 18:17:07.495565+00', 'Worked.'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2d5-7350-8000-f1c16063b0df', '01a2d79e-a2d2-7194-8000-24daf971bcfd', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'RUNNING', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 3, 'WAIT', false, '\x4ca66507fd9650e130b1176318a11bef97151b1ce93edc1e7ec6478a89ba3bd2', 3600000, '2027-01-02 19:17:07.541848+00', '2027-01-03 00:17:07.541848+00', NULL, '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.541848+00', NULL, ''),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2dc-725d-8000-75b9bc217d02', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c20-73ad-8000-6d374994bdff', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', 'SUCCEEDED', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, 1, 1, 3, 'WAIT', false, '\xdf58e852d4e2d1cd1bcbfb7a3fd7cf36faa783444fc313994bd22b7470a127d1', 3600000, '2027-01-02 19:17:07.548605+00', '2027-01-03 00:17:07.548605+00', 'DONE', '', NULL, NULL, '', NULL, '2027-01-02 18:17:07.548605+00', '2027-01-02 18:17:07.552696+00', 'Worked.');
INSERT INTO public.tokens VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c0b-73ab-8001-9dd6b9ee9ffb', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '', '\x0045bc9defaea54337acfd07847177ce3e97493607d8bac49cffa893b4215dcc', '2027-01-02 18:17:05.803939+00', NULL, NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c25-73e7-8000-1324b3ac4fe2', '01a2d79e-9c20-73ad-8000-6d374994bdff', '', '\x13f8c451aae828bc7c87cff780b56bb4afad697556d15451e08e236a6e4d2c8f', '2027-01-02 18:17:05.829999+00', NULL, NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c33-73a6-8000-1614ed9a7711', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', '', '\xb11ace8c894d5ce39f6570145f29178f7e451904eb9da1960edec2d1e809a51d', '2027-01-02 18:17:05.843934+00', NULL, NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c3c-713f-8000-8d1bfe8018e7', '01a2d79e-9c38-70fa-8000-fd1186539adc', '', '\x8a17d10acb2fa5aa71b05c10e224cac9d727d7ff21037dffe33828e94c0fef80', '2027-01-02 18:17:05.852319+00', NULL, NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c47-72cb-8000-2d5d783564d0', '01a2d79e-9c43-721e-8000-5847b7c295e3', '', '\x741e073b7b36a31973053a3cdc5abe1b0e6e5587892a407d7ed7eab5ac988a97', '2027-01-02 18:17:05.863715+00', NULL, NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c4f-7296-8000-2e6b055c4de3', '01a2d79e-9c4b-7281-8000-16c98cebc36f', '', '\x89e1da25efcb53869b9fd504b2bae9cac56bedc2dd405ac2df5af71028eb6fcf', '2027-01-02 18:17:05.871662+00', NULL, NULL),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c67-70c0-8000-c30bd0519c9c', '01a2d79e-9c0b-73ab-8000-b0db71cfb78e', '', '\x51a0b6a75483263aec4e05edccdd697ff15bd6f1bf5c48ae1dcd284ddc1879c5', '2027-01-02 18:17:05.895192+00', NULL, '2027-01-02 18:17:05.908354+00');
INSERT INTO public.wakes VALUES
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cbe-73c7-8000-41d3ea3e3d11', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-9ccd-7126-8000-f7850a9047e3', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9cc9-7107-8000-0ed8c6ec0cde"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9cd6-734b-8000-f63cf99d928e"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9ce4-7180-8000-497cf66baec8"}]', 1, '2027-01-02 18:17:05.997294+00', '2027-01-02 18:17:05.997294+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c8d-72a7-8000-5c01f39c8c27', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-9c8d-72a7-8001-9165a4a40a4d', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, '2027-01-02 18:17:05.933679+00', '2027-01-02 18:17:05.933679+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9c78-71b5-8000-1e9fac50a4b0', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-9c78-71b5-8001-41a4f7d7752d', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9c7f-70ee-8000-0e920317f179"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9c89-72da-8000-a7a9103972c8"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9c92-70dd-8000-7062fa21b011"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9c9a-7142-8000-dc98f416e46a"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9ca6-7208-8000-4832467322fe"}, {"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9cae-7255-8000-23d760b4a5b1"}]', 1, '2027-01-02 18:17:05.912437+00', '2027-01-02 18:17:05.912437+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9cb6-7124-8001-ebcaac1d8836', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-9cb9-73d7-8000-0eadb87e77a1', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9cb6-7124-8000-509db697d06b"}]', 1, '2027-01-02 18:17:05.977983+00', '2027-01-02 18:17:05.977983+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'WORK', '01a2d79e-9da1-7102-8002-3d59a07958a2', '[{"kind": "RETRY", "subject_id": "01a2d79e-9d9d-71b4-8000-092abc58377e"}]', 1, '2027-01-02 18:17:06.209258+00', '2027-01-02 18:17:06.209258+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-9d86-7349-8000-e48c76719462', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-a1e2-7152-8000-b8208d54f070', '[{"kind": "INTERACTION_ENDED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e", "subject_id": "01a2d79e-9da1-7102-8004-ab6054da90d8"}, {"kind": "RESUMED", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}, {"kind": "RETRY", "subject_id": "01a2d79e-9dac-735c-8000-054ebcb0f59d"}]', 2, '2027-01-02 18:17:12.298338+00', '2027-01-02 18:17:07.298338+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-a2cb-7055-8001-b66f4367d07f', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, '2027-01-02 18:17:07.531085+00', '2027-01-02 18:17:07.531085+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2cb-7055-8000-37f3023d81e3', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'WORK', '01a2d79e-a2ce-7226-8001-b7d26cab1d8a', '[{"kind": "STAGE", "actor_id": "01a2d79e-9c20-73ad-8000-6d374994bdff", "subject_id": "01a2d79e-a2ce-7226-8000-e88a68e7738c"}]', 1, '2027-01-02 18:17:07.53455+00', '2027-01-02 18:17:07.53455+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2d9-7242-8000-a9be59a03560', '01a2d79e-9c2f-70a1-8000-0ab4635eb422', 'WATCHDOG', '01a2d79e-a2e4-7196-8000-a6ef9b76a8f8', '[{"kind": "WATCHDOG_CHECK"}]', 1, '2027-01-02 18:17:07.556406+00', '2027-01-02 18:17:07.556406+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a2ae-727a-8000-4ae600f1683a', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-a2c5-70da-8000-ac860d582dd4', '[{"kind": "INTERACTION_ENDED", "subject_id": "01a2d79e-a2b6-702e-8002-08b12de000d4"}]', 1, '2027-01-02 18:17:07.525218+00', '2027-01-02 18:17:07.525218+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a3e6-715d-8000-097ee6d47880', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-a3e6-715d-8001-d9e88064707b', '[{"kind": "ASSIGNMENT", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, '2027-01-02 18:17:07.814349+00', '2027-01-02 18:17:07.814349+00'),
	('01a2d79e-9c05-7344-b29b-5407eec5c0f5', '01a2d79e-a265-7004-8000-b78fd80665b9', '01a2d79e-9c20-73ad-8000-6d374994bdff', 'WORK', '01a2d79e-a3f8-71fb-8000-b1edd3b3b37b', '[{"kind": "STATUS_CHANGE", "actor_id": "01a2d79e-9c0b-73ab-8000-b0db71cfb78e"}]', 1, '2027-01-02 18:17:07.832507+00', '2027-01-02 18:17:07.832507+00');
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
CREATE INDEX runs_by_agent ON public.runs USING btree (company_id, agent_id, status, id) WHERE ((agent_id IS NOT NULL) AND (id IS NOT NULL));
CREATE INDEX runs_by_issue ON public.runs USING btree (company_id, issue_id, id) WHERE ((issue_id IS NOT NULL) AND (id IS NOT NULL));
CREATE INDEX runs_by_status ON public.runs USING btree (company_id, status, id) WHERE ((status IS NOT NULL) AND (id IS NOT NULL));
CREATE INDEX runs_of_watchdogs ON public.runs USING btree (company_id, agent_id) WHERE ((status = 'RUNNING'::text) AND (kind = 'WATCHDOG'::text));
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
