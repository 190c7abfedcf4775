//! Cards that have an issue of their own, and cards whose addressee loses the issue.

use crate::world::*;

#[tokio::test]
async fn agents_that_keep_asking_each_other_are_held() {
    let w = World::new().await;
    w.allow_idle_runs(1).await;
    let peer = w.company.agent("peer").await;
    let (_, running) = w.working().await;
    let card = running.raise("", question_for(&peer)).await.unwrap();
    assert_eq!(w.hold(&card.issue_id).await, Some(HoldCause::NoProgress));
    Running::none_for(&peer).await;
}

#[tokio::test]
async fn an_answer_given_during_a_hold_wakes_the_asker_after_it() {
    let w = World::new().await;
    let card = w.agent.confirm("", "Deploy?").await.unwrap();
    w.stop_issue(&card.issue_id).await;
    w.admin.accept(&card.id).await.unwrap();
    assert_eq!(w.resume(&card.issue_id).await.status(), IssueStatus::Done);
    assert_eq!(Running::claim(&w.agent).await.causes(), [CauseKind::InteractionEnded]);
}

#[tokio::test]
async fn an_asker_cannot_make_its_cards_issue_done() {
    let w = World::new().await;
    let card = w.agent.confirm("", "Deploy?").await.unwrap();
    let taken = reassign(&w.agent, &card.issue_id, &w.agent).await;
    assert_wrong_state(taken, ErrorReason::ReviewInProgress);

    let service = w.company.service("deployer").await;
    let card = service.confirm("", "Deploy?").await.unwrap();
    let done = service.set_status(&card.issue_id, IssueStatus::Done).await;
    assert_wrong_state(done, ErrorReason::ReviewInProgress);
}

#[tokio::test]
async fn an_addressee_that_loses_the_issue_is_still_woken_for_its_card() {
    let w = World::new().await;
    let id = w.assign(Issue::default()).await;
    w.admin.raise(&id, question_for(&w.agent)).await.unwrap();
    Running::claim(&w.agent).await;
    edit(&w.admin, &id, "assignee_id", Issue::default()).await.unwrap();
    assert_eq!(kinds(&w.only_wake(&id).await.causes), [CauseKind::InteractionAddressed]);
}
