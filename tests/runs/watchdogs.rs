//! When a watchdog is woken, and what it may do.

use crate::world::*;

const FORBIDDEN: ErrorReason = ErrorReason::WatchdogForbidden;

pub fn watched_by(agent: &Caller) -> Issue {
    let watchdog = Watchdog { agent_id: agent.id.clone(), instructions: "Check the work.".into() };
    Issue { watchdog: Some(watchdog), ..Default::default() }
}

fn below(parent_id: &str) -> Issue {
    Issue { parent_id: parent_id.into(), ..Default::default() }
}

/// A watchdog, and an unassigned issue that it watches.
async fn watched() -> (World, Caller, String) {
    let w = World::new().await;
    let watcher = w.company.agent("watcher").await;
    let root = w.admin.create_issue(watched_by(&watcher)).await.unwrap().id;
    (w, watcher, root)
}

/// Has the agent close a new child, which brings the subtree to rest.
async fn finish_a_child(w: &World, root: &str) -> String {
    let (child, running) = w.working_on(below(root)).await;
    running.end(RunOutcome::Done).await;
    child
}

async fn assert_asleep(w: &World, watcher: &Caller) {
    w.swept().await;
    Running::none_for(watcher).await;
}

#[tokio::test]
async fn a_watchdog_waits_until_work_has_begun_and_has_no_run_wake_or_hold() {
    let (w, watcher, root) = watched().await;
    let middle = w.admin.create_issue(below(&root)).await.unwrap().id;
    assert_asleep(&w, &watcher).await;
    let (leaf, running) = w.working_on(below(&middle)).await;
    finish_a_child(&w, &root).await;
    assert_asleep(&w, &watcher).await;
    running.end(RunOutcome::Yielded).await;
    finish_a_child(&w, &root).await;
    assert_asleep(&w, &watcher).await;
    Running::claim(&w.agent).await.stop_as(&w.admin).await.unwrap();
    finish_a_child(&w, &root).await;
    assert_asleep(&w, &watcher).await;

    w.admin.set_status(&leaf, IssueStatus::Cancelled).await.unwrap();
    let check = Running::claim(&watcher).await;
    assert_eq!((check.run.kind(), &check.run.issue_id), (RunKind::Watchdog, &root));
    assert_eq!(check.causes(), [CauseKind::WatchdogCheck]);
}

#[tokio::test]
async fn a_watchdog_that_only_comments_is_not_woken_until_the_state_is_new() {
    let (w, watcher, root) = watched().await;
    let child = finish_a_child(&w, &root).await;
    let check = Running::claim(&watcher).await;
    check.comment(&root, "All is well, says @watcher.").await.unwrap();
    check.comment(&child, "Checked.").await.unwrap();
    let decision = check.end(RunOutcome::Done).await.decision.unwrap();
    assert_eq!(decision.reason(), DecisionReason::NotAssignee);
    assert_asleep(&w, &watcher).await;

    w.admin.set_status(&root, IssueStatus::Done).await.unwrap();
    Running::claim(&watcher).await.end(RunOutcome::Done).await;
    assert_asleep(&w, &watcher).await;
}

#[tokio::test]
async fn a_check_of_a_closed_subtree_outlasts_a_failed_run() {
    let (w, watcher, root) = watched().await;
    w.back_off(1).await;
    w.admin.set_status(&root, IssueStatus::Done).await.unwrap();
    Running::claim(&watcher).await.end(RunOutcome::Failed).await;
    assert_eq!(w.only_wake(&root).await.kind(), RunKind::Watchdog);
}

#[tokio::test]
async fn a_check_has_a_wake_of_its_own() {
    let (w, watcher, root) = watched().await;
    finish_a_child(&w, &root).await;
    w.swept().await;
    w.admin.comment(&root, "@watcher, a question.").await.unwrap();
    let kinds: Vec<_> = w.admin.wakes_of(&root).await.iter().map(Wake::kind).collect();
    assert_eq!(kinds, [RunKind::Watchdog, RunKind::Work]);
    assert_eq!(Running::claim(&watcher).await.causes(), [CauseKind::WatchdogCheck]);
}

