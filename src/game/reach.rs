//! Where a player can put a pair in any field, and when the game is lost.

use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::Planes;
use crate::game::size::{COLUMNS, DEATH_CELL, ROWS};

impl Field {
    /// Whether a player can bring a pair there. Only the height of each column counts, so the field
    /// may hold any kind of cell. A field that is not 6×13 has no legal placement.
    ///
    /// ```
    /// use puyo::Field;
    ///
    /// let walled: Field = ".I..../".repeat(13).parse()?;
    /// assert!(walled.is_legal("6U".parse()?) && !walled.is_legal("1U".parse()?));
    /// # Ok::<(), puyo::Error>(())
    /// ```
    pub fn is_legal(&self, placement: Placement) -> bool {
        self.has_game_size() && Placements::legal_on(self).contains(placement)
    }

    /// Whether this is a 6×13 field with column 3, row 12 filled. Once the field is at rest, that ends the game.
    pub fn is_lost(&self) -> bool {
        self.has_game_size() && self.at(DEATH_CELL) != Cell::Empty
    }

    /// Whether it fits into the game's field, and is not that size itself.
    pub(crate) fn is_undersized(&self) -> bool {
        self.width() <= COLUMNS && self.height() <= ROWS && !self.has_game_size()
    }

    /// Whether a player could make these moves in turn, if nothing pops between them. Only a field of
    /// the game's size has walls and a death cell.
    pub(crate) fn can_reach(&self, moves: &[Move]) -> bool {
        if !self.has_game_size() {
            return true;
        }
        let mut field = self.clone();
        for played in moves {
            if field.is_lost() || !Placements::legal_on(&field).allows(played) {
                return false;
            }
            played.land(&mut field);
        }
        true
    }
}

impl Planes {
    /// The same as [`Field::is_lost`], for the searches.
    #[inline(always)]
    pub(crate) fn is_lost(&self) -> bool {
        self.occupied()[DEATH_CELL.column() - 1] >> (DEATH_CELL.row() - 1) != 0
    }
}

impl Move {
    /// Where this move puts its pair. `None` if it is no pair, or lies outside the game's six columns.
    pub fn placement(&self) -> Option<Placement> {
        match *self {
            Self::Pair { column, side, .. } => Placement::new(column, side).ok(),
            Self::Single { .. } | Self::Nuisance { .. } => None,
        }
    }
}
