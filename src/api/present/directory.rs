//! Companies, principals, tokens and rules.

use super::{duration, ids, issue::policy, time, variant};
use crate::{
    domain::{
        directory::{Company, Principal, Rules, Token},
        values::id_text,
    },
    proto,
};

impl From<Company> for proto::Company {
    fn from(company: Company) -> Self {
        Self {
            id: id_text(company.id),
            name: company.name,
            default_policy: policy(company.default_policy),
            max_agent_rounds: company.max_agent_rounds,
            max_idle_runs: company.max_idle_runs,
            max_run_duration: duration(company.max_run_millis),
            stall_after: duration(company.stall_after_millis),
            retry_backoff: duration(company.retry_backoff_millis),
            halt: company.halt.map(|halt| proto::Halt {
                actor_id: id_text(halt.actor_id),
                reason: halt.reason,
                create_time: time(halt.create_time),
            }),
            create_time: time(company.create_time),
        }
    }
}

impl From<Principal> for proto::Principal {
    fn from(principal: Principal) -> Self {
        Self {
            id: id_text(principal.id),
            name: principal.name,
            kind: principal.kind.into(),
            role: variant(principal.role),
            external_id: principal.external_id.unwrap_or_default(),
            disabled: principal.disabled,
            paused: principal.paused,
            low_trust: principal.low_trust,
            max_concurrent_runs: principal.max_concurrent_runs,
            relay: principal.relay,
            runs_agent_ids: ids(principal.runs_agent_ids),
            create_time: time(principal.create_time),
        }
    }
}

impl From<Token> for proto::Token {
    fn from(token: Token) -> Self {
        Self {
            id: id_text(token.id),
            principal_id: id_text(token.principal_id),
            name: token.name,
            create_time: time(token.create_time),
            expire_time: time(token.expire_time),
            revoke_time: time(token.revoke_time),
        }
    }
}

impl From<Rules> for proto::CompletionRules {
    fn from(rules: Rules) -> Self {
        Self {
            version: rules.version,
            unverified_claim: rules.unverified_claim.into(),
            create_time: time(rules.create_time),
            retire_time: time(rules.retire_time),
        }
    }
}
