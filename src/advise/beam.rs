//! A beam search that remembers which first moves lead to each of its fields.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use fearless_simd::Level;
use rustc_hash::FxHashMap;

use crate::engine::bits::board::Reach;
use crate::engine::bits::{count_links, may_fire};
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::Planes;
use crate::promise::Judge;

/// A chain of this many links uses up what was built, so the line of play ends there.
pub(super) const SPENT: usize = 5;

/// The fields that are kept after some pairs, the most promising first.
#[derive(Clone, Default)]
pub(super) struct Beam {
    pub fields: Vec<Planes>,
    pub origins: Vec<Origin>,
    pub promises: Vec<i16>,
}

/// How a field was reached.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// The place of the field before it, in the beam of one pair earlier.
    pub parent: u16,
    pub placement: Placement,
    /// The placements of the pair in hand that lead here.
    pub first_moves: Placements,
}

/// Takes a beam one pair further. Its lists are here only to keep their memory.
pub(super) struct Grower {
    judge: Judge,
    level: Level,
    reach: Reach,
    children: Beam,
    places: FxHashMap<Planes, u16>,
    ranking: Vec<(Reverse<i16>, u16)>,
}

impl Grower {
    pub(super) fn new(level: Level, reach: Reach) -> Self {
        let judge = Judge::new(level, reach);
        Self { judge, level, reach, children: Beam::default(), places: FxHashMap::default(), ranking: Vec::new() }
    }

    /// Plays a pair in every way on every field, and reports each chain that does not lose the game.
    /// It returns the number of different fields that the pair can leave.
    pub(super) fn play(&mut self, beam: &Beam, pair: Pair, mut on_chain: impl FnMut(Origin, usize)) -> usize {
        let Beam { fields, origins, .. } = &mut self.children;
        fields.clear();
        origins.clear();
        self.places.clear();
        for ((parent, field), origin) in (0..).zip(&beam.fields).zip(&beam.origins) {
            let loud = may_fire(field, pair);
            for placement in Placements::legal(&field.occupied()).distinct(pair.axis == pair.child) {
                let origin = Origin { parent, placement, first_moves: origin.first_moves };
                let (mut after, mut links) = (field.with_pair(pair, placement), 0);
                if loud.contains(placement) {
                    (after, links) = count_links(self.level, &after, self.reach, false);
                }
                if after.is_lost() {
                    continue;
                }
                if links > 0 {
                    on_chain(origin, links);
                }
                if links >= SPENT {
                    continue;
                }
                match self.places.entry(after) {
                    Entry::Occupied(place) => origins[usize::from(*place.get())].first_moves.0 |= origin.first_moves.0,
                    Entry::Vacant(place) => {
                        place.insert(fields.len() as u16);
                        fields.push(after);
                        origins.push(origin);
                    }
                }
            }
        }
        fields.len()
    }

    /// The most promising of the fields that the last pair left. Of equal ones, the first stay.
    pub(super) fn best(&mut self, width: usize) -> Beam {
        let Beam { fields, origins, promises } = &mut self.children;
        promises.resize(fields.len(), 0);
        self.judge.promises(fields, &[3; _], promises);
        self.ranking.clear();
        self.ranking.extend(promises.iter().map(|&promise| Reverse(promise)).zip(0..));
        if self.ranking.len() > width {
            self.ranking.select_nth_unstable(width);
            self.ranking.truncate(width);
        }
        self.ranking.sort_unstable();
        let kept = || self.ranking.iter().map(|&(_, at)| usize::from(at));
        Beam {
            fields: kept().map(|at| fields[at]).collect(),
            origins: kept().map(|at| origins[at]).collect(),
            promises: kept().map(|at| promises[at]).collect(),
        }
    }
}
