use countersign::proto::*;
use nix::sys::signal::Signal;

use crate::{
    shell::{Shell, assert_holds, card_of},
    support::{self, Server},
};

async fn start() -> (Server, Shell, Shell) {
    let (server, company) = support::start().await;
    let agent = Shell::new(&server, &company.agent("builder").await);
    let admin = Shell::new(&server, &company.admin);
    (server, agent, admin)
}

#[tokio::test]
async fn the_exit_code_and_the_note_are_the_answer() {
    let (_server, agent, admin) = start().await;
    for (verb, code, note) in [("accept", 0, "Why\n"), ("reject", 1, "Why\n"), ("withdraw", 4, "")]
    {
        let mut ask = agent.spawn(&["ask", "Deploy?"]);
        admin.ok(&[verb, &card_of(&ask).await, "-m", "Why"]).await;
        assert_eq!(ask.exited().await.code(), Some(code), "{verb}");
        assert_eq!(ask.stdout(), note);
    }
}

#[tokio::test]
async fn an_expiry_is_neither_consent_nor_a_rejection() {
    let (_server, agent, _) = start().await;
    let output = agent.run(&["ask", "Deploy?", "--timeout", "2s"]).await;
    assert_eq!(output.code, 3, "{output:?}");
    assert_holds(&output.stderr, &["Timed out"]);
}

#[tokio::test]
async fn an_error_is_not_a_rejection() {
    let (mut server, agent, _) = start().await;
    assert_eq!(agent.run(&["ask"]).await.code, 2);
    assert_eq!(agent.run(&["ask", "Deploy?", "--to", "nobody"]).await.code, 2);
    assert_eq!(agent.with("COUNTERSIGN_TOKEN", "wrong").run(&["ask", "Deploy?"]).await.code, 2);
    server.terminate().await;
    let output = agent.run(&["ask", "Deploy?"]).await;
    assert_eq!(output.code, 2);
    assert_holds(&output.stderr, &["cannot connect to", "countersign serve"]);
}

#[tokio::test]
async fn an_interrupt_withdraws_the_card() {
    let (_server, agent, admin) = start().await;
    for (signal, code) in [(Signal::SIGINT, 130), (Signal::SIGTERM, 143)] {
        let mut ask = agent.spawn(&["ask", "Deploy?"]);
        let card = card_of(&ask).await;
        ask.signal(signal);
        assert_eq!(ask.exited().await.code(), Some(code));
        let card = admin.json(&["card", "show", &card]).await;
        assert_eq!(card["interaction"]["status"], "INTERACTION_STATUS_WITHDRAWN");
    }
}

#[tokio::test]
async fn a_wait_outlasts_a_restart_and_a_crash_of_the_server() {
    let (mut server, agent, admin) = start().await;
    let mut ask = agent.spawn(&["ask", "Deploy?"]);
    let card = card_of(&ask).await;
    server.restart().await;
    server.kill().await;
    server.restart().await;
    admin.ok(&["accept", &card]).await;
    assert_eq!(ask.exited().await.code(), Some(0));
    assert_eq!(admin.json(&["card", "list"]).await["interactions"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_key_rejoins_the_same_question_and_no_other() {
    let (_server, agent, admin) = start().await;
    let question = ["ask", "Deploy 1.4?", "--key", "deploy"];
    let mut ask = agent.spawn(&question);
    card_of(&ask).await;
    ask.kill().await;
    admin.ok(&["accept", "deploy"]).await;

    assert_eq!(agent.json(&question).await["status"], "INTERACTION_STATUS_ACCEPTED");
    let other_prompt = agent.run(&["ask", "Deploy 1.5?", "--key", "deploy"]).await;
    let other_audience = agent.run(&[&question[..], &["--to", "admin"]].concat()).await;
    for output in [other_prompt, other_audience] {
        assert_eq!(output.code, 2);
        assert_holds(&output.stderr, &["a different request"]);
    }
}

#[tokio::test]
async fn only_those_who_are_asked_can_answer() {
    let (server, company) = support::start().await;
    let reviewer = Shell::new(&server, &company.member("Release Lead").await);
    let agent = Shell::new(&server, &company.agent("builder").await);
    let mut ask = agent.spawn(&["ask", "Deploy?", "--to", "release lead", "--exclude", "admin"]);
    let card = card_of(&ask).await;
    let refusal = Shell::new(&server, &company.admin).error(&["accept", &card]).await;
    assert_holds(&refusal, &[&ErrorReason::PermissionDenied.to_string()]);
    reviewer.ok(&["accept", &card]).await;
    assert_eq!(ask.exited().await.code(), Some(0));
}
