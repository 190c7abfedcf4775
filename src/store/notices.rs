//! Tells other replicas that a company has new events. A notice is only a hint.

use sqlx::postgres::PgListener;

use super::{Result, Store};
use crate::domain::Id;

const CHANNEL: &str = "countersign";

pub struct Listener(PgListener);

pub enum Notice {
    Changed {
        replica_id: Id,
        company_id: Id,
    },
    /// The connection was lost and made again, so anything may have been missed.
    Gap,
}

impl Store {
    /// Runs after the commit, because NOTIFY inside it would make all commits queue.
    pub async fn notify(&self, replica_id: Id, company_ids: &[Id]) -> Result<()> {
        let query =
            sqlx::query("SELECT pg_notify($1, $2::text || ' ' || id::text) FROM unnest($3) id");
        query.bind(CHANNEL).bind(replica_id).bind(company_ids).execute(&self.control).await?;
        Ok(())
    }

    pub async fn listen(&self) -> Result<Listener> {
        let mut listener = PgListener::connect_with(&self.control).await?;
        listener.listen(CHANNEL).await?;
        Ok(Listener(listener))
    }
}

impl Listener {
    pub async fn next(&mut self) -> Result<Notice> {
        // `recv` would hide a reconnect.
        let notification = self.0.try_recv().await?;
        let parsed = notification.and_then(|notification| {
            let (replica, company) = notification.payload().split_once(' ')?;
            Some(Notice::Changed {
                replica_id: replica.parse().ok()?,
                company_id: company.parse().ok()?,
            })
        });
        Ok(parsed.unwrap_or(Notice::Gap))
    }
}
