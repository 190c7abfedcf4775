//! Timing, and printing the results as Markdown tables.

use std::time::{Duration, Instant};

use futures::{StreamExt, future::LocalBoxFuture, stream};

pub const IN_FLIGHT: usize = 16;

/// A call that has all it needs and has not started.
pub type Job = LocalBoxFuture<'static, ()>;

pub struct Timing {
    pub per_second: f64,
    pub median_ms: f64,
}

pub async fn time<F: Future>(jobs: impl IntoIterator<Item = F>, in_flight: usize) -> Timing {
    let start = Instant::now();
    let latencies: Vec<_> =
        stream::iter(jobs).map(milliseconds).buffer_unordered(in_flight).collect().await;
    Timing {
        per_second: latencies.len() as f64 / start.elapsed().as_secs_f64(),
        median_ms: median(latencies),
    }
}

/// Repeats a job for this many seconds.
pub async fn repeat<F: Future>(seconds: u64, in_flight: usize, job: impl Fn() -> F) -> Timing {
    let end = Instant::now() + Duration::from_secs(seconds);
    time(std::iter::from_fn(|| (Instant::now() < end).then(&job)), in_flight).await
}

/// Runs set-up that is not timed, several at once.
pub async fn many<F: Future>(count: usize, make: impl FnMut(usize) -> F) -> Vec<F::Output> {
    stream::iter(0..count).map(make).buffer_unordered(IN_FLIGHT).collect().await
}

pub async fn milliseconds(job: impl Future) -> f64 {
    let start = Instant::now();
    job.await;
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
