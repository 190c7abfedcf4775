//! Wakes, runs, Stop, holds, the halt and watchdogs.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod dead_runs;
mod deadlocks;
mod halt;
mod leases;
mod loops;
mod own_issues;
mod stop;
mod tool_actions;
mod wakes;
mod watchdogs;
mod world;
