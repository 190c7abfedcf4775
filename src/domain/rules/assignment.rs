//! Giving an issue to someone, and checking it out.

use super::Draft;
use crate::{
    domain::{
        Error, Id, Result,
        error::ensure,
        run::{Cause, Run},
        values::{add_once, id_text},
    },
    proto::{CauseKind, ErrorReason, EventType, IssueChange, IssueStatus, StopCause},
};

const FIELD: &str = "issue.assignee_id";

impl Draft<'_> {
    pub(super) fn reassign(&mut self, assignee_id: Option<Id>) -> Result<()> {
        let former_id = self.work.issue.assignee_id;
        if assignee_id == former_id {
            return Ok(());
        }
        self.require_board_if_held()?;
        self.work.issue.require_no_stage("the assignee is frozen")?;
        // Its assignee could claim it as done, which would read as an answer that nobody gave.
        ensure!(
            self.work.issue.sole_card_id.is_none() || self.by.is_board(),
            ReviewInProgress,
            "this issue only carries a card and closes with it, so only the board assigns it"
        );
        self.set_assignee(assignee_id)?;
        self.note_work();
        self.emit_issue(EventType::IssueAssigned, IssueChange::default());
        self.outdate_review_cards();
        for at in self.runs_where(|run| run.is_running() && Some(run.agent_id) == former_id) {
            self.stop_run(at, StopCause::Reassigned);
            // A card that is addressed to the agent still waits for it.
            let Run { agent_id, causes, .. } = self.work.runs[at].clone();
            for cause in causes {
                if self.awaits_decision(agent_id, &cause) {
                    self.queue_work(agent_id, cause);
                }
            }
        }
        self.drop_causes(|wake, cause| {
            Some(wake.agent_id) == former_id && is_for_assignee(cause.kind)
        });
        self.wake_new_assignee();
        Ok(())
    }

    pub(super) fn set_assignee(&mut self, assignee_id: Option<Id>) -> Result<()> {
        if let Some(id) = assignee_id {
            self.check_assignable(FIELD, id)?;
            let issue = &mut self.work.issue;
            ensure!(
                self.by.is_board()
                    || !issue.policy.iter().any(|it| it.participant_ids.contains(&id)),
                AssigneeIsParticipant,
                "only the board may give an issue to one of its policy's participants"
            );
            ensure!(
                issue.watchdog.as_ref().is_none_or(|watchdog| watchdog.agent_id != id),
                Error::invalid(FIELD, "names the issue's watchdog, which cannot be its assignee")
            );
            add_once(&mut issue.memory.assignee_ids, id);
        }
        let issue = &mut self.work.issue;
        issue.assignee_id = assignee_id;
        issue.memory.handoff_ids.clear();
        issue.memory.waiting_claim = None;
        Ok(())
    }

    pub(super) fn check_assignable(&self, field: &str, id: Id) -> Result<()> {
        let assignee = self.directory.find(field, id)?;
        ensure!(
            !assignee.is_service() && !assignee.disabled,
            Error::invalid(field, "must be a user or an agent that is not disabled")
        );
        Ok(())
    }

    pub(super) fn wake_new_assignee(&mut self) {
        if self.work.issue.status != IssueStatus::Backlog {
            self.wake_assignee(Cause::new(CauseKind::Assignment, None));
        }
    }

    pub(super) fn check_out(&mut self) -> Result<()> {
        let (me, issue) = (self.by.principal_id()?, &self.work.issue);
        issue.require_open()?;
        if let Some(holder_id) = issue.assignee_id.filter(|id| *id != me) {
            let handed_over = issue.memory.handoff_ids.contains(&me)
                && self.work.live_run_of(holder_id, self.now).is_none();
            ensure!(
                handed_over,
                Error::new(
                    ErrorReason::AlreadyAssigned,
                    format!("the issue is assigned to {holder_id}; do not retry, take other work"),
                )
                .with("assignee_id", id_text(holder_id))
            );
        }
        ensure!(
            issue.status != IssueStatus::InReview || issue.assignee_id == Some(me),
            ReviewInProgress,
            "the issue is in review, and a checkout never takes it out"
        );
        self.reassign(Some(me))?;
        if self.work.issue.status == IssueStatus::Todo {
            self.set_status(IssueStatus::InProgress);
        }
        Ok(())
    }
}

/// Whether a cause concerns an agent only for as long as it is the assignee.
fn is_for_assignee(kind: CauseKind) -> bool {
    use CauseKind as Kind;
    !matches!(
        kind,
        Kind::Mention
            | Kind::InteractionAddressed
            | Kind::InteractionEnded
            | Kind::Retry
            | Kind::Interrupted
            | Kind::WatchdogCheck
    )
}
