//! Everything that one decision may look at.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{
    Error, Id, Result, Time,
    card::Card,
    directory::{Directory, Rules, Token},
    issue::{Blocker, Issue, SeenIssue},
    records::{Decision, Evidence},
    run::{Run, Wake},
};
use crate::proto::RunStatus;

#[derive(Clone, Debug, Default)]
pub struct State {
    /// By the database's clock.
    pub now: Time,
    pub directory: Arc<Directory>,
    /// The issue that the command names, directly or through a card or a run.
    pub work: Option<Work>,
    /// The issues on which the calling agent has a live watchdog run.
    pub watched_ids: Vec<Id>,
    pub facts: Facts,
}

/// An issue with its work in hand: the unit of consistency.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub issue: Issue,
    /// Loaded only for a command that replies with the issue.
    pub description: Option<String>,
    /// The unsettled cards, and the one that the command names.
    pub cards: Vec<Card>,
    /// The running runs, and the one that the command names.
    pub runs: Vec<Run>,
    pub wakes: Vec<Wake>,
    pub blockers: Vec<Blocker>,
}

impl Work {
    pub fn card(&self, id: Id) -> Result<&Card> {
        self.cards.iter().find(|card| card.id == id).ok_or_else(|| Error::not_found("the card"))
    }

    pub fn run(&self, id: Id) -> Result<&Run> {
        self.runs.iter().find(|run| run.id == id).ok_or_else(|| Error::not_found("the run"))
    }

    pub fn pending_cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(|card| card.is_pending())
    }

    pub fn has_pending_card(&self) -> bool {
        self.pending_cards().next().is_some()
    }

    pub fn running(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.is_running())
    }

    pub fn live_run_of(&self, agent_id: impl Into<Option<Id>>, now: Time) -> Option<&Run> {
        let agent_id = agent_id.into()?;
        self.running().find(|run| run.agent_id == agent_id && !run.is_overdue(now))
    }

    pub fn has_open_blocker(&self) -> bool {
        self.blockers.iter().any(|blocker| !blocker.issue.status.is_closed())
    }

    /// No live run, no pending wake and no hold.
    pub fn is_at_rest(&self) -> bool {
        self.running().next().is_none() && self.wakes.is_empty() && self.issue.hold.is_none()
    }

    /// When something here next changes by itself.
    pub fn due_time(&self) -> Option<Time> {
        let leases = self.running().map(|run| run.lease_expire_time);
        self.cards.iter().filter_map(Card::due_time).chain(leases).min()
    }
}

/// What a command needs loaded.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize)]
pub struct Needs {
    pub issue_id: Option<Id>,
    pub card_id: Option<Id>,
    pub run_id: Option<Id>,
    pub description: bool,
    pub wants: Option<Wants>,
}

/// Which [`Facts`] a command asks for.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Wants {
    pub revision: Option<String>,
    pub issue_key: Option<String>,
    pub card_key: Option<String>,
    pub blocker_ids: Option<Vec<Id>>,
    pub document_key: Option<String>,
    pub agent_id: Option<Id>,
    pub token_id: Option<Id>,
    pub rules_version: Option<i64>,
    pub decision_id: Option<Id>,
    pub follow_ups: Option<bool>,
}

/// What only some decisions need to know.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// Of the runs that raised or claimed the unsettled cards, on whatever issue they run.
    pub run_statuses: HashMap<Id, Option<RunStatus>>,
    /// The latest record for each criterion and each revision in question.
    pub evidence: Vec<Evidence>,
    /// Whoever already has the external key.
    pub key_holder_id: Option<Id>,
    /// Those of the wanted blockers that exist.
    pub candidates: Vec<SeenIssue>,
    pub makes_cycle: bool,
    pub document_revision: i64,
    pub live_run_count: i32,
    pub token: Option<Token>,
    pub rules: Option<Rules>,
    pub decision: Option<Decision>,
    pub follow_up_sequence: Option<i64>,
    pub subtree: Option<Subtree>,
}

/// A watched issue and everything below it.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Subtree {
    pub begun: bool,
    pub busy: bool,
    /// The sum over its issues, so it names a resting state.
    pub work_version: i64,
}
