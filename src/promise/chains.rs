//! The best chain that a trigger would fire in each of many fields. A trigger is one to three puyos of one colour on
//! one column.
//!
//! Every trigger of every field gets a lane of its own, and all are run together, a link at a time, as in a batch.

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::weights;
use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::columns::Columns;
use crate::engine::bits::firing::triggers;
use crate::engine::bits::level::dispatch;
use crate::engine::bits::list::{Lanes, List, MOST_LANES};
use crate::engine::bits::vector::Cells;
use crate::engine::with_wide_stack;
use crate::game::cell::Color;
use crate::game::planes::{Planes, masks};
use crate::game::size::{COLUMNS, VISIBLE_ROWS};

/// The fields that are tried together. Fewer would leave lanes empty in the last links of long chains.
pub(crate) const FIELDS: usize = 128;
/// A field has at most one trigger for each colour and column.
const KINDS: usize = Color::GAME.len() * COLUMNS;

/// How many puyos of each colour a trigger may use.
pub(crate) type Allowance = [usize; Color::GAME.len()];

/// What is known of each field. A field with no chain of two links has no worth, and is its own `rest`.
pub(crate) struct BestChains {
    pub fields: [Planes; FIELDS],
    /// The field after the chain.
    pub rest: [Planes; FIELDS],
    /// The worth of the chain and its trigger.
    pub worth: [u16; FIELDS],
    /// The chain's links and its trigger's tag.
    found: [(u16, u16); FIELDS],
    /// The fields with their triggers dropped. A tag is the trigger's kind times `FIELDS`, plus the field's number.
    alive: Box<List<{ KINDS * FIELDS + MOST_LANES }>>,
    ended: Box<List<{ KINDS * FIELDS + MOST_LANES }>>,
    /// By tag.
    trigger_worth: [u16; KINDS * FIELDS],
    trigger_rows: [u16; KINDS * FIELDS],
}

/// The best chain of one field. A field with no chain of two links has no links and no trigger.
pub(crate) struct BestChain {
    pub links: u16,
    /// The trigger's column from 0, and its rows as bits.
    pub column: usize,
    pub trigger: u16,
    pub rest: Planes,
}

impl BestChains {
    pub(crate) fn new() -> Box<Self> {
        with_wide_stack(|| {
            Box::new(Self {
                fields: [Planes::default(); _],
                rest: [Planes::default(); _],
                worth: [0; _],
                alive: List::new(),
                ended: List::new(),
                found: [(0, 0); _],
                trigger_worth: [0; _],
                trigger_rows: [0; _],
            })
        })
    }

    #[inline(always)]
    pub(crate) fn best(&self, field: usize) -> BestChain {
        let (links, tag) = (self.found[field].0, usize::from(self.found[field].1));
        let trigger = if links > 0 { self.trigger_rows[tag] } else { 0 };
        BestChain { links, column: tag / FIELDS % COLUMNS, trigger, rest: self.rest[field] }
    }

    /// Takes at most [`FIELDS`] fields, all at rest.
    pub(crate) fn find(&mut self, level: Level, fields: &[Planes], allowance: &Allowance, reach: Reach) {
        self.fields[..fields.len()].copy_from_slice(fields);
        self.fields[fields.len()..].fill(Planes::default());
        (self.rest, self.worth, self.found, self.ended.len) = (self.fields, [0; _], [(0, 0); _], 0);
        with_wide_stack(|| dispatch!(level, simd => self.list_triggers(simd, fields.len(), allowance, reach)));

        let (mut links, mut best) = (0, [None; FIELDS]);
        while self.alive.len > 0 {
            let first = self.ended.len;
            links += 1;
            with_wide_stack(|| dispatch!(level, simd => self.run_link(simd, links > 1, reach)));
            for at in first..self.ended.len {
                let tag = usize::from(self.ended.tags[at]);
                let (field, worth) = (tag % FIELDS, weights::LINK * links + self.trigger_worth[tag]);
                // Of equal chains the same one must win, in whatever order the lanes were listed.
                if (worth, Some(tag)) > (self.worth[field], best[field].map(|(tag, _)| tag)) {
                    (self.worth[field], best[field]) = (worth, Some((tag, at)));
                    self.found[field] = (links, tag as u16);
                }
            }
        }
        for (rest, best) in self.rest.iter_mut().zip(best) {
            if let Some((_, at)) = best {
                *rest = self.ended.get(at);
            }
        }
    }

