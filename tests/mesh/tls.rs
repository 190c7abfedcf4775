//! TLS towards callers and towards PostgreSQL, with authorities made for the test.

use std::{
    fs,
    os::unix::{
        fs::{PermissionsExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Child, Command},
};

use countersign::{
    client::{Builder, Client},
    proto::ListCompaniesRequest,
};
use nix::{
    sys::signal::{Signal, kill},
    unistd::{Pid, Uid, User},
};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use sqlx::{Connection, PgConnection};

use crate::{
    common::{listener, refusal, serve},
    support::{Database, PrivatePostgres, ROOT_TOKEN, Replica, eventually, scratch},
};

/// The PEM files of a new authority and of one certificate that it has signed for 127.0.0.1.
struct Certificates {
    authority: String,
    cert: String,
    key: String,
}

impl Certificates {
    fn new() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "authority");
        let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
        let key = KeyPair::generate().unwrap();
        let cert = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
        let cert = cert.signed_by(&key, &authority).unwrap();

        let folder = scratch();
        let save = |name, pem: String| {
            // With the line ends of a file that has been through Windows.
            fs::write(folder.join(name), pem.replace('\n', "\r\n")).unwrap();
            folder.join(name).to_str().unwrap().to_owned()
        };
        Self {
            authority: save("ca.pem", authority.pem()),
            cert: save("cert.pem", cert.pem()),
            key: save("key.pem", key.serialize_pem()),
        }
    }

    fn env(&self) -> [(&str, &str); 2] {
        [("COUNTERSIGN_TLS_CERT", &self.cert), ("COUNTERSIGN_TLS_KEY", &self.key)]
    }

    fn trusted_at(&self, url: &str) -> Builder {
        Client::builder(url).ca_certificate(fs::read(&self.authority).unwrap())
    }

    fn presented_by(&self, client: Builder) -> Builder {
        client.identity(fs::read(&self.cert).unwrap(), fs::read(&self.key).unwrap())
    }
}

async fn start_https(command: Command) -> (Replica, String) {
    let replica = Replica::spawn(command);
    let line = replica.printed("listening on https://").await;
    (replica, line.rsplit(' ').next().unwrap().to_owned())
}

async fn is_served(client: Builder) -> bool {
    let mut directory = client.connect_lazy(ROOT_TOKEN).unwrap().directory();
    directory.list_companies(ListCompaniesRequest::default()).await.is_ok()
}

#[tokio::test]
async fn with_a_certificate_the_port_speaks_only_tls_in_both_versions_of_http() {
    let (database, ours) = (Database::create().await, Certificates::new());
    let (_replica, url) = start_https(serve(database.url(), &ours.env())).await;

    let _silent = std::net::TcpStream::connect(url.replace("https://", "")).unwrap();
    assert!(!is_served(Client::builder(url.replace("https", "http"))).await);
    assert!(!is_served(Certificates::new().trusted_at(&url)).await);
    assert!(is_served(ours.trusted_at(&url)).await);

    let authority = reqwest::Certificate::from_pem(&fs::read(&ours.authority).unwrap()).unwrap();
    let http1 = reqwest::Client::builder().no_proxy().http1_only().tls_certs_only([authority]);
    let list = format!("{url}/countersign.v1.DirectoryService/ListCompanies");
    let list = http1.build().unwrap().post(list).bearer_auth(ROOT_TOKEN);
    assert_eq!(list.json(&serde_json::json!({})).send().await.unwrap().status(), 200);
}

#[tokio::test]
async fn mutual_tls_admits_only_certificates_of_the_client_authority() {
    let (database, ours, clients) =
        (Database::create().await, Certificates::new(), Certificates::new());
    let mut command = serve(database.url(), &ours.env());
    command.env("COUNTERSIGN_TLS_CLIENT_CA", &clients.authority);
    let (_replica, url) = start_https(command).await;

    assert!(!is_served(ours.trusted_at(&url)).await);
    assert!(!is_served(ours.presented_by(ours.trusted_at(&url))).await);
    let admitted = clients.presented_by(ours.trusted_at(&url));
    assert!(is_served(admitted.clone()).await);
    let mut tokenless = admitted.connect("").await.unwrap().directory();
    let refused = tokenless.list_companies(ListCompaniesRequest::default()).await.unwrap_err();
    assert_eq!(refused.code(), tonic::Code::Unauthenticated);
}

