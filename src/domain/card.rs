//! A card, its audience and its timers.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::value::RawValue;
use serde_with::skip_serializing_none;

use super::{
    Id, Time,
    directory::{Directory, Principal},
    limits,
};
use crate::proto::{
    Answer, InteractionKind, InteractionOrigin, InteractionOutcome as Outcome,
    InteractionStatus as Status, ItemVerdict, Target, ToolAction, ToolActionState,
    interaction::Kind, stored::is_default,
};

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: Id,
    pub issue_id: Id,
    pub kind: InteractionKind,
    pub origin: InteractionOrigin,
    pub origin_id: Option<Id>,
    pub creator_id: Option<Id>,
    pub run_id: Option<Id>,
    pub external_key: Option<String>,
    pub subject: Option<String>,
    pub target: Option<Target>,
    pub addressee_ids: Vec<Id>,
    pub excluded_ids: Vec<Id>,
    pub supersede_on_user_comment: bool,
    pub skip_wake: bool,
    pub open_to_board: bool,
    pub create_time: Time,
    pub escalate_time: Option<Time>,
    pub expire_time: Option<Time>,
    pub status: Status,
    pub outcome: Option<Outcome>,
    pub end_actor_id: Option<Id>,
    pub end_via_id: Option<Id>,
    pub end_run_id: Option<Id>,
    pub end_time: Option<Time>,
    pub action_state: Option<ToolActionState>,
    pub claim_run_id: Option<Id>,
    pub claim_time: Option<Time>,
    /// Loaded, like `response`, only for the card that a call names.
    pub content: Option<Arc<Lenient<Kind>>>,
    pub response: Option<Lenient<Response>>,
}

/// What people and the claimant have said on a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Response {
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub reason: String,
    #[serde(skip_serializing_if = "is_default")]
    pub selected_ids: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub answers: Vec<Answer>,
    #[serde(skip_serializing_if = "is_default")]
    pub verdicts: Vec<ItemVerdict>,
    #[serde(skip_serializing_if = "is_default")]
    pub created_issue_ids: Vec<Id>,
    #[serde(skip_serializing_if = "is_default")]
    pub tool_result: String,
}

impl Card {
    pub fn is_pending(&self) -> bool {
        self.status == Status::Pending
    }

    /// Countersign raised it, so it is the board's.
    pub fn is_boards(&self) -> bool {
        self.origin != InteractionOrigin::Caller
    }

    pub fn is_approved(&self) -> bool {
        self.action_state == Some(ToolActionState::Approved)
    }

    /// Whether the card or its tool action still waits for anything.
    pub fn is_unsettled(&self) -> bool {
        use ToolActionState::{Approved, Executing, Unknown};
        self.is_pending() || matches!(self.action_state, Some(Approved | Executing | Unknown))
    }

    /// Whether the deadline has ended the card or its approval, though nothing has stored that yet.
    pub fn is_overdue(&self, now: Time) -> bool {
        (self.is_pending() || self.is_approved()) && self.expire_time.is_some_and(|end| end <= now)
    }

    pub fn content(&self) -> Option<&Kind> {
        self.content.as_ref()?.value.as_ref()
    }

    pub fn response(&self) -> Option<&Response> {
        self.response.as_ref()?.value.as_ref()
    }

    pub fn response_mut(&mut self) -> &mut Response {
        let response = self.response.get_or_insert_with(|| Response::default().into());
        response.value.get_or_insert_default()
    }

    /// Whether this version understands everything that is stored for the card.
    pub fn is_readable(&self) -> bool {
        self.status != Status::Unspecified
            && self.origin != InteractionOrigin::Unspecified
            && self.outcome != Some(Outcome::Unspecified)
            && self.action_state != Some(ToolActionState::Unspecified)
            && self.content.as_ref().is_none_or(|content| content.whole)
            && self.response.as_ref().is_none_or(|response| response.whole)
    }

    /// Gives the card its outcome, and lets its tool action follow. A card that has ended already
    /// can only lose an approval that nobody has claimed.
    pub fn conclude(&mut self, outcome: Outcome, time: Time) {
        use ToolActionState as Action;
        let (status, action) = match outcome {
            Outcome::Accepted => (Status::Accepted, Action::Approved),
            Outcome::Rejected => (Status::Rejected, Action::Rejected),
            Outcome::Answered => (Status::Answered, Action::Expired),
            Outcome::Withdrawn => (Status::Withdrawn, Action::Cancelled),
            Outcome::RunStopped => (Status::Expired, Action::Cancelled),
            _ => (Status::Expired, Action::Expired),
        };
        if self.is_pending() {
            (self.status, self.outcome, self.end_time) = (status, Some(outcome), Some(time));
        }
        self.action_state = self.action_state.map(|_| action);
    }

