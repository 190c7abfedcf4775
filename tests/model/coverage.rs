//! Counts what a test has reached, since a promise holds trivially where nothing happens.

use std::{collections::BTreeMap, fmt};

use countersign::{
    domain::Changes,
    proto::{stored::Named, *},
};

use crate::world::World;

#[derive(Default)]
pub struct Coverage(BTreeMap<String, u64>);

impl Coverage {
    pub fn note(&mut self, group: &str, what: impl fmt::Display) {
        *self.0.entry(format!("{group} {what}")).or_default() += 1;
    }

    pub fn note_changes(&mut self, before: &World, changes: &Changes) {
        self.note_each("event", changes.events.iter().map(|it| it.r#type));
        self.note_each("card", changes.cards.iter().filter_map(|it| it.outcome));
        self.note_each("origin", changes.cards.iter().map(|it| it.origin));
        self.note_each("action", changes.cards.iter().filter_map(|it| it.action_state));
        self.note_each("run", changes.runs.iter().map(|it| it.status));
        self.note_each("stop", changes.runs.iter().filter_map(|it| it.stop_cause));
        self.note_each(
            "hold",
            changes.issues.iter().filter_map(|it| Some(it.hold.as_ref()?.cause)),
        );
        self.note_each("cause", changes.wakes.iter().flat_map(|it| &it.causes).map(|it| it.kind));
        self.note_each("decision", changes.decisions.iter().filter_map(|it| it.reason));
        for decision in changes.decisions.iter().filter(|it| it.from_status != it.to_status) {
            if decision.to_status == IssueStatus::Done {
                self.note("done by", decision.kind);
                let review = before.issues[&decision.issue_id].review.as_ref();
                if review.is_some_and(|it| it.stage_index > 0 && !it.approver_ids.is_empty()) {
                    self.note("done by", "a later stage's quorum");
                }
            }
        }
        if changes.events.iter().any(|event| event.source == EventSource::Reconciler) {
            self.note("review", "retired");
        }
    }

    fn note_each(&mut self, group: &str, values: impl Iterator<Item: fmt::Display>) {
        values.for_each(|value| self.note(group, value));
    }

    pub fn assert_complete(&self) {
        let wanted = [
            all::<InteractionOutcome>("card"),
            all::<InteractionOrigin>("origin"),
            all::<ToolActionState>("action"),
            all::<RunStatus>("run"),
            all::<StopCause>("stop"),
            all::<HoldCause>("hold"),
            all::<CauseKind>("cause"),
            all::<DecisionReason>("decision"),
            all::<DecisionKind>("done by"),
        ];
        self.assert_reached(wanted.iter().flatten().map(String::as_str).chain([
            "done by a later stage's quorum",
            "review retired",
            "late commit admitted",
            "late commit refused",
            "refusal RUN_NOT_LIVE",
            "refusal ALREADY_CLAIMED",
            "refusal ALREADY_DECIDED",
            "refusal WATCHDOG_FORBIDDEN",
        ]));
    }

    pub fn assert_reached<'a>(&self, wanted: impl IntoIterator<Item = &'a str>) {
        let missed: Vec<_> = wanted.into_iter().filter(|it| !self.0.contains_key(*it)).collect();
        assert!(missed.is_empty(), "the promises held, but these were never reached: {missed:?}");
    }
}

fn all<E: Named>(group: &str) -> Vec<String> {
    let values = (1..).map_while(|number| E::try_from(number).ok());
    values.map(|value| format!("{group} {}", value.name())).collect()
}

impl fmt::Display for Coverage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(what, count)| writeln!(formatter, "{count:>9}  {what}"))
    }
}
