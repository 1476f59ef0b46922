//! How likely a field is to grow into a long chain. The beam search for the longest chain keeps the
//! fields with the most promise.
//!
//! `chains` finds the best chain that a few more puyos would fire. `weights` judges that chain, the field that it
//! would leave, and the field as it is. All of it is in whole numbers, so every processor gives the same ranking.

mod chains;
mod weights;

use fearless_simd::Level;
use fearless_simd::prelude::*;

use self::chains::Allowance;
pub(crate) use self::chains::{BestChain, BestChains, FIELDS};
pub(crate) use self::weights::LINK;
use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::level::dispatch;
use crate::engine::with_wide_stack;
use crate::game::planes::Planes;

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
            self.chains.promises(self.level, self.reach, promises);
        }
    }
}

impl BestChains {
    /// Writes the promise of each field whose chain has just been found.
    pub(crate) fn promises(&self, level: Level, reach: Reach, promises: &mut [i16]) {
        with_wide_stack(|| dispatch!(level, simd => self.weigh(simd, reach, promises)));
    }

    #[inline(always)]
    fn weigh<S: Simd>(&self, simd: S, reach: Reach, promises: &mut [i16]) {
        let (BestChains { fields, rest, worth, .. }, lanes) = (self, S::u16s::LEN);
        for (first, promises) in (0..).step_by(lanes).zip(promises.chunks_mut(lanes)) {
            let field = Board::side_by_side(simd, &fields[first..first + lanes]);
            let rest = Board::side_by_side(simd, &rest[first..first + lanes]);
            let chain = S::u16s::from_slice(simd, &worth[first..first + lanes]);
            let sums = weights::promise(field, chain, rest, reach);
            for (promise, &sum) in promises.iter_mut().zip(sums.as_slice()) {
                *promise = sum.cast_signed();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::position::Position;
    use crate::engine::bits::tests::levels;
    use crate::game::deal::Deal;
    use crate::game::rules::Rules;

    #[test]
    fn a_promise_depends_on_neither_the_processor_nor_the_other_fields() {
        let (mut rng, mut fields) = (fastrand::Rng::with_seed(4), Vec::new());
        for deal in (0..10).map(Deal::new) {
            let mut position = Position::default();
            position.drop_nuisance([0; 6].map(|_| rng.u8(..2)));
            for pair in (0..50).map(|index| deal.pair(index)) {
                let Some((_, after, _)) = rng.choice(position.successors(pair)) else { break };
                position = after;
                fields.push(position.0);
            }
        }
        let promises = |level: Level, at_once: usize| {
            let (mut judge, mut promises) = (Judge::new(level, Reach::new(&Rules::game())), vec![0; fields.len()]);
            for (fields, promises) in fields.chunks(at_once).zip(promises.chunks_mut(at_once)) {
                judge.promises(fields, &[3; _], promises);
            }
            promises
        };
        let one_by_one = promises(Level::new(), 1);
        assert!(one_by_one.iter().any(|&promise| promise > 1000));
        for level in levels() {
            assert_eq!(promises(level, fields.len()), one_by_one, "{level:?}");
        }
    }
}
