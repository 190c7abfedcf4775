//! Asks a person before deploying, and waits for the answer across restarts of the server.
//!
//! ```sh
//! COUNTERSIGN_ADDRESS=… COUNTERSIGN_TOKEN=… cargo run --example gate
//! ```

use std::{env, error::Error};

use countersign::{
    client::{Client, retry},
    proto::{
        Confirmation, CreateInteractionRequest, Interaction, InteractionStatus, interaction::Kind,
    },
};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let address = env::var("COUNTERSIGN_ADDRESS").map_err(|_| "set COUNTERSIGN_ADDRESS")?;
    let token = env::var("COUNTERSIGN_TOKEN").map_err(|_| "set COUNTERSIGN_TOKEN")?;
    let client = Client::connect(address, token).await?;

    let question =
        Confirmation { prompt: "Deploy 1.4 to production?".into(), ..Default::default() };
    let card = Interaction {
        kind: Some(Kind::Confirmation(question)),
        skip_wake: true,
        ..Default::default()
    };
    // Every attempt carries the same request id, so a lost answer never raises a second card.
    let created = retry(|request_id| async {
        let interaction = Some(card.clone());
        let request = CreateInteractionRequest { interaction, request_id, ..Default::default() };
        client.interactions().create_interaction(request).await
    })
    .await?;

    let card = client.wait_for_interaction(&created.interaction.unwrap_or_default().id).await?;
    if card.status() != InteractionStatus::Accepted {
        return Err(format!("not deploying: {}", card.display.unwrap_or_default().badge).into());
    }
    println!("Deploying.");
    Ok(())
}
