//! The promises, as judgements of one commit. They use the calls and the rows, and neither the
//! rules' predicates nor what the rules remember.

use std::collections::{HashMap, HashSet};

use countersign::{
    domain::{
        Changes, Command, Id,
        card::Card,
        command::{IssueCommand, Resolution},
        directory::Principal,
        issue::Issue,
    },
    proto::{
        EventType, InteractionOrigin, InteractionOutcome as Outcome, InteractionStatus,
        IssueStatus as Status, PrincipalKind, Role, RunStatus, ToolActionState as Action,
        event::Payload,
    },
};

use crate::{
    gates::Gates,
    load::{Call, Who},
    waits,
    world::World,
};

#[derive(Default)]
pub struct Oracle {
    gates: HashMap<Id, Gates>,
    claimed_ids: HashSet<Id>,
    /// Runs whose issue someone else has moved since they began.
    overtaken_ids: HashSet<Id>,
    /// Issues that have been `BLOCKED` ever since they had an open blocker.
    pub blocked_ids: HashSet<Id>,
}

/// A commit, with the world as it is just before.
pub struct Commit<'a> {
    pub world: &'a World,
    pub changes: &'a Changes,
    pub caller: Option<&'a Principal>,
    pub command: Option<&'a IssueCommand>,
    /// The card that the command names.
    pub card: Option<&'a Card>,
    who: Who,
}

impl Oracle {
    pub fn judge(&mut self, world: &World, call: &Call, changes: &Changes) {
        let (command, card_id) = match &*call.command {
            Command::Issue(address, command) => (Some(command), address.card_id),
            _ => (None, None),
        };
        let caller = world.principal_id(call.who).map(|id| &**world.directory.get(id).unwrap());
        let card = card_id.map(|id| &world.cards[&id]);
        let commit = Commit { world, changes, caller, command, card, who: call.who };

        assert!(caller.is_none_or(|it| !it.disabled), "a disabled principal wrote");
        if matches!(*call.command, Command::Company(_)) {
            assert!(changes.issues.is_empty(), "a change of settings or rules changed an issue");
        }
        commit.stop_stops();
        for card in &changes.cards {
            commit.card_ends_once(card);
            if card.action_state == Some(Action::Executing) {
                commit.claim_is_due(card);
                assert!(self.claimed_ids.insert(card.id), "a tool action was claimed twice");
            }
        }
        for decision in changes.decisions.iter().filter(|it| it.assessment_id.is_some()) {
            let overtaken = decision.run_id.is_some_and(|id| self.overtaken_ids.contains(&id));
            assert!(
                !overtaken || decision.from_status == decision.to_status,
                "a run overruled a newer status"
            );
        }
        for after in &changes.issues {
            let before = world.issues.get(&after.id);
            self.gates.entry(after.id).or_default().judge(&commit, before, after);
            let Some(before) = before else { continue };
            commit.events_tell_of(before, after);
            commit.hold_holds(before, after);
            if before.status_version != after.status_version {
                commit.automation_is_due(before, after);
                self.blocked_ids.remove(&after.id);
                let others = (world.runs.values())
                    .filter(|run| run.issue_id == after.id && !commit.is_by(run.agent_id))
                    .filter(|run| {
                        run.status == RunStatus::Running && commit.run_status(run.id) == run.status
                    });
                self.overtaken_ids.extend(others.map(|run| run.id));
            }
            waits::assert_woken(&commit, before, after);
        }
    }

