//! What makes a field promising, and by how much. The weights were found by trial on deals.

use fearless_simd::prelude::*;

use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::columns::{Columns, each_column};
use crate::engine::bits::vector::Cells;
use crate::game::size::{COLUMNS, VISIBLE_ROWS};

/// For each link of the best chain.
pub(super) const LINK: u16 = 512;

/// The worth of a trigger, given its cells in a column.
#[inline(always)]
pub(super) fn of_trigger<S: Simd>(cells: S::u16s, column: usize) -> S::u16s {
    let (puyos, below) = (cells.count_ones(), ((cells - 1) & !cells).count_ones());
    let is_inside = (1..COLUMNS - 1).contains(&column);
    below * 96 - puyos * 56 + if is_inside { 340 } else { 170 }
}

#[inline(always)]
pub(super) fn promise<S: Simd>(
    field: Board<Columns<S>>,
    rest: Board<Columns<S>>,
    chain: S::u16s,
    reach: Reach,
) -> S::u16s {
    let (joins, spare) = (field.joins(reach), rest.joins(reach));
    let occupied = field.occupied();
    let heights: Columns<S> = each_column!(at => occupied.0[at].count_ones());
    let [a, b, c, d, e, f] = heights.0;
    let mut sum = chain.max(2 * LINK) + (joins.above.counts() + joins.on_right.counts()) * 20;
    sum += (spare.above.counts() + spare.on_right.counts()) * 100 + (a + f) * 130 - (b + e + c + d) * 40;
    for at in 1..COLUMNS {
        let step = heights.0[at].max(heights.0[at - 1]) - heights.0[at].min(heights.0[at - 1]);
        sum -= step * (step * 12 + 60);
    }
    sum - (occupied & occupied.each_column(1 << VISIBLE_ROWS)).counts() * 170 - field.nuisance().counts() * 100
}
