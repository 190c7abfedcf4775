//! Cards and the inbox.

use super::{Names, Sheet, age, inline, join, preview, short, time, when, word};
use crate::proto::{interaction::Kind, *};

pub fn summary(card: &Interaction) -> String {
    let Display { badge, title, .. } = card.display.clone().unwrap_or_default();
    inline(&format!("{badge}: {title} (card {})", short(&card.id)))
}

pub fn inbox(items: &[InboxItem], names: &Names) -> String {
    let rows = items.iter().map(|item| {
        let issue = item.issue.clone().unwrap_or_default();
        let (id, from, title) = match &item.interaction {
            Some(card) => (&card.id, names.actor(&card.creator_id), title(card)),
            None => (&issue.id, names.of(&issue.assignee_id), preview(&issue.title)),
        };
        let kind = match (item.kind(), &item.interaction) {
            (InboxItemKind::Interaction, Some(card)) => kind(card).into(),
            (kind, _) => word(kind),
        };
        [short(id).into(), kind, from, age(item.since_time), title]
    });
    super::table(["ID", "KIND", "FROM", "AGE", "TITLE"], rows)
}

pub fn table(cards: &[Interaction], names: &Names) -> String {
    let rows = cards.iter().map(|card| {
        let (id, issue) = (short(&card.id).into(), short(&card.issue_id).into());
        let from = names.actor(&card.creator_id);
        [id, issue, kind(card).into(), badge(card), from, age(card.create_time), title(card)]
    });
    super::table(["ID", "ISSUE", "KIND", "STATUS", "FROM", "AGE", "TITLE"], rows)
}

pub fn details(card: &Interaction, names: &Names) -> String {
    let mut sheet = Sheet::default();
    let target = card.target.as_ref().map(|it| format!("{}, revision {}", it.key, it.revision));
    sheet
        .field("Card", &card.id)
        .field("Key", &card.external_key)
        .field("Kind", kind(card))
        .field("Status", badge(card))
        .field("Issue", short(&card.issue_id))
        .field("Document", target.unwrap_or_default())
        .field("From", names.actor(&card.creator_id))
        .field("To", join([names.all(&card.addressee_ids), when(card.open_to_board, "the board")]))
        .field("Not for", names.all(&card.excluded_ids))
        .field("Raised", time(card.create_time))
        .field("Deadline", time(card.expire_time))
        .field("Warning", when(card.unreadable, "The server could not read all of this card."));
    let result = card.result.clone().unwrap_or_default();
    if result.end_time.is_some() {
        sheet.field(
            "Ended",
            format!("{} by {}", time(result.end_time), names.actor(&result.actor_id)),
        );
    }
    sheet.field("Created", join(result.created_issue_ids.iter().map(|id| short(id))));
    if let Some(kind) = &card.kind {
        content(&mut sheet, kind, &result, names);
        if card.status() == InteractionStatus::Pending {
            sheet.advice(&how_to_resolve(kind, short(&card.id)));
        }
    }
    sheet.text("Note", &result.note).text("Reason", &result.reason).finish()
}

fn content(sheet: &mut Sheet, kind: &Kind, result: &InteractionResult, names: &Names) {
    match kind {
        Kind::Confirmation(question) => {
            sheet.text("Question", &question.prompt).text("Details", &question.details);
            if let Some(action) = &question.tool_action {
                sheet
                    .text(&format!("Tool ({})", word(action.state())), &action.tool)
                    .text("Arguments", &action.arguments_json)
                    .text("Result", &action.result);
            }
        }
        Kind::Checkbox(list) => {
            let most = when(list.max_selected > 0, &format!("at most {}", list.max_selected));
            let bounds = join([format!("at least {}", list.min_selected), most]);
            sheet.text("Question", &list.prompt).text(
                &format!("Options ({bounds})"),
                &choices(&list.options, &result.selected_ids),
            );
        }
        Kind::Questions(form) => {
            sheet.text("Introduction", &form.prompt);
            for question in &form.questions {
                let answer = result.answers.iter().find(|answer| answer.question_id == question.id);
                let answer = answer.cloned().unwrap_or_default();
                let traits = join([word(question.r#type()), when(question.required, "required")]);
                let options = choices(&question.options, &answer.selected_ids);
                sheet
                    .text(
                        &format!("Question {} ({traits})", question.id),
                        &format!("{}\n{options}", question.prompt),
                    )
                    .text("Answer", &answer.text);
            }
        }
        Kind::SuggestedTasks(list) => {
            let tasks = list.tasks.iter().map(|task| {
                let parent = when(
                    !task.parent_task_id.is_empty(),
                    &format!("under {}", task.parent_task_id),
                );
                let assignee = when(
                    !task.assignee_id.is_empty(),
                    &format!("for {}", names.of(&task.assignee_id)),
                );
                let label = join([task.title.clone(), parent, assignee]);
                entry(tick(&result.selected_ids, &task.id), &task.id, &label, &task.description)
            });
            sheet.text("Introduction", &list.prompt).text("Tasks", &tasks.collect::<String>());
        }
        Kind::ItemVerdicts(list) => {
            let items = list.items.iter().map(|item| {
                let given = result.verdicts.iter().find(|verdict| verdict.item_id == item.id);
                let mark = given.map(|given| join([word(given.verdict()), given.note.clone()]));
                entry(mark.as_deref().unwrap_or(" "), &item.id, &item.label, &item.description)
            });
            sheet.text("Introduction", &list.prompt).text("Items", &items.collect::<String>());
        }
    }
}

/// Holds nothing that a caller wrote, since people paste it into a shell.
fn how_to_resolve(kind: &Kind, id: &str) -> String {
    let reject = format!("or `countersign reject {id}`");
    match kind {
        Kind::Confirmation(_) => format!("Next: `countersign accept {id}` {reject}"),
        Kind::Checkbox(_) | Kind::SuggestedTasks(_) => {
            format!("Next: `countersign accept {id} --select ID` {reject}")
        }
        Kind::Questions(_) => format!("Next: `countersign answer {id} QUESTION=VALUE` {reject}"),
        Kind::ItemVerdicts(_) => {
            format!("Next: `countersign answer {id} ITEM=VERDICT` (approve, reject or defer)")
        }
    }
}

fn choices(options: &[Choice], selected: &[String]) -> String {
    options
        .iter()
        .map(|it| entry(tick(selected, &it.id), &it.id, &it.label, &it.description))
        .collect()
}

fn tick(selected: &[String], id: &String) -> &'static str {
    if selected.contains(id) { "x" } else { " " }
}

fn entry(mark: &str, id: &str, label: &str, description: &str) -> String {
    let description: String = description.lines().map(|line| format!("      {line}\n")).collect();
    format!("{}\n{description}", inline(&format!("[{mark}] {id}: {label}")))
}

fn kind(card: &Interaction) -> &'static str {
    match &card.kind {
        Some(Kind::Confirmation(Confirmation { tool_action: Some(_), .. })) => "tool-action",
        Some(Kind::Confirmation(_)) => "confirmation",
        Some(Kind::Checkbox(_)) => "checkbox",
        Some(Kind::Questions(_)) => "questions",
        Some(Kind::SuggestedTasks(_)) => "suggested-tasks",
        Some(Kind::ItemVerdicts(_)) => "item-verdicts",
        None => "unreadable",
    }
}

fn badge(card: &Interaction) -> String {
    card.display.as_ref().map(|display| display.badge.clone()).unwrap_or_default()
}

fn title(card: &Interaction) -> String {
    card.display.as_ref().map(|display| preview(&display.title)).unwrap_or_default()
}
