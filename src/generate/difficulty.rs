//! How hard a puzzle is: the number of tries that a model player needs, on a scale of ten rungs.
//!
//! The player places each pair at random, but likes some placements more than others. Its chance to play a
//! solution is worked out exactly, in whole numbers, so every processor gives the same difficulty.

use super::heap::heights;
use crate::chain::replay::replay;
use crate::engine::bits::resolve_in_game;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::{self, Planes};
use crate::solve::{Puzzle, Solution};

/// The most tries for each difficulty from 1 to 9. A puzzle that needs more has difficulty 10.
const MOST_TRIES: [u64; 9] = [5, 16, 50, 150, 500, 2_500, 12_000, 80_000, 600_000];
/// A chance is a number of parts of this.
const CERTAIN: u64 = 1 << 60;

// How much the player likes a puyo's place. A placement counts as the product for its two puyos.
const TOUCHES_ITS_COLOR: u64 = 4;
const NEAR_ITS_COLOR: u64 = 2;
const UNLIKELY: u64 = 1;
/// The pair that is to meet the goal is hardly ever put where nothing pops.
const FIRES: u64 = 100;

impl Puzzle {
    /// How hard it is to find one of these solutions, from 1 to 10, or `None` if there is none.
    ///
    /// This is the scale of [`PuzzleSearch::of_difficulty`](crate::PuzzleSearch::of_difficulty). It counts the
    /// tries of a model player, and has not been checked against people. Give it every solution that
    /// [`solve`](crate::solve) finds: with only some of them, the puzzle may seem harder than it is.
    ///
    /// ```
    /// use puyo::{Puzzle, Reader, Solution, solve};
    ///
    /// let scene = Reader::new().read("G...../R...../RGG.../RBB...\npairs: RG\ngoal: chain 2")?;
    /// let puzzle = Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules())?;
    /// let solutions: Vec<Solution> = solve(&puzzle)?.collect();
    /// assert_eq!(puzzle.difficulty(&solutions), Some(2));
    /// # Ok::<(), puyo::Error>(())
    /// ```
    pub fn difficulty(&self, solutions: &[Solution]) -> Option<usize> {
        let chance = solutions.iter().filter_map(|solution| chance_of(solution, self)).reduce(u64::saturating_add)?;
        let tries = CERTAIN / chance.max(1);
        Some(1 + MOST_TRIES.iter().filter(|&&most| tries > most).count())
    }
}

/// The chance that one try plays this solution. It is `None` if the moves do not fit the puzzle's field.
fn chance_of(solution: &Solution, puzzle: &Puzzle) -> Option<u64> {
    let (moves, rules) = (solution.moves(), puzzle.rules.clone().with_wait_for_move(true));
    let mut chance = CERTAIN;
    for (index, played) in moves.iter().enumerate() {
        let (Some(pair), Some(chosen)) = (played.step().as_ref().and_then(Pair::from_step), played.placement()) else {
            continue;
        };
        let turn = Turn {
            field: as_seen(replay(&puzzle.field, &moves[..index], &rules).ok()?.outcome().field()),
            pair,
            is_last: index + 1 == moves.len(),
            saves_puyos: puzzle.goal.feat.is_some(),
        };
        chance = turn.share(chance, chosen);
    }
    // The player follows a chain in its head, and half the time it loses track between two links.
    let report = replay(&puzzle.field, moves, &rules).ok()?;
    Some(report.links().iter().filter(|link| link.number() > 1).fold(chance, |chance, _| chance / 2))
}

/// To the player, nothing floats and a hard puyo looks like nuisance.
fn as_seen(field: &Field) -> Planes {
    let mut seen = Planes::default();
    for (pos, cell) in field.settled().cells() {
        let cell = if cell == Cell::Hard { Cell::Nuisance } else { cell };
        seen.set(pos.column() - 1, pos.row() - 1, planes::code(cell).expect("a puzzle has only the game's cells"));
    }
    seen
}

/// What the player sees when it places one pair.
struct Turn {
    field: Planes,
    pair: Pair,
    is_last: bool,
    /// A goal with a number, such as a chain, is seldom helped by an early pop.
    saves_puyos: bool,
}

impl Turn {
    /// The part of a chance that goes to one placement.
    fn share(&self, chance: u64, chosen: Placement) -> u64 {
        let placements = Placements::legal(&self.field.occupied()).distinct(self.pair.axis == self.pair.child);
        let others: u64 = placements.filter(|&other| other != chosen).map(|other| self.liking(other)).sum();
        let liking = self.liking(chosen);
        chance / (liking + others) * liking
    }

    fn liking(&self, placement: Placement) -> u64 {
        let pops = resolve_in_game(&self.field.with_pair(self.pair, placement)).chains > 0;
        if self.is_last {
            return if pops { FIRES } else { UNLIKELY };
        }
        if pops && self.saves_puyos {
            return UNLIKELY;
        }
        let [axis, child] = placement.landings();
        self.liking_of_puyo(self.pair.axis, axis) * self.liking_of_puyo(self.pair.child, child)
    }

    fn liking_of_puyo(&self, color: Color, (x, landed_before): (usize, u32)) -> u64 {
        let (same, cell) = (self.field.cells_of(color.into()), 1 << (heights(&self.field)[x] as u32 + landed_before));
        let beside = same[x + 1] | x.checked_sub(1).map_or(0, |left| same[left]);
        if (beside | same[x] << 1) & cell != 0 {
            TOUCHES_ITS_COLOR
        } else if beside | same[x] != 0 {
            NEAR_ITS_COLOR
        } else {
            UNLIKELY
        }
    }
}
