//! Who may change an issue.
//!
//! The checks run in this order, and the first that fails gives the error: visibility, low trust,
//! watchdog limits, the caller's right, a halt, a hold, the assignee gate.

use super::{board_only, low_trust, may_run, reading::sees, run_not_live};
use crate::{
    domain::{
        Actor, Error, Id, Result, State,
        card::Card,
        command::{Address, IssueCommand as Command, SetStatus},
        directory::Principal,
        error::ensure,
        issue::Issue,
        run::Run,
        state::Work,
    },
    proto::{ErrorReason, IssueStatus, RunKind, ToolActionState},
};

pub fn authorize(
    state: &State,
    work: &Work,
    actor: &Actor,
    address: Address,
    command: &Command,
    as_watchdog: bool,
) -> Result<()> {
    let card = address.card_id.map(|id| work.card(id)).transpose()?;
    let run = address.run_id.map(|id| work.run(id)).transpose()?;
    let own_run = run.is_some_and(|run| actor.is_one(run.agent_id));
    ensure!(own_run || sees(actor, &work.issue), Error::not_found(address.noun()));

    let starts_run = matches!(command, Command::StartRun(_) | Command::ReplaceRunToken { .. });
    let comments = matches!(command, Command::Comment { .. });
    ensure!(!actor.is_low_trust() || starts_run || comments || command.is_a_report(), low_trust());

    let caller = Caller { state, actor, work, issue: &work.issue, card, run };
    if as_watchdog && !starts_run && !command.is_a_report() {
        caller.is_within_watchdog_limits(command)?;
    } else {
        caller.has_the_right(command)?;
    }
    // Starting a run meets halts and holds in its admission check.
    if !starts_run && !command.is_a_report() {
        may_write(state, actor, Some(&work.issue))?;
    }
    let finishes = matches!(command, Command::FinishRun(_)) && run.is_some_and(Run::is_running);
    if finishes || !(starts_run || comments || command.is_a_report()) {
        caller.passes_assignee_gate()?;
    }
    Ok(())
}

pub fn may_create(
    state: &State,
    actor: &Actor,
    parent_id: Option<Id>,
    as_watchdog: bool,
) -> Result<()> {
    actor.principal_id()?;
    ensure!(!actor.is_low_trust(), low_trust());
    let parent = state.work.as_ref().map(|work| &work.issue);
    ensure!(parent.is_some() == parent_id.is_some(), Error::not_found("the parent issue"));
    if as_watchdog {
        is_in_subtree(actor, parent)?;
    }
    may_write(state, actor, parent)
}

/// A watchdog run is bound everywhere. Its agent's other credentials are bound in its subtree.
pub fn is_bound_as_watchdog(state: &State, actor: &Actor) -> bool {
    let watches = |work: &Work| state.watched_ids.iter().any(|root| work.issue.is_under(*root));
    watchdog_root(actor).is_some() || state.work.as_ref().is_some_and(watches)
}

fn watchdog_root(actor: &Actor) -> Option<Id> {
    actor.run.as_ref().filter(|run| run.kind == RunKind::Watchdog).map(|run| run.issue_id)
}

fn is_in_subtree(actor: &Actor, issue: Option<&Issue>) -> Result<()> {
    ensure!(
        watchdog_root(actor).is_none_or(|root| issue.is_some_and(|issue| issue.is_under(root))),
        WatchdogForbidden,
        "a watchdog run writes only to the issue that it watches and the issues below it"
    );
    Ok(())
}

pub fn may_write(state: &State, actor: &Actor, issue: Option<&Issue>) -> Result<()> {
    if actor.is_agent() {
        state.directory.company.require_running()?;
        issue.map_or(Ok(()), Issue::require_unheld)?;
    }
    Ok(())
}

struct Caller<'a> {
    state: &'a State,
    actor: &'a Actor,
    work: &'a Work,
    issue: &'a Issue,
    card: Option<&'a Card>,
    run: Option<&'a Run>,
}

