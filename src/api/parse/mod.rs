//! From protos to domain values, refusing by field name whatever is malformed or too large.

pub mod card;
pub mod directory;
pub mod issue;

use std::{collections::HashSet, fmt::Display, hash::Hash};

use prost_types::{Duration, FieldMask, Timestamp};

use crate::{
    domain::{
        Error, Id, Result, Time,
        error::ensure,
        limits::{self, Text},
        values::Millis,
    },
    proto::stored::Named,
    store::Key,
};

pub fn id(field: impl Display, text: &str) -> Result<Id> {
    ensure!(!text.is_empty(), Error::invalid(field, "is required"));
    text.parse().map_err(|_| Error::invalid(field, "must be a UUID"))
}

pub fn optional_id(field: impl Display, text: &str) -> Result<Option<Id>> {
    (!text.is_empty()).then(|| id(field, text)).transpose()
}

/// A set of ids. Naming one twice is the same as naming it once.
pub fn ids(field: impl Display, texts: &[String], limit: usize) -> Result<Vec<Id>> {
    at_most(&field, texts, limit)?;
    let mut seen = HashSet::new();
    let parsed = texts.iter().enumerate().map(|(at, text)| id(format_args!("{field}[{at}]"), text));
    parsed.filter(|id| id.as_ref().map_or(true, |id| seen.insert(*id))).collect()
}

/// An id, an external key, or both.
pub fn key<'a>(id_field: &str, id: &str, external_key: &'a str) -> Result<Key<'a>> {
    check_text("external_key", external_key, limits::NAME)?;
    let key = Key {
        id: optional_id(id_field, id)?,
        external_key: Some(external_key).filter(|key| !key.is_empty()),
    };
    ensure!(
        key.id.is_some() || key.external_key.is_some(),
        Error::invalid(id_field, "or external_key is required")
    );
    Ok(key)
}

pub fn at_most<T>(field: impl Display, list: &[T], limit: usize) -> Result<()> {
    ensure!(list.len() <= limit, Error::over_limit(field, limit, "entries"));
    Ok(())
}

pub fn distinct<T: Eq + Hash>(
    field: impl Display,
    values: impl IntoIterator<Item = T>,
) -> Result<()> {
    let mut seen = HashSet::new();
    match values.into_iter().position(|value| !seen.insert(value)) {
        Some(at) => {
            Err(Error::invalid(format_args!("{field}[{at}]"), "repeats the id of an earlier entry"))
        }
        None => Ok(()),
    }
}

pub fn check_text(field: impl Display, text: &str, limit: Text) -> Result<()> {
    limit.check(&field, text)?;
    ensure!(!text.contains('\0'), Error::invalid(field, "must not contain the character NUL"));
    Ok(())
}

pub fn check_required(field: impl Display, text: &str, limit: Text) -> Result<()> {
    ensure!(!text.trim().is_empty(), Error::invalid(field, "is required"));
    check_text(field, text, limit)
}

pub fn text(field: impl Display, text: String, limit: Text) -> Result<String> {
    check_text(field, &text, limit).map(|()| text)
}

pub fn required_text(field: impl Display, text: String, limit: Text) -> Result<String> {
    check_required(field, &text, limit).map(|()| text)
}

pub fn optional_text(field: impl Display, text: &str, limit: Text) -> Result<Option<String>> {
    check_text(field, text, limit).map(|()| (!text.is_empty()).then(|| text.to_owned()))
}

/// A program's output, in which NUL must not keep a run from ending.
pub fn captured(field: &str, text: &str) -> Result<String> {
    limits::BODY.check(field, text).map(|()| text.replace('\0', "\u{FFFD}"))
}

pub fn optional_variant<E: Named>(field: impl Display, number: i32) -> Result<Option<E>> {
    let variant = E::try_from(number).map_err(|_| Error::invalid(field, "is not a known value"))?;
    Ok((number != 0).then_some(variant))
}

