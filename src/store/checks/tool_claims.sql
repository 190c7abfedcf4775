SELECT c.company_id, c.id
FROM interactions c
LEFT JOIN (
    SELECT company_id, payload #>> '{interaction,interaction_id}' AS id, count(*)
    FROM events
    WHERE type = 'TOOL_ACTION_CHANGED' AND payload #>> '{interaction,tool_action_state}' = 'EXECUTING'
    GROUP BY 1, 2
) claims ON claims.company_id = c.company_id AND claims.id = c.id::text
WHERE CASE WHEN c.action_state IN ('EXECUTING', 'EXECUTED', 'FAILED', 'UNKNOWN')
           THEN claims.count IS DISTINCT FROM 1 OR c.status <> 'ACCEPTED'
           ELSE claims.id IS NOT NULL END
