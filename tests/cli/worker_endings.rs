//! Stops, outages and shutdowns while a command runs.

use std::{
    fs,
    process::Command,
    time::{Duration, Instant},
};

use countersign::proto::*;
use nix::sys::signal::Signal;
use tonic::Code;

use crate::{
    shell::{Process, Shell, ended_run, runs_of, short},
    support::{Caller, assert_refused, eventually},
    worker::{Site, site},
};

/// A command and two children, none of which SIGTERM ends.
const STUBBORN: &str = r#"trap '' TERM
    printf %s "$COUNTERSIGN_TOKEN" > token
    sleep 100 & one=$!
    sleep 100 & echo "pids $$,$one,$! for $COUNTERSIGN_CAUSES"
    wait"#;

const UNTIL_TOLD: &str = "echo started; until [ -e go ]; do sleep 0.05; done; echo finished";

async fn pids(worker: &Process) -> String {
    let pids = worker.printed("pids").await.split(' ').nth(1).unwrap().to_owned();
    assert_eq!(alive(&pids), 3);
    pids
}

/// Zombies do not count: they run nothing, and the machine's init may be slow to collect them.
fn alive(pids: &str) -> usize {
    let states = Command::new("ps").args(["-o", "stat=", "-p", pids]).output().unwrap().stdout;
    String::from_utf8(states).unwrap().lines().filter(|state| !state.starts_with('Z')).count()
}

async fn confirmed_run(admin: &Caller, issue: &str) -> Run {
    eventually("the worker confirms", async || {
        Some(ended_run(admin, issue).await).filter(|run| run.provider_stop_time.is_some())
    })
    .await
}

#[tokio::test]
async fn stop_ends_the_whole_group_and_nothing_restarts_until_resume() {
    let Site { server, admin, agent, shell, issue } = site().await;
    // No heartbeat is due within the test, so only the watch can tell the worker.
    let worker = shell.worker(
        &["--lease", "1h"],
        &format!("[ -e token ] && echo \"again $COUNTERSIGN_ISSUE_ID\" && exit; {STUBBORN}"),
    );
    let pids = pids(&worker).await;
    let operator = Shell::new(&server, &admin);
    let asked = Instant::now();
    operator.ok(&["stop", short(&runs_of(&admin, &issue).await[0].id)]).await;

    let run = agent.with_token(&fs::read_to_string(shell.folder.join("token")).unwrap());
    assert_refused(
        run.comment(&issue, "Still here").await,
        Code::PermissionDenied,
        ErrorReason::RunNotLive,
    );
    assert_eq!(confirmed_run(&admin, &issue).await.status(), RunStatus::Stopped);
    assert_eq!(alive(&pids), 0);
    assert!(
        asked.elapsed() >= Duration::from_secs(5),
        "SIGKILL came before the grace period ended"
    );

    // The worker takes the oldest wake that can start, so it has passed this one over.
    admin.comment(&issue, "@builder carry on").await.unwrap();
    worker.printed(&format!("again {}", admin.issue_for(&agent).await.id)).await;
    assert_eq!(runs_of(&admin, &issue).await.len(), 1);
    operator.ok(&["resume", short(&issue)]).await;
    worker.printed(&format!("again {issue}")).await;
}

#[tokio::test]
async fn a_halt_sends_sigterm_first_and_does_not_wait_out_the_grace_period() {
    let Site { server, admin, shell, issue, .. } = site().await;
    let script = "trap 'echo tidied; exit 0' TERM; echo started; while :; do sleep 0.05; done";
    let worker = shell.worker(&["--grace", "1h"], script);
    worker.printed("started").await;
    Shell::new(&server, &admin).ok(&["halt"]).await;
    worker.printed("tidied").await;
    assert_eq!(confirmed_run(&admin, &issue).await.status(), RunStatus::Stopped);
    assert_ne!(admin.get_issue(&issue).await.status(), IssueStatus::Done);
}

