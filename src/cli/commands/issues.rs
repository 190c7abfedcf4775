//! Issues and their comments.

use anyhow::Result;

use super::{
    Execute,
    issue_fields::{Clearable, Fields},
};
use crate::{
    cli::{
        input::{self, Limit, numbers},
        lookup::OPEN,
        session::Session,
        view::{issues as view, short},
    },
    client::json::Json,
    proto::*,
    worker::variables::ISSUE_ID,
};

#[derive(clap::Args)]
pub struct Which {
    /// The issue's id, short id or external key
    #[arg(env = ISSUE_ID)]
    issue: String,
}

impl Which {
    pub async fn id(&self, session: &Session) -> Result<String> {
        session.issue_id(&self.issue).await
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create an issue, and wake its assignee
    Create {
        /// What is to be done
        title: String,
        #[command(flatten)]
        fields: Fields,
        /// The issue that this one is part of
        #[arg(long, value_name = "ISSUE")]
        parent: Option<String>,
        /// Your permanent name for the issue, such as a ticket number
        #[arg(long)]
        key: Option<String>,
        /// Keep it in the backlog, where it wakes nobody
        #[arg(long)]
        backlog: bool,
    },
    /// List open issues, newest first
    List {
        /// Only with these statuses
        #[arg(long, value_delimiter = ',', value_parser = input::named::<IssueStatus>())]
        status: Vec<IssueStatus>,
        /// Closed ones too
        #[arg(long, conflicts_with = "status")]
        all: bool,
        /// Only those of this assignee
        #[arg(long, short, value_name = "NAME")]
        assignee: Option<String>,
        /// Only the children of this issue
        #[arg(long, value_name = "ISSUE")]
        parent: Option<String>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Show an issue with its review and its hold
    Show(Which),
    /// Change an issue. A list that is given replaces the whole list
    Update {
        #[command(flatten)]
        which: Which,
        /// What is to be done
        #[arg(long)]
        title: Option<String>,
        #[command(flatten)]
        fields: Fields,
        /// Empty these fields
        #[arg(long, value_delimiter = ',', value_name = "FIELD")]
        clear: Vec<Clearable>,
    },
    /// Set an issue's status. With review stages, done submits the work
    Status {
        /// The issue's id, short id or external key
        issue: String,
        #[arg(value_parser = input::named::<IssueStatus>())]
        status: IssueStatus,
        /// Stored together with the status; - reads standard input
        #[arg(long, short = 'm', value_parser = input::text, value_name = "TEXT")]
        comment: Option<String>,
        /// What done is claimed for, such as a commit
        #[arg(long)]
        revision: Option<String>,
        /// For the board: pass blockers, criteria and stages, on the record
        #[arg(long)]
        override_gates: bool,
    },
    /// Take an issue, as an agent
    Checkout(Which),
    /// Print an issue's latest comments, in order
    Comments {
        #[command(flatten)]
        which: Which,
        #[command(flatten)]
        limit: Limit,
    },
    /// List an issue's stage decisions, overrides and status decisions, newest first
    Decisions {
        #[command(flatten)]
        which: Which,
        #[command(flatten)]
        limit: Limit,
    },
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::Create { title, fields, parent, key, backlog } => {
                let issue = Some(Issue {
                    title,
                    status: if backlog { IssueStatus::Backlog } else { IssueStatus::Todo }.into(),
                    parent_id: session.optional_issue_id(parent.as_deref()).await?,
                    external_key: key.unwrap_or_default(),
                    ..fields.into_issue(session).await?
                });
                let created =
                    session.call(CreateIssueRequest { issue, ..Default::default() }).await?;
                confirm(session, &created, &created.issue)
            }
            Self::List { status, all, assignee, parent, limit } => {
                let request = ListIssuesRequest {
                    statuses: numbers(if all || !status.is_empty() {
                        status
                    } else {
                        OPEN.to_vec()
                    }),
                    assignee_id: session.optional_principal_id(assignee.as_deref()).await?,
                    parent_id: session.optional_issue_id(parent.as_deref()).await?,
                    newest_first: true,
                    ..Default::default()
                };
                session.list(request, limit, view::table).await
            }
            Self::Show(which) => {
                let issue_id = which.id(session).await?;
                let found =
                    session.call(GetIssueRequest { issue_id, ..Default::default() }).await?;
                let issue = found.issue.clone().unwrap_or_default();
                session.show(&found, |names| view::details(&issue, names)).await
            }
            Self::Update { which, title, fields, clear } => {
                let update_mask = Some(fields.mask(title.is_some(), &clear)?);
                let issue = Some(Issue {
                    id: which.id(session).await?,
                    title: title.unwrap_or_default(),
                    ..fields.into_issue(session).await?
                });
                let request = UpdateIssueRequest { issue, update_mask, ..Default::default() };
                let updated = session.call(request).await?;
                confirm(session, &updated, &updated.issue)
            }
            Self::Status { issue, status, comment, revision, override_gates } => {
                let request = SetIssueStatusRequest {
                    issue_id: session.issue_id(&issue).await?,
                    status: status.into(),
                    comment: comment.unwrap_or_default(),
                    revision: revision.unwrap_or_default(),
                    override_gates,
                    ..Default::default()
                };
                let changed = session.call(request).await?;
                confirm(session, &changed, &changed.issue)
            }
            Self::Checkout(which) => {
                let issue_id = which.id(session).await?;
                let taken =
                    session.call(CheckoutIssueRequest { issue_id, ..Default::default() }).await?;
                confirm(session, &taken, &taken.issue)
            }
            Self::Comments { which, limit } => {
                let issue_id = which.id(session).await?;
                let request =
                    ListCommentsRequest { issue_id, newest_first: true, ..Default::default() };
                session.list(request, limit, view::thread).await
            }
            Self::Decisions { which, limit } => {
                let issue_id = which.id(session).await?;
                let request =
                    ListDecisionsRequest { issue_id, newest_first: true, ..Default::default() };
                session.list(request, limit, view::decisions).await
            }
        }
    }
}

#[derive(clap::Args)]
pub struct Comment {
    /// The issue's id, short id or external key
    issue: String,
    /// Markdown, or - for standard input. @Name wakes that agent
    #[arg(value_parser = input::text)]
    body: String,
    /// Let the mentioned agents check the issue out
    #[arg(long)]
    handoff: bool,
}

impl Execute for Comment {
    async fn execute(self, session: &Session) -> Result<()> {
        let issue_id = session.issue_id(&self.issue).await?;
        let text = format!("Commented on issue {}.", short(&issue_id));
        let request = AddCommentRequest {
            issue_id,
            body: self.body,
            handoff: self.handoff,
            ..Default::default()
        };
        session.print(&session.call(request).await?, text)
    }
}

/// Prints how a write left the issue.
pub fn confirm(session: &Session, response: &impl Json, issue: &Option<Issue>) -> Result<()> {
    session.print(response, issue.as_ref().map(view::summary).unwrap_or_default())
}
