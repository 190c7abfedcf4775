//! Issues that wait for other issues.

use super::Draft;
use crate::{
    domain::{Error, Id, Result, changes::Premise, error::ensure, issue::Blocker, run::Cause},
    proto::{CauseKind, IssueStatus},
};

impl Draft<'_> {
    /// Makes these the issue's blockers. Says whether that changed anything.
    pub(super) fn set_blockers(&mut self, ids: &[Id]) -> Result<bool> {
        let (me, facts) = (self.by.principal_id()?, &self.state.facts);
        let blockers = &mut self.work.blockers;
        let removed: Vec<_> = blockers.extract_if(.., |it| !ids.contains(&it.issue.id)).collect();
        ensure!(
            self.by.is_board() || removed.iter().all(|blocker| blocker.added_by_id == me),
            PermissionDenied,
            "outside the board, a caller removes only the blockers that it added"
        );
        let kept = blockers.len();
        for id in ids {
            if blockers.iter().all(|blocker| blocker.issue.id != *id) {
                let issue = facts.candidates.iter().find(|issue| issue.id == *id);
                let issue =
                    *issue.ok_or_else(|| Error::not_found("an issue in issue.blocker_ids"))?;
                blockers.push(Blocker { issue, added_by_id: me });
            }
        }
        let added = blockers.len() > kept;
        // Nothing waits for a new issue yet, so its blockers cannot make a cycle.
        if added && self.before.is_some() {
            ensure!(
                !facts.makes_cycle,
                BlockerCycle,
                "one of these blockers is this issue, or waits for it"
            );
            self.out.changes.premises.push(Premise::BlockersMakeNoCycle { id: self.work.issue.id });
        }
        Ok(added || !removed.is_empty())
    }

    /// Whether a `BLOCKED` issue has lost its last open blocker.
    fn is_freed(&self) -> bool {
        self.work.issue.memory.awaits_blockers && !self.work.has_open_blocker()
    }

    pub(super) fn follow_blockers(&mut self) {
        if self.work.issue.status != IssueStatus::Blocked {
            return;
        }
        self.work.issue.memory.awaits_blockers |= self.work.has_open_blocker();
        if self.is_freed() {
            let blockers = self.work.blockers.iter().map(|blocker| blocker.issue);
            let cancelled = blockers.filter(|issue| issue.status == IssueStatus::Cancelled);
            let cause = Cause {
                cancelled_blocker_ids: cancelled.map(|issue| issue.id).collect(),
                ..Cause::new(CauseKind::BlockersCleared, None)
            };
            if self.work.issue.hold.is_none() {
                self.set_status(IssueStatus::Todo);
            }
            self.wake_assignee(cause);
        }
    }
}
