//! Comments, documents, decisions, evidence, assessments and events.

use super::{ids, time, variant};
use crate::{
    api::paging::cursor_text,
    domain::{
        Id,
        records::{Assessment, Comment, DecisionView, Document, Event, Evidence},
        values::id_text,
    },
    proto,
};

impl From<Comment> for proto::Comment {
    fn from(comment: Comment) -> Self {
        Self {
            id: id_text(comment.id),
            issue_id: id_text(comment.issue_id),
            body: comment.body,
            author_id: id_text(comment.author_id),
            via_id: id_text(comment.via_id),
            run_id: id_text(comment.run_id),
            mentioned_ids: ids(comment.mentioned_ids),
            handoff: comment.handoff,
            create_time: time(comment.create_time),
        }
    }
}

impl From<Document> for proto::Document {
    fn from(document: Document) -> Self {
        Self {
            id: id_text(document.id),
            issue_id: id_text(document.issue_id),
            key: document.key,
            revision: document.revision,
            body: document.body,
            author_id: id_text(document.author_id),
            run_id: id_text(document.run_id),
            create_time: time(document.create_time),
        }
    }
}

impl From<DecisionView> for proto::Decision {
    fn from(DecisionView { decision, comment }: DecisionView) -> Self {
        Self {
            id: id_text(decision.id),
            issue_id: id_text(decision.issue_id),
            kind: decision.kind.into(),
            actor_id: id_text(decision.actor_id),
            via_id: id_text(decision.via_id),
            run_id: id_text(decision.run_id),
            revision: decision.revision,
            from_status: decision.from_status.into(),
            to_status: decision.to_status.into(),
            status_version: decision.status_version,
            effects: decision.effects,
            comment_id: id_text(decision.comment_id),
            comment: comment.unwrap_or_default(),
            interaction_id: id_text(decision.interaction_id),
            verdict: variant(decision.verdict),
            gate_id: id_text(decision.gate_id),
            round: decision.round.unwrap_or_default(),
            stage_index: decision.stage_index.unwrap_or_default() as i32,
            stage_type: variant(decision.stage_type),
            reason: variant(decision.reason),
            assessment_id: id_text(decision.assessment_id),
            supersedes_id: id_text(decision.supersedes_id),
            create_time: time(decision.create_time),
        }
    }
}

impl From<Evidence> for proto::Evidence {
    fn from(evidence: Evidence) -> Self {
        Self {
            id: id_text(evidence.id),
            issue_id: id_text(evidence.issue_id),
            criterion_id: evidence.criterion_id,
            passed: evidence.passed,
            revision: evidence.revision,
            uri: evidence.uri,
            note: evidence.note,
            actor_id: id_text(evidence.actor_id),
            create_time: time(evidence.create_time),
        }
    }
}

impl From<Assessment> for proto::Assessment {
    fn from(assessment: Assessment) -> Self {
        Self {
            id: id_text(assessment.id),
            issue_id: id_text(assessment.issue_id),
            run_id: id_text(assessment.run_id),
            outcome: assessment.outcome.into(),
            revision: assessment.revision,
            findings: assessment.findings,
            rules_version: assessment.rules_version,
            unverified_claim: assessment.unverified_claim.into(),
            table_version: assessment.table_version,
            supersedes_id: id_text(assessment.supersedes_id),
            create_time: time(assessment.create_time),
        }
    }
}

pub fn event(company_id: Id, event: &Event) -> proto::Event {
    proto::Event {
        sequence: event.sequence,
        cursor: cursor_text(company_id, event.into()),
        r#type: event.r#type.into(),
        issue_id: id_text(event.issue_id),
        actor_id: id_text(event.actor_id),
        token_id: id_text(event.token_id),
        via_id: id_text(event.via_id),
        run_id: id_text(event.run_id),
        source: event.source.into(),
        create_time: time(event.create_time),
        payload: event.payload().cloned(),
    }
}
