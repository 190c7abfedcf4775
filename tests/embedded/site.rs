//! A data folder, and the ways in which these tests use one.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

use countersign::embedded::{DataDir, Saved};
use tokio::sync::OnceCell;

use crate::support::{Caller, PrivatePostgres, Replica, countersign, scratch};

pub struct Site {
    pub data_dir: DataDir,
}

impl Site {
    /// A folder that does not exist yet.
    pub fn new() -> Self {
        Self::at(scratch().join("data"))
    }

    pub fn at(path: PathBuf) -> Self {
        Self { data_dir: DataDir::new(Some(path)).unwrap() }
    }

    pub fn path(&self) -> &Path {
        self.data_dir.path()
    }

    pub fn cluster(&self) -> PathBuf {
        self.path().join("postgres/cluster")
    }

    /// `serve` on this folder, left to find PostgreSQL but never to download it.
    pub fn searching(&self) -> Command {
        let mut command = countersign();
        command.arg("serve").arg("--data-dir").arg(self.path());
        command.env("COUNTERSIGN_POSTGRES_SOURCE", "installed");
        command
    }

    /// `serve` on this folder, with the PostgreSQL under test.
    pub async fn command(&self) -> Command {
        let mut command = self.searching();
        command.env("COUNTERSIGN_POSTGRES_BIN_DIR", bin_dir().await);
        command
    }

    pub async fn serve(&self) -> Replica {
        Replica::start(self.command().await).await
    }

    /// Signs in with a token that the first start saved.
    pub async fn caller(&self, server: &Replica, token: Saved) -> Caller {
        server.caller(&self.data_dir.read(token).unwrap().expect("a saved token")).await
    }

    pub async fn admin(&self, server: &Replica) -> Caller {
        self.caller(server, Saved::AdminToken).await
    }
}

/// Runs a start that must fail, and returns what it said.
pub async fn refusal(command: Command) -> String {
    let mut server = Replica::spawn(command);
    assert_eq!(server.exited().await.code(), Some(1));
    assert_eq!(server.stdout(), "");
    server.logs()
}

/// The programs that the harness runs on, wherever it got them.
pub async fn bin_dir() -> &'static Path {
    static BIN_DIR: OnceCell<PathBuf> = OnceCell::const_new();
    BIN_DIR.get_or_init(async || PrivatePostgres::start().await.bin_dir().to_owned()).await
}

/// A `bin` folder in `parent` whose programs are these shell commands.
pub fn scripts(parent: &Path, programs: &[(&str, &str)]) -> PathBuf {
    let bin = parent.join("bin");
    fs::create_dir_all(&bin).unwrap();
    for (name, body) in programs {
        // Written by a child: had this process the file open while another test forks, running
        // it could fail with "text file busy".
        let mut write = Command::new("/bin/sh");
        write.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$2" >"$1""#, "sh"]);
        assert!(write.arg(bin.join(name)).arg(body).status().unwrap().success());
    }
    let files = programs.iter().map(|(name, _)| bin.join(name));
    for path in files.chain([bin.clone(), parent.to_owned()]) {
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    bin
}

/// A shell command that hands over to the real `program`.
pub async fn real(program: &str) -> String {
    format!(r#"exec '{}' "$@""#, bin_dir().await.join(program).display())
}

pub fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
}
