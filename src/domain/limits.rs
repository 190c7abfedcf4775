//! Every limit and default duration, in one place.

use super::{Error, Result, error::ensure, values::Millis};

const KIB: usize = 1024;

/// A bound on one text field.
#[derive(Clone, Copy, Debug)]
pub enum Text {
    Bytes(usize),
    Characters(usize),
}

impl Text {
    pub fn check(self, field: impl std::fmt::Display, text: &str) -> Result<()> {
        let (within, limit, unit) = match self {
            Self::Bytes(limit) => (text.len() <= limit, limit, "bytes"),
            Self::Characters(limit) => (text.chars().nth(limit).is_none(), limit, "characters"),
        };
        ensure!(within, Error::over_limit(field, limit, unit));
        Ok(())
    }
}

pub const REQUEST_BYTES: usize = 2048 * KIB;
/// Comments, descriptions, notes, tool arguments and captured output.
pub const BODY: Text = Text::Bytes(256 * KIB);
pub const DOCUMENT: Text = Text::Bytes(1024 * KIB);
pub const PROMPT: Text = Text::Bytes(16 * KIB);
/// Text that comes many to a resource, or that every write of an issue carries.
pub const REMARK: Text = Text::Bytes(4 * KIB);
/// Titles, names, labels, subjects and external keys.
pub const NAME: Text = Text::Characters(500);
/// Ids that a caller chooses, document keys and revisions.
pub const KEY: Text = Text::Characters(200);

/// Options, items, tasks, criteria, addressees and participants.
pub const ENTRIES: usize = 200;
pub const QUESTIONS: usize = 64;
pub const PENDING_CARDS: usize = 200;
pub const BLOCKERS: usize = 200;
pub const STAGES: usize = 20;
pub const ISSUE_DEPTH: usize = 100;
/// The agents that one service may run.
pub const FLEET: usize = 10_000;

pub const DEFAULT_PAGE: usize = 50;
pub const PAGE: usize = 500;
/// Leaves room under gRPC's usual 4 MiB.
pub const PAGE_BYTES: usize = 3 * 1024 * KIB;

pub const WAIT: Millis = Millis::seconds(60);
pub const DEFAULT_LEASE: Millis = Millis::seconds(60);
pub const SHORTEST_LEASE: Millis = Millis::seconds(1);
pub const LONGEST_LEASE: Millis = Millis::hours(1);
pub const LONGEST_DURATION: Millis = Millis::hours(24 * 3650);
pub const DEFAULT_DEADLINE: Millis = Millis::hours(24);
pub const DEFAULT_ESCALATION: Millis = Millis::hours(24);
/// How long a claimed tool action may go unreported.
pub const REPORT_WITHIN: Millis = Millis::hours(1);
pub const RECEIPT_LIFE: Millis = Millis::hours(7 * 24);

pub const RUN_ATTEMPTS: i32 = 3;
/// A wake keeps this many causes of a kind that can repeat without bound.
pub const CAUSES_OF_A_KIND: usize = 16;
pub const RETIREMENTS_PER_PASS: usize = 100;
