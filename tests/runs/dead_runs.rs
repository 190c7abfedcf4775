//! A run that has ended writes nothing, and nothing starts it again.

use futures::future::join_all;

use crate::world::*;

/// Every write that an agent could make with a live run's token.
async fn assert_writes_nothing(w: &World, dead: &Running, card_id: &str, live: &Running) {
    let (id, other_id) = (&dead.run.issue_id, &live.run.issue_id);
    let before = w.admin.events_of("").await;
    macro_rules! call {
        ($service:ident . $rpc:ident, $request:ident { $($field:ident: $value:expr),* }) => {{
            #[allow(clippy::needless_update)]
            let request = $request { $($field: $value.into(),)* ..Default::default() };
            dead.$service().$rpc(request).await.map(drop)
        }};
    }
    let item = ItemVerdict {
        item_id: "a".into(),
        verdict: ItemDecision::Approve.into(),
        ..Default::default()
    };
    let results = [
        dead.create_issue(Issue::default()).await.map(drop),
        dead.comment(id, "Late.").await.map(drop),
        dead.comment(other_id, "Late.").await.map(drop),
        dead.confirm(id, "Late?").await.map(drop),
        dead.confirm("", "Late?").await.map(drop),
        dead.set_status(id, IssueStatus::Done).await.map(drop),
        dead.accept(card_id).await.map(drop),
        dead.start_run(id).await.map(drop),
        reassign(dead, id, &w.admin).await.map(drop),
        revise_plan(dead, id, 0).await,
        reject(dead, card_id, "No.").await,
        withdraw(dead, card_id).await,
        claim_action(dead, card_id).await,
        live.stop_as(dead).await.map(drop),
        dead.runs().finish_run(live.report(RunOutcome::Done)).await.map(drop),
        call!(
            interactions.answer_interaction,
            AnswerInteractionRequest { interaction_id: card_id }
        ),
        call!(
            interactions.submit_item_verdicts,
            SubmitItemVerdictsRequest { interaction_id: card_id, verdicts: [item] }
        ),
        call!(
            interactions.report_tool_action,
            ReportToolActionRequest { interaction_id: card_id, state: ToolActionState::Executed }
        ),
        call!(
            decisions.decide_stage,
            DecideStageRequest {
                issue_id: id,
                gate_id: id,
                verdict: Verdict::Approve,
                comment: "Ok"
            }
        ),
        call!(decisions.record_evidence, RecordEvidenceRequest { issue_id: id, criterion_id: "a" }),
        call!(decisions.reconcile, ReconcileRequest {}),
        call!(runs.checkout_issue, CheckoutIssueRequest { issue_id: id }),
        call!(runs.heartbeat_run, HeartbeatRunRequest { run_id: &live.run.id }),
        call!(runs.claim_wake, ClaimWakeRequest {}),
        call!(runs.resume_issue, ResumeIssueRequest { issue_id: id }),
        call!(runs.halt_company, HaltCompanyRequest {}),
        call!(directory.create_token, CreateTokenRequest {}),
    ];
    for (index, result) in results.into_iter().enumerate() {
        eprintln!("write {index}");
        assert_denied(result, ErrorReason::RunNotLive);
    }
    assert_eq!(w.admin.events_of("").await, before);
}

#[tokio::test]
async fn the_token_of_a_stopped_finished_or_lost_run_is_refused_every_write() {
    let w = World::without_timers().await;
    let (live_id, live) = w.working().await;
    let card = w.admin.raise(&live_id, question_for(&w.agent)).await.unwrap();

    let (_, stopped) = w.working().await;
    stopped.stop_as(&w.admin).await.unwrap();
    let (_, finished) = w.working().await;
    finished.end(RunOutcome::Yielded).await;
    let lost = Running::briefly(&w.agent, &w.assign(Issue::default()).await).await;
    let is_lost = async || (lost.read().await.status() == RunStatus::Lost).then_some(());
    eventually("the lease has run out", is_lost).await;

    for dead in [&stopped, &finished, &lost] {
        assert_writes_nothing(&w, dead, &card.id, &live).await;
        let request = GetIssueRequest { issue_id: live_id.clone(), ..Default::default() };
        let read = async || dead.issues().get_issue(request.clone()).await.err();
        assert_denied::<()>(
            Err(eventually("reads are refused", read).await),
            ErrorReason::RunNotLive,
        );
    }
    assert_eq!(w.count("", EventType::RunLost).await, 0, "no sweep has been there");
}

