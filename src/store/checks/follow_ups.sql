SELECT i.company_id, i.id
FROM issues i
LEFT JOIN (
    SELECT b.company_id, b.issue_id
    FROM blockers b JOIN issues other ON other.company_id = b.company_id AND other.id = b.blocker_id
    WHERE other.status NOT IN ('DONE', 'CANCELLED') GROUP BY 1, 2
) blocked ON blocked.company_id = i.company_id AND blocked.issue_id = i.id
WHERE i.status = 'BLOCKED' AND i.memory ? 'awaits_blockers' AND i.hold IS NULL
  AND blocked.issue_id IS NULL
UNION
SELECT c.company_id, c.issue_id
FROM interactions c JOIN runs r ON r.company_id = c.company_id AND r.id = c.run_id
WHERE r.status = 'STOPPED' AND (c.status = 'PENDING' OR c.action_state = 'APPROVED')
UNION
SELECT c.company_id, c.issue_id
FROM interactions c JOIN runs r ON r.company_id = c.company_id AND r.id = c.claim_run_id
WHERE r.status <> 'RUNNING' AND c.action_state = 'EXECUTING'
UNION
SELECT company_id, r.issue_id FROM runs r JOIN companies c USING (company_id)
WHERE r.status = 'RUNNING' AND r.halt_count <> c.halt_count
EXCEPT
SELECT company_id, issue_id FROM follow_ups
