//! Connecting, migrating, and the settings of each session.

use std::{str::FromStr, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use sqlx::{
    ConnectOptions, Connection as _, PgConnection, PgPool,
    postgres::{PgConnectOptions, PgPoolOptions},
};

const OLDEST_POSTGRES: u32 = 15;

#[derive(Clone, Debug, clap::Args)]
#[group(id = "store")]
#[command(next_help_heading = "Database")]
pub struct Settings {
    /// Connections for calls. Three more serve health checks and notices
    #[arg(long, env = "COUNTERSIGN_POOL_SIZE", default_value_t = 16, value_parser = clap::value_parser!(u32).range(2..=1000))]
    pub pool_size: u32,
    /// How long a write waits for its issue. Keep it above PostgreSQL's deadlock_timeout
    #[arg(long, env = "COUNTERSIGN_LOCK_TIMEOUT", default_value = "5s", value_parser = humantime::parse_duration)]
    pub lock_timeout: Duration,
    /// How long one statement may run
    #[arg(long, env = "COUNTERSIGN_STATEMENT_TIMEOUT", default_value = "15s", value_parser = humantime::parse_duration)]
    pub statement_timeout: Duration,
    /// A direct connection for LISTEN and migrations, if DATABASE_URL goes through a transaction pooler
    #[arg(long, env = "COUNTERSIGN_DIRECT_DATABASE_URL", hide_env_values = true)]
    pub direct_database_url: Option<String>,
}

pub fn options(url: &str) -> anyhow::Result<PgConnectOptions> {
    let options = PgConnectOptions::from_str(url).context("the database URL is not valid")?;
    Ok(options.application_name("countersign").disable_statement_logging())
}

pub(super) async fn migrate(options: &PgConnectOptions) -> anyhow::Result<()> {
    let connecting = tokio::time::timeout(Duration::from_secs(10), options.connect());
    let mut connection = (connecting.await.map_err(anyhow::Error::from).and_then(|it| Ok(it?)))
        .context("cannot connect to PostgreSQL")?;
    let major = connection.server_version_num().unwrap_or_default() / 10_000;
    ensure!(
        major >= OLDEST_POSTGRES,
        "PostgreSQL {OLDEST_POSTGRES} or later is needed, and this is {major}"
    );
    let encoding: String =
        sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
    ensure!(encoding == "UTF8", "the database's encoding must be UTF8, and it is {encoding}");

    let mut migrator = sqlx::migrate!();
    // During an upgrade, a replica of the release before may restart on the newer schema.
    migrator.set_ignore_missing(true);
    migrator.run(&mut connection).await.context("cannot migrate the database")?;
    Ok(connection.close().await?)
}

pub(super) fn pool(options: PgConnectOptions, size: u32, settings: &Settings) -> PgPool {
    // The commit's checks rely on each statement seeing what has committed before it.
    let session: Arc<str> = format!(
        "SET default_transaction_isolation = 'read committed'; SET jit = off; \
         SET enable_seqscan = off; SET max_parallel_workers_per_gather = 0; \
         SET lock_timeout = {lock}; SET statement_timeout = {statement}; \
         SET idle_in_transaction_session_timeout = {lock}",
        lock = settings.lock_timeout.as_millis(),
        statement = settings.statement_timeout.as_millis(),
    )
    .into();
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(Duration::from_secs(4))
        .idle_timeout(Duration::from_secs(60))
        .test_before_acquire(false)
        .before_acquire(|connection, meta| Box::pin(ping_if_idle(connection, meta.idle_for)))
        .after_connect(move |connection, _| {
            let session = sqlx::raw_sql(sqlx::AssertSqlSafe(session.clone()));
            Box::pin(async move { sqlx::Executor::execute(connection, session).await.map(drop) })
        })
        .connect_lazy_with(options)
}

/// A busy connection has just proved itself, and a ping would add a round trip to every call.
async fn ping_if_idle(connection: &mut PgConnection, idle_for: Duration) -> sqlx::Result<bool> {
    if idle_for > Duration::from_secs(2) {
        connection.ping().await?;
    }
    Ok(true)
}
