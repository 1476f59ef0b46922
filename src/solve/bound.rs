//! Whether enough puyos are left for the goal.
//!
//! Puyos never change column, and a group has a puyo in every column that it spans. So a colour can
//! pop only within a run of neighbouring columns that hold four of it between them. The bound lets
//! the puyos still to come go anywhere, or be thrown away, and takes the best case.

use super::verdict::Total;
use crate::cell::{Cell, Color};
use crate::goal::{Feat, Goal, Measure};
use crate::planes::COLUMNS;

/// How many puyos of one colour each column holds, four bits to a column.
pub(super) type Spread = u32;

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
/// Lower than any sum of worths can make up for.
const HOPELESS: i64 = i32::MIN as i64;

impl Bound {
    pub(super) fn new(goal: &Goal) -> Self {
        Self { goal: goal.clone(), cache: vec![(u32::MAX, Prospect::default()); 1 << CACHE_BITS] }
    }

    /// What the worths of the five colours must add up to. `nuisance` is all that there is or will be.
    pub(super) fn need(&self, total: Total, nuisance: u32) -> i64 {
        let Some(Feat { measure, target, number, at_least }) = self.goal.feat else { return 0 };
        let done = if measure == Measure::TotalColors { total.count_ones() } else { total };
        let nuisance = if target.includes(Cell::Nuisance) { nuisance } else { 0 };
        match measure {
            _ if done > number && !at_least => -HOPELESS,
            Measure::Connected => 1,
            Measure::Puyos | Measure::TotalPuyos => i64::from(number) - i64::from(done) - i64::from(nuisance),
            _ => i64::from(number) - i64::from(done),
        }
    }

    /// The most that a colour could add towards the goal's number.
    #[inline(always)]
    pub(super) fn worth(&mut self, color: Color, spread: Spread, to_come: u16, total: Total) -> i64 {
        let Prospect { groups, popped, can_clear } = self.prospect(spread, to_come);
        if !can_clear && self.goal.clear.is_some_and(|target| target.includes(color.into())) {
            return 2 * HOPELESS;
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
