//! A company with one principal of each kind, and short ways to put it into a state.

use countersign::proto::{Principal, PrincipalKind};
use serde_json::{Value, json};

use crate::{
    rpc::{call, text},
    support::{Caller, Company, ROOT_TOKEN, Server},
};

pub struct Team {
    pub company: Company,
    pub root: Caller,
    pub admin: Caller,
    pub builder: Caller,
    pub critic: Caller,
}

impl Team {
    pub async fn new(server: &Server) -> Self {
        let company = server.company().await;
        let (kind, max_concurrent_runs) = (PrincipalKind::Agent.into(), i32::MAX);
        let agent = |name: &str| Principal {
            name: name.into(),
            kind,
            max_concurrent_runs,
            ..Default::default()
        };
        Self {
            root: company.admin.with_token(ROOT_TOKEN),
            admin: company.admin.clone(),
            builder: company.add(agent("builder")).await,
            critic: company.add(agent("critic")).await,
            company,
        }
    }

    /// The id of a new issue of the builder's, with these other fields.
    pub async fn issue(&self, fields: Value) -> String {
        let issue = merged(json!({"title": "Ship 承認 ✓", "assigneeId": self.builder.id}), fields);
        text(&call(&self.admin, "CreateIssue", json!({"issue": issue})).await, "/issue/id")
    }

    /// The id of a card that the builder raises on a new issue.
    pub async fn card(&self, card: Value) -> String {
        raise(&self.builder, &self.issue(json!({})).await, card).await
    }

    /// The id of a card whose tool action the admin has approved.
    pub async fn approved_action(&self) -> String {
        let card_id = self.card(tool_action()).await;
        self.admin.accept(&card_id).await.unwrap();
        card_id
    }

    /// The ids of an issue that waits for the critic's review, and of its gate.
    pub async fn submission(&self) -> (String, String) {
        let issue_id = self.issue(json!({"policy": policy(&self.critic)})).await;
        let gate_id = self.submit(&issue_id).await;
        (issue_id, gate_id)
    }

    pub async fn submit(&self, issue_id: &str) -> String {
        let done = json!({"issueId": issue_id, "status": "ISSUE_STATUS_DONE"});
        text(&call(&self.builder, "SetIssueStatus", done).await, "/issue/review/gateId")
    }
}

pub async fn raise(by: &Caller, issue_id: &str, card: Value) -> String {
    let request = json!({"issueId": issue_id, "interaction": card});
    text(&call(by, "CreateInteraction", request).await, "/interaction/id")
}

/// The id of a new run, and its caller.
pub async fn start(agent: &Caller, issue_id: &str) -> (String, Caller) {
    let started = call(agent, "StartRun", json!({"issueId": issue_id, "lease": "3600s"})).await;
    (text(&started, "/run/id"), agent.with_token(&text(&started, "/runToken")))
}

pub fn merged(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

pub fn policy(participant: &Caller) -> Value {
    json!({"stages": [{"participantIds": [participant.id]}]})
}

pub fn criteria() -> Value {
    json!({"criteria": [{"id": "tests", "text": "The tests pass"}]})
}

pub fn confirmation() -> Value {
    json!({"confirmation": {"prompt": "Deploy?"}})
}

pub fn tool_action() -> Value {
    let action = json!({"tool": "refund", "argumentsJson": r#"{"cents": 9007199254740993}"#});
    json!({"confirmation": {"prompt": "Refund?", "toolAction": action}})
}

pub fn checkbox() -> Value {
    json!({"checkbox": {"prompt": "Which?", "options": [{"id": "a", "label": "A"}]}})
}

pub fn questions() -> Value {
    let choice = json!({"id": "q", "prompt": "Which?", "options": [{"id": "a", "label": "A"}]});
    json!({"questions": {"questions": [choice, {"id": "why", "prompt": "Why?"}]}})
}

pub fn tasks(assignee: &Caller) -> Value {
    json!({"suggestedTasks": {"tasks": [{"id": "a", "title": "Test", "assigneeId": assignee.id}]}})
}

pub fn items() -> Value {
    json!({"itemVerdicts": {"items": [{"id": "a", "label": "A"}, {"id": "b", "label": "B"}]}})
}
