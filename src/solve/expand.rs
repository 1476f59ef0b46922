//! The fields that one step leads to.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u16x8};

use super::afloat;
use super::bound::{Bound, Stock};
use super::puzzle::Puzzle;
use super::supply::Supply;
use super::verdict::{Total, judge};
use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::firing::firing_placements;
use crate::engine::bits::level::dispatch;
use crate::game::goal::Goal;
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::Planes;
use crate::game::step::Step;

/// Everything that decides how a puzzle can go on, but for the step that is next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    /// With [hard puyos](super::hard), which no other planes hold.
    pub planes: Planes,
    pub total: Total,
}

/// Where a placement leads. One that fails at once has no `Child`.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub placement: Placement,
    /// `None` if it solves the puzzle.
    pub state: Option<State>,
}

pub(super) struct Expander {
    /// Without drops of nuisance at the end that cannot matter.
    pub steps: Vec<Step>,
    /// Whether the goal can be met, after the first step, by one in which nothing pops.
    pub has_quiet_wins: bool,
    starts_afloat: bool,
    goal: Goal,
    reach: Reach,
    level: Level,
    bound: Bound,
    /// After each step.
    supplies: Vec<Supply>,
}

impl Expander {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let has_quiet_wins = puzzle.goal.feat.is_some_and(|feat| feat.number == 0);
        let mut steps = puzzle.steps.clone();
        if !has_quiet_wins {
            steps.truncate(steps.iter().rposition(|step| matches!(step, Step::Pair { .. })).unwrap_or(0) + 1);
        }

        let (mut supplies, mut supply) = (Vec::new(), Supply::of(&steps));
        for step in &steps {
            supply.take(step);
            supplies.push(supply);
        }
        Self {
            steps,
            has_quiet_wins,
            starts_afloat: puzzle.starts_afloat,
            goal: puzzle.goal.clone(),
            reach: Reach::new(&puzzle.rules),
            level: puzzle.level,
            bound: Bound::new(&puzzle.goal),
            supplies,
        }
    }

    /// Appends the children that step number `depth`, from 0, gives.
    pub(super) fn expand(&mut self, state: &State, depth: usize, children: &mut Vec<Child>) {
        match self.steps[depth] {
            ref step if depth == 0 && self.starts_afloat => {
                for (placement, planes) in afloat::landings(self.level, &state.planes, step, self.reach) {
                    self.resolve_one(&State { planes, ..*state }, placement, depth, children);
                }
            }
            Step::Pair { axis, child } => {
                dispatch!(self.level, simd => self.place(simd, state, Pair { axis, child }, depth, children));
            }
            Step::Nuisance { ref counts } => {
                let planes = state.planes.with_nuisance(counts);
                self.resolve_one(&State { planes, ..*state }, Placement::START, depth, children);
            }
        }
    }

    fn resolve_one(&mut self, landed: &State, placement: Placement, depth: usize, children: &mut Vec<Child>) {
        dispatch!(self.level, simd => {
            self.resolve(Board::load(simd, &landed.planes), landed.total, placement, depth, children);
        });
    }

    #[inline(always)]
    fn place<S: Simd>(
        &mut self,
        simd: S,
        &State { planes, total }: &State,
        pair: Pair,
        depth: usize,
        children: &mut Vec<Child>,
    ) {
        let board = Board::load(simd, &planes);
        let mut placements = Placements::legal(&planes.occupied()).distinct(pair.axis == pair.child);
        // The starting field need not be at rest.
        let judged = if depth == 0 || self.has_quiet_wins { Placements::ALL } else { firing_placements(board, pair) };
        if depth + 1 == self.steps.len() {
            placements.0 &= judged.0;
        }
        let (stock, heights) =
            (Stock::new(board, total, self.supplies[depth]), board.occupied().count_ones().to_array());
        let outlook = self.bound.outlook(&stock, [pair.axis, pair.child]);

        for placement in placements {
            if !self.bound.allows(&outlook, placement, &heights) {
                continue;
            }
            let landed = planes.with_pair(pair, placement);
            if judged.contains(placement) {
                self.resolve(Board::load(simd, &landed), total, placement, depth, children);
            } else if !landed.is_lost() {
                children.push(Child { placement, state: Some(State { planes: landed, total }) });
            }
        }
    }

    /// Runs the chain, and appends the child if it wins or may still.
    #[inline(always)]
    fn resolve<S: Simd>(
        &mut self,
        board: Board<u16x8<S>>,
        mut total: Total,
        placement: Placement,
        depth: usize,
        children: &mut Vec<Child>,
    ) {
        let (board, is_solved) = judge(&self.goal, board, &mut total, self.reach);
        if is_solved {
            children.push(Child { placement, state: None });
        } else if depth + 1 < self.steps.len()
            && !board.planes().is_lost()
            && self.bound.may_win(&Stock::new(board, total, self.supplies[depth]))
        {
            children.push(Child { placement, state: Some(State { planes: board.planes(), total }) });
        }
    }
}
