//! Messages between JSON and protobuf, and the envelope that gRPC and Connect streams share.

use bytes::{Buf, BufMut, Bytes, BytesMut};
use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor};
use serde_path_to_error::{Path, Track};
use tonic::{
    Status,
    codec::{BufferSettings, DecodeBuf, Decoder},
};

use super::error;

/// The flags of an envelope that holds an uncompressed message.
pub const MESSAGE: u8 = 0;
/// The flags of the envelope that ends a Connect stream.
pub const END_OF_STREAM: u8 = 2;

/// A parser's complaint quotes the caller's text, which may be long.
const MAX_COMPLAINT_CHARS: usize = 300;

/// How the caller writes messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    Json,
    /// What Connect's generated clients send unless they are told otherwise.
    Proto,
}

impl Codec {
    pub fn read(self, descriptor: MessageDescriptor, message: Bytes) -> Result<Bytes, Status> {
        match self {
            Self::Json => Ok(parse(descriptor, &message)?.encode_to_vec().into()),
            Self::Proto => Ok(message),
        }
    }

    pub fn write(self, descriptor: MessageDescriptor, message: Bytes) -> Result<Bytes, Status> {
        match self {
            Self::Json => {
                let mut json = Vec::with_capacity(2 * message.len());
                let message = DynamicMessage::decode(descriptor, message).map_err(error::fault)?;
                serde_json::to_writer(&mut json, &message).map_err(error::fault)?;
                Ok(json.into())
            }
            Self::Proto => Ok(message),
        }
    }
}

fn parse(descriptor: MessageDescriptor, json: &[u8]) -> Result<DynamicMessage, Status> {
    // Some editors start a saved file with a byte order mark.
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    if json.trim_ascii().is_empty() {
        return Ok(DynamicMessage::new(descriptor));
    }
    let mut text = serde_json::Deserializer::from_slice(json);
    let mut track = Track::new();
    let tracked = serde_path_to_error::Deserializer::new(&mut text, &mut track);
    DynamicMessage::deserialize(descriptor, tracked)
        .and_then(|message| text.end().map(|()| message))
        .map_err(|cause| explain(&track.path(), &cause))
}

fn explain(path: &Path, cause: &serde_json::Error) -> Status {
    let shorten = |text: String| text.chars().take(MAX_COMPLAINT_CHARS).collect::<String>();
    let complaint = shorten(cause.to_string());
    if !cause.is_data() {
        return error::invalid("request", format!("is not valid JSON: {complaint}"));
    }
    // The path of an unknown field stops at the message that lacks it.
    let unknown = complaint.strip_prefix("unrecognized field name '");
    let unknown = unknown.and_then(|rest| rest.rsplit_once('\'')).map(|(name, _)| name);
    match (path.iter().next().map(|_| shorten(path.to_string())), unknown) {
        (Some(path), Some(name)) => error::invalid(&format!("{path}.{name}"), "is not a field"),
        (None, Some(name)) => error::invalid(name, "is not a field"),
        (path, None) => error::invalid(
            path.as_deref().unwrap_or("request"),
            format!("is malformed: {complaint}"),
        ),
    }
}

/// Puts flags and a length in front of a payload.
pub fn seal(flags: u8, payload: &[u8]) -> Bytes {
    let mut envelope = BytesMut::with_capacity(5 + payload.len());
    envelope.put_u8(flags);
    // Requests and pages are both limited to a few MiB.
    envelope.put_u32(payload.len() as u32);
    envelope.put_slice(payload);
    envelope.freeze()
}

/// The one message in a streaming call's request.
pub fn unseal(mut body: Bytes) -> Result<Bytes, Status> {
    if body.is_empty() {
        return Ok(body);
    }
    match (body.try_get_u8(), body.try_get_u32()) {
        (Ok(MESSAGE), Ok(length)) if length as usize == body.len() => Ok(body),
        _ => Err(error::invalid(
            "request",
            "must be one envelope: a zero byte, the length as four big-endian bytes, the message",
        )),
    }
}

/// Has tonic split a response into messages without decoding them.
pub struct Undecoded;

impl Decoder for Undecoded {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, message: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(message.copy_to_bytes(message.remaining())))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(1024, 32 * 1024)
    }
}
