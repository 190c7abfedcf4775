//! Reads PostgreSQL's output: passes it to our log, and keeps what would explain a failure.

use std::{collections::VecDeque, time::Duration};

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::ChildStderr,
    sync::watch,
    time::timeout,
};

use super::process::INHERITED_FOLDER;

const READY: &str = "database system is ready to accept connections";
const COMPLAINTS: &[&str] = &["PANIC:", "FATAL:", "WARNING:", "error:", "terminated by signal"];
/// What a session is told during a start, a shutdown or a crash.
const ROUTINE: &[&str] = &["FATAL:  the database system is", "terminating connection due to"];
const DISK_FULL: &[&str] = &["No space left on device", "Disk quota exceeded"];
const DISK_FULL_ADVICE: &str =
    "the disk is full; nothing committed is lost, and work can go on once space is freed";
const LINES_KEPT: usize = 5;

pub(super) struct Log(watch::Receiver<Seen>);

#[derive(Default)]
struct Seen {
    ready: bool,
    disk_full: bool,
    last_words: VecDeque<String>,
}

impl Log {
    pub(super) fn follow(output: ChildStderr) -> Self {
        let (sender, receiver) = watch::channel(Seen::default());
        tokio::spawn(async move {
            let mut lines = BufReader::new(output).split(b'\n');
            while let Ok(Some(line)) = lines.next_segment().await {
                let line = String::from_utf8_lossy(&line).replace(char::is_control, " ");
                // Names files as they are known within the data folder.
                let line = line.replace(INHERITED_FOLDER, "postgres");
                sender.send_modify(|seen| seen.note(line));
            }
        });
        Self(receiver)
    }

    /// Whether the server said that it is ready before its output ended.
    pub(super) async fn ready(&mut self) -> bool {
        self.0.wait_for(|seen| seen.ready).await.is_ok()
    }

    /// What best explains why the program ended, as indented lines.
    pub(super) async fn last_words(&mut self) -> String {
        // Its children may keep the pipe open for a while.
        let drained = async { while self.0.changed().await.is_ok() {} };
        let _ = timeout(Duration::from_secs(1), drained).await;

        let seen = self.0.borrow();
        let lines = seen.last_words.iter().map(String::as_str);
        let advice = seen.disk_full.then_some(DISK_FULL_ADVICE);
        lines.chain(advice).map(|line| format!("\n  {line}")).collect()
    }
}

impl Seen {
    fn note(&mut self, line: String) {
        let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
        let disk_full = has(DISK_FULL);
        let complaint = disk_full || (has(COMPLAINTS) && !has(ROUTINE));
        if disk_full {
            tracing::error!(target: "postgres", "{line} ({DISK_FULL_ADVICE})");
        } else if complaint {
            tracing::warn!(target: "postgres", "{line}");
        } else {
            tracing::debug!(target: "postgres", "{line}");
        }

        if line.contains(READY) {
            *self = Self { ready: true, ..Self::default() };
        } else if complaint || !self.ready {
            // During a start every line counts: the cause often precedes the complaint.
            if self.last_words.len() == LINES_KEPT {
                self.last_words.pop_front();
            }
            self.last_words.push_back(line);
            self.disk_full |= disk_full;
        }
    }
}
