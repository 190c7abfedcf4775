//! A closed issue has no pending card, however it was closed.

use std::sync::Arc;

use clap::Parser;
use countersign::{
    auth::Authenticator,
    domain::{
        Command,
        command::{Address, IssueCommand, SetStatus},
    },
    live::Hub,
    pipeline::{Order, Pipeline},
    store::{self, Store},
};
use serde_json::json;

use crate::{kinds, team::*};

/// An issue's cards, as they stood before it closed.
struct Cards {
    pending: Vec<Interaction>,
    answered: Interaction,
    approved: Interaction,
}

impl Cards {
    async fn raise(Team { admin, other, .. }: &Team, issue: &str) -> Self {
        let mut pending = Vec::new();
        for card in
            [tool_card(), kinds::checkbox(), kinds::questions(), kinds::tasks(""), kinds::items()]
        {
            pending.push(other.raise(issue, card).await.unwrap());
        }
        let answered = admin.reject(&other.confirm(issue, "Go?").await.unwrap().id, "No.").await;
        let approved = admin.accept(&other.raise(issue, tool_card()).await.unwrap().id).await;
        Self { pending, answered: answered.unwrap(), approved: approved.unwrap() }
    }

    /// Reads with GetInteraction, which never catches up.
    async fn assert_closed(&self, admin: &Caller, source: EventSource) {
        for card in &self.pending {
            let card = admin.get_card(&card.id).await;
            assert_ended(
                &card,
                CardStatus::Expired,
                Outcome::IssueClosed,
                "Expired when issue closed",
            );
        }
        for card in [&self.pending[0], &self.approved] {
            assert_eq!(action_state(&admin.get_card(&card.id).await), ToolActionState::Expired);
        }
        assert_eq!(admin.get_card(&self.approved.id).await.status(), CardStatus::Accepted);
        assert_eq!(admin.get_card(&self.answered.id).await, self.answered);
        let issue = &self.answered.issue_id;
        let sources: Vec<_> = admin.endings_of(issue).await.iter().map(Event::source).collect();
        assert_eq!(sources[2..], [source; 5]);
        assert_eq!(admin.wakes_of(issue).await, []);
        assert_eq!(admin.inbox().await, []);
    }
}

#[tokio::test]
async fn closing_by_status_expires_every_kind_of_card() {
    let team @ Team { admin, agent, .. } = &team().await;
    for status in [Done, Cancelled] {
        let issue = admin.issue_for(agent).await.id;
        let cards = Cards::raise(team, &issue).await;
        agent.set_status(&issue, status).await.unwrap();
        cards.assert_closed(admin, EventSource::StatusChange).await;
        refused(agent.confirm(&issue, "More?").await, Reason::IssueClosed);
        let late = refused(admin.accept(&cards.pending[0].id).await, Reason::InteractionNotPending);
        assert_eq!(detail(&late, "outcome"), "ISSUE_CLOSED");
    }
}

#[tokio::test]
async fn the_last_approval_expires_every_kind_of_card() {
    let team @ Team { admin, agent, member, .. } = &team().await;
    let issue = admin.gated_issue(agent, &[stage(&[member], 1)]).await;
    let cards = Cards::raise(team, &issue).await;
    member.decide(&issue, &agent.submit(&issue).await, Verdict::Approve).await.unwrap();
    cards.assert_closed(admin, EventSource::StatusChange).await;
}

#[tokio::test]
async fn a_stop_that_cancels_expires_every_kind_of_card() {
    let team @ Team { admin, agent, issue, .. } = &team().await;
    let cards = Cards::raise(team, issue).await;
    agent.start_run(issue).await.unwrap();
    let stopped =
        call!(admin.runs().stop_run, StopRunRequest { issue_id: issue, cancel_issue: true });
    assert_eq!(stopped.unwrap().issue.unwrap().hold, None);
    cards.assert_closed(admin, EventSource::StatusChange).await;
}

#[tokio::test]
async fn a_finishing_run_waits_for_pending_cards_instead_of_closing() {
    let team @ Team { admin, agent, issue, .. } = &team().await;
    let cards = Cards::raise(team, issue).await;
    let (run, token) = agent.start_run(issue).await.unwrap();
    assert_eq!(token.finish(&run, RunOutcome::Done).await.status(), InReview);
    assert_eq!(admin.cards_of(issue, &[CardStatus::Pending]).await, cards.pending);
}

