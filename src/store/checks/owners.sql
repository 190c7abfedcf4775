SELECT company_id, id FROM issues
WHERE status NOT IN ('BACKLOG', 'DONE', 'CANCELLED') AND assignee_id IS NOT NULL
EXCEPT SELECT company_id, issue_id FROM runs WHERE status = 'RUNNING'
EXCEPT SELECT company_id, issue_id FROM wakes
EXCEPT SELECT company_id, issue_id FROM inbox_entries
