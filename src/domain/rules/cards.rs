//! How cards end. Every ending goes through [`Draft::end_card`].

use super::Draft;
use crate::{
    domain::{Error, Id, Result, card::Card, error::ensure, run::Cause, values::id_text},
    proto::{
        CauseKind, ErrorReason, EventType, InteractionChange, InteractionOrigin,
        InteractionOutcome as Outcome, event::Payload,
    },
};

impl Draft<'_> {
    /// The places of the cards that fit, so that they can be changed one by one.
    pub(super) fn cards_where(&self, fits: impl Fn(&Card) -> bool) -> Vec<usize> {
        self.work
            .cards
            .iter()
            .enumerate()
            .filter(|(_, card)| fits(card))
            .map(|(at, _)| at)
            .collect()
    }

    pub(super) fn place_of_card(&self, id: Id) -> Result<usize> {
        let at = self.work.cards.iter().position(|card| card.id == id);
        at.ok_or_else(|| Error::not_found("the card"))
    }

    pub(super) fn place_of_pending_card(&self, id: Id) -> Result<usize> {
        let at = self.place_of_card(id)?;
        let card = &self.work.cards[at];
        let outcome = card.outcome.unwrap_or_default();
        ensure!(
            card.is_pending(),
            Error::new(
                ErrorReason::InteractionNotPending,
                format!("the card has ended as {outcome}; read it, and raise a new one if needed"),
            )
            .with("outcome", outcome)
            .with("status", card.status)
        );
        Ok(at)
    }

    pub(super) fn withdraw(&mut self, card_id: Id, reason: &str) -> Result<()> {
        let at = self.place_of_pending_card(card_id)?;
        if !reason.trim().is_empty() {
            reason.trim().clone_into(&mut self.work.cards[at].response_mut().reason);
        }
        self.end_card(at, Outcome::Withdrawn);
        // Withdrawing passes no gate: the stage goes back to its participants.
        if self.work.cards[at].origin == InteractionOrigin::StageEscalation {
            self.return_stage_to_participants();
        }
        Ok(())
    }

    /// Ends the pending cards that fit and, where the outcome reaches them, unclaimed approvals.
    pub(super) fn expire_cards(&mut self, outcome: Outcome, fits: impl Fn(&Card) -> bool) {
        let ends_approvals =
            matches!(outcome, Outcome::IssueClosed | Outcome::DeadlinePassed | Outcome::RunStopped);
        let open = |card: &Card| card.is_pending() || (ends_approvals && card.is_approved());
        for at in self.cards_where(|card| open(card) && fits(card)) {
            if self.work.cards[at].is_pending() {
                self.end_card(at, outcome);
            } else {
                self.work.cards[at].conclude(outcome, self.now);
                self.emit_card(EventType::ToolActionChanged, at);
            }
        }
    }

    /// The one place where a card ends.
    pub(super) fn end_card(&mut self, at: usize, outcome: Outcome) {
        let card = &mut self.work.cards[at];
        let deadline = card.expire_time.filter(|_| outcome == Outcome::DeadlinePassed);
        card.conclude(outcome, deadline.unwrap_or(self.now));
        (card.end_actor_id, card.end_via_id, card.end_run_id) =
            (self.by.id(), self.by.via_id, self.by.run_id());
        let (card_id, creator_id, skip_wake) = (card.id, card.creator_id, card.skip_wake);
        self.emit_card(EventType::InteractionEnded, at);
        self.drop_causes(|_, cause| cause.is(CauseKind::InteractionAddressed, card_id));

        if !matches!(outcome, Outcome::IssueClosed | Outcome::RunStopped) {
            for id in [creator_id, self.work.issue.assignee_id].into_iter().flatten() {
                if !(skip_wake && creator_id == Some(id)) {
                    self.wake(id, Cause::new(CauseKind::InteractionEnded, card_id));
                }
            }
        }
    }

    /// Opens to the board the addressed cards that fit. They stay undecided.
    pub(super) fn escalate_cards(&mut self, fits: impl Fn(&Card) -> bool) {
        for at in self.cards_where(|card| card.is_pending() && !card.open_to_board && fits(card)) {
            self.work.cards[at].open_to_board = true;
            self.emit_card(EventType::InteractionEscalated, at);
        }
    }

    pub(super) fn emit_card(&mut self, r#type: EventType, at: usize) {
        let card = &self.work.cards[at];
        let change = InteractionChange {
            interaction_id: id_text(card.id),
            kind: card.kind.into(),
            status: card.status.into(),
            outcome: card.outcome.unwrap_or_default().into(),
            tool_action_state: card.action_state.unwrap_or_default().into(),
        };
        self.emit(r#type, Payload::Interaction(change));
    }
}

pub(super) fn require_readable(card: &Card) -> Result<()> {
    ensure!(
        card.is_readable(),
        InteractionUnreadable,
        "this version cannot read all of the card; use a newer replica, or withdraw the card"
    );
    Ok(())
}
