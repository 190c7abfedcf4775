//! Chooses the PostgreSQL programs to run.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    env, fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::{Settings, Source, account::Account, download};

const OLDEST_MAJOR: u32 = 15;

/// Where packages put each version's `bin` folder: a parent, and how its children's names begin.
const PACKAGE_FOLDERS: &[(&str, &str)] = &[
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
];

/// What the programs must be able to do.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub account: Account,
    /// The version of the existing cluster, whose files no other major version can open.
    pub major: Option<u32>,
}

/// The folder of the newest programs that meet the need, downloaded if there are none.
pub(super) async fn find(settings: &Settings, need: Need) -> Result<PathBuf> {
    if let Some(folder) = &settings.postgres_bin_dir {
        let folder = path::absolute(folder)?;
        need.check(&folder).await.context("--postgres-bin-dir cannot be used")?;
        return Ok(folder);
    }

    let source = settings.postgres_source;
    let mut obstacles = Vec::new();
    if source != Source::Download
        && let Some(folder) = need.newest(installed(), &mut obstacles).await
    {
        return Ok(folder);
    }
    if source != Source::Installed {
        let cache = download::cache_dir(settings)?;
        if let Some(folder) = need.newest(bin_dirs(&cache, download::PREFIX), &mut obstacles).await
        {
            return Ok(folder);
        }
        if need.major.is_none_or(|major| major == download::MAJOR) {
            let fetched = async {
                let folder = download::fetch(settings, &cache).await?;
                need.check(&folder).await.map(|_| folder)
            };
            match fetched.await {
                Ok(folder) => return Ok(folder),
                Err(error) => obstacles.push(format!("{error:#}")),
            }
        }
    }

    let wanted = match need.major {
        Some(major) => format!("PostgreSQL {major}, which made this data folder,"),
        None => format!("PostgreSQL {OLDEST_MAJOR} or later"),
    };
    obstacles.dedup();
    let obstacles: String = obstacles.iter().map(|obstacle| format!("  {obstacle}\n")).collect();
    bail!(
        "{wanted} was not found.\n{obstacles}\
         Install it with this command, or set DATABASE_URL to use a server of your own:\n\n  {}",
        install_command(need.major)
    )
}

impl Need {
    async fn newest(
        self,
        folders: impl IntoIterator<Item = PathBuf>,
        obstacles: &mut Vec<String>,
    ) -> Option<PathBuf> {
        let mut usable = Vec::new();
        for folder in folders {
            match self.check(&folder).await {
                Ok(major) => usable.push((Reverse(major), folder)),
                Err(error) => obstacles.push(format!("{error:#}")),
            }
        }
        usable.into_iter().min().map(|(_, folder)| folder)
    }

    /// Runs the server program as its user, which also shows up missing libraries and permissions.
    async fn check(self, folder: &Path) -> Result<u32> {
        let program = folder.join("postgres");
        let name = program.display();
        let output = self.account.command(&program).arg("--version").output().await;
        let output = output.with_context(|| match self.account {
            Account::Own => format!("could not run {name}"),
            Account::Other { uid, .. } => format!("could not run {name} as user {uid}"),
        })?;
        let major = parse_major(&String::from_utf8_lossy(&output.stdout)).with_context(|| {
            format!("{name} does not run: {}", String::from_utf8_lossy(&output.stderr).trim())
        })?;
        ensure!(major >= OLDEST_MAJOR, "{name} is version {major}, older than {OLDEST_MAJOR}");
        if let Some(wanted) = self.major {
            ensure!(major == wanted, "{name} is version {major}, and the data needs {wanted}");
        }
        Ok(major)
    }
}

/// Reads the 15 of `postgres (PostgreSQL) 15.4 (Debian 15.4-1)`.
fn parse_major(version: &str) -> Option<u32> {
    let (_, number) = version.split_once("(PostgreSQL) ")?;
    number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn installed() -> BTreeSet<PathBuf> {
    let on_path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
    let packaged =
        PACKAGE_FOLDERS.iter().flat_map(|(parent, prefix)| bin_dirs(Path::new(parent), prefix));
    // PATH often holds only links, and the other programs are beside their targets.
    let real_folder =
        |folder: PathBuf| Some(folder.join("postgres").canonicalize().ok()?.parent()?.to_owned());
    on_path.into_iter().chain(packaged).filter_map(real_folder).collect()
}

fn bin_dirs(parent: &Path, prefix: &str) -> Vec<PathBuf> {
    let children = fs::read_dir(parent).into_iter().flatten().flatten();
    children
        .filter(|child| child.file_name().to_string_lossy().starts_with(prefix))
        .map(|child| child.path().join("bin"))
        .collect()
}

fn install_command(major: Option<u32>) -> String {
    let has = |program| which::which(program).is_ok();
    let version = |separator| major.map(|major| format!("{separator}{major}")).unwrap_or_default();
    if cfg!(target_os = "macos") {
        format!("brew install postgresql@{}", major.unwrap_or(download::MAJOR))
    } else if has("dnf") {
        format!("sudo dnf install postgresql{}-server", version(""))
    } else if has("zypper") {
        format!("sudo zypper install postgresql{}-server", version(""))
    } else if has("apk") {
        format!("sudo apk add postgresql{}", version(""))
    } else if has("pacman") {
        "sudo pacman -S postgresql".to_owned()
    } else {
        format!("sudo apt-get install postgresql{}", version("-"))
    }
}
