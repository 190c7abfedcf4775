//! A replica together with its database.

use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

use countersign::{client::Client, proto::CreateCompanyRequest};
use sqlx::PgPool;
use uuid::Uuid;

use super::{Company, Database, Replica, countersign};

pub const ROOT_TOKEN: &str = "root-token-for-tests-only";

/// Dereferences to its [`Replica`], for the address, logs, signals and restarts.
pub struct Server {
    replica: Replica,
    database: Arc<Database>,
    env: Vec<(String, String)>,
}

impl Server {
    /// A replica on a new database, with these extra environment variables.
    pub async fn start(env: &[(&str, &str)]) -> Self {
        Self::start_on(Database::create().await, env).await
    }

    /// For a database that the test has prepared, or one on a private PostgreSQL.
    pub async fn start_on(database: Database, env: &[(&str, &str)]) -> Self {
        let server = Self::launch(Arc::new(database), owned(env).collect()).await;
        server.database.run_setup().await;
        server
    }

    /// Another replica on the same database, with the same settings.
    pub async fn replica(&self) -> Self {
        self.replica_with(&[]).await
    }

    /// Another replica on the same database, with these settings changed.
    pub async fn replica_with(&self, env: &[(&str, &str)]) -> Self {
        let env = self.env.iter().cloned().chain(owned(env)).collect();
        Self::launch(Arc::clone(&self.database), env).await
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    /// For raw SQL on the database.
    pub fn sql(&self) -> &PgPool {
        self.database.pool()
    }

    /// A client with the root token.
    pub async fn root(&self) -> Client {
        self.client(ROOT_TOKEN).await
    }

    /// A new company, whose only principal is "admin".
    pub async fn company(&self) -> Company {
        let request = CreateCompanyRequest {
            name: format!("Company {}", Uuid::new_v4()),
            owner_name: "admin".into(),
            ..Default::default()
        };
        let created = self.root().await.directory().create_company(request).await;
        let created = created.unwrap().into_inner();
        Company { id: created.company.unwrap().id, admin: self.caller(&created.token).await }
    }

    async fn launch(database: Arc<Database>, env: Vec<(String, String)>) -> Self {
        let mut command = countersign();
        command.arg("serve").env("DATABASE_URL", database.url());
        command.env("COUNTERSIGN_ROOT_TOKEN", ROOT_TOKEN).envs(env.iter().cloned());
        Self { replica: Replica::start(command).await, database, env }
    }
}

fn owned(env: &[(&str, &str)]) -> impl Iterator<Item = (String, String)> {
    env.iter().map(|(name, value)| (name.to_string(), value.to_string()))
}

impl Deref for Server {
    type Target = Replica;

    fn deref(&self) -> &Replica {
        &self.replica
    }
}

impl DerefMut for Server {
    fn deref_mut(&mut self) -> &mut Replica {
        &mut self.replica
    }
}
