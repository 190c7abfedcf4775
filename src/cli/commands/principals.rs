//! Users, agents and services.

use anyhow::Result;

use super::Execute;
use crate::{
    cli::{
        input::{self, Limit},
        session::Session,
        view::directory as view,
    },
    client::json::Json,
    proto::*,
};

#[derive(clap::Args)]
pub struct WhoAmI {}

impl Execute for WhoAmI {
    async fn execute(self, session: &Session) -> Result<()> {
        let me = session.call(WhoAmIRequest {}).await?;
        session.print(&me, view::caller(&me))
    }
}

#[derive(clap::Args)]
pub struct Settings {
    /// For a user: their standing
    #[arg(long, value_parser = input::named::<Role>())]
    role: Option<Role>,
    /// The subject of the principal's JWTs
    #[arg(long, value_name = "SUBJECT")]
    external_id: Option<String>,
    /// Refuse its credentials
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    disabled: Option<bool>,
    /// For an agent: start no run
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    paused: Option<bool>,
    /// For an agent: see only its own issues, and only comment and run
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    low_trust: Option<bool>,
    /// For an agent: how many runs it may have at once
    #[arg(long, value_name = "COUNT")]
    max_concurrent_runs: Option<i32>,
    /// For a service: carry users' decisions, as a chat bot does
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    relay: Option<bool>,
    /// For a service: all the agents whose runs it may start
    #[arg(long, value_name = "NAME", num_args = 0..)]
    runs: Option<Vec<String>>,
}

impl Settings {
    async fn into_principal(self, session: &Session) -> Result<Principal> {
        Ok(Principal {
            role: self.role.unwrap_or_default().into(),
            external_id: self.external_id.unwrap_or_default(),
            disabled: self.disabled.unwrap_or_default(),
            paused: self.paused.unwrap_or_default(),
            low_trust: self.low_trust.unwrap_or_default(),
            max_concurrent_runs: self.max_concurrent_runs.unwrap_or_default(),
            relay: self.relay.unwrap_or_default(),
            runs_agent_ids: session.principal_ids(&self.runs.unwrap_or_default()).await?,
            ..Default::default()
        })
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add a principal. `token create` then gives it a token
    Create {
        #[arg(value_parser = input::named::<PrincipalKind>())]
        kind: PrincipalKind,
        /// Unique in the company, whatever its letter case
        name: String,
        #[command(flatten)]
        settings: Settings,
    },
    /// List principals
    List {
        /// Only this kind
        #[arg(long, value_parser = input::named::<PrincipalKind>())]
        kind: Option<PrincipalKind>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Change a principal. A switch is turned off like --paused=false
    Update {
        /// The principal's name, id or short id
        principal: String,
        /// A new name
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        settings: Settings,
    },
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::Create { kind, name, settings } => {
                let settings = settings.into_principal(session).await?;
                let principal = Some(Principal { name, kind: kind.into(), ..settings });
                let request = CreatePrincipalRequest { principal, ..Default::default() };
                let created = session.call(request).await?;
                confirm(session, &created, &created.principal)
            }
            Self::List { kind, limit } => {
                let kind = kind.unwrap_or_default().into();
                let request = ListPrincipalsRequest { kind, ..Default::default() };
                session.list(request, limit, |principals, _| view::principals(principals)).await
            }
            Self::Update { principal, name, settings } => {
                let update_mask = Some(input::mask([
                    ("name", name.is_some()),
                    ("role", settings.role.is_some()),
                    ("external_id", settings.external_id.is_some()),
                    ("disabled", settings.disabled.is_some()),
                    ("paused", settings.paused.is_some()),
                    ("low_trust", settings.low_trust.is_some()),
                    ("max_concurrent_runs", settings.max_concurrent_runs.is_some()),
                    ("relay", settings.relay.is_some()),
                    ("runs_agent_ids", settings.runs.is_some()),
                ])?);
                let principal = Some(Principal {
                    id: session.principal_id(&principal).await?,
                    name: name.unwrap_or_default(),
                    ..settings.into_principal(session).await?
                });
                let request =
                    UpdatePrincipalRequest { principal, update_mask, ..Default::default() };
                let updated = session.call(request).await?;
                confirm(session, &updated, &updated.principal)
            }
        }
    }
}

fn confirm(session: &Session, response: &impl Json, principal: &Option<Principal>) -> Result<()> {
    session.print(response, view::principals(principal.as_slice()))
}
