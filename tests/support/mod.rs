//! The harness of every test binary: the real server on a real PostgreSQL, with no set-up.
//!
//! ```ignore
//! let (_server, company) = support::start().await;
//! let agent = company.agent("builder").await;
//! let issue = company.admin.issue_for(&agent).await;
//! let card = agent.confirm(&issue.id, "Deploy?").await.unwrap();
//! let own = agent.accept(&card.id).await;
//! assert_refused(own, Code::PermissionDenied, ErrorReason::PermissionDenied);
//! ```
//!
//! Each test gets a database of its own, on one embedded PostgreSQL per binary or on the server in
//! `TEST_DATABASE_URL`. `TEST_DATABASE_SETUP` may name an SQL file to run in each once it is
//! migrated. A failing test shows what its replicas logged.

// No binary uses all of it.
#![allow(dead_code, unused_imports)]
#![allow(clippy::expect_used, clippy::unwrap_used)]

mod assert;
mod caller;
mod company;
mod database;
mod postgres;
mod replica;
mod scratch;
mod server;

pub use assert::{PATIENCE, assert_invalid, assert_refused, eventually, in_time};
pub use caller::{Caller, confirmation};
pub use company::Company;
pub use database::Database;
pub use postgres::{PrivatePostgres, kill_postgres, postgres_pid};
pub use replica::{Replica, countersign};
pub use scratch::scratch;
pub use server::{ROOT_TOKEN, Server};

/// One replica and one company. Keep the server in a variable: dropping it kills the replica.
pub async fn start() -> (Server, Company) {
    start_with(&[]).await
}

/// Like [`start`], with more environment variables for the replica.
pub async fn start_with(env: &[(&str, &str)]) -> (Server, Company) {
    let server = Server::start(env).await;
    let company = server.company().await;
    (server, company)
}