    /// Judges an issue as a commit has left it.
    pub fn review(&mut self, world: &World, call: &Call, id: Id) {
        let issue = &world.issues[&id];
        if matches!(issue.status, Status::Done | Status::Cancelled) {
            let open = |card: &&Card| {
                card.status == InteractionStatus::Pending
                    || card.action_state == Some(Action::Approved)
            };
            assert_eq!(world.cards_of(id).find(open), None, "a closed issue has an open card");
            assert!(issue.hold.is_none() && issue.review.is_none(), "a closed issue waits");
        }
        let agent_ids: Vec<_> =
            world.live_runs().filter(|it| it.issue_id == id).map(|it| it.agent_id).collect();
        assert_eq!(
            agent_ids.len(),
            HashSet::<_>::from_iter(&agent_ids).len(),
            "an agent runs twice"
        );
        if let Command::Issue(address, IssueCommand::Stop { .. }) = &*call.command
            && address.run_id.is_none()
        {
            assert!(
                agent_ids.is_empty() && (issue.hold.is_some() || issue.is_closed()),
                "Stop did not stop"
            );
        }
        assert!(!world.blockers_of(id).any(|it| world.waits_for(it.blocker_id, id)), "a cycle");
        if issue.status == Status::Blocked && world.has_open_blocker(id) {
            self.blocked_ids.insert(id);
        }
    }
}

