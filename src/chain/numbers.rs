//! The game's field as an array of numbers, for the Python package. Nothing here is promised.
//!
//! A simulation often takes less time than a loop over 78 cells, so all the cells are converted at once.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u16x8, u64x2};

use crate::engine::bits::level::dispatch;
use crate::game::cell::Color;
use crate::game::field::Field;
use crate::game::pair::Pair;
use crate::game::placement::Placement;
use crate::game::planes::{IN_FIELD, Planes};
use crate::game::size::{COLUMNS, ROWS};

/// The rows from the top. 0 is empty, 1 to 5 are `RGBYP`, and 6 is nuisance.
pub type Numbers = [u8; ROWS * COLUMNS];

const NUISANCE: u8 = 6;

/// The colour with this number.
#[inline]
pub fn color_of(number: u8) -> Option<Color> {
    Color::GAME.get(usize::from(number).wrapping_sub(1)).copied()
}

/// The numbers of the axis and of the child.
#[inline]
pub fn of_pair(pair: Pair) -> [u8; 2] {
    [pair.axis as u8 + 1, pair.child as u8 + 1]
}

/// `None` if a number stands for no cell.
#[inline(always)]
pub fn read(numbers: &Numbers) -> Option<Field> {
    dispatch!(Level::baseline(), simd => read_with(simd, numbers))
}

/// The field must fit the game's, and hold only cells that have a number.
#[inline(always)]
pub fn write(field: &Field, numbers: &mut Numbers) {
    dispatch!(Level::baseline(), simd => write_with(simd, field.planes_or_empty(), numbers))
}

/// Lands a pair on columns of these heights. Where nothing pops, that is quicker than to write the field anew.
#[inline]
pub fn add_pair(numbers: &mut Numbers, heights: &[usize; COLUMNS], pair: Pair, placement: Placement) {
    for ((x, below), number) in placement.landings().into_iter().zip(of_pair(pair)) {
        let y = heights[x] + below as usize;
        if y < ROWS {
            numbers[start_of_row(y) + x] = number;
        }
    }
}

/// `y` counts from 0 at the floor.
#[inline(always)]
fn start_of_row(y: usize) -> usize {
    (ROWS - 1 - y) * COLUMNS
}

#[inline(always)]
fn read_with<S: Simd>(simd: S, numbers: &Numbers) -> Option<Field> {
    // A row is read as eight bytes. The last two belong to the row below, and are masked out at the end.
    let eight = |start: usize| u64::from_le_bytes(from_fn(|at| numbers[start + at]));
    let row = |y: usize| match y {
        0 => eight(start_of_row(0) - 2) >> 16,
        1..ROWS => eight(start_of_row(y)),
        _ => 0,
    };
    let (mut packed, mut largest) = ([u64x2::splat(simd, 0); 4], u8x16::splat(simd, 0));
    for y in 0..8 {
        let rows = u64x2::simd_from(simd, [row(y), row(y + 8)]);
        largest = largest.max(rows.bitcast::<u8x16<S>>());
        packed[y % 4] |= rows << (y as u32 / 4 * 4);
    }
    if largest.simd_gt(NUISANCE).any_true() {
        return None;
    }
    let [one, two, four, _] = transposed(packed);
    let codes = [!one & (two | four), (one ^ two) & !(two & four), one & two | four & !two];
    let inside = u16x8::simd_from(simd, [IN_FIELD, IN_FIELD, IN_FIELD, IN_FIELD, IN_FIELD, IN_FIELD, 0, 0]);
    let mut planes = Planes::default();
    for (plane, halves) in planes.0.iter_mut().zip(codes) {
        let halves = halves.bitcast::<u8x16<S>>();
        *plane = (halves.zip_low(halves.slide::<8>(halves)).bitcast::<u16x8<S>>() & inside).to_array();
    }
    Some(Field::from_planes(COLUMNS, ROWS, planes))
}

#[inline(always)]
fn write_with<S: Simd>(simd: S, planes: &Planes, numbers: &mut Numbers) {
    let mut codes = [u64x2::splat(simd, 0); 3];
    for (halves, plane) in codes.iter_mut().zip(&planes.0) {
        let columns = u16x8::load_array_ref(simd, plane);
        *halves = columns.bitcast::<u8x16<S>>().unzip_low((columns >> 8).bitcast::<u8x16<S>>()).bitcast();
    }
    let [low, middle, high] = codes;
    let bits = [!low & (middle | high), (low ^ high) & !(middle & high), low & !middle | middle & high];
    let packed = transposed([bits[0], bits[1], bits[2], u64x2::splat(simd, 0)]);
    let row = |y: usize| (packed[y % 4] >> (y as u32 & 4) & 0x0707_0707_0707_0707).to_array()[y / 8].to_le_bytes();
    // Each row overwrites the two spare bytes of the one above it.
    for y in (1..ROWS).rev() {
        numbers[start_of_row(y)..][..8].copy_from_slice(&row(y));
    }
    numbers[start_of_row(0)..].copy_from_slice(&row(0)[..COLUMNS]);
}

/// In each half of each byte, bit `i` of vector `j` changes places with bit `j` of vector `i`.
///
/// So four vectors with a cell in each half byte become the cells' bit planes, and the other way round. A byte of a
/// plane is a column: its rows 1 to 8 in the vector's first half, and the others in its second.
#[inline(always)]
fn transposed<S: Simd>(mut vectors: [u64x2<S>; 4]) -> [u64x2<S>; 4] {
    const ONES: u64 = 0x5555_5555_5555_5555;
    const TWOS: u64 = 0x3333_3333_3333_3333;
    for (first, second, distance, mask) in [(0, 1, 1, ONES), (2, 3, 1, ONES), (0, 2, 2, TWOS), (1, 3, 2, TWOS)] {
        let differing = (vectors[first] >> distance ^ vectors[second]) & mask;
        vectors[first] ^= differing << distance;
        vectors[second] ^= differing;
    }
    vectors
}
