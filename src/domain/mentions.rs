//! Finds whom a Markdown comment mentions, in time linear in its size.

use std::{collections::HashSet, ops::Range};

use caseless::Caseless;
use linkify::LinkFinder;
use pulldown_cmark::{Event, LinkType, Parser, Tag};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::{Id, directory::Directory};
use crate::util::markdown::with_bounded_nesting;

/// The link finder takes quadratic time on words such as `a.b:a.b:…`, so it gets no more bytes
/// than this at once.
const FINDER_WINDOW: usize = 256;

/// A text without its letter case and normalisation form. Names are unique in this form.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().default_case_fold().nfkd().collect()
}

/// The principals that `body` mentions, each once, in order.
pub fn find(body: &str, directory: &Directory) -> Vec<Id> {
    let mut found = Vec::new();
    let mut prose = String::new();
    // How deep the parser is inside something whose text holds no mentions.
    let mut muted = 0_usize;
    for event in Parser::new(&with_bounded_nesting(body)) {
        match &event {
            Event::Text(text) if muted == 0 => prose.push_str(text),
            Event::SoftBreak if muted == 0 => prose.push(' '),
            _ => {
                scan(&prose, directory, &mut found);
                prose.clear();
            }
        }
        match event {
            Event::Start(_) if muted > 0 => muted += 1,
            Event::End(_) if muted > 0 => muted -= 1,
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with("agent://") => {
                let id = dest_url["agent://".len()..].parse().ok();
                found.extend(id.filter(|id| directory.get(*id).is_some()));
                muted = 1;
            }
            Event::Start(
                Tag::CodeBlock(_)
                | Tag::Image { .. }
                | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. },
            ) => muted = 1,
            _ => {}
        }
    }
    let mut seen = HashSet::new();
    found.retain(|id| seen.insert(*id));
    found
}

fn scan(prose: &str, directory: &Directory, found: &mut Vec<Id>) {
    if !prose.contains(['@', '＠']) {
        return;
    }
    let text = fold(prose);
    let mut addresses = addresses(&text).into_iter().peekable();
    let mut resume_at = 0;
    for (at, _) in text.match_indices('@') {
        while addresses.next_if(|address| address.end <= at).is_some() {}
        // An address that is not in ASCII is far more likely to be prose without spaces.
        let in_address = addresses.peek().is_some_and(|address| {
            address.start <= at && text[..at].ends_with(|before: char| before.is_ascii_graphic())
        });
        let in_word = text[..at].chars().next_back().is_some_and(|before| joins(before, 'a'));
        if at >= resume_at
            && !in_address
            && !in_word
            && let Some((length, id)) = longest_name(&text[at + 1..], directory)
        {
            found.push(id);
            resume_at = at + 1 + length;
        }
    }
}

/// Where the URLs and e-mail addresses are in the words that hold an `@`, in order. In a word
/// longer than the window, an address is taken to last to the end of the word.
fn addresses(text: &str) -> Vec<Range<usize>> {
    let mut finder = LinkFinder::new();
    finder.url_must_have_scheme(false);
    let (mut found, mut word_end) = (Vec::new(), 0);
    for word in text.split_inclusive(char::is_whitespace) {
        let mut from = word_end;
        word_end += word.len();
        if !word.contains('@') {
            continue;
        }
        while from < word_end {
            let to = text.floor_char_boundary(word_end.min(from + FINDER_WINDOW));
            found.extend(finder.links(&text[from..to]).map(|link| {
                let end = if word.len() > FINDER_WINDOW { word_end } else { from + link.end() };
                from + link.start()..end
            }));
            from = to;
        }
    }
    found
}

/// The longest name that `text` starts with and that ends at a word boundary.
fn longest_name(text: &str, directory: &Directory) -> Option<(usize, Id)> {
    let mut bound = text;
    loop {
        // Every name that `bound` starts with sorts at or before it, the longest last.
        let (name, id) = directory.name_at_or_before(bound)?;
        let shared = name.bytes().zip(bound.bytes()).take_while(|(a, b)| a == b).count();
        if shared == name.len() {
            let edge = name.chars().next_back().zip(text[shared..].chars().next());
            if !edge.is_some_and(|(last, next)| joins(last, next)) {
                return Some((shared, id));
            }
        }
        bound = &bound[..bound.floor_char_boundary(shared.min(name.len().checked_sub(1)?))];
    }
}

/// Whether two neighbouring characters belong to one word. Ideographs never do.
fn joins(left: char, right: char) -> bool {
    // A mark takes the side of the letter that it sits on.
    let left = if is_combining_mark(left) { 'a' } else { left };
    let word_like = |c: char| c.is_alphanumeric() || c == '_';
    is_combining_mark(right)
        || (word_like(left)
            && word_like(right)
            && String::from_iter([left, right]).split_word_bounds().count() == 1)
}
