//! A company, and the principals that a test adds to it.

use countersign::proto::{
    CreatePrincipalRequest, CreateTokenRequest, Principal, PrincipalKind, Role,
};

use super::Caller;

#[derive(Clone, Debug)]
pub struct Company {
    pub id: String,
    pub admin: Caller,
}

impl Company {
    pub async fn agent(&self, name: &str) -> Caller {
        self.add(principal(name, PrincipalKind::Agent, Role::Unspecified)).await
    }

    pub async fn low_trust_agent(&self, name: &str) -> Caller {
        let agent = principal(name, PrincipalKind::Agent, Role::Unspecified);
        self.add(Principal { low_trust: true, ..agent }).await
    }

    pub async fn member(&self, name: &str) -> Caller {
        self.add(principal(name, PrincipalKind::User, Role::Member)).await
    }

    pub async fn board(&self, name: &str) -> Caller {
        self.add(principal(name, PrincipalKind::User, Role::Board)).await
    }

    pub async fn service(&self, name: &str) -> Caller {
        self.add(principal(name, PrincipalKind::Service, Role::Unspecified)).await
    }

    /// A service that may act on behalf of users.
    pub async fn relay(&self, name: &str) -> Caller {
        let service = principal(name, PrincipalKind::Service, Role::Unspecified);
        self.add(Principal { relay: true, ..service }).await
    }

    /// Creates any principal, with a token.
    pub async fn add(&self, principal: Principal) -> Caller {
        let mut directory = self.admin.directory();
        let request = CreatePrincipalRequest { principal: Some(principal), ..Default::default() };
        let created = directory.create_principal(request).await.unwrap().into_inner();
        let id = created.principal.unwrap().id;
        let request = CreateTokenRequest { principal_id: id.clone(), ..Default::default() };
        let token = directory.create_token(request).await.unwrap().into_inner().token;
        Caller { id, ..self.admin.with_token(&token) }
    }
}

fn principal(name: &str, kind: PrincipalKind, role: Role) -> Principal {
    Principal { name: name.into(), kind: kind.into(), role: role.into(), ..Default::default() }
}
