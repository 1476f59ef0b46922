//! What makes a field promising, and by how much.
//!
//! The weights were found by trial. Narrow beam searches played deals with all weights changed a little at random,
//! and the weights were moved towards the changes that built longer chains.
//!
//! The sums are signed, but are kept in unsigned lanes that wrap round. No field comes near the limit of ±32,767.

use fearless_simd::prelude::*;

use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::columns::{Columns, each_column};
use crate::engine::bits::firing::triggers;
use crate::engine::bits::vector::Cells;
use crate::game::size::{COLUMNS, VISIBLE_ROWS};

// The best chain, and its trigger.

/// For each link.
pub(crate) const LINK: u16 = 512;
/// What a field with no chain of two links gets instead.
const NO_CHAIN: u16 = 690;
/// For each puyo by which the trigger is shorter than three.
const SAVED_PUYO: u16 = 68;
/// For each row below the trigger, since a low one gets buried.
const TRIGGER_ROW: u16 = 106;
/// Against each of those rows beyond the eighth, where the room above runs out.
const HIGH_TRIGGER_ROW: u16 = 66;
/// For each of up to three free cells beside the trigger and below it, where the chain can be extended.
const TRIGGER_ROOM: u16 = 20;

// The field that the chain leaves. Whatever nearly pops there may become the chain's next link.

/// For each two puyos of one colour that are one on the other, or side by side.
const SPARE_UPRIGHT_JOIN: u16 = 89;
const SPARE_FLAT_JOIN: u16 = 115;
/// For each group of three, besides its joins.
const SPARE_THREE: u16 = 44;
/// For each puyo that has its colour diagonally above it.
const SPARE_DIAGONAL: u16 = 18;
/// For each column on which one more puyo would pop.
const NEXT_LINK: u16 = 44;
/// Against each puyo that is left over.
const SPARE_PUYO: u16 = 22;

// The field as it is.

/// Against each puyo, so that those which add nothing are popped.
const PUYO: u16 = 78;
/// Against each nuisance puyo.
const NUISANCE: u16 = 200;
/// For each two puyos of one colour that are one on the other.
const UPRIGHT_JOIN: u16 = 13;
/// For each group of three.
const THREE: u16 = 35;
/// For each group that a fall of one row would bring to a further puyo of its colour.
const NEAR_JOIN: u16 = 35;
/// Against two puyos of one colour in a row with one cell between them.
const FLAT_GAP: u16 = 22;
/// For each joined puyo beside a free cell.
const OPEN_JOIN: u16 = 13;
/// Against each puyo of a group of three beside a free cell, where it may pop too early.
const OPEN_THREE: u16 = 24;

// Its shape.

/// For each puyo in each column. High sides keep the middle open, where pairs come in.
const HEIGHT: [i16; COLUMNS] = [231, 2, 22, 0, -62, 166];
/// Against each row of difference between neighbouring columns, and against the square of that difference.
const STEP: u16 = 71;
const STEP_SQUARED: u16 = 10;
/// For each row by which a column is lower than both its neighbours. That does less harm than its two steps suggest.
const WELL: u16 = 24;
/// Against each puyo in row 13.
const HIDDEN_PUYO: u16 = 151;
/// Against each puyo above row 8 in column 3, where the game is lost.
const DANGER: u16 = 89;

/// What a trigger on each column gains from its place.
#[inline(always)]
pub(super) fn of_places<S: Simd>(occupied: Columns<S>) -> Columns<S> {
    let Columns(heights) = heights(occupied);
    let mut worth: Columns<S> =
        each_column!(at => heights[at] * TRIGGER_ROW - heights[at].saturating_sub(8) * HIGH_TRIGGER_ROW);
    for right in 1..COLUMNS {
        let left = right - 1;
        worth.0[left] += heights[left].saturating_sub(heights[right]).min(3) * TRIGGER_ROOM;
        worth.0[right] += heights[right].saturating_sub(heights[left]).min(3) * TRIGGER_ROOM;
    }
    worth
}

