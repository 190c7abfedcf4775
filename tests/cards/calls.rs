//! Short forms of the calls that the card and review tests make.

use super::*;

impl Caller {
    /// A new issue for `assignee`, behind these stages.
    pub async fn gated_issue(&self, assignee: &Caller, stages: &[Stage]) -> String {
        let (assignee_id, policy) = (assignee.id.clone(), policy(stages));
        self.create_issue(Issue { assignee_id, policy, ..Default::default() }).await.unwrap().id
    }

    /// Asks for `DONE`, and returns the gate that opens.
    pub async fn submit(&self, issue: &str) -> String {
        self.set_status(issue, Done).await.unwrap().review.unwrap().gate_id
    }

    pub async fn status_of(&self, issue: &str) -> IssueStatus {
        self.get_issue(issue).await.status()
    }

    /// Updates one field of an issue to what `set` gives it.
    pub async fn edit(
        &self,
        id: &str,
        path: &str,
        set: impl FnOnce(&mut Issue),
    ) -> Result<Issue, Status> {
        let mut issue = Issue { id: id.into(), ..Default::default() };
        set(&mut issue);
        call!(
            self.issues().update_issue,
            UpdateIssueRequest { issue: issue, update_mask: mask(path) }
        )
        .map(|reply| reply.issue.unwrap())
    }

    pub async fn assign(&self, issue: &str, to: &Caller) -> Result<Issue, Status> {
        self.edit(issue, "assignee_id", |it| it.assignee_id = to.id.clone()).await
    }

    pub async fn block(&self, issue: &str, blockers: &[&str]) -> Result<Issue, Status> {
        self.edit(issue, "blocker_ids", |it| it.blocker_ids = strings(blockers)).await
    }

    /// Updates one field of a principal to what `set` gives it.
    pub async fn manage(
        &self,
        who: &Caller,
        path: &str,
        set: impl FnOnce(&mut Principal),
    ) -> Result<Principal, Status> {
        let mut principal = Principal { id: who.id.clone(), ..Default::default() };
        set(&mut principal);
        call!(
            self.directory().update_principal,
            UpdatePrincipalRequest { principal: principal, update_mask: mask(path) }
        )
        .map(|reply| reply.principal.unwrap())
    }

    /// Updates one setting of the company to what `set` gives it.
    pub async fn configure(
        &self,
        path: &str,
        set: impl FnOnce(&mut Company),
    ) -> Result<Company, Status> {
        let mut company = Company::default();
        set(&mut company);
        call!(
            self.directory().update_company,
            UpdateCompanyRequest { company: company, update_mask: mask(path) }
        )
        .map(|reply| reply.company.unwrap())
    }

    pub async fn put_plan(&self, issue: &str, body: &str, base: i64) -> Result<Document, Status> {
        call!(
            self.issues().put_document,
            PutDocumentRequest { issue_id: issue, key: "plan", body: body, base_revision: base }
        )
        .map(|reply| reply.document.unwrap())
    }

    pub async fn accept_with(
        &self,
        card: &str,
        note: &str,
        selected: &[&str],
    ) -> Result<Interaction, Status> {
        call!(
            self.interactions().accept_interaction,
            AcceptInteractionRequest {
                interaction_id: card,
                note: note,
                selected_ids: strings(selected)
            }
        )
        .map(|reply| reply.interaction.unwrap())
    }

    pub async fn reject(&self, card: &str, note: &str) -> Result<Interaction, Status> {
        call!(
            self.interactions().reject_interaction,
            RejectInteractionRequest { interaction_id: card, note: note }
        )
        .map(|reply| reply.interaction.unwrap())
    }

    pub async fn withdraw(&self, card: &str, reason: &str) -> Result<Interaction, Status> {
        call!(
            self.interactions().withdraw_interaction,
            WithdrawInteractionRequest { interaction_id: card, reason: reason }
        )
        .map(|reply| reply.interaction.unwrap())
    }

    pub async fn wait(&self, card: &str) -> Interaction {
        let reply = call!(
            self.interactions().wait_interaction,
            WaitInteractionRequest { interaction_id: card }
        );
        reply.unwrap().interaction.unwrap()
    }

    pub async fn claim(&self, card: &str) -> Result<ToolAction, Status> {
        call!(
            self.interactions().claim_tool_action,
            ClaimToolActionRequest { interaction_id: card }
        )
        .map(|reply| reply.tool_action.unwrap())
    }

    pub async fn report(&self, card: &str, state: ToolActionState) -> Result<ToolAction, Status> {
        call!(
            self.interactions().report_tool_action,
            ReportToolActionRequest { interaction_id: card, state: state, result: "exit\0" }
        )
        .map(|reply| reply.tool_action.unwrap())
    }

    pub async fn decide(&self, issue: &str, gate: &str, verdict: Verdict) -> Result<Issue, Status> {
        call!(
            self.decisions().decide_stage,
            DecideStageRequest {
                issue_id: issue,
                gate_id: gate,
                verdict: verdict,
                comment: "Checked."
            }
        )
        .map(|reply| reply.issue.unwrap())
    }

    pub async fn finish(&self, run: &Run, outcome: RunOutcome) -> Issue {
        let reply =
            call!(self.runs().finish_run, FinishRunRequest { run_id: &run.id, outcome: outcome });
        reply.unwrap().issue.unwrap()
    }

    pub async fn stop(&self, issue: &str) {
        call!(self.runs().stop_run, StopRunRequest { issue_id: issue }).unwrap();
    }

    pub async fn cards_of(&self, issue: &str, statuses: &[CardStatus]) -> Vec<Interaction> {
        let statuses: Vec<i32> = statuses.iter().map(|status| (*status).into()).collect();
        let reply = call!(
            self.interactions().list_interactions,
            ListInteractionsRequest { issue_id: issue, statuses: statuses }
        );
        reply.unwrap().interactions
    }

    pub async fn comments_of(&self, issue: &str) -> Vec<Comment> {
        call!(self.issues().list_comments, ListCommentsRequest { issue_id: issue })
            .unwrap()
            .comments
    }

    pub async fn decisions_of(&self, issue: &str) -> Vec<Decision> {
        let reply =
            call!(self.decisions().list_decisions, ListDecisionsRequest { issue_id: issue });
        reply.unwrap().decisions
    }

    /// Each item's kind, with its card's id or else its issue's.
    pub async fn inbox(&self) -> Vec<(InboxItemKind, String)> {
        let items = call!(self.interactions().list_inbox, ListInboxRequest {}).unwrap().items;
        let entry = |item: InboxItem| {
            (item.kind(), item.interaction.map_or(item.issue.unwrap().id, |card| card.id))
        };
        items.into_iter().map(entry).collect()
    }

    /// Why this agent has a pending wake on the issue.
    pub async fn woken_by(&self, issue: &str) -> Vec<CauseKind> {
        let own = self.wakes_of(issue).await.into_iter().filter(|wake| wake.agent_id == self.id);
        own.flat_map(|wake| wake.causes).map(|cause| cause.kind()).collect()
    }

    /// The events that ended the issue's cards.
    pub async fn endings_of(&self, issue: &str) -> Vec<Event> {
        let mut events = self.events_of(issue).await;
        events.retain(|event| event.r#type() == EventType::InteractionEnded);
        events
    }
}
