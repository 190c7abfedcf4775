//! Issues, comments and decisions.

use super::{Names, Sheet, age, inline, join, preview, short, time, when, word};
use crate::proto::{Comment, Decision, Issue, Stage};

pub fn summary(issue: &Issue) -> String {
    inline(&format!("Issue {} ({}): {}", short(&issue.id), status(issue), issue.title))
}

pub fn table(issues: &[Issue], names: &Names) -> String {
    let rows = issues.iter().map(|issue| {
        let (id, assignee) = (short(&issue.id).into(), names.of(&issue.assignee_id));
        [
            id,
            status(issue),
            word(issue.priority()),
            assignee,
            age(issue.create_time),
            preview(&issue.title),
        ]
    });
    super::table(["ID", "STATUS", "PRIORITY", "ASSIGNEE", "AGE", "TITLE"], rows)
}

pub fn details(issue: &Issue, names: &Names) -> String {
    let id = short(&issue.id);
    let mut sheet = Sheet::default();
    sheet
        .field("Issue", &issue.id)
        .field("Key", &issue.external_key)
        .field("Title", &issue.title)
        .field("Status", status(issue))
        .field("Priority", word(issue.priority()))
        .field("Assignee", names.of(&issue.assignee_id))
        .field("Parent", short(&issue.parent_id))
        .field("Blocked by", join(issue.blocker_ids.iter().map(|id| short(id))))
        .field(
            "Created",
            format!("{} by {}", time(issue.create_time), names.actor(&issue.creator_id)),
        )
        .field("Closed", time(issue.close_time));
    for criterion in &issue.criteria {
        sheet.field("Criterion", format!("{}: {}", criterion.id, criterion.text));
    }
    let policy = issue.policy.as_ref().map(|policy| &policy.stages[..]).unwrap_or_default();
    stages(&mut sheet, issue.review.as_ref().map_or(policy, |review| &review.stages), names);
    if let Some(review) = &issue.review {
        sheet
            .field("Review", format!("round {}, at stage {}", review.round, review.stage_index + 1))
            .field("Gate", short(&review.gate_id))
            .field("Revision", &review.revision)
            .field("Approved by", names.all(&review.approver_ids))
            .field("Board card", short(&review.escalation_interaction_id));
    }
    if let Some(hold) = &issue.hold {
        let by = format!("{} by {}", time(hold.create_time), names.actor(&hold.actor_id));
        sheet.field("Held", join([by, word(hold.cause()), hold.reason.clone()]));
    }
    if let Some(watchdog) = &issue.watchdog {
        sheet
            .field("Watchdog", join([names.of(&watchdog.agent_id), watchdog.instructions.clone()]));
    }
    sheet.text("Description", &issue.description);
    if let Some(review) = &issue.review {
        let gate = short(&review.gate_id);
        sheet.advice(&format!(
            "Next: `countersign approve {id} --gate {gate} -m COMMENT`, or `request-changes` likewise"
        ));
    }
    if issue.hold.is_some() {
        sheet.advice(&format!("Next: `countersign resume {id}`"));
    }
    sheet.finish()
}

pub(super) fn stages(sheet: &mut Sheet, stages: &[Stage], names: &Names) {
    for (number, stage) in (1..).zip(stages) {
        let (needed, participants) = (stage.approvals_needed, names.all(&stage.participant_ids));
        sheet.field(
            &format!("Stage {number}"),
            format!("{} by {needed} of {participants}", word(stage.r#type())),
        );
    }
}

/// Takes the newest first, and reads from the oldest down.
pub fn thread(comments: &[Comment], names: &Names) -> String {
    let mut sheet = Sheet::default();
    for comment in comments.iter().rev() {
        let via = when(!comment.via_id.is_empty(), &format!("via {}", names.of(&comment.via_id)));
        let handoff = when(comment.handoff, "handoff");
        let heading =
            join([names.actor(&comment.author_id), via, time(comment.create_time), handoff]);
        sheet.text(&heading, &comment.body);
    }
    sheet.finish()
}

pub fn decisions(decisions: &[Decision], names: &Names) -> String {
    let rows = decisions.iter().map(|it| {
        let what = join([word(it.kind()), word(it.verdict()), word(it.reason())]);
        let change = format!("{} → {}", word(it.from_status()), word(it.to_status()));
        [time(it.create_time), names.actor(&it.actor_id), what, change, preview(&it.comment)]
    });
    super::table(["TIME", "BY", "DECISION", "STATUS", "COMMENT"], rows)
}

fn status(issue: &Issue) -> String {
    join([word(issue.status()), when(issue.hold.is_some(), "held")])
}
