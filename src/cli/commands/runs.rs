//! Runs and wakes.

use anyhow::Result;

use super::{Execute, issues::confirm};
use crate::{
    cli::{
        input::{self, Limit, numbers},
        session::Session,
        view::runs as view,
    },
    proto::*,
    worker::variables::RUN_ID,
};

#[derive(clap::Args)]
pub struct Filter {
    /// Only this issue's
    #[arg(long)]
    issue: Option<String>,
    /// Only this agent's
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
    #[command(flatten)]
    limit: Limit,
}

impl Filter {
    async fn ids(&self, session: &Session) -> Result<(String, String)> {
        let issue_id = session.optional_issue_id(self.issue.as_deref()).await?;
        Ok((issue_id, session.optional_principal_id(self.agent.as_deref()).await?))
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// List runs, newest first
    List {
        /// Only with these statuses
        #[arg(long, value_delimiter = ',', value_parser = input::named::<RunStatus>())]
        status: Vec<RunStatus>,
        #[command(flatten)]
        filter: Filter,
    },
    /// Show a run
    Show {
        /// The run's id or short id
        #[arg(env = RUN_ID)]
        run: String,
    },
    /// Report a run's outcome, from inside it
    Finish {
        #[arg(value_parser = input::named::<RunOutcome>())]
        outcome: RunOutcome,
        /// What was done, or what would unblock the work; - reads standard input
        #[arg(long, short = 'm', value_parser = input::text, value_name = "TEXT")]
        summary: Option<String>,
        /// What the claim is for, such as a commit
        #[arg(long)]
        revision: Option<String>,
        /// The run's id or short id
        #[arg(long, env = RUN_ID)]
        run: String,
    },
    /// List the wakes that have not started, and what each waits on
    Wakes(Filter),
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::List { status, filter } => {
                let (issue_id, agent_id) = filter.ids(session).await?;
                let statuses = numbers(status);
                let request = ListRunsRequest {
                    issue_id,
                    agent_id,
                    statuses,
                    newest_first: true,
                    ..Default::default()
                };
                session.list(request, filter.limit, view::table).await
            }
            Self::Show { run } => {
                let found =
                    session.call(GetRunRequest { run_id: session.run_id(&run).await? }).await?;
                let run = found.run.clone().unwrap_or_default();
                session.show(&found, |names| view::details(&run, names)).await
            }
            Self::Finish { outcome, summary, revision, run } => {
                let request = FinishRunRequest {
                    run_id: session.run_id(&run).await?,
                    outcome: outcome.into(),
                    summary: summary.unwrap_or_default(),
                    revision: revision.unwrap_or_default(),
                    ..Default::default()
                };
                let finished = session.call(request).await?;
                confirm(session, &finished, &finished.issue)
            }
            Self::Wakes(filter) => {
                let (issue_id, agent_id) = filter.ids(session).await?;
                let request = ListWakesRequest { issue_id, agent_id, ..Default::default() };
                session.list(request, filter.limit, view::wakes).await
            }
        }
    }
}
