//! Renders the protos as Markdown.

use std::{collections::HashMap, sync::LazyLock};

use countersign::proto::{
    CallerKind,
    schema::{POOL, Rpc},
};
use prost_reflect::{
    EnumDescriptor, FieldDescriptor, FileDescriptor, Kind, MessageDescriptor, MethodDescriptor,
};

use crate::{read, table};

const PACKAGE: &str = "countersign.v1";
const REASONS: &str = "countersign.v1.ErrorReason";

/// By file and path. The descriptors in the program have no comments, so they come from the source.
static COMMENTS: LazyLock<HashMap<(String, Vec<i32>), String>> = LazyLock::new(|| {
    let mut comments = HashMap::new();
    for file in files() {
        let source = protox_parse::parse(file.name(), &read(&format!("proto/{}", file.name())));
        for place in source.unwrap().source_code_info.unwrap().location {
            let words: Vec<_> = place.leading_comments().split_whitespace().collect();
            comments.insert((file.name().to_owned(), place.path.clone()), words.join(" "));
        }
    }
    comments
});

macro_rules! comment {
    ($item:expr) => {
        COMMENTS[&($item.parent_file().name().to_owned(), $item.path().to_vec())].clone()
    };
}

fn files() -> impl Iterator<Item = FileDescriptor> {
    POOL.files().filter(|file| file.package_name() == PACKAGE)
}

pub fn api() -> String {
    let mut services: Vec<_> = POOL.services().collect();
    services.sort_by_key(|service| service.name().to_owned());
    let index = services.iter().map(|service| {
        let rpcs: Vec<_> = service.methods().map(|method| link(method.name())).collect();
        [link(service.name()), rpcs.join(", ")]
    });
    let mut page = format!("\n## Services\n{}", table(["Service", "RPCs"], index));
    for service in &services {
        page += &heading("##", service.name(), &comment!(service));
        page.extend(service.methods().map(|method| rpc(&method)));
    }

    let is_envelope = |name: &str| name.ends_with("Request") || name.ends_with("Response");
    let mut messages: Vec<_> =
        POOL.all_messages().filter(|it| it.package_name() == PACKAGE).collect();
    messages.retain(|message| !is_envelope(message.name()));
    messages.sort_by_key(|message| message.name().to_owned());
    page += "\n## Messages\n";
    for message in &messages {
        page += &(heading("###", message.name(), &comment!(message)) + &fields("Field", message));
    }

    let mut enums: Vec<_> = POOL.all_enums().filter(|it| it.package_name() == PACKAGE).collect();
    enums.retain(|it| it.full_name() != REASONS);
    enums.sort_by_key(|it| it.name().to_owned());
    page += "\n## Enums\n";
    page.extend(enums.iter().map(enumeration));
    page
}

pub fn errors() -> String {
    let code = POOL.get_extension_by_name("countersign.v1.grpc_code").unwrap();
    let reasons = POOL.get_enum_by_name(REASONS).unwrap();
    let rows = reasons.values().skip(1).map(|reason| {
        let name = reason.name().trim_start_matches("ERROR_REASON_");
        let code = reason.options().get_extension(&code).as_str().unwrap().to_owned();
        assert!(
            !code.is_empty() && !comment!(reason).is_empty(),
            "{name} needs a code and a comment"
        );
        [format!("`{name}`"), format!("`{code}`"), comment!(reason)]
    });
    table(["Reason", "Code", "Meaning"], rows)
}

fn rpc(method: &MethodDescriptor) -> String {
    let path = format!("/{}/{}", method.parent_service().full_name(), method.name());
    let access = &Rpc::at(&path).unwrap_or_else(|| panic!("{path} declares no access")).access;
    assert!(!comment!(method).is_empty(), "{path} needs a comment");
    let name =
        |kind: CallerKind| format!("`{}`", kind.as_str_name().trim_start_matches("CALLER_KIND_"));
    let callers: Vec<_> = access.callers().map(name).collect();
    let response = if method.is_server_streaming() { "Each streamed message" } else { "Response" };
    format!(
        "{}\n[Callers](#callerkind): {}.{}\n{}{}",
        heading("###", method.name(), &comment!(method)),
        callers.join(", "),
        if access.waits { " Counts as a wait." } else { "" },
        fields("Request", &method.input()),
        fields(response, &method.output()),
    )
}

fn fields(title: &str, message: &MessageDescriptor) -> String {
    if message.fields().len() == 0 {
        return format!("\nThe {} is empty.\n", title.to_lowercase());
    }
    let rows = message.fields().map(|field| {
        let choice = field.containing_oneof().filter(|oneof| !oneof.is_synthetic());
        let choice = choice.map(|it| format!("One of `{}`. ", it.name())).unwrap_or_default();
        let meaning = choice + &comment!(field);
        [format!("`{}`", field.name()), type_of(&field), meaning.trim_end().to_owned()]
    });
    table([title, "Type", "Notes"], rows)
}

fn type_of(field: &FieldDescriptor) -> String {
    let name = match field.kind() {
        Kind::Message(message) if message.package_name() == PACKAGE => link(message.name()),
        Kind::Message(well_known) => well_known.name().to_owned(),
        Kind::Enum(values) => link(values.name()),
        scalar => format!("{scalar:?}"),
    };
    if field.is_list() { format!("repeated {name}") } else { name }
}

fn enumeration(values: &EnumDescriptor) -> String {
    let rows =
        values.values().skip(1).map(|value| [format!("`{}`", value.name()), comment!(value)]);
    heading("###", values.name(), &comment!(values)) + &table(["Value", "Notes"], rows)
}

fn heading(level: &str, name: &str, comment: &str) -> String {
    format!("\n{}\n", format!("{level} {name}\n\n{comment}").trim_end())
}

fn link(name: &str) -> String {
    format!("[{name}](#{})", name.to_lowercase())
}
