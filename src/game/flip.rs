//! Fields turned over.

use crate::game::field::Field;
use crate::game::moves::{Move, Side};
use crate::game::pos::Pos;
use crate::setting::Flip;

impl Field {
    /// The field turned over. Nothing falls.
    #[must_use]
    pub(crate) fn flipped(&self, flip: Flip) -> Self {
        let (width, height) = (self.width(), self.height());
        match flip {
            Flip::Horizontal => {
                Self::from_fn(width, height, |pos| self.at(Pos::new(width + 1 - pos.column(), pos.row())))
            }
            Flip::Vertical => {
                Self::from_fn(width, height, |pos| self.at(Pos::new(pos.column(), height + 1 - pos.row())))
            }
            Flip::Diagonal => {
                Self::from_fn(height, width, |pos| self.at(Pos::new(width + 1 - pos.row(), height + 1 - pos.column())))
            }
        }
    }
}

impl Move {
    /// The same move in the mirror image of a field that it fits.
    pub(crate) fn mirror(&mut self, width: usize) {
        match self {
            Self::Single { column, .. } => *column = width + 1 - *column,
            Self::Pair { column, side, .. } => {
                (*column, *side) = (width + 1 - *column, Side::ALL[(4 - *side as usize) % 4])
            }
            Self::Nuisance { counts } => counts.reverse(),
        }
    }
}
