//! The best ways to make a chain longer by adding puyos.
//!
//! Puyos that pop nothing can be added in any order, so each set of them is tried once, column by
//! column, and then with each single puyo that fires it. That is exhaustive up to five puyos.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::setup::Setup;
use super::stack::Stack;
use super::suggestion::Suggestion;
use super::trials::{Stepwise, Trials};
use crate::chain::simulate::fast_planes;
use crate::game::cell::Color;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::message;
use crate::score::outcome::Outcome;

const BUDGET: u64 = 80_000_000;
/// Every way to add up to this many puyos is tried.
const MOST_PUYOS: usize = 5;
const MOST_KEPT: usize = 12;

/// A depth-first search for one added puyo, then for two, and so on.
#[derive(Clone)]
pub(super) struct ExtensionSearch {
    setup: Setup,
    trials: Trials,
    stack: Stack,
    columns: Vec<usize>,
    colors: Vec<Color>,
    /// Whether the vector engine runs the trials.
    is_fast: bool,
    to_beat: usize,
    /// How many puyos are added in this round, and in the last.
    count: usize,
    most: usize,
    /// The puyos that are on the stack.
    added: Vec<Choice>,
    /// The first choice that is still to be tried for the next puyo.
    next: Choice,
    /// By length of chain, column of the last puyo, and reach.
    best: FxHashMap<(usize, usize, bool), Found>,
}

/// A puyo, as its places in `columns` and in `colors`.
#[derive(Clone, Copy, Default)]
struct Choice {
    column: usize,
    color: usize,
}

#[derive(Clone)]
struct Found {
    moves: Vec<Move>,
    outcome: Outcome,
    is_reachable: bool,
    cost: Cost,
}

/// The number of puyos, then the score, which is lowest where no puyo is wasted on a large group, then how high they are built.
type Cost = (usize, u64, usize);

impl ExtensionSearch {
    /// `to_beat` is the length of the chain as it stands.
    pub(super) fn new(setup: Setup, rules: &Rules, to_beat: usize) -> Self {
        let (width, is_fast) = (setup.field.width(), fast_planes(&setup.field, rules).is_some());
        Self {
            // On the vector engine the whole search is short, so it needs no bound.
            trials: Trials::new(rules, if is_fast { u64::MAX } else { BUDGET }),
            stack: Stack::new(&setup.field, rules),
            // Far columns first, before the near ones can wall them off.
            columns: (1..=width.min(2)).chain((3..=width).rev()).collect(),
            colors: setup.colors(4),
            setup,
            is_fast,
            to_beat,
            count: 1,
            most: MOST_PUYOS,
            added: Vec::new(),
            next: Choice::default(),
            best: FxHashMap::default(),
        }
    }

    /// Goes on to a sixth puyo, where there is time for that.
    pub(super) fn with_sixth_puyo(mut self) -> Self {
        if self.is_fast && !self.setup.starts_by_itself() {
            self.most = MOST_PUYOS + 1;
        }
        self
    }

    pub(super) fn found(&self) -> Vec<Suggestion> {
        let suggest = |found: &Found| self.setup.adding(&found.moves, &[], &found.outcome, found.is_reachable);
        distinct(self.best.values().map(suggest).collect())
    }

    pub(super) fn progress(&self) -> f64 {
        if self.trials.stopped_at.is_some() {
            return 1.0;
        }
        // A round takes about eight times as long as the one before it.
        let end_of = |count: usize| 8f64.powi(count as i32 - self.most as i32);
        // The other puyos go only on the first one's column and on later ones, so early columns take longest.
        let first = self.added.first().unwrap_or(&self.next);
        let first = (first.column as f64 + first.color as f64 / self.colors.len() as f64) / self.columns.len() as f64;
        let of_round = 1.0 - (1.0 - first).powi(self.count as i32 - 1);
        let (start, end) = (end_of(self.count - 1), end_of(self.count));
        (start + (end - start) * of_round).max(self.trials.share_spent())
    }

    /// Whether the puyo that follows this many others sets the chain off.
    fn is_trigger(&self, earlier: usize) -> bool {
        earlier + 1 == self.count && !self.setup.starts_by_itself()
    }

    /// With five colours there is time for a sixth puyo only if the quiet ones stay within three columns.
    fn is_too_far(&self, column: usize) -> bool {
        let must_stay_close = self.count > MOST_PUYOS && self.colors.len() > 4 && !self.is_trigger(self.added.len());
        must_stay_close && self.added.iter().any(|other| self.columns[other.column].abs_diff(column) >= 3)
    }

