//! `countersign serve`.

use std::{
    io::{IsTerminal, Write},
    process::ExitCode,
};

use anyhow::Result;

use super::{
    database::{self, Database},
    signals::Interrupts,
};
use crate::{
    embedded::{self, DataDir, Postgres, Saved},
    server::{self, Bound, Replica, first_start},
    telemetry::{self, Telemetry},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    server: server::Settings,
    #[command(flatten, next_help_heading = "Database")]
    database: database::Args,
    #[command(flatten)]
    telemetry: telemetry::Settings,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let telemetry = Telemetry::start(&args.telemetry)?;
    let result = match args.database.choose()? {
        Database::External(url) => serve_external(args.server, &url).await,
        Database::Embedded(folder, settings) => {
            serve_embedded(args.server, folder, &settings).await
        }
    };
    telemetry.flush().await;
    result.map(|()| ExitCode::SUCCESS)
}

async fn serve_external(settings: server::Settings, url: &str) -> Result<()> {
    if settings.root_token().is_none() {
        tracing::info!(
            "COUNTERSIGN_ROOT_TOKEN is not set, so this replica cannot create companies"
        );
    }
    let replica = Bound::new(settings).await?.connect(url).await?;
    let stop = stop_signal()?;
    announce(&replica, "")?;
    replica.serve(stop).await
}

async fn serve_embedded(
    settings: server::Settings,
    data_dir: DataDir,
    embedded: &embedded::Settings,
) -> Result<()> {
    let mut postgres = Postgres::start(&data_dir, embedded).await?;
    let url = postgres.url();
    let serving = async {
        let replica = Bound::new(settings).await?.connect(&url).await?;
        let new_token = first_start::ensure(&replica, &data_dir).await?;
        data_dir.save(Saved::Address, &replica.url()?)?;
        let stop = stop_signal()?;
        announce(&replica, &what_next(&replica.url()?, &data_dir, new_token)?)?;
        replica.serve(stop).await
    };
    let result = tokio::select! {
        result = serving => result,
        error = postgres.exited() => return Err(error),
    };
    result.and(postgres.stop().await)
}

/// The handlers are installed now, so that a signal right after the announcement is not missed.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupts = Interrupts::catch()?;
    Ok(async move {
        interrupts.next().await;
    })
}

fn announce(replica: &Replica, more: &str) -> Result<()> {
    let metrics =
        replica.metrics_url().map(|url| format!("Metrics are at {url}\n")).unwrap_or_default();
    let text = format!("Countersign is listening on {}\n{metrics}{more}", replica.url()?);
    // A closed standard output is no reason to stop serving.
    let _ = std::io::stdout().write_all(text.as_bytes());
    Ok(())
}

fn what_next(url: &str, data_dir: &DataDir, new_token: Option<String>) -> Result<String> {
    let [admin_file, agent_file] =
        [Saved::AdminToken, Saved::AgentToken].map(|saved| data_dir.file(saved));
    let (admin_file, agent_file) = (admin_file.display(), agent_file.display());
    // The link holds the token, so it goes to a person's terminal and never into a log.
    let sign_in = match new_token.filter(|_| std::io::stdout().is_terminal()) {
        Some(token) => format!("{url}/#token={token}"),
        None => format!("{url}/ (sign in with the admin's token)"),
    };
    let program = std::env::args().next().unwrap_or_default();
    let elsewhere = data_dir.path() != DataDir::new(None)?.path();
    let option =
        if elsewhere { format!(" --data-dir {:?}", data_dir.path()) } else { String::new() };
    Ok(format!(
        "
The admin's token is in {admin_file}
The agent's token is in {agent_file}

Ask, as the agent:     {program} ask{option} \"Deploy 1.4 to production?\"
Answer, as the admin:  {sign_in}
                  or:  {program} inbox{option}
"
    ))
}
