//! Editing an issue's fields.

use super::{
    Draft,
    policy::{check_policy, check_watchdog},
};
use crate::{
    domain::{Result, command::IssuePatch},
    proto::{EventType, IssueChange, RunKind},
};

impl Draft<'_> {
    pub(super) fn update(&mut self, patch: &IssuePatch) -> Result<()> {
        self.work.issue.require_etag(patch.etag.as_deref())?;
        let mut fields = Vec::new();
        let description = patch.description.as_ref();
        if let Some(new) =
            description.filter(|new| *new != self.work.description.as_deref().unwrap_or(""))
        {
            self.work.issue.require_no_stage("the description is frozen")?;
            self.work.description = Some(new.clone());
            fields.push("description");
        }
        if let Some(ids) = &patch.blocker_ids
            && self.set_blockers(ids)?
        {
            self.work.issue.require_no_stage("the blockers are frozen")?;
            fields.push("blocker_ids");
        }
        if let Some(policy) = patch.policy.as_ref().filter(|new| **new != self.work.issue.policy) {
            check_policy("issue.policy", policy, self.directory)?;
        }

        let issue = &mut self.work.issue;
        let changed = [
            ("title", assign(&mut issue.title, &patch.title)),
            ("priority", assign(&mut issue.priority, &patch.priority)),
            ("criteria", assign(&mut issue.criteria, &patch.criteria)),
            ("policy", assign(&mut issue.policy, &patch.policy)),
            ("watchdog", assign(&mut issue.watchdog, &patch.watchdog)),
        ];
        fields.extend(changed.into_iter().filter_map(|(field, changed)| changed.then_some(field)));
        if let Some(assignee_id) = patch.assignee_id {
            self.reassign(assignee_id)?;
        }
        if fields.contains(&"watchdog") {
            self.change_watchdog()?;
        }
        if !fields.is_empty() {
            let fields = fields.into_iter().map(String::from).collect();
            self.emit_issue(
                EventType::IssueUpdated,
                IssueChange { fields, ..IssueChange::default() },
            );
        }
        Ok(())
    }

    fn change_watchdog(&mut self) -> Result<()> {
        check_watchdog(&self.work.issue, self.directory)?;
        self.work.issue.memory.watchdog_saw = None;
        self.drop_causes(|wake, _| wake.kind == RunKind::Watchdog);
        Ok(())
    }
}

/// Says whether the field changed.
fn assign<T: Clone + PartialEq>(field: &mut T, new: &Option<T>) -> bool {
    new.as_ref().filter(|new| *new != field).map(|new| field.clone_from(new)).is_some()
}
