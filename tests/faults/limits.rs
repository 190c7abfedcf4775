//! Each limit, at the last value that it allows and the first that it refuses.

use countersign::{
    domain::limits::*,
    proto::{ErrorReason, Issue},
};
use prost::Message;
use prost_reflect::Value as Reflected;
use serde_json::{Value, json};
use tonic::Code;

use crate::{
    fields::Field,
    rpc::{attempt, call, message, method, over_grpc},
    samples::Sample,
    stored::count,
    support::{Server, assert_invalid, assert_refused, eventually},
    team::{Team, confirmation, merged, raise},
};

const TEXTS: &[(&str, Text, &[&str])] = &[
    ("CreateCompany", NAME, &["name", "owner_name"]),
    ("UpdateCompany", NAME, &["company.name"]),
    ("CreatePrincipal", NAME, &["principal.name", "principal.external_id"]),
    ("CreateToken", NAME, &["name"]),
    ("CreateIssue", NAME, &["issue.title", "issue.external_key"]),
    ("CreateIssue", BODY, &["issue.description"]),
    ("CreateIssue", KEY, &["request_id", "issue.criteria[0].id"]),
    ("CreateIssue", REMARK, &["issue.criteria[0].text"]),
    ("CreateIssue", PROMPT, &["issue.watchdog.instructions"]),
    ("UpdateIssue", BODY, &["issue.description"]),
    ("AddComment", BODY, &["body"]),
    ("PutDocument", DOCUMENT, &["body"]),
    ("PutDocument", KEY, &["key"]),
    ("SetIssueStatus", BODY, &["comment"]),
    ("SetIssueStatus", KEY, &["revision"]),
    ("DecideStage", BODY, &["comment"]),
    ("RecordEvidence", BODY, &["note"]),
    ("RecordEvidence", REMARK, &["uri"]),
    ("CreateInteraction", PROMPT, &["interaction.confirmation.prompt"]),
    ("CreateInteraction", NAME, &["interaction.subject", "interaction.external_key"]),
    ("CreateInteraction", NAME, &["interaction.confirmation.tool_action.tool"]),
    ("CreateInteraction", BODY, &["interaction.confirmation.tool_action.arguments_json"]),
    ("CreateInteraction", BODY, &["interaction.confirmation.details"]),
    ("CreateInteraction/checkbox", KEY, &["interaction.checkbox.options[0].id"]),
    ("CreateInteraction/checkbox", NAME, &["interaction.checkbox.options[0].label"]),
    ("CreateInteraction/tasks", NAME, &["interaction.suggested_tasks.tasks[0].title"]),
    ("RejectInteraction", BODY, &["note"]),
    ("WithdrawInteraction", BODY, &["reason"]),
    ("AnswerInteraction", PROMPT, &["answers[0].text"]),
    ("SubmitItemVerdicts", REMARK, &["verdicts[0].note"]),
    ("ReportToolAction", BODY, &["result"]),
    ("FinishRun", BODY, &["summary"]),
    ("StopRun", REMARK, &["reason"]),
    ("HaltCompany", REMARK, &["reason"]),
];

const LISTS: &[(&str, usize, &str)] = &[
    ("CreateIssue", ENTRIES, "issue.criteria"),
    ("CreateIssue", STAGES, "issue.policy.stages"),
    ("CreateIssue", ENTRIES, "issue.policy.stages[0].participant_ids"),
    ("CreateInteraction", ENTRIES, "interaction.addressee_ids"),
    ("CreateInteraction", ENTRIES, "interaction.excluded_ids"),
    ("CreateInteraction/checkbox", ENTRIES, "interaction.checkbox.options"),
    ("CreateInteraction/questions", QUESTIONS, "interaction.questions.questions"),
    ("CreateInteraction/tasks", ENTRIES, "interaction.suggested_tasks.tasks"),
    ("CreateInteraction/items", ENTRIES, "interaction.item_verdicts.items"),
    ("CreatePrincipal/service", FLEET, "principal.runs_agent_ids"),
    ("ClaimWake", FLEET, "agent_ids"),
    ("UpdateCompany", STAGES, "company.default_policy.stages"),
];

