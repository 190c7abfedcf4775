//! Readiness, which follows the database, and liveness, which does not.

use std::{sync::Arc, time::Duration};

use axum::{Router, routing::get};
use http::StatusCode;
use tokio::{
    sync::Mutex,
    time::{sleep, timeout},
};
use tonic::service::Routes;
use tonic_health::{ServingStatus, server::HealthReporter};

use crate::{proto::schema::POOL, store::Store};

const LIVENESS: &str = "liveness";
const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_WITHIN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
enum Readiness {
    Ready,
    NoDatabase,
    Leaving,
}

#[derive(Clone)]
pub(super) struct Health {
    reporter: HealthReporter,
    readiness: Arc<Mutex<Readiness>>,
}

impl Health {
    /// Starts as ready, since the database has just been migrated. Also returns the gRPC service.
    pub async fn new() -> (Self, Routes) {
        let (reporter, service) = tonic_health::server::health_reporter();
        reporter.set_service_status(LIVENESS, ServingStatus::Serving).await;
        let health = Self { reporter, readiness: Arc::new(Mutex::new(Readiness::NoDatabase)) };
        health.set(Readiness::Ready).await;
        (health, Routes::new(service))
    }

    /// Runs until it is dropped.
    pub async fn follow(&self, store: &Store) {
        loop {
            sleep(CHECK_EVERY).await;
            let answers = timeout(CHECK_WITHIN, store.is_writable()).await.unwrap_or(false);
            self.set(if answers { Readiness::Ready } else { Readiness::NoDatabase }).await;
        }
    }

    pub async fn leave(&self) {
        self.set(Readiness::Leaving).await;
    }

    /// Open watches would hold up the shutdown.
    pub async fn end_watches(&self) {
        for name in names().chain([LIVENESS.to_owned()]) {
            self.reporter.clone().clear_service_status(&name).await;
        }
    }

    /// The same two answers in plain HTTP.
    pub fn router(&self) -> Router {
        let readiness = self.readiness.clone();
        let ready = async move || match *readiness.lock().await {
            Readiness::Ready => (StatusCode::OK, "SERVING\n"),
            _ => (StatusCode::SERVICE_UNAVAILABLE, "NOT_SERVING\n"),
        };
        Router::new().route("/readyz", get(ready)).route("/livez", get("SERVING\n"))
    }

    async fn set(&self, next: Readiness) {
        let mut readiness = self.readiness.lock().await;
        if *readiness == next || *readiness == Readiness::Leaving {
            return;
        }
        *readiness = next;
        if next == Readiness::NoDatabase {
            tracing::warn!("not ready: the database does not answer, or takes no writes");
        }
        let status = if next == Readiness::Ready {
            ServingStatus::Serving
        } else {
            ServingStatus::NotServing
        };
        for name in names() {
            self.reporter.set_service_status(name, status).await;
        }
    }
}

/// The empty name, and each service's.
fn names() -> impl Iterator<Item = String> {
    POOL.services().map(|service| service.full_name().to_owned()).chain([String::new()])
}
