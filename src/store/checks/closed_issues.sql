SELECT company_id, id FROM issues
WHERE status IN ('DONE', 'CANCELLED') AND (hold IS NOT NULL OR review IS NOT NULL)
UNION
SELECT i.company_id, i.id
FROM issues i JOIN interactions c ON c.company_id = i.company_id AND c.issue_id = i.id
WHERE i.status IN ('DONE', 'CANCELLED') AND (c.status = 'PENDING' OR c.action_state = 'APPROVED')
