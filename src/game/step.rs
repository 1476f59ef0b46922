//! What a player is dealt, before it has a place.

use crate::game::cell::Color;
use crate::game::moves::{Move, Side};

/// One turn of a puzzle: a pair to place, or nuisance that falls by itself.
/// It parses from, and displays as, `RB` or `O:211112`.
///
/// ```
/// use puyo::{Color, Step};
///
/// assert_eq!(Step::parse_all("RB GB")?[0], Step::pair(Color::Red, Color::Blue));
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// A pair that the player places.
    #[non_exhaustive]
    Pair {
        /// The colour of the puyo that the pair turns round.
        axis: Color,
        /// The colour of the other.
        child: Color,
    },
    /// Nuisance on every column at once.
    #[non_exhaustive]
    Nuisance {
        /// How many for each column, from the left.
        counts: Vec<u8>,
    },
}

impl Step {
    /// A pair.
    pub fn pair(axis: Color, child: Color) -> Self {
        Self::Pair { axis, child }
    }

    /// A drop of nuisance, with one count for each column.
    pub fn nuisance(counts: impl Into<Vec<u8>>) -> Self {
        Self::Nuisance { counts: counts.into() }
    }

    /// The move that plays this step. Nuisance takes no notice of the place.
    pub(crate) fn played(&self, column: usize, side: Side) -> Move {
        match *self {
            Self::Pair { axis, child } => Move::pair(axis, child, column, side),
            Self::Nuisance { ref counts } => Move::nuisance(counts.clone()),
        }
    }

    /// Whether a move plays this step. A pair may be written child first.
    pub(crate) fn is_played_by(&self, played: &Move) -> bool {
        let is_swapped = |axis: Color, child: Color| *self == Self::pair(child, axis);
        played.step().as_ref() == Some(self)
            || matches!(*played, Move::Pair { axis, child, .. } if is_swapped(axis, child))
    }
}

impl Move {
    /// What was dealt for this move. `None` for a single puyo, which the game never deals.
    pub fn step(&self) -> Option<Step> {
        match self {
            Self::Single { .. } => None,
            Self::Pair { axis, child, .. } => Some(Step::pair(*axis, *child)),
            Self::Nuisance { counts } => Some(Step::nuisance(counts.clone())),
        }
    }
}
