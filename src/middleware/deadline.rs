//! Honours the caller's deadline, and gives a call that has none a generous one.

use std::time::Duration;

use tokio::time::{Instant, timeout};
use tower::ServiceExt;

use super::{Response, limit::Admitted};
use crate::{
    domain::{Error, Result},
    proto::ErrorReason,
    util::step::{Next, Step},
};

/// Longer than the longest wait. It frees the slot of a caller that never finishes its request.
const LONGEST: Duration = Duration::from_secs(90);
/// tonic times the call too, and answers CANCELLED, so this timer has to go off first.
const HEAD_START: Duration = Duration::from_millis(2);

pub(super) struct Deadline;

impl<S: Next<Admitted, Response, Error>> Step<Admitted, S> for Deadline {
    type Response = Response;
    type Error = Error;

    async fn run(&self, mut call: Admitted, next: S) -> Result<Response> {
        let header = call.request.headers().get("grpc-timeout");
        let given = header.and_then(|value| parse(value.to_str().ok()?));
        let given = given.map(|given| given.saturating_sub(HEAD_START));
        call.deadline = given.and_then(|given| Instant::now().checked_add(given));
        let limit = given.map_or(LONGEST, |given| given.min(LONGEST));
        timeout(limit, next.oneshot(call)).await.unwrap_or_else(|_| {
            Err(Error::new(
                ErrorReason::DeadlineExceeded,
                "the deadline passed; a write may still commit, so retry it with the same request_id",
            ))
        })
    }
}

fn parse(header: &str) -> Option<Duration> {
    let (amount, unit) = header.split_at_checked(header.len().checked_sub(1)?)?;
    let unit = match unit {
        "H" => Duration::from_secs(3600),
        "M" => Duration::from_secs(60),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    unit.checked_mul(amount.parse().ok()?)
}
