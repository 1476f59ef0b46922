//! The time to make one puzzle, for docs/performance.md. Each sample has another seed, and so another puzzle.

use divan::Bencher;
use puyo::{Error, Placement, Puzzle, PuzzleSearch, Scene, Solution, replay, solve};

#[divan::bench(args = [1, 2, 3, 4], sample_count = 100, sample_size = 1)]
fn short_puzzle(bencher: Bencher, level: usize) {
    measure(bencher, level);
}

#[divan::bench(args = [5, 6], sample_count = 20, sample_size = 1)]
fn long_puzzle(bencher: Bencher, level: usize) {
    measure(bencher, level);
}

#[divan::bench(args = 1..=10, sample_count = 40, sample_size = 1)]
fn rung(bencher: Bencher, difficulty: usize) {
    for scene in timed(bencher, |seed| PuzzleSearch::of_difficulty(difficulty, seed)) {
        let (puzzle, solution) = solved(&scene);
        let is_only_dropped = solution.placements().iter().all(|&placement| placement == Placement::START);
        assert!(difficulty == 1 || !is_only_dropped);
        assert_eq!(puzzle.difficulty(&[solution]), Some(difficulty));
    }
}

/// The solution of each puzzle must fire the whole chain with the last pair.
fn measure(bencher: Bencher, level: usize) {
    for scene in timed(bencher, |seed| PuzzleSearch::new(level, seed)) {
        let (_, solution) = solved(&scene);
        let moves = solution.moves();
        let links = |moves| replay(scene.field(), moves, scene.rules()).unwrap().links().len();
        assert_eq!((moves.len(), links(&moves[..level - 1]), links(moves)), (level, 0, level + 2));
    }
}

fn timed(bencher: Bencher, search: impl Fn(u64) -> Result<PuzzleSearch, Error>) -> Vec<Scene> {
    let mut puzzles = Vec::new();
    bencher.bench_local(|| {
        let mut search = search(puzzles.len() as u64).unwrap();
        while !search.advance(10_000) {}
        puzzles.push(search.finish().unwrap());
    });
    puzzles
}

/// A whole search must find exactly one solution.
fn solved(scene: &Scene) -> (Puzzle, Solution) {
    let puzzle = Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules()).unwrap();
    let mut solutions: Vec<Solution> = solve(&puzzle).unwrap().collect();
    assert_eq!(solutions.len(), 1);
    (puzzle, solutions.remove(0))
}

fn main() {
    divan::main();
}
