//! The yardstick: PostgreSQL's own benchmark, on the database that the server uses.

use std::{path::PathBuf, process::Command};

use crate::{measure::Timing, support::Server};

pub const TPC_B: &str = "tpcb-like";
pub const SELECT_ONLY: &str = "select-only";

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

    /// With prepared statements, which is pgbench at its fastest. Its latency is a mean.
    pub fn run(&self, script: &str, clients: usize, seconds: u64) -> Timing {
        let output = self.call(&[
            "--no-vacuum",
            "--protocol=prepared",
            &format!("--builtin={script}"),
            &format!("--client={clients}"),
            &format!("--jobs={}", clients.min(2)),
            &format!("--time={seconds}"),
        ]);
        let figure =
            |label| output.split(label).nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        Timing { per_second: figure("tps = "), median_ms: figure("latency average = ") }
    }

    fn call(&self, arguments: &[&str]) -> String {
        let output = Command::new(&self.program).args(arguments).arg(&self.url).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
