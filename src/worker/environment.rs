//! What a command is told about its run, and what it is not told.

use std::{env, ffi::OsString};

use tokio::process::Command;

use crate::{
    client::json::Json as _,
    proto::{Run, stored::Named as _},
};

/// The variables that the command line reads back inside a run.
pub mod variables {
    pub const ADDRESS: &str = "COUNTERSIGN_ADDRESS";
    pub const TOKEN: &str = "COUNTERSIGN_TOKEN";
    pub const RUN_ID: &str = "COUNTERSIGN_RUN_ID";
    pub const ISSUE_ID: &str = "COUNTERSIGN_ISSUE_ID";
}

/// A worker that is started beside the server may have inherited this.
const ROOT_TOKEN: &str = "COUNTERSIGN_ROOT_TOKEN";

/// How a command's environment differs from the worker's.
pub struct Environment {
    connection: Vec<(&'static str, OsString)>,
    withheld: Vec<OsString>,
}

impl Environment {
    /// `connection` is what a command needs, besides a token, to reach the server.
    pub fn new(connection: Vec<(&'static str, OsString)>, worker_token: &str) -> Self {
        // The token often reaches the worker under a second name, such as a CI secret's.
        let copies = env::vars_os()
            .filter(|(_, value)| value.to_string_lossy().contains(worker_token))
            .map(|(name, _)| name);
        Self { connection, withheld: copies.chain([ROOT_TOKEN.into()]).collect() }
    }

    pub(super) fn apply(
        &self,
        command: &mut Command,
        run: &Run,
        token: &str,
    ) -> anyhow::Result<()> {
        let mut kinds = Vec::new();
        let mut causes = Vec::new();
        for cause in &run.causes {
            causes.push(cause.to_json()?);
            if !kinds.contains(&cause.kind().name()) {
                kinds.push(cause.kind().name());
            }
        }
        for name in &self.withheld {
            command.env_remove(name);
        }
        command
            .envs(self.connection.iter().cloned())
            .env(variables::TOKEN, token)
            .env(variables::RUN_ID, &run.id)
            .env(variables::ISSUE_ID, &run.issue_id)
            .env("COUNTERSIGN_AGENT_ID", &run.agent_id)
            .env("COUNTERSIGN_RUN_KIND", run.kind().name())
            .env("COUNTERSIGN_ATTEMPT", run.attempt.to_string())
            .env("COUNTERSIGN_CAUSES", kinds.join(","))
            .env("COUNTERSIGN_CAUSES_JSON", format!("[{}]", causes.join(",")));
        Ok(())
    }
}
