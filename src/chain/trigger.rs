//! What a few puyos on one column would fire.

use crate::game::cell::Color;
use crate::game::pos::Pos;

/// The fewest puyos of one colour that make a group pop when they are dropped on one column.
/// [`Position::triggers`](crate::Position::triggers) finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trigger {
    color: Color,
    /// From 0.
    column: u8,
    /// The rows that the puyos land in, with the floor as bit 0.
    rows: u16,
}

impl Trigger {
    #[inline]
    pub(super) fn new(color: Color, column: usize, rows: u16) -> Self {
        Self { color, column: column as u8, rows }
    }

    /// The colour of the puyos.
    #[inline]
    pub fn color(self) -> Color {
        self.color
    }

    /// Where the lowest of them lands.
    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new(usize::from(self.column) + 1, self.rows.trailing_zeros() as usize + 1)
    }

    /// How many they are, from 1 to 3.
    #[inline]
    pub fn puyos(self) -> usize {
        self.rows.count_ones() as usize
    }
}