#[tokio::test]
async fn stop_beats_three_writers_two_hundred_times() {
    let w = World::new().await;
    let other = w.server.replica().await;
    let far = w.agent.on(&other).await;
    let race = async |elsewhere: &str| {
        let (id, running) = w.working().await;
        let far = far.with_token(&running.token);
        let write = async |caller: &Caller, issue_id: &str| loop {
            if let Err(refusal) = caller.comment(issue_id, "Working.").await {
                break assert_denied::<()>(Err(refusal), ErrorReason::RunNotLive);
            }
        };
        let writers = [(&running.caller, id.as_str()), (&far, &id), (&far, elsewhere)];
        let writers = join_all(writers.map(|(caller, issue_id)| write(caller, issue_id)));
        tokio::join!(writers, running.stop_as(&w.admin)).1.unwrap();
    };
    let fifty_races = async || {
        let elsewhere = w.admin.new_issue().await.id;
        for _ in 0..50 {
            race(&elsewhere).await;
        }
    };
    join_all((0..4).map(|_| fifty_races())).await;

    let (mut stopped_ids, mut writes) = (Vec::new(), 0);
    for event in w.admin.events_of("").await {
        assert!(!stopped_ids.contains(&event.run_id), "written after its Stop: {event:?}");
        match (event.r#type(), event.payload) {
            (EventType::RunStopped, Some(event::Payload::Run(run))) => stopped_ids.push(run.run_id),
            (EventType::CommentAdded, _) => writes += 1,
            _ => {}
        }
    }
    assert_eq!(stopped_ids.len(), 200);
    assert!(writes > 0, "the writers never got going");
}

#[tokio::test]
async fn after_a_restart_no_timer_starts_stopped_or_paused_work() {
    let mut w = World::with(&[("COUNTERSIGN_RECONCILE_INTERVAL", "50ms")]).await;
    w.back_off(1).await;
    let (paused, clock) = (w.company.agent("paused").await, w.company.agent("clock").await);
    w.pause(&paused, true).await;
    for _ in 0..3 {
        w.admin.issue_for(&paused).await;
    }
    let id = w.assign(Issue::default()).await;
    Running::briefly(&w.agent, &id).await.stop_as(&w.admin).await.unwrap();
    let (_, failed) = w.working().await;
    failed.end(RunOutcome::Failed).await;
    failed.stop_as(&w.admin).await.unwrap();

    w.server.kill().await;
    w.server.restart().await;
    for caller in [&mut w.admin, &mut w.agent] {
        *caller = caller.on(&w.server).await;
    }
    // A later lease runs out and is retried, so every earlier timer has had its turn.
    let clock = clock.on(&w.server).await;
    Running::briefly(&clock, &w.admin.new_issue().await.id).await;
    Running::claim(&clock).await;

    Running::none_for(&w.agent).await;
    Running::none_for(&paused.on(&w.server).await).await;
    let waiting: Vec<_> = w.admin.wakes_of("").await.iter().map(Wake::waiting_on).collect();
    assert_eq!(waiting, [WaitingOn::Paused; 3]);
    assert_eq!(w.hold(&id).await, Some(HoldCause::Stopped));
}

#[tokio::test]
async fn a_sweep_that_read_the_issue_before_it_was_completed_leaves_it_done() {
    let patient = [("COUNTERSIGN_SWEEP_INTERVAL", "1h"), ("COUNTERSIGN_LOCK_TIMEOUT", "60s")];
    let w =
        World::with(&[&patient[..], &[("COUNTERSIGN_STATEMENT_TIMEOUT", "60s")]].concat()).await;
    let (id, running) = w.working().await;
    // The sweep will want to write that this run is lost, and to queue its retry.
    Running::briefly(&w.company.agent("helper").await, &id).await;

    let mut lock = w.server.sql().begin().await.unwrap();
    sqlx::query("SELECT FROM issues FOR UPDATE").execute(&mut *lock).await.unwrap();
    let (done, sweeper) = tokio::join!(running.set_status(&id, IssueStatus::Done), async {
        w.lock_waiters(1).await;
        let sweeper = w.server.replica_with(&[("COUNTERSIGN_SWEEP_INTERVAL", "50ms")]).await;
        w.lock_waiters(2).await;
        lock.rollback().await.unwrap();
        sweeper
    });
    let done = done.unwrap();
    w.lock_waiters(0).await;
    // This queues behind whatever the sweep still has to write.
    w.admin.on(&sweeper).await.comment(&id, "Thank you.").await.unwrap();

    let issue = w.admin.get_issue(&id).await;
    assert_eq!((issue.status(), issue.status_version), (IssueStatus::Done, done.status_version));
    assert_eq!(w.admin.wakes_of(&id).await, []);
    assert_eq!(w.count(&id, EventType::RunLost).await, 1);
}
