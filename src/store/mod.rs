//! Everything that speaks SQL.
//!
//! A write is two statements, [`load`] and [`commit`], whose functions are in `migrations/`. Rows
//! travel as JSON, so that one statement can carry many commands and a replica ignores columns
//! that a newer version added.

mod cards;
pub mod commit;
mod connect;
mod directory;
pub mod events;
mod failure;
pub mod inbox;
pub mod lanes;
pub mod load;
mod lookup;
pub mod notices;
mod recall;
pub mod select;
mod tables;
mod upkeep;
pub mod verify;
mod wakes;

use std::{ops::Deref, sync::Arc, time::Duration};

use serde::de::DeserializeOwned;
use sqlx::{PgPool, Postgres, pool::PoolConnection, types::Json};

pub use self::{
    connect::{Settings, options},
    failure::Failure,
    tables::Key,
    upkeep::ReviewCard,
    wakes::Candidate,
};
use self::{
    connect::{migrate, pool},
    lanes::{Lanes, Work},
    lookup::Lookup,
};
use crate::{
    domain::{Id, card::Card, directory::Directory, issue::IssueView},
    util::turns::{Turn, Turns},
};

pub type Result<T, E = Failure> = std::result::Result<T, E>;
type Connection = PoolConnection<Postgres>;

#[derive(Clone)]
pub struct Store(Arc<Shared>);

pub struct Shared {
    pub settings: Settings,
    pool: PgPool,
    /// For health checks and notices, which must get through while calls fill the pool.
    control: PgPool,
    readers: Turns<Id>,
    issue_lookups: Arc<Lanes<Lookup<IssueView>>>,
    card_lookups: Arc<Lanes<Lookup<Card>>>,
    directories: moka::future::Cache<Id, Arc<Directory>>,
}

impl Deref for Store {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Store {
    /// Connects, and migrates the database. Replicas may do so at the same moment.
    pub async fn open(url: &str, settings: Settings) -> anyhow::Result<Self> {
        let direct = options(settings.direct_database_url.as_deref().unwrap_or(url))?;
        migrate(&direct).await?;
        let calls = pool(options(url)?, settings.pool_size, &settings);
        Ok(Self(Arc::new(Shared {
            issue_lookups: Lanes::new(&calls, &settings, Lookup::default()),
            card_lookups: Lanes::new(&calls, &settings, Lookup::default()),
            pool: calls,
            control: pool(direct, 3, &settings),
            readers: Turns::new(settings.pool_size as usize / 2),
            directories: moka::future::Cache::builder()
                .time_to_idle(Duration::from_secs(600))
                .build(),
            settings,
        })))
    }

    pub async fn close(&self) {
        tokio::join!(self.pool.close(), self.control.close());
    }

    pub async fn begin(&self) -> Result<sqlx::Transaction<'static, Postgres>> {
        Ok(self.pool.begin().await?)
    }

    pub fn lanes<W: Work>(&self, work: W) -> Arc<Lanes<W>> {
        Lanes::new(&self.pool, &self.settings, work)
    }

    /// A connection for reading. One company's reads take half of the pool at most.
    async fn reader(&self, company_id: Id) -> Result<(Turn<Id>, Connection)> {
        Ok((self.readers.take(company_id).await, self.pool.acquire().await?))
    }

    /// Whether the database answers and takes writes.
    pub async fn is_writable(&self) -> bool {
        let query = sqlx::query_scalar("SELECT current_setting('transaction_read_only') = 'off'");
        query.fetch_one(&self.control).await.unwrap_or(false)
    }
}

fn unwrapped<T: DeserializeOwned>(rows: Vec<Json<T>>) -> Vec<T> {
    rows.into_iter().map(|Json(row)| row).collect()
}
