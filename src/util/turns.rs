//! A fair semaphore per key, which exists only while someone holds or awaits it.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

type Queues<K> = Arc<Mutex<HashMap<K, (Arc<Semaphore>, usize)>>>;

#[derive(Clone)]
pub struct Turns<K> {
    at_once: usize,
    queues: Queues<K>,
}

/// A place in a key's queue, and then the turn itself. Dropping it lets the next one in.
pub struct Turn<K: Eq + Hash> {
    permit: Option<OwnedSemaphorePermit>,
    key: K,
    queues: Queues<K>,
}

impl<K: Clone + Eq + Hash> Turns<K> {
    pub fn new(at_once: usize) -> Self {
        Self { at_once, queues: Arc::default() }
    }

    pub async fn take(&self, key: K) -> Turn<K> {
        let (semaphore, mut turn) = self.join(key);
        // It fails only once the semaphore is closed, and these never are.
        turn.permit = semaphore.acquire_owned().await.ok();
        turn
    }

    pub fn try_take(&self, key: K) -> Option<Turn<K>> {
        let (semaphore, mut turn) = self.join(key);
        turn.permit = Some(semaphore.try_acquire_owned().ok()?);
        Some(turn)
    }

    fn join(&self, key: K) -> (Arc<Semaphore>, Turn<K>) {
        let mut queues = self.queues.lock();
        let (semaphore, members) = queues
            .entry(key.clone())
            .or_insert_with(|| (Arc::new(Semaphore::new(self.at_once)), 0));
        *members += 1;
        (semaphore.clone(), Turn { permit: None, key, queues: self.queues.clone() })
    }
}

impl<K: Eq + Hash> Drop for Turn<K> {
    fn drop(&mut self) {
        let mut queues = self.queues.lock();
        if let Some((_, members)) = queues.get_mut(&self.key) {
            *members -= 1;
            if *members == 0 {
                queues.remove(&self.key);
            }
        }
    }
}
