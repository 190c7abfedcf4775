//! Countersign is the sign-off service for AI agents' work: agents ask, people decide, operators
//! stop.
//!
//! With `default-features = false` the crate is only [`proto`] and the client.

pub mod client;
pub mod proto;

#[cfg(feature = "server")]
pub mod connect;
#[cfg(feature = "server")]
pub mod embedded;
#[cfg(feature = "server")]
pub mod web;
