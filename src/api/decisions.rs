//! `IssueDecisionService`.

use tonic::Request;

use super::{Answer, Api, answer, open, open_write, paging::pager, parse};
use crate::{
    background::reconciler::Tally,
    domain::{
        Command, Error,
        command::{CompanyCommand, Errand, IssueCommand, NewEvidence, SetStatus},
        error::ensure,
        limits, records,
    },
    proto::{issue_decision_service_server::IssueDecisionService, *},
};

#[tonic::async_trait]
impl IssueDecisionService for Api {
    async fn set_issue_status(
        &self,
        request: Request<SetIssueStatusRequest>,
    ) -> Answer<SetIssueStatusResponse> {
        let (write, request) = open_write!(request);
        let address = parse::issue::address(&request.issue_id)?;
        let set = SetStatus {
            status: parse::variant("status", request.status)?,
            comment: parse::text("comment", request.comment, limits::BODY)?,
            revision: parse::text("revision", request.revision, limits::KEY)?,
            override_gates: request.override_gates,
            etag: parse::optional_text("etag", &request.etag, limits::KEY)?,
        };
        ensure!(
            !set.override_gates || set.status == IssueStatus::Done,
            Error::invalid("override_gates", "goes only with the status DONE")
        );
        let reply = self.on_issue(write, address, IssueCommand::SetStatus(set)).await?;
        answer(SetIssueStatusResponse {
            issue: reply.issue.map(Into::into),
            comment: reply.comment.map(Into::into),
            decision: reply.decision.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn decide_stage(
        &self,
        request: Request<DecideStageRequest>,
    ) -> Answer<DecideStageResponse> {
        let (write, request) = open_write!(request);
        let address = parse::issue::address(&request.issue_id)?;
        let command = IssueCommand::DecideStage {
            gate_id: parse::id("gate_id", &request.gate_id)?,
            verdict: parse::variant("verdict", request.verdict)?,
            comment: parse::text("comment", request.comment, limits::BODY)?,
        };
        let reply = self.on_issue(write, address, command).await?;
        answer(DecideStageResponse {
            issue: reply.issue.map(Into::into),
            comment: reply.comment.map(Into::into),
            decision: reply.decision.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn list_decisions(
        &self,
        request: Request<ListDecisionsRequest>,
    ) -> Answer<ListDecisionsResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let (issue_id, page) =
            (parse::id("issue_id", &request.issue_id)?, pager.page(request.newest_first));
        let listed = self
            .store
            .records::<records::DecisionView>(call.caller.viewer(), issue_id, page)
            .await?;
        let (decisions, next_page_token) = pager.finish(listed, Into::into);
        answer(ListDecisionsResponse { decisions, next_page_token })
    }

    async fn record_evidence(
        &self,
        request: Request<RecordEvidenceRequest>,
    ) -> Answer<RecordEvidenceResponse> {
        let (write, request) = open_write!(request);
        let address = parse::issue::address(&request.issue_id)?;
        let evidence = NewEvidence {
            criterion_id: parse::required_text("criterion_id", request.criterion_id, limits::KEY)?,
            passed: request.passed,
            revision: parse::text("revision", request.revision, limits::KEY)?,
            uri: parse::text("uri", request.uri, limits::REMARK)?,
            note: parse::text("note", request.note, limits::BODY)?,
        };
        let reply = self.on_issue(write, address, IssueCommand::RecordEvidence(evidence)).await?;
        answer(RecordEvidenceResponse {
            evidence: reply.evidence.map(Into::into),
            issue: reply.issue.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn list_assessments(
        &self,
        request: Request<ListAssessmentsRequest>,
    ) -> Answer<ListAssessmentsResponse> {
        let (call, mut request) = open(request)?;
        let pager = pager!(call, request);
        let (issue_id, page) =
            (parse::id("issue_id", &request.issue_id)?, pager.page(request.newest_first));
        let listed =
            self.store.records::<records::Assessment>(call.caller.viewer(), issue_id, page).await?;
        let (assessments, next_page_token) = pager.finish(listed, Into::into);
        answer(ListAssessmentsResponse { assessments, next_page_token })
    }

    async fn get_completion_rules(
        &self,
        request: Request<GetCompletionRulesRequest>,
    ) -> Answer<GetCompletionRulesResponse> {
        let (call, request) = open(request)?;
        let version = Some(parse::non_negative("version", request.version)?).filter(|it| *it > 0);
        let rules = self.store.rules(call.caller.viewer(), version).await?;
        answer(GetCompletionRulesResponse { rules: Some(rules.into()) })
    }

    async fn set_completion_rules(
        &self,
        request: Request<SetCompletionRulesRequest>,
    ) -> Answer<SetCompletionRulesResponse> {
        let (write, request) = open_write!(request);
        let rule = parse::variant(
            "rules.unverified_claim",
            parse::message("rules", request.rules)?.unverified_claim,
        )?;
        let reply = self.execute(write, Command::Company(CompanyCommand::SetRules(rule))).await?;
        answer(SetCompletionRulesResponse {
            rules: reply.rules.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn retire_reviews(
        &self,
        request: Request<RetireReviewsRequest>,
    ) -> Answer<RetireReviewsResponse> {
        let (write, RetireReviewsRequest { rules_version, .. }) = open_write!(request);
        ensure!(
            rules_version > 0,
            Error::invalid("rules_version", "is required, and counts from 1")
        );
        let reply = self
            .execute(write, Command::Company(CompanyCommand::RetireReviews { rules_version }))
            .await?;
        answer(RetireReviewsResponse {
            rules: reply.rules.map(Into::into),
            replayed: reply.replayed,
        })
    }

    async fn reconcile(&self, request: Request<ReconcileRequest>) -> Answer<ReconcileResponse> {
        let (write, _) = open_write!(request);
        let company_id = write.company_id();
        let replayed = self.execute(write, Command::Begin(Errand::Reconcile)).await?.replayed;
        let tally =
            if replayed { Tally::default() } else { self.reconciler.pass(company_id).await? };
        answer(ReconcileResponse {
            withdrawn_count: tally.withdrawn,
            restored_count: tally.restored,
            caught_up_count: tally.caught_up,
            failed_count: tally.failed,
            replayed,
        })
    }
}
