//! Histories that only a long run meets by chance.

use countersign::{
    domain::{
        Command, Id, Reply,
        command::{
            Address, IssueCommand, IssuePatch, NewEvidence, NewIssue, Report, SetStatus, StartRun,
        },
        values::{Digest, Millis},
    },
    proto::{Criterion, IssueStatus, RunOutcome},
};

use crate::{
    cast::Cast,
    load::{Call, Who},
    world::World,
};

fn run(world: &mut World, who: Who, command: Command) -> Reply {
    world.now = Millis(1).after(world.now);
    let decided = world.decide(&Call::new(who, command), 0).unwrap();
    world.apply(decided.changes);
    decided.reply
}

#[test]
fn a_claim_that_evidence_finds_blocked_is_freed_with_its_blocker() {
    let mut world = World::default();
    let cast = Cast::found(&mut world);
    let (world, board, agent_id) = (&mut world, Who::Principal(cast.board), cast.executors[0]);
    let on = |id: Id, command| Command::Issue(Address::issue(id), command);
    let criteria = vec![Criterion { id: "tests".into(), text: "Pass".into() }];
    let gated = NewIssue { assignee_id: Some(agent_id), criteria, ..NewIssue::default() };
    let [id, blocker_id] = [gated, NewIssue::default()]
        .map(|new| run(world, board, Command::CreateIssue(Box::new(new))).issue.unwrap().issue.id);

    let start =
        StartRun { agent_id, wake_id: None, lease: Millis::hours(1), secret: Digest::default() };
    let started = run(world, Who::Principal(agent_id), on(id, IssueCommand::StartRun(start)));
    let run_id = started.run.unwrap().id;
    let claim = IssueCommand::FinishRun(Report { outcome: RunOutcome::Done, ..Report::default() });
    run(world, Who::Run(run_id), Command::Issue(Address::run(run_id), claim));
    let patch = IssuePatch { blocker_ids: Some(vec![blocker_id]), ..IssuePatch::default() };
    run(world, board, on(id, IssueCommand::Update(Box::new(patch))));
    let passed =
        NewEvidence { criterion_id: "tests".into(), passed: true, ..NewEvidence::default() };
    run(world, board, on(id, IssueCommand::RecordEvidence(passed)));
    assert_eq!(world.issues[&id].status, IssueStatus::Blocked);

    let done = SetStatus { status: IssueStatus::Done, ..SetStatus::default() };
    run(world, board, on(blocker_id, IssueCommand::SetStatus(done)));
    run(world, Who::Countersign, on(id, IssueCommand::Settle));
    assert_eq!(world.issues[&id].status, IssueStatus::Todo);
}
