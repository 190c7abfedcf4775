//! Random commands by random callers over the pure rules, with the promises checked at every step.
//!
//! `MODEL_STEPS` sets the length of each test, and `MODEL_SEED` its first seed. A failure prints
//! the last calls, and the seed that repeats it.

#![allow(clippy::expect_used, clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod calls;
mod cast;
mod coverage;
mod dice;
mod episode;
mod gates;
mod load;
mod oracle;
mod rare;
mod replay;
mod waits;
mod world;

use countersign::proto::IssueStatus;

use self::{
    coverage::Coverage,
    episode::{Episode, STEPS},
};

fn seeds() -> std::ops::Range<u64> {
    let number = |name, default| std::env::var(name).map_or(default, |it| it.parse().expect(name));
    let first = number("MODEL_SEED", 0);
    first..first + number("MODEL_STEPS", 40_000_u64).div_ceil(STEPS)
}

#[test]
fn the_promises_hold_whoever_calls_whatever() {
    let mut coverage = Coverage::default();
    for seed in seeds() {
        let mut episode = Episode::new(seed, &mut coverage);
        (0..STEPS).for_each(|_| episode.step());
    }
    println!("{} steps\n{coverage}", seeds().count() as u64 * STEPS);
    coverage.assert_complete();
}

/// The executor even has the help of every agent, member and service that the policy does not name.
#[test]
fn an_executor_never_reaches_done_without_the_named_approvals() {
    let mut coverage = Coverage::default();
    for seed in seeds() {
        let mut episode = Episode::without_approvers(seed, &mut coverage);
        for _ in 0..STEPS {
            episode.step();
            // An issue that was made to carry a card has no policy.
            let mut gated = episode.world.issues.values().filter(|it| !it.policy.is_empty());
            assert_eq!(gated.find(|issue| issue.status == IssueStatus::Done), None);
        }
    }
    coverage.assert_reached([
        "event STAGE_OPENED",
        "decision SUBMITTED_FOR_REVIEW",
        "refusal REVIEW_IN_PROGRESS",
        "refusal ASSIGNEE_IS_PARTICIPANT",
    ]);
}
