//! The catalogues agree with each other and with the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_built = |path: &PathBuf| ["node_modules", "target", "built"].iter().any(|name| path.ends_with(name));
    paths
        .filter(|path| !is_built(path))
        .flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] })
        .collect()
}

/// Each key of a language, with the names of its values.
fn catalogue(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (value, mut entries) = (Regex::new(r"\{([a-z_0-9]+)[|}]").unwrap(), BTreeMap::new());
    for path in files_in(&Path::new("src/words").join(language)) {
        for line in fs::read_to_string(&path).unwrap().lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            let (key, sentence) = line.split_once(" = ").unwrap_or_else(|| panic!("{path:?} has no ` = ` in {line}"));
            let values = value.captures_iter(sentence).map(|found| found[1].to_owned()).collect();
            assert!(entries.insert(key.to_owned(), values).is_none(), "{language} has {key} twice");
        }
    }
    entries
}

/// The names of the values that follow a key in a macro, up to its closing bracket.
fn values_given(rest: &str) -> BTreeSet<String> {
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (at, ch) in rest.char_indices() {
        match ch {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                names.extend(
                    rest[at + 1..]
                        .trim_start()
                        .split(|ch: char| !ch.is_alphanumeric() && ch != '_')
                        .next()
                        .map(String::from),
                );
            }
            _ => {}
        }
    }
    names
}

#[test]
fn every_language_has_the_same_keys_and_values() {
    let english = catalogue("en");
    for language in ["ja", "ko"] {
        let other = catalogue(language);
        let differing = english.keys().chain(other.keys()).filter(|&key| english.get(key) != other.get(key));
        assert_eq!(BTreeSet::from_iter(differing), BTreeSet::new(), "in {language}");
    }
}

#[test]
fn the_source_uses_every_key_with_its_values_and_no_other() {
    let english = catalogue("en");
    let topics = BTreeSet::from_iter(english.keys().filter_map(|key| key.split('.').next()));
    let literal = Regex::new(r#""(([a-z-]+)(?:\.[a-z0-9-]+)+)""#).unwrap();
    let is_file_name = Regex::new(r"\.(txt|html|png|svg|gif|js|ts|css|json|lock|exe|bin|py|out|part)(\.|$)").unwrap();
    // The command looks its help up by the names of its arguments, and has a test of its own for that.
    let mut unused = BTreeSet::from_iter(english.keys().filter(|key| !key.starts_with("help.")).cloned());
    let mut faults = Vec::new();
    for path in files_in(Path::new("src")) {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        if !["rs", "ts", "tsx", "js"].contains(&&*extension) {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        for found in literal.captures_iter(&source) {
            let (key, whole) = (&found[1], found.get(0).unwrap());
            let is_in_macro = source[..whole.start()].trim_end().ends_with("!(");
            unused.remove(key);
            match english.get(key) {
                Some(values) if extension == "rs" && !values.is_subset(&values_given(&source[whole.end()..])) => {
                    faults.push(format!("{path:?}: {key} needs {values:?}"));
                }
                None if (is_in_macro || topics.contains(&found[2])) && !is_file_name.is_match(key) => {
                    faults.push(format!("{path:?}: {key} is in no catalogue"));
                }
                _ => {}
            }
        }
    }
    assert_eq!((faults, unused), (Vec::new(), BTreeSet::new()));
}

#[test]
fn the_english_article_suits_the_number() {
    let said = |links: usize| puyo::message!("reason.adds-link", links).to_string();
    let with_an = Vec::from_iter((1..=19).filter(|&links| said(links).contains(&format!(" an {links}-chain"))));
    assert_eq!(with_an, [8, 11, 18]);
}
