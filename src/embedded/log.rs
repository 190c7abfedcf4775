//! Reads PostgreSQL's output: passes it to our log, and keeps what would explain a failure.

use std::{collections::VecDeque, time::Duration};

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::ChildStderr,
    sync::watch,
    time::timeout,
};

const READY: &str = "database system is ready to accept connections";
const COMPLAINTS: &[&str] = &["PANIC:", "FATAL:", "WARNING:", "error:", "terminated by signal"];
/// What a session is told during an ordinary start or shutdown.
const ROUTINE: &[&str] = &["FATAL:  the database system is", "due to administrator command"];
const DISK_FULL: &[&str] = &["No space left on device", "Disk quota exceeded"];
const DISK_FULL_ADVICE: &str =
    "the disk is full; nothing committed is lost, and work can go on once space is freed";
const COMPLAINTS_KEPT: usize = 5;

pub(super) struct Log(watch::Receiver<Seen>);

#[derive(Default)]
struct Seen {
    ready: bool,
    disk_full: bool,
    complaints: VecDeque<String>,
}

impl Log {
    pub(super) fn follow(output: ChildStderr) -> Self {
        let (sender, receiver) = watch::channel(Seen::default());
        tokio::spawn(async move {
            let mut lines = BufReader::new(output).split(b'\n');
            while let Ok(Some(line)) = lines.next_segment().await {
                let line = String::from_utf8_lossy(&line).replace(char::is_control, " ");
                sender.send_modify(|seen| seen.note(line));
            }
        });
        Self(receiver)
    }

    /// Whether the server said that it is ready before its output ended.
    pub(super) async fn ready(&mut self) -> bool {
        self.0.wait_for(|seen| seen.ready).await.is_ok()
    }

    /// The last complaints of a program that has ended, each on a new line.
    pub(super) async fn complaints(&mut self) -> String {
        // Its children may keep the pipe open for a while.
        let drained = async { while self.0.changed().await.is_ok() {} };
        let _ = timeout(Duration::from_secs(1), drained).await;

        let seen = self.0.borrow();
        let lines = seen.complaints.iter().map(String::as_str);
        let advice = seen.disk_full.then_some(DISK_FULL_ADVICE);
        lines.chain(advice).map(|line| format!("\n  {line}")).collect()
    }
}

impl Seen {
    fn note(&mut self, line: String) {
        let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
        self.ready |= line.contains(READY);
        if has(DISK_FULL) {
            self.disk_full = true;
            tracing::error!(target: "postgres", "{line} ({DISK_FULL_ADVICE})");
        } else if has(COMPLAINTS) && !has(ROUTINE) {
            tracing::warn!(target: "postgres", "{line}");
        } else {
            tracing::debug!(target: "postgres", "{line}");
            return;
        }
        if self.complaints.len() == COMPLAINTS_KEPT {
            self.complaints.pop_front();
        }
        self.complaints.push_back(line);
    }
}
