//! The emergency stop.

use crate::world::*;

async fn halt(caller: &Caller) -> Result<(), tonic::Status> {
    caller.runs().halt_company(HaltCompanyRequest::default()).await.map(drop)
}

async fn lift(caller: &Caller) -> Result<(), tonic::Status> {
    caller.runs().resume_company(ResumeCompanyRequest::default()).await.map(drop)
}

#[tokio::test]
async fn a_halt_stops_agents_everywhere_while_people_still_decide() {
    let w = World::new().await;
    let other = w.server.replica().await;
    let (agent, service) = (w.agent.on(&other).await, w.company.service("ops").await);
    let (id, running) = w.working().await;
    let mut provider = running.watch(&agent).await;
    let waiting_id = w.assign(Issue::default()).await;
    let call = service.raise("", tool_call()).await.unwrap();
    assert_denied(halt(&service).await, ErrorReason::PermissionDenied);
    halt(&w.admin).await.unwrap();

    let halted = ErrorReason::CompanyHalted;
    assert!(running.comment(&id, "One more.").await.is_err());
    assert_wrong_state(agent.comment(&id, "One more.").await, halted);
    assert_wrong_state(agent.create_issue(Issue::default()).await, halted);
    assert_wrong_state(agent.start_run(&waiting_id).await, halted);
    Running::none_for(&agent).await;
    assert_eq!(w.only_wake(&waiting_id).await.waiting_on(), WaitingOn::Halted);
    w.admin.accept(&call.id).await.unwrap();
    assert_wrong_state(claim_action(&service, &call.id).await, halted);

    assert_eq!(provider.hears().await, Some(RunStatus::Stopped));
    assert_eq!(running.read().await.stop_cause(), StopCause::CompanyHalted);
    assert_eq!(w.hold(&id).await, None);
    assert_denied(lift(&service).await, ErrorReason::PermissionDenied);
    lift(&w.admin).await.unwrap();
    claim_action(&service, &call.id).await.unwrap();
}

#[tokio::test]
async fn lifting_a_halt_wakes_the_interrupted_work_and_revives_no_run() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    let (closed_id, lingering) = w.working().await;
    lingering.set_status(&closed_id, IssueStatus::Done).await.unwrap();
    let held_id = w.assign(Issue::default()).await;
    w.stop_issue(&held_id).await;

    let (next, ()) = tokio::join!(Running::claim(&w.agent), async {
        halt(&w.admin).await.unwrap();
        lift(&w.admin).await.unwrap();
        assert_denied(running.comment(&id, "Back.").await, ErrorReason::RunNotLive);
    });
    assert_eq!(next.causes(), [CauseKind::Assignment, CauseKind::Interrupted]);
    assert_eq!((next.run.issue_id, next.run.attempt), (id, 1));
    w.swept().await;
    Running::none_for(&w.agent).await;
}
