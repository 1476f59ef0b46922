//! Fields turned on their side: one vector per column, one field per lane.
//!
//! No lane is wasted and no shuffle is needed: a step to the left or right is just another vector.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;

use super::board::{Board, Joins, SPARE_ROWS};
use super::vector::{Cells, load};
use crate::game::planes::Planes;
use crate::game::size::COLUMNS;

#[derive(Clone, Copy)]
pub(crate) struct Columns<S: Simd>(pub [S::u16s; COLUMNS]);

/// Writes an expression out once for each column. A closure might not be inlined.
macro_rules! each_column {
    ($at:ident => $value:expr) => {
        $crate::engine::bits::columns::each_column!($at => $value; 0 1 2 3 4 5)
    };
    ($at:ident => $value:expr; $($column:literal)*) => {
        $crate::engine::bits::columns::Columns([$({ let $at: usize = $column; $value }),*])
    };
}
pub(crate) use each_column;

impl<S: Simd> Columns<S> {
    /// The fields that have any cell.
    #[inline(always)]
    pub(crate) fn fields(self) -> S::mask16s {
        let [a, b, c, d, e, f] = self.0;
        ((a | b | c) | (d | e | f)).simd_ne(0)
    }

    /// One cell of each field: the lowest of its first column that has any.
    #[inline(always)]
    pub(crate) fn first(self) -> Self {
        let zero = self.each_column(0).0[0];
        let mut earlier = zero;
        let mut cells = self;
        for column in &mut cells.0 {
            let is_first = earlier.simd_eq(0);
            earlier |= *column;
            *column = is_first.select(*column & (zero - *column), zero);
        }
        cells
    }

    /// The number of cells in each field.
    #[inline(always)]
    pub(crate) fn counts(self) -> S::u16s {
        let Self([a, b, c, d, e, f]) = each_column!(at => self.0[at].count_ones());
        (a + b + c) + (d + e + f)
    }
}

macro_rules! impl_operator {
    ($name:ident, $method:ident) => {
        impl<S: Simd> $name for Columns<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each_column!(at => self.0[at].$method(other.0[at]))
            }
        }
    };
}

impl_operator!(BitAnd, bitand);
impl_operator!(BitOr, bitor);
impl_operator!(BitXor, bitxor);

impl<S: Simd> Not for Columns<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        each_column!(at => !self.0[at])
    }
}

impl<S: Simd> Cells for Columns<S> {
    #[inline(always)]
    fn up(self) -> Self {
        each_column!(at => self.0[at] << 1)
    }

    #[inline(always)]
    fn down(self) -> Self {
        each_column!(at => self.0[at] >> 1)
    }

    #[inline(always)]
    fn left(self) -> Self {
        let [_, b, c, d, e, f] = self.0;
        Self([b, c, d, e, f, self.each_column(0).0[0]])
    }

    #[inline(always)]
    fn right(self) -> Self {
        let [a, b, c, d, e, _] = self.0;
        Self([self.each_column(0).0[0], a, b, c, d, e])
    }

    #[inline(always)]
    fn plus(self, number: u16) -> Self {
        each_column!(at => self.0[at] + number)
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        each_column!(at => self.0[at] + other.0[at])
    }

    #[inline(always)]
    fn each_column(self, rows: u16) -> Self {
        Self([S::u16s::splat(self.0[0].token(), rows); COLUMNS])
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.fields().any_true()
    }
}

impl<S: Simd> Board<Columns<S>> {
    /// Loads exactly as many fields as there are lanes.
    #[inline(always)]
    pub(crate) fn side_by_side(simd: S, fields: &[Planes]) -> Self {
        Self {
            low: transposed(simd, fields, 0),
            middle: transposed(simd, fields, 1),
            high: transposed(simd, fields, 2),
        }
    }

