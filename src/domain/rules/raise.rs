//! Raising a card.

use std::sync::Arc;

use super::Draft;
use crate::{
    domain::{
        Error, Id, Result, card::Card, command::NewCard, error::ensure, limits, run::Cause,
        values::Millis,
    },
    proto::{
        CauseKind, Confirmation, ErrorReason, EventType, InteractionOrigin, InteractionOutcome,
        InteractionStatus, Target, ToolActionState, interaction::Kind, stored::Named,
    },
};

impl Draft<'_> {
    /// Raises a caller's card. `sole_id` is given when the issue exists only to carry it.
    pub(super) fn raise(&mut self, new: &NewCard, sole_id: Option<Id>) -> Result<()> {
        if let Some(holder_id) = self.state.facts.key_holder_id {
            return Err(Error::taken("interaction.external_key", holder_id));
        }
        self.work.issue.require_open()?;
        ensure!(
            new.expire_time.is_none_or(|deadline| deadline > self.now),
            Error::invalid("interaction.expire_time", "has already passed")
        );
        let has_action = new.content.tool_action().is_some();
        let default_deadline =
            (has_action || sole_id.is_some()).then_some(limits::DEFAULT_DEADLINE);
        let mut card = Card {
            id: sole_id.unwrap_or_else(|| self.ids.draw()),
            origin: InteractionOrigin::Caller,
            creator_id: self.by.id(),
            run_id: self.by.run_id(),
            external_key: new.external_key.clone(),
            subject: new.subject.clone(),
            target: new.target.as_ref().map(|target| self.current_target(target)).transpose()?,
            addressee_ids: new.addressee_ids.clone(),
            excluded_ids: new.excluded_ids.clone(),
            supersede_on_user_comment: new.supersede_on_user_comment,
            skip_wake: new.skip_wake,
            expire_time: new.expire_time.or(default_deadline.map(|span| span.after(self.now))),
            action_state: has_action.then_some(ToolActionState::Pending),
            ..Card::default()
        };
        self.check_audience(&card)?;
        card.escalate_time = self.escalation_delay(new, &card).map(|span| span.after(self.now));
        self.check_task_assignees(&new.content)?;

        self.expire_cards(InteractionOutcome::SupersededByNewer, |older| {
            card.subject.is_some()
                && older.subject == card.subject
                && older.creator_id == card.creator_id
        });
        ensure!(
            self.work.pending_cards().count() < limits::PENDING_CARDS,
            Error::over_limit("issue_id", limits::PENDING_CARDS, "pending cards")
        );
        let at = self.add_card(card, new.content.clone());
        self.wake_addressees(at);
        self.out.reply.card = Some(self.work.cards[at].clone());
        Ok(())
    }

    /// Raises one of Countersign's own cards, for the gate, hold or decision `origin_id`.
    pub(super) fn raise_for_board(
        &mut self,
        origin: InteractionOrigin,
        origin_id: Id,
        content: Confirmation,
    ) -> Id {
        // Nobody approves their own work, but anyone on the board may lift a hold.
        let judges_work = origin != InteractionOrigin::Hold;
        let assignee_ids = self.work.issue.memory.assignee_ids.iter().copied();
        let card = Card {
            id: self.ids.draw(),
            origin,
            origin_id: Some(origin_id),
            subject: Some(subject_of(origin, origin_id)),
            excluded_ids: assignee_ids
                .filter(|id| judges_work && !self.directory.is_agent(*id))
                .collect(),
            ..Card::default()
        };
        let id = card.id;
        self.on_its_own(self.source, |draft| draft.add_card(card, Kind::Confirmation(content)));
        id
    }

    pub(super) fn wake_addressees(&mut self, at: usize) {
        let card = &self.work.cards[at];
        let cause = Cause::new(CauseKind::InteractionAddressed, card.id);
        for id in card.able_addressee_ids(self.directory).collect::<Vec<_>>() {
            self.wake(id, cause.clone());
        }
    }

    fn add_card(&mut self, card: Card, content: Kind) -> usize {
        let at = self.work.cards.len();
        self.work.cards.push(Card {
            issue_id: self.work.issue.id,
            kind: content.name(),
            open_to_board: card.addressee_ids.is_empty(),
            create_time: self.now,
            status: InteractionStatus::Pending,
            content: Some(Arc::new(content.into())),
            ..card
        });
        self.emit_card(EventType::InteractionCreated, at);
        at
    }

    /// An addressee who cannot answer, such as the creator, must not keep a card from the board.
    fn escalation_delay(&self, new: &NewCard, card: &Card) -> Option<Millis> {
        let mut able_ids = card.able_addressee_ids(self.directory);
        let only_agents = able_ids.all(|id| self.directory.is_agent(id));
        let delay = new.escalate_after.or(only_agents.then_some(limits::DEFAULT_ESCALATION));
        delay.filter(|_| !card.addressee_ids.is_empty())
    }

    fn current_target(&self, target: &Target) -> Result<Target> {
        let latest = self.state.facts.document_revision;
        ensure!(latest > 0, Error::not_found("the document in interaction.target"));
        ensure!([0, latest].contains(&target.revision), super::documents::stale_revision(latest));
        Ok(Target { key: target.key.clone(), revision: latest })
    }

    fn check_audience(&self, card: &Card) -> Result<()> {
        const ADDRESSEES: &str = "interaction.addressee_ids";
        for id in &card.excluded_ids {
            self.directory.find("interaction.excluded_ids", *id)?;
        }
        for id in &card.addressee_ids {
            let addressee = self.directory.find(ADDRESSEES, *id)?;
            ensure!(
                card.action_state.is_none() || !addressee.is_agent(),
                Error::invalid(
                    ADDRESSEES,
                    "names an agent, and only a person approves a tool action"
                )
            );
        }
        let resolvable = if card.addressee_ids.is_empty() {
            self.directory.board().any(|member| !card.bars(member.id))
        } else {
            card.able_addressee_ids(self.directory).next().is_some()
        };
        ensure!(
            resolvable,
            Error::at(
                ErrorReason::NoEligibleResolver,
                ADDRESSEES,
                "leaves nobody to resolve the card: its creator, excluded or disabled principals, \
                 services and low-trust agents cannot",
            )
        );
        Ok(())
    }

    fn check_task_assignees(&self, content: &Kind) -> Result<()> {
        let Kind::SuggestedTasks(suggested) = content else { return Ok(()) };
        for (index, task) in suggested.tasks.iter().enumerate() {
            if let Ok(id) = task.assignee_id.parse() {
                let field = format!("interaction.suggested_tasks.tasks[{index}].assignee_id");
                self.check_assignable(&field, id)?;
            }
        }
        Ok(())
    }
}

/// The key of one of Countersign's own cards.
pub(super) fn subject_of(origin: InteractionOrigin, origin_id: Id) -> String {
    format!("{}:{origin_id}", origin.name().to_ascii_lowercase())
}
