//! The value net: how long a chain a field will grow into. `train/` made its weights by self-play.
//!
//! It has two hidden layers, and runs in whole numbers, so every processor gives the same values.

use std::sync::{Arc, LazyLock};

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::features::{BITS_PER_SET, SETS};
use crate::game::size::ROWS;

/// Values are counted in these parts of a link.
pub(super) const LINK: i32 = 1024;

pub(super) const INPUTS: usize = SETS * BITS_PER_SET;
pub(super) const WIDE: usize = 64;
pub(super) const NARROW: usize = 16;
/// What stands for 1 in a hidden unit and in a weight of the first layer.
pub(super) const UNIT: i32 = 256;
/// What stands for 1 in a later weight.
pub(super) const WEIGHT: i32 = 1024;
/// A unit of the first layer is held below this, so that no sum overflows.
pub(super) const CEILING: i16 = 4 * UNIT as i16;

/// The first layer's sums, or its weights for one input.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row(pub [i16; WIDE]);

pub(super) struct Net {
    pub first: Vec<Row>,
    pub first_bias: Row,
    /// For each unit of the first layer, its weight in each of the second.
    pub second: [[i32; NARROW]; WIDE],
    /// In units.
    pub second_bias: [i32; NARROW],
    pub third: [i32; NARROW],
    /// In units.
    pub third_bias: i32,
}

pub(super) static TRAINED: LazyLock<Arc<Net>> = LazyLock::new(|| Net::read(include_bytes!("weights.bin")).into());

impl Net {
    /// The file holds every weight in the order of the fields, as 16 bits with the low byte first. It leaves out the
    /// inputs that are no cell.
    pub(super) fn read(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&two| i16::from_le_bytes(two));
        let mut next = || numbers.next().unwrap_or(0);
        let mut row = |is_stored: bool| {
            let mut row = Row([0; WIDE]);
            row.0.iter_mut().filter(|_| is_stored).for_each(|weight| *weight = next());
            row
        };
        let first = (0..INPUTS).map(|input| row(Self::is_cell(input))).collect();
        let (first_bias, rows) = (row(true), Vec::from_iter((0..NARROW).map(|_| row(true))));
        let second = std::array::from_fn(|unit| std::array::from_fn(|at| rows[at].0[unit].into()));
        let (second_bias, third) = (std::array::from_fn(|_| next().into()), std::array::from_fn(|_| next().into()));
        Self { first, first_bias, second, second_bias, third, third_bias: next().into() }
    }

    pub(super) fn is_cell(input: usize) -> bool {
        input % 16 < ROWS
    }

    /// The value that follows from the first layer's sums.
    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, simd: S, sums: [i16x32<S>; 2]) -> i32 {
        let mut second = i32x16::splat(simd, 0);
        for (half, weights) in sums.into_iter().zip(self.second.as_chunks::<32>().0) {
            // Most units are zero, and add nothing.
            let (mut active, units) = (half.simd_gt(0).to_bitmask(), half.min(CEILING).to_array());
            while active != 0 {
                let unit = active.trailing_zeros() as usize % 32;
                second += i32x16::load_array_ref(simd, &weights[unit]) * i32::from(units[unit]);
                active &= active - 1;
            }
        }
        let units = ((second >> WEIGHT.ilog2()) + i32x16::load_array_ref(simd, &self.second_bias)).max(0);
        let parts = (units * i32x16::load_array_ref(simd, &self.third)).to_array();
        parts.into_iter().fold(self.third_bias * WEIGHT, i32::wrapping_add) / (UNIT * WEIGHT / LINK)
    }
}

impl Row {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> [i16x32<S>; 2] {
        let halves = self.0.as_chunks::<32>().0;
        [i16x32::load_array_ref(simd, &halves[0]), i16x32::load_array_ref(simd, &halves[1])]
    }
}
