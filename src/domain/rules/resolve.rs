//! Accepting, rejecting and answering a card.

use std::collections::HashSet;

use super::{Draft, cards::require_readable, status::decision_comment_required};
use crate::{
    domain::{
        Error, Id, Result, changes::Premise, command::Resolution, error::ensure, limits,
        values::id_text,
    },
    proto::{
        Answer, Checkbox, Choice, EventType, InteractionOrigin as Origin,
        InteractionOutcome as Outcome, ItemVerdict, Question, QuestionType, Verdict,
        interaction::Kind,
    },
};

impl Draft<'_> {
    pub(super) fn resolve(
        &mut self,
        card_id: Id,
        resolution: &Resolution,
        note: &str,
    ) -> Result<()> {
        let at = self.place_of_pending_card(card_id)?;
        let card = &self.work.cards[at];
        require_readable(card)?;
        let (origin, origin_id, content) = (card.origin, card.origin_id, card.content.clone());
        let content = content.as_ref().and_then(|content| content.value.as_ref());
        let has_note = !note.trim().is_empty();
        ensure!(has_note || origin != Origin::StageEscalation, decision_comment_required("note"));
        self.rely_on_raising_run(at);

        let outcome = match (resolution, content) {
            (Resolution::Accept { selected_ids }, Some(content)) => {
                Some(self.accept(at, content, selected_ids)?)
            }
            (Resolution::Reject, Some(Kind::Confirmation(card)))
                if card.reject_requires_note && !has_note =>
            {
                return Err(Error::invalid("note", "is required to reject this card"));
            }
            (Resolution::Reject, Some(Kind::ItemVerdicts(_))) => return Err(wrong_call(content)),
            (Resolution::Reject, _) => Some(Outcome::Rejected),
            (Resolution::Answer(answers), Some(Kind::Questions(card))) => {
                check_answers(&card.questions, answers)?;
                self.work.cards[at].response_mut().answers.clone_from(answers);
                Some(Outcome::Answered)
            }
            (Resolution::Verdicts(verdicts), Some(Kind::ItemVerdicts(card))) => {
                self.add_verdicts(at, &card.items, verdicts)?.then_some(Outcome::Answered)
            }
            _ => return Err(wrong_call(content)),
        };
        if !note.is_empty() {
            self.add_note(at, note)?;
        }
        let Some(outcome) = outcome else {
            self.emit_card(EventType::InteractionProgressed, at);
            return Ok(());
        };
        self.end_card(at, outcome);

        match (origin, origin_id, outcome == Outcome::Accepted) {
            (Origin::StageEscalation, Some(gate_id), accepted) => {
                let verdict = if accepted { Verdict::Approve } else { Verdict::RequestChanges };
                self.decide_escalated_stage(card_id, gate_id, verdict)?;
            }
            (Origin::Hold, _, true) => self.resume(),
            (Origin::CompletionReview, _, true) => {
                self.submit(&self.work.issue.memory.revision.clone())?
            }
            (Origin::CompletionReview, _, false) => self.send_back(None),
            _ => {}
        }
        Ok(())
    }

    /// The run that raised the card may be on another issue, whose Stop this write must not miss.
    pub(super) fn rely_on_raising_run(&mut self, at: usize) {
        let run_id = self.work.cards[at].run_id;
        self.out.changes.premises.extend(run_id.map(|id| Premise::RunIsNotStopped { id }));
    }

    fn accept(&mut self, at: usize, content: &Kind, selected_ids: &[String]) -> Result<Outcome> {
        match content {
            Kind::Confirmation(_) => ensure!(
                selected_ids.is_empty(),
                Error::invalid(
                    "selected_ids",
                    "must be empty, since a confirmation has no options"
                )
            ),
            Kind::Checkbox(card) => check_selection(card, selected_ids)?,
            Kind::SuggestedTasks(card) => {
                let created = self.create_tasks(&card.tasks, selected_ids)?;
                self.work.cards[at].response_mut().created_issue_ids = created;
            }
            Kind::Questions(_) | Kind::ItemVerdicts(_) => return Err(wrong_call(Some(content))),
        }
        if !selected_ids.is_empty() {
            self.work.cards[at].response_mut().selected_ids = selected_ids.to_vec();
        }
        Ok(Outcome::Accepted)
    }

    /// Says whether every item now has its verdict.
    fn add_verdicts(
        &mut self,
        at: usize,
        items: &[Choice],
        verdicts: &[ItemVerdict],
    ) -> Result<bool> {
        let actor_id = id_text(self.by.id());
        let given = &mut self.work.cards[at].response_mut().verdicts;
        for (index, verdict) in verdicts.iter().enumerate() {
            require_among(&format!("verdicts[{index}].item_id"), items, [&verdict.item_id])?;
            ensure!(
                given.iter().all(|earlier| earlier.item_id != verdict.item_id),
                VerdictFinal,
                "the item in verdicts[{index}] has its verdict already, and a verdict is final"
            );
            given.push(ItemVerdict { actor_id: actor_id.clone(), ..verdict.clone() });
        }
        Ok(given.len() == items.len())
    }

    /// A card that is resolved in parts keeps the note of each.
    fn add_note(&mut self, at: usize, note: &str) -> Result<()> {
        let kept = &mut self.work.cards[at].response_mut().note;
        if !kept.is_empty() {
            kept.push_str("\n\n");
        }
        kept.push_str(note);
        limits::BODY.check("note", kept)
    }
}

