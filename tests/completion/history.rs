//! Claims, rules, and all that is recorded about an issue.

use crate::world::*;

#[derive(Debug, PartialEq)]
pub struct History {
    pub issue: Issue,
    pub cards: Vec<Interaction>,
    pub wakes: Vec<Wake>,
    pub assessments: Vec<Assessment>,
    pub decisions: Vec<Decision>,
    pub events: Vec<Event>,
}

impl History {
    pub fn reasons(&self) -> Vec<DecisionReason> {
        self.decisions.iter().map(Decision::reason).collect()
    }
}

impl World {
    pub async fn history(&self, id: &str) -> History {
        let mut service = self.admin.decisions();
        let request = ListAssessmentsRequest { issue_id: id.into(), ..Default::default() };
        let assessments = service.list_assessments(request).await.unwrap().into_inner().assessments;
        let request = ListDecisionsRequest { issue_id: id.into(), ..Default::default() };
        History {
            issue: self.admin.get_issue(id).await,
            cards: self.cards(id).await,
            wakes: self.admin.wakes_of(id).await,
            assessments,
            decisions: service.list_decisions(request).await.unwrap().into_inner().decisions,
            events: self.admin.events_of(id).await,
        }
    }

    /// Returns the new version.
    pub async fn set_rule(&self, rule: UnverifiedClaim) -> i64 {
        let rules = Some(CompletionRules { unverified_claim: rule.into(), ..Default::default() });
        let request = SetCompletionRulesRequest { rules, ..Default::default() };
        let set = self.admin.decisions().set_completion_rules(request).await.unwrap();
        set.into_inner().rules.unwrap().version
    }

    pub async fn reconcile(&self) -> ReconcileResponse {
        self.admin.decisions().reconcile(ReconcileRequest::default()).await.unwrap().into_inner()
    }

    /// A new issue with the criterion "tests", which a run has claimed done at revision "abc".
    pub async fn unverified_claim(&self) -> String {
        self.claim_done(with_criteria(&["tests"])).await
    }

    pub async fn claim_done(&self, issue: Issue) -> String {
        let (id, running) = self.working_on(issue).await;
        let report =
            FinishRunRequest { revision: "abc".into(), ..running.report(RunOutcome::Done) };
        running.send(report).await;
        id
    }
}
