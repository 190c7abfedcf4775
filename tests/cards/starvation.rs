//! A small pool and a stuck issue starve nothing else.

use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use crate::team::*;

#[tokio::test]
async fn two_hundred_issues_close_at_once_on_a_pool_of_four_while_health_answers() {
    let Team { admin, agent, .. } = &team_with(&[("COUNTERSIGN_POOL_SIZE", "4")]).await;
    let prepare = async |_| agent.confirm(&admin.issue_for(agent).await.id, "Go?").await.unwrap();
    let cards = join_all((0..200).map(prepare)).await;
    let mut health = HealthClient::new(admin.channel());
    let mut closing =
        Box::pin(join_all(cards.iter().map(|it| agent.set_status(&it.issue_id, Done))));
    let closed = loop {
        tokio::select! {
            closed = &mut closing => break closed,
            checked = health.check(HealthCheckRequest::default()) => {
                assert_eq!(checked.unwrap().into_inner().status(), ServingStatus::Serving);
            }
        }
    };
    for issue in closed {
        assert_eq!(issue.unwrap().status(), Done);
    }
    assert_eq!(admin.inbox().await, []);
}

#[tokio::test]
async fn callers_of_a_locked_issue_time_out_cleanly_while_other_issues_are_served() {
    let settings = [("COUNTERSIGN_POOL_SIZE", "4"), ("COUNTERSIGN_LOCK_TIMEOUT", "2s")];
    let Team { server, admin, agent, issue, .. } = &team_with(&settings).await;
    let free = admin.new_issue().await.id;
    let mut holder = server.sql().begin().await.unwrap();
    let lock = sqlx::query("SELECT FROM issues WHERE id = $1::uuid FOR UPDATE").bind(issue);
    lock.execute(&mut *holder).await.unwrap();

    let mut served = 0;
    let elsewhere = async {
        loop {
            agent.comment(&free, "As usual.").await.unwrap();
            agent.get_issue(issue).await;
            served += 1;
        }
    };
    let answers = tokio::select! {
        answers = join_all((0..30).map(|_| agent.comment(issue, "Stuck."))) => answers,
        () = elsewhere => unreachable!(),
    };
    for answer in answers {
        refused(answer, Reason::Contention);
    }
    assert!(served >= 3, "only {served} other calls got through");

    holder.rollback().await.unwrap();
    let comment = agent.comment(issue, "Free again.").await.unwrap();
    assert_eq!(agent.comments_of(issue).await, [comment]);
}
