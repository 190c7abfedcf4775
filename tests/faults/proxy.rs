//! A loopback proxy in front of PostgreSQL that cuts connections around their commits.

use std::{io, path::PathBuf, sync::Arc};

use reqwest::Url;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream, UnixStream},
    sync::watch,
};

use crate::support::in_time;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// The database never gets the commit.
    Before,
    /// The database gets it, and the replica never hears the answer.
    After,
}

pub struct Proxy {
    pub url: String,
    next_cut: Arc<watch::Sender<Option<Cut>>>,
}

impl Proxy {
    /// `database_url` names a folder with PostgreSQL's socket.
    pub async fn start(database_url: &str) -> Self {
        let direct = Url::parse(database_url).unwrap();
        let (_, folder) = direct.query_pairs().find(|(name, _)| name == "host").unwrap();
        let socket = PathBuf::from(&*folder).join(".s.PGSQL.5432");
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let next_cut = Arc::new(watch::Sender::new(None));
        let shared = next_cut.clone();
        tokio::spawn(async move {
            while let Ok((replica, _)) = listener.accept().await {
                tokio::spawn(relay(replica, socket.clone(), shared.clone()));
            }
        });
        Self {
            url: format!("postgresql://countersign@{address}{}?sslmode=disable", direct.path()),
            next_cut,
        }
    }

    /// Cuts the connection that next commits a caller's write.
    pub async fn cut(&self, cut: Cut) {
        self.next_cut.send_replace(Some(cut));
        in_time("a commit is cut", self.next_cut.subscribe().wait_for(Option::is_none))
            .await
            .unwrap();
    }
}

async fn relay(
    mut replica: TcpStream,
    socket: PathBuf,
    next_cut: Arc<watch::Sender<Option<Cut>>>,
) -> io::Result<()> {
    replica.set_nodelay(true)?;
    let mut database = UnixStream::connect(socket).await?;
    let (mut up, mut down) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    loop {
        tokio::select! {
            read = database.read(&mut down) => match read? {
                0 => return Ok(()),
                count => replica.write_all(&down[..count]).await?,
            },
            read = replica.read(&mut up) => {
                let (sent, mut cut) = (&up[..read?], None);
                next_cut.send_if_modified(|next| {
                    cut = next.take_if(|_| commits(sent));
                    cut.is_some()
                });
                if sent.is_empty() || cut == Some(Cut::Before) {
                    return Ok(());
                }
                database.write_all(sent).await?;
                if cut == Some(Cut::After) {
                    // The replica learns at once, so its caller's retry races the commit.
                    drop(replica);
                    return database.read(&mut down).await.map(drop);
                }
            }
        }
    }
}

/// A write is one statement whose changes hold a receipt, or a transaction.
fn commits(sent: &[u8]) -> bool {
    [&b"\"receipts\""[..], b"COMMIT\0"]
        .iter()
        .any(|mark| sent.windows(mark.len()).any(|it| it == *mark))
}
