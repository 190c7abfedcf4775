//! One company's events on one replica, and who is waiting for which.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use parking_lot::Mutex;
use tokio::sync::{Notify, OnceCell, broadcast};

use crate::{
    domain::{Id, card::Card, records::Event},
    proto::{EventType, event::Payload},
    store,
};

/// Commits that a stream may fall behind before it has to read from the database.
const BACKLOG: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    CardEnded(Id),
    RunEnded(Id),
    /// The principal, or one of its tokens, has changed.
    Principal(Id),
    /// One of the agent's wakes may be able to start, or has been taken.
    Work(Id),
    /// A hold or a halt was lifted.
    Resumed,
}

pub struct Feed {
    /// The last event that was passed on to streams.
    head: OnceCell<Mutex<i64>>,
    events: broadcast::Sender<Arc<[Event]>>,
    waiters: Mutex<HashMap<Topic, Vec<Arc<Waiter>>>>,
    /// Polls since anyone last asked for this feed.
    idle_polls: AtomicU32,
}

#[derive(Default)]
struct Waiter {
    bell: Notify,
    card: Mutex<Option<Arc<Card>>>,
}

/// Interest in some topics, until it is dropped.
pub struct Subscription {
    feed: Arc<Feed>,
    topics: Vec<Topic>,
    waiter: Arc<Waiter>,
}

impl Default for Feed {
    fn default() -> Self {
        Self {
            head: OnceCell::new(),
            events: broadcast::Sender::new(BACKLOG),
            waiters: Mutex::default(),
            idle_polls: AtomicU32::new(0),
        }
    }
}

impl Feed {
    pub fn subscribe(self: &Arc<Self>, topics: Vec<Topic>) -> Subscription {
        let waiter = Arc::<Waiter>::default();
        let mut waiters = self.waiters.lock();
        for topic in &topics {
            waiters.entry(*topic).or_default().push(waiter.clone());
        }
        Subscription { feed: self.clone(), topics, waiter }
    }

    /// The company's events from now on, in order and without gaps unless the reader lags. An
    /// empty batch says that the reader must check its place against the database.
    pub fn follow(&self) -> broadcast::Receiver<Arc<[Event]>> {
        self.events.subscribe()
    }

    pub(super) async fn start(
        &self,
        head: impl Future<Output = store::Result<i64>>,
    ) -> store::Result<()> {
        self.idle_polls.store(0, Relaxed);
        self.head.get_or_try_init(async || head.await.map(Mutex::new)).await.map(drop)
    }

    pub(super) fn head(&self) -> Option<i64> {
        self.head.get().map(|head| *head.lock())
    }

    /// Starts over from `sequence`, and has every waiter and stream read for itself.
    pub(super) fn reset(&self, sequence: i64) {
        if let Some(mut head) = self.head.get().map(Mutex::lock) {
            *head = sequence;
            let _ = self.events.send(Arc::default());
        }
        self.waiters.lock().values().flatten().for_each(|waiter| waiter.bell.notify_one());
    }

    pub(super) fn count_idle_poll(&self) -> u32 {
        self.idle_polls.fetch_add(1, Relaxed)
    }

    /// Wakes the waiters. Returns false if earlier events must be read before streams get these.
    pub(super) fn publish(&self, mut events: Vec<Event>, ended_cards: Vec<Card>) -> bool {
        self.ring(&events, ended_cards);
        let Some(mut head) = self.head.get().map(Mutex::lock) else { return false };
        events.retain(|event| event.sequence > *head);
        match (events.first(), events.last()) {
            (Some(first), _) if first.sequence != *head + 1 => return false,
            (_, Some(last)) => *head = last.sequence,
            _ => return true,
        }
        // It fails only when no stream is open.
        let _ = self.events.send(events.into());
        true
    }

    fn ring(&self, events: &[Event], ended_cards: Vec<Card>) {
        let waiters = self.waiters.lock();
        let of = |topic| waiters.get(&topic).into_iter().flatten();
        for card in ended_cards {
            let card = Arc::new(card);
            of(Topic::CardEnded(card.id)).for_each(|it| *it.card.lock() = Some(card.clone()));
        }
        for topic in events.iter().flat_map(topics).flatten() {
            of(topic).for_each(|waiter| waiter.bell.notify_one());
        }
    }
}

fn topics(event: &Event) -> [Option<Topic>; 2] {
    use EventType as Type;
    let topic = |topic: fn(Id) -> Topic, id: &str| id.parse().ok().map(topic);
    match (event.r#type, event.payload()) {
        (Type::InteractionEnded, Some(Payload::Interaction(it))) => {
            [topic(Topic::CardEnded, &it.interaction_id), None]
        }
        (Type::WakeQueued, Some(Payload::Wake(it))) => [topic(Topic::Work, &it.agent_id), None],
        (Type::RunFinished | Type::RunLost | Type::RunStopped, Some(Payload::Run(it))) => {
            [topic(Topic::RunEnded, &it.run_id), topic(Topic::Work, &it.agent_id)]
        }
        (Type::RunStarted, Some(Payload::Run(it))) => [topic(Topic::Work, &it.agent_id), None],
        (Type::RunTokenReplaced, Some(Payload::Run(it))) => {
            [topic(Topic::Principal, &it.agent_id), None]
        }
        (
            Type::PrincipalUpdated | Type::TokenRevoked | Type::TokenReplaced,
            Some(Payload::Directory(it)),
        ) => [topic(Topic::Principal, &it.principal_id), topic(Topic::Work, &it.principal_id)],
        (Type::IssueResumed | Type::CompanyResumed, _) => [Some(Topic::Resumed), None],
        _ => [None, None],
    }
}

impl Subscription {
    /// Waits for a hint, or returns at once if one came since the last call. If this replica ended
    /// the awaited card, the hint is that card.
    pub async fn hint(&self) -> Option<Arc<Card>> {
        self.waiter.bell.notified().await;
        self.waiter.card.lock().take()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut waiters = self.feed.waiters.lock();
        for topic in &self.topics {
            if let Some(list) = waiters.get_mut(topic) {
                list.retain(|waiter| !Arc::ptr_eq(waiter, &self.waiter));
                if list.is_empty() {
                    waiters.remove(topic);
                }
            }
        }
    }
}
