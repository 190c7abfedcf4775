use std::{fs, io::ErrorKind, net::TcpListener};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use crate::{
    shell::{Process, Shell, assert_holds, card_of},
    support::{self, Database, PrivatePostgres, ROOT_TOKEN, Server, eventually},
};

/// A first start, and a shell beside it that has neither an address nor a token.
async fn local() -> (Process, Shell) {
    let shell = Shell::bare();
    (Process::start(shell.command(&["serve"])).await, shell)
}

#[tokio::test]
async fn beside_a_local_server_the_agent_asks_and_works_and_the_admin_decides() {
    let (mut server, shell) = local().await;
    let mut ask = shell.spawn(&["ask", "Deploy?"]);
    shell.ok(&["accept", &card_of(&ask).await]).await;
    assert_eq!(ask.exited().await.code(), Some(0));

    let agents = shell.json(&["principal", "list", "--kind", "agent"]).await;
    let agent = agents["principals"][0]["name"].as_str().unwrap();
    let mut worker = shell.worker(&[], r#""$CLI" whoami"#);
    shell.ok(&["issue", "create", "Ship it", "--assignee", agent]).await;
    assert_holds(&worker.printed("Kind").await, &["agent"]);
    worker.terminate().await;
    server.terminate().await;
}

#[tokio::test]
async fn a_saved_token_is_no_fallback_in_a_run_or_for_an_empty_token_or_another_address() {
    let (mut server, shell) = local().await;
    assert_holds(&shell.ok(&["whoami"]).await, &["admin"]);
    shell.ok(&["whoami", "--address", &format!("{}/", server.url())]).await;

    let in_run = shell.with("COUNTERSIGN_RUN_ID", "any");
    for command in [&["whoami"][..], &["ask", "Deploy?"], &["worker", "--", "true"]] {
        assert_holds(&in_run.error(command).await, &["Inside a run"]);
        assert_holds(&shell.with("COUNTERSIGN_TOKEN", "").error(command).await, &["is empty"]);
    }
    assert_holds(
        &shell.with("COUNTERSIGN_TOKEN", "wrong").error(&["whoami"]).await,
        &["UNAUTHENTICATED"],
    );

    let stranger = TcpListener::bind("127.0.0.1:0").unwrap();
    stranger.set_nonblocking(true).unwrap();
    let address = format!("http://{}", stranger.local_addr().unwrap());
    assert_holds(&shell.error(&["whoami", "--address", &address]).await, &["no token is saved"]);
    assert_eq!(stranger.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    server.terminate().await;
}

#[tokio::test]
async fn readiness_follows_the_database_and_liveness_does_not() {
    let mut postgres = PrivatePostgres::start().await;
    let mut server = Server::start_on(postgres.database().await, &[]).await;
    let shell = Shell::bare().with("COUNTERSIGN_ADDRESS", server.url());
    assert_eq!(shell.ok(&["health"]).await, "SERVING\n");

    postgres.stop().await;
    let failing = async || Some(shell.run(&["health"]).await).filter(|output| output.code != 0);
    let output = eventually("readiness drops", failing).await;
    assert_eq!((output.code, &*output.stdout), (1, "NOT_SERVING\n"));
    assert_eq!(shell.ok(&["health", "--liveness"]).await, "SERVING\n");
    server.kill().await;
    assert_eq!(shell.run(&["health", "--liveness"]).await.code, 1);
}

#[tokio::test]
async fn a_private_authority_and_a_client_certificate_reach_a_server_with_mutual_tls() {
    let shell = Shell::bare();
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "Test authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let leaf =
        CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, &authority).unwrap();
    for (file, pem) in [("ca", authority.pem()), ("cert", leaf.pem()), ("key", key.serialize_pem())]
    {
        fs::write(shell.folder.join(file), pem).unwrap();
    }
    let database = Database::create().await;
    let serve = ["serve", "--tls-cert", "cert", "--tls-key", "key", "--tls-client-ca", "ca"];
    let server =
        shell.with("DATABASE_URL", database.url()).with("COUNTERSIGN_ROOT_TOKEN", ROOT_TOKEN);
    let server = server.spawn(&serve);
    let listening = server.printed("https://").await;
    let address = listening.rsplit(' ').next().unwrap();

    let root = shell.with("COUNTERSIGN_ADDRESS", address).with("COUNTERSIGN_TOKEN", ROOT_TOKEN);
    let root = root.with("COUNTERSIGN_CLIENT_CERT", "cert").with("COUNTERSIGN_CLIENT_KEY", "key");
    assert_holds(&root.error(&["company", "list"]).await, &["cannot connect", "certificate"]);
    root.ok(&["company", "create", "Private", "--ca-cert", "ca"]).await;
}

#[tokio::test]
async fn an_address_without_a_scheme_is_named_as_the_fault() {
    let (server, company) = support::start().await;
    let shell = Shell::new(&server, &company.admin);
    assert_holds(
        &shell.error(&["inbox", "--address", server.address()]).await,
        &["https:// or http://"],
    );
}
