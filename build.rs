//! Compiles `proto/` without `protoc`.

use std::{env, error::Error, fs, path::PathBuf};

use prost_types::{
    DescriptorProto,
    field_descriptor_proto::{Label, Type},
};
use tonic_prost_build::Builder;

/// Messages that the server also stores, as JSON with enums by name.
const STORED: &[&str] = &[
    "Confirmation",
    "ToolAction",
    "Checkbox",
    "Choice",
    "Questions",
    "Question",
    "Answer",
    "SuggestedTasks",
    "Task",
    "ItemVerdicts",
    "ItemVerdict",
    "Target",
    "Criterion",
    "Effect",
    "Finding",
    "IssueChange",
    "InteractionChange",
    "RecordAdded",
    "WakeChange",
    "RunChange",
    "DirectoryChange",
];
const STORED_ONEOFS: &[&str] = &["Interaction.kind", "Event.payload"];
const DERIVE_SERDE: &str = "#[derive(serde::Serialize, serde::Deserialize)]";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    println!("cargo::rerun-if-changed=migrations");
    let server = env::var_os("CARGO_FEATURE_SERVER").is_some();

    let mut files = fs::read_dir("proto/countersign/v1")?
        .map(|entry| entry.map(|entry| entry.path()))
        .collect::<Result<Vec<_>, _>>()?;
    files.sort();
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_imports(true).include_source_info(true).open_files(&files)?;
    let descriptors = compiler.file_descriptor_set();

    // Only the encoded form keeps custom options. Comments would be dead weight in memory.
    let encoded = compiler.include_source_info(false).encode_file_descriptor_set();
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin"), encoded)?;

    let mut builder = tonic_prost_build::configure().build_server(server).build_transport(false);
    if server {
        let ours = descriptors.file.iter().filter(|file| file.package() == "countersign.v1");
        for message in ours.flat_map(|file| &file.message_type) {
            if STORED.contains(&message.name()) {
                builder = store_as_json(builder, message);
            }
        }
        for oneof in STORED_ONEOFS {
            let attributes = format!(r#"{DERIVE_SERDE} #[serde(rename_all = "snake_case")]"#);
            builder = builder.enum_attribute(format!(".countersign.v1.{oneof}"), attributes);
        }
    }
    Ok(builder.compile_fds(descriptors)?)
}

fn store_as_json(builder: Builder, message: &DescriptorProto) -> Builder {
    let path = format!(".countersign.v1.{}", message.name());
    let builder = builder.message_attribute(&path, format!("{DERIVE_SERDE} #[serde(default)]"));
    message.field.iter().fold(builder, |builder, field| {
        let sparse = r#"skip_serializing_if = "crate::proto::stored::is_default""#;
        let options = match (field.r#type(), field.label(), field.type_name().rsplit_once('.')) {
            (Type::Enum, Label::Optional, Some((_, name))) => format!(
                r#"{sparse}, serialize_with = "crate::proto::stored::name::<{name}, _>",
                deserialize_with = "crate::proto::stored::number::<{name}, _>""#
            ),
            // Times have columns of their own.
            (Type::Message, _, Some((".google.protobuf", _))) => "skip".to_owned(),
            _ => sparse.to_owned(),
        };
        builder.field_attribute(format!("{path}.{}", field.name()), format!("#[serde({options})]"))
    })
}
