//! Bad input is refused by field name and writes nothing. Good text is stored as it was sent.

use prost_reflect::{Kind as FieldKind, MessageDescriptor};
use serde_json::{Value, json};

use crate::{
    requests::{example, methods, send},
    team::*,
};

/// The request once for each text field, with `bad` in that field: all of its own fields, and the
/// nested ones that it sets.
fn spoil(message: &MessageDescriptor, request: &Value, bad: &str) -> Vec<(String, Value)> {
    let mut spoilt = Vec::new();
    for field in message.fields() {
        let (name, given) = (field.name(), &request[field.name()]);
        let values = match field.kind() {
            FieldKind::String if !given.is_null() || message.name().ends_with("Request") => {
                vec![(String::new(), json!(bad))]
            }
            FieldKind::Message(inner) if given.is_object() || given.is_array() => {
                let nested = spoil(&inner, given.get(0).unwrap_or(given), bad);
                nested.into_iter().map(|(path, value)| (format!(".{path}"), value)).collect()
            }
            _ => Vec::new(),
        };
        for (path, value) in values {
            let (index, value) =
                if field.is_list() { ("[0]", json!([value])) } else { ("", value) };
            let mut request = request.clone();
            request[name] = value;
            spoilt.push((format!("{name}{index}{path}"), request));
        }
    }
    spoilt
}

/// Returns how many fields were tried.
async fn refuse_everywhere(bad: &str, applies: impl Fn(&str) -> bool) -> usize {
    let Team { admin, .. } = &team().await;
    let root = admin.with_token(support::ROOT_TOKEN);
    let (before, mut tried) = (admin.events_of("").await, 0);
    for method in methods() {
        let rpc = method.name();
        let caller = if matches!(rpc, "CreateCompany" | "ListCompanies") { &root } else { admin };
        let request = example(rpc, async |_| admin.id.clone()).await;
        for (field, request) in spoil(&method.input(), &request, bad) {
            if applies(&field) {
                println!("{rpc} {field}");
                invalid(send(caller, rpc, request).await, &field);
                tried += 1;
            }
        }
    }
    assert_eq!(admin.events_of("").await, before);
    tried
}

#[tokio::test]
async fn a_malformed_id_is_refused_in_every_field() {
    let callers_own = [
        "request_id",
        "external_id",
        "criterion_id",
        "question_id",
        "item_id",
        "].id",
        "selected_ids[0]",
    ];
    let is_uuid = |field: &str| {
        ["_id", ".id", "_ids[0]"].iter().any(|end| field.ends_with(end))
            && !callers_own.iter().any(|end| field.ends_with(end))
    };
    assert!(refuse_everywhere("1' OR '1", is_uuid).await > 60);
}

#[tokio::test]
async fn nul_is_refused_in_every_field_but_captured_output() {
    assert!(refuse_everywhere("a\0b", |field| !matches!(field, "summary" | "result")).await > 150);
}

#[tokio::test]
async fn nul_in_a_closing_comment_leaves_the_issue_open() {
    let Team { agent, issue, .. } = &team().await;
    invalid(agent.set_status_saying(issue, Done, "Done\0").await, "comment");
    assert_eq!(agent.status_of(issue).await, Todo);
}

#[tokio::test]
async fn malformed_cards_are_refused_by_field() {
    let Team { agent, issue, .. } = &team().await;
    let (a, ask) = (json!({"id": "a", "label": "A"}), json!({"prompt": "Go?"}));
    let many = |count, entry: &dyn Fn(String) -> Value| -> Vec<Value> {
        (0..count).map(|n: u32| entry(n.to_string())).collect()
    };
    let tool = |arguments: String| {
        let action = json!({"tool": "refund", "arguments_json": arguments});
        json!({"confirmation": {"prompt": "Go?", "tool_action": action}})
    };
    let own_parent = json!({"id": "a", "title": "A", "parent_task_id": "a"});
    let malformed = [
        ("kind", json!({})),
        ("confirmation.prompt", json!({"confirmation": {"prompt": " "}})),
        ("confirmation.tool_action.arguments_json", tool("{".into())),
        ("checkbox.options", json!({"checkbox": ask})),
        ("checkbox.options[1]", json!({"checkbox": {"prompt": "Go?", "options": [a, a]}})),
        (
            "checkbox.min_selected",
            json!({"checkbox": {"prompt": "Go?", "options": [a], "min_selected": 2}}),
        ),
        ("expire_time", json!({"confirmation": ask, "expire_time": "2001-01-01T00:00:00Z"})),
        ("escalate_after", json!({"confirmation": ask, "escalate_after": "-1s"})),
        (
            "suggested_tasks.tasks[0].parent_task_id",
            json!({"suggested_tasks": {"tasks": [own_parent]}}),
        ),
    ];
    let choices = many(201, &|id| json!({"id": id, "label": "A"}));
    let oversized = [
        ("confirmation.tool_action.arguments_json", tool("1".repeat(256 * 1024 + 1))),
        ("checkbox.options", json!({"checkbox": {"prompt": "Go?", "options": choices}})),
        ("item_verdicts.items", json!({"item_verdicts": {"items": choices}})),
        (
            "suggested_tasks.tasks",
            json!({"suggested_tasks": {"tasks": many(201, &|id| json!({"id": id, "title": "A"}))}}),
        ),
        (
            "questions.questions",
            json!({"questions": {"questions": many(65, &|id| json!({"id": id, "prompt": "A"}))}}),
        ),
    ];
    for (field, json) in malformed {
        invalid(agent.raise(issue, card(json)).await, &format!("interaction.{field}"));
    }
    for (field, json) in oversized {
        too_large(agent.raise(issue, card(json)).await, &format!("interaction.{field}"));
    }
    assert_eq!(agent.cards_of("", &[]).await, []);
}

