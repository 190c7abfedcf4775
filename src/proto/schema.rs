//! What the protos declare beyond their types: who may reach each RPC, and each reason's code.

use std::{collections::HashMap, sync::LazyLock};

use prost_reflect::{DescriptorPool, MethodDescriptor};
use tonic::Code;

use super::{Access, DESCRIPTORS, ErrorReason};

/// The package's descriptors, with those of the error details that it sends.
#[expect(clippy::expect_used, reason = "both sets are compiled into the program")]
pub static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    let mut pool = DescriptorPool::decode(DESCRIPTORS).expect("build.rs encodes valid descriptors");
    pool.decode_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
        .expect("tonic-types holds valid descriptors");
    pool
});

static RPCS: LazyLock<HashMap<String, Rpc>> = LazyLock::new(|| {
    let methods = POOL.services().flat_map(|service| service.methods().collect::<Vec<_>>());
    methods
        .filter_map(|method| {
            let path = format!("/{}/{}", method.parent_service().full_name(), method.name());
            Some((path, Rpc { access: declared_access(&method)?, method }))
        })
        .collect()
});

/// An RPC that declares its access.
#[derive(Debug)]
pub struct Rpc {
    pub method: MethodDescriptor,
    pub access: Access,
}

impl Rpc {
    /// The RPC at a path such as `/countersign.v1.IssueService/GetIssue`.
    pub fn at(path: &str) -> Option<&'static Self> {
        RPCS.get(path)
    }

    pub fn name(&self) -> &str {
        self.method.name()
    }
}

fn declared_access(method: &MethodDescriptor) -> Option<Access> {
    let extension = POOL.get_extension_by_name("countersign.v1.access")?;
    let options = method.options();
    let declared = options.has_extension(&extension).then(|| options.get_extension(&extension))?;
    declared.as_message()?.transcode_to().ok()
}

impl ErrorReason {
    /// The status code that `errors.proto` gives this reason.
    pub fn code(self) -> Code {
        let declared = || {
            let extension = POOL.get_extension_by_name("countersign.v1.grpc_code")?;
            let reasons = POOL.get_enum_by_name("countersign.v1.ErrorReason")?;
            let options = reasons.get_value(self.into())?.options();
            let name = options.get_extension(&extension).as_str()?.replace('_', "");
            (0..=16).map(Code::from).find(|code| format!("{code:?}").eq_ignore_ascii_case(&name))
        };
        declared().unwrap_or(Code::Internal)
    }
}
