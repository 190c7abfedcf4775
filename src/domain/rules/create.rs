//! Creating issues: by request, for a card that has none, and from accepted tasks.

use std::collections::HashMap;

use super::{
    Decided, Draft,
    policy::{check_policy, check_watchdog},
};
use crate::{
    domain::{
        Error, Id, Result,
        authority::Permit,
        changes::Version,
        command::{Address, NewCard, NewIssue},
        error::ensure,
        issue::{Issue, Memory, Stage},
        limits,
        state::Work,
        values::Ids,
    },
    proto::{EventType, IssueChange, IssueStatus, Priority, Task},
};

pub(super) fn issue(
    permit: &Permit,
    new: &NewIssue,
    ids: &mut Ids,
    out: &mut Decided,
) -> Result<()> {
    let state = permit.state();
    if let Some(holder_id) = state.facts.key_holder_id {
        return Err(Error::taken("issue.external_key", holder_id));
    }
    if let Some(parent) = &state.work {
        // Settled only to judge the caller. Writing that down is left to the sweep.
        let mut unwritten = Decided::default();
        let mut settled = Draft::of(parent, permit, ids, &mut unwritten);
        settled.settle();
        permit.confirm_on(&settled.work)?;
    }
    let parent = state.work.as_ref().map(|work| &work.issue);
    // The parent does not change, but whether it is held has been relied on.
    out.changes.versions.extend(parent.map(|it| Version { id: it.id, version: it.version }));
    let mut draft = start(permit, new, lineage(parent)?, ids, out)?;
    draft.reply_to(Address::default(), true);
    draft.finish();
    Ok(())
}

pub(super) fn issue_for_card(
    permit: &Permit,
    card: &NewCard,
    ids: &mut Ids,
    out: &mut Decided,
) -> Result<()> {
    let card_id = ids.draw();
    // In review from the start, so that no agent can check it out and withdraw the card.
    let issue = Issue {
        status: IssueStatus::InReview,
        sole_card_id: Some(card_id),
        ..blank(permit, card.content.title(), ids)?
    };
    let mut draft = Draft::fresh(Work { issue, ..Work::default() }, permit, ids, out);
    draft.emit_issue(EventType::IssueCreated, IssueChange::default());
    draft.raise(card, Some(card_id))?;
    draft.break_loop();
    draft.finish();
    Ok(())
}

impl Draft<'_> {
    /// Creates the selected tasks below this issue, and returns their ids in the order selected.
    pub(super) fn create_tasks(
        &mut self,
        tasks: &[Task],
        selected_ids: &[String],
    ) -> Result<Vec<Id>> {
        let invalid = |problem| Error::invalid("selected_ids", problem);
        ensure!(
            !selected_ids.is_empty(),
            invalid("must name a task; to create none, reject the card")
        );
        let root_lineage = lineage(Some(&self.work.issue))?;
        // For each task that was created: its issue, and the lineage that its children get.
        let mut created = HashMap::<&str, (Id, Result<Vec<Id>>)>::new();
        for task in tasks.iter().filter(|task| selected_ids.contains(&task.id)) {
            let ancestor_ids = match task.parent_task_id.as_str() {
                "" => root_lineage.clone(),
                parent => created
                    .get(parent)
                    .ok_or_else(|| invalid("names a task without its parent"))?
                    .1
                    .clone()?,
            };
            let new = NewIssue {
                title: task.title.clone(),
                description: task.description.clone(),
                priority: task.priority(),
                assignee_id: task.assignee_id.parse().ok(),
                ..NewIssue::default()
            };
            let child = start(self.permit, &new, ancestor_ids, self.ids, self.out)?;
            created.insert(&task.id, (child.work.issue.id, lineage(Some(&child.work.issue))));
            child.finish();
        }
        let issue_of = |id: &String| created.get(id.as_str()).map(|(issue_id, _)| *issue_id);
        let issue_ids = selected_ids.iter().map(issue_of).collect::<Option<_>>();
        issue_ids.ok_or_else(|| invalid("names something that the card does not offer"))
    }
}

/// The ancestors of a child of `parent`, from the root down.
fn lineage(parent: Option<&Issue>) -> Result<Vec<Id>> {
    let ids: Vec<_> =
        parent.into_iter().flat_map(|it| it.ancestor_ids.iter().copied().chain([it.id])).collect();
    ensure!(
        ids.len() < limits::ISSUE_DEPTH,
        Error::over_limit("issue.parent_id", limits::ISSUE_DEPTH, "levels")
    );
    Ok(ids)
}

fn blank(permit: &Permit, title: &str, ids: &mut Ids) -> Result<Issue> {
    let (actor, now) = (permit.actor(), permit.state().now);
    Ok(Issue {
        id: ids.draw(),
        title: title.to_owned(),
        priority: Priority::Medium,
        creator_id: actor.principal_id()?,
        status: IssueStatus::Todo,
        status_version: 1,
        memory: Memory {
            idle_runs: actor.run.as_ref().map_or(0, |run| run.idle_runs),
            ..Memory::default()
        },
        create_time: now,
        update_time: now,
        ..Issue::default()
    })
}

fn start<'a>(
    permit: &'a Permit,
    new: &NewIssue,
    ancestor_ids: Vec<Id>,
    ids: &'a mut Ids,
    out: &'a mut Decided,
) -> Result<Draft<'a>> {
    let blank = blank(permit, &new.title, ids)?;
    let issue = Issue {
        priority: if new.priority == Priority::Unspecified { blank.priority } else { new.priority },
        status: if new.status == IssueStatus::Unspecified { blank.status } else { new.status },
        external_key: new.external_key.clone(),
        parent_id: ancestor_ids.last().copied(),
        ancestor_ids,
        criteria: new.criteria.clone(),
        policy: first_policy(permit, new.policy.as_deref())?,
        watchdog: new.watchdog.clone(),
        ..blank
    };
    let description = Some(new.description.clone()).filter(|text| !text.is_empty());
    let mut draft = Draft::fresh(Work { issue, description, ..Work::default() }, permit, ids, out);
    draft.set_assignee(new.assignee_id)?;
    check_watchdog(&draft.work.issue, draft.directory)?;
    draft.set_blockers(&new.blocker_ids)?;
    draft.emit_issue(EventType::IssueCreated, IssueChange::default());
    draft.wake_new_assignee();
    // Otherwise a chain of runs that each create the next issue would outrun the loop breaker.
    draft.break_loop();
    Ok(draft)
}

fn first_policy(permit: &Permit, given: Option<&[Stage]>) -> Result<Vec<Stage>> {
    let directory = &permit.state().directory;
    check_policy("issue.policy", given.unwrap_or_default(), directory)?;
    let stages = match given {
        Some(stages) if permit.actor().is_board() => stages.to_vec(),
        _ => [given.unwrap_or_default(), &directory.company.default_policy].concat(),
    };
    ensure!(
        stages.len() <= limits::STAGES,
        Error::over_limit("issue.policy.stages", limits::STAGES, "stages, the company's included")
    );
    Ok(stages)
}
