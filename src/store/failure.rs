//! What a database error means for the command that met it.

use crate::{domain::Error, proto::ErrorReason};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// PostgreSQL aborted the transaction to break a deadlock. Only this is ever retried.
    #[error("deadlock")]
    Deadlock,
    /// What the decision relied on has changed. Nothing was written; load and decide again.
    #[error("stale decision")]
    Stale,
    /// Another transaction held a lock for longer than we wait. Nothing was written.
    #[error("lock timeout")]
    Locked,
    #[error(transparent)]
    Final(#[from] Error),
}

impl Failure {
    /// For an error of the statement that commits, after which a lost connection proves nothing.
    pub fn of_commit(error: sqlx::Error) -> Self {
        match Self::from(error) {
            Self::Final(error) if error.reason == ErrorReason::Unavailable => {
                Self::outcome_unknown()
            }
            failure => failure,
        }
    }

    /// As opposed to a deadlock or a fault of the database.
    pub fn is_refusal_or_race(&self) -> bool {
        use ErrorReason::{Internal, OutcomeUnknown, Unavailable};
        match self {
            Self::Stale | Self::Locked => true,
            Self::Final(error) => !matches!(error.reason, Internal | OutcomeUnknown | Unavailable),
            Self::Deadlock => false,
        }
    }

    pub fn outcome_unknown() -> Self {
        Self::Final(Error::new(
            ErrorReason::OutcomeUnknown,
            "the database was lost around the commit; retry with the same request_id",
        ))
    }

    pub fn unavailable() -> Self {
        Self::Final(Error::new(ErrorReason::Unavailable, "the database is not available; retry"))
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
        let code = error.as_database_error().and_then(|error| error.code()).unwrap_or_default();
        // Connection, resources, operator intervention, system error, and a standby after failover.
        let outage =
            ["08", "53", "57", "58", "25006", "25P03"].iter().any(|class| code.starts_with(class));
        match &*code {
            "40P01" => Self::Deadlock,
            // A unique violation is a race for a key or a request_id, which the next load shows.
            "CS001" | "23505" => Self::Stale,
            "55P03" => Self::Locked,
            _ if outage
                || matches!(
                    error,
                    Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed
                ) =>
            {
                tracing::warn!(%error, "the database is not available");
                Self::unavailable()
            }
            _ => {
                tracing::error!(%error, %code, "a statement failed");
                Self::Final(Error::new(
                    ErrorReason::Internal,
                    "the database failed; the server's log says how",
                ))
            }
        }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Final(error) => error,
            _ => Self::new(
                ErrorReason::Contention,
                "other transactions kept this one from committing; nothing was written, so retry",
            ),
        }
    }
}
