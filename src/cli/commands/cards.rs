//! The inbox, and reading and resolving cards.

use anyhow::Result;

use super::Execute;
use crate::{
    cli::{
        input::{self, Limit, numbers},
        session::Session,
        view::{cards as view, word},
    },
    client::json::Json,
    proto::*,
};

#[derive(clap::Args)]
pub struct Inbox {
    #[command(flatten)]
    limit: Limit,
}

impl Execute for Inbox {
    async fn execute(self, session: &Session) -> Result<()> {
        session.list(ListInboxRequest::default(), self.limit, view::inbox).await
    }
}

#[derive(clap::Args)]
pub struct Resolution {
    /// The card's id, short id or external key
    pub card: String,
    /// Given to whoever waits; - reads standard input
    #[arg(long, short = 'm', value_parser = input::text, value_name = "TEXT")]
    pub note: Option<String>,
}

#[derive(clap::Args)]
pub struct Accept {
    #[command(flatten)]
    resolution: Resolution,
    /// The id of an option or a task to accept; repeat it for several
    #[arg(long, short, value_name = "ID")]
    select: Vec<String>,
}

impl Execute for Accept {
    async fn execute(self, session: &Session) -> Result<()> {
        let request = AcceptInteractionRequest {
            interaction_id: session.card_id(&self.resolution.card).await?,
            note: self.resolution.note.unwrap_or_default(),
            selected_ids: self.select,
            ..Default::default()
        };
        let accepted = session.call(request).await?;
        confirm(session, &accepted, &accepted.interaction)
    }
}

#[derive(clap::Args)]
pub struct Reject {
    #[command(flatten)]
    resolution: Resolution,
}

impl Execute for Reject {
    async fn execute(self, session: &Session) -> Result<()> {
        let request = RejectInteractionRequest {
            interaction_id: session.card_id(&self.resolution.card).await?,
            note: self.resolution.note.unwrap_or_default(),
            ..Default::default()
        };
        let rejected = session.call(request).await?;
        confirm(session, &rejected, &rejected.interaction)
    }
}

#[derive(clap::Args)]
pub struct Withdraw {
    /// The card's id, short id or external key
    card: String,
    /// Why it is taken back
    #[arg(long, short = 'm', value_name = "TEXT")]
    reason: Option<String>,
}

impl Execute for Withdraw {
    async fn execute(self, session: &Session) -> Result<()> {
        let request = WithdrawInteractionRequest {
            interaction_id: session.card_id(&self.card).await?,
            reason: self.reason.unwrap_or_default(),
            ..Default::default()
        };
        let withdrawn = session.call(request).await?;
        confirm(session, &withdrawn, &withdrawn.interaction)
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// List cards, newest first
    List {
        /// Only this issue's
        #[arg(long)]
        issue: Option<String>,
        /// Only with these statuses
        #[arg(long, value_delimiter = ',', value_parser = input::named::<InteractionStatus>())]
        status: Vec<InteractionStatus>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Show all that a card asks, and its answer
    Show {
        /// The card's id, short id or external key
        card: String,
    },
    /// Record how a claimed tool action went
    Report {
        /// The card's id, short id or external key
        card: String,
        #[arg(value_parser = input::one_of(vec![ToolActionState::Executed, ToolActionState::Failed]))]
        state: ToolActionState,
        /// The tool's output, or - for standard input
        #[arg(long, value_parser = input::text, value_name = "TEXT")]
        result: Option<String>,
    },
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::List { issue, status, limit } => {
                let request = ListInteractionsRequest {
                    issue_id: session.optional_issue_id(issue.as_deref()).await?,
                    statuses: numbers(status),
                    newest_first: true,
                    ..Default::default()
                };
                session.list(request, limit, view::table).await
            }
            Self::Show { card } => {
                let found = get(session, &card).await?;
                let card = found.interaction.clone().unwrap_or_default();
                session.show(&found, |names| view::details(&card, names)).await
            }
            Self::Report { card, state, result } => {
                let request = ReportToolActionRequest {
                    interaction_id: session.card_id(&card).await?,
                    state: state.into(),
                    result: result.unwrap_or_default(),
                    ..Default::default()
                };
                let reported = session.call(request).await?;
                session.print(&reported, format!("Recorded the tool action as {}.", word(state)))
            }
        }
    }
}

pub async fn get(session: &Session, card: &str) -> Result<GetInteractionResponse> {
    let interaction_id = session.card_id(card).await?;
    Ok(session.call(GetInteractionRequest { interaction_id, ..Default::default() }).await?)
}

/// Prints how a write left the card.
pub fn confirm(session: &Session, response: &impl Json, card: &Option<Interaction>) -> Result<()> {
    session.print(response, card.as_ref().map(view::summary).unwrap_or_default())
}
