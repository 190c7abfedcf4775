//! A page costs the same whatever the planner believes about the table.

use countersign::proto::*;
use sqlx::{query_scalar, raw_sql};

use crate::support::{self, eventually};

#[tokio::test]
async fn a_page_reads_only_its_own_rows_when_there_are_no_statistics() {
    let (mut server, company) = support::start().await;
    let sql = server.sql().clone();
    let as_after_a_restore = "
        ALTER TABLE events SET (autovacuum_enabled = off);
        INSERT INTO events (company_id, sequence, create_time, type, source, payload)
        SELECT company_id, sequence + n, create_time, type, source, payload
        FROM (SELECT * FROM events ORDER BY sequence DESC LIMIT 1) last, generate_series(1, 400000) n";
    raw_sql(as_after_a_restore).execute(&sql).await.unwrap();

    let page = company.admin.events().list_events(ListEventsRequest::default()).await.unwrap();
    assert!(!page.into_inner().events.is_empty());

    // A connection has reported its counts by the time that it is gone.
    server.terminate().await;
    let number = async |query| query_scalar::<_, i64>(query).fetch_one(&sql).await.unwrap();
    let connections = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND application_name = 'countersign'";
    eventually("the replica's connections close", async || {
        (number(connections).await == 0).then_some(())
    })
    .await;
    let read = "SELECT idx_tup_read FROM pg_stat_user_indexes WHERE indexrelname = 'events_pkey'";
    assert!((1..1000).contains(&number(read).await));
}
