//! Uses the HTML page in Chromium.

use std::fs;

use serde_json::{Value, json};
use snapbox::cmd::Command;

use crate::{fields_at_rest, puyo, stdout};

const STAIRS: &str = "fixtures/stairs.txt";

fn page(args: &str) -> String {
    stdout(puyo(&format!("trace --format html {args}")))
}

/// A square field whose bottom row pops, so that everything else falls.
fn falling_page(side: usize) -> String {
    let row = |number: usize| "GBYP".chars().cycle().skip(2 * number).take(side).chain(['\n']);
    let field: String = (1..side).flat_map(row).chain("R".repeat(side).chars()).collect();
    stdout(puyo("trace --format html").stdin(field))
}

/// What `call`, a call of a function in browser.js, sees of the page.
fn visit(page: &str, call: &str, more_flags: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("visitor.html");
    let report = "seen => document.body.textContent = JSON.stringify(seen)";
    let script = format!("{}\n{call}.catch(String).then({report});", include_str!("browser.js"));
    fs::write(&path, format!("<meta charset=utf-8><body><script>{script}</script>")).unwrap();
    fs::write(folder.path().join("page.html"), page).unwrap();

    // Chromium will not start as root with its sandbox on.
    let is_root = stdout(Command::new("id").arg("-u")).trim() == "0";
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                 --disable-component-update --disable-sync --allow-file-access-from-files \
                 --virtual-time-budget=20000 --dump-dom";
    let profile = format!("--user-data-dir={}", folder.path().join("profile").display());
    let dom = stdout(
        Command::new("chromium")
            .args(flags.split_whitespace())
            .args(more_flags)
            .args(is_root.then_some("--no-sandbox"))
            .arg(profile)
            .arg(&path),
    );
    let body = dom.split_once("<body>").unwrap().1.split_once("</body>").unwrap().0;
    serde_json::from_str(body).expect("the visit did not end")
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn the_page_answers_to_keys_buttons_and_the_slider() {
    let page = page(STAIRS);
    assert_eq!(page.matches("http").count(), 2, "only the policy and the link to a simulator may name the web");
    let fields = fields_at_rest(STAIRS);
    let expected = [
        ("start", 0),
        ("link 1: erase", 0),
        ("link 1: fall", 1),
        ("order", 0),
        ("link 5: fall", 5),
        ("link 2: erase", 1),
        ("link 3: fall", 3),
        ("start", 0),
        ("order", 0),
    ];
    let seen = visit(&page, "stepping()", &["--force-prefers-reduced-motion"]);
    assert_eq!(seen, json!(expected.map(|(title, at)| (title, &fields[at]))));
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn a_game_lists_its_moves_and_pages_from_pop_to_pop() {
    let page = stdout(puyo("trace --format html --moves").arg("RR1U RR2U RR1U RR2U GB3U").stdin("......"));
    let expected = json!({
        "list": ["1 column 1", "2 column 2", "1 4 red +40", "3 column 1", "4 column 2", "1 4 red +40", "5 column 3"],
        "lastMove": ["#p-cB0", "#p-cG0"],
        "next": ["#p-cR0", "#p-cR0", "#p-cR0", "#p-cR0"],
        "site": "https://www.puyop.com/s/_080g080g7o",
        "key": ["erased", "just fell", "hidden row", "death cell"],
        "pops": [
            "link 1: erase at 1 4 red +40, frame 3",
            "link 1: erase at 1 4 red +40, frame 7",
            "move 5 at 5 column 3, frame 9",
            "link 1: erase at 1 4 red +40, frame 7",
            "link 1: erase at 1 4 red +40, frame 3",
            "start at , frame 0",
        ],
    });
    assert_eq!(visit(&page, "game()", &[]), expected);
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn playback_changes_speed_and_space_plays_after_a_click() {
    let expected = json!({ "delays": [600, 300, 1200], "spaceIsLeftToButton": true, "spacePlaysAfterClick": true });
    assert_eq!(visit(&page(STAIRS), "playback()", &[]), expected);
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn the_slider_agrees_with_the_field_after_back() {
    assert_eq!(visit(&page(STAIRS), "afterBack()", &[]), json!(["0", "start"]));
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn the_first_snapshot_shows_without_scripts() {
    let expected = json!({ "title": "start", "puyos": 20, "hasControls": false });
    assert_eq!(visit(&page(STAIRS), "withoutScripts()", &[]), expected);
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn icons_take_the_forced_colour_of_their_buttons() {
    let seen = visit(&page(STAIRS), "forcedColors()", &["--force-high-contrast"]);
    assert_eq!(seen, json!({ "isForced": true, "isLikeText": true }));
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn the_field_takes_the_room_there_is() {
    let game = page("https://www.puyop.com/s/_0q0q0q0q");
    let screens = [[1920, 1080], [1280, 720], [390, 664], [320, 568], [640, 280]];
    // A game's field shares the width of an upright phone with the list.
    for (page, least_shares) in [(game, [0.9, 0.9, 0.5, 0.5, 0.9]), (falling_page(40), [0.9, 0.9, 0.9, 0.8, 0.9])] {
        let call = format!(
            "(async () => [{}])()",
            screens.map(|[width, height]| format!("await layout({width}, {height})")).join(",")
        );
        let layouts = visit(&page, &call, &[]);
        for (at, screen) in screens.iter().enumerate() {
            let seen = &layouts[at];
            assert_eq!(seen["misplaced"], json!([]), "{screen:?}: {layouts}");
            assert_eq!(seen["cutOff"], json!([]), "{screen:?}: {seen}");
            assert!(seen["smallestButton"].as_f64().unwrap() >= 44.0, "{screen:?}: {seen}");
            assert!(seen["share"].as_f64().unwrap() >= least_shares[at], "{screen:?}: {seen}");
            assert!(seen["list"].as_f64().unwrap() >= 60.0, "{screen:?}: {seen}");
        }
    }
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn a_large_fall_has_no_animation_and_no_node_for_each_puyo() {
    assert_eq!(visit(&falling_page(6), "firstFall()", &[])["isAnimated"], true);
    let seen = visit(&falling_page(100), "firstFall()", &[]);
    assert_eq!(seen["title"], "link 1: fall");
    assert_eq!(seen["puyos"], 9900);
    assert_eq!(seen["isAnimated"], false);
    assert!(seen["nodes"].as_u64().unwrap() < 1000, "{seen}");
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn calls_return_and_the_first_one_decides() {
    let page = page("fixtures/boj-sample.txt --detail cells --coords array");
    let expected = json!([
        ["search[8][1] / depth 1 / count 1", ["running search[8][1]"]],
        ["search[9][1] / depth 2 / count 2", ["running search[9][1]", "waiting search[8][1]"]],
        ["search[9][1] returns / back in search[8][1] / count 2", ["returned search[9][1]", "running search[8][1]"]],
        ["search[8][1] returns / count 2 / group of 2: too small to pop", ["returned search[8][1]"]],
        ["search[9][2] / depth 1 / count 1", ["running search[9][2]"]],
    ]);
    assert_eq!(visit(&page, "calls(5)", &[]), expected);
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn a_jump_into_a_walk_shows_what_it_has_marked_so_far() {
    let page = stdout(puyo("trace --format html --detail cells").stdin("RRRR.."));
    let expected =
        json!([["walk(3, 1)", "RRR"], ["walk(1, 1)", "R"], ["walk(3, 1) returns", "RRRR"], ["search(2, 1)", ""]]);
    assert_eq!(visit(&page, "walking([11, 9, 14, 2])", &["--force-prefers-reduced-motion"]), expected);
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn a_zoomed_view_follows_the_pop() {
    // The only red puyos pop in the bottom right corner, far from where a zoom begins.
    let row = |number: usize| String::from_iter("GBYP".chars().cycle().skip(2 * number).take(60));
    let field = String::from_iter((1..60).map(|number| row(number) + "\n")) + &row(0)[..56] + "RRRR";
    let seen =
        visit(&stdout(puyo("trace --format html").stdin(field)), "zoomed()", &["--force-prefers-reduced-motion"]);
    assert_eq!(seen, json!({ "showsRedAtFirst": false, "showsThePop": true }));
}

#[test]
fn the_key_names_the_special_cells_that_occur() {
    let named = |args: &str| {
        let page = page(args);
        ["nuisance", "hard", "iron", "wall", "sun", "point"].map(|cell| page.contains(&format!("<span>{cell}: ")))
    };
    assert_eq!(named("fixtures/special-cells.txt"), [true; 6]);
    assert_eq!(named("fixtures/nuisance.txt"), [true, false, false, false, false, false]);
}

#[test]
fn the_page_links_to_as_much_as_a_simulator_can_hold() {
    assert!(page("ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03").contains(">Open in ishikawapuyo.net<"));
    assert!(page("fixtures/gtr-waiting.txt --fire").contains(">Open the starting field in puyop.com<"));
    assert!(!falling_page(40).contains("<a "));
}
