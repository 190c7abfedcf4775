//! Claims, evidence, versioned rules and the retiring of obsolete reviews.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;
#[path = "../runs/world.rs"]
mod world;

mod evidence;
mod history;
mod retiring;
mod reviews;
mod rules;
mod table;
