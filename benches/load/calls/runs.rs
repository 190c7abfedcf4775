//! Calls on wakes and runs.

use countersign::proto::*;

use super::{AN_HOUR, Calls, job};
use crate::{
    call,
    measure::Job,
    send,
    support::Caller,
    world::{World, prose},
};

impl Calls<'_> {
    pub(super) async fn on_runs(&self, name: &str) -> Option<Job> {
        let (World { admin, agent, .. }, text) = (self.world, prose(self.bytes));
        let finish = |(run, token): (Run, Caller)| {
            let outcome = RunOutcome::Done.into();
            send!(
                token,
                runs.finish_run,
                FinishRunRequest { run_id: run.id, outcome, summary: text.clone() }
            )
        };
        let stop = |(run, _): (Run, _)| {
            send!(
                admin,
                runs.stop_run,
                StopRunRequest { run_id: run.id, reason: "Wrong branch".into() }
            )
        };
        Some(match name {
            "StartRun" => job(send!(
                agent,
                runs.start_run,
                StartRunRequest { issue_id: self.issue().await.id, lease: AN_HOUR }
            )),
            "ClaimWake" => {
                self.issue().await;
                job(send!(agent, runs.claim_wake, ClaimWakeRequest { lease: AN_HOUR }))
            }
            "HeartbeatRun" => {
                let (run, token) = self.run().await;
                job(call!(token, runs.heartbeat_run, HeartbeatRunRequest { run_id: run.id }))
            }
            "FinishRun" => job(finish(self.run().await)),
            "StopRun" => job(stop(self.run().await)),
            "ResumeIssue" => {
                let issue_id = stop(self.run().await).await.issue.unwrap().id;
                job(send!(admin, runs.resume_issue, ResumeIssueRequest { issue_id }))
            }
            "GetRun" | "WatchRun" | "ListDecisions" | "ListAssessments" => {
                let Run { id: run_id, issue_id, .. } = finish(self.run().await).await.run.unwrap();
                match name {
                    "GetRun" => job(call!(admin, runs.get_run, GetRunRequest { run_id })),
                    "ListDecisions" => job(call!(
                        admin,
                        decisions.list_decisions,
                        ListDecisionsRequest { issue_id }
                    )),
                    "ListAssessments" => job(call!(
                        admin,
                        decisions.list_assessments,
                        ListAssessmentsRequest { issue_id }
                    )),
                    _ => {
                        let stream = call!(admin, runs.watch_run, WatchRunRequest { run_id });
                        job(async { stream.await.message().await.unwrap() })
                    }
                }
            }
            "ListRuns" => job(call!(admin, runs.list_runs, ListRunsRequest {})),
            "ListRuns, by agent" => {
                job(call!(admin, runs.list_runs, ListRunsRequest { agent_id: agent.id.clone() }))
            }
            "ListWakes" => job(call!(admin, runs.list_wakes, ListWakesRequest {})),
            _ => return None,
        })
    }
}
