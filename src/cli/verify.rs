//! `countersign verify`.

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;

use super::terminal;
use crate::{
    embedded::{self, DataDir, Postgres},
    store::verify::{Finding, verify},
};

pub const FAILED: u8 = 2;
pub const EXIT_CODES: &str =
    "Exits with 0 if every check passes, 1 if one fails, and 2 if the database cannot be checked.";

#[derive(clap::Args)]
pub struct Args {
    /// The PostgreSQL to check. Without it, the embedded one in --data-dir
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
    /// Where the embedded database is kept. A server may be running on it
    #[arg(long, env = "COUNTERSIGN_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Embedded database")]
    embedded: embedded::Settings,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let findings = match args.database_url.as_deref().map(str::trim).filter(|url| !url.is_empty()) {
        Some(url) => verify(url).await?,
        None => verify_embedded(&DataDir::new(args.data_dir)?, &args.embedded).await?,
    };
    let failed = findings.iter().filter(|finding| finding.violation_count > 0).count();
    let summary = match failed {
        0 => format!("All {} checks passed.", findings.len()),
        _ => format!("{failed} of {} checks failed.", findings.len()),
    };
    terminal::print(&(findings.iter().map(describe).collect::<String>() + &summary))?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn verify_embedded(folder: &DataDir, settings: &embedded::Settings) -> Result<Vec<Finding>> {
    if let Some(url) = embedded::running_url(folder)? {
        return verify(&url).await;
    }
    let postgres = Postgres::start(folder, settings).await?;
    let findings = verify(&postgres.url()).await;
    postgres.stop().await.and(findings)
}

fn describe(Finding { check, violation_count, examples }: &Finding) -> String {
    let verdict = if *violation_count == 0 { "ok" } else { "FAILED" };
    let mut text = format!("{verdict:<6}  {:<14}  {}\n", check.name, check.claim);
    for example in examples {
        text += &format!("\t\t{} {} (company {})\n", check.subject, example.id, example.company_id);
    }
    if let more @ 1.. = violation_count - examples.len() as u64 {
        text += &format!("\t\tand {more} more\n");
    }
    text
}
