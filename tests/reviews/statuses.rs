//! What each status needs, who may set it, and whom it wakes.

use crate::team::*;

#[tokio::test]
async fn an_issue_starts_in_the_backlog_or_todo_and_each_change_raises_its_version() {
    let Team { admin, agent, .. } = &team().await;
    let new = |status: IssueStatus| Issue {
        status: status.into(),
        assignee_id: agent.id.clone(),
        ..Default::default()
    };
    for status in [InProgress, InReview, Blocked, Done, Cancelled] {
        invalid(admin.create_issue(new(status)).await, "issue.status");
    }
    let Issue { id, status_version, .. } = admin.create_issue(new(Backlog)).await.unwrap();
    assert_eq!(agent.woken_by(&id).await, []);
    invalid(admin.edit(&id, "parent_id", |_| {}).await, "update_mask");
    for (status, raised_by) in [(Todo, 1), (Todo, 1), (InProgress, 2)] {
        assert_eq!(
            admin.set_status(&id, status).await.unwrap().status_version,
            status_version + raised_by
        );
        assert_eq!(agent.woken_by(&id).await, [CauseKind::StatusChange]);
    }
}

#[tokio::test]
async fn waiting_statuses_need_something_to_wait_for() {
    let Team { agent, issue, .. } = &team().await;
    let error =
        refused(agent.set_status_saying(issue, InReview, "Look.").await, Reason::NoReviewPath);
    assert!(error.message().contains("DONE"));
    refused(agent.set_status_saying(issue, Blocked, " ").await, Reason::NoUnblockPath);
    assert_eq!(agent.comments_of(issue).await, []);
    agent.set_status_saying(issue, Blocked, "I need the API key.").await.unwrap();
    assert_eq!((agent.status_of(issue).await, agent.comments_of(issue).await.len()), (Blocked, 1));
    agent.confirm(issue, "Go?").await.unwrap();
    assert_eq!(agent.set_status(issue, InReview).await.unwrap().status(), InReview);
}

#[tokio::test]
async fn a_creator_only_cancels_and_a_service_moves_its_own_issues() {
    let Team { company, agent, other, .. } = &team().await;
    let issue = &other.issue_for(agent).await.id;
    denied(other.set_status(issue, Done).await);
    other.set_status(issue, Cancelled).await.unwrap();
    let service = company.service("tracker").await;
    let issue = &service.issue_for(agent).await.id;
    service.put_plan(issue, "Plan", 0).await.unwrap();
    assert_eq!(service.set_status(issue, Done).await.unwrap().status(), Done);
}

#[tokio::test]
async fn only_the_board_reopens_and_no_card_comes_back() {
    let Team { admin, agent, member, issue, .. } = &team().await;
    let card = agent.confirm(issue, "Go?").await.unwrap();
    assert!(agent.set_status(issue, Done).await.unwrap().close_time.is_some());
    for user in [member, admin] {
        user.comment(issue, "Thank you! Please reopen.").await.unwrap();
    }
    assert_eq!((admin.status_of(issue).await, admin.wakes_of(issue).await), (Done, vec![]));
    denied(agent.set_status(issue, Todo).await);
    for status in [Backlog, InProgress, Cancelled] {
        refused(admin.set_status(issue, status).await, Reason::IssueClosed);
    }
    assert_eq!(admin.set_status(issue, Todo).await.unwrap().close_time, None);
    assert_eq!(agent.woken_by(issue).await, [CauseKind::StatusChange]);
    assert_eq!(admin.get_card(&card.id).await.status(), CardStatus::Expired);
}

#[tokio::test]
async fn cancelling_stops_the_runs_of_others_and_reassigning_the_former_assignees() {
    let Team { admin, agent, other, issue, .. } = &team().await;
    let status_of = async |run: &Run| {
        call!(admin.runs().get_run, GetRunRequest { run_id: &run.id })
            .unwrap()
            .run
            .unwrap()
            .status()
    };
    let (first, _) = agent.start_run(issue).await.unwrap();
    assert_eq!(admin.assign(issue, other).await.unwrap().hold, None);
    assert_eq!(status_of(&first).await, RunStatus::Stopped);
    assert_eq!(other.woken_by(issue).await, [CauseKind::Assignment]);

    let (own, token) = other.start_run(issue).await.unwrap();
    let (visiting, _) = agent.start_run(issue).await.unwrap();
    token.set_status(issue, Cancelled).await.unwrap();
    assert_eq!(
        [status_of(&own).await, status_of(&visiting).await],
        [RunStatus::Running, RunStatus::Stopped]
    );
}
