//! A command and everything that it starts, ended as one.

use std::{
    io,
    process::{ExitStatus, Stdio},
    time::Duration,
};

use anyhow::Context as _;
use nix::{
    errno::Errno,
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use tokio::{
    process::{Child, Command},
    time::{sleep, timeout},
};
use tracing::warn;

/// Only a parent can wait for a process, so the rest of the group is polled.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A killed process runs no more code, but stays in its group until its parent collects it.
const AFTER_KILL: Duration = Duration::from_secs(1);
/// Kills the group once its input closes, which happens however the worker dies.
const GUARD: &str = r#"read -r _; kill -s KILL -- "-$1""#;

pub struct ProcessGroup {
    id: Pid,
    leader: Child,
    guard: Child,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command) -> anyhow::Result<Self> {
        // Outside the terminal's foreground group, a read from the terminal would suspend it.
        let leader = command.process_group(0).stdin(Stdio::null()).kill_on_drop(true).spawn()?;
        let id = Pid::from_raw(leader.id().context("the command has no process id")?.try_into()?);
        let guard = Command::new("/bin/sh")
            .args(["-c", GUARD, "countersign-guard", &id.to_string()])
            .env_clear()
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start /bin/sh, which ends the command if the worker dies")?;
        Ok(Self { id, leader, guard })
    }

    /// Waits for the command itself. Its children may live on.
    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        self.leader.wait().await
    }

    /// Ends whatever is left of the group: SIGTERM, and SIGKILL after the grace period.
    pub async fn end(mut self, grace: Duration) {
        self.signal(Signal::SIGTERM);
        if timeout(grace, self.emptied()).await.is_err() {
            warn!("the grace period is over; killing the command");
            self.signal(Signal::SIGKILL);
            if timeout(AFTER_KILL, self.emptied()).await.is_err() {
                warn!(group = %self.id, "killed processes have not left the group yet");
            }
        }
        // The group's id may now be reused, so the guard must not fire.
        if let Err(error) = self.guard.kill().await {
            warn!(%error, "cannot dismiss the guard");
        }
    }

    async fn emptied(&mut self) {
        // Until it is collected, the leader counts as a member.
        let _ = self.wait().await;
        while killpg(self.id, None).is_ok() {
            sleep(POLL_INTERVAL).await;
        }
    }

    fn signal(&self, signal: Signal) {
        match killpg(self.id, signal) {
            Ok(()) | Err(Errno::ESRCH) => {}
            Err(error) => warn!(%error, %signal, "cannot signal the command"),
        }
    }
}
