//! Companies.

use anyhow::Result;

use super::Execute;
use crate::{
    cli::{input::Limit, session::Session, terminal, view::directory as view},
    proto::{CreateCompanyRequest, GetCompanyRequest, ListCompaniesRequest},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show your company's settings, and whether it is halted
    Show,
    /// With the root token: create a company, and print its first admin's token
    Create {
        /// The company's name
        name: String,
        /// The first admin's name
        #[arg(long, default_value = "admin", value_name = "NAME")]
        owner: String,
    },
    /// With the root token: list companies
    List(Limit),
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::Show => {
                let found = session.call(GetCompanyRequest {}).await?;
                let company = found.company.clone().unwrap_or_default();
                session.show(&found, |names| view::company(&company, names)).await
            }
            Self::Create { name, owner } => {
                let request =
                    CreateCompanyRequest { name, owner_name: owner, ..Default::default() };
                let created = session.call(request).await?;
                terminal::note(&format!(
                    "Created company {} with admin {}, whose token is shown only now.",
                    created.company.as_ref().map_or("", |company| &company.id),
                    created.owner.as_ref().map_or("", |owner| &owner.id),
                ));
                session.print(&created, &created.token)
            }
            Self::List(limit) => {
                let request = ListCompaniesRequest::default();
                session.list(request, limit, |companies, _| view::companies(companies)).await
            }
        }
    }
}
