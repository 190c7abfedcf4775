//! `EventService`.

use std::{pin::pin, sync::Arc, time::Duration};

use tokio::{
    sync::broadcast::{Receiver, error::TryRecvError},
    time::sleep,
};
use tonic::Request;

use super::{
    Answer, Api, Stream, answer, open,
    paging::{self, cursor_text},
    parse, present,
};
use crate::{
    domain::{Result, authority::reading::Viewer, limits, records::Event},
    proto::{self, event_service_server::EventService, *},
    store::{
        Store,
        events::{Cursor, Filter},
    },
};

/// The first event goes at once. Those that follow within this time go in one message.
const MESSAGE_SPACING: Duration = Duration::from_millis(10);

#[tonic::async_trait]
impl EventService for Api {
    type WatchEventsStream = Stream<WatchEventsResponse>;

    async fn list_events(&self, request: Request<ListEventsRequest>) -> Answer<ListEventsResponse> {
        let (call, request) = open(request)?;
        let viewer = call.caller.viewer();
        let company_id = viewer.company_id();
        let filter = Filter {
            start_time: parse::time("start_time", request.start_time)?,
            end_time: parse::time("end_time", request.end_time)?,
            ..filter(&request.issue_id, &request.actor_id, &request.types)?
        };
        let after = paging::cursor(company_id, &request.cursor)?.unwrap_or_default();
        let size = paging::page_size(request.page_size)?;
        self.store.scope(viewer, filter.issue_id).await?;
        let page = self.store.events(viewer, &filter, after, size).await?;
        answer(ListEventsResponse {
            events: page.events.iter().map(|event| present::event(company_id, event)).collect(),
            next_cursor: cursor_text(company_id, page.next),
            has_more: page.more,
        })
    }

    async fn watch_events(
        &self,
        request: Request<WatchEventsRequest>,
    ) -> Answer<Self::WatchEventsStream> {
        let (call, request) = open(request)?;
        let viewer = call.caller.viewer();
        let company_id = viewer.company_id();
        let filter = filter(&request.issue_id, &request.actor_id, &request.types)?;
        let mut cursor = paging::cursor(company_id, &request.cursor)?;
        self.store.scope(viewer, filter.issue_id).await?;

        let session = self.session(call).await?;
        let live = session.feed.follow();
        if cursor.is_none() && request.from_now {
            cursor = self.store.heads(&[company_id]).await?.first().map(|(_, head)| *head);
        }
        let store = self.store.clone();
        let mut reader = Reader {
            store,
            viewer,
            filter,
            live,
            cursor: cursor.unwrap_or_default(),
            behind: true,
        };
        let first = reader.read_stored().await?;
        answer(Box::pin(async_stream::try_stream! {
            yield reader.message(first);
            let mut ended = pin!(session.ended());
            loop {
                let events = tokio::select! {
                    biased;
                    error = &mut ended => Err(error),
                    events = reader.next() => events,
                }?;
                yield reader.message(events);
                if !reader.behind {
                    sleep(MESSAGE_SPACING).await;
                }
            }
        }))
    }
}

fn filter(issue_id: &str, actor_id: &str, types: &[i32]) -> Result<Filter> {
    Ok(Filter {
        issue_id: parse::optional_id("issue_id", issue_id)?,
        actor_id: parse::optional_id("actor_id", actor_id)?,
        types: parse::variants("types", types)?,
        ..Filter::default()
    })
}

/// Follows the feed while it continues from the cursor, and reads the database when it does not.
struct Reader {
    store: Store,
    viewer: Viewer,
    filter: Filter,
    live: Receiver<Arc<[Event]>>,
    cursor: Cursor,
    behind: bool,
}

impl Reader {
    async fn next(&mut self) -> Result<Vec<proto::Event>> {
        loop {
            let events = if self.behind {
                Box::pin(self.read_stored()).await?
            } else {
                self.read_live().await
            };
            if !events.is_empty() {
                return Ok(events);
            }
        }
    }

    async fn read_stored(&mut self) -> Result<Vec<proto::Event>> {
        let page = self.store.events(self.viewer, &self.filter, self.cursor, limits::PAGE).await?;
        (self.cursor, self.behind) = (page.next, page.more);
        Ok(page
            .events
            .iter()
            .map(|event| present::event(self.viewer.company_id(), event))
            .collect())
    }

    async fn read_live(&mut self) -> Vec<proto::Event> {
        let mut events = Vec::new();
        let mut commit = self.live.recv().await.map_err(|_| TryRecvError::Closed);
        while let Some(committed) = commit.as_ref().ok().filter(|events| !events.is_empty()) {
            let after = self.cursor.sequence;
            for event in committed.iter().skip_while(|event| event.sequence <= after) {
                // Only the database knows which issues a low-trust agent sees.
                self.behind = event.sequence != self.cursor.sequence + 1
                    || self.viewer.only_involving().is_some();
                if self.behind {
                    return events;
                }
                self.cursor = event.into();
                if self.filter.matches(event) {
                    events.push(present::event(self.viewer.company_id(), event));
                }
            }
            if events.len() >= limits::PAGE {
                return events;
            }
            commit = self.live.try_recv();
        }
        self.behind = !matches!(commit, Err(TryRecvError::Empty));
        events
    }

    fn message(&self, events: Vec<proto::Event>) -> WatchEventsResponse {
        WatchEventsResponse { events, cursor: cursor_text(self.viewer.company_id(), self.cursor) }
    }
}
