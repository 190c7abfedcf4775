//! Calls per second with 16 in flight in one company, against pgbench on the same database.

use countersign::proto::*;
use serde_json::{Value, json};

use crate::{
    Options, call,
    calls::{Calls, WRITES},
    measure::{IN_FLIGHT, many, median, repeat, table, time},
    pgbench::{Pgbench, SELECT_ONLY, SELECT_ONLY_PREPARED, TPC_B, TPC_B_PREPARED},
    send,
    support::confirmation,
    world::{World, prose, unique},
};

pub const SMALL: usize = 200;

pub async fn writes(options: &Options) {
    let world = World::new().await;
    let pgbench = Pgbench::install(&world.server).await;
    let calls = Calls { world: &world, bytes: SMALL };
    table(
        "Writes, 16 in flight",
        &["Call", "Per second", "pgbench TPC-B", "Ratio", "Prepared", "Ratio"],
    );
    let tpc_b = async |seconds| pgbench.rates([TPC_B, TPC_B_PREPARED], seconds);
    for name in WRITES {
        let ours = async |_| {
            vec![
                time(many(options.calls, |_| calls.prepare(name)).await, IN_FLIGHT)
                    .await
                    .per_second,
            ]
        };
        compare(options, name, ours, tpc_b).await;
    }

    table("Writers on one issue", &["Call", "16 writers, per second", "1 writer", "Ratio"]);
    let (agent, issue_id) = (&world.agent, calls.issue().await.id);
    let comment = || {
        send!(
            agent,
            issues.add_comment,
            AddCommentRequest { issue_id: issue_id.clone(), body: prose(SMALL) }
        )
    };
    compare(options, "AddComment", rate(IN_FLIGHT, comment), rate(1, comment)).await;
    let issue_id = world.admin.new_issue().await.id;
    let card = || async {
        let card = world.reviewer.confirm(&issue_id, "Deploy?").await.unwrap();
        world.admin.accept(&card.id).await.unwrap()
    };
    compare(options, "Raise and accept a card", rate(IN_FLIGHT, card), rate(1, card)).await;
}

pub async fn reads(options: &Options) {
    let world = World::new().await;
    let pgbench = Pgbench::install(&world.server).await;
    let (agent, calls) = (&world.agent, Calls { world: &world, bytes: SMALL });
    let raise = async |_| agent.confirm(&calls.issue().await.id, "Deploy?").await.unwrap();
    let cards = many(options.calls, raise).await;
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

    table(
        "Reads, 16 in flight",
        &["Call", "Per second", "pgbench select-only", "Ratio", "Prepared", "Ratio"],
    );
    let select_only = async |seconds| pgbench.rates([SELECT_ONLY, SELECT_ONLY_PREPARED], seconds);
    compare(options, "GetIssue", rate(IN_FLIGHT, get_issue), select_only).await;
    compare(options, "GetInteraction", rate(IN_FLIGHT, get_card), select_only).await;

    table("JSON over HTTP/1.1, 16 in flight", &["Call", "Per second", "gRPC", "Ratio"]);
    let http = reqwest::Client::new();
    let post = |rpc: &str, body: Value| {
        let url = format!("{}/countersign.v1.{rpc}", world.server.url());
        let response = http.post(url).bearer_auth(&agent.token).json(&body).send();
        async { response.await.unwrap().error_for_status().unwrap().json::<Value>().await.unwrap() }
    };
    let get_json = || post("IssueService/GetIssue", json!({ "issueId": any().issue_id }));
    compare(options, "GetIssue", rate(IN_FLIGHT, get_json), rate(IN_FLIGHT, get_issue)).await;
    let ask_json = || {
        let card = json!({ "confirmation": { "prompt": "Deploy?" } });
        post(
            "InteractionService/CreateInteraction",
            json!({ "requestId": unique(), "interaction": card }),
        )
    };
    compare(options, "CreateInteraction", rate(IN_FLIGHT, ask_json), rate(IN_FLIGHT, ask)).await;
}

fn rate<F: Future>(in_flight: usize, job: impl Fn() -> F) -> impl AsyncFn(u64) -> Vec<f64> {
    async move |seconds| vec![repeat(seconds, in_flight, &job).await.per_second]
}

/// Interleaves our rate with those of the yardsticks, so that a noisy moment touches all.
async fn compare(
    options: &Options,
    name: &str,
    ours: impl AsyncFn(u64) -> Vec<f64>,
    yardsticks: impl AsyncFn(u64) -> Vec<f64>,
) {
    if !name.contains(&options.only) {
        return;
    }
    let mut rounds = Vec::new();
    for _ in 0..options.rounds {
        rounds.push([ours(options.seconds).await, yardsticks(options.seconds).await].concat());
    }
    let column = |at: usize| median(rounds.iter().map(|round| round[at]));
    let ours = column(0);
    let ratios =
        (1..rounds[0].len()).map(column).map(|it| format!(" {it:.0} | {:.2} |", ours / it));
    println!("| {name} | {ours:.0} |{}", ratios.collect::<String>());
}
