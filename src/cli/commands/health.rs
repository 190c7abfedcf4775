//! `health`: a probe for places that have no gRPC client of their own.

use std::{process::ExitCode, time::Duration};

use anyhow::{Context as _, Result};
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use crate::cli::{connection::Connection, input, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// Ask only whether the process answers, whatever the state of its database
    #[arg(long)]
    liveness: bool,
    /// Give up after this long
    #[arg(long, default_value = "5s", value_parser = input::duration, value_name = "DURATION")]
    timeout: Duration,
    #[command(flatten)]
    connection: Connection,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let address = args.connection.address()?;
    let check = async {
        let channel = args.connection.builder(&address)?.channel().await?;
        let service = if args.liveness { "liveness" } else { "" }.to_owned();
        let response = HealthClient::new(channel).check(HealthCheckRequest { service }).await?;
        anyhow::Ok(response.into_inner().status())
    };
    let answer = tokio::time::timeout(args.timeout, check).await;
    let status = answer.with_context(|| format!("{address} did not answer"))??;
    terminal::print(status.as_str_name())?;
    Ok(if status == ServingStatus::Serving { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
