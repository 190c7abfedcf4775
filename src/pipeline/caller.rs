//! Who sends a command.

use std::{sync::Arc, time::Instant};

use crate::{
    domain::{
        Actor, Id, Result, State, Time,
        actor::{Credential, Grant, Identity},
        authority::reading::Viewer,
        directory::Directory,
    },
    store::load::Loaded,
};

/// A credential, and whom it stood for when it was last checked. A write checks it again.
#[derive(Debug)]
pub struct Caller {
    pub identity: Identity,
    pub actor: Actor,
    check: Option<Check>,
}

/// What the database said when the credential was checked.
#[derive(Debug)]
struct Check {
    grant: Option<Grant>,
    directory: Arc<Directory>,
    directory_version: i64,
    time: Time,
    received: Instant,
}

impl Caller {
    pub(super) fn checked(identity: Identity, loaded: Loaded) -> Result<Self> {
        let Loaded { state: State { now, directory, .. }, grant, directory_version, .. } = loaded;
        let actor = Actor::identify(&identity, grant.as_ref(), &directory, now)?;
        let check =
            Check { grant, directory, directory_version, time: now, received: Instant::now() };
        Ok(Self { identity, actor, check: Some(check) })
    }

    /// The root token, acting on this company.
    pub fn root(company_id: Id) -> Self {
        let identity = Identity { company_id, credential: Credential::Root, on_behalf_of: None };
        Self { identity, actor: Actor { is_root: true, ..Actor::default() }, check: None }
    }

    pub(super) fn countersign(company_id: Id) -> Self {
        Self { identity: Identity::countersign(company_id), actor: Actor::default(), check: None }
    }

    pub fn viewer(&self) -> Viewer {
        Viewer::new(self.identity.company_id, &self.actor)
    }

    /// What a load that names no issue would return, if nothing has changed since the check. The
    /// commit finds out if something has. It would not for a run's token, which is left out.
    pub(super) fn presumed_load(&self) -> Option<Box<Loaded>> {
        let check = self.check.as_ref().filter(|_| self.actor.run.is_none())?;
        // Never ahead of the database's clock, so that later commands on the issue sort after.
        let elapsed =
            chrono::TimeDelta::microseconds(check.received.elapsed().as_micros().try_into().ok()?);
        Some(Box::new(Loaded {
            state: State {
                now: check.time + elapsed,
                directory: check.directory.clone(),
                ..State::default()
            },
            grant: check.grant.clone(),
            receipt: None,
            directory_version: check.directory_version,
        }))
    }
}
