//! `InteractionService`.

use tonic::Request;

use super::{Answer, Api, Write, answer, open, open_write, paging::pager, parse};
use crate::{
    domain::{
        Command, Error, Reply, Result, Time,
        command::{Address, IssueCommand, Resolution},
        error::ensure,
        limits,
    },
    proto::{interaction::Kind, interaction_service_server::InteractionService, *},
};

impl Api {
    async fn resolve(
        &self,
        write: Write,
        address: Address,
        resolution: Resolution,
        note: String,
    ) -> Result<Reply> {
        let note = parse::text("note", note, limits::BODY)?;
        self.on_issue(write, address, IssueCommand::Resolve { resolution, note }).await
    }
}

#[tonic::async_trait]
impl InteractionService for Api {
    async fn create_interaction(
        &self,
        request: Request<CreateInteractionRequest>,
    ) -> Answer<CreateInteractionResponse> {
        let (write, request) = open_write!(request);
        let issue_id = parse::optional_id("issue_id", &request.issue_id)?;
        let card = parse::message("interaction", request.interaction)?;
        // Otherwise a card meant for an issue would silently get one of its own.
        let nested_id = parse::optional_id("interaction.issue_id", &card.issue_id)?;
        ensure!(
            nested_id.is_none() || nested_id == issue_id,
            Error::invalid(
                "interaction.issue_id",
                "is output only; name the issue in the request's issue_id"
            )
        );
        let card = Box::new(parse::card::new(card)?);
        let command = match issue_id {
            Some(id) => Command::Issue(Address::issue(id), IssueCommand::RaiseCard(card)),
            None => Command::Ask(card),
        };
        let reply = self.execute(write, command).await?;
        answer(CreateInteractionResponse {
            interaction: reply.card.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn get_interaction(
        &self,
        request: Request<GetInteractionRequest>,
    ) -> Answer<GetInteractionResponse> {
        let (call, request) = open(request)?;
        let key = parse::key("interaction_id", &request.interaction_id, &request.external_key)?;
        let issue_id = parse::optional_id("issue_id", &request.issue_id)?;
        let (card, _) = self.store.card(call.caller.viewer(), key, issue_id).await?;
        answer(GetInteractionResponse { interaction: Some(card.into()) })
    }

    async fn list_interactions(
        &self,
        request: Request<ListInteractionsRequest>,
    ) -> Answer<ListInteractionsResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let issue_id = parse::optional_id("issue_id", &request.issue_id)?;
        let statuses = parse::variants("statuses", &request.statuses)?;
        let listed = self
            .cards_caught_up(&call, issue_id, &statuses, pager.page(request.newest_first))
            .await?;
        let rows = listed.rows.into_iter().map(|(id, card)| {
            let wanted = statuses.is_empty() || statuses.contains(&card.status);
            ((Time::default(), id), wanted.then(|| card.into()))
        });
        let (interactions, next_page_token) = pager.cut(rows, listed.more);
        answer(ListInteractionsResponse { interactions, next_page_token })
    }

    async fn accept_interaction(
        &self,
        request: Request<AcceptInteractionRequest>,
    ) -> Answer<AcceptInteractionResponse> {
        let (write, request) = open_write!(request);
        let address = parse::card::address(&request.interaction_id, &request.issue_id)?;
        parse::card::check_selection("selected_ids", &request.selected_ids)?;
        let resolution = Resolution::Accept { selected_ids: request.selected_ids };
        let reply = self.resolve(write, address, resolution, request.note).await?;
        answer(AcceptInteractionResponse {
            interaction: reply.card.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn reject_interaction(
        &self,
        request: Request<RejectInteractionRequest>,
    ) -> Answer<RejectInteractionResponse> {
        let (write, request) = open_write!(request);
        let address = parse::card::address(&request.interaction_id, &request.issue_id)?;
        let reply = self.resolve(write, address, Resolution::Reject, request.note).await?;
        answer(RejectInteractionResponse {
            interaction: reply.card.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn answer_interaction(
        &self,
        request: Request<AnswerInteractionRequest>,
    ) -> Answer<AnswerInteractionResponse> {
        let (write, request) = open_write!(request);
        let address = parse::card::address(&request.interaction_id, &request.issue_id)?;
        let resolution = Resolution::Answer(parse::card::answers(request.answers)?);
        let reply = self.resolve(write, address, resolution, request.note).await?;
        answer(AnswerInteractionResponse {
            interaction: reply.card.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn submit_item_verdicts(
        &self,
        request: Request<SubmitItemVerdictsRequest>,
    ) -> Answer<SubmitItemVerdictsResponse> {
        let (write, request) = open_write!(request);
        let address = parse::card::address(&request.interaction_id, &request.issue_id)?;
        let resolution = Resolution::Verdicts(parse::card::verdicts(request.verdicts)?);
        let reply = self.resolve(write, address, resolution, request.note).await?;
        answer(SubmitItemVerdictsResponse {
            interaction: reply.card.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn withdraw_interaction(
        &self,
        request: Request<WithdrawInteractionRequest>,
    ) -> Answer<WithdrawInteractionResponse> {
        let (write, request) = open_write!(request);
        let address = parse::card::address(&request.interaction_id, &request.issue_id)?;
        let reason = parse::text("reason", request.reason, limits::BODY)?;
        let reply = self.on_issue(write, address, IssueCommand::Withdraw { reason }).await?;
        answer(WithdrawInteractionResponse {
            interaction: reply.card.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn wait_interaction(
        &self,
        request: Request<WaitInteractionRequest>,
    ) -> Answer<WaitInteractionResponse> {
        let (call, request) = open(request)?;
        let id = parse::id("interaction_id", &request.interaction_id)?;
        let issue_id = parse::optional_id("issue_id", &request.issue_id)?;
        let card = self.wait_for_card(call, id, issue_id, parse::timeout(request.timeout)?).await?;
        answer(WaitInteractionResponse { interaction: Some(card.into()) })
    }

    async fn list_inbox(&self, request: Request<ListInboxRequest>) -> Answer<ListInboxResponse> {
        let (call, mut request) = open(request)?;
        let (items, next_page_token) = self.inbox(&call, &pager!(call, request)).await?;
        answer(ListInboxResponse { items, next_page_token })
    }

    async fn claim_tool_action(
        &self,
        request: Request<ClaimToolActionRequest>,
    ) -> Answer<ClaimToolActionResponse> {
        let (write, request) = open_write!(request);
        let address = parse::card::address(&request.interaction_id, &request.issue_id)?;
        let reply = self.on_issue(write, address, IssueCommand::ClaimToolAction).await?;
        answer(ClaimToolActionResponse { tool_action: tool_action(reply) })
    }

    async fn report_tool_action(
        &self,
        request: Request<ReportToolActionRequest>,
    ) -> Answer<ReportToolActionResponse> {
        let (write, request) = open_write!(request);
        let address = parse::card::address(&request.interaction_id, &request.issue_id)?;
        let state = parse::variant("state", request.state)?;
        ensure!(
            matches!(state, ToolActionState::Executed | ToolActionState::Failed),
            Error::invalid("state", "must be EXECUTED or FAILED")
        );
        let result = parse::captured("result", &request.result)?;
        let reply =
            self.on_issue(write, address, IssueCommand::ReportToolAction { state, result }).await?;
        answer(ReportToolActionResponse {
            replayed: reply.replayed,
            tool_action: tool_action(reply),
        })
    }
}

fn tool_action(reply: Reply) -> Option<ToolAction> {
    match Interaction::from(reply.card?).kind? {
        Kind::Confirmation(confirmation) => confirmation.tool_action,
        _ => None,
    }
}
