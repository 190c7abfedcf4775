//! Every RPC gets bad values in every field, and broken encodings, over gRPC and JSON.

use std::{collections::HashSet, fs, time::Duration};

use futures::{StreamExt, stream};
use prost::Message;
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, Value};
use serde_json::json;
use tokio::time::timeout;
use tonic::Code;
use uuid::Uuid;

use crate::{
    fields::Field,
    rpc::{self, Answer, JsonClient},
    samples::{self, Sample},
    stored,
    support::Server,
    team::Team,
};

const TIME_CAP: Duration = Duration::from_secs(20);
const MEMORY_CAP_KIB: u64 = 512 * 1024;

#[tokio::test]
async fn a_bad_value_in_any_field_is_accepted_or_refused_cleanly() {
    let server = Server::start(&[]).await;
    let mut tried = HashSet::new();
    let mut plans = Vec::new();
    for name in samples::names() {
        let target = Target::new(&server, name).await;
        let mut fields = Field::all_of(&target.sample.request);
        fields.retain(|field| tried.insert((target.sample.method.name().to_owned(), field.name())));
        plans.push((target, fields));
    }
    let run = async |(mut target, fields): (Target, Vec<Field>)| {
        for field in fields {
            for (at, value) in bad_values(field.descriptor()).into_iter().enumerate() {
                let what = format!("bad value {at} in {}", field.name());
                let spoiled = |target: &Target| {
                    let mut request = target.sample.request.clone();
                    field.set(&mut request, value.clone());
                    request
                };
                target.send(&what, Body::Grpc(spoiled(&target).encode_to_vec())).await;
                // JSON has no way to write some values, such as a time after the year 9999.
                if let Ok(json) = serde_json::to_vec(&spoiled(&target)) {
                    target.send(&what, Body::Json(json)).await;
                }
            }
        }
        target.sample.send().await.expect(&target.name);
    };
    stream::iter(plans).for_each_concurrent(4, run).await;
    stored::assert_verified(server.database()).await;
}

#[tokio::test]
async fn a_broken_encoding_is_refused_cleanly() {
    let server = Server::start(&[]).await;
    let mut random = fastrand::Rng::with_seed(9);
    for name in samples::names() {
        let mut target = Target::new(&server, name).await;
        let deep = "[".repeat(10_000);
        for body in [&b"{"[..], b"[]", b"7", b"{}{}", b"{\"\xff\": 1}", deep.as_bytes()] {
            assert!(!target.send("broken JSON", Body::Json(body.into())).await, "{}", target.name);
        }
        // Field 0, a length past the end, an endless number, and groups nested without end.
        for body in [&[0, 0][..], &[0xfa, 0x7f, 0x7f], &[0xff; 11], &[0xfb, 0x7f].repeat(10_000)] {
            assert!(
                !target.send("broken protobuf", Body::Grpc(body.into())).await,
                "{}",
                target.name
            );
        }
        for field in target.sample.method.input().fields() {
            for wrong in ["1e999", "[[null]]", r#""\ud800""#] {
                let body = format!("{{{}: {wrong}}}", json!(field.json_name()));
                assert!(!target.send(&body, Body::Json(body.clone().into())).await, "{body}");
            }
        }
        for _ in 0..8 {
            let mut bytes = target.sample.request.encode_to_vec();
            if let Some(at) = random.choice(0..bytes.len()) {
                bytes[at] = random.u8(..);
            }
            target.send(&format!("the bytes {bytes:?}"), Body::Grpc(bytes)).await;
        }
    }
    stored::assert_verified(server.database()).await;
}

