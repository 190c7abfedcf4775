//! What only a stand-in for the inner service can show. `tests/browser/http.test.js` calls the real
//! server.

use futures::stream;
use http::StatusCode;
use http_body::Frame;
use http_body_util::{BodyExt, Full, StreamBody};
use serde_json::{Value, json};
use tonic::Status;
use tower::{ServiceExt, service_fn};

use super::*;

const UNARY: &str = "/countersign.v1.DirectoryService/WhoAmI";
const STREAM: &str = "/countersign.v1.EventService/WatchEvents";

fn post(path: &str, content_type: &str) -> Request<Body> {
    Request::post(path).header("content-type", content_type).body(Body::empty()).unwrap()
}

async fn send(
    request: Request<Body>,
    inner: fn(Request<Body>) -> Response<Body>,
) -> Response<Body> {
    let inner = service_fn(move |request| async move { Ok(inner(request)) });
    ConnectLayer.layer(inner).oneshot(request).await.unwrap()
}

/// One empty message, with metadata before and after it.
fn reply(status: Status) -> Response<Body> {
    let mut trailers = http::HeaderMap::new();
    status.add_header(&mut trailers).unwrap();
    trailers.insert("after", "2".parse().unwrap());
    let frames = [Frame::data(codec::seal(codec::MESSAGE, b"")), Frame::trailers(trailers)];
    let body = StreamBody::new(stream::iter(frames.map(Ok::<_, Status>)));
    Response::builder().header("before", "1").body(Body::new(body)).unwrap()
}

#[tokio::test]
async fn headers_and_extensions_go_in_and_metadata_comes_back() {
    let mut request = post(UNARY, "Application/JSON; charset=utf-8");
    request.headers_mut().insert("traceparent", "kept".parse().unwrap());
    request.headers_mut().insert("connect-timeout-ms", "9999999999".parse().unwrap());
    request.extensions_mut().insert(7_u8);
    let response = send(request, |request| {
        assert_eq!(request.headers()["traceparent"], "kept");
        assert_eq!(request.headers()["grpc-timeout"], "9999999S");
        assert_eq!(request.extensions().get(), Some(&7_u8));
        reply(Status::ok(""))
    })
    .await;

    assert_eq!(response.status(), StatusCode::OK);
    assert_eq!(response.headers()["before"], "1");
    assert_eq!(response.headers()["trailer-after"], "2");
    assert_eq!(response.collect().await.unwrap().to_bytes(), "{}");
}

#[tokio::test]
async fn a_failure_after_the_message_fails_a_unary_call() {
    let response = send(post(UNARY, "application/json"), |_| reply(Status::aborted("late"))).await;
    assert_eq!(response.status(), StatusCode::CONFLICT);
}

#[tokio::test]
async fn a_stream_ends_with_its_error_and_its_trailers() {
    let request = post(STREAM, "application/connect+json");
    let response = send(request, |_| reply(Status::unavailable("closing"))).await;
    assert_eq!(response.status(), StatusCode::OK);

    let body = response.collect().await.unwrap().to_bytes();
    let end = body.strip_prefix(b"\0\0\0\0\x02{}\x02").unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&end[4..]).unwrap(),
        json!({
            "error": { "code": "unavailable", "message": "closing", "details": [] },
            "metadata": { "after": ["2"] },
        })
    );
}

#[tokio::test]
async fn a_call_that_is_refused_is_answered_without_reading_its_body() {
    let endless = StreamBody::new(stream::pending::<Result<Frame<bytes::Bytes>, Status>>());
    let request = post(UNARY, "application/json").map(|_| Body::new(endless));
    let response = send(request, |_| Status::unauthenticated("who?").into_http()).await;
    assert_eq!(response.status(), StatusCode::UNAUTHORIZED);
}

#[tokio::test]
async fn a_body_declared_too_large_never_reaches_the_service() {
    let body = Body::new(Full::from(vec![b' '; request::MAX_BODY_BYTES + 1]));
    let response = send(post(UNARY, "application/json").map(|_| body), |_| unreachable!()).await;
    assert_eq!(response.status(), StatusCode::BAD_REQUEST);
}

#[tokio::test]
async fn other_requests_pass_through_untouched() {
    for (path, content_type) in [
        (UNARY, "application/grpc"),
        (UNARY, "application/grpc-web+proto"),
        ("/markdown", "application/json"),
    ] {
        let response = send(post(path, content_type), |request| {
            let mut response = Response::new(Body::empty());
            *response.headers_mut() = request.headers().clone();
            response
        })
        .await;
        assert_eq!(response.headers(), post(path, content_type).headers());
    }
}
