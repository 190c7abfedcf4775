//! An issue in the middle of a decision, and how its edits become [`Changes`](super::Changes).

use std::{collections::HashSet, sync::LazyLock};

use super::Decided;
use crate::{
    domain::{
        Actor, Id, Result, State, Time,
        authority::{Permit, reading::sees},
        card::Card,
        changes::{BlockerLink, Description, Premise, Signal, Version, WakeKey},
        command::Address,
        directory::Directory,
        inbox,
        issue::IssueView,
        records::{Decision, DecisionView, Event, Evidence},
        state::Work,
        values::{Ids, id_text},
    },
    proto::{EventSource, EventType, IssueChange, RecordAdded, event::Payload},
};

static COUNTERSIGN: LazyLock<Actor> = LazyLock::new(Actor::default);

pub(super) struct Draft<'a> {
    pub permit: &'a Permit,
    pub state: &'a State,
    pub directory: &'a Directory,
    pub now: Time,
    /// Whom the current step is recorded as: the caller, or Countersign.
    pub by: &'a Actor,
    pub source: EventSource,
    /// The issue as it was loaded. `None` for a new one.
    pub before: Option<&'a Work>,
    /// Whether the issue was open when the command met it, once it was settled.
    pub was_open: bool,
    pub work: Work,
    /// The loaded evidence, and what this decision adds.
    pub evidence: Vec<Evidence>,
    pub ids: &'a mut Ids,
    pub out: &'a mut Decided,
    /// Whether this issue has had an event, and whether a user caused one.
    touched: bool,
    touched_by_user: bool,
}

impl<'a> Draft<'a> {
    pub fn of(work: &'a Work, permit: &'a Permit, ids: &'a mut Ids, out: &'a mut Decided) -> Self {
        let evidence = permit.state().facts.evidence.clone();
        Self { before: Some(work), evidence, ..Self::fresh(work.clone(), permit, ids, out) }
    }

    pub fn fresh(work: Work, permit: &'a Permit, ids: &'a mut Ids, out: &'a mut Decided) -> Self {
        let (state, by) = (permit.state(), permit.actor());
        Self {
            permit,
            state,
            directory: &state.directory,
            now: state.now,
            by,
            source: if by.is_countersign() { EventSource::FollowUp } else { EventSource::Request },
            before: None,
            was_open: false,
            work,
            evidence: Vec::new(),
            ids,
            out,
            touched: false,
            touched_by_user: false,
        }
    }

    /// Runs a step whose events have another source.
    pub fn sourced<T>(&mut self, source: EventSource, step: impl FnOnce(&mut Self) -> T) -> T {
        let former = std::mem::replace(&mut self.source, source);
        let result = step(self);
        self.source = former;
        result
    }

    /// Runs a step that is Countersign's doing and not the caller's.
    pub fn on_its_own<T>(&mut self, source: EventSource, step: impl FnOnce(&mut Self) -> T) -> T {
        let former = std::mem::replace(&mut self.by, &COUNTERSIGN);
        let result = self.sourced(source, step);
        self.by = former;
        result
    }

