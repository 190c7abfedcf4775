//! StopRun, holds and ResumeIssue.

use crate::world::*;

#[tokio::test]
async fn stop_ends_every_live_run_holds_the_issue_and_expires_only_their_cards() {
    let w = World::new().await;
    let (helper, operator) = (w.company.agent("helper").await, w.company.service("ops").await);
    let (id, running) = w.working().await;
    let helping = Running::start(&helper, &id).await;
    let theirs = [running.confirm(&id, "A?").await, helping.confirm(&id, "B?").await];
    let unrelated = operator.confirm(&id, "C?").await.unwrap();
    let other = w.server.replica().await;
    let mut provider = running.watch(&running.on(&other).await).await;

    let (run_id, reason) = (running.run.id.clone(), "It is looping.".to_owned());
    let request = StopRunRequest { run_id, reason: reason.clone(), ..Default::default() };
    let stopped = stop(&operator, request).await.unwrap();
    let (run, issue) = (stopped.run.unwrap(), stopped.issue.unwrap());
    assert_eq!((run.stop_cause(), run.stop_reason), (StopCause::StopRun, reason));
    assert_eq!((run.stop_actor_id, stopped.stopped_run_ids.len()), (operator.id, 2));
    assert_eq!(issue.status(), IssueStatus::InProgress);
    assert_eq!(issue.hold.unwrap().cause(), HoldCause::Stopped);

    assert_eq!(provider.hears().await, Some(RunStatus::Stopped));
    assert_eq!(helping.beat().await.status(), RunStatus::Stopped);
    assert_eq!(w.count(&id, EventType::RunStopped).await, 2);
    for card in theirs {
        assert_eq!(w.outcome(&card.unwrap().id).await, InteractionOutcome::RunStopped);
    }
    assert_eq!(w.admin.get_card(&unrelated.id).await.status(), InteractionStatus::Pending);
    assert_eq!(w.admin.wakes_of(&id).await, []);
    assert!(w.inbox(&id).await.contains(&InboxItemKind::Hold));
}

#[tokio::test]
async fn only_the_board_and_services_stop_and_only_the_board_resumes() {
    let w = World::new().await;
    let (member, service) = (w.company.member("member").await, w.company.service("ops").await);
    let (id, running) = w.working().await;
    for caller in [&member, &w.agent, &running.caller] {
        assert_denied(running.stop_as(caller).await, ErrorReason::PermissionDenied);
    }
    running.stop_as(&service).await.unwrap();
    for caller in [&member, &w.agent, &service] {
        let request = ResumeIssueRequest { issue_id: id.clone(), ..Default::default() };
        assert_denied(caller.runs().resume_issue(request).await, ErrorReason::PermissionDenied);
    }
}

#[tokio::test]
async fn finishing_a_stopped_run_keeps_the_report_and_decides_nothing() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    running.stop_as(&w.admin).await.unwrap();
    w.resume(&id).await;
    let report =
        FinishRunRequest { summary: "Half\0done".into(), ..running.report(RunOutcome::Done) };
    let finished = running.send(report).await;
    let run = finished.run.unwrap();
    assert_eq!((run.status(), run.summary.as_str()), (RunStatus::Stopped, "Half\u{fffd}done"));
    assert!(run.provider_stop_time.is_some());
    assert_eq!((finished.decision, w.status(&id).await), (None, IssueStatus::InProgress));
}

#[tokio::test]
async fn stopping_again_writes_nothing_even_after_a_resume() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    running.stop_as(&w.admin).await.unwrap();
    let events = w.admin.events_of(&id).await;
    running.stop_as(&w.admin).await.unwrap();
    w.stop_issue(&id).await;
    assert_eq!(w.admin.events_of(&id).await, events);

    w.resume(&id).await;
    let next = Running::claim(&w.agent).await;
    running.stop_as(&w.admin).await.unwrap();
    assert_eq!((next.read().await.status(), w.hold(&id).await), (RunStatus::Running, None));
}

#[tokio::test]
async fn a_failed_run_can_be_stopped_only_while_its_retry_is_pending() {
    let w = World::new().await;
    let (id, first) = w.working().await;
    first.end(RunOutcome::Failed).await;
    let second = Running::start(&w.agent, &id).await;
    assert_wrong_state(first.stop_as(&w.admin).await, ErrorReason::RunAlreadyEnded);

    second.end(RunOutcome::Failed).await;
    assert_eq!(second.stop_as(&w.admin).await.unwrap().run.unwrap().status(), RunStatus::Stopped);
    assert_eq!(w.admin.wakes_of(&id).await, []);
    w.resume(&id).await;
    assert_eq!(Running::claim(&w.agent).await.run.attempt, 1);
}

