//! An issue's keyed texts.

use std::{fs, path::PathBuf};

use anyhow::{Context as _, Result};

use super::Execute;
use crate::{
    cli::{input, session::Session, terminal},
    proto::{Document, GetDocumentRequest, PutDocumentRequest},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a document
    Get {
        /// The issue's id, short id or external key
        issue: String,
        /// The document's name, such as plan
        key: String,
        /// Which revision [default: the latest]
        #[arg(long)]
        revision: Option<i64>,
        /// Write the exact text to this file
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Store a document's next revision
    Put {
        /// The issue's id, short id or external key
        issue: String,
        /// The document's name, such as plan
        key: String,
        /// The text, or - for standard input
        #[arg(value_parser = input::text)]
        body: String,
        /// The revision that you edited, or 0 for a new document
        #[arg(long, default_value = "0", value_name = "REVISION")]
        base_revision: i64,
    },
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::Get { issue, key, revision, output } => {
                let issue_id = session.issue_id(&issue).await?;
                let revision = revision.unwrap_or_default();
                let found = session.call(GetDocumentRequest { issue_id, key, revision }).await?;
                let document = found.document.clone().unwrap_or_default();
                terminal::note(&format!("This is {}.", name(&document)));
                let Some(file) = output else { return session.print(&found, document.body) };
                fs::write(&file, document.body)
                    .with_context(|| format!("cannot write {}", file.display()))?;
                session.print(&found, "")
            }
            Self::Put { issue, key, body, base_revision } => {
                let issue_id = session.issue_id(&issue).await?;
                let request =
                    PutDocumentRequest { issue_id, key, body, base_revision, ..Default::default() };
                let stored = session.call(request).await?;
                let name = stored.document.as_ref().map(name).unwrap_or_default();
                session.print(&stored, format!("Stored {name}."))
            }
        }
    }
}

fn name(document: &Document) -> String {
    format!("revision {} of {:?}", document.revision, document.key)
}
