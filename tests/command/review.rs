//! `puyo review`

use std::path::Path;

use serde_json::json;
use snapbox::{Assert, Data};

use crate::{json_lines, puyo, refused, stdout};

/// Few enough pairs for hindsight to be exact, so that a better search cannot change its length. The only move
/// that is judged fills the death cell, which any coach calls a mistake.
const GAME: &str = "fixtures/gtr-waiting.txt --moves O:0:0:7:0:0:0:,PP3U,RG1U";

/// Of the first such command that a report prints.
fn arguments_of<'a>(command: &str, report: &'a str) -> Vec<&'a str> {
    let line = report.split_once(&format!("puyo {command} ")).unwrap().1.lines().next().unwrap();
    let split = |(at, part): (usize, &'a str)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() };
    line.split('"').enumerate().flat_map(split).collect()
}

#[test]
fn the_screen_is_as_reviewed() {
    let report = stdout(puyo(&format!("review {GAME}")));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screens/review.txt");
    let screen = format!("$ puyo review {GAME}\n{report}");
    Assert::new().action_env("SNAPSHOTS").eq(screen, Data::read_from(&path, None));
}

#[test]
fn the_printed_command_plays_the_hindsight_under_the_same_rules() {
    let rules = "--scoring fever --target-points 7";
    for moves in ["PP1U,GB3R", "PP1U,O:0:0:0:0:0:40:,GB3R"] {
        let game = format!("fixtures/gtr-waiting.txt {rules} --moves {moves}");
        let report = stdout(puyo(&format!("review {game}")));
        let watched = stdout(puyo("run").args(arguments_of("play", &report)));

        let hindsight = &json_lines(&stdout(puyo(&format!("review {game} --format json"))))[0]["hindsight"];
        let replayed = puyo(&format!("run fixtures/gtr-waiting.txt {rules} --moves"));
        assert_eq!(watched, stdout(replayed.arg(hindsight["moves"].as_str().unwrap())));
        assert!(watched.starts_with(&format!("{} links", hindsight["chains"])), "{watched}");
    }
}

#[test]
fn json_holds_the_verdicts_and_their_sum() {
    let review = &json_lines(&stdout(puyo(&format!("review {GAME} --format json"))))[0];
    assert_eq!((&review["schema"], &review["lost_at"]), (&json!(1), &json!(2)));
    let first = json!({
        "move": 1, "chains": 0, "potential": 4, "reachable": true, "better": null,
        "loss": null, "grade": null, "split": false, "reasons": [],
    });
    first.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&review["moves"][0][key], value, "{key}"));
    let fatal = &review["moves"][1];
    assert_eq!((&fatal["grade"], &fatal["remark"]["kind"]), (&json!("mistake"), &json!("lost")));
    assert_eq!(
        (&fatal["reasons"][0]["kind"], &fatal["reasons"][0]["cells"]),
        (&json!("loses"), &json!([[3, 11], [3, 12]]))
    );
    assert!(fatal["loss"].as_f64() >= Some(1.0) && fatal["better"]["reason"]["words"].is_string(), "{fatal}");
    assert_eq!(review["moves"][2]["grade"], json!(null));
    let summary = &review["summary"];
    assert_eq!(summary["forms"][0], json!({ "id": "gtr", "mirrored": false }));
    assert_eq!((&summary["mistakes"], &summary["moments"]), (&json!(1), &json!([2])));
}

#[test]
fn the_command_to_retry_opens_the_game_before_that_move() {
    for game in [GAME, "fixtures/gtr-waiting.txt --moves O:0:0:7:0:0:40:,PP3U,RG1U"] {
        let opened =
            stdout(puyo("convert --to full").args(arguments_of("practice", &stdout(puyo(&format!("review {game}"))))));
        assert_eq!(opened, stdout(puyo(&format!("convert --to full {game} --at 1"))));
        assert!(opened.contains("pairs: PP RG"), "{opened}");
    }
}

#[test]
fn the_page_has_a_column_for_each_move_and_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("review.html");
    assert_eq!(stdout(puyo(&format!("review {GAME} -o")).arg(&path)), "");
    let page = std::fs::read_to_string(path).unwrap();
    assert_eq!(
        (page.matches(r#"<rect class="waiting""#).count(), page.matches(r#"<li class="pv-move">"#).count()),
        (3, 3)
    );
    assert!(page.contains("Move 2: Mistake") && page.contains("puyo practice") && page.contains("the coach"));
    refused(puyo("review fixtures/gtr-waiting.txt --moves BB3U -o review.png"), ".html");
}

#[test]
fn a_move_behind_a_wall_is_marked() {
    let report = stdout(puyo("review https://www.puyop.com/s/_ --moves O:0:13:0:0:0:0:,RB1U"));
    assert!(report.lines().any(|line| line.contains("RB 1U") && line.ends_with("out of reach")), "{report}");
}

#[test]
fn what_is_no_game_is_refused_by_name() {
    refused(puyo("review fixtures/gtr.txt"), "no moves");
    refused(puyo("review fixtures/gtr.txt --moves RB3U,G4"), "move 2, G4, is a single puyo");
    refused(puyo("review fixtures/gtr.txt --moves RB3U --pop 3"), "groups of 3");
    refused(puyo("review fixtures/gtr.txt --moves RB3U --size 8x13"), "8×13");
    refused(puyo("review fixtures/gtr.txt --moves RB3U --visible-rows 13"), "13 visible rows");
}