impl Caller<'_> {
    fn has_the_right(&self, command: &Command) -> Result<()> {
        let actor = self.actor;
        let operates = actor.is_board() || actor.is(Principal::is_service);
        let (allowed, rule) = match command {
            Command::Comment { .. } | Command::RaiseCard(_) => {
                (actor.id().is_some(), "only a principal comments or raises a card")
            }
            Command::Update(patch) if patch.touches_gates() => {
                return board_only(actor, "changes an issue's policy, criteria or watchdog");
            }
            Command::Update(_) | Command::PutDocument { .. } => (
                actor.is_board() || self.is_assignee() || self.is_creator(),
                "only the board, the assignee and the creator edit an issue; comment instead",
            ),
            Command::SetStatus(set) => return self.may_set_status(set),
            // The rules tell a participant whose gate has passed from one whose turn it is.
            Command::DecideStage { .. } => (
                actor.is(Principal::can_decide)
                    && !self.is_assignee()
                    && self.is_named_in_a_stage(),
                "only a stage's participants decide it, and never anyone who was the assignee",
            ),
            Command::RecordEvidence(_) => (
                operates,
                "only the board and services record evidence; an agent's word is a claim",
            ),
            Command::Checkout => (actor.is_agent(), "only an agent checks an issue out"),
            Command::Resolve { .. } => (
                self.card.is_some_and(|card| {
                    actor.is(|who| {
                        card.may_be_resolved_by(who, &self.state.directory, self.state.now)
                    })
                }),
                "a card is resolved by its addressees, or by the board if it has none, and never \
                 by its creator or anyone it excludes",
            ),
            Command::Withdraw { .. } if self.card.is_some_and(Card::is_boards) => {
                return board_only(actor, "withdraws a card that Countersign raised");
            }
            Command::Withdraw { .. } => (
                actor.is_board() || self.is_assignee() || self.raised_the_card(),
                "only the board, the card's creator and the issue's assignee withdraw a card",
            ),
            Command::ClaimToolAction => {
                (self.raised_the_card(), "only the card's creator claims its tool action")
            }
            Command::ReportToolAction { .. } => {
                let claim_run_id = self.card.and_then(|card| card.claim_run_id);
                ensure!(!actor.run_has_ended || claim_run_id == actor.run_id(), run_not_live());
                let state = self.card.and_then(|card| card.action_state);
                (
                    self.raised_the_card()
                        || (actor.is_board() && state == Some(ToolActionState::Unknown)),
                    "a tool action is reported by its claimant, or by the board once it is unknown",
                )
            }
            Command::StartRun(start) => {
                return may_run(self.state, actor, "agent_id", &[start.agent_id]);
            }
            Command::ReplaceRunToken { .. } => {
                let agent_ids: Vec<_> = self.run.iter().map(|run| run.agent_id).collect();
                return may_run(self.state, actor, "agent_id", &agent_ids);
            }
            Command::Heartbeat { .. } | Command::FinishRun(_) => {
                let is_this_run = actor.run_id() == self.run.map(|run| run.id);
                ensure!(is_this_run || !actor.run_has_ended, run_not_live());
                let runs_it = self.run.is_some_and(|run| actor.is(|it| it.runs(run.agent_id)));
                (
                    is_this_run || (actor.run.is_none() && runs_it),
                    "only a run's own token, its agent or its runner heartbeats and finishes it",
                )
            }
            Command::Stop { cancel_issue: true, .. } if operates => (
                actor.is_board() || self.is_creator(),
                "a service cancels only its own issues; stop without cancel_issue",
            ),
            Command::Stop { .. } => (operates, "only the board and services stop runs"),
            Command::Resume => return board_only(actor, "resumes a held issue"),
            Command::Settle | Command::RetireReview { .. } => {
                (actor.is_countersign(), "only Countersign does this")
            }
        };
        ensure!(allowed, Error::denied(rule));
        Ok(())
    }

    fn may_set_status(&self, set: &SetStatus) -> Result<()> {
        if set.override_gates {
            return board_only(self.actor, "overrides gates");
        }
        if self.issue.is_closed() && set.status == IssueStatus::Todo {
            return board_only(self.actor, "reopens an issue");
        }
        let as_creator =
            set.status == IssueStatus::Cancelled || self.actor.is(Principal::is_service);
        ensure!(
            self.actor.is_board()
                || self.is_assignee()
                || (self.is_creator() && as_creator)
                || set.verdict_of(self.actor, self.issue).is_some(),
            PermissionDenied,
            "only the board and the assignee set an issue's status; its creator may cancel it, and \
             an active participant may decide its stage"
        );
        Ok(())
    }

    fn is_within_watchdog_limits(&self, command: &Command) -> Result<()> {
        is_in_subtree(self.actor, Some(self.issue))?;
        let allowed = match command {
            Command::Comment { .. } | Command::RaiseCard(_) => true,
            Command::Update(patch) => patch.only_reassigns(),
            Command::SetStatus(set) => {
                let reopens = self.issue.is_closed() && set.status == IssueStatus::Todo;
                reopens && self.issue.memory.closed_by_agent && !set.override_gates
            }
            _ => false,
        };
        ensure!(
            allowed,
            WatchdogForbidden,
            "a watchdog only comments, raises cards, creates children, reassigns, and reopens what \
             an agent closed without a user's approval"
        );
        Ok(())
    }

    fn passes_assignee_gate(&self) -> Result<()> {
        match self.work.live_run_of(self.issue.assignee_id, self.state.now) {
            Some(run) if self.is_assignee() && self.actor.run_id() != Some(run.id) => {
                Err(Error::new(
                    ErrorReason::RunTokenRequired,
                    "you have a live run on this issue; make this change with that run's token",
                )
                .with("run_id", run.id))
            }
            _ => Ok(()),
        }
    }

    fn is_assignee(&self) -> bool {
        self.actor.is_one(self.issue.assignee_id)
    }

    fn is_creator(&self) -> bool {
        self.actor.is_one(self.issue.creator_id)
    }

    fn raised_the_card(&self) -> bool {
        self.actor.is_one(self.card.and_then(|card| card.creator_id))
    }

    fn is_named_in_a_stage(&self) -> bool {
        let round = self.issue.review.iter().flat_map(|review| &review.stages);
        let mut named = round.chain(&self.issue.policy).flat_map(|stage| &stage.participant_ids);
        named.any(|id| self.actor.is_one(*id))
    }
}
