//! A gRPC response as a Connect response.

use std::{collections::BTreeMap, convert::Infallible};

use async_stream::stream;
use bytes::Bytes;
use futures::{Stream, StreamExt};
use http::{HeaderMap, HeaderName, HeaderValue, Response, header::CONTENT_TYPE};
use http_body::Frame;
use http_body_util::{Full, StreamBody};
use serde_json::json;
use tonic::{Code, Status, Streaming, body::Body};

use super::{
    codec::{self, Undecoded},
    error::{self, WireError},
    request::Call,
};

/// Keeps the response's extensions and metadata.
pub async fn from_grpc(call: Call, response: Response<Body>) -> Response<Body> {
    let (parts, body) = response.into_parts();
    // A call that fails before its first message has its status among the headers.
    let messages = match Status::from_header_map(&parts.headers) {
        Some(mut status) if status.code() != Code::Ok => {
            status.metadata_mut().clear();
            Err(status)
        }
        _ => Ok(Streaming::new_response(Undecoded, body, parts.status, None, Some(usize::MAX))),
    };
    let reply = Reply { call, messages };
    let mut response = if call.streaming {
        let frames = reply.envelopes().map(|envelope| Ok::<_, Infallible>(Frame::data(envelope)));
        success(call, Body::new(StreamBody::new(frames)))
    } else {
        reply.unary().await
    };
    for (name, value) in metadata(&parts.headers) {
        response.headers_mut().append(name, value.clone());
    }
    *response.extensions_mut() = parts.extensions;
    response
}

struct Reply {
    call: Call,
    messages: Result<Streaming<Bytes>, Status>,
}

impl Reply {
    async fn unary(mut self) -> Response<Body> {
        let outcome = async {
            let message = self.next().await?.ok_or_else(|| error::fault("no message"))?;
            Ok::<_, Status>((message, self.trailers().await?))
        };
        let (mut response, trailers) = match outcome.await {
            Ok((message, trailers)) => {
                (success(self.call, Body::new(Full::new(message))), trailers)
            }
            Err(status) => (error::to_response(&status), status.metadata().clone().into_headers()),
        };
        for (name, value) in metadata(&trailers) {
            if let Ok(name) = HeaderName::try_from(format!("trailer-{name}")) {
                response.headers_mut().append(name, value.clone());
            }
        }
        response
    }

    /// Each message as it arrives, and then how the stream ended.
    fn envelopes(mut self) -> impl Stream<Item = Bytes> {
        stream! {
            let outcome = loop {
                match self.next().await {
                    Ok(Some(message)) => yield codec::seal(codec::MESSAGE, &message),
                    Ok(None) => break self.trailers().await,
                    Err(status) => break Err(status),
                }
            };
            yield end_of_stream(&outcome);
        }
    }

    async fn next(&mut self) -> Result<Option<Bytes>, Status> {
        let message = self.messages()?.message().await?;
        let Call { codec, rpc, .. } = self.call;
        message.map(|message| codec.write(rpc.method.output(), message)).transpose()
    }

    async fn trailers(&mut self) -> Result<HeaderMap, Status> {
        Ok(self.messages()?.trailers().await?.unwrap_or_default().into_headers())
    }

    fn messages(&mut self) -> Result<&mut Streaming<Bytes>, Status> {
        self.messages.as_mut().map_err(|status| status.clone())
    }
}

fn success(call: Call, body: Body) -> Response<Body> {
    let mut response = Response::new(body);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(call.content_type));
    response
}

fn end_of_stream(outcome: &Result<HeaderMap, Status>) -> Bytes {
    let (mut end, trailers) = match outcome {
        Ok(trailers) => (json!({}), trailers),
        Err(status) => (json!({ "error": WireError::from(status) }), status.metadata().as_ref()),
    };
    let mut values = BTreeMap::<_, Vec<_>>::new();
    for (name, value) in metadata(trailers) {
        values.entry(name.as_str()).or_default().extend(value.to_str());
    }
    if !values.is_empty() {
        end["metadata"] = json!(values);
    }
    codec::seal(codec::END_OF_STREAM, end.to_string().as_bytes())
}

/// The headers or trailers that are the service's own, and not the protocol's.
fn metadata(headers: &HeaderMap) -> impl Iterator<Item = (&HeaderName, &HeaderValue)> {
    headers.iter().filter(|(name, _)| {
        !["grpc-", "content-"].iter().any(|prefix| name.as_str().starts_with(prefix))
    })
}
