//! How a connection is made, and when it is safe to send a token over it.

use std::{net::IpAddr, time::Duration};

use tonic::transport::{self, Certificate, Channel, ClientTlsConfig, Endpoint, Identity, Uri};

use super::{Client, Credentials};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A wait can be silent for a minute, so only a ping tells it from a server that has vanished.
const PING_INTERVAL: Duration = Duration::from_secs(15);
const PING_TIMEOUT: Duration = Duration::from_secs(10);

/// Why there is no connection.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ConnectError {
    #[error("the address {0:?} is not a URL that starts with https:// or http://")]
    InvalidAddress(String),
    #[error("refusing to send a token unencrypted to {0}, which is not on this machine")]
    Cleartext(String),
    #[error("certificates were given, but {0} is not an https:// address")]
    CertificatesWithoutTls(String),
    #[error("cannot set up TLS")]
    Tls(#[source] transport::Error),
    #[error("cannot connect to {0}")]
    Unreachable(String, #[source] transport::Error),
}

/// The settings of a connection. [`Client::builder`] makes one.
#[derive(Clone)]
#[must_use]
pub struct Builder {
    address: String,
    authority: Option<Certificate>,
    identity: Option<Identity>,
    mesh_encrypts: bool,
}

impl Builder {
    pub(super) fn new(address: String) -> Self {
        Self { address, authority: None, identity: None, mesh_encrypts: false }
    }

    /// Trusts these certificate authorities, in PEM, in place of the system's.
    pub fn ca_certificate(self, pem: impl AsRef<[u8]>) -> Self {
        Self { authority: Some(Certificate::from_pem(pem)), ..self }
    }

    /// Presents this certificate, in PEM, to a server that asks for mutual TLS.
    pub fn identity(self, certificate: impl AsRef<[u8]>, key: impl AsRef<[u8]>) -> Self {
        Self { identity: Some(Identity::from_pem(certificate, key)), ..self }
    }

    /// Allows `http://` beyond loopback, because a service mesh encrypts the traffic.
    pub fn mesh_encrypts(self, mesh_encrypts: bool) -> Self {
        Self { mesh_encrypts, ..self }
    }

    /// Connects now, so that a wrong address or certificate fails here.
    pub async fn connect(self, token: impl AsRef<str>) -> Result<Client, ConnectError> {
        self.check_private()?;
        let channel = self.channel().await?;
        Ok(Client { channel, credentials: Credentials::bearer(token.as_ref()) })
    }

    /// Connects at the first call, for a program that may start before the server.
    pub fn connect_lazy(self, token: impl AsRef<str>) -> Result<Client, ConnectError> {
        self.check_private()?;
        let channel = self.endpoint()?.connect_lazy();
        Ok(Client { channel, credentials: Credentials::bearer(token.as_ref()) })
    }

    /// Connects without a token, for health checks. Having no secret, it may use `http://` anywhere.
    pub async fn channel(self) -> Result<Channel, ConnectError> {
        let connected = self.endpoint()?.connect().await;
        connected.map_err(|error| ConnectError::Unreachable(self.address, error))
    }

    fn check_private(&self) -> Result<(), ConnectError> {
        let uri = self.uri()?;
        if is_https(&uri) || self.mesh_encrypts || uri.host().is_some_and(is_loopback) {
            return Ok(());
        }
        Err(ConnectError::Cleartext(self.address.clone()))
    }

    fn uri(&self) -> Result<Uri, ConnectError> {
        let uri = self.address.trim().parse::<Uri>().ok();
        uri.filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")))
            .ok_or_else(|| ConnectError::InvalidAddress(self.address.clone()))
    }

    fn endpoint(&self) -> Result<Endpoint, ConnectError> {
        let endpoint = Endpoint::from(self.uri()?)
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(PING_INTERVAL)
            .keep_alive_timeout(PING_TIMEOUT);
        if is_https(endpoint.uri()) {
            endpoint.tls_config(self.tls()).map_err(ConnectError::Tls)
        } else if self.authority.is_some() || self.identity.is_some() {
            Err(ConnectError::CertificatesWithoutTls(self.address.clone()))
        } else {
            Ok(endpoint)
        }
    }

    fn tls(&self) -> ClientTlsConfig {
        let tls = ClientTlsConfig::new().timeout(CONNECT_TIMEOUT);
        let tls = match self.authority.clone() {
            Some(authority) => tls.ca_certificate(authority),
            None => tls.with_native_roots(),
        };
        self.identity.clone().into_iter().fold(tls, ClientTlsConfig::identity)
    }
}

fn is_https(uri: &Uri) -> bool {
    uri.scheme_str() == Some("https")
}

pub(crate) fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|ip| ip.to_canonical().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_travels_in_clear_only_on_loopback_or_in_a_mesh() {
        for private in
            ["http://localhost:1", "http://127.0.0.2", "http://[::1]:1", "https://a.test"]
        {
            assert!(Client::builder(private).check_private().is_ok(), "{private}");
        }
        for exposed in ["http://a.test", "http://localhost.a.test", "http://localhost@a.test"] {
            let builder = Client::builder(exposed);
            assert!(
                matches!(builder.check_private(), Err(ConnectError::Cleartext(_))),
                "{exposed}"
            );
            assert!(builder.mesh_encrypts(true).check_private().is_ok());
        }
    }

    #[test]
    fn an_address_needs_its_scheme() {
        for address in ["", "localhost:7000", "ftp://localhost", "http://"] {
            let uri = Client::builder(address).uri();
            assert!(matches!(uri, Err(ConnectError::InvalidAddress(_))), "{address}");
        }
    }
}
