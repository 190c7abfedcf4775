//! Issues, their patches and their policies.

use prost_types::FieldMask;

use super::{
    at_most, check_required, check_text, distinct, id, ids, non_negative, optional_id,
    optional_text, optional_variant, required_text, text,
};
use crate::{
    domain::{
        Error, Id, Result,
        command::{Address, IssuePatch, NewIssue},
        error::ensure,
        issue::{Stage, Watchdog},
        limits,
    },
    proto::{self, Criterion, ErrorReason, IssueStatus, Priority, StageType},
};

const UPDATABLE: &[&str] = &[
    "title",
    "description",
    "priority",
    "assignee_id",
    "blocker_ids",
    "criteria",
    "policy",
    "watchdog",
];

pub fn address(issue_id: &str) -> Result<Address> {
    id("issue_id", issue_id).map(Address::issue)
}

pub fn new(issue: proto::Issue) -> Result<NewIssue> {
    let status = optional_variant("issue.status", issue.status)?.unwrap_or(IssueStatus::Todo);
    ensure!(
        matches!(status, IssueStatus::Backlog | IssueStatus::Todo),
        Error::invalid("issue.status", "must be BACKLOG or TODO for a new issue")
    );
    let parent_id = optional_id("issue.parent_id", &issue.parent_id)?;
    let external_key = optional_text("issue.external_key", &issue.external_key, limits::NAME)?;
    let has_policy = issue.policy.is_some();
    let fields = fields(issue, |_| true)?;
    Ok(NewIssue {
        title: fields.title.unwrap_or_default(),
        description: fields.description.unwrap_or_default(),
        status,
        priority: fields.priority.unwrap_or_default(),
        parent_id,
        assignee_id: fields.assignee_id.flatten(),
        external_key,
        blocker_ids: fields.blocker_ids.unwrap_or_default(),
        criteria: fields.criteria.unwrap_or_default(),
        policy: fields.policy.filter(|_| has_policy),
        watchdog: fields.watchdog.flatten(),
    })
}

pub fn patch(issue: proto::Issue, mask: Option<FieldMask>) -> Result<(Id, IssuePatch)> {
    let issue_id = id("issue.id", &issue.id)?;
    let etag = optional_text("issue.etag", &issue.etag, limits::KEY)?;
    let paths = super::mask(mask, UPDATABLE)?;
    Ok((
        issue_id,
        IssuePatch { etag, ..fields(issue, |name| paths.iter().any(|path| path == name))? },
    ))
}

fn fields(issue: proto::Issue, wanted: impl Fn(&str) -> bool) -> Result<IssuePatch> {
    let priority = || {
        optional_variant("issue.priority", issue.priority).map(|it| it.unwrap_or(Priority::Medium))
    };
    Ok(IssuePatch {
        etag: None,
        priority: wanted("priority").then(priority).transpose()?,
        title: wanted("title")
            .then(|| required_text("issue.title", issue.title, limits::NAME))
            .transpose()?,
        description: wanted("description")
            .then(|| text("issue.description", issue.description, limits::BODY))
            .transpose()?,
        assignee_id: wanted("assignee_id")
            .then(|| optional_id("issue.assignee_id", &issue.assignee_id))
            .transpose()?,
        blocker_ids: wanted("blocker_ids")
            .then(|| ids("issue.blocker_ids", &issue.blocker_ids, limits::BLOCKERS))
            .transpose()?,
        criteria: wanted("criteria").then(|| criteria(issue.criteria)).transpose()?,
        policy: wanted("policy").then(|| policy("issue.policy", issue.policy)).transpose()?,
        watchdog: wanted("watchdog")
            .then(|| issue.watchdog.map(watchdog).transpose())
            .transpose()?,
    })
}

fn criteria(criteria: Vec<Criterion>) -> Result<Vec<Criterion>> {
    at_most("issue.criteria", &criteria, limits::ENTRIES)?;
    for (at, criterion) in criteria.iter().enumerate() {
        check_required(format_args!("issue.criteria[{at}].id"), &criterion.id, limits::KEY)?;
        check_text(format_args!("issue.criteria[{at}].text"), &criterion.text, limits::REMARK)?;
    }
    distinct("issue.criteria", criteria.iter().map(|criterion| &criterion.id))?;
    Ok(criteria)
}

pub fn policy(field: &str, policy: Option<proto::Policy>) -> Result<Vec<Stage>> {
    let stages = policy.unwrap_or_default().stages;
    at_most(format_args!("{field}.stages"), &stages, limits::STAGES)?;
    let stage = |(at, stage): (usize, proto::Stage)| {
        let field = |name| format!("{field}.stages[{at}].{name}");
        let needed = non_negative(field("approvals_needed"), stage.approvals_needed);
        let needed =
            needed.map_err(|error| Error { reason: ErrorReason::ImpossiblePolicy, ..error })?;
        Ok(Stage {
            r#type: optional_variant(field("type"), stage.r#type)?.unwrap_or(StageType::Review),
            participant_ids: ids(
                field("participant_ids"),
                &stage.participant_ids,
                limits::ENTRIES,
            )?,
            approvals_needed: needed.max(1).unsigned_abs() as usize,
        })
    };
    stages.into_iter().enumerate().map(stage).collect()
}

fn watchdog(watchdog: proto::Watchdog) -> Result<Watchdog> {
    Ok(Watchdog {
        agent_id: id("issue.watchdog.agent_id", &watchdog.agent_id)?,
        instructions: text("issue.watchdog.instructions", watchdog.instructions, limits::PROMPT)?,
    })
}
