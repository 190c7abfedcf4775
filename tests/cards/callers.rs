//! Principals, tokens, and the rules that depend on a caller's situation.

use crate::team::*;

async fn new_token(issuer: &Caller, holder: &Caller) -> Result<(String, Caller), Status> {
    let reply =
        call!(issuer.directory().create_token, CreateTokenRequest { principal_id: &holder.id })?;
    Ok((reply.token_id, holder.with_token(&reply.token)))
}

#[tokio::test]
async fn an_expired_token_neither_comments_nor_supersedes_a_card() {
    let Team { server, admin, agent, member, issue, .. } = &team().await;
    let fragile = Interaction { supersede_on_user_comment: true, ..confirmation("Go?") };
    let card = agent.raise(issue, fragile).await.unwrap();
    for holder in [agent, member] {
        let (id, caller) = new_token(admin, holder).await.unwrap();
        caller.get_issue(issue).await;
        by_hand(server, "UPDATE tokens SET expire_time = now() WHERE id = $1", &id).await;
        refused(caller.comment(issue, "Go ahead.").await, Reason::Unauthenticated);
    }
    assert_eq!((admin.get_card(&card.id).await, admin.comments_of(issue).await), (card, vec![]));
}

#[tokio::test]
async fn revoking_or_disabling_stops_the_next_write_on_any_replica_and_then_reads() {
    let Team { server, admin, agent, member, issue, .. } = &team().await;
    let replica = server.replica().await;
    let (token_id, second) = new_token(member, member).await.unwrap();
    let callers = [second.on(&replica).await, agent.on(&replica).await];
    for caller in &callers {
        caller.comment(issue, "Hello.").await.unwrap();
    }
    call!(member.directory().revoke_token, RevokeTokenRequest { token_id: token_id }).unwrap();
    admin.manage(agent, "disabled", |it| it.disabled = true).await.unwrap();
    for caller in &callers {
        refused(caller.comment(issue, "Hello.").await, Reason::Unauthenticated);
        let read =
            async || call!(caller.issues().get_issue, GetIssueRequest { issue_id: issue }).err();
        assert_eq!(eventually("reads are refused", read).await.code(), Code::Unauthenticated);
    }
    member.comment(issue, "My first token still works.").await.unwrap();
}

#[tokio::test]
async fn only_an_admin_manages_the_tokens_of_others_and_root_only_an_admins() {
    let Team { admin, agent, member, .. } = &team().await;
    let root = admin.with_token(support::ROOT_TOKEN);
    denied(new_token(member, agent).await);
    denied(new_token(&root, member).await);
    let (token_id, recovered) = new_token(&root, admin).await.unwrap();
    new_token(&recovered, agent).await.unwrap();
    refused(
        call!(member.directory().revoke_token, RevokeTokenRequest { token_id: token_id }),
        Reason::NotFound,
    );
    denied(call!(member.directory().list_tokens, ListTokensRequest { principal_id: &admin.id }));
    let own = call!(member.directory().list_tokens, ListTokensRequest {}).unwrap().tokens;
    assert_eq!(own.into_iter().map(|token| token.principal_id).collect::<Vec<_>>(), ids(&[member]));
}

#[tokio::test]
async fn names_are_unique_in_any_case_and_the_last_admin_stays() {
    let Team { company, admin, agent, member, .. } = &team().await;
    let street = company.agent("Straße").await;
    let taken = refused(
        admin.manage(agent, "name", |it| it.name = "STRASSE".into()).await,
        Reason::AlreadyExists,
    );
    assert_eq!(detail(&taken, "existing_id"), street.id);
    assert_eq!(admin.manage(agent, "paused", |_| {}).await.unwrap().max_concurrent_runs, 4);
    invalid(admin.manage(agent, "role", |it| it.set_role(Role::Board)).await, "principal.role");

    refused(admin.manage(admin, "disabled", |it| it.disabled = true).await, Reason::LastAdmin);
    admin.manage(member, "role", |it| it.set_role(Role::Admin)).await.unwrap();
    let resign = async |who: &Caller| who.manage(who, "role", |it| it.set_role(Role::Board)).await;
    let (first, second) = tokio::join!(resign(admin), resign(member));
    assert_ne!(first.is_ok(), second.is_ok());
    refused(first.and(second), Reason::LastAdmin);
}

#[tokio::test]
async fn a_low_trust_agent_sees_only_issues_that_involve_it() {
    let Team { company, admin, agent, issue, .. } = &team().await;
    let guest = company.low_trust_agent("guest").await;
    let card = agent.confirm(issue, "Go?").await.unwrap();
    let own = admin.issue_for(&guest).await.id;
    let visible = async || {
        let issues = call!(guest.issues().list_issues, ListIssuesRequest {}).unwrap().issues;
        issues.into_iter().map(|issue| issue.id).collect::<Vec<_>>()
    };
    assert_eq!(visible().await, [own.as_str()]);
    assert_eq!(guest.cards_of("", &[]).await, []);
    assert_eq!(guest.wakes_of("").await, admin.wakes_of(&own).await);
    assert_eq!(guest.events_of("").await, admin.events_of(&own).await);
    refused(guest.comment(issue, "Hello.").await, Reason::NotFound);
    refused(
        call!(guest.issues().list_comments, ListCommentsRequest { issue_id: issue }),
        Reason::NotFound,
    );
    refused(
        call!(
            guest.interactions().get_interaction,
            GetInteractionRequest { interaction_id: &card.id }
        ),
        Reason::NotFound,
    );
    denied(guest.set_status(&own, Done).await);

    agent.comment(issue, "@guest, have a look.").await.unwrap();
    assert_eq!(visible().await, [issue.as_str(), &own]);
    assert_eq!(guest.cards_of("", &[]).await, [card]);
    guest.comment(issue, "Hello.").await.unwrap();
}

#[tokio::test]
async fn an_assignee_with_a_live_run_only_comments_without_its_token() {
    let Team { admin, agent, issue, .. } = &team().await;
    let (_, elsewhere) = agent.start_run(&admin.issue_for(agent).await.id).await.unwrap();
    let (_, token) = agent.start_run(issue).await.unwrap();
    for caller in [agent, &elsewhere] {
        refused(caller.set_status(issue, Done).await, Reason::RunTokenRequired);
        refused(caller.confirm(issue, "Go?").await, Reason::RunTokenRequired);
        refused(caller.put_plan(issue, "Plan", 0).await, Reason::RunTokenRequired);
        refused(caller.block(issue, &[]).await, Reason::RunTokenRequired);
        caller.comment(issue, "Still at it.").await.unwrap();
    }
    token.set_status(issue, Done).await.unwrap();
}

#[tokio::test]
async fn no_agent_writes_to_a_held_issue_and_only_the_board_moves_it() {
    let Team { admin, agent, other, member, .. } = &team().await;
    let issue = &member.issue_for(agent).await.id;
    let card = member.raise(issue, card_for(&[other])).await.unwrap();
    admin.stop(issue).await;
    refused(agent.comment(issue, "Hello.").await, Reason::IssueHeld);
    refused(agent.withdraw(&card.id, "").await, Reason::IssueHeld);
    refused(other.accept(&card.id).await, Reason::IssueHeld);
    refused(member.set_status(issue, Cancelled).await, Reason::IssueHeld);
    refused(member.assign(issue, other).await, Reason::IssueHeld);
    member.comment(issue, "Why was this stopped?").await.unwrap();
    assert!(admin.assign(issue, other).await.unwrap().hold.is_some());
    assert_eq!(admin.set_status(issue, Cancelled).await.unwrap().hold, None);
}
