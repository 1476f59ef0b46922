//! One beam search through one sequence of pairs, a pair at a time.

use super::beam::{Beam, Grower, Origin};
use crate::game::moves::Move;
use crate::game::pair::Pair;
use crate::game::placement::Placement;
use crate::game::planes::Planes;

/// Credit is counted in hundredths of a link.
pub(super) const LINK: i32 = 100;
/// Against each pair that a chain must wait for, since each brings a risk.
const WAIT: i32 = 5;
/// For each pair that is survived. It decides where no chain is in sight.
const SURVIVAL: i32 = 30;
/// The search knows the pairs that it imagines, and a player does not. On a crowded field that matters: it would always
/// see a longer chain just ahead, and never fire. So such a chain loses this for each puyo beyond `ROOMY`.
const CROWDING: i32 = 18;
const ROOMY: u32 = 61;

/// What a chain loses if it needs pairs that cannot be seen yet.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    known_pairs: usize,
    cost: i32,
}

impl Doubt {
    pub(super) fn new(field: &Planes, known_pairs: usize) -> Self {
        let puyos: u32 = field.occupied().iter().map(|column| column.count_ones()).sum();
        Self { known_pairs, cost: CROWDING * puyos.saturating_sub(ROOMY) as i32 }
    }

    fn of_chain(self, pairs: usize) -> i32 {
        if pairs > self.known_pairs { self.cost } else { 0 }
    }
}

#[derive(Clone)]
pub(super) struct Line {
    beam: Beam,
    doubt: Doubt,
    /// The origins of each earlier beam.
    history: Vec<Vec<Origin>>,
    /// For each first move, by its index: the best that has come of it.
    pub credits: [i32; Placement::COUNT],
    /// The longest chain: its links, the pairs before it, and the move that fires it.
    longest: Option<(usize, usize, Origin)>,
}

impl Line {
    /// Starts from the fields that the pair in hand leaves.
    pub(super) fn new(beam: Beam, doubt: Doubt) -> Self {
        Self { beam, doubt, history: Vec::new(), credits: [0; _], longest: None }
    }

    pub(super) fn beam(&self) -> &Beam {
        &self.beam
    }

    pub(super) fn pairs_played(&self) -> usize {
        self.history.len() + 1
    }

    pub(super) fn longest(&self) -> usize {
        self.longest.map_or(0, |(links, ..)| links)
    }

    /// Plays a pair and keeps the best fields. It returns the number of fields that it tried.
    pub(super) fn play(&mut self, grower: &mut Grower, pair: Pair, width: usize) -> usize {
        let before = self.pairs_played();
        let mut raise = |origin: Origin, credit: i32| {
            for first in origin.first_moves {
                self.credits[first.index()] = self.credits[first.index()].max(credit);
            }
        };
        let tried = grower.play(&self.beam, pair, |origin, links| {
            raise(origin, LINK * links as i32 - WAIT * before as i32 - self.doubt.of_chain(before + 1));
            if self.longest.is_none_or(|(longest, ..)| links > longest) {
                self.longest = Some((links, before, origin));
            }
        });
        let next = grower.best(width);
        next.origins.iter().for_each(|&origin| raise(origin, SURVIVAL * before as i32));
        self.history.push(std::mem::replace(&mut self.beam, next).origins);
        tried
    }

    /// The moves up to the longest chain, given the pairs that were played.
    pub(super) fn moves_to_longest(&self, pairs: &[Pair]) -> Option<Vec<Move>> {
        let (_, before, mut origin) = self.longest?;
        let mut path = vec![origin.placement];
        for origins in self.history[..before].iter().rev() {
            origin = origins[usize::from(origin.parent)];
            path.push(origin.placement);
        }
        Some(pairs.iter().zip(path.into_iter().rev()).map(|(pair, placement)| pair.at(placement)).collect())
    }
}
