//! A Connect request as a gRPC request.

use bytes::Bytes;
use futures::{TryFutureExt, stream};
use http::{
    HeaderMap, HeaderValue, Method, Request, Version,
    header::{CONTENT_LENGTH, CONTENT_TYPE, TE},
};
use http_body::{Body as _, Frame};
use http_body_util::{BodyExt, LengthLimitError, Limited, StreamBody};
use tonic::{Status, body::Body, metadata::GRPC_CONTENT_TYPE};

use super::{
    codec::{self, Codec},
    error::{self, Refusal},
};
use crate::proto::{ErrorReason, schema::Rpc};

/// Twice the limit on a message, which the inner service still applies. The slack is for encoders
/// that escape all but ASCII, which can triple a document.
pub const MAX_BODY_BYTES: usize = 4 << 20;

/// Each content type, with its codec and whether it is for streams.
const CONTENT_TYPES: [(&str, Codec, bool); 4] = [
    ("application/json", Codec::Json, false),
    ("application/proto", Codec::Proto, false),
    ("application/connect+json", Codec::Json, true),
    ("application/connect+proto", Codec::Proto, true),
];

/// Whatever is addressed to the API and is not gRPC or gRPC-Web, so that a mistaken request gets
/// an error that its sender can read.
pub fn is_connect(request: &Request<Body>) -> bool {
    let content_type = request.headers().get(CONTENT_TYPE);
    !content_type.is_some_and(|value| value.as_bytes().starts_with(b"application/grpc"))
        && request.uri().path().starts_with("/countersign.")
}

/// What a request calls, and how.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub rpc: &'static Rpc,
    pub content_type: &'static str,
    pub codec: Codec,
    pub streaming: bool,
}

impl Call {
    pub fn of(request: &Request<Body>) -> Result<Self, Refusal> {
        let rpc = Rpc::at(request.uri().path()).ok_or(Refusal::UnknownRpc)?;
        if request.method() != Method::POST {
            return Err(Refusal::NotPost);
        }
        let streaming = rpc.method.is_server_streaming();
        // `curl -X POST` without a body names no type.
        let sent = request.headers().get(CONTENT_TYPE);
        let sent = sent.map_or("application/json", |value| value.to_str().unwrap_or_default());
        let sent = sent.split(';').next().unwrap_or_default().trim();
        CONTENT_TYPES
            .into_iter()
            .find(|(name, _, streams)| name.eq_ignore_ascii_case(sent) && *streams == streaming)
            .map(|(content_type, codec, _)| Self { rpc, content_type, codec, streaming })
            .ok_or(Refusal::ContentType { streaming })
    }

    /// Keeps the request's extensions and other headers.
    pub fn to_grpc(self, request: Request<Body>) -> Result<Request<Body>, Status> {
        let (mut parts, body) = request.into_parts();
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            return Err(too_large());
        }
        let headers = &mut parts.headers;
        refuse_compression(headers)?;
        if let Some(millis) = headers.remove("connect-timeout-ms") {
            headers.insert("grpc-timeout", grpc_timeout(&millis).ok_or_else(bad_timeout)?);
        }
        for name in [CONTENT_LENGTH.as_str(), "grpc-encoding", "grpc-accept-encoding"] {
            headers.remove(name);
        }
        headers.insert(CONTENT_TYPE, GRPC_CONTENT_TYPE);
        headers.insert(TE, HeaderValue::from_static("trailers"));
        parts.version = Version::HTTP_2;

        let message = stream::once(self.transcode(body).map_ok(Frame::data));
        Ok(Request::from_parts(parts, Body::new(StreamBody::new(message))))
    }

    async fn transcode(self, body: Body) -> Result<Bytes, Status> {
        let body = match Limited::new(body, MAX_BODY_BYTES).collect().await {
            Ok(body) => body.to_bytes(),
            Err(cause) if cause.is::<LengthLimitError>() => return Err(too_large()),
            Err(_) => return Err(error::invalid("request", "ended before its body was complete")),
        };
        let message = if self.streaming { codec::unseal(body)? } else { body };
        Ok(codec::seal(codec::MESSAGE, &self.codec.read(self.rpc.method.input(), message)?))
    }
}

fn refuse_compression(headers: &HeaderMap) -> Result<(), Status> {
    let mut encodings =
        ["content-encoding", "connect-content-encoding"].into_iter().flat_map(|n| headers.get(n));
    if encodings.all(|encoding| encoding == "identity") {
        return Ok(());
    }
    Err(error::unimplemented("requests must not be compressed; the one encoding is identity"))
}

/// Connect allows ten digits of milliseconds, and gRPC eight digits of any unit.
fn grpc_timeout(millis: &HeaderValue) -> Option<HeaderValue> {
    let timeout = match millis.to_str().ok()?.parse::<u64>().ok()? {
        millis @ ..100_000_000 => format!("{millis}m"),
        millis @ ..10_000_000_000 => format!("{}S", millis / 1000),
        _ => return None,
    };
    timeout.try_into().ok()
}

fn bad_timeout() -> Status {
    error::invalid("connect-timeout-ms", "must be a number of milliseconds, of at most 10 digits")
}

fn too_large() -> Status {
    let problem = "is too large: at most 2 MiB as protobuf, and 4 MiB as JSON text";
    error::bad_request(ErrorReason::LimitExceeded, "request", problem)
}
