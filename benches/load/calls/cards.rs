//! Calls on cards and the inbox.

use countersign::proto::{interaction::Kind, *};

use super::{Calls, job};
use crate::{
    call,
    measure::Job,
    send,
    world::{World, prose},
};

impl Calls<'_> {
    pub(super) async fn on_cards(&self, name: &str) -> Option<Job> {
        let (World { admin, agent, .. }, text) = (self.world, prose(self.bytes));
        let choices =
            || vec![Choice { id: "a".into(), label: "First".into(), ..Default::default() }];
        Some(match name {
            "CreateInteraction" | "CreateInteraction, own issue" => {
                let issue_id =
                    if name.contains(',') { String::new() } else { self.issue().await.id };
                let interaction = Some(card(self.confirmation(None)));
                job(send!(
                    agent,
                    interactions.create_interaction,
                    CreateInteractionRequest { issue_id, interaction }
                ))
            }
            "AcceptInteraction" => {
                let interaction_id = self.card(self.confirmation(None)).await;
                job(send!(
                    admin,
                    interactions.accept_interaction,
                    AcceptInteractionRequest { interaction_id, note: text }
                ))
            }
            "RejectInteraction" => {
                let interaction_id = self.card(self.confirmation(None)).await;
                job(send!(
                    admin,
                    interactions.reject_interaction,
                    RejectInteractionRequest { interaction_id, note: text }
                ))
            }
            "WithdrawInteraction" => {
                let interaction_id = self.card(self.confirmation(None)).await;
                job(send!(
                    agent,
                    interactions.withdraw_interaction,
                    WithdrawInteractionRequest { interaction_id, reason: text }
                ))
            }
            "AnswerInteraction" => {
                let questions = vec![Question {
                    id: "q".into(),
                    prompt: "Which?".into(),
                    options: choices(),
                    ..Default::default()
                }];
                let interaction_id =
                    self.card(Kind::Questions(Questions { questions, ..Default::default() })).await;
                let answers = vec![Answer {
                    question_id: "q".into(),
                    selected_ids: vec!["a".into()],
                    ..Default::default()
                }];
                job(send!(
                    admin,
                    interactions.answer_interaction,
                    AnswerInteractionRequest { interaction_id, answers, note: text }
                ))
            }
            "SubmitItemVerdicts" => {
                let interaction_id = self
                    .card(Kind::ItemVerdicts(ItemVerdicts {
                        items: choices(),
                        ..Default::default()
                    }))
                    .await;
                let verdicts = vec![ItemVerdict {
                    item_id: "a".into(),
                    verdict: ItemDecision::Approve.into(),
                    ..Default::default()
                }];
                job(send!(
                    admin,
                    interactions.submit_item_verdicts,
                    SubmitItemVerdictsRequest { interaction_id, verdicts, note: text }
                ))
            }
            "ClaimToolAction" | "ReportToolAction" => {
                let action = ToolAction {
                    tool: "deploy".into(),
                    arguments_json: "{}".into(),
                    ..Default::default()
                };
                let interaction_id = self.card(self.confirmation(Some(action))).await;
                admin.accept(&interaction_id).await.unwrap();
                let claim = send!(
                    agent,
                    interactions.claim_tool_action,
                    ClaimToolActionRequest { interaction_id: interaction_id.clone() }
                );
                if name == "ClaimToolAction" {
                    return Some(job(claim));
                }
                claim.await;
                let state = ToolActionState::Executed.into();
                job(send!(
                    agent,
                    interactions.report_tool_action,
                    ReportToolActionRequest { interaction_id, state, result: text }
                ))
            }
            "GetInteraction" => {
                let interaction_id = self.card(self.confirmation(None)).await;
                job(call!(
                    agent,
                    interactions.get_interaction,
                    GetInteractionRequest { interaction_id }
                ))
            }
            "WaitInteraction" => {
                let interaction_id =
                    admin.accept(&self.card(self.confirmation(None)).await).await.unwrap().id;
                job(call!(
                    agent,
                    interactions.wait_interaction,
                    WaitInteractionRequest { interaction_id }
                ))
            }
            "ListInbox" => job(call!(admin, interactions.list_inbox, ListInboxRequest {})),
            "ListInteractions" => {
                job(call!(admin, interactions.list_interactions, ListInteractionsRequest {}))
            }
            "ListInteractions, pending" => {
                let statuses = vec![InteractionStatus::Pending.into()];
                job(call!(
                    admin,
                    interactions.list_interactions,
                    ListInteractionsRequest { statuses }
                ))
            }
            _ => return None,
        })
    }

    fn confirmation(&self, tool_action: Option<ToolAction>) -> Kind {
        let (prompt, details) = ("Deploy 1.4 to production?".into(), prose(self.bytes));
        Kind::Confirmation(Confirmation { prompt, details, tool_action, ..Default::default() })
    }

    async fn card(&self, kind: Kind) -> String {
        self.world.agent.raise(&self.issue().await.id, card(kind)).await.unwrap().id
    }
}

fn card(kind: Kind) -> Interaction {
    Interaction { kind: Some(kind), ..Default::default() }
}
