//! For every RPC, a request that succeeds. Bad input is made from these, so that it gets past every
//! check but the one that it is meant for.

use prost::Message;
use prost_reflect::{DynamicMessage, MethodDescriptor, Value as Field};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    rpc::{self, Answer, call, text},
    support::Caller,
    team::*,
};

/// After the slash comes a variant of the request.
const VARIANTS: [&str; 5] = [
    "CreateInteraction/checkbox",
    "CreateInteraction/questions",
    "CreateInteraction/tasks",
    "CreateInteraction/items",
    "CreatePrincipal/service",
];

pub fn names() -> Vec<String> {
    let methods = rpc::methods().into_iter().map(|method| method.name().to_owned());
    methods.chain(VARIANTS.map(String::from)).collect()
}

#[derive(Clone)]
pub struct Sample {
    pub caller: Caller,
    pub method: MethodDescriptor,
    pub request: DynamicMessage,
}

impl Sample {
    /// Sets up whatever the request needs. A write may use that up.
    pub async fn new(team: &Team, name: &str) -> Self {
        let method = rpc::method(name.split('/').next().unwrap());
        let (caller, request) = Box::pin(request(team, name)).await;
        let mut request = rpc::message(&method, &request);
        // Reads have no such field.
        let _ = request.try_set_field_by_name("request_id", Field::String(unique()));
        Self { caller: caller.clone(), method, request }
    }

    pub fn writes(&self) -> bool {
        self.request.has_field_by_name("request_id")
    }

    pub async fn send(&self) -> Answer {
        rpc::over_grpc(&self.caller, &self.method, self.request.encode_to_vec()).await
    }
}

fn unique() -> String {
    Uuid::new_v4().simple().to_string().replace(|it: char| it.is_ascii_digit(), "x")
        + &fastrand::u32(..).to_string()
}

