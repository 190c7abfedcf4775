//! The Prometheus metrics. No label holds a caller's text or an id.

use std::sync::{LazyLock, atomic::AtomicU64};

use prometheus_client::{
    encoding::EncodeLabelSet,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::{
    domain::Changes,
    proto::{EventType, InteractionOutcome, event::Payload, stored::Named},
};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct CallLabels {
    pub rpc: &'static str,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct RpcLabel {
    pub rpc: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct EndingLabels {
    kind: &'static str,
    outcome: &'static str,
}

pub struct Metrics {
    pub calls: Family<CallLabels, Counter>,
    pub call_seconds: Family<RpcLabel, Histogram>,
    pub deadlock_retries: Counter,
    pub stale_decisions: Counter,
    pub commands_per_commit: Histogram,
    pub oldest_card_seconds: Gauge<f64, AtomicU64>,
    pub oldest_wake_seconds: Gauge<f64, AtomicU64>,
    cards_ended: Family<EndingLabels, Counter>,
    answer_seconds: Histogram,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("countersign");
        macro_rules! metric {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, Clone::clone(&metric));
                metric
            }};
        }
        let latency: fn() -> Histogram = || Histogram::new(exponential_buckets(0.000_5, 2.0, 18));
        Self {
            calls: metric!("calls", "Calls by RPC and status code", Family::default()),
            call_seconds: metric!(
                "call_seconds",
                "Time to a call's first response",
                Family::new_with_constructor(latency)
            ),
            deadlock_retries: metric!(
                "deadlock_retries",
                "Commands tried again after a deadlock",
                Counter::default()
            ),
            stale_decisions: metric!(
                "stale_decisions",
                "Commands decided again after a lost race",
                Counter::default()
            ),
            commands_per_commit: metric!(
                "commands_per_commit",
                "Commands that shared a commit",
                Histogram::new(exponential_buckets(1.0, 2.0, 7))
            ),
            oldest_card_seconds: metric!(
                "oldest_pending_card_seconds",
                "Age of the oldest pending card",
                Gauge::default()
            ),
            oldest_wake_seconds: metric!(
                "oldest_pending_wake_seconds",
                "Age of the oldest pending wake",
                Gauge::default()
            ),
            cards_ended: metric!(
                "cards_ended",
                "Cards that ended, by kind and outcome",
                Family::default()
            ),
            answer_seconds: metric!(
                "time_to_answer_seconds",
                "From raising a card to resolving it",
                Histogram::new(exponential_buckets(1.0, 4.0, 10))
            ),
            registry,
        }
    }

    /// Counts the cards that a commit has ended.
    pub fn count_endings(&self, changes: &Changes) {
        use InteractionOutcome::{Accepted, Answered, Rejected};
        for event in
            changes.events.iter().filter(|event| event.r#type == EventType::InteractionEnded)
        {
            let Some(Payload::Interaction(ended)) = event.payload() else { continue };
            let labels =
                EndingLabels { kind: ended.kind().name(), outcome: ended.outcome().name() };
            self.cards_ended.get_or_create(&labels).inc();
            if matches!(ended.outcome(), Accepted | Answered | Rejected)
                && let Some(card) =
                    changes.cards.iter().find(|card| ended.interaction_id.parse() == Ok(card.id))
                && let Some(end_time) = card.end_time
            {
                self.answer_seconds.observe((end_time - card.create_time).as_seconds_f64());
            }
        }
    }

    pub fn render(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}
