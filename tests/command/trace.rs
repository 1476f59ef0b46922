//! What `puyo trace` offers a student: coordinates, bare fields and the trigger.

use crate::{puyo, run, stdout};

const WAITING: &str = "fixtures/gtr-waiting.txt";

#[test]
fn array_coordinates_count_from_0_at_the_top_left() {
    let trace = |coords: &str| stdout(puyo("trace fixtures/boj-sample.txt --detail cells --coords").arg(coords));
    let first_call = |coords: &str| trace(coords).split("\n\n").nth(2).unwrap().to_owned();
    let (game, array) = (first_call("game"), first_call("array"));
    assert!(game.contains("\n 4 $ . Y<") && game.contains(" 1 2 3 4 5 6\n   search(2, 4)"), "{game}");
    assert!(array.contains("\n 8 $ . Y<") && array.contains(" 0 1 2 3 4 5\n   search[8][1]"), "{array}");
}

#[test]
fn plain_fields_keep_the_letters_and_the_size_of_the_input() {
    let [start, middle, end] =
        ["0020000000\n0010000000\n2211000000\n", "0000000000\n0000000000\n2220000000\n", &"0000000000\n".repeat(3)]
            .map(String::from);
    let plain = |args: &str| stdout(puyo(&format!("trace --format plain {args}")).stdin(format!("3 3\n{start}")));
    assert_eq!(plain(""), format!("{start}\n{middle}\n{end}"));
    assert_eq!(plain("--links 2"), format!("{start}\n{end}"));
}

#[test]
fn every_format_points_to_fire_when_a_trigger_waits() {
    let folder = tempfile::tempdir().unwrap();
    for format in ["text", "plain", "json", "svg", "png", "gif", "html"] {
        let ran = run(puyo(&format!("trace {WAITING} --format {format} -o")).arg(folder.path().join(format)));
        assert!(
            ran.status == 0 && ran.err.contains("a 4-chain (add green on column 1); --fire plays it"),
            "{format}: {}",
            ran.err
        );
    }
    assert_eq!(run(puyo("trace fixtures/gtr.txt")).err, "");
    assert_eq!(run(puyo("trace").stdin("......")).err, "");
}

#[test]
fn fire_plays_the_best_trigger_after_the_given_moves() {
    let trace = |args: &str| stdout(puyo(&format!("trace {WAITING} --format json {args}")));
    assert_eq!(trace("--fire"), trace("--moves G1"));
    assert_eq!(trace("--moves PP6U --fire"), trace("--moves PP6U,G1"));
}

#[test]
fn only_the_search_after_the_last_move_is_called_the_last() {
    let trace = stdout(puyo(&format!("trace {WAITING} --fire --detail passes")));
    assert_eq!(["search before move 1", "last search"].map(|title| trace.matches(title).count()), [1, 0]);
    assert!(stdout(puyo("trace fixtures/nuisance.txt --detail passes")).contains("last search"));
}

#[test]
fn fire_changes_nothing_where_it_has_nothing_to_do() {
    for (field, note) in [("RRRR..", "something pops already"), ("......", "found no trigger")] {
        let ran = run(puyo("trace --fire").stdin(field));
        assert_eq!(ran.out, stdout(puyo("trace").stdin(field)));
        assert!(ran.err.contains(note), "{}", ran.err);
    }
}

#[test]
fn a_snapshot_of_any_size_pastes_back_in_either_coordinates() {
    for size in ["1x1", "1x9", "6x2", "6x3", "6x4", "10x100", "12x10", "120x5"] {
        for (cells, coords) in [("R/", "game"), ("R/", "array"), ("./", "game"), ("./", "array")] {
            let trace = stdout(puyo(&format!("trace --size {size} --coords {coords}")).stdin(cells));
            let copy = run(puyo("convert --to text").stdin(trace.split("\n\n").nth(1).unwrap().to_owned()));
            let own = stdout(puyo(&format!("convert --to text --size {size}")).stdin(cells));
            assert_eq!((copy.out, copy.err.as_str()), (own, ""), "{trace}");
        }
    }
}

#[test]
fn the_snapshots_of_earlier_releases_paste_back() {
    let read = |snapshot: &str| stdout(puyo("convert --to text").stdin(snapshot.to_owned()));
    let wide = "  $ $ $ $ $ $ $ $ $ $ $ $\n4 $ . . . . . . . . . . $\n1 $ R . . . . . . . . G $\n  \
                $ $ $ $ $ $ $ $ $ $ $ $\n    1 2 3 4 5 6 7 8 9 0\n                      10\n";
    assert_eq!(read(wide), "..........\n".repeat(3) + "R........G\n");
    assert_eq!(read("  $ $ $ $\n3 $ . . $\n  $ $ $ $\n    1 2\n"), "..\n".repeat(3));
}

#[test]
fn a_gap_without_row_numbers_gets_a_note() {
    let ran = run(puyo("convert --to text").stdin("$ $ $ $\n$ . . $\n$ : : $\n$ R G $\n$ $ $ $\n"));
    assert_eq!(ran.out, "..\nRG\n");
    assert!(ran.err.contains("row numbers are missing"), "{}", ran.err);
}
