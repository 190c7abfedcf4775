//! A credential that stops being good ends its reads, streams and waits, on any replica.

use std::time::{Duration, Instant, SystemTime};

use countersign::proto::*;
use prost_types::FieldMask;
use tokio::time::sleep;
use tonic::Code;

use crate::{
    common::{Watch, open_wait},
    support::{self, Caller, Company, Server, assert_refused, eventually},
};

const REFUSED_WITHIN: Duration = Duration::from_secs(2);

async fn start() -> (Server, Company) {
    support::start_with(&[("COUNTERSIGN_MAX_WAITS", "4")]).await
}

/// Opens a stream and a wait on another replica than the one that `cut_off` goes to.
async fn assert_cut_off(
    server: &Server,
    caller: &Caller,
    reason: ErrorReason,
    cut_off: impl AsyncFnOnce(),
) {
    let other = server.replica().await;
    let caller = caller.on(&other).await;
    let card = caller.confirm("", "Deploy?").await.unwrap();
    let mut watch = Watch::from_now(&caller).await.unwrap();
    let wait = open_wait(&caller, &card.id).await;
    // Past the one check that every open call makes by itself.
    sleep(Duration::from_secs(1)).await;

    cut_off().await;
    let since = Instant::now();
    assert_refused(watch.end().await, reason.code(), reason);
    assert_refused(wait.await, reason.code(), reason);
    let read = async || caller.events().list_events(ListEventsRequest::default()).await.err();
    let refusal = eventually("reads are refused", read).await;
    assert_refused::<()>(Err(refusal), reason.code(), reason);
    assert!(since.elapsed() < REFUSED_WITHIN, "it took {:?}", since.elapsed());
}

#[tokio::test]
async fn revoking_a_token_ends_its_open_calls() {
    let (server, company) = start().await;
    let agent = company.agent("builder").await;
    let token_id =
        agent.directory().who_am_i(WhoAmIRequest {}).await.unwrap().into_inner().token_id;
    assert_cut_off(&server, &agent, ErrorReason::Unauthenticated, async || {
        let request = RevokeTokenRequest { token_id, ..Default::default() };
        company.admin.directory().revoke_token(request).await.unwrap();
    })
    .await;
}

#[tokio::test]
async fn disabling_a_principal_ends_its_open_calls() {
    let (server, company) = start().await;
    let agent = company.agent("builder").await;
    assert_cut_off(&server, &agent, ErrorReason::Unauthenticated, async || {
        let principal = Principal { id: agent.id.clone(), disabled: true, ..Default::default() };
        let request = UpdatePrincipalRequest {
            principal: Some(principal),
            update_mask: Some(FieldMask { paths: vec!["disabled".into()] }),
            ..Default::default()
        };
        company.admin.directory().update_principal(request).await.unwrap();
    })
    .await;
}

#[tokio::test]
async fn the_end_of_a_run_ends_its_tokens_open_calls() {
    let (server, company) = start().await;
    let agent = company.agent("builder").await;
    let (run, running) = agent.start_run(&company.admin.issue_for(&agent).await.id).await.unwrap();
    assert_cut_off(&server, &running, ErrorReason::RunNotLive, async || {
        let outcome = RunOutcome::Yielded.into();
        let request = FinishRunRequest { run_id: run.id, outcome, ..Default::default() };
        running.runs().finish_run(request).await.unwrap();
    })
    .await;
}

#[tokio::test]
async fn a_stream_ends_when_its_token_expires() {
    let (_server, company) = start().await;
    let admin = &company.admin;
    let (mut watch, expiry) = eventually("a stream opens before its token expires", async || {
        let expiry = SystemTime::now() + Duration::from_secs(2);
        let request = CreateTokenRequest {
            principal_id: admin.id.clone(),
            expire_time: Some(expiry.into()),
            ..Default::default()
        };
        let token = admin.directory().create_token(request).await.ok()?.into_inner().token;
        Some((Watch::from_now(&admin.with_token(&token)).await.ok()?, expiry))
    })
    .await;
    assert_refused(watch.end().await, Code::Unauthenticated, ErrorReason::Unauthenticated);
    assert!(expiry.elapsed().expect("it ended early") < REFUSED_WITHIN);
}
