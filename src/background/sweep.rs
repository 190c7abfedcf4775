//! Settles the issues that have a timer due or a follow-up.

use std::{collections::HashMap, time::Duration};

use futures::{StreamExt, stream};
use tokio::time::{Instant, timeout};

use crate::{domain::Id, live::Hub, pipeline::Pipeline, store::Store};

const BATCH: usize = 100;
const AT_ONCE: usize = 32;
/// An issue that could not be settled stands aside this long, so that it cannot crowd out others.
const STAND_ASIDE: Duration = Duration::from_secs(5);
/// A sweep waits this long for one issue. The attempt at a locked issue ends by itself.
const PATIENCE: Duration = Duration::from_secs(1);

/// Runs until it is dropped.
pub async fn run(store: &Store, pipeline: &Pipeline, hub: &Hub, interval: Duration) {
    let mut failed = HashMap::<Id, Instant>::new();
    loop {
        failed.retain(|_, since| since.elapsed() < STAND_ASIDE);
        let passed_over: Vec<_> = failed.keys().copied().collect();
        let due = store.due_issues(&passed_over, BATCH).await.unwrap_or_default();
        let more = due.len() >= BATCH;
        let settling =
            stream::iter(due).map(|(company_id, issue_id)| settle(pipeline, company_id, issue_id));
        let failures: Vec<_> = settling.buffer_unordered(AT_ONCE).collect().await;
        failed.extend(failures.into_iter().flatten().map(|issue_id| (issue_id, Instant::now())));
        if !more {
            let _ = timeout(interval, hub.follow_ups.notified()).await;
        }
    }
}

/// Returns the issue if it was not settled.
async fn settle(pipeline: &Pipeline, company_id: Id, issue_id: Id) -> Option<Id> {
    let error = match timeout(PATIENCE, pipeline.settle(company_id, issue_id)).await {
        Ok(Ok(())) => return None,
        Ok(Err(error)) => error.to_string(),
        Err(_) => "it is locked, or the database is slow".to_owned(),
    };
    tracing::warn!(%company_id, %issue_id, error, "an issue could not be settled and will be tried again");
    Some(issue_id)
}
