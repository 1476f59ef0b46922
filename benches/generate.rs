//! The time to make one puzzle, for docs/performance.md. Each sample has another seed, and so another puzzle.

use divan::Bencher;
use puyo::{Puzzle, PuzzleSearch, Scene, replay, solve};

#[divan::bench(args = [1, 2, 3, 4], sample_count = 100, sample_size = 1)]
fn short_puzzle(bencher: Bencher, level: usize) {
    measure(bencher, level);
}

#[divan::bench(args = [5, 6], sample_count = 20, sample_size = 1)]
fn long_puzzle(bencher: Bencher, level: usize) {
    measure(bencher, level);
}

fn measure(bencher: Bencher, level: usize) {
    let mut puzzles = Vec::new();
    bencher.bench_local(|| {
        let mut search = PuzzleSearch::new(level, puzzles.len() as u64).unwrap();
        while !search.advance(10_000) {}
        puzzles.push(search.finish().unwrap());
    });
    for puzzle in &puzzles {
        check(puzzle, level);
    }
}

/// A whole search finds one solution, and a replay of it fires the chain with the last pair.
fn check(scene: &Scene, level: usize) {
    let puzzle = Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules()).unwrap();
    let solutions: Vec<_> = solve(&puzzle).unwrap().collect();
    assert_eq!(solutions.len(), 1);
    let moves = solutions[0].moves();
    let links = |moves| replay(scene.field(), moves, scene.rules()).unwrap().links().len();
    assert_eq!((moves.len(), links(&moves[..level - 1]), links(moves)), (level, 0, level + 2));
}

fn main() {
    divan::main();
}
