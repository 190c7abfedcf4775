//! Keeps a run alive, and learns when it no longer is.

use std::{future::pending, time::Duration};

use tokio::time::{Instant, sleep_until, timeout_at};
use tonic::Status;
use tracing::warn;

use super::{is_final, persist};
use crate::{
    client::Client,
    proto::{HeartbeatRunRequest, Run, RunStatus},
};

/// Two heartbeats in a row may fail before the lease is at risk.
const BEATS_PER_LEASE: u32 = 3;

/// Why a run is no longer the worker's to keep alive.
pub enum Ending {
    /// The command called FinishRun itself.
    Reported,
    /// The work must end, for this reason.
    Revoked(String),
}

impl Ending {
    pub fn of(run: &Run) -> Option<Self> {
        match run.status() {
            RunStatus::Running => None,
            RunStatus::Succeeded | RunStatus::Failed => Some(Self::Reported),
            RunStatus::Stopped => Some(Self::Revoked("the run was stopped".into())),
            RunStatus::Lost | RunStatus::Unspecified => {
                Some(Self::Revoked("the run was lost".into()))
            }
        }
    }

    fn refused(status: &Status) -> Self {
        Self::Revoked(format!("the run's token was refused ({})", status.message()))
    }
}

/// Heartbeats until the run ends. The watch tells of a Stop at once, a heartbeat in any case.
pub async fn hold(client: Client, run: Run) -> Ending {
    tokio::select! {
        ending = watch(&client, &run) => ending,
        ending = heartbeat(&client, &run) => ending,
    }
}

async fn watch(client: &Client, run: &Run) -> Ending {
    match client.wait_for_run(&run.id).await.map(|run| Ending::of(&run)) {
        Ok(Some(ending)) => return ending,
        Err(status) if is_final(&status) => return Ending::refused(&status),
        Err(status) => warn!(error = status.message(), "cannot watch the run"),
        Ok(None) => {}
    }
    pending().await
}

async fn heartbeat(client: &Client, run: &Run) -> Ending {
    let lease = run.lease.and_then(|lease| Duration::try_from(lease).ok()).unwrap_or_default();
    // Counted on this machine's clock from before each call, so that a worker that is cut off gives
    // up no later than the server hands the work to another.
    let beat = |_| async {
        let sent = Instant::now();
        // No request id: a repeat should renew the lease, and a replay would not.
        let request = HeartbeatRunRequest { run_id: run.id.clone(), ..Default::default() };
        let response = client.runs().heartbeat_run(request).await?;
        Ok(response.map(|response| (sent, response.run)))
    };
    let mut expiry = Instant::now() + lease;
    loop {
        match timeout_at(expiry, persist("cannot renew the lease", beat)).await {
            Ok(Ok((sent, run))) => match run.as_ref().and_then(Ending::of) {
                Some(ending) => return ending,
                None => expiry = sent + lease,
            },
            Ok(Err(status)) if is_final(&status) => return Ending::refused(&status),
            Ok(Err(status)) => warn!(error = status.message(), "cannot renew the lease"),
            Err(_) => return Ending::Revoked("the lease ran out".into()),
        }
        sleep_until(expiry.min(Instant::now() + lease / BEATS_PER_LEASE)).await;
    }
}