#[tokio::test]
async fn the_command_layer_closes_and_authorizes_without_grpc() {
    #[derive(Parser)]
    struct Defaults {
        #[command(flatten)]
        settings: store::Settings,
    }
    let team @ Team { server, admin, agent, other, issue, .. } = &team().await;
    let cards = Cards::raise(team, issue).await;
    let settings = Defaults::parse_from(["test"]).settings;
    let store = Store::open(server.database().url(), settings).await.unwrap();
    let pipeline = Pipeline::new(store.clone(), Hub::new(store));
    let authenticator = Authenticator::new(pipeline.clone(), None, None);
    let close = async |who: &Caller| {
        let caller = authenticator.authenticate(&who.token, None).await.unwrap();
        let set = IssueCommand::SetStatus(SetStatus { status: Done, ..Default::default() });
        let command = Arc::new(Command::Issue(Address::issue(issue.parse().unwrap()), set));
        pipeline.execute(Order { caller, command, request: None }).await
    };
    assert_eq!(close(other).await.unwrap_err().reason, Reason::PermissionDenied);
    close(agent).await.unwrap();
    cards.assert_closed(admin, EventSource::StatusChange).await;
}

const CLOSE: &str = "UPDATE issues SET status = 'DONE' WHERE id = $1";

#[tokio::test]
async fn stranded_cards_are_caught_up_by_listing_and_by_the_reconciler_alone() {
    let team @ Team { server, admin, agent, .. } = &team_with(NO_TIMERS).await;
    for way in ["the issue's list", "the company's list", "the reconciler"] {
        let issue = admin.issue_for(agent).await.id;
        let cards = Cards::raise(team, &issue).await;
        by_hand(server, CLOSE, &issue).await;

        let before = admin.events_of("").await;
        assert_eq!(admin.get_card(&cards.pending[0].id).await, cards.pending[0]);
        assert_eq!(admin.inbox().await, []);
        refused(admin.accept(&cards.pending[0].id).await, Reason::InteractionNotPending);
        assert_eq!(admin.events_of("").await, before);

        match way {
            "the issue's list" => {
                assert_eq!(admin.cards_of(&issue, &[CardStatus::Pending]).await, [])
            }
            "the company's list" => {
                assert_eq!(admin.cards_of("", &[CardStatus::Pending]).await, [])
            }
            _ => crate::requests::send(admin, "Reconcile", json!({})).await.unwrap(),
        }
        cards.assert_closed(admin, EventSource::CatchUp).await;
    }
}

#[tokio::test]
async fn accepting_against_closing_or_withdrawing_has_one_winner() {
    let Team { server, admin, agent, .. } = &team().await;
    // Two replicas, so that the database and no queue in memory picks the winner.
    let replica = server.replica().await;
    let rival = agent.on(&replica).await;
    let race = async |round: usize| {
        let issue = admin.issue_for(agent).await.id;
        let card = agent.raise(&issue, tool_card()).await.unwrap().id;
        let closes = round.is_multiple_of(2);
        let (accepted, ended) = tokio::join!(admin.accept(&card), async {
            if closes {
                rival.set_status(&issue, Cancelled).await.map(drop)
            } else {
                rival.withdraw(&card, "").await.map(drop)
            }
        });
        let expected = match (accepted.is_ok(), closes) {
            (true, true) => (Outcome::Accepted, ToolActionState::Expired),
            (true, false) => (Outcome::Accepted, ToolActionState::Approved),
            (false, true) => (Outcome::IssueClosed, ToolActionState::Expired),
            (false, false) => (Outcome::Withdrawn, ToolActionState::Cancelled),
        };
        assert_eq!(ended.is_ok(), closes || accepted.is_err());
        if let Err(lost) = accepted.and(ended) {
            refused(Err::<(), _>(lost), Reason::InteractionNotPending);
        }
        let card = admin.get_card(&card).await;
        assert_eq!((card.result.as_ref().unwrap().outcome(), action_state(&card)), expected);
        assert_eq!(admin.endings_of(&issue).await.len(), 1);
    };
    for batch in 0..50 {
        join_all((0..4).map(|round| race(batch * 4 + round))).await;
    }
}
