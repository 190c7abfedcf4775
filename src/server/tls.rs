//! TLS towards callers. tonic's own offers only HTTP/2, which locks out most JSON clients.

use std::{future::ready, io, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use futures::{Stream, StreamExt};
use tokio::{net::TcpStream, time::timeout};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        RootCertStore, ServerConfig,
        crypto::aws_lc_rs,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
        server::WebPkiClientVerifier,
    },
    server::TlsStream,
};
use tonic::transport::server::TcpIncoming;

const HANDSHAKE_WITHIN: Duration = Duration::from_secs(10);

pub(super) fn acceptor(
    cert: &Path,
    key: &Path,
    client_ca: Option<&Path>,
) -> anyhow::Result<TlsAcceptor> {
    let provider = Arc::new(aws_lc_rs::default_provider());
    let clients = match client_ca {
        Some(file) => {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(certificates(file)?);
            let verifier =
                WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone());
            verifier.build().context("--tls-client-ca is not usable")?
        }
        None => WebPkiClientVerifier::no_client_auth(),
    };
    let key = PrivateKeyDer::from_pem_file(key)
        .with_context(|| format!("cannot read a private key from {}", key.display()))?;
    let mut config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_client_cert_verifier(clients)
        .with_single_cert(certificates(cert)?, key)
        .context("--tls-key is not usable with --tls-cert")?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}

fn certificates(file: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let found: Vec<_> = CertificateDer::pem_file_iter(file)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read certificates from {}", file.display()))?;
    ensure!(!found.is_empty(), "{} holds no certificate in PEM", file.display());
    Ok(found)
}

/// Each handshake is a task of its own, so that a silent peer holds up nobody else.
pub(super) fn secure(
    incoming: TcpIncoming,
    acceptor: TlsAcceptor,
) -> impl Stream<Item = io::Result<TlsStream<TcpStream>>> {
    let handshakes = incoming.map(move |connection| {
        let acceptor = acceptor.clone();
        tokio::spawn(async move { timeout(HANDSHAKE_WITHIN, acceptor.accept(connection?)).await? })
    });
    handshakes.buffer_unordered(usize::MAX).filter_map(|ended| {
        let ended = ended.unwrap_or_else(|panic| Err(io::Error::other(panic)));
        ready(
            ended
                .inspect_err(|error| tracing::debug!(%error, "a TLS handshake failed"))
                .ok()
                .map(Ok),
        )
    })
}
