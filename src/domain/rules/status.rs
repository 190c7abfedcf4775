//! Statuses: what a caller may ask for, and the one function that changes them.

use super::Draft;
use crate::{
    domain::{
        Error, Id, Result,
        card::Card,
        command::SetStatus,
        error::ensure,
        records::Decision,
        run::{Cause, Wake},
    },
    proto::{
        CauseKind, DecisionKind, ErrorReason, EventSource, EventType, FindingState,
        InteractionOrigin, InteractionOutcome as Outcome, IssueChange, IssueStatus as Status,
        StopCause,
    },
};

impl Draft<'_> {
    pub(super) fn request_status(&mut self, set: &SetStatus) -> Result<()> {
        let issue = &self.work.issue;
        issue.require_etag(set.etag.as_deref())?;
        if let Some((verdict, review)) = set.verdict_of(self.by, issue).zip(issue.review.as_ref()) {
            return self.decide_stage(review.gate_id, verdict, &set.comment);
        }
        if set.status != Status::Todo {
            issue.require_open()?;
        }
        self.require_board_if_held()?;
        if set.override_gates {
            return self.override_gates(set);
        }

        let commented = !set.comment.trim().is_empty();
        match set.status {
            Status::Done => {
                self.work.issue.require_no_stage("the issue cannot be submitted again")?;
                ensure!(
                    self.work.issue.sole_card_id.is_none() || self.by.is_board(),
                    ReviewInProgress,
                    "this issue only carries a card, and is done once that card is accepted"
                );
                self.require_findings(
                    &set.revision,
                    &[FindingState::Failed, FindingState::Missing],
                )?;
                self.submit(&set.revision)?;
            }
            Status::Cancelled => self.cancel()?,
            Status::InReview => {}
            Status::InProgress
                if self.by.is_board() || self.by.is_one(self.work.issue.assignee_id) =>
            {
                self.move_and_wake(Status::InProgress);
            }
            status => {
                self.work.issue.require_no_stage("the status cannot change")?;
                ensure!(
                    status != Status::Blocked || commented || self.work.has_open_blocker(),
                    NoUnblockPath,
                    "BLOCKED needs an open blocker, or a comment in this request that says what \
                     would unblock the issue"
                );
                self.move_and_wake(status);
            }
        }
        if commented {
            self.comment(&set.comment, false)?;
        }
        // After the comment, which may have superseded the card.
        if set.status == Status::InReview {
            ensure!(
                self.work.has_pending_card() || self.work.issue.review.is_some(),
                NoReviewPath,
                "IN_REVIEW needs a pending card; to submit work for review, set the status to DONE"
            );
            self.set_status(Status::InReview);
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self) -> Result<()> {
        if !self.by.is_board() {
            self.work.issue.require_no_stage("only the board cancels an issue")?;
        }
        self.require_no_card_of_the_board()?;
        self.set_status(Status::Cancelled);
        Ok(())
    }

    fn override_gates(&mut self, set: &SetStatus) -> Result<()> {
        require_decision_comment(&set.comment)?;
        self.record_decision(|draft, _| {
            draft.set_status(Status::Done);
            Ok(Decision {
                kind: DecisionKind::Overridden,
                revision: set.revision.clone(),
                comment_id: Some(draft.add_comment(&set.comment, false)?),
                ..draft.callers_decision()
            })
        })
    }

    pub(super) fn callers_decision(&self) -> Decision {
        let by = self.by;
        Decision {
            actor_id: by.id(),
            via_id: by.via_id,
            run_id: by.run_id(),
            ..Decision::default()
        }
    }

    pub(super) fn require_board_if_held(&self) -> Result<()> {
        if self.by.is_board() { Ok(()) } else { self.work.issue.require_unheld() }
    }

    pub(super) fn require_no_card_of_the_board(&self) -> Result<()> {
        ensure!(
            self.by.is_board() || !self.work.pending_cards().any(Card::is_boards),
            ReviewInProgress,
            "a card that Countersign raised is waiting for the board; until it is answered, only \
             the board closes this issue"
        );
        Ok(())
    }

    pub(super) fn move_and_wake(&mut self, status: Status) {
        if self.set_status(status) && matches!(status, Status::Todo | Status::InProgress) {
            self.wake_assignee(Cause::new(CauseKind::StatusChange, None));
        }
    }

    /// Closes an issue with its only card, without losing the wake that carries the answer, or
    /// those for the mentions in a comment that ended the card.
    pub(super) fn close_keeping_answer(&mut self, status: Status, card_id: Id) {
        let comment_id = self.out.reply.comment.as_ref().map(|comment| comment.id);
        let carries = |wake: &mut Wake| {
            wake.causes.iter().any(|cause| {
                cause.is(CauseKind::InteractionEnded, card_id)
                    || comment_id.is_some_and(|id| cause.is(CauseKind::Mention, id))
            })
        };
        let kept: Vec<_> = self.work.wakes.extract_if(.., carries).collect();
        self.set_status(status);
        self.work.wakes.extend(kept);
    }

    /// The one place where a status changes. Says whether it did.
    pub(super) fn set_status(&mut self, status: Status) -> bool {
        let (by, issue) = (self.by, &mut self.work.issue);
        let previous = std::mem::replace(&mut issue.status, status);
        if previous == status {
            return false;
        }
        issue.status_version += 1;
        issue.begun |= !matches!(status, Status::Backlog | Status::Todo);
        issue.close_time = status.is_closed().then_some(self.now);
        let memory = &mut issue.memory;
        (memory.waiting_claim, memory.reported_blocker, memory.awaits_blockers) =
            (None, None, false);
        memory.closed_by_agent = status.is_closed() && by.is_agent();
        if previous.is_closed() {
            (memory.evidence_since, memory.dispute) = (Some(self.now), None);
        }
        for run in self.work.runs.iter_mut().filter(|run| run.is_running()) {
            run.overtaken |= !by.is_one(run.agent_id);
        }
        self.note_work();
        let details = IssueChange { previous_status: previous.into(), ..IssueChange::default() };
        self.emit_issue(EventType::IssueStatusChanged, details);

        if status.is_closed() {
            self.sourced(EventSource::StatusChange, Self::tie_up_loose_ends);
        } else {
            self.end_round();
            self.outdate_review_cards();
        }
        match status {
            Status::Backlog => self.drop_causes(|_, cause| {
                matches!(cause.kind, CauseKind::Assignment | CauseKind::StatusChange)
            }),
            Status::Cancelled => {
                let caller = self.permit.actor();
                for at in self.runs_where(|run| run.is_running() && !caller.is_one(run.agent_id)) {
                    self.stop_run(at, StopCause::IssueCancelled);
                }
            }
            _ => {}
        }
        true
    }

    /// Everything that a closed issue may not have.
    pub(super) fn tie_up_loose_ends(&mut self) {
        self.expire_cards(Outcome::IssueClosed, |_| true);
        self.drop_causes(|_, _| true);
        self.forget_sole_card();
        let issue = &mut self.work.issue;
        (issue.review, issue.hold) = (None, None);
        issue.close_time.get_or_insert(self.now);
    }

    /// The board has moved on from the decision that a review card was raised for. Nobody else's
    /// move ends such a card, or the assignee could shake off the review that it is under.
    pub(super) fn outdate_review_cards(&mut self) {
        if self.by.is_board() {
            self.expire_cards(Outcome::StaleTarget, |card| {
                card.origin == InteractionOrigin::CompletionReview
            });
        }
    }
}

pub(super) fn require_decision_comment(comment: &str) -> Result<()> {
    ensure!(!comment.trim().is_empty(), decision_comment_required("comment"));
    Ok(())
}

pub(super) fn decision_comment_required(field: &str) -> Error {
    Error::at(
        ErrorReason::DecisionCommentRequired,
        field,
        "is required: a decision's comment belongs in the same request as the decision, and \
         earlier comments are not considered",
    )
}
