//! Comments: they inform and wake, and never decide.

use super::Draft;
use crate::{
    domain::{Id, Result, mentions, records::Comment, run::Cause, values::add_once},
    proto::{CauseKind, EventType, InteractionOutcome},
};

impl Draft<'_> {
    /// A comment that is not part of a decision. A user's also wakes the assignee.
    pub(super) fn comment(&mut self, body: &str, handoff: bool) -> Result<()> {
        let id = self.add_comment(body, handoff)?;
        if self.by.is_user() {
            self.wake_assignee(Cause::new(CauseKind::Comment, id));
        }
        Ok(())
    }

    pub(super) fn add_comment(&mut self, body: &str, handoff: bool) -> Result<Id> {
        let id = self.ids.draw();
        self.add_comment_as(id, body, handoff).map(|()| id)
    }

    pub(super) fn add_comment_as(&mut self, id: Id, body: &str, handoff: bool) -> Result<()> {
        let by = self.by;
        let comment = Comment {
            id,
            issue_id: self.work.issue.id,
            author_id: by.principal_id()?,
            via_id: by.via_id,
            run_id: by.run_id(),
            mentioned_ids: mentions::find(body, self.directory),
            handoff,
            create_time: self.now,
            body: body.to_owned(),
        };
        self.emit_record(EventType::CommentAdded, id);
        if by.is_user() {
            self.expire_cards(InteractionOutcome::SupersededByComment, |card| {
                card.supersede_on_user_comment
            });
        }

        let wakes = self.was_open || !self.work.issue.is_closed() || by.is_user();
        let hands_off = handoff && (by.is_board() || by.is_one(self.work.issue.assignee_id));
        let directory = self.directory;
        for agent_id in comment.mentioned_ids.iter().copied().filter(|id| directory.is_agent(*id)) {
            add_once(&mut self.work.issue.mentioned_ids, agent_id);
            if hands_off {
                add_once(&mut self.work.issue.memory.handoff_ids, agent_id);
            }
            if wakes {
                self.wake(agent_id, Cause::new(CauseKind::Mention, id));
            }
        }
        self.out.reply.comment = Some(comment.clone());
        self.out.changes.comments.push(comment);
        Ok(())
    }
}
