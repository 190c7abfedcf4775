//! `dump.sql` is a database as the first release wrote it. Every later release must read it.

use std::{collections::BTreeSet, fs, process::Command};

use countersign::proto::{IssueStatus, schema::POOL};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection, query, query_as, query_scalar, raw_sql};

use crate::{
    populate::populate,
    rpc::{call, text},
    stored::{self, count},
    support::{Caller, Database, PrivatePostgres, Server},
    team::{Team, merged},
};

const DUMP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/faults/dump.sql");
/// Begins the lines of the dump that name an enum value that a reader must find.
const HOLDS: &str = "-- Holds ";
const ENUMS: [&str; 8] = [
    "EventType",
    "InteractionKind",
    "InteractionOutcome",
    "InteractionOrigin",
    "ToolActionState",
    "DecisionKind",
    "DecisionReason",
    "Verdict",
];

#[tokio::test]
async fn the_first_releases_database_is_migrated_and_read_in_full() {
    let (database, dump) = (Database::create().await, fs::read_to_string(DUMP).unwrap());
    let mut connection = PgConnection::connect(database.url()).await.unwrap();
    raw_sql(AssertSqlSafe(dump.clone())).execute(&mut connection).await.unwrap();
    for table in stored::tables(database.pool()).await {
        assert!(count(database.pool(), &table).await > 0, "the dump has no {table}");
    }
    let server = Server::start_on(database, &[]).await;
    let admin_id = query_scalar("SELECT id::text FROM principals WHERE role = 'ADMIN'");
    let admin_id: String = admin_id.fetch_one(server.sql()).await.unwrap();
    let token = call(&server.root().await, "CreateToken", json!({"principalId": admin_id})).await;
    let admin = server.caller(&text(&token, "/token")).await;

    let read = read_everything(&server, &admin).await;
    let held: BTreeSet<_> = dump.lines().filter_map(|line| line.strip_prefix(HOLDS)).collect();
    let lost: Vec<_> = held.iter().filter(|name| !read.contains(&format!("\"{name}\""))).collect();
    assert!(held.len() > 80 && lost.is_empty(), "no longer read: {lost:?}");
    assert!(!read.contains("\"unreadable\""));
    for sent in ["Ship 承認 ✓", r"It's\nall here.", "9007199254740993", "# Plan", "Good enough."]
    {
        assert!(read.contains(sent), "{sent} was lost");
    }

    // A stage that the old release opened is decided under this one.
    let waiting = "SELECT id::text, review #>> '{stages,0,participant_ids,0}' FROM issues WHERE review IS NOT NULL";
    let (issue_id, critic_id): (String, String) =
        query_as(waiting).fetch_one(server.sql()).await.unwrap();
    let token = call(&admin, "CreateToken", json!({"principalId": critic_id})).await;
    let critic = admin.with_token(&text(&token, "/token"));
    let approved = critic.set_status_saying(&issue_id, IssueStatus::Done, "Good.").await;
    assert_eq!(approved.unwrap().status(), IssueStatus::Done);
    stored::assert_verified(server.database()).await;
}

/// All answers as JSON, having checked that each list shows every row of its table.
async fn read_everything(server: &Server, admin: &Caller) -> String {
    let sql = server.sql();
    let mut read = vec![call(admin, "GetCompany", json!({})).await];
    let issues = list(admin, "ListIssues", "issues", json!({})).await;
    let company_wide = vec![json!({})];
    let by_issue: Vec<_> = issues.iter().map(|issue| json!({"issueId": issue["id"]})).collect();
    for (rpc, table, scopes) in [
        ("ListPrincipals", "principals", &company_wide),
        ("ListTokens", "tokens", &company_wide),
        ("ListIssues", "issues", &company_wide),
        ("ListInteractions", "interactions", &company_wide),
        ("ListRuns", "runs", &company_wide),
        ("ListWakes", "wakes", &company_wide),
        ("ListEvents", "events", &company_wide),
        ("ListComments", "comments", &by_issue),
        ("ListDecisions", "decisions", &by_issue),
        ("ListAssessments", "assessments", &by_issue),
    ] {
        // Timers that have run out since the dump may add rows meanwhile.
        let (stored, first) = (count(sql, table).await as usize, read.len());
        for scope in scopes {
            read.extend(list(admin, rpc, table, scope.clone()).await);
        }
        assert!(read.len() - first >= stored, "{rpc} misses some of {stored}");
    }
    let inbox = list(admin, "ListInbox", "items", json!({})).await;
    assert!(!inbox.is_empty());
    for (rpc, requests) in [
        (
            "GetDocument",
            "SELECT jsonb_build_object('issueId', issue_id, 'key', key, 'revision', revision) FROM documents",
        ),
        (
            "GetCompletionRules",
            "SELECT jsonb_build_object('version', version) FROM completion_rules",
        ),
    ] {
        for request in query_scalar(requests).fetch_all(sql).await.unwrap() {
            read.push(call(admin, rpc, request).await);
        }
    }
    json!([read, inbox]).to_string()
}

