//! PostgreSQL's files in the data folder: locks them, creates them and starts a server on them.

use std::{
    fs::{self, DirBuilder, File, Permissions, TryLockError},
    io::Write as _,
    os::unix::fs::{DirBuilderExt, PermissionsExt},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use tokio::time::{Instant, sleep};

use super::{
    DataDir, Settings,
    account::Account,
    binaries::{self, Need},
    data_dir::{read_line, sync_folder},
    process::{INHERITED_FOLDER, Process},
    socket::SocketDir,
};

const CLUSTER: &str = "cluster";
/// Where a cluster is made. It gets its real name only when complete, so this one is never data.
const UNFINISHED: &str = "cluster.new";
const USER: &str = "countersign";
const PORT: u16 = 5432;

/// Given on the command line, where no configuration file can undo them.
const FIXED_SETTINGS: &[&str] = &[
    "fsync=on",
    "full_page_writes=on",
    "synchronous_commit=on",
    "listen_addresses=",
    // The supervisor restarts it and can give up. PostgreSQL would loop for ever on a full disk.
    "restart_after_crash=off",
    // The form that `log` reads.
    "lc_messages=C",
    "log_destination=stderr",
    "log_line_prefix=",
    "log_min_messages=warning",
    "logging_collector=off",
    // Statements and error details quote callers' text.
    "log_error_verbosity=terse",
    "log_min_error_statement=panic",
];

/// Long enough for a server that was just killed to be gone.
const OWNER_PATIENCE: Duration = Duration::from_secs(1);
/// Long enough for its PostgreSQL to write a last checkpoint.
const PREDECESSOR_PATIENCE: Duration = Duration::from_secs(60);

/// The right to run PostgreSQL on one data folder, and all that it takes.
pub(super) struct Cluster {
    folder: PathBuf,
    account: Account,
    bin_dir: PathBuf,
    max_connections: Option<u16>,
    socket: SocketDir,
    /// Last, so that the lock outlasts the socket's link.
    _owner: File,
}

impl Cluster {
    pub(super) async fn open(data_dir: &DataDir, settings: &Settings) -> Result<Self> {
        data_dir.create()?;
        let name = data_dir.path().display();
        let unusable = || format!("could not use the data folder {name}");
        let owner = File::open(data_dir.path()).with_context(unusable)?;
        ensure!(
            lock(&owner, OWNER_PATIENCE).await.with_context(unusable)?,
            "another Countersign is already running on {name}; stop it, or pass another --data-dir"
        );

        let folder = data_dir.path().join("postgres");
        fs::create_dir_all(&folder).with_context(unusable)?;
        fs::set_permissions(&folder, Permissions::from_mode(0o711)).with_context(unusable)?;
        drop(vacant(&folder).await?);

        let files = folder.join(CLUSTER);
        let need = Need { account: Account::for_cluster(&files)?, major: major_version(&files)? };
        let cluster = Self {
            bin_dir: binaries::find(settings, need).await?,
            socket: SocketDir::create(folder.join("socket"), need.account)
                .with_context(|| format!("could not link {name} to a socket folder in /tmp"))?,
            folder,
            account: need.account,
            max_connections: settings.postgres_max_connections,
            _owner: owner,
        };
        if need.major.is_none() {
            cluster
                .create()
                .await
                .with_context(|| format!("could not create a database in {name}"))?;
        }
        Ok(cluster)
    }

    pub(super) fn bin_dir(&self) -> &Path {
        &self.bin_dir
    }

    pub(super) fn url(&self) -> String {
        url_at(self.socket.path())
    }

    /// Starts the server and waits until it has recovered and accepts connections.
    pub(super) async fn start(&self) -> Result<Process> {
        let fixed = FIXED_SETTINGS.iter().map(|setting| format!("--{setting}"));
        let arguments = fixed
            .chain(self.max_connections.map(|count| format!("--max_connections={count}")))
            .chain([
                format!("--port={PORT}"),
                format!("--unix_socket_directories={}", self.socket.path().display()),
            ]);
        let mut server = self.run("postgres", CLUSTER, arguments).await?;
        server.ready().await.with_context(|| {
            format!("PostgreSQL could not start on {}", self.folder.join(CLUSTER).display())
        })?;
        Ok(server)
    }

    async fn create(&self) -> Result<()> {
        let unfinished = self.folder.join(UNFINISHED);
        if unfinished.exists() {
            tracing::warn!("the first start was interrupted; creating the database afresh");
            fs::remove_dir_all(&unfinished)?;
        }
        DirBuilder::new().mode(0o700).create(&unfinished)?;
        self.account.give(&unfinished)?;

        // The C locale sorts alike everywhere, so an upgrade of the system cannot spoil an index.
        let options = ["--auth=trust", "--data-checksums", "--encoding=UTF8", "--locale=C"];
        let arguments = options.map(String::from).into_iter().chain([format!("--username={USER}")]);
        self.run("initdb", UNFINISHED, arguments).await?.wait().await?;

        // Loaded later, it could come from a package upgrade that the running server does not fit.
        let mut settings = File::options().append(true).open(unfinished.join("postgresql.conf"))?;
        writeln!(settings, "shared_preload_libraries = 'plpgsql'")?;
        settings.sync_all()?;

        fs::rename(unfinished, self.folder.join(CLUSTER))?;
        Ok(self.folder.ancestors().take(2).try_for_each(sync_folder)?)
    }

    async fn run(
        &self,
        program: &str,
        cluster: &str,
        arguments: impl Iterator<Item = String>,
    ) -> Result<Process> {
        // Another user may be unable to walk the real path, as under /root, but can start from
        // a folder that is already open.
        let folder = match self.account {
            Account::Own => &self.folder,
            Account::Other { .. } => Path::new(INHERITED_FOLDER),
        };
        let mut command = Process::command(self.account, &self.bin_dir.join(program));
        command.arg("-D").arg(folder.join(cluster)).args(arguments);
        Process::spawn(command, vacant(&self.folder).await?)
            .with_context(|| format!("could not run {program}"))
    }
}

/// The URL of the database in `data_dir` if a server is running on it. To have no database there
/// is an error.
pub fn running_url(data_dir: &DataDir) -> Result<Option<String>> {
    let (name, folder) = (data_dir.path().display(), data_dir.path().join("postgres"));
    let unreadable = || format!("could not read the data folder {name}");
    ensure!(
        folder.join(CLUSTER).try_exists().with_context(unreadable)?,
        "there is no database in {name}; pass --data-dir or --database-url"
    );
    if File::open(data_dir.path()).with_context(unreadable)?.try_lock().is_ok() {
        return Ok(None);
    }
    let socket = fs::read_link(folder.join("socket"))
        .with_context(|| format!("the server on {name} is starting or stopping; try again"))?;
    Ok(Some(url_at(&socket)))
}

/// Names all that a client would otherwise take from `PG*` variables meant for another server.
fn url_at(socket_dir: &Path) -> String {
    let host = socket_dir.display();
    format!("postgresql:///postgres?host={host}&port={PORT}&user={USER}&sslmode=disable")
}

/// Opens and locks `folder`. Every PostgreSQL process inherits this lock, so to get it is to know
/// that the last process of an earlier server has ended.
async fn vacant(folder: &Path) -> Result<File> {
    let open = File::open(folder)?;
    ensure!(
        lock(&open, PREDECESSOR_PATIENCE).await?,
        "an earlier PostgreSQL is still running on {}; stop it and start again",
        folder.display()
    );
    Ok(open)
}

/// Whether the lock was had in time. The kernel frees it however its holder ends.
async fn lock(file: &File, patience: Duration) -> Result<bool> {
    let deadline = Instant::now() + patience;
    while Instant::now() < deadline {
        match file.try_lock() {
            Ok(()) => return Ok(true),
            Err(TryLockError::WouldBlock) => sleep(Duration::from_millis(20)).await,
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
    }
    Ok(false)
}

/// `None` if there is no cluster yet. A damaged one is an error, never a reason to make another.
fn major_version(cluster: &Path) -> Result<Option<u32>> {
    if !cluster.exists() {
        return Ok(None);
    }
    let file = cluster.join("PG_VERSION");
    let major = read_line(&file)?.and_then(|version| version.parse().ok());
    major.map(Some).with_context(|| {
        format!("{} is missing or damaged; restore the data folder from a backup", file.display())
    })
}
