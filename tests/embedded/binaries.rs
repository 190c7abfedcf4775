//! Which installed PostgreSQL is chosen, and what is said when there is none.

use std::{env, fs, path::PathBuf, process::Command};

use crate::{
    site::{Site, assert_says, bin_dir, refusal, scripts},
    support::{Replica, scratch},
};

/// A PostgreSQL that can only state its version.
fn pretender(version: &str) -> PathBuf {
    let postgres = format!("echo 'postgres (PostgreSQL) {version}'");
    let initdb = format!("echo 'initdb: error: {version} was chosen' >&2; exit 1");
    scripts(&scratch(), &[("postgres", &postgres), ("initdb", &initdb)])
}

async fn searching_also(site: &Site, folder: PathBuf) -> Command {
    let path = env::var_os("PATH").unwrap();
    let folders = [bin_dir().await.to_owned(), folder].into_iter().chain(env::split_paths(&path));
    let mut command = site.searching();
    command.env("PATH", env::join_paths(folders).unwrap());
    command
}

#[tokio::test]
async fn a_new_database_gets_the_newest_version() {
    let command = searching_also(&Site::new(), pretender("99beta1")).await;
    assert_says(&refusal(command).await, "99beta1 was chosen");
}

#[tokio::test]
async fn an_existing_database_keeps_its_version_when_a_newer_one_is_installed() {
    let site = Site::new();
    let mut server = site.serve().await;
    let issue = site.admin(&server).await.new_issue().await;
    server.terminate().await;

    let server = Replica::start(searching_also(&site, pretender("99.1")).await).await;
    assert_eq!(site.admin(&server).await.get_issue(&issue.id).await, issue);
}

#[tokio::test]
async fn a_missing_version_is_named_with_the_command_that_installs_it() {
    let site = Site::new();
    site.serve().await.terminate().await;
    fs::write(site.cluster().join("PG_VERSION"), "98\n").unwrap();

    let message = refusal(site.searching()).await;
    assert_says(&message, "PostgreSQL 98, which made this data folder, was not found");
    assert_says(message.lines().last().unwrap(), " postgresql");
    assert_says(&refusal(site.command().await).await, "the data needs 98");
}

#[tokio::test]
async fn a_chosen_folder_that_will_not_do_is_an_error_and_not_a_search() {
    let unlinked = [("postgres", "echo 'libxml2.so.2: cannot open' >&2; exit 127")];
    for (folder, complaint) in [
        (scratch(), "could not run"),
        (pretender("14.9"), "is version 14, older than 15"),
        (scripts(&scratch(), &unlinked), "libxml2.so.2: cannot open"),
    ] {
        let mut command = Site::new().searching();
        command.arg("--postgres-bin-dir").arg(folder);
        let message = refusal(command).await;
        assert_says(&message, "--postgres-bin-dir cannot be used");
        assert_says(&message, complaint);
    }
}
