//! Tries some placements of the pair in hand against each other: each gets a beam, and all meet the same futures.

use super::appraiser::Guide;
use super::beam::{Beam, Grower, Node, Step};
use super::future::Futures;
use super::net::LINK;
use super::taste::Taste;
use crate::game::pair::Pair;
use crate::game::placement::Placement;

/// How hard a trial looks.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub guide: Guide,
    pub futures: usize,
    /// The pairs of each future, with the visible ones.
    pub pairs: usize,
    /// The fields that are kept after each pair.
    pub width: usize,
    /// The same after the second visible pair, which is played only once for all futures.
    pub first_width: usize,
}

/// What every trial of one search starts from.
pub(super) struct Situation {
    pub start: Node,
    pub known: Vec<Pair>,
    pub puyos: i32,
}

impl Situation {
    /// What an imagined pair costs, since the search knows it and a player does not. Without that, on a crowded field
    /// it would always see a longer chain just ahead, and never fire.
    fn doubt(&self, guide: Guide, is_first: bool) -> i32 {
        match guide {
            Guide::Net => LINK * 2 / 100 * (self.puyos - 60).max(0),
            // The wide search finds a use for any pair, so the whole cost falls on the first.
            Guide::Promise if is_first => LINK * 18 / 100 * (self.puyos - 61).max(0),
            Guide::Promise => 0,
        }
    }
}

pub(super) struct Trial {
    pub placements: Vec<Placement>,
    effort: Effort,
    taste: Taste,
    futures: Futures,
    /// The beams through the visible pairs, and how many of those they have played.
    trunk: (Vec<Beam>, usize),
    /// The beams in the current future, and the pairs that it still has, the next one last.
    pub branch: (Vec<Beam>, Vec<Pair>),
    /// All the pairs of that future.
    pub pairs: Vec<Pair>,
    sums: Vec<i32>,
    futures_done: usize,
}

impl Trial {
    pub(super) fn new(situation: &Situation, placements: Vec<Placement>, effort: Effort, taste: Taste) -> Self {
        let (futures, sums) = (Futures::new(&situation.start.field, &situation.known), vec![0; placements.len()]);
        let (trunk, branch) = Default::default();
        Self { placements, effort, taste, futures, trunk, branch, pairs: Vec::new(), sums, futures_done: 0 }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.futures_done == self.effort.futures
    }

    pub(super) fn progress(&self) -> f64 {
        self.futures_done as f64 / self.effort.futures as f64
    }

    /// What each placement is worth, as far as the trial has got.
    pub(super) fn values(&self) -> Vec<i32> {
        if self.futures_done > 0 {
            return self.sums.iter().map(|sum| sum / self.futures_done as i32).collect();
        }
        (0..self.placements.len()).map(|at| self.trunk.0.get(at).map_or(0, Beam::value)).collect()
    }

    /// The smallest step. It returns the number of fields that it tried.
    pub(super) fn play_one_pair(&mut self, situation: &Situation, grower: &mut Grower) -> usize {
        let (Effort { guide, width, first_width, .. }, (trunk, played)) = (self.effort, &mut self.trunk);
        if let Some(&pair) = situation.known.get(*played) {
            *played += 1;
            let width = if *played < situation.known.len() { first_width } else { width };
            let step = Step { pair, guide, width, taste: &self.taste, doubt: 0 };
            if *played > 1 {
                return grower.play(trunk, step);
            }
            *trunk = grower.open(situation.start, &self.placements, step);
            return trunk.len();
        }
        let (beams, to_come) = &mut self.branch;
        if to_come.is_empty() {
            self.pairs = self.futures.next(self.effort.pairs);
            (*beams, *to_come) = (trunk.clone(), self.pairs[*played..].iter().rev().copied().collect());
        }
        let doubt = situation.doubt(guide, to_come.len() + *played == self.pairs.len());
        let step = to_come.pop().map(|pair| Step { pair, guide, width, taste: &self.taste, doubt });
        let tried = step.map_or(0, |step| grower.play(beams, step));
        if to_come.is_empty() {
            self.futures_done += 1;
            for (sum, beam) in self.sums.iter_mut().zip(beams) {
                *sum += if guide == Guide::Net { beam.value() } else { beam.credit() };
            }
        }
        tried
    }
}
