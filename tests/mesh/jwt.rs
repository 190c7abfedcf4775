//! JWTs from a stand-in issuer on loopback.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use axum::{Json, Router, routing::get};
use countersign::proto::*;
use http::StatusCode;
use jsonwebtoken::{Algorithm, EncodingKey, Header, get_current_timestamp, jwk::Jwk};
use parking_lot::Mutex;
use rcgen::KeyPair;
use serde_json::{Value, json};
use tonic::{Code, Status};

use crate::{
    common::{listener, refusal, serve},
    support::{self, Caller, Company, Database, Server, assert_refused, eventually},
};

struct Key {
    header: Header,
    secret: EncodingKey,
}

impl Key {
    fn new(id: &str, algorithm: Algorithm) -> Self {
        /// What PKCS #8 puts before a 2048-bit RSA key.
        const ENVELOPE: usize = 26;
        let generate = |kind| KeyPair::generate_for(kind).unwrap().serialize_der();
        let secret = match algorithm {
            Algorithm::ES256 => EncodingKey::from_ec_der(&generate(&rcgen::PKCS_ECDSA_P256_SHA256)),
            Algorithm::ES384 => EncodingKey::from_ec_der(&generate(&rcgen::PKCS_ECDSA_P384_SHA384)),
            Algorithm::HS256 => EncodingKey::from_secret(&[7; 32]).unwrap(),
            _ => EncodingKey::from_rsa_der(&generate(&rcgen::PKCS_RSA_SHA256)[ENVELOPE..]),
        };
        let mut header = Header::new(algorithm);
        header.kid = Some(id.into());
        Self { header, secret }
    }
}

/// An issuer, and a server that trusts it and knows the subject "reviewer@idp".
struct Site {
    server: Server,
    company: Company,
    reviewer: Caller,
    /// `None` while the issuer is down.
    published: Arc<Mutex<Option<Value>>>,
    fetches: Arc<AtomicU64>,
}

impl Site {
    async fn start(env: &[(&str, &str)]) -> Self {
        let (published, fetches) =
            (Arc::<Mutex<Option<Value>>>::default(), Arc::<AtomicU64>::default());
        let (document, count) = (published.clone(), fetches.clone());
        let keys = get(async move || {
            count.fetch_add(1, Relaxed);
            document.lock().clone().map(Json).ok_or(StatusCode::SERVICE_UNAVAILABLE)
        });
        let (listener, url) = listener().await;
        tokio::spawn(axum::serve(listener, Router::new().route("/", keys)).into_future());

        let (server, company) = support::start_with(&[&trusting(&url), env].concat()).await;
        let reviewer = Principal {
            name: "reviewer".into(),
            kind: PrincipalKind::User.into(),
            external_id: "reviewer@idp".into(),
            ..Default::default()
        };
        Self { reviewer: company.add(reviewer).await, server, company, published, fetches }
    }

    fn publish(&self, keys: &[&Key]) {
        let keys = keys.iter().map(|key| {
            let mut jwk = Jwk::from_encoding_key(&key.secret, key.header.alg).unwrap();
            jwk.common.key_id = key.header.kid.clone();
            json!(jwk)
        });
        let keys: Vec<_> = [json!({ "kty": "not yet invented" })].into_iter().chain(keys).collect();
        *self.published.lock() = Some(json!({ "keys": keys }));
    }

    /// The reviewer's JWT, with some claims changed, or with `null` left out.
    fn bearer(&self, key: &Key, changes: Value) -> Caller {
        let mut claims = json!({
            "iss": "issuer", "aud": "countersign", "sub": "reviewer@idp",
            "exp": get_current_timestamp() + 600, "company_id": self.company.id,
        });
        let claims = claims.as_object_mut().unwrap();
        claims.extend(changes.as_object().unwrap().clone());
        claims.retain(|_, value| !value.is_null());
        self.reviewer.with_token(&jsonwebtoken::encode(&key.header, claims, &key.secret).unwrap())
    }

    async fn who(&self, key: &Key, changes: Value) -> Result<String, Status> {
        let me = self.bearer(key, changes).directory().who_am_i(WhoAmIRequest {}).await?;
        Ok(me.into_inner().principal.unwrap().id)
    }
}

fn trusting(url: &str) -> [(&str, &str); 3] {
    [
        ("COUNTERSIGN_JWT_ISSUER", "issuer"),
        ("COUNTERSIGN_JWT_AUDIENCE", "countersign"),
        ("COUNTERSIGN_JWT_JWKS_URL", url),
    ]
}

