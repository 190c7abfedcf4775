//! The only way to the terminal. Callers' text arrives here as text, and cannot move the cursor,
//! recolour, retitle or reorder what a person is about to approve.

use std::io::{self, Write as _};

/// Writes lines to standard output. Empty text writes nothing.
pub fn print(text: &str) -> io::Result<()> {
    io::stdout().lock().write_all(escape_lines(text).as_bytes())
}

/// Writes one line of JSON. It decodes to the same value, since such characters occur only in
/// strings, where JSON has an escape for each.
pub fn print_json(json: &str) -> io::Result<()> {
    let escaped = escape_with(json, |unsafe_char| format!("\\u{:04x}", u32::from(unsafe_char)));
    writeln!(io::stdout().lock(), "{escaped}")
}

/// Writes lines to standard error, where a failure has nowhere to be reported.
pub fn note(text: &str) {
    let _ = io::stderr().lock().write_all(escape_lines(text).as_bytes());
}

/// Text for one line or cell: it cannot start a line of its own and pass for ours.
pub fn inline(text: &str) -> String {
    escape_with(text, |unsafe_char| unsafe_char.escape_default().to_string())
}

fn escape_lines(text: &str) -> String {
    text.lines().map(|line| inline(&line.replace('\t', "    ")) + "\n").collect()
}

fn escape_with(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) {
            escaped += &escape(character);
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Control characters, line separators, and the embeddings, overrides and isolates of direction.
fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_spelled_out_and_any_script_is_kept() {
        assert_eq!(inline("a\x1b[2J\r\n\u{9b}\u{202e}"), r"a\u{1b}[2J\r\n\u{9b}\u{202e}");
        assert_eq!(inline("承認 שלום 👩‍💻 \"x\" \\"), "承認 שלום 👩‍💻 \"x\" \\");
    }

    #[test]
    fn crlf_is_a_line_break_and_a_lone_return_is_not() {
        assert_eq!(escape_lines("a\r\nb\rc\td"), "a\nb\\rc    d\n");
    }
}
