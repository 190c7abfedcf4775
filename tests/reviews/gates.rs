//! Every way around a gate is refused, but for the board's recorded override.

use crate::team::*;

fn criteria() -> Vec<Criterion> {
    vec![Criterion { id: "tests".into(), ..Default::default() }]
}

async fn record(service: &Caller, issue: &str, passed: bool) {
    call!(
        service.decisions().record_evidence,
        RecordEvidenceRequest { issue_id: issue, criterion_id: "tests", passed: passed }
    )
    .unwrap();
}

#[tokio::test]
async fn an_assignee_cannot_loosen_its_own_gates() {
    let Team { admin, agent, other, issue: blocker, .. } = &team().await;
    let issue = &agent.gated_issue(agent, &[stage(&[other], 1)]).await;
    admin.block(issue, &[blocker]).await.unwrap();
    let before = admin.events_of("").await;
    for gate in ["policy", "criteria", "watchdog"] {
        denied(agent.edit(issue, gate, |_| {}).await);
    }
    denied(agent.edit(issue, "policy", |it| it.policy = policy(&[stage(&[agent], 1)])).await);
    denied(agent.block(issue, &[]).await);
    refused(agent.assign(issue, other).await, Reason::AssigneeIsParticipant);
    let own = Issue {
        assignee_id: agent.id.clone(),
        policy: policy(&[stage(&[agent], 1)]),
        ..Default::default()
    };
    refused(agent.create_issue(own).await, Reason::AssigneeIsParticipant);
    invalid(agent.edit(issue, "status", |it| it.set_status(Done)).await, "update_mask");
    assert_eq!(admin.events_of("").await, before);
}

#[tokio::test]
async fn whoever_was_the_assignee_never_reviews_the_issue() {
    let Team { admin, agent, other, member, .. } = &team().await;
    let issue = &admin.gated_issue(agent, &[stage(&[agent, member], 1)]).await;
    agent.assign(issue, other).await.unwrap();
    let review = other.set_status(issue, Done).await.unwrap().review.unwrap();
    assert_eq!(review.stages[0].participant_ids, ids(&[member]));
    denied(agent.decide(issue, &review.gate_id, Verdict::Approve).await);
    denied(agent.set_status_saying(issue, Done, "Approved.").await);

    // Too few remain for the second stage, and it is not skipped.
    let issue = &admin.gated_issue(agent, &[stage(&[admin], 1), stage(&[agent, member], 2)]).await;
    agent.assign(issue, other).await.unwrap();
    refused(other.set_status(issue, Done).await, Reason::NoEligibleParticipant);
}

#[tokio::test]
async fn an_agent_that_asked_for_a_review_cannot_close_the_issue_itself() {
    let Team { admin, agent, issue, .. } = &team().await;
    let (run, token) = agent.start_run(issue).await.unwrap();
    token.finish(&run, RunOutcome::NeedsReview).await;
    let card = admin.cards_of(issue, &[]).await.remove(0);
    denied(agent.withdraw(&card.id, "").await);
    denied(agent.accept(&card.id).await);
    for detour in [InReview, InProgress, Todo] {
        agent.set_status(issue, detour).await.unwrap();
        refused(agent.set_status(issue, Done).await, Reason::ReviewInProgress);
        refused(agent.set_status(issue, Cancelled).await, Reason::ReviewInProgress);
    }
    admin.accept(&card.id).await.unwrap();
    assert_eq!(admin.status_of(issue).await, Done);
}

#[tokio::test]
async fn a_failure_recorded_before_the_last_approval_lands_keeps_the_issue_open() {
    let Team { server, company, admin, agent, member, .. } = &team().await;
    let replica = server.replica().await;
    let ci = company.service("ci").await.on(&replica).await;
    for _ in 0..20 {
        let issue = &admin.gated_issue(agent, &[stage(&[member], 1)]).await;
        admin.edit(issue, "criteria", |it| it.criteria = criteria()).await.unwrap();
        record(&ci, issue, true).await;
        let gate = &agent.submit(issue).await;
        let (approved, ()) =
            tokio::join!(member.decide(issue, gate, Verdict::Approve), record(&ci, issue, false));
        let status = admin.status_of(issue).await;
        if approved.is_ok() {
            // Then the failure came second, to an issue that was already done.
            let events = admin.events_of(issue).await;
            let last = |kind| events.iter().rposition(|event| event.r#type() == kind);
            assert!(last(EventType::DecisionRecorded) < last(EventType::EvidenceRecorded));
            assert_eq!(status, Done);
        } else {
            refused(approved, Reason::StaleGate);
            assert_eq!(status, InProgress);
            refused(agent.set_status(issue, Done).await, Reason::CriteriaUnmet);
        }
    }
}

#[tokio::test]
async fn the_last_approval_checks_the_blockers_again() {
    let Team { admin, agent, member, issue: blocker, .. } = &team().await;
    let issue = &admin.gated_issue(agent, &[stage(&[member], 1)]).await;
    agent.block(issue, &[blocker]).await.unwrap();
    refused(agent.set_status(issue, Done).await, Reason::OpenBlockers);
    admin.set_status(blocker, Done).await.unwrap();
    let gate = &agent.submit(issue).await;
    admin.set_status(blocker, Todo).await.unwrap();
    refused(member.decide(issue, gate, Verdict::Approve).await, Reason::OpenBlockers);
    assert_eq!((admin.decisions_of(issue).await, admin.comments_of(issue).await), (vec![], vec![]));
}

#[tokio::test]
async fn the_board_passes_every_gate_only_with_an_override_on_the_record() {
    let Team { admin, agent, member, issue: blocker, .. } = &team().await;
    let issue = &admin.gated_issue(agent, &[stage(&[admin, member], 2)]).await;
    let force = async |who: &Caller, status: IssueStatus, comment: &str| {
        call!(
            who.decisions().set_issue_status,
            SetIssueStatusRequest {
                issue_id: issue,
                status: status,
                comment: comment,
                override_gates: true
            }
        )
    };
    // First in mid-round, where the admin's plain DONE would be an approval.
    agent.submit(issue).await;
    denied(force(agent, Done, "Urgent.").await);
    denied(force(member, Done, "Urgent.").await);
    invalid(force(admin, Cancelled, "Urgent.").await, "override_gates");
    assert_invalid(force(admin, Done, "").await, Reason::DecisionCommentRequired, "comment");
    force(admin, Done, "Urgent.").await.unwrap();

    admin.set_status(issue, Todo).await.unwrap();
    admin.edit(issue, "criteria", |it| it.criteria = criteria()).await.unwrap();
    refused(admin.set_status(issue, Done).await, Reason::CriteriaUnmet);
    admin.block(issue, &[blocker]).await.unwrap();
    force(admin, Done, "Urgent.").await.unwrap();
    let decisions = admin.decisions_of(issue).await;
    let story = decisions.iter().map(|it| (it.kind(), it.verdict(), &*it.comment, it.to_status()));
    assert_eq!(
        Vec::from_iter(story),
        [(DecisionKind::Overridden, Verdict::Unspecified, "Urgent.", Done); 2]
    );
}
