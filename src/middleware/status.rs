//! The one mapping from errors to gRPC statuses.

use std::{collections::HashMap, convert::Infallible, time::Duration};

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};
use tower::ServiceExt;

use super::{BoxedRequest, Request, Response};
use crate::{
    domain::{Error, Result, limits},
    proto::{ERROR_DOMAIN, ErrorReason, stored::Named},
    store::Failure,
    util::step::{Next, Step},
};

const RETRY_AFTER: Duration = Duration::from_millis(250);

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let metadata: HashMap<_, _> =
            error.metadata.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        let mut details =
            ErrorDetails::with_error_info(error.reason.name(), ERROR_DOMAIN, metadata);
        if let Some(field) = error.field {
            details.add_bad_request_violation(field, &error.message);
        }
        if error.reason == ErrorReason::Overloaded {
            details.set_retry_info(Some(RETRY_AFTER));
        }
        Self::with_error_details(error.reason.code(), error.message, details)
    }
}

impl From<Failure> for Status {
    fn from(failure: Failure) -> Self {
        Error::from(failure).into()
    }
}

/// tonic refuses a request that is too large or not protobuf before any handler sees it, with no
/// reason, and calls the second an internal error.
pub(super) struct ExplainUndecodable;

impl<S: Next<Request, Response, Infallible>> Step<BoxedRequest, S> for ExplainUndecodable {
    type Response = Response;
    type Error = Error;

    async fn run(&self, request: BoxedRequest, next: S) -> Result<Response> {
        let Ok(response) = next.oneshot(*request).await;
        let unexplained =
            response.extensions().get::<Status>().filter(|status| status.details().is_empty());
        match unexplained.map(|status| (status.code(), status.message())) {
            Some((Code::OutOfRange, _)) => {
                Err(Error::over_limit("request", limits::REQUEST_BYTES, "bytes"))
            }
            Some((Code::Internal, cause)) => {
                Err(Error::invalid("request", format_args!("cannot be decoded: {cause}")))
            }
            _ => Ok(response),
        }
    }
}
