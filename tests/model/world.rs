//! One company's tables in memory, and a commit that makes the checks that the store's makes.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use countersign::{
    domain::{
        Changes, Id, Time,
        card::Card,
        changes::{BlockerLink, Premise, Signal},
        directory::{Directory, Rules},
        inbox::{Entry, EntryKind},
        issue::Issue,
        records::{Assessment, Decision, Document, Evidence},
        run::{Run, Wake},
    },
    proto::{RunStatus, ToolActionState},
};

#[derive(Default)]
pub struct World {
    pub now: Time,
    pub directory: Arc<Directory>,
    pub rules: BTreeMap<i64, Rules>,
    pub issues: BTreeMap<Id, Issue>,
    pub descriptions: BTreeMap<Id, String>,
    pub blockers: Vec<BlockerLink>,
    pub cards: BTreeMap<Id, Card>,
    pub runs: BTreeMap<Id, Run>,
    pub wakes: Vec<Wake>,
    pub documents: Vec<Document>,
    pub evidence: Vec<Evidence>,
    pub assessments: Vec<Assessment>,
    pub decisions: BTreeMap<Id, Decision>,
    pub inbox: HashSet<Entry>,
    /// For each issue, the sequence of its latest follow-up.
    pub follow_ups: BTreeMap<Id, i64>,
    /// Every commit, in order.
    pub journal: Vec<Changes>,
    sequence: i64,
}

impl World {
    /// Whether all that a decision relied on still holds.
    pub fn admits(&self, changes: &Changes, directory_version: i64) -> bool {
        let company = &self.directory.company;
        changes.versions.iter().all(|seen| self.issues[&seen.id].version == seen.version)
            && company.authority_version <= directory_version
            && changes
                .companies
                .iter()
                .all(|it| it.directory_version == self.directory.version() + 1)
            && changes.valid_until.is_none_or(|end| self.now < end)
            && changes.premises.iter().all(|premise| self.holds(*premise, changes))
    }

    /// As in the store, a premise is checked against the rows as the commit leaves them.
    fn holds(&self, premise: Premise, changes: &Changes) -> bool {
        let run =
            |id| changes.runs.iter().find(|run| run.id == id).unwrap_or_else(|| &self.runs[&id]);
        match premise {
            Premise::RunIsLive { id } => run(id).status == RunStatus::Running,
            Premise::RunIsNotStopped { id } => run(id).status != RunStatus::Stopped,
            Premise::StatusIsUnchanged { id, status_version } => {
                self.issues[&id].status_version == status_version
            }
            Premise::AgentIsWithinLimit { id, limit } => {
                self.live_runs().filter(|it| it.agent_id == id && run(it.id).is_running()).count()
                    < limit as usize
            }
            Premise::BlockersMakeNoCycle { id } => {
                !changes.blockers.iter().any(|link| self.waits_for(link.blocker_id, id))
            }
        }
    }

    pub fn apply(&mut self, changes: Changes) {
        self.journal.push(changes.clone());
        self.issues.extend(changes.issues.into_iter().map(|issue| (issue.id, issue)));
        self.descriptions.extend(changes.descriptions.into_iter().map(|it| (it.issue_id, it.body)));
        self.runs.extend(changes.runs.into_iter().map(|run| (run.id, run)));
        for mut card in changes.cards {
            if let Some(stored) = self.cards.remove(&card.id) {
                (card.content, card.response) = (stored.content, card.response.or(stored.response));
            }
            self.cards.insert(card.id, card);
        }
        let removed = changes.removed_wakes.iter().map(|it| (it.issue_id, it.agent_id, it.kind));
        for key in removed.chain(changes.wakes.iter().map(|it| (it.issue_id, it.agent_id, it.kind)))
        {
            self.wakes.retain(|it| (it.issue_id, it.agent_id, it.kind) != key);
        }
        self.wakes.extend(changes.wakes);
        self.blockers.retain(|link| !changes.removed_blockers.contains(link));
        self.blockers.extend(changes.blockers);
        for entry in &changes.removed_inbox_entries {
            assert!(self.inbox.remove(entry), "{entry:?} was removed and never stored");
        }
        self.inbox.extend(changes.inbox_entries);
        for done in changes.done_follow_ups {
            self.follow_ups
                .retain(|id, sequence| *id != done.issue_id || *sequence > done.sequence);
        }
        self.documents.extend(changes.documents);
        self.evidence.extend(changes.evidence);
        self.assessments.extend(changes.assessments);
        for decision in changes.decisions {
            assert!(
                self.decisions.insert(decision.id, decision).is_none(),
                "a decision was rewritten"
            );
        }
        self.rules.extend(changes.rules.into_iter().map(|rules| (rules.version, rules)));
        if let Some(company) = changes.companies.into_iter().next() {
            let rules = self.rules.values().next_back().unwrap().clone();
            self.directory = Arc::new(self.directory.advanced(company, rules, changes.principals));
        }
        self.sequence += changes.events.len() as i64;
        for signal in changes.signals {
            let concerned = self.concerned_issues(signal);
            self.follow_ups.extend(concerned.into_iter().map(|id| (id, self.sequence)));
        }
    }

    fn concerned_issues(&self, signal: Signal) -> Vec<Id> {
        let with_card = |fits: &dyn Fn(&Card) -> bool| {
            self.cards.values().filter(|card| fits(card)).map(|card| card.issue_id).collect()
        };
        match signal {
            Signal::IssueClosed(id) => self
                .blockers
                .iter()
                .filter(|it| it.blocker_id == id)
                .map(|it| it.issue_id)
                .collect(),
            Signal::SubtreeMayRest(id) => self.issues[&id].watchdog.iter().map(|_| id).collect(),
            Signal::RunStopped(id) => with_card(&|card| {
                card.run_id == Some(id) && (card.is_pending() || card.is_approved())
            }),
            Signal::RunEnded(id) => with_card(&|card| {
                card.claim_run_id == Some(id)
                    && card.action_state == Some(ToolActionState::Executing)
            }),
            Signal::PrincipalRestricted(id) => (self.inbox.iter())
                .filter(|entry| entry.audience_id == id && entry.kind == EntryKind::Card)
                .map(|entry| entry.issue_id)
                .collect(),
            Signal::CompanyHalted => {
                self.runs.values().filter(|run| run.is_running()).map(|run| run.issue_id).collect()
            }
        }
    }

    /// What a sweep would find.
    pub fn due_issue(&self) -> Option<Id> {
        let timed = self.issues.values().find(|it| it.due_time.is_some_and(|due| due <= self.now));
        timed.map(|issue| issue.id).or(self.follow_ups.keys().next().copied())
    }

    pub fn live_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs
            .values()
            .filter(|it| it.status == RunStatus::Running && self.now < it.lease_expire_time)
    }

    pub fn cards_of(&self, issue_id: Id) -> impl Iterator<Item = &Card> {
        self.cards.values().filter(move |card| card.issue_id == issue_id)
    }

    pub fn blockers_of(&self, issue_id: Id) -> impl Iterator<Item = &BlockerLink> {
        self.blockers.iter().filter(move |link| link.issue_id == issue_id)
    }

    pub fn has_open_blocker(&self, issue_id: Id) -> bool {
        self.blockers_of(issue_id).any(|link| !self.issues[&link.blocker_id].is_closed())
    }

    /// Whether `id` is `other`, or waits for it through any chain of blockers.
    pub fn waits_for(&self, id: Id, other: Id) -> bool {
        id == other || self.blockers_of(id).any(|link| self.waits_for(link.blocker_id, other))
    }
}
