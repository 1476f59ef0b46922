//! Whether enough puyos are left for the goal.
//!
//! Puyos never change column, and a group has a puyo in every column that it spans. So a colour can
//! pop only within a run of neighbouring columns that hold four of it between them. The bound lets
//! the puyos still to come go anywhere, or be thrown away, and takes the best case.
//!
//! Take the goal `chain 3`, with one red still to come:
//!
//! ```text
//!          in each column    to come    best case
//! red      2 1 0 0 2 0       1          1 group: the new red makes columns 1 and 2 hold four
//! green    0 3 1 0 0 0       0          1 group
//! blue     2 0 0 2 0 0       0          none: there are four, but two columns part them
//! ```
//!
//! A colour's best case is its [`Prospect`], and what that counts towards the goal is its *worth*.
//! Here the worths add up to 2 and the goal *needs* 3, so the field is dropped.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::hard;
use super::supply::Supply;
use super::verdict::Total;
use crate::engine::bits::board::Board;
use crate::engine::bits::vector::{count, nibbles};
use crate::game::cell::{Cell, Color};
use crate::game::goal::{Feat, Goal, Measure};
use crate::game::placement::Placement;
use crate::game::size::{COLUMNS, ROWS};

/// In place of a column, for a puyo that has no room.
const DISCARDED: usize = COLUMNS;

/// How many puyos of one colour each column holds, four bits to a column.
type Spread = u32;

/// All that the bound knows of a field and its future.
pub(super) struct Stock {
    spreads: [Spread; 5],
    nuisance: u32,
    total: Total,
    supply: Supply,
}

impl Stock {
    #[inline(always)]
    pub(super) fn new<S: Simd>(board: Board<u16x8<S>>, total: Total, supply: Supply) -> Self {
        let (board, mut spreads) = (hard::as_nuisance(board), [0; 5]);
        for (spread, puyos) in spreads.iter_mut().zip(board.by_color(board.colored())) {
            *spread = nibbles(puyos.count_ones());
        }
        Self { spreads, nuisance: count(board.nuisance()) as u32, total, supply }
    }
}

/// The bound worked out once for all placements of a pair. Only the pair's own colours differ
/// between them, and each by its column alone.
pub(super) struct Outlook<'a> {
    stock: &'a Stock,
    pair: [Color; 2],
    /// What the other colours leave to be done.
    need: i64,
    /// For a pair of two colours: the worth of each, by where its puyo lands.
    worths: [[i64; DISCARDED + 1]; 2],
}

/// The best that one colour could still do.
#[derive(Clone, Copy, Default)]
struct Prospect {
    groups: u16,
    popped: u16,
    can_clear: bool,
}

pub(super) struct Bound {
    goal: Goal,
    /// The latest prospect for each hash, with its key.
    cache: Vec<(u32, Prospect)>,
}

const CACHE_BITS: u32 = 12;
/// More than any number of puyos makes up for: a need that cannot be met, or a worth that ruins all.
const HOPELESS: i64 = 1 << 40;

impl Bound {
    pub(super) fn new(goal: &Goal) -> Self {
        Self { goal: goal.clone(), cache: vec![(u32::MAX, Prospect::default()); 1 << CACHE_BITS] }
    }

    #[inline(always)]
    pub(super) fn may_win(&mut self, stock: &Stock) -> bool {
        self.need_without(stock, &[]) <= 0
    }