async fn list(caller: &Caller, rpc: &str, field: &str, mut request: Value) -> Vec<Value> {
    let mut rows = Vec::new();
    loop {
        let page = call(caller, rpc, request.clone()).await;
        rows.extend(page[field].as_array().into_iter().flatten().cloned());
        let next = match page.get("nextPageToken") {
            Some(token) => json!({"pageToken": token}),
            None if page["hasMore"] == true => json!({"cursor": page["nextCursor"]}),
            None => return rows,
        };
        request = merged(request, next);
    }
}

#[tokio::test]
#[ignore = "rewrites dump.sql, which must stay as it is once a release has shipped"]
async fn make_the_dump() {
    let postgres = PrivatePostgres::start().await;
    let mut server = Server::start_on(postgres.database().await, &[]).await;
    let team = Team::new(&server).await;
    populate(&server, &team).await;
    let read = read_everything(&server, &team.admin).await;
    let mut header = String::from("-- Made by the test make_the_dump. See docs/guarantees.md.\n");
    for name in ENUMS {
        for value in
            POOL.get_enum_by_name(&format!("countersign.v1.{name}")).unwrap().values().skip(1)
        {
            assert!(
                read.contains(&format!("\"{}\"", value.name())),
                "there is no {}",
                value.name()
            );
            header += &format!("{HOLDS}{}\n", value.name());
        }
    }

    // A lock keeps one follow-up from being done, so that the dump has one.
    let blocker_id = team.issue(json!({})).await;
    let issue_id = team.issue(json!({"blockerIds": [blocker_id]})).await;
    let blocked = team.admin.set_status(&issue_id, IssueStatus::Blocked).await.unwrap();
    let sql = server.sql().clone();
    let mut lock = sql.begin().await.unwrap();
    let locking =
        query("SELECT FROM issues WHERE id = $1::uuid FOR NO KEY UPDATE").bind(blocked.id);
    locking.execute(&mut *lock).await.unwrap();
    team.admin.set_status(&blocker_id, IssueStatus::Cancelled).await.unwrap();
    // The one stage that is left waits for the test of the dump.
    let other_stage = query_scalar("SELECT min(id::text) FROM issues WHERE review IS NOT NULL");
    let other_stage: String = other_stage.fetch_one(&sql).await.unwrap();
    team.admin.set_status(&other_stage, IssueStatus::InProgress).await.unwrap();
    server.kill().await;

    let mut pg_dump = Command::new(postgres.bin_dir().join("pg_dump"));
    pg_dump.args([
        "--no-owner",
        "--no-privileges",
        "--rows-per-insert=10000",
        server.database().url(),
    ]);
    let (code, dump) = stored::outcome(pg_dump).await;
    assert_eq!(code, 0, "{dump}");
    // Comments, psql's own commands, and a setting that PostgreSQL 15 lacks.
    let noise = ["--", "\\", "SET transaction_timeout"];
    let kept = dump
        .lines()
        .filter(|line| !line.is_empty() && !noise.iter().any(|it| line.starts_with(it)));
    fs::write(DUMP, header + &kept.flat_map(|line| [line, "\n"]).collect::<String>()).unwrap();
}
