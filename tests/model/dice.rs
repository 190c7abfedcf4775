//! Draws the parts of a call: issues, policies, cards and answers.

use countersign::{
    domain::{
        Id,
        card::Card,
        command::*,
        issue::{Stage, Watchdog},
        values::Millis,
    },
    proto::{
        Answer, Choice, Confirmation, Criterion, InteractionKind, IssueStatus as Status,
        ItemVerdict, ItemVerdicts, Question, QuestionType, Questions, StageType, SuggestedTasks,
        Target, Task, ToolAction, interaction::Kind,
    },
};
use fastrand::Rng;

use crate::{cast::Cast, world::World};

pub struct Dice<'a> {
    pub random: &'a mut Rng,
    pub world: &'a World,
    pub cast: &'a Cast,
}

impl Dice<'_> {
    pub fn new_issue(&mut self) -> NewIssue {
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

    pub fn patch(&mut self) -> IssuePatch {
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

    pub fn new_card(&mut self) -> NewCard {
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

    pub fn resolution(&mut self, card: &Card) -> Resolution {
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

    pub fn set_status(&mut self, status: Status) -> IssueCommand {
        let (comment, revision) = (self.comment(), self.revision());
        let override_gates = status == Status::Done && self.chance(15);
        IssueCommand::SetStatus(SetStatus { status, comment, revision, override_gates, etag: None })
    }

    pub fn stop(&mut self) -> IssueCommand {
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

    pub fn comment(&mut self) -> String {
        if self.chance(10) { " " } else { self.one(["Because.", "See @builder."]) }.into()
    }

    pub fn revision(&mut self) -> String {
        self.one(["", "", "", "r1", "r2"]).into()
    }

    pub fn anyone(&mut self) -> Id {
        self.pick(self.cast.everyone()).unwrap()
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.random.u8(..100) < percent
    }

    pub fn one<T, const N: usize>(&mut self, choices: [T; N]) -> T {
        self.pick(choices).unwrap()
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        self.random.choice(Vec::from_iter(choices))
    }
}
