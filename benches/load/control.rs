//! How soon someone who waits is told, and what waiting costs.

use std::time::Duration;

use countersign::proto::*;
use futures::future::join_all;
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use crate::{
    Options, call,
    calls::Calls,
    footprint::transactions,
    history,
    measure::{many, median, milliseconds, table},
    pgbench::{Pgbench, TPC_B},
    send,
    throughput::SMALL,
    world::World,
};

const SAMPLES: usize = 101;
/// No signal says that a call has begun to wait, and one that had not would flatter the figure.
const SETTLE: Duration = Duration::from_millis(30);

pub async fn run(options: &Options) {
    let world = World::new().await;
    let World { admin, agent, company, server, .. } = &world;
    history::add_closed_issues(&world, 100_000).await;
    let yardstick = Pgbench::install(server).await.run(TPC_B, 1, options.seconds).median_ms;
    let idlers = many(200, async |at| company.agent(&format!("Idle {at}")).await).await;
    let polls: Vec<_> =
        idlers.iter().map(|idler| send!(idler, runs.claim_wake, ClaimWakeRequest {})).collect();
    let _idling = AbortOnDropHandle::new(tokio::spawn(join_all(polls)));

    // PostgreSQL reports a quiet connection's counts up to ten seconds late.
    sleep(Duration::from_secs(12)).await;
    let before = transactions(server).await;
    sleep(Duration::from_secs(20)).await;
    let idle_rate = (transactions(server).await - before) as f64 / 20.0;

    table(
        "With 200 idle claimers and 100,000 old runs",
        &["From, to", "Median ms", "÷ pgbench's single client"],
    );
    let report = |name: &str, samples: Vec<f64>| {
        let ms = median(samples);
        println!("| {name} | {ms:.2} | {:.1} |", ms / yardstick);
    };
    let (claimer, calls) =
        (crate::world::agent(company, "claimer").await, Calls { world: &world, bytes: SMALL });
    let assign = async || {
        told(send!(claimer, runs.claim_wake, ClaimWakeRequest {}), admin.issue_for(&claimer)).await
    };
    report("Assignment, to the claim", sample(assign).await);
    let stop = async || {
        let (run, token) = calls.run().await;
        let mut watch =
            call!(token, runs.watch_run, WatchRunRequest { run_id: run.id.clone() }).await;
        watch.message().await.unwrap();
        told(
            async move { watch.message().await.unwrap() },
            send!(admin, runs.stop_run, StopRunRequest { run_id: run.id }),
        )
        .await
    };
    report("StopRun, to the provider", sample(stop).await);
    let other = server.replica().await;
    let waiter = agent.on(&other).await;
    let answer = async || {
        let id = agent.confirm("", "Deploy?").await.unwrap().id;
        told(
            call!(
                waiter,
                interactions.wait_interaction,
                WaitInteractionRequest { interaction_id: id.clone() }
            ),
            admin.accept(&id),
        )
        .await
    };
    report("An answer, to a waiter on another replica", sample(answer).await);
    println!(
        "\npgbench's single client takes {yardstick:.2} ms. Idle, the server makes {idle_rate:.1} queries a second."
    );
}

/// Milliseconds from the start of `cause` until `waiting` has returned.
async fn told(waiting: impl Future<Output: Send> + Send + 'static, cause: impl Future) -> f64 {
    let waiting = tokio::spawn(waiting);
    sleep(SETTLE).await;
    tokio::join!(milliseconds(async { waiting.await.unwrap() }), cause).0
}

async fn sample(once: impl AsyncFn() -> f64) -> Vec<f64> {
    let mut samples = Vec::new();
    for _ in 0..SAMPLES {
        samples.push(once().await);
    }
    samples
}
