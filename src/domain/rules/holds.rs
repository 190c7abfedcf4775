//! Holds, the loop breaker, and resuming.

use super::Draft;
use crate::{
    domain::{Id, card::Card, issue::Hold, run::Cause},
    proto::{
        CauseKind, Confirmation, EventType, HoldCause, InteractionOrigin, InteractionOutcome,
        IssueChange, IssueStatus,
    },
};

impl Draft<'_> {
    /// Puts a hold on the issue, in place of any that it has.
    pub(super) fn hold(&mut self, cause: HoldCause, reason: &str) -> Id {
        let (id, reason) = (self.ids.draw(), reason.to_owned());
        self.work.issue.hold =
            Some(Hold { id, cause, actor_id: self.by.id(), reason, create_time: self.now });
        self.emit_issue(
            EventType::IssueHeld,
            IssueChange { hold_cause: cause.into(), ..IssueChange::default() },
        );
        self.outdate_hold_card();
        id
    }

    /// One of Countersign's own holds, with the card that lifts it.
    pub(super) fn hold_for_the_board(&mut self, cause: HoldCause) {
        if self.work.issue.hold.is_some() || self.work.issue.is_closed() {
            return;
        }
        let why = match cause {
            HoldCause::NoProgress => "Agents keep running on this issue without progress.",
            _ => "Three attempts at a run came to nothing.",
        };
        self.on_its_own(self.source, |draft| {
            let hold_id = draft.hold(cause, why);
            let card = Confirmation {
                prompt: format!("{why} Resume the issue?"),
                details: "No agent works on the issue while it is held.".into(),
                accept_label: "Resume".into(),
                reject_label: "Keep held".into(),
                ..Confirmation::default()
            };
            draft.raise_for_board(InteractionOrigin::Hold, hold_id, card);
        });
    }

    pub(super) fn break_loop(&mut self) {
        if self.work.issue.memory.idle_runs >= self.directory.company.max_idle_runs {
            self.hold_for_the_board(HoldCause::NoProgress);
        }
    }

    pub(super) fn resume(&mut self) {
        if self.work.issue.hold.take().is_none() {
            return;
        }
        self.work.issue.memory.idle_runs = 0;
        self.restart_attempts();
        self.emit_issue(EventType::IssueResumed, IssueChange::default());
        self.outdate_hold_card();
        if self.work.issue.status != IssueStatus::Backlog {
            self.wake_assignee(Cause::new(CauseKind::Resumed, None));
        }
        self.wake_participants();
        for at in self.cards_where(Card::is_pending) {
            self.wake_addressees(at);
        }
    }

    /// Makes every pending wake a first attempt, with no backoff.
    pub(super) fn restart_attempts(&mut self) {
        for wake in &mut self.work.wakes {
            (wake.attempt, wake.ready_time) = (1, wake.ready_time.min(self.now));
        }
    }

    fn outdate_hold_card(&mut self) {
        self.expire_cards(InteractionOutcome::StaleTarget, |card| {
            card.origin == InteractionOrigin::Hold
        });
    }
}
