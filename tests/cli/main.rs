//! The command line and the worker, through the real binary, and the Rust client under them.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod ask;
mod cards;
mod client;
mod connection;
mod directory;
mod issues;
mod output;
mod shell;
mod worker;
mod worker_endings;
