//! Loads a command's state, and loads it again when the decision turns out to be stale.
//!
//! A command first goes without locks, sharing statements with its neighbours, and its commit
//! checks the issue's version. If it loses that check or meets a lock, it goes again alone, in a
//! transaction that locks the issue first. So a busy writer cannot starve a Stop, and a blocked
//! command waits on a connection of its own.
//!
//! A command that only creates something has no issue to load, and first goes without a load.

use std::{sync::Arc, time::Duration};

use sqlx::{PgConnection, Postgres, Transaction};
use tokio::{
    sync::oneshot,
    time::{sleep, timeout},
};
use tower::ServiceExt;
use tracing::Instrument;

use super::{Order, Outcome};
use crate::{
    domain::{Command, Id},
    store::{
        Failure, Result, Store,
        lanes::{Job, Lanes, Work},
        load::{self, Loaded, Request},
    },
    telemetry::metrics::METRICS,
    util::{
        step::{Next, Step},
        turns::{Turn, Turns},
    },
};

/// Under the issue's lock, only a change to something outside the issue makes a decision stale.
const LOCKED_ATTEMPTS: u64 = 20;

/// A company, and one of its issues or with `None` the company itself.
type Subject = (Id, Option<Id>);

/// One try at an order.
pub(super) struct Attempt {
    pub order: Order,
    pub loaded: Box<Loaded>,
    pub footing: Footing,
}

/// What an attempt holds until its commit has ended.
pub(super) struct Footing {
    /// Keeps this replica's other commands for the issue from racing this one.
    pub turn: Option<Arc<Turn<Subject>>>,
    /// Holds the issue's lock, for an attempt that goes alone.
    pub transaction: Option<Transaction<'static, Postgres>>,
}

pub(super) struct Load {
    store: Store,
    loader: Arc<Lanes<Loader>>,
    turns: Turns<Subject>,
    /// Blocked commands take half of the pool at most, and one company's half of that.
    waiters: Turns<()>,
    company_waiters: Turns<Id>,
}

impl<S: Next<Attempt, Outcome, Failure>> Step<Order, S> for Load {
    type Response = Outcome;
    type Error = Failure;

    async fn run(&self, order: Order, next: S) -> Result<Outcome> {
        let company_id = order.caller.identity.company_id;
        let request = Arc::new(request(&order));
        let changes_company = matches!(*order.command, Command::Company(_));
        let mut issue_id = request.needs.issue_id;
        let mut turn = None;
        if changes_company || issue_id.is_some() {
            turn = Some(self.wait_for_turn((company_id, issue_id)).await?);
        }

        if let Some(loaded) = self.presume(&order, &request).await {
            let footing = Footing { turn: None, transaction: None };
            match next.clone().oneshot(Attempt { order: order.clone(), loaded, footing }).await {
                // Only what is loaded may refuse a command.
                Err(failure) if failure.is_refusal_or_race() => {}
                result => return result,
            }
        }

        let mut may_share = order.command.may_share_a_commit();
        while may_share {
            let loaded = self.loader.submit(company_id, request.clone()).await?;
            may_share = false;
            // A card or a run names its issue only once it is loaded.
            if let Some(work) = loaded.state.work.as_ref().filter(|_| turn.is_none()) {
                (issue_id, may_share) = (Some(work.issue.id), true);
                turn = self.turns.try_take((company_id, issue_id)).map(Arc::new);
                if turn.is_none() {
                    turn = Some(self.wait_for_turn((company_id, issue_id)).await?);
                    continue;
                }
            }
            let footing = Footing { turn: turn.clone(), transaction: None };
            match next.clone().oneshot(Attempt { order: order.clone(), loaded, footing }).await {
                Err(Failure::Stale) => METRICS.stale_decisions.inc(),
                Err(Failure::Locked) => break,
                result => return result,
            };
        }

        // A company's own commands already go one at a time, and a halt must not queue behind a
        // crowd of blocked writes.
        let slot = if changes_company { None } else { Some(self.place_to_wait(company_id).await?) };
        let alone = Alone { store: self.store.clone(), order, request, issue_id, turn };
        // A dropped future does not end its statement, so a task keeps the turn until that ends.
        let (done, answer) = oneshot::channel();
        let task = async move {
            let result = Box::pin(alone.run(next, || done.is_closed())).await;
            drop((slot, done.send(result)));
        };
        tokio::spawn(task.in_current_span());
        answer.await.unwrap_or_else(|_| Err(Failure::outcome_unknown()))
    }
}

