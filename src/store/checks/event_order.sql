SELECT company_id, company_id
FROM (
    SELECT company_id, sequence <> row_number() OVER stream
                       OR create_time < lag(create_time) OVER stream AS broken
    FROM events WINDOW stream AS (PARTITION BY company_id ORDER BY sequence)
) event
RIGHT JOIN companies USING (company_id)
GROUP BY company_id HAVING count(event.company_id) = 0 OR bool_or(broken)
