//! Wakes, runs and the admission check between them.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{
    Id, Time,
    directory::Directory,
    values::{Digest, Millis},
};
use crate::proto::{
    CauseKind, RunKind, RunOutcome, RunStatus, StopCause, UnverifiedClaim, WaitingOn,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wake {
    pub id: Id,
    pub issue_id: Id,
    pub agent_id: Id,
    pub kind: RunKind,
    pub causes: Vec<Cause>,
    pub attempt: i32,
    pub ready_time: Time,
    pub create_time: Time,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub kind: CauseKind,
    pub actor_id: Option<Id>,
    /// The comment, card, gate or run that the kind implies.
    pub subject_id: Option<Id>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cancelled_blocker_ids: Vec<Id>,
}

impl Cause {
    pub fn new(kind: CauseKind, subject_id: impl Into<Option<Id>>) -> Self {
        Self { kind, actor_id: None, subject_id: subject_id.into(), cancelled_blocker_ids: vec![] }
    }

    pub fn is(&self, kind: CauseKind, subject_id: Id) -> bool {
        self.kind == kind && self.subject_id == Some(subject_id)
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub id: Id,
    pub issue_id: Id,
    pub agent_id: Id,
    pub runner_id: Id,
    pub kind: RunKind,
    pub status: RunStatus,
    pub causes: Vec<Cause>,
    pub attempt: i32,
    pub idle_runs: i32,
    pub halt_count: i32,
    pub rules_version: i64,
    pub unverified_claim: UnverifiedClaim,
    pub overtaken: bool,
    pub secret_digest: Digest,
    pub lease_millis: Millis,
    pub lease_expire_time: Time,
    pub limit_time: Time,
    pub outcome: Option<RunOutcome>,
    pub revision: String,
    pub stop_cause: Option<StopCause>,
    pub stop_actor_id: Option<Id>,
    pub stop_reason: String,
    pub provider_stop_time: Option<Time>,
    pub start_time: Time,
    pub end_time: Option<Time>,
    pub summary: String,
}

impl Run {
    pub fn is_running(&self) -> bool {
        self.status == RunStatus::Running
    }

    /// Whether the lease has run out, though nothing has stored that yet.
    pub fn is_overdue(&self, now: Time) -> bool {
        self.is_running() && self.lease_expire_time <= now
    }

    pub fn renew(&mut self, now: Time) {
        self.lease_expire_time = self.lease_millis.after(now).min(self.limit_time);
    }

    /// The run as a reader must see it at `now`, whether or not a sweep has been there.
    pub fn as_of(mut self, now: Time) -> Self {
        if self.is_overdue(now) {
            (self.status, self.end_time) = (RunStatus::Lost, Some(self.lease_expire_time));
        }
        self
    }
}

/// What stands between an agent and a run on an issue.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Admission {
    pub held: bool,
    pub already_running: bool,
    /// The agent's live runs, on all issues.
    pub live_run_count: i32,
}

impl Admission {
    /// The one admission check: for starting, for claiming and for a wake's `waiting_on`.
    pub fn obstacle(self, directory: &Directory, agent_id: Id) -> Option<WaitingOn> {
        let agent = directory.get(agent_id).filter(|agent| !agent.paused && !agent.disabled);
        match agent {
            _ if directory.company.halt.is_some() => Some(WaitingOn::Halted),
            _ if self.held => Some(WaitingOn::Held),
            None => Some(WaitingOn::Paused),
            _ if self.already_running => Some(WaitingOn::AlreadyRunning),
            Some(agent) if self.live_run_count >= agent.max_concurrent_runs => {
                Some(WaitingOn::AtLimit)
            }
            Some(_) => None,
        }
    }
}

/// A pending wake, with what decides whether it can start.
#[derive(Clone, Debug, Deserialize)]
pub struct WakeView {
    pub wake: Wake,
    pub admission: Admission,
    pub now: Time,
}

impl WakeView {
    pub fn waiting_on(&self, directory: &Directory) -> Option<WaitingOn> {
        let backing_off = (self.now < self.wake.ready_time).then_some(WaitingOn::BackingOff);
        self.admission.obstacle(directory, self.wake.agent_id).or(backing_off)
    }
}
