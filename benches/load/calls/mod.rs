//! How to prepare one call of each RPC. A new feature adds its calls here.

mod cards;
mod company;
mod issues;
mod runs;

use countersign::proto::*;
use futures::FutureExt;
use prost_types::{Duration, FieldMask};

use crate::{
    call,
    measure::Job,
    send,
    support::Caller,
    world::{World, prose},
};

/// A name after the RPC's tells a variant of it.
pub const WRITES: &[&str] = &[
    "CreateInteraction",
    "CreateInteraction, own issue",
    "AcceptInteraction",
    "RejectInteraction",
    "AnswerInteraction",
    "SubmitItemVerdicts",
    "WithdrawInteraction",
    "ClaimToolAction",
    "ReportToolAction",
    "AddComment",
    "DecideStage",
    "StopRun",
    "FinishRun",
];
pub const OTHERS: &[&str] = &[
    "CreateIssue",
    "UpdateIssue",
    "PutDocument",
    "SetIssueStatus",
    "RecordEvidence",
    "CheckoutIssue",
    "StartRun",
    "ClaimWake",
    "HeartbeatRun",
    "ResumeIssue",
    "GetIssue",
    "GetInteraction",
    "GetDocument",
    "GetRun",
    "WaitInteraction",
    "WatchRun",
    "WatchEvents",
    "ListInbox",
    "ListInteractions",
    "ListInteractions, pending",
    "ListIssues",
    "ListIssues, by assignee",
    "ListComments",
    "ListDecisions",
    "ListAssessments",
    "ListRuns",
    "ListRuns, by agent",
    "ListWakes",
    "ListEvents",
    "ListEvents, by issue",
    "ListEvents, by type",
    "ListEvents, by actor",
    "ListEvents, by time",
    "Reconcile",
    "GetCompletionRules",
    "SetCompletionRules",
    "RetireReviews",
    "WhoAmI",
    "GetCompany",
    "UpdateCompany",
    "CreateCompany",
    "ListCompanies",
    "CreatePrincipal",
    "UpdatePrincipal",
    "ListPrincipals",
    "CreateToken",
    "ListTokens",
    "RevokeToken",
    "HaltCompany and ResumeCompany",
];

/// Prepares calls whose main text has this many bytes.
pub struct Calls<'a> {
    pub world: &'a World,
    pub bytes: usize,
}

pub fn job(call: impl Future + 'static) -> Job {
    call.map(drop).boxed_local()
}

fn mask(path: &str) -> Option<FieldMask> {
    Some(FieldMask { paths: vec![path.into()] })
}

const AN_HOUR: Option<Duration> = Some(Duration { seconds: 3600, nanos: 0 });

impl Calls<'_> {
    pub async fn prepare(&self, name: &str) -> Job {
        let prepared = async {
            let on_cards = self.on_cards(name).await;
            let on_issues = if on_cards.is_some() { on_cards } else { self.on_issues(name).await };
            let on_runs = if on_issues.is_some() { on_issues } else { self.on_runs(name).await };
            if on_runs.is_some() { on_runs } else { self.on_company(name).await }
        };
        Box::pin(prepared).await.expect(name)
    }

    fn new_issue(&self) -> Issue {
        let assignee_id = self.world.agent.id.clone();
        Issue {
            title: "Ship the release".into(),
            description: prose(self.bytes),
            assignee_id,
            ..Default::default()
        }
    }

    pub async fn issue(&self) -> Issue {
        self.world.admin.create_issue(self.new_issue()).await.unwrap()
    }

    /// A live run, and its token.
    pub async fn run(&self) -> (Run, Caller) {
        let (agent, issue_id) = (&self.world.agent, self.issue().await.id);
        let started =
            call!(agent, runs.start_run, StartRunRequest { issue_id, lease: AN_HOUR }).await;
        (started.run.unwrap(), agent.with_token(&started.run_token))
    }
}

pub fn policy(reviewer: &Caller) -> Option<Policy> {
    Some(Policy {
        stages: vec![Stage { participant_ids: vec![reviewer.id.clone()], ..Default::default() }],
    })
}

/// Submits an issue for review, and prepares the reviewer's decision.
pub async fn decision(world: &World, issue_id: &str, verdict: Verdict, comment: String) -> Job {
    let Issue { id: issue_id, review, .. } =
        world.agent.set_status(issue_id, IssueStatus::Done).await.unwrap();
    let (gate_id, verdict) = (review.unwrap().gate_id, verdict.into());
    job(send!(
        world.reviewer,
        decisions.decide_stage,
        DecideStageRequest { issue_id, gate_id, verdict, comment }
    ))
}
