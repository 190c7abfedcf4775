//! Who may reach an RPC, and who may read what.

use super::{company::manages_tokens_of, low_trust, root_only_founds, run_not_live};
use crate::domain::{Actor, Error, Id, Result, directory::Principal, error::ensure, issue::Issue};
use crate::proto::{Access, CallerKind};

/// The part of a company that a caller sees. Every query of the store takes one.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    company_id: Id,
    low_trust_id: Option<Id>,
    ended_run_id: Option<Id>,
}

impl Viewer {
    pub fn new(company_id: Id, actor: &Actor) -> Self {
        Self {
            company_id,
            low_trust_id: actor.id().filter(|_| actor.is_low_trust()),
            ended_run_id: actor.run_id().filter(|_| actor.run_has_ended),
        }
    }

    pub fn company_id(self) -> Id {
        self.company_id
    }

    /// If set, the viewer sees only the issues that involve this agent, and its own runs.
    pub fn only_involving(self) -> Option<Id> {
        self.low_trust_id
    }

    pub fn may_read_run(self, run_id: Id) -> Result<()> {
        ensure!(self.ended_run_id.is_none_or(|own| own == run_id), run_not_live());
        Ok(())
    }
}

/// Refuses a kind of caller that an RPC has not declared.
pub fn require_kind(actor: &Actor, access: &Access) -> Result<()> {
    match actor.kind() {
        kind if access.callers().any(|declared| declared == kind) => Ok(()),
        CallerKind::EndedRun => Err(run_not_live()),
        CallerKind::LowTrust => Err(low_trust()),
        CallerKind::Root => Err(root_only_founds()),
        CallerKind::Relay => Err(Error::denied(
            "on a user's behalf, a relay only reads their inbox, resolves cards and decides stages",
        )),
        _ => Err(Error::denied("only the root token may call this")),
    }
}

pub fn sees(actor: &Actor, issue: &Issue) -> bool {
    actor.is(|caller| !caller.low_trust || issue.involves(caller.id)) || actor.is_countersign()
}

/// Whose tokens a list may show: one principal's, or with `None` everyone's.
pub fn token_scope(actor: &Actor, wanted: Option<Id>) -> Result<Option<Id>> {
    let holder_id = wanted.or(actor.id().filter(|_| !actor.is(Principal::is_admin)));
    ensure!(
        holder_id.map_or(actor.is(Principal::is_admin), |id| manages_tokens_of(actor, id)),
        Error::denied("a user lists their own tokens, and an admin anyone's")
    );
    Ok(holder_id)
}
