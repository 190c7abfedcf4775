//! The yardstick: PostgreSQL's own benchmark, on the database that the server uses.

use std::{path::PathBuf, process::Command};

use crate::{
    measure::{IN_FLIGHT, Timing},
    support::Server,
};

/// A script and a protocol. Simple is pgbench's default, and prepared is pgbench at its fastest.
pub type Script = [&'static str; 2];
pub const TPC_B: Script = ["--builtin=tpcb-like", "--protocol=simple"];
pub const TPC_B_PREPARED: Script = ["--builtin=tpcb-like", "--protocol=prepared"];
pub const SELECT_ONLY: Script = ["--builtin=select-only", "--protocol=simple"];
pub const SELECT_ONLY_PREPARED: Script = ["--builtin=select-only", "--protocol=prepared"];

pub struct Pgbench {
    program: PathBuf,
    url: String,
}

impl Pgbench {
    /// At scale 16, so that 16 clients do not queue for one branch.
    pub async fn install(server: &Server) -> Self {
        let bin_dir = sqlx::query_scalar("SELECT setting FROM pg_config WHERE name = 'BINDIR'");
        let bin_dir: String = bin_dir.fetch_one(server.sql()).await.unwrap();
        let pgbench = Self {
            program: PathBuf::from(bin_dir).join("pgbench"),
            url: server.database().url().into(),
        };
        pgbench.call(&["--initialize", "--quiet", "--scale=16"]);
        pgbench
    }

    /// Its latency is a mean.
    pub fn run(&self, [script, protocol]: Script, clients: usize, seconds: u64) -> Timing {
        let output = self.call(&[
            "--no-vacuum",
            script,
            protocol,
            &format!("--client={clients}"),
            &format!("--jobs={}", clients.min(2)),
            &format!("--time={seconds}"),
        ]);
        let figure =
            |label| output.split(label).nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        Timing { per_second: figure("tps = "), median_ms: figure("latency average = ") }
    }

    pub fn rates(&self, scripts: [Script; 2], seconds: u64) -> Vec<f64> {
        scripts.map(|script| self.run(script, IN_FLIGHT, seconds).per_second).to_vec()
    }

    fn call(&self, arguments: &[&str]) -> String {
        let output = Command::new(&self.program).args(arguments).arg(&self.url).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
