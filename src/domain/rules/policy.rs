//! Checks a policy and a watchdog against the directory when they are set.

use crate::{
    domain::{
        Error, Result,
        directory::Directory,
        error::ensure,
        issue::{Issue, Stage},
    },
    proto::ErrorReason,
};

pub(super) fn check_policy(field: &str, stages: &[Stage], directory: &Directory) -> Result<()> {
    for (index, stage) in stages.iter().enumerate() {
        let field = format!("{field}.stages[{index}].participant_ids");
        let impossible = |problem| Error::at(ErrorReason::ImpossiblePolicy, &field, problem);
        for id in &stage.participant_ids {
            ensure!(
                directory.find(&field, *id)?.can_decide(),
                impossible("names a service, a low-trust agent or a disabled principal")
            );
        }
        ensure!(
            stage.participant_ids.len() >= stage.approvals_needed,
            impossible("names fewer participants than the stage needs approvals")
        );
    }
    Ok(())
}

pub(super) fn check_watchdog(issue: &Issue, directory: &Directory) -> Result<()> {
    const FIELD: &str = "issue.watchdog.agent_id";
    let Some(watchdog) = &issue.watchdog else { return Ok(()) };
    let agent = directory.find(FIELD, watchdog.agent_id)?;
    ensure!(
        agent.is_agent() && !agent.low_trust && issue.assignee_id != Some(agent.id),
        Error::invalid(FIELD, "must be an agent that is neither low-trust nor the assignee")
    );
    Ok(())
}
