//! What a command works with: the connection, the company's principals and the output format.

use std::{mem, time::Duration};

use anyhow::Result;
use tokio::sync::OnceCell;
use tonic::{Code, Status};

use super::{
    input::Limit,
    rpc::{Call, List},
    terminal,
    view::Names,
};
use crate::{
    client::{Client, Retry, json::Json},
    proto::{ListPrincipalsRequest, Principal},
};

/// Long enough for a restart of the server, and short enough for a person at a prompt.
const PATIENCE: Retry = Retry::within(Duration::from_secs(15));
pub const LARGEST_PAGE: i32 = 500;

pub struct Session {
    pub client: Client,
    pub json: bool,
    principals: OnceCell<Vec<Principal>>,
}

impl Session {
    pub fn new(client: Client, json: bool) -> Self {
        Self { client, json, principals: OnceCell::new() }
    }

    pub async fn call<R: Call>(&self, request: R) -> Result<R::Response, Status> {
        request.send(&self.client, PATIENCE).await
    }

    /// Joins pages into one response of at most `limit` items.
    pub async fn gather<R: List>(&self, request: R, limit: usize) -> Result<R::Response, Status> {
        let mut whole = R::Response::default();
        let (items, token) = R::parts(&mut whole);
        loop {
            let size = i32::try_from(limit - items.len()).unwrap_or(i32::MAX).min(LARGEST_PAGE);
            let mut page = self.call(request.page(size, mem::take(token))).await?;
            let (more, next) = R::parts(&mut page);
            items.append(more);
            mem::swap(token, next);
            if token.is_empty() || items.len() >= limit {
                return Ok(whole);
            }
        }
    }

    pub async fn principals(&self) -> Result<&[Principal], Status> {
        let load = || async {
            let all = self.gather(ListPrincipalsRequest::default(), usize::MAX).await;
            all.map(|all| all.principals)
        };
        self.principals.get_or_try_init(load).await.map(Vec::as_slice)
    }

    /// Empty for a caller that may not read the directory, which then sees short ids.
    pub async fn names(&self) -> Result<Names<'_>, Status> {
        match self.principals().await {
            Err(status) if status.code() == Code::PermissionDenied => Ok(Names::default()),
            principals => principals.map(Names::new),
        }
    }

    /// Prints a message as JSON, or else the text that says the same to a person.
    pub fn print(&self, message: &impl Json, text: impl AsRef<str>) -> Result<()> {
        if self.json {
            return Ok(terminal::print_json(&message.to_json()?)?);
        }
        Ok(terminal::print(text.as_ref())?)
    }

    /// Like [`Self::print`], for a text that names principals.
    pub async fn show(
        &self,
        message: &impl Json,
        view: impl FnOnce(&Names) -> String,
    ) -> Result<()> {
        let text = if self.json { String::new() } else { view(&self.names().await?) };
        self.print(message, text)
    }

    /// Fetches a list and prints it.
    pub async fn list<R: List>(
        &self,
        request: R,
        Limit { limit }: Limit,
        view: impl FnOnce(&[R::Item], &Names) -> String,
    ) -> Result<()> {
        let mut response = self.gather(request, limit.get()).await?;
        if self.json {
            return self.print(&response, "");
        }
        let (items, next_page_token) = R::parts(&mut response);
        if items.is_empty() {
            terminal::note("Nothing to show.");
            return Ok(());
        }
        terminal::print(&view(items, &self.names().await?))?;
        if !next_page_token.is_empty() {
            terminal::note(&format!("There are more than {limit}. Raise --limit to see them."));
        }
        Ok(())
    }
}
