SELECT i.company_id, i.id
FROM issues i
LEFT JOIN (
    SELECT company_id, issue_id, count(*),
           (array_agg(payload #>> '{issue,status}' ORDER BY sequence DESC))[1] AS latest
    FROM events WHERE type IN ('ISSUE_CREATED', 'ISSUE_STATUS_CHANGED') GROUP BY 1, 2
) history ON history.company_id = i.company_id AND history.issue_id = i.id
WHERE (history.count = i.status_version AND history.latest = i.status) IS NOT TRUE
