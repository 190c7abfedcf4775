//! Lets a company's concurrent calls share a statement.
//!
//! For each kind of work, a company has one lane. A lane runs one statement at a time, and whatever
//! arrives meanwhile goes into the next. Nothing waits for a batch to fill, so a lone call pays
//! nothing, and a flood uses one connection however large it is.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sqlx::{PgConnection, PgPool};
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::{Connection, Failure, Result, Settings};
use crate::domain::Id;

const LARGEST_BATCH: usize = 64;
/// Below this, a statement's own cost outweighs what splitting a batch gains.
const SMALLEST_CUT: usize = 8;
/// An idle lane keeps its connection this long, since the pool pings each one that it gets back.
const LINGER: Duration = Duration::from_millis(20);

pub struct Job<W: Work> {
    pub input: W::Input,
    pub done: oneshot::Sender<Result<W::Output>>,
}

/// What a lane does with a batch.
pub trait Work: Sized + Send + Sync + 'static {
    type Input: Send + Sync;
    type Output: Send;

    /// Takes the jobs out and answers them. Any that are left get the error that it returns.
    fn run(
        &self,
        connection: &mut PgConnection,
        company_id: Id,
        jobs: &mut Vec<Job<Self>>,
    ) -> impl Future<Output = Result<()>> + Send;

    /// What a job is told when the database never answered.
    fn unanswered() -> Failure;
}

pub struct Lanes<W: Work> {
    pool: PgPool,
    /// The server ends a statement at its timeout, so silence past that is a dead network.
    patience: Duration,
    work: W,
    open: Mutex<HashMap<Id, mpsc::UnboundedSender<Job<W>>>>,
}

impl<W: Work> Lanes<W> {
    pub(super) fn new(pool: &PgPool, settings: &Settings, work: W) -> Arc<Self> {
        let patience = settings.statement_timeout + Duration::from_secs(2);
        Arc::new(Self { pool: pool.clone(), patience, work, open: Mutex::default() })
    }

    /// The queue is bounded by the cap on calls in flight.
    pub async fn submit(self: &Arc<Self>, company_id: Id, input: W::Input) -> Result<W::Output> {
        let (done, answer) = oneshot::channel();
        {
            let mut open = self.open.lock();
            if open.get(&company_id).is_none_or(mpsc::UnboundedSender::is_closed) {
                let (sender, queue) = mpsc::unbounded_channel();
                open.insert(company_id, sender);
                tokio::spawn(self.clone().drive(company_id, queue));
            }
            // If it cannot be sent, the job is dropped and `answer` says so.
            let _ = open.get(&company_id).map(|lane| lane.send(Job { input, done }));
        }
        answer.await.unwrap_or_else(|_| Err(W::unanswered()))
    }

    /// A task of its own, so that what follows a commit does not depend on the caller staying.
    async fn drive(self: Arc<Self>, company_id: Id, mut queue: mpsc::UnboundedReceiver<Job<W>>) {
        let mut connection = None;
        let mut jobs = Vec::new();
        loop {
            // Callers that are answered together come back together. Taking half of such a crowd
            // lets this process work on one half while the database works on the other.
            let most = queue.len().div_ceil(2).clamp(SMALLEST_CUT, LARGEST_BATCH);
            if timeout(LINGER, queue.recv_many(&mut jobs, most)).await.is_err() {
                // Jobs are sent under this lock, so none can slip in after the check.
                let mut open = self.open.lock();
                if queue.is_empty() {
                    open.remove(&company_id);
                    return;
                }
            }
            jobs.retain(|job| !job.done.is_closed());
            if jobs.is_empty() {
                continue;
            }
            match self.run(connection.take(), company_id, &mut jobs).await {
                Ok(used) => connection = Some(used).filter(|_| self.pool_is_roomy()),
                Err(failure) => {
                    jobs.drain(..).for_each(|job| drop(job.done.send(Err(failure.clone()))))
                }
            }
        }
    }

    fn pool_is_roomy(&self) -> bool {
        let in_use = (self.pool.size() as usize).saturating_sub(self.pool.num_idle());
        in_use <= self.pool.options().get_max_connections() as usize / 2
    }

    async fn run(
        &self,
        kept: Option<Connection>,
        company_id: Id,
        jobs: &mut Vec<Job<W>>,
    ) -> Result<Connection> {
        let mut connection = match kept {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        match timeout(self.patience, self.work.run(&mut connection, company_id, jobs)).await {
            Ok(result) => result.map(|()| connection),
            Err(_) => {
                drop(connection.detach());
                Err(W::unanswered())
            }
        }
    }
}
