//! `worker`: sets up a [`Worker`], and shuts it down on a signal.

use std::{
    ffi::OsString,
    io::{self, IsTerminal as _},
    num::NonZeroUsize,
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context as _, Result, ensure};
use tokio_util::sync::CancellationToken;
use tracing::info;

use crate::{
    cli::{connection::Connection, input, session::Session, signals::Interrupts},
    embedded::Saved,
    proto::ClaimWakeRequest,
    worker::{Environment, Worker},
};

#[derive(clap::Args)]
pub struct Args {
    /// For a service: the agent to run; repeat it for several [default: all that it may run]
    #[arg(long, value_name = "NAME")]
    agent: Vec<String>,
    /// How many commands may run at once
    #[arg(long, default_value = "1", value_name = "COUNT")]
    concurrency: NonZeroUsize,
    /// How long a run survives without a heartbeat, from 1s to 1h
    #[arg(long, default_value = "60s", value_parser = input::duration, value_name = "DURATION")]
    lease: Duration,
    /// The time between SIGTERM and SIGKILL
    #[arg(long, default_value = "5s", value_parser = input::duration, value_name = "DURATION")]
    grace: Duration,
    /// The command and its arguments. No shell reads them
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    connection: Connection,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (program, arguments) = args.command.split_first().context("no command was given")?;
    // Found out now, since each run of a mistyped command would spend one of an issue's attempts.
    ensure!(
        which::which(program).is_ok(),
        "cannot run {}: it does not exist, or is not executable (chmod +x)",
        program.display()
    );
    // Otherwise a command could read the worker's token in /proc.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_dumpable(false)?;

    let address = args.connection.address()?;
    let token = args.connection.token(&address, Saved::AgentToken)?;
    let client = args.connection.builder(&address)?.connect_lazy(&token)?;
    let claim = ClaimWakeRequest {
        agent_ids: Session::new(client.clone(), false).principal_ids(&args.agent).await?,
        lease: Some(args.lease.try_into()?),
        ..Default::default()
    };
    let shutdown = CancellationToken::new();
    let worker = Worker {
        client,
        claim,
        program: program.clone(),
        arguments: arguments.to_vec(),
        environment: Environment::new(args.connection.variables(&address)?, &token),
        concurrency: args.concurrency,
        grace: args.grace,
        shutdown: shutdown.clone(),
    };

    let colour = io::stderr().is_terminal();
    tracing_subscriber::fmt().with_writer(io::stderr).with_ansi(colour).with_target(false).init();
    let mut interrupts = Interrupts::catch()?;
    let impatient = async {
        interrupts.next().await;
        info!("shutting down; a second signal kills the commands and releases nothing");
        shutdown.cancel();
        interrupts.next().await
    };
    info!(address, "waiting for wakes");
    tokio::select! {
        worked = worker.run() => Ok(worked.map(|()| ExitCode::SUCCESS).context("cannot claim wakes")?),
        code = impatient => Ok(code),
    }
}
