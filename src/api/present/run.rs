//! Runs, wakes and their causes.

use super::{duration, ids, time, variant};
use crate::{
    domain::{
        directory::Directory,
        run::{Cause, Run, WakeView},
        values::id_text,
    },
    proto::{self, CauseKind as Kind},
};

impl From<Run> for proto::Run {
    fn from(run: Run) -> Self {
        Self {
            id: id_text(run.id),
            issue_id: id_text(run.issue_id),
            agent_id: id_text(run.agent_id),
            kind: run.kind.into(),
            status: run.status.into(),
            causes: run.causes.into_iter().map(Into::into).collect(),
            attempt: run.attempt,
            runner_id: id_text(run.runner_id),
            lease: duration(run.lease_millis),
            lease_expire_time: time(run.lease_expire_time),
            rules_version: run.rules_version,
            outcome: variant(run.outcome),
            summary: run.summary,
            revision: run.revision,
            stop_cause: variant(run.stop_cause),
            stop_actor_id: id_text(run.stop_actor_id),
            stop_reason: run.stop_reason,
            provider_stop_time: time(run.provider_stop_time),
            start_time: time(run.start_time),
            end_time: time(run.end_time),
        }
    }
}

pub fn wake(view: WakeView, directory: &Directory) -> proto::Wake {
    let (waiting_on, wake) = (view.waiting_on(directory), view.wake);
    proto::Wake {
        id: id_text(wake.id),
        issue_id: id_text(wake.issue_id),
        agent_id: id_text(wake.agent_id),
        kind: wake.kind.into(),
        causes: wake.causes.into_iter().map(Into::into).collect(),
        attempt: wake.attempt,
        waiting_on: variant(waiting_on),
        ready_time: time(wake.ready_time),
        create_time: time(wake.create_time),
    }
}

impl From<Cause> for proto::Cause {
    fn from(cause: Cause) -> Self {
        let subject_for =
            |kinds: &[Kind]| id_text(cause.subject_id.filter(|_| kinds.contains(&cause.kind)));
        Self {
            kind: cause.kind.into(),
            actor_id: id_text(cause.actor_id),
            comment_id: subject_for(&[Kind::Comment, Kind::Mention, Kind::ChangesRequested]),
            interaction_id: subject_for(&[Kind::InteractionAddressed, Kind::InteractionEnded]),
            gate_id: subject_for(&[Kind::Stage]),
            run_id: subject_for(&[Kind::Continuation, Kind::Retry, Kind::Interrupted]),
            cancelled_blocker_ids: ids(cause.cancelled_blocker_ids),
        }
    }
}
