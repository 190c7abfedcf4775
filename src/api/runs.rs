//! `RunControlService`.

use tonic::Request;

use super::{
    Answer, Api, Stream, Write, answer, claim::Claim, open, open_write, paging::pager, parse,
    present,
};
use crate::{
    auth::Secret,
    domain::{
        Command, Error,
        command::{Address, CompanyCommand, IssueCommand, Report, StartRun},
        limits,
        values::id_text,
    },
    proto::{run_control_service_server::RunControlService, *},
};

#[tonic::async_trait]
impl RunControlService for Api {
    type WatchRunStream = Stream<WatchRunResponse>;

    async fn claim_wake(&self, request: Request<ClaimWakeRequest>) -> Answer<ClaimWakeResponse> {
        let (call, mut request) = open(request)?;
        // A retry that has less time left is still the same request.
        let patience = parse::timeout(request.timeout.take())?;
        let write = Write::new(call, &request.request_id, &request)?;
        let (company_id, secret) = (write.company_id(), Secret::new()?);
        let claim = Claim {
            agent_ids: parse::ids("agent_ids", &request.agent_ids, limits::FLEET)?,
            lease: parse::lease(request.lease)?.unwrap_or(limits::DEFAULT_LEASE),
            secret: secret.digest(),
            patience,
        };
        let reply = self.claim(write, claim).await?;
        let run_token =
            reply.run.as_ref().map(|run| secret.token(company_id, run.id)).unwrap_or_default();
        answer(ClaimWakeResponse {
            run: reply.run.map(Into::into),
            run_token,
            replayed: reply.replayed,
        })
    }

    async fn start_run(&self, request: Request<StartRunRequest>) -> Answer<StartRunResponse> {
        let (write, request) = open_write!(request);
        let address = parse::issue::address(&request.issue_id)?;
        let (company_id, secret) = (write.company_id(), Secret::new()?);
        let agent_id = parse::optional_id("agent_id", &request.agent_id)?;
        let start = StartRun {
            agent_id: agent_id.map_or_else(|| write.call.caller.actor.principal_id(), Ok)?,
            wake_id: None,
            lease: parse::lease(request.lease)?.unwrap_or(limits::DEFAULT_LEASE),
            secret: secret.digest(),
        };
        let reply = self.on_issue(write, address, IssueCommand::StartRun(start)).await?;
        let run_token =
            reply.run.as_ref().map(|run| secret.token(company_id, run.id)).unwrap_or_default();
        answer(StartRunResponse {
            run: reply.run.map(Into::into),
            run_token,
            replayed: reply.replayed,
        })
    }

