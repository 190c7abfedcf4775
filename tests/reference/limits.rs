//! The table of limits, with its values taken from the code.

use std::time::Duration;

use countersign::domain::{limits, values::Millis};

use crate::{read, table};

fn count(count: impl ToString) -> String {
    count.to_string()
}

fn bytes(bytes: usize) -> String {
    match bytes / 1024 {
        kib if kib.is_multiple_of(1024) => format!("{} MiB", kib / 1024),
        kib => format!("{kib} KiB"),
    }
}

fn text(limit: limits::Text) -> String {
    match limit {
        limits::Text::Bytes(limit) => bytes(limit),
        limits::Text::Characters(limit) => format!("{limit} characters"),
    }
}

fn time(Millis(millis): Millis) -> String {
    let seconds = Duration::from_millis(millis.unsigned_abs()).as_secs();
    match seconds / 3600 {
        0 => format!("{seconds} s"),
        hours @ ..=24 => format!("{hours} h"),
        hours => format!("{} days", hours / 24),
    }
}

pub fn section() -> String {
    macro_rules! rows {
        ($($show:ident($name:ident): $what:literal,)*) => {
            [$((stringify!($name), [$what.to_owned(), $show(limits::$name)])),*]
        };
    }
    let rows = rows! {
        bytes(REQUEST_BYTES): "A request",
        text(DOCUMENT): "A document",
        text(BODY): "A comment, description, note, card's details, tool's arguments or captured output",
        text(PROMPT): "A prompt, a free-text answer or a watchdog's instructions",
        text(REMARK): "A criterion's text, an item's note, an evidence URI, or the reason for a stop or halt",
        text(NAME): "A title, name, label, subject, external key or external id",
        text(KEY): "A `request_id`, document key, revision, or an id that the caller chooses",
        count(ENTRIES): "Options, items, tasks, criteria, addressees or participants in one list",
        count(QUESTIONS): "Questions in a card",
        count(PENDING_CARDS): "Pending cards on an issue",
        count(BLOCKERS): "Blockers of an issue",
        count(STAGES): "Stages in a policy",
        count(ISSUE_DEPTH): "Depth of an issue tree",
        count(FLEET): "Agents that one service runs",
        count(DEFAULT_PAGE): "Entries in a page, by default",
        count(PAGE): "Entries in a page; a larger `page_size` is cut to this",
        bytes(PAGE_BYTES): "A page, which ends early to stay within this",
        time(WAIT): "A wait or long poll; a longer one is cut to this",
        time(DEFAULT_LEASE): "A run's lease, by default",
        time(SHORTEST_LEASE): "The shortest lease",
        time(LONGEST_LEASE): "The longest lease",
        time(LONGEST_DURATION): "Any other duration",
        time(DEFAULT_DEADLINE): "The default deadline of a tool action, or of a card without an issue",
        time(DEFAULT_ESCALATION): "Until a card addressed only to agents opens to the board, by default",
        time(REPORT_WITHIN): "Until a claimed tool action without a report becomes `UNKNOWN`",
        time(RECEIPT_LIFE): "How long a `request_id` is remembered",
        count(RUN_ATTEMPTS): "Attempts at a run before its issue is held",
        count(CAUSES_OF_A_KIND): "Causes of one repeating kind that a wake keeps",
        count(RETIREMENTS_PER_PASS): "Review cards that one pass of the reconciler retires",
    };
    for line in read("src/domain/limits.rs").lines() {
        if let Some((name, _)) = line.strip_prefix("pub const ").and_then(|it| it.split_once(':')) {
            assert!(rows.iter().any(|row| row.0 == name), "describe {name} in {}", file!());
        }
    }
    table(["What", "Limit"], rows.map(|(_, cells)| cells))
}