pub fn variant<E: Named>(field: impl Display, number: i32) -> Result<E> {
    optional_variant(&field, number)?.ok_or_else(|| Error::invalid(field, "is required"))
}

pub fn variants<E: Named>(field: &str, numbers: &[i32]) -> Result<Vec<E>> {
    at_most(field, numbers, limits::ENTRIES)?;
    numbers
        .iter()
        .enumerate()
        .map(|(at, number)| variant(format_args!("{field}[{at}]"), *number))
        .collect()
}

pub fn non_negative<N: Default + PartialOrd>(field: impl Display, number: N) -> Result<N> {
    ensure!(number >= N::default(), Error::invalid(field, "must not be negative"));
    Ok(number)
}

pub fn message<T>(field: &str, message: Option<T>) -> Result<T> {
    message.ok_or_else(|| Error::invalid(field, "is required"))
}

pub fn time(field: &str, given: Option<Timestamp>) -> Result<Option<Time>> {
    /// From 1970 to the end of 9999.
    const SECONDS: std::ops::Range<i64> = 0..253_402_300_800;
    let parse = |Timestamp { seconds, nanos }| {
        let valid = SECONDS.contains(&seconds) && (0..1_000_000_000).contains(&nanos);
        let time = valid
            .then(|| Time::from_timestamp_micros(seconds * 1_000_000 + i64::from(nanos / 1000)));
        time.flatten().ok_or_else(|| Error::invalid(field, "must be a time from 1970 to 9999"))
    };
    given.map(parse).transpose()
}

/// Rounded up to whole milliseconds.
fn span(field: &str, given: Option<Duration>) -> Result<Option<Millis>> {
    let parse = |Duration { seconds, nanos }| {
        ensure!(
            seconds >= 0 && (0..1_000_000_000).contains(&nanos),
            Error::invalid(field, "must be a duration that is not negative")
        );
        Ok(Millis(
            seconds.saturating_mul(1000).saturating_add(i64::from((nanos + 999_999) / 1_000_000)),
        ))
    };
    given.map(parse).transpose()
}

pub fn duration(field: &str, given: Option<Duration>) -> Result<Option<Millis>> {
    let span = span(field, given)?;
    ensure!(
        span.is_none_or(|span| span <= limits::LONGEST_DURATION),
        Error::over_limit(field, 3650, "days")
    );
    Ok(span)
}

/// How long to wait. A longer time than the limit is cut to it.
pub fn timeout(given: Option<Duration>) -> Result<std::time::Duration> {
    let span = span("timeout", given)?.map_or(limits::WAIT, |span| span.min(limits::WAIT));
    Ok(std::time::Duration::from_millis(span.0.unsigned_abs()))
}

pub fn lease(given: Option<Duration>) -> Result<Option<Millis>> {
    let lease = span("lease", given)?;
    let allowed = limits::SHORTEST_LEASE..=limits::LONGEST_LEASE;
    ensure!(
        lease.is_none_or(|lease| allowed.contains(&lease)),
        Error::invalid("lease", "must be from 1 s to 1 h")
    );
    Ok(lease)
}

/// The paths of an update mask, each of which must be among `known`.
pub fn mask(given: Option<FieldMask>, known: &[&str]) -> Result<Vec<String>> {
    let mut paths = given.map(|mask| mask.paths).unwrap_or_default();
    ensure!(
        !paths.is_empty() && paths.iter().all(|path| known.contains(&path.as_str())),
        Error::invalid(
            "update_mask",
            format_args!("must name one or more of: {}", known.join(", "))
        )
    );
    paths.sort_unstable();
    paths.dedup();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_wait_is_cut_to_the_limit() {
        for (asked, given) in [(59, 59), (60, 60), (61, 60), (i64::MAX, 60)] {
            let wait = timeout(Some(Duration { seconds: asked, nanos: 0 }));
            assert_eq!(wait.unwrap().as_secs(), given);
        }
    }
}
