//! The transport stack: what every call passes before its handler, whatever protocol it came by.

mod authenticate;
mod deadline;
mod limit;
mod observe;
mod route;
mod status;

use std::{convert::Infallible, sync::Arc};

use tokio::time::Instant;
use tonic::body::Body;
use tower::ServiceBuilder;

pub use self::{
    limit::{Settings, Slots},
    route::{MARKDOWN_PATH, Route},
};
use crate::{
    auth::Authenticator,
    pipeline::Caller,
    util::step::{self, Next},
};

pub type Request = http::Request<Body>;
pub type Response = http::Response<Body>;
/// Each step's future has room for its request several times over, and a wait keeps them all.
type BoxedRequest = Box<Request>;

/// What the stack has established about a call. A handler finds it in the request's extensions.
#[derive(Clone)]
pub struct Call {
    pub route: Route,
    pub caller: Arc<Caller>,
    /// The caller's own. The stack's timer ends with the first response, so a stream keeps it too.
    pub deadline: Option<Instant>,
    /// A stream keeps its `Call`, and with it its place under the caps.
    _slot: Arc<limit::Slot>,
}

/// Wraps the handlers.
///
/// Order matters. Everything is observed, refusals too. Overload is shed before a token costs a
/// lookup, and the deadline covers that lookup. A company's share can be judged only once the
/// caller is known.
pub fn stack(
    handlers: impl Next<Request, Response, Infallible>,
    authenticator: Arc<Authenticator>,
    slots: Arc<Slots>,
) -> impl Next<Request, Response, Infallible> {
    ServiceBuilder::new()
        .map_request(BoxedRequest::new)
        .layer(step::layer(observe::Observe))
        .layer(step::layer(route::RequireDeclaredRoute))
        .layer(step::layer(limit::Shed(slots)))
        .layer(step::layer(deadline::Deadline))
        .layer(step::layer(authenticate::Authenticate(authenticator)))
        .layer(step::layer(status::ExplainUndecodable))
        .service(handlers)
}