/// Two bytes on the wire become a whole struct in memory.
#[tokio::test]
async fn a_request_full_of_empty_entries_stays_under_the_caps() {
    let server = Server::start(&[]).await;
    let mut target = Target::new(&server, "AnswerInteraction".into()).await;
    let mut bytes = target.sample.request.encode_to_vec();
    bytes.extend([4 << 3 | 2, 0].repeat(1_000_000));
    assert!(!target.send("a million answers", Body::Grpc(bytes)).await);
    let json = format!(r#"{{"answers": [{}{{}}]}}"#, "{},".repeat(1_000_000));
    assert!(!target.send("a million answers", Body::Json(json.into())).await);
}

fn bad_values(field: &FieldDescriptor) -> Vec<Value> {
    let mut values: Vec<_> = match field.kind() {
        Kind::String => {
            let mut random = fastrand::Rng::with_seed(1);
            // As long as a key and a name may be, in the widest characters, and incompressible.
            let mut wide = |count| (0..count).map(|_| random.char('\u{10000}'..)).collect();
            let syntax = "'\"\\u0000; -- $1 %s {} <b> @\u{202e}\u{ffff}\r\n".into();
            let texts =
                [String::new(), "a\0b".into(), syntax, Uuid::nil().into(), wide(200), wide(500)];
            texts.into_iter().chain(["x".repeat(270_000)]).map(Value::String).collect()
        }
        Kind::Int32 => [0, -1, 1, i32::MIN, i32::MAX].map(Value::I32).into(),
        Kind::Int64 => [0, -1, i64::MIN, i64::MAX, 253_402_300_799].map(Value::I64).into(),
        Kind::Bool => vec![Value::Bool(true)],
        Kind::Enum(known) => {
            let last = known.values().count() as i32 - 1;
            [0, -1, last, last + 1].map(Value::EnumNumber).into()
        }
        Kind::Message(inner) => vec![Value::Message(DynamicMessage::new(inner))],
        other => panic!("there are no bad values for {other:?} yet"),
    };
    if field.is_list() {
        let entry = values[values.len() / 2].clone();
        values.extend([0, 2, 10_001].map(|count| Value::List(vec![entry.clone(); count])));
    }
    values
}

enum Body {
    Grpc(Vec<u8>),
    Json(Vec<u8>),
}

/// One RPC in a company of its own, with a request that would succeed.
struct Target<'a> {
    server: &'a Server,
    json: JsonClient,
    team: Team,
    name: String,
    sample: Sample,
    footprint: Vec<i64>,
}

impl<'a> Target<'a> {
    async fn new(server: &'a Server, name: String) -> Self {
        let team = Team::new(server).await;
        let sample = Sample::new(&team, &name).await;
        let footprint = stored::footprint(server.sql(), &team.company.id).await;
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { server, json: JsonClient { http, url: server.url() }, team, name, sample, footprint }
    }

    /// Says whether the request was accepted.
    async fn send(&mut self, what: &str, body: Body) -> bool {
        let Sample { caller, method, .. } = &self.sample;
        let (transport, answer): (_, Result<Answer, _>) = match body {
            Body::Grpc(body) => {
                ("gRPC", timeout(TIME_CAP, rpc::over_grpc(caller, method, body)).await)
            }
            Body::Json(body) => {
                ("JSON", timeout(TIME_CAP, self.json.post(&caller.token, method, body)).await)
            }
        };
        let what = format!("{} over {transport}, {what}", self.name);
        let answer = answer.expect(&what);
        assert!(peak_memory_kib(self.server) < MEMORY_CAP_KIB, "{what}: too much memory");
        assert!(!self.server.logs().contains("panicked"), "{what}");
        if let Err(status) = &answer {
            use Code::*;
            let clean = [
                InvalidArgument,
                NotFound,
                AlreadyExists,
                PermissionDenied,
                FailedPrecondition,
                Aborted,
            ];
            assert!(
                clean.contains(&status.code()) && status.message().len() < 1000,
                "{what}: {status}"
            );
        }
        if self.sample.writes() {
            if answer.is_ok() {
                self.sample = Sample::new(&self.team, &self.name).await;
            }
            let footprint = stored::footprint(self.server.sql(), &self.team.company.id).await;
            assert!(answer.is_ok() || footprint == self.footprint, "{what}: refused, and written");
            self.footprint = footprint;
        }
        answer.is_ok()
    }
}

fn peak_memory_kib(server: &Server) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).expect("the server lives");
    peak.trim_end_matches("kB").trim().parse().unwrap()
}
