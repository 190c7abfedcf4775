-- How many of a company's events came before a moment. Sequences are gapless and time never falls
-- along them, so a binary search does the work of an index.
CREATE FUNCTION events_before(company uuid, moment timestamptz) RETURNS bigint
LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    low bigint := 0;
    high bigint := (SELECT coalesce(max(sequence), 0) FROM events WHERE company_id = company);
    middle bigint;
BEGIN
    WHILE low < high LOOP
        middle := (low + high + 1) / 2;
        IF (SELECT create_time < moment FROM events WHERE company_id = company AND sequence = middle)
        THEN low := middle;
        ELSE high := middle - 1;
        END IF;
    END LOOP;
    RETURN low;
END $$;
