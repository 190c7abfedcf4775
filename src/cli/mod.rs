//! The `countersign` program. Its client commands have no rules of their own: the server judges.

mod commands;
mod connection;
mod database;
mod failure;
mod input;
mod lookup;
mod rpc;
mod serve;
mod session;
mod signals;
mod terminal;
mod verify;
mod view;

use std::{io::Write as _, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory as _, Parser};
use commands::{
    Group, Remote, answer, ask, cards, company, decisions, documents, events, health, issues,
    principals, rules, runs, stop, tokens, worker,
};
use tokio::runtime;

/// The sign-off service for AI agents' work: agents ask, people decide, operators stop.
#[derive(Parser)]
#[command(name = "countersign", version, max_term_width = 100)]
enum Command {
    /// Run the service
    Serve(Box<serve::Args>),
    /// Ask for a yes or no, and wait for it
    #[command(after_help = ask::EXIT_CODES)]
    Ask(Remote<ask::Ask>),
    /// List what waits for you
    Inbox(Remote<cards::Inbox>),
    /// Accept a card
    Accept(Remote<cards::Accept>),
    /// Reject a card
    Reject(Remote<cards::Reject>),
    /// Answer a card's questions, or judge its items
    Answer(Remote<answer::Answer>),
    /// Take a card back
    Withdraw(Remote<cards::Withdraw>),
    /// List and read cards
    Card(Remote<Group<cards::Command>>),
    /// Create, read and change issues
    Issue(Remote<Group<issues::Command>>),
    /// Comment on an issue
    Comment(Remote<issues::Comment>),
    /// Approve an issue's active review stage
    Approve(Remote<decisions::Approve>),
    /// Send an issue in review back to its assignee
    RequestChanges(Remote<decisions::RequestChanges>),
    /// Record that a criterion passed or failed
    Evidence(Remote<decisions::Evidence>),
    /// Read and write an issue's documents
    Document(Remote<Group<documents::Command>>),
    /// Run a command for each of an agent's wakes
    Worker(worker::Args),
    /// List, read and finish runs
    Run(Remote<Group<runs::Command>>),
    /// Stop the runs on an issue, and hold it
    Stop(Remote<stop::Stop>),
    /// Stop every agent in the company
    Halt(Remote<stop::Halt>),
    /// Lift an issue's hold, or the company's halt
    Resume(Remote<stop::Resume>),
    /// Print the audit trail
    Events(Remote<events::Events>),
    /// Manage users, agents and services
    Principal(Remote<Group<principals::Command>>),
    /// Manage tokens
    Token(Remote<Group<tokens::Command>>),
    /// Show whom you act as
    Whoami(Remote<principals::WhoAmI>),
    /// Read your company, or create one with the root token
    Company(Remote<Group<company::Command>>),
    /// Read and change the rules that judge claims of done
    Rules(Remote<Group<rules::Command>>),
    /// Exit with 0 if the server is ready, and with 1 if not
    Health(health::Args),
    /// Check a database against the guarantees, without changing it
    #[command(after_help = verify::EXIT_CODES)]
    Verify(verify::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let command = Command::parse();
    let failed = match command {
        // 1 is its word for a rejection.
        Command::Ask(_) => ExitCode::from(ask::FAILED),
        Command::Verify(_) => ExitCode::from(verify::FAILED),
        _ => ExitCode::FAILURE,
    };
    command.block().unwrap_or_else(|error| {
        failure::report(&error);
        failed
    })
}

impl Command {
    fn block(self) -> Result<ExitCode> {
        // A client has one call to make, and starts sooner without a pool of threads.
        let mut runtime = match self {
            Self::Serve(_) => runtime::Builder::new_multi_thread(),
            _ => runtime::Builder::new_current_thread(),
        };
        runtime.enable_all().build()?.block_on(self.run())
    }

    async fn run(self) -> Result<ExitCode> {
        match self {
            Self::Serve(args) => serve::run(*args).await,
            Self::Ask(command) => command.run().await,
            Self::Inbox(command) => command.run().await,
            Self::Accept(command) => command.run().await,
            Self::Reject(command) => command.run().await,
            Self::Answer(command) => command.run().await,
            Self::Withdraw(command) => command.run().await,
            Self::Card(command) => command.run().await,
            Self::Issue(command) => command.run().await,
            Self::Comment(command) => command.run().await,
            Self::Approve(command) => command.run().await,
            Self::RequestChanges(command) => command.run().await,
            Self::Evidence(command) => command.run().await,
            Self::Document(command) => command.run().await,
            Self::Worker(args) => worker::run(args).await,
            Self::Run(command) => command.run().await,
            Self::Stop(command) => command.run().await,
            Self::Halt(command) => command.run().await,
            Self::Resume(command) => command.run().await,
            Self::Events(command) => command.run().await,
            Self::Principal(command) => command.run().await,
            Self::Token(command) => command.run().await,
            Self::Whoami(command) => command.run().await,
            Self::Company(command) => command.run().await,
            Self::Rules(command) => command.run().await,
            Self::Health(args) => health::run(args).await,
            Self::Verify(args) => verify::run(args).await,
            Self::Completions { shell } => {
                // Generated into memory, because the generator panics if a write fails.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "countersign", &mut script);
                std::io::stdout().write_all(&script)?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_arguments_collide() {
        Command::command().debug_assert();
    }
}
