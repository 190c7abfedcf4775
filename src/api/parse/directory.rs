//! Companies and principals.

use prost_types::FieldMask;

use super::{
    check_required, duration, id, ids, issue::policy, non_negative, optional_text,
    optional_variant, variant,
};
use crate::{
    domain::{
        Error, Result,
        command::CompanyCommand,
        directory::{Company, Principal},
        error::ensure,
        limits,
    },
    proto,
};

const COMPANY_FIELDS: &[&str] = &[
    "name",
    "default_policy",
    "max_agent_rounds",
    "max_idle_runs",
    "max_run_duration",
    "stall_after",
    "retry_backoff",
];
const PRINCIPAL_FIELDS: &[&str] = &[
    "name",
    "role",
    "external_id",
    "disabled",
    "paused",
    "low_trust",
    "max_concurrent_runs",
    "relay",
    "runs_agent_ids",
];

/// A name that can be typed, mentioned and told from its neighbours.
pub fn name(field: &str, name: String) -> Result<String> {
    check_required(field, &name, limits::NAME)?;
    ensure!(
        name.trim() == name && !name.contains(char::is_control),
        Error::invalid(field, "must be one line, without control characters or spaces around it")
    );
    Ok(name)
}

pub fn company_update(company: proto::Company, mask: Option<FieldMask>) -> Result<CompanyCommand> {
    let fields = super::mask(mask, COMPANY_FIELDS)?;
    let span = |field, given| duration(field, given).map(Option::unwrap_or_default);
    let values = Company {
        name: name_if_set(&fields, "company.name", company.name)?,
        default_policy: policy("company.default_policy", company.default_policy)?,
        max_agent_rounds: non_negative("company.max_agent_rounds", company.max_agent_rounds)?,
        max_idle_runs: non_negative("company.max_idle_runs", company.max_idle_runs)?,
        max_run_millis: span("company.max_run_duration", company.max_run_duration)?,
        stall_after_millis: span("company.stall_after", company.stall_after)?,
        retry_backoff_millis: span("company.retry_backoff", company.retry_backoff)?,
        ..Company::default()
    };
    Ok(CompanyCommand::Update { values: Box::new(values), fields })
}

pub fn new_principal(principal: proto::Principal) -> Result<CompanyCommand> {
    let values = Principal {
        kind: variant("principal.kind", principal.kind)?,
        name: name("principal.name", principal.name.clone())?,
        ..settings(&principal)?
    };
    Ok(CompanyCommand::CreatePrincipal(Box::new(values)))
}

pub fn principal_update(
    principal: proto::Principal,
    mask: Option<FieldMask>,
) -> Result<CompanyCommand> {
    let id = id("principal.id", &principal.id)?;
    let fields = super::mask(mask, PRINCIPAL_FIELDS)?;
    let name = name_if_set(&fields, "principal.name", principal.name.clone())?;
    Ok(CompanyCommand::UpdatePrincipal {
        values: Box::new(Principal { id, name, ..settings(&principal)? }),
        fields,
    })
}

fn name_if_set(fields: &[String], field: &str, given: String) -> Result<String> {
    if fields.iter().any(|path| path == "name") { name(field, given) } else { Ok(String::new()) }
}

fn settings(principal: &proto::Principal) -> Result<Principal> {
    Ok(Principal {
        role: optional_variant("principal.role", principal.role)?,
        external_id: optional_text("principal.external_id", &principal.external_id, limits::NAME)?,
        disabled: principal.disabled,
        paused: principal.paused,
        low_trust: principal.low_trust,
        max_concurrent_runs: non_negative(
            "principal.max_concurrent_runs",
            principal.max_concurrent_runs,
        )?,
        relay: principal.relay,
        runs_agent_ids: ids("principal.runs_agent_ids", &principal.runs_agent_ids, limits::FLEET)?,
        ..Principal::default()
    })
}
