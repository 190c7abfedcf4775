//! A company with one agent, and short forms of the calls that runs involve.

// The completion tests share this file, and neither binary uses all of it.
#![allow(dead_code)]

use std::{fmt::Debug, ops::Deref, time::Duration};

pub use countersign::proto::*;
use prost_types::FieldMask;
use sqlx::{AssertSqlSafe, query_scalar, raw_sql};
use tonic::{Code, Status, Streaming};

use crate::support::{self, Server, assert_refused, in_time};
pub use crate::support::{Caller, confirmation, eventually};

pub struct World {
    pub server: Server,
    pub company: support::Company,
    pub admin: Caller,
    /// Named "builder".
    pub agent: Caller,
}

/// Dereferences to a caller with the run's token.
pub struct Running {
    pub run: Run,
    pub caller: Caller,
}

impl Deref for Running {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.caller
    }
}

impl Running {
    pub async fn start(agent: &Caller, issue_id: &str) -> Self {
        let (run, caller) = agent.start_run(issue_id).await.unwrap();
        Self { run, caller }
    }

    /// With the shortest lease there is.
    pub async fn briefly(agent: &Caller, issue_id: &str) -> Self {
        let lease = millis(1000);
        let request = StartRunRequest { issue_id: issue_id.into(), lease, ..Default::default() };
        let started = agent.runs().start_run(request).await.unwrap().into_inner();
        Self { run: started.run.unwrap(), caller: agent.with_token(&started.run_token) }
    }

    /// Waits for a wake.
    pub async fn claim(runner: &Caller) -> Self {
        Self::claim_within(runner, 60_000).await.expect("no wake could start")
    }

    /// Asserts that no wake can start now.
    pub async fn none_for(runner: &Caller) {
        assert_eq!(Self::claim_within(runner, 1).await.map(|claimed| claimed.run), None);
    }

    pub async fn claim_within(runner: &Caller, timeout_millis: u64) -> Option<Self> {
        let request = ClaimWakeRequest { timeout: millis(timeout_millis), ..Default::default() };
        let claimed = runner.runs().claim_wake(request).await.unwrap().into_inner();
        Some(Self { run: claimed.run?, caller: runner.with_token(&claimed.run_token) })
    }

    pub fn report(&self, outcome: RunOutcome) -> FinishRunRequest {
        let run_id = self.run.id.clone();
        FinishRunRequest { run_id, outcome: outcome.into(), ..Default::default() }
    }

    pub async fn send(&self, report: FinishRunRequest) -> FinishRunResponse {
        self.runs().finish_run(report).await.unwrap().into_inner()
    }

    pub async fn end(&self, outcome: RunOutcome) -> FinishRunResponse {
        self.send(self.report(outcome)).await
    }

    pub async fn beat(&self) -> Run {
        let request = HeartbeatRunRequest { run_id: self.run.id.clone(), ..Default::default() };
        self.runs().heartbeat_run(request).await.unwrap().into_inner().run.unwrap()
    }

    pub async fn read(&self) -> Run {
        let request = GetRunRequest { run_id: self.run.id.clone() };
        self.runs().get_run(request).await.unwrap().into_inner().run.unwrap()
    }

    /// Opens the stream that a provider listens to, and takes its first message.
    pub async fn watch(&self, provider: &Caller) -> Provider {
        let request = WatchRunRequest { run_id: self.run.id.clone() };
        let mut provider = Provider(provider.runs().watch_run(request).await.unwrap().into_inner());
        assert_eq!(provider.hears().await, Some(RunStatus::Running));
        provider
    }

    pub async fn stop_as(&self, caller: &Caller) -> Result<StopRunResponse, Status> {
        stop(caller, StopRunRequest { run_id: self.run.id.clone(), ..Default::default() }).await
    }

    pub fn causes(&self) -> Vec<CauseKind> {
        kinds(&self.run.causes)
    }
}

pub struct Provider(Streaming<WatchRunResponse>);

impl Provider {
    /// `None` once the stream has closed.
    pub async fn hears(&mut self) -> Option<RunStatus> {
        let message = in_time("the provider is told", self.0.message()).await.unwrap();
        message.map(|message| message.run.unwrap().status())
    }
}

impl World {
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    /// For what must hold before a sweep has been there.
    pub async fn without_timers() -> Self {
        Self::with(&[("COUNTERSIGN_SWEEP_INTERVAL", "1h")]).await
    }

    pub async fn with(env: &[(&str, &str)]) -> Self {
        let timers =
            [("COUNTERSIGN_SWEEP_INTERVAL", "50ms"), ("COUNTERSIGN_RECONCILE_INTERVAL", "1h")];
        Self::on(Server::start(&[&timers, env].concat()).await).await
    }

    pub async fn on(server: Server) -> Self {
        let company = server.company().await;
        let (admin, agent) = (company.admin.clone(), company.agent("builder").await);
        Self { server, company, admin, agent }
    }

