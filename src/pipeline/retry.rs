//! Tries a command again after a deadlock, and after nothing else.

use std::time::Duration;

use tokio::time::{Sleep, sleep};
use tower::retry::Policy;

use super::{Order, Outcome};
use crate::{store::Failure, telemetry::metrics::METRICS};

const ATTEMPTS: u32 = 3;

#[derive(Clone, Default)]
pub(super) struct OnDeadlock {
    aborted: u32,
}

impl Policy<Order, Outcome, Failure> for OnDeadlock {
    type Future = Sleep;

    fn retry(&mut self, _: &mut Order, result: &mut Result<Outcome, Failure>) -> Option<Sleep> {
        self.aborted += 1;
        let again = matches!(result, Err(Failure::Deadlock)) && self.aborted < ATTEMPTS;
        again.then(|| {
            METRICS.deadlock_retries.inc();
            // The jitter keeps two victims from meeting again.
            sleep(Duration::from_millis(fastrand::u64(5..=25)) * self.aborted)
        })
    }

    fn clone_request(&mut self, order: &Order) -> Option<Order> {
        Some(order.clone())
    }
}
