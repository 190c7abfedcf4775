//! The format of tokens: `cs_`, then in base64 a company, a token or run, and 256 random bits.
//!
//! The ids make checking a token one lookup in its company. Only a digest of the bits is stored.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use crate::{
    domain::{Error, Id, Result, actor::Credential, values::Digest},
    proto::ErrorReason,
};

const PREFIX: &str = "cs_";

/// It has no `Debug`, so that it cannot be logged.
pub struct Secret([u8; 32]);

impl Secret {
    pub fn new() -> Result<Self> {
        let mut bits = [0; 32];
        getrandom::fill(&mut bits)
            .map_err(|_| Error::new(ErrorReason::Unavailable, "the system has no randomness"))?;
        Ok(Self(bits))
    }

    pub fn digest(&self) -> Digest {
        Digest::of(&[&self.0])
    }

    /// The token for the token or run `grant_id`.
    pub fn token(&self, company_id: Id, grant_id: Id) -> String {
        let bytes = [company_id.as_bytes().as_slice(), grant_id.as_bytes(), &self.0].concat();
        format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
    }
}

/// The company that a token names, and what it presents there.
pub(super) fn parse(token: &str) -> Option<(Id, Credential)> {
    let bytes = URL_SAFE_NO_PAD.decode(token.strip_prefix(PREFIX)?).ok()?;
    let (company, rest) = bytes.split_first_chunk()?;
    let (grant, bits) = rest.split_first_chunk()?;
    let digest = Secret(bits.try_into().ok()?).digest();
    Some((
        Id::from_bytes(*company),
        Credential::Secret { grant_id: Id::from_bytes(*grant), digest },
    ))
}
