//! The schema can be sharded by company.

use crate::support::Server;

/// Indexes that do not lead with `company_id`. None is unique, so each shard can have its own.
const ACROSS_COMPANIES: &[&str] = &[
    // It holds principals' ids, each of which belongs to one company. GIN has no operator class
    // for a plain uuid column without an extension.
    "issues_by_mention",
    // The sweep asks for the next timers of all companies at once.
    "issues_due",
    // Old receipts are deleted in order of age, whoever they belong to.
    "receipts_by_age",
];

const OUR_TABLES: &str = "
    WITH tables AS (
        SELECT t.oid, t.relname, a.attnum AS company FROM pg_class t
        LEFT JOIN pg_attribute a ON a.attrelid = t.oid AND a.attname = 'company_id'
        WHERE t.relnamespace = 'public'::regnamespace AND t.relkind = 'r'
          AND t.relname <> '_sqlx_migrations')";

async fn names(server: &Server, query: &str) -> Vec<String> {
    let query = sqlx::query_scalar(sqlx::AssertSqlSafe(format!("{OUR_TABLES} {query} ORDER BY 1")));
    query.fetch_all(server.sql()).await.unwrap()
}

#[tokio::test]
async fn every_key_and_nearly_every_index_leads_with_the_company() {
    let server = Server::start(&[]).await;
    let none: [&str; 0] = [];

    let without_key = "SELECT relname::text FROM tables t WHERE NOT EXISTS (
        SELECT FROM pg_constraint WHERE conrelid = t.oid AND contype = 'p')";
    assert_eq!(names(&server, without_key).await, none);

    let foreign_keys = "SELECT conname::text FROM pg_constraint
        JOIN tables own ON own.oid = conrelid JOIN tables other ON other.oid = confrelid
        WHERE (conkey[1] = own.company AND confkey[1] = other.company) IS NOT TRUE";
    assert_eq!(names(&server, foreign_keys).await, none);

    let indexes =
        "SELECT indexrelid::regclass::text FROM pg_index JOIN tables t ON t.oid = indrelid
        WHERE indkey[0] IS DISTINCT FROM t.company";
    assert_eq!(names(&server, &format!("{indexes} AND indisunique")).await, none);
    assert_eq!(names(&server, indexes).await, ACROSS_COMPANIES);
}

#[tokio::test]
async fn the_citus_script_distributes_every_table() {
    let script = include_str!("../../deploy/citus.sql");
    let tables = names(&Server::start(&[]).await, "SELECT relname::text FROM tables").await;
    assert!(tables.contains(&"issues".to_owned()));
    for table in tables {
        assert!(script.contains(&format!("'{table}'")), "deploy/citus.sql leaves out {table}");
    }
}
