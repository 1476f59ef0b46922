//! Places in a field.

use crate::message;
use crate::words::{Message, Say, display_in_english};

/// A place in a field. Columns count from 1 at the left, rows from 1 at the floor.
///
/// ```
/// assert_eq!(puyo::Pos::new(3, 12).to_string(), "column 3, row 12");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    column: usize,
    row: usize,
}

impl Pos {
    /// The place in this column and row.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// The column, from 1 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.column
    }

    /// The row, from 1 at the floor.
    #[inline]
    pub const fn row(self) -> usize {
        self.row
    }

    /// Above, right, below and left of a place in a field. Some may lie outside it.
    pub(crate) const fn neighbors(self) -> [Self; 4] {
        let Self { column, row } = self;
        [Self::new(column, row + 1), Self::new(column + 1, row), Self::new(column, row - 1), Self::new(column - 1, row)]
    }
}

impl Say for Pos {
    fn message(&self) -> Message {
        message!("pos.cell", column = self.column, row = self.row)
    }
}

display_in_english!(Pos);
