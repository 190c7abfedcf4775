//! One run, from starting its command to reporting how it went.

use std::{io, process::ExitStatus, sync::Arc, time::Duration};

use tokio::process::Command;
use tokio_util::task::AbortOnDropHandle;
use tracing::{Instrument as _, info, instrument, warn};

use super::{
    Worker,
    lease::{self, Ending},
    persist,
    process::ProcessGroup,
};
use crate::{
    client::{Client, reason},
    proto::{ErrorReason, FinishRunRequest, Run, RunOutcome},
};

/// How long a worker that is shutting down keeps trying to report.
const LAST_REPORT: Duration = Duration::from_secs(10);

struct Report {
    outcome: RunOutcome,
    summary: String,
}

impl Report {
    fn failed(summary: String) -> Self {
        Self { outcome: RunOutcome::Failed, summary }
    }

    fn of_exit(exit: io::Result<ExitStatus>) -> Self {
        match exit {
            Ok(status) if status.success() => {
                Self { outcome: RunOutcome::Done, summary: "The command succeeded.".into() }
            }
            Ok(status) => Self::failed(format!("The command failed with {status}.")),
            Err(error) => Self::failed(format!("The worker lost track of the command: {error}.")),
        }
    }

    fn released() -> Self {
        Self { outcome: RunOutcome::Released, summary: "The worker shut down.".into() }
    }
}

impl Worker {
    #[instrument(name = "run", skip_all, fields(id = %run.id, issue = %run.issue_id))]
    pub(super) async fn supervise(self: Arc<Self>, run: Run, token: String) {
        let client = self.client.with_token(&token);
        // A task of its own, so that heartbeats go on through the grace period and the report.
        let holding = lease::hold(client.clone(), run.clone()).in_current_span();
        let mut lease = AbortOnDropHandle::new(tokio::spawn(holding));
        let report = match self.start(&run, &token) {
            Ok(mut group) => {
                info!(attempt = run.attempt, "started the command");
                let report = tokio::select! {
                    biased;
                    exit = group.wait() => Report::of_exit(exit),
                    why = revocation(&mut lease) => {
                        Report::failed(format!("The worker ended the command because {why}."))
                    }
                    () = self.shutdown.cancelled() => Report::released(),
                };
                group.end(self.grace).await;
                report
            }
            Err(error) => Report::failed(format!("The command did not start: {error:#}.")),
        };
        let out_of_time = async {
            self.shutdown.cancelled().await;
            tokio::time::sleep(LAST_REPORT).await;
        };
        tokio::select! {
            () = finish(&client, run.id, report) => {}
            () = out_of_time => warn!("gave up reporting; the run will be lost and retried"),
        }
    }

    fn start(&self, run: &Run, token: &str) -> anyhow::Result<ProcessGroup> {
        // A replayed claim returns the run as it is now.
        anyhow::ensure!(Ending::of(run).is_none(), "the run had already ended");
        let mut command = Command::new(&self.program);
        self.environment.apply(command.args(&self.arguments), run, token)?;
        ProcessGroup::spawn(command)
    }
}

/// Says why the work must end. A command that finished its own run is left to exit by itself.
async fn revocation(lease: &mut AbortOnDropHandle<Ending>) -> String {
    match lease.await {
        Ok(Ending::Reported) => std::future::pending().await,
        Ok(Ending::Revoked(why)) => why,
        Err(error) => format!("its heartbeats failed ({error})"),
    }
}

/// Reports the outcome. For a stopped or lost run, this confirms that its work has ended.
async fn finish(client: &Client, run_id: String, Report { outcome, summary }: Report) {
    let request =
        FinishRunRequest { run_id, outcome: outcome.into(), summary, ..Default::default() };
    let attempt = |request_id| async {
        client.runs().finish_run(FinishRunRequest { request_id, ..request.clone() }).await
    };
    match persist("cannot report the outcome", attempt).await {
        Ok(finished) => {
            let status = finished.run.unwrap_or_default().status();
            info!(%status, %outcome, summary = request.summary, "finished the run");
        }
        Err(status) if reason(&status) == Some(ErrorReason::RunAlreadyEnded) => {
            info!("the command reported its own outcome");
        }
        Err(status) => warn!(error = status.message(), "the report was refused"),
    }
}
