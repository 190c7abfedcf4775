//! Evidence, and what it says of an issue's criteria.

use super::Draft;
use crate::{
    domain::{
        Result,
        command::NewEvidence,
        error::ensure,
        issue::Milestone,
        records::Evidence,
        run::Cause,
        values::{add_once, id_text},
    },
    proto::{CauseKind, EventType, Finding, FindingState, IssueStatus},
};

impl Draft<'_> {
    pub(super) fn record_evidence(&mut self, new: &NewEvidence) -> Result<()> {
        let known: Vec<_> = self.work.issue.criteria.iter().map(|it| it.id.as_str()).collect();
        ensure!(
            known.contains(&new.criterion_id.as_str()),
            NotFound,
            "the issue has no such criterion; its criteria are {known:?}"
        );
        let evidence = Evidence {
            id: self.ids.draw(),
            issue_id: self.work.issue.id,
            criterion_id: new.criterion_id.clone(),
            revision: new.revision.clone(),
            passed: new.passed,
            uri: new.uri.clone(),
            note: new.note.clone(),
            actor_id: self.by.principal_id()?,
            create_time: self.now,
        };
        self.emit_record(EventType::EvidenceRecorded, evidence.id);
        if evidence.passed {
            self.reach(Milestone::Criterion(evidence.criterion_id.clone()));
        }
        let memory = &mut self.work.issue.memory;
        if let Some(claim) = &mut memory.waiting_claim {
            claim.has_new_evidence |= evidence.counts_for(&memory.revision);
        }
        self.evidence.push(evidence.clone());
        self.out.reply.evidence = Some(evidence.clone());
        self.out.changes.evidence.push(evidence);
        Ok(())
    }

    /// Passing something for the first time is progress.
    pub(super) fn reach(&mut self, milestone: Milestone) {
        let memory = &mut self.work.issue.memory;
        if add_once(&mut memory.milestones, milestone) {
            memory.idle_runs = 0;
        }
    }

    /// For each criterion, what the latest record that counts for `revision` says.
    pub(super) fn findings(&self, revision: &str) -> Vec<Finding> {
        let since = self.work.issue.memory.evidence_since;
        let counts =
            |it: &&Evidence| it.counts_for(revision) && since.is_none_or(|t| it.create_time > t);
        let finding = |criterion_id: &String| {
            let records = self.evidence.iter().filter(|it| it.criterion_id == *criterion_id);
            let latest = records.filter(counts).max_by_key(|it| it.id);
            let state = match latest {
                None => FindingState::Missing,
                Some(record) if record.passed => FindingState::Passed,
                Some(_) => FindingState::Failed,
            };
            Finding {
                criterion_id: criterion_id.clone(),
                state: state.into(),
                evidence_id: id_text(latest.map(|record| record.id)),
            }
        };
        self.work.issue.criteria.iter().map(|criterion| finding(&criterion.id)).collect()
    }

    pub(super) fn require_findings(&self, revision: &str, refused: &[FindingState]) -> Result<()> {
        for (index, finding) in self.findings(revision).iter().enumerate() {
            ensure!(
                !refused.contains(&finding.state()),
                CriteriaUnmet,
                "the evidence for criteria[{index}] is {} for this revision; the board or a service \
                 must record that it passed",
                finding.state()
            );
        }
        Ok(())
    }

    pub(super) fn end_round_on_failed_evidence(&mut self) {
        let review = self.work.issue.review.as_ref();
        if review
            .is_some_and(|review| worst(&self.findings(&review.revision)) == FindingState::Failed)
        {
            self.set_status(IssueStatus::InProgress);
            self.wake_assignee(Cause::new(CauseKind::EvidenceFailed, None));
        }
    }
}

/// Failed if any criterion has, else missing if any is, else passed.
pub(super) fn worst(findings: &[Finding]) -> FindingState {
    let any = |state: &FindingState| findings.iter().any(|finding| finding.state() == *state);
    [FindingState::Failed, FindingState::Missing]
        .into_iter()
        .find(any)
        .unwrap_or(FindingState::Passed)
}
