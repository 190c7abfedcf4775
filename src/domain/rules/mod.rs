//! The rules: from a permitted command to the changes that it makes.
//!
//! A command on an issue runs in three steps. `settle` applies what time and other issues have
//! already made true, the command makes its change, and `advance` takes the automatic steps that
//! follow from the result. A card ends in one function (`cards`) and a status changes in one
//! (`status`), so no path can forget what goes with them.

mod advance;
mod assignment;
mod blockers;
mod cards;
mod claims;
mod comments;
mod company;
mod create;
mod documents;
mod draft;
mod edit;
mod evidence;
mod holds;
mod policy;
mod principals;
mod raise;
mod resolve;
mod retire;
mod review;
mod runs;
mod settle;
mod status;
mod stop;
mod tool_actions;
mod wakes;

use self::draft::Draft;
use super::{
    Changes, Command, Error, Id, Reply, Result,
    authority::Permit,
    changes::Premise,
    command::{Address, IssueCommand},
    values::Ids,
};

/// What a command writes and what it answers.
#[derive(Debug, Default)]
pub struct Decided {
    pub changes: Changes,
    pub reply: Reply,
}

/// Decides a command. `seed` makes its new ids, so equal inputs give equal results.
pub fn decide(permit: &Permit, seed: u64) -> Result<Decided> {
    let (state, actor) = (permit.state(), permit.actor());
    let mut ids = Ids::new(state.now, seed);
    let mut out = Decided::default();
    match permit.command() {
        Command::Company(command) => company::decide(permit, command, &mut ids, &mut out)?,
        Command::CreateIssue(new) => create::issue(permit, new, &mut ids, &mut out)?,
        Command::Ask(card) => create::issue_for_card(permit, card, &mut ids, &mut out)?,
        Command::Issue(address, command) => {
            let work = state.work.as_ref().ok_or_else(|| Error::not_found(address.noun()))?;
            let mut draft = Draft::of(work, permit, &mut ids, &mut out);
            draft.settle();
            permit.confirm_on(&draft.work)?;
            draft.apply(*address, command)?;
            draft.advance()?;
            draft.reply_to(*address, command.replies_with_issue());
            draft.finish();
        }
        Command::Begin(_) => {}
    }

    out.changes.expire_by(actor.valid_until);
    // On its own issue, the issue's version already guards a run's liveness.
    let guarded_id = out.changes.versions.first().map(|seen| seen.id);
    if let Some(run) = actor.run.as_ref().filter(|run| Some(run.issue_id) != guarded_id)
        && !actor.run_has_ended
    {
        out.changes.premises.push(Premise::RunIsLive { id: run.id });
    }
    Ok(out)
}

impl Draft<'_> {
    fn apply(&mut self, address: Address, command: &IssueCommand) -> Result<()> {
        let card_id = || named(address.card_id, "interaction_id");
        let run_id = || named(address.run_id, "run_id");
        match command {
            IssueCommand::Update(patch) => self.update(patch),
            IssueCommand::SetStatus(set) => self.request_status(set),
            IssueCommand::DecideStage { gate_id, verdict, comment } => {
                self.decide_stage(*gate_id, *verdict, comment)
            }
            IssueCommand::Comment { body, handoff } => self.comment(body, *handoff),
            IssueCommand::PutDocument { key, body, base_revision } => {
                self.put_document(key, body, *base_revision)
            }
            IssueCommand::RecordEvidence(evidence) => self.record_evidence(evidence),
            IssueCommand::Checkout => self.check_out(),
            IssueCommand::RaiseCard(card) => self.raise(card, None),
            IssueCommand::Resolve { resolution, note } => {
                self.resolve(card_id()?, resolution, note)
            }
            IssueCommand::Withdraw { reason } => self.withdraw(card_id()?, reason),
            IssueCommand::ClaimToolAction => self.claim_tool_action(card_id()?),
            IssueCommand::ReportToolAction { state, result } => {
                self.report_tool_action(card_id()?, *state, result)
            }
            IssueCommand::StartRun(start) => self.start_run(start),
            IssueCommand::ReplaceRunToken { secret } => self.replace_run_token(run_id()?, *secret),
            IssueCommand::Heartbeat { lease } => self.heartbeat(run_id()?, *lease),
            IssueCommand::FinishRun(report) => self.finish_run(run_id()?, report),
            IssueCommand::Stop { reason, cancel_issue } => {
                self.stop(address.run_id, reason, *cancel_issue)
            }
            IssueCommand::Resume => {
                self.resume();
                Ok(())
            }
            IssueCommand::Settle => {
                self.take_follow_ups();
                Ok(())
            }
            IssueCommand::RetireReview { .. } => self.retire_review(card_id()?),
        }
    }
}

fn named(id: Option<Id>, field: &str) -> Result<Id> {
    id.ok_or_else(|| Error::invalid(field, "is required"))
}
