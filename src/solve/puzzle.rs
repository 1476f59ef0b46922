//! A field, some pairs and a goal, under the standard rule.

use fearless_simd::Level;

use super::hard;
use crate::chain::replay::first_blocked_move;
use crate::engine::bits::POP;
use crate::error::Error;
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::moves::{self, Move, Side};
use crate::game::placement::Placement;
use crate::game::planes::{self, Planes};
use crate::game::rules::Rules;
use crate::game::size::{COLUMNS, ROWS, VISIBLE_ROWS};
use crate::game::step::Step;
use crate::message;
use crate::setting::Setting;

/// With all its shards this full, the table of dead ends takes about 100 MB.
const DEAD_ENDS_PER_SHARD: usize = 28_000;

/// A nazo puyo that [`solve`](crate::solve) can take.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) field: Field,
    pub(super) start: Planes,
    pub(super) has_hard: bool,
    pub(super) starts_afloat: bool,
    pub(crate) rules: Rules,
    pub(super) steps: Vec<Step>,
    /// Every solution must start with these.
    pub(super) first_moves: Vec<Move>,
    pub(crate) goal: Goal,
    pub(super) level: Level,
    pub(super) threads: usize,
    pub(super) dead_ends_per_shard: usize,
}

impl Puzzle {
    /// A group in the field waits for the first step. Floating puyos fall before it, unless the rules
    /// [do not settle](Rules::with_settle): then they fall once it has landed and any groups have popped.
    ///
    /// # Errors
    /// If there is no step, or the puzzle is outside the standard rule: a 6×13 field with row 13
    /// hidden, the five colours, nuisance and hard puyos, and groups of four.
    pub fn new(field: &Field, steps: &[Step], goal: &Goal, rules: &Rules) -> Result<Self, Error> {
        check(field, steps, rules)?;
        let field = if rules.settles() { &field.settled() } else { field };
        let mut start = Planes::default();
        for (pos, cell) in field.cells() {
            start.set(pos.column() - 1, pos.row() - 1, planes::code(cell).unwrap_or(hard::CODE));
        }
        Ok(Self {
            field: field.clone(),
            start,
            has_hard: has_hard(field),
            starts_afloat: field.floating().is_some(),
            rules: rules.clone(),
            steps: steps.to_vec(),
            first_moves: Vec::new(),
            goal: goal.clone(),
            level: Level::new(),
            threads: 1,
            dead_ends_per_shard: DEAD_ENDS_PER_SHARD,
        })
    }

    /// Keeps only the solutions that start with these moves, which play the first steps. This asks whether a
    /// half-played puzzle can still be solved: what the moves have cleared counts towards the goal.
    ///
    /// A pair may be written child first. Moves that do not play the steps leave no solution, and moves after the
    /// one that meets the goal are ignored.
    #[must_use]
    pub fn with_first_moves(self, moves: &[Move]) -> Self {
        Self { first_moves: moves.to_vec(), ..self }
    }

    /// Whether a solution may put step number `depth`, from 0, there.
    pub(super) fn allows(&self, depth: usize, placement: Placement) -> bool {
        let Some(first) = self.first_moves.get(depth) else { return true };
        let step = &self.steps[depth];
        let (&Step::Pair { axis, child }, Some(played)) = (step, first.placement()) else {
            return step.is_played_by(first);
        };
        let is_as_dealt = played == placement && first.step().as_ref() == Some(step);
        let is_turned_over = played.column() == placement.side().child_column(placement.column())
            && played.side() == Side::ALL[(placement.side() as usize + 2) % 4]
            && first.step() == Some(Step::pair(child, axis));
        is_as_dealt || is_turned_over
    }

    /// The search lets puyos vanish in row 14, so where they stay, each of its solutions is checked.
    pub(super) fn is_playable(&self, moves: &[Move]) -> bool {
        first_blocked_move(&self.field, moves, &self.rules.clone().with_wait_for_move(true)).is_none()
    }

    /// Sets how many threads search. The default is one, and 0 means the same.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}

/// The field once its puyos have fallen, for a search that takes neither hard puyos nor any that stay afloat.
pub(crate) fn standard_start(field: &Field, steps: &[Step], rules: &Rules) -> Result<Planes, Error> {
    check(field, steps, rules)?;
    let oddity = if has_hard(field) {
        message!("solver.hard-cells")
    } else if !rules.settles() && field.floating().is_some() {
        message!("solver.floating")
    } else {
        return Ok(*field.settled().planes_or_empty());
    };
    Err(Error::unsupported(message!("solver.no-longest", oddity)))
}

fn has_hard(field: &Field) -> bool {
    field.cells().any(|(_, cell)| cell == Cell::Hard)
}

/// Whether the field and the steps are within the standard rule.
fn check(field: &Field, steps: &[Step], rules: &Rules) -> Result<(), Error> {
    let dealt = steps.iter().flat_map(|step| match *step {
        Step::Pair { axis, child } => vec![Cell::from(axis), child.into()],
        Step::Nuisance { .. } => Vec::new(),
    });
    let odd_cell = field
        .cells()
        .map(|(_, cell)| cell)
        .chain(dealt)
        .find(|&cell| cell != Cell::Hard && planes::code(cell).is_none());
    let oddities = [
        (!field.has_game_size()).then(|| message!("solver.odd-size", width = field.width(), height = field.height())),
        odd_cell.map(|cell| message!("solver.odd-cell", cell)),
        (rules.pop() != POP).then(|| message!("solver.odd-pop", size = rules.pop())),
        (rules.visible_rows() != Some(VISIBLE_ROWS))
            .then(|| message!("solver.odd-rows", rows = rules.top_visible_row(ROWS))),
    ];
    if let Some(oddity) = oddities.into_iter().flatten().next() {
        return Err(
            Error::unsupported(message!("solver.not-standard", oddity)).with_help(message!("solver.not-standard-help"))
        );
    }
    if steps.is_empty() {
        return Err(Error::syntax(message!("solver.no-pairs"))
            .with_help(message!("solver.no-pairs-help", setting = Setting::Pairs)));
    }
    moves::check(&steps.iter().map(|step| step.played(1, Side::Up)).collect::<Vec<Move>>(), COLUMNS)
}
