//! The table of caller against RPC in `docs/access.md`, made by calling the server.

use std::{env, fs};

use serde_json::json;

use crate::{
    requests::{example, methods, send},
    team::*,
};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/access.md");
const TABLE_START: &str = "| RPC |";
const CALLERS: [&str; 16] = [
    "No token",
    "Root",
    "Admin",
    "Board",
    "Member",
    "Service",
    "Relay",
    "Assignee",
    "Run",
    "Ended run",
    "Creator",
    "Named",
    "Agent",
    "Low trust",
    "Watchdog",
    "Foreign",
];

#[tokio::test]
async fn the_documented_table_is_what_the_server_does() {
    let server = Server::start(&[]).await;
    let columns = join_all(CALLERS.map(|kind| Box::pin(column(&server, kind)))).await;
    let mut table =
        format!("{TABLE_START} {} |\n|{}\n", CALLERS.join(" | "), "---|".repeat(CALLERS.len() + 1));
    for (row, method) in methods().iter().enumerate() {
        let cells: Vec<_> = columns.iter().map(|column| column[row]).collect();
        table += &format!("| {} | {} |\n", method.name(), cells.join(" | "));
    }
    let page = fs::read_to_string(PAGE).unwrap();
    let (introduction, documented) = page.split_at(page.find(TABLE_START).unwrap());
    if env::var_os("UPDATE_ACCESS_TABLE").is_some() {
        return fs::write(PAGE, format!("{introduction}{table}")).unwrap();
    }
    assert!(
        documented.lines().eq(table.lines()),
        "if this is intended, run again with UPDATE_ACCESS_TABLE=1; the server now gives\n{table}"
    );
}

/// Calls every RPC as one kind of caller, in a company that no other kind disturbs.
async fn column(server: &Server, kind: &'static str) -> Vec<&'static str> {
    let cast = Cast::new(server, kind).await;
    let mut cells = Vec::new();
    for method in methods() {
        let mut scene = Scene { cast: &cast, issue: None, run: None };
        let request = example(method.name(), async |name| scene.id_of(name).await).await;
        let result = send(&scene.caller().await, method.name(), request).await;
        cells.push(match result.as_ref().map_err(countersign::client::reason) {
            Ok(()) => "**yes**",
            Err(Some(Reason::Unauthenticated)) => "token",
            Err(Some(Reason::PermissionDenied)) => "no",
            Err(Some(Reason::NotFound)) => "hidden",
            Err(Some(Reason::RunNotLive)) => "ended",
            Err(Some(Reason::RunTokenRequired)) => "gate",
            Err(Some(Reason::WatchdogForbidden)) => "limit",
            Err(Some(Reason::AlreadyAssigned)) => "taken",
            Err(_) => panic!("{} as {kind} says nothing about access: {result:?}", method.name()),
        });
        if method.name() == "HaltCompany" {
            send(&cast.admin, "ResumeCompany", json!({})).await.unwrap();
        }
    }
    cells
}

struct Cast {
    kind: &'static str,
    /// For the two kinds of run token, the agent behind it.
    caller: Caller,
    admin: Caller,
    board: Caller,
    assignee: Caller,
    creator: Caller,
    named: Caller,
    /// The parent of every issue, so that all of them are in the watchdog's subtree.
    parent_id: String,
}

impl Cast {
    async fn new(server: &Server, kind: &'static str) -> Self {
        let company = server.company().await;
        let (admin, board) = (company.admin.clone(), company.board("board").await);
        let assignee = company.agent("assignee").await;
        admin
            .manage(&assignee, "max_concurrent_runs", |it| it.max_concurrent_runs = 100)
            .await
            .unwrap();
        let (creator, named) = (company.agent("creator").await, company.agent("named").await);
        let parent_id = admin.new_issue().await.id;
        // A second version, so that the first can be retired.
        let rules = example("SetCompletionRules", async |_| unreachable!()).await;
        send(&admin, "SetCompletionRules", rules).await.unwrap();
        let caller = match kind {
            "No token" => admin.with_token(""),
            "Root" => admin.with_token(support::ROOT_TOKEN),
            "Admin" => admin.clone(),
            "Board" => board.clone(),
            "Member" => company.member("caller").await,
            "Service" => {
                let service = company.service("caller").await;
                let runs = |it: &mut Principal| it.runs_agent_ids = ids(&[&assignee]);
                admin.manage(&service, "runs_agent_ids", runs).await.unwrap();
                service
            }
            "Relay" => company.relay("caller").await.on_behalf_of(&board),
            "Assignee" | "Run" | "Ended run" => assignee.clone(),
            "Creator" => creator.clone(),
            "Named" => named.clone(),
            "Agent" => company.agent("caller").await,
            "Low trust" => company.low_trust_agent("caller").await,
            "Watchdog" => watchdog_run(&admin, company.agent("caller").await, &parent_id).await,
            _ => server.company().await.admin,
        };
        Self { kind, caller, admin, board, assignee, creator, named, parent_id }
    }
}

async fn watchdog_run(admin: &Caller, agent: Caller, issue: &str) -> Caller {
    let watchdog = Some(Watchdog { agent_id: agent.id.clone(), ..Default::default() });
    admin.edit(issue, "watchdog", |it| it.watchdog = watchdog).await.unwrap();
    admin.set_status(issue, InProgress).await.unwrap();
    let claimed = call!(agent.runs().claim_wake, ClaimWakeRequest { lease: millis(3_600_000) });
    agent.with_token(&claimed.unwrap().run_token)
}

/// What one call acts on. Each part is made when the request first names it.
struct Scene<'a> {
    cast: &'a Cast,
    issue: Option<String>,
    run: Option<(Run, Caller)>,
}

