//! A line in `tests/data` is a test.

use serde_json::Value;

use crate::{json_lines, puyo, refused, run, stdout};

/// Rows joined by `/`, without the empty ones on top.
fn joined(rows: &Value) -> String {
    let rows = rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    rows.skip_while(|row| row.trim_matches('.').is_empty()).collect::<Vec<_>>().join("/")
}

fn compare(result: &Value, case: &Value) {
    for key in ["chains", "score", "nuisance", "all_clear"].into_iter().filter(|key| !case[key].is_null()) {
        assert_eq!(result[key], case[key], "{key} of {case}");
    }
}

#[test]
fn run_and_trace_follow_the_rules() {
    for case in json_lines(include_str!("../data/rules.jsonl")) {
        for command in ["run", "trace"] {
            let args = format!("{command} --format json {}", case["args"].as_str().unwrap_or(""));
            let result = json_lines(&stdout(puyo(&args).stdin(case["field"].as_str().unwrap()))).pop().unwrap();
            compare(&result, &case);
            assert_eq!(joined(&result["final"]), case["final"], "{case}");
        }
    }
}

#[test]
fn typed_files_are_read_or_refused_with_a_reason() {
    for case in json_lines(include_str!("../data/typed.jsonl")) {
        let path = format!("tests/data/typed/{}", case["id"].as_str().unwrap());
        let args = case["args"].as_array().into_iter().flatten().map(|arg| arg.as_str().unwrap());
        let ran = run(puyo("run --format json").arg(&path).args(args));
        let said = ran.err.replace(&path, "");
        match case["error"].as_str().or(case["note"].as_str()) {
            Some(pattern) => {
                assert!(regex_lite::Regex::new(&format!("(?i){pattern}")).unwrap().is_match(&said), "{case}: {said}")
            }
            None => assert_eq!(said, "", "{case}"),
        }
        assert_eq!(ran.status, if case["error"].is_null() { 0 } else { 2 }, "{case}");
        let results = json_lines(&ran.out);
        assert_eq!(results.len(), usize::from(case["error"].is_null()), "{case}");
        for result in &results {
            compare(result, &case);
            assert!(case["start"].is_null() || joined(&result["start"]) == joined(&case["start"]), "{case}");
        }
    }
}

#[test]
fn the_19_chain_scores_by_each_table() {
    for (table, score) in [("tsu", "175080\n"), ("original", "480240\n"), ("fever", "353280\n")] {
        assert_eq!(stdout(puyo("run fixtures/19-chain.txt --print score --scoring").arg(table)), score);
    }
}

#[test]
fn judges_get_their_answers() {
    assert_eq!(stdout(puyo("run --print chains").stdin(include_str!("../../fixtures/boj-sample.txt"))), "3\n");
    let mooyo = "3 3\n0000900000\n0007900000\n0977780088\n";
    assert_eq!(stdout(puyo("run --print field").stdin(mooyo)), "0000000000\n0000900000\n0900980088\n");
    assert_eq!(stdout(puyo("run --print field").stdin("1 10\n1111111111\n")), "0000000000\n");
}

#[test]
fn a_json_object_is_a_field() {
    for rows in [["2 2", "11.", "11."], ["R R R R", "R", "1234567"]] {
        let result =
            json_lines(&stdout(puyo("run --format json").stdin(serde_json::json!({ "rows": rows }).to_string())));
        assert_eq!(result[0]["start"][0], rows[0].replace(' ', "."));
        assert_eq!(result[0]["start"][2], rows[2]);
    }
    assert_eq!(stdout(puyo("run --print chains").stdin(r#"{"id": "x", "rows": ["", "RRR"], "pop": 3}"#)), "1\n");
}

#[test]
fn run_answers_each_field_of_a_page_and_others_pick_one() {
    let page = "before\n.G..\nRRRR\nafter\n....\n.G..\n";
    assert_eq!(stdout(puyo("run --print score").stdin(page)), "40\n0\n");
    assert_eq!(stdout(puyo("convert --to line --pick 2 --flip horizontal").stdin(page)), "..../..G.\n");
    refused(puyo("trace").stdin(page), "holds 2 fields; choose one with --pick");
    refused(puyo("trace --pick 3").stdin(page), "only 2");
    refused(puyo("trace").stdin(&b"\xFF\xD8\xFF\xE0"[..]), "is a picture");
}

#[test]
fn a_mirrored_game_is_the_same_game() {
    let result = |args: &str| {
        stdout(puyo("run https://www.puyop.com/s/_2cii8Ahq3U --print field").args(args.split_whitespace()))
    };
    let mirrored: Vec<String> = result("").lines().map(|row| row.chars().rev().collect()).collect();
    assert_eq!(Vec::from_iter(result("--flip horizontal").lines()), mirrored);
}
