//! Another company's id is no different from an id that never existed.

use prost_reflect::{Kind, Value};
use serde_json::json;
use uuid::Uuid;

use crate::{
    fields::Field,
    rpc::{call, text},
    samples::{self, Sample},
    stored,
    support::{Server, eventually},
    team::{Team, start},
};

#[tokio::test]
async fn a_foreign_id_in_any_field_gets_the_answer_of_an_unknown_id_and_changes_nothing() {
    let server = Server::start(&[]).await;
    let (sql, other) = (server.sql(), Team::new(&server).await);
    let foreign_ids = ids_of(&other).await;
    eventually("the follow-ups are done", async || {
        (stored::count(sql, "follow_ups").await == 0).then_some(())
    })
    .await;
    let untouched = stored::rows(sql, &other.company.id).await;

    let mut references = 0;
    for name in samples::names() {
        let team = Team::new(&server).await;
        let mut sample = Sample::new(&team, &name).await;
        for field in Field::all_of(&sample.request).into_iter().filter(is_an_id) {
            let what = format!("{name} {}", field.name());
            let refers = holds_a_uuid(field.of(&mut sample.request.clone()));
            references += usize::from(refers);
            let mut answer_to = async |id: &str| {
                let mut spoiled = sample.clone();
                field.set(&mut spoiled.request, Value::String(id.into()));
                let before = stored::footprint(sql, &team.company.id).await;
                match spoiled.send().await {
                    Ok(answer) if !sample.writes() => answer.to_string(),
                    // The field is one that the server ignores, or a name of the caller's own.
                    Ok(_) => {
                        assert!(!refers, "{what} took an id that is not of its company");
                        sample = Sample::new(&team, &name).await;
                        String::new()
                    }
                    Err(status) => {
                        assert_eq!(
                            stored::footprint(sql, &team.company.id).await,
                            before,
                            "{what}"
                        );
                        format!("{:?} {}", status.code(), status.message())
                    }
                }
            };
            let expected = answer_to(&Uuid::now_v7().to_string()).await;
            for id in &foreign_ids {
                assert_eq!(answer_to(id).await, expected, "{what}");
            }
        }
    }
    assert!(references > 70, "only {references} fields named anything");
    assert_eq!(stored::rows(sql, &other.company.id).await, untouched);
}

/// One of each thing that a request can name.
async fn ids_of(team: &Team) -> [String; 8] {
    let (issue_id, gate_id) = team.submission().await;
    [
        start(&team.critic, &issue_id).await.0,
        team.approved_action().await,
        text(&call(&team.admin, "WhoAmI", json!({})).await, "/tokenId"),
        team.company.id.clone(),
        team.admin.id.clone(),
        team.builder.id.clone(),
        issue_id,
        gate_id,
    ]
}

fn is_an_id(field: &Field) -> bool {
    let name = field.descriptor().name();
    let last_word = name.rsplit('_').next().unwrap();
    field.descriptor().kind() == Kind::String
        && name != "request_id"
        && ["id", "ids"].contains(&last_word)
}

fn holds_a_uuid(value: &Value) -> bool {
    let entry = value.as_list().map_or(Some(value), <[_]>::first);
    entry.and_then(Value::as_str).is_some_and(|text| Uuid::parse_str(text).is_ok())
}
