//! Two replicas serve concurrent clients while faults strike. `FAULT_OPERATIONS`, `FAULT_COUNT` and
//! `FAULT_CLIENTS` size the run.

use std::{
    cell::Cell,
    collections::HashSet,
    time::{Duration, Instant},
};

use countersign::{client, proto::WatchEventsRequest};
use futures::future::join_all;
use serde_json::json;
use sqlx::{PgPool, query_scalar, raw_sql};
use tokio::time::sleep;

use crate::{
    proxy::{Cut, Proxy},
    stored::{self, count},
    support::{PrivatePostgres, Server, eventually},
    team::Team,
    workload::{Ledger, Workload},
};

#[derive(Clone, Copy)]
enum Fault {
    CutConnections(Cut),
    KillReplica,
    CrashPostgres,
    HoldLock,
    DropCallers,
}

const FAULTS: [Fault; 6] = [
    Fault::CutConnections(Cut::After),
    Fault::KillReplica,
    Fault::HoldLock,
    Fault::CrashPostgres,
    Fault::DropCallers,
    Fault::CutConnections(Cut::Before),
];
const LOCKS: [&str; 3] = [
    "SELECT FROM issues WHERE title = 'Busy' FOR UPDATE",
    "SELECT FROM companies FOR UPDATE",
    "LOCK events IN EXCLUSIVE MODE",
];
const BUSY: &str = "Busy";

fn size(name: &str, default: i64) -> i64 {
    std::env::var(name).map_or(default, |text| text.parse().expect(name))
}

#[tokio::test]
async fn every_acknowledged_write_survives_exactly_once() {
    let (operations, faults) = (size("FAULT_OPERATIONS", 600), size("FAULT_COUNT", 6));
    let postgres = PrivatePostgres::start().await;
    let database = postgres.database().await;
    let proxy = Proxy::start(database.url()).await;
    let env = [("DATABASE_URL", &*proxy.url), ("COUNTERSIGN_LOCK_TIMEOUT", "1500ms")];
    let first = Server::start_on(database, &env).await;
    let (sql, team) = (first.sql().clone(), Team::new(&first).await);
    let mut replicas = [first.replica().await, first];
    let work = Workload {
        team: &team,
        replicas: [replicas[0].client("none").await, replicas[1].client("none").await],
        busy_issue_id: team.issue(json!({"title": BUSY, "assigneeId": ""})).await,
        hang_ups: Cell::new(0),
        ledger: Default::default(),
    };

    let (began, finished, watched) = (Instant::now(), Cell::new(false), Cell::new(0));
    let done = || work.ledger.borrow().acknowledged.values().sum::<i64>();
    let reach = async |wanted| {
        while done() < wanted {
            sleep(Duration::from_millis(10)).await;
        }
    };
    let clients = join_all((0..size("FAULT_CLIENTS", 8)).map(|_| async {
        while !finished.get() {
            work.live_one_issue().await;
        }
    }));
    let saboteur = async {
        for (at, fault) in (1..=faults).zip(FAULTS.into_iter().cycle()) {
            reach(at * operations / (faults + 1)).await;
            match fault {
                Fault::CutConnections(cut) => {
                    for _ in 0..10 {
                        proxy.cut(cut).await;
                    }
                }
                Fault::KillReplica => {
                    let replica = &mut replicas[fastrand::usize(..2)];
                    replica.kill().await;
                    assert!(!replica.logs().contains("panicked"));
                    replica.restart().await;
                }
                Fault::CrashPostgres => postgres.crash().await,
                Fault::HoldLock => hold_a_lock(&sql).await,
                Fault::DropCallers => work.hang_ups.set(60),
            }
        }
        reach(operations).await;
        finished.set(true);
    };
    let run = async {
        tokio::join!(clients, saboteur);
        let written = count(&sql, "events").await;
        eventually("the stream has caught up", async || (watched.get() >= written).then_some(()))
            .await;
    };
    tokio::select! {
        () = run => {}
        () = watch(&work, &watched) => {}
    }

    let (seconds, acknowledged, ledger) =
        (began.elapsed().as_secs_f32(), done(), work.ledger.take());
    assert_exactly_once(&sql, &ledger).await;
    stored::assert_verified(replicas[0].database()).await;
    assert!(replicas.iter().all(|replica| !replica.logs().contains("panicked")));
    if faults >= FAULTS.len() as i64 {
        let felt =
            ["OUTCOME_UNKNOWN", "hung up"].iter().all(|why| ledger.retries.contains_key(*why));
        assert!(felt && ledger.replays > 0, "the faults missed: {:?}", ledger.retries);
    }
    println!(
        "Fault run: {acknowledged} acknowledged writes and {faults} faults in {seconds:.0} s\n\
         Retried attempts: {:?}\nAnswered from a receipt: {}\nEvents streamed without a gap: {}\n\
         No write was lost or doubled, and verify passed.",
        ledger.retries,
        ledger.replays,
        watched.get(),
    );
}

