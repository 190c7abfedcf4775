//! Whom a comment mentions and wakes.

use crate::team::*;

#[tokio::test]
async fn a_comment_mentions_the_longest_name_in_its_prose() {
    let Team { server, company, agent, issue, .. } = &team().await;
    let names = ["QA", "QA Lead", "R&D Bot", "Zoë", "審査員", "Σίσυφος"];
    let [qa, lead, bot, zoe, judge, greek] =
        &join_all(names.map(|name| company.agent(name))).await[..]
    else {
        unreachable!()
    };
    let foreigner = server.company().await.admin;
    let link = |id: &str| format!("[@QA](agent://{id})");
    let cases: &[(&str, &[&Caller])] = &[
        ("@qa lead,", &[lead]),
        ("@QA\r\nLead", &[lead]),
        ("@QA leads this", &[qa]),
        ("(@QA), **@qa**. @QA Lead's turn", &[qa, lead]),
        ("@R&amp;D Bot", &[bot]),
        ("&#64;r&d bot!", &[bot]),
        ("@ZOE\u{308}?", &[zoe]),
        ("請@審査員確認", &[judge]),
        ("@ΣΊΣΥΦΟΣ", &[greek]),
        ("> - cc:@QA/@Zoë", &[qa, zoe]),
        (&link(&bot.id), &[bot]),
        (&link(&foreigner.id), &[]),
        (&link(&uuid::Uuid::new_v4().to_string()), &[]),
        (&link("made-up"), &[]),
        ("@QAs @QA_2 @Zoe @nobody", &[]),
        ("ops@qa.example <ops@qa.example> ops+@qa.example", &[]),
        (
            "https://social.example/@QA social.example/@QA [profile](https://social.example/@QA)",
            &[],
        ),
        (&format!("https://social.example/{}/@QA @Zoë", "x".repeat(1000)), &[zoe]),
        // In quadratic time, these would outlast the call's deadline.
        (&format!("{}@ @QA", "a.b:".repeat(65_000)), &[qa]),
        (&format!("{}{}@QA", "- ".repeat(60_000), "a\n".repeat(60_000)), &[qa]),
        ("`@QA`\n\n```\n@QA\n```\n\n    @QA", &[]),
    ];
    for (body, expected) in cases {
        let comment = agent.comment(issue, body).await.unwrap();
        assert_eq!((&*comment.body, comment.mentioned_ids), (*body, ids(expected)));
    }
}

#[tokio::test]
async fn mentions_merge_into_one_wake_and_never_wake_their_author() {
    let Team { admin, agent, other, member, issue, .. } = &team().await;
    let first = agent.comment(issue, "@builder @tester @member").await.unwrap();
    agent.set_status_saying(issue, InProgress, "@tester again").await.unwrap();
    assert_eq!(first.mentioned_ids, ids(&[agent, other, member]));
    assert_eq!(admin.wakes_of(issue).await.len(), 2);
    assert_eq!(other.woken_by(issue).await, [CauseKind::Mention; 2]);

    other.comment(issue, "An agent's remark.").await.unwrap();
    assert_eq!(agent.woken_by(issue).await, [CauseKind::Assignment]);
    member.comment(issue, "A user's remark.").await.unwrap();
    assert_eq!(agent.woken_by(issue).await, [CauseKind::Assignment, CauseKind::Comment]);
}

#[tokio::test]
async fn the_request_that_closes_an_issue_still_wakes_and_afterwards_only_a_user_does() {
    let Team { company, admin, agent, other, member, issue, .. } = &team().await;
    agent.set_status_saying(issue, Done, "@tester, it is live.").await.unwrap();
    assert_eq!(other.woken_by(issue).await, [CauseKind::Mention]);
    other.comment(issue, "Thanks, @builder.").await.unwrap();
    assert_eq!(agent.woken_by(issue).await, []);
    member.comment(issue, "@builder, one question.").await.unwrap();
    assert_eq!(agent.woken_by(issue).await, [CauseKind::Mention]);

    let deployer = company.agent("deployer").await;
    let issue = &admin.gated_issue(agent, &[stage(&[other], 1)]).await;
    agent.submit(issue).await;
    other.set_status_saying(issue, Done, "Approved. @deployer, go.").await.unwrap();
    assert_eq!(
        (admin.status_of(issue).await, deployer.woken_by(issue).await),
        (Done, vec![CauseKind::Mention])
    );
}
