//! Runs and wakes.

use super::{Names, Sheet, age, join, preview, short, time, when, word};
use crate::proto::{Cause, Run, WaitingOn, Wake};

pub fn table(runs: &[Run], names: &Names) -> String {
    let rows = runs.iter().map(|run| {
        let (id, issue) = (short(&run.id).into(), short(&run.issue_id).into());
        let (status, outcome) = (word(run.status()), word(run.outcome()));
        [
            id,
            issue,
            names.of(&run.agent_id),
            status,
            outcome,
            age(run.start_time),
            preview(&run.summary),
        ]
    });
    super::table(["ID", "ISSUE", "AGENT", "STATUS", "OUTCOME", "AGE", "SUMMARY"], rows)
}

pub fn details(run: &Run, names: &Names) -> String {
    let stopper =
        when(!run.stop_actor_id.is_empty(), &format!("by {}", names.of(&run.stop_actor_id)));
    Sheet::default()
        .field("Run", &run.id)
        .field("Issue", short(&run.issue_id))
        .field("Agent", names.of(&run.agent_id))
        .field("Kind", word(run.kind()))
        .field("Status", word(run.status()))
        .field("Outcome", word(run.outcome()))
        .field("Attempt", run.attempt.to_string())
        .field("Causes", causes(&run.causes))
        .field("Revision", &run.revision)
        .field("Started", time(run.start_time))
        .field("Ended", time(run.end_time))
        .field("Stopped", join([word(run.stop_cause()), stopper, run.stop_reason.clone()]))
        .field("Confirmed", time(run.provider_stop_time))
        .text("Summary", &run.summary)
        .finish()
}

pub fn wakes(wakes: &[Wake], names: &Names) -> String {
    let rows = wakes.iter().map(|wake| {
        let waiting_on = match wake.waiting_on() {
            WaitingOn::Unspecified => "a worker".into(),
            obstacle => word(obstacle),
        };
        let (issue, agent) = (short(&wake.issue_id).into(), names.of(&wake.agent_id));
        [
            issue,
            agent,
            wake.attempt.to_string(),
            waiting_on,
            age(wake.create_time),
            causes(&wake.causes),
        ]
    });
    super::table(["ISSUE", "AGENT", "ATTEMPT", "WAITING ON", "AGE", "CAUSES"], rows)
}

fn causes(causes: &[Cause]) -> String {
    join(causes.iter().map(|cause| word(cause.kind())))
}
