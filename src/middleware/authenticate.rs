//! Establishes who calls, and lets through only the kinds of caller that the RPC declares.

use std::sync::Arc;

use http::{HeaderMap, header::AUTHORIZATION};
use tower::ServiceExt;

use super::{BoxedRequest, Call, Response, limit::Admitted};
use crate::{
    auth::Authenticator,
    domain::{Error, Id, Result, authority::reading::require_kind},
    proto::ErrorReason,
    util::step::{Next, Step},
};

const ON_BEHALF_OF: &str = "countersign-on-behalf-of";

pub(super) struct Authenticate(pub Arc<Authenticator>);

impl<S: Next<BoxedRequest, Response, Error>> Step<Admitted, S> for Authenticate {
    type Response = Response;
    type Error = Error;

    async fn run(
        &self,
        Admitted { route, mut slot, deadline, mut request }: Admitted,
        next: S,
    ) -> Result<Response> {
        let headers = request.headers();
        let caller = self.0.authenticate(bearer(headers)?, on_behalf_of(headers)?).await?;
        require_kind(&caller.actor, route.access)?;
        slot.charge(caller.identity.company_id)?;
        request.extensions_mut().insert(Call { route, caller, deadline, _slot: Arc::new(slot) });
        next.oneshot(request).await
    }
}

fn bearer(headers: &HeaderMap) -> Result<&str> {
    let header = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
    match header.and_then(|header| header.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim()),
        _ => Err(Error::new(
            ErrorReason::Unauthenticated,
            "send the header `authorization: Bearer TOKEN`",
        )),
    }
}

fn on_behalf_of(headers: &HeaderMap) -> Result<Option<Id>> {
    let parse = |value: &http::HeaderValue| Id::try_parse_ascii(value.as_bytes());
    let id = headers.get(ON_BEHALF_OF).map(parse).transpose();
    id.map_err(|_| Error::invalid(ON_BEHALF_OF, "must be a user's id, a UUID"))
}
