//! Agents that keep requesting changes hand the stage to the board.

use Verdict::{Approve, RequestChanges};

use crate::team::*;

/// An issue whose first stage has gone to the board, and its card.
async fn deadlock(Team { admin, agent, other, member, .. }: &Team) -> (String, String) {
    let issue = admin.gated_issue(agent, &[stage(&[other], 1), stage(&[member], 1)]).await;
    for _ in 0..2 {
        let returned = other.decide(&issue, &agent.submit(&issue).await, RequestChanges).await;
        assert_eq!(returned.unwrap().status(), InProgress);
        // Retracting does not reset the count.
        agent.submit(&issue).await;
        agent.set_status(&issue, InProgress).await.unwrap();
    }
    let escalated = other.decide(&issue, &agent.submit(&issue).await, RequestChanges).await;
    (issue, escalated.unwrap().review.unwrap().escalation_interaction_id)
}

#[tokio::test]
async fn the_board_decides_the_stage_through_one_card_with_a_note() {
    let team @ Team { admin, agent, other, .. } = &team().await;
    let (issue, card) = &deadlock(team).await;
    assert_eq!(admin.inbox().await, [(InboxItemKind::Interaction, card.clone())]);
    assert_eq!((other.inbox().await, other.woken_by(issue).await), (vec![], vec![]));
    refused(other.set_status_saying(issue, Done, "Fine, then.").await, Reason::ReviewInProgress);
    denied(agent.withdraw(card, "").await);
    denied(other.accept_with(card, "Fine.", &[]).await);
    assert_invalid(admin.accept(card).await, Reason::DecisionCommentRequired, "note");
    assert_invalid(admin.reject(card, " ").await, Reason::DecisionCommentRequired, "note");
    admin.accept_with(card, "Good enough.", &[]).await.unwrap();
    assert_eq!(admin.get_issue(issue).await.review.unwrap().stage_index, 1);
    let last = admin.decisions_of(issue).await.pop().unwrap();
    assert_eq!(
        (last.verdict(), &*last.comment, &last.interaction_id),
        (Approve, "Good enough.", card)
    );

    let (issue, card) = &deadlock(team).await;
    admin.reject(card, "The reviewer is right.").await.unwrap();
    assert_eq!(admin.status_of(issue).await, InProgress);
    // A person has decided, so the agents start counting again.
    let returned = other.decide(issue, &agent.submit(issue).await, RequestChanges).await;
    assert_eq!(returned.unwrap().status(), InProgress);
}

#[tokio::test]
async fn neither_retracting_nor_withdrawing_the_card_passes_the_stage() {
    let team @ Team { admin, agent, other, .. } = &team().await;
    let (issue, card) = &deadlock(team).await;
    agent.set_status(issue, InProgress).await.unwrap();
    assert_ended(
        &admin.get_card(card).await,
        CardStatus::Expired,
        Outcome::StaleTarget,
        "Out of date",
    );
    let review = agent.set_status(issue, Done).await.unwrap().review.unwrap();
    admin.withdraw(&review.escalation_interaction_id, "Sort it out.").await.unwrap();
    let review = admin.get_issue(issue).await.review.unwrap();
    assert_eq!((review.stage_index, &*review.escalation_interaction_id), (0, ""));
    assert_eq!(other.woken_by(issue).await, [CauseKind::Stage]);
    other.decide(issue, &review.gate_id, Approve).await.unwrap();
}

#[tokio::test]
async fn only_requests_in_a_row_by_agents_count_towards_the_companys_limit() {
    let Team { admin, agent, other, member, .. } = &team().await;
    admin.configure("max_agent_rounds", |it| it.max_agent_rounds = 2).await.unwrap();
    let issue = &admin.gated_issue(agent, &[stage(&[other, member], 1)]).await;
    for (reviewer, status) in [
        (other, InProgress),
        (member, InProgress),
        (member, InProgress),
        (other, InProgress),
        (other, InReview),
    ] {
        let decided = reviewer.decide(issue, &agent.submit(issue).await, RequestChanges).await;
        assert_eq!(decided.unwrap().status(), status);
    }
}