    /// Like [`collapsed`](Self::collapsed), but each column takes only the rounds that it needs, and stays in registers.
    #[inline(always)]
    pub(crate) fn collapsed_by_column(self, erased: Columns<S>) -> Self {
        let mut board = self.without(erased);
        for at in 0..COLUMNS {
            let (mut low, mut middle, mut high) = (board.low.0[at], board.middle.0[at], board.high.0[at]);
            let mut holes = !(low | middle | high);
            loop {
                for _ in 0..SPARE_ROWS {
                    let under = holes - 1;
                    (low, middle, high) = (low + (low & under), middle + (middle & under), high + (high & under));
                    holes &= under;
                }
                let rows = SPARE_ROWS as u32;
                (low, middle, high, holes) = (low >> rows, middle >> rows, high >> rows, holes >> rows);
                if !((low | middle | high) & !(holes - 1)).simd_ne(0).any_true() {
                    break;
                }
            }
            (board.low.0[at], board.middle.0[at], board.high.0[at]) = (low, middle, high);
        }
        board
    }
}

/// One plane of as many fields as there are lanes. Three rounds of parting even from odd sort the
/// eight numbers of each field into eight vectors, of which the last two are unused.
#[inline(always)]
fn transposed<S: Simd>(simd: S, fields: &[Planes], plane: usize) -> Columns<S> {
    let mut halves = [(S::u64s::splat(simd, 0), S::u64s::splat(simd, 0)); 4];
    for (halves, quarter) in halves.iter_mut().zip(fields.chunks_exact(S::u16s::LEN / 4)) {
        let (first, second) = quarter.split_at(S::u16s::LEN / 8);
        *halves = gathered(simd, first, plane).deinterleave(gathered(simd, second, plane));
    }
    let [(left_a, right_a), (left_b, right_b), (left_c, right_c), (left_d, right_d)] = halves;
    let (early_01, early_23) = left_a.bitcast::<S::u32s>().deinterleave(left_b.bitcast::<S::u32s>());
    let (late_01, late_23) = left_c.bitcast::<S::u32s>().deinterleave(left_d.bitcast::<S::u32s>());
    let early_45 = right_a.bitcast::<S::u32s>().unzip_low(right_b.bitcast::<S::u32s>());
    let late_45 = right_c.bitcast::<S::u32s>().unzip_low(right_d.bitcast::<S::u32s>());
    let (a, b) = early_01.bitcast::<S::u16s>().deinterleave(late_01.bitcast::<S::u16s>());
    let (c, d) = early_23.bitcast::<S::u16s>().deinterleave(late_23.bitcast::<S::u16s>());
    let (e, f) = early_45.bitcast::<S::u16s>().deinterleave(late_45.bitcast::<S::u16s>());
    Columns([a, b, c, d, e, f])
}

/// One plane of each field, side by side in a vector.
#[inline(always)]
fn gathered<S: Simd>(simd: S, fields: &[Planes], plane: usize) -> S::u64s {
    let mut planes = S::u64s::splat(simd, 0);
    for (block, field) in fields.iter().enumerate() {
        let everywhere = S::u64s::block_splat(load(simd, &field.0[plane]).bitcast());
        planes = S::mask64s::from_bitmask(simd, 0b11 << (2 * block)).select(everywhere, planes);
    }
    planes
}

impl<S: Simd> Joins<Columns<S>> {
    /// The groups that these puyos are in. A group grows mostly up and to the right from its
    /// [`first`](Columns::first) cell, so a sweep from the left finds most of it at once.
    #[inline(always)]
    pub(crate) fn flood(self, Columns(mut group): Columns<S>) -> Columns<S> {
        let (above, on_right, zero) = (self.above.0, self.on_right.0, S::u16s::splat(group[0].token(), 0));
        loop {
            let mut grown = zero;
            for at in 0..COLUMNS {
                let from_left = if at > 0 { group[at - 1] & on_right[at - 1] } else { zero };
                let from_right = if at + 1 < COLUMNS { group[at + 1] & on_right[at] } else { zero };
                let mut puyos = group[at] | from_left | from_right;
                puyos |= puyos >> 1 & above[at];
                puyos |= puyos >> 1 & above[at];
                // Adding a puyo to the joins above it carries up to the top of their run.
                puyos |= ((puyos & above[at]) + above[at]) ^ above[at];
                grown |= puyos ^ group[at];
                group[at] = puyos;
            }
            if !grown.simd_ne(0).any_true() {
                return Columns(group);
            }
        }
    }
}
