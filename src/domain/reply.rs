//! What a command answers, and what is kept of that for a repeat.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{
    Id, Time,
    card::Card,
    directory::{Company, Principal, Rules, Token},
    issue::IssueView,
    records::{Comment, DecisionView, Document, Evidence},
    run::Run,
    values::Digest,
};

/// The resources that a command made or changed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub issue: Option<IssueView>,
    pub card: Option<Card>,
    pub comment: Option<Comment>,
    pub document: Option<Document>,
    pub decision: Option<DecisionView>,
    pub evidence: Option<Evidence>,
    pub run: Option<Run>,
    pub stopped_run_ids: Vec<Id>,
    pub company: Option<Company>,
    pub principal: Option<Principal>,
    pub token: Option<Token>,
    pub rules: Option<Rules>,
    /// Retiring a review withdrew its card.
    pub withdrawn: bool,
    /// Retiring a review gave its issue the earlier status back.
    pub restored: bool,
    pub replayed: bool,
}

/// What a `request_id` did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Receipt {
    pub principal_id: Id,
    pub request_id: String,
    pub request_digest: Digest,
    pub resources: Resources,
    pub create_time: Time,
}

/// The keys of a [`Reply`]. A repeat reads these resources as they are then.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Resources {
    /// The issue that the rest belong to.
    pub issue_id: Option<Id>,
    pub card_id: Option<Id>,
    pub comment_id: Option<Id>,
    /// Key and revision.
    pub document: Option<(String, i64)>,
    pub decision_id: Option<Id>,
    /// Criterion, revision and id.
    pub evidence: Option<(String, String, Id)>,
    pub run_id: Option<Id>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stopped_run_ids: Vec<Id>,
    pub principal_id: Option<Id>,
    pub token_id: Option<Id>,
    pub rules_version: Option<i64>,
}

impl Reply {
    pub fn resources(&self) -> Resources {
        let issue_ids = [
            self.issue.as_ref().map(|view| view.issue.id),
            self.card.as_ref().map(|card| card.issue_id),
            self.comment.as_ref().map(|comment| comment.issue_id),
            self.document.as_ref().map(|document| document.issue_id),
            self.run.as_ref().map(|run| run.issue_id),
        ];
        Resources {
            issue_id: issue_ids.into_iter().flatten().next(),
            card_id: self.card.as_ref().map(|card| card.id),
            comment_id: self.comment.as_ref().map(|comment| comment.id),
            document: self.document.as_ref().map(|it| (it.key.clone(), it.revision)),
            decision_id: self.decision.as_ref().map(|view| view.decision.id),
            evidence: (self.evidence.as_ref())
                .map(|it| (it.criterion_id.clone(), it.revision.clone(), it.id)),
            run_id: self.run.as_ref().map(|run| run.id),
            stopped_run_ids: self.stopped_run_ids.clone(),
            principal_id: self.principal.as_ref().map(|principal| principal.id),
            token_id: self.token.as_ref().map(|token| token.id),
            rules_version: self.rules.as_ref().map(|rules| rules.version),
        }
    }
}
