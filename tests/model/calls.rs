//! Draws calls. Most are ones that might succeed, since chance alone would rarely get far.

use countersign::{
    domain::{
        Command, Id,
        card::Card,
        command::*,
        directory::Principal,
        issue::{Issue, Stage, Watchdog},
        values::{Digest, Millis},
    },
    proto::{
        Answer, Choice, Confirmation, Criterion, InteractionKind, IssueStatus as Status,
        ItemVerdict, ItemVerdicts, Question, QuestionType, Questions, RunOutcome, StageType,
        SuggestedTasks, Target, Task, ToolAction, ToolActionState, UnverifiedClaim, Verdict,
        interaction::Kind,
    },
};
use fastrand::Rng;

use crate::{
    cast::Cast,
    load::{Call, Who},
    world::World,
};

pub struct Dice<'a> {
    pub random: &'a mut Rng,
    pub world: &'a World,
    pub cast: &'a Cast,
}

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

    fn new_issue(&mut self) -> NewIssue {
        let issue_ids = || self.world.issues.keys().copied();
        let (parent_id, blocker_id) = (self.pick(issue_ids()), self.pick(issue_ids()));
        NewIssue {
            title: "Work".into(),
            status: if self.chance(10) { Status::Backlog } else { Status::Todo },
            parent_id: parent_id.filter(|_| self.chance(30)),
            assignee_id: self.assignee(),
            blocker_ids: blocker_id.filter(|_| self.chance(25)).into_iter().collect(),
            criteria: self.criteria(),
            policy: self.chance(55).then(|| self.policy()),
            watchdog: self.watchdog(),
            ..NewIssue::default()
        }
    }

    fn patch(&mut self) -> IssuePatch {
        let (mut patch, world) = (IssuePatch::default(), self.world);
        match self.random.u8(..10) {
            ..3 => patch.assignee_id = Some(self.assignee()),
            3..6 => {
                patch.blocker_ids =
                    Some(Vec::from_iter(self.pick(world.issues.keys().rev().take(4)).copied()))
            }
            6 => patch.description = Some(self.comment()),
            7 => {
                patch.policy =
                    Some(self.policy()).map(|it| if self.chance(25) { vec![] } else { it })
            }
            8 => patch.criteria = Some(self.criteria()),
            _ => patch.watchdog = Some(self.watchdog()),
        }
        patch
    }

    fn policy(&mut self) -> Vec<Stage> {
        let Cast { critics, board, member, executors, .. } = *self.cast;
        let stage = |_| {
            let (participant_ids, approvals_needed) = self.one([
                (vec![critics[0]], 1),
                (critics.to_vec(), 1),
                (vec![member, board, critics[1]], 2),
                (vec![board], 1),
                (vec![executors[1], member], 1),
            ]);
            Stage { r#type: StageType::Review, participant_ids, approvals_needed }
        };
        (0..2).map(stage).collect::<Vec<_>>().split_off(self.random.usize(..2))
    }

    fn new_card(&mut self) -> NewCard {
        let (id, prompt) = (|| "a".to_owned(), "Go?".to_owned());
        let content = match self.random.u8(..10) {
            0 => {
                let question = Question {
                    id: id(),
                    r#type: QuestionType::FreeText.into(),
                    ..Default::default()
                };
                Kind::Questions(Questions { prompt, questions: vec![question] })
            }
            1 => {
                let assignee_id = self.anyone().into();
                let task = Task { id: id(), title: id(), assignee_id, ..Task::default() };
                Kind::SuggestedTasks(SuggestedTasks { prompt, tasks: vec![task] })
            }
            2 => {
                let items = ["a", "b"].map(|id| Choice { id: id.into(), ..Choice::default() });
                Kind::ItemVerdicts(ItemVerdicts { prompt, items: items.into() })
            }
            _ => {
                let tool_action = self.chance(55).then(ToolAction::default);
                Kind::Confirmation(Confirmation { prompt, tool_action, ..Confirmation::default() })
            }
        };
        NewCard {
            content,
            subject: self.chance(30).then(id),
            target: self.chance(20).then(|| Target { key: "plan".into(), revision: 0 }),
            addressee_ids: Vec::from_iter(self.chance(35).then(|| self.anyone())),
            excluded_ids: Vec::from_iter(self.chance(15).then(|| self.anyone())),
            expire_time: self.chance(25).then(|| Millis::seconds(30).after(self.world.now)),
            escalate_after: self.chance(30).then_some(Millis::seconds(20)),
            supersede_on_user_comment: self.chance(20),
            skip_wake: self.chance(20),
            external_key: None,
        }
    }

    fn resolution(&mut self, card: &Card) -> Resolution {
        let id = self.one(["a", "a", "b"]).to_owned();
        match card.kind {
            _ if self.chance(25) => Resolution::Reject,
            InteractionKind::Questions => {
                Resolution::Answer(vec![Answer { question_id: id, ..Answer::default() }])
            }
            InteractionKind::ItemVerdicts => {
                Resolution::Verdicts(vec![ItemVerdict { item_id: id, ..ItemVerdict::default() }])
            }
            InteractionKind::SuggestedTasks => Resolution::Accept { selected_ids: vec![id] },
            _ => Resolution::Accept { selected_ids: vec![] },
        }
    }

    fn set_status(&mut self, status: Status) -> IssueCommand {
        let (comment, revision) = (self.comment(), self.revision());
        let override_gates = status == Status::Done && self.chance(15);
        IssueCommand::SetStatus(SetStatus { status, comment, revision, override_gates, etag: None })
    }

    fn stop(&mut self) -> IssueCommand {
        IssueCommand::Stop { reason: String::new(), cancel_issue: self.chance(15) }
    }

    fn assignee(&mut self) -> Option<Id> {
        let (executor, anyone) = (Some(self.one(self.cast.executors)), Some(self.anyone()));
        self.one([executor, executor, executor, executor, anyone, anyone, None])
    }

    fn criteria(&mut self) -> Vec<Criterion> {
        Vec::from_iter(
            self.chance(45).then(|| Criterion { id: "tests".into(), text: "Pass".into() }),
        )
    }

    fn watchdog(&mut self) -> Option<Watchdog> {
        let agent_id = self.cast.critics[1];
        self.chance(25).then(|| Watchdog { agent_id, instructions: String::new() })
    }

    fn comment(&mut self) -> String {
        if self.chance(10) { " " } else { self.one(["Because.", "See @builder."]) }.into()
    }

    fn revision(&mut self) -> String {
        self.one(["", "", "", "r1", "r2"]).into()
    }

    fn anyone(&mut self) -> Id {
        self.pick(self.cast.everyone()).unwrap()
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.random.u8(..100) < percent
    }

    fn one<T, const N: usize>(&mut self, choices: [T; N]) -> T {
        self.pick(choices).unwrap()
    }

    fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        self.random.choice(Vec::from_iter(choices))
    }
}
