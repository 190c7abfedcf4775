//! Every row of the completion table, and each against the rows below it.

use DecisionReason as Reason;
use Fact::*;
use IssueStatus as Status;
use RunOutcome as Outcome;

use crate::world::*;

/// What is true when the run finishes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fact {
    Closed,
    Helper,
    StageActive,
    Overtaken,
    Held,
    Card,
    Approval,
    Blocker,
    Passed,
    Failed,
    Missing,
    RuleReview,
    RuleAccept,
    Staged,
    NoReviewer,
}

/// What the decision does besides setting the status.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Then {
    Nothing,
    Wake(CauseKind),
    ReviewCard,
    Inbox,
}

const CONTINUE: Then = Then::Wake(CauseKind::Continuation);

/// A status of `None` is kept.
type Case = (Outcome, &'static [Fact], Option<Status>, Reason, Then);

#[rustfmt::skip]
const CORPUS: &[Case] = &[
    (Outcome::Done,        &[Closed],                        None,                     Reason::TerminalStatusPreserved, Then::Nothing),
    (Outcome::Failed,      &[Closed],                        None,                     Reason::TerminalStatusPreserved, Then::Nothing),
    (Outcome::Released,    &[Closed, Helper],                None,                     Reason::TerminalStatusPreserved, Then::Nothing),
    (Outcome::Failed,      &[],                              None,                     Reason::RunFailed,               Then::Wake(CauseKind::Retry)),
    (Outcome::Failed,      &[Helper, Card, Blocker],         None,                     Reason::RunFailed,               Then::Wake(CauseKind::Retry)),
    (Outcome::Released,    &[],                              None,                     Reason::RunReleased,             Then::Wake(CauseKind::Interrupted)),
    (Outcome::Released,    &[Helper, Overtaken],             None,                     Reason::RunReleased,             Then::Wake(CauseKind::Interrupted)),
    (Outcome::Done,        &[Helper],                        None,                     Reason::NotAssignee,             Then::Nothing),
    (Outcome::Yielded,     &[Helper, StageActive],           None,                     Reason::NotAssignee,             Then::Nothing),
    (Outcome::Done,        &[StageActive],                   None,                     Reason::ReviewInProgress,        Then::Nothing),
    (Outcome::NeedsReview, &[StageActive, Card],             None,                     Reason::ReviewInProgress,        Then::Nothing),
    (Outcome::Done,        &[Overtaken],                     None,                     Reason::StatusChanged,           Then::Nothing),
    (Outcome::Yielded,     &[Overtaken, Card],               None,                     Reason::StatusChanged,           Then::Nothing),
    (Outcome::Done,        &[Held],                          None,                     Reason::IssueHeld,               Then::Nothing),
    (Outcome::Done,        &[Card],                          Some(Status::InReview),   Reason::WaitingOnInteraction,    Then::Nothing),
    (Outcome::NeedsReview, &[Card, Approval, Blocker],       Some(Status::InReview),   Reason::WaitingOnInteraction,    Then::Nothing),
    (Outcome::Done,        &[Approval],                      Some(Status::InProgress), Reason::ContinuationQueued,      CONTINUE),
    (Outcome::Blocked,     &[Approval, Blocker],             Some(Status::InProgress), Reason::ContinuationQueued,      CONTINUE),
    (Outcome::Done,        &[Blocker, Failed],               Some(Status::Blocked),    Reason::WaitingOnBlockers,       Then::Nothing),
    (Outcome::NeedsReview, &[Blocker],                       Some(Status::Blocked),    Reason::WaitingOnBlockers,       Then::Nothing),
    (Outcome::Blocked,     &[Blocker],                       Some(Status::Blocked),    Reason::WaitingOnBlockers,       Then::Nothing),
    (Outcome::Yielded,     &[Blocker],                       Some(Status::Blocked),    Reason::WaitingOnBlockers,       Then::Nothing),
    (Outcome::NeedsReview, &[],                              Some(Status::InReview),   Reason::ReviewRequested,         Then::ReviewCard),
    (Outcome::NeedsReview, &[Failed, Staged],                Some(Status::InReview),   Reason::ReviewRequested,         Then::ReviewCard),
    (Outcome::Blocked,     &[Passed],                        Some(Status::Blocked),    Reason::BlockerReported,         Then::Inbox),
    (Outcome::Yielded,     &[Failed],                        Some(Status::InProgress), Reason::ContinuationQueued,      CONTINUE),
    (Outcome::Done,        &[Failed, Passed],                Some(Status::InProgress), Reason::EvidenceFailed,          Then::Wake(CauseKind::EvidenceFailed)),
    (Outcome::Done,        &[Failed, Missing, RuleReview],   Some(Status::InProgress), Reason::EvidenceFailed,          Then::Wake(CauseKind::EvidenceFailed)),
    (Outcome::Done,        &[Failed, RuleAccept],            Some(Status::InProgress), Reason::EvidenceFailed,          Then::Wake(CauseKind::EvidenceFailed)),
    (Outcome::Done,        &[Missing],                       Some(Status::InProgress), Reason::EvidenceMissing,         Then::Nothing),
    (Outcome::Done,        &[Missing, Passed, NoReviewer],   Some(Status::InProgress), Reason::EvidenceMissing,         Then::Nothing),
    (Outcome::Done,        &[Missing, RuleReview],           Some(Status::InReview),   Reason::ReviewRequiredByRules,   Then::ReviewCard),
    (Outcome::Done,        &[Missing, RuleReview, NoReviewer], Some(Status::InReview), Reason::ReviewRequiredByRules,   Then::ReviewCard),
    (Outcome::Done,        &[NoReviewer],                    Some(Status::Blocked),    Reason::NoEligibleParticipant,   Then::Inbox),
    (Outcome::Done,        &[Missing, RuleAccept, NoReviewer], Some(Status::Blocked),  Reason::NoEligibleParticipant,   Then::Inbox),
    (Outcome::Done,        &[Passed, Staged],                Some(Status::InReview),   Reason::SubmittedForReview,      Then::Wake(CauseKind::Stage)),
    (Outcome::Done,        &[Missing, RuleAccept, Staged],   Some(Status::InReview),   Reason::SubmittedForReview,      Then::Wake(CauseKind::Stage)),
    (Outcome::Done,        &[],                              Some(Status::Done),       Reason::CompletionAccepted,      Then::Nothing),
    (Outcome::Done,        &[Passed, RuleReview],            Some(Status::Done),       Reason::CompletionAccepted,      Then::Nothing),
    (Outcome::Done,        &[Missing, RuleAccept],           Some(Status::Done),       Reason::CompletionAccepted,      Then::Nothing),
];

async fn arrange(w: &World, helper: &Caller, index: usize, facts: &[Fact]) -> (String, Running) {
    let has = |fact| facts.contains(&fact);
    let rules = [(RuleReview, UnverifiedClaim::Review), (RuleAccept, UnverifiedClaim::Accept)];
    let rule = rules.into_iter().find_map(|(fact, rule)| has(fact).then_some(rule));
    w.set_rule(rule.unwrap_or(UnverifiedClaim::Wait)).await;

    let criteria = [(Passed, "passed"), (Failed, "failed"), (Missing, "missing")];
    let criteria: Vec<_> = criteria.iter().filter(|it| has(it.0)).map(|it| it.1).collect();
    let mut issue = with_criteria(&criteria);
    if has(Blocker) {
        issue.blocker_ids.push(w.admin.new_issue().await.id);
    }
    let reviewer = w.company.agent(&format!("reviewer {index}")).await;
    if has(Staged) || has(StageActive) || has(NoReviewer) {
        issue.policy = reviewed_by(&reviewer).policy;
    }
    let id = w.assign(issue).await;
    let running = Running::start(if has(Helper) { helper } else { &w.agent }, &id).await;

    for fact in facts {
        match fact {
            Closed => drop(w.admin.set_status(&id, Status::Done).await.unwrap()),
            StageActive if has(Helper) => {
                drop(w.admin.set_status(&id, Status::Done).await.unwrap())
            }
            StageActive => drop(running.set_status(&id, Status::Done).await.unwrap()),
            Overtaken => drop(w.admin.set_status(&id, Status::Backlog).await.unwrap()),
            Held => {
                for _ in 0..3 {
                    Running::start(helper, &id).await.end(Outcome::Failed).await;
                }
            }
            Card => drop(running.confirm(&id, "Deploy?").await.unwrap()),
            Approval => {
                let card = running.raise(&id, tool_call()).await.unwrap();
                w.admin.accept(&card.id).await.unwrap();
            }
            Passed => w.record(&id, "passed", true, "").await,
            Failed => w.record(&id, "failed", false, "").await,
            NoReviewer => {
                let disabled = Principal { disabled: true, ..Default::default() };
                w.change(&reviewer, "disabled", disabled).await;
            }
            Helper | Blocker | Missing | RuleReview | RuleAccept | Staged => {}
        }
    }
    (id, running)
}

/// What the events of a decision say that it did.
async fn consequence(w: &World, id: &str, events: &[Event]) -> Vec<Then> {
    let mut seen = Vec::from_iter(events.iter().filter_map(|event| {
        match (event.r#type(), event.payload.as_ref()?) {
            (EventType::WakeQueued, event::Payload::Wake(wake)) => Some(Then::Wake(wake.cause())),
            (EventType::InteractionCreated, _) => Some(Then::ReviewCard),
            _ => None,
        }
    }));
    if w.inbox(id).await.contains(&InboxItemKind::ReportedBlocker) {
        seen.push(Then::Inbox);
    }
    if seen.is_empty() { vec![Then::Nothing] } else { seen }
}

#[tokio::test]
async fn the_first_row_that_fits_decides_and_a_replay_doubles_nothing() {
    let w = World::new().await;
    let helper = w.company.agent("helper").await;
    for (index, &(outcome, facts, status, reason, then)) in CORPUS.iter().enumerate() {
        eprintln!("{outcome:?} with {facts:?}");
        let (id, running) = arrange(&w, &helper, index, facts).await;
        let before = w.history(&id).await;
        let report = FinishRunRequest { request_id: id.clone(), ..running.report(outcome) };
        let first = running.send(report.clone()).await;
        let after = w.history(&id).await;

        let decision = only(after.decisions[before.decisions.len()..].to_vec());
        let status = status.unwrap_or(before.issue.status());
        assert_eq!((decision.reason(), after.issue.status()), (reason, status));
        assert_eq!((decision.from_status(), decision.to_status()), (before.issue.status(), status));
        assert_eq!(decision.status_version, after.issue.status_version);
        assert_eq!(first.decision.as_ref(), Some(&decision));

        let assessment = only(after.assessments[before.assessments.len()..].to_vec());
        assert_eq!((&assessment.id, assessment.outcome()), (&decision.assessment_id, outcome));
        assert_eq!(assessment.rules_version, running.run.rules_version);
        assert_eq!(assessment.findings.len(), after.issue.criteria.len());

        let events = &after.events[before.events.len()..];
        assert_eq!(consequence(&w, &id, events).await, [then]);
        let ledger = decision.effects.iter().map(Effect::r#type);
        let expected = [EventType::RunFinished].into_iter().chain(ledger);
        let expected: Vec<_> = expected.chain([EventType::DecisionRecorded]).collect();
        assert_eq!(events.iter().map(Event::r#type).collect::<Vec<_>>(), expected);

        assert_eq!(running.send(report).await, FinishRunResponse { replayed: true, ..first });
        assert_eq!(w.history(&id).await, after);
    }
}

#[test]
fn the_corpus_has_every_reason() {
    for reason in (1..).map_while(|number| Reason::try_from(number).ok()) {
        assert!(CORPUS.iter().any(|case| case.3 == reason), "{reason:?} has no case");
    }
}

#[tokio::test]
async fn a_decision_and_its_effects_commit_together_or_not_at_all() {
    let w = World::new().await;
    let (id, running) = w.working().await;
    let before = w.history(&id).await;
    w.execute("ALTER TABLE decisions ADD CONSTRAINT fault CHECK (false)").await;
    running.runs().finish_run(running.report(Outcome::NeedsReview)).await.unwrap_err();
    assert_eq!(w.history(&id).await, before);
    assert_eq!(running.read().await.status(), RunStatus::Running);
}
