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

-- The coordinator hands each call of these, whole, to the worker that holds the company.
SELECT create_distributed_function(name::regprocedure, 'company', colocate_with => 'companies')
FROM unnest(ARRAY['load_states', 'commit_changes']::regproc[]) name;
