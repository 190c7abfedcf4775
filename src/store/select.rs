//! Gets and keyset-paged lists, for any table, within what the viewer may see.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use sqlx::{Arguments, Encode, Postgres, QueryBuilder, Type, postgres::PgArguments, types::Json};

use super::{Result, Store};
use crate::domain::{Id, Time, authority::reading::Viewer, limits};

/// How a resource is read. In the SQL fragments, its row is `t` and its company `$1`. A subquery
/// names the company by `$1` and not through `t`, so that Citus can route it to one shard.
pub trait Table: DeserializeOwned + Send + Unpin + 'static {
    const NAME: &'static str;
    const JSON: &'static str = "to_json(t)";
    /// The size of the row's large values, known without reading them.
    const BYTES: &'static str = "0";
    /// The column that lists are ordered by.
    const KEY: &'static str = "id";
    /// The column that names the issue through which a low-trust agent may see the row.
    const ISSUE: Option<&'static str> = None;
    /// The column that names a low-trust agent who may see the row in any case.
    const OWNER: Option<&'static str> = None;
}

#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub after: Option<Id>,
    pub size: usize,
    pub newest_first: bool,
}

/// One page of rows with their keys, and whether more follow.
pub struct Listed<T> {
    pub rows: Vec<(Id, T)>,
    pub more: bool,
}

#[derive(Clone)]
pub enum Value {
    Id(Id),
    Text(String),
    Number(i64),
}

/// The rows of `T` that meet some conditions.
#[derive(Clone)]
pub struct Select<T> {
    /// `None` only for the root token's list of companies.
    viewer: Option<Viewer>,
    equal: Vec<(&'static str, Value)>,
    statuses: Option<Vec<&'static str>>,
    table: PhantomData<fn() -> T>,
}

impl<T: Table> Select<T> {
    pub fn new(viewer: Viewer) -> Self {
        Self { viewer: Some(viewer), ..Self::across_companies() }
    }

    pub(super) fn across_companies() -> Self {
        Self { viewer: None, equal: Vec::new(), statuses: None, table: PhantomData }
    }

    /// Requires a column to have a value, if one is given.
    pub(super) fn with(mut self, column: &'static str, value: Option<impl Into<Value>>) -> Self {
        self.equal.extend(value.map(|value| (column, value.into())));
        self
    }

    /// Reads an index that has `status` before the key, one status at a time. With none given,
    /// the statuses are those that the index holds, so that unknown ones are listed too.
    pub(super) fn by_status(self, statuses: Vec<&'static str>) -> Self {
        Self { statuses: Some(statuses), ..self }
    }

    /// The row that comes last by `order`, with the database's time.
    pub(super) async fn last_by(&self, store: &Store, order: &str) -> Result<Option<(T, Time)>> {
        let mut sql = self.query(format!("SELECT {}, clock_timestamp() FROM ", T::JSON));
        self.push_rows(&mut sql);
        sql.push(order).push(" LIMIT 1");
        let (_turn, mut connection) = store.reader(self.company_id()).await?;
        let rows: Vec<(Json<T>, _)> = sql.build_query_as().fetch_all(&mut *connection).await?;
        Ok(rows.into_iter().next().map(|(Json(row), now)| (row, now)))
    }

    pub(super) async fn one(&self, store: &Store) -> Result<Option<T>> {
        Ok(self.last_by(store, "").await?.map(|(row, _)| row))
    }

    /// Rows past the page's byte budget are not read, however many were asked for.
    pub(super) async fn page(&self, store: &Store, page: Page) -> Result<(Listed<T>, Time)> {
        let (key, bytes) = (T::KEY, T::BYTES);
        let (beyond, direction, start) =
            if page.newest_first { ("<", "DESC", Id::max()) } else { (">", "ASC", Id::nil()) };
        let order = format!(" ORDER BY t.{key} {direction}");
        let limit = match self.viewer {
            Some(_) => first_rows(page.size + 1),
            // Citus takes only a plain number in a query over all shards.
            None => format!(" LIMIT {}", page.size + 1),
        };
        let mut sql = self.query(format!(
            "SELECT t.{key}, now(), CASE WHEN sum({bytes}) OVER ({order}) - ({bytes}) <= {budget} THEN {json} END FROM (",
            budget = limits::PAGE_BYTES,
            json = T::JSON,
        ));
        if self.statuses.is_some() {
            sql.push("SELECT t.* FROM (");
            self.push_statuses(&mut sql);
            sql.push(") wanted, LATERAL (");
        }
        sql.push("SELECT * FROM ");
        self.push_rows(&mut sql);
        let after = page.after.unwrap_or(start);
        sql.push(format_args!(" AND t.{key} {beyond} ")).push_bind(after);
        if self.statuses.is_some() {
            push_run_of(&mut sql, "status", key, page.newest_first, after);
            sql.push(format_args!("{limit}) t"));
        }
        sql.push(format_args!("{order}{limit}) t{order}"));

        let (_turn, mut connection) = store.reader(self.company_id()).await?;
        let found: Vec<(Id, _, Option<Json<T>>)> =
            sql.build_query_as().fetch_all(&mut *connection).await?;
        let (count, now) = (found.len(), found.first().map(|row| row.1).unwrap_or_default());
        let rows: Vec<_> = found
            .into_iter()
            .take(page.size)
            .map_while(|(key, _, row)| Some((key, row?.0)))
            .collect();
        Ok((Listed { more: rows.len() < count, rows }, now))
    }

