//! The messages, clients and servers of `countersign.v1`, generated from `proto/`.

#[cfg(feature = "server")]
pub mod schema;
#[cfg(feature = "server")]
pub mod stored;

#[allow(clippy::large_enum_variant, clippy::doc_markdown)]
mod generated {
    tonic::include_proto!("countersign.v1");
}
pub use generated::*;

/// The encoded `FileDescriptorSet` of the package and its imports.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The `domain` of every `google.rpc.ErrorInfo` that the service sends.
pub const ERROR_DOMAIN: &str = "countersign";
