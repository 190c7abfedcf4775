//! Stopping runs.

use super::Draft;
use crate::{
    domain::{
        Id, Result,
        card::Card,
        changes::Signal,
        error::ensure,
        run::{Cause, Wake},
    },
    proto::{CauseKind, HoldCause, InteractionOutcome, RunStatus, StopCause},
};

impl Draft<'_> {
    pub(super) fn stop(
        &mut self,
        run_id: Option<Id>,
        reason: &str,
        cancel_issue: bool,
    ) -> Result<()> {
        let named = run_id.map(|id| self.place_of_run(id)).transpose()?;
        let repeated =
            named.is_some_and(|at| self.work.runs[at].stop_cause == Some(StopCause::StopRun));
        let cancels = cancel_issue && !self.work.issue.is_closed();
        if repeated && !cancels {
            return Ok(());
        }
        if let Some(run) = named.map(|at| &self.work.runs[at]).filter(|_| !repeated) {
            let retried = |cause: &Cause| cause.is(CauseKind::Retry, run.id);
            let retry_pending = self.work.wakes.iter().flat_map(|wake| &wake.causes).any(retried);
            ensure!(
                run.is_running()
                    || (retry_pending && matches!(run.status, RunStatus::Failed | RunStatus::Lost)),
                RunAlreadyEnded,
                "the run has ended as {}; to hold its issue, call StopRun with issue_id",
                run.status
            );
        }

        // The runs end before the issue closes, and their cards after, so that each has its own cause.
        let stopped =
            self.runs_where(|run| run.is_running() || (!repeated && Some(run.id) == run_id));
        for at in &stopped {
            self.mark_stopped(*at, StopCause::StopRun, reason);
        }
        if cancels {
            self.require_board_if_held()?;
            self.cancel()?;
        }
        let stopped_ids: Vec<_> = stopped.iter().map(|at| self.work.runs[*at].id).collect();
        let raised_by_them = |card: &Card| card.run_id.is_some_and(|id| stopped_ids.contains(&id));
        self.expire_cards(InteractionOutcome::RunStopped, |card| {
            card.is_approved() || raised_by_them(card)
        });
        self.drop_causes(is_part_of_a_retry);
        self.restart_attempts();
        if self.work.issue.is_closed() {
            // A closed issue takes no hold, so nothing may be left to start.
            self.drop_causes(|_, _| true);
        } else if self.work.issue.hold.as_ref().is_none_or(|hold| hold.cause != HoldCause::Stopped)
        {
            self.hold(HoldCause::Stopped, reason);
        }
        self.out.reply.run = stopped.first().map(|at| self.work.runs[*at].clone());
        self.out.reply.stopped_run_ids = stopped_ids;
        Ok(())
    }

    /// Stops one run, without a hold.
    pub(super) fn stop_run(&mut self, at: usize, cause: StopCause) {
        self.mark_stopped(at, cause, "");
        let run_id = Some(self.work.runs[at].id);
        self.expire_cards(InteractionOutcome::RunStopped, |card| card.run_id == run_id);
    }

    fn mark_stopped(&mut self, at: usize, cause: StopCause, reason: &str) {
        let run = &mut self.work.runs[at];
        (run.stop_cause, run.stop_actor_id) = (Some(cause), self.by.id());
        reason.clone_into(&mut run.stop_reason);
        if run.outcome.is_some() {
            run.provider_stop_time = run.provider_stop_time.or(run.end_time);
        }
        self.out.changes.signals.push(Signal::RunStopped(run.id));
        self.end_run(at, RunStatus::Stopped);
    }
}

/// Causes that arrived after a retry was scheduled are not part of it, and outlive its cancelling.
fn is_part_of_a_retry(wake: &Wake, cause: &Cause) -> bool {
    let mut from_here = wake.causes.iter().skip_while(|earlier| *earlier != cause);
    from_here.any(|later| later.kind == CauseKind::Retry)
}
