//! Logs, traces and metrics.

pub mod metrics;

use std::io::IsTerminal;

use anyhow::Context;
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{SpanExporter, WithExportConfig};
use opentelemetry_sdk::{Resource, trace::SdkTracerProvider};
use tracing_subscriber::{
    EnvFilter, Layer, filter::Targets, fmt, layer::SubscriberExt, util::SubscriberInitExt,
};

#[derive(Clone, Debug, clap::Args)]
#[group(id = "telemetry")]
#[command(next_help_heading = "Logs and traces")]
pub struct Settings {
    /// What to log, in tracing's filter syntax. `countersign::calls=debug` adds calls that succeed
    #[arg(long, env = "COUNTERSIGN_LOG", default_value = "warn,countersign=info")]
    log: String,
    /// How to write logs to standard error
    #[arg(long, env = "COUNTERSIGN_LOG_FORMAT", default_value = "text")]
    log_format: Format,
    /// Export traces to this OTLP collector, over gRPC
    #[arg(long, env = "OTEL_EXPORTER_OTLP_ENDPOINT", value_name = "URL")]
    otlp_endpoint: Option<String>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Keeps traces flowing until it is flushed.
pub struct Telemetry(Option<SdkTracerProvider>);

impl Telemetry {
    pub fn start(settings: &Settings) -> anyhow::Result<Self> {
        let filter = EnvFilter::try_new(&settings.log).context("--log is not a valid filter")?;
        let logs = fmt::layer().with_writer(std::io::stderr);
        let logs = match settings.log_format {
            Format::Text => logs.with_ansi(std::io::stderr().is_terminal()).boxed(),
            Format::Json => logs.json().flatten_event(true).with_span_list(false).boxed(),
        };
        let endpoint = settings.otlp_endpoint.as_deref().filter(|url| !url.is_empty());
        let provider = endpoint.map(provider).transpose()?;
        let traces = provider.as_ref().map(|provider| {
            let ours = Targets::new().with_target("countersign", tracing::Level::INFO);
            tracing_opentelemetry::layer()
                .with_tracer(provider.tracer("countersign"))
                .with_filter(ours)
        });
        tracing_subscriber::registry().with(logs.with_filter(filter)).with(traces).try_init()?;
        Ok(Self(provider))
    }

    pub async fn flush(self) {
        let Some(provider) = self.0 else { return };
        // The exporter needs the runtime to go on while this blocks.
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || provider.shutdown()).await {
            tracing::warn!(%error, "the last traces were not exported");
        }
    }
}

fn provider(endpoint: &str) -> anyhow::Result<SdkTracerProvider> {
    let exporter = SpanExporter::builder().with_tonic().with_endpoint(endpoint).build();
    let resource = Resource::builder().with_service_name("countersign").build();
    let exporter = exporter.context("--otlp-endpoint is not valid")?;
    Ok(SdkTracerProvider::builder().with_resource(resource).with_batch_exporter(exporter).build())
}
