use std::{io, process::Command};

use countersign::proto::*;
use serde_json::Value;

use crate::{
    shell::{Shell, assert_holds},
    support,
};

const HOSTILE: &str = "a\x1b]0;title\x07\x1b[2J\rb\u{9b}31m\x7f\u{202e}c\nForged line";

#[tokio::test]
async fn control_characters_never_reach_the_terminal() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    let agent = company.agent("builder").await;
    let issue =
        Issue { description: HOSTILE.into(), assignee_id: agent.id.clone(), ..Default::default() };
    let issue = company.admin.create_issue(issue).await.unwrap().id;
    let card = agent.confirm(&issue, HOSTILE).await.unwrap().id;
    agent.comment(&issue, HOSTILE).await.unwrap();
    let (run, _) = agent.start_run(&issue).await.unwrap();
    admin.ok(&["stop", &run.id, "-m", HOSTILE]).await;

    let commands: [&[&str]; 7] = [
        &["inbox"],
        &["card", "list"],
        &["card", "show", &card],
        &["issue", "show", &issue],
        &["issue", "comments", &issue],
        &["run", "show", &run.id],
        &["reject", &card, "-m", HOSTILE],
    ];
    for command in commands {
        let text = admin.ok(command).await;
        assert_holds(&text, &[r"a\u{1b}]0;title\u{7}"]);
        assert_harmless(&text);
    }
    assert_harmless(&admin.error(&["accept", HOSTILE]).await);

    let json = admin.ok(&["card", "show", &card, "--json"]).await;
    assert_harmless(&json);
    let shown: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(shown["interaction"]["confirmation"]["prompt"], HOSTILE);
}

#[track_caller]
fn assert_harmless(text: &str) {
    assert!(!text.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'), "{text:?}");
    assert!(!text.contains("\nForged line"), "{text}");
}

#[tokio::test]
async fn following_events_misses_and_repeats_none_across_a_restart() {
    let (mut server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    let follower = admin.spawn(&["events", "--follow", "--json"]);
    follower.printed(&company.admin.new_issue().await.id).await;
    let other = server.replica().await;
    let elsewhere = company.admin.on(&other).await;
    server.kill().await;
    elsewhere.new_issue().await;
    server.restart().await;
    follower.printed(&elsewhere.new_issue().await.id).await;

    assert_eq!(follower.stdout(), admin.ok(&["events", "--json"]).await);
    let created = admin.ok(&["events", "--type", "issue-created", "--actor", "admin"]).await;
    assert_eq!(created.lines().count(), 3, "{created}");
}

#[tokio::test]
async fn a_closed_pipe_ends_the_command_quietly() {
    let (server, company) = support::start().await;
    let mut command: Command = Shell::new(&server, &company.admin).command(&["events", "--follow"]);
    command.stdout(io::pipe().unwrap().1).stderr(std::process::Stdio::piped());
    let child = tokio::process::Command::from(command).kill_on_drop(true).spawn().unwrap();
    let output = support::in_time("the command exits", child.wait_with_output()).await.unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(1), &b""[..]));
}

#[tokio::test]
async fn completions_need_no_server() {
    for shell in ["bash", "zsh", "fish"] {
        assert_holds(&Shell::bare().ok(&["completions", shell]).await, &["request-changes"]);
    }
}
