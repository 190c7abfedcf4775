//! The port for operators: metrics and health, with no token and no TLS.

use std::time::Duration;

use axum::routing::get;
use http::{StatusCode, header::CONTENT_TYPE};
use tokio::{net::TcpListener, time::timeout};

use super::health::Health;
use crate::{domain::Time, store::Store, telemetry::metrics::METRICS};

const OPENMETRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Runs until it is dropped, if there is a listener.
pub(super) async fn serve(listener: Option<TcpListener>, store: &Store, health: &Health) {
    let Some(listener) = listener else { return };
    let store = store.clone();
    let metrics = async move || {
        measure_backlog(&store).await;
        METRICS
            .render()
            .map(|text| ([(CONTENT_TYPE, OPENMETRICS)], text))
            .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    };
    if let Err(error) = axum::serve(listener, health.router().route("/metrics", get(metrics))).await
    {
        tracing::error!(%error, "the metrics port has stopped");
    }
}

/// Without the database the ages stay as they were, and the other metrics are still served.
async fn measure_backlog(store: &Store) {
    if let Ok(Ok((now, card, wake))) = timeout(Duration::from_secs(2), store.oldest_pending()).await
    {
        let age = |since: Option<Time>| {
            since.map_or(0.0, |since| (now - since).as_seconds_f64().max(0.0))
        };
        METRICS.oldest_card_seconds.set(age(card));
        METRICS.oldest_wake_seconds.set(age(wake));
    }
}
