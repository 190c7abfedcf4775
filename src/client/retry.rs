//! Which failures are worth another try, and how to make it safely.

use std::{error::Error as _, time::Duration};

use backon::{ExponentialBuilder, Retryable as _};
use tonic::{Code, Response, Status};
use tonic_types::StatusExt as _;
use uuid::Uuid;

use crate::proto::{ERROR_DOMAIN, ErrorReason};

pub(super) const FIRST_DELAY: Duration = Duration::from_millis(50);
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// Why Countersign refused a call. `None` if the failure came from elsewhere, such as the network,
/// or has a reason that is newer than this client.
pub fn reason(status: &Status) -> Option<ErrorReason> {
    let info = status.get_details_error_info().filter(|info| info.domain == ERROR_DOMAIN)?;
    ErrorReason::from_str_name(&format!("ERROR_REASON_{}", info.reason))
}

/// Whether the same request may succeed if it is sent again.
pub fn is_transient(status: &Status) -> bool {
    match status.code() {
        // Countersign never sends the last two, but a connection that breaks in mid-call does.
        Code::Unavailable | Code::DeadlineExceeded | Code::Unknown | Code::Cancelled => true,
        // A reset stream has a source. An answer from the server has none.
        Code::Internal => status.source().is_some(),
        _ => matches!(reason(status), Some(ErrorReason::Contention | ErrorReason::Overloaded)),
    }
}

/// [`Retry::call`], for about 30 seconds.
pub async fn retry<T, F>(call: impl FnMut(String) -> F) -> Result<T, Status>
where
    F: Future<Output = Result<Response<T>, Status>>,
{
    Retry::within(Duration::from_secs(30)).call(call).await
}

/// How long to keep trying.
#[derive(Clone, Copy, Debug)]
pub struct Retry {
    patience: Option<Duration>,
}

impl Retry {
    /// Until the call succeeds or is refused. Drop the future to give up.
    pub const FOREVER: Self = Self { patience: None };

    /// Until the pauses between attempts add up to `patience`.
    pub const fn within(patience: Duration) -> Self {
        Self { patience: Some(patience) }
    }

    /// Repeats a call while it fails [transiently](is_transient), with a jittered backoff that
    /// honours the server's `RetryInfo`.
    ///
    /// Every attempt is given the same new `request_id`. A write that carries it takes effect once,
    /// even if an attempt committed and its answer was lost. A read ignores it.
    pub async fn call<T, F>(self, mut call: impl FnMut(String) -> F) -> Result<T, Status>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let request_id = Uuid::new_v4().to_string();
        let backoff = ExponentialBuilder::new()
            .with_min_delay(FIRST_DELAY)
            .with_max_delay(LONGEST_DELAY)
            .with_jitter()
            .without_max_times()
            .with_total_delay(self.patience);
        (|| call(request_id.clone()))
            .retry(backoff)
            .when(is_transient)
            .adjust(|status, delay| Some(delay?.max(requested_delay(status))))
            .await
            .map(Response::into_inner)
    }
}

fn requested_delay(status: &Status) -> Duration {
    status.get_details_retry_info().and_then(|info| info.retry_delay).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::{collections::HashMap, future::ready};

    use tonic_types::ErrorDetails;

    use super::*;

    fn refusal(code: Code, reason: &str) -> Status {
        let details = ErrorDetails::with_error_info(reason, ERROR_DOMAIN, HashMap::new());
        Status::with_error_details(code, "refused", details)
    }

    #[tokio::test]
    async fn transient_failures_are_retried_under_one_request_id() {
        let mut failures = vec![
            refusal(Code::Aborted, "CONTENTION"),
            refusal(Code::ResourceExhausted, "OVERLOADED"),
            Status::unknown("transport error"),
        ];
        let mut ids = Vec::new();
        let answer = retry(|request_id| {
            ids.push(request_id);
            ready(failures.pop().map_or(Ok(Response::new(7)), Err))
        })
        .await;
        assert_eq!(answer.unwrap(), 7);
        assert_eq!(ids, vec![ids[0].clone(); 4]);
    }

    #[tokio::test]
    async fn a_refusal_is_tried_once() {
        for (code, name) in [(Code::Aborted, "STALE_ETAG"), (Code::Internal, "INTERNAL")] {
            let mut attempts = 0;
            let answer = retry::<(), _>(|_| {
                attempts += 1;
                ready(Err(refusal(code, name)))
            })
            .await;
            assert!(reason(&answer.unwrap_err()).unwrap().as_str_name().ends_with(name));
            assert_eq!(attempts, 1);
        }
    }

    #[tokio::test]
    async fn the_last_failure_is_returned_when_patience_runs_out() {
        let retry = Retry::within(Duration::from_millis(200));
        let answer = retry.call::<(), _>(|_| ready(Err(Status::unavailable("down")))).await;
        assert_eq!(answer.unwrap_err().message(), "down");
    }
}
