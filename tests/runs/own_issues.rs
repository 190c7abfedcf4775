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

#[tokio::test]
async fn a_blocker_delays_a_yes_and_does_not_keep_a_no_open() {
    let w = World::new().await;
    let blocker = w.admin.new_issue().await.id;
    let blocked_card = async || {
        let card = w.agent.confirm("", "Deploy?").await.unwrap();
        let blocked = Issue { blocker_ids: vec![blocker.clone()], ..Default::default() };
        edit(&w.agent, &card.issue_id, "blocker_ids", blocked).await.unwrap();
        card
    };
    let (yes, no) = (blocked_card().await, blocked_card().await);
    reject(&w.admin, &no.id, "Not today.").await.unwrap();
    assert_eq!(w.status(&no.issue_id).await, IssueStatus::Cancelled);

    w.admin.accept(&yes.id).await.unwrap();
    assert_eq!(w.status(&yes.issue_id).await, IssueStatus::InReview);
    w.admin.set_status(&blocker, IssueStatus::Done).await.unwrap();
    w.swept().await;
    assert_eq!(w.status(&yes.issue_id).await, IssueStatus::Done);
    assert_eq!(kinds(&w.only_wake(&yes.issue_id).await.causes), [CauseKind::InteractionEnded]);
}

#[tokio::test]
async fn an_asker_cannot_reopen_its_expired_cards_issue_ahead_of_the_sweep() {
    let w = World::without_timers().await;
    let service = w.company.service("deployer").await;
    let card = service.confirm("", "Deploy?").await.unwrap();
    w.execute("UPDATE interactions SET expire_time = now()").await;
    let reopened = service.set_status(&card.issue_id, IssueStatus::Todo).await;
    assert_denied(reopened, ErrorReason::PermissionDenied);
}

#[tokio::test]
async fn an_approval_that_expires_unclaimed_still_wakes_the_asker() {
    let w = World::new().await;
    let card = w.agent.raise("", tool_call()).await.unwrap();
    w.admin.accept(&card.id).await.unwrap();
    w.execute("UPDATE interactions SET expire_time = now(); UPDATE issues SET due_time = now()")
        .await;
    eventually("the issue is cancelled", async || {
        (w.status(&card.issue_id).await == IssueStatus::Cancelled).then_some(())
    })
    .await;
    assert_eq!(Running::claim(&w.agent).await.causes(), [CauseKind::InteractionEnded]);
}

#[tokio::test]
async fn a_run_cannot_finish_a_cards_issue_while_its_tool_action_is_unsettled() {
    let w = World::new().await;
    let card = w.agent.raise("", tool_call()).await.unwrap();
    reassign(&w.admin, &card.issue_id, &w.agent).await.unwrap();
    w.admin.accept(&card.id).await.unwrap();
    let running = Running::claim(&w.agent).await;
    claim_action(&running, &card.id).await.unwrap();
    running.end(RunOutcome::Done).await;
    assert_eq!(w.status(&card.issue_id).await, IssueStatus::InReview);
}

#[tokio::test]
async fn a_mention_in_the_comment_that_supersedes_the_card_still_wakes() {
    let w = World::new().await;
    let other = w.company.agent("other").await;
    let card = Interaction { supersede_on_user_comment: true, ..confirmation("Deploy?") };
    let card = w.agent.raise("", card).await.unwrap();
    w.admin.comment(&card.issue_id, "@other please do this instead.").await.unwrap();
    assert_eq!(w.status(&card.issue_id).await, IssueStatus::Cancelled);
    assert_eq!(Running::claim(&other).await.causes(), [CauseKind::Mention]);
}

#[tokio::test]
async fn an_agents_mention_after_the_cards_deadline_wakes_nobody() {
    let w = World::without_timers().await;
    let other = w.company.agent("other").await;
    let card = w.agent.confirm("", "Deploy?").await.unwrap();
    w.execute("UPDATE interactions SET expire_time = now()").await;
    w.agent.comment(&card.issue_id, "@other have a look.").await.unwrap();
    Running::none_for(&other).await;
}

#[tokio::test]
async fn withdrawing_the_card_does_not_end_a_round_that_the_board_began() {
    let w = World::new().await;
    let reviewer = w.company.member("reviewer").await;
    let card = w.agent.confirm("", "Deploy?").await.unwrap();
    edit(&w.admin, &card.issue_id, "policy", reviewed_by(&reviewer)).await.unwrap();
    w.admin.set_status(&card.issue_id, IssueStatus::Done).await.unwrap();
    withdraw(&w.agent, &card.id).await.unwrap();
    assert!(w.admin.get_issue(&card.issue_id).await.review.is_some());
}
