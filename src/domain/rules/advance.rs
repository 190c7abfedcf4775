//! The automatic steps that follow from an issue's state.
//!
//! Each looks at the state and not at what just happened. A step that a hold puts off is therefore
//! taken by the command that lifts the hold.

use super::Draft;
use crate::{
    domain::{Result, card::Card},
    proto::{CauseKind, InteractionStatus, IssueStatus, ToolActionState},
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
        let Some(card) = sole_card.filter(|card| !card.is_unsettled()) else { return };
        let status = if took_effect(card) { IssueStatus::Done } else { IssueStatus::Cancelled };
        if answer_is_spent(card) {
            let card_id = card.id;
            self.drop_causes(|_, cause| cause.is(CauseKind::InteractionEnded, card_id));
        }
        self.work.issue.memory.closes_as = Some(status);
    }

    /// A yes passes no gate that someone has put on the issue since. It waits for blockers and for
    /// the board's cards, and a policy or criteria make the issue an ordinary one.
    fn close_with_sole_card(&mut self) {
        let (work, issue) = (&self.work, &self.work.issue);
        let Some((status, card_id)) = issue.memory.closes_as.zip(issue.sole_card_id) else {
            return;
        };
        let said_yes = status == IssueStatus::Done;
        if said_yes && (work.has_open_blocker() || work.pending_cards().any(Card::is_boards)) {
            return;
        }
        if said_yes && !(issue.policy.is_empty() && issue.criteria.is_empty()) {
            self.forget_sole_card();
        } else {
            self.close_keeping_answer(status, card_id);
        }
    }

    pub(super) fn forget_sole_card(&mut self) {
        (self.work.issue.sole_card_id, self.work.issue.memory.closes_as) = (None, None);
    }
}

/// Its creator has claimed the approval, or was stopped before it could, and needs no wake for it.
fn answer_is_spent(card: &Card) -> bool {
    let revoked = card.status == InteractionStatus::Accepted
        && card.action_state == Some(ToolActionState::Cancelled);
    card.claim_time.is_some() || revoked
}

fn took_effect(card: &Card) -> bool {
    matches!(card.status, InteractionStatus::Accepted | InteractionStatus::Answered)
        && card.action_state.is_none_or(|state| state == ToolActionState::Executed)
}
