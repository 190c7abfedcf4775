//! The plain reads: one query each.

use super::{
    Result, Store,
    select::{Listed, Page, Select, Table},
};
use crate::{
    domain::{
        Error, Id,
        authority::reading::Viewer,
        directory::{Company, Principal, Rules, Token},
        issue::{Issue, IssueView},
        records::{Assessment, Comment, DecisionView, Document, Evidence},
        run::Run,
    },
    proto::{IssueStatus, PrincipalKind, RunStatus, stored::Named},
};

impl Table for Company {
    const NAME: &str = "companies";
    const KEY: &str = "company_id";
}

impl Table for Principal {
    const NAME: &str = "principals";
}

impl Table for Token {
    const NAME: &str = "tokens";
}

impl Table for Rules {
    const NAME: &str = "completion_rules";
}

impl Table for Issue {
    const NAME: &str = "issues";
    const ISSUE: Option<&str> = Some("id");
}

impl Table for IssueView {
    const NAME: &str = "issues";
    const JSON: &str = "json_build_object(
        'issue', t,
        'description', (SELECT body FROM descriptions WHERE company_id = $1 AND issue_id = t.id),
        'blocker_ids', ARRAY(SELECT blocker_id FROM blockers WHERE company_id = $1 AND issue_id = t.id))";
    const BYTES: &str = "pg_column_size(t.criteria) + coalesce(
        (SELECT octet_length(body) FROM descriptions WHERE company_id = $1 AND issue_id = t.id), 0)";
    const ISSUE: Option<&str> = Some("id");
}

impl Table for Comment {
    const NAME: &str = "comments";
    const BYTES: &str = "octet_length(t.body)";
    const ISSUE: Option<&str> = Some("issue_id");
}

impl Table for Document {
    const NAME: &str = "documents";
    const ISSUE: Option<&str> = Some("issue_id");
}

impl Table for DecisionView {
    const NAME: &str = "decisions";
    const JSON: &str = "json_build_object('decision', t, 'comment', coalesce(
        (SELECT body FROM comments WHERE company_id = $1 AND issue_id = t.issue_id AND id = t.comment_id),
        (SELECT response->>'note' FROM interactions WHERE company_id = $1 AND id = t.interaction_id)))";
    const BYTES: &str = "coalesce((SELECT octet_length(body) FROM comments
        WHERE company_id = $1 AND issue_id = t.issue_id AND id = t.comment_id), 0)";
    const ISSUE: Option<&str> = Some("issue_id");
}

impl Table for Evidence {
    const NAME: &str = "evidence";
    const ISSUE: Option<&str> = Some("issue_id");
}

impl Table for Assessment {
    const NAME: &str = "assessments";
    const ISSUE: Option<&str> = Some("issue_id");
}

impl Table for Run {
    const NAME: &str = "runs";
    const BYTES: &str = "octet_length(t.summary)";
    const ISSUE: Option<&str> = Some("issue_id");
    const OWNER: Option<&str> = Some("agent_id");
}

/// Names an issue or a card by its id, its external key, or both.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    pub id: Option<Id>,
    pub external_key: Option<&'a str>,
}

impl From<Id> for Key<'_> {
    fn from(id: Id) -> Self {
        Self { id: Some(id), external_key: None }
    }
}

pub(super) fn found<T>(what: &str, row: Option<T>) -> Result<T> {
    Ok(row.ok_or_else(|| Error::not_found(what))?)
}

pub(super) fn names<E: Named>(values: &[E]) -> Vec<&'static str> {
    values.iter().map(|value| value.name()).collect()
}

impl Store {
    pub async fn companies(&self, page: Page) -> Result<Listed<Company>> {
        Ok(Select::across_companies().page(self, page).await?.0)
    }

    pub async fn principals(
        &self,
        viewer: Viewer,
        kind: Option<PrincipalKind>,
        page: Page,
    ) -> Result<Listed<Principal>> {
        Ok(Select::new(viewer).with("kind", kind.map(Named::name)).page(self, page).await?.0)
    }

