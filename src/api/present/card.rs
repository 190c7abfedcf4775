//! Cards, and the wording that every face shows for them.

use std::sync::Arc;

use super::{duration, ids, time, variant};
use crate::{
    domain::{
        card::{Card, preview},
        values::{Millis, id_text},
    },
    proto::{
        Display, Interaction, InteractionOutcome as Outcome, InteractionResult,
        InteractionStatus as Status, Tone, interaction::Kind,
    },
};

impl From<Card> for Interaction {
    fn from(card: Card) -> Self {
        let (display, unreadable) = (display(&card), !card.is_readable());
        let has_result = !card.is_pending() || card.response.is_some();
        let response = card.response.and_then(|response| response.value).unwrap_or_default();
        let mut kind = card.content.and_then(|content| Arc::unwrap_or_clone(content).value);
        if let Some(Kind::Confirmation(confirmation)) = &mut kind
            && let Some(action) = &mut confirmation.tool_action
        {
            action.state = variant(card.action_state);
            action.claim_time = time(card.claim_time);
            action.result = response.tool_result;
        }
        let result = InteractionResult {
            outcome: variant(card.outcome),
            note: response.note,
            reason: response.reason,
            selected_ids: response.selected_ids,
            answers: response.answers,
            verdicts: response.verdicts,
            created_issue_ids: ids(response.created_issue_ids),
            actor_id: id_text(card.end_actor_id),
            via_id: id_text(card.end_via_id),
            run_id: id_text(card.end_run_id),
            end_time: time(card.end_time),
        };
        let escalate_after =
            card.escalate_time.map(|time| Millis((time - card.create_time).num_milliseconds()));
        Self {
            id: id_text(card.id),
            issue_id: id_text(card.issue_id),
            kind,
            subject: card.subject.unwrap_or_default(),
            target: card.target,
            addressee_ids: ids(card.addressee_ids),
            excluded_ids: ids(card.excluded_ids),
            expire_time: time(card.expire_time),
            escalate_after: escalate_after.and_then(duration),
            supersede_on_user_comment: card.supersede_on_user_comment,
            skip_wake: card.skip_wake,
            external_key: card.external_key.unwrap_or_default(),
            status: card.status.into(),
            result: has_result.then_some(result),
            display: Some(display),
            creator_id: id_text(card.creator_id),
            run_id: id_text(card.run_id),
            origin: card.origin.into(),
            open_to_board: card.open_to_board,
            unreadable,
            create_time: time(card.create_time),
        }
    }
}

fn display(card: &Card) -> Display {
    let (badge, tone) = match (card.status, card.outcome.unwrap_or_default()) {
        (Status::Pending, _) => ("Waiting", Tone::Waiting),
        (Status::Accepted, _) => ("Accepted", Tone::Positive),
        (Status::Answered, _) => ("Answered", Tone::Positive),
        (Status::Rejected, _) if card.target.is_some() => ("Changes requested", Tone::Negative),
        (Status::Rejected, _) => ("Rejected", Tone::Negative),
        (Status::Withdrawn, _) => ("Withdrawn", Tone::Neutral),
        (Status::Expired, Outcome::IssueClosed) => ("Expired when issue closed", Tone::Neutral),
        (Status::Expired, Outcome::SupersededByComment) => {
            ("Superseded by a comment", Tone::Neutral)
        }
        (Status::Expired, Outcome::SupersededByNewer) => {
            ("Replaced by a newer request", Tone::Neutral)
        }
        (Status::Expired, Outcome::StaleTarget) => ("Out of date", Tone::Neutral),
        (Status::Expired, Outcome::DeadlinePassed) => ("Timed out", Tone::Neutral),
        (Status::Expired, Outcome::RunStopped) => ("Expired when run stopped", Tone::Neutral),
        (Status::Expired, _) => ("Expired", Tone::Neutral),
        (Status::Unspecified, _) => ("Unknown", Tone::Neutral),
    };
    let said = card
        .response()
        .map(|it| if card.status == Status::Withdrawn { &it.reason } else { &it.note });
    Display {
        badge: badge.to_owned(),
        tone: tone.into(),
        title: card.content().map(Kind::title).unwrap_or_default().to_owned(),
        detail: said.map(|text| preview(text)).unwrap_or_default().to_owned(),
    }
}
