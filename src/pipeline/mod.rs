//! The command stack: the one path that every write takes, whoever sends it.

mod authorize;
mod caller;
mod commit;
mod decide;
mod load;
mod retry;

use std::sync::Arc;

use tower::{ServiceBuilder, ServiceExt, util::BoxCloneSyncService};

pub use self::caller::Caller;
use self::{
    authorize::Authorize, commit::Commit, decide::Decide, load::Load, load::Loader,
    retry::OnDeadlock,
};
use crate::{
    domain::{
        Actor, Command, Id, Reply, Result, State,
        actor::Identity,
        command::{Address, IssueCommand},
        reply::Resources,
        values::Digest,
    },
    live::Hub,
    store::{
        Failure, Store,
        lanes::Lanes,
        load::{Loaded, Request},
    },
    util::step,
};

/// A command, and who sends it.
#[derive(Clone, Debug)]
pub struct Order {
    pub caller: Arc<Caller>,
    pub command: Arc<Command>,
    pub request: Option<RequestKey>,
}

/// A `request_id`, with a digest of the request that carried it.
#[derive(Clone, Debug)]
pub struct RequestKey {
    pub id: String,
    pub digest: Digest,
}

enum Outcome {
    Done(Box<Reply>),
    /// The request was seen before, and answered with these.
    Repeat(Box<Resources>),
}

#[derive(Clone)]
pub struct Pipeline {
    stack: BoxCloneSyncService<Order, Outcome, Failure>,
    loader: Arc<Lanes<Loader>>,
    store: Store,
}

impl Pipeline {
    pub fn new(store: Store, hub: Arc<Hub>) -> Self {
        let loader = store.lanes(Loader(store.clone()));
        // Order matters. A retry is outermost, so that each attempt loads afresh and is authorized
        // against what it loaded. `Decide` takes only the permit that `Authorize` makes.
        let stack = ServiceBuilder::new()
            .retry(OnDeadlock::default())
            .layer(step::layer(Load::new(store.clone(), loader.clone())))
            .layer(step::layer(Authorize))
            .layer(step::layer(Decide))
            .service(Commit::service(&store, hub));
        Self { stack: BoxCloneSyncService::new(stack), loader, store }
    }

    pub async fn execute(&self, order: Order) -> Result<Reply> {
        match self.stack.clone().oneshot(order.clone()).await? {
            Outcome::Done(reply) => Ok(*reply),
            // Boxed, or this rare path would set the size of every write's future.
            Outcome::Repeat(first) => Box::pin(self.replay(order, &first)).await,
        }
    }

    async fn replay(&self, order: Order, first: &Resources) -> Result<Reply> {
        if let Some(command) = order.command.reissue(first) {
            let reissue =
                Order { caller: order.caller.clone(), command: Arc::new(command), request: None };
            self.stack.clone().oneshot(reissue).await?;
        }
        Ok(self.store.recall(order.caller.viewer(), first).await?)
    }

    /// Sends one of the service's own commands.
    pub async fn execute_own(
        &self,
        company_id: Id,
        address: Address,
        command: IssueCommand,
    ) -> Result<Reply> {
        let caller = Caller::countersign(company_id);
        let command = Arc::new(Command::Issue(address, command));
        self.execute(Order { caller: Arc::new(caller), command, request: None }).await
    }

    /// Applies whatever is due on an issue.
    pub async fn settle(&self, company_id: Id, issue_id: Id) -> Result<()> {
        self.execute_own(company_id, Address::issue(issue_id), IssueCommand::Settle).await.map(drop)
    }

    /// Checks a credential against the database.
    pub async fn caller(&self, identity: Identity) -> Result<Caller> {
        let loaded = self.load_for(&identity).await?;
        Caller::checked(identity, *loaded)
    }

    /// The same, with the company as it is now.
    pub async fn identify(&self, identity: &Identity) -> Result<(Actor, State)> {
        let Loaded { state, grant, .. } = *self.load_for(identity).await?;
        Ok((Actor::identify(identity, grant.as_ref(), &state.directory, state.now)?, state))
    }

    async fn load_for(&self, identity: &Identity) -> Result<Box<Loaded>> {
        let request = Request { grant_id: identity.grant_id(), ..Request::default() };
        Ok(self.loader.submit(identity.company_id, Arc::new(request)).await?)
    }
}
