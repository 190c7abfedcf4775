//! Retires obsolete review cards, and catches up cards stranded on closed issues.

use std::{collections::HashMap, time::Duration};

use futures::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::time::sleep;

use crate::{
    domain::{
        Id, Reply, Result,
        command::{Address, IssueCommand},
    },
    pipeline::Pipeline,
    store::{ReviewCard, Store},
};

/// Each card has a transaction and a connection of its own, so few go at once.
const AT_ONCE: usize = 2;

/// What one pass did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub withdrawn: i32,
    pub restored: i32,
    pub caught_up: i32,
    pub failed: i32,
}

pub struct Reconciler {
    store: Store,
    pipeline: Pipeline,
    /// Where each company's last pass ended. The next goes on from there, so cards that fail or
    /// must stay never keep it from the others.
    cursors: Mutex<HashMap<Id, Id>>,
}

impl Reconciler {
    pub fn new(store: Store, pipeline: Pipeline) -> Self {
        Self { store, pipeline, cursors: Mutex::default() }
    }

    /// Runs until it is dropped.
    pub async fn run(&self, interval: Duration) {
        loop {
            sleep(interval).await;
            if let Err(error) = self.pass_over_all().await {
                tracing::warn!(%error, "the reconciler's pass was cut short");
            }
        }
    }

    pub async fn pass(&self, company_id: Id) -> Result<Tally> {
        let mut tally = Tally::default();
        self.catch_up(Some(company_id), &mut tally).await?;
        self.retire(company_id, &mut tally).await?;
        Ok(tally)
    }

    async fn pass_over_all(&self) -> Result<()> {
        let mut tally = Tally::default();
        self.catch_up(None, &mut tally).await?;
        for company_id in self.store.companies_with_retired_rules().await? {
            self.retire(company_id, &mut tally).await?;
        }
        while self.store.forget_old_receipts().await? {}
        Ok(())
    }

    async fn catch_up(&self, company_id: Option<Id>, tally: &mut Tally) -> Result<()> {
        for (company_id, issue_id) in self.store.stranded_issues(company_id).await? {
            match self.pipeline.settle(company_id, issue_id).await {
                Ok(()) => tally.caught_up += 1,
                Err(error) => {
                    tracing::warn!(%company_id, %issue_id, %error, "stranded cards stay for a later pass");
                    tally.failed += 1;
                }
            }
        }
        Ok(())
    }

    async fn retire(&self, company_id: Id, tally: &mut Tally) -> Result<()> {
        let after = self.cursors.lock().remove(&company_id).unwrap_or_default();
        let cards = self.store.obsolete_reviews(company_id, after).await?;
        self.cursors.lock().extend(cards.last().map(|card| (company_id, card.id)));
        let retiring = stream::iter(cards).map(|card| self.retire_one(company_id, card));
        for reply in retiring.buffer_unordered(AT_ONCE).collect::<Vec<_>>().await {
            match reply {
                Some(reply) => {
                    tally.withdrawn += i32::from(reply.withdrawn);
                    tally.restored += i32::from(reply.restored);
                }
                None => tally.failed += 1,
            }
        }
        Ok(())
    }

    async fn retire_one(&self, company_id: Id, card: ReviewCard) -> Option<Reply> {
        let ReviewCard { id, issue_id, decision_id, rules_version } = card;
        let command = IssueCommand::RetireReview { decision_id, rules_version };
        let result =
            self.pipeline.execute_own(company_id, Address::card(id, Some(issue_id)), command).await;
        let log = |error: &_| tracing::warn!(%company_id, card_id = %id, %error, "a review card stays for a later pass");
        result.inspect_err(log).ok()
    }
}
