//! Logs, traces and metrics.

use opentelemetry_proto::tonic::{
    collector::trace::v1::{
        ExportTraceServiceRequest, ExportTraceServiceResponse,
        trace_service_server::{TraceService, TraceServiceServer},
    },
    trace::v1::{Span, span::SpanKind},
};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tonic::{Request, Response, Status, transport::server::TcpIncoming};

use crate::{
    common::{http, listener, post, refusal, serve},
    support::{self, ROOT_TOKEN, in_time},
};

const TRACE_ID: &str = "0af7651916cd43dd8448eb211c80319c";
const PARENT_ID: &str = "b7ad6b7169203331";
const WHO_AM_I: &str = "DirectoryService/WhoAmI";

fn traceparent() -> String {
    format!("00-{TRACE_ID}-{PARENT_ID}-01")
}

#[tokio::test]
async fn json_logs_carry_request_and_trace_ids_and_no_secret_at_any_level() {
    let env = [("COUNTERSIGN_LOG_FORMAT", "json"), ("COUNTERSIGN_LOG", "trace")];
    let (mut server, company) = support::start_with(&env).await;
    let agent = company.agent("builder").await;
    let (_, running) = agent.start_run(&company.admin.issue_for(&agent).await.id).await.unwrap();
    running.confirm("", "confidential prompt").await.unwrap();
    let call = async |token: &str, request_id: &str| {
        let request = post(&server, token, WHO_AM_I, json!({})).header("x-request-id", request_id);
        let response = request.header("traceparent", traceparent()).send().await.unwrap();
        response.headers()["x-request-id"].to_str().unwrap().to_owned()
    };
    assert_eq!(call(&agent.token, "deploy-17").await, "deploy-17");
    let replaced = call("mistyped-token", "not \"plain\"").await;
    assert!(replaced.parse::<uuid::Uuid>().is_ok());
    server.terminate().await;

    let logs = server.logs();
    let lines: Vec<Value> = logs.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line_of = |request_id: &str| {
        let mut calls = lines.iter().filter(|line| line["target"] == "countersign::calls");
        calls.find(|line| line["span"]["request_id"] == request_id).unwrap()
    };
    assert_eq!(line_of("deploy-17")["span"]["rpc"], "WhoAmI");
    assert_eq!(line_of("deploy-17")["span"]["trace_id"], TRACE_ID);
    assert_eq!(line_of(&replaced)["code"], "Unauthenticated");
    let tokens = [ROOT_TOKEN, &company.admin.token, &agent.token, &running.token, "mistyped-token"];
    for secret in tokens.into_iter().chain(["confidential prompt"]) {
        assert!(!logs.contains(secret), "{secret} was logged");
    }
}

#[tokio::test]
async fn the_database_password_is_in_no_error_and_no_help() {
    let database = support::Database::create().await;
    let url = format!(
        "{}{}password=hunter2",
        database.url(),
        if database.url().contains('?') { '&' } else { '?' }
    );
    drop(database);
    let said = refusal(serve(&url, &[])).await;
    assert!(said.contains("cannot connect to PostgreSQL") && !said.contains("hunter2"), "{said}");

    let help = serve(&url, &[("COUNTERSIGN_DIRECT_DATABASE_URL", &url)]).arg("--help").output();
    let help = String::from_utf8(help.unwrap().stdout).unwrap();
    assert!(
        help.contains("DATABASE_URL") && !help.contains("hunter2") && !help.contains(ROOT_TOKEN)
    );
}

struct Collector(mpsc::UnboundedSender<Span>);

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        let scopes = request.into_inner().resource_spans.into_iter().flat_map(|it| it.scope_spans);
        scopes.flat_map(|scope| scope.spans).for_each(|span| self.0.send(span).unwrap());
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}

#[tokio::test]
async fn a_callers_trace_is_continued_and_exported_before_the_exit() {
    let (sender, mut spans) = mpsc::unbounded_channel();
    let (listener, url) = listener().await;
    let collector = TraceServiceServer::new(Collector(sender));
    let incoming = TcpIncoming::from(listener);
    tokio::spawn(tonic::transport::Server::builder().serve_with_incoming(collector, incoming));
    let (mut server, company) = support::start_with(&[("OTEL_EXPORTER_OTLP_ENDPOINT", &url)]).await;

    let call = post(&server, &company.admin.token, WHO_AM_I, json!({}));
    call.header("traceparent", traceparent()).send().await.unwrap();
    assert!(server.terminate().await.success());

    let span = loop {
        let span = in_time("the span is exported", spans.recv()).await.unwrap();
        if hex::encode(&span.trace_id) == TRACE_ID {
            break span;
        }
    };
    assert_eq!(hex::encode(&span.parent_span_id), PARENT_ID);
    assert_eq!((span.name.as_str(), span.kind()), ("WhoAmI", SpanKind::Server));
}

#[tokio::test]
async fn metrics_count_calls_and_cards_and_age_the_backlog() {
    let (server, company) =
        support::start_with(&[("COUNTERSIGN_METRICS_LISTEN", "127.0.0.1:0")]).await;
    let url = server.printed("Metrics are at ").await.replace("Metrics are at ", "");
    let get = async |url: &str| http().get(url).send().await.unwrap();
    let metric = async |name: &str| -> f64 {
        let text = get(&url).await.text().await.unwrap();
        let prefix = format!("countersign_{name} ");
        let value = text.lines().find_map(|line| line.strip_prefix(&prefix));
        value.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
    };
    let (admin, agent) = (&company.admin, company.agent("builder").await);

    assert_eq!(metric("oldest_pending_wake_seconds").await, 0.0);
    admin.issue_for(&agent).await;
    assert!(metric("oldest_pending_wake_seconds").await > 0.0);
    let card = agent.confirm("", "Deploy?").await.unwrap();
    assert!(metric("oldest_pending_card_seconds").await > 0.0);
    agent.accept(&card.id).await.unwrap_err();
    admin.accept(&card.id).await.unwrap();

    for (name, value) in [
        (r#"calls_total{rpc="AcceptInteraction",code="Ok"}"#, 1.0),
        (r#"calls_total{rpc="AcceptInteraction",code="PermissionDenied"}"#, 1.0),
        (r#"call_seconds_count{rpc="AcceptInteraction"}"#, 2.0),
        (r#"cards_ended_total{kind="CONFIRMATION",outcome="ACCEPTED"}"#, 1.0),
        ("time_to_answer_seconds_count", 1.0),
        ("oldest_pending_card_seconds", 0.0),
        ("deadlock_retries_total", 0.0),
    ] {
        assert_eq!(metric(name).await, value, "{name}");
    }
    assert_eq!(get(&url.replace("metrics", "readyz")).await.status(), 200);
    assert_eq!(get(&format!("{}/metrics", server.url())).await.status(), 404);
}
