//! Writes random histories to PostgreSQL. They show that `verify` raises no false alarm, and that
//! the model's commit does what the real one does.

use countersign::{
    domain::{Changes, Id},
    store::{
        commit::{Committed, Mode, Write, commit},
        verify::verify,
    },
};

use crate::{
    coverage::Coverage,
    episode::{Episode, STEPS},
    seeds,
    support::Server,
};

#[tokio::test]
async fn the_store_takes_random_histories_and_verify_passes_them() {
    let mut server = Server::start(&[]).await;
    // It has migrated the database. Its sweeps would add to the histories.
    server.terminate().await;
    let mut connection = server.sql().acquire().await.unwrap();
    let mut coverage = Coverage::default();
    for seed in seeds().step_by(16) {
        let mut episode = Episode::new(seed, &mut coverage);
        (0..STEPS).for_each(|_| episode.step());
        let company_id = episode.world.directory.company.id;
        for changes in std::mem::take(&mut episode.world.journal) {
            // These two would be judged by the database's clock, and the model has its own.
            let changes = Changes { valid_until: None, premises: vec![], ..changes };
            let write = Write { changes, directory_version: i64::MAX };
            let committed = commit(&mut connection, company_id, &[&write], Mode::Locked).await;
            assert!(matches!(committed, Ok(Committed::Yes(_))), "{committed:?} {write:?}");
        }
        let owed = "SELECT DISTINCT issue_id FROM follow_ups WHERE company_id = $1 ORDER BY 1";
        let owed = sqlx::query_scalar(owed).bind(company_id);
        let owed: Vec<Id> = owed.fetch_all(&mut *connection).await.unwrap();
        assert_eq!(owed, Vec::from_iter(episode.world.follow_ups.keys().copied()));
    }
    for finding in verify(server.database().url()).await.unwrap() {
        // A company's id is its seed.
        let failed: Vec<_> =
            finding.examples.iter().map(|it| (it.company_id.as_u128(), it.id)).collect();
        assert_eq!(failed, [], "{}", finding.check.name);
    }
}
