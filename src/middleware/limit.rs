//! Sheds load. Calls and waits have a cap each, and one company gets half of either at most.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::time::Instant;
use tower::ServiceExt;

use super::{BoxedRequest, Response, Route};
use crate::{
    domain::{Error, Id, Result},
    proto::ErrorReason,
    util::step::{Next, Step},
};

#[derive(Clone, Copy, Debug, clap::Args)]
#[group(id = "limits")]
#[command(next_help_heading = "Overload")]
pub struct Settings {
    /// Calls in flight on this replica. One company gets half
    #[arg(long, env = "COUNTERSIGN_MAX_CALLS", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(2..))]
    pub max_calls: u32,
    /// Open waits, long polls and streams on this replica. One company gets half
    #[arg(long, env = "COUNTERSIGN_MAX_WAITS", default_value_t = 32_768, value_parser = clap::value_parser!(u32).range(2..))]
    pub max_waits: u32,
}

/// Whether it waits, and whose it is: one company's or, with `None`, the replica's.
type Account = (bool, Option<Id>);

pub struct Slots {
    settings: Settings,
    taken: Mutex<HashMap<Account, u32>>,
}

/// A call's place under the caps, until it is dropped.
pub(super) struct Slot {
    slots: Arc<Slots>,
    waits: bool,
    company_id: Option<Id>,
}

impl Slots {
    pub fn new(settings: Settings) -> Arc<Self> {
        Arc::new(Self { settings, taken: Mutex::default() })
    }

    fn take(&self, account @ (waits, company_id): Account) -> Result<()> {
        let (cap, what) = if waits {
            (self.settings.max_waits, "waits and streams")
        } else {
            (self.settings.max_calls, "calls")
        };
        let (cap, whose) =
            if company_id.is_some() { (cap / 2, "your company") } else { (cap, "this replica") };
        let mut taken = self.taken.lock();
        let count = taken.entry(account).or_default();
        if *count >= cap {
            let message = format!("{whose} has its {cap} {what} in flight; retry after a pause");
            return Err(Error::new(ErrorReason::Overloaded, message));
        }
        *count += 1;
        Ok(())
    }
}

impl Slot {
    /// Counts the call against its company's share too.
    pub(super) fn charge(&mut self, company_id: Id) -> Result<()> {
        self.slots.take((self.waits, Some(company_id)))?;
        self.company_id = Some(company_id);
        Ok(())
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.slots.taken.lock();
        for company_id in [None].into_iter().chain(self.company_id.map(Some)) {
            let account = (self.waits, company_id);
            match taken.get_mut(&account) {
                Some(1) => drop(taken.remove(&account)),
                Some(count) => *count -= 1,
                None => {}
            }
        }
    }
}

/// A call that has found room.
pub(super) struct Admitted {
    pub route: Route,
    pub slot: Slot,
    pub deadline: Option<Instant>,
    pub request: BoxedRequest,
}

pub(super) struct Shed(pub Arc<Slots>);

impl<S: Next<Admitted, Response, Error>> Step<(Route, BoxedRequest), S> for Shed {
    type Response = Response;
    type Error = Error;

    async fn run(&self, (route, request): (Route, BoxedRequest), next: S) -> Result<Response> {
        let waits = route.access.waits;
        self.0.take((waits, None))?;
        let slot = Slot { slots: self.0.clone(), waits, company_id: None };
        next.oneshot(Admitted { route, slot, deadline: None, request }).await
    }
}
