//! An issue, its review and its hold.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{Id, Result, Time, error::ensure};
use crate::proto::{
    Criterion, HoldCause, IssueStatus, Priority, StageType, UnverifiedClaim, stored::is_default,
};

impl IssueStatus {
    pub fn is_closed(self) -> bool {
        matches!(self, Self::Done | Self::Cancelled)
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Issue {
    pub id: Id,
    pub version: i64,
    pub title: String,
    pub priority: Priority,
    pub external_key: Option<String>,
    pub creator_id: Id,
    pub parent_id: Option<Id>,
    pub ancestor_ids: Vec<Id>,
    pub sole_card_id: Option<Id>,
    pub status: IssueStatus,
    pub status_version: i64,
    pub assignee_id: Option<Id>,
    pub criteria: Vec<Criterion>,
    pub policy: Vec<Stage>,
    pub watchdog: Option<Watchdog>,
    pub review: Option<Review>,
    pub hold: Option<Hold>,
    pub mentioned_ids: Vec<Id>,
    pub memory: Memory,
    pub work_version: i64,
    pub begun: bool,
    pub due_time: Option<Time>,
    pub create_time: Time,
    pub update_time: Time,
    pub close_time: Option<Time>,
}

impl Issue {
    pub fn is_closed(&self) -> bool {
        self.status.is_closed()
    }

    pub fn require_open(&self) -> Result<()> {
        ensure!(
            !self.is_closed(),
            IssueClosed,
            "the issue is {}; only the board can reopen it, to TODO",
            self.status
        );
        Ok(())
    }

    pub fn require_unheld(&self) -> Result<()> {
        ensure!(self.hold.is_none(), IssueHeld, "the issue is held until the board resumes it");
        Ok(())
    }

    pub fn require_no_stage(&self, refused: &str) -> Result<()> {
        ensure!(
            self.review.is_none(),
            ReviewInProgress,
            "{refused} while a stage is active; wait for its decision, or have the assignee or the \
             board retract the submission with IN_PROGRESS"
        );
        Ok(())
    }

    pub fn require_etag(&self, etag: Option<&str>) -> Result<()> {
        ensure!(
            etag.is_none_or(|etag| etag == self.etag()),
            StaleEtag,
            "the issue has changed since that etag; read it again"
        );
        Ok(())
    }

    /// Follows `update_time` and not `version`, so that a heartbeat does not make it stale.
    pub fn etag(&self) -> String {
        format!("{:x}", self.update_time.timestamp_micros())
    }

    /// Whether this issue is `root_id` or lies below it.
    pub fn is_under(&self, root_id: Id) -> bool {
        self.id == root_id || self.ancestor_ids.contains(&root_id)
    }

    /// Whether a low-trust agent sees this issue.
    pub fn involves(&self, agent_id: Id) -> bool {
        self.assignee_id == Some(agent_id) || self.mentioned_ids.contains(&agent_id)
    }

    /// The last time that a run ended or a user acted.
    pub fn activity_time(&self) -> Time {
        self.memory.activity_time.unwrap_or(self.create_time)
    }
}

/// What the rules remember about an issue, so that they never read its history.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// Everyone who has been the assignee, the current one included.
    #[serde(skip_serializing_if = "is_default")]
    pub assignee_ids: Vec<Id>,
    /// Agents that were invited to check the issue out since the last assignment.
    #[serde(skip_serializing_if = "is_default")]
    pub handoff_ids: Vec<Id>,
    /// The revision of the latest claim.
    #[serde(skip_serializing_if = "is_default")]
    pub revision: String,
    #[serde(skip_serializing_if = "is_default")]
    pub rounds: i32,
    pub dispute: Option<Dispute>,
    /// Runs since the last progress.
    #[serde(skip_serializing_if = "is_default")]
    pub idle_runs: i32,
    /// What has passed before, and so is no progress when it passes again.
    #[serde(skip_serializing_if = "is_default")]
    pub milestones: Vec<Milestone>,
    /// Evidence from before this time no longer counts.
    pub evidence_since: Option<Time>,
    /// The issue has been `BLOCKED` with an open blocker, so losing the last one frees it.
    #[serde(skip_serializing_if = "is_default")]
    pub awaits_blockers: bool,
    pub waiting_claim: Option<WaitingClaim>,
    /// The sole card has settled, and the issue closes with this status once no hold prevents it.
    pub closes_as: Option<IssueStatus>,
    pub last_decision_id: Option<Id>,
    pub reported_blocker: Option<ReportedBlocker>,
    /// An agent closed the issue, and no user approved.
    #[serde(skip_serializing_if = "is_default")]
    pub closed_by_agent: bool,
    /// The subtree's `work_version` when the watchdog was last woken.
    pub watchdog_saw: Option<i64>,
    pub activity_time: Option<Time>,
}

/// Requests for changes in a row by agents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dispute {
    pub count: i32,
    /// The stage of the latest request.
    pub stage_index: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    Criterion(String),
    Stage(usize),
}

/// A claim of `DONE` that evidence will decide, for as long as its decision is current.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingClaim {
    pub decision_id: Id,
    pub assessment_id: Id,
    pub run_id: Id,
    pub rules_version: i64,
    pub unverified_claim: UnverifiedClaim,
    /// Evidence that counts for it has arrived since it was judged.
    pub has_new_evidence: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportedBlocker {
    pub run_id: Id,
    pub time: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub r#type: StageType,
    pub participant_ids: Vec<Id>,
    pub approvals_needed: usize,
}

/// A round of review, with its active stage.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub gate_id: Id,
    pub round: i32,
    pub stages: Vec<Stage>,
    pub stage_index: usize,
    pub approver_ids: Vec<Id>,
    pub revision: String,
    pub escalation_card_id: Option<Id>,
    /// A user has approved something in this round.
    pub user_approved: bool,
    pub open_time: Time,
}

impl Review {
    pub fn stage(&self) -> Option<&Stage> {
        self.stages.get(self.stage_index)
    }

    pub fn participant_ids(&self) -> &[Id] {
        self.stage().map_or(&[], |stage| &stage.participant_ids)
    }

    /// The participants who can still decide the active stage.
    pub fn undecided_ids(&self) -> impl Iterator<Item = Id> {
        let open = self.escalation_card_id.is_none();
        self.participant_ids()
            .iter()
            .copied()
            .filter(move |id| open && !self.approver_ids.contains(id))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watchdog {
    pub agent_id: Id,
    pub instructions: String,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    pub id: Id,
    pub cause: HoldCause,
    pub actor_id: Option<Id>,
    pub reason: String,
    pub create_time: Time,
}

/// An issue that another waits for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Blocker {
    pub issue: SeenIssue,
    pub added_by_id: Id,
}

/// Another issue's status, as a decision saw it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct SeenIssue {
    pub id: Id,
    pub status: IssueStatus,
    pub status_version: i64,
}

/// An issue as callers see it.
#[derive(Clone, Debug, Deserialize)]
pub struct IssueView {
    pub issue: Issue,
    pub description: Option<String>,
    pub blocker_ids: Vec<Id>,
}
