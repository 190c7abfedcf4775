SELECT DISTINCT d.company_id, d.issue_id
FROM decisions d
JOIN events decided
    ON decided.company_id = d.company_id AND decided.type = 'DECISION_RECORDED'
   AND decided.payload #>> '{record,id}' = d.id::text
JOIN (
    SELECT company_id, issue_id, payload #>> '{issue,assignee_id}' AS id, min(sequence) AS since
    FROM events WHERE type IN ('ISSUE_CREATED', 'ISSUE_ASSIGNED') GROUP BY 1, 2, 3
) assignee
    ON assignee.company_id = d.company_id AND assignee.issue_id = d.issue_id
   AND assignee.id = d.actor_id::text
WHERE d.kind = 'STAGE' AND assignee.since < decided.sequence
