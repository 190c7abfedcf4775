//! Ids, times and digests.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use sha2::{Digest as _, Sha256};

pub type Id = uuid::Uuid;

/// A moment by the database's clock, to the microsecond.
pub type Time = DateTime<Utc>;

/// A length of time, as it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub i64);

impl Millis {
    pub const fn seconds(seconds: i64) -> Self {
        Self(seconds * 1000)
    }

    pub const fn hours(hours: i64) -> Self {
        Self::seconds(hours * 3600)
    }

    pub fn after(self, time: Time) -> Time {
        time + TimeDelta::milliseconds(self.0)
    }

    pub fn before(self, time: Time) -> Time {
        Self(-self.0).after(time)
    }
}

/// Draws the UUIDv7s of one decision.
///
/// They carry the database's time to the microsecond and then a counter, so an issue's records
/// sort in the order in which they were made, whichever replicas made them.
pub struct Ids {
    micros: u64,
    drawn: u16,
    random: fastrand::Rng,
}

impl Ids {
    pub fn new(now: Time, seed: u64) -> Self {
        let micros = now.timestamp_micros().unsigned_abs();
        Self { micros, drawn: 0, random: fastrand::Rng::with_seed(seed) }
    }

    pub fn draw(&mut self) -> Id {
        let mut tail = [0; 10];
        tail[..2].copy_from_slice(&((self.micros % 1000) as u16).to_be_bytes());
        // The variant takes the top two bits of the counter.
        tail[2..4].copy_from_slice(&self.drawn.to_be_bytes());
        self.random.fill(&mut tail[4..]);
        self.drawn = self.drawn.wrapping_add(1);
        uuid::Builder::from_unix_timestamp_millis(self.micros / 1000, &tail).into_uuid()
    }
}

/// A SHA-256, stored as `bytea`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    pub fn of(parts: &[&[u8]]) -> Self {
        Self(parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize().into())
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("\\x{}", hex::encode(self.0)))
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        hex::FromHex::from_hex(text.trim_start_matches("\\x")).map(Self).map_err(D::Error::custom)
    }
}

/// An id as the protos carry it: empty when there is none.
pub fn id_text(id: impl Into<Option<Id>>) -> String {
    id.into().map(String::from).unwrap_or_default()
}

/// Adds to a list that is used as a small set. Says whether the value was new.
pub fn add_once<T: PartialEq>(set: &mut Vec<T>, value: T) -> bool {
    let new = !set.contains(&value);
    if new {
        set.push(value);
    }
    new
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_sort_by_microsecond_and_then_by_draw() {
        let start = Time::from_timestamp_micros(1_800_000_000_000_990).unwrap();
        let ids: Vec<Id> = (0..20)
            .flat_map(|step| {
                let mut ids = Ids::new(start + TimeDelta::microseconds(step), step as u64);
                (0..3000).map(move |_| ids.draw())
            })
            .collect();
        assert!(ids.is_sorted_by(|earlier, later| earlier < later));
    }
}
