//! What is appended and never rewritten.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{Actor, Id, Time, card::Lenient};
use crate::proto::{
    DecisionKind, DecisionReason, Effect, EventSource, EventType, Finding, IssueStatus, RunOutcome,
    StageType, UnverifiedClaim, Verdict, event::Payload,
};

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comment {
    pub id: Id,
    pub issue_id: Id,
    pub author_id: Id,
    pub via_id: Option<Id>,
    pub run_id: Option<Id>,
    pub mentioned_ids: Vec<Id>,
    pub handoff: bool,
    pub create_time: Time,
    pub body: String,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub id: Id,
    pub issue_id: Id,
    pub key: String,
    pub revision: i64,
    pub author_id: Id,
    pub run_id: Option<Id>,
    pub create_time: Time,
    pub body: String,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub id: Id,
    pub issue_id: Id,
    pub kind: DecisionKind,
    pub actor_id: Option<Id>,
    pub via_id: Option<Id>,
    pub run_id: Option<Id>,
    pub revision: String,
    pub from_status: IssueStatus,
    pub to_status: IssueStatus,
    pub status_version: i64,
    pub effects: Vec<Effect>,
    pub comment_id: Option<Id>,
    pub interaction_id: Option<Id>,
    pub verdict: Option<Verdict>,
    pub gate_id: Option<Id>,
    pub round: Option<i32>,
    pub stage_index: Option<usize>,
    pub stage_type: Option<StageType>,
    pub reason: Option<DecisionReason>,
    pub assessment_id: Option<Id>,
    pub supersedes_id: Option<Id>,
    pub create_time: Time,
}

/// A decision with the comment or note that came with it.
#[derive(Clone, Debug, Deserialize)]
pub struct DecisionView {
    pub decision: Decision,
    pub comment: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub id: Id,
    pub issue_id: Id,
    pub criterion_id: String,
    pub revision: String,
    pub passed: bool,
    /// Not loaded for the rules, like the note and the actor.
    #[serde(default)]
    pub uri: String,
    #[serde(default)]
    pub note: String,
    #[serde(default)]
    pub actor_id: Id,
    pub create_time: Time,
}

impl Evidence {
    pub fn counts_for(&self, revision: &str) -> bool {
        self.revision.is_empty() || self.revision == revision
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub id: Id,
    pub issue_id: Id,
    pub run_id: Id,
    pub outcome: RunOutcome,
    pub revision: String,
    pub findings: Vec<Finding>,
    pub rules_version: i64,
    pub unverified_claim: UnverifiedClaim,
    pub table_version: i32,
    pub supersedes_id: Option<Id>,
    pub create_time: Time,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// Given by the commit, like the time.
    #[serde(skip_serializing)]
    pub sequence: i64,
    #[serde(skip_serializing)]
    pub create_time: Time,
    pub issue_id: Option<Id>,
    pub actor_id: Option<Id>,
    pub token_id: Option<Id>,
    pub via_id: Option<Id>,
    pub run_id: Option<Id>,
    pub r#type: EventType,
    pub source: EventSource,
    pub payload: Lenient<Payload>,
}

impl Event {
    pub fn new(r#type: EventType, payload: Payload, by: &Actor) -> Self {
        Self {
            sequence: 0,
            create_time: Time::default(),
            issue_id: None,
            actor_id: by.id(),
            token_id: by.token_id,
            via_id: by.via_id,
            run_id: by.run_id(),
            r#type,
            source: EventSource::Request,
            payload: payload.into(),
        }
    }

    pub fn payload(&self) -> Option<&Payload> {
        self.payload.value.as_ref()
    }

    /// The line that this event adds to the ledger of the decision that caused it.
    pub fn effect(&self) -> Effect {
        let target_id = match self.payload() {
            Some(Payload::Interaction(card)) => card.interaction_id.clone(),
            Some(Payload::Record(record)) => record.id.clone(),
            Some(Payload::Wake(wake)) => wake.wake_id.clone(),
            Some(Payload::Run(run)) => run.run_id.clone(),
            _ => super::values::id_text(self.issue_id),
        };
        Effect { r#type: self.r#type.into(), target_id }
    }
}
