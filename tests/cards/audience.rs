//! Who may resolve a card, and whose inbox shows what.

use crate::team::*;

fn waiting(card: &Interaction) -> (InboxItemKind, String) {
    (InboxItemKind::Interaction, card.id.clone())
}

#[tokio::test]
async fn a_card_is_for_its_addressees_or_else_for_the_board() {
    let Team { admin, agent, other, member, issue, .. } = &team().await;
    let open = agent.confirm(issue, "Go?").await.unwrap();
    let addressed = agent.raise(issue, card_for(&[member])).await.unwrap();
    assert_eq!(admin.inbox().await, [waiting(&open)]);
    assert_eq!(member.inbox().await, [waiting(&addressed)]);
    for (who, card) in [(member, &open), (other, &open), (admin, &addressed), (other, &addressed)] {
        denied(who.accept(&card.id).await);
    }
    admin.accept(&open.id).await.unwrap();
    member.accept(&addressed.id).await.unwrap();
    assert_eq!((admin.inbox().await, member.inbox().await), (vec![], vec![]));
}

#[tokio::test]
async fn neither_the_creator_nor_an_excluded_user_resolves_a_card() {
    let Team { company, admin, agent, member, issue, .. } = &team().await;
    let (starter, director) = (company.board("starter").await, company.board("director").await);
    let card = Interaction { excluded_ids: ids(&[&starter]), ..confirmation("Go?") };
    let card = admin.raise(issue, card).await.unwrap();
    for barred in [admin, &starter] {
        denied(barred.accept(&card.id).await);
        assert_eq!(barred.inbox().await, []);
    }
    director.accept(&card.id).await.unwrap();
    let own = agent.raise(issue, card_for(&[agent, member])).await.unwrap();
    denied(agent.accept(&own.id).await);
    denied(agent.start_run(issue).await.unwrap().1.accept(&own.id).await);
}

#[tokio::test]
async fn a_card_that_nobody_could_resolve_is_refused() {
    let Team { company, admin, agent, member, issue, .. } = &team().await;
    let (service, guest) = (company.service("ci").await, company.low_trust_agent("guest").await);
    admin.manage(member, "disabled", |it| it.disabled = true).await.unwrap();
    for (creator, card) in [
        (admin, confirmation("Go?")),
        (agent, Interaction { excluded_ids: ids(&[admin]), ..confirmation("Go?") }),
        (agent, card_for(&[agent, &service, &guest, member])),
    ] {
        let raised = creator.raise(issue, card).await;
        assert_invalid(raised, Reason::NoEligibleResolver, "interaction.addressee_ids");
    }
}

#[tokio::test]
async fn an_addressed_agent_is_woken_and_the_board_may_answer_in_its_place() {
    let Team { admin, agent, other, issue, .. } = &team().await;
    for resolver in [other, admin] {
        let card = agent.raise(issue, card_for(&[other])).await.unwrap();
        assert_eq!(other.woken_by(issue).await, [CauseKind::InteractionAddressed]);
        assert_eq!((other.inbox().await, admin.inbox().await), (vec![waiting(&card)], vec![]));
        resolver.accept(&card.id).await.unwrap();
        assert_eq!(other.woken_by(issue).await, []);
    }
}

#[tokio::test]
async fn a_card_that_only_agents_can_answer_escalates_after_a_day_by_default() {
    let Team { company, agent, other, member, issue, .. } = &team().await;
    let (service, day) = (company.service("ci").await, Some(millis(24 * 3_600_000)));
    for (creator, addressees, expected) in [
        (agent, &[other][..], day),
        (agent, &[other, &service], day),
        (member, &[other, member], day),
        (agent, &[other, member], None),
    ] {
        assert_eq!(
            creator.raise(issue, card_for(addressees)).await.unwrap().escalate_after,
            expected
        );
    }
}

#[tokio::test]
async fn an_unanswered_card_reaches_the_boards_inbox_undecided() {
    let Team { admin, agent, other, member, issue, .. } = &team().await;
    let ignored = Interaction { escalate_after: Some(millis(50)), ..card_for(&[other]) };
    let cards = [
        agent.raise(issue, ignored).await.unwrap(),
        agent.raise(issue, card_for(&[member])).await.unwrap(),
    ];
    admin.manage(member, "disabled", |it| it.disabled = true).await.unwrap();
    let expected = cards.each_ref().map(waiting);
    eventually("both cards escalate", async || (admin.inbox().await == expected).then_some(()))
        .await;
    for card in cards {
        let card = admin.get_card(&card.id).await;
        assert_eq!((card.status(), card.open_to_board), (CardStatus::Pending, true));
        admin.accept(&card.id).await.unwrap();
    }
}

#[tokio::test]
async fn the_boards_inbox_shows_holds_reported_blockers_and_stalled_work() {
    let Team { admin, agent, member, issue, .. } = &team().await;
    let held = admin.issue_for(agent).await.id;
    admin.stop(&held).await;
    let blocked = admin.issue_for(agent).await.id;
    let (run, token) = agent.start_run(&blocked).await.unwrap();
    token.finish(&run, RunOutcome::Blocked).await;
    let abandoned = admin.issue_for(agent).await.id;
    let card = agent.confirm(&abandoned, "Go?").await.unwrap();
    agent.set_status(&abandoned, InReview).await.unwrap();
    agent.withdraw(&card.id, "").await.unwrap();
    let mut expected = vec![
        (InboxItemKind::Hold, held),
        (InboxItemKind::ReportedBlocker, blocked),
        (InboxItemKind::Stalled, abandoned),
    ];
    assert_eq!(admin.inbox().await, expected);

    // Work that is unassigned, in the backlog or being run never stalls.
    admin.new_issue().await;
    admin.set_status(&admin.issue_for(agent).await.id, Backlog).await.unwrap();
    agent.start_run(&admin.issue_for(agent).await.id).await.unwrap();
    admin.configure("stall_after", |it| it.stall_after = Some(millis(1))).await.unwrap();
    expected.insert(0, (InboxItemKind::Stalled, issue.clone()));
    assert_eq!(admin.inbox().await, expected);
    assert_eq!(member.inbox().await, []);
}

#[tokio::test]
async fn a_relay_decides_as_its_user_and_is_recorded() {
    let Team { company, admin, agent, other, member, issue, .. } = &team().await;
    let (relay, service) = (company.relay("chat").await, company.service("ci").await);
    let card = agent.raise(issue, card_for(&[member])).await.unwrap();
    let impostors = [
        relay.clone(),
        relay.on_behalf_of(admin),
        relay.on_behalf_of(other),
        service.on_behalf_of(member),
    ];
    for impostor in impostors {
        denied(impostor.accept(&card.id).await);
    }
    let relayed = relay.on_behalf_of(member);
    assert_eq!(relayed.inbox().await, [waiting(&card)]);
    let result = relayed.accept(&card.id).await.unwrap().result.unwrap();
    let event = admin.endings_of(issue).await.remove(0);
    assert_eq!(
        [result.actor_id, result.via_id, event.actor_id, event.via_id][..],
        ids(&[member, &relay, member, &relay])
    );
}
