//! How enums are stored: by name, without their prefix.
//!
//! A name that this version does not know reads as `Unspecified`, so that a row written by a newer
//! version never fails a list.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::*;

/// An enum's short names: `DONE` for `ISSUE_STATUS_DONE`.
pub trait Named: Copy + Default + TryFrom<i32> + Into<i32> {
    fn name(self) -> &'static str;
    fn from_name(name: &str) -> Option<Self>;
}

macro_rules! named {
    ($($type:ident)*) => {$(
        impl Named for $type {
            fn name(self) -> &'static str {
                &self.as_str_name()[prefix(Self::Unspecified.as_str_name()).len()..]
            }

            fn from_name(name: &str) -> Option<Self> {
                Self::from_str_name(&[prefix(Self::Unspecified.as_str_name()), name].concat())
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let Name(name) = Name::deserialize(deserializer)?;
                Ok(Self::from_name(&name).unwrap_or_default())
            }
        }
    )*};
}

named! {
    CallerKind CauseKind DecisionKind DecisionReason ErrorReason EventSource EventType FindingState
    HoldCause InboxItemKind InteractionKind InteractionOrigin InteractionOutcome InteractionStatus
    IssueStatus ItemDecision PrincipalKind Priority QuestionType Role RunKind RunOutcome RunStatus
    StageType StopCause ToolActionState UnverifiedClaim Verdict WaitingOn
}

#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

fn prefix(unspecified: &str) -> &str {
    &unspecified[..unspecified.len() - "UNSPECIFIED".len()]
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Writes a message's enum field, which prost keeps as a number.
pub(super) fn name<E: Named, S: Serializer>(number: &i32, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(E::try_from(*number).unwrap_or_default().name())
}

/// Reads what [`name`] wrote.
pub(super) fn number<'de, E, D>(from: D) -> Result<i32, D::Error>
where
    E: Named + Deserialize<'de>,
    D: Deserializer<'de>,
{
    E::deserialize(from).map(Into::into)
}
