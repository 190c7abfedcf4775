//! Documents and their revisions.

use super::Draft;
use crate::{
    domain::{Error, Result, error::ensure, records::Document},
    proto::{ErrorReason, EventType, InteractionOutcome},
};

impl Draft<'_> {
    pub(super) fn put_document(&mut self, key: &str, body: &str, base_revision: i64) -> Result<()> {
        self.work.issue.require_no_stage("documents are frozen")?;
        let latest = self.state.facts.document_revision;
        ensure!(base_revision == latest, stale_revision(latest));
        let document = Document {
            id: self.ids.draw(),
            issue_id: self.work.issue.id,
            key: key.to_owned(),
            revision: latest + 1,
            author_id: self.by.principal_id()?,
            run_id: self.by.run_id(),
            create_time: self.now,
            body: body.to_owned(),
        };
        self.emit_record(EventType::DocumentRevised, document.id);
        self.expire_cards(InteractionOutcome::StaleTarget, |card| {
            card.target.as_ref().is_some_and(|target| target.key == key)
        });
        self.out.reply.document = Some(document.clone());
        self.out.changes.documents.push(document);
        Ok(())
    }
}

pub(super) fn stale_revision(latest: i64) -> Error {
    let message =
        format!("the document is at revision {latest}; read that revision and start from it");
    Error::new(ErrorReason::StaleRevision, message).with("revision", latest)
}
