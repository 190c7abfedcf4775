//! SIGKILL of either process, at any stage.

use std::fs;

use countersign::{embedded::Saved, proto::Issue};
use nix::sys::signal::kill;

use crate::{
    site::{Site, assert_says, real, refusal, scripts},
    support::{Replica, eventually, kill_postgres, postgres_pid, scratch},
};

#[tokio::test]
async fn postgresql_ends_with_a_killed_server() {
    let site = Site::new();
    let mut server = site.serve().await;
    site.admin(&server).await.new_issue().await;
    let postgres = postgres_pid(site.path()).unwrap();

    server.kill().await;
    eventually("PostgreSQL has ended", async || kill(postgres, None).err()).await;
    assert_eq!(postgres_pid(site.path()), None, "a clean shutdown removes the lock file");
}

#[tokio::test]
async fn a_killed_server_can_start_again_at_once_with_nothing_lost() {
    let site = Site::new();
    let mut server = site.serve().await;
    let admin = site.admin(&server).await;
    for also_postgres in [false, true] {
        let issue = admin.new_issue().await;
        if also_postgres {
            kill_postgres(site.path());
        }
        server.kill().await;
        server.restart().await;
        assert_eq!(admin.get_issue(&issue.id).await, issue);
    }
}

#[tokio::test]
async fn a_killed_postgresql_is_restarted_with_nothing_lost() {
    let site = Site::new();
    let mut server = site.serve().await;
    let admin = site.admin(&server).await;
    let issue = admin.new_issue().await;

    kill_postgres(site.path());
    assert_says(&server.logged("PostgreSQL crashed").await, "killed by signal 9");
    server.logged("PostgreSQL has recovered").await;

    eventually("writes work again", async || admin.create_issue(Issue::default()).await.ok()).await;
    assert_eq!(admin.get_issue(&issue.id).await, issue);
    assert!(server.terminate().await.success());
}

#[tokio::test]
async fn the_server_exits_with_the_cause_when_postgresql_cannot_come_back() {
    let site = Site::new();
    let mut server = site.serve().await;
    fs::write(site.cluster().join("postgresql.conf"), "work_mem = lots").unwrap();

    kill_postgres(site.path());
    assert_eq!(server.exited().await.code(), Some(1));
    assert_says(&server.logs(), "could not recover from a database crash");
    assert_says(&server.logs(), "work_mem");
}

#[tokio::test]
async fn a_first_start_killed_inside_initdb_is_made_good_by_the_next() {
    let site = Site::new();
    let mut first = Replica::spawn(site.command().await);
    let half_made = site.path().join("postgres/cluster.new/PG_VERSION");
    eventually("initdb is at work", async || half_made.exists().then_some(())).await;
    first.kill().await;

    let server = site.serve().await;
    site.admin(&server).await.new_issue().await;
    assert!(!half_made.exists());
}

#[tokio::test]
async fn files_left_by_a_failed_initdb_are_not_taken_for_a_database() {
    let site = Site::new();
    let dies = r#"echo 15 >"$2/PG_VERSION"; kill -KILL $$"#;
    let broken = scripts(&scratch(), &[("postgres", &real("postgres").await), ("initdb", dies)]);
    let mut command = site.searching();
    command.arg("--postgres-bin-dir").arg(broken);
    assert_says(&refusal(command).await, "could not create a database");

    let server = site.serve().await;
    server.logged("the first start was interrupted").await;
    site.admin(&server).await.new_issue().await;
}

#[tokio::test]
async fn a_first_start_that_ended_before_it_saved_its_tokens_keeps_its_company() {
    let site = Site::new();
    let mut server = site.serve().await;
    let issue = site.admin(&server).await.new_issue().await;
    server.kill().await;
    let tokens = [Saved::AdminToken, Saved::AgentToken];
    tokens.iter().for_each(|token| fs::remove_file(site.data_dir.file(*token)).unwrap());

    server.restart().await;
    for token in tokens {
        assert_eq!(site.caller(&server, token).await.get_issue(&issue.id).await, issue);
    }
}
