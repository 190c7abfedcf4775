//! Withdrawing a review card that only a retired version of the rules raised.

use super::{Draft, claims::REQUIRED_REVIEW_PROMPT, raise::subject_of};
use crate::{
    domain::{Id, Result, card::Card, records::Decision, values::id_text},
    proto::{
        DecisionReason, EventSource, EventType, InteractionOrigin, InteractionOutcome,
        interaction::Kind,
    },
};

const REASON: &str = "The rules that required this review have been retired.";

impl Draft<'_> {
    pub(super) fn retire_review(&mut self, card_id: Id) -> Result<()> {
        let (at, facts) = (self.place_of_card(card_id)?, &self.state.facts);
        let retired = facts.rules.as_ref().is_some_and(|rules| rules.retire_time.is_some());
        let card = &self.work.cards[at];
        let source =
            facts.decision.as_ref().filter(|decision| retired && is_raised_by_rule(card, decision));
        let Some(decision) = source else { return Ok(()) };

        self.sourced(EventSource::Reconciler, |draft| {
            REASON.clone_into(&mut draft.work.cards[at].response_mut().reason);
            draft.end_card(at, InteractionOutcome::Withdrawn);
            draft.out.reply.withdrawn = true;
            let issue = &draft.work.issue;
            let untouched = issue.memory.last_decision_id == Some(decision.id)
                && issue.status_version == decision.status_version
                && issue.review.is_none()
                && issue.hold.is_none()
                && !draft.work.cards.iter().any(Card::is_unsettled);
            draft.out.reply.restored = untouched && draft.set_status(decision.from_status);
        });
        Ok(())
    }
}

/// All five facts must match, so that no look-alike is ever withdrawn.
fn is_raised_by_rule(card: &Card, decision: &Decision) -> bool {
    let origin = InteractionOrigin::CompletionReview;
    let from_decision = (card.origin, card.origin_id) == (origin, Some(decision.id))
        && decision.reason == Some(DecisionReason::ReviewRequiredByRules);
    let in_ledger = decision.effects.iter().any(|effect| {
        effect.r#type() == EventType::InteractionCreated && effect.target_id == id_text(card.id)
    });
    let same_prompt = matches!(card.content(), Some(Kind::Confirmation(it)) if it.prompt == REQUIRED_REVIEW_PROMPT);
    card.is_pending()
        && from_decision
        && in_ledger
        && card.creator_id.is_none()
        && card.subject == Some(subject_of(origin, decision.id))
        && same_prompt
}
