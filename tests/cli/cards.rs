use countersign::proto::{interaction::Kind, *};

use crate::{
    shell::{Shell, assert_holds, short},
    support::{self, Caller, Server, confirmation},
};

async fn start() -> (Server, Caller, Shell) {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    (server, company.agent("builder").await, admin)
}

fn choices(ids: &[&str]) -> Vec<Choice> {
    let choice =
        |id: &&str| Choice { id: id.to_string(), label: id.to_uppercase(), ..Default::default() };
    ids.iter().map(choice).collect()
}

async fn raise(agent: &Caller, kind: Kind) -> String {
    agent.raise("", Interaction { kind: Some(kind), ..Default::default() }).await.unwrap().id
}

#[tokio::test]
async fn the_inbox_leads_to_an_answer() {
    let (_server, agent, admin) = start().await;
    let card = agent.confirm("", "Deploy 1.4?").await.unwrap().id;
    assert_holds(&admin.ok(&["inbox"]).await, &[short(&card), "builder", "Deploy 1.4?"]);
    assert_holds(&admin.ok(&["accept", short(&card)]).await, &["Accepted"]);
    assert_eq!(admin.ok(&["inbox"]).await, "");
    let again = admin.error(&["reject", short(&card)]).await;
    assert_holds(&again, &["INTERACTION_NOT_PENDING", "countersign card show"]);
}

#[tokio::test]
async fn options_and_tasks_are_selected_by_id() {
    let (_server, agent, admin) = start().await;
    let options = choices(&["eu", "us", "asia"]);
    let checkbox = Checkbox { prompt: "Where?".into(), options, ..Default::default() };
    let card = raise(&agent, Kind::Checkbox(checkbox)).await;
    admin.ok(&["accept", &card, "--select", "eu", "--select", "asia"]).await;
    assert_holds(&admin.ok(&["card", "show", &card]).await, &["[x] eu", "[ ] us", "[x] asia"]);

    let task =
        |id: &str| Task { id: id.into(), title: format!("Write {id}"), ..Default::default() };
    let tasks = SuggestedTasks { tasks: vec![task("docs"), task("tests")], ..Default::default() };
    let issue = agent.new_issue().await.id;
    let card = Interaction { kind: Some(Kind::SuggestedTasks(tasks)), ..Default::default() };
    let card = agent.raise(&issue, card).await.unwrap().id;
    admin.ok(&["accept", &card, "--select", "docs"]).await;
    let children = admin.ok(&["issue", "list", "--parent", short(&issue)]).await;
    assert!(children.contains("Write docs") && !children.contains("Write tests"), "{children}");
}

#[tokio::test]
async fn questions_take_options_and_text() {
    let (_server, agent, admin) = start().await;
    let question = |id: &str, kind: QuestionType, options| Question {
        id: id.into(),
        prompt: format!("Which {id}?"),
        r#type: kind.into(),
        options: choices(options),
        required: true,
    };
    let questions = vec![
        question("regions", QuestionType::MultipleChoice, &["eu", "us"]),
        question("flags", QuestionType::FreeText, &[]),
    ];
    let card = raise(&agent, Kind::Questions(Questions { questions, ..Default::default() })).await;
    assert_holds(&admin.error(&["answer", &card, "eu"]).await, &["ID=VALUE", "regions", "flags"]);
    admin.ok(&["answer", &card, "regions=eu", "flags=a=1,b=2", "regions=us"]).await;
    let answers = agent.get_card(&card).await.result.unwrap().answers;
    assert_eq!(answers[0].selected_ids, ["eu", "us"]);
    assert_eq!(answers[1].text, "a=1,b=2");
}

#[tokio::test]
async fn items_are_judged_in_parts() {
    let (_server, agent, admin) = start().await;
    let items = ItemVerdicts { items: choices(&["a", "b"]), ..Default::default() };
    let card = raise(&agent, Kind::ItemVerdicts(items)).await;
    assert_holds(&admin.error(&["answer", &card, "a=maybe"]).await, &["approve, reject or defer"]);
    assert_holds(&admin.ok(&["answer", &card, "a=approve"]).await, &["Waiting"]);
    assert_holds(&admin.ok(&["answer", &card, "b=reject: too risky"]).await, &["Answered"]);
    let verdict = agent.get_card(&card).await.result.unwrap().verdicts.remove(1);
    assert_eq!((verdict.verdict(), &*verdict.note), (ItemDecision::Reject, "too risky"));
}

#[tokio::test]
async fn a_tool_action_shows_its_exact_arguments() {
    let (_server, agent, admin) = start().await;
    let arguments = r#"{"cents":  12345678901234567890}"#;
    let action = ToolAction {
        tool: "refund".into(),
        arguments_json: arguments.into(),
        ..Default::default()
    };
    let question =
        Confirmation { prompt: "Refund?".into(), tool_action: Some(action), ..Default::default() };
    let card = raise(&agent, Kind::Confirmation(question)).await;
    assert_holds(&admin.ok(&["card", "show", short(&card)]).await, &["refund", arguments]);
}

#[tokio::test]
async fn a_key_that_imitates_a_short_id_does_not_capture_its_answer() {
    let (_server, agent, admin) = start().await;
    let harmless = agent.confirm("", "Read the logs?").await.unwrap().id;
    let external_key = short(&harmless).to_owned();
    let imitation = Interaction { external_key, ..confirmation("Drop the database?") };
    let imitation = agent.raise("", imitation).await.unwrap().id;

    admin.ok(&["accept", short(&harmless)]).await;
    admin.error(&["accept", short(&harmless)]).await;
    assert_eq!(agent.get_card(&imitation).await.status(), InteractionStatus::Pending);
    admin.ok(&["reject", &format!("key:{}", short(&harmless))]).await;
    assert_eq!(agent.get_card(&imitation).await.status(), InteractionStatus::Rejected);
}

#[tokio::test]
async fn short_ids_and_lists_reach_past_the_first_page() {
    let (_server, agent, admin) = start().await;
    let mut cards = Vec::new();
    for number in 0..110 {
        cards.push(agent.confirm("", &format!("Card {number}?")).await.unwrap().id);
    }
    assert_holds(&admin.ok(&["accept", short(&cards[55])]).await, &["Card 55?"]);
    let cut = admin.run(&["inbox"]).await;
    assert_eq!(cut.stdout.lines().count(), 51);
    assert_holds(&cut.stderr, &["--limit"]);
    assert_eq!(admin.json(&["inbox", "-n", "1000"]).await["items"].as_array().unwrap().len(), 109);
    assert_holds(&admin.error(&["accept", "00000000"]).await, &["countersign card list"]);
}
