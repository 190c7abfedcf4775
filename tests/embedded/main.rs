//! `countersign serve` without `DATABASE_URL`.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod binaries;
mod data_folder;
mod download;
mod faults;
mod full_disk;
mod harness;
mod library;
mod site;
mod start;
