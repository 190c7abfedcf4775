//! The Rust client: the generated clients with a bearer token, and helpers that retry and wait
//! across restarts of the server.
//!
//! ```no_run
//! use countersign::{client::{Client, retry}, proto::AddCommentRequest};
//!
//! # async fn example(token: &str, issue_id: String) -> Result<(), Box<dyn std::error::Error>> {
//! let client = Client::connect("https://countersign.example.com", token).await?;
//! let comment = AddCommentRequest { issue_id, body: "Deployed.".into(), ..Default::default() };
//! retry(|request_id| async {
//!     client.issues().add_comment(AddCommentRequest { request_id, ..comment.clone() }).await
//! })
//! .await?;
//! # Ok(())
//! # }
//! ```

pub(crate) mod builder;
mod credentials;
#[cfg(feature = "server")]
pub(crate) mod json;
mod retry;
mod wait;

pub use builder::{Builder, ConnectError};
pub use credentials::Credentials;
pub use retry::{Retry, is_transient, reason, retry};
use tonic::{service::interceptor::InterceptedService, transport::Channel};

use crate::proto::{
    directory_service_client::DirectoryServiceClient, event_service_client::EventServiceClient,
    interaction_service_client::InteractionServiceClient,
    issue_decision_service_client::IssueDecisionServiceClient,
    issue_service_client::IssueServiceClient, run_control_service_client::RunControlServiceClient,
};

/// What the generated clients run on: a connection that sends the caller's credentials.
pub type Transport = InterceptedService<Channel, Credentials>;

/// One caller's connection to Countersign. Clones share it, and it reconnects by itself.
#[derive(Clone, Debug)]
pub struct Client {
    channel: Channel,
    credentials: Credentials,
}

impl Client {
    /// Connects to an `https://` URL, or to an `http://` URL on loopback.
    pub async fn connect(
        address: impl Into<String>,
        token: impl AsRef<str>,
    ) -> Result<Self, ConnectError> {
        Self::builder(address).connect(token).await
    }

    /// For a private certificate authority, a client certificate or a mesh that encrypts.
    pub fn builder(address: impl Into<String>) -> Builder {
        Builder::new(address.into())
    }

    /// Another caller on the same connection, such as a run with its run token.
    #[must_use]
    pub fn with_token(&self, token: impl AsRef<str>) -> Self {
        Self { channel: self.channel(), credentials: Credentials::bearer(token.as_ref()) }
    }

    /// For a relay service: the same caller, carrying a user's decisions.
    #[must_use]
    pub fn on_behalf_of(&self, user_id: impl AsRef<str>) -> Self {
        let credentials = self.credentials.on_behalf_of(user_id.as_ref());
        Self { channel: self.channel(), credentials }
    }

    /// The connection without credentials, for health checks and reflection.
    pub fn channel(&self) -> Channel {
        self.channel.clone()
    }

    /// The connection with credentials, for calls that are made by path.
    pub fn transport(&self) -> Transport {
        InterceptedService::new(self.channel(), self.credentials.clone())
    }

    pub fn issues(&self) -> IssueServiceClient<Transport> {
        IssueServiceClient::new(self.transport())
    }

    pub fn interactions(&self) -> InteractionServiceClient<Transport> {
        InteractionServiceClient::new(self.transport())
    }

    pub fn decisions(&self) -> IssueDecisionServiceClient<Transport> {
        IssueDecisionServiceClient::new(self.transport())
    }

    pub fn runs(&self) -> RunControlServiceClient<Transport> {
        RunControlServiceClient::new(self.transport())
    }

    pub fn directory(&self) -> DirectoryServiceClient<Transport> {
        DirectoryServiceClient::new(self.transport())
    }

    pub fn events(&self) -> EventServiceClient<Transport> {
        EventServiceClient::new(self.transport())
    }
}
