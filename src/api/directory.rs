//! `DirectoryService`.

use std::sync::Arc;

use tonic::Request;

use super::{Answer, Api, Write, answer, open, open_write, paging::pager, parse};
use crate::{
    auth::Secret,
    domain::{
        Command, Error, Id, Reply, Result,
        authority::reading::token_scope,
        command::CompanyCommand,
        limits,
        values::{Digest, id_text},
    },
    pipeline::Caller,
    proto::{directory_service_server::DirectoryService, *},
};

impl Api {
    async fn on_company(&self, write: Write, command: CompanyCommand) -> Result<Reply> {
        self.execute(write, Command::Company(command)).await
    }
}

impl Write {
    /// The root token has no company, so its call says which one it concerns.
    fn in_company(mut self, company_id: Id) -> Self {
        self.call.caller = Arc::new(Caller::root(company_id));
        self
    }
}

#[tonic::async_trait]
impl DirectoryService for Api {
    async fn create_company(
        &self,
        request: Request<CreateCompanyRequest>,
    ) -> Answer<CreateCompanyResponse> {
        let (write, request) = open_write!(request);
        // Receipts are kept in a company, so a repeat must arrive at the same one.
        let company_id = write.request.as_ref().map_or_else(Id::now_v7, |key| {
            let digest = Digest::of(&[b"company/", key.id.as_bytes()]);
            uuid::Builder::from_custom_bytes(std::array::from_fn(|at| digest.0[at])).into_uuid()
        });
        let secret = Secret::new()?;
        let command = CompanyCommand::Create {
            name: parse::directory::name("name", request.name)?,
            owner_name: parse::directory::name("owner_name", request.owner_name)?,
            secret: secret.digest(),
        };
        let reply = self.on_company(write.in_company(company_id), command).await?;
        answer(CreateCompanyResponse {
            company: reply.company.map(Into::into),
            owner: reply.principal.map(Into::into),
            token: reply.token.map(|token| secret.token(company_id, token.id)).unwrap_or_default(),
            replayed: reply.replayed,
        })
    }

    async fn get_company(&self, request: Request<GetCompanyRequest>) -> Answer<GetCompanyResponse> {
        let (call, _) = open(request)?;
        let (_, state) = self.pipeline.identify(&call.caller.identity).await?;
        answer(GetCompanyResponse { company: Some(state.directory.company.clone().into()) })
    }

    async fn list_companies(
        &self,
        request: Request<ListCompaniesRequest>,
    ) -> Answer<ListCompaniesResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let (companies, next_page_token) =
            pager.finish(self.store.companies(pager.page(false)).await?, Into::into);
        answer(ListCompaniesResponse { companies, next_page_token })
    }

    async fn update_company(
        &self,
        request: Request<UpdateCompanyRequest>,
    ) -> Answer<UpdateCompanyResponse> {
        let (write, request) = open_write!(request);
        let company = parse::message("company", request.company)?;
        if parse::optional_id("company.id", &company.id)?.is_some_and(|id| id != write.company_id())
        {
            return Err(Error::not_found("company.id").into());
        }
        let reply = self
            .on_company(write, parse::directory::company_update(company, request.update_mask)?)
            .await?;
        answer(UpdateCompanyResponse {
            company: reply.company.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn create_principal(
        &self,
        request: Request<CreatePrincipalRequest>,
    ) -> Answer<CreatePrincipalResponse> {
        let (write, request) = open_write!(request);
        let command =
            parse::directory::new_principal(parse::message("principal", request.principal)?)?;
        let reply = self.on_company(write, command).await?;
        answer(CreatePrincipalResponse {
            principal: reply.principal.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn update_principal(
        &self,
        request: Request<UpdatePrincipalRequest>,
    ) -> Answer<UpdatePrincipalResponse> {
        let (write, request) = open_write!(request);
        let principal = parse::message("principal", request.principal)?;
        let reply = self
            .on_company(write, parse::directory::principal_update(principal, request.update_mask)?)
            .await?;
        answer(UpdatePrincipalResponse {
            principal: reply.principal.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn list_principals(
        &self,
        request: Request<ListPrincipalsRequest>,
    ) -> Answer<ListPrincipalsResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let kind = parse::optional_variant("kind", request.kind)?;
        let listed = self.store.principals(call.caller.viewer(), kind, pager.page(false)).await?;
        let (principals, next_page_token) = pager.finish(listed, Into::into);
        answer(ListPrincipalsResponse { principals, next_page_token })
    }

    async fn who_am_i(&self, request: Request<WhoAmIRequest>) -> Answer<WhoAmIResponse> {
        let (call, _) = open(request)?;
        let (actor, _) = self.pipeline.identify(&call.caller.identity).await?;
        answer(WhoAmIResponse {
            company_id: id_text(call.caller.identity.company_id),
            run_id: id_text(actor.run_id()),
            token_id: id_text(actor.token_id),
            principal: actor.principal.map(|principal| Arc::unwrap_or_clone(principal).into()),
        })
    }

    async fn create_token(
        &self,
        request: Request<CreateTokenRequest>,
    ) -> Answer<CreateTokenResponse> {
        let (mut write, request) = open_write!(request);
        let actor = &write.call.caller.actor;
        let given_id = parse::optional_id("principal_id", &request.principal_id)?;
        let principal_id = parse::message("principal_id", given_id.or(actor.id()))?;
        if actor.is_root {
            let company_id = self.store.company_of_principal(principal_id).await?;
            write = write.in_company(company_id.unwrap_or_default());
        }
        let (company_id, secret) = (write.company_id(), Secret::new()?);
        let command = CompanyCommand::CreateToken {
            principal_id,
            name: parse::text("name", request.name, limits::NAME)?,
            expire_time: parse::time("expire_time", request.expire_time)?,
            secret: secret.digest(),
        };
        let reply = self.on_company(write, command).await?;
        let token_id = reply.token.map(|token| token.id);
        answer(CreateTokenResponse {
            token_id: id_text(token_id),
            token: token_id.map(|id| secret.token(company_id, id)).unwrap_or_default(),
            replayed: reply.replayed,
        })
    }

    async fn list_tokens(&self, request: Request<ListTokensRequest>) -> Answer<ListTokensResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let holder_id = token_scope(
            &call.caller.actor,
            parse::optional_id("principal_id", &request.principal_id)?,
        )?;
        let listed = self.store.tokens(call.caller.viewer(), holder_id, pager.page(false)).await?;
        let (tokens, next_page_token) = pager.finish(listed, Into::into);
        answer(ListTokensResponse { tokens, next_page_token })
    }

    async fn revoke_token(
        &self,
        request: Request<RevokeTokenRequest>,
    ) -> Answer<RevokeTokenResponse> {
        let (write, request) = open_write!(request);
        let token_id = parse::id("token_id", &request.token_id)?;
        let reply = self.on_company(write, CompanyCommand::RevokeToken { token_id }).await?;
        answer(RevokeTokenResponse { token: reply.token.map(Into::into), replayed: reply.replayed })
    }
}
