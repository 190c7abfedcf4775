//! Work that would go round for ever.

use crate::world::*;

const IDLE_RUNS: i32 = 4;

async fn world() -> World {
    let w = World::new().await;
    w.allow_idle_runs(IDLE_RUNS).await;
    w
}

async fn assert_loop_broken(w: &World, id: &str) {
    assert_eq!(w.hold(id).await, Some(HoldCause::NoProgress));
    assert_eq!(w.count(id, EventType::IssueHeld).await, 1);
    assert_eq!(w.only_card(id).await.origin(), InteractionOrigin::Hold);
    assert!(w.admin.wakes_of(id).await.iter().all(|wake| wake.waiting_on() == WaitingOn::Held));
}

#[tokio::test]
async fn an_agent_that_names_itself_is_not_woken() {
    let w = world().await;
    let (id, running) = w.working_on(with_criteria(&["tests"])).await;
    running.comment(&id, "@builder will go on later.").await.unwrap();
    running.set_status_saying(&id, IssueStatus::Todo, "Over to @builder.").await.unwrap();
    running.end(RunOutcome::Done).await;
    w.agent.comment(&id, "Signed, @builder").await.unwrap();
    assert_eq!(w.admin.wakes_of(&id).await, []);
}

#[tokio::test]
async fn two_agents_that_mention_each_other_are_held() {
    let w = world().await;
    let peer = w.company.agent("peer").await;
    let id = w.assign(with_criteria(&["tests"])).await;
    let turns = [(&w.agent, "Over to @peer"), (&peer, "Over to @builder")];
    for (agent, body) in turns.into_iter().cycle().take(IDLE_RUNS as usize) {
        assert_eq!(w.hold(&id).await, None);
        let running = Running::claim(agent).await;
        running.comment(&id, body).await.unwrap();
        running.end(RunOutcome::Done).await;
    }
    assert_loop_broken(&w, &id).await;
    Running::none_for(&w.agent).await;
}

#[tokio::test]
async fn two_agents_that_reassign_to_each_other_are_held() {
    let w = world().await;
    let peer = w.company.agent("peer").await;
    let id = w.assign(Issue::default()).await;
    let turns = [(&w.agent, &peer), (&peer, &w.agent)];
    for (from, to) in turns.into_iter().cycle().take(IDLE_RUNS as usize) {
        assert_eq!(w.hold(&id).await, None);
        reassign(&Running::claim(from).await.caller, &id, to).await.unwrap();
    }
    assert_loop_broken(&w, &id).await;
}

#[tokio::test]
async fn an_agent_that_revises_and_yields_is_held_and_resuming_resets_the_count() {
    let w = world().await;
    let id = w.assign(Issue::default()).await;
    for revision in 0..IDLE_RUNS {
        let running = Running::claim(&w.agent).await;
        revise_plan(&running, &id, revision.into()).await.unwrap();
        running.end(RunOutcome::Yielded).await;
    }
    assert_loop_broken(&w, &id).await;

    w.resume(&id).await;
    assert_eq!(w.outcome(&w.only_card(&id).await.id).await, InteractionOutcome::StaleTarget);
    yield_times(&w, IDLE_RUNS - 1).await;
    assert_eq!(w.hold(&id).await, None);
}

async fn yield_times(w: &World, times: i32) {
    for _ in 0..times {
        Running::claim(&w.agent).await.end(RunOutcome::Yielded).await;
    }
}

#[tokio::test]
async fn a_users_action_and_a_first_pass_are_progress_but_a_second_pass_is_not() {
    let w = world().await;
    let id = w.assign(with_criteria(&["tests"])).await;
    let ci = w.company.service("ci").await;
    let pass = RecordEvidenceRequest {
        issue_id: id.clone(),
        criterion_id: "tests".into(),
        passed: true,
        ..Default::default()
    };
    yield_times(&w, IDLE_RUNS - 1).await;
    w.admin.comment(&id, "Carry on.").await.unwrap();
    for _ in 0..2 {
        yield_times(&w, IDLE_RUNS - 1).await;
        assert_eq!(w.hold(&id).await, None);
        ci.decisions().record_evidence(pass.clone()).await.unwrap();
    }
    yield_times(&w, 1).await;
    assert_loop_broken(&w, &id).await;
}

#[tokio::test]
async fn a_chain_of_runs_that_each_create_the_next_issue_is_held() {
    let w = world().await;
    let peer = w.company.agent("peer").await;
    let mut id = w.assign(Issue::default()).await;
    let turns = [(&w.agent, &peer), (&peer, &w.agent)];
    for (agent, next) in turns.into_iter().cycle().take(IDLE_RUNS as usize) {
        let running = Running::claim(agent).await;
        id = running.issue_for(next).await.id;
        running.end(RunOutcome::Done).await;
    }
    assert_loop_broken(&w, &id).await;
}

#[tokio::test]
async fn a_watchdog_that_keeps_reopening_what_its_agent_keeps_closing_is_held() {
    let w = world().await;
    let watcher = w.company.agent("watcher").await;
    let root = w.admin.create_issue(crate::watchdogs::watched_by(&watcher)).await.unwrap().id;
    let id = w.assign(Issue { parent_id: root.clone(), ..Default::default() }).await;
    // Now every run ends on a closed issue, which takes no hold.
    w.admin.set_status(&root, IssueStatus::Done).await.unwrap();
    for _ in 0..IDLE_RUNS {
        assert_eq!(w.hold(&id).await, None);
        Running::claim(&w.agent).await.end(RunOutcome::Done).await;
        let check = Running::claim(&watcher).await;
        check.set_status(&id, IssueStatus::Todo).await.unwrap();
        check.end(RunOutcome::Done).await;
    }
    assert_loop_broken(&w, &id).await;
}

#[tokio::test]
async fn blockers_that_close_on_a_held_issue_leave_one_wake_and_nothing_grows() {
    let w = world().await;
    let blocker_ids = vec![w.admin.new_issue().await.id, w.admin.new_issue().await.id];
    let (id, running) =
        w.working_on(Issue { blocker_ids: blocker_ids.clone(), ..Default::default() }).await;
    running.end(RunOutcome::Done).await;
    w.stop_issue(&id).await;
    w.admin.set_status(&blocker_ids[0], IssueStatus::Done).await.unwrap();
    w.admin.set_status(&blocker_ids[1], IssueStatus::Cancelled).await.unwrap();
    w.swept().await;

    let rows = "SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM runs)
                     + (SELECT count(*) FROM wakes) + (SELECT count(*) FROM follow_ups)";
    let before = w.number(rows).await;
    assert!(Running::claim_within(&w.agent, 500).await.is_none());
    assert_eq!(w.number(rows).await, before);
    assert_eq!(w.only_wake(&id).await.waiting_on(), WaitingOn::Held);
    assert_eq!(w.status(&id).await, IssueStatus::Blocked);

    assert_eq!(w.resume(&id).await.status(), IssueStatus::Todo);
    assert_eq!(
        Running::claim(&w.agent).await.run.causes[0].cancelled_blocker_ids,
        blocker_ids[1..]
    );
}