/// Sometimes for longer than a write waits.
async fn hold_a_lock(sql: &PgPool) {
    let mut foreign = sql.begin().await.unwrap();
    raw_sql(LOCKS[fastrand::usize(..LOCKS.len())]).execute(&mut *foreign).await.unwrap();
    sleep(Duration::from_millis(fastrand::u64(500..2500))).await;
    foreign.rollback().await.unwrap();
}

/// Follows the company's events from replica to replica, for ever.
async fn watch(work: &Workload<'_>, watched: &Cell<i64>) {
    let mut request = WatchEventsRequest::default();
    for replica in work.replicas.iter().cycle() {
        let mut events = replica.with_token(&work.team.admin.token).events();
        let follow = async {
            let mut stream = events.watch_events(request.clone()).await?.into_inner();
            while let Some(batch) = stream.message().await? {
                for event in batch.events {
                    assert_eq!(
                        event.sequence,
                        watched.replace(event.sequence) + 1,
                        "a gap or a repeat"
                    );
                }
                request.cursor = batch.cursor;
            }
            Ok(())
        };
        if let Err(status) = follow.await {
            assert!(client::is_transient(&status), "the stream cannot resume: {status}");
        }
        sleep(Duration::from_millis(50)).await;
    }
}

async fn assert_exactly_once(sql: &PgPool, ledger: &Ledger) {
    let texts = "SELECT title FROM issues UNION ALL SELECT body FROM comments
                 UNION ALL SELECT content #>> '{confirmation,prompt}' FROM interactions";
    let texts: Vec<String> = query_scalar(texts).fetch_all(sql).await.unwrap();
    let mut stored = HashSet::new();
    for text in &texts {
        assert!(stored.insert(text), "{text} was written twice");
    }
    for text in &ledger.texts {
        assert!(stored.remove(text), "{text} was acknowledged and lost");
    }
    stored.retain(|text| *text != BUSY && !ledger.doubtful_texts.contains(text));
    assert!(stored.is_empty(), "refused, and written: {stored:?}");

    let receipts = query_scalar("SELECT request_id FROM receipts").fetch_all(sql).await.unwrap();
    let receipts = HashSet::<String>::from_iter(receipts);
    assert_eq!(ledger.request_ids.iter().find(|id| !receipts.contains(*id)), None);

    // A claim whose answer was lost is never acknowledged, but its report is.
    for (rpc, events) in [
        ("StartRun", "type = 'RUN_STARTED'"),
        ("AcceptInteraction", "type = 'INTERACTION_ENDED'"),
        ("ReportToolAction", "payload #>> '{interaction,tool_action_state}' = 'EXECUTING'"),
        ("ReportToolAction", "payload #>> '{interaction,tool_action_state}' = 'EXECUTED'"),
        ("FinishRun", "type = 'RUN_FINISHED'"),
        ("DecideStage", "type = 'ISSUE_STATUS_CHANGED' AND payload #>> '{issue,status}' = 'DONE'"),
        ("StopRun", "type = 'RUN_STOPPED'"),
        ("ResumeIssue", "type = 'ISSUE_RESUMED'"),
    ] {
        let written = count(sql, &format!("events WHERE {events}")).await;
        assert_eq!(written, ledger.acknowledged.get(rpc).copied().unwrap_or(0), "{rpc}");
    }
}
