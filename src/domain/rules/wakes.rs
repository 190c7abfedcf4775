//! Queuing, merging and cancelling wakes.

use super::Draft;
use crate::{
    domain::{
        Id, limits,
        run::{Cause, Wake},
        values::id_text,
    },
    proto::{CauseKind, EventType, RunKind, WakeChange, event::Payload},
};

impl Draft<'_> {
    /// Wakes a principal, if it is an agent and did not cause this itself.
    pub(super) fn wake(&mut self, id: Id, cause: Cause) {
        if !self.by.is_one(id) {
            self.queue_work(id, cause);
        }
    }

    pub(super) fn wake_assignee(&mut self, cause: Cause) {
        if let Some(id) = self.work.issue.assignee_id.filter(|_| !self.work.issue.is_closed()) {
            self.wake(id, cause);
        }
    }

    /// Wakes an agent even for its own doing.
    pub(super) fn queue_work(&mut self, id: Id, cause: Cause) {
        if self.directory.is_agent(id) {
            self.queue_wake(id, RunKind::Work, cause);
        }
    }

    /// Adds a cause to the agent's pending wake of this kind, which it makes if there is none.
    pub(super) fn queue_wake(&mut self, agent_id: Id, kind: RunKind, cause: Cause) -> &mut Wake {
        let wakes = &mut self.work.wakes;
        let at = wakes
            .iter()
            .position(|it| (it.agent_id, it.kind) == (agent_id, kind))
            .unwrap_or_else(|| {
                wakes.push(Wake {
                    id: self.ids.draw(),
                    issue_id: self.work.issue.id,
                    agent_id,
                    kind,
                    causes: Vec::new(),
                    attempt: 1,
                    ready_time: self.now,
                    create_time: self.now,
                });
                wakes.len() - 1
            });
        let cause_kind = cause.kind;
        if merge(&mut wakes[at].causes, Cause { actor_id: self.by.id(), ..cause }) {
            self.emit_wake(EventType::WakeQueued, self.work.wakes[at].id, agent_id, cause_kind);
        }
        &mut self.work.wakes[at]
    }

    /// Takes away the causes that are moot, and cancels the wakes that this leaves with no point.
    pub(super) fn drop_causes(&mut self, moot: impl Fn(&Wake, &Cause) -> bool) {
        for mut wake in std::mem::take(&mut self.work.wakes) {
            if wake.causes.iter().any(|cause| moot(&wake, cause)) {
                wake.causes = wake.causes.iter().filter(|it| !moot(&wake, it)).cloned().collect();
                if wake
                    .causes
                    .iter()
                    .all(|it| matches!(it.kind, CauseKind::Retry | CauseKind::Interrupted))
                {
                    self.emit_wake(
                        EventType::WakeCancelled,
                        wake.id,
                        wake.agent_id,
                        CauseKind::Unspecified,
                    );
                    continue;
                }
            }
            self.work.wakes.push(wake);
        }
    }

    /// Whether a cause still asks this agent for a decision.
    pub(super) fn awaits_decision(&self, agent_id: Id, cause: &Cause) -> bool {
        let review = self.work.issue.review.as_ref();
        let at_gate = review.filter(|review| cause.is(CauseKind::Stage, review.gate_id));
        at_gate.is_some_and(|review| review.undecided_ids().any(|id| id == agent_id))
            || self
                .work
                .pending_cards()
                .any(|card| cause.is(CauseKind::InteractionAddressed, card.id))
    }

    fn emit_wake(&mut self, r#type: EventType, wake_id: Id, agent_id: Id, cause: CauseKind) {
        let (wake_id, agent_id) = (id_text(wake_id), id_text(agent_id));
        self.emit(r#type, Payload::Wake(WakeChange { wake_id, agent_id, cause: cause.into() }));
    }
}

/// Adds a cause unless it is there. Says whether it was new.
pub(super) fn merge(causes: &mut Vec<Cause>, cause: Cause) -> bool {
    let same = |it: &Cause| {
        (it.kind, it.subject_id, &it.cancelled_blocker_ids)
            == (cause.kind, cause.subject_id, &cause.cancelled_blocker_ids)
    };
    if causes.iter().any(same) {
        return false;
    }
    // The thread keeps every comment, so a wake needs only the latest. Each card keeps its cause.
    let limit = match cause.kind {
        CauseKind::InteractionAddressed | CauseKind::InteractionEnded => limits::PENDING_CARDS,
        _ => limits::CAUSES_OF_A_KIND,
    };
    let mut of_its_kind = (0..causes.len()).filter(|at| causes[*at].kind == cause.kind);
    if let Some(oldest) = of_its_kind.next().filter(|_| of_its_kind.count() + 1 >= limit) {
        causes.remove(oldest);
    }
    causes.push(cause);
    true
}
