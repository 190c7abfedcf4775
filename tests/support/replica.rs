//! One `countersign serve` process.

use std::{
    env,
    io::{BufRead, BufReader, Read},
    process::{Child, Command, ExitStatus, Stdio},
    thread,
};

use countersign::client::Client;
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tokio::sync::watch;

use super::{Caller, eventually, in_time};

const LISTENING: &str = "Countersign is listening on http://";

/// The binary under test, free of the developer's own settings.
pub fn countersign() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_countersign"));
    let own = ["COUNTERSIGN_", "DATABASE_URL", "OTEL_"];
    for (name, _) in env::vars_os() {
        if own.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

/// Dropping it kills the process.
pub struct Replica {
    command: Command,
    process: Child,
    address: String,
    stdout: watch::Receiver<String>,
    stderr: watch::Receiver<String>,
}

impl Replica {
    /// Runs `command`, which is [`countersign`] with `serve`, and waits until it listens.
    pub async fn start(command: Command) -> Self {
        let mut replica = Self::spawn(command);
        replica.listening().await;
        replica
    }

    /// Does not wait, for a start that should fail or be interrupted.
    pub fn spawn(mut command: Command) -> Self {
        command.env("COUNTERSIGN_LISTEN", "127.0.0.1:0");
        let (process, stdout, stderr) = run(&mut command);
        Self { command, process, address: String::new(), stdout, stderr }
    }

    /// `127.0.0.1:PORT`.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// `http://127.0.0.1:PORT`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.process.id().try_into().unwrap())
    }

    /// A new connection. The token need not be valid.
    pub async fn client(&self, token: &str) -> Client {
        Client::connect(self.url(), token).await.unwrap()
    }

    /// The principal that `token` belongs to, on a new connection.
    pub async fn caller(&self, token: &str) -> Caller {
        Caller::sign_in(self.client(token).await, token).await
    }

    /// What it has printed since it last started.
    pub fn stdout(&self) -> String {
        self.stdout.borrow().clone()
    }

    /// What it has logged since it last started.
    pub fn logs(&self) -> String {
        self.stderr.borrow().clone()
    }

    /// Waits for a log line that contains `text`, and returns the first.
    pub async fn logged(&self, text: &str) -> String {
        line_with(&self.stderr, text).await
    }

    /// Waits for a line of standard output that contains `text`, and returns the first.
    pub async fn printed(&self, text: &str) -> String {
        line_with(&self.stdout, text).await
    }

    pub fn signal(&self, signal: Signal) {
        kill(self.pid(), signal).unwrap();
    }

    /// Waits for the process to end and for the last of its output.
    pub async fn exited(&mut self) -> ExitStatus {
        in_time("the replica exits", async {
            while self.stdout.changed().await.is_ok() {}
            while self.stderr.changed().await.is_ok() {}
        })
        .await;
        eventually("the replica exits", async || self.process.try_wait().unwrap()).await
    }

    /// SIGTERM, and the wait for a graceful exit.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal(Signal::SIGTERM);
        self.exited().await
    }

    /// SIGKILL.
    pub async fn kill(&mut self) {
        self.process.kill().unwrap();
        self.exited().await;
    }

    /// Starts again on the same port, after SIGTERM if it still runs. Callers reconnect.
    pub async fn restart(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            self.terminate().await;
        }
        if !self.address.is_empty() {
            self.command.env("COUNTERSIGN_LISTEN", &self.address);
        }
        (self.process, self.stdout, self.stderr) = run(&mut self.command);
        self.listening().await;
    }

    async fn listening(&mut self) {
        self.address = self.printed(LISTENING).await.replace(LISTENING, "");
    }
}

impl Drop for Replica {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn run(command: &mut Command) -> (Child, watch::Receiver<String>, watch::Receiver<String>) {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let stdout = capture(process.id(), process.stdout.take().unwrap());
    let stderr = capture(process.id(), process.stderr.take().unwrap());
    (process, stdout, stderr)
}

/// Reads on a thread, so that a test that blocks its runtime does not block the replica too.
fn capture(pid: u32, output: impl Read + Send + 'static) -> watch::Receiver<String> {
    let (sender, receiver) = watch::channel(String::new());
    thread::spawn(move || {
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            eprintln!("[replica {pid}] {line}");
            sender.send_modify(|text| text.extend([&line, "\n"]));
        }
    });
    receiver
}

async fn line_with(output: &watch::Receiver<String>, text: &str) -> String {
    let mut output = output.clone();
    let what = format!("the replica writes {text:?}");
    let seen = in_time(&what, output.wait_for(|seen| seen.contains(text))).await;
    let seen = seen.unwrap_or_else(|_| panic!("the replica ended without writing {text:?}"));
    seen.lines().find(|line| line.contains(text)).unwrap().to_owned()
}
