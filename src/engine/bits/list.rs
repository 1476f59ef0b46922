//! Many fields stored the way that [`Columns`] load them.

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u32x4, u64x2};

use super::board::Board;
use super::columns::{Columns, each_column};
use super::vector::load;
use crate::game::planes::Planes;
use crate::game::size::COLUMNS;

/// The lanes of the widest vector.
pub(crate) const MOST_LANES: usize = 32;

/// A row of numbers for each column of each plane, and a row of tags to know the fields by.
///
/// A vector is stored whole, even where only its first lanes count, so a row needs [`MOST_LANES`] spare
/// numbers. Rows must not lie a multiple of 4 KiB apart, where processors mistake one for another and stall.
/// The default length has room for a batch, and for the solver's sieve.
pub(crate) struct List<const ROW: usize = { 1280 + MOST_LANES }> {
    planes: [[[u16; ROW]; COLUMNS]; 3],
    pub tags: [u16; ROW],
    pub len: usize,
}

/// One vector of fields.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd> {
    pub board: Board<Columns<S>>,
    pub tags: S::u16s,
    /// The lanes that hold a field.
    pub in_use: S::mask16s,
}

impl<const ROW: usize> List<ROW> {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self { planes: [[[0; ROW]; COLUMNS]; 3], tags: [0; ROW], len: 0 })
    }

    #[inline]
    pub(crate) fn push(&mut self, planes: &Planes, tag: u16) {
        for (rows, plane) in self.planes.iter_mut().zip(&planes.0) {
            rows.iter_mut().zip(plane).for_each(|(row, &column)| row[self.len] = column);
        }
        self.tags[self.len] = tag;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> Planes {
        let plane =
            |rows: &[[u16; ROW]; COLUMNS]| std::array::from_fn(|column| rows.get(column).map_or(0, |row| row[at]));
        Planes([plane(&self.planes[0]), plane(&self.planes[1]), plane(&self.planes[2])])
    }

    /// Makes this the list of the fields that its first `len` tags name, eight at a time. Three rounds of
    /// zipping turn eight fields of eight numbers into eight rows, of which the last two are unused.
    #[inline(always)]
    pub(crate) fn fill<'a, S: Simd>(&mut self, simd: S, len: usize, planes_of: impl Fn(u16) -> &'a Planes) {
        self.len = len;
        for at in (0..len.min(ROW - 8)).step_by(8) {
            let eight: [&Planes; 8] = std::array::from_fn(|field| planes_of(self.tags[at + field]));
            for (plane, rows) in self.planes.iter_mut().enumerate() {
                let mut vectors = eight.map(|field| load(simd, &field.0[plane]));
                for _ in 0..3 {
                    let [a, b, c, d, e, f, g, h] = vectors;
                    let ((a, e), (b, f), (c, g), (d, h)) =
                        (a.interleave(e), b.interleave(f), c.interleave(g), d.interleave(h));
                    vectors = [a, e, b, f, c, g, d, h];
                }
                for (row, column) in rows.iter_mut().zip(vectors) {
                    column.store_slice(&mut row[at..at + 8]);
                }
            }
        }
    }

    /// Writes every field out, eight at a time. Three rounds of zipping turn six rows of eight fields
    /// into eight fields of six columns.
    #[inline(always)]
    pub(crate) fn unpack<S: Simd>(&self, simd: S, out: &mut [Planes]) {
        for (at, eight) in (0..self.len).step_by(8).zip(out.as_chunks_mut::<8>().0) {
            for (plane, rows) in self.planes.iter().enumerate() {
                let row = |column: usize| u16x8::from_slice(simd, &rows[column][at..at + 8]);
                let [ab, cd, ef] = [row(0).interleave(row(1)), row(2).interleave(row(3)), row(4).interleave(row(5))];
                for (four, (ab, cd, ef)) in
                    eight.as_chunks_mut::<4>().0.iter_mut().zip([(ab.0, cd.0, ef.0), (ab.1, cd.1, ef.1)])
                {
                    let left = ab.bitcast::<u32x4<S>>().interleave(cd.bitcast::<u32x4<S>>());
                    let right = ef.bitcast::<u32x4<S>>().interleave(u32x4::splat(simd, 0));
                    let (first, second) = left.0.bitcast::<u64x2<S>>().interleave(right.0.bitcast::<u64x2<S>>());
                    let (third, fourth) = left.1.bitcast::<u64x2<S>>().interleave(right.1.bitcast::<u64x2<S>>());
                    for (field, columns) in four.iter_mut().zip([first, second, third, fourth]) {
                        field.0[plane] = columns.bitcast::<u16x8<S>>().to_array();
                    }
                }
            }
        }
    }

    /// The fields from `at` on, of the first `len`. That may be more than `self.len`, so that a
    /// list can be emptied and refilled while it is read.
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S, at: usize, len: usize) -> Lanes<S> {
        let ([low, middle, high], lanes) = (&self.planes, at..at + S::u16s::LEN);
        let board = Board {
            low: each_column!(column => S::u16s::from_slice(simd, &low[column][lanes.clone()])),
            middle: each_column!(column => S::u16s::from_slice(simd, &middle[column][lanes.clone()])),
            high: each_column!(column => S::u16s::from_slice(simd, &high[column][lanes.clone()])),
        };
        Lanes {
            board,
            tags: S::u16s::from_slice(simd, &self.tags[lanes]),
            in_use: S::mask16s::from_bitmask(simd, (1 << (len - at).min(S::u16s::LEN)) - 1),
        }
    }

    /// Appends the wanted lanes, closed up.
    #[inline(always)]
    pub(crate) fn append<S: Simd>(&mut self, board: &Board<Columns<S>>, tags: S::u16s, wanted: S::mask16s) {
        let count = wanted.to_bitmask().count_ones() as usize;
        if count == 0 {
            return;
        }
        let closing = Closing::<S>::new(tags.token(), wanted, self.len.min(ROW - MOST_LANES));
        for (rows, plane) in self.planes.iter_mut().zip([&board.low, &board.middle, &board.high]) {
            for (row, &column) in rows.iter_mut().zip(&plane.0) {
                closing.store(column, row);
            }
        }
        closing.store(tags, &mut self.tags);
        self.len += count;
    }
}