impl Commit<'_> {
    pub fn is_by(&self, id: Id) -> bool {
        self.caller.is_some_and(|caller| caller.id == id)
    }

    pub fn is_by_board(&self) -> bool {
        self.caller.is_some_and(|caller| matches!(caller.role, Some(Role::Board | Role::Admin)))
    }

    /// Whether the board accepts one of Countersign's own cards.
    pub fn accepts(&self, origin: InteractionOrigin) -> bool {
        self.is_by_board()
            && self.card.is_some_and(|card| card.origin == origin)
            && matches!(
                self.command,
                Some(IssueCommand::Resolve { resolution: Resolution::Accept { .. }, .. })
            )
    }

    fn is_a_report(&self) -> bool {
        use IssueCommand::{FinishRun, Heartbeat, ReportToolAction};
        matches!(self.command, Some(Heartbeat { .. } | FinishRun(_) | ReportToolAction { .. }))
    }

    fn is_an_agents_write(&self) -> bool {
        self.caller.is_some_and(|it| it.kind == PrincipalKind::Agent) && !self.is_a_report()
    }

    fn run_status(&self, id: Id) -> RunStatus {
        self.changes.runs.iter().find(|run| run.id == id).unwrap_or(&self.world.runs[&id]).status
    }

    fn stop_stops(&self) {
        let (world, changes) = (self.world, self.changes);
        let halted = world.directory.company.halt.is_some();
        assert!(!(halted && self.is_an_agents_write()), "an agent wrote during a halt");
        if let Who::Run(id) = self.who
            && world.live_runs().all(|run| run.id != id)
        {
            assert!(self.is_a_report(), "an ended run wrote");
            assert!(
                changes
                    .decisions
                    .iter()
                    .all(|it| it.run_id != Some(id) || it.supersedes_id.is_some()),
                "an ended run decided"
            );
            if !matches!(self.command, Some(IssueCommand::ReportToolAction { .. })) {
                let mut own = changes.events.iter().filter(|event| event.run_id == Some(id));
                assert_eq!(
                    own.find(|it| it.r#type != EventType::RunEndConfirmed),
                    None,
                    "an ended run acted"
                );
            }
        }
        for run in changes.runs.iter().filter(|run| run.status == RunStatus::Running) {
            if world.runs.contains_key(&run.id) {
                assert!(world.live_runs().any(|it| it.id == run.id), "a run came back to life");
                continue;
            }
            assert!(
                matches!(self.command, Some(IssueCommand::StartRun(_))),
                "a run started by itself"
            );
            assert!(!halted && world.issues[&run.issue_id].hold.is_none(), "held work started");
            let agent = world.directory.get(run.agent_id).unwrap();
            let others = world.live_runs().filter(|it| it.agent_id == agent.id).count() as i32;
            assert!(!agent.paused && others < agent.max_concurrent_runs, "a run was not admitted");
        }
    }

    fn hold_holds(&self, before: &Issue, after: &Issue) {
        if before.hold.is_none() {
            return;
        }
        assert!(!self.is_an_agents_write(), "an agent wrote to a held issue");
        let moved = (before.status, before.assignee_id) != (after.status, after.assignee_id);
        assert!(!moved || self.is_by_board(), "a held issue moved without the board");
        let resumed = self.is_by_board() && matches!(self.command, Some(IssueCommand::Resume));
        let lifted = resumed || self.accepts(InteractionOrigin::Hold) || after.is_closed();
        assert!(after.hold.is_some() || lifted, "a hold was lifted by something else");
    }

    fn card_ends_once(&self, card: &Card) {
        let before = self.world.cards.get(&card.id);
        let ended_before = before.filter(|it| it.status != InteractionStatus::Pending);
        let ends = ended_before.is_none() && card.status != InteractionStatus::Pending;
        let endings = self.changes.events.iter().filter(|event| {
            event.r#type == EventType::InteractionEnded
                && matches!(event.payload(), Some(Payload::Interaction(it)) if it.interaction_id == card.id.to_string())
        });
        assert_eq!(endings.count(), usize::from(ends), "an ending has one event");
        if let Some(it) = ended_before {
            assert_eq!(
                (it.status, it.outcome, it.end_time),
                (card.status, card.outcome, card.end_time)
            );
        }
        let consents = matches!(card.action_state, Some(Action::Approved | Action::Executing));
        assert!(
            !consents || card.outcome == Some(Outcome::Accepted),
            "an expiry counted as consent"
        );
        if !ends {
            return;
        }
        waits::assert_ending_wakes(self, card);
        if matches!(
            card.outcome.expect("a cause"),
            Outcome::Accepted | Outcome::Rejected | Outcome::Answered
        ) {
            let named = self.card.is_some_and(|named| named.id == card.id);
            assert!(
                named && matches!(self.command, Some(IssueCommand::Resolve { .. })),
                "prose decided"
            );
            let id = self.caller.unwrap().id;
            assert!(
                card.addressee_ids.contains(&id) || self.is_by_board(),
                "a stranger resolved a card"
            );
            assert!(
                card.creator_id != Some(id) && !card.excluded_ids.contains(&id),
                "a barred caller resolved"
            );
            self.assert_still_asked(card);
        }
    }

    fn claim_is_due(&self, card: &Card) {
        assert!(matches!(self.command, Some(IssueCommand::ClaimToolAction)));
        assert!(card.creator_id.is_some_and(|id| self.is_by(id)), "a stranger claimed");
        assert_eq!(self.world.cards[&card.id].action_state, Some(Action::Approved));
        assert_eq!(self.world.directory.company.halt, None, "a claim during a halt");
        self.assert_still_asked(card);
    }

    fn assert_still_asked(&self, card: &Card) {
        assert!(card.expire_time.is_none_or(|end| self.world.now < end), "a deadline was ignored");
        let raiser = card.run_id.map(|id| self.world.runs[&id].status);
        assert_ne!(raiser, Some(RunStatus::Stopped), "a stopped run's card took effect");
    }

    fn events_tell_of(&self, before: &Issue, after: &Issue) {
        let events = || self.changes.events.iter().filter(|event| event.issue_id == Some(after.id));
        let moves = events().filter(|event| event.r#type == EventType::IssueStatusChanged).count();
        assert_eq!(moves as i64, after.status_version - before.status_version);
        assert!(before.status == after.status || moves > 0, "a status changed without an event");
        let shown =
            |it: &Issue| (it.assignee_id, it.policy.clone(), it.review.clone(), it.hold.clone());
        let changed = shown(before) != shown(after) || !self.changes.cards.is_empty();
        assert!(!changed || events().next().is_some(), "an issue changed without an event");
    }

    /// The only moves that Countersign makes of its own accord.
    fn automation_is_due(&self, before: &Issue, after: &Issue) {
        if self.who != Who::Countersign {
            return;
        }
        let freed = (before.status, after.status) == (Status::Blocked, Status::Todo)
            && !self.world.has_open_blocker(after.id);
        let carried_a_card = before.sole_card_id.is_some() && after.is_closed();
        let restored = (self.card.and_then(|card| self.world.decisions.get(&card.origin_id?)))
            .is_some_and(|it| {
                (it.status_version, it.from_status) == (before.status_version, after.status)
            });
        assert!(freed || carried_a_card || restored, "Countersign overruled {before:?}");
    }
}
