//! Carries commits between replicas: notices out, notices in, and a slow poll behind both.

use std::{sync::Arc, time::Duration};

use futures::{StreamExt, stream};
use tokio::time::sleep;

use super::Hub;
use crate::{
    domain::Id,
    store::{self, notices::Notice},
};

/// The first notice goes at once. Those that follow within this time go together.
const NOTICE_SPACING: Duration = Duration::from_millis(20);
const POLL: Duration = Duration::from_secs(1);
const IDLE_POLLS: u32 = 10;
const EVENTS_PER_READ: usize = 500;

impl Hub {
    /// Runs until it is dropped. The store has logged any failure, and the next poll makes it good.
    pub async fn relay(&self) {
        tokio::join!(self.announce(), self.listen(), self.poll(), self.catch_up());
    }

    async fn announce(&self) {
        loop {
            let company_ids = self.unannounced.drain().await;
            let _ = self.store.notify(self.replica_id, &company_ids).await;
            sleep(NOTICE_SPACING).await;
        }
    }

    async fn listen(&self) {
        loop {
            let _ = self.listen_until_lost().await;
            sleep(POLL).await;
        }
    }

    async fn listen_until_lost(&self) -> store::Result<()> {
        let mut listener = self.store.listen().await?;
        self.reset_feeds().await?;
        loop {
            match listener.next().await? {
                Notice::Changed { replica_id, .. } if replica_id == self.replica_id => {}
                Notice::Changed { company_id, .. } => self.behind.add(company_id),
                Notice::Gap => self.reset_feeds().await?,
            }
        }
    }

    /// Reading on from each head would not do after a lost connection: the database may have
    /// failed over to a copy that lacks the last commits, and be using their numbers again.
    async fn reset_feeds(&self) -> store::Result<()> {
        for (company_id, stored) in self.store.heads(&self.followed()).await? {
            let Some(feed) = self.feeds.lock().get(&company_id).cloned() else { continue };
            feed.reset(stored.sequence);
            self.behind.add(company_id);
        }
        Ok(())
    }

    async fn poll(&self) {
        loop {
            sleep(POLL).await;
            self.feeds.lock().retain(|_, feed| {
                Arc::strong_count(feed) > 1 || feed.count_idle_poll() < IDLE_POLLS
            });
            let company_ids = self.followed();
            if company_ids.is_empty() {
                continue;
            }
            for (company_id, stored) in self.store.heads(&company_ids).await.unwrap_or_default() {
                let head = self.feeds.lock().get(&company_id).and_then(|feed| feed.head());
                if head.is_some_and(|head| head < stored.sequence) {
                    self.behind.add(company_id);
                }
            }
        }
    }

    async fn catch_up(&self) {
        loop {
            let company_ids = self.behind.drain().await;
            stream::iter(company_ids).for_each_concurrent(4, |id| self.read_once(id)).await;
        }
    }

    /// One read for each company in turn, so that a busy one does not keep the others waiting.
    async fn read_once(&self, company_id: Id) {
        let Some(feed) = self.feeds.lock().get(&company_id).cloned() else { return };
        let Some(head) = feed.head() else { return };
        let Ok(events) = self.store.events_after(company_id, head, EVENTS_PER_READ).await else {
            return;
        };
        if events.len() == EVENTS_PER_READ {
            self.behind.add(company_id);
        }
        feed.publish(events, Vec::new());
    }

    fn followed(&self) -> Vec<Id> {
        self.feeds.lock().keys().copied().collect()
    }
}