#[tokio::test]
async fn children_do_not_outlive_a_command_that_exits() {
    let Site { server: _server, admin, shell, issue, .. } = site().await;
    let worker = shell.worker(&["--grace", "200ms"], "trap '' TERM; sleep 100 & echo $!");
    assert_eq!(ended_run(&admin, &issue).await.outcome(), RunOutcome::Done);
    assert_eq!(alive(&worker.printed("").await), 0);
}

#[tokio::test]
async fn a_run_rides_out_a_restart_and_its_result_waits_out_a_crash() {
    let Site { mut server, admin, agent, shell, issue } = site().await;
    let worker = shell.worker(&[], UNTIL_TOLD);
    worker.printed("started").await;
    server.restart().await;
    server.kill().await;
    fs::write(shell.folder.join("go"), "").unwrap();
    worker.logged("cannot report the outcome").await;
    server.restart().await;
    worker.logged("finished the run").await;
    let admin = admin.on(&server).await;
    assert_eq!(ended_run(&admin, &issue).await.status(), RunStatus::Succeeded);

    server.kill().await;
    worker.logged("cannot claim a wake").await;
    server.restart().await;
    let admin = admin.on(&server).await;
    let next = admin.issue_for(&agent).await.id;
    assert_eq!(ended_run(&admin, &next).await.status(), RunStatus::Succeeded);
}

#[tokio::test]
async fn a_worker_that_is_cut_off_ends_the_command_when_the_lease_runs_out() {
    let Site { server, admin, shell, issue, .. } = site().await;
    let worker = shell.worker(&["--lease", "3s", "--grace", "200ms"], STUBBORN);
    let pids = pids(&worker).await;
    // A frozen server keeps its connections open and answers nothing.
    server.signal(Signal::SIGSTOP);
    eventually("the group ends", async || (alive(&pids) == 0).then_some(())).await;
    server.signal(Signal::SIGCONT);
    worker.logged("the lease ran out").await;
    assert_ne!(ended_run(&admin, &issue).await.status(), RunStatus::Succeeded);
}

#[tokio::test]
async fn a_worker_that_wakes_up_to_a_lost_run_ends_the_command_and_confirms() {
    let Site { server: _server, admin, shell, issue, .. } = site().await;
    let worker = shell.worker(&["--lease", "3s", "--grace", "200ms"], STUBBORN);
    let pids = pids(&worker).await;
    worker.signal(Signal::SIGSTOP);
    assert_eq!(ended_run(&admin, &issue).await.status(), RunStatus::Lost);
    worker.signal(Signal::SIGCONT);
    assert_eq!(confirmed_run(&admin, &issue).await.status(), RunStatus::Lost);
    assert_eq!(alive(&pids), 0);
}

#[tokio::test]
async fn a_shutdown_releases_the_run_without_spending_an_attempt() {
    let Site { server: _server, admin, shell, issue, .. } = site().await;
    // The grace period is longer than the lease, so heartbeats must go on through it.
    let mut worker = shell.worker(&["--lease", "3s", "--grace", "4s"], STUBBORN);
    let pids = pids(&worker).await;
    assert!(worker.terminate().await.success());
    assert_eq!(alive(&pids), 0);
    let run = ended_run(&admin, &issue).await;
    assert_eq!((run.status(), run.outcome()), (RunStatus::Succeeded, RunOutcome::Released));
    assert_eq!(admin.wakes_of(&issue).await[0].attempt, 1);
}

#[tokio::test]
async fn no_command_outlives_a_worker_that_is_killed_or_signalled_twice() {
    for twice in [false, true] {
        let Site { server: _server, shell, .. } = site().await;
        let mut worker = shell.worker(&["--grace", "1h"], STUBBORN);
        let pids = pids(&worker).await;
        if twice {
            worker.signal(Signal::SIGINT);
            worker.logged("shutting down").await;
            assert_eq!(worker.terminate().await.code(), Some(143));
        } else {
            worker.kill().await;
        }
        eventually("the group ends", async || (alive(&pids) == 0).then_some(())).await;
    }
}
