//! Calls that stay open, and servers that are started by hand.

use std::process::Command;

use countersign::proto::*;
use futures::future::{BoxFuture, FutureExt, select};
use serde_json::Value;
use sqlx::{Postgres, Transaction};
use tokio::net::TcpListener;
use tonic::{Code, Status, Streaming};
use uuid::Uuid;

use crate::support::{
    Caller, ROOT_TOKEN, Replica, Server, assert_refused, countersign, eventually, in_time,
};

/// Lets a write wait for a lock for as long as a test holds it.
pub const LONG_LOCKS: [(&str, &str); 2] =
    [("COUNTERSIGN_LOCK_TIMEOUT", "60s"), ("COUNTERSIGN_STATEMENT_TIMEOUT", "60s")];

pub fn serve(database_url: &str, env: &[(&str, &str)]) -> Command {
    let mut command = countersign();
    command.arg("serve").env("DATABASE_URL", database_url);
    command.env("COUNTERSIGN_ROOT_TOKEN", ROOT_TOKEN).envs(env.iter().copied());
    command
}

/// What a server says when it refuses to start.
pub async fn refusal(command: Command) -> String {
    let mut replica = Replica::spawn(command);
    assert!(!replica.exited().await.success());
    assert_eq!(replica.stdout(), "");
    replica.logs()
}

/// A `WatchEvents` call whose first message has come.
pub struct Watch {
    stream: Streaming<WatchEventsResponse>,
    pub events: Vec<Event>,
    pub cursor: String,
}

impl Watch {
    pub async fn open(
        caller: &Caller,
        request: impl tonic::IntoRequest<WatchEventsRequest>,
    ) -> Result<Self, Status> {
        let stream = caller.events().watch_events(request).await?.into_inner();
        let mut watch = Self { stream, events: Vec::new(), cursor: String::new() };
        watch.receive().await.map(|()| watch)
    }

    pub async fn from_now(caller: &Caller) -> Result<Self, Status> {
        Self::open(caller, WatchEventsRequest { from_now: true, ..Default::default() }).await
    }

    pub async fn receive(&mut self) -> Result<(), Status> {
        let message = in_time("the stream sends", self.stream.message()).await?;
        let message = message.expect("a watch ends only with an error");
        self.events.extend(message.events);
        self.cursor = message.cursor;
        Ok(())
    }

    /// Asserts that the stream holds exactly these events.
    pub async fn expect(&mut self, events: &[Event]) {
        while self.events.len() < events.len() {
            self.receive().await.unwrap();
        }
        assert_eq!(self.events, events);
    }

    /// The error that the stream ends with.
    pub async fn end(&mut self) -> Result<(), Status> {
        loop {
            self.receive().await?;
        }
    }
}

pub type Wait = BoxFuture<'static, Result<Interaction, Status>>;

/// A wait that is known to be in flight. Its company must have room for exactly one more: of two,
/// the server then refuses one only because it holds the other.
pub async fn open_wait(caller: &Caller, card_id: &str) -> Wait {
    let wait = || {
        let mut cards = caller.interactions();
        let request =
            WaitInteractionRequest { interaction_id: card_id.into(), ..Default::default() };
        async move { Ok(cards.wait_interaction(request).await?.into_inner().interaction.unwrap()) }
            .boxed()
    };
    let (refused, held) = select(wait(), wait()).await.into_inner();
    assert_refused(refused, Code::ResourceExhausted, ErrorReason::Overloaded);
    held
}

/// Holds up every write to the issue until the transaction ends.
pub async fn lock_issue(
    server: &Server,
    company_id: &str,
    issue_id: &str,
) -> Transaction<'static, Postgres> {
    let mut transaction = server.sql().begin().await.unwrap();
    let lock = sqlx::query("SELECT FROM issues WHERE company_id = $1 AND id = $2 FOR UPDATE");
    let lock = lock.bind(uuid(company_id)).bind(uuid(issue_id));
    lock.execute(&mut *transaction).await.unwrap();
    transaction
}

pub async fn a_write_is_blocked(server: &Server) {
    sessions_of_replicas(server, "state = 'active' AND query LIKE '%FOR NO KEY UPDATE'").await;
}

/// Waits for database sessions that meet a condition, and returns their process ids.
pub async fn sessions_of_replicas(server: &Server, condition: &str) -> Vec<i32> {
    let sql = format!(
        "SELECT array_agg(pid) FROM pg_stat_activity
         WHERE datname = current_database() AND application_name = 'countersign' AND {condition}"
    );
    eventually(condition, async || {
        let query = sqlx::query_scalar(sqlx::AssertSqlSafe(sql.as_str()));
        query.fetch_one(server.sql()).await.unwrap()
    })
    .await
}

pub async fn kill_listeners(server: &Server) {
    let pids = sessions_of_replicas(server, "query LIKE 'LISTEN%'").await;
    let kill = sqlx::query("SELECT pg_terminate_backend(pid) FROM unnest($1) pid");
    kill.bind(pids).execute(server.sql()).await.unwrap();
}

pub fn uuid(id: &str) -> Uuid {
    id.parse().unwrap()
}

pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

/// A Connect call in JSON, to `Service/Method`.
pub fn post(replica: &Replica, token: &str, rpc: &str, body: Value) -> reqwest::RequestBuilder {
    http().post(format!("{}/countersign.v1.{rpc}", replica.url())).bearer_auth(token).json(&body)
}

/// The HTTP status and the JSON body.
pub async fn send(request: reqwest::RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

/// A free port on loopback, with its URL.
pub async fn listener() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    (listener, url)
}
