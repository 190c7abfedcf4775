//! Runs the rules, and adds the receipt that makes a retry safe.

use tower::ServiceExt;

use super::{Outcome, authorize::Permitted, commit::Proposal};
use crate::{
    domain::{
        reply::Receipt,
        rules::{self, Decided},
    },
    store::{Failure, Result, commit::Write},
    util::step::{Next, Step},
};

pub(super) struct Decide;

impl<S: Next<Box<Proposal>, (), Failure>> Step<Permitted, S> for Decide {
    type Response = Outcome;
    type Error = Failure;

    async fn run(&self, permitted: Permitted, next: S) -> Result<Outcome> {
        let Permitted { permit, request, directory_version, footing } = permitted;
        let Decided { mut changes, reply } = rules::decide(&permit, fastrand::u64(..))?;
        let reply = Box::new(reply);
        if let Some(request) = request.filter(|_| permit.command().leaves_receipt()) {
            changes.receipts.push(Receipt {
                principal_id: permit.actor().id().unwrap_or_default(),
                request_id: request.id,
                request_digest: request.digest,
                resources: reply.resources(),
                create_time: permit.state().now,
            });
        }
        if !changes.is_empty() {
            let proposal = Proposal {
                company_id: permit.state().directory.company.id,
                write: Write { changes, directory_version },
                ended_card: reply.card.clone().filter(|card| !card.is_pending()),
                footing,
            };
            next.oneshot(Box::new(proposal)).await?;
        }
        Ok(Outcome::Done(reply))
    }
}
