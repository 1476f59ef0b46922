//! Says what many fields are worth, by the net or by their promise.
//!
//! Fields that follow each other in a search differ by a pair or two. So the first layer's sums are kept, and only
//! the inputs that changed are added or taken away. Whole numbers make that exact, whatever came before.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, i16x32};

use super::features::{BITS_PER_SET, Features, SETS, features, for_each_input};
use super::net::{INPUTS, LINK, Net, Row, WIDE};
use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::level::dispatch;
use crate::game::planes::Planes;
use crate::promise::{self, BestChains, FIELDS};

/// What steers a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guide {
    /// The net knows what a field is worth without seeing its chain fired, so it can compare any two placements.
    Net,
    /// The promise of a field is quicker to find, and leads a wide search to longer chains.
    Promise,
}

pub(super) struct Appraiser {
    pub level: Level,
    pub reach: Reach,
    net: Arc<Net>,
    chains: Box<BestChains>,
    last: Features,
    sums: Row,
    /// The inputs that came and those that went. These lists are here only to keep their memory.
    changes: Box<[[u16; INPUTS]; 2]>,
}

impl Appraiser {
    pub(super) fn new(net: Arc<Net>, level: Level, reach: Reach) -> Self {
        let (sums, changes) = (net.first_bias, Box::new([[0; INPUTS]; 2]));
        Self { level, reach, net, chains: BestChains::new(), last: [0; SETS], sums, changes }
    }

    /// Appends the value of each field, which must be at rest.
    pub(super) fn appraise(&mut self, fields: &[Planes], guide: Guide, values: &mut Vec<i32>) {
        for fields in fields.chunks(FIELDS) {
            self.chains.find(self.level, fields, &[3; _], self.reach);
            if guide == Guide::Promise {
                let promises = &mut [0; FIELDS][..fields.len()];
                self.chains.promises(self.level, self.reach, promises);
                values.extend(promises.iter().map(|&promise| i32::from(promise) * (LINK / i32::from(promise::LINK))));
                continue;
            }
            dispatch!(self.level, simd => {
                let mut sums = self.sums.load(simd);
                for (at, field) in fields.iter().enumerate() {
                    sums = self.go_to(simd, sums, features(Board::of(field), &self.chains.best(at), self.reach));
                    values.push(self.net.value(simd, sums));
                }
                sums[0].store_slice(&mut self.sums.0[..WIDE / 2]);
                sums[1].store_slice(&mut self.sums.0[WIDE / 2..]);
            });
        }
    }

    #[inline(always)]
    fn go_to<S: Simd>(&mut self, simd: S, [mut low, mut high]: [i16x32<S>; 2], features: Features) -> [i16x32<S>; 2] {
        let ([came, went], mut counts) = (&mut *self.changes, [0; 2]);
        for (set, (&old, &new)) in self.last.iter().zip(&features).enumerate() {
            // Which way an input changed is unpredictable, so it is sorted without a branch.
            for_each_input(
                set,
                old ^ new,
                #[inline(always)]
                |input| {
                    let has_come = (new >> (input - set * BITS_PER_SET)) as usize & 1;
                    (came[counts[0]], went[counts[1]]) = (input as u16, input as u16);
                    counts = [counts[0] + has_come, counts[1] + 1 - has_come];
                },
            );
        }
        for &input in &came[..counts[0]] {
            let row = self.net.first[usize::from(input)].load(simd);
            (low, high) = (low + row[0], high + row[1]);
        }
        for &input in &went[..counts[1]] {
            let row = self.net.first[usize::from(input)].load(simd);
            (low, high) = (low - row[0], high - row[1]);
        }
        self.last = features;
        [low, high]
    }
}

#[cfg(feature = "train")]
impl Appraiser {
    pub(super) fn use_net(&mut self, net: Net) {
        (self.sums, self.last, self.net) = (net.first_bias, [0; SETS], net.into());
    }

    pub(super) fn features_of(&mut self, fields: &[Planes]) -> Vec<Features> {
        let mut all = Vec::new();
        for fields in fields.chunks(FIELDS) {
            self.chains.find(self.level, fields, &[3; _], self.reach);
            all.extend(
                fields.iter().enumerate().map(|(at, it)| features(Board::of(it), &self.chains.best(at), self.reach)),
            );
        }
        all
    }
}