#[tokio::test]
async fn unusable_certificates_stop_the_start() {
    let (database, ours, other) =
        (Database::create().await, Certificates::new(), Certificates::new());
    for (name, file, cause) in [
        ("COUNTERSIGN_TLS_KEY", &other.key, "not usable"),
        ("COUNTERSIGN_TLS_CERT", &format!("{}.missing", ours.cert), "cert.pem.missing"),
        ("COUNTERSIGN_TLS_CLIENT_CA", &other.key, "holds no certificate"),
    ] {
        let mut command = serve(database.url(), &ours.env());
        command.env(name, file);
        assert!(refusal(command).await.contains(cause), "{name}");
    }
}

#[tokio::test]
async fn clear_text_beyond_loopback_needs_the_word_that_a_mesh_encrypts() {
    // The port is taken, so a start that passes the check ends there and exposes nothing.
    let (taken, _) = listener().await;
    let everywhere = format!("0.0.0.0:{}", taken.local_addr().unwrap().port());
    let (database, ours) = (Database::create().await, Certificates::new());
    for (env, cause) in [
        (&[][..], "tokens would travel in clear"),
        (&[("COUNTERSIGN_MESH_ENCRYPTS", "false")], "tokens would travel in clear"),
        (&[("COUNTERSIGN_MESH_ENCRYPTS", "true")], "cannot listen on"),
        (&ours.env(), "cannot listen on"),
    ] {
        let mut command = serve(database.url(), env);
        command.args(["--listen", &everywhere]);
        assert!(refusal(command).await.contains(cause), "{env:?}");
    }
}

/// A PostgreSQL on a loopback port that refuses connections without TLS.
struct TlsPostgres {
    process: Child,
    port: u16,
}

impl TlsPostgres {
    async fn start(bin_dir: &Path, certificates: &Certificates) -> Self {
        let nobody = || User::from_name("nobody").unwrap().unwrap().uid;
        let owner = if Uid::effective().is_root() { nobody() } else { Uid::effective() }.as_raw();
        let folder = scratch();
        for private in [&folder, &PathBuf::from(&certificates.key)] {
            chown(private, Some(owner), None).unwrap();
            fs::set_permissions(private, fs::Permissions::from_mode(0o700)).unwrap();
        }
        let program = |name| {
            let mut command = Command::new(bin_dir.join(name));
            command.uid(owner).current_dir("/").env("LC_ALL", "C").arg("-D").arg(&folder);
            command
        };
        let init =
            program("initdb").args(["--no-sync", "-EUTF8", "-Upostgres", "-Atrust"]).output();
        assert!(init.as_ref().unwrap().status.success(), "{init:?}");
        fs::write(folder.join("pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n").unwrap();

        let port = listener().await.0.local_addr().unwrap().port();
        let settings = [
            format!("--port={port}"),
            "--listen_addresses=127.0.0.1".into(),
            "--unix_socket_directories=".into(),
            "--log_min_messages=panic".into(),
            "--ssl=on".into(),
            format!("--ssl_cert_file={}", certificates.cert),
            format!("--ssl_key_file={}", certificates.key),
        ];
        let postgres = Self { process: program("postgres").args(settings).spawn().unwrap(), port };
        let url = postgres.url("sslmode=require");
        eventually("PostgreSQL listens", async || PgConnection::connect(&url).await.ok()).await;
        postgres
    }

    fn url(&self, query: &str) -> String {
        format!("postgresql://postgres@127.0.0.1:{}/postgres?{query}", self.port)
    }
}

impl Drop for TlsPostgres {
    fn drop(&mut self) {
        let _ = kill(Pid::from_raw(self.process.id().cast_signed()), Signal::SIGQUIT);
        let _ = self.process.wait();
    }
}

#[tokio::test]
async fn postgresql_is_reached_over_tls_and_its_certificate_is_verified() {
    let ours = Certificates::new();
    let postgres = TlsPostgres::start(PrivatePostgres::start().await.bin_dir(), &ours).await;
    let trusting = |it: &Certificates| {
        serve(&postgres.url(&format!("sslmode=verify-full&sslrootcert={}", it.authority)), &[])
    };

    assert!(refusal(trusting(&Certificates::new())).await.contains("certificate"));
    assert!(refusal(serve(&postgres.url("sslmode=disable"), &[])).await.contains("no encryption"));
    let replica = Replica::start(trusting(&ours)).await;
    assert!(is_served(Client::builder(replica.url())).await);
}
