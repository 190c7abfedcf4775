//! Reads cards as they stand by the database's clock, whether or not a sweep has been there.

use super::{
    Key, Result, Store,
    select::{Listed, Page, Select, Table},
    tables::{found, names},
};
use crate::{
    domain::{Id, Time, authority::reading::Viewer, card::Card},
    proto::InteractionStatus as Status,
};

impl Table for Card {
    const NAME: &str = "interactions";
    const BYTES: &str = "pg_column_size(t.content) + coalesce(pg_column_size(t.response), 0)";
    const ISSUE: Option<&str> = Some("issue_id");
}

impl Store {
    /// A card, with the time at which it was read.
    pub async fn card(
        &self,
        viewer: Viewer,
        key: Key<'_>,
        issue_id: Option<Id>,
    ) -> Result<(Card, Time)> {
        let read = async || {
            let row = self.look_up(&self.card_lookups, viewer, key).await?.map(|row| *row);
            found("the card", row.filter(|(card, _)| issue_id.is_none_or(|id| id == card.issue_id)))
        };
        let (mut card, now) = read().await?;
        if card.is_overdue(now) {
            Box::pin(self.wait_for_commits(viewer)).await?;
            card = read().await?.0;
        }
        Ok((card.as_of(now), now))
    }

    /// An overdue card is stored with one status and shown with another, so a filtered page may
    /// hold cards that the caller must drop.
    pub async fn cards(
        &self,
        viewer: Viewer,
        issue_id: Option<Id>,
        statuses: &[Status],
        page: Page,
    ) -> Result<Listed<Card>> {
        let (mut listed, now) = self.stored_cards(viewer, issue_id, statuses, page).await?;
        if listed.rows.iter().any(|(_, card)| card.is_overdue(now)) {
            self.wait_for_commits(viewer).await?;
            listed = self.stored_cards(viewer, issue_id, statuses, page).await?.0;
        }
        Ok(listed.map(|card| card.as_of(now)))
    }

    async fn stored_cards(
        &self,
        viewer: Viewer,
        issue_id: Option<Id>,
        statuses: &[Status],
        page: Page,
    ) -> Result<(Listed<Card>, Time)> {
        let all = Select::<Card>::new(viewer).with("issue_id", issue_id);
        let mut wanted = names(statuses);
        if statuses.is_empty() && issue_id.is_none() {
            return all.page(self, page).await;
        }
        if statuses.contains(&Status::Expired) && self.has_timers_due(viewer).await? {
            wanted.push("PENDING");
        }
        all.by_status(wanted).page(self, page).await
    }

    async fn has_timers_due(&self, viewer: Viewer) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM issues WHERE company_id = $1 AND due_time <= now())",
        );
        let (_turn, mut connection) = self.reader(viewer.company_id()).await?;
        Ok(query.bind(viewer.company_id()).fetch_one(&mut *connection).await?)
    }

    /// Those of the issues that are closed.
    pub async fn closed_among(&self, company_id: Id, issue_ids: &[Id]) -> Result<Vec<Id>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT wanted.id FROM unnest($2) wanted (id)
             WHERE (SELECT status IN ('DONE', 'CANCELLED') FROM issues
                    WHERE company_id = $1 AND id = wanted.id)",
        );
        let (_turn, mut connection) = self.reader(company_id).await?;
        Ok(query.bind(company_id).bind(issue_ids).fetch_all(&mut *connection).await?)
    }
}
