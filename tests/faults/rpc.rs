//! Calls any RPC by name, over gRPC or JSON, with a request that need not be well formed.

use bytes::{Buf, BufMut, Bytes};
use countersign::{client::Client, proto::schema::POOL};
use prost::Message;
use prost_reflect::{DynamicMessage, MethodDescriptor};
use serde_json::Value;
use tonic::{
    Code, Request, Status,
    client::Grpc,
    codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder},
};

pub type Answer = Result<Value, Status>;

pub fn methods() -> Vec<MethodDescriptor> {
    let ours = POOL.services().filter(|service| service.package_name() == "countersign.v1");
    ours.flat_map(|service| service.methods().collect::<Vec<_>>()).collect()
}

pub fn method(name: &str) -> MethodDescriptor {
    methods().into_iter().find(|method| method.name() == name).expect(name)
}

pub fn message(method: &MethodDescriptor, json: &Value) -> DynamicMessage {
    let parsed = DynamicMessage::deserialize(method.input(), json);
    parsed.unwrap_or_else(|error| panic!("{}: {error}", method.name()))
}

/// The text at a JSON pointer.
#[track_caller]
pub fn text(value: &Value, pointer: &str) -> String {
    let found = value.pointer(pointer).and_then(Value::as_str);
    found.unwrap_or_else(|| panic!("no {pointer} in {value}")).to_owned()
}

pub async fn attempt(client: &Client, name: &str, request: &Value) -> Answer {
    let method = method(name);
    over_grpc(client, &method, message(&method, request).encode_to_vec()).await
}

/// A call that must succeed.
pub async fn call(client: &Client, name: &str, request: Value) -> Value {
    let answer = Box::pin(attempt(client, name, &request)).await;
    answer.unwrap_or_else(|status| panic!("{name} {request}: {}", status.message()))
}

/// Of a stream, only the first message is read.
pub async fn over_grpc(client: &Client, method: &MethodDescriptor, request: Vec<u8>) -> Answer {
    let mut grpc = Grpc::new(client.transport());
    grpc.ready().await.map_err(|error| Status::unavailable(error.to_string()))?;
    let answer = grpc.server_streaming(Request::new(request), path(method).parse().unwrap(), Raw);
    let mut stream = answer.await?.into_inner();
    let first = stream.message().await?.ok_or_else(|| Status::unknown("the answer was empty"))?;
    if !method.is_server_streaming() {
        stream.message().await?;
    }
    Ok(serde_json::to_value(DynamicMessage::decode(method.output(), first).unwrap()).unwrap())
}

pub struct JsonClient {
    pub http: reqwest::Client,
    pub url: String,
}

impl JsonClient {
    pub async fn post(&self, token: &str, method: &MethodDescriptor, body: Vec<u8>) -> Answer {
        let streams = method.is_server_streaming();
        let request = self.http.post(format!("{}{}", self.url, path(method))).bearer_auth(token);
        let request = if streams {
            let envelope = [&[0][..], &(body.len() as u32).to_be_bytes(), &body].concat();
            request.header("content-type", "application/connect+json").body(envelope)
        } else {
            request.header("content-type", "application/json").body(body)
        };
        let mut response = request.send().await.unwrap();
        if !response.status().is_success() {
            return Err(refusal(&response.json().await.unwrap()));
        }
        if !streams {
            return Ok(response.json().await.unwrap());
        }
        let mut received = Vec::new();
        let first: Value = loop {
            received.extend(response.chunk().await.unwrap().expect("a whole message"));
            let mut messages =
                serde_json::Deserializer::from_slice(received.get(5..).unwrap_or_default())
                    .into_iter();
            if let Some(Ok(first)) = messages.next() {
                break first;
            }
        };
        first.get("error").map(refusal).map_or(Ok(first), Err)
    }
}

fn refusal(error: &Value) -> Status {
    let name = text(error, "/code").replace('_', "");
    let code =
        (1..=16).map(Code::from).find(|code| format!("{code:?}").eq_ignore_ascii_case(&name));
    Status::new(code.expect(&name), text(error, "/message"))
}

fn path(method: &MethodDescriptor) -> String {
    format!("/{}/{}", method.parent_service().full_name(), method.name())
}

/// Passes bytes through as they are.
struct Raw;

impl Codec for Raw {
    type Encode = Vec<u8>;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for Raw {
    type Item = Vec<u8>;
    type Error = Status;

    fn encode(&mut self, item: Vec<u8>, to: &mut EncodeBuf<'_>) -> Result<(), Status> {
        to.put_slice(&item);
        Ok(())
    }
}

impl Decoder for Raw {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, from: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(from.copy_to_bytes(from.remaining())))
    }
}
