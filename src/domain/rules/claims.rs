//! Assessing a run's claim, and carrying out the row of the completion table that fits.

use super::{Draft, evidence::worst};
use crate::{
    domain::{
        Id, Result,
        card::Card,
        completion::{self, Situation, TABLE_VERSION},
        issue::{ReportedBlocker, WaitingClaim},
        records::{Assessment, Decision},
        run::Cause,
    },
    proto::{
        CauseKind, Confirmation, DecisionKind, DecisionReason as Reason, FindingState,
        InteractionOrigin, InteractionOutcome, IssueStatus, RunKind, RunOutcome, UnverifiedClaim,
    },
};

/// Stored on cards and matched when they are retired, so a new wording must keep matching the old.
pub(super) const REQUIRED_REVIEW_PROMPT: &str = "Accept this work as done without its evidence?";
const REQUESTED_REVIEW_PROMPT: &str = "The agent asks for a review. Accept this work as done?";

impl Draft<'_> {
    /// Judges the report of the run that has just finished.
    pub(super) fn judge_run(&mut self, at: usize) -> Result<()> {
        let run = &self.work.runs[at];
        let assessment = Assessment {
            id: self.ids.draw(),
            issue_id: run.issue_id,
            run_id: run.id,
            outcome: run.outcome.unwrap_or_default(),
            revision: run.revision.clone(),
            findings: self.findings(&run.revision),
            rules_version: run.rules_version,
            unverified_claim: run.unverified_claim,
            table_version: TABLE_VERSION,
            supersedes_id: None,
            create_time: self.now,
        };
        let situation = Situation {
            by_assignee: run.kind == RunKind::Work
                && self.work.issue.assignee_id == Some(run.agent_id),
            status_overtaken: run.overtaken,
            ..self.situation(&assessment)
        };
        self.carry_out(assessment, situation, Some(at), None)
    }

    /// Only new evidence judges a claim again, and under the rules that its run began with.
    pub(super) fn judge_waiting_claim(&mut self) -> Result<()> {
        let memory = &mut self.work.issue.memory;
        let Some(claim) = memory.waiting_claim.as_mut().filter(|claim| claim.has_new_evidence)
        else {
            return Ok(());
        };
        claim.has_new_evidence = false;
        let (claim, revision) = (claim.clone(), memory.revision.clone());
        let findings = self.findings(&revision);
        // While evidence is still missing, the board's card stands as it is.
        if claim.unverified_claim == UnverifiedClaim::Review
            && worst(&findings) == FindingState::Missing
        {
            return Ok(());
        }
        self.on_its_own(self.source, |draft| {
            draft.expire_cards(InteractionOutcome::StaleTarget, |card| {
                card.origin_id == Some(claim.decision_id)
            });
            let assessment = Assessment {
                id: draft.ids.draw(),
                issue_id: draft.work.issue.id,
                run_id: claim.run_id,
                outcome: RunOutcome::Done,
                revision,
                findings,
                rules_version: claim.rules_version,
                unverified_claim: claim.unverified_claim,
                table_version: TABLE_VERSION,
                supersedes_id: Some(claim.assessment_id),
                create_time: draft.now,
            };
            let situation = draft.situation(&assessment);
            draft.carry_out(assessment, situation, None, Some(claim.decision_id))
        })
    }

    fn situation(&self, assessment: &Assessment) -> Situation {
        let (work, issue) = (&self.work, &self.work.issue);
        let approval_unclaimed = work.cards.iter().any(Card::is_approved);
        // An issue that only carries a card waits for that card's tool action too.
        let awaits_sole_card = issue.sole_card_id.is_some() && !approval_unclaimed;
        Situation {
            outcome: assessment.outcome,
            closed: issue.is_closed(),
            by_assignee: true,
            stage_active: issue.review.is_some(),
            status_overtaken: false,
            held: issue.hold.is_some(),
            card_pending: work.has_pending_card() || awaits_sole_card,
            approval_unclaimed,
            blocker_open: work.has_open_blocker(),
            evidence: worst(&assessment.findings),
            rule: assessment.unverified_claim,
            has_stages: !issue.policy.is_empty(),
            too_few_participants: self.eligible_stages().is_err(),
        }
    }

    fn carry_out(
        &mut self,
        assessment: Assessment,
        situation: Situation,
        finished: Option<usize>,
        supersedes_id: Option<Id>,
    ) -> Result<()> {
        let (status, reason) = completion::judge(situation);
        self.record_decision(|draft, decision_id| {
            match (status, finished, assessment.outcome) {
                (Some(status), ..) => {
                    draft.take_effect(status, reason, decision_id, &assessment)?
                }
                (None, Some(at), RunOutcome::Failed) => draft.retry(at),
                (None, Some(at), RunOutcome::Released) => draft.return_wake(at),
                (None, ..) => {}
            }
            Ok(Decision {
                kind: DecisionKind::Status,
                run_id: Some(assessment.run_id),
                revision: assessment.revision.clone(),
                reason: Some(reason),
                assessment_id: Some(assessment.id),
                supersedes_id,
                ..Decision::default()
            })
        })?;
        self.out.changes.assessments.push(assessment);
        Ok(())
    }

    fn take_effect(
        &mut self,
        status: IssueStatus,
        reason: Reason,
        decision_id: Id,
        claim: &Assessment,
    ) -> Result<()> {
        if matches!(reason, Reason::CompletionAccepted | Reason::SubmittedForReview) {
            self.submit(&claim.revision)?;
            // The claim was the agent's, whoever carried its report or its evidence.
            self.work.issue.memory.closed_by_agent = self.work.issue.is_closed();
            return Ok(());
        }
        self.set_status(status);
        let memory = &mut self.work.issue.memory;
        (memory.waiting_claim, memory.reported_blocker) = (None, None);
        if matches!(
            reason,
            Reason::EvidenceMissing | Reason::ReviewRequiredByRules | Reason::ReviewRequested
        ) {
            memory.revision.clone_from(&claim.revision);
            memory.waiting_claim = (reason != Reason::ReviewRequested).then_some(WaitingClaim {
                decision_id,
                assessment_id: claim.id,
                run_id: claim.run_id,
                rules_version: claim.rules_version,
                unverified_claim: claim.unverified_claim,
                has_new_evidence: false,
            });
        }
        match reason {
            Reason::ContinuationQueued => {
                self.requeue_assignee(Cause::new(CauseKind::Continuation, claim.run_id))
            }
            Reason::EvidenceFailed => {
                self.requeue_assignee(Cause::new(CauseKind::EvidenceFailed, None))
            }
            Reason::ReviewRequested => self.raise_review(decision_id, REQUESTED_REVIEW_PROMPT),
            Reason::ReviewRequiredByRules => self.raise_review(decision_id, REQUIRED_REVIEW_PROMPT),
            Reason::BlockerReported | Reason::NoEligibleParticipant => {
                memory.reported_blocker =
                    Some(ReportedBlocker { run_id: claim.run_id, time: self.now });
            }
            _ => {}
        }
        Ok(())
    }

    fn requeue_assignee(&mut self, cause: Cause) {
        if let Some(assignee_id) = self.work.issue.assignee_id {
            self.queue_work(assignee_id, cause);
        }
    }

    fn raise_review(&mut self, decision_id: Id, prompt: &str) {
        let card = Confirmation {
            prompt: prompt.into(),
            details: "The run's summary says what was done. Review stages still apply.".into(),
            accept_label: "Accept work".into(),
            reject_label: "Send back".into(),
            ..Confirmation::default()
        };
        self.raise_for_board(InteractionOrigin::CompletionReview, decision_id, card);
    }
}
