//! Caps, each company's share of them, and deadlines.

use std::time::Duration;

use countersign::proto::*;
use futures::{StreamExt, stream::FuturesUnordered};
use serde_json::json;
use tonic::{Code, Request, Status};
use tonic_types::StatusExt;

use crate::{
    common::{LONG_LOCKS, Watch, lock_issue, post, send},
    support::{self, assert_refused, eventually},
};

#[track_caller]
fn assert_shed<T>(result: Result<T, Status>, whose: &str) {
    let status = assert_refused(result.map(drop), Code::ResourceExhausted, ErrorReason::Overloaded);
    assert!(status.message().contains(whose), "{}", status.message());
    assert!(status.get_details_retry_info().unwrap().retry_delay.is_some());
}

#[tokio::test]
async fn a_flood_is_shed_at_its_companys_share_while_another_company_works() {
    let more = [("COUNTERSIGN_MAX_CALLS", "24"), ("COUNTERSIGN_POOL_SIZE", "4")];
    let (server, noisy) = support::start_with(&[LONG_LOCKS, more].concat()).await;
    let quiet = server.company().await;
    let agent = quiet.agent("builder").await;
    // More blocked issues than the pool has connections.
    let (mut issues, mut locks) = (Vec::new(), Vec::new());
    for _ in 0..6 {
        let issue = noisy.admin.new_issue().await;
        locks.push(lock_issue(&server, &noisy.id, &issue.id).await);
        issues.push(issue);
    }

    let flood = issues.iter().cycle().take(60).map(|issue| noisy.admin.comment(&issue.id, "Again"));
    let mut flood: FuturesUnordered<_> = flood.collect();
    while flood.len() > 12 {
        assert_shed(flood.next().await.unwrap(), "in flight");
    }
    assert_shed(noisy.admin.create_issue(Issue::default()).await, "your company");
    Watch::from_now(&noisy.admin).await.expect("streams have a cap of their own");

    let card = agent.confirm("", "Deploy?").await.unwrap();
    quiet.admin.accept(&card.id).await.unwrap();
    assert_eq!(agent.get_card(&card.id).await.status(), InteractionStatus::Accepted);
    let issue_id = quiet.admin.issue_for(&agent).await.id;
    let mut stop = Request::new(StopRunRequest { issue_id, ..Default::default() });
    stop.set_timeout(support::PATIENCE / 3);
    quiet.admin.runs().stop_run(stop).await.unwrap();

    quiet.member("reviewer").await;
    drop(locks);
    assert!(flood.all(async |comment| comment.is_ok()).await);
    noisy.admin.new_issue().await;
}

#[tokio::test]
async fn streams_have_their_own_cap_and_give_their_place_back() {
    let (server, first) = support::start_with(&[("COUNTERSIGN_MAX_WAITS", "2")]).await;
    let (second, third) = (server.company().await, server.company().await);

    let open = Watch::from_now(&first.admin).await.unwrap();
    assert_shed(Watch::from_now(&first.admin).await, "your company");
    let _also_open = Watch::from_now(&second.admin).await.unwrap();
    assert_shed(Watch::from_now(&third.admin).await, "this replica");
    let wait = third.admin.interactions().wait_interaction(WaitInteractionRequest::default()).await;
    assert_shed(wait, "this replica");
    third.admin.new_issue().await;

    drop(open);
    eventually("the place is free", async || Watch::from_now(&third.admin).await.ok()).await;
}

#[tokio::test]
async fn a_deadline_cuts_a_blocked_write_and_a_wait_short() {
    let (server, company) = support::start_with(&LONG_LOCKS).await;
    let agent = company.agent("builder").await;
    let card = agent.confirm("", "Deploy?").await.unwrap();
    let _lock = lock_issue(&server, &company.id, &card.issue_id).await;

    // In JSON, because a gRPC client would time the call out by itself.
    for rpc in ["InteractionService/AcceptInteraction", "InteractionService/WaitInteraction"] {
        let call = post(&server, &company.admin.token, rpc, json!({ "interactionId": card.id }));
        let (status, error) = send(call.header("connect-timeout-ms", "200")).await;
        assert_eq!(status, 504, "{error}");
        assert_eq!(error["details"][0]["debug"]["reason"], "DEADLINE_EXCEEDED");
    }
}

#[tokio::test]
async fn a_stream_ends_at_its_deadline() {
    let (_server, company) = support::start().await;
    let open = async || {
        let mut request = Request::new(WatchEventsRequest::default());
        request.set_timeout(Duration::from_secs(1));
        Watch::open(&company.admin, request).await.ok()
    };
    let mut watch = eventually("a stream opens within its deadline", open).await;
    assert_refused(watch.end().await, Code::DeadlineExceeded, ErrorReason::DeadlineExceeded);
}
