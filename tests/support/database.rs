//! A database that lasts for one test.

use std::{env, fs, thread};

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool, raw_sql};
use tokio::time::timeout;
use uuid::Uuid;

use super::{
    PATIENCE,
    postgres::{BACKGROUND, shared_url},
};

/// Empty at first; the first replica migrates it.
pub struct Database {
    server_url: String,
    name: String,
    url: String,
    pool: PgPool,
}

impl Database {
    pub async fn create() -> Self {
        Self::create_on(shared_url().await).await
    }

    pub(super) async fn create_on(server_url: String) -> Self {
        let name = format!("countersign_test_{}", Uuid::new_v4().simple());
        execute(&server_url, format!("CREATE DATABASE {name}")).await.unwrap();
        let mut url = Url::parse(&server_url).unwrap();
        url.set_path(&name);
        let pool = PgPool::connect_lazy(url.as_str()).unwrap();
        Self { server_url, name, url: url.into(), pool }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn pool(&self) -> &PgPool {
        &self.pool
    }

    /// Runs the file in `TEST_DATABASE_SETUP`, such as one that distributes the tables.
    pub(super) async fn run_setup(&self) {
        if let Some(file) = env::var_os("TEST_DATABASE_SETUP").filter(|file| !file.is_empty()) {
            let script = fs::read_to_string(file).expect("TEST_DATABASE_SETUP is unreadable");
            execute(&self.url, script).await.expect("TEST_DATABASE_SETUP failed");
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let statement = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        let remove = async { timeout(PATIENCE, execute(&self.server_url, statement)).await };
        // A runtime's own thread may not block on a future. Failure is fine: the test may have
        // stopped the server.
        let _ = thread::scope(|scope| scope.spawn(|| BACKGROUND.block_on(remove)).join());
    }
}

async fn execute(url: &str, sql: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(url).await?;
    raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
    connection.close().await
}
