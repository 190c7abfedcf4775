//! Ties each request to its RPC, so that commands share one way to retry, page and print.

use tonic::Status;

use crate::{
    client::{Client, Retry, json::Json},
    proto::*,
};

pub trait Call: Clone {
    type Response: Json + Default;

    async fn send(&self, client: &Client, retry: Retry) -> Result<Self::Response, Status>;
}

pub trait List: Call {
    type Item;

    fn page(&self, page_size: i32, page_token: String) -> Self;

    /// A response's items and its `next_page_token`.
    fn parts(response: &mut Self::Response) -> (&mut Vec<Self::Item>, &mut String);
}

macro_rules! calls {
    ($($service:ident.$rpc:ident($request:ident $(, $id:ident)?) -> $response:ident;)*) => {$(
        impl Json for $response {
            const NAME: &str = stringify!($response);
        }

        impl Call for $request {
            type Response = $response;

            async fn send(&self, client: &Client, retry: Retry) -> Result<$response, Status> {
                let attempt = |_id| {
                    let request = self.clone();
                    $(
                        let mut request = request;
                        request.$id = _id;
                    )?
                    async move { client.$service().$rpc(request).await }
                };
                retry.call(attempt).await
            }
        }
    )*};
}

macro_rules! reads {
    ($($service:ident.$rpc:ident($request:ident) -> $response:ident;)*) => {
        calls! { $($service.$rpc($request) -> $response;)* }
    };
}

macro_rules! writes {
    ($($service:ident.$rpc:ident($request:ident) -> $response:ident;)*) => {
        calls! { $($service.$rpc($request, request_id) -> $response;)* }
    };
}

macro_rules! lists {
    ($($service:ident.$rpc:ident($request:ident) -> $response:ident.$items:ident: $item:ty;)*) => {$(
        reads! { $service.$rpc($request) -> $response; }

        impl List for $request {
            type Item = $item;

            fn page(&self, page_size: i32, page_token: String) -> Self {
                let mut request = self.clone();
                (request.page_size, request.page_token) = (page_size, page_token);
                request
            }

            fn parts(response: &mut $response) -> (&mut Vec<$item>, &mut String) {
                (&mut response.$items, &mut response.next_page_token)
            }
        }
    )*};
}

reads! {
    decisions.get_completion_rules(GetCompletionRulesRequest) -> GetCompletionRulesResponse;
    directory.get_company(GetCompanyRequest) -> GetCompanyResponse;
    directory.who_am_i(WhoAmIRequest) -> WhoAmIResponse;
    events.list_events(ListEventsRequest) -> ListEventsResponse;
    interactions.get_interaction(GetInteractionRequest) -> GetInteractionResponse;
    issues.get_document(GetDocumentRequest) -> GetDocumentResponse;
    issues.get_issue(GetIssueRequest) -> GetIssueResponse;
    runs.get_run(GetRunRequest) -> GetRunResponse;
}

lists! {
    decisions.list_decisions(ListDecisionsRequest) -> ListDecisionsResponse.decisions: Decision;
    directory.list_companies(ListCompaniesRequest) -> ListCompaniesResponse.companies: Company;
    directory.list_principals(ListPrincipalsRequest) -> ListPrincipalsResponse.principals: Principal;
    directory.list_tokens(ListTokensRequest) -> ListTokensResponse.tokens: Token;
    interactions.list_inbox(ListInboxRequest) -> ListInboxResponse.items: InboxItem;
    interactions.list_interactions(ListInteractionsRequest)
        -> ListInteractionsResponse.interactions: Interaction;
    issues.list_comments(ListCommentsRequest) -> ListCommentsResponse.comments: Comment;
    issues.list_issues(ListIssuesRequest) -> ListIssuesResponse.issues: Issue;
    runs.list_runs(ListRunsRequest) -> ListRunsResponse.runs: Run;
    runs.list_wakes(ListWakesRequest) -> ListWakesResponse.wakes: Wake;
}

writes! {
    decisions.decide_stage(DecideStageRequest) -> DecideStageResponse;
    decisions.reconcile(ReconcileRequest) -> ReconcileResponse;
    decisions.record_evidence(RecordEvidenceRequest) -> RecordEvidenceResponse;
    decisions.retire_reviews(RetireReviewsRequest) -> RetireReviewsResponse;
    decisions.set_completion_rules(SetCompletionRulesRequest) -> SetCompletionRulesResponse;
    decisions.set_issue_status(SetIssueStatusRequest) -> SetIssueStatusResponse;
    directory.create_company(CreateCompanyRequest) -> CreateCompanyResponse;
    directory.create_principal(CreatePrincipalRequest) -> CreatePrincipalResponse;
    directory.create_token(CreateTokenRequest) -> CreateTokenResponse;
    directory.revoke_token(RevokeTokenRequest) -> RevokeTokenResponse;
    directory.update_principal(UpdatePrincipalRequest) -> UpdatePrincipalResponse;
    interactions.accept_interaction(AcceptInteractionRequest) -> AcceptInteractionResponse;
    interactions.answer_interaction(AnswerInteractionRequest) -> AnswerInteractionResponse;
    interactions.create_interaction(CreateInteractionRequest) -> CreateInteractionResponse;
    interactions.reject_interaction(RejectInteractionRequest) -> RejectInteractionResponse;
    interactions.report_tool_action(ReportToolActionRequest) -> ReportToolActionResponse;
    interactions.submit_item_verdicts(SubmitItemVerdictsRequest) -> SubmitItemVerdictsResponse;
    interactions.withdraw_interaction(WithdrawInteractionRequest) -> WithdrawInteractionResponse;
    issues.add_comment(AddCommentRequest) -> AddCommentResponse;
    issues.create_issue(CreateIssueRequest) -> CreateIssueResponse;
    issues.put_document(PutDocumentRequest) -> PutDocumentResponse;
    issues.update_issue(UpdateIssueRequest) -> UpdateIssueResponse;
    runs.checkout_issue(CheckoutIssueRequest) -> CheckoutIssueResponse;
    runs.finish_run(FinishRunRequest) -> FinishRunResponse;
    runs.halt_company(HaltCompanyRequest) -> HaltCompanyResponse;
    runs.resume_company(ResumeCompanyRequest) -> ResumeCompanyResponse;
    runs.resume_issue(ResumeIssueRequest) -> ResumeIssueResponse;
    runs.stop_run(StopRunRequest) -> StopRunResponse;
}
