//! Reads a page of someone's inbox.

use serde::Deserialize;
use sqlx::types::Json;

use super::{Result, Store, unwrapped};
use crate::domain::{
    Id, State, Time,
    card::Card,
    directory::Principal,
    inbox::{BOARD, Entry, EntryKind},
    issue::IssueView,
    limits,
};

/// An entry's place in the inbox.
pub type Place = (Time, Id);

#[derive(Debug, Deserialize)]
pub struct Item {
    pub entry: Entry,
    /// `None` past the page's byte budget.
    pub view: Option<IssueView>,
    pub card: Option<Card>,
}

impl Store {
    /// Up to `limit` entries after `after`, oldest first.
    pub async fn inbox(
        &self,
        state: &State,
        who: &Principal,
        after: Option<Place>,
        limit: usize,
    ) -> Result<Vec<Item>> {
        use EntryKind::{
            Card, EmptyReview, Hold, Quiet, ReportedBlocker, Stage, UnknownToolAction,
        };
        let company = &state.directory.company;
        let own = [Card, Stage].map(|kind| (who.id, kind));
        let boards = [Card, Hold, ReportedBlocker, UnknownToolAction, EmptyReview, Quiet]
            .map(|kind| (BOARD, kind));
        let lists = own.into_iter().chain(boards.into_iter().filter(|_| who.is_board()));
        let lists: Vec<_> = lists
            .map(|(audience_id, kind)| {
                let until = (kind == Quiet).then(|| company.stall_after_millis.before(state.now));
                serde_json::json!({ "audience_id": audience_id, "kind": kind, "until": until })
            })
            .collect();

        let query = sqlx::query_scalar(
            "SELECT CASE WHEN sum(bytes) OVER (ORDER BY since_time, subject_id) - bytes > $7
                 THEN json_build_object('entry', entry)
                 ELSE json_build_object('entry', entry,
                     'view', (SELECT json_build_object('issue', i, 'blocker_ids', ARRAY(
                                  SELECT blocker_id FROM blockers WHERE company_id = $1 AND issue_id = i.id))
                              FROM issues i WHERE i.company_id = $1 AND i.id = page.issue_id),
                     'card', (SELECT to_json(c) FROM interactions c
                              WHERE c.company_id = $1 AND c.id = page.subject_id)) END
             FROM (
                 SELECT first.*, to_json(first) AS entry, coalesce((
                     SELECT pg_column_size(content) FROM interactions
                     WHERE company_id = $1 AND id = first.subject_id), 0) AS bytes
                 FROM (
                     SELECT e.* FROM jsonb_to_recordset($2) list (audience_id uuid, kind text, until timestamptz),
                     LATERAL (
                         SELECT * FROM inbox_entries
                         WHERE company_id = $1 AND audience_id = list.audience_id AND kind = list.kind
                           AND (since_time, subject_id) > ($4, $5)
                           AND since_time <= coalesce(list.until, 'infinity')
                           AND $3 <> ALL(hidden_from_ids)
                         ORDER BY since_time, subject_id LIMIT (SELECT $6)) e
                     ORDER BY since_time, subject_id LIMIT $6) first
             ) page
             ORDER BY since_time, subject_id",
        );
        let (time, id) = after.unwrap_or_default();
        let query = query.bind(company.id).bind(Json(lists)).bind(who.id).bind(time).bind(id);
        let query = query.bind(limit as i64).bind(limits::PAGE_BYTES as i64);
        let (_turn, mut connection) = self.reader(company.id).await?;
        Ok(unwrapped(query.fetch_all(&mut *connection).await?))
    }
}
