//! Every write, as data whose shape and size have been checked.

use super::{
    Actor, Id, Time,
    directory::{Company, Principal},
    issue::{Issue, Stage, Watchdog},
    reply::Resources,
    state::{Needs, Wants},
    values::{Digest, Millis},
};
use crate::proto::{
    Answer, Criterion, IssueStatus, ItemVerdict, Priority, RunOutcome, Target, ToolActionState,
    UnverifiedClaim, Verdict, interaction::Kind,
};

#[derive(Clone, Debug)]
pub enum Command {
    /// Changes the company, its principals, its tokens or its rules.
    Company(CompanyCommand),
    CreateIssue(Box<NewIssue>),
    /// Raises a card on an issue of its own.
    Ask(Box<NewCard>),
    /// Changes one existing issue.
    Issue(Address, IssueCommand),
    /// Changes nothing. It lets a call that does its work in many commands be authorized, and
    /// answered from its receipt, before it starts.
    Begin(Errand),
}

#[derive(Clone, Debug)]
pub enum Errand {
    /// Never gets a receipt of its own: the run that it goes on to start does.
    ClaimWake {
        agent_ids: Vec<Id>,
        secret: Digest,
    },
    Reconcile,
}

/// How a command names its issue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Address {
    pub issue_id: Option<Id>,
    pub card_id: Option<Id>,
    pub run_id: Option<Id>,
}

impl Address {
    pub fn issue(id: Id) -> Self {
        Self { issue_id: Some(id), ..Self::default() }
    }

    pub fn card(id: Id, issue_id: Option<Id>) -> Self {
        Self { issue_id, card_id: Some(id), run_id: None }
    }

    pub fn run(id: Id) -> Self {
        Self { run_id: Some(id), ..Self::default() }
    }

    /// What to call the thing that was not found.
    pub fn noun(self) -> &'static str {
        match self {
            Self { card_id: Some(_), .. } => "the card",
            Self { run_id: Some(_), .. } => "the run",
            _ => "the issue",
        }
    }
}

#[derive(Clone, Debug)]
pub enum IssueCommand {
    Update(Box<IssuePatch>),
    SetStatus(SetStatus),
    DecideStage {
        gate_id: Id,
        verdict: Verdict,
        comment: String,
    },
    Comment {
        body: String,
        handoff: bool,
    },
    PutDocument {
        key: String,
        body: String,
        base_revision: i64,
    },
    RecordEvidence(NewEvidence),
    Checkout,
    RaiseCard(Box<NewCard>),
    Resolve {
        resolution: Resolution,
        note: String,
    },
    Withdraw {
        reason: String,
    },
    ClaimToolAction,
    ReportToolAction {
        state: ToolActionState,
        result: String,
    },
    StartRun(StartRun),
    ReplaceRunToken {
        secret: Digest,
    },
    Heartbeat {
        lease: Option<Millis>,
    },
    FinishRun(Report),
    Stop {
        reason: String,
        cancel_issue: bool,
    },
    Resume,
    /// Applies whatever is due: timers, follow-ups and catch-up.
    Settle,
    RetireReview {
        decision_id: Id,
        rules_version: i64,
    },
}

#[derive(Clone, Debug)]
pub enum CompanyCommand {
    Create { name: String, owner_name: String, secret: Digest },
    Update { values: Box<Company>, fields: Vec<String> },
    CreatePrincipal(Box<Principal>),
    UpdatePrincipal { values: Box<Principal>, fields: Vec<String> },
    CreateToken { principal_id: Id, name: String, expire_time: Option<Time>, secret: Digest },
    ReplaceToken { token_id: Id, secret: Digest },
    RevokeToken { token_id: Id },
    SetRules(UnverifiedClaim),
    RetireReviews { rules_version: i64 },
    Halt { reason: String },
    Resume,
}

#[derive(Clone, Debug, Default)]
pub struct NewIssue {
    pub title: String,
    pub description: String,
    pub status: IssueStatus,
    pub priority: Priority,
    pub parent_id: Option<Id>,
    pub assignee_id: Option<Id>,
    pub external_key: Option<String>,
    pub blocker_ids: Vec<Id>,
    pub criteria: Vec<Criterion>,
    pub policy: Option<Vec<Stage>>,
    pub watchdog: Option<Watchdog>,
}

/// The fields that an update sets.
#[derive(Clone, Debug, Default)]
pub struct IssuePatch {
    pub etag: Option<String>,
    pub title: Option<String>,
    pub description: Option<String>,
    pub priority: Option<Priority>,
    pub assignee_id: Option<Option<Id>>,
    pub blocker_ids: Option<Vec<Id>>,
    pub criteria: Option<Vec<Criterion>>,
    pub policy: Option<Vec<Stage>>,
    pub watchdog: Option<Option<Watchdog>>,
}

impl IssuePatch {
    pub fn touches_gates(&self) -> bool {
        self.criteria.is_some() || self.policy.is_some() || self.watchdog.is_some()
    }

    pub fn only_reassigns(&self) -> bool {
        let text = self.title.is_some() || self.description.is_some() || self.priority.is_some();
        !text && self.blocker_ids.is_none() && !self.touches_gates()
    }
}

#[derive(Clone, Debug, Default)]
pub struct SetStatus {
    pub status: IssueStatus,
    /// Empty when there is none.
    pub comment: String,
    pub revision: String,
    pub override_gates: bool,
    pub etag: Option<String>,
}

