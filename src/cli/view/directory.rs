//! Companies, principals and tokens.

use std::time::Duration;

use super::{Names, Sheet, issues, join, short, table, time, when, word};
use crate::proto::{Company, Principal, Token, WhoAmIResponse};

pub fn caller(me: &WhoAmIResponse) -> String {
    let principal = me.principal.clone().unwrap_or_default();
    Sheet::default()
        .field("Name", &principal.name)
        .field("Id", &principal.id)
        .field("Kind", join([word(principal.kind()), traits(&principal)]))
        .field("Company", &me.company_id)
        .field("Run", short(&me.run_id))
        .field("Token", short(&me.token_id))
        .finish()
}

pub fn principals(principals: &[Principal]) -> String {
    let rows = principals
        .iter()
        .map(|it| [short(&it.id).into(), it.name.clone(), word(it.kind()), traits(it)]);
    table(["ID", "NAME", "KIND", "TRAITS"], rows)
}

pub fn tokens(tokens: &[Token], names: &Names) -> String {
    let rows = tokens.iter().map(|token| {
        let [created, expires, revoked] =
            [token.create_time, token.expire_time, token.revoke_time].map(time);
        [
            short(&token.id).into(),
            names.of(&token.principal_id),
            token.name.clone(),
            created,
            expires,
            revoked,
        ]
    });
    table(["ID", "PRINCIPAL", "NAME", "CREATED", "EXPIRES", "REVOKED"], rows)
}

pub fn companies(companies: &[Company]) -> String {
    let rows = companies.iter().map(|it| [it.id.clone(), time(it.create_time), it.name.clone()]);
    table(["ID", "CREATED", "NAME"], rows)
}

pub fn company(company: &Company, names: &Names) -> String {
    let mut sheet = Sheet::default();
    sheet
        .field("Company", &company.id)
        .field("Name", &company.name)
        .field("Agent rounds", company.max_agent_rounds.to_string())
        .field("Idle runs", company.max_idle_runs.to_string())
        .field("Longest run", span(company.max_run_duration))
        .field("Stall after", span(company.stall_after))
        .field("Retry after", span(company.retry_backoff));
    if let Some(policy) = &company.default_policy {
        issues::stages(&mut sheet, &policy.stages, names);
    }
    if let Some(halt) = &company.halt {
        let by = format!("{} by {}", time(halt.create_time), names.actor(&halt.actor_id));
        sheet
            .field("Halted", join([&by, &halt.reason]))
            .advice("Next: `countersign resume --company`");
    }
    sheet.finish()
}

fn traits(principal: &Principal) -> String {
    join([
        word(principal.role()),
        when(principal.disabled, "disabled"),
        when(principal.paused, "paused"),
        when(principal.low_trust, "low-trust"),
        when(principal.relay, "relay"),
    ])
}

fn span(duration: Option<prost_types::Duration>) -> String {
    let duration = duration.and_then(|duration| Duration::try_from(duration).ok());
    duration.map(|duration| humantime::format_duration(duration).to_string()).unwrap_or_default()
}
