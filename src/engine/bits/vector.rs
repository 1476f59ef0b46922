//! The few vector operations that the engine needs, for any instruction set and any width.
//!
//! Everything here and in its callers is `inline(always)`: code gets the instructions of a level
//! only by being inlined into the function that `dispatch!` compiles for that level.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u16x16, u64x2};

use crate::game::planes::Plane;

/// A set of cells in one field, as a [`Plane`] in a register, or in many fields at once.
pub(crate) trait Cells:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The set moved by one cell.
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;

    /// Adds a number to each column, read as a number with its floor as bit 0.
    fn plus(self, number: u16) -> Self;
    /// Adds two sets, column by column, as such numbers.
    fn sum(self, other: Self) -> Self;
    /// The same cells in every column.
    fn each_column(self, rows: u16) -> Self;
    /// Whether any field has any cell.
    fn any(self) -> bool;

    #[inline(always)]
    fn neighbors(self) -> Self {
        (self.up() | self.down()) | (self.left() | self.right())
    }
}

/// A vector holds one field in each 128 bits.
macro_rules! impl_cells {
    ($vector:ident) => {
        impl<S: Simd> Cells for $vector<S> {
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
                self.slide_within_blocks::<1>(self.each_column(0))
            }

            #[inline(always)]
            fn right(self) -> Self {
                self.each_column(0).slide_within_blocks::<7>(self)
            }

            #[inline(always)]
            fn plus(self, number: u16) -> Self {
                self + number
            }

            #[inline(always)]
            fn sum(self, other: Self) -> Self {
                self + other
            }

            #[inline(always)]
            fn each_column(self, rows: u16) -> Self {
                Self::splat(self.token(), rows)
            }

            #[inline(always)]
            fn any(self) -> bool {
                self.simd_eq(0).any_false()
            }
        }
    };
}

impl_cells!(u16x8);
impl_cells!(u16x16);

/// The cells of one field as a number, for counting and for picking one out.
#[inline(always)]
pub(crate) fn to_bits<S: Simd>(cells: u16x8<S>) -> u128 {
    let [low, high] = cells.bitcast::<u64x2<S>>().to_array();
    u128::from(high) << 64 | u128::from(low)
}

#[inline(always)]
pub(crate) fn from_bits<S: Simd>(simd: S, bits: u128) -> u16x8<S> {
    u64x2::simd_from(simd, [bits as u64, (bits >> 64) as u64]).bitcast()
}

#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, plane: &Plane) -> u16x8<S> {
    u16x8::load_array_ref(simd, plane)
}

#[inline(always)]
pub(crate) fn count<S: Simd>(cells: u16x8<S>) -> usize {
    to_bits(cells).count_ones() as usize
}

/// A number below 16 in each column, as one hexadecimal digit each.
#[inline(always)]
pub(crate) fn nibbles<S: Simd>(numbers: u16x8<S>) -> u32 {
    // Multiplying by 2^48 + 2^36 + 2^24 + 2^12 brings four lanes together at the top.
    let gather = |lanes: u64| (lanes.wrapping_mul(0x0001_0010_0100_1000) >> 48) as u32;
    let lanes = to_bits(numbers);
    gather(lanes as u64) | gather((lanes >> 64) as u64) << 16
}

/// One cell of a set.
#[inline(always)]
pub(crate) fn first<S: Simd>(cells: u16x8<S>) -> u16x8<S> {
    let bits = to_bits(cells);
    from_bits(cells.token(), bits & bits.wrapping_neg())
}
