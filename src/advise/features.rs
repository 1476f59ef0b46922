//! What the net sees of a field: sets of cells, each of which answers one question about every cell.
//!
//! No set names a colour. They ask only whether two puyos share one, so the net need not learn each colouring apart.

use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::vector::Cells;
use crate::engine::bits::word::WHOLE_FIELD;
use crate::promise::BestChain;

pub(super) const SETS: usize = 26;
/// A set is six columns of 16 bits.
pub(super) const BITS_PER_SET: usize = 96;

pub(super) type Features = [u128; SETS];

/// The places, as columns to the right and rows up, where a puyo looks for its own colour.
const NEAR: [(i32, i32); 6] = [(0, 1), (1, 0), (1, 1), (1, -1), (0, 2), (2, 0)];
const FAR: [(i32, i32); 5] = [(1, 2), (1, -2), (2, 1), (2, -1), (0, 3)];

#[inline(always)]
pub(super) fn features(field: Board<u128>, chain: &BestChain, reach: Reach) -> Features {
    let rest = Board::of(&chain.rest);
    let threes = |board: Board<u128>| board.joins(reach).grown(board.joins(reach).middles());
    let tops = |board: Board<u128>| board.occupied().plus(1) & WHOLE_FIELD;
    let mut sets = [0; SETS];
    sets[..9].copy_from_slice(&[
        field.occupied(),
        tops(field),
        field.nuisance(),
        threes(field),
        // What the chain leaves may become its next link.
        rest.occupied(),
        tops(rest),
        threes(rest),
        u128::from(chain.trigger) << (16 * chain.column),
        numbers(field, chain),
    ]);
    for (at, (right, up)) in NEAR.into_iter().enumerate() {
        (sets[9 + at], sets[15 + at]) = (field.same_at(right, up), rest.same_at(right, up));
    }
    for (at, (right, up)) in FAR.into_iter().enumerate() {
        sets[21 + at] = field.same_at(right, up);
    }
    sets
}

/// Each number fills that many cells of its own columns, so that near numbers look alike.
#[inline(always)]
fn numbers(field: Board<u128>, chain: &BestChain) -> u128 {
    let bar = |number: u32| (1u128 << number.min(13)) - 1;
    let (links, puyos) = (u32::from(chain.links), field.occupied().count_ones());
    let has_five_colors = field.by_color(field.colored()).iter().all(|&puyos| puyos != 0);
    let small = bar(chain.trigger.count_ones()) | u128::from(has_five_colors) << 4;
    let left_over = Board::of(&chain.rest).occupied().count_ones();
    bar(links)
        | bar(links.saturating_sub(13)) << 16
        | small << 32
        | bar(puyos / 4) << 48
        | bar(puyos.saturating_sub(52) / 2) << 64
        | bar(left_over / 3) << 80
}

/// Calls back with the number of each cell that is set, counted through all the sets.
#[inline(always)]
pub(super) fn for_each_input(set: usize, cells: u128, mut on_input: impl FnMut(usize)) {
    for (first, mut half) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
        while half != 0 {
            on_input(set * BITS_PER_SET + first + half.trailing_zeros() as usize);
            half &= half - 1;
        }
    }
}
