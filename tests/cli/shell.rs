//! Runs the program as a user's shell would.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    path::PathBuf,
    process::Command,
};

use countersign::proto::{ListRunsRequest, Run, RunStatus};
use serde_json::Value;

use crate::support::{Caller, Replica, countersign, eventually, in_time, scratch};

/// The harness follows any process of the binary, not only `serve`.
pub type Process = Replica;

/// An environment and a working folder. Its data folder is its own, never the developer's.
#[derive(Clone)]
pub struct Shell {
    pub folder: PathBuf,
    variables: Vec<(&'static str, OsString)>,
}

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Shell {
    pub fn bare() -> Self {
        let folder = scratch();
        let data = folder.join("data");
        let shell = Self { folder, variables: Vec::new() };
        shell.with("COUNTERSIGN_DATA_DIR", data).with("CLI", env!("CARGO_BIN_EXE_countersign"))
    }

    pub fn new(server: &Replica, caller: &Caller) -> Self {
        Self::bare()
            .with("COUNTERSIGN_ADDRESS", server.url())
            .with("COUNTERSIGN_TOKEN", &caller.token)
    }

    pub fn with(&self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        let mut shell = self.clone();
        shell.variables.push((name, value.as_ref().into()));
        shell
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = countersign();
        command.args(arguments).current_dir(&self.folder).envs(self.variables.iter().cloned());
        command
    }

    pub fn spawn(&self, arguments: &[&str]) -> Process {
        Process::spawn(self.command(arguments))
    }

    /// A worker whose command is `script`, in which `$CLI` is the program.
    pub fn worker(&self, options: &[&str], script: &str) -> Process {
        self.spawn(&[&["worker"], options, &["--", "sh", "-c", script]].concat())
    }

    pub async fn run(&self, arguments: &[&str]) -> Output {
        self.pipe("", arguments).await
    }

    pub async fn pipe(&self, input: &str, arguments: &[&str]) -> Output {
        let file = self.folder.join("input");
        fs::write(&file, input).unwrap();
        let mut command = tokio::process::Command::from(self.command(arguments));
        command.stdin(File::open(file).unwrap()).kill_on_drop(true);
        let output = in_time("the command exits", command.output()).await.unwrap();
        Output {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The standard output of a command that must succeed.
    pub async fn ok(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments).await;
        assert_eq!(output.code, 0, "{arguments:?}: {output:?}");
        output.stdout
    }

    pub async fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.ok(&[arguments, &["--json"]].concat()).await).unwrap()
    }

    /// The error of a command that must fail.
    pub async fn error(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments).await;
        assert!(output.code != 0 && output.stdout.is_empty(), "{arguments:?}: {output:?}");
        output.stderr
    }
}

pub fn short(id: &str) -> &str {
    &id[id.len() - 8..]
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// The short id that a waiting `ask` tells people to accept.
pub async fn card_of(ask: &Process) -> String {
    let line = ask.logged("countersign accept ").await;
    line.split_once("countersign accept ").unwrap().1[..8].into()
}

/// An issue's runs, oldest first.
pub async fn runs_of(caller: &Caller, issue_id: &str) -> Vec<Run> {
    let request = ListRunsRequest { issue_id: issue_id.into(), ..Default::default() };
    caller.runs().list_runs(request).await.unwrap().into_inner().runs
}

/// Waits for the end of an issue's first run.
pub async fn ended_run(caller: &Caller, issue_id: &str) -> Run {
    eventually("the run ends", async || {
        let first = runs_of(caller, issue_id).await.into_iter().next();
        first.filter(|run| run.status() != RunStatus::Running)
    })
    .await
}
