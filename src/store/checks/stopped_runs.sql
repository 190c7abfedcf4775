-- The events of one commit share their time. A commit that holds a report of work already done
-- may hold what follows from that report too.
SELECT DISTINCT stop.company_id, late.run_id
FROM events stop
JOIN events late
    ON late.company_id = stop.company_id AND late.run_id = (stop.payload #>> '{run,run_id}')::uuid
WHERE stop.type = 'RUN_STOPPED' AND late.create_time > stop.create_time
GROUP BY stop.company_id, late.run_id, late.create_time
HAVING count(*) FILTER (
    WHERE late.type = 'RUN_END_CONFIRMED'
       OR late.payload #>> '{interaction,tool_action_state}' IN ('EXECUTED', 'FAILED')) = 0