    /// The agent's run on a new issue of its own.
    pub async fn working(&self) -> (String, Running) {
        self.working_on(Issue::default()).await
    }

    pub async fn working_on(&self, issue: Issue) -> (String, Running) {
        let id = self.assign(issue).await;
        let running = Running::start(&self.agent, &id).await;
        (id, running)
    }

    /// Creates an issue for the agent.
    pub async fn assign(&self, issue: Issue) -> String {
        let issue = Issue { assignee_id: self.agent.id.clone(), ..issue };
        self.admin.create_issue(issue).await.unwrap().id
    }

    pub async fn configure(&self, field: &str, company: Company) {
        let (company, update_mask) = (Some(company), mask(field));
        let request = UpdateCompanyRequest { company, update_mask, ..Default::default() };
        self.admin.directory().update_company(request).await.unwrap();
    }

    pub async fn back_off(&self, backoff_millis: u64) {
        let retry_backoff = millis(backoff_millis);
        self.configure("retry_backoff", Company { retry_backoff, ..Default::default() }).await;
    }

    pub async fn allow_idle_runs(&self, max_idle_runs: i32) {
        self.configure("max_idle_runs", Company { max_idle_runs, ..Default::default() }).await;
    }

    pub async fn change(&self, who: &Caller, field: &str, values: Principal) {
        let principal = Some(Principal { id: who.id.clone(), ..values });
        let request =
            UpdatePrincipalRequest { principal, update_mask: mask(field), ..Default::default() };
        self.admin.directory().update_principal(request).await.unwrap();
    }

    pub async fn pause(&self, agent: &Caller, paused: bool) {
        self.change(agent, "paused", Principal { paused, ..Default::default() }).await;
    }

    pub async fn resume(&self, issue_id: &str) -> Issue {
        let request = ResumeIssueRequest { issue_id: issue_id.into(), ..Default::default() };
        self.admin.runs().resume_issue(request).await.unwrap().into_inner().issue.unwrap()
    }

    pub async fn stop_issue(&self, issue_id: &str) -> StopRunResponse {
        let request = StopRunRequest { issue_id: issue_id.into(), ..Default::default() };
        stop(&self.admin, request).await.unwrap()
    }

    pub async fn status(&self, issue_id: &str) -> IssueStatus {
        self.admin.get_issue(issue_id).await.status()
    }

    pub async fn hold(&self, issue_id: &str) -> Option<HoldCause> {
        self.admin.get_issue(issue_id).await.hold.map(|hold| hold.cause())
    }

    pub async fn cards(&self, issue_id: &str) -> Vec<Interaction> {
        let request = ListInteractionsRequest { issue_id: issue_id.into(), ..Default::default() };
        let listed = self.admin.interactions().list_interactions(request).await.unwrap();
        listed.into_inner().interactions
    }

    pub async fn only_card(&self, issue_id: &str) -> Interaction {
        only(self.cards(issue_id).await)
    }

    pub async fn only_wake(&self, issue_id: &str) -> Wake {
        only(self.admin.wakes_of(issue_id).await)
    }

    pub async fn outcome(&self, card_id: &str) -> InteractionOutcome {
        self.admin.get_card(card_id).await.result.unwrap_or_default().outcome()
    }

