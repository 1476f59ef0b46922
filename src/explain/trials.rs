//! Trying things out, within a budget.

use crate::chain::simulate::{fast_planes, simulate};
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::score::outcome::Outcome;
use crate::words::Message;

/// Costs are counted in cells searched. This many take about a microsecond, which is one unit of work.
const CELLS_PER_UNIT: u64 = 100;
/// The vector engine takes about as long for any field.
const FAST_SIMULATION: usize = 15;

#[derive(Clone)]
pub(super) struct Trials {
    rules: Rules,
    budget: u64,
    spent: u64,
    pub stopped_at: Option<Message>,
}

impl Trials {
    /// The budget is in cells searched, of which a hundred million take about a second.
    pub(super) fn new(rules: &Rules, budget: u64) -> Self {
        Self { rules: rules.clone(), budget, spent: 0, stopped_at: None }
    }

    /// Whether there is budget left. If not, the first `place` that asked is remembered.
    #[inline]
    pub(super) fn may_try(&mut self, place: impl FnOnce() -> Message) -> bool {
        if self.spent >= self.budget {
            self.stopped_at.get_or_insert_with(place);
        }
        self.spent < self.budget
    }

    /// Takes the rest of the budget away, so that the search stops at its next trial.
    pub(super) fn cancel(&mut self) {
        self.budget = 0;
    }

    /// The chain that the last move sets off. `None` if anything pops before it, or has no room.
    pub(super) fn fire(&mut self, field: &Field, moves: &[Move]) -> Option<Outcome> {
        let mut field = field.clone();
        for played in moves {
            if self.simulate(&field).chains() > 0 || played.land(&mut field).landed.is_empty() {
                return None;
            }
        }
        Some(self.simulate(&field))
    }

    #[inline]
    pub(super) fn simulate(&mut self, field: &Field) -> Outcome {
        let outcome = simulate(field, &self.rules);
        let is_fast = fast_planes(field, &self.rules).is_some();
        self.spend(if is_fast { FAST_SIMULATION } else { cost_on_grid(field, &outcome) });
        outcome
    }

    #[inline]
    pub(super) fn spend(&mut self, cells: usize) {
        self.spent += cells as u64;
    }

    /// The units of work that have been done.
    #[inline]
    pub(super) fn work_done(&self) -> u64 {
        self.spent / CELLS_PER_UNIT
    }

    /// How much of the budget has gone, from 0 to 1.
    pub(super) fn share_spent(&self) -> f64 {
        (self.spent as f64 / self.budget.max(1) as f64).min(1.0)
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }
}

/// Setting a simulation up costs about three searches, and deep recursion far more per puyo.
fn cost_on_grid(field: &Field, outcome: &Outcome) -> usize {
    let filled = |field: &Field| field.cells().filter(|&(_, cell)| cell != Cell::Empty).count();
    let popped =
        if field.planes().is_some() || outcome.chains() == 0 { 0 } else { filled(field) - filled(outcome.field()) };
    field.width() * field.height() * (outcome.chains() + 3) + 20 * popped
}

/// A search for suggestions that is made of short steps, so that it can pause after any of them.
pub(super) trait Stepwise {
    /// Does one step. Returns `false` if there was none left.
    fn step(&mut self) -> bool;

    fn trials(&mut self) -> &mut Trials;

    /// Does steps until the work is used up, and at least one. Returns whether the search has ended.
    fn advance(&mut self, work: &mut u32) -> bool {
        let start = self.trials().work_done();
        loop {
            let has_ended = self.trials().stopped_at.is_some() || !self.step();
            let done = self.trials().work_done() - start;
            if has_ended || done >= u64::from(*work) {
                *work = u64::from(*work).saturating_sub(done) as u32;
                return has_ended;
            }
        }
    }

    /// Ends the search at its next trial, which then says where it stopped.
    fn stop(&mut self) {
        self.trials().cancel();
        while !self.advance(&mut { u32::MAX }) {}
    }
}
