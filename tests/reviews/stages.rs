//! A round of review, from submission to its last decision.

use Verdict::{Approve, RequestChanges};

use crate::team::*;

#[tokio::test]
async fn an_issue_passes_an_agents_review_and_two_of_three_people_after_one_request_for_changes() {
    let Team { company, admin, agent, other, member, .. } = &team().await;
    let (legal, finance) = (company.member("legal").await, company.member("finance").await);
    let approval =
        Stage { r#type: StageType::Approval.into(), ..stage(&[member, &legal, &finance], 2) };
    let issue = &admin.gated_issue(agent, &[stage(&[other], 1), approval]).await;
    let pass_review = async |revision: &str| {
        let submitted = call!(
            agent.decisions().set_issue_status,
            SetIssueStatusRequest { issue_id: issue, status: Done, revision: revision }
        );
        let submitted = submitted.unwrap().issue.unwrap();
        assert_eq!((submitted.status(), &submitted.assignee_id), (InReview, &agent.id));
        assert_eq!(other.woken_by(issue).await, [CauseKind::Stage]);
        let gate = submitted.review.unwrap().gate_id;
        denied(member.decide(issue, &gate, Approve).await);
        other.decide(issue, &gate, Approve).await.unwrap().review.unwrap().gate_id
    };

    let first_gate = pass_review("v1").await;
    member.decide(issue, &first_gate, Approve).await.unwrap();
    refused(member.decide(issue, &first_gate, Approve).await, Reason::AlreadyDecided);
    assert_eq!(member.inbox().await, []);
    assert_eq!(legal.inbox().await, [(InboxItemKind::Stage, issue.clone())]);
    legal.set_status_saying(issue, InProgress, "Add the licence.").await.unwrap();
    assert!(agent.woken_by(issue).await.contains(&CauseKind::ChangesRequested));
    assert_eq!(finance.inbox().await, []);

    let gate = pass_review("v2").await;
    refused(finance.decide(issue, &first_gate, Approve).await, Reason::StaleGate);
    finance.decide(issue, &gate, Approve).await.unwrap();
    member.set_status_saying(issue, Done, "Ship it.").await.unwrap();

    let decisions = admin.decisions_of(issue).await;
    let story = decisions.iter().map(|it| {
        (
            it.round,
            &*it.revision,
            it.stage_type(),
            &it.actor_id,
            it.verdict(),
            &*it.comment,
            it.to_status(),
        )
    });
    use StageType::{Approval, Review};
    assert_eq!(
        Vec::from_iter(story),
        [
            (1, "v1", Review, &other.id, Approve, "Checked.", InReview),
            (1, "v1", Approval, &member.id, Approve, "Checked.", InReview),
            (1, "v1", Approval, &legal.id, RequestChanges, "Add the licence.", InProgress),
            (2, "v2", Review, &other.id, Approve, "Checked.", InReview),
            (2, "v2", Approval, &finance.id, Approve, "Checked.", InReview),
            (2, "v2", Approval, &member.id, Approve, "Ship it.", Done),
        ]
    );
    let comments = admin.comments_of(issue).await;
    assert!(comments.iter().map(|it| &it.id).eq(decisions.iter().map(|it| &it.comment_id)));
}

#[tokio::test]
async fn prose_decides_nothing_and_a_status_alone_says_how_to_fix_the_call() {
    let Team { admin, agent, other, member, .. } = &team().await;
    let issue = &admin.gated_issue(agent, &[stage(&[other, member], 1)]).await;
    let gate = agent.submit(issue).await;
    let review = admin.get_issue(issue).await.review;
    for reviewer in [other, member] {
        for prose in ["Review: cannot be APPROVED", "Approved"] {
            reviewer.comment(issue, prose).await.unwrap();
        }
        let before = admin.events_of("").await;
        for (status, verdict, blank) in
            [(Done, Approve, ""), (InProgress, RequestChanges, " \n\u{3000}")]
        {
            let by_status = reviewer.set_status_saying(issue, status, blank).await.map(drop);
            let by_stage = call!(
                reviewer.decisions().decide_stage,
                DecideStageRequest {
                    issue_id: issue,
                    gate_id: &gate,
                    verdict: verdict,
                    comment: blank
                }
            );
            for result in [by_status, by_stage.map(drop)] {
                let error = assert_invalid(result, Reason::DecisionCommentRequired, "comment");
                assert!(error.message().contains("belongs in the same request"));
                assert!(error.message().contains("earlier comments are not considered"));
            }
        }
        assert_eq!(admin.events_of("").await, before);
    }
    assert_eq!(admin.get_issue(issue).await.review, review);
    assert_eq!(admin.decisions_of(issue).await, []);
}

#[tokio::test]
async fn racing_decisions_on_a_one_approval_stage_store_one() {
    let Team { server, admin, agent, other, member, .. } = &team().await;
    let replica = server.replica().await;
    let rival = other.on(&replica).await;
    for verdict in [Approve, RequestChanges].repeat(15) {
        let issue = &admin.gated_issue(agent, &[stage(&[member, other], 1)]).await;
        let gate = &agent.submit(issue).await;
        let (first, second) =
            tokio::join!(member.decide(issue, gate, Approve), rival.decide(issue, gate, verdict));
        let (winner, won) = if first.is_ok() { (member, Approve) } else { (other, verdict) };
        assert_ne!(first.is_ok(), second.is_ok());
        refused(first.and(second), Reason::StaleGate);
        let stored = admin.decisions_of(issue).await;
        assert_eq!(
            Vec::from_iter(stored.iter().map(|it| (&it.actor_id, it.verdict()))),
            [(&winner.id, won)]
        );
        assert_eq!(admin.comments_of(issue).await.len(), 1);
        assert_eq!(admin.status_of(issue).await, if won == Approve { Done } else { InProgress });
    }
}

#[tokio::test]
async fn an_active_stage_freezes_the_work_until_it_is_retracted() {
    let Team { admin, agent, other, member, issue: blocker, .. } = &team().await;
    let issue = &member.gated_issue(agent, &[stage(&[other], 1)]).await;
    for retractor in [agent, admin] {
        let gate = agent.submit(issue).await;
        for who in [agent, member, admin] {
            let describe = |it: &mut Issue| it.description = "Something else.".into();
            refused(who.edit(issue, "description", describe).await, Reason::ReviewInProgress);
            refused(who.put_plan(issue, "Plan", 0).await, Reason::ReviewInProgress);
            refused(who.block(issue, &[blocker]).await, Reason::ReviewInProgress);
            refused(who.assign(issue, member).await, Reason::ReviewInProgress);
        }
        for status in [Backlog, Todo, Blocked, Done, Cancelled] {
            refused(
                agent.set_status_saying(issue, status, "Please.").await,
                Reason::ReviewInProgress,
            );
        }
        refused(member.set_status(issue, Cancelled).await, Reason::ReviewInProgress);
        denied(member.set_status(issue, InProgress).await);

        assert_eq!(retractor.set_status(issue, InProgress).await.unwrap().review, None);
        assert_eq!((other.woken_by(issue).await, other.inbox().await), (vec![], vec![]));
        refused(other.decide(issue, &gate, Approve).await, Reason::StaleGate);
    }
    agent.submit(issue).await;
    assert_eq!(admin.set_status(issue, Cancelled).await.unwrap().review, None);
    assert_eq!(admin.decisions_of(issue).await, []);
}

#[tokio::test]
async fn saving_the_policy_in_mid_round_affects_only_the_next_round() {
    let Team { admin, agent, other, member, .. } = &team().await;
    let stages = [stage(&[other], 1), stage(&[member], 1)];
    let issue = &admin.gated_issue(agent, &stages).await;
    let review = other.decide(issue, &agent.submit(issue).await, Approve).await.unwrap().review;
    for stages in [&stages[..], &[], &[stage(&[admin], 1)]] {
        let saved = admin.edit(issue, "policy", |it| it.policy = policy(stages)).await.unwrap();
        assert_eq!(saved.review, review);
    }
    member.decide(issue, &review.unwrap().gate_id, Approve).await.unwrap();

    // Reopening revives no approval.
    assert_eq!(admin.set_status(issue, Todo).await.unwrap().review, None);
    let next = agent.set_status(issue, Done).await.unwrap().review.unwrap();
    assert_eq!(
        (next.round, next.stage_index, &next.stages[0].participant_ids),
        (2, 0, &ids(&[admin]))
    );
}

#[tokio::test]
async fn a_relay_carries_a_participants_decision() {
    let Team { company, admin, agent, member, .. } = &team().await;
    let relay = company.relay("chat").await;
    let issue = &admin.gated_issue(agent, &[stage(&[member], 1)]).await;
    let gate = &agent.submit(issue).await;
    denied(relay.on_behalf_of(admin).decide(issue, gate, Approve).await);
    relay.on_behalf_of(member).decide(issue, gate, Approve).await.unwrap();
    let decision = admin.decisions_of(issue).await.remove(0);
    assert_eq!((&decision.actor_id, &decision.via_id), (&member.id, &relay.id));
}
