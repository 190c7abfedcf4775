//! Reads the audit trail.

use sqlx::{Postgres, QueryBuilder, types::Json};

use super::{
    Result, Store,
    select::{first_rows, push_run_of, push_visible},
    tables::names,
    unwrapped,
};
use crate::{
    domain::{Error, Id, Time, authority::reading::Viewer, records::Event},
    proto::{ErrorReason, EventType},
};

/// A place in a company's events: just after this one. The default is before the first.
///
/// The time tells this event from another that took its number after a restore to an older backup.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    pub sequence: i64,
    pub time: Time,
}

impl From<&Event> for Cursor {
    fn from(event: &Event) -> Self {
        Self { sequence: event.sequence, time: event.create_time }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub issue_id: Option<Id>,
    pub actor_id: Option<Id>,
    pub types: Vec<EventType>,
    pub start_time: Option<Time>,
    pub end_time: Option<Time>,
}

impl Filter {
    /// For events that are already in memory. Streams, which alone use it, take no times.
    pub fn matches(&self, event: &Event) -> bool {
        self.issue_id.is_none_or(|id| event.issue_id == Some(id))
            && self.actor_id.is_none_or(|id| event.actor_id == Some(id))
            && (self.types.is_empty() || self.types.contains(&event.r#type))
    }
}

pub struct EventPage {
    pub events: Vec<Event>,
    /// Past every event that was looked at, so a narrow filter never scans the same ones twice.
    pub next: Cursor,
    pub more: bool,
}

#[derive(sqlx::FromRow)]
struct Bounds {
    head: Option<i64>,
    head_time: Option<Time>,
    cursor_time: Option<Time>,
    before_start: Option<i64>,
    before_end: Option<i64>,
}

impl Store {
    pub async fn events(
        &self,
        viewer: Viewer,
        filter: &Filter,
        after: Cursor,
        limit: usize,
    ) -> Result<EventPage> {
        let company_id = viewer.company_id();
        let (_turn, mut connection) = self.reader(company_id).await?;
        let bounds: Bounds = sqlx::query_as(
            "SELECT sequence AS head, create_time AS head_time,
                    (SELECT create_time FROM events WHERE company_id = $1 AND sequence = $2) AS cursor_time,
                    events_before($1, $3) AS before_start, events_before($1, $4) AS before_end
             FROM events WHERE company_id = $1 ORDER BY sequence DESC LIMIT 1",
        )
        .bind(company_id)
        .bind(after.sequence)
        .bind(filter.start_time)
        .bind(filter.end_time)
        .fetch_one(&mut *connection)
        .await?;
        if bounds.cursor_time.unwrap_or_default() != after.time {
            return Err(Error::new(
                ErrorReason::CursorUnknown,
                "the cursor's event is not in this database, which was restored to an earlier state; \
                 read again from an earlier cursor or from the start",
            )
            .into());
        }
        let head = Cursor {
            sequence: bounds.head.unwrap_or(0),
            time: bounds.head_time.unwrap_or_default(),
        };

        // Events commit in the order of their numbers, so all up to the head are visible now.
        let first = after.sequence.max(bounds.before_start.unwrap_or(0));
        let last = bounds.before_end.unwrap_or(i64::MAX).min(head.sequence);
        let mut sql = query(viewer, filter, first, last, limit + 1);
        let rows: Vec<Json<Event>> = sql.build_query_scalar().fetch_all(&mut *connection).await?;

        let mut events = unwrapped(rows);
        let more = events.len() > limit;
        events.truncate(limit);
        let next = events.last().filter(|_| more).map_or(head, Cursor::from);
        Ok(EventPage { events, next, more })
    }

    /// A company's next events, for the replica's own waiters.
    pub async fn events_after(
        &self,
        company_id: Id,
        sequence: i64,
        limit: usize,
    ) -> Result<Vec<Event>> {
        let query = sqlx::query_scalar(
            "SELECT to_json(e) FROM events e WHERE company_id = $1 AND sequence > $2 ORDER BY sequence LIMIT (SELECT $3)",
        );
        Ok(unwrapped(
            query.bind(company_id).bind(sequence).bind(limit as i64).fetch_all(&self.pool).await?,
        ))
    }

    /// The place after each company's latest event.
    pub async fn heads(&self, company_ids: &[Id]) -> Result<Vec<(Id, Cursor)>> {
        let query = sqlx::query_as(
            "SELECT company_id, head.sequence, head.create_time FROM companies c, LATERAL (
                 SELECT sequence, create_time FROM events WHERE company_id = c.company_id
                 ORDER BY sequence DESC LIMIT 1) head
             WHERE company_id = ANY($1)",
        );
        let rows: Vec<(Id, i64, Time)> = query.bind(company_ids).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(id, sequence, time)| (id, Cursor { sequence, time })).collect())
    }
}

/// The events that fit, from just after `after` up to `last`.
fn query(
    viewer: Viewer,
    filter: &Filter,
    after: i64,
    last: i64,
    limit: usize,
) -> QueryBuilder<Postgres> {
    let mut sql = QueryBuilder::new("SELECT to_json(t) FROM ");
    // The column whose index to read, unless the issue's or the primary key is the one.
    let indexed = match (filter.issue_id, filter.actor_id) {
        (None, _) if !filter.types.is_empty() => {
            sql.push("(SELECT DISTINCT unnest(").push_bind(names(&filter.types)).push(") AS type)");
            Some("type")
        }
        (None, Some(actor_id)) => {
            sql.push("(SELECT ").push_bind(actor_id).push(" AS actor_id)");
            Some("actor_id")
        }
        _ => None,
    };
    if indexed.is_some() {
        sql.push(" wanted, LATERAL (SELECT * FROM ");
    }
    sql.push("events t WHERE t.sequence > ")
        .push_bind(after)
        .push(" AND t.sequence <= ")
        .push_bind(last);
    if indexed.is_none() && !filter.types.is_empty() {
        sql.push(" AND t.type = ANY(").push_bind(names(&filter.types)).push(")");
    }
    for (column, id) in [("issue_id", filter.issue_id), ("actor_id", filter.actor_id)] {
        if let Some(id) = id.filter(|_| indexed != Some(column)) {
            sql.push(format_args!(" AND t.{column} = ")).push_bind(id);
        }
    }
    push_visible(&mut sql, viewer, Some("issue_id"), None);
    if let Some(column) = indexed {
        push_run_of(&mut sql, column, "sequence", false, after);
        sql.push(first_rows(limit)).push(") t");
    }
    sql.push(" ORDER BY t.sequence").push(first_rows(limit));
    sql
}
