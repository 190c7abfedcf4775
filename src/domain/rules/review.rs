//! Rounds of review: submitting, stages, decisions and escalation.

use super::{Draft, status::require_decision_comment};
use crate::{
    domain::{
        Error, Id, Result,
        error::ensure,
        issue::{Dispute, Milestone, Review, Stage},
        records::Decision,
        run::Cause,
    },
    proto::{
        CauseKind, Confirmation, DecisionKind, ErrorReason, EventType, FindingState,
        InteractionOrigin, InteractionOutcome, IssueChange, IssueStatus, Verdict,
    },
};

impl Draft<'_> {
    /// Accepts a claim of `DONE`: closes the issue, or starts a round if it has a policy.
    pub(super) fn submit(&mut self, revision: &str) -> Result<()> {
        self.require_no_card_of_the_board()?;
        self.require_passable(revision)?;
        let stages = self.eligible_stages()?;
        revision.clone_into(&mut self.work.issue.memory.revision);
        if stages.is_empty() {
            self.set_status(IssueStatus::Done);
            return Ok(());
        }
        // From here the round decides, and no card's ending closes the issue.
        self.forget_sole_card();
        self.set_status(IssueStatus::InReview);
        self.outdate_review_cards();
        let memory = &mut self.work.issue.memory;
        memory.waiting_claim = None;
        memory.rounds += 1;
        let (round, revision) = (memory.rounds, revision.to_owned());
        let user_approved = self.by.is_user();
        self.open_stage(Review { round, stages, revision, user_approved, ..Review::default() });
        Ok(())
    }

    /// What every path to `DONE` checks, the last approval included.
    fn require_passable(&self, revision: &str) -> Result<()> {
        ensure!(
            !self.work.has_open_blocker(),
            OpenBlockers,
            "the issue has open blockers; it cannot be done until they close or are removed"
        );
        self.require_findings(revision, &[FindingState::Failed])
    }

    /// The policy without those who may not review this issue. A stage is never skipped.
    pub(super) fn eligible_stages(&self) -> Result<Vec<Stage>> {
        let issue = &self.work.issue;
        let eligible =
            |id: &Id| self.directory.can_decide(*id) && !issue.memory.assignee_ids.contains(id);
        let mut stages = issue.policy.clone();
        for (index, stage) in stages.iter_mut().enumerate() {
            stage.participant_ids.retain(eligible);
            ensure!(
                stage.participant_ids.len() >= stage.approvals_needed,
                NoEligibleParticipant,
                "stage {index} has too few participants once assignees, past and present, and \
                 disabled principals are left out; ask the board to change the policy"
            );
        }
        Ok(stages)
    }

    fn open_stage(&mut self, review: Review) {
        let gate_id = self.ids.draw();
        let review = Review {
            gate_id,
            approver_ids: Vec::new(),
            escalation_card_id: None,
            open_time: self.now,
            ..review
        };
        self.work.issue.review = Some(review);
        let details = IssueChange { gate_id: gate_id.into(), ..IssueChange::default() };
        self.emit_issue(EventType::StageOpened, details);
        if self.stage_is_deadlocked() {
            self.escalate_stage();
        }
        self.wake_participants();
    }

    /// Opens an escalated stage afresh, under a new gate, so that each participant decides again.
    pub(super) fn return_stage_to_participants(&mut self) {
        self.work.issue.memory.dispute = None;
        if let Some(review) = self.end_round() {
            self.open_stage(review);
        }
    }

    pub(super) fn wake_participants(&mut self) {
        let Some(review) = self.work.issue.review.clone() else { return };
        for id in review.undecided_ids() {
            self.queue_work(id, Cause::new(CauseKind::Stage, review.gate_id));
        }
    }

    /// Ends the active round, if any, with what waits on its gate.
    pub(super) fn end_round(&mut self) -> Option<Review> {
        let review = self.work.issue.review.take()?;
        self.expire_cards(InteractionOutcome::StaleTarget, |card| {
            card.origin_id == Some(review.gate_id)
        });
        self.drop_causes(|_, cause| cause.kind == CauseKind::Stage);
        Some(review)
    }

    pub(super) fn decide_stage(
        &mut self,
        gate_id: Id,
        verdict: Verdict,
        comment: &str,
    ) -> Result<()> {
        require_decision_comment(comment)?;
        let review = self.active_gate(gate_id)?;
        let me = self.by.principal_id()?;
        ensure!(
            review.participant_ids().contains(&me),
            PermissionDenied,
            "you are not a participant of the active stage"
        );
        ensure!(
            !review.approver_ids.contains(&me),
            AlreadyDecided,
            "you have approved this stage already, and each participant counts once"
        );
        ensure!(
            review.escalation_card_id.is_none(),
            ReviewInProgress,
            "this stage has gone to the board, which decides it through its card"
        );
        let quorum =
            review.stage().is_some_and(|it| review.approver_ids.len() + 1 >= it.approvals_needed);
        self.record_decision(|draft, _| {
            let decision = draft.stage_decision(&review, verdict);
            let comment_id = draft.ids.draw();
            match verdict {
                Verdict::Approve if quorum => draft.pass_stage()?,
                Verdict::Approve => draft.count_approval(me),
                _ => draft.request_changes(Some(comment_id))?,
            }
            draft.add_comment_as(comment_id, comment, false)?;
            Ok(Decision { comment_id: Some(comment_id), ..decision })
        })
    }

    /// The board's answer to the card of an escalated stage.
    pub(super) fn decide_escalated_stage(
        &mut self,
        card_id: Id,
        gate_id: Id,
        verdict: Verdict,
    ) -> Result<()> {
        let review = self.active_gate(gate_id)?;
        self.record_decision(|draft, _| {
            let decision = draft.stage_decision(&review, verdict);
            match verdict {
                Verdict::Approve => draft.pass_stage()?,
                _ => draft.request_changes(None)?,
            }
            Ok(Decision { interaction_id: Some(card_id), ..decision })
        })
    }

    fn active_gate(&self, gate_id: Id) -> Result<Review> {
        let active = self.work.issue.review.as_ref().filter(|review| review.gate_id == gate_id);
        active.cloned().ok_or_else(|| {
            Error::new(
                ErrorReason::StaleGate,
                "gate_id is not the active stage; read the issue again and use review.gate_id",
            )
        })
    }

    fn stage_decision(&mut self, review: &Review, verdict: Verdict) -> Decision {
        if self.by.is_user() {
            self.work.issue.memory.dispute = None;
            self.work.issue.review.iter_mut().for_each(|review| review.user_approved = true);
        }
        Decision {
            kind: DecisionKind::Stage,
            revision: review.revision.clone(),
            verdict: Some(verdict),
            gate_id: Some(review.gate_id),
            round: Some(review.round),
            stage_index: Some(review.stage_index),
            stage_type: review.stage().map(|stage| stage.r#type),
            ..self.callers_decision()
        }
    }

    fn count_approval(&mut self, approver_id: Id) {
        self.work.issue.review.iter_mut().for_each(|review| review.approver_ids.push(approver_id));
        self.drop_causes(|wake, cause| {
            wake.agent_id == approver_id && cause.kind == CauseKind::Stage
        });
    }

    fn pass_stage(&mut self) -> Result<()> {
        let Some(review) = self.end_round() else { return Ok(()) };
        self.work.issue.memory.dispute.take_if(|dispute| dispute.stage_index == review.stage_index);
        self.reach(Milestone::Stage(review.stage_index));
        let stage_index = review.stage_index + 1;
        if stage_index < review.stages.len() {
            self.open_stage(Review { stage_index, ..review });
            return Ok(());
        }
        self.require_board_if_held()?;
        self.require_no_card_of_the_board()?;
        self.require_passable(&review.revision)?;
        self.set_status(IssueStatus::Done);
        self.work.issue.memory.closed_by_agent &= !review.user_approved;
        Ok(())
    }

    fn request_changes(&mut self, comment_id: Option<Id>) -> Result<()> {
        self.require_board_if_held()?;
        let issue = &mut self.work.issue;
        if let Some(review) = issue.review.as_ref().filter(|_| self.by.is_agent()) {
            let count = issue.memory.dispute.map_or(0, |dispute| dispute.count) + 1;
            issue.memory.dispute = Some(Dispute { count, stage_index: review.stage_index });
        }
        if self.stage_is_deadlocked() {
            self.escalate_stage();
        } else {
            self.send_back(comment_id);
        }
        Ok(())
    }

    /// Returns the work to its assignee. What was shown of the old work no longer counts.
    pub(super) fn send_back(&mut self, comment_id: Option<Id>) {
        self.set_status(IssueStatus::InProgress);
        self.work.issue.memory.evidence_since = Some(self.now);
        self.wake_assignee(Cause::new(CauseKind::ChangesRequested, comment_id));
    }

    fn stage_is_deadlocked(&self) -> bool {
        let issue = &self.work.issue;
        issue.memory.dispute.zip(issue.review.as_ref()).is_some_and(|(dispute, review)| {
            dispute.count >= self.directory.company.max_agent_rounds
                && dispute.stage_index == review.stage_index
        })
    }

    fn escalate_stage(&mut self) {
        let Some(gate_id) = self.work.issue.review.as_ref().map(|review| review.gate_id) else {
            return;
        };
        let card = Confirmation {
            prompt: "Agents keep requesting changes. Approve this stage?".into(),
            details: "The issue's decisions say what they asked for. Either answer needs a note."
                .into(),
            accept_label: "Approve stage".into(),
            reject_label: "Request changes".into(),
            reject_requires_note: true,
            tool_action: None,
        };
        let card_id = self.raise_for_board(InteractionOrigin::StageEscalation, gate_id, card);
        self.work
            .issue
            .review
            .iter_mut()
            .for_each(|review| review.escalation_card_id = Some(card_id));
        self.drop_causes(|_, cause| cause.kind == CauseKind::Stage);
    }
}
