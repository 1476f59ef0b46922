//! Many fields at once, one to a lane, breadth first: every field's first link, then every second
//! link, and so on. After each link the list closes up round the fields that still pop, so lanes
//! stay busy and no branch depends on one field.
//!
//! With four lanes and six fields, of which `b` has one link, `d` three and `f` two:
//!
//! ```text
//!            alive, a vector at a time      ended
//! admit      a b c d e f      ->  b d f                 the others stay as they are
//! link 1     [b d f -]        ->  d f       b
//! link 2     [d f - -]        ->  d         b f
//! link 3     [d - - -]                      b f d
//! ```
//!
//! Each field carries its number as a tag, by which its score is added up in `sums`. The last few
//! fields are finished one at a time.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u64x4};

use super::board::{Board, Joins, Reach, TWO_GROUPS, in_registers};
use super::columns::Columns;
use super::level::dispatch;
use super::list::{Lanes, List, MOST_LANES};
use super::vector::Cells;
use super::{Ending, POP, scored};
use crate::engine::with_wide_stack;
use crate::game::field::Field;
use crate::game::planes::Planes;
use crate::game::rules::Rules;
use crate::score::tables::{MULTIPLIERS, POINTS_PER_PUYO, Table};

/// Enough that even the few fields with long chains fill most of a vector.
pub(crate) const CAPACITY: usize = 1024;
const UNCHANGED: u16 = u16::MAX;

/// With this few fields left, lanes would mostly run empty.
const FEW: usize = 4;

pub(crate) struct Batch {
    /// Tagged with the fields' numbers.
    alive: List,
    ended: List,
    /// Those of `ended`, each in one piece again.
    finals: [Planes; CAPACITY + 8],
    /// By the field's number.
    sums: [Sums; CAPACITY],
}

#[derive(Clone, Copy)]
struct Sums {
    /// In tens of points.
    score: u32,
    chains: u16,
    /// Its place among the fields that have ended.
    ended_at: u16,
}

const NOTHING: Sums = Sums { score: 0, chains: 0, ended_at: UNCHANGED };

impl Batch {
    pub(crate) fn new() -> Box<Self> {
        with_wide_stack(|| {
            Box::new(Self {
                alive: *List::new(),
                ended: *List::new(),
                finals: [Planes::default(); _],
                sums: [NOTHING; _],
            })
        })
    }

    /// How the field in this place of the last run ended, given how it started.
    #[inline(always)]
    pub(crate) fn ending(&self, at: usize, start: &Planes) -> Ending {
        // The remainders change nothing, but spare bounds checks.
        let Sums { score, chains, ended_at } = self.sums[at % CAPACITY];
        let planes = in_registers(select_unpredictable(
            ended_at == UNCHANGED,
            start,
            &self.finals[usize::from(ended_at) % CAPACITY],
        ));
        Ending { planes, chains: chains.into(), score: score * POINTS_PER_PUYO as u32 }
    }

    /// Runs the first [`CAPACITY`] fields. One that has no planes counts as empty.
    pub(crate) fn run(&mut self, level: Level, fields: &[Field], rules: &Rules) {
        let fields = &fields[..fields.len().min(CAPACITY)];
        self.sums[..fields.len()].fill(NOTHING);
        self.ended.len = 0;
        with_wide_stack(|| dispatch!(level, simd => self.admit(simd, fields, rules)));
        let mut link = 0;
        while self.alive.len > FEW {
            let first = self.ended.len;
            link += 1;
            with_wide_stack(|| dispatch!(level, simd => self.run_link(simd, link, rules)));
            for at in first..self.ended.len {
                let sums = &mut self.sums[usize::from(self.ended.tags[at]) % CAPACITY];
                // A field that only floated has no link.
                (sums.chains, sums.ended_at) = (if sums.score > 0 { link as u16 } else { 0 }, at as u16);
            }
        }
        with_wide_stack(|| {
            dispatch!(level, simd => {
                self.ended.unpack(simd, &mut self.finals);
                self.finish_singly(simd, link, rules);
            });
        });
    }

    #[inline(always)]
    fn finish_singly<S: Simd>(&mut self, simd: S, links_done: usize, rules: &Rules) {
        let (reach, table) = (Reach::new(rules), Table::of(rules.scoring()));
        for at in 0..std::mem::take(&mut self.alive.len) {
            let ending = scored(Board::load(simd, &self.alive.get(at)), reach, table, rules.settles(), links_done);
            let (sums, ended_at) = (&mut self.sums[usize::from(self.alive.tags[at]) % CAPACITY], self.ended.len + at);
            *sums = Sums {
                score: sums.score + ending.score / POINTS_PER_PUYO as u32,
                chains: ending.chains as u16,
                ended_at: ended_at as u16,
            };
            self.finals[ended_at] = ending.planes;
        }
    }

