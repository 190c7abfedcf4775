//! Tells waiters, streams and other replicas what has committed.
//!
//! All of it is a hint: whoever is woken reads again, and a slow poll that all waiters share makes
//! up for a notice that was lost. No waiter holds a connection.

mod feed;
mod relay;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

pub use self::feed::{Feed, Subscription, Topic};
use crate::{
    domain::{Id, card::Card, records::Event},
    store::{self, Store},
};

pub struct Hub {
    store: Store,
    replica_id: Id,
    /// The companies that someone on this replica is, or was lately, waiting on.
    feeds: Mutex<HashMap<Id, Arc<Feed>>>,
    /// Companies whose events this replica has yet to read.
    behind: Pending,
    /// Companies that the other replicas have yet to hear of.
    unannounced: Pending,
    /// Rung when a commit has left follow-ups.
    pub follow_ups: Notify,
}

impl Hub {
    pub fn new(store: Store) -> Arc<Self> {
        Arc::new(Self {
            store,
            replica_id: Id::new_v4(),
            feeds: Mutex::default(),
            behind: Pending::default(),
            unannounced: Pending::default(),
            follow_ups: Notify::new(),
        })
    }

    /// A company's feed. It passes on everything that commits after this returns, so a waiter
    /// subscribes first and reads second.
    pub async fn feed(&self, company_id: Id) -> store::Result<Arc<Feed>> {
        let feed = self.feeds.lock().entry(company_id).or_default().clone();
        let mut started = false;
        feed.start(async {
            started = true;
            let heads = Box::pin(self.store.heads(&[company_id])).await?;
            Ok(heads.first().map_or(0, |(_, head)| head.sequence))
        })
        .await?;
        if started {
            // What committed since that read came too early to be passed on.
            self.behind.add(company_id);
        }
        Ok(feed)
    }

    /// Passes on what this replica has committed. The ended cards spare their waiters a read.
    pub fn publish(&self, company_id: Id, events: Vec<Event>, ended_cards: Vec<Card>) {
        if events.is_empty() {
            return;
        }
        self.unannounced.add(company_id);
        let feed = self.feeds.lock().get(&company_id).cloned();
        if feed.is_some_and(|feed| !feed.publish(events, ended_cards)) {
            self.behind.add(company_id);
        }
    }
}

/// A set of companies that one task drains. Adding one twice costs nothing.
#[derive(Default)]
struct Pending {
    company_ids: Mutex<HashSet<Id>>,
    added: Notify,
}

impl Pending {
    fn add(&self, company_id: Id) {
        if self.company_ids.lock().insert(company_id) {
            self.added.notify_one();
        }
    }

    async fn drain(&self) -> Vec<Id> {
        loop {
            let company_ids: Vec<_> = self.company_ids.lock().drain().collect();
            if !company_ids.is_empty() {
                return company_ids;
            }
            self.added.notified().await;
        }
    }
}
