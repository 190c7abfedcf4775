//! The automatic steps that follow from an issue's state.
//!
//! Each looks at the state and not at what just happened. A step that a hold puts off is therefore
//! taken by the command that lifts the hold.

use super::Draft;
use crate::{
    domain::{Result, card::Card},
    proto::{InteractionStatus, IssueStatus, ToolActionState},
};

impl Draft<'_> {
    pub(super) fn advance(&mut self) -> Result<()> {
        self.follow_blockers();
        self.follow_sole_card();
        if self.work.issue.hold.is_none() {
            self.end_round_on_failed_evidence();
            self.judge_waiting_claim()?;
            // The claim may have just been judged to wait for blockers.
            self.follow_blockers();
            self.close_with_sole_card();
            self.break_loop_before_more_work();
        }
        Ok(())
    }

    /// A run that gave its issue away, or closed it, ended without meeting the loop breaker.
    fn break_loop_before_more_work(&mut self) {
        let between_runs = self.work.running().next().is_none() && !self.work.wakes.is_empty();
        if between_runs && !self.permit.actor().is_user() {
            self.break_loop();
        }
    }

    /// Closes the issue if settling has ended the card that it carries.
    pub(super) fn settle_sole_card(&mut self) {
        self.follow_sole_card();
        if self.work.issue.hold.is_none() {
            self.close_with_sole_card();
        }
    }

    /// An issue that only carries a card is done if the answer was yes and took effect, and
    /// cancelled otherwise, so that nothing that waits for it takes an expiry for consent.
    fn follow_sole_card(&mut self) {
        let sole_card = self.work.issue.sole_card_id.and_then(|id| self.work.card(id).ok());
        if let Some(card) = sole_card.filter(|card| !card.is_unsettled()) {
            let status = if took_effect(card) { IssueStatus::Done } else { IssueStatus::Cancelled };
            self.work.issue.memory.closes_as = Some(status);
        }
    }

    fn close_with_sole_card(&mut self) {
        let issue = &mut self.work.issue;
        let Some(status) = issue.memory.closes_as.take() else { return };
        let Some(card_id) = issue.sole_card_id.take() else { return };
        // Gates that someone has put on the issue since are not passed by the card.
        let gated = !issue.policy.is_empty()
            || !issue.criteria.is_empty()
            || self.work.has_open_blocker()
            || self.work.pending_cards().any(Card::is_boards);
        if !gated {
            self.close_keeping_answer(status, card_id);
        }
    }
}

fn took_effect(card: &Card) -> bool {
    matches!(card.status, InteractionStatus::Accepted | InteractionStatus::Answered)
        && card.action_state.is_none_or(|state| state == ToolActionState::Executed)
}
