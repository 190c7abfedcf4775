//! New cards, and what people answer to them.

use std::fmt::Display;

use super::{
    at_most, check_required, check_text, distinct, duration, id, ids, non_negative, optional_id,
    optional_text, optional_variant, time, variant,
};
use crate::{
    domain::{
        Error, Result,
        command::{Address, NewCard},
        error::ensure,
        limits,
        values::id_text,
    },
    proto::{
        self, Answer, Checkbox, Choice, Confirmation, ItemDecision, ItemVerdict, Priority,
        QuestionType, Questions, SuggestedTasks, ToolAction, interaction::Kind,
    },
};

pub fn address(interaction_id: &str, issue_id: &str) -> Result<Address> {
    Ok(Address::card(id("interaction_id", interaction_id)?, optional_id("issue_id", issue_id)?))
}

pub fn new(card: proto::Interaction) -> Result<NewCard> {
    let problem =
        "is required: confirmation, checkbox, questions, suggested_tasks or item_verdicts";
    let mut content = card.kind.ok_or_else(|| Error::invalid("interaction.kind", problem))?;
    match &mut content {
        Kind::Confirmation(content) => confirmation(content)?,
        Kind::Checkbox(content) => checkbox(content)?,
        Kind::Questions(content) => questions(content)?,
        Kind::SuggestedTasks(content) => tasks(content)?,
        Kind::ItemVerdicts(content) => {
            check_text("interaction.item_verdicts.prompt", &content.prompt, limits::PROMPT)?;
            choices("interaction.item_verdicts.items", &content.items)?;
        }
    }
    if let Some(target) = &card.target {
        check_required("interaction.target.key", &target.key, limits::KEY)?;
        non_negative("interaction.target.revision", target.revision)?;
    }
    Ok(NewCard {
        content,
        subject: optional_text("interaction.subject", &card.subject, limits::NAME)?,
        target: card.target,
        addressee_ids: ids("interaction.addressee_ids", &card.addressee_ids, limits::ENTRIES)?,
        excluded_ids: ids("interaction.excluded_ids", &card.excluded_ids, limits::ENTRIES)?,
        expire_time: time("interaction.expire_time", card.expire_time)?,
        escalate_after: duration("interaction.escalate_after", card.escalate_after)?,
        supersede_on_user_comment: card.supersede_on_user_comment,
        skip_wake: card.skip_wake,
        external_key: optional_text("interaction.external_key", &card.external_key, limits::NAME)?,
    })
}

fn confirmation(card: &mut Confirmation) -> Result<()> {
    check_required("interaction.confirmation.prompt", &card.prompt, limits::PROMPT)?;
    check_text("interaction.confirmation.details", &card.details, limits::BODY)?;
    check_text("interaction.confirmation.accept_label", &card.accept_label, limits::NAME)?;
    check_text("interaction.confirmation.reject_label", &card.reject_label, limits::NAME)?;
    if let Some(ToolAction { tool, arguments_json, .. }) = card.tool_action.take() {
        const ARGUMENTS: &str = "interaction.confirmation.tool_action.arguments_json";
        check_required("interaction.confirmation.tool_action.tool", &tool, limits::NAME)?;
        check_text(ARGUMENTS, &arguments_json, limits::BODY)?;
        if !arguments_json.is_empty() {
            let parsed = serde_json::from_str::<serde::de::IgnoredAny>(&arguments_json);
            parsed.map_err(|error| {
                Error::invalid(ARGUMENTS, format_args!("must be JSON: {error}"))
            })?;
        }
        card.tool_action = Some(ToolAction { tool, arguments_json, ..ToolAction::default() });
    }
    Ok(())
}

fn checkbox(card: &Checkbox) -> Result<()> {
    const LEAST: &str = "interaction.checkbox.min_selected";
    check_required("interaction.checkbox.prompt", &card.prompt, limits::PROMPT)?;
    choices("interaction.checkbox.options", &card.options)?;
    let least = non_negative(LEAST, card.min_selected)?;
    let most = non_negative("interaction.checkbox.max_selected", card.max_selected)?;
    ensure!(
        least.unsigned_abs() as usize <= card.options.len() && (most == 0 || least <= most),
        Error::invalid(LEAST, "must not be more than max_selected or the number of options")
    );
    Ok(())
}

