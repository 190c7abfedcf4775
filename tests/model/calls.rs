//! Draws calls. Most are ones that might succeed, since chance alone would rarely get far.

use countersign::{
    domain::{
        Command, Id,
        command::*,
        directory::Principal,
        issue::Issue,
        values::{Digest, Millis},
    },
    proto::{IssueStatus as Status, RunOutcome, ToolActionState, UnverifiedClaim, Verdict},
};

use crate::{
    dice::Dice,
    load::{Call, Who},
};

/// A command, and the principal who is likeliest to be allowed it.
type Drawn = (Option<Id>, Command);

impl Dice<'_> {
    pub fn call(&mut self) -> Call {
        let (likely_id, command) = loop {
            if let Some(drawn) = self.command() {
                break drawn;
            }
        };
        let id = likely_id.filter(|_| self.chance(85)).unwrap_or_else(|| self.anyone());
        Call::new(self.credential(id, &command), command)
    }

    fn credential(&mut self, id: Id, command: &Command) -> Who {
        let (world, needs) = (self.world, command.needs());
        let card_issue_id = needs.card_id.map(|id| world.cards[&id].issue_id);
        let issue_id = needs.issue_id.or(card_issue_id);
        let fitting =
            world.live_runs().find(|run| run.agent_id == id && Some(run.issue_id) == issue_id);
        let recent = self.pick(world.runs.values().rev().filter(|run| run.agent_id == id).take(3));
        match command {
            Command::Issue(_, IssueCommand::StartRun(_)) if self.chance(95) => Who::Principal(id),
            Command::Issue(_, IssueCommand::Resolve { .. }) if self.chance(10) => {
                Who::Relay { service_id: self.cast.service, user_id: id }
            }
            _ => (needs.run_id.filter(|run_id| world.runs[run_id].agent_id == id))
                .or(fitting.map(|run| run.id))
                .filter(|_| self.chance(85))
                .or(recent.map(|run| run.id).filter(|_| self.chance(25)))
                .map_or(Who::Principal(id), Who::Run),
        }
    }

    fn command(&mut self) -> Option<Drawn> {
        let open_count = self.world.issues.values().filter(|issue| !issue.is_closed()).count();
        match self.random.u8(..100) {
            ..20 if open_count < 3 => {
                Some((None, Command::CreateIssue(Box::new(self.new_issue()))))
            }
            0 => Some((None, Command::Ask(Box::new(self.new_card())))),
            1..4 => Some((Some(self.cast.admin), Command::Company(self.on_company()?))),
            4..26 => self.on_card(),
            26..46 => self.on_run(),
            _ => self.on_issue(),
        }
    }

    fn on_issue(&mut self) -> Option<Drawn> {
        let (world, cast) = (self.world, self.cast);
        let any = self.chance(8);
        let issue = self.pick(world.issues.values().filter(|it| any || !it.is_closed()))?;
        let (assignee, board) = (issue.assignee_id, Some(cast.board));
        let (likely_id, command) = match self.random.u8(..100) {
            ..40 if issue.hold.is_some() => (board, IssueCommand::Resume),
            ..40 if issue.is_closed() => (board, self.set_status(Status::Todo)),
            ..55 if issue.review.is_some() => self.on_stage(issue)?,
            ..10 => (assignee, self.set_status(Status::Done)),
            10..20 => {
                let status = Status::try_from(self.random.i32(1..=7)).unwrap();
                (self.one([assignee, board]), self.set_status(status))
            }
            20..55 => {
                let wake = self.pick(world.wakes.iter().filter(|wake| wake.issue_id == issue.id));
                let agent_id = wake.map(|wake| wake.agent_id).or(assignee)?;
                let wake_id = wake.map(|wake| wake.id).filter(|_| self.chance(50));
                let lease = Millis::seconds(self.one([60, 3600]));
                let start = StartRun { agent_id, wake_id, lease, secret: Digest::default() };
                (Some(self.one([agent_id, cast.service])), IssueCommand::StartRun(start))
            }
            55..68 => (assignee, IssueCommand::RaiseCard(Box::new(self.new_card()))),
            68..74 => {
                let body = self.one(["LGTM, approved", "@builder go on", "@tester @guest look"]);
                (None, IssueCommand::Comment { body: body.into(), handoff: self.chance(50) })
            }
            74..83 => (self.one([assignee, board]), IssueCommand::Update(Box::new(self.patch()))),
            83..91 => {
                let (criterion_id, passed, revision) =
                    ("tests".into(), self.chance(60), self.revision());
                let evidence = NewEvidence { criterion_id, passed, revision, ..Default::default() };
                (Some(cast.service), IssueCommand::RecordEvidence(evidence))
            }
            91..95 => {
                let base_revision =
                    world.documents.iter().filter(|it| it.issue_id == issue.id).count();
                let (key, body) = ("plan".into(), "Steps".into());
                (
                    assignee,
                    IssueCommand::PutDocument { key, body, base_revision: base_revision as i64 },
                )
            }
            95..98 => (Some(self.one(cast.executors)), IssueCommand::Checkout),
            _ => (board, self.stop()),
        };
        Some((likely_id, Command::Issue(Address::issue(issue.id), command)))
    }

    fn on_stage(&mut self, issue: &Issue) -> Option<(Option<Id>, IssueCommand)> {
        let review = issue.review.as_ref()?;
        let (verdict, status) = match self.chance(65) {
            true => (Verdict::Approve, Status::Done),
            false => (Verdict::RequestChanges, Status::InProgress),
        };
        let gate_id = if self.chance(95) { review.gate_id } else { issue.id };
        let decide = IssueCommand::DecideStage { gate_id, verdict, comment: self.comment() };
        let command = if self.chance(70) { decide } else { self.set_status(status) };
        // By the policy, so that those whom the round left out try too.
        let named = issue.policy.get(review.stage_index).or(review.stage())?;
        Some((self.pick(&named.participant_ids).copied(), command))
    }

    fn on_card(&mut self) -> Option<Drawn> {
        let (world, any) = (self.world, self.chance(10));
        let card = self.pick(world.cards.values().filter(|card| any || card.is_unsettled()))?;
        let retirement = card.origin_id.and_then(|id| world.decisions.get(&id));
        let (likely_id, command) = match (card.action_state, self.random.u8(..100)) {
            (Some(ToolActionState::Approved), _) | (Some(_), ..15) => {
                (card.creator_id, IssueCommand::ClaimToolAction)
            }
            (Some(_), _) if !card.is_pending() => {
                let state = self.one([ToolActionState::Executed, ToolActionState::Failed]);
                (card.creator_id, IssueCommand::ReportToolAction { state, result: String::new() })
            }
            // Some cards are left to time, to comments and to Stop.
            (_, ..60) if retirement.is_some() || card.supersede_on_user_comment => return None,
            (_, 90..) => (card.creator_id, IssueCommand::Withdraw { reason: String::new() }),
            _ => {
                let (resolution, note) = (self.resolution(card), self.comment());
                let resolver_id = self.pick(&card.addressee_ids).unwrap_or(&self.cast.board);
                (Some(*resolver_id), IssueCommand::Resolve { resolution, note })
            }
        };
        Some((likely_id, Command::Issue(Address::card(card.id, None), command)))
    }

    fn on_run(&mut self) -> Option<Drawn> {
        let (world, any) = (self.world, self.chance(15));
        let run =
            self.pick(world.runs.values().rev().filter(|run| any || run.is_running()).take(4))?;
        let (likely_id, command) = match self.random.u8(..100) {
            ..8 => (self.one([self.cast.board, self.cast.service]), self.stop()),
            8..25 => (run.agent_id, IssueCommand::Heartbeat { lease: None }),
            _ => {
                let outcome =
                    RunOutcome::try_from(self.one([1, 1, 1, 1, 1, 2, 3, 4, 5, 5, 6])).unwrap();
                let report = Report { outcome, revision: self.revision(), ..Report::default() };
                (run.agent_id, IssueCommand::FinishRun(report))
            }
        };
        Some((Some(likely_id), Command::Issue(Address::run(run.id), command)))
    }

    fn on_company(&mut self) -> Option<CompanyCommand> {
        let directory = &self.world.directory;
        Some(match self.random.u8(..100) {
            _ if directory.company.halt.is_some() => CompanyCommand::Resume,
            ..5 => CompanyCommand::Halt { reason: String::new() },
            5..45 => {
                CompanyCommand::SetRules(UnverifiedClaim::try_from(self.one([1, 2, 2, 3])).unwrap())
            }
            45..75 => CompanyCommand::RetireReviews { rules_version: directory.rules.version - 1 },
            _ => {
                let restricted = self
                    .cast
                    .everyone()
                    .into_iter()
                    .find(|id| directory.get(*id).is_some_and(|it| it.disabled || it.paused));
                let (id, on) = (restricted.unwrap_or_else(|| self.anyone()), restricted.is_none());
                let (disabled, paused) = self.one([(on, false), (false, on)]);
                let values = Box::new(Principal { id, disabled, paused, ..Principal::default() });
                CompanyCommand::UpdatePrincipal {
                    values,
                    fields: vec!["disabled".into(), "paused".into()],
                }
            }
        })
    }
}
