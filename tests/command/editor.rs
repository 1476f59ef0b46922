//! `puyo edit` in a real pseudo-terminal.

use std::fs;
use std::path::Path;

use portable_pty::PtySize;

use crate::terminal::{Terminal, cells};
use crate::{puyo, refused, stdout};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

#[test]
fn a_chain_is_built_played_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.txt");
    let mut terminal = Terminal::start(&format!("$0 edit '{}' --pairs GB,RR,YY", path.display()));
    terminal.expect("", &["new.txt", "move 1: GB 3U", "G•"]);
    terminal.expect(&format!("\tr{UP}g{UP}g{RIGHT}RGRy{RIGHT}"), &["not saved", "3 $ G Y .<"]);
    terminal.expect("uRu", &["3 $ G R .<", " 1 $ R R "]);
    // A click on column 3, row 1 paints with the last brush.
    terminal.expect("\x1b[<0;12;18M\x1b[<0;12;18m", &[" 1 $ R R R<", "2-chain, 360 points", "to fire it,"]);
    terminal.expect("\r", &["q goes back", "link 2: fall"]);
    terminal.expect(&format!("q\t{RIGHT}{RIGHT}{DOWN}"), &["move 2: RR 3U", "> 1 GB 5U"]);
    terminal.expect(&format!("{DOWN}u{RIGHT}"), &["move 2: RR 4U fires"]);
    terminal.expect(DOWN, &["move 2 fired a 1-chain for 100 ", "> 2 RR 4U *1 or 3U"]);
    terminal.expect("q", &["Save before leaving?"]);
    terminal.expect("y", &["https://www.puyop.com/s/"]);
    terminal.expect_restored("");
    let end = "RRR...\nvisible rows: 12\nmoves: GB5U RR4U\npairs: YY\n// puyo lines: GB5U RR3U\n";
    assert!(fs::read_to_string(&path).unwrap().ends_with(end));
    assert_ne!(stdout(puyo("run --print chains").arg(path)), "0\n");
}

#[test]
fn solutions_are_counted_as_the_puzzle_changes() {
    let mut terminal = Terminal::start("$0 edit 'ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03'");
    terminal.expect("", &["exactly 1 solution"]);
    terminal.expect("OOO", &["no solution"]);
    terminal.expect("uuuq", &["pn.html?Mp6j92mS_o1q1__u03"]);
}

#[test]
fn a_paste_is_opened_and_backspace_deletes() {
    let mut terminal = Terminal::start("$0 edit");
    terminal.expect("", &["paint 1,1"]);
    terminal.expect("p", &[" 1 $ P<. "]);
    terminal.expect("\x1b[200~www.puyop.com/s/9a8\x1b[201~", &[" 1 $ R<R R G R "]);
    terminal.expect("nRBq\x08 GG", &["RB GG_"]);
    terminal.expect("\r<", &[" 1 $ P<. "]);
    terminal.expect("q", &["Save before leaving?"]);
    terminal.expect_restored("n");
}

/// An editor in a folder of its own, which is also the home folder, with one puyo painted.
fn painted(folder: &Path, before: &str, file: &str) -> Terminal {
    let start = format!("sh -c 'echo $$ > pid; {before} exec $0 edit {file}' $0");
    let mut terminal = Terminal::start(&format!("cd '{}'; export HOME=$PWD; {start}", folder.display()));
    terminal.expect("", &["paint 1,1"]);
    terminal.expect("p", &["not saved"]);
    terminal
}

fn kill(folder: &Path, signal: &str) {
    let pid = fs::read_to_string(folder.join("pid")).unwrap();
    snapbox::cmd::Command::new("kill").args([signal, pid.trim()]).assert().success();
}

#[test]
fn a_signal_rescues_unsaved_work() {
    for (file, signal) in [("field.txt", "-TERM"), ("field.txt", "-HUP"), ("nowhere/field.txt", "-QUIT")] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = painted(folder.path(), "", file);
        terminal.expect("S~/nowhere/other.txt\r", &["cannot write /"]);
        kill(folder.path(), signal);
        terminal.expect_restored("");
        assert!(fs::read_to_string(folder.path().join("field.txt.unsaved")).unwrap().ends_with("P.....\n"));
        let again = format!("cd '{}'; $0 edit {file}", folder.path().display());
        Terminal::start(&again).expect("", &["never saved is in field.txt.unsaved"]);
    }
}

#[test]
fn the_next_start_names_every_rescue_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["f.txt.unsaved", "f.txt.unsaved-3"] {
        fs::write(folder.path().join(name), "R.....\n").unwrap();
    }
    let line = format!("cd '{}'; HOME=$PWD $0 edit f.txt", folder.path().display());
    Terminal::start(&line).expect("", &["2 files: f.txt.unsaved, f.txt.unsaved-3."]);
}

