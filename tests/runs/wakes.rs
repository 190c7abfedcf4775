//! What wakes an agent, and how a wake becomes a run.

use futures::future::join_all;

use crate::world::*;

#[tokio::test]
async fn assignment_wakes_except_in_the_backlog_and_causes_merge() {
    let w = World::new().await;
    let id = w.assign(Issue { status: IssueStatus::Backlog.into(), ..Default::default() }).await;
    assert_eq!(w.admin.wakes_of(&id).await, []);

    w.admin.set_status(&id, IssueStatus::Todo).await.unwrap();
    let comment = w.admin.comment(&id, "@builder, start with the tests").await.unwrap();
    let wake = w.only_wake(&id).await;
    assert_eq!(
        kinds(&wake.causes),
        [CauseKind::StatusChange, CauseKind::Mention, CauseKind::Comment]
    );
    assert_eq!((&wake.causes[2].comment_id, &wake.causes[2].actor_id), (&comment.id, &w.admin.id));

    let running = Running::claim(&w.agent).await;
    assert_eq!((running.run.causes, running.run.attempt), (wake.causes, 1));
    assert_eq!(w.status(&id).await, IssueStatus::InProgress);
    assert_eq!(w.admin.wakes_of(&id).await, []);
}

#[tokio::test]
async fn a_waiting_claimer_gets_an_assignment_made_on_another_replica() {
    let w = World::new().await;
    let other = w.server.replica().await;
    let agent = w.agent.on(&other).await;
    let (running, id) = tokio::join!(Running::claim(&agent), async {
        Running::none_for(&agent).await;
        w.assign(Issue::default()).await
    });
    assert_eq!((running.causes(), running.run.issue_id), (vec![CauseKind::Assignment], id));
}

#[tokio::test]
async fn racing_claimers_on_two_replicas_start_each_wake_once_and_keep_to_the_limit() {
    let w = World::new().await;
    let other = w.server.replica().await;
    let agents = [w.agent.clone(), w.agent.on(&other).await];
    let ids = join_all((0..6).map(|_| w.assign(Issue::default()))).await;
    let claims = (0..12).map(|n| Running::claim_within(&agents[n % 2], 1));
    let mut live: Vec<_> = join_all(claims).await.into_iter().flatten().collect();
    assert_eq!(live.len(), 4);
    let waiting = w.admin.wakes_of("").await;
    assert_eq!(waiting.iter().map(Wake::waiting_on).collect::<Vec<_>>(), [WaitingOn::AtLimit; 2]);
    assert_wrong_state(w.agent.start_run(&waiting[0].issue_id).await, ErrorReason::RunLimitReached);

    for done in 0..2 {
        let (next, _) = tokio::join!(Running::claim(&agents[1]), live[done].end(RunOutcome::Done));
        live.push(next);
    }
    for id in ids {
        assert_eq!(w.count(&id, EventType::RunStarted).await, 1);
    }
}

#[tokio::test]
async fn a_service_runs_only_the_agents_that_it_was_given() {
    let w = World::new().await;
    let (fleet, stranger) = (w.company.service("fleet").await, w.company.agent("stranger").await);
    let runs_agent_ids = vec![w.agent.id.clone()];
    w.change(&fleet, "runs_agent_ids", Principal { runs_agent_ids, ..Default::default() }).await;
    w.admin.issue_for(&stranger).await;
    let id = w.assign(Issue::default()).await;

    let running = Running::claim(&fleet).await;
    assert_eq!((&running.run.agent_id, &running.run.runner_id), (&w.agent.id, &fleet.id));
    assert_eq!(running.comment(&id, "Started.").await.unwrap().author_id, w.agent.id);
    Running::none_for(&fleet).await;
    for caller in [&fleet, &w.agent, &w.admin] {
        let request =
            ClaimWakeRequest { agent_ids: vec![stranger.id.clone()], ..Default::default() };
        assert_denied(caller.runs().claim_wake(request).await, ErrorReason::PermissionDenied);
    }
    let report = running.report(RunOutcome::Done);
    assert_denied(stranger.runs().finish_run(report.clone()).await, ErrorReason::PermissionDenied);
    fleet.runs().finish_run(report).await.unwrap();
    assert_eq!(w.status(&id).await, IssueStatus::Done);
}