    pub fn emit(&mut self, r#type: EventType, payload: Payload) {
        self.touched = true;
        self.touched_by_user |= self.by.is_user();
        self.out.changes.events.push(Event {
            issue_id: Some(self.work.issue.id),
            source: self.source,
            ..Event::new(r#type, payload, self.by)
        });
    }

    pub fn emit_issue(&mut self, r#type: EventType, details: IssueChange) {
        let issue = &self.work.issue;
        let (status, assignee_id) = (issue.status.into(), id_text(issue.assignee_id));
        self.emit(r#type, Payload::Issue(IssueChange { status, assignee_id, ..details }));
    }

    pub fn emit_record(&mut self, r#type: EventType, id: Id) {
        self.emit(r#type, Payload::Record(RecordAdded { id: id_text(id) }));
    }

    /// Marks a change that makes a new state for a watchdog. A watchdog's own changes make none.
    pub fn note_work(&mut self) {
        if !self.permit.as_watchdog() {
            self.work.issue.work_version += 1;
        }
    }

    /// Carries out a decision and records it, with the events that it caused as its ledger.
    pub fn record_decision(
        &mut self,
        carry_out: impl FnOnce(&mut Self, Id) -> Result<Decision>,
    ) -> Result<()> {
        let (id, from_status) = (self.ids.draw(), self.work.issue.status);
        let first_event = self.out.changes.events.len();
        let details = carry_out(self, id)?;
        let issue = &mut self.work.issue;
        issue.memory.last_decision_id = Some(id);
        let decision = Decision {
            id,
            issue_id: issue.id,
            from_status,
            to_status: issue.status,
            status_version: issue.status_version,
            effects: self.out.changes.events[first_event..].iter().map(Event::effect).collect(),
            create_time: self.now,
            ..details
        };
        self.emit_record(EventType::DecisionRecorded, id);
        let comment = self.out.reply.comment.as_ref().filter(|_| decision.comment_id.is_some());
        let comment = comment.map(|comment| comment.body.clone());
        self.out.reply.decision = Some(DecisionView { decision: decision.clone(), comment });
        self.out.changes.decisions.push(decision);
        Ok(())
    }

    /// Answers with the card and the run that the command named, and with the issue if asked.
    pub fn reply_to(&mut self, address: Address, with_issue: bool) {
        self.touch();
        let (work, reply) = (&self.work, &mut self.out.reply);
        let card_id = address.card_id.or(reply.card.as_ref().map(|card| card.id));
        reply.card = card_id.and_then(|id| work.card(id).ok().cloned());
        let run_id = address.run_id.or(reply.run.as_ref().map(|run| run.id));
        reply.run = run_id.and_then(|id| work.run(id).ok().cloned());
        reply.issue = (with_issue && sees(self.permit.actor(), &work.issue)).then(|| IssueView {
            issue: work.issue.clone(),
            description: work.description.clone(),
            blocker_ids: work.blockers.iter().map(|blocker| blocker.issue.id).collect(),
        });
    }

    fn touch(&mut self) {
        let issue = &mut self.work.issue;
        if self.touched {
            issue.update_time = self.now;
        }
        if self.touched_by_user {
            issue.memory.idle_runs = 0;
            issue.memory.activity_time = Some(self.now);
        }
    }

    /// Writes the difference between the issue as it was loaded and as it is now.
    pub fn finish(mut self) {
        self.touch();
        self.work.issue.due_time = self.work.due_time();
        let blank = Work::default();
        let (before, mut after) = (self.before.unwrap_or(&blank), self.work);
        let changes = &mut self.out.changes;
        let issue_id = after.issue.id;
        if self.before.is_some() {
            changes.versions.push(Version { id: issue_id, version: before.issue.version });
        }
        if !self.touched && after == *before {
            return;
        }

        let seen = after.blockers.iter().map(|blocker| blocker.issue);
        changes.premises.extend(
            seen.map(|it| Premise::StatusIsUnchanged {
                id: it.id,
                status_version: it.status_version,
            }),
        );
        if after.issue.is_closed() && !before.issue.is_closed() {
            changes.signals.push(Signal::IssueClosed(issue_id));
        }
        let stirred = !before.is_at_rest()
            || before.issue.work_version != after.issue.work_version
            || before.issue.watchdog != after.issue.watchdog;
        if stirred && after.is_at_rest() {
            let own = after.issue.watchdog.as_ref().map(|_| &issue_id);
            let watched = after.issue.ancestor_ids.iter().chain(own);
            changes.signals.extend(watched.copied().map(Signal::SubtreeMayRest));
        }

        let [old, new] = [before, &after].map(|work| HashSet::<_>::from_iter(inbox::entries(work)));
        changes.removed_inbox_entries.extend(old.difference(&new).cloned());
        changes.inbox_entries.extend(new.difference(&old).cloned());

        let links = |of: &Work, not_in: &Work| -> Vec<_> {
            let only = of.blockers.iter().filter(|blocker| !not_in.blockers.contains(blocker));
            only.map(|it| BlockerLink {
                issue_id,
                blocker_id: it.issue.id,
                added_by_id: it.added_by_id,
            })
            .collect()
        };
        changes.removed_blockers.extend(links(before, &after));
        changes.blockers.extend(links(&after, before));

        let kept: HashSet<Id> = after.wakes.iter().map(|wake| wake.id).collect();
        let gone = before.wakes.iter().filter(|wake| !kept.contains(&wake.id));
        changes.removed_wakes.extend(gone.map(|it| WakeKey {
            issue_id,
            agent_id: it.agent_id,
            kind: it.kind,
        }));
        changes.wakes.extend(after.wakes.into_iter().filter(|wake| !before.wakes.contains(wake)));

        // Cards and runs are never removed from a draft, so they keep their places.
        let runs = after.runs.into_iter().enumerate();
        changes
            .runs
            .extend(runs.filter(|(at, run)| before.runs.get(*at) != Some(run)).map(|(_, run)| run));
        for (at, card) in after.cards.into_iter().enumerate() {
            match before.cards.get(at) {
                None => changes.cards.push(card),
                Some(stored) if *stored != card => {
                    let response =
                        card.response.filter(|new| stored.response.as_ref() != Some(new));
                    changes.cards.push(Card { content: None, response, ..card });
                }
                Some(_) => {}
            }
        }

        if after.description != before.description {
            changes
                .descriptions
                .extend(after.description.map(|body| Description { issue_id, body }));
        }
        after.issue.version += 1;
        changes.issues.push(after.issue);
    }
}