#[test]
fn leaving_asks_if_the_saved_file_is_gone_or_overwritten() {
    for (other_text, keys) in [(None, "y"), (Some("YY\n"), "yy")] {
        let folder = tempfile::tempdir().unwrap();
        let (mut terminal, path) = (painted(folder.path(), "", "field.txt"), folder.path().join("field.txt"));
        terminal.expect("s", &["\nsaved"]);
        other_text.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        terminal.expect("q", &["Save before leaving?"]);
        terminal.expect_restored(keys);
        assert!(fs::read_to_string(&path).unwrap().ends_with("P.....\n"));
    }
}

#[test]
fn work_that_no_file_takes_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = painted(folder.path(), "ulimit -f 0;", "field.txt");
    terminal.expect("s", &["cannot write field.txt"]);
    kill(folder.path(), "-TERM");
    terminal.expect("", &["here it is", "P....."]);
    terminal.expect_restored("");
}

#[test]
fn the_player_hands_its_snapshot_to_the_editor() {
    let mut terminal = Terminal::start("$0 play fixtures/stairs.txt");
    terminal.expect("", &["paused"]);
    terminal.expect(&format!("{RIGHT}{RIGHT}e"), &["new field", "4-chain", "pops by itself"]);
    terminal.expect_restored("q");
}

#[test]
fn a_large_field_scrolls_and_survives_resizing() {
    let mut terminal = Terminal::start("$0 edit --size 60x60");
    terminal.expect("", &["paint 1,1"]);
    terminal.expect(&format!("{}{}y", UP.repeat(40), RIGHT.repeat(40)), &["paint 41,41", "Y<"]);
    terminal.pty.resize(PtySize { rows: 2, cols: 3, ..PtySize::default() }).unwrap();
    terminal.expect("?x", &[]);
    terminal.parser.screen_mut().set_size(cells(70), cells(250));
    terminal.pty.resize(PtySize { rows: 70, cols: 250, ..PtySize::default() }).unwrap();
    terminal.expect(RIGHT, &["paint 42,41", "Y .<", &"$ ".repeat(61)]);
    terminal.expect_restored("qn");
    refused(puyo("edit"), "needs a terminal");
}

/// With its progress in that folder.
fn practice_in(folder: &tempfile::TempDir, arguments: &str) -> String {
    format!("cd '{}'; HOME=$PWD XDG_DATA_HOME=$PWD $0 practice {arguments}", folder.path().display())
}

#[test]
fn a_lesson_goes_on_where_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(&practice_in(&folder, "--lesson"));
    terminal.expect("", &["step 1 of 6"]);
    terminal.expect(" ", &["[1] Next step"]);
    terminal.expect("1", &["step 2 of 6"]);
    terminal.expect_restored("q");
    Terminal::start(&practice_in(&folder, "--lesson popping")).expect("", &["step 2 of 6"]);
    Terminal::start(&practice_in(&folder, "--record")).expect("", &["1/6", "rating 100"]);
}

#[test]
fn a_game_behind_its_retries_is_not_left_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(&practice_in(&folder, "--deal 34066 --target 2/4"));
    terminal.expect("", &["2-chain within 4"]);
    terminal.expect("    ", &["used up", "[3] Retry"]);
    terminal.expect("3", &["from your game"]);
    terminal.expect("q", &["deal 34066", "Save before leaving?"]);
    terminal.expect_restored("n");
}

#[test]
fn puzzles_are_solved_and_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let urls =
        "ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03\nishikawapuyo.net/simu/pn.html?2a01jM1rw_41C1G1__w04\n";
    fs::write(folder.path().join("set.txt"), urls).unwrap();
    let line = practice_in(&folder, "set.txt");
    let mut terminal = Terminal::start(&line);
    terminal.expect("", &["puzzle 1 of 2", "exactly 3"]);
    terminal.expect("h", &["Pop green first"]);
    terminal.expect("hhh", &["Solved!", "solved with help"]);
    terminal.expect_restored("q");
    Terminal::start(&line).expect("", &["puzzle 2 of 2"]);
}

#[test]
fn practice_opens_on_a_deal_with_no_advice() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(&practice_in(&folder, "--deal 34066"));
    terminal.expect("", &["deal 34066", "move 1: "]);
    assert!(!terminal.parser.screen().contents().contains("order"));
    terminal.expect("c", &["coach", "1. "]);
    terminal.expect("A", &["3. "]);
    terminal.expect_restored("q");
}
