//! Which server a command talks to, and as whom.

use std::{
    env::{self, VarError},
    ffi::OsString,
    fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context as _, Result, bail, ensure};
use clap::builder::BoolishValueParser;

use crate::{
    client::{Builder, Client},
    embedded::{DataDir, Saved},
    worker::variables::{ADDRESS, RUN_ID, TOKEN},
};

const DEFAULT_ADDRESS: &str = "http://127.0.0.1:50051";
const CA_CERT: &str = "COUNTERSIGN_CA_CERT";
const CLIENT_CERT: &str = "COUNTERSIGN_CLIENT_CERT";
const CLIENT_KEY: &str = "COUNTERSIGN_CLIENT_KEY";
const MESH_ENCRYPTS: &str = "COUNTERSIGN_MESH_ENCRYPTS";

// The token has no flag, because every user of a machine can read a process's arguments.
#[derive(clap::Args)]
#[command(next_help_heading = "Connection (the token comes from COUNTERSIGN_TOKEN)")]
pub struct Connection {
    /// The server's URL [default: the one in --data-dir, or else http://127.0.0.1:50051]
    #[arg(long, global = true, env = ADDRESS, value_name = "URL")]
    address: Option<String>,
    /// Where the local server keeps its address and its first tokens
    #[arg(long, global = true, env = "COUNTERSIGN_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Trust this certificate authority (PEM) in place of the system's
    #[arg(long, global = true, env = CA_CERT, value_name = "FILE")]
    ca_cert: Option<PathBuf>,
    /// The certificate (PEM) for mutual TLS
    #[arg(long, global = true, env = CLIENT_CERT, value_name = "FILE")]
    client_cert: Option<PathBuf>,
    /// The key (PEM) of that certificate
    #[arg(long, global = true, env = CLIENT_KEY, value_name = "FILE")]
    client_key: Option<PathBuf>,
    /// Allow http:// beyond loopback, because a service mesh encrypts the traffic
    #[arg(long, global = true, env = MESH_ENCRYPTS, value_parser = BoolishValueParser::new())]
    mesh_encrypts: bool,
}

impl Connection {
    pub fn address(&self) -> Result<String> {
        match &self.address {
            Some(address) => Ok(address.clone()),
            None => Ok(self.saved(Saved::Address)?.unwrap_or_else(|| DEFAULT_ADDRESS.into())),
        }
    }

    /// The token from the environment, or else the one that the local server saved.
    pub fn token(&self, address: &str, saved: Saved) -> Result<String> {
        match env::var(TOKEN) {
            Ok(token) if !token.trim().is_empty() => return Ok(token.trim().to_owned()),
            // A script whose secret failed to load must not carry on as the admin.
            Ok(_) => bail!("{TOKEN} is empty. Set it to a token."),
            Err(VarError::NotUnicode(_)) => bail!("{TOKEN} is not text. Set it to a token."),
            Err(VarError::NotPresent) => {}
        }
        ensure!(
            env::var_os(RUN_ID).is_none(),
            "{TOKEN} is not set. Inside a run, only the token that the worker set is used."
        );
        let token = match self.saved(Saved::Address)? {
            Some(local) if same_server(&local, address) => self.saved(saved)?,
            Some(local) => bail!(
                "no token is saved for {address}. Set {TOKEN}, or leave out the address to use \
                 the local server at {local}."
            ),
            None => None,
        };
        token.with_context(|| {
            format!(
                "no token is saved for {address}. Set {TOKEN}, or start a local server with \
                 `countersign serve`."
            )
        })
    }

    pub fn builder(&self, address: &str) -> Result<Builder> {
        let mut builder = Client::builder(address).mesh_encrypts(self.mesh_encrypts);
        if let Some(authority) = &self.ca_cert {
            builder = builder.ca_certificate(read(authority)?);
        }
        match (&self.client_cert, &self.client_key) {
            (Some(certificate), Some(key)) => Ok(builder.identity(read(certificate)?, read(key)?)),
            (None, None) => Ok(builder),
            _ => bail!("--client-cert and --client-key go together. Give both."),
        }
    }

    pub async fn connect(&self, saved: Saved) -> Result<Client> {
        let address = self.address()?;
        let token = self.token(&address, saved)?;
        Ok(self.builder(&address)?.connect(token).await?)
    }

    /// These settings as variables, for a command that may change its directory.
    pub fn variables(&self, address: &str) -> Result<Vec<(&'static str, OsString)>> {
        let mut variables = vec![(ADDRESS, address.into())];
        let files = [
            (CA_CERT, &self.ca_cert),
            (CLIENT_CERT, &self.client_cert),
            (CLIENT_KEY, &self.client_key),
        ];
        for (name, file) in files {
            if let Some(file) = file {
                variables.push((name, path::absolute(file)?.into()));
            }
        }
        variables.extend(self.mesh_encrypts.then(|| (MESH_ENCRYPTS, "true".into())));
        Ok(variables)
    }

    fn saved(&self, what: Saved) -> Result<Option<String>> {
        DataDir::new(self.data_dir.clone())?.read(what)
    }
}

fn same_server(one: &str, other: &str) -> bool {
    one.trim().trim_end_matches('/') == other.trim().trim_end_matches('/')
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}
