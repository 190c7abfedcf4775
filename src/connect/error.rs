//! Errors as Connect writes them, and those that only this protocol can cause.

use std::{collections::HashMap, fmt::Display};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use http::{
    HeaderValue, Response, StatusCode,
    header::{ALLOW, CONTENT_TYPE, WWW_AUTHENTICATE},
};
use http_body_util::Full;
use prost::Message;
use prost_reflect::DynamicMessage;
use serde::Serialize;
use serde_json::{Value, json};
use tonic::{Code, Status, body::Body};
use tonic_types::{ErrorDetails, StatusExt, pb};

use crate::proto::{ERROR_DOMAIN, ErrorReason, schema::POOL, stored::Named};

/// A request that is no well-formed call. Connect gives each its own HTTP status.
#[derive(Debug)]
pub enum Refusal {
    UnknownRpc,
    NotPost,
    ContentType { streaming: bool },
}

impl Refusal {
    pub fn into_response(self) -> Response<Body> {
        let (http_status, status) = match self {
            Self::UnknownRpc => (
                StatusCode::NOT_FOUND,
                unimplemented(
                    "there is no such RPC; a path reads /countersign.v1.IssueService/GetIssue",
                ),
            ),
            Self::NotPost => (
                StatusCode::METHOD_NOT_ALLOWED,
                unimplemented("every RPC is a POST, also one that only reads"),
            ),
            Self::ContentType { streaming: false } => (
                StatusCode::UNSUPPORTED_MEDIA_TYPE,
                invalid(
                    "content-type",
                    "must be application/json; with curl, use --json in place of -d, or add \
                     -H 'content-type: application/json'",
                ),
            ),
            Self::ContentType { streaming: true } => (
                StatusCode::UNSUPPORTED_MEDIA_TYPE,
                invalid(
                    "content-type",
                    "must be application/connect+json, because this RPC streams; with plain \
                     JSON, poll ListEvents or GetRun",
                ),
            ),
        };
        let mut response = to_response(&status);
        *response.status_mut() = http_status;
        if http_status == StatusCode::METHOD_NOT_ALLOWED {
            response.headers_mut().insert(ALLOW, HeaderValue::from_static("POST"));
        }
        response
    }
}

pub fn invalid(field: &str, problem: impl Display) -> Status {
    bad_request(ErrorReason::InvalidArgument, field, problem)
}

pub fn bad_request(reason: ErrorReason, field: &str, problem: impl Display) -> Status {
    let message = format!("{field} {problem}");
    let details = ErrorDetails::with_bad_request_violation(field, &message);
    with_reason(reason, message, details)
}

pub fn unimplemented(message: &str) -> Status {
    with_reason(ErrorReason::Unimplemented, message, ErrorDetails::new())
}

pub fn fault(cause: impl Display) -> Status {
    tracing::error!(%cause, "could not transcode a response");
    with_reason(ErrorReason::Internal, "the response could not be written", ErrorDetails::new())
}

fn with_reason(
    reason: ErrorReason,
    message: impl Into<String>,
    mut details: ErrorDetails,
) -> Status {
    details.set_error_info(reason.name(), ERROR_DOMAIN, HashMap::new());
    Status::with_error_details(reason.code(), message, details)
}

/// The response of a unary call that failed, without the status's metadata.
pub fn to_response(status: &Status) -> Response<Body> {
    let json = serde_json::to_vec(&WireError::from(status)).unwrap_or_default();
    let mut response = Response::new(Body::new(Full::from(json)));
    *response.status_mut() = StatusCode::from_u16(translate(status.code()).1).unwrap_or_default();
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if status.code() == Code::Unauthenticated {
        headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

/// A struct keeps the message ahead of the details, where a person at a terminal sees it.
#[derive(Serialize)]
pub struct WireError<'a> {
    code: &'static str,
    message: &'a str,
    details: Vec<Value>,
}

impl<'a> From<&'a Status> for WireError<'a> {
    fn from(status: &'a Status) -> Self {
        let details = pb::Status::decode(status.details()).unwrap_or_default().details;
        Self {
            code: translate(status.code()).0,
            message: status.message(),
            details: details.iter().map(detail).collect(),
        }
    }
}

/// Generated clients decode `value`. People and scripts read `debug`.
fn detail(any: &prost_types::Any) -> Value {
    let name = any.type_url.rsplit('/').next().unwrap_or_default();
    let readable = POOL
        .get_message_by_name(name)
        .and_then(|descriptor| DynamicMessage::decode(descriptor, &*any.value).ok())
        .and_then(|message| serde_json::to_value(message).ok());
    json!({ "type": name, "value": STANDARD_NO_PAD.encode(&any.value), "debug": readable })
}

/// Connect's name for a code, and its HTTP status.
fn translate(code: Code) -> (&'static str, u16) {
    match code {
        Code::Cancelled => ("canceled", 499),
        Code::Ok | Code::Unknown => ("unknown", 500),
        Code::InvalidArgument => ("invalid_argument", 400),
        Code::DeadlineExceeded => ("deadline_exceeded", 504),
        Code::NotFound => ("not_found", 404),
        Code::AlreadyExists => ("already_exists", 409),
        Code::PermissionDenied => ("permission_denied", 403),
        Code::ResourceExhausted => ("resource_exhausted", 429),
        Code::FailedPrecondition => ("failed_precondition", 400),
        Code::Aborted => ("aborted", 409),
        Code::OutOfRange => ("out_of_range", 400),
        Code::Unimplemented => ("unimplemented", 501),
        Code::Internal => ("internal", 500),
        Code::Unavailable => ("unavailable", 503),
        Code::DataLoss => ("data_loss", 500),
        Code::Unauthenticated => ("unauthenticated", 401),
    }
}
