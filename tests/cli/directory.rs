use crate::{
    shell::{Shell, assert_holds, short},
    support::{self, ROOT_TOKEN},
};

#[tokio::test]
async fn a_token_works_from_its_creation_to_its_revocation() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    admin.ok(&["principal", "create", "user", "reviewer", "--role", "board"]).await;
    // As it was printed, with its line break.
    let token = admin.ok(&["token", "create", "reviewer", "--expires-in", "30d"]).await;
    let reviewer = admin.with("COUNTERSIGN_TOKEN", &token);
    assert_holds(&reviewer.ok(&["whoami"]).await, &["reviewer", "board"]);

    let id = reviewer.json(&["whoami"]).await["tokenId"].as_str().unwrap().to_owned();
    assert_holds(&admin.ok(&["token", "list", "reviewer"]).await, &[short(&id)]);
    assert!(!admin.error(&["token", "revoke", token.trim()]).await.contains(token.trim()));
    admin.ok(&["token", "revoke", short(&id)]).await;
    assert_holds(&reviewer.error(&["halt"]).await, &["UNAUTHENTICATED", "COUNTERSIGN_TOKEN"]);
}

#[tokio::test]
async fn a_switch_changes_without_resetting_the_others() {
    let (server, company) = support::start().await;
    let admin = Shell::new(&server, &company.admin);
    admin.ok(&["principal", "create", "agent", "builder", "--low-trust"]).await;
    assert_holds(
        &admin.ok(&["principal", "update", "builder", "--paused"]).await,
        &["paused, low-trust"],
    );
    let resumed = admin.ok(&["principal", "update", "builder", "--paused=false"]).await;
    assert!(resumed.contains("low-trust") && !resumed.contains("paused"), "{resumed}");
}

#[tokio::test]
async fn a_low_trust_agent_reads_its_issues_without_the_directory() {
    let (server, company) = support::start().await;
    let agent = company.low_trust_agent("visitor").await;
    let issue = company.admin.issue_for(&agent).await;
    let shown = Shell::new(&server, &agent).ok(&["issue", "show", short(&issue.id)]).await;
    assert_holds(&shown, &[&issue.title, short(&agent.id)]);
}

#[tokio::test]
async fn the_root_token_creates_a_company_whose_admin_sets_its_rules() {
    let (server, company) = support::start().await;
    let root = Shell::new(&server, &company.admin).with("COUNTERSIGN_TOKEN", ROOT_TOKEN);
    let admin = root.with("COUNTERSIGN_TOKEN", root.ok(&["company", "create", "Second"]).await);
    assert_holds(&root.ok(&["company", "list"]).await, &["Second"]);

    admin.ok(&["rules", "set", "--unverified-claim", "review"]).await;
    assert_holds(&admin.ok(&["rules", "show"]).await, &["version 2", "review"]);
    assert_holds(&admin.ok(&["rules", "retire", "1"]).await, &["version 1", "retired"]);
    assert_holds(&admin.ok(&["rules", "reconcile"]).await, &["Withdrawn: 0"]);
}
