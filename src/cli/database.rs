//! Which database `serve` and `verify` work on.

use std::path::PathBuf;

use anyhow::Result;

use crate::embedded::{self, DataDir};

#[derive(clap::Args)]
#[group(id = "database")]
pub struct Args {
    /// A PostgreSQL 15 or later. Without it, the embedded one in --data-dir is used
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
    /// Where the embedded database and its tokens are kept
    #[arg(long, env = "COUNTERSIGN_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Embedded database")]
    embedded: embedded::Settings,
}

pub enum Database {
    External(String),
    Embedded(DataDir, embedded::Settings),
}

impl Args {
    pub fn choose(self) -> Result<Database> {
        Ok(match self.database_url.as_deref().map(str::trim).filter(|url| !url.is_empty()) {
            Some(url) => Database::External(url.to_owned()),
            None => Database::Embedded(DataDir::new(self.data_dir)?, self.embedded),
        })
    }
}
