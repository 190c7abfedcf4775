//! Gets by id. A company's concurrent ones share a statement.

use std::{marker::PhantomData, sync::Arc};

use sqlx::{AssertSqlSafe, PgConnection, Row, types::Json};

use super::{
    Failure, Key, Result, Store,
    lanes::{Job, Lanes, Work},
    select::{Select, Table},
};
use crate::domain::{Id, Time, authority::reading::Viewer};

/// A row, and the database's time when it was read.
type Found<T> = Option<Box<(T, Time)>>;

pub(super) struct Lookup<T> {
    sql: Arc<str>,
    table: PhantomData<fn() -> T>,
}

impl<T: Table> Default for Lookup<T> {
    fn default() -> Self {
        let sql = format!(
            "SELECT (SELECT {} FROM {} t WHERE t.company_id = $1 AND t.id = wanted.id), clock_timestamp()
             FROM unnest($2) WITH ORDINALITY wanted (id) ORDER BY wanted.ordinality",
            T::JSON,
            T::NAME,
        );
        Self { sql: sql.into(), table: PhantomData }
    }
}

impl<T: Table> Work for Lookup<T> {
    type Input = Id;
    type Output = Found<T>;

    async fn run(
        &self,
        connection: &mut PgConnection,
        company_id: Id,
        jobs: &mut Vec<Job<Self>>,
    ) -> Result<()> {
        let ids: Vec<_> = jobs.iter().map(|job| job.input).collect();
        let query = sqlx::query(AssertSqlSafe(self.sql.clone())).bind(company_id).bind(ids);
        let rows = query.fetch_all(connection).await?;
        for (job, row) in jobs.drain(..).zip(rows) {
            let read = || {
                let (found, now): (Option<Json<T>>, _) = (row.try_get(0)?, row.try_get(1)?);
                Ok(found.map(|Json(found)| Box::new((found, now))))
            };
            let _ = job.done.send(read());
        }
        Ok(())
    }

    fn unanswered() -> Failure {
        Failure::unavailable()
    }
}

impl Store {
    /// An issue or a card. Anything but a plain get by id needs a query of its own.
    pub(super) async fn look_up<T: Table>(
        &self,
        lanes: &Arc<Lanes<Lookup<T>>>,
        viewer: Viewer,
        key: Key<'_>,
    ) -> Result<Found<T>> {
        match (key, viewer.only_involving()) {
            (Key { id: Some(id), external_key: None }, None) => {
                lanes.submit(viewer.company_id(), id).await
            }
            _ => {
                let select =
                    Select::new(viewer).with("id", key.id).with("external_key", key.external_key);
                Ok(Box::pin(select.last_by(self, "")).await?.map(Box::new))
            }
        }
    }
}
