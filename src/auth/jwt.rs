//! JWTs from one configured issuer, checked against its published keys.

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use jsonwebtoken::{Algorithm, AlgorithmFamily, DecodingKey, Validation, jwk::Jwk};
use parking_lot::RwLock;
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;
use tokio::{sync::Mutex, time::Instant};

use crate::{
    domain::{Error, Id, Result, Time, actor::Credential},
    proto::ErrorReason,
};

/// An unknown key id makes the server look again, but no more often than this.
const REFETCH_SPACING: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, clap::Args)]
#[group(id = "jwt")]
#[command(next_help_heading = "JWTs")]
pub struct Settings {
    /// Accept JWTs with this `iss`. Their `sub` is a principal's external_id
    #[arg(long, env = "COUNTERSIGN_JWT_ISSUER", requires_all = ["jwt_audience", "jwt_jwks_url"])]
    jwt_issuer: Option<String>,
    /// The `aud` that they must have
    #[arg(long, env = "COUNTERSIGN_JWT_AUDIENCE", requires = "jwt_issuer")]
    jwt_audience: Option<String>,
    /// Where the issuer publishes its keys: https, or http on loopback
    #[arg(long, env = "COUNTERSIGN_JWT_JWKS_URL", requires = "jwt_issuer", value_name = "URL")]
    jwt_jwks_url: Option<Url>,
    /// The algorithms that they may be signed with
    #[arg(
        long,
        env = "COUNTERSIGN_JWT_ALGORITHMS",
        value_delimiter = ',',
        default_value = "RS256,ES256"
    )]
    jwt_algorithms: Vec<Algorithm>,
    /// The claim that holds the company's id
    #[arg(long, env = "COUNTERSIGN_JWT_COMPANY_CLAIM", default_value = "company_id")]
    jwt_company_claim: String,
    /// The one company that all JWTs belong to, for an issuer without such a claim
    #[arg(long, env = "COUNTERSIGN_JWT_COMPANY", requires = "jwt_issuer", value_name = "ID")]
    jwt_company: Option<Id>,
    /// How long the issuer's keys are kept, and so how long a withdrawn key still works
    #[arg(long, env = "COUNTERSIGN_JWT_KEYS_TTL", default_value = "5m", value_parser = humantime::parse_duration)]
    jwt_keys_ttl: Duration,
}

pub struct Verifier {
    settings: Settings,
    url: Url,
    validation: Validation,
    http: reqwest::Client,
    keys: RwLock<Option<Keys>>,
    /// When the keys were last asked for. Holding it makes concurrent callers share one fetch.
    last_fetch: Mutex<Option<Instant>>,
}

struct Keys {
    by_id: HashMap<Option<String>, Arc<DecodingKey>>,
    fetched: Instant,
}

#[derive(Deserialize)]
struct Claims {
    sub: String,
    exp: f64,
    #[serde(flatten)]
    others: HashMap<String, Value>,
}

impl Verifier {
    /// `None` if no issuer is configured.
    pub fn new(settings: Settings) -> anyhow::Result<Option<Self>> {
        let (Some(issuer), Some(audience), Some(url)) =
            (&settings.jwt_issuer, &settings.jwt_audience, settings.jwt_jwks_url.clone())
        else {
            return Ok(None);
        };
        let local = url.host_str().is_some_and(crate::client::builder::is_loopback);
        ensure!(url.scheme() == "https" || local, "--jwt-jwks-url must be https, or on loopback");
        ensure!(
            settings
                .jwt_algorithms
                .iter()
                .all(|algorithm| algorithm.family() != AlgorithmFamily::Hmac),
            "--jwt-algorithms takes only public-key algorithms, since the keys are published"
        );
        let mut validation = Validation::default();
        validation.set_issuer(&[issuer]);
        validation.set_audience(&[audience]);
        validation.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        validation.validate_nbf = true;
        let http =
            reqwest::Client::builder().timeout(Duration::from_secs(5)).https_only(!local).build();
        let http = http.context("cannot set up the client that fetches the issuer's keys")?;
        Ok(Some(Self {
            settings,
            url,
            validation,
            http,
            keys: RwLock::default(),
            last_fetch: Mutex::default(),
        }))
    }

    pub(super) async fn verify(&self, token: &str) -> Result<(Id, Credential)> {
        let header = jsonwebtoken::decode_header(token).map_err(|_| Error::unauthenticated())?;
        if !self.settings.jwt_algorithms.contains(&header.alg) {
            return Err(refused("its algorithm is not accepted"));
        }
        let key = self.key(&header.kid).await?;
        let mut validation = self.validation.clone();
        validation.algorithms = vec![header.alg];
        let decoded = jsonwebtoken::decode::<Claims>(token, &key, &validation);
        let claims = decoded
            .map_err(|_| refused("its signature, issuer, audience or times are wrong"))?
            .claims;

        let claimed =
            || claims.others.get(&self.settings.jwt_company_claim)?.as_str()?.parse().ok();
        let company_id = self
            .settings
            .jwt_company
            .or_else(claimed)
            .ok_or_else(|| refused("it names no company"))?;
        let expire_time =
            Time::from_timestamp(claims.exp.min(LATEST_EXPIRY) as i64, 0).unwrap_or_default();
        Ok((company_id, Credential::Jwt { external_id: claims.sub.into(), expire_time }))
    }

    async fn key(&self, id: &Option<String>) -> Result<Arc<DecodingKey>> {
        let current = || {
            let keys = self.keys.read();
            let keys = keys.as_ref().filter(|keys| {
                keys.fetched.elapsed() < self.settings.jwt_keys_ttl.max(REFETCH_SPACING)
            })?;
            Some(keys.by_id.get(id).cloned())
        };
        if let Some(Some(key)) = current() {
            return Ok(key);
        }
        let mut last_fetch = self.last_fetch.lock().await;
        if last_fetch.is_none_or(|time| time.elapsed() >= REFETCH_SPACING) {
            match self.fetch().await {
                Ok(keys) => *self.keys.write() = Some(keys),
                Err(error) => {
                    tracing::warn!(error = %error.without_url(), "cannot fetch the issuer's keys")
                }
            }
            *last_fetch = Some(Instant::now());
        }
        match current() {
            Some(key) => key.ok_or_else(|| refused("the issuer does not publish its key")),
            None => Err(Error::new(
                ErrorReason::Unavailable,
                "the issuer's keys cannot be fetched; retry",
            )),
        }
    }

    async fn fetch(&self) -> reqwest::Result<Keys> {
        #[derive(Deserialize)]
        struct Published {
            keys: Vec<Value>,
        }
        let published: Published =
            self.http.get(self.url.clone()).send().await?.error_for_status()?.json().await?;
        // A key of a kind that we do not know must not hide the others.
        let usable = published.keys.into_iter().filter_map(|key| {
            let jwk: Jwk = serde_json::from_value(key).ok()?;
            Some((jwk.common.key_id.clone(), Arc::new(DecodingKey::from_jwk(&jwk).ok()?)))
        });
        Ok(Keys { by_id: usable.collect(), fetched: Instant::now() })
    }
}

/// The end of the year 9999, in seconds.
const LATEST_EXPIRY: f64 = 253_402_300_799.0;

fn refused(why: &str) -> Error {
    Error::new(ErrorReason::Unauthenticated, format!("the JWT is refused: {why}"))
}
