//! The database as programs that embed it see it.

use std::{fs, io::Write, process::Command};

use countersign::embedded::{Postgres, Settings};
use futures::FutureExt;
use nix::sys::signal::{Signal, kill};
use sqlx::{Connection, PgConnection};

use crate::{
    site::{Site, assert_says, bin_dir, mode},
    support::{in_time, postgres_pid},
};

async fn start(site: &Site) -> Postgres {
    let settings =
        Settings { postgres_bin_dir: Some(bin_dir().await.into()), ..Default::default() };
    Postgres::start(&site.data_dir, &settings).await.unwrap()
}

#[tokio::test]
async fn it_is_durable_and_private_whatever_its_configuration_says() {
    let site = Site::new();
    start(&site).await.stop().await.unwrap();
    let file = fs::File::options().append(true).open(site.cluster().join("postgresql.conf"));
    let edits = "fsync=off\nsynchronous_commit=off\nlisten_addresses=localhost\nwork_mem=9MB";
    writeln!(file.unwrap(), "{edits}").unwrap();

    let postgres = start(&site).await;
    let mut connection = PgConnection::connect(&postgres.url()).await.unwrap();
    for (name, expected) in [
        ("fsync", "on"),
        ("synchronous_commit", "on"),
        ("full_page_writes", "on"),
        ("data_checksums", "on"),
        ("server_encoding", "UTF8"),
        ("listen_addresses", ""),
        ("shared_preload_libraries", "plpgsql"),
        ("work_mem", "9MB"),
    ] {
        let setting = sqlx::query_scalar::<_, String>("SELECT current_setting($1)").bind(name);
        assert_eq!(setting.fetch_one(&mut connection).await.unwrap(), expected, "{name}");
    }
    let socket_dir = site.path().join("postgres/socket").canonicalize().unwrap();
    assert_eq!(mode(&socket_dir), 0o700);

    postgres.stop().await.unwrap();
    assert!(!socket_dir.exists());
    assert_eq!(postgres_pid(site.path()), None);
}

#[tokio::test]
async fn psql_and_pgbench_accept_its_url() {
    let postgres = start(&Site::new()).await;
    let run = |program: &str, options: &[&str]| {
        let mut command = Command::new(postgres.bin_dir().join(program));
        // As in a shell that is set up for some other server.
        command.envs([("PGPORT", "1"), ("PGUSER", "other"), ("PGDATABASE", "other")]);
        let output = command.args(options).arg(postgres.url()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    run("pgbench", &["--initialize", "--init-steps=t"]);
    assert_eq!(run("psql", &["-XAtc", "SELECT count(*) FROM pgbench_branches"]), "0\n");
    postgres.stop().await.unwrap();
}

#[tokio::test]
async fn a_shutdown_by_another_program_is_reported_also_after_a_cancelled_wait() {
    let site = Site::new();
    let mut postgres = start(&site).await;
    assert!(postgres.exited().now_or_never().is_none());

    kill(postgres_pid(site.path()).unwrap(), Signal::SIGINT).unwrap();
    let cause = in_time("PostgreSQL exits", postgres.exited()).await;
    assert_says(&cause.to_string(), "another program shut the embedded PostgreSQL down");
    postgres.stop().await.unwrap();
}
