//! Clients that take issues through their whole life, retry every write under its `request_id` on
//! either replica, and keep a ledger of what was acknowledged.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    time::Duration,
};

use countersign::{
    client::{self, Client},
    proto::ErrorReason,
};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tonic::{Code, Status};
use uuid::Uuid;

use crate::{
    rpc::{attempt, text},
    support::{Caller, in_time},
    team::{Team, merged, policy},
};

#[derive(Default)]
pub struct Ledger {
    /// By RPC.
    pub acknowledged: BTreeMap<&'static str, i64>,
    pub request_ids: Vec<String>,
    /// Titles, comments and prompts. Each was sent by one write.
    pub texts: Vec<String>,
    /// Of writes that were refused after an attempt whose answer was lost.
    pub doubtful_texts: Vec<String>,
    /// By the reason that the attempt failed for.
    pub retries: BTreeMap<String, u64>,
    pub replays: u64,
}

pub struct Workload<'a> {
    pub team: &'a Team,
    pub replicas: [Client; 2],
    /// An issue that every client writes to.
    pub busy_issue_id: String,
    /// How many of the next attempts hang up in mid-call.
    pub hang_ups: Cell<u32>,
    pub ledger: RefCell<Ledger>,
}

/// The last word on a write, and whether it took more than one attempt.
type Final = (Result<Value, Status>, bool);

impl Workload<'_> {
    pub async fn live_one_issue(&self) {
        let Team { admin, builder, critic, .. } = self.team;
        let issue = json!({"title": unique(), "assigneeId": builder.id, "policy": policy(critic)});
        let issue_id =
            text(&self.write(admin, "CreateIssue", json!({"issue": issue})).await, "/issue/id");
        let start = json!({"issueId": issue_id, "lease": "3600s", "requestId": unique()});
        let started = self.write(builder, "StartRun", start.clone()).await;
        let run = Run { start, token: RefCell::new(text(&started, "/runToken")) };
        let on_run = json!({"runId": started["run"]["id"]});
        let comment = |issue_id: &str| json!({"issueId": issue_id, "body": unique()});

        self.as_run(&run, "AddComment", comment(&self.busy_issue_id)).await.0.unwrap();
        let card = json!({"confirmation": {"prompt": unique(), "toolAction": {"tool": "deploy"}}});
        let raised = self.as_run(
            &run,
            "CreateInteraction",
            json!({"issueId": issue_id, "interaction": card}),
        );
        let on_card = json!({"interactionId": raised.await.0.unwrap()["interaction"]["id"]});
        self.write(admin, "AcceptInteraction", on_card.clone()).await;
        if let (Err(status), retried) = self.as_run(&run, "ClaimToolAction", on_card.clone()).await
        {
            assert!(
                retried && client::reason(&status) == Some(ErrorReason::AlreadyClaimed),
                "{status}"
            );
        }
        let report = merged(on_card, json!({"state": "TOOL_ACTION_STATE_EXECUTED"}));
        self.as_run(&run, "ReportToolAction", report).await.0.unwrap();

        if fastrand::bool() {
            let report = merged(on_run, json!({"outcome": "RUN_OUTCOME_DONE"}));
            let finished = self.as_run(&run, "FinishRun", report).await.0.unwrap();
            let gate_id = text(&finished, "/issue/review/gateId");
            let verdict =
                json!({"issueId": issue_id, "gateId": gate_id, "verdict": 1, "comment": unique()});
            let decided = self.write(critic, "DecideStage", verdict).await;
            assert_eq!(decided["issue"]["status"], "ISSUE_STATUS_DONE");
        } else {
            let racing = self.as_run(&run, "AddComment", comment(&self.busy_issue_id));
            let (_, (raced, _)) = tokio::join!(self.write(admin, "StopRun", on_run), racing);
            let (late, _) = self.as_run(&run, "AddComment", comment(&self.busy_issue_id)).await;
            for refusal in raced.err().into_iter().chain([late.expect_err("Stop stops")]) {
                assert_eq!(client::reason(&refusal), Some(ErrorReason::RunNotLive), "{refusal}");
            }
            self.write(admin, "ResumeIssue", json!({"issueId": issue_id})).await;
        }
    }

    async fn write(&self, caller: &Caller, rpc: &'static str, request: Value) -> Value {
        let (answer, _) = self
            .record(rpc, request, async |request| self.retry(&caller.token, rpc, request).await)
            .await;
        answer.unwrap_or_else(|status| panic!("{rpc}: {status}"))
    }

    /// An abandoned StartRun may arrive after its retry and replace the token. A repeat gets another.
    async fn as_run(&self, run: &Run, rpc: &'static str, request: Value) -> Final {
        let send = async |request: &Value| {
            let mut retried_before = false;
            loop {
                let token = run.token.borrow().clone();
                match self.retry(&token, rpc, request).await {
                    (Err(status), _) if status.code() == Code::Unauthenticated => {
                        retried_before = true
                    }
                    (answer, retried) => return (answer, retried || retried_before),
                }
                let (started, _) =
                    self.retry(&self.team.builder.token, "StartRun", &run.start).await;
                run.token.replace(text(&started.unwrap(), "/runToken"));
            }
        };
        self.record(rpc, request, send).await
    }

    async fn record(
        &self,
        rpc: &'static str,
        request: Value,
        send: impl AsyncFnOnce(&Value) -> Final,
    ) -> Final {
        let request = merged(json!({"requestId": unique()}), request);
        let (answer, retried) = Box::pin(in_time(rpc, send(&request))).await;
        let places = ["/issue/title", "/body", "/comment", "/interaction/confirmation/prompt"];
        let texts = places.iter().filter_map(|it| Some(request.pointer(it)?.as_str()?.to_owned()));
        let mut ledger = self.ledger.borrow_mut();
        if let Ok(answer) = &answer {
            *ledger.acknowledged.entry(rpc).or_default() += 1;
            ledger.replays += u64::from(answer["replayed"] == true);
            ledger.texts.extend(texts);
            ledger
                .request_ids
                .extend((rpc != "ClaimToolAction").then(|| text(&request, "/requestId")));
        } else if retried {
            ledger.doubtful_texts.extend(texts);
        }
        (answer, retried)
    }

    async fn retry(&self, token: &str, rpc: &str, request: &Value) -> Final {
        let mut pause = Duration::ZERO;
        loop {
            let replica = self.replicas[fastrand::usize(..2)].with_token(token);
            let hangs_up = self.hang_ups.replace(self.hang_ups.get().saturating_sub(1)) > 0;
            let patience =
                Duration::from_micros(if hangs_up { fastrand::u64(..8000) } else { 30_000_000 });
            let why = match timeout(patience, attempt(&replica, rpc, request)).await {
                Ok(Err(status)) if client::is_transient(&status) => client::reason(&status)
                    .map_or("replica lost".into(), |reason| reason.to_string()),
                Ok(answer) => return (answer, !pause.is_zero()),
                Err(_) => "hung up".into(),
            };
            *self.ledger.borrow_mut().retries.entry(why).or_default() += 1;
            sleep(pause).await;
            pause = (pause * 2).clamp(Duration::from_millis(10), Duration::from_millis(250));
        }
    }
}

struct Run {
    /// The request that began it.
    start: Value,
    token: RefCell<String>,
}

fn unique() -> String {
    Uuid::new_v4().to_string()
}
