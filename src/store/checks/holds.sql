SELECT company_id, issue_id
FROM (
    SELECT company_id, issue_id, type,
           lag(type) OVER (PARTITION BY company_id, issue_id ORDER BY sequence) AS before
    FROM events
    WHERE type IN ('ISSUE_HELD', 'ISSUE_RESUMED', 'RUN_STARTED')
       OR (type = 'ISSUE_STATUS_CHANGED' AND payload #>> '{issue,status}' IN ('DONE', 'CANCELLED'))
) history
WHERE type = 'RUN_STARTED' AND before = 'ISSUE_HELD'
UNION
SELECT i.company_id, i.id
FROM issues i JOIN runs r ON r.company_id = i.company_id AND r.issue_id = i.id
WHERE i.hold ->> 'cause' = 'STOPPED' AND r.status = 'RUNNING'
