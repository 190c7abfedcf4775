use std::fs;

use countersign::proto::*;

use crate::{
    shell::{Shell, assert_holds, short},
    support,
};

#[tokio::test]
async fn an_issue_goes_through_review_by_names_and_keys() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    let agent = Shell::new(&server, &company.agent("builder").await);
    let reviewer = Shell::new(&server, &company.member("reviewer").await);
    let stages = ["--stage", "Reviewer", "--stage", "approval:admin,reviewer:2"];
    let create = ["issue", "create", "Ship it", "--key", "T-1", "--assignee", "builder"];
    admin.ok(&[&create[..], &stages].concat()).await;

    assert_holds(&agent.ok(&["issue", "status", "T-1", "done"]).await, &["in-review"]);
    let shown = reviewer.json(&["issue", "show", "T-1"]).await;
    let first_gate = short(shown["issue"]["review"]["gateId"].as_str().unwrap());
    let blank = reviewer.error(&["approve", "T-1", "-m", " "]).await;
    assert_holds(&blank, &["DECISION_COMMENT_REQUIRED", "--comment"]);
    assert_holds(
        &reviewer.ok(&["request-changes", "T-1", "-m", "Add tests"]).await,
        &["in-progress"],
    );

    agent.ok(&["issue", "status", "T-1", "DONE"]).await;
    let stale = reviewer.error(&["approve", "T-1", "--gate", first_gate, "-m", "Good"]).await;
    assert_holds(&stale, &["no longer active"]);
    reviewer.ok(&["approve", "T-1", "-m", "Good"]).await;
    assert_holds(&admin.ok(&["issue", "show", "T-1"]).await, &["approval by 2 of", "at stage 2"]);
    reviewer.ok(&["approve", "T-1", "-m", "Still good"]).await;
    assert_holds(&admin.ok(&["approve", "T-1", "-m", "Go"]).await, &["(done)"]);

    assert_holds(
        &admin.ok(&["issue", "decisions", "T-1"]).await,
        &["request-changes", "Add tests"],
    );
    assert_eq!(admin.ok(&["issue", "list"]).await, "");
    assert_holds(&admin.ok(&["issue", "list", "--all"]).await, &["Ship it"]);
}

#[tokio::test]
async fn an_update_changes_only_what_it_names() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    let before = company.admin.issue_for(&company.agent("builder").await).await;
    let id = short(&before.id);
    assert_holds(&admin.error(&["issue", "update", id]).await, &["nothing to change"]);

    admin.ok(&["issue", "update", id, "--priority", "high"]).await;
    let after = company.admin.get_issue(&before.id).await;
    assert_eq!(after.priority(), Priority::High);
    assert_eq!((after.title, after.assignee_id), (before.title, before.assignee_id));
    admin.ok(&["issue", "update", id, "--clear", "assignee"]).await;
    assert_eq!(company.admin.get_issue(&before.id).await.assignee_id, "");
}

#[tokio::test]
async fn evidence_opens_the_way_to_done() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    let ci = Shell::new(&server, &company.service("ci").await);
    admin.ok(&["issue", "create", "Ship it", "--key", "T-1", "--criterion", "ci=Tests pass"]).await;
    ci.ok(&["evidence", "T-1", "ci", "failed"]).await;
    assert_holds(&admin.error(&["issue", "status", "T-1", "done"]).await, &["CRITERIA_UNMET"]);
    ci.ok(&["evidence", "T-1", "ci", "passed"]).await;
    assert_holds(&admin.ok(&["issue", "status", "T-1", "done"]).await, &["(done)"]);
}

#[tokio::test]
async fn comments_read_in_order_and_documents_return_byte_for_byte() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    let issue = company.admin.new_issue().await.id;
    for body in ["first", "second", "third"] {
        admin.ok(&["comment", &issue, body]).await;
    }
    let thread = admin.ok(&["issue", "comments", &issue, "--limit", "2"]).await;
    assert_eq!(
        thread.lines().filter_map(|line| line.strip_prefix("│ ")).collect::<Vec<_>>(),
        ["second", "third"]
    );

    let plan = "1.\tBuild\r\n2.\tShip\r\n";
    assert_eq!(admin.pipe(plan, &["document", "put", &issue, "plan", "-"]).await.code, 0);
    assert_holds(
        &admin.error(&["document", "put", &issue, "plan", "new"]).await,
        &["--base-revision"],
    );
    admin.ok(&["document", "get", &issue, "plan", "--output", "plan.md"]).await;
    assert_eq!(fs::read_to_string(admin.folder.join("plan.md")).unwrap(), plan);
}

#[tokio::test]
async fn stop_takes_a_run_or_an_issue_and_halt_takes_the_company() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    let builder = company.agent("builder").await;
    let agent = Shell::new(&server, &builder);
    let issue = company.admin.issue_for(&builder).await.id;
    for whole in [true, false] {
        let (run, _) = builder.start_run(&issue).await.unwrap();
        for target in [&run.id, &issue] {
            assert_holds(
                &admin.ok(&["stop", if whole { target } else { short(target) }]).await,
                &["held"],
            );
            assert_holds(
                &agent.error(&["comment", &issue, "Hello"]).await,
                &["countersign resume"],
            );
            admin.ok(&["resume", short(&issue)]).await;
        }
        assert_holds(&admin.ok(&["run", "show", short(&run.id)]).await, &["stopped", "by admin"]);
    }

    admin.ok(&["halt", "-m", "An incident"]).await;
    assert_holds(&agent.error(&["comment", &issue, "Hello"]).await, &["resume --company"]);
    assert_holds(&admin.ok(&["company", "show"]).await, &["An incident"]);
    assert_holds(&admin.ok(&["run", "wakes"]).await, &["builder", "halted"]);
    admin.error(&["resume"]).await;
    admin.ok(&["resume", "--company"]).await;
    agent.ok(&["comment", &issue, "Hello"]).await;
}
