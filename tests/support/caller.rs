//! A principal with a connection, and short forms of the commonest calls.

use std::ops::Deref;

use countersign::{client::Client, proto::*};
use tonic::Status;

use super::Replica;

/// Dereferences to its [`Client`], for `issues()`, `interactions()`, `decisions()`, `runs()`,
/// `directory()` and `events()`.
#[derive(Clone, Debug)]
pub struct Caller {
    /// The principal's id.
    pub id: String,
    pub token: String,
    pub client: Client,
}

impl Deref for Caller {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Caller {
    pub(super) async fn sign_in(client: Client, token: &str) -> Self {
        let me = client.directory().who_am_i(WhoAmIRequest {}).await.unwrap().into_inner();
        Self { id: me.principal.unwrap().id, token: token.into(), client }
    }

    /// The same principal and token on another replica.
    pub async fn on(&self, replica: &Replica) -> Self {
        Self { client: replica.client(&self.token).await, ..self.clone() }
    }

    /// The same principal with another token, such as a run's.
    pub fn with_token(&self, token: &str) -> Self {
        Self { id: self.id.clone(), token: token.into(), client: self.client.with_token(token) }
    }

    /// This relay, carrying the decisions of `user`.
    pub fn on_behalf_of(&self, user: &Caller) -> Self {
        Self { client: self.client.on_behalf_of(&user.id), ..self.clone() }
    }
}

/// Set-up and reads, which fail the test if they are refused.
impl Caller {
    /// A new issue with no assignee.
    pub async fn new_issue(&self) -> Issue {
        self.create_issue(Issue::default()).await.unwrap()
    }

    /// A new issue for `assignee`.
    pub async fn issue_for(&self, assignee: &Caller) -> Issue {
        let issue = Issue { assignee_id: assignee.id.clone(), ..Default::default() };
        self.create_issue(issue).await.unwrap()
    }

    pub async fn get_issue(&self, issue_id: &str) -> Issue {
        let request = GetIssueRequest { issue_id: issue_id.into(), ..Default::default() };
        self.issues().get_issue(request).await.unwrap().into_inner().issue.unwrap()
    }

    pub async fn get_card(&self, card_id: &str) -> Interaction {
        let request =
            GetInteractionRequest { interaction_id: card_id.into(), ..Default::default() };
        let response = self.interactions().get_interaction(request).await.unwrap();
        response.into_inner().interaction.unwrap()
    }

    /// All events of an issue, or with `""` of the company, oldest first.
    pub async fn events_of(&self, issue_id: &str) -> Vec<Event> {
        let mut request = ListEventsRequest { issue_id: issue_id.into(), ..Default::default() };
        let mut events = Vec::new();
        loop {
            let page = self.events().list_events(request.clone()).await.unwrap().into_inner();
            events.extend(page.events);
            if !page.has_more {
                return events;
            }
            request.cursor = page.next_cursor;
        }
    }

    /// The pending wakes of an issue, or with `""` of the company.
    pub async fn wakes_of(&self, issue_id: &str) -> Vec<Wake> {
        let request =
            ListWakesRequest { issue_id: issue_id.into(), page_size: 500, ..Default::default() };
        self.runs().list_wakes(request).await.unwrap().into_inner().wakes
    }
}

/// Writes, which return a refusal for the test to judge.
impl Caller {
    /// Supplies a title if `issue` has none.
    pub async fn create_issue(&self, mut issue: Issue) -> Result<Issue, Status> {
        if issue.title.is_empty() {
            issue.title = "Ship the release".into();
        }
        let request = CreateIssueRequest { issue: Some(issue), ..Default::default() };
        Ok(self.issues().create_issue(request).await?.into_inner().issue.unwrap())
    }

    pub async fn set_status(&self, issue_id: &str, status: IssueStatus) -> Result<Issue, Status> {
        self.set_status_saying(issue_id, status, "").await
    }

    pub async fn set_status_saying(
        &self,
        issue_id: &str,
        status: IssueStatus,
        comment: &str,
    ) -> Result<Issue, Status> {
        let request = SetIssueStatusRequest {
            issue_id: issue_id.into(),
            status: status.into(),
            comment: comment.into(),
            ..Default::default()
        };
        Ok(self.decisions().set_issue_status(request).await?.into_inner().issue.unwrap())
    }

    pub async fn comment(&self, issue_id: &str, body: &str) -> Result<Comment, Status> {
        let request = AddCommentRequest {
            issue_id: issue_id.into(),
            body: body.into(),
            ..Default::default()
        };
        Ok(self.issues().add_comment(request).await?.into_inner().comment.unwrap())
    }

    /// Raises any card. With `""` it gets an issue of its own.
    pub async fn raise(&self, issue_id: &str, card: Interaction) -> Result<Interaction, Status> {
        let request = CreateInteractionRequest {
            issue_id: issue_id.into(),
            interaction: Some(card),
            ..Default::default()
        };
        Ok(self.interactions().create_interaction(request).await?.into_inner().interaction.unwrap())
    }

    /// Asks the board for a yes or no.
    pub async fn confirm(&self, issue_id: &str, prompt: &str) -> Result<Interaction, Status> {
        self.raise(issue_id, confirmation(prompt)).await
    }

    pub async fn accept(&self, card_id: &str) -> Result<Interaction, Status> {
        let request =
            AcceptInteractionRequest { interaction_id: card_id.into(), ..Default::default() };
        Ok(self.interactions().accept_interaction(request).await?.into_inner().interaction.unwrap())
    }

    /// Starts a run as this agent. The caller that comes with it holds the run's token.
    pub async fn start_run(&self, issue_id: &str) -> Result<(Run, Caller), Status> {
        let request = StartRunRequest { issue_id: issue_id.into(), ..Default::default() };
        let started = self.runs().start_run(request).await?.into_inner();
        Ok((started.run.unwrap(), self.with_token(&started.run_token)))
    }
}

/// A plain confirmation, to adjust with `Interaction { subject, ..confirmation("Deploy?") }`.
pub fn confirmation(prompt: &str) -> Interaction {
    let confirmation = Confirmation { prompt: prompt.into(), ..Default::default() };
    Interaction { kind: Some(interaction::Kind::Confirmation(confirmation)), ..Default::default() }
}
