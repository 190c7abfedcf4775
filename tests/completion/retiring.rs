//! RetireReviews and the reconciler.

use futures::{StreamExt, stream};
use sqlx::raw_sql;

use crate::{
    support::{Database, Server},
    world::*,
};

/// The version under which each test's claims are made.
const OBSOLETE: i64 = 2;

async fn reviewing(w: World) -> World {
    assert_eq!(w.set_rule(UnverifiedClaim::Review).await, OBSOLETE);
    w
}

async fn retire(w: &World) {
    w.set_rule(UnverifiedClaim::Wait).await;
    let request = RetireReviewsRequest { rules_version: OBSOLETE, ..Default::default() };
    w.admin.decisions().retire_reviews(request).await.unwrap();
}

async fn claims(w: &World, count: usize) -> Vec<String> {
    stream::iter(0..count).map(|_| w.unverified_claim()).buffered(4).collect().await
}

/// How many cards a pass withdrew, how many statuses it restored, and how many cards failed.
async fn pass(w: &World) -> (i32, i32, i32) {
    let tally = w.reconcile().await;
    (tally.withdrawn_count, tally.restored_count, tally.failed_count)
}

#[tokio::test]
async fn the_timer_withdraws_a_matching_card_and_restores_the_status_but_accepts_no_claim() {
    let w = reviewing(World::with(&[("COUNTERSIGN_RECONCILE_INTERVAL", "20ms")]).await).await;
    let id = w.unverified_claim().await;
    let before = w.history(&id).await;
    retire(&w).await;
    let restored = async || (w.status(&id).await == IssueStatus::InProgress).then_some(());
    eventually("the status is restored", restored).await;

    let after = w.history(&id).await;
    assert_eq!(only(after.cards).status(), InteractionStatus::Withdrawn);
    assert_eq!((after.assessments, after.decisions), (before.assessments, before.decisions));
    let events = &after.events[before.events.len()..];
    assert_eq!(events[0].r#type(), EventType::InteractionEnded);
    assert!(events.iter().all(|event| event.source() == EventSource::Reconciler));
}

#[tokio::test]
async fn answered_cards_requested_reviews_other_versions_and_look_alikes_stay() {
    let w = reviewing(World::new().await).await;
    let mut ids = Vec::new();
    for difference in [
        "UPDATE decisions SET reason = 'REVIEW_REQUESTED'",
        "UPDATE interactions SET origin_id = gen_random_uuid()",
        "UPDATE decisions SET effects = '[]'",
        "UPDATE interactions SET creator_id = (SELECT id FROM principals WHERE name = 'builder')",
        "UPDATE interactions SET subject = subject || '-copy'",
        "UPDATE interactions SET content = replace(content::text, 'as done', 'as good')::jsonb",
    ] {
        let id = w.unverified_claim().await;
        w.execute(&format!("{difference} WHERE issue_id = '{id}'")).await;
        ids.push(id);
    }
    let (accepted, rejected) = (w.unverified_claim().await, w.unverified_claim().await);
    w.admin.accept(&w.only_card(&accepted).await.id).await.unwrap();
    reject(&w.admin, &w.only_card(&rejected).await.id, "No.").await.unwrap();
    let (requested, running) = w.working_on(with_criteria(&["tests"])).await;
    running.end(RunOutcome::NeedsReview).await;
    let matching = w.unverified_claim().await;
    w.set_rule(UnverifiedClaim::Review).await;
    ids.extend([accepted, rejected, requested, w.unverified_claim().await]);

    let histories = async || stream::iter(&ids).then(|id| w.history(id)).collect::<Vec<_>>().await;
    let before = histories().await;
    retire(&w).await;
    assert_eq!(pass(&w).await, (1, 1, 0));
    assert_eq!(w.status(&matching).await, IssueStatus::InProgress);
    assert_eq!(histories().await, before);
}

#[tokio::test]
async fn the_card_goes_but_the_status_stays_when_anything_has_happened_since() {
    let w = reviewing(World::new().await).await;
    let helper = w.company.agent("helper").await;
    let ids = claims(&w, 7).await;
    let [later, returned, decided, asked, approved, staged, held] = &ids[..] else { panic!() };

    w.agent.set_status(later, IssueStatus::Todo).await.unwrap();
    w.agent.set_status(returned, IssueStatus::InProgress).await.unwrap();
    w.agent.set_status(returned, IssueStatus::InReview).await.unwrap();
    Running::start(&helper, decided).await.end(RunOutcome::Done).await;
    helper.confirm(asked, "Deploy?").await.unwrap();
    w.admin.accept(&helper.raise(approved, tool_call()).await.unwrap().id).await.unwrap();
    w.stop_issue(held).await;
    // No call opens a stage and leaves the card pending, so the round is copied from another issue.
    let source = w.claim_done(reviewed_by(&helper)).await;
    w.execute(&format!(
        "UPDATE issues SET review = (SELECT review FROM issues WHERE id = '{source}')
         WHERE id = '{staged}'"
    ))
    .await;

    let before: Vec<_> = stream::iter(&ids).then(|id| w.history(id)).collect().await;
    retire(&w).await;
    assert_eq!(pass(&w).await, (7, 0, 0));
    for before in before {
        let after = w.history(&before.issue.id).await;
        assert_eq!(after.issue.status_version, before.issue.status_version);
        assert_eq!(after.cards[0].status(), InteractionStatus::Withdrawn);
        assert_eq!(after.cards[1..], before.cards[1..]);
    }
}

#[tokio::test]
async fn two_hundred_and_fifty_cards_take_three_passes_and_a_fourth_changes_nothing() {
    let w = reviewing(World::new().await).await;
    claims(&w, 250).await;
    retire(&w).await;
    for count in [100, 100, 50] {
        assert_eq!(pass(&w).await, (count, count, 0));
    }
    let events = w.number("SELECT count(*) FROM events").await;
    assert_eq!(pass(&w).await, (0, 0, 0));
    assert_eq!(w.number("SELECT count(*) FROM events").await, events);
}

#[tokio::test]
async fn cards_that_fail_block_neither_the_others_nor_runs_and_succeed_later() {
    let w = reviewing(World::new().await).await;
    let failing = claims(&w, 120).await;
    let sound = claims(&w, 10).await;
    w.execute(&format!(
        "ALTER TABLE interactions ADD CONSTRAINT fault
         CHECK (status = 'PENDING' OR issue_id <> ALL('{{{}}}'))",
        failing.join(",")
    ))
    .await;
    retire(&w).await;

    let (first, finished) = tokio::join!(pass(&w), w.claim_done(Issue::default()));
    assert_eq!((first, w.status(&finished).await), ((0, 0, 100), IssueStatus::Done));
    assert_eq!(pass(&w).await, (10, 10, 90));
    assert_eq!(w.status(&sound[9]).await, IssueStatus::InProgress);
    assert_eq!(w.status(&failing[0]).await, IssueStatus::InReview);
    w.server.logged(&w.only_card(&failing[0]).await.id).await;

    w.execute("ALTER TABLE interactions DROP CONSTRAINT fault").await;
    assert_eq!([pass(&w).await, pass(&w).await], [(100, 100, 0), (20, 20, 0)]);
}

#[tokio::test]
async fn two_replicas_that_reconcile_at_once_withdraw_each_card_once() {
    let w = reviewing(World::new().await).await;
    let other = w.server.replica().await;
    let mut far = w.admin.on(&other).await.decisions();
    claims(&w, 20).await;
    retire(&w).await;
    let (here, there) = tokio::join!(w.reconcile(), far.reconcile(ReconcileRequest::default()));
    assert_eq!(here.withdrawn_count + there.unwrap().into_inner().withdrawn_count, 20);
    assert_eq!(w.count("", EventType::InteractionEnded).await, 20);
}

#[tokio::test]
async fn a_failed_live_notice_loses_no_history() {
    let database = Database::create().await;
    let break_notices = "
        CREATE FUNCTION public.pg_notify(text, text) RETURNS void LANGUAGE plpgsql
        AS $$ BEGIN RAISE 'no notices today'; END $$;
        DO $$ BEGIN
            EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database());
        END $$";
    raw_sql(break_notices).execute(database.pool()).await.unwrap();
    let w = reviewing(World::on(Server::start_on(database, &[]).await).await).await;
    let other = w.server.replica().await;
    let id = w.unverified_claim().await;
    let cursor = w.admin.events_of(&id).await.pop().unwrap().cursor;
    let request = WatchEventsRequest { issue_id: id.clone(), cursor, ..Default::default() };
    let mut stream = w.admin.on(&other).await.events().watch_events(request).await.unwrap();

    retire(&w).await;
    assert_eq!(pass(&w).await, (1, 1, 0));
    w.server.logged("no notices today").await;
    let heard =
        async || stream.get_mut().message().await.unwrap().unwrap().events.into_iter().next();
    let event = eventually("the other replica passes it on", heard).await;
    assert_eq!(event.r#type(), EventType::InteractionEnded);
    assert!(w.admin.events_of(&id).await.contains(&event));
}
