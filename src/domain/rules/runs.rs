//! A run's life: starting, heartbeats, finishing, being lost and being retried.

use super::{Draft, wakes::merge};
use crate::{
    domain::{
        Error, Id, Result,
        changes::{Premise, Signal},
        command::{Report, StartRun},
        error::ensure,
        limits,
        run::{Admission, Cause, Run, Wake},
        values::{Digest, Millis, id_text},
    },
    proto::{
        CauseKind, ErrorReason, EventType, HoldCause, IssueStatus, RunChange, RunKind, RunOutcome,
        RunStatus, WaitingOn, event::Payload,
    },
};

impl Draft<'_> {
    pub(super) fn runs_where(&self, fits: impl Fn(&Run) -> bool) -> Vec<usize> {
        self.work.runs.iter().enumerate().filter(|(_, run)| fits(run)).map(|(at, _)| at).collect()
    }

    pub(super) fn place_of_run(&self, id: Id) -> Result<usize> {
        self.work
            .runs
            .iter()
            .position(|run| run.id == id)
            .ok_or_else(|| Error::not_found("the run"))
    }

    pub(super) fn start_run(&mut self, start: &StartRun) -> Result<()> {
        let agent_id = start.agent_id;
        self.admit(agent_id)?;
        let wake = self.take_wake(start)?;
        let kind = wake.as_ref().map_or(RunKind::Work, |wake| wake.kind);
        let issue = &mut self.work.issue;
        issue.memory.idle_runs += 1;
        issue.begun = true;
        if issue.assignee_id == Some(agent_id) {
            // The work has moved on from whatever the run before claimed.
            issue.memory.waiting_claim = None;
            if issue.status == IssueStatus::Todo {
                self.set_status(IssueStatus::InProgress);
            }
        }

        let (company, rules) = (&self.directory.company, &self.directory.rules);
        let mut run = Run {
            id: self.ids.draw(),
            issue_id: self.work.issue.id,
            agent_id,
            runner_id: self.by.principal_id()?,
            kind,
            status: RunStatus::Running,
            attempt: wake.as_ref().map_or(1, |wake| wake.attempt),
            causes: wake.map(|wake| wake.causes).unwrap_or_default(),
            idle_runs: self.work.issue.memory.idle_runs,
            halt_count: company.halt_count,
            rules_version: rules.version,
            unverified_claim: rules.unverified_claim,
            secret_digest: start.secret,
            lease_millis: start.lease,
            limit_time: company.max_run_millis.after(self.now),
            start_time: self.now,
            ..Run::default()
        };
        run.renew(self.now);
        self.out.reply.run = Some(run.clone());
        self.work.runs.push(run);
        self.emit_run(EventType::RunStarted, self.work.runs.len() - 1);
        Ok(())
    }

    fn admit(&mut self, agent_id: Id) -> Result<()> {
        let admission = Admission {
            held: self.work.issue.hold.is_some(),
            already_running: self.work.live_run_of(agent_id, self.now).is_some(),
            live_run_count: self.state.facts.live_run_count,
        };
        let limit = self.directory.find("agent_id", agent_id)?.max_concurrent_runs;
        self.out.changes.premises.push(Premise::AgentIsWithinLimit { id: agent_id, limit });
        let (reason, message) = match admission.obstacle(self.directory, agent_id) {
            None => return Ok(()),
            Some(WaitingOn::Halted) => return self.directory.company.require_running(),
            Some(WaitingOn::Held) => return self.work.issue.require_unheld(),
            Some(WaitingOn::AlreadyRunning) => {
                (ErrorReason::RunAlreadyLive, "the agent has a live run on this issue already")
            }
            Some(WaitingOn::AtLimit) => (
                ErrorReason::RunLimitReached,
                "the agent is at its max_concurrent_runs; finish one first",
            ),
            Some(_) => {
                (ErrorReason::AgentPaused, "the agent is paused or disabled, so no run starts")
            }
        };
        Err(Error::new(reason, message))
    }

    /// A claim needs its own wake, and ready. StartRun takes any, and work before a check.
    fn take_wake(&mut self, start: &StartRun) -> Result<Option<Wake>> {
        let fits = |wake: &Wake| {
            wake.agent_id == start.agent_id
                && start.wake_id.is_none_or(|id| id == wake.id && wake.ready_time <= self.now)
        };
        let wakes = &mut self.work.wakes;
        let at = (0..wakes.len()).filter(|at| fits(&wakes[*at])).min_by_key(|at| wakes[*at].kind);
        if at.is_none() {
            ensure!(start.wake_id.is_none(), Error::not_found("the wake"));
            self.work.issue.require_open()?;
        }
        Ok(at.map(|at| self.work.wakes.remove(at)))
    }

    pub(super) fn replace_run_token(&mut self, run_id: Id, secret: Digest) -> Result<()> {
        let at = self.place_of_run(run_id)?;
        self.work.runs[at].secret_digest = secret;
        self.emit_run(EventType::RunTokenReplaced, at);
        Ok(())
    }

    pub(super) fn heartbeat(&mut self, run_id: Id, lease: Option<Millis>) -> Result<()> {
        let at = self.place_of_run(run_id)?;
        let run = &mut self.work.runs[at];
        if run.is_running() {
            run.lease_millis = lease.unwrap_or(run.lease_millis);
            run.renew(self.now);
        }
        Ok(())
    }

    pub(super) fn finish_run(&mut self, run_id: Id, report: &Report) -> Result<()> {
        let at = self.place_of_run(run_id)?;
        let run = &mut self.work.runs[at];
        let cut_short = matches!(run.status, RunStatus::Stopped | RunStatus::Lost);
        ensure!(
            run.is_running() || cut_short,
            RunAlreadyEnded,
            "the run was finished before, as {}; its first report stands",
            run.status
        );
        if run.outcome.is_some() {
            return Ok(());
        }
        run.outcome = Some(report.outcome);
        (run.summary, run.revision) = (report.summary.clone(), report.revision.clone());
        if cut_short {
            run.provider_stop_time = Some(self.now);
            self.emit_run(EventType::RunEndConfirmed, at);
            return Ok(());
        }

        let failed = report.outcome == RunOutcome::Failed;
        self.end_run(at, if failed { RunStatus::Failed } else { RunStatus::Succeeded });
        self.judge_run(at)?;
        let run = &self.work.runs[at];
        let undecided = run.causes.iter().any(|cause| self.awaits_decision(run.agent_id, cause));
        if undecided && !failed && report.outcome != RunOutcome::Released {
            self.retry(at);
        }
        self.break_loop();
        Ok(())
    }

    pub(super) fn lose_run(&mut self, at: usize) {
        self.end_run(at, RunStatus::Lost);
        self.retry(at);
        self.break_loop();
    }

    /// The one place where a run ends.
    pub(super) fn end_run(&mut self, at: usize, status: RunStatus) {
        let run = &mut self.work.runs[at];
        run.status = status;
        run.end_time.get_or_insert(self.now.min(run.lease_expire_time));
        let run_id = run.id;
        self.work.issue.work_version += i64::from(run.kind == RunKind::Work);
        self.work.issue.memory.activity_time = Some(self.now);
        let r#type = match status {
            RunStatus::Stopped => EventType::RunStopped,
            RunStatus::Lost => EventType::RunLost,
            _ => EventType::RunFinished,
        };
        self.emit_run(r#type, at);
        self.give_up_on_claims(|card| card.claim_run_id == Some(run_id));
        self.out.changes.signals.push(Signal::RunEnded(run_id));
    }

    /// Queues another attempt after a backoff, or holds the issue if this was the last.
    pub(super) fn retry(&mut self, at: usize) {
        let (attempt, now) = (self.work.runs[at].attempt, self.now);
        let exhausted = attempt >= limits::RUN_ATTEMPTS;
        // A closed issue takes no hold, so there the last attempt is the end.
        if self.closed_during(at) || (exhausted && self.work.issue.is_closed()) {
            return;
        }
        let backoff = self.directory.company.retry_backoff_millis;
        let wake = self.requeue(at, CauseKind::Retry);
        if exhausted {
            self.hold_for_the_board(HoldCause::AttemptsExhausted);
        } else {
            wake.attempt = attempt + 1;
            wake.ready_time = Millis(backoff.0 * if attempt > 1 { 4 } else { 1 }).after(now);
        }
    }

    /// Gives back the wake of a run that was interrupted through no fault of its own.
    pub(super) fn return_wake(&mut self, at: usize) {
        if self.closed_during(at) {
            return;
        }
        let attempt = self.work.runs[at].attempt;
        self.requeue(at, CauseKind::Interrupted).attempt = attempt;
        let idle_runs = &mut self.work.issue.memory.idle_runs;
        *idle_runs = (*idle_runs - 1).max(0);
    }

    /// Closing makes a run's causes moot. A run that began on a closed issue, for a mention or a
    /// watchdog's check, still has them.
    fn closed_during(&self, at: usize) -> bool {
        let (issue, run) = (&self.work.issue, &self.work.runs[at]);
        issue.is_closed() && issue.close_time.is_none_or(|time| run.start_time < time)
    }

    /// The run's causes come first, then `why`, then the causes that have arrived since it began.
    fn requeue(&mut self, at: usize, why: CauseKind) -> &mut Wake {
        let run = &self.work.runs[at];
        let (agent_id, kind, why) = (run.agent_id, run.kind, Cause::new(why, run.id));
        let carried = run.causes.iter().filter(|cause| match cause.kind {
            CauseKind::Retry | CauseKind::Interrupted => false,
            CauseKind::Stage | CauseKind::InteractionAddressed => {
                self.awaits_decision(agent_id, cause)
            }
            _ => true,
        });
        let mut causes: Vec<_> = carried.cloned().chain([why.clone()]).collect();
        let wake = self.queue_wake(agent_id, kind, why);
        for newer in std::mem::take(&mut wake.causes) {
            merge(&mut causes, newer);
        }
        wake.causes = causes;
        wake
    }

    fn emit_run(&mut self, r#type: EventType, at: usize) {
        let run = &self.work.runs[at];
        let change = RunChange {
            run_id: id_text(run.id),
            agent_id: id_text(run.agent_id),
            status: run.status.into(),
            outcome: run.outcome.unwrap_or_default().into(),
            stop_cause: run.stop_cause.unwrap_or_default().into(),
        };
        self.emit(r#type, Payload::Run(change));
    }
}
