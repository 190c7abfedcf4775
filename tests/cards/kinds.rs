//! The five kinds of card, and the calls that resolve each.

use serde_json::{Value, json};

use crate::{requests::send, team::*};

fn choices() -> Value {
    json!([{"id": "a", "label": "A"}, {"id": "b", "label": "B"}, {"id": "c", "label": "C"}])
}

pub fn checkbox() -> Interaction {
    card(json!({"checkbox": {
        "prompt": "Which?", "options": choices(), "min_selected": 1, "max_selected": 2,
    }}))
}

pub fn questions() -> Interaction {
    card(json!({"questions": {"questions": [
        {"id": "one", "prompt": "Which?", "options": choices(), "required": true},
        {"id": "many", "prompt": "Which?", "options": choices(),
         "type": "QUESTION_TYPE_MULTIPLE_CHOICE"},
        {"id": "text", "prompt": "Why?"},
    ]}}))
}

pub fn tasks(assignee_id: &str) -> Interaction {
    card(json!({"suggested_tasks": {"tasks": [
        {"id": "a", "title": "Schema"},
        {"id": "b", "title": "Index", "parent_task_id": "a", "assignee_id": assignee_id},
        {"id": "c", "title": "Docs"},
    ]}}))
}

pub fn items() -> Interaction {
    card(json!({"item_verdicts": {"items": choices()}}))
}

#[tokio::test]
async fn a_confirmation_keeps_its_note_and_may_require_one_to_reject() {
    let Team { admin, agent, issue, .. } = &team().await;
    let strict = card(json!({"confirmation": {"prompt": "Go?", "reject_requires_note": true}}));
    let raised = agent.raise(issue, strict).await.unwrap();
    assert_eq!(
        (raised.status(), &*raised.display.unwrap().badge),
        (CardStatus::Pending, "Waiting")
    );
    invalid(admin.reject(&raised.id, " ").await, "note");
    invalid(admin.accept_with(&raised.id, "", &["a"]).await, "selected_ids");
    let rejected = admin.reject(&raised.id, "Not on a Friday.").await.unwrap();
    assert_ended(&rejected, CardStatus::Rejected, Outcome::Rejected, "Rejected");
    assert_eq!(agent.wait(&raised.id).await, rejected);
    let result = rejected.result.unwrap();
    assert_eq!((&*result.note, &result.actor_id), ("Not on a Friday.", &admin.id));
}

#[tokio::test]
async fn a_checkbox_takes_a_selection_within_its_bounds() {
    let Team { admin, agent, issue, .. } = &team().await;
    let id = agent.raise(issue, checkbox()).await.unwrap().id;
    for selection in [&[][..], &["a", "b", "c"], &["z"]] {
        invalid(admin.accept_with(&id, "", selection).await, "selected_ids");
    }
    invalid(admin.accept_with(&id, "", &["a", "a"]).await, "selected_ids[1]");
    let accepted = admin.accept_with(&id, "", &["c", "a"]).await.unwrap();
    assert_ended(&accepted, CardStatus::Accepted, Outcome::Accepted, "Accepted");
    assert_eq!(accepted.result.unwrap().selected_ids, ["c", "a"]);
}

#[tokio::test]
async fn answers_must_fit_their_questions() {
    let Team { admin, agent, issue, .. } = &team().await;
    let id = agent.raise(issue, questions()).await.unwrap().id;
    let answer = async |answers: Value| {
        send(admin, "AnswerInteraction", json!({"interaction_id": id, "answers": answers})).await
    };
    invalid(admin.accept(&id).await, "interaction_id");
    for (field, wrong) in [
        ("answers", json!({"question_id": "text", "text": "Because."})),
        ("answers", json!({"question_id": "one"})),
        ("answers[0].question_id", json!({"question_id": "none"})),
        ("answers[0].selected_ids", json!({"question_id": "one", "selected_ids": ["a", "b"]})),
        ("answers[0].selected_ids", json!({"question_id": "one", "selected_ids": ["z"]})),
        ("answers[0].text", json!({"question_id": "one", "text": "A"})),
    ] {
        invalid(answer(json!([wrong])).await, field);
    }
    let right = json!([
        {"question_id": "one", "selected_ids": ["b"]},
        {"question_id": "many", "selected_ids": ["a", "c"]},
    ]);
    answer(right).await.unwrap();
    let answered = agent.get_card(&id).await;
    assert_ended(&answered, CardStatus::Answered, Outcome::Answered, "Answered");
    assert_eq!(answered.result.unwrap().answers[1].selected_ids, ["a", "c"]);
}