impl Scene<'_> {
    async fn caller(&mut self) -> Caller {
        match self.cast.kind {
            "Run" => self.run().await.1,
            "Ended run" => {
                let (run, token) = self.run().await;
                self.cast.admin.stop(&run.issue_id).await;
                token
            }
            _ => self.cast.caller.clone(),
        }
    }

    async fn issue(&mut self) -> String {
        let Cast { kind, admin, board, assignee, creator, named, parent_id, .. } = self.cast;
        if self.issue.is_none() {
            let issue = creator.create_issue(Issue {
                parent_id: parent_id.clone(),
                assignee_id: assignee.id.clone(),
                criteria: vec![Criterion { id: "tests".into(), ..Default::default() }],
                policy: policy(&[stage(&[named, board], 1)]),
                ..Default::default()
            });
            let id = self.issue.insert(issue.await.unwrap().id);
            if *kind == "Low trust" {
                admin.comment(id, "@caller").await.unwrap();
            }
        }
        self.issue.clone().unwrap()
    }

    async fn run(&mut self) -> (Run, Caller) {
        if self.run.is_none() {
            self.run = Some(self.cast.assignee.start_run(&self.issue().await).await.unwrap());
        }
        self.run.clone().unwrap()
    }

    async fn raise(&mut self, card: Interaction) -> String {
        self.cast.creator.raise(&self.issue().await, card).await.unwrap().id
    }

    async fn ask(&mut self, card: Interaction) -> String {
        self.raise(Interaction { addressee_ids: ids(&[&self.cast.named]), ..card }).await
    }

    async fn id_of(&mut self, name: &str) -> String {
        let Cast { kind, caller, admin, board, assignee, creator, named, .. } = self.cast;
        match name {
            "board" => board.id.clone(),
            "assignee" => assignee.id.clone(),
            "named" => named.id.clone(),
            "own_user" if *kind == "Foreign" => admin.id.clone(),
            "own_user" => caller.id.clone(),
            "own_agent" => match *kind {
                "Creator" | "Named" | "Agent" | "Low trust" | "Watchdog" => caller.id.clone(),
                _ => assignee.id.clone(),
            },
            "token" => {
                let holder = if *kind == "Foreign" { admin } else { caller };
                let request = call!(
                    admin.directory().create_token,
                    CreateTokenRequest { principal_id: &holder.id }
                );
                request.unwrap().token_id
            }
            "issue" => self.issue().await,
            "planned" => admin.put_plan(&self.issue().await, "Plan", 0).await.unwrap().issue_id,
            "run" => self.run().await.0.id,
            "gate" => {
                let issue = self.issue().await;
                admin.edit(&issue, "criteria", |_| {}).await.unwrap();
                assignee.submit(&issue).await
            }
            "card" => self.ask(confirmation("Deploy?")).await,
            "questions" => {
                self.ask(card(
                    json!({"questions": {"questions": [{"id": "a", "prompt": "When?"}]}}),
                ))
                .await
            }
            "items" => {
                self.ask(card(json!({"item_verdicts": {"items": [{"id": "a", "label": "A"}]}})))
                    .await
            }
            "approved" | "claimed" => {
                let id = admin.accept(&self.raise(tool_card()).await).await.unwrap().id;
                if name == "claimed" {
                    creator.claim(&id).await.unwrap();
                }
                id
            }
            _ => panic!("no request should name ${name}"),
        }
    }
}
