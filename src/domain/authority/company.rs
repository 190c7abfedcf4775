//! Who may change a company, its principals, its tokens and its rules.

use super::board_only;
use crate::domain::{
    Actor, Error, Id, Result, State, command::CompanyCommand, directory::Principal, error::ensure,
};

pub fn authorize(state: &State, actor: &Actor, command: &CompanyCommand) -> Result<()> {
    let token_holder_id = || {
        let token = state.facts.token.as_ref().ok_or_else(|| Error::not_found("the token"))?;
        Ok::<_, Error>(token.principal_id)
    };
    match command {
        CompanyCommand::Create { .. } => {
            ensure!(actor.is_root, PermissionDenied, "only the root token creates companies");
        }
        CompanyCommand::CreateToken { principal_id, .. } => may_issue(state, actor, *principal_id)?,
        CompanyCommand::ReplaceToken { .. } => may_issue(state, actor, token_holder_id()?)?,
        CompanyCommand::RevokeToken { .. } => {
            // Another user's token is hidden, so it is not found rather than forbidden.
            ensure!(actor.is_user(), PermissionDenied, "only users manage tokens");
            ensure!(manages_tokens_of(actor, token_holder_id()?), Error::not_found("the token"));
        }
        CompanyCommand::Halt { .. } | CompanyCommand::Resume => {
            board_only(actor, "halts and resumes the company")?;
        }
        CompanyCommand::Update { .. }
        | CompanyCommand::CreatePrincipal(_)
        | CompanyCommand::UpdatePrincipal { .. }
        | CompanyCommand::SetRules(_)
        | CompanyCommand::RetireReviews { .. } => ensure!(
            actor.is(Principal::is_admin),
            PermissionDenied,
            "only an admin manages principals, settings and rules"
        ),
    }
    Ok(())
}

pub fn manages_tokens_of(actor: &Actor, holder_id: Id) -> bool {
    actor.is(Principal::is_admin) || (actor.is_user() && actor.is_one(holder_id))
}

fn may_issue(state: &State, actor: &Actor, holder_id: Id) -> Result<()> {
    let holder = state.directory.find("principal_id", holder_id)?;
    ensure!(
        manages_tokens_of(actor, holder_id) || (actor.is_root && holder.is_admin()),
        PermissionDenied,
        "a user issues tokens to themselves, an admin to anyone, and the root token to an admin"
    );
    Ok(())
}
