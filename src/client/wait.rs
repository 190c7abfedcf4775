//! Waits and streams that outlast timeouts, broken connections and restarts of the server.
//!
//! They end only with their answer or with a refusal. Drop them to give up.

use async_stream::try_stream;
use futures::{StreamExt as _, stream::BoxStream};
use tonic::{Response, Status, Streaming};

use super::{Client, Retry, is_transient, retry::FIRST_DELAY};
use crate::proto::{
    Event, Interaction, InteractionStatus, Run, RunStatus, WaitInteractionRequest,
    WatchEventsRequest, WatchEventsResponse, WatchRunRequest,
};

impl Client {
    /// Returns the card once it has ended. Only `ACCEPTED` is consent.
    pub async fn wait_for_interaction(&self, interaction_id: &str) -> Result<Interaction, Status> {
        let request =
            WaitInteractionRequest { interaction_id: interaction_id.into(), ..Default::default() };
        let wait = |_| async { self.interactions().wait_interaction(request.clone()).await };
        loop {
            let card = Retry::FOREVER.call(wait).await?.interaction;
            if let Some(card) = card.filter(|card| card.status() != InteractionStatus::Pending) {
                return Ok(card);
            }
        }
    }

    /// Returns the run once it is no longer `RUNNING`.
    pub async fn wait_for_run(&self, run_id: &str) -> Result<Run, Status> {
        let watch = |_| async {
            let request = WatchRunRequest { run_id: run_id.into() };
            let mut updates = self.runs().watch_run(request).await?.into_inner();
            loop {
                let run = next(&mut updates).await?.run;
                if let Some(run) = run.filter(|run| run.status() != RunStatus::Running) {
                    return Ok(Response::new(run));
                }
            }
        };
        Retry::FOREVER.call(watch).await
    }

    /// Streams events, none missed and none twice, resuming from the last cursor after a break.
    ///
    /// It returns once the server has fixed the starting point, so with `from_now` the stream
    /// holds everything that happens after this call. To resume in another process, save the
    /// `cursor` of the last event that was handled.
    pub async fn follow_events(
        &self,
        mut request: WatchEventsRequest,
    ) -> Result<BoxStream<'static, Result<Event, Status>>, Status> {
        let client = self.clone();
        let (mut batch, mut batches) = client.open_events(&request).await?;
        let events = try_stream! {
            loop {
                request = WatchEventsRequest { cursor: batch.cursor, from_now: false, ..request };
                for event in batch.events {
                    yield event;
                }
                match next(&mut batches).await {
                    Err(status) if is_transient(&status) => {
                        // Each opening succeeds if only streams break, so the backoff never starts.
                        tokio::time::sleep(FIRST_DELAY).await;
                        (batch, batches) = client.open_events(&request).await?;
                    }
                    received => batch = received?,
                }
            }
        };
        Ok(events.boxed())
    }

    async fn open_events(
        &self,
        request: &WatchEventsRequest,
    ) -> Result<(WatchEventsResponse, Streaming<WatchEventsResponse>), Status> {
        let open = |_| async {
            let mut batches = self.events().watch_events(request.clone()).await?.into_inner();
            Ok(Response::new((next(&mut batches).await?, batches)))
        };
        Retry::FOREVER.call(open).await
    }
}

/// The next message of a stream that should not have ended yet.
async fn next<T>(stream: &mut Streaming<T>) -> Result<T, Status> {
    stream.message().await?.ok_or_else(|| Status::unavailable("The stream ended early."))
}
