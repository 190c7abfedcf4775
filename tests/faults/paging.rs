//! Fuzzes page tokens and cursors.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use countersign::{
    domain::{Id, Time, values::Digest},
    proto::ErrorReason,
};
use fastrand::Rng;
use prost::Message;
use serde_json::{Value, json};
use tonic::Code;

use crate::{
    populate::populate,
    rpc::{attempt, call, message, method, methods, text},
    support::{Caller, Server, assert_invalid},
    team::{Team, merged},
};

const ROUNDS: usize = 60;

/// A list, and a real place in it.
struct List<'a> {
    caller: &'a Caller,
    rpc: String,
    filters: Value,
    field: &'static str,
    token: String,
}

#[tokio::test]
async fn a_changed_token_is_refused_and_a_forged_one_is_harmless() {
    let server = Server::start(&[]).await;
    let (team, other) = (Team::new(&server).await, Team::new(&server).await);
    let issue_id = populate(&server, &team).await;
    let (lists, mut random) = (lists(&team, &issue_id).await, Rng::with_seed(4));
    assert!(lists.len() >= 13);

    for list @ List { caller, rpc, filters, field, token } in &lists {
        let ask = async |caller: &Caller, token: &str| {
            attempt(caller, rpc, &merged(filters.clone(), json!({*field: token}))).await
        };
        let assert_refused = |answer| assert_invalid(answer, ErrorReason::InvalidArgument, field);
        ask(caller, token).await.unwrap();
        for _ in 0..ROUNDS {
            let changed = changed(token, &mut random);
            if changed != *token {
                assert_refused(ask(caller, &changed).await);
            }
        }
        for foreign in
            lists.iter().filter(|it| it.rpc != *rpc && [it.field, field] != ["cursor"; 2])
        {
            assert_refused(ask(caller, &foreign.token).await);
        }
        if rpc == "ListCompanies" {
            continue;
        }
        assert_refused(ask(&other.admin, token).await);

        // The seal is no secret, so any place at all can arrive under a valid one.
        let real = URL_SAFE_NO_PAD.decode(token).unwrap();
        let place = &real[..real.len() - 6];
        assert_eq!(sealed(&team, list, place), *token, "the test no longer knows the seal");
        for _ in 0..ROUNDS {
            let forged = sealed(&team, list, &forged(place, &mut random));
            if let Err(status) = ask(caller, &forged).await {
                let clean = [Code::InvalidArgument, Code::FailedPrecondition];
                assert!(clean.contains(&status.code()), "{rpc} {forged}: {status}");
            }
        }
    }
}

async fn lists<'a>(team: &'a Team, issue_id: &str) -> Vec<List<'a>> {
    let mut lists = Vec::new();
    for method in methods() {
        let rpc = method.name().to_owned();
        let has = |name: &&str| method.input().get_field_by_name(name).is_some();
        let Some(field) = ["page_token", "cursor"].into_iter().find(has) else { continue };
        let caller = if rpc == "ListCompanies" { &team.root } else { &team.admin };
        let of_an_issue = ["ListComments", "ListDecisions", "ListAssessments"].contains(&&*rpc);
        let filters = if of_an_issue { json!({"issueId": issue_id}) } else { json!({}) };
        let token = match field {
            "cursor" => text(&call(caller, "ListEvents", json!({})).await, "/nextCursor"),
            _ => {
                let first = merged(filters.clone(), json!({"pageSize": 1}));
                text(&call(caller, &rpc, first).await, "/nextPageToken")
            }
        };
        lists.push(List { caller, rpc, filters, field, token });
    }
    lists
}

fn changed(token: &str, random: &mut Rng) -> String {
    let mut characters: Vec<_> = token.chars().collect();
    let at = random.usize(1..characters.len());
    match random.u8(..5) {
        0 => characters.truncate(at),
        1 => characters[at] = random.alphanumeric(),
        2 => characters.insert(at, random.choice(['\0', '=', ' ', 'é', 'A']).unwrap()),
        3 => characters = characters.repeat(at * 10),
        _ => characters.fill_with(|| random.alphanumeric()),
    }
    characters.into_iter().collect()
}

/// Each eight bytes of the place are kept, or become an edge or noise.
fn forged(place: &[u8], random: &mut Rng) -> Vec<u8> {
    let word = |real: &[u8]| {
        let real = i64::from_be_bytes(real.try_into().unwrap());
        let latest = Time::MAX_UTC.timestamp_micros();
        let words = [real, real, 0, -1, 1, i64::MIN, i64::MAX, latest, random.i64(..)];
        random.choice(words).unwrap().to_be_bytes()
    };
    place.chunks(8).flat_map(word).collect()
}

fn sealed(team: &Team, list: &List, place: &[u8]) -> String {
    let company_id: Id = team.company.id.parse().unwrap();
    let filters = message(&method(&list.rpc), &list.filters).encode_to_vec();
    let of_list = Digest::of(&[list.rpc.as_bytes(), company_id.as_bytes(), &filters]);
    let scope = if list.field == "cursor" { &company_id.as_bytes()[..] } else { &of_list.0 };
    URL_SAFE_NO_PAD.encode([place, &Digest::of(&[scope, place]).0[..6]].concat())
}
