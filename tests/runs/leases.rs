//! Leases, lost runs and retries.

use std::time::SystemTime;

use crate::{support::assert_invalid, world::*};

fn time(stamp: Option<prost_types::Timestamp>) -> SystemTime {
    stamp.unwrap().try_into().unwrap()
}

#[tokio::test]
async fn a_heartbeat_renews_the_lease_within_its_bounds_and_writes_no_event() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    assert_eq!(running.run.lease, millis(60_000));
    let events = w.admin.events_of(&id).await;
    assert!(time(running.beat().await.lease_expire_time) > time(running.run.lease_expire_time));
    assert_eq!(w.admin.events_of(&id).await, events);

    for lease in [millis(999), millis(3_600_001)] {
        let run_id = running.run.id.clone();
        let request = HeartbeatRunRequest { run_id, lease, ..Default::default() };
        let refused = running.runs().heartbeat_run(request).await;
        assert_invalid(refused, ErrorReason::InvalidArgument, "lease");
    }
}

#[tokio::test]
async fn a_run_past_its_lease_is_lost_and_retried_with_the_same_causes() {
    let w = World::new().await;
    w.back_off(1).await;
    let id = w.assign(Issue::default()).await;
    let lost = Running::briefly(&w.agent, &id).await;

    let retry = Running::claim(&w.agent).await;
    assert_eq!(retry.causes(), [CauseKind::Assignment, CauseKind::Retry]);
    assert_eq!((retry.run.attempt, &retry.run.causes[1].run_id), (2, &lost.run.id));
    assert_eq!(lost.beat().await.status(), RunStatus::Lost);
    assert_eq!(lost.end(RunOutcome::Done).await.decision, None);
    assert_eq!(w.status(&id).await, IssueStatus::InProgress);
}

#[tokio::test]
async fn no_heartbeat_carries_a_run_past_the_companys_limit() {
    let w = World::without_timers().await;
    let limit = Company { max_run_duration: millis(1000), ..Default::default() };
    w.configure("max_run_duration", limit).await;
    let (id, running) = w.working().await;
    let lost = async || Some(running.beat().await).filter(|run| run.status() == RunStatus::Lost);
    let run = eventually("the run is lost", lost).await;
    assert_eq!(time(run.end_time).duration_since(time(run.start_time)).unwrap().as_millis(), 1000);
    assert_denied(running.comment(&id, "Still here.").await, ErrorReason::RunNotLive);
}

#[tokio::test]
async fn a_retry_backs_off_but_start_run_takes_it_at_once() {
    let w = World::new().await;
    w.back_off(600_000).await;
    let (id, running) = w.working().await;
    assert_eq!(running.end(RunOutcome::Failed).await.run.unwrap().status(), RunStatus::Failed);
    assert_eq!(w.only_wake(&id).await.waiting_on(), WaitingOn::BackingOff);
    Running::none_for(&w.agent).await;
    assert_eq!(Running::start(&w.agent, &id).await.run.attempt, 2);
    assert_eq!(w.admin.wakes_of(&id).await, []);
}

#[tokio::test]
async fn three_failures_hold_the_issue_with_one_card_whose_acceptance_resumes_it() {
    let w = World::new().await;
    w.back_off(50).await;
    let id = w.assign(Issue::default()).await;
    for attempt in 1..=3 {
        let running = Running::claim(&w.agent).await;
        assert_eq!((running.run.attempt, running.causes()[0]), (attempt, CauseKind::Assignment));
        running.end(RunOutcome::Failed).await;
    }
    assert_eq!(w.hold(&id).await, Some(HoldCause::AttemptsExhausted));
    Running::none_for(&w.agent).await;

    w.admin.accept(&w.only_card(&id).await.id).await.unwrap();
    assert_eq!(w.hold(&id).await, None);
    assert_eq!(Running::claim(&w.agent).await.run.attempt, 1);
}

#[tokio::test]
async fn a_released_run_spends_no_attempt_and_no_idle_run() {
    let w = World::new().await;
    w.allow_idle_runs(2).await;
    w.assign(Issue::default()).await;
    for _ in 0..5 {
        let running = Running::claim(&w.agent).await;
        assert_eq!((running.run.attempt, running.causes()[0]), (1, CauseKind::Assignment));
        running.end(RunOutcome::Released).await;
    }
}

#[tokio::test]
async fn a_run_that_leaves_its_stage_or_card_undecided_is_retried_and_then_held() {
    let w = World::new().await;
    w.back_off(1).await;
    let reviewer = w.company.agent("reviewer").await;
    for cause in [CauseKind::Stage, CauseKind::InteractionAddressed] {
        let (id, running) = w.working_on(reviewed_by(&reviewer)).await;
        if cause == CauseKind::InteractionAddressed {
            running.raise(&id, question_for(&reviewer)).await.unwrap();
        }
        running.end(RunOutcome::Done).await;
        for attempt in 1..=3 {
            let review = Running::claim(&reviewer).await;
            assert_eq!((review.run.attempt, review.causes()[0]), (attempt, cause));
            review.end(RunOutcome::Done).await;
        }
        assert_eq!(w.hold(&id).await, Some(HoldCause::AttemptsExhausted));
    }
}

#[tokio::test]
async fn a_run_that_began_on_a_closed_issue_is_retried_three_times_and_no_more() {
    let w = World::new().await;
    w.back_off(1).await;
    let id = w.admin.new_issue().await.id;
    w.admin.set_status(&id, IssueStatus::Done).await.unwrap();
    assert_wrong_state(w.agent.start_run(&id).await, ErrorReason::IssueClosed);
    w.admin.comment(&id, "@builder, how was this fixed?").await.unwrap();

    Running::claim(&w.agent).await.end(RunOutcome::Released).await;
    for attempt in 1..=3 {
        assert_eq!(w.only_wake(&id).await.attempt, attempt);
        Running::claim(&w.agent).await.end(RunOutcome::Failed).await;
    }
    assert_eq!((w.admin.wakes_of(&id).await, w.hold(&id).await), (vec![], None));
}

#[tokio::test]
async fn an_issue_that_nobody_runs_or_touches_reaches_the_inbox_as_stalled() {
    let w = World::new().await;
    let soon = Company { stall_after: millis(1), ..Default::default() };
    let (running_id, _running) = w.working().await;
    let quiet_id = w.assign(Issue::default()).await;
    assert_eq!(w.inbox(&quiet_id).await, []);
    w.configure("stall_after", soon).await;
    let kind = eventually("it stalls", async || w.inbox(&quiet_id).await.pop()).await;
    assert_eq!(kind, InboxItemKind::Stalled);
    assert_eq!(w.inbox(&running_id).await, []);
}

#[tokio::test]
async fn the_hold_for_a_third_lost_lease_binds_agents_ahead_of_the_sweep() {
    let w = World::without_timers().await;
    let id = w.assign(Issue::default()).await;
    for _ in 0..2 {
        Running::start(&w.agent, &id).await.end(RunOutcome::Failed).await;
    }
    assert_eq!(Running::start(&w.agent, &id).await.run.attempt, 3);
    w.execute("UPDATE runs SET lease_expire_time = now() WHERE status = 'RUNNING'").await;
    assert_wrong_state(w.agent.comment(&id, "Still here.").await, ErrorReason::IssueHeld);
    let child = Issue { parent_id: id, ..Default::default() };
    assert_wrong_state(w.agent.create_issue(child).await, ErrorReason::IssueHeld);
}
