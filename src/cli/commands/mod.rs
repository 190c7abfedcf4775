//! The client commands, a file for each subject.

pub mod answer;
pub mod ask;
pub mod cards;
pub mod company;
pub mod decisions;
pub mod documents;
pub mod events;
pub mod health;
mod issue_fields;
pub mod issues;
pub mod principals;
pub mod rules;
pub mod runs;
pub mod stop;
pub mod tokens;
pub mod worker;

use std::process::{ExitCode, Termination};

use anyhow::Result;
use clap::{Args, Subcommand};

use super::{connection::Connection, session::Session};
use crate::embedded::Saved;

/// A command that calls the server as one caller.
pub trait Execute<Exit = ()> {
    /// Whom it acts as beside a local server, when it is given no token.
    const LOCAL_CALLER: Saved = Saved::AdminToken;

    async fn execute(self, session: &Session) -> Result<Exit>;
}

// A command with the options that all of them share.
#[derive(Args)]
pub struct Remote<C: Args> {
    #[command(flatten)]
    command: C,
    /// Print the server's answer as canonical proto JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[command(flatten)]
    connection: Connection,
}

impl<C: Args> Remote<C> {
    pub async fn run<Exit: Termination>(self) -> Result<ExitCode>
    where
        C: Execute<Exit>,
    {
        let session = Session::new(self.connection.connect(C::LOCAL_CALLER).await?, self.json);
        self.command.execute(&session).await.map(Termination::report)
    }
}

// Commands that share their first word.
#[derive(Args)]
pub struct Group<C: Subcommand> {
    #[command(subcommand)]
    command: C,
}

impl<C: Subcommand + Execute> Execute for Group<C> {
    async fn execute(self, session: &Session) -> Result<()> {
        self.command.execute(session).await
    }
}
