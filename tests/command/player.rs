//! `puyo play` in a real pseudo-terminal.

use portable_pty::PtySize;

use crate::terminal::{Terminal, cells};
use crate::{puyo, refused};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const PAGE_DOWN: &str = "\x1b[6~";
const PAGE_UP: &str = "\x1b[5~";
const END: &str = "\x1b[F";

#[test]
fn keys_step_jump_and_play() {
    let mut terminal = Terminal::start("$0 play fixtures/19-chain.txt");
    terminal.expect("", &["start", "paused", "$ . . G Y R R $", "$ G R Y G Y R $"]);
    terminal.expect(RIGHT, &["link 1: erase", "$ R Y*Y*G Y G $", "> 1", "40 × 1 = 40"]);
    terminal.expect(END, &["link 19: fall", "> 19", "175080 points, 2501 nuisance sent"]);
    terminal.expect(LEFT, &["link 19: erase"]);
    terminal.expect(&format!("{HOME}++++ "), &["link 19: fall", "16×", "paused"]);
    terminal.expect("?", &["scroll a large field"]);
    terminal.expect_restored("q");
}

#[test]
fn detail_keeps_the_place_and_shows_the_call_stack() {
    let mut terminal = Terminal::start("cat fixtures/stairs.txt | $0 play");
    terminal.expect("", &["standard input"]);
    terminal.expect(&format!("{END}{LEFT}{LEFT}dd"), &["link 4: fall", "call stack"]);
    terminal.expect(&RIGHT.repeat(3), &["search(6, 1)", "3 (6, 1)", "2 (6, 2)", "1 (6, 3)"]);
    terminal.expect(&RIGHT.repeat(2), &["search(5, 1) returns", ">   search each joined neighbour"]);
    terminal.expect(&LEFT.repeat(3), &["search(6, 2)", "> search: mark it searched"]);
    terminal.expect(&RIGHT.repeat(6), &["group of 4: big enough to pop", ">   if count ≥ 4"]);
    terminal.expect_restored("\x03");
}

#[test]
fn the_current_link_stays_in_sight_in_a_small_pane() {
    let mut terminal = Terminal::start("$0 play fixtures/boj-sample.txt");
    terminal.expect("", &["paused"]);
    terminal.expect(&format!("{RIGHT}dd"), &["call stack", "> 1 "]);
    terminal.expect_restored("q");
}

#[test]
fn page_keys_go_from_pop_to_pop_of_a_game() {
    let mut terminal = Terminal::start("$0 play https://www.puyop.com/s/_0q0q6o0M6o0q");
    terminal.expect("", &["start", "next RR RR"]);
    terminal.expect(PAGE_DOWN, &["link 1: erase", "> 2:1"]);
    terminal.expect(PAGE_DOWN, &["link 1: erase", "> 5:1"]);
    terminal.expect(&format!("{RIGHT}{PAGE_UP}{PAGE_UP}"), &["link 1: erase", "> 2:1"]);
    terminal.expect(PAGE_UP, &["start"]);
    terminal.expect_restored("q");
}

#[test]
fn a_puzzle_shows_its_goal_and_verdict() {
    let mut terminal = Terminal::start("$0 play 'ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03' --moves 4L,1R");
    terminal.expect(END, &["Goal: make a chain of exactly 3", "Pairs: RB GB", "Solved: move 2", "goal met"]);
    terminal.expect_restored("q");
}

#[test]
fn a_large_field_scrolls_and_survives_resizing() {
    let mut terminal = Terminal::start("$0 play fixtures/gtr-waiting.txt --size 60x60 --moves G1");
    terminal.expect("", &["hjkl scroll", "60 $ . . ", " 1 $ R R B B"]);
    terminal.expect("ll", &[" 1 B Y Y .", "4 5 6 7 8 9 10  12"]);
    terminal.expect(RIGHT, &["move 1: G1", "$ G▾"]);
    for (rows, cols) in [(2, 3), (70, 200)] {
        terminal.parser.screen_mut().set_size(cells(rows.max(24)), cells(cols.max(80)));
        terminal.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }
    terminal.expect(RIGHT, &["link 1: erase", &"$ ".repeat(62)]);
    terminal.expect_restored("q");
}

#[test]
fn a_signal_restores_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let pid = folder.path().join("pid");
    let mut terminal =
        Terminal::start(&format!("sh -c 'echo $$ > {}; exec $0 play fixtures/gtr.txt' $0", pid.display()));
    terminal.expect("", &["paused"]);
    snapbox::cmd::Command::new("kill").arg(std::fs::read_to_string(pid).unwrap().trim()).assert().success();
    terminal.expect_restored("");
}

#[test]
fn without_a_terminal_it_points_to_trace() {
    refused(puyo("play fixtures/gtr.txt"), "puyo trace");
}
