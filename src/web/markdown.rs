//! Renders callers' Markdown for the page.

use std::{collections::HashSet, sync::LazyLock};

use ammonia::UrlRelative;
use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, rejection::JsonRejection},
    routing::post,
};
use http::StatusCode;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::util::markdown::nests_deeply;

const MAX_TEXTS: usize = 100;
/// Room for the largest document, with its escapes.
const MAX_BODY_BYTES: usize = 4 << 20;
/// Sanitising takes time with the square of the depth.
const MAX_DEPTH: usize = 32;

static SANITISER: LazyLock<ammonia::Builder<'static>> = LazyLock::new(|| {
    let mut sanitiser = ammonia::Builder::default();
    sanitiser
        .rm_tags(["img"])
        .url_schemes(HashSet::from(["http", "https", "mailto"]))
        // A relative link could drive the page itself, for example to sign in as someone else.
        .url_relative(UrlRelative::Deny)
        .set_tag_attribute_value("a", "target", "_blank");
    sanitiser
});

/// Serves `POST /markdown`: `{"texts": [...]}` gives `{"html": [...]}`, in the same order. It
/// checks no credential, so mount it behind authentication.
pub fn router() -> Router {
    Router::new()
        .route("/markdown", post(render_batch))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}

#[derive(Deserialize)]
struct Batch {
    texts: Vec<String>,
}

/// An error in the API's own shape, so that the page reads both alike.
type Failure = (StatusCode, Json<Value>);

async fn render_batch(batch: Result<Json<Batch>, JsonRejection>) -> Result<Json<Value>, Failure> {
    let failure = |status, code: &str, message: String| {
        (status, Json(json!({ "code": code, "message": message })))
    };
    let Json(Batch { texts }) =
        batch.map_err(|cause| failure(cause.status(), "invalid_argument", cause.body_text()))?;
    if texts.len() > MAX_TEXTS {
        let message = format!("texts holds more than {MAX_TEXTS} entries");
        return Err(failure(StatusCode::BAD_REQUEST, "invalid_argument", message));
    }
    let rendering = tokio::task::spawn_blocking(move || texts.iter().map(|t| render(t)).collect());
    let html: Value = rendering.await.map_err(|_| {
        failure(StatusCode::INTERNAL_SERVER_ERROR, "internal", "rendering failed".to_owned())
    })?;
    Ok(Json(json!({ "html": html })))
}

fn render(markdown: &str) -> String {
    let verbatim = || format!("<pre>{}</pre>", ammonia::clean_text(markdown));
    if nests_deeply(markdown) {
        return verbatim();
    }
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    // A table pads its short rows, so that a few bytes can stand for very many cells.
    let mut events_left = 4 * markdown.len() + 16;
    let mut depth = 0;
    let mut events = Parser::new_ext(markdown, options).map(defuse);
    let mut too_complex = false;
    let within_bounds = events.by_ref().take_while(|event| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        events_left -= 1;
        too_complex = depth > MAX_DEPTH || events_left == 0;
        !too_complex
    });
    let mut rendered = String::new();
    html::push_html(&mut rendered, within_bounds);
    if too_complex {
        return verbatim();
    }
    SANITISER.clean(&rendered).to_string()
}

/// Someone who signs off must see all that was written, so HTML is shown and not dropped, and an
/// image becomes a link that loads nothing until it is followed.
fn defuse(event: Event<'_>) -> Event<'_> {
    match event {
        Event::Html(html) | Event::InlineHtml(html) => Event::Text(html),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        Event::End(TagEnd::Image) => Event::End(TagEnd::Link),
        Event::TaskListMarker(done) => Event::Text(if done { "☑ " } else { "☐ " }.into()),
        Event::SoftBreak => Event::HardBreak,
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn html_is_shown_as_text() {
        assert_eq!(
            render("**a** <b onclick=x>b</b>\n\n<!-- c -->"),
            "<p><strong>a</strong> &lt;b onclick=x&gt;b&lt;/b&gt;</p>\n<p>&lt;!-- c --&gt;</p>\n"
        );
    }

    #[test]
    fn an_image_becomes_a_link() {
        let html = render("![chart](https://example.com/a.png)");
        assert!(html.contains(r#"<a href="https://example.com/a.png""#), "{html}");
        assert!(!html.contains("<img"), "{html}");
    }

    #[test]
    fn only_absolute_web_and_mail_links_lead_anywhere() {
        for target in ["javascript:alert(1)", "data:text/html,a", "#token=a", "/", "agent://a"] {
            assert!(!render(&format!("[a]({target})")).contains("href"), "{target}");
        }
    }

    #[test]
    fn text_that_would_be_costly_to_render_is_shown_plain() {
        let deep = format!("{} a", ">".repeat(10_000));
        let wide = format!("{}\n{}\n{}", "|a".repeat(400), "|-".repeat(400), "a\n".repeat(400));
        for text in [deep, wide] {
            assert!(render(&text).starts_with("<pre>"));
        }
    }
}
