//! The options that `issue create` and `issue update` share.

use anyhow::Result;

use crate::{
    cli::{input, session::Session},
    proto::{Criterion, Issue, Policy, Priority, Stage, StageType, Watchdog},
};

#[derive(clap::Args)]
pub struct Fields {
    /// Markdown, or - for standard input
    #[arg(long, short, value_parser = input::text, value_name = "TEXT")]
    description: Option<String>,
    /// The user or agent who does the work
    #[arg(long, short, value_name = "NAME")]
    assignee: Option<String>,
    /// How urgent it is
    #[arg(long, short, value_parser = input::named::<Priority>())]
    priority: Option<Priority>,
    /// An issue that must close first; repeat it for several
    #[arg(long, value_name = "ISSUE")]
    blocked_by: Vec<String>,
    /// What evidence must show; repeat it for several
    #[arg(long, value_name = "ID[=TEXT]")]
    criterion: Vec<String>,
    /// A stage of review, and how many must approve; repeat it for the next stage
    #[arg(long, value_name = "[approval:]NAME,...[:COUNT]")]
    stage: Vec<String>,
    /// The agent that is woken when the work under the issue comes to rest
    #[arg(long, value_name = "NAME")]
    watchdog: Option<String>,
    /// What the watchdog should check
    #[arg(long, requires = "watchdog", value_name = "TEXT")]
    watchdog_instructions: Option<String>,
}

/// A field that an update can empty.
#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
pub enum Clearable {
    Assignee,
    Blockers,
    Criteria,
    Stages,
    Watchdog,
}

impl Fields {
    pub fn mask(&self, title: bool, cleared: &[Clearable]) -> Result<prost_types::FieldMask> {
        let clears = |field| cleared.contains(&field);
        input::mask([
            ("title", title),
            ("description", self.description.is_some()),
            ("priority", self.priority.is_some()),
            ("assignee_id", self.assignee.is_some() || clears(Clearable::Assignee)),
            ("blocker_ids", !self.blocked_by.is_empty() || clears(Clearable::Blockers)),
            ("criteria", !self.criterion.is_empty() || clears(Clearable::Criteria)),
            ("policy", !self.stage.is_empty() || clears(Clearable::Stages)),
            ("watchdog", self.watchdog.is_some() || clears(Clearable::Watchdog)),
        ])
    }

    pub async fn into_issue(self, session: &Session) -> Result<Issue> {
        let mut issue = Issue {
            description: self.description.unwrap_or_default(),
            priority: self.priority.unwrap_or_default().into(),
            assignee_id: session.optional_principal_id(self.assignee.as_deref()).await?,
            criteria: self.criterion.iter().map(|text| criterion(text)).collect(),
            ..Default::default()
        };
        for blocker in &self.blocked_by {
            issue.blocker_ids.push(session.issue_id(blocker).await?);
        }
        // Without --stage there is no policy, since an empty one would replace the company's.
        for text in &self.stage {
            issue
                .policy
                .get_or_insert_with(Policy::default)
                .stages
                .push(stage(session, text).await?);
        }
        if let Some(agent) = &self.watchdog {
            let instructions = self.watchdog_instructions.unwrap_or_default();
            issue.watchdog =
                Some(Watchdog { agent_id: session.principal_id(agent).await?, instructions });
        }
        Ok(issue)
    }
}

fn criterion(given: &str) -> Criterion {
    let (id, text) = given.split_once('=').unwrap_or((given, given));
    Criterion { id: id.into(), text: text.into() }
}

async fn stage(session: &Session, given: &str) -> Result<Stage> {
    let typed =
        given.split_once(':').and_then(|(word, rest)| Some((input::from_word(word)?, rest)));
    let (stage_type, rest) = typed.unwrap_or((StageType::Review, given));
    let counted =
        rest.rsplit_once(':').and_then(|(names, count)| Some((names, count.parse().ok()?)));
    let (names, approvals_needed) = counted.unwrap_or((rest, 1));
    let names: Vec<_> = names.split(',').map(str::trim).collect();
    let participant_ids = session.principal_ids(&names).await?;
    Ok(Stage { r#type: stage_type.into(), participant_ids, approvals_needed })
}
