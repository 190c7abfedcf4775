//! Writes what commands decided.

use sqlx::{FromRow, PgConnection, types::Json};

use super::{Failure, Result};
use crate::domain::{Changes, Id, Time, changes::Merged};

/// One command's changes, with the directory version that it was authorized under.
#[derive(Debug)]
pub struct Write {
    pub changes: Changes,
    pub directory_version: i64,
}

#[derive(Debug)]
pub enum Committed {
    Yes(Stamp),
    /// Nothing was written, because these issues have changed or are locked.
    Contended(Vec<Id>),
}

#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// The sequence of the last event written.
    pub last_sequence: i64,
    pub time: Time,
    pub has_follow_ups: bool,
}

/// How a call relates to the transaction that it runs in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// The call is the whole transaction, and gives up on a foreign lock at once.
    Shared,
    /// The caller holds the lock on the issue, waits for any other, and commits.
    Locked,
}

#[derive(FromRow)]
struct Row {
    contended_ids: Option<Vec<Id>>,
    last_sequence: Option<i64>,
    commit_time: Option<Time>,
    has_follow_ups: Option<bool>,
}

pub async fn commit(
    connection: &mut PgConnection,
    company_id: Id,
    writes: &[&Write],
    mode: Mode,
) -> Result<Committed> {
    let changes: Vec<_> = writes.iter().map(|write| &write.changes).collect();
    // All rows are fetched, because an error of the implicit commit comes after the one row.
    let rows: Vec<Row> = sqlx::query_as("SELECT * FROM commit_changes($1, $2, $3, $4, $5)")
        .bind(company_id)
        .bind(Json(Merged(&changes)))
        .bind(writes.iter().map(|write| write.directory_version).min())
        .bind(changes.iter().filter_map(|changes| changes.valid_until).min())
        .bind(mode == Mode::Shared)
        .fetch_all(connection)
        .await
        .map_err(if mode == Mode::Shared { Failure::of_commit } else { Failure::from })?;
    match rows.into_iter().next() {
        Some(Row { contended_ids: Some(ids), .. }) => Ok(Committed::Contended(ids)),
        Some(Row {
            last_sequence: Some(last_sequence),
            commit_time: Some(time),
            has_follow_ups,
            ..
        }) => Ok(Committed::Yes(Stamp {
            last_sequence,
            time,
            has_follow_ups: has_follow_ups == Some(true),
        })),
        _ => Err(Failure::outcome_unknown()),
    }
}