#[tokio::test]
async fn sizes_hold_up_to_their_limit_and_no_further() {
    let Team { admin, issue, .. } = &team().await;
    let text = |bytes| "x".repeat(bytes);
    admin.comment(issue, &text(256 * 1024)).await.unwrap();
    admin.put_plan(issue, &text(1024 * 1024), 0).await.unwrap();
    admin.edit(issue, "title", |it| it.title = "界".repeat(500)).await.unwrap();

    let before = admin.events_of("").await;
    too_large(admin.comment(issue, &text(256 * 1024 + 1)).await, "body");
    too_large(admin.set_status_saying(issue, Done, &text(256 * 1024 + 1)).await, "comment");
    too_large(admin.put_plan(issue, &text(1024 * 1024 + 1), 1).await, "body");
    too_large(admin.edit(issue, "title", |it| it.title = text(501)).await, "issue.title");
    let describe = |it: &mut Issue| it.description = text(256 * 1024 + 1);
    too_large(admin.edit(issue, "description", describe).await, "issue.description");
    too_large(admin.block(issue, &[issue.as_str(); 201]).await, "issue.blocker_ids");
    let stages = policy(&vec![stage(&[admin], 1); 21]);
    too_large(admin.edit(issue, "policy", |it| it.policy = stages).await, "issue.policy.stages");
    let request = admin.comment(issue, &text(2 * 1024 * 1024)).await;
    assert_refused(request, Code::InvalidArgument, Reason::LimitExceeded);
    assert_eq!(admin.events_of("").await, before);
}

#[tokio::test]
async fn an_issue_has_at_most_200_pending_cards_and_100_levels() {
    let Team { admin, agent, issue, .. } = &team().await;
    let mut last = String::new();
    for _ in 0..200 {
        last = agent.confirm(issue, "Go?").await.unwrap().id;
    }
    too_large(agent.confirm(issue, "Go?").await, "issue_id");
    admin.accept(&last).await.unwrap();
    agent.confirm(issue, "Go?").await.unwrap();

    let mut child = Issue::default();
    for _ in 0..100 {
        child.parent_id = admin.create_issue(child.clone()).await.unwrap().id;
    }
    too_large(admin.create_issue(child).await, "issue.parent_id");
}

#[tokio::test]
async fn an_emoji_at_any_offset_is_stored_whole_and_never_split_by_a_preview() {
    let Team { admin, agent, issue, .. } = &team().await;
    const FAMILY: &str = "👩‍👩‍👧";
    // Every alignment of a long run of emoji, so that one lies across every offset.
    for offset in 0..FAMILY.len() {
        let text = "x".repeat(offset) + &FAMILY.repeat(500);
        agent.comment(issue, &text).await.unwrap();
        assert_eq!(agent.comments_of(issue).await[offset].body, text);
        let card = agent.confirm(issue, &text).await.unwrap();
        let display = admin.reject(&card.id, &text).await.unwrap().display.unwrap();
        let whole = (200 - offset) / FAMILY.chars().count();
        let preview = "x".repeat(offset) + &FAMILY.repeat(whole);
        assert_eq!((&display.title, &display.detail), (&preview, &preview));
    }
}

#[tokio::test]
async fn a_card_from_a_newer_version_is_flagged_and_fails_no_list() {
    let Team { server, admin, agent, issue, .. } = &team().await;
    let changes = [
        "UPDATE interactions SET status = 'EXPIRED', outcome = 'ECLIPSED' WHERE id = $1",
        "UPDATE interactions SET status = 'PARKED' WHERE id = $1",
        "UPDATE interactions SET kind = 'POLL', content = '{\"poll\": {}}' WHERE id = $1",
    ];
    for change in changes {
        by_hand(server, change, &agent.confirm(issue, "Go?").await.unwrap().id).await;
    }
    agent.confirm(issue, "Go?").await.unwrap();
    for scope in [issue.as_str(), ""] {
        let cards = admin.cards_of(scope, &[]).await;
        let flags: Vec<_> = cards.iter().map(|card| card.unreadable).collect();
        assert_eq!(flags, [true, true, true, false]);
        assert_eq!(cards[0].display.as_ref().unwrap().title, "Go?");
        refused(admin.accept(&cards[2].id).await, Reason::InteractionUnreadable);
    }
    assert_eq!(admin.inbox().await.len(), 2);
    admin.set_status(issue, Done).await.unwrap();
    assert_eq!(admin.cards_of(issue, &[CardStatus::Pending]).await, []);
}
