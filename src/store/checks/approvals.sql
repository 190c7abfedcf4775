-- A round's copy of the policy ends with the round. The issue's policy stands in for it, unless
-- the board has edited that since the status before DONE was set.
WITH history AS (
    SELECT company_id, issue_id,
           (array_agg(sequence ORDER BY sequence DESC)
               FILTER (WHERE type = 'ISSUE_STATUS_CHANGED'))[2] AS submitted,
           max(sequence) FILTER (WHERE payload #> '{issue,fields}' ? 'policy') AS edited
    FROM events WHERE type IN ('ISSUE_STATUS_CHANGED', 'ISSUE_UPDATED') GROUP BY 1, 2
), required AS (
    SELECT i.company_id, i.id, closing.round, stage.place - 1 AS stage_index, stage.rule
    FROM issues i
    LEFT JOIN history h ON h.company_id = i.company_id AND h.issue_id = i.id
    LEFT JOIN decisions closing
        ON closing.company_id = i.company_id AND closing.issue_id = i.id
       AND closing.status_version = i.status_version AND closing.to_status = 'DONE'
       AND closing.kind IN ('STAGE', 'OVERRIDDEN')
    CROSS JOIN jsonb_array_elements(i.policy) WITH ORDINALITY stage (rule, place)
    WHERE i.status = 'DONE' AND closing.kind IS DISTINCT FROM 'OVERRIDDEN'
      AND coalesce(h.edited, 0) <= coalesce(h.submitted, 0)
)
SELECT DISTINCT r.company_id, r.id
FROM required r
LEFT JOIN decisions d
    ON d.company_id = r.company_id AND d.issue_id = r.id AND d.round = r.round
   AND d.stage_index = r.stage_index AND d.verdict = 'APPROVE'
GROUP BY r.company_id, r.id, r.stage_index, r.rule
-- A decision with a card is the board's, on an escalated stage.
HAVING count(d.interaction_id) = 0
   AND count(DISTINCT d.actor_id) FILTER (WHERE r.rule -> 'participant_ids' ? d.actor_id::text)
       < (r.rule ->> 'approvals_needed')::integer
