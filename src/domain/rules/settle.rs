//! Applies what time, a halt and other issues have already made true.
//!
//! Every command settles its issue first, so no rule depends on a sweep having been there.

use super::Draft;
use crate::{
    domain::{
        Id,
        card::Card,
        changes::{FollowUpsDone, Signal},
        run::Cause,
    },
    proto::{
        CauseKind, EventSource, InteractionOutcome as Outcome, RunKind, RunStatus, StopCause,
        ToolActionState,
    },
};

impl Draft<'_> {
    pub(super) fn settle(&mut self) {
        if self.work.issue.is_closed() && self.has_loose_ends() {
            self.on_its_own(EventSource::CatchUp, Self::catch_up);
        }
        self.on_its_own(EventSource::Timer, Self::apply_timers);
        self.on_its_own(EventSource::FollowUp, Self::apply_outside_changes);
        self.out.changes.expire_by(self.work.due_time());
        self.was_open = !self.work.issue.is_closed();
    }

    /// Only an issue that was closed by hand has these.
    fn has_loose_ends(&self) -> bool {
        let issue = &self.work.issue;
        issue.hold.is_some()
            || issue.review.is_some()
            || self.work.cards.iter().any(|card| card.is_pending() || card.is_approved())
    }

    fn catch_up(&mut self) {
        self.tie_up_loose_ends();
        self.out.changes.signals.push(Signal::IssueClosed(self.work.issue.id));
    }

    fn apply_timers(&mut self) {
        let now = self.now;
        self.expire_cards(Outcome::DeadlinePassed, |card| card.is_overdue(now));
        self.escalate_cards(|card| card.escalate_time.is_some_and(|time| time <= now));
        self.give_up_on_claims(|card| card.due_time().is_some_and(|time| time <= now));
        for at in self.runs_where(|run| run.is_overdue(now)) {
            self.lose_run(at);
        }
    }

    fn apply_outside_changes(&mut self) {
        let (directory, statuses) = (self.directory, &self.state.facts.run_statuses);
        let status_of = |run_id: Option<Id>| statuses.get(&run_id?).copied().flatten();

        for at in self
            .runs_where(|run| run.is_running() && run.halt_count != directory.company.halt_count)
        {
            self.stop_run(at, StopCause::CompanyHalted);
            self.return_wake(at);
        }
        self.expire_cards(Outcome::RunStopped, |card| {
            status_of(card.run_id) == Some(RunStatus::Stopped)
        });
        self.give_up_on_claims(|card| {
            status_of(card.claim_run_id).is_some_and(|status| status != RunStatus::Running)
        });
        self.escalate_cards(|card| card.able_addressee_ids(directory).next().is_none());
        self.follow_blockers();
        self.settle_sole_card();
    }

    /// Marks as unknown the claimed tool actions that fit.
    pub(super) fn give_up_on_claims(&mut self, fits: impl Fn(&Card) -> bool) {
        let claimed = |card: &Card| card.action_state == Some(ToolActionState::Executing);
        for at in self.cards_where(|card| claimed(card) && fits(card)) {
            self.set_action_state(at, ToolActionState::Unknown);
        }
    }

    /// Settling has done what the follow-ups ask, but for the watchdog's check.
    pub(super) fn take_follow_ups(&mut self) {
        let facts = &self.state.facts;
        let Some(sequence) = facts.follow_up_sequence else { return };
        let issue = &self.work.issue;
        self.out.changes.done_follow_ups.push(FollowUpsDone { issue_id: issue.id, sequence });

        // Settling may have woken someone since the subtree was read.
        let resting = self.work.is_at_rest();
        let new_rest = facts.subtree.filter(|tree| {
            resting
                && tree.begun
                && !tree.busy
                && issue.memory.watchdog_saw != Some(tree.work_version)
        });
        if let Some((tree, watchdog)) = new_rest.zip(issue.watchdog.as_ref()) {
            let agent_id = watchdog.agent_id;
            self.work.issue.memory.watchdog_saw = Some(tree.work_version);
            self.queue_wake(
                agent_id,
                RunKind::Watchdog,
                Cause::new(CauseKind::WatchdogCheck, None),
            );
        }
    }
}
