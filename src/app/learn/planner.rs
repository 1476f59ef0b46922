//! A way to finish a blueprint with the pairs that are going to be dealt, by a beam search.

use rustc_hash::FxHashSet;

use super::blueprint::{Fit, Site, supports};
use crate::app::answer::Hint;
use crate::engine::bits::board::Board;
use crate::engine::bits::vector::Cells;
use crate::{Cell, Move, Pair, Placement, Position};

/// A way is looked for among this many pairs after the moves that are kept.
pub const PAIRS_AHEAD: usize = 24;
const WIDTH: usize = 200;

/// It takes back one move after another, until it finds a way on from those that are left.
pub struct Planner {
    site: Site,
    /// All of them, from the first move on.
    pairs: Vec<Pair>,
    kept: Vec<Move>,
    /// A hint should agree with the ghost, so that is tried first.
    fit: Option<Fit>,
    beam: Vec<(Position, Vec<Placement>)>,
}

impl Planner {
    pub fn new(site: Site, pairs: Vec<Pair>, moves: &[Move]) -> Self {
        let kept = moves[..site.moves_kept(moves)].to_vec();
        let mut planner = Self { site, pairs, kept, fit: None, beam: Vec::new() };
        planner.start(true);
        planner
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// Looks one pair further, and gives the hint if that ends the search. It never proves that there is no way.
    pub fn advance(&mut self) -> Option<Hint> {
        let depth = self.beam.first().map(|(_, line)| line.len()).filter(|&depth| depth < PAIRS_AHEAD);
        let Some(&pair) = depth.and_then(|depth| self.pairs.get(self.kept.len() + depth)) else {
            return self.give_up();
        };
        let (mut seen, mut next) = (FxHashSet::default(), Vec::new());
        for (parent, (before, line)) in self.beam.iter().enumerate() {
            let missing = self.site.missing(*before);
            for (placement, after, chain) in before.successors(pair) {
                if chain.length() > 0 && self.site.is_met_by(*before, pair, placement) {
                    return Some(self.hint(&[&line[..], &[placement]].concat()));
                }
                // A hint must not lead to a move that is then called wrong.
                if self.site.missing(after).is_some_and(|now| Some(now) <= missing) && seen.insert(after) {
                    next.extend(self.cost(after).map(|cost| (cost, parent, placement, after)));
                }
            }
        }
        next.sort_by_key(|&(cost, ..)| cost);
        let best = next.into_iter().take(WIDTH);
        self.beam =
            best.map(|(_, at, placement, after)| (after, [&self.beam[at].1[..], &[placement]].concat())).collect();
        None
    }

    fn start(&mut self, follows_ghost: bool) {
        let position = self.site.positions(&self.kept).pop().unwrap_or_default();
        self.fit = self.site.fit(position).filter(|_| follows_ghost);
        self.beam = vec![(position, Vec::new())];
    }

    fn give_up(&mut self) -> Option<Hint> {
        if self.fit.is_some() {
            self.start(false);
        } else if self.kept.pop().is_some() {
            self.kept.truncate(self.site.moves_kept(&self.kept));
            self.start(true);
        } else {
            return Some(Hint::default());
        }
        None
    }

    fn hint(&self, line: &[Placement]) -> Hint {
        let rest = self.pairs[self.kept.len()..].iter().zip(line).map(|(pair, &placement)| pair.at(placement));
        let solution = self.kept.iter().cloned().chain(rest).collect();
        Hint { moves_kept: self.kept.len(), solution, is_complete: true, idea: None }
    }

    /// How far a field is from firing. `None` if it leads nowhere.
    fn cost(&self, position: Position) -> Option<i32> {
        if self.fit.is_some_and(|fit| !fit.allows(position)) {
            return None;
        }
        let shape = self.fit.map(|fit| fit.shape()).or_else(|| Some(self.site.nearest(position)?.1));
        let (cells, under) = shape.map_or((0, 0), |shape| (shape.cells(), supports(&shape)));
        let occupied = Board::of(&position.0).occupied();
        let count = |cells: u128| cells.count_ones() as i32;
        let (missing, clutter) = (count((cells | under) & !occupied), count(cells.neighbors() & !cells & occupied));

        let triggers = position.triggers(if missing == 0 { 2 } else { 0 });
        let worth = triggers.map(|(trigger, _, chain)| 4 * chain.length().min(self.site.links()) - trigger.puyos());
        let (twos, threes) = position.groups_of_two_and_three();
        let good = 20 * worth.max().unwrap_or(0) + if missing == 0 { 2 * twos + 5 * threes } else { 0 };
        let bad = 12 * position.count(Cell::Nuisance) + position.heights().into_iter().max().unwrap_or(0);
        Some(100 * missing + 3 * clutter + bad as i32 - good as i32)
    }
}
