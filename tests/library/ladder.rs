//! Puzzles by difficulty, and the measure of difficulty.

use std::collections::BTreeSet;

use puyo::{
    Cell, ErrorKind, Move, Notation, Placement, Puzzle, PuzzleSearch, Reader, Rules, Scene, Solution, VerdictKind,
    replay, simulate, solve,
};

use crate::puzzles::legal_moves;

fn made(difficulty: usize, seed: u64) -> Scene {
    let mut search = PuzzleSearch::of_difficulty(difficulty, seed).unwrap();
    while !search.advance(100_000) {}
    search.finish().unwrap()
}

/// The part of the URL that holds the puzzle.
fn code(scene: &Scene) -> String {
    scene.write(Notation::Ishikawa).unwrap().split_once('?').unwrap().1.into()
}

fn solved(scene: &Scene) -> (Vec<Solution>, Option<usize>) {
    let puzzle = Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules()).unwrap();
    let solutions: Vec<Solution> = solve(&puzzle).unwrap().collect();
    let difficulty = puzzle.difficulty(&solutions);
    (solutions, difficulty)
}

fn difficulty(text: &str) -> Option<usize> {
    solved(&Reader::new().read(text).unwrap()).1
}

/// Plays every way to go on from these moves, and counts those that the referee accepts. The solver has no part in it.
fn count_wins(puzzle: &Scene, moves: &[Move]) -> usize {
    let (mut played, rest) = (puzzle.clone(), puzzle.steps().split_off(moves.len()));
    played.set_turns(moves.to_vec(), rest.clone()).unwrap();
    let kind = if moves.is_empty() { VerdictKind::PairsLeft } else { played.verdict().unwrap().kind() };
    if kind != VerdictKind::PairsLeft {
        return usize::from(kind == VerdictKind::Solved);
    }
    let report = replay(puzzle.field(), moves, puzzle.rules()).unwrap();
    let next = legal_moves(report.outcome().field(), &rest[0]);
    next.into_iter().map(|next| count_wins(puzzle, &[moves, &[next]].concat())).sum()
}

#[test]
fn a_puzzle_has_one_solution_and_the_difficulty_that_was_asked_for() {
    for (rung, count) in (1..=10).zip([20, 20, 20, 10, 10, 5, 4, 2, 2, 1]) {
        for puzzle in (0..count).map(|seed| made(rung, seed)) {
            let ((solutions, difficulty), code) = (solved(&puzzle), code(&puzzle));
            assert_eq!((solutions.len(), difficulty), (1, Some(rung)), "{code}");
            assert_eq!(solutions[0].moves().len(), puzzle.steps().len(), "{code}");
            assert_eq!(simulate(puzzle.field(), &Rules::game()).field(), puzzle.field(), "{code}");
            assert!(rung > 5 || count_wins(&puzzle, &[]) == 1, "{code}");
        }
    }
}

#[test]
fn the_first_rungs_have_one_pair_and_add_a_link_each_and_only_the_first_is_solved_by_dropping() {
    for rung in 1..=3 {
        let mut dropped = 0;
        for puzzle in (0..40).map(|seed| made(rung, seed)) {
            let solution = solved(&puzzle).0.remove(0);
            let links = replay(puzzle.field(), solution.moves(), puzzle.rules()).unwrap().links().len();
            assert_eq!((puzzle.steps().len(), links), (1, rung), "{}", code(&puzzle));
            dropped += usize::from(solution.placements() == [Placement::START]);
        }
        assert_eq!(dropped > 0, rung == 1);
    }
}

#[test]
fn a_rung_mixes_its_goals_and_often_has_nuisance() {
    for (rung, kinds) in [(1, 5), (2, 7), (5, 7)] {
        let puzzles: Vec<Scene> = (0..40).map(|seed| made(rung, seed)).collect();
        let kind = |puzzle: &Scene| {
            let text = puzzle.goal().unwrap().text();
            match text.split_once(' ').unwrap() {
                _ if text.contains("and") => "chain and clear".to_owned(),
                ("clear", "all" | "nuisance") => text,
                (verb, _) => verb.to_owned(),
            }
        };
        assert_eq!(puzzles.iter().map(kind).collect::<BTreeSet<_>>().len(), kinds, "rung {rung}");
        let has_nuisance = |puzzle: &&Scene| puzzle.field().cells().any(|(_, cell)| cell == Cell::Nuisance);
        assert!((15..=36).contains(&puzzles.iter().filter(has_nuisance).count()), "rung {rung}");
    }
}

/// The day's puzzle is the same for everyone only as long as these hold on every machine.
#[test]
fn a_seed_always_gives_the_same_puzzle_whatever_the_slices() {
    let sliced = |(difficulty, seed)| {
        let mut search = PuzzleSearch::of_difficulty(difficulty, seed).unwrap();
        while !search.advance(0) {}
        code(&search.finish().unwrap())
    };
    let orders = [(1, 0), (4, u64::MAX), (6, 7), (9, 1)];
    let codes = orders.map(|(difficulty, seed)| code(&made(difficulty, seed)));
    assert_eq!(orders.map(sliced), codes);
    assert_eq!(
        codes,
        [
            "2022061069_c1__E02",
            "E00E00800dw0cg0hE0iJ_S1S1__E03",
            "4009w0xw0A8_A1A101__u04",
            "2005E01E05802g05hE5GE2a9_O1M1e1M1__u07"
        ]
    );
}

#[test]
fn the_measure_counts_tries_as_the_manual_says() {
    // Only 1U pops: 100 of 110, or one try.
    assert_eq!(difficulty(".OR/BBR\npairs: BB\ngoal: chain 1"), Some(1));
    // Three placements pop the reds, and 19 do not. One wins, with two links: 319 / 100 * 2 is six tries.
    assert_eq!(difficulty("G...../R...../RGG.../RBB...\npairs: RG\ngoal: chain 2"), Some(2));
    assert_eq!(difficulty("RRG\npairs: RG\ngoal: chain 5"), None);
}

#[test]
fn more_solutions_make_a_puzzle_easier() {
    let scene = Reader::new().read("RR....\npairs: RG RB\ngoal: chain 1").unwrap();
    let puzzle = Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules()).unwrap();
    let (solutions, difficulty) = solved(&scene);
    assert_eq!(difficulty, Some(1));
    assert!(puzzle.difficulty(&solutions[..1]) > Some(2));
}

#[test]
fn hard_puyos_floating_puyos_and_drops_of_nuisance_are_measured_too() {
    assert_eq!(difficulty("RRRH..\npairs: O:000001 RR\ngoal: chain 1"), Some(1));
    assert_eq!(difficulty("..G.../....../RRR...\nrules: no-settle\npairs: RR\ngoal: chain 1"), Some(1));
}

#[test]
fn settings_that_do_not_fit_a_difficulty_are_refused() {
    assert!(PuzzleSearch::of_difficulty(0, 1).is_err() && PuzzleSearch::of_difficulty(11, 1).is_err());
    let error = PuzzleSearch::of_difficulty(3, 1).unwrap().with_colors(3).finish().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}
