//! Hard puyos, which only the solver keeps in planes.
//!
//! They take the one code that is free, 7, so they land, fall and tell fields apart like any cell.
//! The engine would take that code for a colour, and must be shown the board [`as_nuisance`].

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::vector::Cells;
use crate::game::size::VISIBLE_ROWS;

pub(super) const CODE: usize = 7;

#[inline(always)]
pub(super) fn cells<V: Cells>(board: Board<V>) -> V {
    board.low & board.middle & board.high
}

/// The board with nuisance in place of every hard puyo.
#[inline(always)]
pub(super) fn as_nuisance<V: Cells>(board: Board<V>) -> Board<V> {
    cracked(board, cells(board))
}

#[inline(always)]
fn cracked<V: Cells>(board: Board<V>, hard: V) -> Board<V> {
    Board { low: board.low, middle: board.middle ^ hard, high: board.high ^ hard }
}

/// The board with the hard puyos beside a pop cracked, and the cells that the pop erases.
///
/// ```text
/// . H .      . O .      Touched once, a hard puyo becomes nuisance. Touched twice, from
/// R R H      . . .      opposite sides or round a corner, it goes.
/// . R R      . . .
/// ```
#[inline(always)]
pub(super) fn struck<V: Cells>(board: Board<V>, popped: V, reach: Reach) -> (Board<V>, V) {
    let (up, down, left, right) = (popped.up(), popped.down(), popped.left(), popped.right());
    let twice = up & down | left & right | (up | down) & (left | right);
    let erased = as_nuisance(board).erased_by(popped, reach) & (twice | !cells(board));
    let touched = cells(board) & popped.neighbors() & popped.each_column((1 << VISIBLE_ROWS) - 1);
    (cracked(board, touched), erased)
}

/// The chain loop. `on_link` sees the board before each pop, [`as_nuisance`], then the puyos that
/// pop and all that is erased.
#[inline(always)]
pub(super) fn run<S: Simd>(
    mut board: Board<u16x8<S>>,
    reach: Reach,
    mut on_link: impl FnMut(Board<u16x8<S>>, u16x8<S>, u16x8<S>),
) -> Board<u16x8<S>> {
    loop {
        let joins = as_nuisance(board).joins(reach);
        if !joins.cores().any() {
            return board;
        }
        let popped = joins.popping();
        let (hit, erased) = struck(board, popped, reach);
        on_link(as_nuisance(board), popped, erased);
        board = hit.collapsed(erased | !hit.occupied());
    }
}
