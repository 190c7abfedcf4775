//! Events. Their columns have fixed widths, since a stream has no last row to measure.

use super::{Names, join, short, time, when, word};
use crate::proto::{Event, event::Payload};

pub fn line(event: &Event, names: &Names) -> String {
    let (time, what) = (time(event.create_time), word(event.r#type()));
    let (issue, actor) = (short(&event.issue_id), names.actor(&event.actor_id));
    let details = event.payload.as_ref().map(|it| details(it, names)).unwrap_or_default();
    format!("{time}  {issue:8}  {what:22}  {actor:12}  {details}").trim_end().into()
}

fn details(payload: &Payload, names: &Names) -> String {
    let labelled = |label, id: &str| when(!id.is_empty(), &format!("{label} {}", short(id)));
    match payload {
        Payload::Issue(it) => join([
            word(it.status()),
            names.of(&it.assignee_id),
            word(it.hold_cause()),
            join(&it.fields),
        ]),
        Payload::Interaction(it) => join([
            labelled("card", &it.interaction_id),
            word(it.outcome()),
            word(it.tool_action_state()),
        ]),
        Payload::Record(it) => short(&it.id).into(),
        Payload::Wake(it) => join([names.of(&it.agent_id), word(it.cause())]),
        Payload::Run(it) => {
            let (status, outcome) = (word(it.status()), word(it.outcome()));
            join([labelled("run", &it.run_id), names.of(&it.agent_id), status, outcome])
        }
        Payload::Directory(it) => {
            join([names.of(&it.principal_id), labelled("token", &it.token_id), join(&it.fields)])
        }
    }
}
