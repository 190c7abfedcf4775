//! Issues, with their policy, review and hold.

use super::{ids, time};
use crate::{
    domain::{
        issue::{Hold, IssueView, Review, Stage},
        values::id_text,
    },
    proto,
};

impl From<IssueView> for proto::Issue {
    fn from(IssueView { issue, description, blocker_ids }: IssueView) -> Self {
        Self {
            etag: issue.etag(),
            id: id_text(issue.id),
            title: issue.title,
            description: description.unwrap_or_default(),
            status: issue.status.into(),
            status_version: issue.status_version,
            priority: issue.priority.into(),
            parent_id: id_text(issue.parent_id),
            assignee_id: id_text(issue.assignee_id),
            external_key: issue.external_key.unwrap_or_default(),
            blocker_ids: ids(blocker_ids),
            criteria: issue.criteria,
            policy: policy(issue.policy),
            watchdog: issue.watchdog.map(|it| proto::Watchdog {
                agent_id: id_text(it.agent_id),
                instructions: it.instructions,
            }),
            review: issue.review.map(Into::into),
            hold: issue.hold.map(Into::into),
            creator_id: id_text(issue.creator_id),
            create_time: time(issue.create_time),
            update_time: time(issue.update_time),
            close_time: time(issue.close_time),
        }
    }
}

pub(super) fn policy(stages: Vec<Stage>) -> Option<proto::Policy> {
    (!stages.is_empty())
        .then(|| proto::Policy { stages: stages.into_iter().map(Into::into).collect() })
}

impl From<Stage> for proto::Stage {
    fn from(stage: Stage) -> Self {
        Self {
            r#type: stage.r#type.into(),
            participant_ids: ids(stage.participant_ids),
            approvals_needed: stage.approvals_needed as i32,
        }
    }
}

impl From<Review> for proto::Review {
    fn from(review: Review) -> Self {
        Self {
            gate_id: id_text(review.gate_id),
            round: review.round,
            stages: review.stages.into_iter().map(Into::into).collect(),
            stage_index: review.stage_index as i32,
            approver_ids: ids(review.approver_ids),
            revision: review.revision,
            escalation_interaction_id: id_text(review.escalation_card_id),
            open_time: time(review.open_time),
        }
    }
}

impl From<Hold> for proto::Hold {
    fn from(hold: Hold) -> Self {
        Self {
            id: id_text(hold.id),
            cause: hold.cause.into(),
            actor_id: id_text(hold.actor_id),
            reason: hold.reason,
            create_time: time(hold.create_time),
        }
    }
}
