//! The median latency of every RPC, as its input or the stored history grows.

use clap::Parser;
use countersign::{
    proto::*,
    store::{self, Store},
};

use crate::{
    Options,
    calls::{Calls, OTHERS, WRITES, decision, job, policy},
    history,
    measure::{Job, many, median, milliseconds, table},
    send,
    throughput::SMALL,
    world::{World, prose},
};

const SAMPLES: usize = 61;
const LARGE: usize = 256 * 1024;

pub async fn small_and_large_input(options: &Options) {
    let worlds = [World::new().await, World::new().await];
    table("Every RPC, median ms", &["Call", "200 bytes of text", "256 KiB", "Ratio"]);
    every_rpc(
        options,
        [Calls { world: &worlds[0], bytes: SMALL }, Calls { world: &worlds[1], bytes: LARGE }],
    )
    .await;
}

pub async fn small_and_large_history(options: &Options) {
    let worlds = [World::new().await, World::new().await];
    let counts = [options.issues / 100, options.issues];
    let calls = || worlds.each_ref().map(|world| Calls { world, bytes: SMALL });
    let [small, large] = counts.map(|count| format!("{count} issues"));
    table("As history grows, median ms", &["Call", &small, &large, "Ratio"]);
    for (calls, count) in calls().iter().zip(counts) {
        history::add_closed_issues(calls.world, count).await;
        calls.prepare("RetireReviews").await.await;
    }
    side_by_side("Reconcile, nothing pending", async |side| {
        calls()[side].prepare("Reconcile").await
    })
    .await;
    for (world, count) in worlds.iter().zip(counts) {
        history::add_open_issues(world, count / 100).await;
    }
    sweeps(&worlds).await;
    every_rpc(options, calls()).await;
    long_thread().await;
}

async fn every_rpc(options: &Options, calls: [Calls<'_>; 2]) {
    for name in WRITES.iter().chain(OTHERS).filter(|name| name.contains(&options.only)) {
        side_by_side(name, async |side| calls[side].prepare(name).await).await;
    }
}

async fn sweeps(worlds: &[World; 2]) {
    #[derive(Parser)]
    struct Defaults {
        #[command(flatten)]
        settings: store::Settings,
    }
    let open = async |world: &World| {
        Store::open(world.server.database().url(), Defaults::parse_from([""]).settings)
            .await
            .unwrap()
    };
    let stores = [open(&worlds[0]).await, open(&worlds[1]).await];
    side_by_side("The sweep's query", async |side| {
        let store = stores[side].clone();
        job(async move { store.due_issues(&[], 100).await.unwrap() })
    })
    .await;
}

async fn long_thread() {
    let worlds = [World::new().await, World::new().await];
    let mut issue_ids = Vec::new();
    for world in &worlds {
        let issue = Issue {
            assignee_id: world.agent.id.clone(),
            policy: policy(&world.reviewer),
            ..Default::default()
        };
        issue_ids.push(world.admin.create_issue(issue).await.unwrap().id);
    }
    many(1000, async |at| worlds[1].company.agent(&format!("Agent {at}")).await).await;
    many(10_000, async |_| worlds[1].admin.comment(&issue_ids[1], &prose(SMALL)).await.unwrap())
        .await;

    table(
        "On a long thread, median ms",
        &["Call", "New issue", "10,000 comments, 1,000 agents", "Ratio"],
    );
    side_by_side("AddComment", async |side| {
        let comment = send!(
            worlds[side].agent,
            issues.add_comment,
            AddCommentRequest { issue_id: issue_ids[side].clone(), body: prose(SMALL) }
        );
        job(comment)
    })
    .await;
    side_by_side("DecideStage", async |side| {
        decision(&worlds[side], &issue_ids[side], Verdict::RequestChanges, prose(SMALL)).await
    })
    .await;
}

/// Alternates between the two sides, call by call.
async fn side_by_side(name: &str, prepare: impl AsyncFn(usize) -> Job) {
    let mut samples = [Vec::new(), Vec::new()];
    for side in [0, 1].into_iter().cycle().take(2 * SAMPLES) {
        let job = prepare(side).await;
        samples[side].push(milliseconds(job).await);
    }
    let [first, second] = samples.map(median);
    println!("| {name} | {first:.2} | {second:.2} | {:.2} |", second / first);
}
