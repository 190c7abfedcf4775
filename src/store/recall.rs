//! Reads again the resources that a request once answered with.

use super::{
    Result, Store,
    select::{Select, Table},
};
use crate::domain::{Id, Reply, authority::reading::Viewer, reply::Resources};

impl Store {
    /// The reply to a repeated request: the same resources, as they are now.
    pub async fn recall(&self, viewer: Viewer, first: &Resources) -> Result<Reply> {
        let issue_id = first.issue_id;
        let mut reply = Reply {
            issue: self.by_id(viewer, None, issue_id).await?,
            comment: self.by_id(viewer, issue_id, first.comment_id).await?,
            decision: self.by_id(viewer, issue_id, first.decision_id).await?,
            principal: self.by_id(viewer, None, first.principal_id).await?,
            token: self.by_id(viewer, None, first.token_id).await?,
            stopped_run_ids: first.stopped_run_ids.clone(),
            replayed: true,
            ..Reply::default()
        };
        if issue_id.is_none() {
            reply.company = Select::new(viewer).one(self).await?;
        }
        if let Some(id) = first.card_id {
            reply.card = Some(self.card(viewer, id.into(), None).await?.0);
        }
        if let Some(id) = first.run_id {
            reply.run = Some(self.run(viewer, id).await?);
        }
        if let Some(version) = first.rules_version {
            reply.rules = Some(self.rules(viewer, Some(version)).await?);
        }
        if let Some((issue_id, (key, revision))) = issue_id.zip(first.document.as_ref()) {
            reply.document = Some(self.document(viewer, issue_id, key, Some(*revision)).await?);
        }
        if let Some((criterion_id, revision, id)) = &first.evidence {
            let select = Select::new(viewer).with("issue_id", issue_id).with("id", Some(*id));
            let select = select
                .with("criterion_id", Some(&**criterion_id))
                .with("revision", Some(&**revision));
            reply.evidence = select.one(self).await?;
        }
        Ok(reply)
    }

    async fn by_id<T: Table>(
        &self,
        viewer: Viewer,
        issue_id: Option<Id>,
        id: Option<Id>,
    ) -> Result<Option<T>> {
        match id {
            Some(_) => {
                Select::new(viewer).with("issue_id", issue_id).with("id", id).one(self).await
            }
            None => Ok(None),
        }
    }
}
