//! A valid request for every RPC, and a way to send any of them by name.

use prost_reflect::{DynamicMessage, MethodDescriptor};
use serde_json::{Value, json};
use tonic::{Request, client::Grpc};
use tonic_prost::ProstCodec;

use crate::team::*;

/// Every RPC of the package, in the order of its protos.
pub fn methods() -> Vec<MethodDescriptor> {
    let mut services: Vec<_> =
        schema::POOL.services().filter(|it| it.package_name() == "countersign.v1").collect();
    services.sort_by_key(|service| service.name().to_owned());
    services.iter().flat_map(|service| service.methods().collect::<Vec<_>>()).collect()
}

/// Sends a request, and reads as far as the first message of the answer.
pub async fn send(caller: &Caller, rpc: &str, request: Value) -> Result<(), Status> {
    let method = methods().into_iter().find(|method| method.name() == rpc).unwrap();
    let path = format!("/{}/{rpc}", method.parent_service().full_name()).parse().unwrap();
    let request = Request::new(DynamicMessage::deserialize(method.input(), request).unwrap());
    let mut grpc = Grpc::new(caller.transport());
    grpc.ready().await.unwrap();
    let codec = ProstCodec::<DynamicMessage, ()>::default();
    grpc.server_streaming(request, path, codec).await?.into_inner().message().await.map(drop)
}

/// The request for `rpc`, in which `id_of` gives what each `$name` stands for.
pub async fn example(rpc: &str, mut id_of: impl AsyncFnMut(&str) -> String) -> Value {
    let template = template(rpc).to_string();
    let mut text = Vec::new();
    for part in template.split('"') {
        text.push(match part.strip_prefix('$') {
            Some(name) => id_of(name).await,
            None => part.to_owned(),
        });
    }
    serde_json::from_str(&text.join("\"")).unwrap()
}

fn template(rpc: &str) -> Value {
    let stages = json!({"stages": [{"participant_ids": ["$named"]}]});
    match rpc {
        "GetCompany" | "ListCompanies" | "ListPrincipals" | "WhoAmI" | "ListTokens"
        | "ListInbox" | "ListIssues" | "GetCompletionRules" | "Reconcile" | "HaltCompany"
        | "ResumeCompany" => json!({}),
        "GetIssue" | "ListComments" | "ListInteractions" | "ListDecisions" | "ListAssessments"
        | "ListRuns" | "ListWakes" | "ListEvents" | "WatchEvents" | "CheckoutIssue"
        | "ResumeIssue" => json!({"issue_id": "$issue"}),
        "CreateCompany" => json!({"name": "Another", "owner_name": "admin"}),
        "UpdateCompany" => json!({"company": {"name": "Renamed"}, "update_mask": "name"}),
        "CreatePrincipal" => json!({"principal": {
            "name": "newcomer", "external_id": "newcomer", "kind": "PRINCIPAL_KIND_SERVICE",
            "runs_agent_ids": ["$named"],
        }}),
        "UpdatePrincipal" => json!({"principal": {"id": "$named"}, "update_mask": "paused"}),
        "CreateToken" => json!({"principal_id": "$own_user"}),
        "RevokeToken" => json!({"token_id": "$token"}),
        "CreateIssue" => json!({"issue": {
            "title": "Part", "description": "Of the whole.", "external_key": "part",
            "parent_id": "$issue", "assignee_id": "$assignee", "blocker_ids": ["$issue"],
            "criteria": [{"id": "tests", "text": "They pass."}], "policy": stages,
            "watchdog": {"agent_id": "$named", "instructions": "Look."},
        }}),
        "UpdateIssue" => json!({"issue": {"id": "$issue", "title": "New"}, "update_mask": "title"}),
        "AddComment" => json!({"issue_id": "$issue", "body": "Hello."}),
        "PutDocument" => json!({"issue_id": "$issue", "key": "notes", "body": "Step one."}),
        "GetDocument" => json!({"issue_id": "$planned", "key": "plan"}),
        "CreateInteraction" => json!({"issue_id": "$issue", "interaction": {
            "subject": "split", "external_key": "split", "addressee_ids": ["$board", "$named"],
            "excluded_ids": ["$assignee"],
            "suggested_tasks": {"prompt": "Split?", "tasks": [
                {"id": "a", "title": "Part", "description": "Of it.", "assignee_id": "$assignee"},
            ]},
        }}),
        "GetInteraction" | "AcceptInteraction" | "RejectInteraction" | "WithdrawInteraction" => {
            json!({"interaction_id": "$card"})
        }
        "WaitInteraction" => json!({"interaction_id": "$card", "timeout": "0s"}),
        "AnswerInteraction" => json!({
            "interaction_id": "$questions", "answers": [{"question_id": "a", "text": "Soon."}],
        }),
        "SubmitItemVerdicts" => json!({"interaction_id": "$items", "verdicts": [
            {"item_id": "a", "verdict": "ITEM_DECISION_APPROVE", "note": "Fine."},
        ]}),
        "ClaimToolAction" => json!({"interaction_id": "$approved"}),
        "ReportToolAction" => {
            json!({"interaction_id": "$claimed", "state": "TOOL_ACTION_STATE_EXECUTED"})
        }
        "SetIssueStatus" => json!({"issue_id": "$issue", "status": "ISSUE_STATUS_IN_PROGRESS"}),
        "DecideStage" => json!({
            "issue_id": "$issue", "gate_id": "$gate", "verdict": "VERDICT_APPROVE",
            "comment": "Good.",
        }),
        "RecordEvidence" => json!({"issue_id": "$issue", "criterion_id": "tests", "passed": true}),
        "SetCompletionRules" => json!({"rules": {"unverified_claim": "UNVERIFIED_CLAIM_WAIT"}}),
        "RetireReviews" => json!({"rules_version": 1}),
        "ClaimWake" => json!({"agent_ids": ["$own_agent"], "timeout": "0s"}),
        "StartRun" => json!({"issue_id": "$issue", "agent_id": "$own_agent"}),
        "HeartbeatRun" | "WatchRun" | "GetRun" | "StopRun" => json!({"run_id": "$run"}),
        "FinishRun" => json!({"run_id": "$run", "outcome": "RUN_OUTCOME_RELEASED"}),
        _ => panic!("{rpc} is missing from the table of access: give it a request here"),
    }
}
