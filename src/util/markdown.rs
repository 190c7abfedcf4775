//! Keeps Markdown parsing linear. The parser visits every open list and quote for each line, so
//! it must not be given text that nests without bound.

/// The most bytes of indentation and markers that a line may start with.
const LONGEST_MARGIN: usize = 64;

/// The text with each line's margin cut short, for finding things in it.
pub fn with_bounded_nesting(markdown: &str) -> String {
    let cut = |(margin, content)| [str::get(margin, ..LONGEST_MARGIN).unwrap_or(margin), content];
    lines(markdown).flat_map(cut).collect()
}

/// For text that must be shown whole or not parsed at all. A long rule or number nests nothing.
pub fn nests_deeply(markdown: &str) -> bool {
    lines(markdown).any(|(margin, _)| margin.matches([' ', '\t', '>']).count() > LONGEST_MARGIN)
}

/// Each line as its margin and its content.
fn lines(markdown: &str) -> impl Iterator<Item = (&str, &str)> {
    let in_margin = |c: char| c.is_ascii_digit() || " \t>-+*.)".contains(c);
    let split = markdown.split_inclusive(['\n', '\r']);
    split.map(move |line| line.split_at(line.len() - line.trim_start_matches(in_margin).len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_quotes_nest_and_rules_do_not() {
        assert!(nests_deeply(&"- ".repeat(100)));
        assert!(nests_deeply(&format!("fine\n{}", ">".repeat(100))));
        assert!(!nests_deeply(&"-".repeat(100)));
    }
}
