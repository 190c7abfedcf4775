//! A new version, of the rules or of the program, changes no issue.

use futures::future::join_all;

use crate::world::*;

#[tokio::test]
async fn new_rules_and_a_new_table_leave_every_issue_as_it_was() {
    let mut w = World::with(&[("COUNTERSIGN_RECONCILE_INTERVAL", "20ms")]).await;
    let mut ids = Vec::new();
    for rule in [UnverifiedClaim::Wait, UnverifiedClaim::Review, UnverifiedClaim::Accept] {
        w.set_rule(rule).await;
        ids.push(w.unverified_claim().await);
    }
    let table_version = w.history(&ids[0]).await.assessments[0].table_version;
    // As an older program would have left them.
    w.execute("UPDATE assessments SET table_version = table_version - 1").await;
    let before = join_all(ids.iter().map(|id| w.history(id))).await;

    w.server.restart().await;
    for caller in [&mut w.admin, &mut w.agent] {
        *caller = caller.on(&w.server).await;
    }
    let mut version = 0;
    for rule in [UnverifiedClaim::Review, UnverifiedClaim::Accept, UnverifiedClaim::Wait] {
        version = w.set_rule(rule).await;
        for _ in 0..3 {
            assert_eq!(w.reconcile().await, ReconcileResponse::default());
        }
    }
    assert_eq!(join_all(ids.iter().map(|id| w.history(id))).await, before);

    let old = &before[1].assessments[0];
    let request = GetCompletionRulesRequest { version: old.rules_version };
    let rules = w.admin.decisions().get_completion_rules(request).await.unwrap().into_inner().rules;
    assert_eq!(rules.unwrap().unverified_claim(), UnverifiedClaim::Review);
    assert_eq!(old.table_version, table_version - 1);

    Running::start(&w.agent, &ids[0]).await.end(RunOutcome::Done).await;
    let new = w.history(&ids[0]).await.assessments.pop().unwrap();
    assert_eq!((new.rules_version, new.table_version), (version, table_version));
}

#[tokio::test]
async fn a_run_and_the_evidence_after_it_are_judged_by_the_rules_that_it_began_with() {
    let w = World::new().await;
    let (id, running) = w.working_on(with_criteria(&["tests", "lint"])).await;
    assert_eq!(w.set_rule(UnverifiedClaim::Accept).await, 2);
    running.end(RunOutcome::Done).await;
    w.record(&id, "tests", true, "").await;

    let history = w.history(&id).await;
    assert_eq!(history.reasons(), [DecisionReason::EvidenceMissing; 2]);
    assert!(history.assessments.iter().all(|assessment| assessment.rules_version == 1));
}

#[tokio::test]
async fn only_an_admin_changes_the_rules_and_only_a_past_version_is_retired() {
    let w = World::new().await;
    let rules =
        CompletionRules { unverified_claim: UnverifiedClaim::Accept.into(), ..Default::default() };
    let set = SetCompletionRulesRequest { rules: Some(rules), ..Default::default() };
    let retire = |rules_version| RetireReviewsRequest { rules_version, ..Default::default() };
    let current = w.set_rule(UnverifiedClaim::Review).await;
    for caller in [&w.agent, &w.company.board("board").await] {
        let mut service = caller.decisions();
        assert_denied(
            service.set_completion_rules(set.clone()).await,
            ErrorReason::PermissionDenied,
        );
        assert_denied(service.retire_reviews(retire(1)).await, ErrorReason::PermissionDenied);
    }
    let mut service = w.admin.decisions();
    assert_wrong_state(
        service.retire_reviews(retire(current)).await,
        ErrorReason::RulesStillCurrent,
    );
    let unknown = service.retire_reviews(retire(current + 1)).await.unwrap_err();
    assert_eq!(unknown.code(), tonic::Code::NotFound);
}
