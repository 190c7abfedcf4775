//! First and later starts.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt},
};

use countersign::{
    embedded::Saved,
    proto::{InteractionStatus, ListPrincipalsRequest},
};

use crate::{
    site::{Site, assert_says, mode, refusal},
    support::{Replica, postgres_pid, scratch},
};

#[tokio::test]
async fn the_first_start_makes_an_admin_and_an_agent_whose_work_outlasts_a_restart() {
    let site = Site::new();
    let mut server = site.serve().await;
    let admin = site.admin(&server).await;
    let agent = site.caller(&server, Saved::AgentToken).await;
    let card = agent.confirm("", "Déployer 🚀 本番?").await.unwrap();
    let accepted = admin.accept(&card.id).await.unwrap();
    assert_eq!(accepted.status(), InteractionStatus::Accepted);

    assert!(server.terminate().await.success());
    assert_eq!(postgres_pid(site.path()), None, "PostgreSQL was shut down first");
    let output = server.stdout() + &server.logs();
    for (saved, caller) in [(Saved::AdminToken, &admin), (Saved::AgentToken, &agent)] {
        assert_eq!(mode(&site.data_dir.file(saved)), 0o600);
        assert!(!output.contains(&caller.token));
    }

    server.restart().await;
    assert_eq!(site.admin(&server).await.token, admin.token);
    assert_eq!(agent.get_card(&card.id).await, accepted);
    let listed = admin.directory().list_principals(ListPrincipalsRequest::default()).await;
    let mut names: Vec<_> =
        listed.unwrap().into_inner().principals.into_iter().map(|each| each.name).collect();
    names.sort();
    assert_eq!(names, ["admin", "agent"]);
}

#[tokio::test]
async fn a_second_start_on_the_same_folder_is_refused_and_disturbs_nothing() {
    let site = Site::new();
    let server = site.serve().await;
    let before = (postgres_pid(site.path()), site.data_dir.read(Saved::Address).unwrap());

    assert_says(&refusal(site.command().await).await, "another Countersign is already running");

    assert_eq!((postgres_pid(site.path()), site.data_dir.read(Saved::Address).unwrap()), before);
    assert!(site.path().join("postgres/socket").exists());
    site.admin(&server).await.new_issue().await;
}

/// Under root this is the case of a folder in /root, which PostgreSQL's user cannot walk to.
#[tokio::test]
async fn a_long_odd_path_inside_a_private_folder_works() {
    let private = scratch();
    fs::set_permissions(&private, Permissions::from_mode(0o700)).unwrap();
    let site = Site::at(private.join("long".repeat(40)).join("my team's données, 100%"));

    let server = site.serve().await;
    site.admin(&server).await.new_issue().await;
    assert_ne!(fs::metadata(site.cluster()).unwrap().uid(), 0);
}

#[tokio::test]
async fn variables_meant_for_another_postgresql_are_ignored() {
    let site = Site::new();
    let mut command = site.command().await;
    let nowhere = scratch();
    command.envs([("PGHOST", &nowhere), ("PGDATA", &nowhere)]);
    command.envs([("PGPORT", "1"), ("PGUSER", "other"), ("PGSSLMODE", "require")]);
    command.env("LC_ALL", "xx_XX.missing");

    let server = Replica::start(command).await;
    site.admin(&server).await.new_issue().await;
    assert_eq!(fs::read_dir(nowhere).unwrap().count(), 0);
}

#[tokio::test]
async fn a_data_folder_that_is_a_file_is_named() {
    let site = Site::new();
    fs::write(site.path(), "notes").unwrap();
    let message = refusal(site.command().await).await;
    assert_says(&message, &site.path().display().to_string());
    assert_eq!(fs::read_to_string(site.path()).unwrap(), "notes");
}

#[tokio::test]
async fn a_damaged_database_is_reported_and_never_replaced() {
    let site = Site::new();
    let mut server = site.serve().await;
    let admin = site.admin(&server).await;
    let issue = admin.new_issue().await;
    server.terminate().await;

    for (file, damage, complaint) in [
        ("PG_VERSION", "", "PG_VERSION is missing or damaged"),
        ("postgresql.conf", "work_mem = lots", "work_mem"),
    ] {
        let file = site.cluster().join(file);
        let intact = fs::read(&file).unwrap();
        fs::write(&file, damage).unwrap();
        assert_says(&refusal(site.command().await).await, complaint);
        fs::write(&file, intact).unwrap();
    }

    server.restart().await;
    assert_eq!(admin.get_issue(&issue.id).await, issue);
}