    async fn checkout_issue(
        &self,
        request: Request<CheckoutIssueRequest>,
    ) -> Answer<CheckoutIssueResponse> {
        let (write, request) = open_write!(request);
        let reply = self
            .on_issue(write, parse::issue::address(&request.issue_id)?, IssueCommand::Checkout)
            .await?;
        answer(CheckoutIssueResponse {
            issue: reply.issue.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn heartbeat_run(
        &self,
        request: Request<HeartbeatRunRequest>,
    ) -> Answer<HeartbeatRunResponse> {
        let (write, request) = open_write!(request);
        let address = Address::run(parse::id("run_id", &request.run_id)?);
        let command = IssueCommand::Heartbeat { lease: parse::lease(request.lease)? };
        let reply = self.on_issue(write, address, command).await?;
        answer(HeartbeatRunResponse { run: reply.run.map(Into::into), replayed: reply.replayed })
    }

    async fn watch_run(&self, request: Request<WatchRunRequest>) -> Answer<Self::WatchRunStream> {
        let (call, request) = open(request)?;
        answer(self.run_until_ended(call, parse::id("run_id", &request.run_id)?).await?)
    }

    async fn finish_run(&self, request: Request<FinishRunRequest>) -> Answer<FinishRunResponse> {
        let (write, request) = open_write!(request);
        let address = Address::run(parse::id("run_id", &request.run_id)?);
        let report = Report {
            outcome: parse::variant("outcome", request.outcome)?,
            summary: parse::captured("summary", &request.summary)?,
            revision: parse::text("revision", request.revision, limits::KEY)?,
        };
        let reply = self.on_issue(write, address, IssueCommand::FinishRun(report)).await?;
        answer(FinishRunResponse {
            run: reply.run.map(Into::into),
            issue: reply.issue.map(Into::into),
            decision: reply.decision.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn stop_run(&self, request: Request<StopRunRequest>) -> Answer<StopRunResponse> {
        let (write, request) = open_write!(request);
        let address = Address {
            run_id: parse::optional_id("run_id", &request.run_id)?,
            issue_id: parse::optional_id("issue_id", &request.issue_id)?,
            card_id: None,
        };
        address
            .run_id
            .or(address.issue_id)
            .ok_or_else(|| Error::invalid("run_id", "or issue_id is required"))?;
        let reason = parse::text("reason", request.reason, limits::REMARK)?;
        let reply = self
            .on_issue(
                write,
                address,
                IssueCommand::Stop { reason, cancel_issue: request.cancel_issue },
            )
            .await?;
        answer(StopRunResponse {
            run: reply.run.map(Into::into),
            issue: reply.issue.map(Into::into),
            stopped_run_ids: reply.stopped_run_ids.into_iter().map(id_text).collect(),
            replayed: reply.replayed,
        })
    }

    async fn resume_issue(
        &self,
        request: Request<ResumeIssueRequest>,
    ) -> Answer<ResumeIssueResponse> {
        let (write, request) = open_write!(request);
        let reply = self
            .on_issue(write, parse::issue::address(&request.issue_id)?, IssueCommand::Resume)
            .await?;
        answer(ResumeIssueResponse { issue: reply.issue.map(Into::into), replayed: reply.replayed })
    }

    async fn halt_company(
        &self,
        request: Request<HaltCompanyRequest>,
    ) -> Answer<HaltCompanyResponse> {
        let (write, request) = open_write!(request);
        let reason = parse::text("reason", request.reason, limits::REMARK)?;
        let reply = self.execute(write, Command::Company(CompanyCommand::Halt { reason })).await?;
        answer(HaltCompanyResponse {
            company: reply.company.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn resume_company(
        &self,
        request: Request<ResumeCompanyRequest>,
    ) -> Answer<ResumeCompanyResponse> {
        let (write, _) = open_write!(request);
        let reply = self.execute(write, Command::Company(CompanyCommand::Resume)).await?;
        answer(ResumeCompanyResponse {
            company: reply.company.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn get_run(&self, request: Request<GetRunRequest>) -> Answer<GetRunResponse> {
        let (call, request) = open(request)?;
        let run =
            self.store.run(call.caller.viewer(), parse::id("run_id", &request.run_id)?).await?;
        answer(GetRunResponse { run: Some(run.into()) })
    }

    async fn list_runs(&self, request: Request<ListRunsRequest>) -> Answer<ListRunsResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let issue_id = parse::optional_id("issue_id", &request.issue_id)?;
        let agent_id = parse::optional_id("agent_id", &request.agent_id)?;
        let (statuses, page) =
            (parse::variants("statuses", &request.statuses)?, pager.page(request.newest_first));
        let listed =
            self.store.runs(call.caller.viewer(), issue_id, agent_id, &statuses, page).await?;
        let (runs, next_page_token) = pager.finish(listed, Into::into);
        answer(ListRunsResponse { runs, next_page_token })
    }

    async fn list_wakes(&self, request: Request<ListWakesRequest>) -> Answer<ListWakesResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let issue_id = parse::optional_id("issue_id", &request.issue_id)?;
        let agent_id = parse::optional_id("agent_id", &request.agent_id)?;
        let listed =
            self.store.wakes(call.caller.viewer(), issue_id, agent_id, pager.page(false)).await?;
        let (_, state) = self.pipeline.identify(&call.caller.identity).await?;
        let (wakes, next_page_token) =
            pager.finish(listed, |view| present::wake(view, &state.directory));
        answer(ListWakesResponse { wakes, next_page_token })
    }
}
