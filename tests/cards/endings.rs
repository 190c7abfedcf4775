//! Withdrawal and expiry, whom an ending wakes, and waiting for one.

use std::time::{Duration, SystemTime};

use crate::team::*;

#[tokio::test]
async fn the_board_the_creator_and_the_assignee_withdraw_and_nobody_else() {
    let Team { company, admin, agent, other, member, issue, .. } = &team().await;
    let (bystander, guest) =
        (company.agent("bystander").await, company.low_trust_agent("guest").await);
    admin.comment(issue, "@guest").await.unwrap();
    for who in [admin, other, agent] {
        let id = other.confirm(issue, "Go?").await.unwrap().id;
        for outsider in [&bystander, &guest, member] {
            denied(outsider.withdraw(&id, "").await);
        }
        let card = who.withdraw(&id, "  Obsolete.\n").await.unwrap();
        assert_ended(&card, CardStatus::Withdrawn, Outcome::Withdrawn, "Withdrawn");
        let result = card.result.unwrap();
        assert_eq!((&*result.reason, &result.actor_id), ("Obsolete.", &who.id));
        let again = refused(who.withdraw(&id, "").await, Reason::InteractionNotPending);
        assert_eq!(detail(&again, "outcome"), "WITHDRAWN");
    }
    assert_eq!(admin.endings_of(issue).await.len(), 3);

    admin.assign(issue, &guest).await.unwrap();
    denied(guest.withdraw(&other.confirm(issue, "Go?").await.unwrap().id, "").await);
}

#[tokio::test]
async fn a_card_of_another_issue_or_company_is_not_found() {
    let Team { server, admin, agent, issue, .. } = &team().await;
    let id = agent.confirm(issue, "Go?").await.unwrap().id;
    let elsewhere = admin.new_issue().await.id;
    let answers = [
        admin.withdraw(&uuid::Uuid::new_v4().to_string(), "").await.map(drop),
        server.company().await.admin.withdraw(&id, "").await.map(drop),
        call!(
            admin.interactions().withdraw_interaction,
            WithdrawInteractionRequest { interaction_id: &id, issue_id: &elsewhere }
        )
        .map(drop),
        call!(
            admin.interactions().get_interaction,
            GetInteractionRequest { interaction_id: &id, issue_id: &elsewhere }
        )
        .map(drop),
    ];
    let messages = answers.map(|answer| refused(answer, Reason::NotFound).message().to_owned());
    assert!(messages.iter().all(|message| *message == messages[0]), "{messages:?}");
    assert_eq!(admin.get_card(&id).await.status(), CardStatus::Pending);
}

#[tokio::test]
async fn an_assignee_with_a_live_run_withdraws_only_with_its_token() {
    let Team { agent, other, issue, .. } = &team().await;
    let id = other.confirm(issue, "Go?").await.unwrap().id;
    let (run, token) = agent.start_run(issue).await.unwrap();
    refused(agent.withdraw(&id, "").await, Reason::RunTokenRequired);
    let before = agent.get_issue(issue).await.etag;
    assert_eq!(token.withdraw(&id, "").await.unwrap().result.unwrap().run_id, run.id);
    assert_ne!(agent.get_issue(issue).await.etag, before);
}

#[tokio::test]
async fn only_a_users_later_comment_supersedes_and_only_cards_that_ask_for_it() {
    let Team { agent, other, member, issue, .. } = &team().await;
    member.comment(issue, "Earlier.").await.unwrap();
    let fragile = Interaction { supersede_on_user_comment: true, ..confirmation("Go?") };
    let id = agent.raise(issue, fragile).await.unwrap().id;
    let sturdy = agent.confirm(issue, "Go?").await.unwrap();
    other.comment(issue, "An agent's remark.").await.unwrap();
    assert_eq!(agent.get_card(&id).await.status(), CardStatus::Pending);
    member.comment(issue, "Yes, approved.").await.unwrap();
    let card = agent.get_card(&id).await;
    assert_ended(
        &card,
        CardStatus::Expired,
        Outcome::SupersededByComment,
        "Superseded by a comment",
    );
    assert_eq!(agent.cards_of(issue, &[CardStatus::Pending]).await, [sturdy]);
}

#[tokio::test]
async fn a_newer_card_replaces_its_creators_card_with_the_same_subject() {
    let Team { agent, other, issue, .. } = &team().await;
    let about = |subject: &str| Interaction { subject: subject.into(), ..confirmation("Go?") };
    let old = agent.raise(issue, about("deploy")).await.unwrap();
    let kept = [
        other.raise(issue, about("deploy")).await.unwrap(),
        agent.raise(issue, about("refund")).await.unwrap(),
        agent.raise(issue, about("deploy")).await.unwrap(),
    ];
    let old = agent.get_card(&old.id).await;
    assert_ended(
        &old,
        CardStatus::Expired,
        Outcome::SupersededByNewer,
        "Replaced by a newer request",
    );
    assert_eq!(agent.cards_of(issue, &[CardStatus::Pending]).await, kept);
}

