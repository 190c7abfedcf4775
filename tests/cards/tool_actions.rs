//! A parked tool call runs at most once, and only as it was approved.

use ToolActionState as Action;

use crate::team::*;

async fn approved(creator: &Caller, admin: &Caller, issue: &str) -> String {
    admin.accept(&creator.raise(issue, tool_card()).await.unwrap().id).await.unwrap().id
}

#[tokio::test]
async fn the_creator_claims_what_was_approved_byte_for_byte_and_reports_once() {
    let Team { admin, agent, other, issue, .. } = &team().await;
    let for_agent = Interaction { addressee_ids: ids(&[admin, other]), ..tool_card() };
    invalid(agent.raise(issue, for_agent).await, "interaction.addressee_ids");
    let Interaction { id, create_time, expire_time, .. } =
        agent.raise(issue, tool_card()).await.unwrap();
    assert_eq!(expire_time.unwrap().seconds - create_time.unwrap().seconds, 24 * 3600);
    refused(agent.claim(&id).await, Reason::ToolActionNotApproved);
    assert_eq!(action_state(&admin.accept(&id).await.unwrap()), Action::Approved);
    refused(agent.report(&id, Action::Executed).await, Reason::ToolActionNotExecuting);
    let action = agent.claim(&id).await.unwrap();
    assert_eq!(
        (action.state(), &*action.tool, &*action.arguments_json),
        (Action::Executing, "refund", ARGUMENTS)
    );
    invalid(agent.report(&id, Action::Approved).await, "state");
    let action = agent.report(&id, Action::Failed).await.unwrap();
    assert_eq!((action.state(), &*action.result), (Action::Failed, "exit\u{FFFD}"));
    refused(agent.report(&id, Action::Executed).await, Reason::ToolActionNotExecuting);
    refused(agent.claim(&id).await, Reason::AlreadyClaimed);
}

#[tokio::test]
async fn of_racing_and_repeated_claims_one_succeeds() {
    let Team { server, admin, agent, issue, .. } = &team().await;
    let replica = server.replica().await;
    let (id, claimers) = (approved(agent, admin, issue).await, [agent, &agent.on(&replica).await]);
    let claim = async |at: usize| {
        let claimer = claimers[at % 2];
        call!(
            claimer.interactions().claim_tool_action,
            ClaimToolActionRequest { interaction_id: &id, request_id: "same" }
        )
    };
    let mut claims = join_all((0..8).map(claim)).await;
    claims.push(claim(0).await);
    claims.retain(Result::is_err);
    assert_eq!(claims.len(), 8);
    for lost in claims {
        refused(lost, Reason::AlreadyClaimed);
    }
}

#[tokio::test]
async fn no_other_ending_leaves_anything_to_claim() {
    let Team { server, admin, agent, issue, .. } = &team_with(NO_TIMERS).await;
    let unclaimable = async |id: &str, state: Action| {
        refused(agent.claim(id).await, Reason::ToolActionNotApproved);
        assert_eq!(action_state(&agent.get_card(id).await), state);
    };
    let raise = async |who: &Caller| who.raise(issue, tool_card()).await.unwrap().id;
    unclaimable(&admin.reject(&raise(agent).await, "").await.unwrap().id, Action::Rejected).await;
    unclaimable(&agent.withdraw(&raise(agent).await, "").await.unwrap().id, Action::Cancelled)
        .await;
    let late = approved(agent, admin, issue).await;
    pass_deadline(server, &late).await;
    unclaimable(&late, Action::Expired).await;

    // The run works on another issue, so stopping it does not touch this one.
    let (run, token) = agent.start_run(&admin.issue_for(agent).await.id).await.unwrap();
    let (pending, accepted) = (raise(&token).await, approved(&token, admin, issue).await);
    admin.stop(&run.issue_id).await;
    refused(admin.accept(&pending).await, Reason::InteractionNotPending);
    refused(agent.claim(&accepted).await, Reason::ToolActionNotApproved);
    let card = agent.wait(&pending).await;
    assert_ended(&card, CardStatus::Expired, Outcome::RunStopped, "Expired when run stopped");
    unclaimable(&pending, Action::Cancelled).await;
    unclaimable(&accepted, Action::Cancelled).await;
}

#[tokio::test]
async fn a_claim_unreported_at_the_end_of_its_run_is_unknown_until_reported() {
    let Team { admin, agent, issue, .. } = &team().await;
    let (run, token) = agent.start_run(issue).await.unwrap();
    let cards = [approved(&token, admin, issue).await, approved(&token, admin, issue).await];
    for id in &cards {
        token.claim(id).await.unwrap();
        denied(admin.report(id, Action::Executed).await);
    }
    token.finish(&run, RunOutcome::Yielded).await;
    assert_eq!(admin.inbox().await, cards.clone().map(|id| (InboxItemKind::UnknownToolAction, id)));
    for (reporter, id) in [&token, admin].into_iter().zip(&cards) {
        assert_eq!(action_state(&admin.get_card(id).await), Action::Unknown);
        assert_eq!(reporter.report(id, Action::Executed).await.unwrap().state(), Action::Executed);
    }
    assert_eq!(admin.inbox().await, []);
}

#[tokio::test]
async fn a_claim_unreported_for_an_hour_is_unknown() {
    let Team { server, admin, agent, issue, .. } = &team().await;
    let id = approved(agent, admin, issue).await;
    agent.claim(&id).await.unwrap();
    let an_hour_passes = "WITH card AS (
            UPDATE interactions SET claim_time = claim_time - interval '1 hour' WHERE id = $1
            RETURNING issue_id)
        UPDATE issues SET due_time = due_time - interval '1 hour' FROM card WHERE id = issue_id";
    by_hand(server, an_hour_passes, &id).await;
    let item = eventually("the board is told", async || admin.inbox().await.pop()).await;
    assert_eq!(item, (InboxItemKind::UnknownToolAction, id));
}