impl Load {
    pub fn new(store: Store, loader: Arc<Lanes<Loader>>) -> Self {
        let half = store.settings.pool_size as usize / 2;
        let (waiters, company_waiters) = (Turns::new(half), Turns::new(half.div_ceil(2)));
        Self { store, loader, turns: Turns::new(1), waiters, company_waiters }
    }

    async fn presume(&self, order: &Order, request: &Request) -> Option<Box<Loaded>> {
        let creates = matches!(*order.command, Command::Ask(_) | Command::CreateIssue(_));
        let needs_nothing = request.needs.issue_id.is_none() && request.needs.wants.is_none();
        let loaded = (creates && needs_nothing).then(|| order.caller.presumed_load())??;
        // A commit that is known to fail would cost its neighbours theirs.
        let known = self.store.known_directory_version(order.caller.identity.company_id).await;
        (known == Some(loaded.directory_version)).then_some(loaded)
    }

    /// A place for a command that goes alone, and so may have to wait on a lock.
    async fn place_to_wait(&self, company_id: Id) -> Result<(Turn<Id>, Turn<()>)> {
        let place =
            async { (self.company_waiters.take(company_id).await, self.waiters.take(()).await) };
        timeout(self.store.settings.lock_timeout, place).await.map_err(|_| Failure::Locked)
    }

    async fn wait_for_turn(&self, subject: Subject) -> Result<Arc<Turn<Subject>>> {
        let turn = timeout(self.store.settings.lock_timeout, self.turns.take(subject)).await;
        turn.map(Arc::new).map_err(|_| Failure::Locked)
    }
}

struct Alone {
    store: Store,
    order: Order,
    request: Arc<Request>,
    issue_id: Option<Id>,
    turn: Option<Arc<Turn<Subject>>>,
}

impl Alone {
    async fn run(
        &self,
        next: impl Next<Attempt, Outcome, Failure>,
        abandoned: impl Fn() -> bool,
    ) -> Result<Outcome> {
        let company_id = self.order.caller.identity.company_id;
        for attempt in 0..LOCKED_ATTEMPTS {
            let mut transaction = self.store.begin().await?;
            if let Some(issue_id) = self.issue_id {
                load::lock_issue(&mut transaction, company_id, issue_id).await?;
            } else if matches!(*self.order.command, Command::Company(_)) {
                load::lock_company(&mut transaction, company_id).await?;
            }
            if abandoned() {
                break;
            }
            let loaded = self.store.load(&mut transaction, company_id, &[&self.request]).await?;
            let loaded = loaded.into_iter().next().ok_or_else(Failure::unavailable)??;
            let footing = Footing { turn: self.turn.clone(), transaction: Some(transaction) };
            match next.clone().oneshot(Attempt { order: self.order.clone(), loaded, footing }).await
            {
                Err(Failure::Stale) => METRICS.stale_decisions.inc(),
                result => return result,
            };
            sleep(Duration::from_millis(fastrand::u64(0..=attempt))).await;
        }
        Err(Failure::Stale)
    }
}

fn request(order: &Order) -> Request {
    let actor = &order.caller.actor;
    let key = order.request.as_ref().filter(|_| order.command.can_replay());
    Request {
        needs: order.command.needs(),
        grant_id: order.caller.identity.grant_id(),
        agent_id: actor.id().filter(|_| actor.is_agent()),
        // The root token's receipts are kept under the nil id.
        principal_id: key.map(|_| actor.id().unwrap_or_default()),
        request_id: key.map(|key| key.id.clone()),
    }
}

pub(super) struct Loader(pub Store);

impl Work for Loader {
    type Input = Arc<Request>;
    type Output = Box<Loaded>;

    async fn run(
        &self,
        connection: &mut PgConnection,
        company_id: Id,
        jobs: &mut Vec<Job<Self>>,
    ) -> Result<()> {
        let requests: Vec<_> = jobs.iter().map(|job| &*job.input).collect();
        let states = self.0.load(connection, company_id, &requests).await?;
        for (job, loaded) in jobs.drain(..).zip(states) {
            let _ = job.done.send(loaded);
        }
        Ok(())
    }

    fn unanswered() -> Failure {
        Failure::unavailable()
    }
}
