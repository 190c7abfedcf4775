-- Each issue with what its inbox entries and its timer are derived from, and with those entries.
SELECT company_id, issue_id, to_json(i), coalesce(cards, '[]'), coalesce(runs, '[]'),
       coalesce(entries, '[]')
FROM (SELECT *, id AS issue_id FROM issues) i
LEFT JOIN (
    SELECT company_id, issue_id, json_agg(to_jsonb(c) - 'content' - 'response') AS cards
    FROM interactions c
    WHERE status = 'PENDING' OR action_state IN ('APPROVED', 'EXECUTING', 'UNKNOWN') GROUP BY 1, 2
) c USING (company_id, issue_id)
LEFT JOIN (
    SELECT company_id, issue_id, json_agg(r) AS runs FROM runs r WHERE status = 'RUNNING' GROUP BY 1, 2
) r USING (company_id, issue_id)
FULL JOIN (
    SELECT company_id, issue_id, json_agg(e) AS entries FROM inbox_entries e GROUP BY 1, 2
) e USING (company_id, issue_id)
