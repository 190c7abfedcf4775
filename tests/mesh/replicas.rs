//! Several replicas on one database: starting, answering each other's waiters, and leaving.

use std::cell::Cell;

use countersign::{client::retry, proto::*};
use futures::future::join_all;
use nix::sys::signal::Signal;
use tonic::Code;

use crate::{
    common::{LONG_LOCKS, Watch, a_write_is_blocked, lock_issue, open_wait, serve},
    support::{self, Database, ROOT_TOKEN, Replica, assert_refused, eventually},
};

#[tokio::test]
async fn replicas_that_start_together_migrate_an_empty_database_once() {
    let database = Database::create().await;
    let replicas = join_all((0..4).map(|_| Replica::start(serve(database.url(), &[])))).await;

    let request = CreateCompanyRequest {
        name: "Acme".into(),
        owner_name: "admin".into(),
        ..Default::default()
    };
    let created = replicas[0].client(ROOT_TOKEN).await.directory().create_company(request).await;
    let token = created.unwrap().into_inner().token;
    for replica in &replicas {
        replica.caller(&token).await.new_issue().await;
        assert!(!replica.logs().contains("ERROR"));
    }
}

#[tokio::test]
async fn a_replica_starts_on_a_schema_that_a_newer_release_has_migrated() {
    let (mut server, company) = support::start().await;
    let newer = "ALTER TABLE issues ADD COLUMN colour text;
                 INSERT INTO _sqlx_migrations VALUES (9999, 'colour', now(), true, '', 0)";
    sqlx::raw_sql(newer).execute(server.sql()).await.unwrap();
    server.restart().await;
    let admin = company.admin.on(&server).await;
    let issue = admin.new_issue().await;
    assert_eq!(admin.get_issue(&issue.id).await, issue);
}

#[tokio::test]
async fn an_answer_on_one_replica_reaches_a_waiter_on_another() {
    let (first, company) = support::start_with(&[("COUNTERSIGN_MAX_WAITS", "2")]).await;
    let second = first.replica().await;
    let agent = company.agent("builder").await.on(&second).await;
    let card = agent.confirm("", "Deploy?").await.unwrap();
    let wait = open_wait(&agent, &card.id).await;

    let accepted = company.admin.accept(&card.id).await.unwrap();
    // At its own timeout the wait would find the answer too.
    let woken = tokio::time::timeout(support::PATIENCE / 2, wait).await;
    assert_eq!(woken.expect("the waiter was not woken").unwrap(), accepted);
}

#[tokio::test]
async fn a_rolling_restart_under_load_fails_no_call_that_is_retried() {
    let (mut first, company) = support::start().await;
    let mut second = first.replica().await;
    let admins = [company.admin.clone(), company.admin.on(&second).await];
    let (written, rolling) = (Cell::new(0), Cell::new(true));

    let write = async |writer: usize| {
        let attempts = Cell::new(writer);
        for _ in (0..5000).take_while(|_| rolling.get()) {
            let create = |request_id| {
                // As a balancer would, each attempt goes to the next replica.
                let mut issues = admins[attempts.replace(attempts.get() + 1) % 2].issues();
                let issue = Some(Issue { title: "Ship".into(), ..Default::default() });
                async move { issues.create_issue(CreateIssueRequest { issue, request_id }).await }
            };
            retry(create).await.unwrap();
            written.set(written.get() + 1);
        }
    };
    let roll = async {
        let busy = async || {
            let goal = written.get() + 30;
            eventually("writes flow", async || (written.get() >= goal).then_some(())).await;
        };
        busy().await;
        assert!(first.terminate().await.success());
        first.restart().await;
        busy().await;
        second.kill().await;
        second.restart().await;
        busy().await;
        rolling.set(false);
    };
    tokio::join!(join_all((0..8).map(write)), roll);

    let events = company.admin.on(&first).await.events_of("").await;
    let created = events.iter().filter(|event| event.r#type() == EventType::IssueCreated);
    assert_eq!(created.count(), written.get());
}

#[tokio::test]
async fn sigterm_ends_waits_and_streams_and_lets_a_call_in_flight_finish() {
    let more = [("COUNTERSIGN_MAX_WAITS", "6"), ("COUNTERSIGN_SHUTDOWN_TIMEOUT", "5m")];
    let (mut server, company) = support::start_with(&[LONG_LOCKS, more].concat()).await;
    let (admin, agent) = (&company.admin, company.agent("builder").await);
    let (run, _) = agent.start_run(&admin.issue_for(&agent).await.id).await.unwrap();
    let watch_run = agent.runs().watch_run(WatchRunRequest { run_id: run.id }).await;
    let mut run_updates = watch_run.unwrap().into_inner();
    run_updates.message().await.unwrap();
    let mut watch = Watch::from_now(admin).await.unwrap();
    let wait = open_wait(&agent, &agent.confirm("", "Deploy?").await.unwrap().id).await;
    let issue = admin.new_issue().await;
    let lock = lock_issue(&server, &company.id, &issue.id).await;

    let (comment, ()) = tokio::join!(admin.comment(&issue.id, "In flight"), async {
        a_write_is_blocked(&server).await;
        server.signal(Signal::SIGTERM);
        assert_refused(watch.end().await, Code::Unavailable, ErrorReason::Unavailable);
        assert_refused(run_updates.message().await, Code::Unavailable, ErrorReason::Unavailable);
        assert_refused(wait.await, Code::Unavailable, ErrorReason::Unavailable);
        lock.rollback().await.unwrap();
    });
    assert_eq!(comment.unwrap().body, "In flight");
    assert!(server.exited().await.success());
}

#[tokio::test]
async fn a_call_that_does_not_finish_cannot_hold_up_the_exit() {
    let env = [LONG_LOCKS[0], LONG_LOCKS[1], ("COUNTERSIGN_SHUTDOWN_TIMEOUT", "100ms")];
    let (mut server, company) = support::start_with(&env).await;
    let issue = company.admin.new_issue().await;
    let _lock = lock_issue(&server, &company.id, &issue.id).await;

    let (comment, exit) = tokio::join!(company.admin.comment(&issue.id, "Stuck"), async {
        a_write_is_blocked(&server).await;
        server.terminate().await
    });
    assert!(exit.success());
    assert!(countersign::client::is_transient(&comment.unwrap_err()));
    assert!(server.logs().contains("still in flight at the shutdown timeout"));
}