/// What a trigger gains from its size, given its cells in a column.
#[inline(always)]
pub(super) fn of_size<S: Simd>(cells: S::u16s) -> S::u16s {
    (S::u16s::splat(cells.token(), 3) - cells.count_ones()) * SAVED_PUYO
}

/// The whole promise of a field, given the worth of its best chain and the field which that leaves.
#[inline(always)]
pub(super) fn promise<S: Simd>(
    field: Board<Columns<S>>,
    chain: S::u16s,
    rest: Board<Columns<S>>,
    reach: Reach,
) -> S::u16s {
    chain.max(NO_CHAIN) + of_rest(rest, reach) + of_field(field, reach) + of_shape(field.occupied())
}

#[inline(always)]
fn of_rest<S: Simd>(rest: Board<Columns<S>>, reach: Reach) -> S::u16s {
    let (joins, tops) = (rest.joins(reach), rest.occupied().plus(1));
    let [rising, falling] = diagonals(rest, reach);
    let mut next_links = tops.each_column(0);
    for puyos in rest.by_color(rest.colored()) {
        if puyos.any() {
            next_links = next_links | triggers(puyos, tops, 1);
        }
    }
    joins.above.counts() * SPARE_UPRIGHT_JOIN
        + joins.on_right.counts() * SPARE_FLAT_JOIN
        + joins.middles().counts() * SPARE_THREE
        + (rising | falling).counts() * SPARE_DIAGONAL
        + next_links.counts() * NEXT_LINK
        - rest.colored().counts() * SPARE_PUYO
}

#[inline(always)]
fn of_field<S: Simd>(field: Board<Columns<S>>, reach: Reach) -> S::u16s {
    let joins = field.joins(reach);
    let (joined, middles) = (joins.spread(field.colored()), joins.middles());
    let open = (!field.occupied() & joined.each_column((1 << VISIBLE_ROWS) - 1)).neighbors();

    let [rising, falling] = diagonals(field, reach);
    let upright_gaps = field.same_as(field.down().down()) & !joins.above;
    let near_joins = rising & (joined | joined.left().down())
        | falling & (joined | joined.right().down())
        | upright_gaps & (joined | joined.down().down());
    let flat_gaps = field.same_as(field.left().left()) & !joins.on_right;

    joins.above.counts() * UPRIGHT_JOIN
        + middles.counts() * THREE
        + near_joins.counts() * NEAR_JOIN
        + (joined & open).counts() * OPEN_JOIN
        - (joins.grown(middles) & open).counts() * OPEN_THREE
        - flat_gaps.counts() * FLAT_GAP
        - field.colored().counts() * PUYO
        - field.nuisance().counts() * NUISANCE
}

#[inline(always)]
fn of_shape<S: Simd>(occupied: Columns<S>) -> S::u16s {
    let Columns(heights) = heights(occupied);
    let mut worth = S::u16s::splat(heights[0].token(), 0) - heights[2].saturating_sub(8) * DANGER;
    for (at, &height) in heights.iter().enumerate() {
        // An outer column has only one neighbour.
        let left = heights[if at > 0 { at - 1 } else { 1 }];
        let right = heights[if at + 1 < COLUMNS { at + 1 } else { at - 1 }];
        worth += height * HEIGHT[at].cast_unsigned() + left.min(right).saturating_sub(height) * WELL;
        worth -= height.saturating_sub(VISIBLE_ROWS as u16) * HIDDEN_PUYO;
        if at > 0 {
            let step = height.max(left) - height.min(left);
            worth -= step * (step * STEP_SQUARED + STEP);
        }
    }
    worth
}

#[inline(always)]
fn heights<S: Simd>(occupied: Columns<S>) -> Columns<S> {
    each_column!(at => occupied.0[at].count_ones())
}

/// The puyos that have their colour above them on the right, and on the left, without being joined to it.
#[inline(always)]
fn diagonals<V: Cells>(board: Board<V>, reach: Reach) -> [V; 2] {
    let (joins, above) = (board.joins(reach), board.down());
    [
        board.same_as(above.left()) & !(joins.above | joins.on_right),
        board.same_as(above.right()) & !(joins.above | joins.on_right.right()),
    ]
}
