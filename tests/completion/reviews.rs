//! The board's card for a claim.

use crate::world::*;

async fn requested(w: &World, issue: Issue) -> (String, String) {
    let (id, running) = w.working_on(issue).await;
    running.end(RunOutcome::NeedsReview).await;
    let card_id = w.only_card(&id).await.id;
    (id, card_id)
}

#[tokio::test]
async fn accepting_accepts_the_claim_but_stages_and_failures_still_apply() {
    let w = World::new().await;
    let (id, card_id) = requested(&w, with_criteria(&["tests"])).await;
    w.admin.accept(&card_id).await.unwrap();
    assert_eq!((w.status(&id).await, w.admin.wakes_of(&id).await), (IssueStatus::Done, vec![]));

    let (id, card_id) = requested(&w, reviewed_by(&w.company.member("reviewer").await)).await;
    w.admin.accept(&card_id).await.unwrap();
    assert!(w.admin.get_issue(&id).await.review.is_some());

    let (id, card_id) = requested(&w, with_criteria(&["tests"])).await;
    w.record(&id, "tests", false, "").await;
    assert_wrong_state(w.admin.accept(&card_id).await, ErrorReason::CriteriaUnmet);
}

#[tokio::test]
async fn rejecting_returns_the_issue_to_its_assignee() {
    let w = World::new().await;
    let (id, card_id) = requested(&w, Issue::default()).await;
    reject(&w.admin, &card_id, "The migration is missing.").await.unwrap();
    assert_eq!(w.status(&id).await, IssueStatus::InProgress);
    assert_eq!(w.only_wake(&id).await.causes[0].interaction_id, card_id);
}

#[tokio::test]
async fn the_assignee_cannot_shake_off_the_review_that_it_asked_for() {
    let w = World::new().await;
    let (id, card_id) = requested(&w, Issue::default()).await;
    assert_denied(withdraw(&w.agent, &card_id).await, ErrorReason::PermissionDenied);
    assert_denied(w.agent.accept(&card_id).await, ErrorReason::PermissionDenied);
    w.agent.set_status(&id, IssueStatus::InProgress).await.unwrap();
    for status in [IssueStatus::Done, IssueStatus::Cancelled] {
        assert_wrong_state(w.agent.set_status(&id, status).await, ErrorReason::ReviewInProgress);
    }
    let finished = Running::start(&w.agent, &id).await.end(RunOutcome::Done).await;
    assert_eq!(finished.decision.unwrap().reason(), DecisionReason::WaitingOnInteraction);
}

#[tokio::test]
async fn only_evidence_that_settles_the_claim_outdates_a_review_that_the_rules_required() {
    let w = World::new().await;
    w.set_rule(UnverifiedClaim::Review).await;
    let id = w.claim_done(with_criteria(&["tests", "lint"])).await;
    let card = w.only_card(&id).await;
    w.record(&id, "tests", true, "abc").await;
    assert_eq!(w.only_card(&id).await, card);
    w.record(&id, "lint", true, "abc").await;
    assert_eq!(w.outcome(&card.id).await, InteractionOutcome::StaleTarget);
    assert_eq!((w.status(&id).await, w.admin.wakes_of(&id).await), (IssueStatus::Done, vec![]));

    let (id, _) = requested(&w, with_criteria(&["tests"])).await;
    w.record(&id, "tests", true, "").await;
    assert_eq!(w.only_card(&id).await.status(), InteractionStatus::Pending);
}

#[tokio::test]
async fn a_board_whose_only_member_was_the_assignee_still_sees_the_review() {
    let w = World::new().await;
    let id = w.admin.issue_for(&w.admin).await.id;
    reassign(&w.admin, &id, &w.agent).await.unwrap();
    Running::start(&w.agent, &id).await.end(RunOutcome::NeedsReview).await;
    assert_eq!(w.inbox(&id).await, [InboxItemKind::Interaction]);
    assert_denied(w.admin.accept(&w.only_card(&id).await.id).await, ErrorReason::PermissionDenied);
}
