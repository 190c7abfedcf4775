//! The private folder of PostgreSQL's Unix socket.

use std::{
    fs::{self, Permissions},
    io,
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::account::Account;

/// A socket's path is limited to about 100 bytes, so neither the data folder nor `TMPDIR` will do.
const PARENT: &str = "/tmp";

/// Only PostgreSQL's user can enter it, which is all the authentication there is.
pub(super) struct SocketDir {
    folder: TempDir,
    link: PathBuf,
}

impl SocketDir {
    /// Creates the folder, with a `link` to it as a lasting name for tools such as `psql`.
    pub(super) fn create(link: PathBuf, account: Account) -> io::Result<Self> {
        if let Ok(left_by_a_killed_server) = fs::read_link(&link) {
            // It may be gone already, and one that stays does no harm.
            let _ = fs::remove_dir(left_by_a_killed_server);
            fs::remove_file(&link)?;
        }
        let folder = tempfile::Builder::new()
            .prefix("countersign-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(PARENT)?;
        account.give(folder.path())?;
        symlink(&folder, &link)?;
        Ok(Self { folder, link })
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for SocketDir {
    fn drop(&mut self) {
        // The next start replaces a link that stays.
        let _ = fs::remove_file(&self.link);
    }
}
