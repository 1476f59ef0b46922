//! Many fields at once, breadth first: every field's first link, then every second link, and so on.
//!
//! Each link is a few passes over a list of the fields that still pop. The vector passes work on
//! four fields at a time. The scalar passes sort fields into lists by always writing and
//! only sometimes advancing, so that no branch depends on one field.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8, u16x32, u64x8};

use super::board::{Board, Reach, TWO_GROUPS, flood};
use super::vector::{count, first, load};
use super::{Ending, POP};
use crate::field::Field;
use crate::planes::{Plane, Planes};
use crate::rules::Rules;
use crate::score::{self, Table};

/// Few enough to stay in the first-level cache. A field's number fits a `u8`.
pub(crate) const CAPACITY: usize = 256;
/// The fields in one vector: a 512-bit register, or several narrower ones whose work overlaps.
const WIDTH: usize = 4;

/// Lists exactly 4 KiB apart stall the processor, which mistakes one for another.
const SKEWED: usize = CAPACITY + 5 * WIDTH;
/// Room for five colours of every field, rounded up so that a remainder is cheap.
const FLOODS: usize = 8 * CAPACITY;

/// Planes in a row, so that one load takes several.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct List<const N: usize>([Plane; N]);

impl<const N: usize> List<N> {
    const EMPTY: Self = Self([[0; 8]; N]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> u16x32<S> {
        u16x32::from_slice(simd, self.0[at..at + WIDTH].as_flattened())
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, at: usize, cells: u16x32<S>) {
        cells.store_slice(self.0[at..at + WIDTH].as_flattened_mut());
    }
}

pub(crate) struct Batch {
    /// The results, by the field's number. `finals` is written only for a field that has changed.
    chains: [u8; CAPACITY],
    scores: [u32; CAPACITY],
    has_changed: [bool; CAPACITY],
    finals: [Planes; CAPACITY],
    /// The fields that are still alive: their planes, what pops, and their numbers.
    planes: [List<SKEWED>; 3],
    popped: List<SKEWED>,
    owners: [u8; CAPACITY],
    sizes: [u8; CAPACITY],
    bonuses: [u32; CAPACITY],
    floods: Floods,
}

/// Popped puyos of one colour that may be several groups, and whose they are.
struct Floods {
    puyos: List<FLOODS>,
    groups: List<FLOODS>,
    owners: [u8; FLOODS],
}

impl Batch {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            chains: [0; CAPACITY],
            scores: [0; CAPACITY],
            has_changed: [false; CAPACITY],
            finals: [Planes::default(); CAPACITY],
            planes: [List::EMPTY; 3],
            popped: List::EMPTY,
            owners: [0; CAPACITY],
            sizes: [0; CAPACITY],
            bonuses: [0; CAPACITY],
            floods: Floods { puyos: List::EMPTY, groups: List::EMPTY, owners: [0; FLOODS] },
        })
    }

    /// How the field in this place of the last run ended, given how it started.
    #[inline]
    pub(crate) fn ending(&self, at: usize, start: &Planes) -> Ending {
        let planes = *select_unpredictable(self.has_changed[at], &self.finals[at], start);
        Ending { planes, chains: self.chains[at].into(), score: self.scores[at] }
    }

    /// Runs the first [`CAPACITY`] fields. One that has no planes counts as empty.
    pub(crate) fn run(&mut self, level: Level, fields: &[Field], rules: &Rules) {
        dispatch!(level, simd => self.run_with(simd, &fields[..fields.len().min(CAPACITY)], rules));
    }

    #[inline(always)]
    fn run_with<S: Simd>(&mut self, simd: S, fields: &[Field], rules: &Rules) {
        let (reach, table) = (Reach::new(rules), Table::of(rules.scoring()));
        let mut alive = self.admit(simd, fields, reach);
        for at in (0..alive).step_by(WIDTH) {
            let board = self.board(simd, at);
            self.find_pops(at, if rules.settles() { board.settled() } else { board }, reach);
        }
        for link in 1.. {
            alive = self.retire(simd, alive, link - 1);
            if alive == 0 {
                break;
            }
            self.score(simd, alive, link.into(), table);
            for at in (0..alive).step_by(WIDTH) {
                let board = self.board(simd, at);
                let erased = board.erased_by(self.popped.load(simd, at), reach);
                self.find_pops(at, board.packed::<2>(board.occupied() & !erased), reach);
            }
        }
    }

    /// Lists the fields in which something may happen, and returns how many they are.
    #[inline(always)]
    fn admit<S: Simd>(&mut self, simd: S, fields: &[Field], reach: Reach) -> usize {
        // Two bits for each field, one per half of its columns. The last few fields are always listed.
        let (fours, rest) = fields.as_chunks::<WIDTH>();
        let mut restless = [0u8; CAPACITY / WIDTH + 8];
        restless[fours.len()] = ((1u32 << (2 * rest.len())) - 1) as u8;
        for (bits, four) in restless.iter_mut().zip(fours) {
            let board =
                Board { low: gather(simd, four, 0), middle: gather(simd, four, 1), high: gather(simd, four, 2) };
            *bits = board.restless(reach).bitcast::<u64x8<S>>().simd_ne(0).to_bitmask() as u8;
        }
        self.chains.fill(0);
        self.scores.fill(0);
        self.has_changed.fill(false);

        let mut alive = 0;
        for (first, &word) in (0..fields.len()).step_by(32).zip(restless.as_chunks().0) {
            let halves = u64::from_le_bytes(word);
            let mut bits = (halves | halves >> 1) & 0x5555_5555_5555_5555;
            while bits != 0 {
                let owner = first + bits.trailing_zeros() as usize / 2;
                for (list, plane) in self.planes.iter_mut().zip(&fields[owner].planes_or_empty().0) {
                    list.0[alive % CAPACITY] = *plane;
                }
                (self.owners[alive % CAPACITY], self.has_changed[owner % CAPACITY]) = (owner as u8, true);
                (alive, bits) = (alive + 1, bits & (bits - 1));
            }
        }
        alive
    }

    #[inline(always)]
    fn find_pops<S: Simd>(&mut self, at: usize, board: Board<u16x32<S>>, reach: Reach) {
        let joins = board.joins(reach);
        self.popped.store(at, joins.grown(joins.cores()));
        self.planes[0].store(at, board.low);
        self.planes[1].store(at, board.middle);
        self.planes[2].store(at, board.high);
    }

    /// Closes up the list round the fields that pop, and returns how many they are.
    #[inline(always)]
    fn retire<S: Simd>(&mut self, simd: S, alive: usize, chains: u8) -> usize {
        let (mut popping, mut ended, mut kept) = ([0; CAPACITY], [0; CAPACITY], 0);
        for at in 0..alive.min(CAPACITY) {
            // The remainders change nothing, but spare the bounds checks.
            let size = count(load(simd, &self.popped.0[at]));
            (popping[kept % CAPACITY], ended[(at - kept) % CAPACITY]) = (at as u8, at as u8);
            self.sizes[kept % CAPACITY] = size as u8;
            kept += usize::from(size > 0);
        }
        let [low, middle, high] = &mut self.planes;
        for at in ended[..alive - kept].iter().map(|&at| usize::from(at)) {
            let owner = usize::from(self.owners[at]);
            self.chains[owner] = chains;
            let Planes(planes) = &mut self.finals[owner];
            (planes[0], planes[1], planes[2]) = (low.0[at], middle.0[at], high.0[at]);
        }
        for (to, at) in popping[..kept].iter().map(|&at| usize::from(at)).enumerate() {
            (low.0[to], middle.0[to], high.0[to]) = (low.0[at], middle.0[at], high.0[at]);
            (self.popped.0[to], self.owners[to]) = (self.popped.0[at], self.owners[at]);
        }
        kept
    }

    #[inline(always)]
    fn score<S: Simd>(&mut self, simd: S, alive: usize, link: usize, table: &Table) {
        let (mut crowded, mut waiting) = ([0; CAPACITY], 0);
        for at in 0..alive.min(CAPACITY) {
            let size = usize::from(self.sizes[at]);
            self.bonuses[at] = table.lone_group_bonus(size);
            crowded[waiting % CAPACITY] = at as u8;
            waiting += usize::from(size >= TWO_GROUPS);
        }

        let mut floods = 0;
        for &owner in &crowded[..waiting] {
            let (at, mut colors, mut bonus) = (usize::from(owner), 0, 0);
            for puyos in self.get(simd, at).by_color(load(simd, &self.popped.0[at])) {
                let size = count(puyos);
                colors += usize::from(size > 0);
                bonus += table.lone_group_bonus(size);
                (self.floods.puyos.0[floods % FLOODS], self.floods.owners[floods % FLOODS]) = (puyos.to_array(), owner);
                floods += usize::from(size >= TWO_GROUPS);
            }
            self.bonuses[at] = bonus + table.color_bonus(colors);
        }
        while floods > 0 {
            floods = self.floods.take_a_group_from_each(simd, floods, table, &mut self.bonuses);
        }

        let power = table.power(link);
        for at in 0..alive.min(CAPACITY) {
            let points = score::points(self.sizes[at].into(), power + self.bonuses[at]);
            self.scores[usize::from(self.owners[at])] += points as u32;
        }
    }

    #[inline(always)]
    fn board<S: Simd>(&self, simd: S, at: usize) -> Board<u16x32<S>> {
        let [low, middle, high] = &self.planes;
        Board { low: low.load(simd, at), middle: middle.load(simd, at), high: high.load(simd, at) }
    }

    #[inline(always)]
    fn get<S: Simd>(&self, simd: S, at: usize) -> Board<u16x8<S>> {
        let [low, middle, high] = &self.planes;
        Board { low: load(simd, &low.0[at]), middle: load(simd, &middle.0[at]), high: load(simd, &high.0[at]) }
    }
}

