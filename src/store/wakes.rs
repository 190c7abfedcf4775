//! Reads pending wakes, with what decides whether they can start.

use super::{
    Result, Store,
    select::{Listed, Page, Select, Table},
};
use crate::domain::{Id, Time, authority::reading::Viewer, run::WakeView};

impl Table for WakeView {
    const NAME: &str = "wakes";
    const JSON: &str = "json_build_object('wake', t, 'now', now(), 'admission', json_build_object(
        'held', (SELECT hold IS NOT NULL FROM issues WHERE company_id = $1 AND id = t.issue_id),
        'already_running', (SELECT count(*) > 0 FROM runs
                            WHERE company_id = $1 AND issue_id = t.issue_id
                              AND agent_id = t.agent_id AND status = 'RUNNING' AND lease_expire_time > now()),
        'live_run_count', (SELECT count(*) FROM runs
                           WHERE company_id = $1 AND agent_id = t.agent_id
                             AND status = 'RUNNING' AND id > '00000000-0000-0000-0000-000000000000'
                             AND lease_expire_time > now())))";
    const ISSUE: Option<&str> = Some("issue_id");
}

/// A wake that may be worth claiming. It is a hint: starting the run is what decides.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Candidate {
    pub id: Id,
    pub issue_id: Id,
    pub agent_id: Id,
    pub ready_time: Time,
    pub now: Time,
}

impl Store {
    pub async fn wakes(
        &self,
        viewer: Viewer,
        issue_id: Option<Id>,
        agent_id: Option<Id>,
        page: Page,
    ) -> Result<Listed<WakeView>> {
        self.scope(viewer, issue_id).await?;
        let select = Select::new(viewer).with("issue_id", issue_id).with("agent_id", agent_id);
        Ok(select.page(self, page).await?.0)
    }

    /// Each agent's earliest wake on an issue that is neither held nor being run by it already.
    pub async fn candidates(
        &self,
        company_id: Id,
        agent_ids: &[Id],
        passed_over: &[Id],
    ) -> Result<Vec<Candidate>> {
        let query = sqlx::query_as(
            "SELECT wake.*, clock_timestamp() AS now FROM unnest($2) agent (id), LATERAL (
                 SELECT w.id, w.issue_id, w.agent_id, w.ready_time FROM wakes w
                 WHERE w.company_id = $1 AND w.agent_id = agent.id
                   AND w.ready_time > '-infinity' AND w.id <> ALL($3)
                   AND (SELECT hold IS NULL FROM issues WHERE company_id = $1 AND id = w.issue_id)
                   AND (SELECT id FROM runs
                        WHERE company_id = $1 AND issue_id = w.issue_id AND agent_id = w.agent_id
                          AND status = 'RUNNING') IS NULL
                 ORDER BY w.ready_time LIMIT 1) wake
             ORDER BY wake.ready_time",
        );
        let (_turn, mut connection) = self.reader(company_id).await?;
        Ok(query
            .bind(company_id)
            .bind(agent_ids)
            .bind(passed_over)
            .fetch_all(&mut *connection)
            .await?)
    }
}
