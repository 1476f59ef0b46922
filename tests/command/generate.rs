use crate::{json_lines, puyo, refused, run, stdout};

const THREE_SOLUTIONS: &str = "https://ishikawapuyo.net/simu/pn.html?o00b00900_s101__u02";

fn count_solutions(url: &str) -> u64 {
    json_lines(&stdout(puyo("solve --format json").arg(url)))[0]["count"].as_u64().unwrap()
}

#[test]
fn a_seed_gives_the_same_puzzles_with_any_number_of_threads() {
    let puzzles = stdout(puyo("generate --level 2 --seed 5 --count 7 --threads 1"));
    assert_eq!(puzzles.lines().map(count_solutions).collect::<Vec<u64>>(), [1; 7]);
    assert_eq!(stdout(puyo("generate --level 2 --seed 5 --count 7 --threads 3")), puzzles);
    assert!(puzzles.starts_with(&stdout(puyo("generate --level 2 --seed 5 --count 2"))));
    assert!(!puzzles.contains(&stdout(puyo("generate --level 2 --seed 6"))));
}

#[test]
fn a_difficulty_gives_the_same_puzzles_with_any_number_of_threads() {
    let puzzles = stdout(puyo("generate --difficulty 3 --seed 5 --count 5 --format json --threads 1"));
    assert_eq!(stdout(puyo("generate --difficulty 3 --seed 5 --count 5 --format json --threads 3")), puzzles);
    let told = |line: &serde_json::Value| (line["difficulty"].as_u64(), count_solutions(line["url"].as_str().unwrap()));
    assert_eq!(Vec::from_iter(json_lines(&puzzles).iter().map(told)), [(Some(3), 1); 5]);
}

#[test]
fn json_gives_the_difficulty_of_levels_and_variants_too() {
    let difficulty = |command| json_lines(&stdout(command))[0]["difficulty"].as_u64().unwrap();
    assert!((1..=4).contains(&difficulty(puyo("generate --format json --seed 1 --level 1"))));
    assert!((7..=10).contains(&difficulty(puyo("generate --format json --seed 1 --level 4"))));
    assert!((1..=5).contains(&difficulty(puyo("generate --format json --count 1 --from").arg(THREE_SOLUTIONS))));
}

#[test]
fn a_random_seed_is_told() {
    let ran = run(puyo("generate --level 1"));
    let (_, seed) = ran.err.split_once("--seed ").unwrap();
    assert_eq!(stdout(puyo(&format!("generate --level 1 --seed {seed}"))), ran.out);
}

#[test]
fn text_and_json_hold_the_same_puzzles() {
    let urls = stdout(puyo("generate --level 2 --seed 1 --count 2"));
    let text = stdout(puyo("generate --level 2 --seed 1 --to full"));
    let second = urls.lines().nth(1).unwrap();
    assert_eq!(stdout(puyo("convert --to ishikawa").stdin(text)).lines().next(), urls.lines().next());
    assert_eq!(json_lines(&stdout(puyo("generate --level 2 --seed 1 --count 2 --format json")))[1]["url"], second);
}

#[test]
fn a_run_that_finds_no_new_shapes_stops_and_says_so() {
    let ran = run(puyo("generate --level 1 --colors 2 --seed 1 --count 1000 --goal").arg("chain 2"));
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains(&format!("after {} of 1000 puzzles", ran.out.lines().count())), "{}", ran.err);
}

#[test]
fn settings_that_do_not_fit_are_refused() {
    refused(puyo("generate"), "--level");
    refused(puyo("generate --level 7"), "from 1 to 6");
    refused(puyo("generate --difficulty 11"), "from 1 to 10");
    refused(puyo("generate --difficulty 2 --level 2"), "--level");
    refused(puyo("generate --difficulty 2 --colors 2"), "--colors");
    refused(puyo("generate --level 1 --colors 5"), "5 colours");
    refused(puyo("generate --level 1 --pop 3"), "--pop");
    refused(puyo("generate --level 1 --goal").arg("groups 2"), "`groups 2`");
    refused(puyo("generate --seed 1 --from").arg(THREE_SOLUTIONS), "--seed");
    refused(puyo("generate --from - --pairs RG").stdin("RRG"), "--goal");
}

#[test]
fn each_variant_says_what_changed() {
    let ran = run(puyo("generate --from").arg(THREE_SOLUTIONS));
    assert_eq!(ran.out.lines().map(count_solutions).collect::<Vec<u64>>(), [1; 2]);

    let typed = puyo("generate --count 5 --format json --from - --pairs BB,RR --goal").arg("chain 2");
    let lines = json_lines(&stdout(typed.stdin("B./RB/RR")));
    assert_eq!((lines.len(), ran.err.lines().count()), (2, 2));
    for ((line, url), note) in lines.iter().zip(ran.out.lines()).zip(ran.err.lines()) {
        assert_eq!(line["url"], url);
        assert!(note.ends_with(line["change"].as_str().unwrap()));
    }
}

#[test]
fn a_count_ends_the_list_of_variants() {
    assert_eq!(stdout(puyo("generate --count 1 --from").arg(THREE_SOLUTIONS)).lines().count(), 1);
}

#[test]
fn no_variant_is_status_1() {
    let ran = run(puyo("generate --from - --pairs RG --goal").arg("chain 5").stdin("RRG"));
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains("no variant"));
}

#[test]
fn a_timeout_says_that_the_search_is_incomplete() {
    let ran =
        run(puyo("generate --from - --timeout 0.05 --pairs RG,BY,RB,GY,RY,GB --goal").arg("clear all").stdin("RGBY"));
    assert!(ran.err.contains("incomplete"), "{}", ran.err);
}

#[test]
fn a_search_that_is_stopped_empty_handed_is_status_3() {
    let variants = puyo("generate --from - --timeout 1e-9 --pairs RG,BY,RB,GY,RY,GB --goal").arg("chain 4");
    for command in [puyo("generate --level 6 --timeout 1e-9"), variants.stdin("RGBY")] {
        let ran = run(command);
        assert_eq!((ran.status, ran.out.as_str()), (3, ""), "{}", ran.err);
    }
}
