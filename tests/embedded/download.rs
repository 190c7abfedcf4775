//! The download, against a mirror on loopback whose build hands over to the real programs.

use std::{
    fs,
    path::PathBuf,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use axum::{Router, extract::Path, http::StatusCode, routing::get};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;

use crate::{
    site::{Site, assert_says, real, refusal, scripts},
    support::{Replica, scratch},
};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    Missing,
    WrongChecksum,
    CutShort,
}

struct Mirror {
    url: String,
    cache: PathBuf,
    requests: Arc<AtomicUsize>,
}

impl Mirror {
    async fn start(flaw: Flaw) -> Self {
        let build = scratch();
        let (postgres, initdb) = (real("postgres").await, real("initdb").await);
        scripts(&build, &[("postgres", &postgres), ("initdb", &initdb)]);

        let requests = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&requests);
        let release = get(move |Path((_, file)): Path<(String, String)>| {
            counter.fetch_add(1, Ordering::Relaxed);
            std::future::ready(respond(&build, &file, flaw))
        });
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/releases/", listener.local_addr().unwrap());
        let router = Router::new().route("/releases/{version}/{file}", release);
        tokio::spawn(axum::serve(listener, router).into_future());
        Self { url, cache: scratch().join("cache"), requests }
    }

    fn command(&self, site: &Site) -> Command {
        let mut command = site.searching();
        command.args(["--postgres-source", "download", "--postgres-mirror", &self.url]);
        command.arg("--postgres-cache-dir").arg(&self.cache).env("NO_PROXY", "127.0.0.1");
        command
    }

    fn requests(&self) -> usize {
        self.requests.load(Ordering::Relaxed)
    }

    fn cached(&self) -> usize {
        fs::read_dir(&self.cache).map_or(0, Iterator::count)
    }
}

fn respond(build: &std::path::Path, file: &str, flaw: Flaw) -> Result<Vec<u8>, StatusCode> {
    let (name, suffix) = file.split_once(".tar.gz").ok_or(StatusCode::NOT_FOUND)?;
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    tar.append_dir_all(name, build).unwrap();
    let mut archive = tar.into_inner().unwrap().finish().unwrap();
    if flaw == Flaw::CutShort {
        archive.truncate(archive.len() / 2);
    }
    let checksum = |bytes| format!("{}  {name}.tar.gz\n", hex::encode(Sha256::digest(bytes)));
    match (suffix, flaw) {
        (_, Flaw::Missing) => Err(StatusCode::NOT_FOUND),
        (".sha256", Flaw::WrongChecksum) => Ok(checksum(&archive[1..]).into()),
        (".sha256", _) => Ok(checksum(&archive).into()),
        _ => Ok(archive),
    }
}

#[tokio::test]
async fn the_build_is_downloaded_once_and_runs_the_database() {
    let (mirror, site) = (Mirror::start(Flaw::None).await, Site::new());
    let mut server = Replica::start(mirror.command(&site)).await;
    let admin = site.admin(&server).await;
    let issue = admin.new_issue().await;
    assert_eq!((mirror.requests(), mirror.cached()), (2, 1));

    server.restart().await;
    assert_eq!(admin.get_issue(&issue.id).await, issue);
    assert_eq!(mirror.requests(), 2);
}

#[tokio::test]
async fn two_servers_can_download_into_one_cache_at_once() {
    let mirror = Mirror::start(Flaw::None).await;
    let start = || Replica::start(mirror.command(&Site::new()));
    let _servers = tokio::join!(start(), start());
    assert_eq!(mirror.cached(), 1);
}

#[tokio::test]
async fn a_failed_download_keeps_nothing_and_gives_the_install_command() {
    for (flaw, complaint) in [
        (Flaw::Missing, "404 Not Found"),
        (Flaw::WrongChecksum, "does not match its SHA-256 checksum"),
        (Flaw::CutShort, "could not unpack the download"),
    ] {
        let mirror = Mirror::start(flaw).await;
        let message = refusal(mirror.command(&Site::new())).await;
        assert_says(&message, complaint);
        assert_says(&message, "Install it with this command");
        assert_says(message.lines().last().unwrap(), " postgresql");
        assert_eq!(mirror.cached(), 0);
    }
}