    pub async fn count(&self, issue_id: &str, r#type: EventType) -> usize {
        let events = self.admin.events_of(issue_id).await;
        events.iter().filter(|event| event.r#type() == r#type).count()
    }

    /// Why the issue is in the board's inbox.
    pub async fn inbox(&self, issue_id: &str) -> Vec<InboxItemKind> {
        let request = ListInboxRequest { page_size: 500, ..Default::default() };
        let items = self.admin.interactions().list_inbox(request).await.unwrap().into_inner().items;
        let about = |item: &&InboxItem| item.issue.as_ref().is_some_and(|it| it.id == issue_id);
        items.iter().filter(about).map(InboxItem::kind).collect()
    }

    pub async fn record(&self, issue_id: &str, criterion_id: &str, passed: bool, revision: &str) {
        let request = RecordEvidenceRequest {
            issue_id: issue_id.into(),
            criterion_id: criterion_id.into(),
            passed,
            revision: revision.into(),
            ..Default::default()
        };
        self.admin.decisions().record_evidence(request).await.unwrap();
    }

    pub async fn execute(&self, sql: &str) {
        raw_sql(AssertSqlSafe(sql)).execute(self.server.sql()).await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        query_scalar(AssertSqlSafe(sql)).fetch_one(self.server.sql()).await.unwrap()
    }

    /// Waits until this many connections wait for another's row.
    pub async fn lock_waiters(&self, count: i64) {
        let sql = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
                   AND wait_event IN ('transactionid', 'tuple')";
        eventually("the lock is waited for", async || {
            (self.number(sql).await == count).then_some(())
        })
        .await;
    }

    /// Waits until the sweep has taken every follow-up.
    pub async fn swept(&self) {
        let sql = "SELECT count(*) FROM follow_ups";
        eventually("the sweep has been there", async || {
            (self.number(sql).await == 0).then_some(())
        })
        .await;
    }
}

pub async fn stop(caller: &Caller, request: StopRunRequest) -> Result<StopRunResponse, Status> {
    Ok(caller.runs().stop_run(request).await?.into_inner())
}

pub async fn edit(caller: &Caller, id: &str, field: &str, values: Issue) -> Result<Issue, Status> {
    let issue = Some(Issue { id: id.into(), ..values });
    let request = UpdateIssueRequest { issue, update_mask: mask(field), ..Default::default() };
    Ok(caller.issues().update_issue(request).await?.into_inner().issue.unwrap())
}

pub async fn reassign(caller: &Caller, id: &str, to: &Caller) -> Result<Issue, Status> {
    edit(caller, id, "assignee_id", Issue { assignee_id: to.id.clone(), ..Default::default() })
        .await
}

pub async fn reject(caller: &Caller, card_id: &str, note: &str) -> Result<(), Status> {
    let (interaction_id, note) = (card_id.into(), note.into());
    let request = RejectInteractionRequest { interaction_id, note, ..Default::default() };
    caller.interactions().reject_interaction(request).await.map(drop)
}

pub async fn withdraw(caller: &Caller, card_id: &str) -> Result<(), Status> {
    let request =
        WithdrawInteractionRequest { interaction_id: card_id.into(), ..Default::default() };
    caller.interactions().withdraw_interaction(request).await.map(drop)
}

pub async fn claim_action(caller: &Caller, card_id: &str) -> Result<(), Status> {
    let request = ClaimToolActionRequest { interaction_id: card_id.into(), ..Default::default() };
    caller.interactions().claim_tool_action(request).await.map(drop)
}

pub async fn revise_plan(caller: &Caller, id: &str, base_revision: i64) -> Result<(), Status> {
    let (issue_id, key, body) = (id.into(), "plan".into(), format!("Plan {base_revision}"));
    let request = PutDocumentRequest { issue_id, key, body, base_revision, ..Default::default() };
    caller.issues().put_document(request).await.map(drop)
}

pub async fn decide(caller: &Caller, id: &str, verdict: Verdict) -> Result<(), Status> {
    let request = DecideStageRequest {
        issue_id: id.into(),
        gate_id: caller.get_issue(id).await.review.unwrap().gate_id,
        verdict: verdict.into(),
        comment: "I have read it.".into(),
        ..Default::default()
    };
    caller.decisions().decide_stage(request).await.map(drop)
}

pub fn tool_call() -> Interaction {
    let call =
        ToolAction { tool: "deploy".into(), arguments_json: "{}".into(), ..Default::default() };
    let card =
        Confirmation { prompt: "Deploy?".into(), tool_action: Some(call), ..Default::default() };
    Interaction { kind: Some(interaction::Kind::Confirmation(card)), ..Default::default() }
}

pub fn question_for(addressee: &Caller) -> Interaction {
    Interaction { addressee_ids: vec![addressee.id.clone()], ..confirmation("Is this right?") }
}

pub fn reviewed_by(reviewer: &Caller) -> Issue {
    let (r#type, participant_ids) = (StageType::Review.into(), vec![reviewer.id.clone()]);
    let stages = vec![Stage { r#type, participant_ids, approvals_needed: 1 }];
    Issue { policy: Some(Policy { stages }), ..Default::default() }
}

pub fn with_criteria(ids: &[&str]) -> Issue {
    let criterion = |id: &&str| Criterion { id: id.to_string(), text: format!("{id} must pass") };
    Issue { criteria: ids.iter().map(criterion).collect(), ..Default::default() }
}

pub fn kinds(causes: &[Cause]) -> Vec<CauseKind> {
    causes.iter().map(Cause::kind).collect()
}

pub fn millis(count: u64) -> Option<prost_types::Duration> {
    Some(Duration::from_millis(count).try_into().unwrap())
}

fn mask(field: &str) -> Option<FieldMask> {
    Some(FieldMask { paths: vec![field.into()] })
}

#[track_caller]
pub fn only<T: Debug>(mut items: Vec<T>) -> T {
    assert_eq!(items.len(), 1, "{items:?}");
    items.remove(0)
}

#[track_caller]
pub fn assert_denied<T: Debug>(result: Result<T, Status>, reason: ErrorReason) {
    assert_refused(result, Code::PermissionDenied, reason);
}

#[track_caller]
pub fn assert_wrong_state<T: Debug>(result: Result<T, Status>, reason: ErrorReason) -> Status {
    assert_refused(result, Code::FailedPrecondition, reason)
}
