//! The files saved beside the database.

use std::fs;

use countersign::embedded::Saved;

use crate::site::{Site, mode};

#[test]
fn reading_creates_nothing() {
    let site = Site::new();
    assert_eq!(site.data_dir.read(Saved::AdminToken).unwrap(), None);
    assert!(!site.path().exists());
}

#[test]
fn saving_replaces_the_value_and_keeps_it_private() {
    let site = Site::new();
    site.data_dir.save(Saved::AdminToken, "a first, longer value").unwrap();
    site.data_dir.save(Saved::AdminToken, "second").unwrap();

    assert_eq!(site.data_dir.read(Saved::AdminToken).unwrap().as_deref(), Some("second"));
    assert_eq!(mode(site.path()), 0o700);
    assert_eq!(mode(&site.data_dir.file(Saved::AdminToken)), 0o600);
    assert_eq!(fs::read_dir(site.path()).unwrap().count(), 1);
}

#[test]
fn a_file_saved_by_an_editor_reads_like_a_clean_one() {
    let site = Site::new();
    fs::create_dir(site.path()).unwrap();
    for (text, value) in [("\u{feff}token\r\n", Some("token")), (" \n", None)] {
        fs::write(site.data_dir.file(Saved::AgentToken), text).unwrap();
        assert_eq!(site.data_dir.read(Saved::AgentToken).unwrap().as_deref(), value);
    }
}
