//! How resources read to a person.

pub mod cards;
pub mod directory;
pub mod events;
pub mod issues;
pub mod runs;

use std::{collections::HashMap, time::SystemTime};

use chrono::{DateTime, Local};
use comfy_table::{ContentArrangement, Table, presets::NOTHING};
use prost_types::Timestamp;

use super::terminal::inline;
use crate::proto::{Principal, stored::Named};

/// An id starts with its time, so only its end tells it from its neighbours.
pub const SHORT_ID: usize = 8;
const LABEL_WIDTH: usize = 12;

pub fn short(id: &str) -> &str {
    id.get(id.len().saturating_sub(SHORT_ID)..).unwrap_or(id)
}

/// An enum's value as it is shown and typed: `in-progress`. Empty if it is unspecified.
pub fn word<E: Named>(value: E) -> String {
    if value.into() == 0 { String::new() } else { value.name().to_lowercase().replace('_', "-") }
}

/// Principals' names by id.
#[derive(Default)]
pub struct Names<'a>(HashMap<&'a str, &'a str>);

impl<'a> Names<'a> {
    pub fn new(principals: &'a [Principal]) -> Self {
        Self(principals.iter().map(|principal| (&*principal.id, &*principal.name)).collect())
    }

    fn of(&self, id: &str) -> String {
        inline(self.0.get(id).unwrap_or(&short(id)))
    }

    fn all(&self, ids: &[String]) -> String {
        join(ids.iter().map(|id| self.of(id)))
    }

    /// Where no id means that the service itself acted.
    fn actor(&self, id: &str) -> String {
        if id.is_empty() { "Countersign".into() } else { self.of(id) }
    }
}

/// The parts that are not empty, with commas between them.
fn join(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.as_ref().is_empty()).collect();
    parts.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", ")
}

fn when(condition: bool, text: &str) -> String {
    if condition { text.into() } else { String::new() }
}

fn time(time: Option<Timestamp>) -> String {
    let time = time.and_then(|time| DateTime::from_timestamp(time.seconds, 0));
    time.map(|time| time.with_timezone(&Local).format("%F %T").to_string()).unwrap_or_default()
}

fn age(time: Option<Timestamp>) -> String {
    let Some(time) = time.and_then(|time| SystemTime::try_from(time).ok()) else {
        return String::new();
    };
    match time.elapsed().unwrap_or_default().as_secs() {
        seconds @ ..60 => format!("{seconds}s"),
        seconds @ ..3_600 => format!("{}m", seconds / 60),
        seconds @ ..86_400 => format!("{}h", seconds / 3_600),
        seconds => format!("{}d", seconds / 86_400),
    }
}

/// The start of a long text, for a table.
fn preview(text: &str) -> String {
    let text = text.trim();
    let start: String = text.lines().next().unwrap_or_default().chars().take(100).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut table = Table::new();
    table.load_style(NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    table.set_header(header).add_rows(rows.map(|row| row.map(|cell| inline(&cell))));
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    table.trim_fmt()
}

/// One resource in full. Whatever is empty is left out.
#[derive(Default)]
struct Sheet(String);

impl Sheet {
    fn field(&mut self, label: &str, value: impl AsRef<str>) -> &mut Self {
        if !value.as_ref().is_empty() {
            self.0 += &format!("{label:LABEL_WIDTH$} {}\n", inline(value.as_ref()));
        }
        self
    }

    /// Text of many lines, behind a bar so that none of them passes for a field.
    fn text(&mut self, heading: &str, text: &str) -> &mut Self {
        if !text.is_empty() {
            self.0 += &format!("{}{}\n", when(!self.0.is_empty(), "\n"), inline(heading));
            self.0.extend(text.lines().map(|line| format!("│ {line}\n")));
        }
        self
    }

    /// A closing line that names the next command.
    fn advice(&mut self, advice: &str) -> &mut Self {
        self.0 += &format!("\n{advice}\n");
        self
    }

    fn finish(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}
