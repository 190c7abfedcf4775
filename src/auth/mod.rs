//! From a bearer token to a caller.

pub mod jwt;
mod secret;

use std::{sync::Arc, time::Duration};

use moka::future::Cache;

pub use self::secret::Secret;
use crate::{
    domain::{
        Error, Id, Result,
        actor::{Credential, Identity},
        values::Digest,
    },
    pipeline::{Caller, Pipeline},
};

/// How stale a read's view of its credential may be. A write checks afresh in any case.
pub const FRESH_FOR: Duration = Duration::from_secs(1);

pub struct Authenticator {
    pipeline: Pipeline,
    root: Option<Digest>,
    jwt: Option<jwt::Verifier>,
    recent: Cache<(Digest, Option<Id>), Arc<Caller>>,
}

impl Authenticator {
    pub fn new(pipeline: Pipeline, root_token: Option<&str>, jwt: Option<jwt::Verifier>) -> Self {
        let root = root_token.map(|token| Digest::of(&[token.as_bytes()]));
        let recent = Cache::builder().time_to_live(FRESH_FOR).max_capacity(100_000).build();
        Self { pipeline, root, jwt, recent }
    }

    pub async fn authenticate(&self, token: &str, on_behalf_of: Option<Id>) -> Result<Arc<Caller>> {
        // Digests are compared, never secrets, so timing gives nothing away.
        let digest = Digest::of(&[token.as_bytes()]);
        if let Some(caller) = self.recent.get(&(digest, on_behalf_of)).await {
            return Ok(caller);
        }
        // Boxed, or this rare path would set the size of every call's future.
        let caller = Arc::new(Box::pin(self.check(token, digest, on_behalf_of)).await?);
        Box::pin(self.recent.insert((digest, on_behalf_of), caller.clone())).await;
        Ok(caller)
    }

    async fn check(&self, token: &str, digest: Digest, on_behalf_of: Option<Id>) -> Result<Caller> {
        let (company_id, credential) = match (secret::parse(token), &self.jwt) {
            _ if self.root == Some(digest) => (Id::nil(), Credential::Root),
            (Some(presented), _) => presented,
            (None, Some(verifier)) => verifier.verify(token).await?,
            (None, None) => return Err(Error::unauthenticated()),
        };
        self.pipeline.caller(Identity { company_id, credential, on_behalf_of }).await
    }
}
