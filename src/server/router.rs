//! What answers on the one port.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
};

use http::{Method, StatusCode};
use tonic::{Code, Status, body::Body, service::Routes};
use tonic_web::GrpcWebLayer;
use tower::{ServiceBuilder, ServiceExt, service_fn, util::BoxCloneSyncService};

use super::health::Health;
use crate::{
    api::Api,
    auth::Authenticator,
    connect::ConnectLayer,
    middleware::{self, MARKDOWN_PATH, Request, Response, Slots},
    proto::DESCRIPTORS,
    util::step::Next,
    web,
};

type Service = BoxCloneSyncService<Request, Response, Infallible>;

/// Built when it is first asked for, since it holds every descriptor twice.
#[expect(clippy::expect_used, reason = "the descriptors are compiled into the program")]
static REFLECTION: LazyLock<Service> =
    LazyLock::new(|| boxed(reflection().expect("the descriptors are valid").into_axum_router()));

/// Only the page's files, health and reflection are served without a token. Whatever else is
/// posted goes through the transport stack, in whichever protocol it came.
pub(super) fn new(
    api: Api,
    authenticator: Arc<Authenticator>,
    slots: Arc<Slots>,
    health: &Health,
    health_service: Routes,
) -> impl Next<Request, Response, Infallible> + use<> {
    let guard = |handlers| middleware::stack(boxed(handlers), authenticator.clone(), slots.clone());
    let rpcs = ServiceBuilder::new().layer(ConnectLayer).layer(GrpcWebLayer::new());
    let rpcs = Service::new(rpcs.service(guard(api.into_routes().into_axum_router())));
    let markdown = Service::new(guard(web::markdown_router()).map_response(plain_refusal));
    let checks = boxed(health_service.into_axum_router());
    let pages = boxed(web::router().merge(health.router()));

    service_fn(move |request: Request| {
        let service = match request.uri().path() {
            MARKDOWN_PATH => &markdown,
            path if path.starts_with("/grpc.health.") => &checks,
            path if path.starts_with("/grpc.reflection.") => &*REFLECTION,
            path if path.starts_with("/countersign.") || request.method() == Method::POST => &rpcs,
            _ => &pages,
        };
        service.clone().oneshot(request)
    })
}

fn boxed(router: axum::Router) -> Service {
    // Giving it its state builds every route now, and not again on each call.
    let router: axum::Router = router.with_state(());
    Service::new(router.into_service().map_response(|response| response.map(Body::new)))
}

fn reflection() -> anyhow::Result<Routes> {
    // Without the descriptors of the error details, grpcurl prints them as base64.
    let descriptors = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    Ok(Routes::new(descriptors().build_v1()?).add_service(descriptors().build_v1alpha()?))
}

/// The stack refuses in gRPC's way, with an HTTP status of 200, which `fetch` would take for success.
fn plain_refusal(mut response: Response) -> Response {
    if let Some(code) = response.extensions().get::<Status>().map(Status::code) {
        *response.status_mut() = match code {
            Code::Unauthenticated => StatusCode::UNAUTHORIZED,
            Code::PermissionDenied => StatusCode::FORBIDDEN,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
    }
    response
}