    pub async fn tokens(
        &self,
        viewer: Viewer,
        holder_id: Option<Id>,
        page: Page,
    ) -> Result<Listed<Token>> {
        Ok(Select::new(viewer).with("principal_id", holder_id).page(self, page).await?.0)
    }

    /// A version of the rules, or the current one.
    pub async fn rules(&self, viewer: Viewer, version: Option<i64>) -> Result<Rules> {
        let select = Select::new(viewer).with("version", version);
        Ok(found("that version", select.last_by(self, " ORDER BY version DESC").await?)?.0)
    }

    pub async fn issue(&self, viewer: Viewer, key: Key<'_>) -> Result<IssueView> {
        Ok(found("the issue", self.look_up(&self.issue_lookups, viewer, key).await?)?.0)
    }

    /// The issue that a list is limited to, which must be there to be seen.
    pub async fn scope(&self, viewer: Viewer, issue_id: Option<Id>) -> Result<Option<Issue>> {
        let Some(id) = issue_id else { return Ok(None) };
        found("the issue", Select::new(viewer).with("id", Some(id)).one(self).await?).map(Some)
    }

    pub async fn issues(
        &self,
        viewer: Viewer,
        statuses: &[IssueStatus],
        assignee_id: Option<Id>,
        parent_id: Option<Id>,
        page: Page,
    ) -> Result<Listed<IssueView>> {
        self.scope(viewer, parent_id).await?;
        let mut select =
            Select::new(viewer).with("assignee_id", assignee_id).with("parent_id", parent_id);
        if !statuses.is_empty() || assignee_id.is_some() {
            select = select.by_status(names(statuses));
        }
        Ok(select.page(self, page).await?.0)
    }

    /// An issue's comments, decisions or assessments.
    pub async fn records<T: Table>(
        &self,
        viewer: Viewer,
        issue_id: Id,
        page: Page,
    ) -> Result<Listed<T>> {
        let (listed, _) =
            Select::new(viewer).with("issue_id", Some(issue_id)).page(self, page).await?;
        if listed.rows.is_empty() {
            self.scope(viewer, Some(issue_id)).await?;
        }
        Ok(listed)
    }

    /// A revision of a document, or the latest.
    pub async fn document(
        &self,
        viewer: Viewer,
        issue_id: Id,
        key: &str,
        revision: Option<i64>,
    ) -> Result<Document> {
        let select = Select::new(viewer).with("issue_id", Some(issue_id)).with("key", Some(key));
        let latest =
            select.with("revision", revision).last_by(self, " ORDER BY revision DESC").await?;
        Ok(found("the document", latest)?.0)
    }

    pub async fn run(&self, viewer: Viewer, id: Id) -> Result<Run> {
        viewer.may_read_run(id)?;
        let select = Select::<Run>::new(viewer).with("id", Some(id));
        let (mut run, now) = found("the run", select.last_by(self, "").await?)?;
        if run.is_overdue(now) {
            self.wait_for_commits(viewer).await?;
            run = found("the run", select.one(self).await?)?;
        }
        Ok(run.as_of(now))
    }

    /// A run past its lease is listed as lost. A filter on status sees that after the next sweep.
    pub async fn runs(
        &self,
        viewer: Viewer,
        issue_id: Option<Id>,
        agent_id: Option<Id>,
        statuses: &[RunStatus],
        page: Page,
    ) -> Result<Listed<Run>> {
        self.scope(viewer, issue_id).await?;
        let mut select =
            Select::<Run>::new(viewer).with("issue_id", issue_id).with("agent_id", agent_id);
        if !statuses.is_empty() || (agent_id.is_some() && issue_id.is_none()) {
            select = select.by_status(names(statuses));
        }
        let (listed, now) = select.page(self, page).await?;
        Ok(listed.map(|run| run.as_of(now)))
    }

    /// Waits for a commit that has passed its deadline check and not yet landed. A reader does so
    /// before it reports a deadline as passed, so that the commit cannot prove it wrong.
    pub(super) async fn wait_for_commits(&self, viewer: Viewer) -> Result<()> {
        let (_turn, mut connection) = self.reader(viewer.company_id()).await?;
        super::load::lock_company(&mut connection, viewer.company_id()).await
    }
}
