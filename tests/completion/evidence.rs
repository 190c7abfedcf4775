//! Which evidence counts, and what it does to a claim that waits for it.

use DecisionReason::{CompletionAccepted, EvidenceFailed, EvidenceMissing, SubmittedForReview};

use crate::world::*;

async fn ask_for_done(caller: &Caller, id: &str, revision: &str) -> Result<(), tonic::Status> {
    let (issue_id, status, revision) = (id.into(), IssueStatus::Done.into(), revision.into());
    let request = SetIssueStatusRequest { issue_id, status, revision, ..Default::default() };
    caller.decisions().set_issue_status(request).await.map(drop)
}

#[tokio::test]
async fn a_claim_without_evidence_is_not_done_and_raises_no_card_until_ci_completes_it() {
    let w = World::new().await;
    let ci = w.company.service("ci").await;
    let id = w.unverified_claim().await;
    let waiting = w.history(&id).await;
    assert_eq!(waiting.issue.status(), IssueStatus::InProgress);
    assert!(waiting.cards.is_empty() && waiting.wakes.is_empty());

    let request = RecordEvidenceRequest {
        issue_id: id.clone(),
        criterion_id: "tests".into(),
        passed: true,
        revision: "abc".into(),
        ..Default::default()
    };
    for caller in [&w.agent, &w.company.member("member").await] {
        let word = caller.decisions().record_evidence(request.clone()).await;
        assert_denied(word, ErrorReason::PermissionDenied);
    }
    let recorded = ci.decisions().record_evidence(request).await.unwrap().into_inner();
    assert_eq!(recorded.issue.unwrap().status(), IssueStatus::Done);

    let done = w.history(&id).await;
    assert_eq!(done.reasons(), [EvidenceMissing, CompletionAccepted]);
    assert_eq!(done.decisions[0], waiting.decisions[0]);
    assert_eq!(done.assessments[0], waiting.assessments[0]);
    assert_eq!(done.decisions[1].supersedes_id, waiting.decisions[0].id);
    assert_eq!(done.assessments[1].supersedes_id, waiting.assessments[0].id);
    assert_eq!(done.assessments[1].findings[0].evidence_id, recorded.evidence.unwrap().id);
    assert_eq!((done.wakes, w.count(&id, EventType::RunStarted).await), (vec![], 1));
}

#[tokio::test]
async fn evidence_for_another_revision_decides_nothing() {
    let w = World::new().await;
    let id = w.unverified_claim().await;
    w.record(&id, "tests", true, "older").await;
    w.record(&id, "tests", false, "newer").await;
    assert_eq!(w.history(&id).await.reasons(), [EvidenceMissing]);
    for revision in ["", "abc", "newer"] {
        assert_wrong_state(ask_for_done(&w.agent, &id, revision).await, ErrorReason::CriteriaUnmet);
    }
    ask_for_done(&w.agent, &id, "older").await.unwrap();
}

#[tokio::test]
async fn a_claim_waits_for_every_criterion_and_then_for_its_stages() {
    let w = World::new().await;
    let policy = reviewed_by(&w.admin).policy;
    let id = w.claim_done(Issue { policy, ..with_criteria(&["tests", "lint"]) }).await;
    w.record(&id, "tests", true, "abc").await;
    assert_eq!(w.status(&id).await, IssueStatus::InProgress);
    w.record(&id, "lint", true, "").await;
    assert_eq!(w.history(&id).await.reasons().pop(), Some(SubmittedForReview));

    decide(&w.admin, &id, Verdict::Approve).await.unwrap();
    let mut history = w.history(&id).await;
    assert_eq!(history.issue.status(), IssueStatus::Done);
    assert_eq!(history.decisions.pop().unwrap().revision, "abc");
}

#[tokio::test]
async fn a_late_failure_wakes_the_assignee_and_ends_the_claim() {
    let w = World::new().await;
    let id = w.unverified_claim().await;
    w.record(&id, "tests", false, "abc").await;
    assert_eq!(kinds(&w.only_wake(&id).await.causes), [CauseKind::EvidenceFailed]);
    w.record(&id, "tests", true, "abc").await;
    assert_eq!(w.history(&id).await.reasons(), [EvidenceMissing, EvidenceFailed]);
}

