//! A PostgreSQL program that cannot outlive this process.

use std::{
    fs::File,
    io,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{ExitStatus, Stdio},
};

use anyhow::{Result, bail};
use tokio::process::{Child, Command};

use super::{account::Account, log::Log};

/// A shell does what Linux's parent-death signal would, on macOS too and with no unsafe code.
const KEEPER: &str = include_str!("keeper.sh");

/// The path by which, on Linux, the program reaches the folder given to [`Process::spawn`].
pub(super) const INHERITED_FOLDER: &str = "/proc/self/fd/9";

/// Dropping it shuts the program down.
pub(super) struct Process {
    keeper: Child,
    /// The keeper's standard input. Nothing is written to it; its closing is the message.
    lifeline: Option<io::PipeWriter>,
    log: Log,
}

impl Process {
    /// The command for [`spawn`](Self::spawn), to which the caller adds the program's arguments.
    pub(super) fn command(account: Account, program: &Path) -> Command {
        let mut command = account.command("/bin/sh");
        command.args(["-c", KEEPER, "countersign-keeper"]).arg(program);
        // Ctrl-C must reach only the server, which needs its database while it drains.
        command.process_group(0);
        command
    }

    /// Runs `command`. The program and its children keep `folder` open for as long as they live.
    pub(super) fn spawn(mut command: Command, folder: File) -> io::Result<Self> {
        let (watched, lifeline) = io::pipe()?;
        let mut keeper = command.stdin(watched).stdout(folder).stderr(Stdio::piped()).spawn()?;
        let output = keeper.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { keeper, lifeline: Some(lifeline), log: Log::follow(output) })
    }

    /// Waits until the server accepts connections, however long its recovery takes.
    pub(super) async fn ready(&mut self) -> Result<()> {
        if !self.log.ready().await {
            self.wait().await?;
            bail!("it was shut down while it started");
        }
        Ok(())
    }

    /// Waits for the program to end. The error of one that failed quotes its last words.
    pub(super) async fn wait(&mut self) -> Result<()> {
        let status = self.keeper.wait().await?;
        if !status.success() {
            bail!("it {}{}", describe(status), self.log.last_words().await);
        }
        Ok(())
    }

    pub(super) async fn stop(mut self) -> Result<()> {
        self.lifeline = None;
        self.wait().await
    }
}

fn describe(status: ExitStatus) -> String {
    // A shell reports its child's death by signal N as status 128 + N.
    let relayed = status.code().filter(|code| *code > 128).map(|code| code - 128);
    match relayed.or(status.signal()) {
        Some(signal) => format!("was killed by signal {signal}"),
        None => format!("ended with {status}"),
    }
}