    fn may_try(&mut self) -> bool {
        self.trials.spend(self.colors.len() * if self.is_fast { 1 } else { 4 });
        self.trials.may_try(|| message!("stopped.extensions", count = self.count))
    }

    /// Tries the colours on one column, from this choice on. A last puyo is judged and taken off again.
    /// Any other stays, and the next step goes on from there.
    fn try_column(&mut self, first: Choice) {
        let (column, earlier) = (self.columns[first.column], self.added.len());
        let is_trigger = self.is_trigger(earlier);
        for choice in (first.color..self.colors.len()).map(|color| Choice { color, ..first }) {
            let color = self.colors[choice.color];
            if self.stack.would_pop(color, column) != is_trigger && !self.setup.starts_by_itself() {
                continue;
            }
            self.stack.push(color, column);
            self.added.push(choice);
            if earlier + 1 < self.count {
                // A trigger may go anywhere. Quiet puyos go in the order of `columns`.
                self.next = Choice { column: if self.is_trigger(earlier + 1) { 0 } else { first.column }, color: 0 };
                return;
            }
            self.judge(column);
            self.added.pop();
            self.stack.pop(column);
        }
    }

    /// Takes the latest puyo off, or begins the next round. Returns `false` after the last round.
    fn go_back(&mut self) -> bool {
        if let Some(latest) = self.added.pop() {
            self.stack.pop(self.columns[latest.column]);
            self.next = Choice { color: latest.color + 1, ..latest };
        } else if self.count < self.most {
            (self.count, self.next) = (self.count + 1, Choice::default());
        } else {
            return false;
        }
        true
    }

    fn judge(&mut self, column: usize) {
        let outcome = self.trials.simulate(self.stack.field());
        let chains = outcome.chains();
        if chains <= self.to_beat {
            return;
        }
        let known = |is_reachable: bool| self.best.get(&(chains, column, is_reachable)).map(|found| found.cost);
        if known(true).is_some_and(|cost| cost.0 < self.added.len()) {
            return;
        }
        let puyos = || self.added.iter().map(|choice| (self.colors[choice.color], self.columns[choice.column]));
        let height = puyos().map(|(_, column)| self.stack.top(column).row()).sum();
        let cost = (self.added.len(), outcome.score(), height);
        if known(true).is_some_and(|known| known <= cost) {
            return;
        }
        let moves: Vec<Move> = puyos().map(|(color, column)| Move::single(color, column)).collect();
        let is_reachable = self.setup.field.can_reach(&moves);
        if known(is_reachable).is_none_or(|known| cost < known) {
            self.best.insert((chains, column, is_reachable), Found { moves, outcome, is_reachable, cost });
        }
    }
}

impl Stepwise for ExtensionSearch {
    #[inline]
    fn step(&mut self) -> bool {
        let first = self.next;
        let Some(&column) = self.columns.get(first.column) else { return self.go_back() };
        self.next = Choice { column: first.column + 1, color: 0 };
        let is_begun = first.color > 0;
        if is_begun || self.stack.has_room(column) && !self.is_too_far(column) && self.may_try() {
            self.try_column(first);
        }
        true
    }

    #[inline]
    fn trials(&mut self) -> &mut Trials {
        &mut self.trials
    }
}

/// Longest first. One stays only if no better one is as cheap, or has mostly the same puyos.
fn distinct(mut found: Vec<Suggestion>) -> Vec<Suggestion> {
    found.sort_by_cached_key(|it| {
        let places = Vec::from_iter(it.changes.iter().map(|change| (change.pos.row(), change.pos.column())));
        (
            Reverse(it.chains),
            !it.is_reachable,
            it.changes.len(),
            places.iter().map(|place| place.0).sum::<usize>(),
            places,
        )
    });
    let mut kept: Vec<Suggestion> = Vec::new();
    for next in found {
        let outshines = |better: &Suggestion| {
            let shared = next.changes.iter().filter(|change| better.changes.contains(change)).count();
            let is_alike = better.chains == next.chains
                && (better.changes.len() < next.changes.len() || 2 * shared >= better.changes.len());
            better.is_reachable >= next.is_reachable
                && (is_alike || better.chains > next.chains && better.changes.len() <= next.changes.len())
        };
        if !kept.iter().any(outshines)
            && kept.iter().filter(|it| it.is_reachable == next.is_reachable).count() < MOST_KEPT
        {
            kept.push(next);
        }
    }
    kept
}
