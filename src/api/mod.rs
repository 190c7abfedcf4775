//! The gRPC handlers: protos in, bounded commands out, and back. They hold no rules and no SQL.

mod claim;
mod decisions;
mod directory;
mod events;
mod interactions;
mod issues;
mod listing;
mod paging;
mod parse;
mod present;
mod runs;
mod session;
mod wait;

use std::sync::Arc;

use prost::Message;
use tokio_util::sync::CancellationToken;
use tonic::{Status, service::Routes};

use crate::{
    background::reconciler::Reconciler,
    domain::{
        Command, Error, Id, Reply, Result,
        command::{Address, IssueCommand},
        limits,
        values::Digest,
    },
    live::Hub,
    middleware::Call,
    pipeline::{Order, Pipeline, RequestKey},
    proto::{
        directory_service_server::DirectoryServiceServer, event_service_server::EventServiceServer,
        interaction_service_server::InteractionServiceServer,
        issue_decision_service_server::IssueDecisionServiceServer,
        issue_service_server::IssueServiceServer,
        run_control_service_server::RunControlServiceServer,
    },
    store::Store,
    util::turns::Turns,
};

type Answer<T> = Result<tonic::Response<T>, Status>;
type Stream<T> = futures::stream::BoxStream<'static, Result<T, Status>>;

pub struct Api {
    pipeline: Pipeline,
    store: Store,
    hub: Arc<Hub>,
    reconciler: Arc<Reconciler>,
    /// Cancelled when the replica shuts down, which ends waits and streams.
    draining: CancellationToken,
    /// Of the claimers for the same agents, one looks for wakes and the rest wait behind it.
    claimers: Turns<(Id, Vec<Id>)>,
}

impl Api {
    pub fn new(
        pipeline: Pipeline,
        store: Store,
        hub: Arc<Hub>,
        reconciler: Arc<Reconciler>,
        draining: CancellationToken,
    ) -> Self {
        Self { pipeline, store, hub, reconciler, draining, claimers: Turns::new(1) }
    }

    pub fn into_routes(self) -> Routes {
        let api = Arc::new(self);
        macro_rules! routes {
            ($($server:ident),*) => {
                Routes::default()$(
                    .add_service($server::from_arc(api.clone()).max_decoding_message_size(limits::REQUEST_BYTES))
                )*
            };
        }
        routes!(
            DirectoryServiceServer,
            EventServiceServer,
            InteractionServiceServer,
            IssueDecisionServiceServer,
            IssueServiceServer,
            RunControlServiceServer
        )
    }

    async fn execute(&self, write: Write, command: Command) -> Result<Reply> {
        let Write { call, request } = write;
        self.pipeline
            .execute(Order { caller: call.caller, command: Arc::new(command), request })
            .await
    }

    async fn on_issue(
        &self,
        write: Write,
        address: Address,
        command: IssueCommand,
    ) -> Result<Reply> {
        self.execute(write, Command::Issue(address, command)).await
    }
}

/// A call that writes, with what makes it safe to repeat.
#[derive(Clone)]
struct Write {
    call: Call,
    request: Option<RequestKey>,
}

impl Write {
    fn new(call: Call, request_id: &str, request: &impl Message) -> Result<Self> {
        let id = parse::optional_text("request_id", request_id, limits::KEY)?;
        let digest = || Digest::of(&[call.route.name.as_bytes(), b"/", &request.encode_to_vec()]);
        Ok(Self { request: id.map(|id| RequestKey { id, digest: digest() }), call })
    }

    fn company_id(&self) -> Id {
        self.call.caller.identity.company_id
    }
}

/// Splits a request into what the transport stack established and its message.
fn open<T>(request: tonic::Request<T>) -> Result<(Call, T)> {
    let (_, mut extensions, message) = request.into_parts();
    Ok((extensions.remove().ok_or_else(Error::unauthenticated)?, message))
}

/// The same for a request that has a `request_id`.
macro_rules! open_write {
    ($request:expr) => {{
        let (call, message) = $crate::api::open($request)?;
        ($crate::api::Write::new(call, &message.request_id, &message)?, message)
    }};
}
use open_write;

fn answer<T>(message: T) -> Answer<T> {
    Ok(tonic::Response::new(message))
}
