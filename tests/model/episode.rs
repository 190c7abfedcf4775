//! One company's short life. Besides the calls, time passes, sweeps come late, and some decisions
//! commit only after others have overtaken them, as they may on another replica.

use std::{collections::VecDeque, sync::Arc};

use countersign::{
    domain::{
        Changes, Command, Id, Time,
        command::{Address, IssueCommand},
        issue::Stage,
        values::Millis,
    },
    proto::StageType,
};
use fastrand::Rng;

use crate::{
    cast::Cast,
    coverage::Coverage,
    dice::Dice,
    load::{Call, Who},
    oracle::Oracle,
    waits,
    world::World,
};

pub const STEPS: u64 = 400;

pub struct Episode<'a> {
    pub world: World,
    seed: u64,
    random: Rng,
    cast: Cast,
    /// Principals who make no call.
    absent_ids: Vec<Id>,
    delayed: Option<Proposal>,
    oracle: Oracle,
    coverage: &'a mut Coverage,
    recent: VecDeque<Call>,
}

struct Proposal {
    call: Call,
    changes: Changes,
    directory_version: i64,
}

impl<'a> Episode<'a> {
    pub fn new(seed: u64, coverage: &'a mut Coverage) -> Self {
        let (mut world, mut random) = (World::default(), Rng::with_seed(seed));
        world.now = Time::from_timestamp(1_800_000_000, 0).unwrap();
        Arc::make_mut(&mut world.directory).company.id = Id::from_u128(seed.into());
        let cast = Cast::found(&mut world);
        cast.configure(&mut world, vec![], random.i32(1..=2));
        let (absent_ids, delayed, oracle, recent) = Default::default();
        Self { world, seed, random, cast, absent_ids, delayed, oracle, coverage, recent }
    }

    /// Every issue needs an agent's review and then the board's approval, and the board is away.
    pub fn without_approvers(seed: u64, coverage: &'a mut Coverage) -> Self {
        let mut episode = Self::new(seed, coverage);
        let Cast { admin, board, critics, .. } = episode.cast;
        let stage = |(r#type, id)| Stage { r#type, participant_ids: vec![id], approvals_needed: 1 };
        let policy = [(StageType::Review, critics[0]), (StageType::Approval, board)].map(stage);
        episode.cast.configure(&mut episode.world, policy.into(), 3);
        episode.absent_ids = vec![admin, board];
        episode
    }

    pub fn step(&mut self) {
        self.pass_time();
        let call = loop {
            let call =
                Dice { random: &mut self.random, world: &self.world, cast: &self.cast }.call();
            if self.world.principal_id(call.who).is_none_or(|id| !self.absent_ids.contains(&id)) {
                break call;
            }
        };
        if self.delayed.is_none() && self.random.u8(..100) < 15 {
            self.delayed = self.decide(call);
            return;
        }
        self.run(call);
        if let Some(late) = self.delayed.take_if(|_| self.random.bool()) {
            let admitted = self.world.admits(&late.changes, late.directory_version);
            self.coverage.note("late commit", if admitted { "admitted" } else { "refused" });
            if admitted {
                self.commit(late);
            }
        }
        if self.random.u8(..100) < 25 {
            self.sweep();
        }
    }

    fn pass_time(&mut self) {
        let span = match self.random.u16(..1000) {
            ..2 => Millis::hours(25),
            2..6 => Millis::hours(1),
            6..40 => Millis::seconds(40),
            _ => Millis(self.random.i64(1..1000)),
        };
        self.world.now = span.after(self.world.now);
    }

    fn sweep(&mut self) {
        for call in self.retirements() {
            self.run(call);
        }
        for pass in 0.. {
            let Some(id) = self.world.due_issue() else { break };
            assert!(pass < 200, "the sweep never gets past {id}");
            let settle = Command::Issue(Address::issue(id), IssueCommand::Settle);
            self.run(Call::new(Who::Countersign, settle));
        }
        waits::assert_nothing_is_left_behind(&self.world, &self.oracle.blocked_ids);
    }

    /// The reconciler's work. Every review card is offered, so the rules must tell them apart.
    fn retirements(&self) -> Vec<Call> {
        let world = &self.world;
        let pending = world.cards.values().filter(|card| card.is_pending());
        let retirements = pending.filter_map(|card| {
            let decision = world.decisions.get(&card.origin_id?)?;
            let source =
                world.assessments.iter().find(|it| Some(it.id) == decision.assessment_id)?;
            let (decision_id, rules_version) = (decision.id, source.rules_version);
            let retire = IssueCommand::RetireReview { decision_id, rules_version };
            Some(Call::new(Who::Countersign, Command::Issue(Address::card(card.id, None), retire)))
        });
        retirements.collect()
    }

    fn run(&mut self, call: Call) {
        if let Some(proposal) = self.decide(call) {
            let admitted = self.world.admits(&proposal.changes, proposal.directory_version);
            assert!(admitted, "a fresh decision is stale, so it would be retried for ever");
            self.commit(proposal);
        }
    }

    fn decide(&mut self, call: Call) -> Option<Proposal> {
        self.world.now = Millis(1).after(self.world.now);
        let decided = self.world.decide(&call, self.random.u64(..));
        let decided =
            decided.inspect_err(|error| self.coverage.note("refusal", error.reason)).ok()?;
        let directory_version = self.world.directory.version();
        let changes = Some(decided.changes).filter(|changes| !changes.is_empty())?;
        Some(Proposal { call, changes, directory_version })
    }

    fn commit(&mut self, Proposal { call, changes, .. }: Proposal) {
        self.recent.push_front(call.clone());
        self.recent.truncate(8);
        self.coverage.note_changes(&self.world, &changes);
        self.oracle.judge(&self.world, &call, &changes);
        let issue_ids: Vec<_> = changes.issues.iter().map(|issue| issue.id).collect();
        self.world.apply(changes);
        for id in issue_ids {
            self.oracle.review(&self.world, &call, id);
        }
    }
}

impl Drop for Episode<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for Call { who, command } in self.recent.iter().rev() {
                let caller =
                    self.world.principal_id(*who).and_then(|id| self.world.directory.get(id));
                println!("{:?} as {who:?}: {command:?}\n", caller.map(|it| &it.name));
            }
            println!("Repeat with MODEL_SEED={} MODEL_STEPS={STEPS}", self.seed);
        }
    }
}
