//! Paging, and listing events.

use uuid::Uuid;

use crate::team::*;

async fn page(
    who: &Caller,
    issue: &str,
    size: i32,
    token: &str,
) -> Result<ListCommentsResponse, Status> {
    call!(
        who.issues().list_comments,
        ListCommentsRequest { issue_id: issue, page_size: size, page_token: token }
    )
}

#[tokio::test]
async fn paging_through_100_000_rows_while_more_arrive_repeats_and_skips_none() {
    let Team { server, agent, issue, .. } = &team().await;
    let fill = "INSERT INTO comments
            (company_id, issue_id, id, author_id, mentioned_ids, handoff, create_time, body)
        SELECT company_id, id, lpad(to_hex(n), 32, '0')::uuid, creator_id,
            '{}', false, now(), 'Old.'
        FROM issues, generate_series(1, 100000) n WHERE id = $1";
    by_hand(server, fill, issue).await;
    let mut last = page(agent, issue, 0, "").await.unwrap();
    assert_eq!(last.comments.len(), 50);
    let mut seen = Vec::new();
    loop {
        assert!(last.comments.len() <= 500);
        seen.extend(last.comments.iter().map(|it| it.id.parse::<Uuid>().unwrap().as_u128()));
        if last.next_page_token.is_empty() {
            break;
        }
        let next = page(agent, issue, i32::MAX, &last.next_page_token);
        last = tokio::try_join!(next, agent.comment(issue, "New.")).unwrap().0;
    }
    assert!(seen[..100_000].iter().copied().eq(1..=100_000));
    assert!(seen.is_sorted_by(|earlier, later| earlier < later));
}

#[tokio::test]
async fn a_page_stays_under_the_usual_message_limit_and_its_token_is_bound_to_its_filters() {
    let Team { admin, agent, issue, .. } = &team().await;
    for _ in 0..17 {
        agent.comment(issue, &"x".repeat(256 * 1024)).await.unwrap();
    }
    let first = page(agent, issue, 0, "").await.unwrap();
    let token = &first.next_page_token;
    let second = page(agent, issue, 0, token).await.unwrap();
    assert_eq!((first.comments.len() + second.comments.len(), &*second.next_page_token), (17, ""));
    invalid(page(agent, &admin.new_issue().await.id, 0, token).await.map(drop), "page_token");
    invalid(page(agent, issue, -1, "").await.map(drop), "page_size");
}

#[tokio::test]
async fn the_inbox_pages_oldest_first_while_its_cards_are_answered() {
    let Team { admin, agent, issue, .. } = &team().await;
    let (mut raised, mut seen, mut token) = (Vec::new(), Vec::new(), String::new());
    for scope in ["", issue, "", issue, ""] {
        raised.push(agent.confirm(scope, "Go?").await.unwrap().id);
    }
    for _ in 0..3 {
        let page = call!(
            admin.interactions().list_inbox,
            ListInboxRequest { page_size: 2, page_token: token }
        )
        .unwrap();
        seen.extend(page.items.into_iter().map(|item| item.interaction.unwrap().id));
        admin.accept(seen.last().unwrap()).await.unwrap();
        token = page.next_page_token;
    }
    assert_eq!((seen, token), (raised, String::new()));
}

#[tokio::test]
async fn issues_are_listed_by_status_assignee_and_parent() {
    let Team { admin, agent, issue, .. } = &team().await;
    let child = Issue { parent_id: issue.clone(), status: Backlog.into(), ..Default::default() };
    let (parent, child) = (admin.get_issue(issue).await, admin.create_issue(child).await.unwrap());
    let all = ListIssuesRequest::default;
    for (request, expected) in [
        (ListIssuesRequest { statuses: vec![Backlog.into(), Done.into()], ..all() }, vec![&child]),
        (ListIssuesRequest { assignee_id: agent.id.clone(), ..all() }, vec![&parent]),
        (ListIssuesRequest { parent_id: issue.clone(), ..all() }, vec![&child]),
        (ListIssuesRequest { newest_first: true, ..all() }, vec![&child, &parent]),
    ] {
        let issues = agent.issues().list_issues(request).await.unwrap().into_inner().issues;
        assert_eq!(Vec::from_iter(&issues), expected);
    }
}

#[tokio::test]
async fn events_say_who_did_what_in_order_and_copy_no_text() {
    use EventType::*;
    let Team { server, admin, agent, issue, .. } = &team().await;
    agent.comment(issue, "confidential").await.unwrap();
    admin
        .reject(&agent.confirm(issue, "confidential").await.unwrap().id, "confidential")
        .await
        .unwrap();
    let events = admin.events_of(issue).await;
    let types: Vec<_> = events.iter().map(Event::r#type).collect();
    assert_eq!(
        types,
        [IssueCreated, WakeQueued, CommentAdded, InteractionCreated, InteractionEnded, WakeQueued]
    );
    let me = call!(agent.directory().who_am_i, WhoAmIRequest {}).unwrap();
    assert_eq!((&events[2].actor_id, &events[2].token_id), (&agent.id, &me.token_id));
    assert!(!format!("{events:?}").contains("confidential"));

    let all = || ListEventsRequest { issue_id: issue.clone(), ..Default::default() };
    for (request, expected) in [
        (ListEventsRequest { actor_id: agent.id.clone(), ..all() }, 2..4),
        (ListEventsRequest { types: vec![InteractionEnded.into()], ..all() }, 4..5),
        (
            ListEventsRequest {
                start_time: events[2].create_time,
                end_time: events[4].create_time,
                ..all()
            },
            2..4,
        ),
        (ListEventsRequest { cursor: events[0].cursor.clone(), page_size: 2, ..all() }, 1..3),
    ] {
        let listed = admin.events().list_events(request).await.unwrap().into_inner();
        assert_eq!(listed.events, events[expected]);
    }
    let stranger = server.company().await.admin;
    invalid(
        call!(stranger.events().list_events, ListEventsRequest { cursor: &events[0].cursor }),
        "cursor",
    );
}
