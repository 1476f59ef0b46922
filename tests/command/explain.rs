//! `puyo explain`, where the pairs are known.

use crate::{json_lines, puyo, refused, stdout};

const FIELD: &str = "fixtures/gtr-waiting.txt";

#[test]
fn placements_are_those_of_the_first_pair_and_fire_what_they_say() {
    let json = |pairs: &str| json_lines(&stdout(puyo(&format!("explain {FIELD} --format json {pairs}")))).remove(0);
    assert!(json("").get("placements").is_none());
    let placements = json("--pairs gbrryy")["placements"].take();
    assert_eq!(placements, json("--pairs GB,RR,YY,PP")["placements"]);
    let placements = placements.as_array().unwrap();
    assert!(placements.len() == 22 && placements[0]["expected"].as_f64() > Some(4.0));
    assert_eq!(placements.iter().find(|each| each["played"] == "GB1U").unwrap()["chains"], 4);
}

#[test]
fn the_flags_of_a_placement_go_on_from_the_game() {
    let report = stdout(puyo("explain https://www.puyop.com/s/_0808 --pairs O:000001,GB"));
    let best = report.split_once("Where GB goes").unwrap().1.lines().nth(1).unwrap();
    assert!(best.starts_with("  1. GB") && best.contains("--at 2 --moves \"O:000001 GB"), "{report}");
}

#[test]
fn other_rules_get_no_advice() {
    refused(puyo(&format!("explain {FIELD} --pairs GB --pop 3")), "groups of 3");
    assert!(!stdout(puyo(&format!("explain {FIELD} --deal 7 --pop 3"))).contains("Where"));
}
