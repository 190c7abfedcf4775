//! The two lists that are more than one query: cards, which catch up, and the inbox.

use super::{Api, paging::Pager, present};
use crate::{
    domain::{Id, Result, Time, card::Card, inbox::EntryKind, values::id_text},
    middleware::Call,
    proto::{InboxItem, InboxItemKind, InteractionStatus},
    store::{
        inbox::Item,
        select::{Listed, Page},
    },
};

impl Api {
    /// Lists cards, having first expired any that are stranded on an issue closed by hand.
    pub(super) async fn cards_caught_up(
        &self,
        call: &Call,
        issue_id: Option<Id>,
        statuses: &[InteractionStatus],
        page: Page,
    ) -> Result<Listed<Card>> {
        let viewer = call.caller.viewer();
        let company_id = viewer.company_id();
        if let Some(issue) =
            self.store.scope(viewer, issue_id).await?.filter(|issue| issue.is_closed())
        {
            self.pipeline.settle(company_id, issue.id).await?;
        }
        loop {
            let listed = self.store.cards(viewer, issue_id, statuses, page).await?;
            let pending = listed.rows.iter().filter(|(_, card)| card.is_pending());
            let issue_ids: Vec<_> = pending.map(|(_, card)| card.issue_id).collect();
            if issue_id.is_some() || issue_ids.is_empty() {
                return Ok(listed);
            }
            let closed_ids = self.store.closed_among(company_id, &issue_ids).await?;
            if closed_ids.is_empty() {
                return Ok(listed);
            }
            for id in closed_ids {
                self.pipeline.settle(company_id, id).await?;
            }
        }
    }

    pub(super) async fn inbox(
        &self,
        call: &Call,
        pager: &Pager,
    ) -> Result<(Vec<InboxItem>, String)> {
        let (actor, state) = self.pipeline.identify(&call.caller.identity).await?;
        let Some(who) = actor.principal.filter(|who| who.can_decide()) else {
            return Ok(Default::default());
        };
        let found = self.store.inbox(&state, &who, pager.after, pager.size + 1).await?;
        let count = found.len();
        let page: Vec<_> =
            found.into_iter().take(pager.size).take_while(|item| item.view.is_some()).collect();
        let more = page.len() < count;
        let place = |item: &Item| (item.entry.since_time, item.entry.subject_id);
        Ok(pager
            .cut(page.into_iter().map(|item| (place(&item), inbox_item(item, state.now))), more))
    }
}

/// `None` for what a deadline or a change by hand has ended before any sweep could.
fn inbox_item(Item { entry, view, card }: Item, now: Time) -> Option<InboxItem> {
    let view =
        view.filter(|view| !view.issue.is_closed() || entry.kind == EntryKind::UnknownToolAction)?;
    let card = card.map(|card| card.as_of(now));
    card.as_ref().is_none_or(Card::is_unsettled).then(|| InboxItem {
        kind: InboxItemKind::from(entry.kind).into(),
        issue: Some(view.into()),
        interaction: card.map(Into::into),
        since_time: present::time(entry.since_time),
        run_id: id_text(
            Some(entry.subject_id).filter(|_| entry.kind == EntryKind::ReportedBlocker),
        ),
    })
}
