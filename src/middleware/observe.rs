//! Gives each call a request id, a span, a log line and its metrics.

use std::{convert::Infallible, time::Instant};

use http::{HeaderMap, HeaderName, HeaderValue};
use opentelemetry::propagation::{Extractor, TextMapPropagator};
use opentelemetry_sdk::propagation::TraceContextPropagator;
use tonic::{Code, Status};
use tower::ServiceExt;
use tracing::{Instrument, field::Empty};
use tracing_opentelemetry::OpenTelemetrySpanExt;

use super::{BoxedRequest, Response, Route};
use crate::{
    domain::{Error, Id},
    telemetry::metrics::{CallLabels, METRICS, RpcLabel},
    util::step::{Next, Step},
};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const CALLS: &str = "countersign::calls";

pub(super) struct Observe;

impl<S: Next<(Option<Route>, BoxedRequest), Response, Error>> Step<BoxedRequest, S> for Observe {
    type Response = Response;
    type Error = Infallible;

    async fn run(&self, request: BoxedRequest, next: S) -> Result<Response, Infallible> {
        let started = Instant::now();
        let route = Route::at(request.uri().path());
        let rpc = route.map_or("unknown", |route| route.name);
        let request_id = request_id(request.headers());
        let span = tracing::info_span!(
            "call", rpc, %request_id, trace_id = Empty, otel.name = rpc, otel.kind = "server"
        );
        continue_trace(&span, request.headers());

        let answer = next.oneshot((route, request)).instrument(span.clone()).await;
        let mut response = answer.unwrap_or_else(|error| Status::from(error).into_http());
        let status = response.extensions().get::<Status>();
        let (code, seconds) =
            (status.map_or(Code::Ok, Status::code), started.elapsed().as_secs_f64());
        span.in_scope(|| match status.map(Status::message).filter(|_| code != Code::Ok) {
            Some(error) => tracing::info!(target: CALLS, ?code, seconds, error, "refused"),
            None => tracing::debug!(target: CALLS, seconds, "answered"),
        });
        METRICS.calls.get_or_create(&CallLabels { rpc, code: format!("{code:?}") }).inc();
        METRICS.call_seconds.get_or_create(&RpcLabel { rpc }).observe(seconds);
        if let Ok(value) = HeaderValue::try_from(request_id) {
            response.headers_mut().insert(REQUEST_ID, value);
        }
        Ok(response)
    }
}

/// The caller's own, if it is fit for a log.
fn request_id(headers: &HeaderMap) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.:/+=".contains(c);
    let given = headers.get(REQUEST_ID).and_then(|value| value.to_str().ok());
    let given = given.filter(|id| (1..=128).contains(&id.len()) && id.chars().all(is_plain));
    given.map_or_else(|| Id::new_v4().into(), str::to_owned)
}

fn continue_trace(span: &tracing::Span, headers: &HeaderMap) {
    use opentelemetry::trace::TraceContextExt;
    if headers.contains_key("traceparent") {
        let parent = TraceContextPropagator::new().extract(&Headers(headers));
        if parent.has_active_span() {
            let trace_id = parent.span().span_context().trace_id();
            span.record("trace_id", tracing::field::display(trace_id));
            // It fails only when traces are not exported.
            let _ = span.set_parent(parent);
        }
    }
}

struct Headers<'a>(&'a HeaderMap);

impl Extractor for Headers<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.to_str().ok()
    }

    fn keys(&self) -> Vec<&str> {
        self.0.keys().map(HeaderName::as_str).collect()
    }
}
