//! Claiming an approved tool action, once, and reporting how it went.

use super::{Draft, cards::require_readable};
use crate::{
    domain::{Error, Id, Result},
    proto::{ErrorReason, EventType, ToolActionState as Action},
};

impl Draft<'_> {
    pub(super) fn claim_tool_action(&mut self, card_id: Id) -> Result<()> {
        self.directory.company.require_running()?;
        let (at, state) = self.tool_action(card_id)?;
        require_readable(&self.work.cards[at])?;
        let refuse = |reason, message: &str| Err(Error::new(reason, message).with("state", state));
        match state {
            Action::Approved => {}
            Action::Executing | Action::Executed | Action::Failed | Action::Unknown => {
                return refuse(
                    ErrorReason::AlreadyClaimed,
                    "the tool action was claimed before; do not run it",
                );
            }
            _ => {
                let message = format!("the tool action is {state}, not APPROVED; do not run it");
                return refuse(ErrorReason::ToolActionNotApproved, &message);
            }
        }
        self.rely_on_raising_run(at);
        let card = &mut self.work.cards[at];
        (card.claim_run_id, card.claim_time) = (self.by.run_id(), Some(self.now));
        self.set_action_state(at, Action::Executing);
        Ok(())
    }

    pub(super) fn report_tool_action(
        &mut self,
        card_id: Id,
        reported: Action,
        result: &str,
    ) -> Result<()> {
        let (at, state) = self.tool_action(card_id)?;
        if !matches!(state, Action::Executing | Action::Unknown) {
            let message =
                format!("the tool action is {state}; only a claimed one is reported, once");
            return Err(
                Error::new(ErrorReason::ToolActionNotExecuting, message).with("state", state)
            );
        }
        result.clone_into(&mut self.work.cards[at].response_mut().tool_result);
        self.set_action_state(at, reported);
        Ok(())
    }

    pub(super) fn set_action_state(&mut self, at: usize, state: Action) {
        self.work.cards[at].action_state = Some(state);
        self.emit_card(EventType::ToolActionChanged, at);
    }

    fn tool_action(&self, card_id: Id) -> Result<(usize, Action)> {
        let at = self.place_of_card(card_id)?;
        let state = self.work.cards[at].action_state;
        Ok((
            at,
            state.ok_or_else(|| {
                Error::invalid("interaction_id", "names a card without a tool action")
            })?,
        ))
    }
}
