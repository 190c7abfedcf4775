SELECT company_id, id
FROM (
    SELECT company_id, id, true AS stored FROM issues
    UNION ALL SELECT company_id, id, true FROM interactions
    UNION ALL SELECT company_id, id, true FROM comments
    UNION ALL SELECT company_id, id, true FROM documents
    UNION ALL SELECT company_id, id, true FROM decisions
    UNION ALL SELECT company_id, id, true FROM evidence
    UNION ALL SELECT company_id, id, true FROM runs
    UNION ALL
    SELECT company_id,
           coalesce((payload #>> '{record,id}')::uuid, (payload #>> '{run,run_id}')::uuid,
                    (payload #>> '{interaction,interaction_id}')::uuid, issue_id),
           false
    FROM events
    WHERE type IN ('ISSUE_CREATED', 'INTERACTION_CREATED', 'COMMENT_ADDED', 'DOCUMENT_REVISED',
                   'DECISION_RECORDED', 'EVIDENCE_RECORDED', 'RUN_STARTED')
) trace
GROUP BY company_id, id HAVING count(*) <> 2 OR count(*) FILTER (WHERE stored) <> 1
