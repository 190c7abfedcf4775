//! The gate cycle: durably open a request, accept it, and the waiting requester learns the outcome.

use std::process::Command;

use countersign::proto::*;

use crate::{
    Options, call,
    measure::{IN_FLIGHT, Timing, median, repeat, table},
    pgbench::{Pgbench, TPC_B},
    send,
    support::{Database, confirmation},
    world::World,
};

/// The card gets an issue of its own, which the answer closes.
pub async fn cycle(World { admin, agent, .. }: &World) {
    let interaction =
        Some(Interaction { skip_wake: true, ..confirmation("Deploy 1.4 to production?") });
    let asked =
        send!(agent, interactions.create_interaction, CreateInteractionRequest { interaction })
            .await;
    let id = asked.interaction.unwrap().id;
    let (learned, _) = tokio::join!(
        call!(
            agent,
            interactions.wait_interaction,
            WaitInteractionRequest { interaction_id: id.clone() }
        ),
        send!(
            admin,
            interactions.accept_interaction,
            AcceptInteractionRequest { interaction_id: id }
        ),
    );
    assert_eq!(learned.interaction.unwrap().status(), InteractionStatus::Accepted);
}

pub async fn against_peers(options: &Options) {
    let world = World::new().await;
    let pgbench = Pgbench::install(&world.server).await;
    repeat(2, IN_FLIGHT, || cycle(&world)).await;

    // For each system: its name, and each round's rate and lone latency.
    let mut systems = vec![(String::new(), Vec::new()); options.peer.len() + 2];
    for _ in 0..options.rounds {
        let mut record = |at: usize, name: String, busy: Timing, alone: Timing| {
            systems[at].0 = name;
            systems[at].1.push((busy.per_second, alone.median_ms));
        };
        let ours = async |in_flight| repeat(options.seconds, in_flight, || cycle(&world)).await;
        record(0, "Countersign".into(), ours(IN_FLIGHT).await, ours(1).await);
        let tpc_b = |clients| pgbench.run(TPC_B, clients, options.seconds);
        record(1, "pgbench TPC-B, transactions".into(), tpc_b(IN_FLIGHT), tpc_b(1));
        for (at, command) in options.peer.iter().enumerate() {
            let (name, busy) = peer(command, options.seconds, IN_FLIGHT).await;
            record(at + 2, name, busy, peer(command, options.seconds, 1).await.1);
        }
    }

    table(
        "Gate cycles",
        &[
            "System",
            "Per second, 16 in flight",
            "Countersign ÷ it",
            "One alone, ms",
            "Countersign ÷ it",
        ],
    );
    let medians = |rounds: &[(f64, f64)]| {
        (median(rounds.iter().map(|it| it.0)), median(rounds.iter().map(|it| it.1)))
    };
    let (our_rate, our_ms) = medians(&systems[0].1);
    for (name, rounds) in &systems {
        let (rate, ms) = medians(rounds);
        println!("| {name} | {rate:.0} | {:.2} | {ms:.2} | {:.2} |", our_rate / rate, our_ms / ms);
    }
}

/// Runs a peer's driver on an empty database of the same PostgreSQL.
async fn peer(command: &str, seconds: u64, in_flight: usize) -> (String, Timing) {
    let database = Database::create().await;
    let script = format!("{command} --seconds {seconds} --concurrency {in_flight}");
    let output = Command::new("sh")
        .args(["-c", &script])
        .env("DATABASE_URL", database.url())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let [name, version] = ["peer", "version"].map(|key| result[key].as_str().unwrap_or_default());
    let [per_second, median_ms] =
        ["cycles_per_s", "p50_ms"].map(|key| result[key].as_f64().unwrap());
    (format!("{name} {version}"), Timing { per_second, median_ms })
}
