//! The faults that other tests inject through the harness really happen.

use sqlx::{Connection, PgConnection};

use crate::support::{PrivatePostgres, Server, eventually, start};

#[tokio::test]
async fn replicas_share_a_database_and_restart_on_their_port() {
    let (mut first, company) = start().await;
    let agent = company.agent("builder").await;
    let issue = company.admin.issue_for(&agent).await;

    let second = first.replica().await;
    first.kill().await;
    assert_eq!(agent.on(&second).await.get_issue(&issue.id).await, issue);

    first.restart().await;
    assert_eq!(agent.get_issue(&issue.id).await, issue);
}

#[tokio::test]
async fn a_private_postgresql_comes_back_at_the_same_url() {
    let mut postgres = PrivatePostgres::start().await;
    let server = Server::start_on(postgres.database().await, &[]).await;
    let admin = server.company().await.admin;
    let issue = admin.new_issue().await;

    let mut connection = PgConnection::connect(server.database().url()).await.unwrap();
    postgres.crash().await;
    assert!(connection.ping().await.is_err());

    postgres.stop().await;
    assert!(PgConnection::connect(server.database().url()).await.is_err());
    postgres.resume().await;
    eventually("writes work again", async || admin.comment(&issue.id, "Back.").await.ok()).await;
}
