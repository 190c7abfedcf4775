//! `countersign verify`.

use std::process::ExitCode;

use anyhow::Result;

use super::{
    database::{self, Database},
    terminal,
};
use crate::{
    embedded::{self, DataDir, Postgres},
    store::verify::{Finding, verify},
};

pub const FAILED: u8 = 2;
pub const EXIT_CODES: &str =
    "Exits with 0 if every check passes, 1 if one fails, and 2 if the database cannot be checked.";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: database::Args,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let findings = match args.database.choose()? {
        Database::External(url) => verify(&url).await?,
        Database::Embedded(folder, settings) => verify_embedded(&folder, &settings).await?,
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