#[tokio::test]
async fn a_finished_run_is_refused_with_advice_and_its_issue_can_still_be_held() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    running.end(RunOutcome::Yielded).await;
    let refusal = assert_wrong_state(running.stop_as(&w.admin).await, ErrorReason::RunAlreadyEnded);
    assert!(refusal.message().contains("issue_id"));
    let again = running.runs().finish_run(running.report(RunOutcome::Done)).await;
    assert_wrong_state(again, ErrorReason::RunAlreadyEnded);

    assert!(w.stop_issue(&id).await.stopped_run_ids.is_empty());
    assert_eq!(w.only_wake(&id).await.waiting_on(), WaitingOn::Held);
}

#[tokio::test]
async fn cancel_issue_needs_the_right_to_cancel_and_leaves_no_hold() {
    let w = World::new().await;
    let service = w.company.service("ops").await;
    let (id, running) = w.working().await;
    let card = running.confirm(&id, "Deploy?").await.unwrap();
    let request = StopRunRequest { issue_id: id, cancel_issue: true, ..Default::default() };
    assert_denied(stop(&service, request.clone()).await, ErrorReason::PermissionDenied);
    assert_eq!(running.read().await.status(), RunStatus::Running);

    let issue = stop(&w.admin, request).await.unwrap().issue.unwrap();
    assert_eq!((issue.status(), issue.hold), (IssueStatus::Cancelled, None));
    assert_eq!(running.read().await.stop_cause(), StopCause::StopRun);
    assert_eq!(w.outcome(&card.id).await, InteractionOutcome::IssueClosed);
}

#[tokio::test]
async fn a_hold_refuses_agents_with_any_credential_and_no_comment_lifts_it() {
    let w = World::new().await;
    let member = w.company.member("member").await;
    let id = member.issue_for(&w.agent).await.id;
    let (_, elsewhere) = w.working().await;
    w.stop_issue(&id).await;

    let held = ErrorReason::IssueHeld;
    for agent in [&w.agent, &elsewhere.caller] {
        assert_wrong_state(agent.comment(&id, "Let me go on.").await, held);
        assert_wrong_state(agent.confirm(&id, "May I?").await, held);
        assert_wrong_state(agent.set_status(&id, IssueStatus::Done).await, held);
        assert_wrong_state(revise_plan(agent, &id, 0).await, held);
    }
    assert_wrong_state(w.agent.start_run(&id).await, held);
    assert_wrong_state(member.set_status(&id, IssueStatus::Cancelled).await, held);
    assert_wrong_state(reassign(&member, &id, &member).await, held);

    w.admin.comment(&id, "@builder, resume").await.unwrap();
    w.admin.set_status(&id, IssueStatus::InProgress).await.unwrap();
    assert_eq!(w.hold(&id).await, Some(HoldCause::Stopped));
    Running::none_for(&w.agent).await;
    assert_eq!(w.admin.set_status(&id, IssueStatus::Done).await.unwrap().hold, None);
}

#[tokio::test]
async fn resuming_wakes_the_assignee_undecided_participants_and_addressees() {
    let w = World::new().await;
    let (reviewer, expert) = (w.company.agent("reviewer").await, w.company.agent("expert").await);
    let (id, running) = w.working_on(reviewed_by(&reviewer)).await;
    running.end(RunOutcome::Done).await;
    w.admin.raise(&id, question_for(&expert)).await.unwrap();
    Running::claim(&reviewer).await;
    Running::claim(&expert).await;
    w.stop_issue(&id).await;
    assert_eq!(w.admin.wakes_of(&id).await, []);

    w.resume(&id).await;
    assert_eq!(Running::claim(&w.agent).await.causes(), [CauseKind::Resumed]);
    assert_eq!(Running::claim(&reviewer).await.causes(), [CauseKind::Stage]);
    assert_eq!(Running::claim(&expert).await.causes(), [CauseKind::InteractionAddressed]);
}

#[tokio::test]
async fn reassigning_stops_the_former_assignees_run_without_a_hold() {
    let w = World::new().await;
    let next = w.company.agent("next").await;
    let (id, running) = w.working().await;
    assert_eq!(reassign(&w.admin, &id, &next).await.unwrap().hold, None);
    assert_eq!(running.read().await.stop_cause(), StopCause::Reassigned);
    assert_eq!(w.only_wake(&id).await.agent_id, next.id);
}

#[tokio::test]
async fn cancelling_stops_the_runs_of_all_but_the_caller() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    let helping = Running::start(&w.company.agent("helper").await, &id).await;
    running.set_status(&id, IssueStatus::Cancelled).await.unwrap();
    assert_eq!(helping.read().await.stop_cause(), StopCause::IssueCancelled);
    assert_eq!(running.read().await.status(), RunStatus::Running);
}
