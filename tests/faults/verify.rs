//! `countersign verify`.

use std::collections::BTreeSet;

use countersign::store::verify::CHECKS;
use sqlx::{AssertSqlSafe, raw_sql};

use crate::{
    populate::populate,
    stored::{self, assert_verified, outcome, verify, verify_command},
    support::{Database, Replica, Server, countersign, scratch},
    team::Team,
};

/// A check, and a change to sound data that it must notice.
const DAMAGE: &[(&str, &str)] = &[
    ("closed_issues", "UPDATE interactions SET status = 'PENDING' WHERE outcome = 'ISSUE_CLOSED'"),
    ("closed_issues", "UPDATE issues SET status = 'CANCELLED' WHERE hold IS NOT NULL"),
    (
        "card_endings",
        "UPDATE events SET type = 'INTERACTION_ENDED' WHERE type = 'INTERACTION_PROGRESSED'",
    ),
    (
        "card_endings",
        "UPDATE interactions SET status = 'ACCEPTED' WHERE outcome = 'DEADLINE_PASSED'",
    ),
    (
        "card_endings",
        "UPDATE interactions SET status = 'PENDING', outcome = NULL WHERE status = 'REJECTED'",
    ),
    ("card_resolvers", "UPDATE interactions SET end_actor_id = creator_id WHERE kind = 'CHECKBOX'"),
    ("card_resolvers", "UPDATE interactions SET end_actor_id = NULL WHERE kind = 'CHECKBOX'"),
    ("approvals", "UPDATE issues SET status = 'DONE', review = NULL WHERE review IS NOT NULL"),
    ("approvals", "DELETE FROM decisions WHERE kind = 'OVERRIDDEN'"),
    ("approvals", "UPDATE issues SET policy = jsonb_set(policy, '{0,approvals_needed}', '2')"),
    ("approvals", "UPDATE issues SET policy = policy || policy"),
    ("approvals", "UPDATE decisions SET actor_id = id WHERE verdict = 'APPROVE'"),
    (
        "own_work",
        "UPDATE decisions d SET actor_id = i.assignee_id FROM issues i WHERE i.id = d.issue_id",
    ),
    ("event_order", "DELETE FROM events WHERE sequence = 1"),
    ("event_order", "DELETE FROM events WHERE type = 'COMPANY_HALTED'"),
    ("event_order", "UPDATE events SET create_time = '2001-01-01' WHERE sequence = 9"),
    ("records", "DELETE FROM comments WHERE run_id IS NOT NULL"),
    ("records", "DELETE FROM events WHERE type = 'EVIDENCE_RECORDED'"),
    ("statuses", "UPDATE issues SET status = 'TODO' WHERE status = 'BACKLOG'"),
    ("statuses", "UPDATE issues SET status_version = status_version + 1"),
    ("follow_ups", "DELETE FROM blockers"),
    ("follow_ups", "UPDATE interactions SET status = 'PENDING' WHERE outcome = 'RUN_STOPPED'"),
    (
        "follow_ups",
        "UPDATE interactions SET action_state = 'EXECUTING' WHERE action_state = 'UNKNOWN'",
    ),
    ("follow_ups", "UPDATE companies SET halt_count = halt_count + 1"),
    ("stopped_runs", "UPDATE events SET type = 'COMMENT_ADDED' WHERE type = 'RUN_END_CONFIRMED'"),
    ("holds", "DELETE FROM events WHERE type = 'ISSUE_RESUMED'"),
    ("holds", "UPDATE runs SET status = 'RUNNING' WHERE status = 'STOPPED'"),
    (
        "tool_claims",
        r#"UPDATE events SET payload = replace(payload::text, '"EXECUTED"', '"EXECUTING"')::jsonb"#,
    ),
    (
        "tool_claims",
        "UPDATE interactions SET action_state = 'APPROVED' WHERE action_state = 'EXECUTED'",
    ),
    ("tool_claims", "UPDATE interactions SET status = 'EXPIRED' WHERE action_state = 'EXECUTED'"),
    ("owners", "DELETE FROM wakes; DELETE FROM inbox_entries WHERE kind = 'QUIET'"),
    ("derived", "DELETE FROM inbox_entries WHERE kind = 'CARD'"),
    ("derived", "UPDATE inbox_entries SET audience_id = issue_id WHERE kind = 'STAGE'"),
    (
        "derived",
        "INSERT INTO inbox_entries SELECT company_id, company_id, 'HOLD', now(), company_id, company_id, '{}' FROM companies",
    ),
    ("derived", "UPDATE issues SET due_time = NULL"),
    ("derived", "UPDATE issues SET memory = '7' WHERE status = 'DONE'"),
];

#[tokio::test]
async fn sound_data_passes_and_each_check_fails_on_data_that_breaks_it() {
    let mut server = Server::start(&[]).await;
    let team = Team::new(&server).await;
    populate(&server, &team).await;
    assert_verified(server.database()).await;
    server.terminate().await;

    let (sql, tables) = (server.sql(), stored::tables(server.sql()).await);
    let run = async |script: String| raw_sql(AssertSqlSafe(script)).execute(sql).await.unwrap();
    let each = |statement: fn(&String) -> String| tables.iter().map(statement).collect::<String>();
    run("CREATE SCHEMA sound;".to_owned()
        + &each(|it| format!("CREATE TABLE sound.{it} AS TABLE {it};")))
    .await;
    let empty: String = tables.iter().rev().map(|table| format!("DELETE FROM {table};")).collect();
    let repair = empty + &each(|it| format!("INSERT INTO {it} TABLE sound.{it};"));

    for (check, damage) in DAMAGE {
        assert!(run(damage.to_string()).await.rows_affected() > 0, "{damage}");
        let (code, report) = verify(server.database()).await;
        assert!(code == 1 && report.contains(&format!("FAILED  {check} ")), "{damage}\n{report}");
        assert!(report.contains(&format!("(company {})", team.company.id)), "{report}");
        run(repair.clone()).await;
    }
    let sound = stored::rows(sql, &team.company.id).await;
    assert_verified(server.database()).await;
    assert_eq!(stored::rows(sql, &team.company.id).await, sound);

    let shown = BTreeSet::from_iter(DAMAGE.iter().map(|(check, _)| *check));
    assert_eq!(shown, CHECKS.iter().map(|check| check.name).collect());
}

#[tokio::test]
async fn an_embedded_database_is_checked_with_or_without_its_server() {
    let folder = scratch().join("data");
    let check = async || {
        let mut command = verify_command();
        command.arg("--data-dir").arg(&folder);
        outcome(command).await
    };
    let (code, report) = check().await;
    assert!(
        code == 2 && report.contains("there is no database in") && !folder.exists(),
        "{report}"
    );

    let mut serve = countersign();
    serve.arg("serve").arg("--data-dir").arg(&folder);
    let mut server = Replica::start(serve).await;
    let running = check().await;
    assert_eq!(running.0, 0, "{}", running.1);
    assert!(server.terminate().await.success());
    assert_eq!(check().await, running);
}

#[tokio::test]
async fn a_database_without_the_tables_is_no_pass_and_is_not_migrated() {
    let database = Database::create().await;
    let (code, report) = verify(&database).await;
    assert!(code == 2 && report.contains("cannot find Countersign's tables"), "{report}");
    assert_eq!(stored::tables(database.pool()).await, [""; 0]);
}