#[tokio::test]
async fn a_watchdog_never_withdraws_resolves_or_decides_with_either_token() {
    let (w, watcher, root) = watched().await;
    let earlier = watcher.confirm(&root, "Raised before the check?").await.unwrap();
    finish_a_child(&w, &root).await;
    let check = Running::claim(&watcher).await;
    let own = check.confirm(&root, "Is this finished?").await.unwrap();
    let asked = w.admin.raise(&root, question_for(&watcher)).await.unwrap();
    let (child, running) = w.working_on(Issue { parent_id: root, ..reviewed_by(&watcher) }).await;
    running.end(RunOutcome::Done).await;

    for caller in [&check.caller, &watcher] {
        assert_denied(withdraw(caller, &own.id).await, FORBIDDEN);
        assert_denied(withdraw(caller, &earlier.id).await, FORBIDDEN);
        assert_denied(caller.accept(&asked.id).await, FORBIDDEN);
        assert_denied(reject(caller, &asked.id, "No.").await, FORBIDDEN);
        assert_denied(decide(caller, &child, Verdict::Approve).await, FORBIDDEN);
        assert_denied(caller.set_status_saying(&child, IssueStatus::Done, "Ok").await, FORBIDDEN);
        assert_denied(revise_plan(caller, &child, 0).await, FORBIDDEN);
    }
    check.end(RunOutcome::Done).await;
    withdraw(&watcher, &earlier.id).await.unwrap();
    decide(&watcher, &child, Verdict::Approve).await.unwrap();
}

#[tokio::test]
async fn a_watchdog_run_writes_only_inside_its_subtree() {
    let (w, watcher, root) = watched().await;
    let outside = watcher.new_issue().await.id;
    finish_a_child(&w, &root).await;
    let check = Running::claim(&watcher).await;

    let child = check.create_issue(below(&root)).await.unwrap().id;
    reassign(&check, &child, &w.agent).await.unwrap();
    assert_eq!(w.only_wake(&child).await.agent_id, w.agent.id);
    let retitled = Issue { title: "Another title".into(), ..Default::default() };
    assert_denied(edit(&check, &child, "title", retitled).await, FORBIDDEN);
    assert_denied(check.set_status(&child, IssueStatus::Cancelled).await, FORBIDDEN);

    assert_eq!(check.get_issue(&outside).await.id, outside);
    assert_denied(check.comment(&outside, "Hello.").await, FORBIDDEN);
    assert_denied(check.confirm(&outside, "Hello?").await, FORBIDDEN);
    assert_denied(check.confirm("", "Hello?").await, FORBIDDEN);
    assert_denied(check.create_issue(below(&outside)).await, FORBIDDEN);
    assert_denied(check.create_issue(Issue::default()).await, FORBIDDEN);
    assert_denied(reassign(&check, &outside, &w.agent).await, FORBIDDEN);
    watcher.comment(&outside, "Its own token is free out here.").await.unwrap();
}

#[tokio::test]
async fn a_watchdog_reopens_only_what_an_agent_closed_without_a_users_approval() {
    let (w, watcher, root) = watched().await;
    let by_agent = finish_a_child(&w, &root).await;
    let check = Running::claim(&watcher).await;
    let by_user = w.assign(below(&root)).await;
    w.admin.set_status(&by_user, IssueStatus::Done).await.unwrap();
    let (approved, running) =
        w.working_on(Issue { parent_id: root.clone(), ..reviewed_by(&w.admin) }).await;
    running.end(RunOutcome::Done).await;
    decide(&w.admin, &approved, Verdict::Approve).await.unwrap();
    let (accepted, running) = w.working_on(below(&root)).await;
    running.end(RunOutcome::NeedsReview).await;
    w.admin.accept(&w.only_card(&accepted).await.id).await.unwrap();

    for id in [by_user, approved, accepted] {
        assert_denied(check.set_status(&id, IssueStatus::Todo).await, FORBIDDEN);
    }
    check.set_status(&by_agent, IssueStatus::Todo).await.unwrap();
    assert_eq!(Running::claim(&w.agent).await.run.issue_id, by_agent);
}
