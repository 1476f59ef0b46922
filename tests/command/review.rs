//! `puyo review`

use std::path::Path;

use serde_json::json;
use snapbox::{Assert, Data};

use crate::{json_lines, puyo, refused, stdout};

/// Few enough pairs for hindsight to be exact, so that a better search cannot change its length.
const GAME: &str = "fixtures/gtr-waiting.txt --moves PP6U,O:022232,PY1U,GB3R,O:0:0:12:0:0:0:,RG1U";

#[test]
fn the_screen_is_as_reviewed() {
    let report = stdout(puyo(&format!("review {GAME}")));
    // Several ways are equally long, and the next test plays whichever is printed.
    let (report, _command) = report.split_once("  puyo play").unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screens/review.txt");
    let screen = format!("$ puyo review {GAME}\n{report}");
    Assert::new().action_env("SNAPSHOTS").eq(screen, Data::read_from(&path, None).raw());
}

#[test]
fn the_printed_command_plays_the_hindsight_under_the_same_rules() {
    let rules = "--scoring fever --target-points 7";
    for moves in ["PP1U,GB3R", "PP1U,O:0:0:0:0:0:40:,GB3R"] {
        let game = format!("fixtures/gtr-waiting.txt {rules} --moves {moves}");
        let report = stdout(puyo(&format!("review {game}")));
        let command = report.split_once("puyo play ").unwrap().1.lines().next().unwrap().split('"').enumerate();
        let args =
            command.flat_map(|(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
        let watched = stdout(puyo("run").args(args));

        let hindsight = &json_lines(&stdout(puyo(&format!("review {game} --format json"))))[0]["hindsight"];
        let replayed = puyo(&format!("run fixtures/gtr-waiting.txt {rules} --moves"));
        assert_eq!(watched, stdout(replayed.arg(hindsight["moves"].as_str().unwrap())));
        assert!(watched.starts_with(&format!("{} links", hindsight["chains"])), "{watched}");
    }
}

#[test]
fn json_holds_the_cut_and_the_loss() {
    let review = &json_lines(&stdout(puyo(&format!("review {GAME} --format json"))))[0];
    let first = json!({
        "move": 1, "played": "PP6U", "chains": 0, "potential": 4, "trigger": "G1", "built": 5, "reachable": true, "better": null,
    });
    assert_eq!((&review["schema"], &review["lost_at"]), (&json!(1), &json!(5)));
    first.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&review["moves"][0][key], value, "{key}"));
    let cut = &review["moves"][2];
    assert_eq!(cut["remark"]["kind"], "cut");
    assert!(cut["built"].as_u64() < Some(4) && cut["better"]["potential"].as_u64() >= Some(4), "{cut}");
    assert!(review["coach"]["chains"].as_u64() >= Some(4));
    assert_eq!(review["moves"][4]["trigger"], json!(null));
}

#[test]
fn the_page_has_a_column_for_each_move_and_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("review.html");
    assert_eq!(stdout(puyo("review fixtures/gtr-waiting.txt --moves O:022234,PY1U -o").arg(&path)), "");
    let page = std::fs::read_to_string(path).unwrap();
    assert_eq!(
        (page.matches(r#"<rect class="waiting""#).count(), page.matches(r#"<li class="pv-move">"#).count()),
        (2, 2)
    );
    assert!(page.contains("Move 2 shortened the chain") && page.contains("the coach"));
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
