//! Repeated requests, external keys and etags.

use crate::team::*;

async fn ask(who: &Caller, issue: &str, prompt: &str) -> Result<CreateInteractionResponse, Status> {
    call!(
        who.interactions().create_interaction,
        CreateInteractionRequest {
            issue_id: issue,
            interaction: confirmation(prompt),
            request_id: "once"
        }
    )
}

#[tokio::test]
async fn sixteen_identical_creates_at_once_make_one_resource() {
    let Team { server, agent, other, issue, .. } = &team().await;
    let replica = server.replica().await;
    for (who, issue) in [(agent, issue.as_str()), (other, "")] {
        let callers = [who, &who.on(&replica).await];
        let replies = join_all((0..16).map(|at| ask(callers[at % 2], issue, "Go?"))).await;
        let replies: Vec<_> = replies.into_iter().map(Result::unwrap).collect();
        assert_eq!(replies.iter().filter(|reply| !reply.replayed).count(), 1);
        assert!(replies.iter().all(|reply| reply.interaction == replies[0].interaction));
    }
    assert_eq!(agent.cards_of("", &[]).await.len(), 2);
    assert_eq!(call!(agent.issues().list_issues, ListIssuesRequest {}).unwrap().issues.len(), 2);
}

#[tokio::test]
async fn a_repeat_from_the_next_run_is_a_replay_and_another_request_is_refused() {
    let Team { agent, issue, .. } = &team().await;
    let (run, token) = agent.start_run(issue).await.unwrap();
    let first = ask(&token, issue, "Go?").await.unwrap();
    token.finish(&run, RunOutcome::Released).await;
    refused(ask(&token, issue, "Go?").await, Reason::RunNotLive);
    let (_, token) = agent.start_run(issue).await.unwrap();
    let before = agent.events_of("").await;
    assert_eq!(
        ask(&token, issue, "Go?").await.unwrap(),
        CreateInteractionResponse { replayed: true, ..first }
    );
    refused(ask(&token, issue, "Stay?").await, Reason::RequestIdReused);
    assert_eq!(agent.events_of("").await, before);
}

#[tokio::test]
async fn a_repeated_decision_is_a_replay_after_its_gate_has_closed() {
    let Team { admin, agent, member, .. } = &team().await;
    let issue = admin.gated_issue(agent, &[stage(&[member], 1)]).await;
    let gate = agent.submit(&issue).await;
    let decide = async |comment: &str| {
        call!(
            member.decisions().decide_stage,
            DecideStageRequest {
                issue_id: &issue,
                gate_id: &gate,
                verdict: Verdict::Approve,
                comment: comment,
                request_id: "once"
            }
        )
    };
    // A refusal is not remembered.
    assert_invalid(decide("").await, Reason::DecisionCommentRequired, "comment");
    let first = decide("Good.").await.unwrap();
    assert_eq!(decide("Good.").await.unwrap(), DecideStageResponse { replayed: true, ..first });
    assert_eq!(admin.comments_of(&issue).await.len(), 1);
}

#[tokio::test]
async fn a_repeat_replaces_the_secret_that_the_first_returned() {
    let Team { member, issue, .. } = &team().await;
    let create = async || {
        call!(member.directory().create_token, CreateTokenRequest { request_id: "once" }).unwrap()
    };
    let (first, second) = (create().await, create().await);
    assert_eq!((&second.token_id, second.replayed), (&first.token_id, true));
    refused(
        member.with_token(&first.token).comment(issue, "Hello.").await,
        Reason::Unauthenticated,
    );
    member.with_token(&second.token).comment(issue, "Hello.").await.unwrap();
}

#[tokio::test]
async fn an_external_key_names_one_issue_or_card_for_good() {
    let Team { admin, agent, issue, .. } = &team().await;
    let keyed = Issue { external_key: "T-1".into(), ..Default::default() };
    let (first, second) =
        tokio::join!(admin.create_issue(keyed.clone()), agent.create_issue(keyed));
    let holder = call!(agent.issues().get_issue, GetIssueRequest { external_key: "T-1" })
        .unwrap()
        .issue
        .unwrap();
    assert_ne!(first.is_ok(), second.is_ok());
    assert_eq!(
        detail(&refused(first.and(second), Reason::AlreadyExists), "existing_id"),
        holder.id
    );

    let keyed = Interaction { external_key: "R-1".into(), ..confirmation("Refund?") };
    let card = admin.reject(&agent.raise("", keyed.clone()).await.unwrap().id, "").await.unwrap();
    let again = refused(agent.raise(issue, keyed).await, Reason::AlreadyExists);
    assert_eq!(detail(&again, "existing_id"), card.id);
    let found =
        call!(agent.interactions().get_interaction, GetInteractionRequest { external_key: "R-1" });
    assert_eq!(found.unwrap().interaction, Some(card));
}

#[tokio::test]
async fn a_stale_etag_aborts_the_write() {
    let Team { admin, agent, issue, .. } = &team().await;
    let etag = agent.get_issue(issue).await.etag;
    let rename = |it: &mut Issue| (it.title, it.etag) = ("Renamed".into(), etag.clone());
    admin.edit(issue, "title", rename).await.unwrap();
    refused(agent.edit(issue, "title", rename).await, Reason::StaleEtag);
    let close = call!(
        agent.decisions().set_issue_status,
        SetIssueStatusRequest { issue_id: issue, status: Done, etag: etag }
    );
    refused(close, Reason::StaleEtag);
}
