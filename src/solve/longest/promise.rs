//! How likely a field is to grow into a long chain. The weights were found by trial on random deals.

use std::sync::Mutex;
use std::thread;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8};

use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::vector::{Cells, count, load, to_bits};
use crate::engine::bits::{POP, run};
use crate::game::cell::Color;
use crate::game::placement::Placements;
use crate::game::planes::Planes;
use crate::game::size::{COLUMNS, VISIBLE_ROWS};
use crate::solve::supply::Supply;

/// For each link of the best chain that a trigger would fire: a few puyos of one colour in one column.
const LINK: i32 = 1000;
/// Against each puyo of that trigger.
const TRIGGER_PUYO: i32 = 100;
/// For each row below that trigger, since a low one gets buried.
const TRIGGER_ROW: i32 = 180;
/// Against each puyo that its chain pops beyond four to a link.
const WASTED_PUYO: i32 = 190;
/// For each join that its chain leaves, from which further links can grow.
const SPARE_JOIN: i32 = 140;
/// For each join in the field as it is.
const JOIN: i32 = 110;
/// Against the square of each column's distance from the `VALLEY`.
const UNEVENNESS: i32 = 25;

/// High sides keep the middle open, where pairs come in.
const VALLEY: [i32; COLUMNS] = [3, 1, 0, 0, 1, 3];

/// The promise of each field, worked out on up to this many threads.
pub(super) fn of_each(fields: &[Planes], supply: &Supply, reach: Reach, threads: usize) -> Vec<i32> {
    const SHARE: usize = 2048;
    let mut promises = vec![0; fields.len()];
    let shares = Mutex::new(fields.chunks(SHARE).zip(promises.chunks_mut(SHARE)));
    let next_share = || shares.lock().ok()?.next();
    let work = || {
        while let Some((fields, promises)) = next_share() {
            dispatch!(Level::new(), simd => {
                for (field, slot) in fields.iter().zip(promises) {
                    *slot = promise(simd, field, supply, reach);
                }
            });
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(fields.len() / SHARE) {
            // The others do the work of a thread that cannot start.
            drop(thread::Builder::new().spawn_scoped(scope, work));
        }
        work();
    });
    promises
}

#[inline(always)]
fn promise<S: Simd>(simd: S, field: &Planes, supply: &Supply, reach: Reach) -> i32 {
    let board = Board::load(simd, field);
    let (tops, mut best) = (reachable_tops(simd, field), 0);
    for color in Color::GAME {
        // A trigger joins its colour with its lowest puyo, or with the next.
        let beside = board.of_color(color).neighbors();
        let mut places = to_bits((beside | beside.down()) & tops);
        while places != 0 {
            let (column, row) = (places.trailing_zeros() as usize / 16, places.trailing_zeros() as i32 % 16);
            places &= places - 1;
            let mut triggered = *field;
            for added in 1..=supply.count(color).min(POP - 1) as i32 {
                triggered = triggered.with_puyo(color, column);
                let triggered = Board::load(simd, &triggered);
                if triggered.joins(reach).cores().any() {
                    best = best.max(chain_worth(triggered, reach) - TRIGGER_PUYO * added + TRIGGER_ROW * row);
                    break;
                }
            }
        }
    }
    best + JOIN * joins(board) - unevenness_cost(field)
}

/// The lowest free cell of each column, where it is visible and a pair can get to it.
#[inline(always)]
fn reachable_tops<S: Simd>(simd: S, field: &Planes) -> u16x8<S> {
    let (occupied, mut open) = (field.occupied(), [0; 8]);
    match Placements::legal(&occupied) {
        Placements::ALL => open[..COLUMNS].fill(u16::MAX),
        legal => legal.for_each(|placement| open[placement.column() - 1] = u16::MAX),
    }
    let tops = load(simd, &occupied).plus(1);
    tops & load(simd, &open) & tops.each_column((1 << VISIBLE_ROWS) - 1)
}

#[inline(always)]
fn chain_worth<S: Simd>(triggered: Board<u16x8<S>>, reach: Reach) -> i32 {
    let mut links = 0;
    let rest = run(
        triggered,
        reach,
        false,
        #[inline(always)]
        |_, _| links += 1,
    );
    let wasted = count(triggered.colored()) - count(rest.colored()) - POP * links;
    LINK * links as i32 - WASTED_PUYO * wasted as i32 + SPARE_JOIN * joins(rest)
}

/// How many times two puyos of one colour touch.
#[inline(always)]
fn joins<S: Simd>(board: Board<u16x8<S>>) -> i32 {
    let none = board.low.each_column(0);
    let (mut upright, mut flat) = (none, none);
    for puyos in board.by_color(board.colored()) {
        (upright, flat) = (upright | puyos & puyos.down(), flat | puyos & puyos.left());
    }
    (count(upright) + count(flat)) as i32
}

/// The valley is first raised to the field's mean height.
#[inline(always)]
fn unevenness_cost(field: &Planes) -> i32 {
    let occupied = field.occupied();
    let excess: [i32; COLUMNS] = std::array::from_fn(|x| occupied[x].count_ones() as i32 - VALLEY[x]);
    let (sum, squares) = (excess.iter().sum::<i32>(), excess.iter().map(|excess| excess * excess).sum::<i32>());
    UNEVENNESS * squares - UNEVENNESS * sum * sum / COLUMNS as i32
}
