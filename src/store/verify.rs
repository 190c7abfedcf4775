//! Checks a database against the promises. It reads one snapshot, and writes nothing.
//!
//! Each check is a query in `checks/` that returns the company and the id of whatever breaks it.

use std::{collections::HashSet, time::Duration};

use anyhow::{Context, Result, ensure};
use futures::TryStreamExt;
use sqlx::{ConnectOptions, PgConnection, Row, postgres::PgRow, types::Json};

use crate::domain::{
    Id,
    inbox::{self, Entry},
    state::Work,
};

const EXAMPLES: usize = 5;

/// Hash joins keep a plan linear even right after a restore, which leaves no statistics.
const BEGIN: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; \
    SET LOCAL enable_nestloop = off; SET LOCAL enable_mergejoin = off; \
    SET LOCAL jit = off; SET LOCAL statement_timeout = 0";

pub struct Check {
    pub name: &'static str,
    /// What the ids of its violations name.
    pub subject: &'static str,
    pub claim: &'static str,
    query: &'static str,
    /// For a query that returns candidates, which only the rules can judge.
    is_sound: Option<fn(&PgRow) -> sqlx::Result<bool>>,
}

macro_rules! checks {
    ($($name:ident $subject:literal $claim:literal $($is_sound:path)?,)*) => {
        &[$(Check {
            name: stringify!($name),
            subject: $subject,
            claim: $claim,
            query: include_str!(concat!("checks/", stringify!($name), ".sql")),
            is_sound: checks!(@judge $($is_sound)?),
        }),*]
    };
    (@judge) => { None };
    (@judge $is_sound:path) => { Some($is_sound) };
}

pub const CHECKS: &[Check] = checks! {
    closed_issues "issue" "A closed issue has no pending card, unclaimed approval, stage or hold",
    card_endings "card" "A card ends once, with a cause and one event",
    card_resolvers "card" "A card is resolved only by someone who may resolve it",
    approvals "issue" "A DONE issue has its approvals, or an override",
    own_work "issue" "Nobody has decided a stage of their own work",
    event_order "company" "A company's events have no gap, and their times never fall",
    records "record" "Every record has one event of its making, and every such event its record",
    statuses "issue" "An issue's status is the one that its events lead to",
    follow_ups "issue" "What a change owes another issue is done, or queued",
    stopped_runs "run" "A stopped run has written nothing since, but its reports",
    holds "issue" "No run starts on a held issue, and none outlives a Stop",
    tool_claims "card" "A tool action is claimed once at most, and only when approved",
    owners "issue" "Assigned work has a run, a wake or a place in an inbox",
    derived "issue" "An issue can be read, and its inbox entries and timer match its state"
        matches_its_state,
};

/// What one check found.
pub struct Finding {
    pub check: &'static Check,
    pub violation_count: u64,
    pub examples: Vec<Violation>,
}

pub struct Violation {
    pub company_id: Id,
    pub id: Id,
}

/// One finding for each of [`CHECKS`].
pub async fn verify(url: &str) -> Result<Vec<Finding>> {
    let options = super::options(url)?;
    let connecting = async {
        anyhow::Ok(tokio::time::timeout(Duration::from_secs(10), options.connect()).await??)
    };
    let mut connection = connecting.await.context("cannot connect to PostgreSQL")?;
    sqlx::raw_sql(BEGIN).execute(&mut connection).await?;
    require_schema(&mut connection).await?;

    let mut findings = Vec::new();
    for check in CHECKS {
        let finding = check.run(&mut connection).await;
        findings.push(finding.with_context(|| format!("cannot run the check {}", check.name))?);
    }
    Ok(findings)
}

async fn require_schema(connection: &mut PgConnection) -> Result<()> {
    let query = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations WHERE success");
    let stored: Option<i64> = (query.fetch_one(connection).await)
        .context("cannot find Countersign's tables in this database")?;
    let known = sqlx::migrate!().iter().map(|migration| migration.version).max();
    ensure!(
        stored >= known,
        "the database is from an earlier release; verify it with that release, or let \
         `countersign serve` migrate it first"
    );
    Ok(())
}

impl Check {
    async fn run(&'static self, connection: &mut PgConnection) -> sqlx::Result<Finding> {
        let mut finding = Finding { check: self, violation_count: 0, examples: Vec::new() };
        let mut rows = sqlx::query(self.query).fetch(connection);
        while let Some(row) = rows.try_next().await? {
            // A row that cannot be decoded is damaged.
            if self.is_sound.is_some_and(|is_sound| is_sound(&row).unwrap_or(false)) {
                continue;
            }
            finding.violation_count += 1;
            if finding.examples.len() < EXAMPLES {
                let (company_id, id) = (row.try_get(0)?, row.try_get(1)?);
                finding.examples.push(Violation { company_id, id });
            }
        }
        Ok(finding)
    }
}

fn matches_its_state(row: &PgRow) -> sqlx::Result<bool> {
    let (Json(issue), Json(cards), Json(runs)) =
        (row.try_get(2)?, row.try_get(3)?, row.try_get(4)?);
    let work = Work { issue, cards, runs, ..Work::default() };
    let Json::<HashSet<Entry>>(stored) = row.try_get(5)?;
    Ok(stored == HashSet::from_iter(inbox::entries(&work))
        && work.issue.due_time == work.due_time())
}
