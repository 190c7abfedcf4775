//! Calls on the company, its directory and its rules.

use countersign::proto::*;
use futures::FutureExt;

use super::{Calls, job, mask};
use crate::{
    call,
    measure::Job,
    send,
    world::{World, unique},
};

impl Calls<'_> {
    pub(super) async fn on_company(&self, name: &str) -> Option<Job> {
        let World { admin, reviewer, server, .. } = self.world;
        let rules = || {
            Some(CompletionRules {
                unverified_claim: UnverifiedClaim::Wait.into(),
                ..Default::default()
            })
        };
        let set_rules = || {
            send!(
                admin,
                decisions.set_completion_rules,
                SetCompletionRulesRequest { rules: rules() }
            )
        };
        let create_token = || send!(admin, directory.create_token, CreateTokenRequest {});
        Some(match name {
            "Reconcile" => job(send!(admin, decisions.reconcile, ReconcileRequest {})),
            "GetCompletionRules" => {
                job(call!(admin, decisions.get_completion_rules, GetCompletionRulesRequest {}))
            }
            "SetCompletionRules" => job(set_rules()),
            "RetireReviews" => {
                let rules_version = set_rules().await.rules.unwrap().version - 1;
                job(send!(admin, decisions.retire_reviews, RetireReviewsRequest { rules_version }))
            }
            "WhoAmI" => job(call!(admin, directory.who_am_i, WhoAmIRequest {})),
            "GetCompany" => job(call!(admin, directory.get_company, GetCompanyRequest {})),
            "UpdateCompany" => {
                let company = Some(Company { name: unique(), ..Default::default() });
                job(send!(
                    admin,
                    directory.update_company,
                    UpdateCompanyRequest { company, update_mask: mask("name") }
                ))
            }
            "CreateCompany" => job(send!(
                server.root().await,
                directory.create_company,
                CreateCompanyRequest { name: unique(), owner_name: "admin".into() }
            )),
            "ListCompanies" => {
                job(call!(server.root().await, directory.list_companies, ListCompaniesRequest {}))
            }
            "CreatePrincipal" => {
                let principal = Some(Principal {
                    name: unique(),
                    kind: PrincipalKind::Agent.into(),
                    ..Default::default()
                });
                job(send!(admin, directory.create_principal, CreatePrincipalRequest { principal }))
            }
            "UpdatePrincipal" => {
                let principal = Some(Principal {
                    id: reviewer.id.clone(),
                    external_id: unique(),
                    ..Default::default()
                });
                job(send!(
                    admin,
                    directory.update_principal,
                    UpdatePrincipalRequest { principal, update_mask: mask("external_id") }
                ))
            }
            "ListPrincipals" => {
                job(call!(admin, directory.list_principals, ListPrincipalsRequest {}))
            }
            "CreateToken" => job(create_token()),
            "ListTokens" => job(call!(admin, directory.list_tokens, ListTokensRequest {})),
            "RevokeToken" => job(send!(
                admin,
                directory.revoke_token,
                RevokeTokenRequest { token_id: create_token().await.token_id }
            )),
            "HaltCompany and ResumeCompany" => {
                let halt = send!(admin, runs.halt_company, HaltCompanyRequest {});
                let resume = send!(admin, runs.resume_company, ResumeCompanyRequest {});
                job(halt.then(|_| resume))
            }
            _ => return None,
        })
    }
}
