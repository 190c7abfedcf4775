//! Stop against real lock cycles, and which database errors are tried again.

use sqlx::{AssertSqlSafe, Postgres, Transaction, postgres::PgListener, raw_sql};
use tonic::{Code, Status};

use crate::{
    support::{assert_refused, in_time},
    world::*,
};

/// Stop has the issue's lock, and has yet to write the run.
const BEFORE_THE_RUN: &str = "AFTER UPDATE ON issues FOR EACH ROW WHEN (NEW.hold IS NOT NULL)";
/// Stop has made all of its writes.
const AFTER_THE_WRITES: &str = "AFTER INSERT ON events FOR EACH ROW WHEN (NEW.type = 'ISSUE_HELD')";
const HOLD_THE_RUN: &str = "SELECT FROM runs FOR UPDATE";

async fn world() -> World {
    World::with(&[("COUNTERSIGN_LOCK_TIMEOUT", "60s"), ("COUNTERSIGN_STATEMENT_TIMEOUT", "60s")])
        .await
}

/// Runs `body` inside Stop's transaction. A sequence keeps its count through a rollback.
async fn intercept(w: &World, moment: &str, body: &str) {
    w.execute(&format!(
        "CREATE SEQUENCE attempts;
         CREATE FUNCTION intercept() RETURNS trigger LANGUAGE plpgsql AS $$
         BEGIN
             -- A shared commit that steps aside for any lock is not an attempt.
             IF current_setting('lock_timeout')::interval > '1 s' THEN
                 PERFORM nextval('attempts');
             END IF;
             {body};
             RETURN NULL;
         END $$;
         CREATE TRIGGER intercept {moment} EXECUTE FUNCTION intercept()"
    ))
    .await;
}

async fn attempts(w: &World) -> i64 {
    w.number("SELECT CASE WHEN is_called THEN last_value ELSE 0 END FROM attempts").await
}

async fn holding(w: &World, sql: &str) -> Transaction<'static, Postgres> {
    let mut transaction = w.server.sql().begin().await.unwrap();
    let sql = format!("SET LOCAL deadlock_timeout = '1h'; {sql}");
    raw_sql(AssertSqlSafe(sql)).execute(&mut *transaction).await.unwrap();
    transaction
}

/// A rival holds a lock that Stop will need, and asks for the issue while Stop holds that. A gate
/// makes Stop the last to wait, and so the victim. `between` runs once PostgreSQL has aborted it.
async fn stop_in_a_cycle(
    w: &World,
    (moment, rivals_lock): (&str, &str),
    stop: impl Future<Output = Result<StopRunResponse, Status>>,
    between: impl Future<Output = ()>,
) -> Result<StopRunResponse, Status> {
    let body = "PERFORM set_config('deadlock_timeout', '50ms', true);
                PERFORM pg_advisory_xact_lock(1);
                PERFORM pg_advisory_xact_lock(2)";
    intercept(w, moment, body).await;
    let gate = holding(w, "SELECT pg_advisory_xact_lock(1)").await;
    let mut rival = holding(w, rivals_lock).await;
    let cycle = async {
        eventually("Stop is at the gate", async || (attempts(w).await == 1).then_some(())).await;
        let ask = sqlx::query("SELECT FROM issues FOR UPDATE").execute(&mut *rival);
        let open = async {
            w.lock_waiters(1).await;
            gate.rollback().await.unwrap();
        };
        // Stop cannot commit while the rival lives, so only its abort frees the issue.
        in_time("Stop is aborted", async { tokio::join!(ask, open).0.unwrap() }).await;
        between.await;
        rival.rollback().await.unwrap();
    };
    tokio::join!(stop, cycle).0
}

/// Counts the notices that replicas get about a company.
struct Notices {
    listener: PgListener,
    company_id: String,
    marker: crate::support::Company,
}

impl Notices {
    async fn listen(w: &World) -> Self {
        let marker = w.server.company().await;
        let mut listener = PgListener::connect_with(w.server.sql()).await.unwrap();
        listener.listen("countersign").await.unwrap();
        let mut notices = Self { listener, company_id: w.company.id.clone(), marker };
        notices.take().await;
        notices
    }

