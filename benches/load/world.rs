//! One server and one company, with a reader on its event stream.

use countersign::proto::*;
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use crate::support::{self, Caller, Company, Server};

pub struct World {
    pub company: Company,
    pub admin: Caller,
    pub agent: Caller,
    pub reviewer: Caller,
    pub service: Caller,
    _reader: AbortOnDropHandle<()>,
    pub server: Server,
}

impl World {
    pub async fn new() -> Self {
        let (server, company) = support::start().await;
        let admin = company.admin.clone();
        let request = WatchEventsRequest { from_now: true, ..Default::default() };
        let mut events = admin.events().watch_events(request).await.unwrap().into_inner();
        let reader = tokio::spawn(async move { while let Ok(Some(_)) = events.message().await {} });
        Self {
            agent: agent(&company, "agent").await,
            reviewer: company.member("reviewer").await,
            service: company.service("ci").await,
            _reader: AbortOnDropHandle::new(reader),
            admin,
            company,
            server,
        }
    }
}

/// An agent that prepared runs will never bring to its limit.
pub async fn agent(company: &Company, name: &str) -> Caller {
    let kind = PrincipalKind::Agent.into();
    company
        .add(Principal {
            name: name.into(),
            kind,
            max_concurrent_runs: i32::MAX,
            ..Default::default()
        })
        .await
}

pub fn unique() -> String {
    Uuid::new_v4().into()
}

/// Prose of about this many bytes, with Markdown and a mention in it.
pub fn prose(bytes: usize) -> String {
    let line =
        "The **migration** ran on `staging` for @reviewer; see https://example.com/runs/7.\n";
    line.repeat(bytes.div_ceil(line.len()))[..bytes].to_owned()
}

/// Sends a request whose other fields are their defaults, and unwraps the response.
#[macro_export]
macro_rules! call {
    ($caller:expr, $service:ident.$rpc:ident, $request:ident { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        #[allow(clippy::needless_update)]
        let request = $request { $($field $(: $value)?,)* ..Default::default() };
        let mut client = $caller.$service();
        async move { client.$rpc(request).await.expect(stringify!($rpc)).into_inner() }
    }};
}

/// The same with a request id.
#[macro_export]
macro_rules! send {
    ($caller:expr, $service:ident.$rpc:ident, $request:ident { $($fields:tt)* }) => {
        $crate::call!($caller, $service.$rpc, $request { request_id: $crate::world::unique(), $($fields)* })
    };
}
