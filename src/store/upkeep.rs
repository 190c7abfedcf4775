//! Finds work for the sweep and the reconciler. These queries alone look across companies.

use std::collections::HashMap;

use super::{Result, Store};
use crate::domain::{Id, Time, limits};

/// A pending review card whose decision was made under a retired version of the rules.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct ReviewCard {
    pub id: Id,
    pub issue_id: Id,
    pub decision_id: Id,
    pub rules_version: i64,
}

impl Store {
    /// Companies and issues with a timer that is due or a follow-up.
    pub async fn due_issues(&self, passed_over: &[Id], limit: usize) -> Result<Vec<(Id, Id)>> {
        let query = sqlx::query_as(
            "(SELECT company_id, id FROM issues WHERE due_time <= now() AND id <> ALL($1)
              ORDER BY due_time LIMIT $2)
             UNION
             (SELECT company_id, issue_id FROM follow_ups WHERE issue_id <> ALL($1)
              ORDER BY company_id, issue_id LIMIT $2)",
        );
        Ok(query.bind(passed_over).bind(limit as i64).fetch_all(&self.pool).await?)
    }

    /// Closed issues that still have a pending card, in one company or in all.
    pub async fn stranded_issues(&self, company_id: Option<Id>) -> Result<Vec<(Id, Id)>> {
        let query = sqlx::query_as(
            "SELECT DISTINCT c.company_id, card.issue_id FROM companies c, LATERAL (
                 SELECT issue_id FROM interactions
                 WHERE company_id = c.company_id AND status = 'PENDING' AND id > $2 OFFSET 0) card
             WHERE c.company_id = coalesce($1, c.company_id)
               AND (SELECT status IN ('DONE', 'CANCELLED') FROM issues
                    WHERE company_id = c.company_id AND id = card.issue_id)
             LIMIT 1000",
        );
        Ok(query.bind(company_id).bind(Id::nil()).fetch_all(&self.pool).await?)
    }

    pub async fn companies_with_retired_rules(&self) -> Result<Vec<Id>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT company_id FROM completion_rules WHERE retire_time IS NOT NULL",
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// One pass's candidates for retirement: those after `after` first, then from the start.
    pub async fn obsolete_reviews(&self, company_id: Id, after: Id) -> Result<Vec<ReviewCard>> {
        let query = sqlx::query_as(
            "SELECT card.id, card.issue_id, card.origin_id AS decision_id, source.rules_version
             FROM interactions card, LATERAL (
                 SELECT (SELECT a.rules_version FROM assessments a
                         WHERE a.company_id = $1 AND a.issue_id = d.issue_id AND a.id = d.assessment_id)
                 FROM decisions d
                 WHERE d.company_id = $1 AND d.issue_id = card.issue_id AND d.id = card.origin_id
                   AND d.reason = 'REVIEW_REQUIRED_BY_RULES' OFFSET 0) source (rules_version)
             WHERE card.company_id = $1 AND card.origin = 'COMPLETION_REVIEW' AND card.status = 'PENDING'
               AND source.rules_version IN (SELECT version FROM completion_rules
                                            WHERE company_id = $1 AND retire_time IS NOT NULL)
             ORDER BY card.id <= $2, card.id LIMIT $3",
        );
        let query = query.bind(company_id).bind(after).bind(limits::RETIREMENTS_PER_PASS as i64);
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Deletes some receipts that have outlived their promise. Says whether there were any.
    pub async fn forget_old_receipts(&self) -> Result<bool> {
        let life = limits::RECEIPT_LIFE.0 as f64 / 1000.0;
        let old: Vec<(Id, Id, String)> = sqlx::query_as(
            "SELECT company_id, principal_id, request_id FROM receipts
             WHERE create_time < now() - make_interval(secs => $1) ORDER BY create_time LIMIT 5000",
        )
        .bind(life)
        .fetch_all(&self.pool)
        .await?;
        let mut by_principal = HashMap::<_, Vec<_>>::new();
        for (company_id, principal_id, request_id) in &old {
            by_principal.entry((company_id, principal_id)).or_default().push(request_id.as_str());
        }
        for ((company_id, principal_id), request_ids) in by_principal {
            sqlx::query(
                "DELETE FROM receipts
                 WHERE company_id = $1 AND principal_id = $2 AND request_id = ANY($3)
                   AND now() - create_time > make_interval(secs => $4)",
            )
            .bind(company_id)
            .bind(principal_id)
            .bind(request_ids)
            .bind(life)
            .execute(&self.pool)
            .await?;
        }
        Ok(!old.is_empty())
    }

    /// The database's time, and when the oldest pending card and the oldest wake were made.
    pub async fn oldest_pending(&self) -> Result<(Time, Option<Time>, Option<Time>)> {
        let query = sqlx::query_as(
            "SELECT now(), min(card), min(wake) FROM (SELECT
                 (SELECT create_time FROM interactions
                  WHERE company_id = c.company_id AND status = 'PENDING' AND id > $1
                  ORDER BY id LIMIT 1) AS card,
                 (SELECT create_time FROM wakes WHERE company_id = c.company_id AND id > $1
                  ORDER BY id LIMIT 1) AS wake
             FROM companies c) oldest",
        );
        Ok(query.bind(Id::nil()).fetch_one(&self.pool).await?)
    }
}
