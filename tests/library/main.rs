//! Tests of the public API.

mod advice;
mod chains;
mod deals;
#[cfg(feature = "render")]
mod drawings;
mod explanations;
mod extras;
mod forms;
mod generated;
mod goals;
mod ladder;
mod longest;
mod notations;
mod pasted;
mod positions;
mod puzzles;
mod reviews;
mod rewrites;
mod rules;
mod scenes;
mod slices;
mod surroundings;
mod verdicts;
mod words;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puyo::{Cell, Color, Field, Move, Pos, Rules, Scoring, Side};

/// Seeded, so that every run tries the same cases.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() }
}

/// How many of a slow test's cases to try: all of them in `.ci/run`, and otherwise a quarter.
fn share_of(cases: usize) -> usize {
    if std::env::var_os("PUYO_TEST_ALL_CASES").is_some() { cases } else { cases / 4 }
}

/// Fields of these letters; a letter that comes twice is twice as likely.
fn fields(
    letters: &'static str,
    width: impl Strategy<Value = usize>,
    height: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Field> {
    let cell =
        prop::sample::select(letters.chars().map(|letter| Cell::from_letter(letter).unwrap()).collect::<Vec<_>>());
    (width, height).prop_flat_map(move |(width, height)| {
        prop::collection::vec(cell.clone(), width * height).prop_map(move |cells| {
            let mut field = Field::new(width, height).unwrap();
            for (at, cell) in cells.into_iter().enumerate() {
                field.set(Pos::new(at % width + 1, at / width + 1), cell).unwrap();
            }
            field
        })
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    let scoring = prop::sample::select(vec![Scoring::Tsu, Scoring::Original, Scoring::Fever]);
    (2..6usize, prop::option::of(1..14usize), scoring, any::<[bool; 3]>()).prop_map(|(pop, visible, scoring, flags)| {
        let rules = Rules::default().with_pop(pop).with_visible_rows(visible).with_scoring(scoring);
        rules.with_clear_hidden_nuisance(flags[0]).with_settle(flags[1]).with_wait_for_move(flags[2])
    })
}

/// Pairs and light drops of nuisance, for six columns.
fn moves() -> impl Strategy<Value = Vec<Move>> {
    let color = || prop::sample::select(vec![Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple]);
    let side = prop::sample::select(vec![Side::Up, Side::Right, Side::Down, Side::Left]);
    let pair = (color(), color(), 2..6usize, side)
        .prop_map(|(axis, child, column, side)| Move::pair(axis, child, column, side));
    let nuisance = prop::collection::vec(0..2u8, 6).prop_map(Move::nuisance);
    prop::collection::vec(prop_oneof![5 => pair, 1 => nuisance], 0..12)
}
