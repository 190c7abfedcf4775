//! Calls per second with 16 in flight in one company, against pgbench on the same database.

use countersign::proto::*;

use crate::{
    Options, call,
    calls::{Calls, WRITES},
    measure::{IN_FLIGHT, many, median, repeat, table, time},
    pgbench::{Pgbench, SELECT_ONLY, TPC_B},
    send,
    support::confirmation,
    world::{World, prose, unique},
};

pub const SMALL: usize = 200;

pub async fn writes(options: &Options) {
    let world = World::new().await;
    let pgbench = Pgbench::install(&world.server).await;
    let calls = Calls { world: &world, bytes: SMALL };
    table("Writes, 16 in flight", &["Call", "Per second", "pgbench TPC-B", "Ratio"]);
    for name in WRITES.iter().filter(|name| name.contains(&options.only)) {
        let mut rounds = Vec::new();
        for _ in 0..options.rounds {
            let jobs = many(options.calls, |_| calls.prepare(name)).await;
            let ours = time(jobs, IN_FLIGHT).await.per_second;
            rounds.push((
                ours,
                pgbench.run(TPC_B, IN_FLIGHT, options.seconds.div_ceil(2)).per_second,
            ));
        }
        print_ratio(name, &rounds);
    }

    table("Writers on one issue", &["Call", "16 writers, per second", "1 writer", "Ratio"]);
    let issue_id = calls.issue().await.id;
    let comment = || {
        send!(
            world.agent,
            issues.add_comment,
            AddCommentRequest { issue_id: issue_id.clone(), body: prose(SMALL) }
        )
    };
    compare(
        options,
        "AddComment",
        async |seconds| repeat(seconds, IN_FLIGHT, comment).await.per_second,
        async |seconds| repeat(seconds, 1, comment).await.per_second,
    )
    .await;
    let card = async || {
        world
            .admin
            .accept(&world.agent.confirm(&issue_id, "Deploy?").await.unwrap().id)
            .await
            .unwrap()
    };
    compare(
        options,
        "Raise and accept a card",
        async |seconds| repeat(seconds, IN_FLIGHT, card).await.per_second,
        async |seconds| repeat(seconds, 1, card).await.per_second,
    )
    .await;
}

pub async fn reads(options: &Options) {
    let world = World::new().await;
    let pgbench = Pgbench::install(&world.server).await;
    let (agent, calls) = (&world.agent, Calls { world: &world, bytes: SMALL });
    let cards = many(options.calls, async |_| {
        agent.confirm(&calls.issue().await.id, "Deploy?").await.unwrap()
    })
    .await;
    let any = || &cards[fastrand::usize(..cards.len())];
    let get_issue =
        || call!(agent, issues.get_issue, GetIssueRequest { issue_id: any().issue_id.clone() });
    let get_card = || {
        call!(
            agent,
            interactions.get_interaction,
            GetInteractionRequest { interaction_id: any().id.clone() }
        )
    };
    let ask = || {
        send!(
            agent,
            interactions.create_interaction,
            CreateInteractionRequest { interaction: Some(confirmation("Deploy?")) }
        )
    };

    table("Reads, 16 in flight", &["Call", "Per second", "pgbench select-only", "Ratio"]);
    let select_only = async |seconds| pgbench.run(SELECT_ONLY, IN_FLIGHT, seconds).per_second;
    compare(options, "GetIssue", rate(get_issue), select_only).await;
    compare(options, "GetInteraction", rate(get_card), select_only).await;

    table("JSON over HTTP/1.1, 16 in flight", &["Call", "Per second", "gRPC", "Ratio"]);
    let http = reqwest::Client::new();
    let post = |rpc: &str, body: serde_json::Value| {
        let request = http
            .post(format!("{}/countersign.v1.{rpc}", world.server.url()))
            .bearer_auth(&agent.token)
            .json(&body);
        async {
            request
                .send()
                .await
                .unwrap()
                .error_for_status()
                .unwrap()
                .json::<serde_json::Value>()
                .await
                .unwrap()
        }
    };
    let get_json =
        || post("IssueService/GetIssue", serde_json::json!({ "issueId": any().issue_id }));
    compare(options, "GetIssue", rate(get_json), rate(get_issue)).await;
    let ask_json = || {
        let body = serde_json::json!({ "requestId": unique(), "interaction": { "confirmation": { "prompt": "Deploy?" } } });
        post("InteractionService/CreateInteraction", body)
    };
    compare(options, "CreateInteraction", rate(ask_json), rate(ask)).await;
}

fn rate<F: Future>(job: impl Fn() -> F) -> impl AsyncFn(u64) -> f64 {
    async move |seconds| repeat(seconds, IN_FLIGHT, &job).await.per_second
}

/// Interleaves two measurements, so that a noisy moment touches both.
async fn compare(
    options: &Options,
    name: &str,
    ours: impl AsyncFn(u64) -> f64,
    yardstick: impl AsyncFn(u64) -> f64,
) {
    if name.contains(&options.only) {
        let mut rounds = Vec::new();
        for _ in 0..options.rounds {
            rounds.push((ours(options.seconds).await, yardstick(options.seconds).await));
        }
        print_ratio(name, &rounds);
    }
}

fn print_ratio(name: &str, rounds: &[(f64, f64)]) {
    let (ours, yardstick) =
        (median(rounds.iter().map(|it| it.0)), median(rounds.iter().map(|it| it.1)));
    println!("| {name} | {ours:.0} | {yardstick:.0} | {:.2} |", ours / yardstick);
}
