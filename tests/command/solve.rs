use serde_json::json;
use snapbox::{Assert, file};

use crate::{json_lines, puyo, refused, run, stdout};

#[test]
fn a_printed_solution_replays() {
    // The reds are a group already, and must wait for the pair.
    let out = stdout(puyo("solve --pairs RG --first --goal").arg("connected 5").stdin("RRRR"));
    assert!(out.contains("1R    --moves \"RG1R\" --wait-for-move\n"), "{out}");
    assert_eq!(stdout(puyo("run --moves RG1R --wait-for-move --print score").stdin("RRRR")), "100\n");
    let url = "https://24ik.github.io/pon2/?field=0_rrrr..&steps=rg&goal=4_0_5_0_";
    assert_eq!(stdout(puyo("run --moves RG1R --print score").arg(url)), "100\n");
}

#[test]
fn floating_puyos_can_wait_for_the_first_pair() {
    // Once fallen, the nuisance is beside the greens.
    let solve = |args: &str| {
        stdout(puyo(&format!("solve --pairs GG,GG {args} --goal")).arg("clear nuisance").stdin(".O/../../../G./G."))
    };
    assert!(solve("").contains("\n1U    --moves \"GG1U\"\n"));
    let out = solve("--no-settle --trace");
    assert!(!out.contains("\n1U    --moves"), "{out}");
    assert!(out.contains("\n6U 1U    --moves \"GG6U GG1U\"    # without --no-settle\n"), "{out}");
    assert!(out.contains("Solved: move 1"), "{out}");
}

#[test]
fn no_solution_is_status_1() {
    let ran = run(puyo("solve --pairs RG --format json --goal").arg("chain 2").stdin("RRR"));
    let expected = json!({ "schema": 1, "goal_in_words": "make a chain of exactly 2", "solutions": [], "count": 0, "complete": true });
    assert_eq!((ran.status, json_lines(&ran.out)), (1, vec![expected]));
}

#[test]
fn a_timeout_prints_what_was_found_and_says_so() {
    let ran = run(puyo("solve --timeout 0.2 --format json --goal")
        .arg("chain 3+")
        .arg("--pairs")
        .arg("RG BY ".repeat(8))
        .stdin("."));
    let result = &json_lines(&ran.out)[0];
    assert_eq!(result["complete"], false);
    assert_eq!(result["count"], result["solutions"].as_array().unwrap().len());
    assert!(ran.err.contains("incomplete"));
}

#[test]
fn a_search_that_is_stopped_empty_handed_is_status_3() {
    let pairs = "RG,BY,".repeat(8);
    let ran = run(puyo("solve --timeout 1e-9 --goal").arg("chain 8").args(["--pairs", &pairs]).stdin("."));
    assert!(ran.status == 3 && ran.out.contains("0 found; the search is incomplete"), "{}", ran.out);
}

#[test]
fn other_rules_are_refused_by_name() {
    let solve = |args: &str, field: &str| puyo(&format!("solve {args} --goal")).arg("clear all").stdin(field);
    refused(solve("--pairs RR", "RI"), "iron");
    refused(puyo("solve --pairs RR --goal").arg("chain max").stdin("RH"), "hard");
    refused(puyo("solve --pairs RR --no-settle --goal").arg("chain max").stdin("R./.G"), "afloat");
    refused(solve("--pairs RR", "RRGGBBYY"), "8×1");
    refused(solve("--pairs RR --pop 3", "R"), "groups of 3");
    refused(solve("--pairs R1", "R"), "colour 1");
    refused(solve("--pairs O:11", "R"), "one count for each");
    refused(solve("", "R"), "--pairs");
    refused(puyo("solve --pairs RR").stdin("R"), "--goal");
}

#[test]
fn the_longest_chain_is_shown_as_reviewed() {
    let screen = stdout(puyo("solve --pairs RG,GG --trace --goal").arg("chain max").stdin("G/RRR"));
    Assert::new().action_env("SNAPSHOTS").eq(screen, file!["../screens/solve-longest.txt"].raw());
}

#[test]
fn pairs_that_cannot_pop_have_no_longest_chain() {
    let ran = run(puyo("solve --pairs RG --format json --goal").arg("Chain MAX").stdin("RR"));
    let expected = json!({
        "schema": 1, "goal_in_words": "make the longest chain", "chains": 0, "solutions": [], "count": 0, "complete": true
    });
    assert_eq!((ran.status, json_lines(&ran.out)), (1, vec![expected]));
}

#[test]
fn a_timeout_leaves_the_longest_chain_unproved() {
    let ran = run(puyo("solve --pairs RG,GG --timeout 1e-9 --format json --goal").arg("chain max").stdin("G/RRR"));
    assert_eq!((ran.status, &json_lines(&ran.out)[0]["complete"]), (3, &json!(false)));
    assert!(ran.err.contains("incomplete"));
}

#[test]
fn the_longest_chain_has_the_refusals_of_a_puzzle() {
    refused(puyo("solve --pairs RR --pop 3 --goal").arg("chain max").stdin("R"), "groups of 3");
    refused(puyo("solve --pairs RR --goal").arg("chain max and clear all").stdin("R"), "cannot be joined");
}
