//! Folders that are removed after the test binary has ended, however it ends.

use std::{
    fs::{self, Permissions},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

/// Statics are never dropped, so a shell waits for this process to close its input. It then lets
/// the databases shut down, and removes their files and socket folders.
const SWEEPER: &str = r#"
read -r _
for _ in $(seq 100); do find "$1" -name postmaster.pid | grep -q . && sleep 0.1 || break; done
find "$1" -type l -name socket -exec readlink {} \; | xargs rmdir
rm -rf "$1"
"#;

static ROOT: LazyLock<(PathBuf, Child)> = LazyLock::new(|| {
    // Not TMPDIR, which may be too long for a socket's path.
    let root = new_folder(Path::new("/tmp"), "countersign-test-");
    let mut sweeper = Command::new("/bin/sh");
    sweeper.args(["-c", SWEEPER, "sweeper"]).arg(&root).process_group(0);
    sweeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    (root, sweeper.spawn().unwrap())
});

/// A new, empty folder.
pub fn scratch() -> PathBuf {
    new_folder(&ROOT.0, "")
}

/// Open to other users, because under root PostgreSQL runs as one.
fn new_folder(parent: &Path, prefix: &str) -> PathBuf {
    let folder = tempfile::Builder::new().prefix(prefix).tempdir_in(parent).unwrap().keep();
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    folder
}