    /// Notices go out in batches, so it takes two about another company to be sure of the rest,
    /// and a third in case one was left over.
    async fn take(&mut self) -> usize {
        let mut count = 0;
        for _ in 0..3 {
            self.marker.admin.new_issue().await;
            loop {
                let notice = in_time("a notice arrives", self.listener.recv()).await.unwrap();
                count += usize::from(notice.payload().contains(&self.company_id));
                if notice.payload().contains(&self.marker.id) {
                    break;
                }
            }
        }
        count
    }
}

#[tokio::test]
async fn stop_survives_a_lock_cycle_with_one_event_one_notice_and_one_signal() {
    let w = world().await;
    let (id, running) = w.working().await;
    let mut provider = running.watch(&w.agent).await;
    let mut notices = Notices::listen(&w).await;

    let stop = running.stop_as(&w.admin);
    let nothing_yet = async { assert_eq!(running.read().await.status(), RunStatus::Running) };
    stop_in_a_cycle(&w, (BEFORE_THE_RUN, HOLD_THE_RUN), stop, nothing_yet).await.unwrap();

    assert_eq!(provider.hears().await, Some(RunStatus::Stopped));
    assert_eq!(provider.hears().await, None);
    assert_eq!(w.count(&id, EventType::RunStopped).await, 1);
    assert_eq!(notices.take().await, 1);
}

#[tokio::test]
async fn stop_of_a_failed_run_survives_an_abort_that_comes_after_its_writes() {
    let w = world().await;
    let (id, running) = w.working().await;
    running.end(RunOutcome::Failed).await;
    let mut notices = Notices::listen(&w).await;

    let cycle = (AFTER_THE_WRITES, "SELECT pg_advisory_xact_lock(2)");
    let rolled_back = async { assert_eq!(w.only_wake(&id).await.attempt, 2) };
    stop_in_a_cycle(&w, cycle, running.stop_as(&w.admin), rolled_back).await.unwrap();

    assert!(attempts(&w).await > 1);
    assert_eq!(running.read().await.status(), RunStatus::Stopped);
    assert_eq!(w.admin.wakes_of(&id).await, []);
    for r#type in [EventType::RunStopped, EventType::WakeCancelled, EventType::IssueHeld] {
        assert_eq!(w.count(&id, r#type).await, 1);
    }
    assert_eq!(notices.take().await, 1);
}

#[tokio::test]
async fn a_right_lost_between_attempts_refuses_the_stop_and_the_provider_hears_nothing() {
    let w = world().await;
    let operator = w.company.board("operator").await;
    let (id, running) = w.working().await;
    let mut provider = running.watch(&w.agent).await;

    let demote =
        w.change(&operator, "role", Principal { role: Role::Member.into(), ..Default::default() });
    let stop = running.stop_as(&operator);
    let refused = stop_in_a_cycle(&w, (BEFORE_THE_RUN, HOLD_THE_RUN), stop, demote).await;
    assert_denied(refused, ErrorReason::PermissionDenied);

    assert_eq!((running.read().await, w.hold(&id).await), (running.run.clone(), None));
    running.end(RunOutcome::Done).await;
    assert_eq!(provider.hears().await, Some(RunStatus::Succeeded));
}

#[tokio::test]
async fn only_a_deadlock_is_tried_again_and_three_times_in_all() {
    let raise = |code| format!("RAISE 'injected' USING ERRCODE = '{code}'");
    let hang_up = "PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(60)".to_owned();
    let w = world().await;
    let (id, running) = w.working().await;
    for (fault, code, reason, expected_attempts) in [
        (raise("40P01"), Code::Aborted, ErrorReason::Contention, 3),
        (raise("40001"), Code::Internal, ErrorReason::Internal, 1),
        (raise("23514"), Code::Internal, ErrorReason::Internal, 1),
        (hang_up, Code::Unavailable, ErrorReason::OutcomeUnknown, 1),
    ] {
        intercept(&w, AFTER_THE_WRITES, &fault).await;
        let refusal = assert_refused(running.stop_as(&w.admin).await, code, reason);
        assert!(!refusal.message().contains("injected"));
        assert_eq!(attempts(&w).await, expected_attempts, "{fault}");
        w.execute("DROP FUNCTION intercept CASCADE; DROP SEQUENCE attempts").await;
    }
    assert_eq!((running.read().await, w.hold(&id).await), (running.run.clone(), None));
    running.stop_as(&w.admin).await.unwrap();
}
