//! Commits a decision and then, only then, tells anyone of it.

use std::sync::Arc;

use sqlx::{PgConnection, Postgres, Transaction};

use super::load::Footing;
use crate::{
    domain::{Id, card::Card},
    live::Hub,
    proto::ErrorReason,
    store::{
        Failure, Result, Store,
        commit::{Committed, Mode, Stamp, Write, commit},
        lanes::{Job, Work},
    },
    telemetry::metrics::METRICS,
    util::step::Next,
};

pub(super) struct Proposal {
    pub company_id: Id,
    pub write: Write,
    /// The card that the command named, if it has ended, whole, for whoever waits for it.
    pub ended_card: Option<Card>,
    pub footing: Footing,
}

#[derive(Clone)]
pub(super) struct Commit(Arc<Hub>);

impl Commit {
    pub fn service(store: &Store, hub: Arc<Hub>) -> impl Next<Box<Proposal>, (), Failure> + use<> {
        let this = Self(hub);
        let lanes = store.lanes(this.clone());
        tower::service_fn(move |mut proposal: Box<Proposal>| {
            let (this, lanes) = (this.clone(), lanes.clone());
            async move {
                match proposal.footing.transaction.take() {
                    Some(transaction) => Box::pin(this.alone(transaction, *proposal)).await,
                    None => lanes.submit(proposal.company_id, proposal).await,
                }
            }
        })
    }

    async fn alone(
        &self,
        mut transaction: Transaction<'_, Postgres>,
        proposal: Proposal,
    ) -> Result<()> {
        let company_id = proposal.company_id;
        let committed =
            commit(&mut transaction, company_id, &[&proposal.write], Mode::Locked).await?;
        let Committed::Yes(stamp) = committed else { return Err(Failure::Stale) };
        transaction.commit().await.map_err(Failure::of_commit)?;
        self.announce(company_id, vec![proposal], stamp);
        Ok(())
    }

    fn announce(&self, company_id: Id, proposals: Vec<Proposal>, stamp: Stamp) {
        METRICS.commands_per_commit.observe(proposals.len() as f64);
        let (mut events, mut ended_cards) = (Vec::new(), Vec::new());
        for Proposal { write, ended_card, footing, .. } in proposals {
            METRICS.count_endings(&write.changes);
            events.extend(write.changes.events);
            ended_cards.extend(ended_card);
            drop(footing.turn);
        }
        for (event, sequence) in events.iter_mut().rev().zip((1..=stamp.last_sequence).rev()) {
            (event.sequence, event.create_time) = (sequence, stamp.time);
        }
        self.0.publish(company_id, events, ended_cards);
        if stamp.has_follow_ups {
            self.0.follow_ups.notify_one();
        }
    }
}

impl Work for Commit {
    type Input = Box<Proposal>;
    type Output = ();

    async fn run(
        &self,
        connection: &mut PgConnection,
        company_id: Id,
        jobs: &mut Vec<Job<Self>>,
    ) -> Result<()> {
        while !jobs.is_empty() {
            let writes: Vec<_> = jobs.iter().map(|job| &job.input.write).collect();
            match commit(connection, company_id, &writes, Mode::Shared).await {
                Ok(Committed::Yes(stamp)) => {
                    let (proposals, answers): (_, Vec<_>) =
                        jobs.drain(..).map(|job| (*job.input, job.done)).unzip();
                    self.announce(company_id, proposals, stamp);
                    answers.into_iter().for_each(|done| drop(done.send(Ok(()))));
                }
                Ok(Committed::Contended(ids)) => {
                    let lost = |job: &mut Job<Self>| {
                        job.input.write.changes.versions.iter().any(|it| ids.contains(&it.id))
                    };
                    jobs.extract_if(.., lost)
                        .for_each(|job| drop(job.done.send(Err(Failure::Stale))));
                }
                Err(Failure::Final(error)) if error.reason == ErrorReason::OutcomeUnknown => {
                    return Err(error.into());
                }
                // Nothing was written, and one of them is to blame. Each finds out by going alone.
                Err(_) if jobs.len() > 1 => return Err(Failure::Locked),
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }

    fn unanswered() -> Failure {
        Failure::outcome_unknown()
    }
}
