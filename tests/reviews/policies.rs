//! Setting a policy, and the company's default.

use crate::team::*;

#[tokio::test]
async fn only_the_board_replaces_the_default_policy_and_other_stages_come_before_it() {
    let Team { admin, agent, other, member, .. } = &team().await;
    admin
        .configure("default_policy", |it| it.default_policy = policy(&[stage(&[member], 1)]))
        .await
        .unwrap();
    let own = policy(&[stage(&[other], 0)]);
    for (creator, policy, expected) in [
        (agent, None, &[member][..]),
        (agent, policy(&[]), &[member]),
        (agent, own.clone(), &[other, member]),
        (admin, None, &[member]),
        (admin, policy(&[]), &[]),
        (admin, own, &[other]),
    ] {
        let issue = creator.create_issue(Issue { policy, ..Default::default() }).await.unwrap();
        let expected = expected
            .iter()
            .map(|who| Stage { r#type: StageType::Review.into(), ..stage(&[who], 1) });
        assert_eq!(issue.policy.unwrap_or_default().stages, Vec::from_iter(expected));
    }
}

#[tokio::test]
async fn an_impossible_policy_or_a_foreign_participant_is_refused_wherever_it_is_set() {
    let Team { server, company, admin, other, member, issue, .. } = &team().await;
    let (service, guest) = (company.service("ci").await, company.low_trust_agent("guest").await);
    admin.manage(member, "disabled", |it| it.disabled = true).await.unwrap();
    let foreigner = server.company().await.admin;
    let before = admin.events_of("").await;
    let set = async |stage: Stage| {
        let policy = policy(&[stage]);
        [
            (
                "issue.policy",
                admin
                    .create_issue(Issue { policy: policy.clone(), ..Default::default() })
                    .await
                    .map(drop),
            ),
            (
                "issue.policy",
                admin.edit(issue, "policy", |it| it.policy = policy.clone()).await.map(drop),
            ),
            (
                "company.default_policy",
                admin.configure("default_policy", |it| it.default_policy = policy).await.map(drop),
            ),
        ]
    };
    for (stage, field) in [
        (stage(&[], 0), "participant_ids"),
        (stage(&[other], 2), "participant_ids"),
        (stage(&[other, other], 2), "participant_ids"),
        (stage(&[&service], 1), "participant_ids"),
        (stage(&[&guest], 1), "participant_ids"),
        (stage(&[member], 1), "participant_ids"),
        (stage(&[other], -1), "approvals_needed"),
    ] {
        for (path, result) in set(stage).await {
            assert_invalid(result, Reason::ImpossiblePolicy, &format!("{path}.stages[0].{field}"));
        }
    }
    for (_, result) in set(stage(&[other, &foreigner], 1)).await {
        refused(result, Reason::NotFound);
    }
    assert_eq!(admin.events_of("").await, before);
}
