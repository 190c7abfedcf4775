//! Why a call was refused, in words that tell an agent how to recover.

use std::fmt;

use super::{Id, values::id_text};
use crate::proto::ErrorReason;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal. Its message is for the caller, so it never holds SQL or callers' text.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{reason}: {message}")]
pub struct Error {
    pub reason: ErrorReason,
    pub message: String,
    /// The request field at fault.
    pub field: Option<String>,
    pub metadata: Vec<(&'static str, String)>,
}

impl Error {
    pub fn new(reason: ErrorReason, message: impl Into<String>) -> Self {
        Self { reason, message: message.into(), field: None, metadata: Vec::new() }
    }

    /// A refusal that names a field. `problem` continues the sentence that the field begins.
    pub fn at(reason: ErrorReason, field: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self { field: Some(field.to_string()), ..Self::new(reason, format!("{field} {problem}")) }
    }

    pub fn invalid(field: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self::at(ErrorReason::InvalidArgument, field, problem)
    }

    pub fn over_limit(field: impl fmt::Display, limit: usize, unit: &str) -> Self {
        Self::at(ErrorReason::LimitExceeded, field, format!("is over the limit of {limit} {unit}"))
    }

    /// The one answer for what is unknown, foreign or hidden. It never echoes the id.
    pub fn not_found(what: impl fmt::Display) -> Self {
        Self::new(ErrorReason::NotFound, format!("{what} was not found in your company"))
    }

    pub fn denied(message: impl Into<String>) -> Self {
        Self::new(ErrorReason::PermissionDenied, message)
    }

    pub fn taken(field: &str, holder_id: Id) -> Self {
        Self::new(ErrorReason::AlreadyExists, format!("{field} is already used by {holder_id}"))
            .with("existing_id", id_text(holder_id))
    }

    pub fn unauthenticated() -> Self {
        Self::new(
            ErrorReason::Unauthenticated,
            "the token is unknown, expired or revoked, or its principal is disabled",
        )
    }

    pub fn with(mut self, key: &'static str, value: impl fmt::Display) -> Self {
        self.metadata.push((key, value.to_string()));
        self
    }
}

/// Returns the error unless the condition holds. With a reason, the rest is its message.
macro_rules! ensure {
    ($condition:expr, $reason:ident, $($message:tt)+) => {
        $crate::domain::error::ensure!(
            $condition,
            $crate::domain::Error::new($crate::proto::ErrorReason::$reason, format!($($message)+))
        )
    };
    ($condition:expr, $error:expr $(,)?) => {
        match $condition {
            true => {}
            false => return Err($error.into()),
        }
    };
}
pub(crate) use ensure;
