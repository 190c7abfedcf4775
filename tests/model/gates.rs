//! The oracle's own count of who has approved an issue.

use std::collections::HashSet;

use countersign::{
    domain::{
        Id,
        command::IssueCommand,
        issue::{Issue, Stage},
    },
    proto::{DecisionKind, InteractionOrigin, IssueStatus as Status, Verdict},
};

use crate::oracle::Commit;

#[derive(Default)]
pub struct Gates {
    /// Everyone who has had the work.
    assignee_ids: HashSet<Id>,
    /// Everyone who had had it when its latest review card was raised.
    reviewed_ids: HashSet<Id>,
    /// The policy as it stood at the submission. Empty between rounds.
    round: Vec<Tally>,
    /// The latest evidence is a failure that counts for every revision.
    failing: bool,
}

struct Tally {
    stage: Stage,
    approver_ids: HashSet<Id>,
    passed_by_board: bool,
}

impl Gates {
    pub fn judge(&mut self, commit: &Commit, before: Option<&Issue>, after: &Issue) {
        self.assignee_ids.extend(after.assignee_id);
        let Some(before) = before else { return };
        let gates = |it: &Issue| (it.policy.clone(), it.criteria.clone(), it.watchdog.clone());
        assert!(gates(before) == gates(after) || commit.is_by_board(), "the gates were edited");
        if let Some(record) = commit.changes.evidence.last() {
            self.failing = !record.passed && record.revision.is_empty();
        }
        if let Some(review) = &before.review {
            self.count(commit, review.stage_index);
            assert_frozen(commit, before, after);
        }
        if commit.accepts(InteractionOrigin::CompletionReview) {
            assert!(!self.reviewed_ids.iter().any(|id| commit.is_by(*id)), "own work accepted");
        }
        let mut pending = commit.changes.cards.iter().filter(|card| card.is_pending());
        if pending
            .any(|it| (it.issue_id, it.origin) == (after.id, InteractionOrigin::CompletionReview))
        {
            self.reviewed_ids.clone_from(&self.assignee_ids);
        }
        if after.status == Status::Done && before.status != Status::Done {
            self.assert_passed(commit, after);
        }

        let [old, new] = [before, after].map(|it| it.review.as_ref().map(|review| review.round));
        if old != new {
            let stages = after.policy.iter().filter(|_| new.is_some()).cloned();
            let tally =
                |stage| Tally { stage, approver_ids: HashSet::new(), passed_by_board: false };
            self.round = stages.map(tally).collect();
        }
        // Sending work back and reopening it discard its evidence.
        let sent_back = commit.command.is_some_and(|it| matches!(it, IssueCommand::Resolve { .. }));
        self.failing &= !(sent_back || before.is_closed() || old.is_some());
    }

    fn count(&mut self, commit: &Commit, stage_index: usize) {
        if commit.accepts(InteractionOrigin::StageEscalation) {
            self.assert_not_own_work(commit);
            self.round[stage_index].passed_by_board = true;
        }
        let comment = match commit.command {
            Some(IssueCommand::DecideStage { verdict: Verdict::Approve, comment, .. }) => comment,
            Some(IssueCommand::SetStatus(set))
                if set.status == Status::Done && !set.override_gates =>
            {
                &set.comment
            }
            _ => return,
        };
        self.assert_not_own_work(commit);
        let (tally, id) = (&mut self.round[stage_index], commit.caller.unwrap().id);
        assert!(tally.stage.participant_ids.contains(&id), "a stranger approved");
        assert!(!comment.trim().is_empty(), "an approval had no comment");
        tally.approver_ids.insert(id);
    }

    fn assert_not_own_work(&self, commit: &Commit) {
        assert!(!self.assignee_ids.iter().any(|id| commit.is_by(*id)), "an assignee approved");
    }

    fn assert_passed(&self, commit: &Commit, issue: &Issue) {
        if matches!(commit.command, Some(IssueCommand::SetStatus(set)) if set.override_gates) {
            let kinds: Vec<_> = commit.changes.decisions.iter().map(|it| it.kind).collect();
            assert!(
                commit.is_by_board() && kinds == [DecisionKind::Overridden],
                "a hidden override"
            );
            return;
        }
        assert!(issue.policy.is_empty() || !self.round.is_empty(), "DONE without a round");
        for Tally { stage, approver_ids, passed_by_board } in &self.round {
            let approved = *passed_by_board || approver_ids.len() >= stage.approvals_needed;
            assert!(approved, "DONE without the approvals of {stage:?}");
        }
        let unblocked = !commit.changes.removed_blockers.is_empty();
        assert!(unblocked || !commit.world.has_open_blocker(issue.id), "DONE with an open blocker");
        assert!(!self.failing || issue.criteria.is_empty(), "DONE with a failed criterion");
    }
}

fn assert_frozen(commit: &Commit, before: &Issue, after: &Issue) {
    let changes = commit.changes;
    let edited = before.assignee_id != after.assignee_id
        || changes.descriptions.iter().any(|it| it.issue_id == after.id)
        || changes
            .blockers
            .iter()
            .chain(&changes.removed_blockers)
            .any(|it| it.issue_id == after.id)
        || !changes.documents.is_empty();
    assert!(!edited, "work changed while it was under review");
}
