//! What a decision writes, as data. Because it is data, several commands can share one commit.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{
    Id, Time,
    card::Card,
    directory::{Company, Principal, Rules, Token},
    inbox::Entry,
    issue::Issue,
    records::{Assessment, Comment, Decision, Document, Event, Evidence},
    reply::Receipt,
    run::{Run, Wake},
};
use crate::proto::RunKind;

macro_rules! changes {
    ($($(#[$doc:meta])* $list:ident: $row:ty,)*) => {
        /// The rows that one command writes, and the conditions under which it may.
        #[derive(Clone, Debug, Default)]
        pub struct Changes {
            /// A deadline, lease or credential that the decision relied on ends at this time.
            pub valid_until: Option<Time>,
            $($(#[$doc])* pub $list: Vec<$row>,)*
        }

        impl Serialize for Merged<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut lists = serializer.serialize_map(None)?;
                $(
                    let rows: Vec<&$row> = self.0.iter().flat_map(|each| &each.$list).collect();
                    if !rows.is_empty() {
                        lists.serialize_entry(stringify!($list), &rows)?;
                    }
                )*
                lists.end()
            }
        }
    };
}

/// Several commands' changes, serialised as one. Empty lists are left out.
pub struct Merged<'a>(pub &'a [&'a Changes]);

changes! {
    /// The existing issue that the decision was made against. There is at most one.
    versions: Version,
    premises: Premise,
    issues: Issue,
    descriptions: Description,
    blockers: BlockerLink,
    removed_blockers: BlockerLink,
    cards: Card,
    runs: Run,
    wakes: Wake,
    removed_wakes: WakeKey,
    comments: Comment,
    documents: Document,
    evidence: Evidence,
    assessments: Assessment,
    decisions: Decision,
    inbox_entries: Entry,
    removed_inbox_entries: Entry,
    done_follow_ups: FollowUpsDone,
    companies: Company,
    principals: Principal,
    tokens: Token,
    rules: Rules,
    receipts: Receipt,
    events: Event,
    signals: Signal,
}

impl Changes {
    /// Whether there is nothing to commit. Every other row comes with one of these.
    pub fn is_empty(&self) -> bool {
        self.issues.is_empty()
            && self.companies.is_empty()
            && self.receipts.is_empty()
            && self.done_follow_ups.is_empty()
    }

    pub fn expire_by(&mut self, time: Option<Time>) {
        self.valid_until = self.valid_until.into_iter().chain(time).min();
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Version {
    pub id: Id,
    pub version: i64,
}

/// Something outside the issue that a decision relied on. The commit checks it again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "that", rename_all = "snake_case")]
pub enum Premise {
    RunIsLive { id: Id },
    RunIsNotStopped { id: Id },
    StatusIsUnchanged { id: Id, status_version: i64 },
    AgentIsWithinLimit { id: Id, limit: i32 },
    BlockersMakeNoCycle { id: Id },
}

/// A change that may concern other issues. The commit finds them and writes their follow-ups.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "that", content = "id", rename_all = "snake_case")]
pub enum Signal {
    IssueClosed(Id),
    SubtreeMayRest(Id),
    RunStopped(Id),
    RunEnded(Id),
    PrincipalRestricted(Id),
    CompanyHalted,
}

#[derive(Clone, Debug, Serialize)]
pub struct Description {
    pub issue_id: Id,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BlockerLink {
    pub issue_id: Id,
    pub blocker_id: Id,
    pub added_by_id: Id,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct WakeKey {
    pub issue_id: Id,
    pub agent_id: Id,
    pub kind: RunKind,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct FollowUpsDone {
    pub issue_id: Id,
    /// Up to and including this one.
    pub sequence: i64,
}
