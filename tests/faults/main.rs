//! Tries to break the promises: with bad input, damaged data, crashes and an old database.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod crashes;
mod dump;
mod fields;
mod foreign_ids;
mod limits;
mod paging;
mod populate;
mod proxy;
mod rpc;
mod samples;
mod stored;
mod team;
mod verify;
mod workload;
