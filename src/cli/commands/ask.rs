//! `ask`: gates a script on a person's answer.

use std::{collections::BTreeSet, process::ExitCode, time::Duration};

use anyhow::{Result, ensure};

use super::Execute;
use crate::{
    cli::{
        input,
        session::Session,
        signals::Interrupts,
        terminal::{self, inline},
        view::{self, short},
    },
    client::reason,
    embedded::Saved,
    proto::{interaction::Kind, *},
    worker::variables::ISSUE_ID,
};

const REJECTED: u8 = 1;
pub const FAILED: u8 = 2;
const EXPIRED: u8 = 3;
const WITHDRAWN: u8 = 4;

pub const EXIT_CODES: &str = "Exit codes: 0 accepted, 1 rejected, 2 error, 3 expired, 4 withdrawn \
    by someone else, 130 or 143 interrupted. Ctrl-C and SIGTERM withdraw the card.";

#[derive(clap::Args)]
pub struct Ask {
    /// The question
    prompt: String,
    /// Markdown that helps to decide, or - for standard input
    #[arg(long, value_parser = input::text, value_name = "TEXT")]
    details: Option<String>,
    /// Who may answer; repeat it for several [default: any of the board]
    #[arg(long, value_name = "NAME")]
    to: Vec<String>,
    /// Who may not answer; repeat it for several
    #[arg(long, value_name = "NAME")]
    exclude: Vec<String>,
    /// Expire the card after this long, such as 10m [default: 24h, or never on an issue]
    #[arg(long, value_parser = input::duration, value_name = "DURATION")]
    timeout: Option<Duration>,
    /// The issue to ask on [default: the run's, or else one of its own]
    #[arg(long, env = ISSUE_ID)]
    issue: Option<String>,
    /// Your permanent name for the card. Asking the same again waits for the same card
    #[arg(long)]
    key: Option<String>,
}

impl Execute<ExitCode> for Ask {
    const LOCAL_CALLER: Saved = Saved::AgentToken;

    async fn execute(self, session: &Session) -> Result<ExitCode> {
        let request = self.request(session).await?;
        // Caught before the card exists, so that no Ctrl-C can leave it behind.
        let mut interrupts = Interrupts::catch()?;
        let mut raising = std::pin::pin!(raise(session, request));
        let (card, interrupted) = tokio::select! {
            card = &mut raising => (card?, None),
            code = interrupts.next() => tokio::select! {
                card = raising => (card?, Some(code)),
                _ = interrupts.next() => return Ok(code),
            },
        };
        let code = match interrupted {
            Some(code) => code,
            None => {
                announce(&card);
                tokio::select! {
                    biased;
                    code = interrupts.next() => code,
                    ended = session.client.wait_for_interaction(&card.id) => {
                        return conclude(session, &ended?);
                    }
                }
            }
        };
        tokio::select! {
            () = withdraw(session, &card) => {}
            _ = interrupts.next() => {}
        }
        Ok(code)
    }
}

impl Ask {
    async fn request(self, session: &Session) -> Result<CreateInteractionRequest> {
        let details = self.details.unwrap_or_default();
        let question = Confirmation { prompt: self.prompt, details, ..Default::default() };
        let card = Interaction {
            kind: Some(Kind::Confirmation(question)),
            addressee_ids: session.principal_ids(&self.to).await?,
            excluded_ids: session.principal_ids(&self.exclude).await?,
            expire_time: self.timeout.map(input::from_now),
            external_key: self.key.unwrap_or_default(),
            skip_wake: true,
            ..Default::default()
        };
        let issue_id = session.optional_issue_id(self.issue.as_deref()).await?;
        Ok(CreateInteractionRequest { issue_id, interaction: Some(card), ..Default::default() })
    }
}

async fn raise(session: &Session, request: CreateInteractionRequest) -> Result<Interaction> {
    match session.call(request.clone()).await {
        Err(status) if reason(&status) == Some(ErrorReason::AlreadyExists) => {
            rejoin(session, request).await
        }
        created => Ok(created?.interaction.unwrap_or_default()),
    }
}

/// The card that already has the key. Its answer counts only if it is the very same question.
async fn rejoin(session: &Session, request: CreateInteractionRequest) -> Result<Interaction> {
    let asked = request.interaction.unwrap_or_default();
    let external_key = asked.external_key.clone();
    let found = session.call(GetInteractionRequest { external_key, ..Default::default() }).await?;
    let card = found.interaction.unwrap_or_default();
    let me = session.call(WhoAmIRequest {}).await?.principal.unwrap_or_default();
    let same =
        |one: &[String], other: &[String]| BTreeSet::from_iter(one) == BTreeSet::from_iter(other);
    ensure!(
        card.creator_id == me.id
            && card.kind == asked.kind
            && (request.issue_id.is_empty() || request.issue_id == card.issue_id)
            && same(&card.addressee_ids, &asked.addressee_ids)
            && same(&card.excluded_ids, &asked.excluded_ids),
        "the key {:?} belongs to card {}, which is a different request. Use another key.",
        asked.external_key,
        short(&card.id),
    );
    Ok(card)
}

fn announce(card: &Interaction) {
    if card.status() == InteractionStatus::Pending {
        let id = short(&card.id);
        terminal::note(&format!(
            "Waiting for an answer: `countersign accept {id}` or `countersign reject {id}`"
        ));
    }
}

fn conclude(session: &Session, card: &Interaction) -> Result<ExitCode> {
    terminal::note(&view::cards::summary(card));
    session.print(card, card.result.as_ref().map_or("", |result| &result.note))?;
    Ok(ExitCode::from(match card.status() {
        InteractionStatus::Accepted => 0,
        InteractionStatus::Rejected => REJECTED,
        InteractionStatus::Expired => EXPIRED,
        InteractionStatus::Withdrawn => WITHDRAWN,
        _ => FAILED,
    }))
}

async fn withdraw(session: &Session, card: &Interaction) {
    let request = WithdrawInteractionRequest {
        interaction_id: card.id.clone(),
        reason: "The command that asked was interrupted.".into(),
        ..Default::default()
    };
    terminal::note(&match session.call(request).await {
        Ok(withdrawn) => view::cards::summary(&withdrawn.interaction.unwrap_or_default()),
        Err(status) if reason(&status) == Some(ErrorReason::RunNotLive) => {
            format!("The run has ended. If it was stopped, card {} ends with it.", short(&card.id))
        }
        Err(status) => {
            format!("Card {} was not withdrawn: {}", short(&card.id), inline(status.message()))
        }
    });
}
