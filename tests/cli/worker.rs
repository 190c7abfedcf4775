//! What a worker's command is given, and what becomes of its result.

use std::fs;

use countersign::proto::*;

use crate::{
    shell::{Shell, assert_holds, card_of, ended_run, runs_of},
    support::{self, Caller, Server},
};

pub struct Site {
    pub server: Server,
    pub admin: Caller,
    pub agent: Caller,
    /// The agent's.
    pub shell: Shell,
    /// Assigned to the agent, so its wake is waiting.
    pub issue: String,
}

pub async fn site() -> Site {
    let (server, company) = support::start().await;
    let agent = company.agent("builder").await;
    let issue = company.admin.issue_for(&agent).await.id;
    Site { shell: Shell::new(&server, &agent), server, admin: company.admin, agent, issue }
}

#[tokio::test]
async fn the_command_gets_its_run_and_none_of_the_workers_secrets() {
    let Site { server, admin, agent, shell, issue } = site().await;
    let shell = shell.with("COPY", format!("Bearer {}", agent.token));
    let _worker = shell.with("COUNTERSIGN_ROOT_TOKEN", "root-secret").worker(
        &[],
        r#"env > seen; "$CLI" whoami --json > caller
        env -u COUNTERSIGN_TOKEN "$CLI" whoami 2> tokenless; true"#,
    );
    let run = ended_run(&admin, &issue).await;
    let read = |file| fs::read_to_string(shell.folder.join(file)).unwrap();
    let seen = read("seen");
    assert!(!seen.contains(&agent.token) && !seen.contains("root-secret"));
    for variable in [
        format!("COUNTERSIGN_ADDRESS={}\n", server.url()),
        format!("COUNTERSIGN_ISSUE_ID={issue}\n"),
        format!("COUNTERSIGN_RUN_ID={}\n", run.id),
        "COUNTERSIGN_CAUSES=ASSIGNMENT\n".into(),
        r#"COUNTERSIGN_CAUSES_JSON=[{"kind":"CAUSE_KIND_ASSIGNMENT""#.into(),
    ] {
        assert!(seen.contains(&variable), "{variable}");
    }
    assert_holds(&read("caller"), &[&run.id]);
    assert_holds(&read("tokenless"), &["Inside a run"]);
}

#[tokio::test]
async fn exit_0_claims_done() {
    let Site { server: _server, admin, shell, issue, .. } = site().await;
    let _worker = shell.worker(&[], "true");
    assert_eq!(ended_run(&admin, &issue).await.outcome(), RunOutcome::Done);
    assert_eq!(admin.get_issue(&issue).await.status(), IssueStatus::Done);
}

#[tokio::test]
async fn another_exit_fails_the_run_and_says_how() {
    let Site { server: _server, admin, shell, issue, .. } = site().await;
    let _worker = shell.worker(&[], "exit 3");
    let run = ended_run(&admin, &issue).await;
    assert_eq!(run.status(), RunStatus::Failed);
    assert_holds(&run.summary, &["exit status: 3"]);
}

#[tokio::test]
async fn a_command_that_reports_for_itself_is_neither_killed_nor_overruled() {
    let Site { server: _server, admin, shell, issue, .. } = site().await;
    // It lives on through several heartbeats.
    let script = r#""$CLI" run finish blocked -m "Needs a key" && sleep 2 && echo tidied"#;
    let worker = shell.worker(&["--lease", "3s"], script);
    worker.printed("tidied").await;
    worker.logged("reported its own outcome").await;
    assert_eq!(ended_run(&admin, &issue).await.outcome(), RunOutcome::Blocked);
    assert_eq!(admin.get_issue(&issue).await.status(), IssueStatus::Blocked);
}

#[tokio::test]
async fn a_command_asks_on_its_own_issue_while_heartbeats_outlast_the_lease() {
    let Site { server, admin, shell, issue, .. } = site().await;
    let worker = shell.worker(&["--lease", "3s"], r#"sleep 4; "$CLI" ask "Deploy?""#);
    let accepted = Shell::new(&server, &admin).json(&["accept", &card_of(&worker).await]).await;
    assert_eq!(accepted["interaction"]["issueId"], issue);
    assert_eq!(ended_run(&admin, &issue).await.status(), RunStatus::Succeeded);
    assert_eq!(admin.get_issue(&issue).await.status(), IssueStatus::Done);
}

#[tokio::test]
async fn a_service_runs_an_agents_wakes_side_by_side_up_to_its_concurrency() {
    let (server, company) = support::start().await;
    let agent = company.agent("builder").await;
    let fleet = Principal {
        name: "fleet".into(),
        kind: PrincipalKind::Service.into(),
        runs_agent_ids: vec![agent.id.clone()],
        ..Default::default()
    };
    let shell = Shell::new(&server, &company.add(fleet).await);
    let script = r#"echo "on $COUNTERSIGN_ISSUE_ID"; sleep 100"#;
    let mut worker = shell.worker(&["--agent", "builder", "--concurrency", "2"], script);
    for _ in 0..2 {
        worker.printed(&company.admin.issue_for(&agent).await.id).await;
    }
    let third = company.admin.issue_for(&agent).await.id;
    assert!(worker.terminate().await.success());
    assert_eq!(runs_of(&company.admin, &third).await, []);
}

#[tokio::test]
async fn a_worker_that_cannot_work_says_so_and_claims_nothing() {
    let Site { server: _server, admin, shell, issue, .. } = site().await;
    assert_holds(&shell.error(&["worker", "--", "./missing"]).await, &["cannot run ./missing"]);
    assert_holds(&shell.error(&["worker", "--lease", "2h", "--", "true"]).await, &["lease"]);
    let stranger = shell.with("COUNTERSIGN_TOKEN", "wrong");
    assert_holds(&stranger.error(&["worker", "--", "true"]).await, &["UNAUTHENTICATED"]);
    assert_eq!(runs_of(&admin, &issue).await, []);
}