fn questions(card: &mut Questions) -> Result<()> {
    const LIST: &str = "interaction.questions.questions";
    check_text("interaction.questions.prompt", &card.prompt, limits::PROMPT)?;
    entries(LIST, &card.questions, limits::QUESTIONS, |question| &question.id)?;
    for (at, question) in card.questions.iter_mut().enumerate() {
        check_required(format_args!("{LIST}[{at}].prompt"), &question.prompt, limits::PROMPT)?;
        let implied = if question.options.is_empty() {
            QuestionType::FreeText
        } else {
            QuestionType::SingleChoice
        };
        let r#type = optional_variant(format_args!("{LIST}[{at}].type"), question.r#type)?
            .unwrap_or(implied);
        question.set_type(r#type);
        let options = format!("{LIST}[{at}].options");
        match r#type {
            QuestionType::FreeText => {
                ensure!(
                    question.options.is_empty(),
                    Error::invalid(options, "must be empty for free text")
                );
            }
            _ => choices(&options, &question.options)?,
        }
    }
    Ok(())
}

fn tasks(card: &mut SuggestedTasks) -> Result<()> {
    const LIST: &str = "interaction.suggested_tasks.tasks";
    check_text("interaction.suggested_tasks.prompt", &card.prompt, limits::PROMPT)?;
    entries(LIST, &card.tasks, limits::ENTRIES, |task| &task.id)?;
    let mut earlier_ids = Vec::new();
    for (at, task) in card.tasks.iter_mut().enumerate() {
        let field = |name| format!("{LIST}[{at}].{name}");
        check_required(field("title"), &task.title, limits::NAME)?;
        check_text(field("description"), &task.description, limits::BODY)?;
        optional_variant::<Priority>(field("priority"), task.priority)?;
        task.assignee_id = id_text(optional_id(field("assignee_id"), &task.assignee_id)?);
        ensure!(
            task.parent_task_id.is_empty() || earlier_ids.contains(&&task.parent_task_id),
            Error::invalid(
                field("parent_task_id"),
                "must name a task that comes earlier in the list"
            )
        );
        earlier_ids.push(&task.id);
    }
    Ok(())
}

fn choices(field: &str, choices: &[Choice]) -> Result<()> {
    entries(field, choices, limits::ENTRIES, |choice| &choice.id)?;
    for (at, choice) in choices.iter().enumerate() {
        check_required(format_args!("{field}[{at}].label"), &choice.label, limits::NAME)?;
        check_text(format_args!("{field}[{at}].description"), &choice.description, limits::BODY)?;
    }
    Ok(())
}

/// A list that is not empty, and whose entries have ids of the caller's choosing.
fn entries<T>(field: &str, list: &[T], limit: usize, id_of: impl Fn(&T) -> &String) -> Result<()> {
    ensure!(!list.is_empty(), Error::invalid(field, "must have at least one entry"));
    at_most(field, list, limit)?;
    for (at, entry) in list.iter().enumerate() {
        check_required(format_args!("{field}[{at}].id"), id_of(entry), limits::KEY)?;
    }
    distinct(field, list.iter().map(id_of))
}

pub fn check_selection(field: impl Display, selected_ids: &[String]) -> Result<()> {
    at_most(&field, selected_ids, limits::ENTRIES)?;
    for (at, id) in selected_ids.iter().enumerate() {
        check_text(format_args!("{field}[{at}]"), id, limits::KEY)?;
    }
    distinct(field, selected_ids)
}

pub fn answers(answers: Vec<Answer>) -> Result<Vec<Answer>> {
    at_most("answers", &answers, limits::QUESTIONS)?;
    for (at, answer) in answers.iter().enumerate() {
        check_required(
            format_args!("answers[{at}].question_id"),
            &answer.question_id,
            limits::KEY,
        )?;
        check_selection(format_args!("answers[{at}].selected_ids"), &answer.selected_ids)?;
        check_text(format_args!("answers[{at}].text"), &answer.text, limits::PROMPT)?;
    }
    distinct("answers", answers.iter().map(|answer| &answer.question_id))?;
    Ok(answers)
}

pub fn verdicts(verdicts: Vec<ItemVerdict>) -> Result<Vec<ItemVerdict>> {
    ensure!(!verdicts.is_empty(), Error::invalid("verdicts", "must have at least one entry"));
    at_most("verdicts", &verdicts, limits::ENTRIES)?;
    for (at, verdict) in verdicts.iter().enumerate() {
        check_required(format_args!("verdicts[{at}].item_id"), &verdict.item_id, limits::KEY)?;
        variant::<ItemDecision>(format_args!("verdicts[{at}].verdict"), verdict.verdict)?;
        check_text(format_args!("verdicts[{at}].note"), &verdict.note, limits::REMARK)?;
    }
    distinct("verdicts", verdicts.iter().map(|verdict| &verdict.item_id))?;
    Ok(verdicts)
}