#[track_caller]
fn assert_unauthenticated(result: Result<String, Status>) {
    assert_refused(result, Code::Unauthenticated, ErrorReason::Unauthenticated);
}

#[tokio::test]
async fn a_jwt_acts_as_the_principal_with_its_subject() {
    let site = Site::start(&[]).await;
    let keys = [&Key::new("rsa", Algorithm::RS256), &Key::new("curve", Algorithm::ES256)];
    site.publish(&keys);
    for key in keys {
        let bearer = site.bearer(key, json!({ "aud": ["other", "countersign"] }));
        assert_eq!(bearer.new_issue().await.creator_id, site.reviewer.id);
    }

    let company = [("COUNTERSIGN_JWT_COMPANY", site.company.id.as_str())];
    let single_tenant = site.server.replica_with(&company).await;
    let token = site.bearer(keys[0], json!({ "company_id": null })).token;
    assert_eq!(single_tenant.caller(&token).await.id, site.reviewer.id);
}

#[tokio::test]
async fn a_jwt_with_a_wrong_claim_key_or_algorithm_is_refused() {
    let site = Site::start(&[]).await;
    let key = Key::new("current", Algorithm::ES256);
    let unlisted = [Key::new("shared", Algorithm::HS256), Key::new("long", Algorithm::ES384)];
    site.publish(&[&key, &unlisted[0], &unlisted[1]]);
    assert_eq!(site.who(&key, json!({})).await.unwrap(), site.reviewer.id);

    let now = get_current_timestamp();
    for wrong in [
        json!({ "iss": "another" }),
        json!({ "iss": null }),
        json!({ "aud": "another" }),
        json!({ "aud": null }),
        json!({ "exp": now - 5 }),
        json!({ "exp": null }),
        json!({ "nbf": now + 300 }),
        json!({ "sub": "stranger" }),
        json!({ "sub": "" }),
        json!({ "company_id": null }),
        json!({ "company_id": site.server.company().await.id }),
    ] {
        println!("{wrong}");
        assert_unauthenticated(site.who(&key, wrong).await);
    }
    for wrong in unlisted.iter().chain([&Key::new("current", Algorithm::ES256)]) {
        assert_unauthenticated(site.who(wrong, json!({})).await);
    }
}

#[tokio::test]
async fn a_new_key_is_picked_up_at_once_but_unknown_keys_do_not_flood_the_issuer() {
    let site = Site::start(&[]).await;
    let (old, new) = (Key::new("old", Algorithm::ES256), Key::new("new", Algorithm::ES256));
    site.publish(&[&old]);
    let started = std::time::Instant::now();
    for _ in 0..30 {
        assert_unauthenticated(site.who(&new, json!({})).await);
    }
    assert!(site.fetches.load(Relaxed) <= started.elapsed().as_secs() + 1);

    site.publish(&[&old, &new]);
    eventually("the new key works", async || site.who(&new, json!({})).await.ok()).await;
    site.who(&old, json!({})).await.unwrap();
}

#[tokio::test]
async fn a_withdrawn_key_lapses_and_an_issuer_that_is_down_is_no_consent() {
    let site = Site::start(&[("COUNTERSIGN_JWT_KEYS_TTL", "1s")]).await;
    let key = Key::new("old", Algorithm::ES256);
    let who = async || site.who(&key, json!({})).await;
    assert_refused(who().await, Code::Unavailable, ErrorReason::Unavailable);
    site.reviewer.new_issue().await;

    site.publish(&[&key]);
    eventually("the key works", async || who().await.ok()).await;
    site.publish(&[]);
    assert_unauthenticated(Err(eventually("the key lapses", async || who().await.err()).await));
}

#[tokio::test]
async fn unsafe_jwt_settings_stop_the_start() {
    let database = Database::create().await;
    let in_clear = serve(database.url(), &trusting("http://issuer.invalid/keys"));
    assert!(refusal(in_clear).await.contains("must be https"));
    let mut shared_secret = serve(database.url(), &trusting("http://127.0.0.1/keys"));
    shared_secret.args(["--jwt-algorithms", "HS256"]);
    assert!(refusal(shared_secret).await.contains("only public-key algorithms"));
    let any_audience = serve(database.url(), &[("COUNTERSIGN_JWT_ISSUER", "issuer")]);
    assert!(refusal(any_audience).await.contains("--jwt-audience"));
}
