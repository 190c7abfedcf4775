//! Waiting for a card or a run to end.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, timeout_at};

use super::{Api, Stream};
use crate::{
    domain::{Id, Result, card::Card},
    live::Topic,
    middleware::Call,
    proto::WatchRunResponse,
};

impl Api {
    pub(super) async fn wait_for_card(
        &self,
        call: Call,
        id: Id,
        issue_id: Option<Id>,
        patience: Duration,
    ) -> Result<Card> {
        let give_up = Instant::now() + patience;
        let session = self.session(call).await?;
        let viewer = session.call.caller.viewer();
        let endings = session.feed.subscribe(vec![Topic::CardEnded(id)]);
        let waiting = async {
            loop {
                let left = {
                    // Boxed, so that a wait holds its memory only while it reads.
                    let (card, now) =
                        Box::pin(self.store.card(viewer, id.into(), issue_id)).await?;
                    if !card.is_pending() || Instant::now() >= give_up {
                        return Ok(card);
                    }
                    card.expire_time.and_then(|deadline| (deadline - now).to_std().ok())
                };
                // Past its deadline the card reads as expired, with no sweep to wait for.
                let look_again =
                    left.map_or(give_up, |left| give_up.min(Instant::now() + left.min(patience)));
                // What a low-trust agent may see can have changed, so it reads for itself.
                if let Ok(Some(card)) = timeout_at(look_again, endings.hint()).await
                    && viewer.only_involving().is_none()
                {
                    return Ok(Arc::unwrap_or_clone(card));
                }
            }
        };
        tokio::select! {
            card = waiting => card,
            error = session.ended() => Err(error),
        }
    }

    pub(super) async fn run_until_ended(
        &self,
        call: Call,
        id: Id,
    ) -> Result<Stream<WatchRunResponse>> {
        let session = self.session(call).await?;
        let (store, viewer) = (self.store.clone(), session.call.caller.viewer());
        let ending = session.feed.subscribe(vec![Topic::RunEnded(id)]);
        let mut run = store.run(viewer, id).await?;
        Ok(Box::pin(async_stream::try_stream! {
            yield WatchRunResponse { run: Some(run.clone().into()) };
            if run.is_running() {
                while run.is_running() {
                    tokio::select! {
                        _ = ending.hint() => Ok(()),
                        error = session.ended() => Err(error),
                    }?;
                    run = store.run(viewer, id).await?;
                }
                yield WatchRunResponse { run: Some(run.into()) };
            }
        }))
    }
}
