//! The PostgreSQL servers that tests run on.

use std::{env, fs, path::Path, sync::LazyLock};

use clap::Parser;
use countersign::embedded::{DataDir, Postgres, Settings};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use sqlx::{Connection, PgConnection};
use tokio::{runtime::Runtime, sync::OnceCell};

use super::{Database, eventually, scratch};

/// Outlives the runtimes of single tests.
pub(super) static BACKGROUND: LazyLock<Runtime> = LazyLock::new(|| {
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap()
});

/// The URL of the server that this binary's tests share.
pub(super) async fn shared_url() -> String {
    static SHARED: OnceCell<PrivatePostgres> = OnceCell::const_new();
    match env::var("TEST_DATABASE_URL") {
        Ok(url) if !url.is_empty() => url,
        _ => SHARED.get_or_init(PrivatePostgres::start).await.url(),
    }
}

/// A PostgreSQL of one test's own, to crash or stop. Start replicas on it with
/// `Server::start_on(postgres.database().await, &[])`.
pub struct PrivatePostgres {
    data_dir: DataDir,
    running: Option<Postgres>,
}

impl PrivatePostgres {
    pub async fn start() -> Self {
        let mut postgres = Self { data_dir: DataDir::new(Some(scratch())).unwrap(), running: None };
        postgres.resume().await;
        postgres
    }

    /// Goes through the socket's link, so it stays valid over a stop.
    pub fn url(&self) -> String {
        let host = self.data_dir.path().join("postgres/socket");
        let query = "port=5432&user=countersign&sslmode=disable";
        format!("postgresql:///postgres?host={}&{query}", host.display())
    }

    /// Where `psql` and `pg_dump` are.
    pub fn bin_dir(&self) -> &Path {
        self.running.as_ref().expect("PostgreSQL is stopped").bin_dir()
    }

    pub async fn database(&self) -> Database {
        Database::create_on(self.url()).await
    }

    /// Kills the server with SIGKILL, and returns once it has recovered.
    pub async fn crash(&self) {
        let killed = kill_postgres(self.data_dir.path());
        eventually("PostgreSQL has recovered", async || {
            postgres_pid(self.data_dir.path()).filter(|pid| *pid != killed)?;
            PgConnection::connect(&self.url()).await.ok()
        })
        .await;
    }

    /// Begins an outage that lasts until [`resume`](Self::resume).
    pub async fn stop(&mut self) {
        self.running.take().expect("PostgreSQL is stopped").stop().await.unwrap();
    }

    pub async fn resume(&mut self) {
        /// Lets `COUNTERSIGN_POSTGRES_BIN_DIR` and its kin choose the version under test.
        #[derive(Parser)]
        struct FromEnv {
            #[command(flatten)]
            settings: Settings,
        }
        let mut settings = FromEnv::parse_from(["tests"]).settings;
        // Tests run side by side, each with pools of its own.
        settings.postgres_max_connections.get_or_insert(1000);
        let data_dir = self.data_dir.clone();
        let start = BACKGROUND.spawn(async move { Postgres::start(&data_dir, &settings).await });
        self.running = Some(start.await.unwrap().unwrap());
    }
}

/// The main process of the embedded PostgreSQL in `data_dir`, by its lock file.
pub fn postgres_pid(data_dir: &Path) -> Option<Pid> {
    let lock_file = fs::read_to_string(data_dir.join("postgres/cluster/postmaster.pid")).ok()?;
    Some(Pid::from_raw(lock_file.lines().next()?.parse().ok()?))
}

/// Sends that process SIGKILL.
pub fn kill_postgres(data_dir: &Path) -> Pid {
    let pid = postgres_pid(data_dir).expect("PostgreSQL is not running");
    kill(pid, Signal::SIGKILL).unwrap();
    pid
}
