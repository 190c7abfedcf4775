//! Puts the parts together into a replica, runs it and shuts it down.

pub mod first_start;
mod health;
mod operations;
mod router;
mod settings;
mod tls;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Context;
use tokio::{
    net::TcpListener,
    time::{sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};
use tonic::transport::{Server, server::TcpIncoming};

use self::health::Health;
pub use self::settings::Settings;
use crate::{
    api::Api,
    auth::{Authenticator, jwt::Verifier},
    background::{reconciler::Reconciler, sweep},
    live::Hub,
    middleware::Slots,
    pipeline::Pipeline,
    store::Store,
};

/// A replica whose settings are checked and whose ports are bound, but which has no database yet.
pub struct Bound {
    settings: Settings,
    server: Server,
    tls: Option<TlsAcceptor>,
    verifier: Option<Verifier>,
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
}

/// A replica that is ready to serve.
pub struct Replica {
    bound: Bound,
    store: Store,
    hub: Arc<Hub>,
    pub pipeline: Pipeline,
    pub authenticator: Arc<Authenticator>,
}

impl Bound {
    pub async fn new(settings: Settings) -> anyhow::Result<Self> {
        settings.check()?;
        let mut server = Server::builder()
            .accept_http1(true)
            // The caps refuse with a reason, where HTTP/2's own limit would queue in silence.
            .max_concurrent_streams(
                settings.limits.max_calls.saturating_add(settings.limits.max_waits),
            )
            // h2 closes a connection whose unread small frames exceed a budget of half this window.
            // The default would drop a proxy that brings a few thousand waits back at once.
            .initial_connection_window_size(16 << 20)
            .http2_keepalive_interval(Some(Duration::from_secs(60)));
        if let Some(age) = settings.max_connection_age {
            server = server.max_connection_age(age);
        }
        let metrics_listener = match settings.metrics_listen {
            Some(address) => Some(bind(address, "--metrics-listen").await?),
            None => None,
        };
        let listener = bind(settings.listen, "--listen").await?;
        Ok(Self {
            tls: settings.tls()?,
            verifier: Verifier::new(settings.jwt.clone())?,
            settings,
            server,
            listener,
            metrics_listener,
        })
    }

    pub async fn connect(mut self, database_url: &str) -> anyhow::Result<Replica> {
        let store = Store::open(database_url, self.settings.store.clone()).await?;
        let hub = Hub::new(store.clone());
        let pipeline = Pipeline::new(store.clone(), hub.clone());
        let authenticator =
            Authenticator::new(pipeline.clone(), self.settings.root_token(), self.verifier.take());
        Ok(Replica { bound: self, store, hub, pipeline, authenticator: Arc::new(authenticator) })
    }
}

impl Replica {
    pub fn url(&self) -> anyhow::Result<String> {
        let scheme = if self.bound.tls.is_some() { "https" } else { "http" };
        Ok(format!("{scheme}://{}", self.bound.listener.local_addr()?))
    }

    pub fn metrics_url(&self) -> Option<String> {
        Some(format!("http://{}/metrics", self.bound.metrics_listener.as_ref()?.local_addr().ok()?))
    }

    /// Serves until `stop` resolves. Then it reports NOT_SERVING, ends waits and streams, and gives
    /// calls in flight until the shutdown timeout.
    pub async fn serve(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let Self { bound, store, hub, pipeline, authenticator } = self;
        let Bound { settings, server, tls, listener, metrics_listener, .. } = bound;
        let reconciler = Arc::new(Reconciler::new(store.clone(), pipeline.clone()));
        let draining = CancellationToken::new();
        let (health, health_service) = Health::new().await;
        let api = Api::new(
            pipeline.clone(),
            store.clone(),
            hub.clone(),
            reconciler.clone(),
            draining.clone(),
        );
        let router =
            router::new(api, authenticator, Slots::new(settings.limits), &health, health_service);

        let (sweep_interval, reconcile_interval) =
            (settings.sweep_interval, settings.reconcile_interval);
        let mut upkeep = {
            let (store, health) = (store.clone(), health.clone());
            AbortOnDropHandle::new(tokio::spawn(async move {
                tokio::join!(
                    hub.relay(),
                    sweep::run(&store, &pipeline, &hub, sweep_interval),
                    reconciler.run(reconcile_interval),
                    health.follow(&store),
                    operations::serve(metrics_listener, &store, &health),
                );
            }))
        };
        let incoming = TcpIncoming::from(listener).with_nodelay(Some(true));
        let drained = draining.clone().cancelled_owned();
        let mut serving = AbortOnDropHandle::new(match tls {
            Some(acceptor) => {
                let incoming = tls::secure(incoming, acceptor);
                tokio::spawn(server.serve_with_incoming_shutdown(router, incoming, drained))
            }
            None => tokio::spawn(server.serve_with_incoming_shutdown(router, incoming, drained)),
        });
        tokio::select! {
            () = stop => {}
            ended = &mut serving => return Ok(ended??),
            ended = &mut upkeep => return ended.context("the background tasks failed"),
        }

        tracing::info!("shutting down");
        health.leave().await;
        sleep(settings.shutdown_delay).await;
        health.end_watches().await;
        draining.cancel();
        if timeout(settings.shutdown_timeout, serving).await.is_err() {
            tracing::warn!("calls were still in flight at the shutdown timeout");
        }
        drop(upkeep);
        let _ = timeout(Duration::from_secs(1), store.close()).await;
        Ok(())
    }
}

async fn bind(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address}; choose another with {flag}"))
}