    #[inline(always)]
    fn list_triggers<S: Simd>(&mut self, simd: S, count: usize, allowance: &Allowance, reach: Reach) {
        let lanes = S::u16s::LEN;
        for first in (0..count).step_by(lanes) {
            let board = Board::side_by_side(simd, &self.fields[first..first + lanes]);
            let (tops, bearing) = (reachable_tops(board.occupied()), bearing(board, reach));
            let places = weights::of_places(board.occupied());
            let numbers = S::u16s::from_fn(simd, |lane| lane as u16) + first as u16;
            for (color, &most) in Color::GAME.into_iter().zip(allowance) {
                let puyos = board.of_color(color);
                if !puyos.any() {
                    continue;
                }
                let added = triggers(puyos, tops, most);
                let useful = added & (puyos & bearing).neighbors();
                let [low, middle, high] = masks(color);
                for column in 0..COLUMNS {
                    let wanted = useful.0[column].simd_ne(0);
                    if !wanted.any_true() {
                        continue;
                    }
                    let (mut triggered, added) = (board, added.0[column]);
                    triggered.low.0[column] |= added & low;
                    triggered.middle.0[column] |= added & middle;
                    triggered.high.0[column] |= added & high;
                    let kind = (color as usize * COLUMNS + column) * FIELDS;
                    self.alive.append(&triggered, numbers + kind as u16, wanted);
                    let worth = places.0[column] + weights::of_size::<S>(added);
                    worth.store_slice(&mut self.trigger_worth[kind + first..][..lanes]);
                    added.store_slice(&mut self.trigger_rows[kind + first..][..lanes]);
                }
            }
        }
    }

    #[inline(always)]
    fn run_link<S: Simd>(&mut self, simd: S, keeps_ended: bool, reach: Reach) {
        let len = std::mem::take(&mut self.alive.len);
        for at in (0..len).step_by(S::u16s::LEN) {
            let Lanes { board, tags, in_use } = self.alive.load(simd, at, len);
            let joins = board.joins(reach);
            let erased = board.erased_by(joins.popping(), reach);
            let board = board.collapsed_by_column(erased);
            let goes_on = board.joins(reach).cores().fields();
            self.alive.append(&board, tags, in_use & goes_on);
            if keeps_ended {
                self.ended.append(&board, tags, in_use & !goes_on);
            }
        }
    }
}

/// The lowest free cell of each column, unless a column of twelve stands between it and the third. Climbing over such
/// a wall is sometimes possible, but a chain should not depend on it.
#[inline(always)]
fn reachable_tops<S: Simd>(occupied: Columns<S>) -> Columns<S> {
    let (Columns(mut tops), none) = (occupied.plus(1), occupied.each_column(0).0[0]);
    let [_, second, _, fourth, fifth, _] = occupied.0;
    let wall = 1 << (VISIBLE_ROWS - 1);
    tops[0] = second.simd_lt(wall).select(tops[0], none);
    tops[4] = fourth.simd_lt(wall).select(tops[4], none);
    tops[5] = (fourth | fifth).simd_lt(wall).select(tops[5], none);
    Columns(tops)
}

/// The groups whose pop may make something fall. Any other pop ends after one link, and need not be tried.
#[inline(always)]
fn bearing<S: Simd>(board: Board<Columns<S>>, reach: Reach) -> Columns<S> {
    let joins = board.joins(reach);
    let mut puyos = board.occupied().down() & !joins.above | board.nuisance().neighbors();
    // At rest a group has three puyos at most.
    for _ in 0..2 {
        puyos = puyos | joins.spread(puyos);
    }
    puyos
}
