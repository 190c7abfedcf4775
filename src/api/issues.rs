//! `IssueService`.

use tonic::Request;

use super::{Answer, Api, answer, open, open_write, paging::pager, parse};
use crate::{
    domain::{
        Command,
        command::{Address, IssueCommand},
        limits, records,
    },
    proto::{issue_service_server::IssueService, *},
};

#[tonic::async_trait]
impl IssueService for Api {
    async fn create_issue(
        &self,
        request: Request<CreateIssueRequest>,
    ) -> Answer<CreateIssueResponse> {
        let (write, request) = open_write!(request);
        let issue = parse::issue::new(parse::message("issue", request.issue)?)?;
        let reply = self.execute(write, Command::CreateIssue(Box::new(issue))).await?;
        answer(CreateIssueResponse { issue: reply.issue.map(Into::into), replayed: reply.replayed })
    }

    async fn get_issue(&self, request: Request<GetIssueRequest>) -> Answer<GetIssueResponse> {
        let (call, request) = open(request)?;
        let key = parse::key("issue_id", &request.issue_id, &request.external_key)?;
        answer(GetIssueResponse {
            issue: Some(self.store.issue(call.caller.viewer(), key).await?.into()),
        })
    }

    async fn list_issues(&self, request: Request<ListIssuesRequest>) -> Answer<ListIssuesResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let statuses = parse::variants("statuses", &request.statuses)?;
        let assignee_id = parse::optional_id("assignee_id", &request.assignee_id)?;
        let parent_id = parse::optional_id("parent_id", &request.parent_id)?;
        let page = pager.page(request.newest_first);
        let listed = self
            .store
            .issues(call.caller.viewer(), &statuses, assignee_id, parent_id, page)
            .await?;
        let (issues, next_page_token) = pager.finish(listed, Into::into);
        answer(ListIssuesResponse { issues, next_page_token })
    }

    async fn update_issue(
        &self,
        request: Request<UpdateIssueRequest>,
    ) -> Answer<UpdateIssueResponse> {
        let (write, request) = open_write!(request);
        let (id, patch) =
            parse::issue::patch(parse::message("issue", request.issue)?, request.update_mask)?;
        let reply =
            self.on_issue(write, Address::issue(id), IssueCommand::Update(Box::new(patch))).await?;
        answer(UpdateIssueResponse { issue: reply.issue.map(Into::into), replayed: reply.replayed })
    }

    async fn add_comment(&self, request: Request<AddCommentRequest>) -> Answer<AddCommentResponse> {
        let (write, request) = open_write!(request);
        let address = parse::issue::address(&request.issue_id)?;
        let body = parse::required_text("body", request.body, limits::BODY)?;
        let reply = self
            .on_issue(write, address, IssueCommand::Comment { body, handoff: request.handoff })
            .await?;
        answer(AddCommentResponse {
            comment: reply.comment.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn list_comments(
        &self,
        request: Request<ListCommentsRequest>,
    ) -> Answer<ListCommentsResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let (issue_id, page) =
            (parse::id("issue_id", &request.issue_id)?, pager.page(request.newest_first));
        let listed =
            self.store.records::<records::Comment>(call.caller.viewer(), issue_id, page).await?;
        let (comments, next_page_token) = pager.finish(listed, Into::into);
        answer(ListCommentsResponse { comments, next_page_token })
    }

    async fn put_document(
        &self,
        request: Request<PutDocumentRequest>,
    ) -> Answer<PutDocumentResponse> {
        let (write, request) = open_write!(request);
        let address = parse::issue::address(&request.issue_id)?;
        let command = IssueCommand::PutDocument {
            key: parse::required_text("key", request.key, limits::KEY)?,
            body: parse::text("body", request.body, limits::DOCUMENT)?,
            base_revision: parse::non_negative("base_revision", request.base_revision)?,
        };
        let reply = self.on_issue(write, address, command).await?;
        answer(PutDocumentResponse {
            document: reply.document.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn get_document(
        &self,
        request: Request<GetDocumentRequest>,
    ) -> Answer<GetDocumentResponse> {
        let (call, request) = open(request)?;
        let issue_id = parse::id("issue_id", &request.issue_id)?;
        let key = parse::required_text("key", request.key, limits::KEY)?;
        let revision =
            Some(parse::non_negative("revision", request.revision)?).filter(|it| *it > 0);
        let document = self.store.document(call.caller.viewer(), issue_id, &key, revision).await?;
        answer(GetDocumentResponse { document: Some(document.into()) })
    }
}
