//! The two ways to number columns and rows for a reader.

use crate::game::field::Field;
use crate::game::pos::Pos;

/// How places are numbered for a reader. It changes only labels: a [`Pos`] always counts as the game does.
///
/// ```
/// use puyo::{Coords, Field, Pos};
///
/// let (field, pos) = (Field::new(6, 12)?, Pos::new(2, 4));
/// assert_eq!(Coords::Game.label(pos, &field), "(2, 4)");
/// assert_eq!(Coords::Array.label(pos, &field), "[8][1]");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coords {
    /// `(column, row)`, from the bottom left and from 1, as players count.
    #[default]
    Game,
    /// `[row][column]`, from the top left and from 0, as a program indexes the lines that it has read.
    Array,
}

impl Coords {
    /// The name of a place, which should lie inside `field`.
    pub fn label(self, pos: Pos, field: &Field) -> String {
        let (column, row) = (self.column(pos.column()), self.row(pos.row(), field));
        match self {
            Self::Game => format!("({column}, {row})"),
            Self::Array => format!("[{row}][{column}]"),
        }
    }

    /// The number that a ruler shows for one of the game's columns.
    pub(crate) fn column(self, column: usize) -> usize {
        match self {
            Self::Game => column,
            Self::Array => column.saturating_sub(1),
        }
    }

    /// The number that a ruler shows for one of the game's rows.
    pub(crate) fn row(self, row: usize, field: &Field) -> usize {
        match self {
            Self::Game => row,
            Self::Array => field.height().saturating_sub(row),
        }
    }
}