#[tokio::test]
async fn late_evidence_never_overwrites_a_later_change() {
    use IssueStatus::{Backlog, Blocked, Cancelled, InProgress, Todo};
    let w = World::new().await;
    let mut ids = Vec::new();
    for statuses in [&[Backlog][..], &[Blocked], &[Cancelled], &[Todo, InProgress]] {
        let id = w.unverified_claim().await;
        for status in statuses {
            w.admin.set_status_saying(&id, *status, "Not yet.").await.unwrap();
        }
        ids.push(id);
    }
    let (reassigned, running_again) = (w.unverified_claim().await, w.unverified_claim().await);
    reassign(&w.admin, &reassigned, &w.admin).await.unwrap();
    Running::start(&w.agent, &running_again).await;

    for id in ids.into_iter().chain([reassigned, running_again]) {
        let status = w.status(&id).await;
        w.record(&id, "tests", true, "abc").await;
        let history = w.history(&id).await;
        assert_eq!((history.issue.status(), history.reasons()), (status, vec![EvidenceMissing]));
    }
}

#[tokio::test]
async fn evidence_on_a_held_issue_decides_at_the_resume() {
    let w = World::new().await;
    let id = w.unverified_claim().await;
    w.stop_issue(&id).await;
    w.record(&id, "tests", true, "abc").await;
    assert_eq!(w.status(&id).await, IssueStatus::InProgress);
    assert_eq!(w.resume(&id).await.status(), IssueStatus::Done);
    assert_eq!(w.admin.wakes_of(&id).await, []);
}

#[tokio::test]
async fn evidence_that_races_the_claim_on_another_replica_completes_the_issue() {
    let mut w = World::new().await;
    let other = w.server.replica().await;
    w.admin = w.admin.on(&other).await;
    for _ in 0..20 {
        let (id, running) = w.working_on(with_criteria(&["tests"])).await;
        tokio::join!(running.end(RunOutcome::Done), w.record(&id, "tests", true, ""));
        assert_eq!(w.status(&id).await, IssueStatus::Done);
    }
}

#[tokio::test]
async fn the_latest_record_counts_until_changes_are_requested_or_the_issue_is_reopened() {
    let w = World::new().await;
    let id =
        w.assign(Issue { policy: reviewed_by(&w.admin).policy, ..with_criteria(&["tests"]) }).await;
    let assert_unmet = async || {
        assert_wrong_state(ask_for_done(&w.agent, &id, "abc").await, ErrorReason::CriteriaUnmet);
    };
    let pass_and_submit = async || {
        w.record(&id, "tests", true, "abc").await;
        ask_for_done(&w.agent, &id, "abc").await.unwrap();
    };
    w.record(&id, "tests", true, "abc").await;
    w.record(&id, "tests", false, "").await;
    assert_unmet().await;

    pass_and_submit().await;
    decide(&w.admin, &id, Verdict::RequestChanges).await.unwrap();
    assert_unmet().await;

    pass_and_submit().await;
    decide(&w.admin, &id, Verdict::Approve).await.unwrap();
    w.admin.set_status(&id, IssueStatus::Todo).await.unwrap();
    assert_unmet().await;
}

#[tokio::test]
async fn a_failure_ends_an_active_round_only_for_the_revision_under_review() {
    let w = World::new().await;
    let policy = reviewed_by(&w.admin).policy;
    let id = w.claim_done(Issue { policy, ..with_criteria(&["tests"]) }).await;
    w.record(&id, "tests", true, "abc").await;
    w.record(&id, "tests", false, "other").await;
    assert_eq!(w.status(&id).await, IssueStatus::InReview);

    w.record(&id, "tests", false, "abc").await;
    let issue = w.admin.get_issue(&id).await;
    assert_eq!((issue.status(), issue.review), (IssueStatus::InProgress, None));
    assert_eq!(kinds(&w.only_wake(&id).await.causes), [CauseKind::EvidenceFailed]);
}
