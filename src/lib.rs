//! Countersign is the sign-off service for AI agents' work: agents ask, people decide, operators
//! stop.
//!
//! With `default-features = false` the crate is only [`proto`] and the client.

pub mod client;
pub mod proto;

#[cfg(feature = "server")]
pub mod api;
#[cfg(feature = "server")]
pub mod auth;
#[cfg(feature = "server")]
pub mod background;
#[cfg(feature = "server")]
pub mod cli;
#[cfg(feature = "server")]
pub mod connect;
#[cfg(feature = "server")]
pub mod domain;
#[cfg(feature = "server")]
pub mod embedded;
#[cfg(feature = "server")]
pub mod live;
#[cfg(feature = "server")]
pub mod middleware;
#[cfg(feature = "server")]
pub mod pipeline;
#[cfg(feature = "server")]
pub mod server;
#[cfg(feature = "server")]
pub mod store;
#[cfg(feature = "server")]
pub mod telemetry;
#[cfg(feature = "server")]
pub mod util;
#[cfg(feature = "server")]
pub mod web;
#[cfg(feature = "server")]
mod worker;