#[tokio::test]
async fn accepted_tasks_become_nested_child_issues_or_none_do() {
    let Team { admin, agent, other, issue, .. } = &team().await;
    let id = agent.raise(issue, tasks(&other.id)).await.unwrap().id;
    for selection in [&[][..], &["b"], &["a", "z"]] {
        invalid(admin.accept_with(&id, "", selection).await, "selected_ids");
    }
    let result = admin.accept_with(&id, "", &["b", "a"]).await.unwrap().result.unwrap();
    let issues = call!(admin.issues().list_issues, ListIssuesRequest {}).unwrap().issues;
    let [_, schema, index] = &issues[..] else { panic!("{issues:?}") };
    assert_eq!(result.created_issue_ids, strings(&[&index.id, &schema.id]));
    assert_eq!(
        (&*schema.title, &schema.parent_id, &index.parent_id),
        ("Schema", issue, &schema.id)
    );
    assert_eq!(other.woken_by(&index.id).await, [CauseKind::Assignment]);
}

#[tokio::test]
async fn verdicts_come_in_parts_are_final_and_outlast_any_ending() {
    let Team { admin, agent, issue, .. } = &team().await;
    let judge = async |id: &str, item: &str, verdict: &str| {
        let verdicts = json!([{"item_id": item, "verdict": format!("ITEM_DECISION_{verdict}")}]);
        send(admin, "SubmitItemVerdicts", json!({"interaction_id": id, "verdicts": verdicts})).await
    };
    let id = agent.raise(issue, items()).await.unwrap().id;
    invalid(admin.reject(&id, "").await, "interaction_id");
    invalid(judge(&id, "z", "APPROVE").await, "verdicts[0].item_id");
    judge(&id, "a", "APPROVE").await.unwrap();
    refused(judge(&id, "a", "REJECT").await, Reason::VerdictFinal);
    judge(&id, "b", "REJECT").await.unwrap();
    assert_eq!(agent.get_card(&id).await.status(), CardStatus::Pending);
    judge(&id, "c", "DEFER").await.unwrap();
    assert_ended(&agent.get_card(&id).await, CardStatus::Answered, Outcome::Answered, "Answered");

    let id = agent.raise(issue, items()).await.unwrap().id;
    judge(&id, "b", "DEFER").await.unwrap();
    agent.set_status(issue, Done).await.unwrap();
    let kept = agent.get_card(&id).await.result.unwrap().verdicts;
    assert_eq!(
        (kept.len(), kept[0].verdict(), &kept[0].actor_id),
        (1, ItemDecision::Defer, &admin.id)
    );
}

#[tokio::test]
async fn a_card_without_an_issue_gets_one_that_closes_with_it() {
    let Team { admin, agent, member, .. } = &team().await;
    let default = policy(&[stage(&[member], 1)]);
    admin.configure("default_policy", |it| it.default_policy = default).await.unwrap();
    let yes = agent.confirm("", "Deploy?").await.unwrap();
    assert_eq!(yes.expire_time.unwrap().seconds - yes.create_time.unwrap().seconds, 24 * 3600);
    let own = agent.get_issue(&yes.issue_id).await;
    assert_eq!((own.status(), &*own.title, &own.policy), (InReview, "Deploy?", &None));
    admin.accept(&yes.id).await.unwrap();
    assert_eq!(agent.status_of(&own.id).await, Done);
    assert_eq!(agent.woken_by(&own.id).await, [CauseKind::InteractionEnded]);

    let no = admin.reject(&agent.confirm("", "Deploy?").await.unwrap().id, "").await.unwrap();
    assert_eq!(agent.status_of(&no.issue_id).await, Cancelled);

    let tool = admin.accept(&agent.raise("", tool_card()).await.unwrap().id).await.unwrap();
    agent.claim(&tool.id).await.unwrap();
    assert_eq!(agent.status_of(&tool.issue_id).await, InReview);
    agent.report(&tool.id, ToolActionState::Executed).await.unwrap();
    assert_eq!(agent.status_of(&tool.issue_id).await, Done);
}