impl SetStatus {
    /// The verdict that this request is, if it comes from a participant of the active stage.
    pub fn verdict_of(&self, actor: &Actor, issue: &Issue) -> Option<Verdict> {
        let review = issue.review.as_ref().filter(|_| !self.override_gates)?;
        review.participant_ids().iter().find(|id| actor.is_one(**id))?;
        match self.status {
            IssueStatus::Done => Some(Verdict::Approve),
            IssueStatus::InProgress => Some(Verdict::RequestChanges),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct NewEvidence {
    pub criterion_id: String,
    pub passed: bool,
    pub revision: String,
    pub uri: String,
    pub note: String,
}

#[derive(Clone, Debug)]
pub struct NewCard {
    pub content: Kind,
    pub subject: Option<String>,
    pub target: Option<Target>,
    pub addressee_ids: Vec<Id>,
    pub excluded_ids: Vec<Id>,
    pub expire_time: Option<Time>,
    pub escalate_after: Option<Millis>,
    pub supersede_on_user_comment: bool,
    pub skip_wake: bool,
    pub external_key: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Resolution {
    Accept { selected_ids: Vec<String> },
    Reject,
    Answer(Vec<Answer>),
    Verdicts(Vec<ItemVerdict>),
}

#[derive(Clone, Debug)]
pub struct StartRun {
    pub agent_id: Id,
    /// A claim starts a run only from this wake.
    pub wake_id: Option<Id>,
    pub lease: Millis,
    pub secret: Digest,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub outcome: RunOutcome,
    pub summary: String,
    pub revision: String,
}

impl Command {
    pub fn needs(&self) -> Needs {
        let mut wants = Wants::default();
        let mut address = Address::default();
        match self {
            Self::Company(
                CompanyCommand::ReplaceToken { token_id, .. }
                | CompanyCommand::RevokeToken { token_id },
            ) => wants.token_id = Some(*token_id),
            Self::Company(CompanyCommand::RetireReviews { rules_version }) => {
                wants.rules_version = Some(*rules_version);
            }
            Self::Company(_) | Self::Begin(_) => {}
            Self::CreateIssue(new) => {
                address.issue_id = new.parent_id;
                wants.issue_key.clone_from(&new.external_key);
                wants.blocker_ids = Some(new.blocker_ids.clone()).filter(|ids| !ids.is_empty());
            }
            Self::Ask(card) => wants.card_key.clone_from(&card.external_key),
            Self::Issue(named, command) => (address, wants) = (*named, command.wants()),
        }
        Needs {
            issue_id: address.issue_id,
            card_id: address.card_id,
            run_id: address.run_id,
            description: matches!(self, Self::Issue(_, command) if command.replies_with_issue()),
            wants: Some(wants).filter(|wants| *wants != Wants::default()),
        }
    }

    /// Secrets are not stored, so a repeat of a command that issued one issues another instead.
    pub fn reissue(&self, first: &Resources) -> Option<Self> {
        match *self {
            Self::Company(
                CompanyCommand::Create { secret, .. } | CompanyCommand::CreateToken { secret, .. },
            ) => Some(Self::Company(CompanyCommand::ReplaceToken {
                token_id: first.token_id?,
                secret,
            })),
            Self::Begin(Errand::ClaimWake { secret, .. })
            | Self::Issue(_, IssueCommand::StartRun(StartRun { secret, .. })) => Some(Self::Issue(
                Address::run(first.run_id?),
                IssueCommand::ReplaceRunToken { secret },
            )),
            _ => None,
        }
    }

    /// A change to the company would make its neighbours stale, and a review card that cannot be
    /// retired must not cost the others an attempt.
    pub fn may_share_a_commit(&self) -> bool {
        !matches!(self, Self::Company(_) | Self::Issue(_, IssueCommand::RetireReview { .. }))
    }

    /// A second answer to a claim could make a tool run twice.
    pub fn can_replay(&self) -> bool {
        !matches!(self, Self::Issue(_, IssueCommand::ClaimToolAction))
    }

    pub fn leaves_receipt(&self) -> bool {
        self.can_replay() && !matches!(self, Self::Begin(Errand::ClaimWake { .. }))
    }
}

impl IssueCommand {
    fn wants(&self) -> Wants {
        let mut wants = Wants::default();
        match self {
            Self::Update(patch) => wants.blocker_ids.clone_from(&patch.blocker_ids),
            Self::SetStatus(SetStatus { revision, .. })
            | Self::FinishRun(Report { revision, .. }) => {
                wants.revision = Some(revision.clone()).filter(|revision| !revision.is_empty());
            }
            Self::PutDocument { key, .. } => wants.document_key = Some(key.clone()),
            Self::RaiseCard(card) => {
                wants.card_key.clone_from(&card.external_key);
                wants.document_key = card.target.as_ref().map(|target| target.key.clone());
            }
            Self::StartRun(start) => wants.agent_id = Some(start.agent_id),
            Self::Settle => wants.follow_ups = Some(true),
            Self::RetireReview { decision_id, rules_version } => {
                wants.decision_id = Some(*decision_id);
                wants.rules_version = Some(*rules_version);
            }
            _ => {}
        }
        wants
    }

    pub fn replies_with_issue(&self) -> bool {
        matches!(
            self,
            Self::Update(_)
                | Self::SetStatus(_)
                | Self::DecideStage { .. }
                | Self::RecordEvidence(_)
                | Self::Checkout
                | Self::FinishRun(_)
                | Self::Stop { .. }
                | Self::Resume
        )
    }

    /// Whether it only tells of work already done, which no hold, halt or ended run may prevent.
    pub fn is_a_report(&self) -> bool {
        matches!(self, Self::Heartbeat { .. } | Self::FinishRun(_) | Self::ReportToolAction { .. })
    }
}
