//! From domain values to protos.

mod card;
mod directory;
mod issue;
mod records;
mod run;

use prost_types::{Duration, Timestamp};

pub use self::{records::event, run::wake};
use crate::domain::{Id, Time, values::Millis};

pub fn time(time: impl Into<Option<Time>>) -> Option<Timestamp> {
    time.into().map(|time| Timestamp {
        seconds: time.timestamp(),
        nanos: time.timestamp_subsec_nanos() as i32,
    })
}

fn duration(Millis(millis): Millis) -> Option<Duration> {
    Some(Duration { seconds: millis / 1000, nanos: (millis % 1000 * 1_000_000) as i32 })
}

fn ids(ids: Vec<Id>) -> Vec<String> {
    ids.into_iter().map(String::from).collect()
}

/// An enum that may be absent, as the protos carry it.
fn variant<E: Into<i32>>(variant: Option<E>) -> i32 {
    variant.map_or(0, Into::into)
}
