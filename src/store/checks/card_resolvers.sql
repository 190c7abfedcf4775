-- Roles change, so any user may once have been on the board.
SELECT c.company_id, c.id
FROM interactions c
LEFT JOIN principals p ON p.company_id = c.company_id AND p.id = c.end_actor_id
WHERE c.status IN ('ACCEPTED', 'REJECTED', 'ANSWERED')
  AND (p.id IS DISTINCT FROM c.creator_id AND p.id <> ALL (c.excluded_ids)
       AND (p.kind = 'USER' OR (p.kind = 'AGENT' AND p.id = ANY (c.addressee_ids)))) IS NOT TRUE
