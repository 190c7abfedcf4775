//! A company, its principals and its rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{
    Error, Id, Result, Time,
    error::ensure,
    issue::Stage,
    mentions::fold,
    values::{Digest, Millis},
};
use crate::proto::{PrincipalKind, Role, UnverifiedClaim};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    #[serde(rename = "company_id")]
    pub id: Id,
    pub name: String,
    pub default_policy: Vec<Stage>,
    pub max_agent_rounds: i32,
    pub max_idle_runs: i32,
    pub max_run_millis: Millis,
    pub stall_after_millis: Millis,
    pub retry_backoff_millis: Millis,
    pub halt: Option<Halt>,
    pub halt_count: i32,
    pub directory_version: i64,
    pub authority_version: i64,
    pub create_time: Time,
}

impl Company {
    pub fn require_running(&self) -> Result<()> {
        ensure!(
            self.halt.is_none(),
            CompanyHalted,
            "the company is halted; agents can do nothing until the board calls ResumeCompany"
        );
        Ok(())
    }

    /// Gives every setting that is zero its default.
    pub fn with_defaults(self) -> Self {
        fn or<T: Default + PartialEq>(value: T, default: T) -> T {
            if value == T::default() { default } else { value }
        }
        Self {
            max_agent_rounds: or(self.max_agent_rounds, 3),
            max_idle_runs: or(self.max_idle_runs, 20),
            max_run_millis: or(self.max_run_millis, Millis::hours(6)),
            stall_after_millis: or(self.stall_after_millis, Millis::hours(24)),
            retry_backoff_millis: or(self.retry_backoff_millis, Millis::seconds(5)),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Halt {
    pub actor_id: Id,
    pub reason: String,
    pub create_time: Time,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Principal {
    pub id: Id,
    pub name: String,
    pub name_digest: Digest,
    pub kind: PrincipalKind,
    pub role: Option<Role>,
    pub external_id: Option<String>,
    pub disabled: bool,
    pub paused: bool,
    pub low_trust: bool,
    pub max_concurrent_runs: i32,
    pub relay: bool,
    pub runs_agent_ids: Vec<Id>,
    pub directory_version: i64,
    pub create_time: Time,
}

impl Principal {
    pub fn is_user(&self) -> bool {
        self.kind == PrincipalKind::User
    }

    pub fn is_agent(&self) -> bool {
        self.kind == PrincipalKind::Agent
    }

    pub fn is_service(&self) -> bool {
        self.kind == PrincipalKind::Service
    }

    pub fn is_admin(&self) -> bool {
        self.role == Some(Role::Admin)
    }

    pub fn is_board(&self) -> bool {
        matches!(self.role, Some(Role::Board | Role::Admin))
    }

    /// Whether this principal could resolve a card or decide a stage that names it.
    pub fn can_decide(&self) -> bool {
        !self.disabled && (self.is_user() || (self.is_agent() && !self.low_trust))
    }

    /// Whether this principal may start the agent's runs.
    pub fn runs(&self, agent_id: Id) -> bool {
        (self.is_agent() && self.id == agent_id) || self.runs_agent_ids.contains(&agent_id)
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub id: Id,
    pub principal_id: Id,
    pub name: String,
    pub secret_digest: Digest,
    pub create_time: Time,
    pub expire_time: Option<Time>,
    pub revoke_time: Option<Time>,
}

/// One version of a company's completion rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub version: i64,
    pub unverified_claim: UnverifiedClaim,
    pub create_time: Time,
    pub retire_time: Option<Time>,
}

/// A company at one `directory_version`. The maps are persistent, so the next version costs only
/// what changed.
#[derive(Clone, Debug, Default)]
pub struct Directory {
    pub company: Company,
    pub rules: Rules,
    by_id: imbl::HashMap<Id, Arc<Principal>>,
    by_folded_name: imbl::OrdMap<String, Id>,
    by_external_id: imbl::HashMap<String, Id>,
    board_ids: imbl::HashSet<Id>,
}

impl Directory {
    /// The directory after these principals were added or changed.
    pub fn advanced(&self, company: Company, rules: Rules, changed: Vec<Principal>) -> Self {
        let mut next = Self { company, rules, ..self.clone() };
        // All old keys go first, since a name may have passed from one principal to another.
        for former in changed.iter().filter_map(|principal| self.get(principal.id)) {
            next.by_folded_name.remove(&fold(&former.name));
            next.board_ids.remove(&former.id);
            if let Some(external_id) = &former.external_id {
                next.by_external_id.remove(external_id);
            }
        }
        for principal in changed {
            next.by_folded_name.insert(fold(&principal.name), principal.id);
            if let Some(external_id) = &principal.external_id {
                next.by_external_id.insert(external_id.clone(), principal.id);
            }
            if principal.is_board() && !principal.disabled {
                next.board_ids.insert(principal.id);
            }
            next.by_id.insert(principal.id, Arc::new(principal));
        }
        next
    }

    pub fn version(&self) -> i64 {
        self.company.directory_version
    }

    pub fn get(&self, id: Id) -> Option<&Arc<Principal>> {
        self.by_id.get(&id)
    }

    /// The principal that a request names in `field`.
    pub fn find(&self, field: &str, id: Id) -> Result<&Arc<Principal>> {
        self.get(id).ok_or_else(|| Error::not_found(format_args!("the principal in {field}")))
    }

    pub fn named(&self, name: &str) -> Option<Id> {
        self.by_folded_name.get(&fold(name)).copied()
    }

    /// The greatest folded name that does not sort after `text`.
    pub fn name_at_or_before(&self, text: &str) -> Option<(&str, Id)> {
        self.by_folded_name.get_prev(text).map(|(name, id)| (name.as_str(), *id))
    }

    pub fn with_external_id(&self, external_id: &str) -> Option<&Arc<Principal>> {
        self.get(*self.by_external_id.get(external_id)?)
    }

    /// The board's members that are not disabled.
    pub fn board(&self) -> impl Iterator<Item = &Arc<Principal>> {
        self.board_ids.iter().filter_map(|id| self.get(*id))
    }

    pub fn is_agent(&self, id: Id) -> bool {
        self.get(id).is_some_and(|principal| principal.is_agent())
    }

    pub fn can_decide(&self, id: Id) -> bool {
        self.get(id).is_some_and(|principal| principal.can_decide())
    }
}