async fn start() -> (Server, Team) {
    let server = Server::start(&[]).await;
    let team = Team::new(&server).await;
    (server, team)
}

/// `fill` makes a field as large as it is told.
async fn assert_limit(
    team: &Team,
    rpc: &str,
    field: &str,
    limit: usize,
    fill: impl Fn(&mut Reflected, usize),
) {
    let mut sample = Sample::new(team, rpc).await;
    let place =
        Field::all_of(&sample.request).into_iter().find(|it| it.name() == field).expect(field);
    fill(place.of(&mut sample.request), limit + 1);
    assert_invalid(sample.send().await, ErrorReason::LimitExceeded, field);
    fill(place.of(&mut sample.request), limit);
    sample.send().await.unwrap_or_else(|status| panic!("{rpc} {field}: {status}"));
}

#[tokio::test]
async fn text_is_taken_up_to_its_limit() {
    let (_server, team) = start().await;
    for (rpc, limit, fields) in TEXTS {
        // Digits are JSON too, as tool arguments must be.
        let (unit, limit) = match *limit {
            Text::Bytes(limit) => ("1", limit),
            Text::Characters(limit) => ("𠮷", limit),
        };
        for field in *fields {
            let fill = |value: &mut _, count| *value = Reflected::String(unit.repeat(count));
            assert_limit(&team, rpc, field, limit, fill).await;
        }
    }
}

#[tokio::test]
async fn a_list_is_taken_up_to_its_limit() {
    let (_server, team) = start().await;
    let fill = |value: &mut Reflected, count| {
        let list = value.as_list_mut().unwrap();
        list.resize(count, list[0].clone());
        for (at, entry) in list.iter_mut().filter_map(Reflected::as_message_mut).enumerate() {
            // A stage has no id.
            let _ = entry.try_set_field_by_name("id", Reflected::String(at.to_string()));
        }
    };
    for (rpc, limit, field) in LISTS {
        assert_limit(&team, rpc, field, *limit, fill).await;
    }
}

#[tokio::test]
async fn a_duration_is_taken_within_its_bounds() {
    let (_server, team) = start().await;
    let seconds = |millis: i64| format!("{}.{:03}s", millis / 1000, millis % 1000);
    for (bound, beyond) in [(SHORTEST_LEASE.0, -1), (LONGEST_LEASE.0, 1)] {
        let issue_id = team.issue(json!({})).await;
        let lease = |millis| json!({"issueId": issue_id, "lease": seconds(millis)});
        let refused = attempt(&team.builder, "StartRun", &lease(bound + beyond)).await;
        assert_invalid(refused, ErrorReason::InvalidArgument, "lease");
        call(&team.builder, "StartRun", lease(bound)).await;
    }
    let stall =
        |millis| json!({"company": {"stallAfter": seconds(millis)}, "updateMask": "stallAfter"});
    let refused = attempt(&team.admin, "UpdateCompany", &stall(LONGEST_DURATION.0 + 1)).await;
    assert_invalid(refused, ErrorReason::LimitExceeded, "company.stall_after");
    call(&team.admin, "UpdateCompany", stall(LONGEST_DURATION.0)).await;
    call(&team.admin, "ListInbox", json!({})).await;
}

#[tokio::test]
async fn a_request_is_taken_up_to_its_size() {
    let (_server, team) = start().await;
    let create = method("CreateIssue");
    // The server ignores an etag here, so it pads the request.
    let padded = |count| json!({"issue": {"title": "Large", "etag": "x".repeat(count)}});
    let overhead =
        message(&create, &padded(REQUEST_BYTES - 100)).encoded_len() - (REQUEST_BYTES - 100);
    let of_size = |bytes| message(&create, &padded(bytes - overhead)).encode_to_vec();
    assert_eq!(of_size(REQUEST_BYTES).len(), REQUEST_BYTES);
    over_grpc(&team.admin, &create, of_size(REQUEST_BYTES)).await.unwrap();
    let refused = over_grpc(&team.admin, &create, of_size(REQUEST_BYTES + 1)).await;
    assert_refused(refused, Code::InvalidArgument, ErrorReason::LimitExceeded);
}

