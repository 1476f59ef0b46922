//! Row 14, above the hidden row. Only the upper puyo of an upright pair can land there, on a column of twelve.
//!
//! In most simulators that puyo vanishes. In Puyo Puyo eSports it stays for the whole game, and blocks the next one.

use crate::game::moves::{Move, Side};
use crate::game::placement::{Placement, Placements};
use crate::game::size::{COLUMNS, VISIBLE_ROWS};

/// The columns whose row 14 holds a puyo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row14(u8);

impl Row14 {
    /// Columns count from 1.
    pub(crate) fn with(self, column: usize) -> Self {
        Self(self.0 | 1 << (column - 1))
    }

    pub(crate) fn holds(self, column: usize) -> bool {
        self.0 >> (column - 1) & 1 == 1
    }

    pub(crate) fn columns(self) -> impl Iterator<Item = usize> {
        (1..=COLUMNS).filter(move |&column| self.holds(column))
    }

    /// The column in whose row 14 a placement puts a puyo, given each column's height.
    pub(crate) fn reached_by(placement: Placement, height: impl Fn(usize) -> usize) -> Option<usize> {
        let column = placement.column();
        (placement.side() == Side::Up && height(column) == VISIBLE_ROWS).then_some(column)
    }

    /// The same for a move that has been played, of whose puyos `landed` stayed in the field.
    pub(crate) fn filled_by(played: &Move, landed: usize) -> Option<usize> {
        played.placement().filter(|placement| placement.side() == Side::Up && landed == 1).map(Placement::column)
    }

    /// Those of the placements that send no second puyo to row 14.
    pub(crate) fn allowed(self, placements: Placements, height: impl Fn(usize) -> usize) -> Placements {
        if self.0 == 0 {
            return placements;
        }
        let is_blocked = |placement| Self::reached_by(placement, &height).is_some_and(|column| self.holds(column));
        placements.filter(|&placement| !is_blocked(placement)).collect()
    }
}
