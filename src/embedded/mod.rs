//! The PostgreSQL that `countersign serve` runs when it is given no `DATABASE_URL`.
//!
//! It is an ordinary, durable server: a child process that listens on a private Unix socket, is
//! restarted when it crashes and ends with this process.

mod account;
mod binaries;
mod cluster;
mod data_dir;
mod download;
mod log;
mod process;
mod settings;
mod socket;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use backon::{ConstantBuilder, Retryable};
use tokio::{sync::oneshot, task::JoinHandle};

use self::{cluster::Cluster, process::Process};
pub use self::{
    cluster::running_url,
    data_dir::{DataDir, Saved},
    settings::{Settings, Source},
};

/// A running PostgreSQL. Dropping it begins a clean shutdown, and [`stop`](Self::stop) waits for one.
#[derive(Debug)]
pub struct Postgres {
    url: String,
    bin_dir: PathBuf,
    /// The supervisor stops the server when this is dropped.
    wanted: oneshot::Sender<()>,
    /// `None` once its result has been taken.
    supervisor: Option<JoinHandle<Result<()>>>,
}

impl Postgres {
    /// Creates the database if this is the first start, and returns once it accepts connections.
    pub async fn start(data_dir: &DataDir, settings: &Settings) -> Result<Self> {
        let cluster = Cluster::open(data_dir, settings).await?;
        let server = launch(&cluster).await?;
        let (wanted, unwanted) = oneshot::channel();
        Ok(Self {
            url: cluster.url(),
            bin_dir: cluster.bin_dir().to_owned(),
            wanted,
            supervisor: Some(tokio::spawn(supervise(cluster, server, unwanted))),
        })
    }

    /// A connection URL for sqlx and libpq. It holds no secret: file permissions guard the socket.
    pub fn url(&self) -> String {
        self.url.clone()
    }

    /// The folder of the programs in use, where `psql`, `pg_dump` and `pgbench` are too.
    pub fn bin_dir(&self) -> &Path {
        &self.bin_dir
    }

    /// Resolves, with the cause, when the server has ended and will not come back. Cancel-safe.
    pub async fn exited(&mut self) -> anyhow::Error {
        let cause = match &mut self.supervisor {
            Some(supervisor) => supervisor.await.unwrap_or_else(|panic| Err(panic.into())).err(),
            None => None,
        };
        self.supervisor = None;
        cause.unwrap_or_else(|| anyhow!("the embedded PostgreSQL has ended"))
    }

    /// Ends open sessions, writes a checkpoint and waits for the server to exit.
    pub async fn stop(self) -> Result<()> {
        drop(self.wanted);
        match self.supervisor {
            Some(supervisor) => supervisor.await?,
            None => Ok(()),
        }
    }
}

/// A start can fail by chance, as when the process id in a stale lock file is in use for a moment.
async fn launch(cluster: &Cluster) -> Result<Process> {
    let retries = ConstantBuilder::new().with_delay(Duration::from_millis(200)).with_max_times(2);
    (|| cluster.start()).retry(retries).await
}

async fn supervise(
    cluster: Cluster,
    mut server: Process,
    mut unwanted: oneshot::Receiver<()>,
) -> Result<()> {
    loop {
        let ending = tokio::select! {
            biased;
            _ = &mut unwanted => {
                return server.stop().await.context("the embedded PostgreSQL did not stop cleanly");
            }
            ending = server.wait() => ending,
        };
        // A clean exit was somebody's wish, such as `pg_ctl stop`.
        let crash = ending.err().context("another program shut the embedded PostgreSQL down")?;
        tracing::error!("the embedded PostgreSQL crashed and is being restarted: {crash:#}");
        drop(server);
        server = tokio::select! {
            _ = &mut unwanted => return Ok(()),
            server = launch(&cluster) => server.context("could not recover from a database crash")?,
        };
        tracing::info!("the embedded PostgreSQL has recovered");
    }
}
