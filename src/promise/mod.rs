//! How likely a field is to grow into a long chain. The beam searches for advice and for the longest chain keep the
//! fields with the most promise.
//!
//! `chains` finds the best chain that a few more puyos would fire. `weights` judges that chain, the field that it
//! would leave, and the field as it is. All of it is in whole numbers, so every processor gives the same ranking.

mod chains;
mod weights;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use self::chains::{Allowance, BestChains, FIELDS};
use crate::engine::bits::board::{Board, Reach};
use crate::engine::with_wide_stack;
use crate::game::planes::Planes;

/// About this many fields are judged in a microsecond.
pub(crate) const FIELDS_PER_WORK: usize = 4;

/// Works out the promise of fields. It holds 300 KB of lists, and is meant to be kept.
pub(crate) struct Judge {
    chains: Box<BestChains>,
    level: Level,
    reach: Reach,
}

impl Judge {
    pub(crate) fn new(level: Level, reach: Reach) -> Self {
        Self { chains: BestChains::new(), level, reach }
    }

    /// Writes the promise of each field, which must be at rest. It does not depend on the other fields.
    pub(crate) fn promises(&mut self, fields: &[Planes], allowance: &Allowance, promises: &mut [i16]) {
        for (fields, promises) in fields.chunks(FIELDS).zip(promises.chunks_mut(FIELDS)) {
            self.chains.find(self.level, fields, allowance, self.reach);
            with_wide_stack(|| dispatch!(self.level, simd => self.weigh(simd, promises)));
        }
    }

    #[inline(always)]
    fn weigh<S: Simd>(&self, simd: S, promises: &mut [i16]) {
        let (BestChains { fields, rest, worth, .. }, lanes) = (&*self.chains, S::u16s::LEN);
        for (first, promises) in (0..).step_by(lanes).zip(promises.chunks_mut(lanes)) {
            let field = Board::side_by_side(simd, &fields[first..first + lanes], |planes| planes);
            let rest = Board::side_by_side(simd, &rest[first..first + lanes], |planes| planes);
            let chain = S::u16s::from_slice(simd, &worth[first..first + lanes]);
            let sums = weights::promise(field, chain, rest, self.reach);
            for (promise, &sum) in promises.iter_mut().zip(sums.as_slice()) {
                *promise = sum.cast_signed();
            }
        }
    }
}
