//! Who may do what. It is judged against freshly loaded state, on every attempt.

mod company;
mod issue;
pub mod reading;

use std::sync::Arc;

use super::{
    Actor, Command, Error, Id, Result, State, command::Errand, error::ensure, state::Work,
};
use crate::proto::ErrorReason;

/// Proof that the actor may run the command against this state.
///
/// Only [`authorize`] makes one, and [`decide`](super::rules::decide) takes nothing else, so a
/// write path without authorization does not compile.
#[derive(Debug)]
pub struct Permit {
    state: State,
    actor: Actor,
    command: Arc<Command>,
    as_watchdog: bool,
}

impl Permit {
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    pub fn command(&self) -> &Command {
        &self.command
    }

    /// Whether the actor has a watchdog's rights here, and not its own.
    pub fn as_watchdog(&self) -> bool {
        self.as_watchdog
    }

    /// Judges the actor again once the issue is settled. A deadline or a lease that no sweep has
    /// seen yet may have closed it or put it on hold.
    pub(super) fn confirm_on(&self, settled: &Work) -> Result<()> {
        let Self { state, actor, as_watchdog, .. } = self;
        match &*self.command {
            Command::Issue(address, command) => {
                issue::authorize(state, settled, actor, *address, command, *as_watchdog)
            }
            // The issue is the parent of a new one.
            _ => issue::may_write(state, actor, Some(&settled.issue)),
        }
    }
}

pub fn authorize(state: State, actor: Actor, command: Arc<Command>) -> Result<Permit> {
    admit(&actor, &command)?;
    let as_watchdog = issue::is_bound_as_watchdog(&state, &actor);
    match &*command {
        Command::Company(command) => company::authorize(&state, &actor, command)?,
        Command::Begin(Errand::ClaimWake { agent_ids, .. }) => {
            may_run(&state, &actor, "agent_ids", agent_ids)?;
        }
        Command::Begin(Errand::Reconcile) => board_only(&actor, "runs the reconciler")?,
        Command::CreateIssue(new) => issue::may_create(&state, &actor, new.parent_id, as_watchdog)?,
        Command::Ask(_) => issue::may_create(&state, &actor, None, as_watchdog)?,
        Command::Issue(address, command) => {
            let work = state.work.as_ref().ok_or_else(|| Error::not_found(address.noun()))?;
            issue::authorize(&state, work, &actor, *address, command, as_watchdog)?;
        }
    }
    Ok(Permit { state, actor, command, as_watchdog })
}

/// What holds even for a repeat of a request that once succeeded.
pub fn admit(actor: &Actor, command: &Command) -> Result<()> {
    let reports = matches!(command, Command::Issue(_, command) if command.is_a_report());
    ensure!(!actor.run_has_ended || reports, run_not_live());
    ensure!(!actor.is_root || matches!(command, Command::Company(_)), root_only_founds());
    Ok(())
}

fn root_only_founds() -> Error {
    Error::denied("the root token only creates and lists companies, and issues tokens to admins")
}

fn run_not_live() -> Error {
    Error::new(
        ErrorReason::RunNotLive,
        "this token's run has ended; stop working, report any claimed tool action and call FinishRun",
    )
}

fn low_trust() -> Error {
    Error::denied("a low-trust agent may only read its own issues, comment on them and run")
}

fn board_only(actor: &Actor, action: &str) -> Result<()> {
    ensure!(actor.is_board(), PermissionDenied, "only the board {action}");
    Ok(())
}

fn may_run(state: &State, actor: &Actor, field: &str, agent_ids: &[Id]) -> Result<()> {
    ensure!(actor.run.is_none(), PermissionDenied, "a run token never obtains another credential");
    for id in agent_ids {
        state.directory.find(field, *id)?;
    }
    ensure!(
        !agent_ids.is_empty() && agent_ids.iter().all(|id| actor.is(|caller| caller.runs(*id))),
        PermissionDenied,
        "an agent starts only its own runs, and a service only those of its runs_agent_ids"
    );
    Ok(())
}
