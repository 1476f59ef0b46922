//! One field's cells as a plain 128-bit number, for code that looks at single cells more than at whole chains.

use super::board::Board;
use super::vector::Cells;
use crate::game::planes::{Plane, Planes};
use crate::game::pos::Pos;
use crate::game::size::ROWS;

/// The floor of each of the six columns.
const FLOOR: u128 = 0x0001_0001_0001_0001_0001_0001;

/// A column has three spare bits above row 13, so no step of one cell reaches another column's cells.
impl Cells for u128 {
    #[inline(always)]
    fn up(self) -> Self {
        self << 1
    }

    #[inline(always)]
    fn down(self) -> Self {
        self >> 1
    }

    #[inline(always)]
    fn left(self) -> Self {
        self >> 16
    }

    #[inline(always)]
    fn right(self) -> Self {
        self << 16
    }

    #[inline(always)]
    fn plus(self, number: u16) -> Self {
        self + FLOOR * u128::from(number)
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn each_column(self, rows: u16) -> Self {
        FLOOR * u128::from(rows)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }
}

pub(crate) const WHOLE_FIELD: u128 = FLOOR * ((1 << ROWS) - 1);

impl Board<u128> {
    #[inline(always)]
    pub(crate) fn of(Planes([low, middle, high]): &Planes) -> Self {
        Self { low: word(low), middle: word(middle), high: word(high) }
    }

    /// The puyos that have their own colour so many columns to the right, and so many rows higher.
    #[inline(always)]
    pub(crate) fn same_at(self, right: i32, up: i32) -> u128 {
        let steps = 16 * right + up;
        self.same_as(Self { low: self.low >> steps, middle: self.middle >> steps, high: self.high >> steps })
    }
}

#[inline(always)]
fn word(plane: &Plane) -> u128 {
    plane.iter().rev().fold(0, |word, &column| word << 16 | u128::from(column))
}

pub(crate) fn bit_of(pos: Pos) -> u128 {
    1 << (16 * (pos.column() - 1) + pos.row() - 1)
}

/// The cells of a set, column by column from the floor.
pub(crate) fn places(cells: u128) -> impl Iterator<Item = Pos> {
    (0..96).filter(move |bit| cells >> bit & 1 == 1).map(|bit| Pos::new(bit / 16 + 1, bit % 16 + 1))
}
