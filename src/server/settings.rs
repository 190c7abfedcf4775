//! A replica's settings. Each is a flag and an environment variable.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use anyhow::{Context, ensure};
use tokio_rustls::TlsAcceptor;

use super::tls;
use crate::{auth::jwt, middleware, store};

const SHORTEST_ROOT_TOKEN: usize = 16;

/// It has no `Debug`, since it holds secrets.
#[derive(Clone, clap::Args)]
#[group(id = "server")]
pub struct Settings {
    /// The address for gRPC, gRPC-Web, JSON and the inbox page
    #[arg(long, env = "COUNTERSIGN_LISTEN", default_value = "127.0.0.1:50051", value_name = "ADDR", value_parser = address)]
    pub listen: SocketAddr,
    /// The address for /metrics and the health checks, in plain HTTP. Off by default
    #[arg(long, env = "COUNTERSIGN_METRICS_LISTEN", value_name = "ADDR", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,
    /// Lets its bearer create companies. At least 16 characters
    #[arg(long, env = "COUNTERSIGN_ROOT_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    root_token: Option<String>,

    /// The server's certificate chain, in PEM
    #[arg(
        long,
        env = "COUNTERSIGN_TLS_CERT",
        requires = "tls_key",
        value_name = "FILE",
        help_heading = "TLS"
    )]
    tls_cert: Option<PathBuf>,
    /// Its private key, in PEM
    #[arg(
        long,
        env = "COUNTERSIGN_TLS_KEY",
        requires = "tls_cert",
        value_name = "FILE",
        help_heading = "TLS"
    )]
    tls_key: Option<PathBuf>,
    /// Require client certificates signed by this authority
    #[arg(
        long,
        env = "COUNTERSIGN_TLS_CLIENT_CA",
        requires = "tls_cert",
        value_name = "FILE",
        help_heading = "TLS"
    )]
    tls_client_ca: Option<PathBuf>,
    /// Listen beyond loopback without TLS, because a mesh or proxy encrypts the traffic
    #[arg(long, env = "COUNTERSIGN_MESH_ENCRYPTS", help_heading = "TLS", value_parser = clap::builder::BoolishValueParser::new())]
    mesh_encrypts: bool,

    /// How often to look for deadlines and leases that have run out
    #[arg(long, env = "COUNTERSIGN_SWEEP_INTERVAL", default_value = "500ms", value_parser = interval, help_heading = "Timing")]
    pub sweep_interval: Duration,
    /// How often the reconciler makes a pass
    #[arg(long, env = "COUNTERSIGN_RECONCILE_INTERVAL", default_value = "60s", value_parser = interval, help_heading = "Timing")]
    pub reconcile_interval: Duration,
    /// After SIGTERM, how long to go on serving as NOT_SERVING, so that balancers can notice
    #[arg(long, env = "COUNTERSIGN_SHUTDOWN_DELAY", default_value = "0s", value_parser = humantime::parse_duration, help_heading = "Timing")]
    pub shutdown_delay: Duration,
    /// After that, how long calls in flight may take to finish
    #[arg(long, env = "COUNTERSIGN_SHUTDOWN_TIMEOUT", default_value = "10s", value_parser = humantime::parse_duration, help_heading = "Timing")]
    pub shutdown_timeout: Duration,
    /// Ask clients to reconnect after this long, so that they spread over new replicas
    #[arg(long, env = "COUNTERSIGN_MAX_CONNECTION_AGE", value_parser = interval, help_heading = "Timing")]
    pub max_connection_age: Option<Duration>,

    #[command(flatten)]
    pub limits: middleware::Settings,
    #[command(flatten)]
    pub jwt: jwt::Settings,
    #[command(flatten)]
    pub store: store::Settings,
}

impl Settings {
    pub(super) fn check(&self) -> anyhow::Result<()> {
        ensure!(
            self.listen.ip().is_loopback() || self.tls_cert.is_some() || self.mesh_encrypts,
            "tokens would travel in clear to {}; give --tls-cert and --tls-key, or --mesh-encrypts \
             if a mesh or proxy encrypts the traffic",
            self.listen
        );
        ensure!(
            self.root_token().is_none_or(|token| token.len() >= SHORTEST_ROOT_TOKEN),
            "COUNTERSIGN_ROOT_TOKEN must have at least {SHORTEST_ROOT_TOKEN} characters; make one with `openssl rand -hex 32`"
        );
        Ok(())
    }

    /// Without the line end that a secret from a file tends to carry.
    pub fn root_token(&self) -> Option<&str> {
        self.root_token.as_deref().map(str::trim).filter(|token| !token.is_empty())
    }

    pub(super) fn tls(&self) -> anyhow::Result<Option<TlsAcceptor>> {
        let files = self.tls_cert.as_deref().zip(self.tls_key.as_deref());
        files.map(|(cert, key)| tls::acceptor(cert, key, self.tls_client_ca.as_deref())).transpose()
    }
}

/// Takes `localhost:50051` as well as an IP address.
fn address(text: &str) -> anyhow::Result<SocketAddr> {
    let mut found = std::net::ToSocketAddrs::to_socket_addrs(text)
        .context("give HOST:PORT, such as 127.0.0.1:50051")?;
    found.next().context("that name has no address")
}

fn interval(text: &str) -> anyhow::Result<Duration> {
    let interval = humantime::parse_duration(text)?;
    ensure!(!interval.is_zero(), "it must be longer than zero");
    Ok(interval)
}