    /// Lists the fields in which something will fall or pop. Most have nothing to do, so they are tested
    /// as they lie, two to a vector, and only the others are turned on their side.
    #[inline(always)]
    fn admit<S: Simd>(&mut self, simd: S, fields: &[Field], rules: &Rules) {
        let (reach, settles) = (Reach::new(rules), rules.settles());
        let (twos, odd_one) = fields.as_chunks::<2>();
        let mut len = 0;
        for (number, [first, second]) in (0..).step_by(2).zip(twos) {
            let cells =
                Board::load_two(simd, first.planes_or_empty(), second.planes_or_empty()).restless(reach, settles);
            let quiet_quarters = cells.bitcast::<u64x4<S>>().simd_eq(0).to_bitmask();
            // Each number is written down, and the next one overwrites it unless it counts.
            self.alive.tags[len % CAPACITY] = number;
            len += usize::from(quiet_quarters & 0b11 != 0b11);
            self.alive.tags[len % CAPACITY] = number + 1;
            len += usize::from(quiet_quarters < 0b1100);
        }
        if odd_one.iter().any(|field| Board::load(simd, field.planes_or_empty()).restless(reach, settles).any()) {
            self.alive.tags[len] = fields.len() as u16 - 1;
            len += 1;
        }
        // The last eight are made up with old tags, which may name no field.
        self.alive.fill(simd, len, |number| fields[usize::from(number).min(fields.len() - 1)].planes_or_empty());
    }

    #[inline(always)]
    fn run_link<S: Simd>(&mut self, simd: S, link: usize, rules: &Rules) {
        let (reach, table, len) = (Reach::new(rules), Table::of(rules.scoring()), std::mem::take(&mut self.alive.len));
        let (power, lookups) = (table.power(link), Lookups::new(simd, table));
        for at in (0..len).step_by(S::u16s::LEN) {
            let Lanes { mut board, tags, in_use } = self.alive.load(simd, at, len);
            if link == 1 && rules.settles() {
                board = board.settled();
            }
            let joins = board.joins(reach);
            let popped = joins.popping();
            let (mut puyos, mut multipliers) = ([0; MOST_LANES], [0; MOST_LANES]);
            let counts = in_use.select(popped.counts(), S::u16s::splat(simd, 0));
            counts.store_slice(&mut puyos[..S::u16s::LEN]);
            let bonuses = lookups.bonuses(board, joins, popped, counts) + power as u16;
            bonuses
                .max(*MULTIPLIERS.start() as u16)
                .min(*MULTIPLIERS.end() as u16)
                .store_slice(&mut multipliers[..S::u16s::LEN]);
            // A lane that is not in use adds nothing.
            for ((&number, puyos), multiplier) in
                self.alive.tags[at..at + S::u16s::LEN].iter().zip(puyos).zip(multipliers)
            {
                self.sums[usize::from(number) % CAPACITY].score += u32::from(puyos) * u32::from(multiplier);
            }

            let board = board.collapsed_by_column(board.erased_by(popped, reach));
            let goes_on = board.joins(reach).cores().fields();
            self.alive.append(&board, tags, in_use & goes_on);
            self.ended.append(&board, tags, in_use & !goes_on);
        }
    }
}

/// The bonus tables as 16 bytes each, which a byte shuffle looks up in every lane at once. Entry 0
/// is 0, so the high byte of a lane stays 0.
struct Lookups<S: Simd> {
    by_size: S::u8s,
    by_colors: S::u8s,
}

impl<S: Simd> Lookups<S> {
    #[inline(always)]
    fn new(simd: S, table: &Table) -> Self {
        let by_size = std::array::from_fn(|size| if size < POP { 0 } else { table.group_bonus(size, POP) as u8 });
        let by_colors = std::array::from_fn(|colors| if colors == 0 { 0 } else { table.color_bonus(colors) as u8 });
        let spread = |bytes: [u8; 16]| S::u8s::block_splat(bytes.simd_into(simd));
        Self { by_size: spread(by_size), by_colors: spread(by_colors) }
    }

    /// The colour and group bonuses of each field, of whose puyos `left` have popped.
    #[inline(always)]
    fn bonuses(
        &self,
        board: Board<Columns<S>>,
        joins: Joins<Columns<S>>,
        mut popped: Columns<S>,
        mut left: S::u16s,
    ) -> S::u16s {
        let mut bonuses = S::u16s::splat(left.token(), 0);
        if left.simd_ge(TWO_GROUPS as u16).any_true() {
            let mut colors = bonuses;
            for puyos in board.by_color(popped) {
                colors = puyos.fields().select(colors + 1, colors);
            }
            bonuses = look_up::<S>(self.by_colors, colors);
        }
        // Each round takes one group out of every field.
        while left.simd_ge(TWO_GROUPS as u16).any_true() {
            let group = joins.flood(popped.first());
            let size = group.counts();
            (popped, left, bonuses) =
                (popped ^ group, left.saturating_sub(size), bonuses + look_up::<S>(self.by_size, size));
        }
        bonuses + look_up::<S>(self.by_size, left)
    }
}

#[inline(always)]
fn look_up<S: Simd>(table: S::u8s, indices: S::u16s) -> S::u16s {
    table.swizzle_dyn_within_blocks(indices.min(15).bitcast::<S::u8s>()).bitcast()
}
