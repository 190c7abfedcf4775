//! Turns what people type (short ids, external keys and names) into ids.

use std::mem;

use anyhow::{Context as _, Result, bail};
use caseless::canonical_caseless_match_str;
use tonic::Code;
use uuid::Uuid;

use super::{
    input::numbers,
    rpc::List,
    session::{LARGEST_PAGE, Session},
    view::{SHORT_ID, short},
};
use crate::proto::*;

/// Most short ids come from a list that was just shown, so a small first page finds them.
const FIRST_PAGE: i32 = 50;
/// A mistyped short id must not download a company's whole history.
const SEARCH_DEPTH: usize = 20_000;

/// The form alone decides what a reference is. Were a short id also tried as a key, an agent could
/// give a new card the key of the short id that a person is about to accept.
enum Reference<'a> {
    Id(String),
    Short(String),
    Key(&'a str),
}

impl<'a> Reference<'a> {
    fn parse(text: &'a str) -> Self {
        if let Ok(id) = Uuid::try_parse(text) {
            Self::Id(id.to_string())
        } else if text.len() == SHORT_ID && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Self::Short(text.to_ascii_lowercase())
        } else {
            Self::Key(text.strip_prefix("key:").unwrap_or(text))
        }
    }
}

/// What `stop` was pointed at.
pub enum Work {
    Run(String),
    Issue(String),
}

impl Session {
    pub async fn card_id(&self, text: &str) -> Result<String> {
        let suffix = match Reference::parse(text) {
            Reference::Id(id) => return Ok(id),
            Reference::Short(suffix) => suffix,
            Reference::Key(key) => {
                let request =
                    GetInteractionRequest { external_key: key.into(), ..Default::default() };
                let found = self.call(request).await.with_context(|| by_key("card", key))?;
                return Ok(found.interaction.unwrap_or_default().id);
            }
        };
        let inbox = ListInboxRequest::default();
        let card_of = |item: InboxItem| item.interaction.unwrap_or_default().id;
        if let Some(id) = self.search(inbox, 1, &suffix, card_of).await? {
            return Ok(id);
        }
        for statuses in [numbers(vec![InteractionStatus::Pending]), Vec::new()] {
            let cards =
                ListInteractionsRequest { statuses, newest_first: true, ..Default::default() };
            if let Some(id) = self.search(cards, SEARCH_DEPTH, &suffix, |card| card.id).await? {
                return Ok(id);
            }
        }
        bail!(unknown("card", text, "card list"))
    }

    pub async fn issue_id(&self, text: &str) -> Result<String> {
        match Reference::parse(text) {
            Reference::Id(id) => Ok(id),
            Reference::Short(suffix) => {
                let found = self.search_issues(&suffix).await?;
                found.with_context(|| unknown("issue", text, "issue list"))
            }
            Reference::Key(key) => {
                let request = GetIssueRequest { external_key: key.into(), ..Default::default() };
                let found = self.call(request).await.with_context(|| by_key("issue", key))?;
                Ok(found.issue.unwrap_or_default().id)
            }
        }
    }

    pub async fn run_id(&self, text: &str) -> Result<String> {
        let found = match Reference::parse(text) {
            Reference::Id(id) => Some(id),
            Reference::Short(suffix) => self.search_runs(Vec::new(), &suffix).await?,
            Reference::Key(_) => None,
        };
        found.with_context(|| unknown("run", text, "run list"))
    }

    pub async fn work(&self, text: &str) -> Result<Work> {
        match Reference::parse(text) {
            Reference::Id(id) => match self.call(GetRunRequest { run_id: id.clone() }).await {
                Ok(_) => Ok(Work::Run(id)),
                Err(status) if status.code() == Code::NotFound => Ok(Work::Issue(id)),
                Err(status) => Err(status.into()),
            },
            Reference::Short(suffix) => {
                if let Some(id) = self.search_runs(vec![RunStatus::Running], &suffix).await? {
                    return Ok(Work::Run(id));
                }
                if let Some(id) = self.search_issues(&suffix).await? {
                    return Ok(Work::Issue(id));
                }
                let ended = self.search_runs(Vec::new(), &suffix).await?;
                ended.map(Work::Run).with_context(|| unknown("run or issue", text, "run list"))
            }
            Reference::Key(_) => self.issue_id(text).await.map(Work::Issue),
        }
    }

    pub async fn token_id(&self, text: &str) -> Result<String> {
        let found = match Reference::parse(text) {
            Reference::Id(id) => Some(id),
            Reference::Short(suffix) => {
                let tokens = ListTokensRequest::default();
                self.search(tokens, SEARCH_DEPTH, &suffix, |token| token.id).await?
            }
            Reference::Key(_) => None,
        };
        // The text is not repeated, since it may be the secret itself.
        found.context("no token has that id. `countersign token list` shows the ids.")
    }