/// How the wanted lanes of a vector close up. Below AVX-512, shuffles are cheap only within 128 bits,
/// so each block of eight closes up alone and is stored where the one before it ends.
struct Closing<S: Simd> {
    order: S::u8s,
    starts: [usize; 4],
}

impl<S: Simd> Closing<S> {
    const IS_WHOLE: bool = S::u16s::LEN == 32;

    #[inline(always)]
    fn new(simd: S, wanted: S::mask16s, start: usize) -> Self {
        if Self::IS_WHOLE {
            let bytes: S::u16s = S::u8s::from_fn(simd, |byte| byte as u8).bitcast();
            return Self { order: bytes.compress(wanted).bitcast(), starts: [start; 4] };
        }
        let (wanted, mut order, mut starts) = (wanted.to_bitmask(), [0; 64], [0; 4]);
        for (block, start_of_block) in starts.iter_mut().enumerate().take(S::u16s::LEN / 8) {
            order[16 * block..][..16].copy_from_slice(&CLOSE_UP[(wanted >> (8 * block)) as u8 as usize]);
            *start_of_block = start + (wanted & ((1 << (8 * block)) - 1)).count_ones() as usize;
        }
        Self { order: S::u8s::from_slice(simd, &order[..S::u8s::LEN]), starts }
    }

    #[inline(always)]
    fn store<const ROW: usize>(&self, lanes: S::u16s, row: &mut [u16; ROW]) {
        if Self::IS_WHOLE {
            return lanes.swizzle_dyn(self.order).store_slice(&mut row[self.starts[0]..][..S::u16s::LEN]);
        }
        let closed: S::u16s = lanes.bitcast::<S::u8s>().swizzle_dyn_within_blocks(self.order).bitcast();
        for (block, &start) in closed.as_slice().as_chunks::<8>().0.iter().zip(&self.starts) {
            row[start..start + 8].copy_from_slice(block);
        }
    }
}

/// For each choice of eight lanes, the bytes that bring the chosen ones to the front.
static CLOSE_UP: [[u8; 16]; 256] = {
    let (mut table, mut choice) = ([[0; 16]; 256], 0usize);
    while choice < 256 {
        let (mut left, mut at) = (choice, 0);
        while left != 0 {
            let lane = left.trailing_zeros() as u8;
            (table[choice][at], table[choice][at + 1]) = (2 * lane, 2 * lane + 1);
            (left, at) = (left & (left - 1), at + 2);
        }
        choice += 1;
    }
    table
};
