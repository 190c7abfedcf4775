//! Ends a wait or a stream at its deadline, when its credential stops being good, or at shutdown.

use std::{sync::Arc, time::Duration};

use tokio::time::{sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::Api;
use crate::{
    auth::FRESH_FOR,
    domain::{Error, Result, authority::reading::require_kind, error::ensure},
    live::{Feed, Topic},
    middleware::Call,
    pipeline::Pipeline,
    proto::ErrorReason,
};

/// A call that stays open.
pub struct Session {
    pub call: Call,
    pub feed: Arc<Feed>,
    pipeline: Pipeline,
    draining: CancellationToken,
}

impl Api {
    pub(super) async fn session(&self, call: Call) -> Result<Session> {
        let feed = self.hub.feed(call.caller.identity.company_id).await?;
        Ok(Session { call, feed, pipeline: self.pipeline.clone(), draining: self.draining.clone() })
    }
}

impl Session {
    /// Resolves with the error that the call must end with.
    pub async fn ended(&self) -> Error {
        tokio::select! {
            error = self.drained() => error,
            Some(error) = self.overdue() => error,
            // A call that is over within this time has relied on nothing staler than any read.
            error = async { sleep(FRESH_FOR / 2).await; Box::pin(self.revoked()).await } => error,
        }
    }

    pub async fn drained(&self) -> Error {
        self.draining.cancelled().await;
        Error::new(ErrorReason::Unavailable, "this replica is shutting down; call again")
    }

    async fn overdue(&self) -> Option<Error> {
        sleep_until(self.call.deadline?).await;
        Some(Error::new(ErrorReason::DeadlineExceeded, "the deadline passed; call again"))
    }

    /// Checks once, and then only when an event or the clock gives cause, so idle calls are free.
    async fn revoked(&self) -> Error {
        let caller = &self.call.caller;
        let topics = caller
            .actor
            .id()
            .map(Topic::Principal)
            .into_iter()
            .chain(caller.actor.run_id().map(Topic::RunEnded));
        let changes = self.feed.subscribe(topics.collect());
        loop {
            // Boxed, so that a call holds its memory only while it checks.
            match Box::pin(self.good_for()).await {
                Ok(left) => drop(timeout(left, changes.hint()).await),
                Err(error) => return error,
            }
        }
    }

    /// How long the credential stays good, if nothing changes.
    async fn good_for(&self) -> Result<Duration> {
        let caller = &self.call.caller;
        let (actor, state) = self.pipeline.identify(&caller.identity).await?;
        require_kind(&actor, self.call.route.access)?;
        ensure!(
            actor.is_low_trust() == caller.actor.is_low_trust(),
            Unavailable,
            "what you may see has changed; call again"
        );
        let left = actor.valid_until.and_then(|end| (end - state.now).to_std().ok());
        Ok(left.unwrap_or(Duration::MAX))
    }
}
