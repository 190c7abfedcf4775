//! The load driver: `cargo bench --bench load -- [SUITE…]`.
//!
//! It starts the real server and calls it over gRPC on loopback, with tokens and request ids.
//! Every ratio is taken within one run, on one database. Like the tests, it runs an embedded
//! PostgreSQL unless `TEST_DATABASE_URL` names one.

#![allow(clippy::expect_used, clippy::unwrap_used)]
// Preparing a call is async, and yields the call that is then timed.
#![allow(clippy::async_yields_async)]

mod calls;
mod control;
mod footprint;
mod gate;
mod history;
mod measure;
mod pgbench;
mod scale;
#[path = "../../tests/support/mod.rs"]
mod support;
mod throughput;
mod world;

use clap::{Parser, ValueEnum};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
struct Options {
    /// Default: gate, writes and reads
    suites: Vec<Suite>,
    /// How long each timed round lasts
    #[arg(long, default_value_t = 4)]
    seconds: u64,
    /// Rounds of each throughput figure. The median is reported
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Calls in each round of a call that needs something prepared for it
    #[arg(long, default_value_t = 4000)]
    calls: usize,
    /// Only the calls whose name contains this
    #[arg(long, default_value = "")]
    only: String,
    /// A peer's gate driver, to interleave. It is given DATABASE_URL, --seconds and --concurrency,
    /// and prints one line of JSON with `peer`, `cycles_per_s` and `p50_ms`
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// Issues in the large data set of `scale`. The small one has a hundredth
    #[arg(long, default_value_t = 1_000_000)]
    issues: i64,
    #[arg(long, default_value_t = 10)]
    soak_minutes: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Open a request, accept it, learn the outcome
    Gate,
    /// Each kind of write against pgbench's TPC-B, and writers on one issue
    Writes,
    /// Gets against pgbench's select-only, and JSON against gRPC
    Reads,
    /// The latency of every RPC, with small and large input
    Rpcs,
    /// Claiming, stopping and waiting across replicas, among idle claimers
    Control,
    /// Every RPC and sweep on a large data set against a small one, and long threads
    Scale,
    /// Memory, start-up, statements per write and the command line
    Footprint,
    /// Memory over a long run of gate cycles
    Soak,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let default = [Suite::Gate, Suite::Writes, Suite::Reads];
    for suite in if options.suites.is_empty() { &default[..] } else { &options.suites } {
        match suite {
            Suite::Gate => gate::against_peers(&options).await,
            Suite::Writes => throughput::writes(&options).await,
            Suite::Reads => throughput::reads(&options).await,
            Suite::Rpcs => scale::small_and_large_input(&options).await,
            Suite::Control => control::run(&options).await,
            Suite::Scale => scale::small_and_large_history(&options).await,
            Suite::Footprint => footprint::run().await,
            Suite::Soak => footprint::soak(&options).await,
        }
    }
}
