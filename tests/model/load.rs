//! Gives a command what the store would load for it, and no more.

use std::sync::Arc;

use countersign::{
    domain::{
        Actor, Command, Id, Result, State,
        actor::{Credential, Grant, Identity, RunGrant},
        authority::authorize,
        issue::{Blocker, Issue, SeenIssue},
        rules::{Decided, decide},
        state::{Facts, Needs, Subtree, Wants, Work},
        values::Digest,
    },
    proto::RunKind,
};

use crate::world::World;

/// A credential.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Countersign,
    Root,
    Principal(Id),
    Run(Id),
    Relay { service_id: Id, user_id: Id },
}

#[derive(Clone, Debug)]
pub struct Call {
    pub who: Who,
    pub command: Arc<Command>,
}

impl Call {
    pub fn new(who: Who, command: Command) -> Self {
        Self { who, command: Arc::new(command) }
    }
}

impl World {
    pub fn decide(&self, call: &Call, seed: u64) -> Result<Decided> {
        let actor = self.identify(call.who)?;
        let needs = call.command.needs();
        let work = self.work(&needs);
        let watchdog_runs = self
            .live_runs()
            .filter(|run| run.kind == RunKind::Watchdog && actor.is_one(run.agent_id));
        let state = State {
            now: self.now,
            directory: self.directory.clone(),
            watched_ids: watchdog_runs.map(|run| run.issue_id).collect(),
            facts: self.facts(work.as_ref(), needs.wants.unwrap_or_default()),
            work,
        };
        decide(&authorize(state, actor, call.command.clone())?, seed)
    }

    /// The principal that a credential acts as.
    pub fn principal_id(&self, who: Who) -> Option<Id> {
        match who {
            Who::Countersign | Who::Root => None,
            Who::Principal(id) | Who::Relay { user_id: id, .. } => Some(id),
            Who::Run(id) => Some(self.runs[&id].agent_id),
        }
    }

    fn identify(&self, who: Who) -> Result<Actor> {
        let digest = Digest::default();
        let token = |id| Grant {
            id,
            principal_id: id,
            secret_digest: digest,
            expire_time: None,
            run: None,
        };
        let (grant, on_behalf_of) = match who {
            Who::Countersign | Who::Root => (None, None),
            Who::Principal(id) => (Some(token(id)), None),
            Who::Relay { service_id, user_id } => (Some(token(service_id)), Some(user_id)),
            Who::Run(id) => {
                let run = &self.runs[&id];
                let granted = RunGrant {
                    id,
                    issue_id: run.issue_id,
                    kind: run.kind,
                    status: run.status,
                    lease_expire_time: run.lease_expire_time,
                    halt_count: run.halt_count,
                    idle_runs: run.idle_runs,
                };
                (Some(Grant { run: Some(granted), ..token(run.agent_id) }), None)
            }
        };
        let credential = match &grant {
            Some(grant) => Credential::Secret { grant_id: grant.id, digest },
            None if who == Who::Root => Credential::Root,
            None => Credential::Countersign,
        };
        let identity = Identity { company_id: Id::nil(), credential, on_behalf_of };
        Actor::identify(&identity, grant.as_ref(), &self.directory, self.now)
    }

    fn work(&self, needs: &Needs) -> Option<Work> {
        let id = (needs.issue_id)
            .or_else(|| Some(self.cards.get(&needs.card_id?)?.issue_id))
            .or_else(|| Some(self.runs.get(&needs.run_id?)?.issue_id))?;
        let cards = self.cards_of(id).filter_map(|card| {
            let mut card = card.clone();
            if Some(card.id) == needs.card_id {
                return Some(card);
            }
            (card.content, card.response) = (None, None);
            card.is_unsettled().then_some(card)
        });
        let runs = self.runs.values().filter(|run| run.issue_id == id);
        let blockers = self
            .blockers_of(id)
            .map(|it| Blocker { issue: self.seen(it.blocker_id), added_by_id: it.added_by_id });
        Some(Work {
            issue: self.issues.get(&id)?.clone(),
            description: self.descriptions.get(&id).filter(|_| needs.description).cloned(),
            cards: cards.collect(),
            runs: runs
                .filter(|it| it.is_running() || Some(it.id) == needs.run_id)
                .cloned()
                .collect(),
            wakes: self.wakes.iter().filter(|wake| wake.issue_id == id).cloned().collect(),
            blockers: blockers.collect(),
        })
    }

    fn facts(&self, work: Option<&Work>, wants: Wants) -> Facts {
        let wanted_ids = wants.blocker_ids.unwrap_or_default();
        let facts = Facts {
            candidates: wanted_ids.iter().map(|id| self.seen(*id)).collect(),
            rules: wants.rules_version.and_then(|version| self.rules.get(&version)).cloned(),
            ..Facts::default()
        };
        let Some(Work { issue, cards, .. }) = work else { return facts };
        let run_ids = cards.iter().filter_map(|card| card.claim_run_id.or(card.run_id));
        let revisions = ["", wants.revision.as_deref().unwrap_or(""), &issue.memory.revision];
        let evidence = (self.evidence.iter())
            .filter(|it| it.issue_id == issue.id && revisions.contains(&it.revision.as_str()));
        let documents = (self.documents.iter())
            .filter(|it| it.issue_id == issue.id && Some(&it.key) == wants.document_key.as_ref());
        let live_runs = self.live_runs().filter(|run| Some(run.agent_id) == wants.agent_id);
        Facts {
            run_statuses: run_ids.map(|id| (id, Some(self.runs[&id].status))).collect(),
            evidence: evidence.cloned().collect(),
            makes_cycle: wanted_ids.iter().any(|id| self.waits_for(*id, issue.id)),
            document_revision: documents.count() as i64,
            live_run_count: live_runs.count() as i32,
            decision: wants.decision_id.map(|id| self.decisions[&id].clone()),
            follow_up_sequence: wants.follow_ups.and(self.follow_ups.get(&issue.id).copied()),
            subtree: wants.follow_ups.and(issue.watchdog.as_ref()).map(|_| self.subtree(issue.id)),
            ..facts
        }
    }

    fn seen(&self, id: Id) -> SeenIssue {
        let Issue { status, status_version, .. } = self.issues[&id];
        SeenIssue { id, status, status_version }
    }

    fn subtree(&self, root_id: Id) -> Subtree {
        let tree = || self.issues.values().filter(|issue| issue.is_under(root_id));
        let is_busy = |issue: &Issue| {
            issue.hold.is_some()
                || self.wakes.iter().any(|wake| wake.issue_id == issue.id)
                || self.runs.values().any(|run| run.issue_id == issue.id && run.is_running())
        };
        Subtree {
            begun: tree().any(|issue| issue.begun),
            busy: tree().any(is_busy),
            work_version: tree().map(|issue| issue.work_version).sum(),
        }
    }
}