#[tokio::test]
async fn a_repeated_claim_returns_the_same_run_with_a_new_token() {
    let w = World::new().await;
    let id = w.assign(Issue::default()).await;
    w.assign(Issue::default()).await;
    let request = ClaimWakeRequest { request_id: "claim-1".into(), ..Default::default() };
    let first = w.agent.runs().claim_wake(request.clone()).await.unwrap().into_inner();
    let again = w.agent.runs().claim_wake(request).await.unwrap().into_inner();
    assert!(again.replayed);
    assert_eq!(again.run, first.run);
    assert_eq!(w.admin.wakes_of("").await.len(), 1);
    w.agent.with_token(&again.run_token).comment(&id, "Here.").await.unwrap();
    let old = w.agent.with_token(&first.run_token).comment(&id, "Here too.").await;
    assert_eq!(old.unwrap_err().code(), tonic::Code::Unauthenticated);
}

#[tokio::test]
async fn a_repeat_of_a_claim_that_is_still_polling_gets_the_same_run() {
    let w = World::new().await;
    let other = w.server.replica().await;
    let elsewhere = w.agent.on(&other).await;
    let claim = async |agent: &Caller| {
        let (request_id, timeout) = ("claim-1".into(), millis(20_000));
        let request = ClaimWakeRequest { request_id, timeout, ..Default::default() };
        agent.runs().claim_wake(request).await.unwrap().into_inner()
    };
    let assign = async {
        // An empty poll of its own, by the end of which the others are polling.
        Running::claim_within(&w.agent, 200).await;
        w.assign(Issue::default()).await
    };
    let (first, second, third, id) =
        tokio::join!(claim(&w.agent), claim(&w.agent), claim(&elsewhere), assign);
    let claims = [first, second, third];
    assert!(claims.iter().all(|it| it.run.as_ref().is_some_and(|run| run.issue_id == id)));
    assert_eq!(claims.iter().filter(|it| it.replayed).count(), 2);
    assert_eq!(w.count(&id, EventType::RunStarted).await, 1);
}

#[tokio::test]
async fn a_fleet_that_loses_an_agent_in_mid_poll_is_not_refused() {
    let w = World::new().await;
    let (fleet, kept) = (w.company.service("fleet").await, w.company.agent("kept").await);
    let runs = async |agents: &[&Caller]| {
        let runs_agent_ids = agents.iter().map(|agent| agent.id.clone()).collect();
        w.change(&fleet, "runs_agent_ids", Principal { runs_agent_ids, ..Default::default() })
            .await;
    };
    runs(&[&w.agent, &kept]).await;
    let shrink = async {
        Running::claim_within(&fleet, 200).await;
        runs(&[&kept]).await;
        w.assign(Issue::default()).await;
    };
    let (claimed, ()) = tokio::join!(Running::claim_within(&fleet, 2000), shrink);
    assert!(claimed.is_none());
}

#[tokio::test]
async fn a_run_token_is_needed_for_the_assignees_changes_and_obtains_no_other() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    let card = running.confirm(&id, "Ready?").await.unwrap();

    w.agent.comment(&id, "A comment needs no run.").await.unwrap();
    let required = ErrorReason::RunTokenRequired;
    assert_denied(w.agent.set_status(&id, IssueStatus::Done).await, required);
    assert_denied(w.agent.confirm(&id, "Again?").await, required);
    assert_denied(revise_plan(&w.agent, &id, 0).await, required);
    assert_denied(withdraw(&w.agent, &card.id).await, required);
    let (other_id, elsewhere) = w.working().await;
    assert_denied(withdraw(&elsewhere, &card.id).await, required);
    withdraw(&running, &card.id).await.unwrap();

    let denied = ErrorReason::PermissionDenied;
    assert_wrong_state(w.agent.start_run(&id).await, ErrorReason::RunAlreadyLive);
    assert_denied(running.start_run(&other_id).await, denied);
    assert_denied(running.runs().claim_wake(ClaimWakeRequest::default()).await, denied);
    assert_denied(running.directory().create_token(CreateTokenRequest::default()).await, denied);
}

#[tokio::test]
async fn a_rejection_on_a_users_issue_wakes_the_creator_with_its_note() {
    let w = World::new().await;
    let issue = w.admin.issue_for(&w.admin).await;
    let card = w.agent.confirm(&issue.id, "Delete the old bucket?").await.unwrap();
    reject(&w.admin, &card.id, "Keep it until March.").await.unwrap();

    let running = Running::claim(&w.agent).await;
    assert_eq!(running.causes(), [CauseKind::InteractionEnded]);
    let answered = running.get_card(&running.run.causes[0].interaction_id).await;
    assert_eq!(answered.result.unwrap().note, "Keep it until March.");
    assert_eq!(w.status(&issue.id).await, IssueStatus::Todo, "only the assignee's run moves it");
}

