//! Issues and their gates: statuses, stages, comments, documents, blockers and checkout.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;
#[macro_use]
#[path = "../cards/team.rs"]
mod team;

mod blockers;
mod checkout;
mod documents;
mod escalation;
mod gates;
mod mention_parsing;
mod mentions;
mod policies;
mod stages;
mod statuses;
