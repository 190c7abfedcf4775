//! Parsers for the values that several commands take.

use std::{
    io,
    num::NonZeroUsize,
    time::{Duration, SystemTime},
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use prost_types::{FieldMask, Timestamp};

use super::view::word;
use crate::proto::stored::Named;

#[derive(clap::Args, Clone, Copy)]
pub struct Limit {
    /// Show at most this many
    #[arg(long, short = 'n', default_value = "50")]
    pub limit: NonZeroUsize,
}

/// The text itself, or standard input for `-`.
pub fn text(argument: &str) -> io::Result<String> {
    if argument == "-" { io::read_to_string(io::stdin()) } else { Ok(argument.to_owned()) }
}

/// Any value of a proto enum, as tables show it (`in-progress`) or by name (`IN_PROGRESS`).
pub fn named<E: Named + Send + Sync + 'static>() -> impl TypedValueParser<Value = E> {
    one_of((1..).map_while(|number| E::try_from(number).ok()).collect())
}

/// Like [`named`], for some of the values.
pub fn one_of<E: Named + Send + Sync + 'static>(
    values: Vec<E>,
) -> impl TypedValueParser<Value = E> {
    // clap keeps its words for the life of the program.
    let words = values.into_iter().map(|e| PossibleValue::new(&*word(e).leak()).alias(e.name()));
    PossibleValuesParser::new(words).map(|word| from_word(&word).unwrap_or_default())
}

pub fn from_word<E: Named>(word: &str) -> Option<E> {
    E::from_name(&word.to_uppercase().replace('-', "_"))
}

/// A duration such as `90s` or `2h`, which must fit the API.
pub fn duration(argument: &str) -> anyhow::Result<Duration> {
    const CENTURY: Duration = Duration::from_hours(100 * 366 * 24);
    let duration = humantime::parse_duration(argument)?;
    anyhow::ensure!(duration <= CENTURY, "the longest duration is 100 years");
    Ok(duration)
}

pub fn from_now(duration: Duration) -> Timestamp {
    (SystemTime::now() + duration).into()
}

pub fn numbers<E: Named>(values: Vec<E>) -> Vec<i32> {
    values.into_iter().map(Into::into).collect()
}

/// The fields of an update that were given.
pub fn mask<const N: usize>(fields: [(&str, bool); N]) -> anyhow::Result<FieldMask> {
    let given = fields.into_iter().filter(|(_, given)| *given);
    let paths: Vec<_> = given.map(|(path, _)| path.to_owned()).collect();
    anyhow::ensure!(!paths.is_empty(), "nothing to change. --help lists what can be changed.");
    Ok(FieldMask { paths })
}
