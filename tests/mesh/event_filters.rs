//! What `ListEvents` and `WatchEvents` select, and what an event says.

use countersign::proto::*;
use prost::Message;
use tonic::Code;

use crate::{
    common::Watch,
    support::{self, Caller, assert_invalid, assert_refused},
};

/// Pages of three, so that every filter also crosses pages.
async fn list(caller: &Caller, request: ListEventsRequest) -> Vec<Event> {
    let mut request = ListEventsRequest { page_size: 3, ..request };
    let mut events = Vec::new();
    loop {
        let page = caller.events().list_events(request.clone()).await.unwrap().into_inner();
        assert!(page.events.len() <= 3);
        events.extend(page.events);
        if !page.has_more {
            return events;
        }
        request.cursor = page.next_cursor;
    }
}

#[tokio::test]
async fn lists_and_streams_filter_alike_by_issue_actor_and_type() {
    let (_server, company) = support::start().await;
    let (admin, agent) = (&company.admin, company.agent("builder").await);
    let issues = [admin.new_issue().await.id, admin.new_issue().await.id];
    let work = async || {
        for issue_id in &issues {
            agent.comment(issue_id, "Ready").await.unwrap();
            admin.comment(issue_id, "Looking").await.unwrap();
            admin.accept(&agent.confirm(issue_id, "Deploy?").await.unwrap().id).await.unwrap();
        }
    };

    work().await;
    let mut watches = Vec::new();
    for issue_id in ["", &issues[0]] {
        for actor_id in ["", &agent.id] {
            for types in [&[][..], &[EventType::CommentAdded, EventType::InteractionCreated]] {
                let request = WatchEventsRequest {
                    issue_id: issue_id.into(),
                    actor_id: actor_id.into(),
                    types: types.iter().map(|&it| it.into()).collect(),
                    ..Default::default()
                };
                watches.push((Watch::open(admin, request.clone()).await.unwrap(), request));
            }
        }
    }
    work().await;

    let all = admin.events_of("").await;
    for (mut watch, WatchEventsRequest { issue_id, actor_id, types, .. }) in watches {
        let mut wanted = all.clone();
        wanted.retain(|event| {
            ["", &event.issue_id].contains(&&*issue_id)
                && ["", &event.actor_id].contains(&&*actor_id)
                && (types.is_empty() || types.contains(&event.r#type))
        });
        assert!(wanted.len() >= 4);
        watch.expect(&wanted).await;
        let request = ListEventsRequest { issue_id, actor_id, types, ..Default::default() };
        assert_eq!(list(admin, request).await, wanted);
    }
}

#[tokio::test]
async fn a_time_range_includes_its_start_and_excludes_its_end() {
    let (_server, company) = support::start().await;
    for _ in 0..9 {
        company.admin.new_issue().await;
    }
    let all = company.admin.events_of("").await;
    let created = &all[all.len() - 9..];
    let range = ListEventsRequest {
        start_time: created[2].create_time,
        end_time: created[7].create_time,
        ..Default::default()
    };
    assert_eq!(list(&company.admin, range).await, created[2..7]);
}

#[tokio::test]
async fn an_event_names_who_acted_and_copies_no_text() {
    const TEXT: &str = "confidential";
    let (_server, company) = support::start().await;
    let (admin, agent) = (&company.admin, company.agent("builder").await);
    let relay = company.relay("chat").await;
    let issue = Issue { title: TEXT.into(), assignee_id: agent.id.clone(), ..Default::default() };
    let issue = admin.create_issue(issue).await.unwrap();
    let (run, running) = agent.start_run(&issue.id).await.unwrap();
    running.comment(&issue.id, TEXT).await.unwrap();
    let card = running.confirm(&issue.id, TEXT).await.unwrap();
    relay.on_behalf_of(admin).accept(&card.id).await.unwrap();

    let events = admin.events_of(&issue.id).await;
    let of = |wanted| events.iter().find(|event| event.r#type() == wanted).unwrap();
    let me = admin.directory().who_am_i(WhoAmIRequest {}).await.unwrap().into_inner();
    assert_eq!(of(EventType::IssueCreated).token_id, me.token_id);
    let raised = of(EventType::InteractionCreated);
    assert_eq!((&raised.actor_id, &raised.run_id), (&agent.id, &run.id));
    let ended = of(EventType::InteractionEnded);
    assert_eq!((&ended.actor_id, &ended.via_id), (&admin.id, &relay.id));
    assert_eq!(ended.source(), EventSource::Request);
    for event in &events {
        assert!(!String::from_utf8_lossy(&event.encode_to_vec()).contains(TEXT), "{event:?}");
    }
}

#[tokio::test]
async fn a_low_trust_agent_is_streamed_only_its_own_issues() {
    let (_server, company) = support::start().await;
    let (admin, guest) = (&company.admin, company.low_trust_agent("guest").await);
    let (own, hidden) = (admin.issue_for(&guest).await, admin.new_issue().await);
    let mut watch = Watch::open(&guest, WatchEventsRequest::default()).await.unwrap();
    admin.comment(&hidden.id, "Private").await.unwrap();
    admin.comment(&own.id, "Hello").await.unwrap();

    watch.expect(&admin.events_of(&own.id).await).await;
    let peek = WatchEventsRequest { issue_id: hidden.id, ..Default::default() };
    assert_refused(
        Watch::open(&guest, peek).await.map(drop),
        Code::NotFound,
        ErrorReason::NotFound,
    );
}

#[tokio::test]
async fn a_cursor_that_is_damaged_or_another_companys_is_refused() {
    let (server, company) = support::start().await;
    let foreign = Watch::from_now(&server.company().await.admin).await.unwrap().cursor;
    let own = Watch::from_now(&company.admin).await.unwrap().cursor;
    for cursor in [foreign, own[1..].to_owned(), "\0".to_owned()] {
        let request = WatchEventsRequest { cursor, ..Default::default() };
        let watch = Watch::open(&company.admin, request).await.map(drop);
        assert_invalid(watch, ErrorReason::InvalidArgument, "cursor");
    }
}