/// One plane of four fields.
#[inline(always)]
fn gather<S: Simd>(simd: S, [a, b, c, d]: &[Field; WIDTH], plane: usize) -> u16x32<S> {
    let first = load(simd, &a.planes_or_empty().0[plane]).combine(load(simd, &b.planes_or_empty().0[plane]));
    let second = load(simd, &c.planes_or_empty().0[plane]).combine(load(simd, &d.planes_or_empty().0[plane]));
    first.combine(second)
}

impl Floods {
    /// Returns how many entries may still hold several groups.
    #[inline(always)]
    fn take_a_group_from_each<S: Simd>(
        &mut self,
        simd: S,
        entries: usize,
        table: &Table,
        bonuses: &mut [u32; CAPACITY],
    ) -> usize {
        for at in 0..entries.next_multiple_of(WIDTH) {
            self.groups.0[at] = first(load(simd, &self.puyos.0[at])).to_array();
        }
        for at in (0..entries).step_by(WIDTH) {
            self.groups.store(at, flood(self.groups.load(simd, at), self.puyos.load(simd, at)));
        }
        let mut kept = 0;
        for at in 0..entries {
            let (group, owner) = (load(simd, &self.groups.0[at]), self.owners[at]);
            let rest = load(simd, &self.puyos.0[at]) ^ group;
            bonuses[usize::from(owner)] += table.group_bonus(count(group), POP) + table.lone_group_bonus(count(rest));
            (self.puyos.0[kept], self.owners[kept]) = (rest.to_array(), owner);
            kept += usize::from(count(rest) >= TWO_GROUPS);
        }
        kept
    }
}
