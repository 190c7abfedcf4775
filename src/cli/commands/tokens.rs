//! Issuing and revoking tokens.

use std::time::Duration;

use anyhow::Result;

use super::Execute;
use crate::{
    cli::{
        input::{self, Limit},
        session::Session,
        terminal,
        view::{directory as view, short},
    },
    proto::{CreateTokenRequest, ListTokensRequest, RevokeTokenRequest},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Issue a token, and print its secret this once
    Create {
        /// Whom it stands for [default: you]
        principal: Option<String>,
        /// A label, to tell tokens apart
        #[arg(long)]
        name: Option<String>,
        /// How long it works, such as 30d [default: until it is revoked]
        #[arg(long, value_parser = input::duration, value_name = "DURATION")]
        expires_in: Option<Duration>,
    },
    /// List tokens, without their secrets
    List {
        /// Only this principal's
        principal: Option<String>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Revoke a token
    Revoke {
        /// The token's id or short id
        id: String,
    },
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::Create { principal, name, expires_in } => {
                let request = CreateTokenRequest {
                    principal_id: session.optional_principal_id(principal.as_deref()).await?,
                    expire_time: expires_in.map(input::from_now),
                    name: name.unwrap_or_default(),
                    ..Default::default()
                };
                let created = session.call(request).await?;
                let id = short(&created.token_id);
                terminal::note(&format!("Created token {id}. Its secret is shown only now."));
                session.print(&created, &created.token)
            }
            Self::List { principal, limit } => {
                let principal_id = session.optional_principal_id(principal.as_deref()).await?;
                let request = ListTokensRequest { principal_id, ..Default::default() };
                session.list(request, limit, view::tokens).await
            }
            Self::Revoke { id } => {
                let token_id = session.token_id(&id).await?;
                let text = format!("Revoked token {}.", short(&token_id));
                let request = RevokeTokenRequest { token_id, ..Default::default() };
                session.print(&session.call(request).await?, text)
            }
        }
    }
}
