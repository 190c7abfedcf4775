//! Judges the caller against the state that this attempt loaded.

use tower::ServiceExt;

use super::{
    Outcome, RequestKey,
    load::{Attempt, Footing},
};
use crate::{
    domain::{
        Actor, Error,
        authority::{self, Permit},
        error::ensure,
    },
    store::{Failure, Result, load::Loaded},
    util::step::{Next, Step},
};

pub(super) struct Permitted {
    pub permit: Box<Permit>,
    pub request: Option<RequestKey>,
    pub directory_version: i64,
    pub footing: Footing,
}

pub(super) struct Authorize;

impl<S: Next<Permitted, Outcome, Failure>> Step<Attempt, S> for Authorize {
    type Response = Outcome;
    type Error = Failure;

    async fn run(&self, Attempt { order, loaded, footing }: Attempt, next: S) -> Result<Outcome> {
        let Loaded { state, grant, receipt, directory_version } = *loaded;
        let actor =
            Actor::identify(&order.caller.identity, grant.as_ref(), &state.directory, state.now)?;
        // The receipt was looked up for the principal that the credential stood for a moment ago.
        ensure!(actor.id() == order.caller.actor.id(), Error::unauthenticated());

        // A repeat changes nothing, so it needs a good credential but not the right that it had.
        if let Some((receipt, request)) = receipt.zip(order.request.as_ref()) {
            authority::admit(&actor, &order.command)?;
            ensure!(
                receipt.request_digest == request.digest,
                RequestIdReused,
                "this request_id was used for a different request; use a new one for each request"
            );
            return Ok(Outcome::Repeat(Box::new(receipt.resources)));
        }
        let permit = Box::new(authority::authorize(state, actor, order.command)?);
        next.oneshot(Permitted { permit, request: order.request, directory_version, footing }).await
    }
}
