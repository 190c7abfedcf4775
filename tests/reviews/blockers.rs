//! Issues that wait for other issues.

use crate::team::*;

#[tokio::test]
async fn closing_the_last_blocker_frees_the_issue_and_says_which_were_cancelled() {
    let Team { admin, agent, issue, .. } = &team().await;
    let (dropped, shipped) = (admin.new_issue().await.id, admin.new_issue().await.id);
    agent.block(issue, &[&dropped, &shipped]).await.unwrap();
    agent.set_status(issue, Blocked).await.unwrap();
    admin.set_status(&dropped, Cancelled).await.unwrap();
    // Any write looks at the blockers, so the issue has had its chance to move.
    agent.comment(issue, "One to go.").await.unwrap();
    assert_eq!(agent.status_of(issue).await, Blocked);
    admin.set_status(&shipped, Done).await.unwrap();
    eventually("the issue is freed", async || (agent.status_of(issue).await == Todo).then_some(()))
        .await;
    let cause = agent.wakes_of(issue).await.remove(0).causes.pop().unwrap();
    assert_eq!(
        (cause.kind(), cause.cancelled_blocker_ids),
        (CauseKind::BlockersCleared, vec![dropped])
    );
}

#[tokio::test]
async fn a_caller_removes_its_own_blockers_and_removing_the_last_frees_the_issue() {
    let Team { admin, agent, other, .. } = &team().await;
    let issue = &other.issue_for(agent).await.id;
    let (creators, assignees) = (admin.new_issue().await.id, admin.new_issue().await.id);
    other.block(issue, &[&creators]).await.unwrap();
    agent.block(issue, &[&creators, &assignees]).await.unwrap();
    agent.set_status(issue, Blocked).await.unwrap();
    denied(agent.block(issue, &[&assignees]).await);
    assert_eq!(agent.block(issue, &[&creators]).await.unwrap().status(), Blocked);
    assert_eq!(admin.block(issue, &[]).await.unwrap().status(), Todo);
    assert!(agent.woken_by(issue).await.contains(&CauseKind::BlockersCleared));
}

#[tokio::test]
async fn cycles_are_refused_also_when_callers_race() {
    let Team { server, admin, issue, .. } = &team().await;
    let replica = server.replica().await;
    let rival = admin.on(&replica).await;
    refused(admin.block(issue, &[issue]).await, Reason::BlockerCycle);
    for _ in 0..20 {
        let [a, b, c, d] = &join_all([(); 4].map(|()| admin.new_issue())).await[..] else {
            unreachable!()
        };
        admin.block(&a.id, &[&b.id]).await.unwrap();
        admin.block(&c.id, &[&d.id]).await.unwrap();
        // The two edits share no issue, and only together make a cycle.
        let (to_c, to_a) = ([&*c.id], [&*a.id]);
        let (first, second) = tokio::join!(admin.block(&b.id, &to_c), rival.block(&d.id, &to_a));
        assert_ne!(first.is_ok(), second.is_ok());
        refused(first.and(second), Reason::BlockerCycle);
    }
}
