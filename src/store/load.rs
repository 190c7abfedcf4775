//! Reads the state that commands are decided against.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::{PgConnection, Row as _, types::Json};

use super::{Result, Store};
use crate::domain::{
    Id, State, Time,
    actor::Grant,
    card::Card,
    issue::{Blocker, Issue},
    reply::Receipt,
    run::{Run, Wake},
    state::{Facts, Needs, Work},
};

/// What one command needs, with what identifies its caller and its request.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize)]
pub struct Request {
    #[serde(flatten)]
    pub needs: Needs,
    pub grant_id: Option<Id>,
    /// Set for an agent, whose live watchdog runs limit it.
    pub agent_id: Option<Id>,
    pub principal_id: Option<Id>,
    pub request_id: Option<String>,
}

#[derive(Debug)]
pub struct Loaded {
    pub state: State,
    pub grant: Option<Grant>,
    pub receipt: Option<Receipt>,
    /// The version under which the rest was read. The state's directory may be newer.
    pub directory_version: i64,
}

#[derive(Deserialize)]
struct Row {
    now: Time,
    directory_version: Option<i64>,
    grant: Option<Grant>,
    receipt: Option<Receipt>,
    watched_ids: Vec<Id>,
    issue: Option<Issue>,
    description: Option<String>,
    card: Option<Card>,
    cards: Option<Vec<Card>>,
    run: Option<Run>,
    runs: Vec<Run>,
    wakes: Vec<Wake>,
    blockers: Vec<Blocker>,
    facts: Option<Facts>,
}

impl Store {
    /// One statement for any number of a company's requests. The results are in their order, and
    /// a state that cannot be read fails its own request alone.
    pub async fn load(
        &self,
        connection: &mut PgConnection,
        company_id: Id,
        requests: &[&Request],
    ) -> Result<Vec<Result<Box<Loaded>>>> {
        let query = sqlx::query("SELECT * FROM load_states($1, $2)");
        let rows = query.bind(company_id).bind(Json(requests)).fetch_all(&mut *connection).await?;
        let rows: Vec<sqlx::Result<Json<Row>>> = rows.iter().map(|row| row.try_get(0)).collect();
        let directory_version =
            rows.iter().flatten().find_map(|row| row.directory_version).unwrap_or(0);
        let directory = self.directory_at(connection, company_id, directory_version).await?;

        let loaded = rows.into_iter().map(|row| {
            let Json(row) = row?;
            let work = row.issue.map(|issue| {
                // A card or run of another issue is not found on this one.
                let mut cards = row.cards.unwrap_or_default();
                cards.extend(row.card.filter(|card| card.issue_id == issue.id));
                cards.sort_unstable_by_key(|card| card.id);
                let mut runs = row.runs;
                runs.extend(row.run.filter(|run| run.issue_id == issue.id));
                Work {
                    issue,
                    description: row.description,
                    cards,
                    runs,
                    wakes: row.wakes,
                    blockers: row.blockers,
                }
            });
            let state = State {
                now: row.now,
                directory: directory.clone(),
                work,
                watched_ids: row.watched_ids,
                facts: row.facts.unwrap_or_default(),
            };
            Ok(Box::new(Loaded {
                state,
                grant: row.grant,
                receipt: row.receipt,
                directory_version,
            }))
        });
        Ok(loaded.collect())
    }
}

/// Waits for an issue's lock. It is a statement of its own because one that had to wait would
/// read everything else as it was before the wait.
pub async fn lock_issue(connection: &mut PgConnection, company_id: Id, issue_id: Id) -> Result<()> {
    let query =
        sqlx::query("SELECT FROM issues WHERE company_id = $1 AND id = $2 FOR NO KEY UPDATE");
    query.bind(company_id).bind(issue_id).execute(connection).await?;
    Ok(())
}

/// Waits for a company's lock, which every commit of that company holds at its end.
pub async fn lock_company(connection: &mut PgConnection, company_id: Id) -> Result<()> {
    let query = sqlx::query("SELECT FROM companies WHERE company_id = $1 FOR NO KEY UPDATE");
    query.bind(company_id).execute(connection).await?;
    Ok(())
}