#[tokio::test]
async fn an_answer_before_or_during_the_start_of_a_wait_on_another_replica_is_returned() {
    let w = World::new().await;
    let other = w.server.replica().await;
    let waiter = w.agent.on(&other).await;
    for round in 0..20 {
        let card = w.agent.confirm("", "Deploy?").await.unwrap();
        let request =
            WaitInteractionRequest { interaction_id: card.id.clone(), ..Default::default() };
        let wait = async { waiter.interactions().wait_interaction(request).await };
        let waited = if round == 0 {
            w.admin.accept(&card.id).await.unwrap();
            wait.await
        } else {
            tokio::join!(wait, w.admin.accept(&card.id)).0
        };
        let status = waited.unwrap().into_inner().interaction.unwrap().status();
        assert_eq!(status, InteractionStatus::Accepted);
    }
}

#[tokio::test]
async fn a_comment_that_meets_a_finishing_run_starts_a_second_run() {
    let w = World::new().await;
    let other = w.server.replica().await;
    let user = w.admin.on(&other).await;
    for round in 0..10 {
        // The missing evidence keeps the issue open, with no wake of its own.
        let (id, first) = w.working_on(with_criteria(&["tests"])).await;
        let (comment, finish) = (user.comment(&id, "One more thing."), first.end(RunOutcome::Done));
        let comment = if round == 0 {
            let comment = comment.await;
            assert_eq!(w.only_wake(&id).await.waiting_on(), WaitingOn::AlreadyRunning);
            assert_eq!(kinds(&first.read().await.causes), [CauseKind::Assignment]);
            finish.await;
            comment
        } else {
            tokio::join!(comment, finish).0
        };
        let second = Running::claim(&w.agent).await;
        assert_eq!(only(second.run.causes.clone()).comment_id, comment.unwrap().id);
        second.end(RunOutcome::Done).await;
    }
}

#[tokio::test]
async fn a_paused_reviewers_wake_waits_says_why_and_starts_on_unpausing() {
    let w = World::new().await;
    let reviewer = w.company.agent("reviewer").await;
    w.pause(&reviewer, true).await;
    let (id, running) = w.working_on(reviewed_by(&reviewer)).await;
    running.end(RunOutcome::Done).await;

    assert_eq!(w.only_wake(&id).await.waiting_on(), WaitingOn::Paused);
    assert_wrong_state(reviewer.start_run(&id).await, ErrorReason::AgentPaused);
    let (review, ()) = tokio::join!(Running::claim(&reviewer), async {
        Running::none_for(&reviewer).await;
        w.pause(&reviewer, false).await;
    });
    assert_eq!(review.causes(), [CauseKind::Stage]);
}

#[tokio::test]
async fn a_low_trust_agent_starts_heartbeats_and_finishes_its_runs() {
    let w = World::new().await;
    let guest = w.company.low_trust_agent("guest").await;
    let id = w.admin.issue_for(&guest).await.id;
    let running = Running::claim(&guest).await;
    assert_eq!(running.beat().await.status(), RunStatus::Running);
    assert_denied(running.confirm(&id, "May I?").await, ErrorReason::PermissionDenied);
    running.end(RunOutcome::Done).await;
    assert_eq!(w.status(&id).await, IssueStatus::Done);
    let hidden = guest.start_run(&w.admin.new_issue().await.id).await;
    assert_eq!(hidden.unwrap_err().code(), tonic::Code::NotFound);
}

#[tokio::test]
async fn waiting_claims_end_when_their_agent_is_disabled() {
    let w = World::new().await;
    let claim = async || w.agent.runs().claim_wake(ClaimWakeRequest::default()).await;
    let (first, queued, ()) = tokio::join!(claim(), claim(), async {
        assert!(Running::claim_within(&w.agent, 200).await.is_none());
        w.change(&w.agent, "disabled", Principal { disabled: true, ..Default::default() }).await;
    });
    for refused in [first, queued] {
        assert_eq!(refused.unwrap_err().code(), tonic::Code::Unauthenticated);
    }
}