#[tokio::test]
async fn an_issue_takes_cards_blockers_and_ancestors_up_to_their_limits() {
    let (_server, team) = start().await;
    let issue_id = team.issue(json!({})).await;
    for _ in 0..PENDING_CARDS {
        raise(&team.builder, &issue_id, confirmation()).await;
    }
    let refused = team.builder.confirm(&issue_id, "One more?").await;
    assert_invalid(refused, ErrorReason::LimitExceeded, "issue_id");

    let mut ids = vec![issue_id];
    while ids.len() < ISSUE_DEPTH {
        ids.push(team.issue(json!({"parentId": ids.last()})).await);
    }
    let too_deep = Issue { parent_id: ids[ISSUE_DEPTH - 1].clone(), ..Issue::default() };
    let refused = team.admin.create_issue(too_deep).await;
    assert_invalid(refused, ErrorReason::LimitExceeded, "issue.parent_id");

    while ids.len() <= BLOCKERS {
        ids.push(team.issue(json!({})).await);
    }
    let blocked = |count| {
        team.admin.create_issue(Issue { blocker_ids: ids[..count].into(), ..Issue::default() })
    };
    assert_invalid(blocked(BLOCKERS + 1).await, ErrorReason::LimitExceeded, "issue.blocker_ids");
    assert_eq!(blocked(BLOCKERS).await.unwrap().blocker_ids.len(), BLOCKERS);
}

#[tokio::test]
async fn pages_and_a_wakes_causes_are_cut_to_their_limits() {
    let (_server, team) = start().await;
    let page = async |issue_id: &str, more: Value| {
        let page =
            call(&team.admin, "ListComments", merged(json!({"issueId": issue_id}), more)).await;
        (page["comments"].as_array().unwrap().len(), page.get("nextPageToken").is_some())
    };
    let issue_id = team.issue(json!({})).await;
    for _ in 0..=PAGE {
        team.admin.comment(&issue_id, "More.").await.unwrap();
    }
    for (asked, given) in [(0, DEFAULT_PAGE), (PAGE, PAGE), (PAGE + 1, PAGE)] {
        assert_eq!(page(&issue_id, json!({"pageSize": asked})).await, (given, true));
    }
    let wake = team.admin.wakes_of(&issue_id).await.remove(0);
    let comments = wake.causes.iter().filter(|cause| !cause.comment_id.is_empty());
    assert_eq!(comments.count(), CAUSES_OF_A_KIND);

    // Twelve of these fit a page with room for their other fields, and thirteen do not.
    let (issue_id, body) = (team.issue(json!({})).await, "x".repeat(PAGE_BYTES / 12 - 4096));
    for count in 1..=13 {
        team.admin.comment(&issue_id, &body).await.unwrap();
        if count >= 12 {
            assert_eq!(page(&issue_id, json!({})).await, (12, count > 12));
        }
    }
}

#[tokio::test]
async fn a_request_id_is_remembered_for_its_life_and_no_longer() {
    let server = Server::start(&[("COUNTERSIGN_RECONCILE_INTERVAL", "200ms")]).await;
    let admin = server.company().await.admin;
    let create =
        |id| call(&admin, "CreateIssue", json!({"issue": {"title": "Once"}, "requestId": id}));
    for (id, beyond) in [("young", -600), ("old", 1)] {
        create(id).await;
        let age =
            "UPDATE receipts SET create_time = now() - $1 * interval '1 s' WHERE request_id = $2";
        let aging = sqlx::query(age).bind(RECEIPT_LIFE.0 / 1000 + beyond).bind(id);
        aging.execute(server.sql()).await.unwrap();
    }
    let forgotten = async || (count(server.sql(), "receipts").await < 2).then_some(());
    eventually("a receipt is forgotten", forgotten).await;
    assert_eq!(create("young").await["replayed"], true);
    assert_eq!(create("old").await.get("replayed"), None);
}
