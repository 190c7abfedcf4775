//! Canonical proto JSON, for the programs that read the command line's output or a run's causes.

use anyhow::Context as _;
use prost_reflect::DynamicMessage;

use crate::proto::{Cause, Event, Interaction, schema::POOL};

/// A message that knows its name in `countersign.v1`.
pub trait Json: prost::Message + Sized {
    const NAME: &str;

    /// The message on one line.
    fn to_json(&self) -> anyhow::Result<String> {
        let name = format!("countersign.v1.{}", Self::NAME);
        let descriptor = POOL.get_message_by_name(&name).with_context(|| format!("no {name}"))?;
        let mut message = DynamicMessage::new(descriptor);
        message.transcode_from(self)?;
        Ok(serde_json::to_string(&message)?)
    }
}

impl Json for Cause {
    const NAME: &str = "Cause";
}

impl Json for Event {
    const NAME: &str = "Event";
}

impl Json for Interaction {
    const NAME: &str = "Interaction";
}
