//! Each company's directory, kept in memory and checked against its version on every load.

use std::sync::Arc;

use serde::Deserialize;
use sqlx::{PgConnection, types::Json};

use super::{Result, Store};
use crate::domain::{
    Id,
    directory::{Company, Directory, Principal, Rules},
};

#[derive(Deserialize)]
struct Update {
    company: Company,
    rules: Rules,
    principals: Vec<Principal>,
}

impl Store {
    /// The directory at `version` or later. Version 0 is a company that does not exist.
    pub(super) async fn directory_at(
        &self,
        connection: &mut PgConnection,
        company_id: Id,
        version: i64,
    ) -> Result<Arc<Directory>> {
        let blank = || {
            let company = Company { id: company_id, ..Company::default() };
            Arc::new(Directory::default().advanced(company, Rules::default(), Vec::new()))
        };
        if version == 0 {
            return Ok(blank());
        }
        let mut known = self.directories.get(&company_id).await.unwrap_or_else(blank);
        if known.version() == version {
            return Ok(known);
        }
        let mut update = changes_since(connection, &known).await?;
        // The database has gone back in time, as after a failover that lost commits.
        if update.company.directory_version < known.version() {
            known = blank();
            update = changes_since(connection, &known).await?;
        }
        let directory = Arc::new(known.advanced(update.company, update.rules, update.principals));
        self.directories.insert(company_id, directory.clone()).await;
        Ok(directory)
    }

    /// The latest version that a load on this replica has seen.
    pub async fn known_directory_version(&self, company_id: Id) -> Option<i64> {
        self.directories.get(&company_id).await.map(|directory| directory.version())
    }

    /// The company of a principal, for the root token, which has none of its own.
    pub async fn company_of_principal(&self, principal_id: Id) -> Result<Option<Id>> {
        let query = sqlx::query_scalar(
            "SELECT company_id FROM companies JOIN principals USING (company_id) WHERE id = $1",
        );
        Ok(query.bind(principal_id).fetch_optional(&self.pool).await?)
    }
}

async fn changes_since(connection: &mut PgConnection, known: &Directory) -> Result<Update> {
    let query = sqlx::query_scalar(
        "SELECT json_build_object(
             'company', c,
             'rules', (SELECT to_json(r) FROM completion_rules r WHERE r.company_id = $1
                       ORDER BY r.version DESC LIMIT 1),
             'principals', ARRAY(SELECT to_json(p) FROM principals p
                                 WHERE p.company_id = $1 AND p.directory_version > $2))
         FROM companies c WHERE c.company_id = $1",
    );
    let Json(update) =
        query.bind(known.company.id).bind(known.version()).fetch_one(connection).await?;
    Ok(update)
}
