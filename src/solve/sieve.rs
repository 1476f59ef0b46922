//! Tries the last pair on many fields at once, and picks out the few on which it might win.
//!
//! It asks only what is cheap to ask of whole vectors, and ignores reachability. So it may pass a
//! field that does not win, and the exact search has the last word.

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::hard;
use super::puzzle::Puzzle;
use super::verdict::of_target;
use crate::engine::bits::board::Reach;
use crate::engine::bits::firing::firing;
use crate::engine::bits::level::dispatch;
use crate::engine::bits::list::{Lanes, List};
use crate::engine::bits::vector::Cells;
use crate::engine::with_wide_stack;
use crate::game::goal::{Measure, Target};
use crate::game::pair::Pair;
use crate::game::placement::Placements;
use crate::game::planes::{IN_FIELD, Planes, masks};

/// A list has room for this many and then the placements of one more vector, 22 × 32.
const WORTH_RUNNING: usize = 512;
/// In a tag: some link was large enough. The other bits are the field's owner.
const LARGE: u16 = 1 << 15;

pub(super) struct Sieve {
    fields: Box<List>,
    chains: Box<List>,
    pair: Pair,
    test: Test,
    has_hard: bool,
    level: Level,
}

/// What a winning chain must have, at the least.
#[derive(Clone, Copy)]
struct Test {
    links: u32,
    /// Cells erased by one link.
    erased: u16,
    clear: Option<Target>,
    reach: Reach,
}

impl Sieve {
    pub(super) fn new(puzzle: &Puzzle, pair: Pair) -> Self {
        let (links, erased) = puzzle.goal.feat.map_or((1, 0), |feat| match feat.measure {
            Measure::Chain => (feat.number, 0),
            Measure::Colors | Measure::Groups => (1, feat.number.saturating_mul(4)),
            Measure::Puyos | Measure::Connected => (1, feat.number),
            Measure::TotalColors | Measure::TotalPuyos => (1, 0),
        });
        let erased = erased.try_into().unwrap_or(u16::MAX);
        let test = Test { links, erased, clear: puzzle.goal.clear, reach: Reach::new(&puzzle.rules) };
        Self { fields: List::new(), chains: List::new(), pair, test, has_hard: puzzle.has_hard, level: puzzle.level }
    }

    /// Adds a field at rest, for an owner below 32.
    pub(super) fn add(&mut self, planes: &Planes, owner: usize) {
        self.fields.push(planes, owner as u16);
    }

    /// Empties the sieve, and returns a bit for each owner of a field that might win.
    pub(super) fn run(&mut self) -> u32 {
        let (fields, mut at, mut owners) = (std::mem::take(&mut self.fields.len), 0, 0);
        while at < fields {
            with_wide_stack(|| dispatch!(self.level, simd => at = self.place_some(simd, at, fields)));
            owners |= with_wide_stack(|| dispatch!(self.level, simd => self.run_chains(simd)));
        }
        owners
    }

    /// Places the pair on the fields from `at` on until the chains are worth running, and returns where it stopped.
    #[inline(always)]
    fn place_some<S: Simd>(&mut self, simd: S, mut at: usize, len: usize) -> usize {
        while at < len && self.chains.len < WORTH_RUNNING {
            self.place(simd, at, len);
            at += S::u16s::LEN;
        }
        at
    }

    #[inline(always)]
    fn run_chains<S: Simd>(&mut self, simd: S) -> u32 {
        let (mut link, mut owners) = (0, 0);
        while self.chains.len > 0 {
            link += 1;
            owners |= self.run_link(simd, link);
        }
        owners
    }

    /// Lists each field of one vector with the pair placed in each way that may fire.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, at: usize, len: usize) {
        let Lanes { board, tags, in_use } = self.fields.load(simd, at, len);
        let may_fire = firing(board, self.pair);
        let lowest_free = board.occupied().plus(1);
        for placement in Placements::ALL.distinct(self.pair.axis == self.pair.child) {
            let fires = may_fire[placement.side() as usize].0[placement.column() - 1].simd_ne(0) & in_use;
            if !fires.any_true() {
                continue;
            }
            let mut landed = board;
            for ((column, below), color) in placement.landings().into_iter().zip([self.pair.axis, self.pair.child]) {
                let cell = (lowest_free.0[column] << below) & IN_FIELD;
                for (plane, mask) in
                    [&mut landed.low, &mut landed.middle, &mut landed.high].into_iter().zip(masks(color))
                {
                    plane.0[column] |= cell & mask;
                }
            }
            self.chains.append(&landed, tags, fires);
        }
    }

    /// Pops and drops every field, keeps those that pop again, and tests the rest.
    #[inline(always)]
    fn run_link<S: Simd>(&mut self, simd: S, link: u32) -> u32 {
        let (test, len, mut owners) = (self.test, std::mem::take(&mut self.chains.len), 0);
        for at in (0..len).step_by(S::u16s::LEN) {
            let Lanes { board, mut tags, in_use } = self.chains.load(simd, at, len);
            let joins = if self.has_hard { hard::as_nuisance(board) } else { board }.joins(test.reach);
            let popped = joins.popping();
            let (board, erased) = if self.has_hard {
                hard::struck(board, popped, test.reach)
            } else {
                (board, board.erased_by(popped, test.reach))
            };
            if test.erased > 0 {
                tags = erased.counts().simd_ge(test.erased).select(tags | LARGE, tags);
            }
            let board = board.collapsed_by_column(erased);
            let plain = if self.has_hard { hard::as_nuisance(board) } else { board };
            let goes_on = plain.joins(test.reach).cores().fields() & in_use;

            if link >= test.links {
                let mut passes = in_use & !goes_on & tags.simd_ge(if test.erased > 0 { LARGE } else { 0 });
                if let Some(target) = test.clear {
                    passes &= !of_target(plain, target).fields();
                }
                let mut lanes = passes.to_bitmask();
                while lanes != 0 {
                    owners |= 1 << (self.chains.tags[at + lanes.trailing_zeros() as usize] & !LARGE);
                    lanes &= lanes - 1;
                }
            }
            self.chains.append(&board, tags, goes_on);
        }
        owners
    }
}