async fn request<'a>(team: &'a Team, name: &str) -> (&'a Caller, Value) {
    let Team { root, admin, builder, critic, .. } = team;
    let issue = async || team.issue(criteria()).await;
    let on_issue = async |more| merged(json!({"issueId": issue().await}), more);
    let on_card = async |card_id: String, more| {
        let issue_id = admin.get_card(&card_id).await.issue_id;
        merged(json!({"interactionId": card_id, "issueId": issue_id}), more)
    };
    let on_new_card = async |card, more| on_card(team.card(card).await, more).await;
    let on_run =
        async |more| merged(json!({"runId": start(builder, &issue().await).await.0}), more);
    let whole_issue = async |more| {
        let watchdog = json!({"agentId": critic.id});
        let fields = json!({"title": "Ship", "assigneeId": builder.id, "blockerIds": [issue().await],
                            "policy": policy(critic), "watchdog": watchdog});
        merged(merged(fields, criteria()), more)
    };
    let planned = async || {
        let request = on_issue(json!({"key": "plan"})).await;
        call(admin, "PutDocument", request.clone()).await;
        request
    };
    let far = "2999-01-01T00:00:00Z";
    let rule = json!({"rules": {"unverifiedClaim": "UNVERIFIED_CLAIM_REVIEW"}});
    let agent = json!({"name": unique(), "kind": "PRINCIPAL_KIND_AGENT"});

    match name {
        "CreateCompany" => (root, json!({"name": "Company", "ownerName": "admin"})),
        "ListCompanies" => (root, json!({})),
        "GetCompany" | "WhoAmI" | "ListPrincipals" | "ListInbox" | "GetCompletionRules"
        | "Reconcile" | "ResumeCompany" => (admin, json!({})),
        "HaltCompany" => {
            call(admin, "ResumeCompany", json!({})).await;
            (admin, json!({}))
        }
        "UpdateCompany" => {
            let company = json!({"id": team.company.id, "name": "Renamed", "defaultPolicy": policy(critic),
                                 "maxRunDuration": "60s", "stallAfter": "60s", "retryBackoff": "1s"});
            let mask = "name,defaultPolicy,maxAgentRounds,maxIdleRuns,maxRunDuration,stallAfter,retryBackoff";
            (admin, json!({"company": company, "updateMask": mask}))
        }
        "CreatePrincipal" => (admin, json!({"principal": agent})),
        "CreatePrincipal/service" | "UpdatePrincipal" => {
            let service = json!({"kind": "PRINCIPAL_KIND_SERVICE", "runsAgentIds": [builder.id]});
            let create = json!({"principal": merged(agent, service)});
            if name != "UpdatePrincipal" {
                return (admin, create);
            }
            let created = call(admin, "CreatePrincipal", create).await;
            let mask = "name,role,externalId,disabled,paused,lowTrust,maxConcurrentRuns,relay,runsAgentIds";
            (admin, json!({"principal": created["principal"], "updateMask": mask}))
        }
        "CreateToken" => (admin, json!({"principalId": builder.id, "expireTime": far})),
        "ListTokens" => (admin, json!({"principalId": builder.id})),
        "RevokeToken" => {
            (admin, json!({"tokenId": call(admin, "CreateToken", json!({})).await["tokenId"]}))
        }

        "CreateIssue" => {
            (admin, json!({"issue": whole_issue(json!({"parentId": issue().await})).await}))
        }
        "UpdateIssue" => {
            let mask = "title,description,priority,assigneeId,blockerIds,criteria,policy,watchdog";
            (
                admin,
                json!({"issue": whole_issue(json!({"id": issue().await})).await, "updateMask": mask}),
            )
        }
        "GetIssue" | "ListComments" | "ListDecisions" | "ListAssessments" | "ListInteractions"
        | "ResumeIssue" => (admin, on_issue(json!({})).await),
        "ListIssues" => (admin, json!({"assigneeId": builder.id, "parentId": issue().await})),
        "AddComment" => (admin, on_issue(json!({"body": "Look, @critic."})).await),
        "PutDocument" => (admin, on_issue(json!({"key": "plan"})).await),
        "GetDocument" => (admin, planned().await),

        "SetIssueStatus" => (admin, on_issue(json!({"status": "ISSUE_STATUS_IN_PROGRESS"})).await),
        "DecideStage" => {
            let (issue_id, gate_id) = team.submission().await;
            (
                critic,
                json!({"issueId": issue_id, "gateId": gate_id, "verdict": 1, "comment": "Good."}),
            )
        }
        "RecordEvidence" => (admin, on_issue(json!({"criterionId": "tests"})).await),
        "SetCompletionRules" => (admin, rule),
        "RetireReviews" => {
            call(admin, "SetCompletionRules", rule).await;
            (admin, json!({"rulesVersion": 1}))
        }

        "CreateInteraction" => {
            let issue_id = text(&planned().await, "/issueId");
            let settings = json!({"issueId": issue_id, "target": {"key": "plan"}, "expireTime": far,
                                  "addresseeIds": [admin.id], "excludedIds": [critic.id], "escalateAfter": "3600s"});
            (builder, json!({"issueId": issue_id, "interaction": merged(tool_action(), settings)}))
        }
        "CreateInteraction/checkbox" => (builder, json!({"interaction": checkbox()})),
        "CreateInteraction/questions" => (builder, json!({"interaction": questions()})),
        "CreateInteraction/tasks" => (builder, json!({"interaction": tasks(builder)})),
        "CreateInteraction/items" => (builder, json!({"interaction": items()})),
        "GetInteraction" | "RejectInteraction" | "WithdrawInteraction" => {
            (admin, on_new_card(confirmation(), json!({})).await)
        }
        "AcceptInteraction" => {
            (admin, on_new_card(tasks(builder), json!({"selectedIds": ["a"]})).await)
        }
        "AnswerInteraction" => (
            admin,
            on_new_card(questions(), json!({"answers": [{"questionId": "why", "text": "So."}]}))
                .await,
        ),
        "SubmitItemVerdicts" => (
            admin,
            on_new_card(items(), json!({"verdicts": [{"itemId": "a", "verdict": 1}]})).await,
        ),
        "WaitInteraction" => {
            (builder, on_card(team.approved_action().await, json!({"timeout": "1s"})).await)
        }
        "ClaimToolAction" => (builder, on_card(team.approved_action().await, json!({})).await),
        "ReportToolAction" => {
            let claim = on_card(team.approved_action().await, json!({})).await;
            call(builder, "ClaimToolAction", claim.clone()).await;
            (builder, merged(claim, json!({"state": "TOOL_ACTION_STATE_EXECUTED"})))
        }

        "ClaimWake" => {
            issue().await;
            (builder, json!({"agentIds": [builder.id], "timeout": "1s", "lease": "3600s"}))
        }
        "StartRun" => (builder, on_issue(json!({"agentId": builder.id, "lease": "3600s"})).await),
        "CheckoutIssue" => (builder, on_issue(json!({})).await),
        "GetRun" | "WatchRun" => (admin, on_run(json!({})).await),
        "HeartbeatRun" => (builder, on_run(json!({"lease": "3600s"})).await),
        "FinishRun" => {
            let run_id = start(critic, &issue().await).await.0;
            (critic, json!({"runId": run_id, "outcome": "RUN_OUTCOME_DONE"}))
        }
        "StopRun" => {
            let issue_id = issue().await;
            (admin, json!({"runId": start(builder, &issue_id).await.0, "issueId": issue_id}))
        }
        "ListRuns" | "ListWakes" => (admin, on_issue(json!({"agentId": builder.id})).await),

        "ListEvents" => {
            let filters =
                json!({"actorId": admin.id, "startTime": "2001-01-01T00:00:00Z", "endTime": far});
            (admin, on_issue(filters).await)
        }
        "WatchEvents" => (admin, on_issue(json!({"actorId": admin.id})).await),
        _ => panic!("{name} needs a sample request"),
    }
}
