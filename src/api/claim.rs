//! The long poll that turns a wake into a run.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::{Api, Write};
use crate::{
    domain::{
        Command, Id, Reply, Result,
        command::{Address, Errand, IssueCommand, StartRun},
        values::{Digest, Millis},
    },
    live::Topic,
    proto::ErrorReason,
    store::Candidate,
};

pub(super) struct Claim {
    pub agent_ids: Vec<Id>,
    pub lease: Millis,
    pub secret: Digest,
    pub patience: Duration,
}

/// What one look at the pending wakes came to.
enum Found {
    Run(Box<Reply>),
    /// Nothing can start now. A wake that is backing off can after this long.
    Nothing(Option<Duration>),
}

impl Api {
    /// At the timeout, the reply has no run.
    pub(super) async fn claim(&self, write: Write, mut claim: Claim) -> Result<Reply> {
        let named_agents = !claim.agent_ids.is_empty();
        if !named_agents {
            claim.agent_ids = self.agents_of(&write).await?;
        }
        claim.agent_ids.sort_unstable();
        let result = self.poll(&write, &claim).await;
        // A fleet that lost an agent in mid-poll asked for nothing wrong, and only has to ask again.
        let denied = result.as_ref().is_err_and(|it| it.reason == ErrorReason::PermissionDenied);
        if denied && !named_agents {
            let left = self.agents_of(&write).await?;
            if claim.agent_ids.iter().any(|id| !left.contains(id)) {
                return Ok(Reply::default());
            }
        }
        result
    }

    /// Whose wakes a caller claims if it names nobody.
    async fn agents_of(&self, write: &Write) -> Result<Vec<Id>> {
        let caller = &write.call.caller;
        if caller.actor.is_agent() {
            return Ok(caller.actor.id().into_iter().collect());
        }
        let (actor, _) = self.pipeline.identify(&caller.identity).await?;
        Ok(actor.principal.iter().flat_map(|it| &it.runs_agent_ids).copied().collect())
    }

    async fn poll(&self, write: &Write, claim: &Claim) -> Result<Reply> {
        let give_up = Instant::now() + claim.patience;
        let actor = &write.call.caller.actor;
        let session = self.session(write.call.clone()).await?;
        let credential =
            session.feed.subscribe(actor.id().map(Topic::Principal).into_iter().collect());
        let topics = claim.agent_ids.iter().copied().map(Topic::Work).chain([Topic::Resumed]);
        let changes = session.feed.subscribe(topics.collect());
        if let Some(first) = self.begin_claim(write, claim).await? {
            return Ok(first);
        }

        // That command checked the credential, so an idle claim reads again only if given cause.
        let mut ended = Box::pin(async {
            if actor.valid_until.is_none() {
                tokio::select! {
                    _ = credential.hint() => {}
                    error = session.drained() => return error,
                }
            }
            session.ended().await
        });
        let turn =
            timeout_at(give_up, self.claimers.take((write.company_id(), claim.agent_ids.clone())));
        let turn = tokio::select! {
            turn = turn => turn.ok(),
            error = &mut ended => return Err(error),
        };
        let mut hinted = false;
        loop {
            // Neither the timeout nor a shutdown cuts this short, or a run would lose its token.
            let ready_in = match Box::pin(self.start_a_run(write, claim)).await? {
                Found::Run(reply) => return Ok(*reply),
                Found::Nothing(ready_in) => ready_in,
            };
            // The wake may have gone to an earlier attempt at this request that is still polling.
            if hinted
                && write.request.is_some()
                && let Some(first) = Box::pin(self.begin_claim(write, claim)).await?
            {
                return Ok(first);
            }
            let look_again = ready_in
                .map_or(give_up, |span| give_up.min(Instant::now() + span.min(claim.patience)));
            hinted = tokio::select! {
                hint = timeout_at(look_again, changes.hint()) => hint.is_ok(),
                error = &mut ended => return Err(error),
            };
            if turn.is_none() || (!hinted && look_again == give_up) || Instant::now() > give_up {
                return Ok(Reply::default());
            }
        }
    }

    /// Checks the caller's right to claim. Returns the first answer if the request has had one.
    async fn begin_claim(&self, write: &Write, claim: &Claim) -> Result<Option<Reply>> {
        let errand = Errand::ClaimWake { agent_ids: claim.agent_ids.clone(), secret: claim.secret };
        let begun = self.execute(write.clone(), Command::Begin(errand)).await?;
        Ok(begun.replayed.then_some(begun))
    }

    async fn start_a_run(&self, write: &Write, claim: &Claim) -> Result<Found> {
        let (mut agent_ids, mut passed_over) = (claim.agent_ids.clone(), Vec::new());
        loop {
            let candidates =
                self.store.candidates(write.company_id(), &agent_ids, &passed_over).await?;
            let ready: Vec<_> =
                candidates.iter().take_while(|it| it.ready_time <= it.now).collect();
            if ready.is_empty() {
                return Ok(Found::Nothing(
                    candidates.first().and_then(|it| (it.ready_time - it.now).to_std().ok()),
                ));
            }
            for &Candidate { id, issue_id, agent_id, .. } in ready {
                let start = StartRun {
                    agent_id,
                    wake_id: Some(id),
                    lease: claim.lease,
                    secret: claim.secret,
                };
                let refusal = match self
                    .on_issue(
                        write.clone(),
                        Address::issue(issue_id),
                        IssueCommand::StartRun(start),
                    )
                    .await
                {
                    Ok(reply) => return Ok(Found::Run(Box::new(reply))),
                    Err(refusal) => refusal,
                };
                match refusal.reason {
                    ErrorReason::CompanyHalted => return Ok(Found::Nothing(None)),
                    ErrorReason::AgentPaused | ErrorReason::RunLimitReached => {
                        agent_ids.retain(|id| *id != agent_id)
                    }
                    ErrorReason::NotFound
                    | ErrorReason::IssueHeld
                    | ErrorReason::RunAlreadyLive
                    | ErrorReason::Contention => {
                        passed_over.push(id);
                    }
                    _ => return Err(refusal),
                }
            }
        }
    }
}
