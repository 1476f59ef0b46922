//! Games and puzzles: `--at`, bare placements, and the verdict on the moves.

use crate::{json_lines, puyo, refused, stdout};

const PUZZLE: &str = "ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";
const GAME: &str = "https://www.puyop.com/s/_0q0q6o0M6o0q";

#[test]
fn a_puzzle_judges_its_moves() {
    for (moves, verdict) in [
        ("4L,1R", "Solved: move 2 meets the goal.\n"),
        ("BR3R,1R", "Solved: move 2 meets the goal.\n"),
        ("4L", "The goal is not met yet.\n"),
        ("4L,6U", "The goal is not met: no puyo popped, but the goal is to make a chain of exactly 3.\n"),
        ("RB4L,GY1R", ": move 2 is GY1R, but the puzzle deals GB there.\n"),
        ("6U,6U,R1", ": the puzzle has no pair for move 3.\n"),
    ] {
        let trace = stdout(puyo(&format!("trace {PUZZLE} --moves {moves}")));
        assert!(trace.contains(verdict), "{moves}: {trace}");
    }
    refused(puyo(&format!("trace {PUZZLE} --moves 4L,1R,2U")), "no pair to place at 2U");
}

#[test]
fn a_placement_behind_a_wall_is_no_solution() {
    let url = format!("24ik.github.io/pon2/?field=0_{}ro....ro....&steps=rr&goal=_3", ".o....".repeat(11));
    assert!(
        stdout(puyo("trace --moves 1U").arg(url)).contains("but that is not a solution: no player could make move 1.")
    );
}

#[test]
fn bare_placements_let_the_nuisance_between_them_fall() {
    let url = "24ik.github.io/pon2/?steps=rbo1_0_0_0_0_0ogg";
    assert!(stdout(puyo("run --print field --moves 1U,2R").arg(url)).ends_with("O.....\nB.....\nRGG...\n"));
}

#[test]
fn at_starts_from_a_later_position() {
    let result = |args: &str| json_lines(&stdout(puyo(&format!("run --format json {args}")))).remove(0);
    assert_eq!(result(&format!("{GAME} --at 6"))["start"], result(GAME)["final"]);
    assert_eq!(result(&format!("{GAME} --at 3"))["start"][12], "..G...");
    assert_eq!(result(&format!("{GAME} --at 1 --moves 4U"))["score"], 40);
    assert_eq!(result("fixtures/gtr-waiting.txt --moves G1,R1 --at 1")["start"][12], "......");
    assert!(
        stdout(puyo(&format!("solve {GAME} --at 3 --first")).args(["--goal", "clear green"]))
            .contains("Pairs: RR GG RR")
    );
    refused(puyo(&format!("run {GAME} --at 7")), "has 6 moves");
}

#[test]
fn a_deal_gives_its_pairs_to_bare_placements() {
    // Deal 0 starts RR PR PY PY.
    let on_deal = |args: &str| puyo(&format!("run --print field --deal 0 {args}"));
    assert!(stdout(on_deal("--moves 1U,O:000001,G5,2R").stdin("......\n")).ends_with("R.....\nRPR.GO\n"));
    refused(on_deal("--moves 1U,GG2U").stdin("......\n"), "pair 2 of deal 0 is PR, but the moves play GG");

    let saved = "......\nmoves: RR1U PR6U PY4U\n";
    assert!(stdout(on_deal("--at 2 --moves 3U,4U").stdin(saved)).ends_with("R.YY.R\nR.PP.P\n"));
    refused(on_deal(GAME), "of deal 0 is");
}