    /// Starts a query whose `$1` is the company.
    fn query(&self, start: String) -> QueryBuilder<Postgres> {
        let mut arguments = PgArguments::default();
        // Encoding a UUID cannot fail.
        let _ = arguments.add(self.company_id());
        QueryBuilder::with_arguments(start, arguments)
    }

    fn company_id(&self) -> Id {
        self.viewer.map(Viewer::company_id).unwrap_or_default()
    }

    fn push_rows(&self, sql: &mut QueryBuilder<Postgres>) {
        sql.push(format_args!("{} t WHERE true", T::NAME));
        for (column, value) in &self.equal {
            sql.push(format_args!(" AND t.{column} = "));
            match value.clone() {
                Value::Id(id) => sql.push_bind(id),
                Value::Text(text) => sql.push_bind(text),
                Value::Number(number) => sql.push_bind(number),
            };
        }
        if let Some(viewer) = self.viewer {
            push_visible(sql, viewer, T::ISSUE, T::OWNER);
        }
    }

    fn push_statuses(&self, sql: &mut QueryBuilder<Postgres>) {
        if let Some(statuses) = self.statuses.as_ref().filter(|statuses| !statuses.is_empty()) {
            sql.push("SELECT DISTINCT unnest(").push_bind(statuses).push(") AS status");
            return;
        }
        sql.push("WITH RECURSIVE seen (status) AS (SELECT ''::text UNION ALL SELECT (SELECT min(t.status) FROM ");
        self.push_rows(sql);
        sql.push(format_args!(" AND t.status > seen.status AND t.{} > '{}')", T::KEY, Id::nil()));
        sql.push(" FROM seen WHERE status IS NOT NULL) SELECT status FROM seen WHERE status > ''");
    }
}

/// A `LIMIT` that makes the planner read an index in order and stop.
///
/// Where it expects fewer rows than a limit that it can see, as after a restore or for the largest
/// of many companies, it fetches all that match and sorts them. It cannot see into a subquery, and
/// then plans for a tenth of the rows.
pub(super) fn first_rows(count: usize) -> String {
    format!(" LIMIT (SELECT {count})")
}

/// Selects, in order, the rows after `after` whose `column` is `wanted`'s.
///
/// With a plain equality the planner may walk the primary key and filter, which is quick for a
/// common value and reads the whole table for a rare one. This range leaves it only the index.
pub(super) fn push_run_of<'a>(
    sql: &mut QueryBuilder<Postgres>,
    column: &str,
    key: &str,
    backwards: bool,
    after: impl Encode<'a, Postgres> + Type<Postgres>,
) {
    let (beyond, within, direction) =
        if backwards { ("<", ">=", "DESC") } else { (">", "<=", "ASC") };
    sql.push(format_args!(" AND (t.{column}, t.{key}) {beyond} (wanted.{column}, "))
        .push_bind(after);
    sql.push(format_args!(") AND t.{column} {within} wanted.{column}"));
    sql.push(format_args!(" ORDER BY t.{column} {direction}, t.{key} {direction}"));
}

/// Keeps to the viewer's company and, for a low-trust agent, to the issues that involve it.
pub(super) fn push_visible(
    sql: &mut QueryBuilder<Postgres>,
    viewer: Viewer,
    issue: Option<&str>,
    owner: Option<&str>,
) {
    sql.push(" AND t.company_id = ").push_bind(viewer.company_id());
    let Some(agent_id) = viewer.only_involving() else { return };
    sql.push(" AND (false");
    if let Some(owner) = owner {
        sql.push(format_args!(" OR t.{owner} = ")).push_bind(agent_id);
    }
    if let Some(issue) = issue {
        sql.push(format_args!(" OR t.{issue} IN (SELECT id FROM issues WHERE company_id = "));
        sql.push_bind(viewer.company_id()).push(" AND (assignee_id = ").push_bind(agent_id);
        sql.push(" OR (mentioned_ids <> '{}' AND mentioned_ids @> ARRAY[")
            .push_bind(agent_id)
            .push("])))");
    }
    sql.push(")");
}

impl<T> Listed<T> {
    pub fn map(self, change: impl Fn(T) -> T) -> Self {
        Self { rows: self.rows.into_iter().map(|(key, row)| (key, change(row))).collect(), ..self }
    }
}

impl From<Id> for Value {
    fn from(id: Id) -> Self {
        Self::Id(id)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}
