//! What a platform team relies on: replicas, the event stream, health, overload, TLS, JWTs and
//! telemetry.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod common;
mod event_filters;
mod event_stream;
mod health;
mod jwt;
mod overload;
mod plans;
mod protocols;
mod replicas;
mod revocation;
mod schema;
mod telemetry;
mod tls;
