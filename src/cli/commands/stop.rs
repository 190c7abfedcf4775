//! Stopping work, and letting it go on.

use anyhow::Result;

use super::{Execute, issues::confirm};
use crate::{
    cli::{
        lookup::Work,
        session::Session,
        view::{issues, short},
    },
    proto::{HaltCompanyRequest, ResumeCompanyRequest, ResumeIssueRequest, StopRunRequest},
};

#[derive(clap::Args)]
pub struct Stop {
    /// A run, or an issue, which is held whether or not a run is live
    #[arg(value_name = "RUN|ISSUE")]
    work: String,
    /// Why
    #[arg(long, short = 'm', value_name = "TEXT")]
    reason: Option<String>,
    /// Also cancel the issue
    #[arg(long)]
    cancel: bool,
}

impl Execute for Stop {
    async fn execute(self, session: &Session) -> Result<()> {
        let reason = self.reason.unwrap_or_default();
        let request = StopRunRequest { reason, cancel_issue: self.cancel, ..Default::default() };
        let request = match session.work(&self.work).await? {
            Work::Run(run_id) => StopRunRequest { run_id, ..request },
            Work::Issue(issue_id) => StopRunRequest { issue_id, ..request },
        };
        let stopped = session.call(request).await?;
        let runs = stopped.stopped_run_ids.iter().map(|id| format!("Stopped run {}.", short(id)));
        let lines: Vec<_> = runs.chain(stopped.issue.as_ref().map(issues::summary)).collect();
        session.print(&stopped, lines.join("\n"))
    }
}

#[derive(clap::Args)]
pub struct Halt {
    /// Why
    #[arg(long, short = 'm', value_name = "TEXT")]
    reason: Option<String>,
}

impl Execute for Halt {
    async fn execute(self, session: &Session) -> Result<()> {
        let reason = self.reason.unwrap_or_default();
        let halted = session.call(HaltCompanyRequest { reason, ..Default::default() }).await?;
        session.print(&halted, "The company is halted until `countersign resume --company`.")
    }
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Resume {
    /// The held issue's id, short id or external key
    issue: Option<String>,
    /// Lift the company's halt
    #[arg(long)]
    company: bool,
}

impl Execute for Resume {
    async fn execute(self, session: &Session) -> Result<()> {
        let Some(issue) = self.issue else {
            let resumed = session.call(ResumeCompanyRequest::default()).await?;
            return session.print(&resumed, "The company is no longer halted.");
        };
        let issue_id = session.issue_id(&issue).await?;
        let resumed = session.call(ResumeIssueRequest { issue_id, ..Default::default() }).await?;
        confirm(session, &resumed, &resumed.issue)
    }
}
