//! The completion table: what a run's claim does to its issue.

use crate::proto::{
    DecisionReason as Reason, FindingState, IssueStatus as Status, RunOutcome as Outcome,
    UnverifiedClaim as Rule,
};

/// Raise this when a row changes. Old assessments keep their version and are never judged again.
pub const TABLE_VERSION: i32 = 1;

/// All that the table looks at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    pub outcome: Outcome,
    pub closed: bool,
    pub by_assignee: bool,
    pub stage_active: bool,
    pub status_overtaken: bool,
    pub held: bool,
    pub card_pending: bool,
    pub approval_unclaimed: bool,
    pub blocker_open: bool,
    /// The worst finding: failed, else missing, else passed.
    pub evidence: FindingState,
    pub rule: Rule,
    pub has_stages: bool,
    pub too_few_participants: bool,
}

/// The first row that fits wins. A status of `None` keeps the issue's.
#[rustfmt::skip]
pub fn judge(it: Situation) -> (Option<Status>, Reason) {
    let failed = it.evidence == FindingState::Failed;
    let missing = it.evidence == FindingState::Missing;
    match it.outcome {
        _ if it.closed                          => (None,                     Reason::TerminalStatusPreserved),
        Outcome::Failed | Outcome::Unspecified  => (None,                     Reason::RunFailed),
        Outcome::Released                       => (None,                     Reason::RunReleased),
        _ if !it.by_assignee                    => (None,                     Reason::NotAssignee),
        _ if it.stage_active                    => (None,                     Reason::ReviewInProgress),
        _ if it.status_overtaken                => (None,                     Reason::StatusChanged),
        _ if it.held                            => (None,                     Reason::IssueHeld),
        _ if it.card_pending                    => (Some(Status::InReview),   Reason::WaitingOnInteraction),
        _ if it.approval_unclaimed              => (Some(Status::InProgress), Reason::ContinuationQueued),
        _ if it.blocker_open                    => (Some(Status::Blocked),    Reason::WaitingOnBlockers),
        Outcome::NeedsReview                    => (Some(Status::InReview),   Reason::ReviewRequested),
        Outcome::Blocked                        => (Some(Status::Blocked),    Reason::BlockerReported),
        Outcome::Yielded                        => (Some(Status::InProgress), Reason::ContinuationQueued),
        Outcome::Done if failed                 => (Some(Status::InProgress), Reason::EvidenceFailed),
        Outcome::Done if missing && it.rule == Rule::Review
                                                => (Some(Status::InReview),   Reason::ReviewRequiredByRules),
        Outcome::Done if missing && it.rule != Rule::Accept
                                                => (Some(Status::InProgress), Reason::EvidenceMissing),
        Outcome::Done if it.too_few_participants
                                                => (Some(Status::Blocked),    Reason::NoEligibleParticipant),
        Outcome::Done if it.has_stages          => (Some(Status::InReview),   Reason::SubmittedForReview),
        Outcome::Done                           => (Some(Status::Done),       Reason::CompletionAccepted),
    }
}
