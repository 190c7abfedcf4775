//! The folder that holds the embedded database and what the first start saves beside it.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, ErrorKind, Write},
    os::unix::fs::DirBuilderExt,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use super::account::is_root;

/// A one-line file through which the server tells the command line how to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    AdminToken,
    AgentToken,
    Address,
}

/// The data folder, which need not exist yet.
#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

impl DataDir {
    /// The folder at `path`, or the default one. Nothing is read or created.
    pub fn new(path: Option<PathBuf>) -> Result<Self> {
        let path = match path {
            Some(path) => path,
            None if is_root() => PathBuf::from("/var/lib/countersign"),
            None => etcetera::choose_base_strategy()
                .context("there is no home folder to keep data in; pass --data-dir")?
                .data_dir()
                .join("countersign"),
        };
        path::absolute(&path).map(Self).with_context(|| format!("{path:?} is no data folder"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn file(&self, saved: Saved) -> PathBuf {
        self.0.join(match saved {
            Saved::AdminToken => "admin.token",
            Saved::AgentToken => "agent.token",
            Saved::Address => "address",
        })
    }

    /// Replaces the file in one durable step. Only its owner can read it.
    pub fn save(&self, saved: Saved, value: &str) -> Result<()> {
        self.create()?;
        let path = self.file(saved);
        let replace = || {
            let mut file = NamedTempFile::new_in(&self.0)?;
            writeln!(file, "{value}")?;
            file.as_file().sync_all()?;
            file.persist(&path)?;
            sync_folder(&self.0)
        };
        replace().with_context(|| format!("could not write {}", path.display()))
    }

    /// The saved value without the white space around it, or `None` if there is none.
    pub fn read(&self, saved: Saved) -> Result<Option<String>> {
        let value = read_line(&self.file(saved))?;
        Ok(value.filter(|value| !value.is_empty()))
    }

    /// Creates the folder for its owner alone. One that exists keeps its permissions.
    pub(super) fn create(&self) -> Result<()> {
        let create = || {
            self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
            DirBuilder::new().recursive(true).mode(0o700).create(&self.0)
        };
        create().with_context(|| format!("could not create the data folder {}", self.0.display()))
    }
}

/// The trimmed text of a file, or `None` if there is no such file.
pub(super) fn read_line(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        // Some editors add a byte order mark.
        Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').trim().to_owned())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("could not read {}", path.display())),
    }
}

/// Makes a rename within `folder` survive a power cut.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}
