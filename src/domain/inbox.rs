//! Who can act on what: a function of an issue's stored state.
//!
//! A write stores the difference between the entries before and after it, so a page of the inbox
//! costs the same however much is pending.

use serde::{Deserialize, Serialize};

use super::{Id, Time, state::Work};
use crate::proto::{InboxItemKind, IssueStatus, ToolActionState};

/// The audience of entries for any of the board.
pub const BOARD: Id = Id::nil();

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    pub audience_id: Id,
    pub kind: EntryKind,
    pub since_time: Time,
    /// The card, gate, hold, run or issue.
    pub subject_id: Id,
    pub issue_id: Id,
    pub hidden_from_ids: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum EntryKind {
    Card,
    Stage,
    Hold,
    ReportedBlocker,
    UnknownToolAction,
    /// In review, with nothing left to decide.
    EmptyReview,
    /// Shown only once it is older than the company's `stall_after`.
    Quiet,
}

impl From<EntryKind> for InboxItemKind {
    fn from(kind: EntryKind) -> Self {
        match kind {
            EntryKind::Card => Self::Interaction,
            EntryKind::Stage => Self::Stage,
            EntryKind::Hold => Self::Hold,
            EntryKind::ReportedBlocker => Self::ReportedBlocker,
            EntryKind::UnknownToolAction => Self::UnknownToolAction,
            EntryKind::EmptyReview | EntryKind::Quiet => Self::Stalled,
        }
    }
}

pub fn entries(work: &Work) -> Vec<Entry> {
    let issue = &work.issue;
    let entry = |audience_id, kind, since_time, subject_id| Entry {
        audience_id,
        kind,
        since_time,
        subject_id,
        issue_id: issue.id,
        hidden_from_ids: Vec::new(),
    };
    let mut entries = Vec::new();

    for card in work.pending_cards() {
        let for_card = |audience_id| entry(audience_id, EntryKind::Card, card.create_time, card.id);
        entries.extend(
            card.addressee_ids.iter().filter(|id| !card.bars(**id)).map(|id| for_card(*id)),
        );
        if card.open_to_board {
            // Addressees have an entry of their own. Countersign's cards can exclude the whole
            // board, which must still see them in order to withdraw them or override.
            let excluded = card.excluded_ids.iter().filter(|_| !card.is_boards());
            let hidden = card.creator_id.iter().chain(excluded).chain(&card.addressee_ids);
            entries.push(Entry { hidden_from_ids: hidden.copied().collect(), ..for_card(BOARD) });
        }
    }
    for card in work.cards.iter().filter(|card| card.action_state == Some(ToolActionState::Unknown))
    {
        let since = card.claim_time.unwrap_or(card.create_time);
        entries.push(entry(BOARD, EntryKind::UnknownToolAction, since, card.id));
    }
    if let Some(review) = &issue.review {
        let for_stage = |id| entry(id, EntryKind::Stage, review.open_time, review.gate_id);
        entries.extend(review.undecided_ids().map(for_stage));
    }

    // An issue is in the board's inbox for one reason at most: the most telling one.
    let can_stall = !issue.is_closed()
        && issue.assignee_id.is_some()
        && issue.status != IssueStatus::Backlog
        && work.running().next().is_none();
    let nothing_to_decide = issue.review.is_none() && !work.has_pending_card();
    if let Some(hold) = &issue.hold {
        entries.push(entry(BOARD, EntryKind::Hold, hold.create_time, hold.id));
    } else if let Some(report) = issue.memory.reported_blocker {
        entries.push(entry(BOARD, EntryKind::ReportedBlocker, report.time, report.run_id));
    } else if can_stall && issue.status == IssueStatus::InReview && nothing_to_decide {
        entries.push(entry(BOARD, EntryKind::EmptyReview, issue.activity_time(), issue.id));
    } else if can_stall {
        entries.push(entry(BOARD, EntryKind::Quiet, issue.activity_time(), issue.id));
    }
    entries
}