    pub async fn principal_id(&self, text: &str) -> Result<String> {
        if let Reference::Id(id) = Reference::parse(text) {
            return Ok(id);
        }
        let principals = self.principals().await?;
        let named = principals.iter().find(|it| canonical_caseless_match_str(&it.name, text));
        let found = match named {
            Some(principal) => Some(principal.id.clone()),
            None => only_match(principals.iter().map(|principal| principal.id.clone()), text)?,
        };
        found.with_context(|| {
            format!("nobody is named {text:?}. `countersign principal list` shows the names.")
        })
    }

    pub async fn principal_ids(&self, texts: &[impl AsRef<str>]) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for text in texts {
            ids.push(self.principal_id(text.as_ref()).await?);
        }
        Ok(ids)
    }

    /// Empty, as the API spells "none", if no principal was given.
    pub async fn optional_principal_id(&self, text: Option<&str>) -> Result<String> {
        match text {
            Some(text) => self.principal_id(text).await,
            None => Ok(String::new()),
        }
    }

    /// Empty, as the API spells "none", if no issue was given.
    pub async fn optional_issue_id(&self, text: Option<&str>) -> Result<String> {
        match text {
            Some(text) => self.issue_id(text).await,
            None => Ok(String::new()),
        }
    }

    async fn search_issues(&self, suffix: &str) -> Result<Option<String>> {
        let issue_of = |item: InboxItem| item.issue.unwrap_or_default().id;
        if let Some(id) = self.search(ListInboxRequest::default(), 1, suffix, issue_of).await? {
            return Ok(Some(id));
        }
        for statuses in [numbers(OPEN.to_vec()), Vec::new()] {
            let issues = ListIssuesRequest { statuses, newest_first: true, ..Default::default() };
            if let Some(id) = self.search(issues, SEARCH_DEPTH, suffix, |issue| issue.id).await? {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    async fn search_runs(&self, statuses: Vec<RunStatus>, suffix: &str) -> Result<Option<String>> {
        let statuses = numbers(statuses);
        let runs = ListRunsRequest { statuses, newest_first: true, ..Default::default() };
        self.search(runs, SEARCH_DEPTH, suffix, |run| run.id).await
    }

    /// Reads whole pages until one holds the short id or `depth` items have gone by.
    async fn search<R: List>(
        &self,
        request: R,
        depth: usize,
        suffix: &str,
        id_of: impl Fn(R::Item) -> String,
    ) -> Result<Option<String>> {
        let (mut next, mut seen) = (request.page(FIRST_PAGE, String::new()), 0);
        loop {
            let mut page = self.call(next).await?;
            let (items, token) = R::parts(&mut page);
            seen += items.len();
            let found = only_match(items.drain(..).map(&id_of), suffix)?;
            if found.is_some() || token.is_empty() || seen >= depth {
                return Ok(found);
            }
            next = request.page(LARGEST_PAGE, mem::take(token));
        }
    }
}

pub const OPEN: [IssueStatus; 5] = [
    IssueStatus::Backlog,
    IssueStatus::Todo,
    IssueStatus::InProgress,
    IssueStatus::InReview,
    IssueStatus::Blocked,
];

fn only_match(ids: impl Iterator<Item = String>, suffix: &str) -> Result<Option<String>> {
    let mut matches = ids.filter(|id| short(id).eq_ignore_ascii_case(suffix));
    let Some(first) = matches.next() else { return Ok(None) };
    match matches.find(|other| *other != first) {
        Some(other) => bail!("{suffix} could be {first} or {other}. Give the whole id."),
        None => Ok(Some(first)),
    }
}

fn unknown(what: &str, text: &str, list: &str) -> String {
    format!(
        "no recent {what} has the short id {text:?}. `countersign {list}` shows the ids, and an old \
         one needs its whole id."
    )
}

fn by_key(what: &str, key: &str) -> String {
    format!("{key:?} is not an id, and looking for the {what} with that external key failed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_ids_with_one_short_id_are_refused_and_a_repeated_id_is_not() {
        let ids = |ids: [&str; 2]| ids.map(String::from).into_iter();
        assert!(only_match(ids(["a-0123abcd", "b-0123abcd"]), "0123abcd").is_err());
        let repeated = only_match(ids(["a-0123abcd", "a-0123abcd"]), "0123ABCD").unwrap();
        assert_eq!(repeated.as_deref(), Some("a-0123abcd"));
    }
}
