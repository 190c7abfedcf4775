//! Fills a company, through the API, with every kind of card, event and decision.

use countersign::proto::{InteractionStatus, IssueStatus};
use serde_json::{Value, json};

use crate::{
    rpc::{call, text},
    support::{Caller, Server, eventually},
    team::*,
};

/// Returns an issue that has several comments, decisions and assessments.
pub async fn populate(server: &Server, team: &Team) -> String {
    Box::pin(directory(team)).await;
    Box::pin(answers(team)).await;
    Box::pin(tool_actions(team)).await;
    Box::pin(expiries(server, team)).await;
    Box::pin(reviews(team)).await;
    Box::pin(interruptions(team)).await;
    let issue_id = Box::pin(claims(team)).await;
    // Work in hand: a stage, a live run and a watchdog's check.
    team.submission().await;
    start(&team.builder, &team.issue(json!({})).await).await;
    let watched = team.issue(json!({"watchdog": {"agentId": team.critic.id}})).await;
    work(&team.builder, &watched, "DONE").await;
    eventually("the watchdog is woken", async || team.admin.wakes_of(&watched).await.pop()).await;
    issue_id
}

async fn directory(Team { admin, builder, company, .. }: &Team) {
    company.relay("chat").await;
    company.low_trust_agent("guest").await;
    company.member("member").await;
    call(
        admin,
        "UpdateCompany",
        json!({"company": {"maxAgentRounds": 2}, "updateMask": "maxAgentRounds"}),
    )
    .await;
    let principal = json!({"id": builder.id, "externalId": "builder@example.com"});
    call(admin, "UpdatePrincipal", json!({"principal": principal, "updateMask": "externalId"}))
        .await;
    call(admin, "CreateToken", json!({"requestId": "token"})).await;
    let replaced = call(admin, "CreateToken", json!({"requestId": "token"})).await;
    call(admin, "RevokeToken", json!({"tokenId": replaced["tokenId"]})).await;
}

async fn answers(team: &Team) {
    let issue_id =
        team.issue(json!({"description": "It's\nall here.", "externalKey": "T-1"})).await;
    let verdict = |id| json!({"verdicts": [{"itemId": id, "verdict": "ITEM_DECISION_DEFER"}]});
    let answers =
        json!({"answers": [{"questionId": "q", "selectedIds": ["a"]}], "note": "Thanks."});
    for (card, rpc, parts) in [
        (checkbox(), "AcceptInteraction", vec![json!({"selectedIds": ["a"]})]),
        (tasks(&team.builder), "AcceptInteraction", vec![json!({"selectedIds": ["a"]})]),
        (questions(), "AnswerInteraction", vec![answers]),
        (items(), "SubmitItemVerdicts", vec![verdict("a"), verdict("b")]),
        (tool_action(), "RejectInteraction", vec![json!({"note": "No."})]),
        (tool_action(), "WithdrawInteraction", vec![json!({"reason": "Moot."})]),
    ] {
        let card_id = raise(&team.builder, &issue_id, card).await;
        for part in parts {
            call(&team.admin, rpc, merged(json!({"interactionId": card_id}), part)).await;
        }
    }
    team.admin.accept(&raise(&team.builder, "", confirmation()).await).await.unwrap();
}

async fn tool_actions(team: &Team) {
    let issue_id = team.issue(json!({})).await;
    let (run_id, run) = start(&team.builder, &issue_id).await;
    let mut cards = Vec::new();
    for _ in 0..3 {
        let card_id = raise(&run, &issue_id, tool_action()).await;
        team.admin.accept(&card_id).await.unwrap();
        cards.push(json!({"interactionId": card_id}));
        call(&run, "ClaimToolAction", json!({"interactionId": card_id})).await;
    }
    raise(&run, &issue_id, confirmation()).await;
    run.comment(&issue_id, "Refunding.").await.unwrap();
    call(&team.admin, "StopRun", json!({"runId": run_id, "reason": "Wrong account."})).await;
    for (card, state) in cards.into_iter().zip(["EXECUTED", "FAILED"]) {
        let report = json!({"state": format!("TOOL_ACTION_STATE_{state}"), "result": "Output"});
        call(&run, "ReportToolAction", merged(card, report)).await;
    }
    finish(&run, &run_id, "FAILED").await;
}

async fn expiries(server: &Server, team: &Team) {
    let Team { admin, builder, critic, .. } = team;
    let issue_id = team.issue(json!({})).await;
    let plan =
        |base| json!({"issueId": issue_id, "key": "plan", "body": "# Plan", "baseRevision": base});
    call(builder, "PutDocument", plan(0)).await;
    for settings in [
        json!({"target": {"key": "plan"}}),
        json!({"supersedeOnUserComment": true}),
        json!({"subject": "deploy"}),
        json!({"subject": "deploy"}),
        json!({"addresseeIds": [critic.id], "escalateAfter": "0.001s"}),
    ] {
        raise(builder, &issue_id, merged(confirmation(), settings)).await;
    }
    call(builder, "PutDocument", plan(1)).await;
    admin.comment(&issue_id, "Ask @critic first.").await.unwrap();

    let card_id = raise(builder, &issue_id, tool_action()).await;
    let hasten = "UPDATE interactions SET expire_time = now() WHERE id = $1::uuid";
    sqlx::query(hasten).bind(&card_id).execute(server.sql()).await.unwrap();
    builder.comment(&issue_id, "Still waiting.").await.unwrap();
    assert_eq!(admin.get_card(&card_id).await.status(), InteractionStatus::Expired);
    admin.set_status(&issue_id, IssueStatus::Cancelled).await.unwrap();
}