    #[inline(always)]
    pub(super) fn outlook<'a>(&mut self, stock: &'a Stock, pair: [Color; 2]) -> Outlook<'a> {
        let mut worths = [[0; _]; 2];
        for (worths, color) in worths.iter_mut().zip(pair).filter(|_| pair[0] != pair[1]) {
            for (column, worth) in worths.iter_mut().enumerate() {
                *worth = self.worth(stock, color, one_in(column));
            }
        }
        Outlook { stock, pair, need: self.need_without(stock, &pair), worths }
    }

    /// Whether the goal is still possible, this step included, once the pair has landed on columns of these heights.
    #[inline(always)]
    pub(super) fn allows(&mut self, outlook: &Outlook, placement: Placement, heights: &[u16; 8]) -> bool {
        let stays_in = |(column, below): (usize, u32)| {
            if usize::from(heights[column]) + (below as usize) < ROWS { column } else { DISCARDED }
        };
        let [axis, child] = placement.landings();
        let (first, second) = (stays_in(axis), stays_in(child));
        let worth = match outlook.pair {
            [axis, child] if axis == child => self.worth(outlook.stock, axis, one_in(first) + one_in(second)),
            _ => outlook.worths[0][first] + outlook.worths[1][second],
        };
        worth >= outlook.need
    }

    /// What is left of the need when all colours but these have done their best.
    #[inline(always)]
    fn need_without(&mut self, stock: &Stock, colors: &[Color]) -> i64 {
        let mut need = self.need(stock.total, stock.nuisance + stock.supply.nuisance);
        for color in Color::GAME.into_iter().filter(|color| !colors.contains(color)) {
            need -= self.worth(stock, color, 0);
        }
        need
    }

    /// What the worths of the five colours must add up to. `nuisance` is all that there is or will be.
    fn need(&self, total: Total, nuisance: u32) -> i64 {
        let Some(Feat { measure, target, number, at_least }) = self.goal.feat else { return 0 };
        let done = if measure == Measure::TotalColors { total.count_ones() } else { total };
        let nuisance = if target.includes(Cell::Nuisance) { nuisance } else { 0 };
        match measure {
            _ if done > number && !at_least => HOPELESS,
            Measure::Connected => 1,
            Measure::Puyos | Measure::TotalPuyos => i64::from(number) - i64::from(done) - i64::from(nuisance),
            _ => i64::from(number) - i64::from(done),
        }
    }

    /// The most that a colour could add towards the goal's number.
    #[inline(always)]
    fn worth(&mut self, stock: &Stock, color: Color, added: Spread) -> i64 {
        let (spread, total) = (stock.spreads[color as usize] + added, stock.total);
        let Prospect { groups, popped, can_clear } = self.prospect(spread, stock.supply.colors[color as usize]);
        if !can_clear && self.goal.clear.is_some_and(|target| target.includes(color.into())) {
            return -HOPELESS;
        }
        match self.goal.feat.filter(|feat| feat.target.includes(color.into())) {
            Some(Feat { measure: Measure::Chain | Measure::Groups, .. }) => groups.into(),
            Some(Feat { measure: Measure::Puyos | Measure::TotalPuyos, .. }) => popped.into(),
            Some(Feat { measure: Measure::Connected, number, .. }) => (u32::from(popped) >= number).into(),
            Some(Feat { measure: Measure::Colors | Measure::TotalColors, .. }) => {
                (groups > 0 && total >> color as u32 & 1 == 0).into()
            }
            None => 0,
        }
    }

    #[inline(always)]
    fn prospect(&mut self, spread: Spread, to_come: u16) -> Prospect {
        // Four puyos can bridge every gap, so then only the count matters.
        if to_come >= 4 {
            let popped = to_come + counts(spread).sum::<u16>();
            return Prospect { groups: popped / 4, popped, can_clear: true };
        }
        let key = spread << 2 | u32::from(to_come);
        let slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - CACHE_BITS)) as usize;
        if self.cache[slot].0 != key {
            self.cache[slot] = (key, self.work_out(spread, to_come));
        }
        self.cache[slot].1
    }

    #[cold]
    fn work_out(&mut self, spread: Spread, to_come: u16) -> Prospect {
        let (mut best, mut run) = (Prospect { groups: 0, popped: 0, can_clear: true }, 0);
        for count in counts(spread).chain([0]) {
            run += count;
            if count == 0 {
                best.groups += run / 4;
                best.popped += if run >= 4 { run } else { 0 };
                best.can_clear &= run == 0 || run >= 4;
                run = 0;
            }
        }
        // A column holds at most 13, and so 15 only in a case that this bound made up.
        for column in (0..COLUMNS).filter(|column| to_come > 0 && spread >> (4 * column) & 15 < 15) {
            let other = self.prospect(spread + (1 << (4 * column)), to_come - 1);
            best = Prospect {
                groups: best.groups.max(other.groups),
                popped: best.popped.max(other.popped),
                can_clear: best.can_clear || other.can_clear,
            };
        }
        best
    }
}

#[inline(always)]
fn counts(spread: Spread) -> impl Iterator<Item = u16> {
    (0..COLUMNS).map(move |column| (spread >> (4 * column) & 15) as u16)
}

/// Nothing, for a puyo that is discarded.
#[inline(always)]
fn one_in(column: usize) -> Spread {
    1 << (4 * column) & 0xFF_FFFF
}
