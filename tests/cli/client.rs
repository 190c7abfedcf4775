use std::sync::atomic::{AtomicBool, Ordering};

use countersign::{client::retry, proto::*};
use futures::TryStreamExt as _;
use tonic::Status;

use crate::support::{self, in_time};

#[tokio::test]
async fn a_write_whose_answer_was_lost_takes_effect_once() {
    let (_server, company) = support::start().await;
    let issue_id = company.admin.new_issue().await.id;
    let comment = AddCommentRequest { issue_id, body: "Once".into(), ..Default::default() };
    let lose_answer = AtomicBool::new(true);
    let added = retry(|request_id| async {
        let request = AddCommentRequest { request_id, ..comment.clone() };
        let answer = company.admin.issues().add_comment(request).await;
        if lose_answer.swap(false, Ordering::Relaxed) {
            Err(Status::unavailable("lost"))
        } else {
            answer
        }
    });
    assert!(added.await.unwrap().replayed);
}

#[tokio::test]
async fn following_from_now_holds_what_happened_while_the_server_was_away() {
    let (mut server, company) = support::start().await;
    let other = server.replica().await;
    company.admin.new_issue().await;
    let request = WatchEventsRequest { from_now: true, ..Default::default() };
    let mut events = company.admin.follow_events(request).await.unwrap();
    server.kill().await;
    let issue = company.admin.on(&other).await.new_issue().await;
    server.restart().await;
    let event = in_time("an event arrives", events.try_next()).await.unwrap().unwrap();
    assert_eq!((event.r#type(), event.issue_id), (EventType::IssueCreated, issue.id));
}
