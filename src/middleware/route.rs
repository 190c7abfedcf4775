//! Finds what an RPC has declared, and refuses one that has declared nothing.

use std::sync::LazyLock;

use tower::ServiceExt;

use super::{BoxedRequest, Response};
use crate::{
    domain::{Error, Result},
    proto::{Access, CallerKind, ErrorReason, schema::Rpc},
    util::step::{Next, Step},
};

/// The inbox page's one call that is not an RPC.
pub const MARKDOWN_PATH: &str = "/markdown";

static MARKDOWN_ACCESS: LazyLock<Access> =
    LazyLock::new(|| Access { callers: vec![CallerKind::Principal.into()], waits: false });

#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub name: &'static str,
    pub access: &'static Access,
}

impl Route {
    pub(super) fn at(path: &str) -> Option<Self> {
        let rpc = Rpc::at(path).map(|rpc| Self { name: rpc.name(), access: &rpc.access });
        rpc.or_else(|| {
            (path == MARKDOWN_PATH)
                .then(|| Self { name: "RenderMarkdown", access: &MARKDOWN_ACCESS })
        })
    }
}

pub(super) struct RequireDeclaredRoute;

impl<S: Next<(Route, BoxedRequest), Response, Error>> Step<(Option<Route>, BoxedRequest), S>
    for RequireDeclaredRoute
{
    type Response = Response;
    type Error = Error;

    async fn run(
        &self,
        (route, request): (Option<Route>, BoxedRequest),
        next: S,
    ) -> Result<Response> {
        let route =
            route.ok_or_else(|| Error::new(ErrorReason::Unimplemented, "there is no such RPC"))?;
        next.oneshot((route, request)).await
    }
}