async fn reviews(team: &Team) {
    let Team { admin, critic, .. } = team;
    let decide = async |issue_id: &str, status| {
        critic.set_status_saying(issue_id, status, "I have read it.").await.unwrap()
    };
    decide(&team.submission().await.0, IssueStatus::Done).await;

    let (disputed, _) = team.submission().await;
    decide(&disputed, IssueStatus::InProgress).await;
    team.submit(&disputed).await;
    let review = decide(&disputed, IssueStatus::InProgress).await.review.unwrap();
    let answer = json!({"interactionId": review.escalation_interaction_id, "note": "Good enough."});
    call(admin, "AcceptInteraction", answer).await;

    let (issue_id, _) = team.submission().await;
    let forced =
        json!({"status": "ISSUE_STATUS_DONE", "overrideGates": true, "comment": "Urgent."});
    call(admin, "SetIssueStatus", merged(json!({"issueId": issue_id}), forced)).await;

    // A policy that is set after the close does not count against it.
    let issue_id = team.issue(json!({"assigneeId": ""})).await;
    call(&team.builder, "CheckoutIssue", json!({"issueId": issue_id})).await;
    team.builder.set_status(&issue_id, IssueStatus::Done).await.unwrap();
    let issue = json!({"id": issue_id, "policy": policy(critic)});
    call(admin, "UpdateIssue", json!({"issue": issue, "updateMask": "policy"})).await;
}

async fn interruptions(team: &Team) {
    let Team { admin, builder, critic, .. } = team;
    let issue_id = team.issue(json!({})).await;
    let (run_id, run) = start(builder, &issue_id).await;
    for _ in 0..3 {
        work(critic, &issue_id, "FAILED").await;
    }
    finish(&run, &run_id, "DONE").await;
    call(admin, "ResumeIssue", json!({"issueId": issue_id})).await;

    let brief = json!({"issueId": issue_id, "lease": "1s", "requestId": "brief"});
    call(builder, "StartRun", brief.clone()).await;
    call(builder, "StartRun", brief).await;
    let lost = json!({"issueId": issue_id, "types": ["EVENT_TYPE_RUN_LOST"]});
    eventually("the run is lost", async || {
        call(admin, "ListEvents", lost.clone()).await.get("events").cloned()
    })
    .await;

    call(admin, "HaltCompany", json!({"reason": "A drill."})).await;
    call(admin, "ResumeCompany", json!({})).await;
}

/// Every row of the completion table.
async fn claims(team: &Team) -> String {
    let Team { admin, builder, critic, .. } = team;
    let issue_id = team.issue(criteria()).await;
    work(critic, &issue_id, "DONE").await;
    for outcome in ["RELEASED", "YIELDED", "BLOCKED", "DONE"] {
        work(builder, &issue_id, outcome).await;
        builder.comment(&issue_id, outcome).await.unwrap();
    }
    call(admin, "RecordEvidence", json!({"issueId": issue_id, "criterionId": "tests"})).await;
    work(builder, &issue_id, "NEEDS_REVIEW").await;
    work(builder, &issue_id, "DONE").await;

    let reviewed = team.issue(json!({"policy": policy(critic)})).await;
    work(builder, &reviewed, "DONE").await;
    work(builder, &reviewed, "DONE").await;
    work(builder, &team.issue(json!({"blockerIds": [reviewed]})).await, "DONE").await;
    work(builder, &team.issue(json!({"policy": policy(builder)})).await, "DONE").await;
    for status in [IssueStatus::Backlog, IssueStatus::Done] {
        let moved = team.issue(json!({})).await;
        let (run_id, run) = start(builder, &moved).await;
        admin.set_status(&moved, status).await.unwrap();
        finish(&run, &run_id, "DONE").await;
    }

    let rule = |name| json!({"rules": {"unverifiedClaim": format!("UNVERIFIED_CLAIM_{name}")}});
    call(admin, "SetCompletionRules", rule("REVIEW")).await;
    work(builder, &team.issue(criteria()).await, "DONE").await;
    call(admin, "SetCompletionRules", rule("WAIT")).await;
    call(admin, "RetireReviews", json!({"rulesVersion": 2})).await;
    call(admin, "Reconcile", json!({})).await;
    issue_id
}

async fn work(agent: &Caller, issue_id: &str, outcome: &str) {
    let (run_id, run) = start(agent, issue_id).await;
    text(&finish(&run, &run_id, outcome).await, "/decision/reason");
}

async fn finish(run: &Caller, run_id: &str, outcome: &str) -> Value {
    let outcome = format!("RUN_OUTCOME_{outcome}");
    call(run, "FinishRun", json!({"runId": run_id, "outcome": outcome, "summary": "Worked."})).await
}
