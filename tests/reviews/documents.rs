//! Revisions of a document, and cards that are about one.

use crate::team::*;

fn plan_review(revision: i64) -> Interaction {
    Interaction {
        target: Some(Target { key: "plan".into(), revision }),
        ..confirmation("Approve the plan?")
    }
}

#[tokio::test]
async fn every_revision_is_kept_and_a_stale_base_is_refused() {
    let Team { admin, agent, issue, .. } = &team().await;
    let first = agent.put_plan(issue, "First\r\n", 0).await.unwrap();
    let (mine, theirs) =
        tokio::join!(agent.put_plan(issue, "Mine", 1), admin.put_plan(issue, "Theirs", 1));
    let second = mine.clone().or(theirs.clone()).unwrap();
    assert_eq!(detail(&refused(mine.and(theirs), Reason::StaleRevision), "revision"), "2");
    let read = async |revision: i64| {
        call!(
            admin.issues().get_document,
            GetDocumentRequest { issue_id: issue, key: "plan", revision: revision }
        )
    };
    assert_eq!((first.revision, &*first.body), (1, "First\r\n"));
    assert_eq!(read(1).await.unwrap().document, Some(first));
    assert_eq!(read(0).await.unwrap().document, Some(second));
    refused(read(3).await, Reason::NotFound);
}

#[tokio::test]
async fn a_plan_review_goes_stale_when_that_plan_changes() {
    let Team { admin, agent, issue, .. } = &team().await;
    refused(agent.raise(issue, plan_review(0)).await, Reason::NotFound);
    agent.put_plan(issue, "Add an index.", 0).await.unwrap();
    let card = agent.raise(issue, plan_review(0)).await.unwrap();
    assert_eq!(card.target, plan_review(1).target);
    call!(agent.issues().put_document, PutDocumentRequest { issue_id: issue, key: "notes" })
        .unwrap();
    assert_eq!(agent.get_card(&card.id).await, card);

    agent.put_plan(issue, "Drop the table.", 1).await.unwrap();
    refused(admin.accept(&card.id).await, Reason::InteractionNotPending);
    assert_ended(
        &agent.get_card(&card.id).await,
        CardStatus::Expired,
        Outcome::StaleTarget,
        "Out of date",
    );
    refused(agent.raise(issue, plan_review(1)).await, Reason::StaleRevision);

    let raise = async || agent.raise(issue, plan_review(2)).await.unwrap().id;
    let rejected = admin.reject(&raise().await, "No.").await.unwrap();
    assert_ended(&rejected, CardStatus::Rejected, Outcome::Rejected, "Changes requested");
    let withdrawn = agent.withdraw(&raise().await, "").await.unwrap();
    assert_ended(&withdrawn, CardStatus::Withdrawn, Outcome::Withdrawn, "Withdrawn");
}
