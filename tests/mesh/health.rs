//! Readiness follows the database and the shutdown. Liveness follows neither.

use std::time::{Duration, Instant};

use countersign::{client::retry, proto::*};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tonic::{Code, Streaming, transport::Channel};
use tonic_health::pb::{
    HealthCheckRequest, HealthCheckResponse,
    health_check_response::ServingStatus::{self, NotServing, Serving},
    health_client::HealthClient,
};

use crate::{
    common::{http, sessions_of_replicas},
    support::{self, PATIENCE, PrivatePostgres, Server, in_time},
};

const NOTICED_WITHIN: Duration = Duration::from_secs(5);

async fn client(server: &Server) -> HealthClient<Channel> {
    HealthClient::new(server.client("").await.channel())
}

async fn watch_readiness(server: &Server) -> Streaming<HealthCheckResponse> {
    client(server).await.watch(HealthCheckRequest::default()).await.unwrap().into_inner()
}

async fn until(readiness: &mut Streaming<HealthCheckResponse>, wanted: ServingStatus) {
    let reached = async { while readiness.message().await.unwrap().unwrap().status() != wanted {} };
    in_time("readiness changes", reached).await;
}

/// Checks every name, and plain HTTP.
async fn assert_alive_and(server: &Server, readiness: ServingStatus) {
    let services = schema::POOL.services().map(|service| service.full_name().to_owned());
    let names = services.chain([String::new()]).map(|name| (name, readiness));
    let mut health = client(server).await;
    for (service, wanted) in names.chain([("liveness".to_owned(), Serving)]) {
        let answer = health.check(HealthCheckRequest { service: service.clone() }).await;
        assert_eq!(answer.unwrap().into_inner().status(), wanted, "{service:?}");
    }
    for (path, wanted) in [("readyz", if readiness == Serving { 200 } else { 503 }), ("livez", 200)]
    {
        let response = http().get(format!("{}/{path}", server.url())).send().await.unwrap();
        assert_eq!(response.status(), wanted, "{path}");
    }
}

#[tokio::test]
async fn readiness_drops_with_the_database_and_returns_by_itself() {
    let mut postgres = PrivatePostgres::start().await;
    let server = Server::start_on(postgres.database().await, &[]).await;
    let admin = server.company().await.admin;
    let mut readiness = watch_readiness(&server).await;
    assert_alive_and(&server, Serving).await;

    postgres.stop().await;
    let lost = Instant::now();
    until(&mut readiness, NotServing).await;
    assert!(lost.elapsed() < NOTICED_WITHIN);
    assert_alive_and(&server, NotServing).await;
    let refused = admin.create_issue(Issue::default()).await.unwrap_err();
    assert_eq!(refused.code(), Code::Unavailable);

    postgres.resume().await;
    until(&mut readiness, Serving).await;
    assert_alive_and(&server, Serving).await;
    retry(|request_id| async {
        let issue = Some(Issue { title: "Back".into(), ..Default::default() });
        admin.issues().create_issue(CreateIssueRequest { issue, request_id }).await
    })
    .await
    .unwrap();
}

/// Stops processes until it is dropped.
struct Frozen(Vec<i32>);

impl Frozen {
    fn signal(&self, signal: Signal) {
        // A session may have ended since it was listed.
        self.0.iter().for_each(|pid| _ = kill(Pid::from_raw(*pid), signal));
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        self.signal(Signal::SIGCONT);
    }
}

#[tokio::test]
async fn readiness_drops_when_the_database_goes_silent() {
    let postgres = PrivatePostgres::start().await;
    let server = Server::start_on(postgres.database().await, &[]).await;
    let mut readiness = watch_readiness(&server).await;
    sessions_of_replicas(&server, "query LIKE '%transaction_read_only%'").await;

    let main =
        sqlx::query_scalar("SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)::int");
    let main = main.fetch_one(server.sql()).await.unwrap();
    let frozen = Frozen([vec![main], sessions_of_replicas(&server, "true").await].concat());
    frozen.signal(Signal::SIGSTOP);
    let lost = Instant::now();
    until(&mut readiness, NotServing).await;
    assert!(lost.elapsed() < NOTICED_WITHIN);

    drop(frozen);
    until(&mut readiness, Serving).await;
}

#[tokio::test]
async fn after_sigterm_a_replica_is_not_ready_but_serves_through_its_delay() {
    let delay = format!("{}s", PATIENCE.as_secs());
    let (server, company) = support::start_with(&[("COUNTERSIGN_SHUTDOWN_DELAY", &delay)]).await;
    let mut readiness = watch_readiness(&server).await;
    server.signal(Signal::SIGTERM);
    until(&mut readiness, NotServing).await;
    assert_alive_and(&server, NotServing).await;
    company.admin.on(&server).await.new_issue().await;
}

#[tokio::test]
async fn an_open_health_watch_does_not_hold_up_the_exit() {
    let mut server = Server::start(&[("COUNTERSIGN_SHUTDOWN_TIMEOUT", "5m")]).await;
    let mut readiness = watch_readiness(&server).await;
    assert!(server.terminate().await.success());
    until(&mut readiness, NotServing).await;
}
