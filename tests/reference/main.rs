//! Keeps the reference pages true. `UPDATE_DOCS=1 cargo test --test reference` rewrites the parts
//! that are generated.

#![allow(clippy::expect_used, clippy::unwrap_used)]

mod limits;
mod protos;

use std::{collections::BTreeSet, env, fs, process::Command};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const REWRITE: &str = "UPDATE_DOCS=1 cargo test --test reference";

fn read(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{path}")).unwrap().replace("\r\n", "\n")
}

/// A page is written by hand down to its marker, and generated from there on.
fn assert_current(page: &str, generated: &str) {
    let marker = format!("<!-- The rest is generated: {REWRITE} -->\n");
    let text = read(page);
    let (by_hand, _) = text.split_once(&marker).expect("the page has lost its marker");
    let current = format!("{by_hand}{marker}{generated}");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(format!("{ROOT}/{page}"), current).unwrap();
    } else {
        assert!(text == current, "{page} is stale; run `{REWRITE}`");
    }
}

/// A Markdown table, after a blank line.
fn table<const N: usize>(head: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| {
        format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
    };
    let rows: String = rows.into_iter().map(line).collect();
    format!("\n{}{}|\n{rows}", line(head.map(String::from)), "|---".repeat(N))
}

#[test]
fn the_api_reference_matches_the_protos_and_the_limits() {
    assert_current("docs/api.md", &(limits::section() + &protos::api()));
}

#[test]
fn the_error_reference_matches_the_protos() {
    assert_current("docs/errors.md", &protos::errors());
}

#[test]
fn the_configuration_page_has_the_flags_variables_and_defaults_of_serve() {
    let mut serve = Command::new(env!("CARGO_BIN_EXE_countersign"));
    let help = serve.args(["serve", "--help"]).env_clear().output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let page = read("docs/configuration.md");
    let rows: Vec<_> = page.lines().filter(|line| line.starts_with("| `--")).collect();

    let mut flags = BTreeSet::new();
    for option in help.split("\n      --").skip(1) {
        let option = option.split_whitespace().collect::<Vec<_>>().join(" ");
        let flag = format!("`--{}`", option.split(' ').next().unwrap());
        let row = rows.iter().find(|row| row.starts_with(&format!("| {flag} ")));
        let row = row.unwrap_or_else(|| panic!("docs/configuration.md lacks {flag}"));
        for label in ["[env: ", "[default: "] {
            let value = option.split_once(label).and_then(|(_, rest)| rest.split(']').next());
            // A default in words may be worded differently.
            if let Some(value) = value.filter(|value| !value.contains(' ')) {
                let value = format!("`{}`", value.trim_end_matches('='));
                assert!(row.contains(&value), "the row of {flag} lacks {value}");
            }
        }
        flags.insert(flag);
    }
    assert_eq!(rows.len(), flags.len(), "the page has a flag that is not among {flags:?}");
}
