//! Who is calling: from a credential to a principal, judged against the current directory.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    Error, Id, Result, Time,
    directory::{Directory, Principal},
    error::ensure,
    values::Digest,
};
use crate::proto::{CallerKind, RunKind, RunStatus};

/// What a request presented. It is checked again on every attempt of every write.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    pub company_id: Id,
    pub credential: Credential,
    /// The user that a relay speaks for.
    pub on_behalf_of: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Credential {
    /// The service itself: its timers, follow-ups and reconciler.
    Countersign,
    Root,
    /// A token or a run token.
    Secret {
        grant_id: Id,
        digest: Digest,
    },
    /// A JWT whose signature has been checked.
    Jwt {
        external_id: Arc<str>,
        expire_time: Time,
    },
}

impl Identity {
    pub fn countersign(company_id: Id) -> Self {
        Self { company_id, credential: Credential::Countersign, on_behalf_of: None }
    }

    pub fn grant_id(&self) -> Option<Id> {
        match self.credential {
            Credential::Secret { grant_id, .. } => Some(grant_id),
            _ => None,
        }
    }
}

/// What the database holds for a token that is not revoked, or for a run token.
#[derive(Clone, Debug, Deserialize)]
pub struct Grant {
    pub id: Id,
    pub principal_id: Id,
    pub secret_digest: Digest,
    pub expire_time: Option<Time>,
    pub run: Option<RunGrant>,
}

/// The run behind a run token.
#[derive(Clone, Debug, Deserialize)]
pub struct RunGrant {
    pub id: Id,
    pub issue_id: Id,
    pub kind: RunKind,
    pub status: RunStatus,
    pub lease_expire_time: Time,
    pub halt_count: i32,
    pub idle_runs: i32,
}

/// Whom a call is judged as. The default is Countersign itself.
#[derive(Clone, Debug, Default)]
pub struct Actor {
    pub principal: Option<Arc<Principal>>,
    pub is_root: bool,
    pub token_id: Option<Id>,
    pub via_id: Option<Id>,
    pub run: Option<RunGrant>,
    pub run_has_ended: bool,
    /// When the credential stops being good.
    pub valid_until: Option<Time>,
}

impl Actor {
    pub fn identify(
        identity: &Identity,
        grant: Option<&Grant>,
        directory: &Directory,
        now: Time,
    ) -> Result<Self> {
        let actor = match &identity.credential {
            Credential::Countersign => return Ok(Self::default()),
            Credential::Root => Self { is_root: true, ..Self::default() },
            Credential::Secret { digest, .. } => {
                let grant = grant.filter(|grant| grant.secret_digest == *digest);
                Self::granted(grant.ok_or_else(Error::unauthenticated)?, directory, now)
            }
            Credential::Jwt { external_id, expire_time } => Self {
                principal: directory.with_external_id(external_id).cloned(),
                valid_until: Some(*expire_time),
                ..Self::default()
            },
        };
        let enabled = actor.is_root || actor.is(|principal| !principal.disabled);
        ensure!(enabled && actor.valid_until.is_none_or(|end| now < end), Error::unauthenticated());
        match identity.on_behalf_of {
            Some(user_id) => actor.relaying(user_id, directory),
            None => Ok(actor),
        }
    }

    fn granted(grant: &Grant, directory: &Directory, now: Time) -> Self {
        let company = &directory.company;
        // During a halt its runs are refused as halted, until they have been stopped.
        let live = grant.run.as_ref().filter(|run| {
            run.status == RunStatus::Running
                && now < run.lease_expire_time
                && (run.halt_count == company.halt_count || company.halt.is_some())
        });
        Self {
            principal: directory.get(grant.principal_id).cloned(),
            token_id: grant.run.is_none().then_some(grant.id),
            run_has_ended: grant.run.is_some() && live.is_none(),
            valid_until: grant.expire_time.or(live.map(|run| run.lease_expire_time)),
            run: grant.run.clone(),
            ..Self::default()
        }
    }

    fn relaying(self, user_id: Id, directory: &Directory) -> Result<Self> {
        ensure!(
            self.is(|principal| principal.relay),
            PermissionDenied,
            "only a service that an admin marked as a relay may send countersign-on-behalf-of"
        );
        let user = directory.find("countersign-on-behalf-of", user_id)?;
        ensure!(
            user.is_user() && !user.disabled,
            PermissionDenied,
            "a relay speaks only for users that are not disabled"
        );
        Ok(Self { via_id: self.id(), principal: Some(user.clone()), ..self })
    }

    pub fn kind(&self) -> CallerKind {
        match self {
            Self { is_root: true, .. } => CallerKind::Root,
            Self { via_id: Some(_), .. } => CallerKind::Relay,
            Self { run_has_ended: true, .. } => CallerKind::EndedRun,
            _ if self.is_low_trust() => CallerKind::LowTrust,
            _ => CallerKind::Principal,
        }
    }

    pub fn id(&self) -> Option<Id> {
        self.principal.as_ref().map(|principal| principal.id)
    }

    /// The caller's id, where the rules have let only a principal through.
    pub fn principal_id(&self) -> Result<Id> {
        self.id().ok_or_else(|| Error::denied("only a principal can do this"))
    }

    pub fn run_id(&self) -> Option<Id> {
        self.run.as_ref().map(|run| run.id)
    }

    pub fn is(&self, test: impl FnOnce(&Principal) -> bool) -> bool {
        self.principal.as_deref().is_some_and(test)
    }

    /// Whether the caller is this principal. Nobody is the principal `None`.
    pub fn is_one(&self, id: impl Into<Option<Id>>) -> bool {
        id.into().is_some_and(|id| self.id() == Some(id))
    }

    pub fn is_countersign(&self) -> bool {
        self.principal.is_none() && !self.is_root
    }

    pub fn is_board(&self) -> bool {
        self.is(Principal::is_board)
    }

    pub fn is_user(&self) -> bool {
        self.is(Principal::is_user)
    }

    pub fn is_agent(&self) -> bool {
        self.is(Principal::is_agent)
    }

    pub fn is_low_trust(&self) -> bool {
        self.is(|principal| principal.low_trust)
    }
}
