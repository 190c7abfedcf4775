-- The one read that a command makes. Nothing here decides; the rules are in the program.
--
-- The functions pin their planner settings: every statement in them is a lookup by key, and a plan
-- made while a table was small must still be right when it is large.

-- What a token or a run token stands for.
CREATE VIEW grants AS
SELECT company_id, id, principal_id, secret_digest, expire_time, NULL::json AS run
FROM tokens WHERE revoke_time IS NULL
UNION ALL
SELECT company_id, id, agent_id, secret_digest, NULL,
       json_build_object('id', id, 'issue_id', issue_id, 'kind', kind, 'status', status,
                         'lease_expire_time', lease_expire_time, 'halt_count', halt_count,
                         'idle_runs', idle_runs)
FROM runs;

-- Whether one of the candidates is the issue, or waits for it through any chain of blockers.
CREATE FUNCTION waits_for(company uuid, candidates uuid[], issue uuid) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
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

CREATE FUNCTION live_run_count(company uuid, agent uuid) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT count(*) FROM runs
            WHERE company_id = company AND agent_id = agent AND status = 'RUNNING'
              AND id > '00000000-0000-0000-0000-000000000000'
              AND lease_expire_time > clock_timestamp());
END $$;

-- What only some commands need. `wants` names it; the issue's own state implies the rest.
CREATE FUNCTION load_facts(company uuid, issue issues, wants jsonb, run_ids uuid[]) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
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

-- One state per request, in order: the issue with its work in hand, and never its history.
-- Every function here is STABLE, so all of it comes from one snapshot.
CREATE FUNCTION load_states(company uuid, requests jsonb) RETURNS SETOF json
LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET jit = off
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
