//! Gives a new embedded database a company, an admin and an agent, and saves their tokens.

use std::sync::Arc;

use anyhow::Context;

use super::Replica;
use crate::{
    auth::Secret,
    domain::{Command, Id, Reply, command::CompanyCommand, directory::Principal},
    embedded::{DataDir, Saved},
    pipeline::{Caller, Order},
    proto::PrincipalKind,
};

/// A fixed id, so that a start which was cut short finds what it had made and carries on.
const COMPANY_ID: Id = uuid::uuid!("00000000-0000-8000-8000-000000000001");
const ADMIN: &str = "admin";
const AGENT: &str = "agent";

/// Returns the admin's token if this start issued it.
pub async fn ensure(replica: &Replica, data_dir: &DataDir) -> anyhow::Result<Option<String>> {
    let root = Arc::new(Caller::root(COMPANY_ID));
    let (_, state) = replica.pipeline.identify(&root.identity).await?;
    let is_new = state.directory.version() == 0;
    let saved_admin = data_dir.read(Saved::AdminToken)?.filter(|_| !is_new);
    if saved_admin.is_some() && data_dir.read(Saved::AgentToken)?.is_some() {
        return Ok(None);
    }

    let secret = Secret::new()?;
    let command = match state
        .directory
        .board()
        .filter(|member| member.is_admin())
        .min_by_key(|admin| admin.id)
    {
        Some(admin) => new_token(admin.id, &secret),
        None => CompanyCommand::Create {
            name: "Local".into(),
            owner_name: ADMIN.into(),
            secret: secret.digest(),
        },
    };
    let admin_token = token(&secret, send(replica, &root, command).await?)?;
    let admin = replica.authenticator.authenticate(&admin_token, None).await?;

    let agent_id = match state.directory.named(AGENT) {
        Some(id) => id,
        None => {
            let agent = Principal {
                name: AGENT.into(),
                kind: PrincipalKind::Agent,
                ..Principal::default()
            };
            let reply =
                send(replica, &admin, CompanyCommand::CreatePrincipal(Box::new(agent))).await?;
            reply.principal.context("the agent was not created")?.id
        }
    };
    let secret = Secret::new()?;
    data_dir.save(
        Saved::AgentToken,
        &token(&secret, send(replica, &admin, new_token(agent_id, &secret)).await?)?,
    )?;
    data_dir.save(Saved::AdminToken, &admin_token)?;
    Ok(Some(admin_token))
}

fn new_token(principal_id: Id, secret: &Secret) -> CompanyCommand {
    CompanyCommand::CreateToken {
        principal_id,
        name: "data directory".into(),
        expire_time: None,
        secret: secret.digest(),
    }
}

async fn send(
    replica: &Replica,
    caller: &Arc<Caller>,
    command: CompanyCommand,
) -> anyhow::Result<Reply> {
    let order = Order {
        caller: caller.clone(),
        command: Arc::new(Command::Company(command)),
        request: None,
    };
    Ok(replica.pipeline.execute(order).await?)
}

fn token(secret: &Secret, reply: Reply) -> anyhow::Result<String> {
    Ok(secret.token(COMPANY_ID, reply.token.context("no token was issued")?.id))
}