#[tokio::test]
async fn a_deadline_ends_a_card_before_any_sweep() {
    let Team { server, admin, agent, issue, .. } = &team_with(NO_TIMERS).await;
    let id = agent.raise(issue, tool_card()).await.unwrap().id;
    pass_deadline(server, &id).await;
    let late = refused(admin.accept(&id).await, Reason::InteractionNotPending);
    assert_eq!(detail(&late, "outcome"), "DEADLINE_PASSED");
    let card = agent.wait(&id).await;
    assert_ended(&card, CardStatus::Expired, Outcome::DeadlinePassed, "Timed out");
    assert_eq!(action_state(&card), ToolActionState::Expired);
    assert_eq!(agent.cards_of(issue, &[CardStatus::Pending]).await, []);
    assert_eq!(admin.inbox().await, []);
}

#[tokio::test]
async fn a_deadline_ends_the_wait_and_the_sweep_records_it_once() {
    let Team { agent, .. } = &team().await;
    // On a slow machine a near deadline may pass before the request arrives.
    let card = eventually("a card is raised in time", async || {
        let expire_time = Some((SystemTime::now() + Duration::from_millis(500)).into());
        agent.raise("", Interaction { expire_time, ..confirmation("Go?") }).await.ok()
    })
    .await;
    assert_eq!(agent.wait(&card.id).await.result.unwrap().outcome(), Outcome::DeadlinePassed);
    let issue = &card.issue_id;
    eventually("the issue closes", async || {
        (agent.status_of(issue).await == Cancelled).then_some(())
    })
    .await;
    let sources: Vec<_> = agent.endings_of(issue).await.iter().map(Event::source).collect();
    assert_eq!(sources, [EventSource::Timer]);
    assert_eq!(agent.woken_by(issue).await, [CauseKind::InteractionEnded]);
}

#[tokio::test]
async fn an_ending_wakes_the_creator_and_the_assignee_unless_they_caused_it_or_opted_out() {
    let Team { admin, agent, other, .. } = &team().await;
    for (ender, skip_wake, expected) in [
        (admin, false, [true, true]),
        (admin, true, [false, true]),
        (other, false, [false, true]),
        (agent, false, [true, false]),
    ] {
        let issue = admin.issue_for(agent).await.id;
        let card = other.raise(&issue, Interaction { skip_wake, ..confirmation("Go?") }).await;
        ender.withdraw(&card.unwrap().id, "").await.unwrap();
        let causes = [other.woken_by(&issue).await, agent.woken_by(&issue).await];
        assert_eq!(causes.map(|it| it.contains(&CauseKind::InteractionEnded)), expected);
    }
}

#[tokio::test]
async fn a_rejection_by_the_assigned_user_reaches_the_agent_that_asked() {
    let Team { admin, agent, member, .. } = &team().await;
    let issue = admin.issue_for(member).await.id;
    member
        .reject(&agent.raise(&issue, card_for(&[member])).await.unwrap().id, "Use staging.")
        .await
        .unwrap();
    let [wake] = &agent.wakes_of(&issue).await[..] else { panic!("not one wake") };
    assert_eq!(wake.agent_id, agent.id);
    assert_eq!(
        agent.get_card(&wake.causes[0].interaction_id).await.result.unwrap().note,
        "Use staging."
    );
}

#[tokio::test]
async fn a_wait_gets_an_answer_from_another_replica_or_the_pending_card_at_its_timeout() {
    let Team { server, admin, agent, issue, .. } = &team().await;
    let replica = server.replica().await;
    let waiter = agent.on(&replica).await;
    for _ in 0..10 {
        let id = agent.confirm(issue, "Go?").await.unwrap().id;
        let early = call!(
            waiter.interactions().wait_interaction,
            WaitInteractionRequest { interaction_id: &id, timeout: millis(10) }
        );
        assert_eq!(early.unwrap().interaction.unwrap().status(), CardStatus::Pending);
        let wait = tokio::time::timeout(support::PATIENCE / 2, waiter.wait(&id));
        let (seen, accepted) = tokio::join!(wait, admin.accept_with(&id, "Go ahead.", &[]));
        assert_eq!(seen.unwrap(), accepted.unwrap());
    }
}
