//! A company with an issue in hand, and short forms of calls. The review tests share it.

#![allow(dead_code, unused_imports)]

use std::fmt::Debug;

pub use countersign::proto::{
    ErrorReason as Reason, InteractionOutcome as Outcome, InteractionStatus as CardStatus,
    IssueStatus::{Backlog, Blocked, Cancelled, Done, InProgress, InReview, Todo},
    interaction::Kind,
    *,
};
pub use futures::future::join_all;
use prost_types::FieldMask;
pub use tonic::{Code, Status};
use tonic_types::StatusExt;

pub(crate) use crate::support::{
    self, Caller, Server, assert_invalid, assert_refused, confirmation, eventually,
};

/// Makes a call. Each given field is converted with `into`, and the rest keep their defaults.
macro_rules! call {
    (
        $who:ident.$service:ident().$method:ident,
        $request:ident { $($field:ident: $value:expr),* $(,)? }
    ) => {{
        #[allow(clippy::needless_update)]
        let request = $request { $($field: $value.into(),)* ..Default::default() };
        $who.$service().$method(request).await.map(tonic::Response::into_inner)
    }};
}

#[path = "calls.rs"]
mod calls;

/// So that a test sees what holds before any timer has fired.
pub const NO_TIMERS: &[(&str, &str)] =
    &[("COUNTERSIGN_SWEEP_INTERVAL", "1h"), ("COUNTERSIGN_RECONCILE_INTERVAL", "1h")];

pub struct Team {
    pub server: Server,
    pub company: support::Company,
    pub admin: Caller,
    /// The agent "builder".
    pub agent: Caller,
    /// The agent "tester".
    pub other: Caller,
    pub member: Caller,
    /// Created by `admin` and assigned to `agent`.
    pub issue: String,
}

pub async fn team() -> Team {
    team_with(&[]).await
}

pub async fn team_with(env: &[(&str, &str)]) -> Team {
    let (server, company) = support::start_with(env).await;
    let (agent, other) = (company.agent("builder").await, company.agent("tester").await);
    let (admin, member) = (company.admin.clone(), company.member("member").await);
    let issue = admin.issue_for(&agent).await.id;
    Team { server, company, admin, agent, other, member, issue }
}

/// Asserts a refusal with this reason, and with the code that callers are promised for it.
#[track_caller]
pub fn refused<T: Debug>(result: Result<T, Status>, reason: Reason) -> Status {
    use Reason::*;
    let code = match reason {
        Unauthenticated => Code::Unauthenticated,
        PermissionDenied | RunNotLive | RunTokenRequired | AssigneeIsParticipant => {
            Code::PermissionDenied
        }
        NotFound => Code::NotFound,
        AlreadyExists | RequestIdReused => Code::AlreadyExists,
        StaleEtag | StaleRevision | Contention => Code::Aborted,
        _ => Code::FailedPrecondition,
    };
    assert_refused(result, code, reason)
}

#[track_caller]
pub fn denied<T: Debug>(result: Result<T, Status>) {
    refused(result, Reason::PermissionDenied);
}

#[track_caller]
pub fn invalid<T: Debug>(result: Result<T, Status>, field: &str) {
    assert_invalid(result, Reason::InvalidArgument, field);
}

#[track_caller]
pub fn too_large<T: Debug>(result: Result<T, Status>, field: &str) {
    assert_invalid(result, Reason::LimitExceeded, field);
}

/// A value of the error's `ErrorInfo` metadata.
pub fn detail(status: &Status, key: &str) -> String {
    status.get_details_error_info().unwrap().metadata[key].clone()
}

#[track_caller]
pub fn assert_ended(card: &Interaction, status: CardStatus, outcome: Outcome, badge: &str) {
    let (result, display) = (card.result.as_ref().unwrap(), card.display.as_ref().unwrap());
    assert_eq!((card.status(), result.outcome(), &*display.badge), (status, outcome, badge));
    assert!(result.end_time.is_some());
}

/// Runs one statement about the row `$1`, behind the server's back.
pub async fn by_hand(server: &Server, statement: &'static str, id: &str) {
    let query = sqlx::query(statement).bind(id.parse::<uuid::Uuid>().unwrap());
    assert_ne!(query.execute(server.sql()).await.unwrap().rows_affected(), 0);
}

/// Moves a card's deadline into the past, and tells no sweep.
pub async fn pass_deadline(server: &Server, card_id: &str) {
    by_hand(server, "UPDATE interactions SET expire_time = now() WHERE id = $1", card_id).await;
}

pub fn ids(callers: &[&Caller]) -> Vec<String> {
    callers.iter().map(|caller| caller.id.clone()).collect()
}

pub fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(ToString::to_string).collect()
}

pub fn mask(path: &str) -> FieldMask {
    FieldMask { paths: vec![path.into()] }
}

pub fn millis(millis: u64) -> prost_types::Duration {
    std::time::Duration::from_millis(millis).try_into().unwrap()
}

/// A card of any kind, from the JSON that the API documents.
pub fn card(json: serde_json::Value) -> Interaction {
    let descriptor = schema::POOL.get_message_by_name("countersign.v1.Interaction").unwrap();
    prost_reflect::DynamicMessage::deserialize(descriptor, json).unwrap().transcode_to().unwrap()
}

pub fn card_for(addressees: &[&Caller]) -> Interaction {
    Interaction { addressee_ids: ids(addressees), ..confirmation("Deploy?") }
}

pub const ARGUMENTS: &str = "{ \"cents\":  90071992547409931, \"to\": \"\\u00e9\" }\n";

pub fn tool_card() -> Interaction {
    let action = serde_json::json!({"tool": "refund", "arguments_json": ARGUMENTS});
    card(serde_json::json!({"confirmation": {"prompt": "Refund?", "tool_action": action}}))
}

pub fn action_state(card: &Interaction) -> ToolActionState {
    card.kind.as_ref().unwrap().tool_action().unwrap().state()
}

pub fn stage(participants: &[&Caller], approvals_needed: i32) -> Stage {
    Stage { participant_ids: ids(participants), approvals_needed, ..Default::default() }
}

pub fn policy(stages: &[Stage]) -> Option<Policy> {
    Some(Policy { stages: stages.to_vec() })
}
