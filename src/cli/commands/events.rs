//! `events`: the audit trail, a line for each event.

use anyhow::Result;
use futures::TryStreamExt as _;

use super::Execute;
use crate::{
    cli::{
        input::{self, numbers},
        session::{LARGEST_PAGE, Session},
        view::{Names, events::line},
    },
    proto::{Event, EventType, ListEventsRequest, WatchEventsRequest},
};

#[derive(clap::Args)]
pub struct Events {
    /// Keep printing events as they happen, across restarts of the server
    #[arg(long, short)]
    follow: bool,
    /// Skip the history
    #[arg(long, requires = "follow", conflicts_with = "cursor")]
    from_now: bool,
    /// Continue after the event that has this cursor in --json
    #[arg(long)]
    cursor: Option<String>,
    /// Only this issue's
    #[arg(long)]
    issue: Option<String>,
    /// Only those that this principal caused
    #[arg(long, value_name = "NAME")]
    actor: Option<String>,
    /// Only these types, such as interaction-ended
    #[arg(
        long = "type",
        value_name = "TYPE",
        value_delimiter = ',',
        value_parser = input::named::<EventType>(),
        hide_possible_values = true
    )]
    types: Vec<EventType>,
}

impl Execute for Events {
    async fn execute(self, session: &Session) -> Result<()> {
        let issue_id = session.optional_issue_id(self.issue.as_deref()).await?;
        let actor_id = session.optional_principal_id(self.actor.as_deref()).await?;
        let (cursor, types) = (self.cursor.unwrap_or_default(), numbers(self.types));
        let names = if session.json { Names::default() } else { session.names().await? };
        let print = |event: &Event| session.print(event, line(event, &names));
        if self.follow {
            let request =
                WatchEventsRequest { issue_id, cursor, types, actor_id, from_now: self.from_now };
            let mut events = session.client.follow_events(request).await?;
            while let Some(event) = events.try_next().await? {
                print(&event)?;
            }
            return Ok(());
        }
        let mut request = ListEventsRequest {
            issue_id,
            cursor,
            types,
            actor_id,
            page_size: LARGEST_PAGE,
            ..Default::default()
        };
        loop {
            let page = session.call(request.clone()).await?;
            page.events.iter().try_for_each(print)?;
            if !page.has_more {
                return Ok(());
            }
            request.cursor = page.next_cursor;
        }
    }
}
