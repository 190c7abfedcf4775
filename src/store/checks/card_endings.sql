SELECT c.company_id, c.id
FROM interactions c
LEFT JOIN (
    SELECT company_id, payload #>> '{interaction,interaction_id}' AS id, count(*),
           min(payload #>> '{interaction,outcome}') AS outcome
    FROM events WHERE type = 'INTERACTION_ENDED' GROUP BY 1, 2
) ending ON ending.company_id = c.company_id AND ending.id = c.id::text
WHERE CASE c.status
    WHEN 'PENDING' THEN ending.id IS NOT NULL OR c.outcome IS NOT NULL
    ELSE (ending.count = 1 AND ending.outcome = c.outcome AND c.end_time IS NOT NULL
          AND c.status = CASE WHEN c.outcome IN ('ACCEPTED', 'REJECTED', 'ANSWERED', 'WITHDRAWN')
                              THEN c.outcome ELSE 'EXPIRED' END) IS NOT TRUE
END
