//! What the end of a run does to its tool actions.

use crate::world::*;

async fn state(w: &World, card_id: &str) -> ToolActionState {
    match w.admin.get_card(card_id).await.kind {
        Some(interaction::Kind::Confirmation(card)) => card.tool_action.unwrap().state(),
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn stop_cancels_a_runs_tool_actions_on_its_own_issue_and_on_others() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    let mut cards = Vec::new();
    for issue_id in [id.as_str(), ""] {
        let pending = running.raise(issue_id, tool_call()).await.unwrap().id;
        let approved = running.raise(issue_id, tool_call()).await.unwrap().id;
        w.admin.accept(&approved).await.unwrap();
        cards.push((pending, approved));
    }
    running.stop_as(&w.admin).await.unwrap();
    for (pending, approved) in cards.iter().rev() {
        assert_wrong_state(w.admin.accept(pending).await, ErrorReason::InteractionNotPending);
        assert!(claim_action(&w.agent, approved).await.is_err());
    }
    w.swept().await;
    for (pending, approved) in &cards {
        assert_eq!(w.outcome(pending).await, InteractionOutcome::RunStopped);
        assert_eq!(state(&w, pending).await, ToolActionState::Cancelled);
        assert_eq!(state(&w, approved).await, ToolActionState::Cancelled);
    }
}

#[tokio::test]
async fn a_claim_is_unknown_once_its_run_ends_and_the_dead_token_may_still_report_it() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    let card = running.raise(&id, tool_call()).await.unwrap();
    w.admin.accept(&card.id).await.unwrap();
    claim_action(&running, &card.id).await.unwrap();
    running.stop_as(&w.admin).await.unwrap();
    assert_eq!(state(&w, &card.id).await, ToolActionState::Unknown);
    assert!(w.inbox(&id).await.contains(&InboxItemKind::UnknownToolAction));

    let request = ReportToolActionRequest {
        interaction_id: card.id.clone(),
        state: ToolActionState::Executed.into(),
        ..Default::default()
    };
    running.interactions().report_tool_action(request).await.unwrap();
    assert_eq!(state(&w, &card.id).await, ToolActionState::Executed);
    assert_eq!(w.inbox(&id).await, [InboxItemKind::Hold]);
}
