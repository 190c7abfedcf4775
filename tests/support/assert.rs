//! Assertions on errors, and waits that cannot hang.

use std::{fmt::Debug, time::Duration};

use countersign::{client, proto::ErrorReason};
use tokio::time::{sleep, timeout};
use tonic::{Code, Status};
use tonic_types::StatusExt;

/// How long anything may take. Generous, since only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asserts the code and the `ErrorInfo` reason of a failed call, and returns its status.
#[track_caller]
pub fn assert_refused<T: Debug>(
    result: Result<T, Status>,
    code: Code,
    reason: ErrorReason,
) -> Status {
    let status = result.expect_err("the call should have been refused");
    let got = (status.code(), client::reason(&status));
    assert_eq!(got, (code, Some(reason)), "{}", status.message());
    status
}

/// Asserts `INVALID_ARGUMENT` with this reason, and a `BadRequest` that names `field`.
#[track_caller]
pub fn assert_invalid<T: Debug>(
    result: Result<T, Status>,
    reason: ErrorReason,
    field: &str,
) -> Status {
    let status = assert_refused(result, Code::InvalidArgument, reason);
    let violations = status.get_details_bad_request().expect("a BadRequest").field_violations;
    let fields: Vec<_> = violations.iter().map(|violation| violation.field.as_str()).collect();
    assert!(fields.contains(&field), "{field} is not among {fields:?}: {}", status.message());
    status
}

/// Awaits `future`, and fails the test if `what` does not happen within [`PATIENCE`].
pub async fn in_time<T>(what: &str, future: impl Future<Output = T>) -> T {
    timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("timed out waiting until {what}"))
}

/// Polls `probe` until it gives `Some`, for states that send no signal.
///
/// ```ignore
/// eventually("the issue is held", async || admin.get_issue(&id).await.hold).await;
/// ```
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    in_time(what, async {
        loop {
            match probe().await {
                Some(value) => return value,
                None => sleep(Duration::from_millis(20)).await,
            }
        }
    })
    .await
}
