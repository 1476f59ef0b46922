//! The smallest changes that make a chain longer.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::setup::Setup;
use super::suggestion::{Change, Suggestion};
use super::trials::{Stepwise, Trials};
use crate::chain::event::Event;
use crate::chain::order::Order;
use crate::chain::trace::Trace;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::message;

/// A 16×27 field with a 108-chain has all its single changes tried.
const BUDGET: u64 = 200_000_000;
/// Each kept fix may hold a whole field, so their number is bounded too.
const MOST_FIXES: usize = 200;
/// What a trial costs besides its simulation, in cells searched.
const TRIAL_COST: usize = 40;

/// Tries each change to each puyo, then each added puyo, and then each two added puyos.
#[derive(Clone)]
pub(super) struct FixSearch {
    setup: Setup,
    trials: Trials,
    /// The length to beat.
    chains: usize,
    colors: Vec<Color>,
    puyos: Vec<Pos>,
    singles: Vec<Move>,
    /// For each of the `singles` that has been tried: the longer of its chain and the one to beat.
    alone: Vec<usize>,
    steps_done: usize,
    fixes: Vec<Suggestion>,
}

impl FixSearch {
    /// `order` is the chain as it stands.
    pub(super) fn new(setup: Setup, rules: &Rules, order: &Order) -> Self {
        // A colour that is not in play joins nothing, which can be just what is wanted.
        let (field, colors) = (&setup.field, setup.colors(setup.colors(0).len() + 1));
        let singles = (1..=field.width())
            .filter(|&column| field.top(column) < field.height())
            .flat_map(|column| colors.iter().map(move |&color| Move::single(color, column)))
            .collect();
        let is_puyo = |&(_, cell): &(Pos, Cell)| matches!(cell, Cell::Puyo(_) | Cell::Nuisance);
        let mut puyos: Vec<Pos> = field.cells().filter(is_puyo).map(|(pos, _)| pos).collect();
        // What goes last, or never, is the likeliest fault, and so is tried before the budget can run out.
        puyos.sort_by_key(|&pos| Reverse(order.link_of(pos).unwrap_or(usize::MAX)));
        Self {
            setup,
            trials: Trials::new(rules, BUDGET),
            chains: order.report.outcome().chains(),
            colors,
            puyos,
            singles,
            alone: Vec::new(),
            steps_done: 0,
            fixes: Vec::new(),
        }
    }

    pub(super) fn into_found(mut self) -> Vec<Suggestion> {
        self.rank();
        self.fixes
    }

    pub(super) fn progress(&self) -> f64 {
        let steps = self.edits() + self.singles.len() + self.singles.len().pow(2);
        if self.steps_done == steps || self.trials.stopped_at.is_some() {
            return 1.0;
        }
        (self.steps_done as f64 / steps as f64).max(self.trials.share_spent())
    }

    /// Each puyo may take any colour, or be removed.
    fn edits(&self) -> usize {
        self.puyos.len() * (self.colors.len() + 1)
    }

    fn edit(&self, number: usize) -> Change {
        let (puyo, color) = (number / (self.colors.len() + 1), number % (self.colors.len() + 1));
        let (pos, after) = (self.puyos[puyo], self.colors.get(color).map_or(Cell::Empty, |&color| color.into()));
        Change { pos, before: self.setup.field.at(pos), after }
    }

    /// Two puyos must do better than either does alone. Their order matters only within a column.
    fn try_two(&mut self, first: usize, second: usize) {
        if first / self.colors.len() <= second / self.colors.len() {
            let puyos = [self.singles[first].clone(), self.singles[second].clone()];
            self.try_adding(&puyos, self.alone[first].max(self.alone[second]));
        }
    }

    fn try_edit(&mut self, change: Change) {
        if change.after == change.before || !self.trials.may_try(|| message!("stopped.changes", pos = change.pos)) {
            return;
        }
        let mut field = self.setup.field.clone();
        field.put(change.pos, change.after);
        if change.after == Cell::Empty {
            field = field.settled();
        }
        let trigger = &self.setup.trigger;
        if let Some(outcome) = self.trials.fire(&field, trigger).filter(|outcome| outcome.chains() > self.chains) {
            self.keep(self.setup.changing(change, field, &outcome));
        }
    }

    /// Returns the longer of `to_beat` and the chain that the puyos give.
    fn try_adding(&mut self, puyos: &[Move], to_beat: usize) -> usize {
        let Setup { field: start, trigger, .. } = &self.setup;
        let count = puyos.len();
        if !self.trials.may_try(|| message!("stopped.additions", count, column = puyos[0].puyos()[0].0)) {
            return to_beat;
        }
        let mut field = start.clone();
        let landed: Vec<Pos> = puyos.iter().flat_map(|played| played.land(&mut field).landed).collect();
        if landed.len() < puyos.len() {
            return to_beat;
        }
        let Some(outcome) = self.trials.fire(&field, trigger).filter(|outcome| outcome.chains() > to_beat) else {
            return to_beat;
        };
        if trigger.is_empty() && self.pops_at_once(&field, &landed) {
            return to_beat;
        }
        self.keep(self.setup.adding(puyos, trigger, &outcome, start.can_reach(&[puyos, trigger].concat())));
        outcome.chains()
    }

    /// In a field that starts by itself, a puyo that joins the first link has set it off early.
    fn pops_at_once(&self, field: &Field, landed: &[Pos]) -> bool {
        let mut events = Trace::of_field(field, self.trials.rules());
        let first = events.find_map(|event| if let Event::Link { erased, .. } = event { Some(erased) } else { None });
        first.is_some_and(|erased| landed.iter().any(|pos| erased.contains(pos)))
    }

    fn keep(&mut self, fix: Suggestion) {
        self.fixes.push(fix);
        if self.fixes.len() == 2 * MOST_FIXES {
            self.rank();
        }
    }

    /// Fixes that differ only in a colour that makes no difference count as one.
    fn rank(&mut self) {
        self.fixes.sort_by_key(|fix| (Reverse(fix.chains), fix.changes.len(), Reverse(fix.score)));
        let mut seen = HashSet::new();
        let places = |fix: &Suggestion| fix.changes.iter().map(|change| change.pos).collect::<Vec<Pos>>();
        self.fixes.retain(|fix| seen.insert((places(fix), fix.chains, fix.score)));
        self.fixes.truncate(MOST_FIXES);
    }
}

impl Stepwise for FixSearch {
    fn step(&mut self) -> bool {
        let (number, edits, singles) = (self.steps_done, self.edits(), self.singles.len());
        if number < edits {
            self.try_edit(self.edit(number));
        } else if number < edits + singles {
            let chains = self.try_adding(&[self.singles[number - edits].clone()], self.chains);
            self.alone.push(chains);
        } else if number < edits + singles + singles * singles {
            let two = number - edits - singles;
            self.try_two(two / singles, two % singles);
        } else {
            return false;
        }
        self.trials.spend(TRIAL_COST);
        self.steps_done += 1;
        true
    }

    fn trials(&mut self) -> &mut Trials {
        &mut self.trials
    }
}