    /// The card as a reader must see it at `now`, whether or not a sweep has been there.
    pub fn as_of(mut self, now: Time) -> Self {
        if let Some(deadline) = self.expire_time.filter(|_| self.is_overdue(now)) {
            self.conclude(Outcome::DeadlinePassed, deadline);
        }
        self
    }

    /// When the card next changes by itself.
    pub fn due_time(&self) -> Option<Time> {
        match (self.status, self.action_state) {
            (Status::Pending, _) => {
                let escalation = self.escalate_time.filter(|_| !self.open_to_board);
                self.expire_time.into_iter().chain(escalation).min()
            }
            (_, Some(ToolActionState::Approved)) => self.expire_time,
            (_, Some(ToolActionState::Executing)) => {
                self.claim_time.map(|time| limits::REPORT_WITHIN.after(time))
            }
            _ => None,
        }
    }

    pub fn bars(&self, id: Id) -> bool {
        self.creator_id == Some(id) || self.excluded_ids.contains(&id)
    }

    /// The addressees who could resolve the card now.
    pub fn able_addressee_ids(&self, directory: &Directory) -> impl Iterator<Item = Id> {
        self.addressee_ids.iter().copied().filter(|id| !self.bars(*id) && directory.can_decide(*id))
    }

    pub fn may_be_resolved_by(&self, who: &Principal, directory: &Directory, now: Time) -> bool {
        let open_to_board = || {
            self.open_to_board
                || self.escalate_time.is_some_and(|time| time <= now)
                || self.able_addressee_ids(directory).next().is_none()
                || self.addressee_ids.iter().any(|id| directory.is_agent(*id))
        };
        who.can_decide()
            && !self.bars(who.id)
            && (self.addressee_ids.contains(&who.id) || (who.is_board() && open_to_board()))
    }
}

impl Kind {
    pub fn name(&self) -> InteractionKind {
        match self {
            Self::Confirmation(_) => InteractionKind::Confirmation,
            Self::Checkbox(_) => InteractionKind::Checkbox,
            Self::Questions(_) => InteractionKind::Questions,
            Self::SuggestedTasks(_) => InteractionKind::SuggestedTasks,
            Self::ItemVerdicts(_) => InteractionKind::ItemVerdicts,
        }
    }

    pub fn tool_action(&self) -> Option<&ToolAction> {
        match self {
            Self::Confirmation(confirmation) => confirmation.tool_action.as_ref(),
            _ => None,
        }
    }

    /// The first line of what is asked.
    pub fn title(&self) -> &str {
        let (prompt, first_entry) = match self {
            Self::Confirmation(card) => (&card.prompt, None),
            Self::Checkbox(card) => (&card.prompt, None),
            Self::Questions(card) => (&card.prompt, card.questions.first().map(|it| &it.prompt)),
            Self::SuggestedTasks(card) => (&card.prompt, card.tasks.first().map(|it| &it.title)),
            Self::ItemVerdicts(card) => (&card.prompt, card.items.first().map(|it| &it.label)),
        };
        preview(first_entry.filter(|_| prompt.trim().is_empty()).unwrap_or(prompt))
    }
}

/// The first line of a text, cut after 200 characters and never inside one that a reader sees.
pub fn preview(text: &str) -> &str {
    use unicode_segmentation::GraphemeCursor;
    let line = text.trim_start().lines().next().unwrap_or_default().trim_end();
    let Some((cut, _)) = line.char_indices().nth(200) else { return line };
    let mut cursor = GraphemeCursor::new(cut, line.len(), true);
    if cursor.is_boundary(line, 0) == Ok(true) {
        return &line[..cut];
    }
    let boundary = cursor.prev_boundary(line, 0).ok().flatten().filter(|start| *start > 0);
    &line[..boundary.unwrap_or(cut)]
}

/// Stored JSON that another version may have written, read as far as it can be.
#[derive(Clone, Debug, PartialEq)]
pub struct Lenient<T> {
    pub value: Option<T>,
    pub whole: bool,
}

impl<T> From<T> for Lenient<T> {
    fn from(value: T) -> Self {
        Self { value: Some(value), whole: true }
    }
}

impl<T: Serialize> Serialize for Lenient<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = <&RawValue>::deserialize(deserializer)?;
        let mut whole = true;
        let value = serde_ignored::deserialize(stored, |_| whole = false).ok();
        Ok(Self { whole: whole && value.is_some(), value })
    }
}
