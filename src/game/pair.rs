//! Two puyos that fall together.

use crate::error::Error;
use crate::game::cell::Color;
use crate::game::moves::Move;
use crate::game::placement::Placement;
use crate::game::step::Step;

/// A pair of the game's five colours. It parses from, and displays as, `RB`: the axis, then the child.
///
/// ```
/// use puyo::{Color, Pair};
///
/// let pair: Pair = "RB".parse()?;
/// assert_eq!(pair, Pair::new(Color::Red, Color::Blue)?);
/// assert_eq!(pair.at("4L".parse()?).to_string(), "RB4L");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub(crate) axis: Color,
    pub(crate) child: Color,
}

impl Pair {
    /// # Errors
    /// If a colour is one of the plain ones, which the game does not have.
    pub fn new(axis: Color, child: Color) -> Result<Self, Error> {
        Ok(Self { axis: axis.in_game()?, child: child.in_game()? })
    }

    /// The pair that a step deals, if it deals one of the game's.
    pub fn from_step(step: &Step) -> Option<Self> {
        match *step {
            Step::Pair { axis, child } => Self::new(axis, child).ok(),
            Step::Nuisance { .. } => None,
        }
    }

    /// The colour of the puyo that the pair turns round.
    #[inline]
    pub fn axis(self) -> Color {
        self.axis
    }

    /// The colour of the other.
    #[inline]
    pub fn child(self) -> Color {
        self.child
    }

    /// The move that puts this pair there, for a replay or a URL.
    pub fn at(self, placement: Placement) -> Move {
        Move::pair(self.axis, self.child, placement.column(), placement.side())
    }

    /// Whether two placements do the same. A pair of one colour lands in the same way when it is turned over.
    pub(crate) fn lands_alike(self, one: Placement, other: Placement) -> bool {
        let columns = |placement: Placement| {
            let [(axis, _), (child, _)] = placement.landings();
            (axis.min(child), axis.max(child))
        };
        one == other || self.axis == self.child && columns(one) == columns(other)
    }
}

impl From<Pair> for Step {
    fn from(pair: Pair) -> Self {
        Self::pair(pair.axis, pair.child)
    }
}
