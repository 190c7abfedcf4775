//! Looks at the database from outside the service.

use std::process::{Command, Output};

use sqlx::{AssertSqlSafe, PgPool, query_scalar};

use crate::support::{Database, countersign};

/// The service's tables, each after those that it refers to.
pub async fn tables(sql: &PgPool) -> Vec<String> {
    let query = "SELECT relname::text FROM pg_class
                 WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname !~ '^_'
                 ORDER BY oid";
    query_scalar(query).fetch_all(sql).await.unwrap()
}

pub async fn count(sql: &PgPool, from: &str) -> i64 {
    query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {from}")))
        .fetch_one(sql)
        .await
        .unwrap()
}

/// Every row of a company.
pub async fn rows(sql: &PgPool, company_id: &str) -> Vec<String> {
    let select = |table| format!("SELECT t::text FROM {table} t WHERE company_id = $1::uuid");
    let selects: Vec<_> = tables(sql).await.iter().map(select).collect();
    let query = AssertSqlSafe(selects.join(" UNION ALL ") + " ORDER BY 1");
    query_scalar(query).bind(company_id).fetch_all(sql).await.unwrap()
}

/// Changes with whatever a request writes in a company, and with nothing that a timer does.
pub async fn footprint(sql: &PgPool, company_id: &str) -> Vec<i64> {
    let tables = [
        "events",
        "receipts",
        "issues",
        "interactions",
        "comments",
        "documents",
        "runs",
        "decisions",
        "evidence",
        "blockers",
        "principals",
        "tokens",
        "completion_rules",
    ];
    let count = |table| {
        let requested = if table == "events" { "AND source = 'REQUEST'" } else { "" };
        format!("(SELECT count(*) FROM {table} WHERE company_id = $1::uuid {requested})")
    };
    let query = AssertSqlSafe(format!("SELECT ARRAY[{}]", tables.map(count).join(", ")));
    query_scalar(query).bind(company_id).fetch_one(sql).await.unwrap()
}

pub fn verify_command() -> Command {
    let mut command = countersign();
    command.arg("verify");
    command
}

/// The exit code, and all that was printed.
pub async fn outcome(command: Command) -> (i32, String) {
    let Output { status, stdout, stderr } =
        tokio::process::Command::from(command).output().await.unwrap();
    (status.code().unwrap(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

pub async fn verify(database: &Database) -> (i32, String) {
    let mut command = verify_command();
    command.env("DATABASE_URL", database.url());
    outcome(command).await
}

pub async fn assert_verified(database: &Database) {
    let (code, report) = verify(database).await;
    assert!(code == 0 && report.ends_with("checks passed.\n"), "{report}");
}
