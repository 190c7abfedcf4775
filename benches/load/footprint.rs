//! Memory, start-up, statements per write, and the command line's overhead.

use std::{fs, time::Duration};

use countersign::proto::*;
use futures::future::join_all;
use tokio::time::sleep;

use crate::{
    Options, call, gate,
    measure::{IN_FLIGHT, many, median, milliseconds, repeat, table, time},
    support::{self, Server},
    world::World,
};

pub async fn run() {
    table("Footprint", &["Measure", "Figure"]);
    let mut world = World::new().await;
    println!("| Memory, idle | {:.1} MiB |", resident_mib(&world.server));

    let mut starts = Vec::new();
    for _ in 0..5 {
        starts.push(milliseconds(world.server.replica()).await);
    }
    println!("| Start to ready on a migrated database | {:.0} ms |", median(starts));

    let rpc =
        time((0..50).map(|_| call!(world.admin, directory.who_am_i, WhoAmIRequest {})), 1).await;
    let command = async || {
        let mut command = support::countersign();
        command
            .arg("whoami")
            .env("COUNTERSIGN_ADDRESS", world.server.url())
            .env("COUNTERSIGN_TOKEN", &world.admin.token);
        assert!(tokio::process::Command::from(command).output().await.unwrap().status.success());
    };
    let cli = time((0..50).map(|_| command()), 1).await;
    println!("| What the command line adds to its RPC | {:.1} ms |", cli.median_ms - rpc.median_ms);

    println!(
        "| Memory with 10,000 waits and 1,000 streams | {:.1} MiB |",
        resident_while_waiting(&world).await
    );
    println!(
        "| Statements per card write, one in flight | {:.2} |",
        statements_per_write(&mut world).await
    );
}

async fn resident_while_waiting(world: &World) -> f64 {
    let agent = &world.agent;
    let cards = many(10_000, async |_| agent.confirm("", "Deploy?").await.unwrap().id).await;
    let streams =
        many(1000, |_| call!(agent, events.watch_events, WatchEventsRequest { from_now: true }))
            .await;
    let mut waits = Vec::new();
    for id in &cards {
        waits.push(tokio::spawn(call!(
            agent,
            interactions.wait_interaction,
            WaitInteractionRequest { interaction_id: id.clone() }
        )));
        tokio::task::yield_now().await;
    }
    sleep(Duration::from_secs(8)).await;
    let resident = resident_mib(&world.server);
    drop(streams);
    assert!(waits.iter().all(|wait| !wait.is_finished()));
    many(cards.len(), async |at| world.admin.accept(&cards[at]).await.unwrap()).await;
    join_all(waits).await.into_iter().for_each(|wait| drop(wait.unwrap()));
    resident
}

/// Every statement here is a transaction of its own, and a connection reports its count on closing.
async fn statements_per_write(world: &mut World) -> f64 {
    const WRITES: usize = 2500;
    let settled_count = async |server: &mut Server| {
        server.terminate().await;
        sleep(Duration::from_secs(1)).await;
        let count = transactions(server).await;
        server.restart().await;
        count
    };
    let before = settled_count(&mut world.server).await;
    let agent = world.agent.on(&world.server).await;
    let (admin, issue_id) = (world.admin.on(&world.server).await, agent.new_issue().await.id);
    for _ in 0..WRITES / 2 {
        admin.accept(&agent.confirm(&issue_id, "Deploy?").await.unwrap().id).await.unwrap();
    }
    (settled_count(&mut world.server).await - before) as f64 / WRITES as f64
}

pub async fn soak(options: &Options) {
    let world = World::new().await;
    table("Soak, gate cycles with 16 in flight", &["Minute", "Cycles per second", "Memory, MiB"]);
    for minute in 1..=options.soak_minutes {
        let rate = repeat(60, IN_FLIGHT, || gate::cycle(&world)).await.per_second;
        println!("| {minute} | {rate:.0} | {:.1} |", resident_mib(&world.server));
    }
}

pub async fn transactions(server: &Server) -> i64 {
    let query = "SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = current_database()";
    sqlx::query_scalar(query).fetch_one(server.sql()).await.unwrap()
}

fn resident_mib(server: &Server) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let kib = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
    kib.parse::<f64>().unwrap() / 1024.0
}
