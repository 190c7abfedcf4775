//! `answer`: fills in a card of questions, or judges items.

use anyhow::{Context as _, Result, bail};

use super::{
    Execute,
    cards::{self, Resolution},
};
use crate::{
    cli::{input::from_word, session::Session},
    proto::{self, interaction::Kind, *},
};

#[derive(clap::Args)]
pub struct Answer {
    #[command(flatten)]
    resolution: Resolution,
    /// QUESTION=OPTION (repeat it for several options), QUESTION=TEXT, or
    /// ITEM=approve|reject|defer[:NOTE]. With one question or item, the value alone will do
    #[arg(value_name = "ID=VALUE")]
    answers: Vec<String>,
}

impl Execute for Answer {
    async fn execute(self, session: &Session) -> Result<()> {
        let card =
            cards::get(session, &self.resolution.card).await?.interaction.unwrap_or_default();
        let (interaction_id, note) = (card.id, self.resolution.note.unwrap_or_default());
        match card.kind {
            Some(Kind::Questions(form)) => {
                let answers = answers(&form.questions, &self.answers)?;
                let request = AnswerInteractionRequest {
                    interaction_id,
                    note,
                    answers,
                    ..Default::default()
                };
                let answered = session.call(request).await?;
                cards::confirm(session, &answered, &answered.interaction)
            }
            Some(Kind::ItemVerdicts(list)) => {
                let verdicts = self.answers.iter().map(|given| verdict(&list.items, given));
                let verdicts = verdicts.collect::<Result<_>>()?;
                let request = SubmitItemVerdictsRequest {
                    interaction_id,
                    note,
                    verdicts,
                    ..Default::default()
                };
                let judged = session.call(request).await?;
                cards::confirm(session, &judged, &judged.interaction)
            }
            _ => bail!(
                "this card has no questions. Use `countersign accept` or `countersign reject`."
            ),
        }
    }
}

fn answers(questions: &[Question], given: &[String]) -> Result<Vec<proto::Answer>> {
    let mut answers: Vec<proto::Answer> = Vec::new();
    for given in given {
        let (question, value) = split(questions, |question| &question.id, given)?;
        let earlier = answers.iter_mut().find(|answer| answer.question_id == question.id);
        let question_id = question.id.clone();
        match (earlier, question.options.is_empty()) {
            (Some(_), true) => {
                bail!("the question {question_id:?} takes one text. Put it in quotes.")
            }
            (Some(answer), false) => answer.selected_ids.push(value.into()),
            (None, true) => {
                answers.push(proto::Answer {
                    question_id,
                    text: value.into(),
                    ..Default::default()
                });
            }
            (None, false) => {
                let selected_ids = vec![value.into()];
                answers.push(proto::Answer { question_id, selected_ids, ..Default::default() });
            }
        }
    }
    Ok(answers)
}

fn verdict(items: &[Choice], given: &str) -> Result<ItemVerdict> {
    let (item, value) = split(items, |item| &item.id, given)?;
    let (word, note) = value.split_once(':').unwrap_or((value, ""));
    let verdict: ItemDecision = from_word(word)
        .with_context(|| format!("{word:?} is not a verdict. Use approve, reject or defer."))?;
    Ok(ItemVerdict {
        item_id: item.id.clone(),
        verdict: verdict.into(),
        note: note.trim().into(),
        ..Default::default()
    })
}

/// Splits `ID=VALUE` by the card's own ids, since ids and values may both hold `=`.
fn split<'a, T>(
    entries: &'a [T],
    id_of: impl Fn(&T) -> &str,
    given: &'a str,
) -> Result<(&'a T, &'a str)> {
    let value_for = |entry| Some((entry, given.strip_prefix(id_of(entry))?.strip_prefix('=')?));
    match (entries.iter().filter_map(value_for).min_by_key(|(_, value)| value.len()), entries) {
        (Some(found), _) => Ok(found),
        (None, [only]) => Ok((only, given)),
        (None, _) => {
            let ids: Vec<_> = entries.iter().map(&id_of).collect();
            bail!("{given:?} is not ID=VALUE with one of the card's ids: {ids:?}")
        }
    }
}
