//! A reader that follows its cursor misses no event and sees none twice, whatever happens.

use std::{cell::Cell, process::Command};

use countersign::proto::*;
use futures::future::join_all;
use tonic::Code;

use crate::{
    common::{Watch, kill_listeners, lock_issue, uuid},
    support::{self, Caller, PrivatePostgres, Server, assert_refused, scratch},
};

fn after(cursor: &str) -> WatchEventsRequest {
    WatchEventsRequest { cursor: cursor.into(), ..Default::default() }
}

#[tokio::test]
async fn a_reader_that_hops_between_replicas_under_load_sees_exactly_the_list() {
    let (first, company) = support::start().await;
    let second = first.replica().await;
    let admins = [company.admin.clone(), company.admin.on(&second).await];
    // It holds a transaction id, which would stall a reader that waits for older writers.
    let bystander = company.admin.new_issue().await;
    let _left_open = lock_issue(&first, &company.id, &bystander.id).await;

    let hops = Cell::new(0);
    let write = async |admin: &Caller| {
        let issue = admin.new_issue().await;
        for _ in (0..500).take_while(|round| *round < 10 || hops.get() < 12) {
            admin.comment(&issue.id, "Progress").await.unwrap();
        }
    };
    let writers = async {
        join_all(admins.iter().cycle().take(16).map(write)).await;
        // The only change of status tells the reader that it has reached the end.
        company.admin.set_status(&company.admin.new_issue().await.id, IssueStatus::Cancelled).await
    };
    let reader = async {
        let (mut seen, mut cursor) = (Vec::<Event>::new(), String::new());
        let is_last = |event: &Event| event.r#type() == EventType::IssueStatusChanged;
        while !seen.iter().any(is_last) {
            let mut watch = Watch::open(&admins[hops.get() % 2], after(&cursor)).await.unwrap();
            if hops.get() % 6 == 3 {
                kill_listeners(&first).await;
            }
            for _ in 0..2 {
                if !watch.events.iter().any(is_last) {
                    watch.receive().await.unwrap();
                }
            }
            hops.set(hops.get() + 1);
            seen.extend(watch.events);
            cursor = watch.cursor;
        }
        seen
    };
    let (ended, seen) = tokio::join!(writers, reader);

    ended.unwrap();
    assert!(hops.get() > 3, "the reader hardly moved");
    assert_eq!(seen, company.admin.events_of("").await);
    assert!(seen.iter().zip(1..).all(|(event, sequence)| event.sequence == sequence));
}

#[tokio::test]
async fn an_open_stream_outlives_the_listeners_connection() {
    let (first, company) = support::start().await;
    let second = first.replica().await;
    let mut watch = Watch::open(&company.admin.on(&second).await, after("")).await.unwrap();
    for _ in 0..3 {
        kill_listeners(&first).await;
        company.admin.new_issue().await;
        watch.expect(&company.admin.events_of("").await).await;
    }
}

#[tokio::test]
async fn a_history_longer_than_a_message_runs_on_into_live_events() {
    let (_server, company) = support::start().await;
    let admin = &company.admin;
    for _ in 0..6 {
        join_all((0..100).map(|_| admin.new_issue())).await;
    }
    let mut watch = Watch::open(admin, after("")).await.unwrap();
    assert_eq!(watch.events.len(), 500);
    admin.new_issue().await;
    watch.expect(&admin.events_of("").await).await;
}

#[tokio::test]
async fn a_cursor_survives_a_dump_and_restore_unless_it_is_newer_than_the_dump() {
    let postgres = PrivatePostgres::start().await;
    let original = Server::start_on(postgres.database().await, &[]).await;
    let admin = original.company().await.admin;
    let saved = Watch::from_now(&admin).await.unwrap().cursor;
    let kept = admin.new_issue().await;

    let (dump, copy) = (scratch().join("dump"), postgres.database().await);
    let run = |program: &str, arguments: &[&str]| {
        let status = Command::new(postgres.bin_dir().join(program)).args(arguments).status();
        assert!(status.unwrap().success(), "{program} failed");
    };
    let dump = dump.to_str().unwrap();
    run("pg_dump", &["-Fc", "-f", dump, "-d", original.database().url()]);
    run("pg_restore", &["--no-owner", "--exit-on-error", "-d", copy.url(), dump]);
    admin.new_issue().await;
    let too_new = Watch::from_now(&admin).await.unwrap().cursor;

    let restored = Server::start_on(copy, &[]).await;
    let admin = admin.on(&restored).await;
    let mut watch = Watch::open(&admin, after(&saved)).await.unwrap();
    // It takes the number of the event that was lost.
    let added = admin.new_issue().await;
    watch
        .expect(&[admin.events_of(&kept.id).await, admin.events_of(&added.id).await].concat())
        .await;
    let lost = Watch::open(&admin, after(&too_new)).await.map(drop);
    assert_refused(lost, Code::FailedPrecondition, ErrorReason::CursorUnknown);
}

#[tokio::test]
async fn a_failover_that_loses_commits_ends_the_streams_that_saw_them() {
    let (server, company) = support::start().await;
    let admin = &company.admin;
    let issue = admin.new_issue().await;
    let kept = admin.events_of("").await.len() as i64;
    let mut ahead = Watch::open(admin, after("")).await.unwrap();
    for _ in 0..3 {
        admin.comment(&issue.id, "Lost").await.unwrap();
    }
    ahead.expect(&admin.events_of("").await).await;

    let lose = sqlx::query("DELETE FROM events WHERE company_id = $1 AND sequence > $2");
    lose.bind(uuid(&company.id)).bind(kept).execute(server.sql()).await.unwrap();
    kill_listeners(&server).await;

    assert_refused(ahead.end().await, Code::FailedPrecondition, ErrorReason::CursorUnknown);
    let mut fresh = Watch::open(admin, after("")).await.unwrap();
    admin.comment(&issue.id, "Kept").await.unwrap();
    fresh.expect(&admin.events_of("").await).await;
}
