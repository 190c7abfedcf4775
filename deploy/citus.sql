-- Shards Countersign by company. Run it on the Citus coordinator once the first replica has
-- migrated the database, and again after an upgrade. docs/sharding.md has the steps.

SET citus.multi_shard_modify_mode = 'sequential';

-- A table comes after those that its foreign keys name.
SELECT create_distributed_table(name, 'company_id',
           colocate_with => CASE WHEN name = 'companies'::regclass THEN 'none' ELSE 'companies' END)
FROM unnest(ARRAY[
    'companies', 'principals', 'tokens', 'completion_rules', 'issues', 'descriptions', 'blockers',
    'interactions', 'comments', 'documents', 'decisions', 'evidence', 'assessments', 'wakes', 'runs',
    'inbox_entries', 'follow_ups', 'receipts', 'events'
]::regclass[]) name
WHERE name NOT IN (SELECT logicalrelid FROM pg_dist_partition);

-- On a worker, load_states passes load_facts a row of a shard, which has a type of its own.
CREATE OR REPLACE FUNCTION load_facts(company uuid, issue anyelement, wants jsonb, run_ids uuid[])
RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN load_facts(company, issue::text::issues, wants, run_ids);
END $$;

-- Every function takes its company first and touches no other.
DO $$
DECLARE
    name regprocedure;
BEGIN
    FOR name IN
        SELECT oid FROM pg_proc
        WHERE pronamespace = current_schema()::regnamespace AND proargnames[1] = 'company'
    LOOP
        -- Citus finds the shard from the value of `company`, which a generic plan does not know.
        EXECUTE format('ALTER FUNCTION %s RESET plan_cache_mode', name);
        -- A query on a shard may call it. Its own queries then stay on that worker.
        EXECUTE format('ALTER FUNCTION %s SET citus.allow_nested_distributed_execution = on', name);
        PERFORM create_distributed_function(name);
    END LOOP;
END $$;

-- The coordinator hands each call of these, whole, to the worker that holds the company.
SELECT create_distributed_function(name::regprocedure, 'company', colocate_with => 'companies')
FROM unnest(ARRAY['load_states', 'commit_changes']::regproc[]) name;
