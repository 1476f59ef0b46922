//! The result of one field.

use fearless_simd::Level;

use crate::engine::bits::board::in_registers;
use crate::engine::bits::{self, Ending};
use crate::engine::grid::Grid;
use crate::game::field::Field;
use crate::game::planes::Planes;
use crate::game::rules::Rules;
use crate::score::outcome::Outcome;
use crate::score::scorer::Scorer;

/// Runs a field's chain to its end.
///
/// A field of up to 6×13 with the five colours and nuisance, popping at four, takes the vector
/// engine and allocates nothing. Any other gets the same result from the grid engine.
///
/// ```
/// use puyo::{Rules, simulate};
///
/// let outcome = simulate(&".G../.R../.RG./RRGG".parse()?, &Rules::default());
/// assert_eq!((outcome.chains(), outcome.score()), (2, 360));
/// assert!(outcome.is_all_clear());
/// # Ok::<(), puyo::Error>(())
/// ```
#[inline(always)]
pub fn simulate(field: &Field, rules: &Rules) -> Outcome {
    match fast_planes(field, rules) {
        Some(planes) => outcome(field, rules, &bits::simulate(Level::new(), planes, rules)),
        None => *simulate_on_grid(field, rules),
    }
}

impl Field {
    /// The field after its floating puyos have fallen. Nothing pops.
    #[must_use]
    pub fn settled(&self) -> Self {
        self.outcome(&Rules::default().with_visible_rows(Some(0))).field().clone()
    }

    /// The same as [`simulate`], which is inlined, for use outside hot loops.
    #[inline(never)]
    pub(crate) fn outcome(&self, rules: &Rules) -> Outcome {
        simulate(self, rules)
    }
}

/// The number of links that [`simulate`] would give. It is quicker, since it works out no score.
///
/// ```
/// assert_eq!(puyo::chain_length(&".G../.R../.RG./RRGG".parse()?, &puyo::Rules::game()), 2);
/// # Ok::<(), puyo::Error>(())
/// ```
#[inline]
pub fn chain_length(field: &Field, rules: &Rules) -> usize {
    match fast_planes(field, rules) {
        Some(planes) => bits::chain_length(Level::new(), planes, rules),
        None => simulate_on_grid(field, rules).chains(),
    }
}

/// The field as the fast engine takes it, if that can run it.
#[inline]
pub(crate) fn fast_planes<'a>(field: &'a Field, rules: &Rules) -> Option<&'a Planes> {
    field.planes().filter(|_| rules.pop() == bits::POP)
}

#[inline]
pub(super) fn outcome(start: &Field, rules: &Rules, ending: &Ending) -> Outcome {
    let field = Field::from_planes(start.width(), start.height(), in_registers(&ending.planes));
    Outcome::new(field, ending.chains, ending.score.into(), rules)
}

/// Returned in place, it would make callers build every outcome in memory and then copy it.
#[cold]
#[inline(never)]
pub(super) fn simulate_on_grid(field: &Field, rules: &Rules) -> Box<Outcome> {
    let mut scorer = Scorer::new(rules);
    let field = Grid::new(field, rules).run(|popped| drop(scorer.link(popped)));
    Box::new(scorer.outcome(field))
}
