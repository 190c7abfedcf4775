//! A runner that turns each wake into one execution of a command.

mod environment;
mod lease;
mod process;
mod supervise;

use std::{
    ffi::OsString,
    num::NonZeroUsize,
    sync::{Arc, Once},
    time::Duration,
};

pub use environment::{Environment, variables};
use futures::TryFutureExt as _;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tonic::{Code, Response, Status};
use tracing::warn;

use crate::{
    client::{Client, Retry, is_transient},
    proto::{ClaimWakeRequest, Run},
};

/// The pause after a claim that failed for a reason that may pass.
const CLAIM_PAUSE: Duration = Duration::from_secs(1);

pub struct Worker {
    pub client: Client,
    pub claim: ClaimWakeRequest,
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub environment: Environment,
    pub concurrency: NonZeroUsize,
    /// The time between SIGTERM and SIGKILL.
    pub grace: Duration,
    /// Cancelling it ends the commands and releases their runs.
    pub shutdown: CancellationToken,
}

impl Worker {
    /// Works until it is shut down or may no longer claim. No command outlives it.
    pub async fn run(self) -> Result<(), Status> {
        let worker = Arc::new(self);
        let mut runs = JoinSet::new();
        let claiming = worker.shutdown.run_until_cancelled(worker.keep_claiming(&mut runs));
        let refusal = claiming.await;
        worker.shutdown.cancel();
        while runs.join_next().await.is_some() {}
        refusal.map_or(Ok(()), Err)
    }

    async fn keep_claiming(self: &Arc<Self>, runs: &mut JoinSet<()>) -> Status {
        loop {
            while runs.len() >= self.concurrency.get() {
                runs.join_next().await;
            }
            match self.claim().await {
                Ok(Some((run, token))) => {
                    runs.spawn(Arc::clone(self).supervise(run, token));
                }
                Ok(None) => {}
                Err(status) if is_final(&status) => return status,
                Err(status) => {
                    warn!(error = status.message(), "cannot claim a wake");
                    tokio::time::sleep(CLAIM_PAUSE).await;
                }
            }
        }
    }

    /// One long poll. If its answer is lost, the retry gets the same run with a new token.
    async fn claim(&self) -> Result<Option<(Run, String)>, Status> {
        let attempt = |request_id| async {
            let request = ClaimWakeRequest { request_id, ..self.claim.clone() };
            self.client.runs().claim_wake(request).await
        };
        let claimed = persist("cannot claim a wake", attempt).await?;
        Ok(claimed.run.map(|run| (run, claimed.run_token)))
    }
}

/// Retries for as long as it takes, and logs the first failure of an outage.
async fn persist<T, F>(problem: &str, mut call: impl FnMut(String) -> F) -> Result<T, Status>
where
    F: Future<Output = Result<Response<T>, Status>>,
{
    let logged = Once::new();
    let log = |status: &Status| {
        if is_transient(status) {
            logged.call_once(|| warn!(error = status.message(), "{problem}; retrying"));
        }
    };
    let logging = |request_id| call(request_id).inspect_err(log);
    Retry::FOREVER.call(logging).await
}

/// Whether a refusal is about the caller or its request, so that no later call can do better.
fn is_final(status: &Status) -> bool {
    use Code::{InvalidArgument, NotFound, PermissionDenied, Unauthenticated, Unimplemented};
    matches!(
        status.code(),
        Unauthenticated | PermissionDenied | NotFound | InvalidArgument | Unimplemented
    )
}
