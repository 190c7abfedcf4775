//! Deciding review stages, and recording evidence.

use anyhow::{Context as _, Result, ensure};

use super::{Execute, issues::confirm};
use crate::{
    cli::{input, session::Session, view::short},
    proto::*,
};

#[derive(clap::Args)]
pub struct StageDecision {
    /// The issue's id, short id or external key
    issue: String,
    /// Why; - reads standard input
    #[arg(long, short = 'm', value_parser = input::text, value_name = "TEXT")]
    comment: String,
    /// The gate that you reviewed, from `issue show`. Fails if the work was resubmitted since
    /// [default: the active one]
    #[arg(long)]
    gate: Option<String>,
}

impl StageDecision {
    async fn send(self, session: &Session, verdict: Verdict) -> Result<()> {
        let issue_id = session.issue_id(&self.issue).await?;
        let request = GetIssueRequest { issue_id: issue_id.clone(), ..Default::default() };
        let review = session.call(request).await?.issue.and_then(|issue| issue.review);
        let gate_id = review.context("the issue has no active stage to decide.")?.gate_id;
        ensure!(
            self.gate.is_none_or(|gate| gate == gate_id || gate == short(&gate_id)),
            "that gate is no longer active. Review the issue again with `countersign issue show {}`.",
            short(&issue_id),
        );
        let request = DecideStageRequest {
            issue_id,
            gate_id,
            verdict: verdict.into(),
            comment: self.comment,
            ..Default::default()
        };
        let decided = session.call(request).await?;
        confirm(session, &decided, &decided.issue)
    }
}

#[derive(clap::Args)]
pub struct Approve {
    #[command(flatten)]
    decision: StageDecision,
}

impl Execute for Approve {
    async fn execute(self, session: &Session) -> Result<()> {
        self.decision.send(session, Verdict::Approve).await
    }
}

#[derive(clap::Args)]
pub struct RequestChanges {
    #[command(flatten)]
    decision: StageDecision,
}

impl Execute for RequestChanges {
    async fn execute(self, session: &Session) -> Result<()> {
        self.decision.send(session, Verdict::RequestChanges).await
    }
}

#[derive(clap::Args)]
pub struct Evidence {
    /// The issue's id, short id or external key
    issue: String,
    /// The criterion's id
    criterion: String,
    #[arg(value_parser = input::one_of(vec![FindingState::Passed, FindingState::Failed]))]
    result: FindingState,
    /// Count it for this revision alone, such as a commit
    #[arg(long)]
    revision: Option<String>,
    /// Where to see the proof
    #[arg(long)]
    uri: Option<String>,
    /// What was found; - reads standard input
    #[arg(long, short = 'm', value_parser = input::text, value_name = "TEXT")]
    note: Option<String>,
}

impl Execute for Evidence {
    async fn execute(self, session: &Session) -> Result<()> {
        let request = RecordEvidenceRequest {
            issue_id: session.issue_id(&self.issue).await?,
            criterion_id: self.criterion,
            passed: self.result == FindingState::Passed,
            revision: self.revision.unwrap_or_default(),
            uri: self.uri.unwrap_or_default(),
            note: self.note.unwrap_or_default(),
            ..Default::default()
        };
        let recorded = session.call(request).await?;
        confirm(session, &recorded, &recorded.issue)
    }
}
