//! Calls on issues, their records and their events.

use countersign::proto::*;

use super::{Calls, decision, job, mask, policy};
use crate::{
    call,
    measure::Job,
    send,
    world::{World, prose, unique},
};

impl Calls<'_> {
    pub(super) async fn on_issues(&self, name: &str) -> Option<Job> {
        let (World { admin, agent, reviewer, service, .. }, text) = (self.world, prose(self.bytes));
        let issue_id = async || self.issue().await.id;
        Some(match name {
            "CreateIssue" => job(send!(
                admin,
                issues.create_issue,
                CreateIssueRequest { issue: Some(self.new_issue()) }
            )),
            "GetIssue" => {
                job(call!(agent, issues.get_issue, GetIssueRequest { issue_id: issue_id().await }))
            }
            "UpdateIssue" => {
                let issue = Some(Issue {
                    id: issue_id().await,
                    description: text.to_uppercase(),
                    ..Default::default()
                });
                job(send!(
                    agent,
                    issues.update_issue,
                    UpdateIssueRequest { issue, update_mask: mask("description") }
                ))
            }
            "AddComment" => job(send!(
                agent,
                issues.add_comment,
                AddCommentRequest { issue_id: issue_id().await, body: text }
            )),
            "ListComments" => {
                let issue_id = agent.comment(&issue_id().await, &text).await.unwrap().issue_id;
                job(call!(agent, issues.list_comments, ListCommentsRequest { issue_id }))
            }
            "PutDocument" | "GetDocument" => {
                let issue_id = issue_id().await;
                let put = send!(
                    agent,
                    issues.put_document,
                    PutDocumentRequest {
                        issue_id: issue_id.clone(),
                        key: "plan".into(),
                        body: text,
                    }
                );
                if name == "PutDocument" {
                    return Some(job(put));
                }
                put.await;
                job(call!(
                    agent,
                    issues.get_document,
                    GetDocumentRequest { issue_id, key: "plan".into() }
                ))
            }
            "SetIssueStatus" => {
                let status = IssueStatus::Done.into();
                job(send!(
                    agent,
                    decisions.set_issue_status,
                    SetIssueStatusRequest { issue_id: issue_id().await, status, comment: text }
                ))
            }
            "DecideStage" => {
                let issue = admin
                    .create_issue(Issue { policy: policy(reviewer), ..self.new_issue() })
                    .await
                    .unwrap();
                decision(self.world, &issue.id, Verdict::Approve, text).await
            }
            "RecordEvidence" => {
                let criteria = vec![Criterion { id: "tests".into(), text: "Tests pass".into() }];
                let issue_id =
                    admin.create_issue(Issue { criteria, ..self.new_issue() }).await.unwrap().id;
                let criterion_id = "tests".into();
                job(send!(
                    service,
                    decisions.record_evidence,
                    RecordEvidenceRequest { issue_id, criterion_id, passed: true, note: text }
                ))
            }
            "CheckoutIssue" => job(send!(
                agent,
                runs.checkout_issue,
                CheckoutIssueRequest { issue_id: admin.new_issue().await.id }
            )),
            "ListIssues" => job(call!(admin, issues.list_issues, ListIssuesRequest {})),
            "ListIssues, by assignee" => {
                let (assignee_id, statuses) = (agent.id.clone(), vec![IssueStatus::Todo.into()]);
                job(call!(admin, issues.list_issues, ListIssuesRequest { assignee_id, statuses }))
            }
            "ListEvents" => job(call!(admin, events.list_events, ListEventsRequest {})),
            "ListEvents, by issue" => job(call!(
                admin,
                events.list_events,
                ListEventsRequest { issue_id: issue_id().await }
            )),
            "ListEvents, by actor" => job(call!(
                admin,
                events.list_events,
                ListEventsRequest { actor_id: self.world.company.board(&unique()).await.id }
            )),
            "ListEvents, by type" => job(call!(
                admin,
                events.list_events,
                ListEventsRequest { types: vec![EventType::CompanyCreated.into()] }
            )),
            "ListEvents, by time" => job(call!(
                admin,
                events.list_events,
                ListEventsRequest { start_time: self.issue().await.create_time, page_size: 1 }
            )),
            "WatchEvents" => {
                let stream =
                    call!(admin, events.watch_events, WatchEventsRequest { from_now: true });
                job(async { stream.await.message().await.unwrap() })
            }
            _ => return None,
        })
    }
}
