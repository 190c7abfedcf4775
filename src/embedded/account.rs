//! The system user that PostgreSQL runs as. It refuses to run as root.

use std::{
    env,
    ffi::OsStr,
    fs, io,
    os::unix::fs::{MetadataExt, chown},
    path::Path,
    process::Stdio,
};

use anyhow::{Context, Result, ensure};
use nix::unistd::{User, geteuid};
use tokio::process::Command;

pub(super) fn is_root() -> bool {
    geteuid().is_root()
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Account {
    Own,
    Other { uid: u32, gid: u32 },
}

impl Account {
    /// Root keeps to the owner of an existing cluster, even if a better user has appeared since.
    pub(super) fn for_cluster(cluster: &Path) -> Result<Self> {
        if !is_root() {
            return Ok(Self::Own);
        }
        ensure!(
            cfg!(target_os = "linux"),
            "PostgreSQL does not run as root; start Countersign as an ordinary user"
        );
        if let Ok(owner) = fs::metadata(cluster) {
            ensure!(
                owner.uid() != 0,
                "{} belongs to root, as which PostgreSQL does not run; \
                 give it to another user with `chown -R`",
                cluster.display()
            );
            return Ok(Self::Other { uid: owner.uid(), gid: owner.gid() });
        }
        let user = ["postgres", "nobody"]
            .into_iter()
            .find_map(|name| User::from_name(name).transpose())
            .context("PostgreSQL does not run as root; add a user: useradd --system postgres")??;
        Ok(Self::Other { uid: user.uid.as_raw(), gid: user.gid.as_raw() })
    }

    pub(super) fn give(self, path: &Path) -> io::Result<()> {
        match self {
            Self::Own => Ok(()),
            Self::Other { uid, gid } => chown(path, Some(uid), Some(gid)),
        }
    }

    /// A command that runs as this user and inherits neither our secrets nor `PG*` variables.
    pub(super) fn command(self, program: impl AsRef<OsStr>) -> Command {
        let inherited = ["PATH", "LD_LIBRARY_PATH"].map(|name| Some((name, env::var_os(name)?)));
        let mut command = Command::new(program);
        command.env_clear().envs(inherited.into_iter().flatten()).env("LC_ALL", "C");
        command.current_dir("/").stdin(Stdio::null());
        if let Self::Other { uid, gid } = self {
            command.uid(uid).gid(gid);
        }
        command
    }
}
