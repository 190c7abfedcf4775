//! Whoever has something to do is told, and every wait has an owner.

use std::collections::HashSet;

use countersign::{
    domain::{Id, card::Card, command::IssueCommand, inbox::BOARD, issue::Issue},
    proto::{InteractionOutcome as Outcome, IssueStatus, RunStatus, ToolActionState as Action},
};

use crate::{oracle::Commit, world::World};

/// The wakes that a change to an issue must bring in the same commit.
pub fn assert_woken(commit: &Commit, before: &Issue, after: &Issue) {
    let active = !after.is_closed() && after.status != IssueStatus::Backlog;
    if active && before.assignee_id != after.assignee_id {
        after.assignee_id.inspect(|id| assert_wake(commit, after.id, *id));
    }
    let old_gate_id = before.review.as_ref().map(|review| review.gate_id);
    if let Some(review) = after.review.as_ref().filter(|it| Some(it.gate_id) != old_gate_id)
        && review.escalation_card_id.is_none()
    {
        let participant_ids = &review.stages[review.stage_index].participant_ids;
        participant_ids.iter().for_each(|id| assert_wake(commit, after.id, *id));
    }
}

pub fn assert_ending_wakes(commit: &Commit, card: &Card) {
    let issue = commit.changes.issues.iter().find(|issue| issue.id == card.issue_id).unwrap();
    // A Stop may cancel the wake again, and a new run take it.
    let moot = issue.is_closed()
        || matches!(card.outcome, Some(Outcome::IssueClosed | Outcome::RunStopped))
        || matches!(commit.command, Some(IssueCommand::Stop { .. } | IssueCommand::StartRun(_)));
    if let Some(id) = card.creator_id.filter(|_| !moot && !card.skip_wake) {
        assert_wake(commit, issue.id, id);
    }
}

fn assert_wake(commit: &Commit, issue_id: Id, id: Id) {
    let mut wakes = commit.changes.wakes.iter().chain(&commit.world.wakes);
    let woken = wakes.any(|wake| (wake.issue_id, wake.agent_id) == (issue_id, id));
    assert!(
        woken || commit.is_by(id) || !commit.world.directory.is_agent(id),
        "{id} was not woken"
    );
}

/// What must hold once the timers and follow-ups have run.
pub fn assert_nothing_is_left_behind(world: &World, blocked_ids: &HashSet<Id>) {
    let is_enabled = |id| id == BOARD || !world.directory.get(id).unwrap().disabled;
    let seen = || world.inbox.iter().filter(|entry| is_enabled(entry.audience_id));
    let is_seen = |subject_id| seen().any(|entry| entry.subject_id == subject_id);
    let status_of = |run_id: Option<Id>| run_id.map(|id| world.runs[&id].status);

    for card in world.cards.values() {
        let to_be_seen = card.is_pending() || card.action_state == Some(Action::Unknown);
        assert_eq!(is_seen(card.id), to_be_seen, "the inbox is wrong about {card:?}");
        if card.is_pending() || card.action_state == Some(Action::Approved) {
            assert!(card.expire_time.is_none_or(|end| world.now < end), "overdue: {card:?}");
            assert_ne!(status_of(card.run_id), Some(RunStatus::Stopped), "{card:?}");
        }
        if card.action_state == Some(Action::Executing) {
            assert!(status_of(card.claim_run_id).is_none_or(|it| it == RunStatus::Running));
        }
    }
    for run in world.runs.values().filter(|run| run.status == RunStatus::Running) {
        assert!(world.now < run.lease_expire_time && world.directory.company.halt.is_none());
    }
    for issue in world.issues.values().filter(|issue| !issue.is_closed()) {
        let id = issue.id;
        if let Some(hold) = &issue.hold {
            assert!(is_seen(hold.id), "nobody sees the hold of {issue:?}");
        } else if blocked_ids.contains(&id) {
            assert!(world.has_open_blocker(id), "{issue:?} waits for nothing");
        }
        let assigned = issue.assignee_id.is_some() && issue.status != IssueStatus::Backlog;
        let owned = seen().any(|entry| entry.issue_id == id)
            || world.live_runs().any(|run| run.issue_id == id)
            || world.wakes.iter().any(|wake| wake.issue_id == id && is_enabled(wake.agent_id));
        assert!(owned || !(assigned || issue.review.is_some()), "nobody owns {issue:?}");
    }
}
