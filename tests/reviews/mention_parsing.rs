//! Seeded fuzzing of the mention parser.

use countersign::domain::{
    Id,
    directory::{Directory, Principal},
    mentions::{find, fold},
};
use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

const NAMES: [&str; 9] =
    ["QA", "QA Lead", "QA Lead 2", "Q", "R&D Bot", "Zoë", "Zoe", "審査員", "Straße"];

fn id_of(name: usize) -> Id {
    Id::from_u128(name as u128 + 1)
}

fn directory() -> Directory {
    let principal = |(at, name): (usize, &str)| Principal {
        id: id_of(at),
        name: name.into(),
        ..Default::default()
    };
    let principals = NAMES.into_iter().enumerate().map(principal).collect();
    Directory::default().advanced(Default::default(), Default::default(), principals)
}

fn pick<'a>(random: &mut Rng, from: &[&'a str]) -> &'a str {
    from[random.usize(..from.len())]
}

/// A name in some letter case and normalisation form.
fn disguise(random: &mut Rng, name: &str) -> String {
    match random.u8(..5) {
        0 => name.to_uppercase(),
        1 => name.to_lowercase(),
        2 => name.nfd().collect(),
        3 => name.chars().map(|c| format!("&#{};", u32::from(c))).collect(),
        _ => name.to_owned(),
    }
}

#[test]
fn exactly_the_names_planted_in_prose_are_found() {
    let mentions = ["@%", "@%,", "(@%)", "**@%**", "@%'s", "@%.", "cc:@%?", "\n\n> @%!"];
    let decoys = ["`@%`", "\n\n```\n@%\n```\n\n", "ops@%", "https://x.example/@%", "![@%](x)", "%"];
    let directory = directory();
    for seed in 0..2000 {
        let random = &mut Rng::with_seed(seed);
        let (mut body, mut expected) = (String::new(), Vec::new());
        for _ in 0..random.usize(..8) {
            let (name, real) = (random.usize(..NAMES.len()), random.bool());
            let form = pick(random, if real { &mentions } else { &decoys });
            body += &form.replace('%', &disguise(random, NAMES[name]));
            body += pick(random, &[" and ", " then\n", " so\r\n\r\n"]);
            if real && !expected.contains(&id_of(name)) {
                expected.push(id_of(name));
            }
        }
        assert_eq!(find(&body, &directory), expected, "seed {seed}: {body:?}");
    }
}

#[test]
fn noise_finds_only_names_that_are_there_and_none_in_a_code_block() {
    let noise = [
        "@", "@", "＠", " ", "\n", "\r", "\t", "`", "*", "_", "[", "]", "(", ")", "<", ">", "\\",
        "&", "&amp;", "#", ".", ":", "/", "agent://", "https://", "\u{308}", "\u{200d}", "👩", "ﷺ",
        "İ", "審",
    ];
    let directory = directory();
    for seed in 0..5000 {
        let random = &mut Rng::with_seed(seed);
        let mut body = String::new();
        for _ in 0..random.usize(..40) {
            let pieces = if random.u8(..4) == 0 { &NAMES[..] } else { &noise };
            body += pick(random, pieces);
        }
        for id in find(&body, &directory) {
            let name = fold(NAMES[id.as_u128() as usize - 1]);
            let stem = name.split([' ', '\u{308}']).next().unwrap();
            assert!(fold(&body).contains(stem), "seed {seed}: {body:?}");
        }
        assert!(find(&format!("~~~\n{body}\n~~~"), &directory).is_empty(), "seed {seed}");
    }
}
