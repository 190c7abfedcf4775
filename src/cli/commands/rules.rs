//! The company's completion rules.

use anyhow::Result;

use super::Execute;
use crate::{
    cli::{input, session::Session, view::word},
    client::json::Json,
    proto::*,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show the rules
    Show {
        /// Which version [default: the current one]
        version: Option<i64>,
    },
    /// Store the next version, for runs that start from now on
    Set {
        /// What becomes of a claim of done while evidence is missing
        #[arg(long, value_name = "RULE", value_parser = input::named::<UnverifiedClaim>())]
        unverified_claim: UnverifiedClaim,
    },
    /// Declare obsolete the review cards that only a replaced version raised
    Retire {
        /// The replaced version
        version: i64,
    },
    /// Withdraw obsolete review cards now, at most 100
    Reconcile,
}

impl Execute for Command {
    async fn execute(self, session: &Session) -> Result<()> {
        match self {
            Self::Show { version } => {
                let version = version.unwrap_or_default();
                let found = session.call(GetCompletionRulesRequest { version }).await?;
                confirm(session, &found, found.rules)
            }
            Self::Set { unverified_claim } => {
                let unverified_claim = unverified_claim.into();
                let rules = Some(CompletionRules { unverified_claim, ..Default::default() });
                let set =
                    session.call(SetCompletionRulesRequest { rules, ..Default::default() }).await?;
                confirm(session, &set, set.rules)
            }
            Self::Retire { version } => {
                let request = RetireReviewsRequest { rules_version: version, ..Default::default() };
                let retired = session.call(request).await?;
                confirm(session, &retired, retired.rules)
            }
            Self::Reconcile => {
                let pass = session.call(ReconcileRequest::default()).await?;
                let text = format!(
                    "Withdrawn: {}. Restored: {}. Caught up: {}. Failed: {}.",
                    pass.withdrawn_count,
                    pass.restored_count,
                    pass.caught_up_count,
                    pass.failed_count
                );
                session.print(&pass, text)
            }
        }
    }
}

fn confirm(session: &Session, response: &impl Json, rules: Option<CompletionRules>) -> Result<()> {
    let rules = rules.unwrap_or_default();
    let retired = if rules.retire_time.is_some() { ", reviews retired" } else { "" };
    let rule = word(rules.unverified_claim());
    session.print(
        response,
        format!("Rules version {}: unverified-claim {rule}{retired}", rules.version),
    )
}
