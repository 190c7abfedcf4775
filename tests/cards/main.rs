//! Cards, callers and the rules that hold for the whole API.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;
#[macro_use]
mod team;

mod access;
mod audience;
mod bad_input;
mod callers;
mod closing;
mod endings;
mod kinds;
mod lists;
mod requests;
mod retries;
mod starvation;
mod tool_actions;
