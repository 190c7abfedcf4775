//! The inbox page: static files that call the API like any other client.

mod markdown;

use axum::{Router, routing::get};
use http::header;

pub use self::markdown::router as markdown_router;

/// Only this origin's own files run or load, nothing frames the page, and the one way from a
/// string to markup is the `markdown` policy in `markdown.js`.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types markdown";

/// Serves the page at `/` and its files under `/assets/`. They are public and hold no data.
pub fn router() -> Router {
    let mut router = Router::new();
    let mut serve = |path: &str, content_type: &'static str, text: &'static str| {
        let headers = [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, "no-cache"),
            (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::X_FRAME_OPTIONS, "DENY"),
            (header::HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
            (header::HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        ];
        router = std::mem::take(&mut router).route(path, get((headers, text)));
    };
    macro_rules! assets {
        ($content_type:literal: $($file:literal)*) => {$(
            let text = include_str!(concat!("assets/", $file));
            serve(concat!("/assets/", $file), $content_type, text);
        )*};
    }

    serve("/", "text/html; charset=utf-8", include_str!("assets/index.html"));
    assets!("image/svg+xml": "icon.svg");
    assets!("text/css; charset=utf-8": "base.css" "layout.css" "thread.css");
    assets!("text/javascript; charset=utf-8":
        "api.js" "card.js" "dom.js" "entries.js" "form.js" "kinds.js" "live.js" "main.js"
        "markdown.js" "panels.js" "route.js" "session.js" "sidebar.js" "thread.js" "tool.js"
        "words.js"
    );
    router
}