fn wrong_call(content: Option<&Kind>) -> Error {
    let calls = match content {
        Some(Kind::Questions(_)) => "AnswerInteraction or RejectInteraction",
        Some(Kind::ItemVerdicts(_)) => "SubmitItemVerdicts",
        _ => "AcceptInteraction or RejectInteraction",
    };
    Error::invalid("interaction_id", format_args!("names a card that is resolved with {calls}"))
}

fn require_among<'a>(
    field: &str,
    choices: &[Choice],
    ids: impl IntoIterator<Item = &'a String>,
) -> Result<()> {
    ensure!(
        ids.into_iter().all(|id| choices.iter().any(|choice| choice.id == *id)),
        Error::invalid(field, "names something that the card does not offer")
    );
    Ok(())
}

fn check_selection(card: &Checkbox, selected_ids: &[String]) -> Result<()> {
    require_among("selected_ids", &card.options, selected_ids)?;
    let least = card.min_selected.unsigned_abs() as usize;
    let most = if card.max_selected == 0 {
        card.options.len()
    } else {
        card.max_selected.unsigned_abs() as usize
    };
    ensure!(
        (least..=most).contains(&selected_ids.len()),
        Error::invalid("selected_ids", format_args!("must name from {least} to {most} options"))
    );
    Ok(())
}

fn check_answers(questions: &[Question], answers: &[Answer]) -> Result<()> {
    let mut answered = HashSet::new();
    for (index, answer) in answers.iter().enumerate() {
        let field = |name| format!("answers[{index}].{name}");
        let question = questions.iter().find(|question| question.id == answer.question_id);
        let question =
            question.ok_or_else(|| Error::invalid(field("question_id"), "is not on the card"))?;
        require_among(&field("selected_ids"), &question.options, &answer.selected_ids)?;
        ensure!(
            question.r#type() == QuestionType::FreeText || answer.text.is_empty(),
            Error::invalid(field("text"), "must be empty, since the question is a choice")
        );
        ensure!(
            question.r#type() != QuestionType::SingleChoice || answer.selected_ids.len() <= 1,
            Error::invalid(field("selected_ids"), "must name one option only")
        );
        if !answer.selected_ids.is_empty() || !answer.text.trim().is_empty() {
            answered.insert(&answer.question_id);
        }
    }
    match questions
        .iter()
        .position(|question| question.required && !answered.contains(&question.id))
    {
        Some(index) => {
            Err(Error::invalid("answers", format_args!("lacks required questions[{index}]")))
        }
        None => Ok(()),
    }
}
