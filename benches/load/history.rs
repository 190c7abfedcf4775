//! Fills a database quickly, by copying rows that the server itself wrote.

use countersign::proto::*;
use sqlx::{AssertSqlSafe, PgPool, raw_sql};

use crate::{call, calls::Calls, throughput::SMALL, world::World};

/// Each comes with a card, a comment, a run, an assessment, a decision and five events.
pub async fn add_closed_issues(world: &World, count: i64) {
    let (run, token) = Calls { world, bytes: SMALL }.run().await;
    token.comment(&run.issue_id, "Starting on this.").await.unwrap();
    world.admin.accept(&token.confirm(&run.issue_id, "Deploy?").await.unwrap().id).await.unwrap();
    let outcome = RunOutcome::Done.into();
    call!(token, runs.finish_run, FinishRunRequest { run_id: run.id, outcome }).await;
    multiply(world.server.sql(), &run.issue_id, count, 1).await;
}

/// Each has a pending card, and a wake for its assignee.
pub async fn add_open_issues(world: &World, count: i64) {
    let issue = Calls { world, bytes: SMALL }.issue().await;
    world.agent.confirm(&issue.id, "Deploy?").await.unwrap();
    multiply(world.server.sql(), &issue.id, count, 2).await;
}

async fn multiply(sql: &PgPool, issue_id: &str, copies: i64, series: u8) {
    let tables =
        "issues descriptions interactions comments runs assessments decisions wakes inbox_entries";
    for table in tables.split(' ') {
        copy(sql, table, issue_id, copies, series).await;
    }
    copy_events(sql, issue_id, copies, series).await;
    raw_sql("VACUUM ANALYZE").execute(sql).await.unwrap();
    raw_sql("CHECKPOINT").execute(sql).await.unwrap();
}

/// The id of copy `n`: in order of `n`, and before any that the server draws.
fn copied(id: &str, series: u8) -> String {
    format!(
        "(lpad(to_hex(n * 4 + {series}), 12, '0') || substr(replace({id}::text, '-', ''), 13))::uuid"
    )
}

async fn copy(sql: &PgPool, table: &str, issue_id: &str, copies: i64, series: u8) {
    let names = sqlx::query_scalar(
        "SELECT attname::text FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 ORDER BY attnum",
    );
    let names: Vec<String> = names.bind(table).fetch_all(sql).await.unwrap();
    let ids = ["id", "issue_id", "run_id", "assessment_id", "subject_id"];
    let values: Vec<_> = names
        .iter()
        .map(|name| if ids.contains(&&**name) { copied(name, series) } else { name.clone() })
        .collect();
    let key = if table == "issues" { "id" } else { "issue_id" };
    let values = values.join(", ");
    insert(
        sql,
        format!(
            "WITH model AS MATERIALIZED (SELECT * FROM {table} WHERE {key} = '{issue_id}')
         INSERT INTO {table} SELECT {values} FROM model, generate_series(1, {copies}) n"
        ),
    )
    .await;
}

async fn copy_events(sql: &PgPool, issue_id: &str, copies: i64, series: u8) {
    let copied_id = copied("issue_id", series);
    insert(sql, format!(
        "WITH model AS MATERIALIZED (SELECT *, row_number() OVER () AS step FROM events WHERE issue_id = '{issue_id}' LIMIT 5)
         INSERT INTO events
         SELECT company_id, (SELECT max(sequence) FROM events) + (n - 1) * (SELECT count(*) FROM model) + step, now(),
                {copied_id}, actor_id, token_id, via_id, run_id, type, source, payload
         FROM generate_series(1, {copies}) n, model"
    ))
    .await;
}

async fn insert(sql: &PgPool, statement: String) {
    // The copies satisfy the foreign keys, and checking them would take most of the time.
    let script =
        format!("BEGIN; SET LOCAL session_replication_role = replica; {statement}; COMMIT");
    raw_sql(AssertSqlSafe(script)).execute(sql).await.unwrap();
}
