//! Taking an issue, and handing one over.

use crate::team::*;

async fn check_out(agent: &Caller, issue: &str) -> Result<Issue, Status> {
    Ok(call!(agent.runs().checkout_issue, CheckoutIssueRequest { issue_id: issue })?.issue.unwrap())
}

async fn hand_off(who: &Caller, issue: &str, body: &str) {
    call!(
        who.issues().add_comment,
        AddCommentRequest { issue_id: issue, body: body, handoff: true }
    )
    .unwrap();
}

#[tokio::test]
async fn one_of_several_racers_gets_an_unassigned_issue_and_the_rest_learn_who() {
    let Team { server, company, admin, agent, other, .. } = &team().await;
    let replica = server.replica().await;
    let racers = [agent, &other.on(&replica).await, &company.agent("third").await];
    for _ in 0..10 {
        let issue = &admin.new_issue().await.id;
        let results = join_all(racers.map(|racer| check_out(racer, issue))).await;
        let taken = admin.get_issue(issue).await;
        assert_eq!(taken.status(), InProgress);
        for (racer, result) in racers.into_iter().zip(results) {
            if racer.id == taken.assignee_id {
                assert_eq!(result.unwrap(), check_out(racer, issue).await.unwrap());
            } else {
                assert_eq!(
                    detail(&refused(result, Reason::AlreadyAssigned), "assignee_id"),
                    taken.assignee_id
                );
            }
        }
    }
}

#[tokio::test]
async fn a_handoff_counts_from_the_assignee_or_the_board_until_the_next_assignment() {
    let Team { admin, agent, other, member, issue, .. } = &team().await;
    agent.comment(issue, "@tester, take this.").await.unwrap();
    hand_off(member, issue, "@tester").await;
    hand_off(other, issue, "@tester").await;
    refused(check_out(other, issue).await, Reason::AlreadyAssigned);

    let (run, token) = agent.start_run(issue).await.unwrap();
    hand_off(&token, issue, "@tester, take this.").await;
    refused(check_out(other, issue).await, Reason::AlreadyAssigned);
    token.finish(&run, RunOutcome::Released).await;
    assert_eq!(check_out(other, issue).await.unwrap().assignee_id, other.id);

    admin.assign(issue, agent).await.unwrap();
    refused(check_out(other, issue).await, Reason::AlreadyAssigned);
    hand_off(admin, issue, "@tester").await;
    assert_eq!(check_out(other, issue).await.unwrap().assignee_id, other.id);
}

#[tokio::test]
async fn a_checkout_takes_nothing_out_of_review_or_to_a_participant() {
    let Team { admin, agent, other, member, .. } = &team().await;
    let issue = &admin.gated_issue(agent, &[stage(&[member], 1)]).await;
    agent.submit(issue).await;
    hand_off(agent, issue, "@tester").await;
    refused(check_out(other, issue).await, Reason::ReviewInProgress);
    assert!(check_out(agent, issue).await.unwrap().review.is_some());
    let asked = agent.confirm("", "Deploy?").await.unwrap();
    refused(check_out(other, &asked.issue_id).await, Reason::ReviewInProgress);

    let reviewed = Issue { policy: policy(&[stage(&[other], 1)]), ..Default::default() };
    let issue = &admin.create_issue(reviewed).await.unwrap().id;
    refused(check_out(other, issue).await, Reason::AssigneeIsParticipant);
    admin.set_status(issue, Cancelled).await.unwrap();
    refused(check_out(agent, issue).await, Reason::IssueClosed);
}
