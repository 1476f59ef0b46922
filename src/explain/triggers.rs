//! The ways to fire a field: one to three puyos of one colour in one column, or any pair.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::vec;

use super::setup::Setup;
use super::stack::Stack;
use super::suggestion::Suggestion;
use super::trials::{Stepwise, Trials};
use crate::game::cell::Color;
use crate::game::moves::{Move, Side};
use crate::game::rules::Rules;
use crate::message;
use crate::score::outcome::Outcome;

const BUDGET: u64 = 200_000_000;

#[derive(Clone)]
pub(super) struct TriggerSearch {
    setup: Setup,
    trials: Trials,
    stack: Stack,
    untried: vec::IntoIter<Candidate>,
    /// What one puyo fires, which a pair must beat to be worth listing.
    alone: HashMap<(Color, usize), usize>,
    /// The places and results of the pairs that are listed.
    seen: HashSet<(usize, Side, usize, u64)>,
    found: Vec<Suggestion>,
}

#[derive(Clone, Copy)]
enum Candidate {
    OneColor { color: Color, column: usize },
    Pair { axis: Color, child: Color, column: usize, side: Side },
}

impl TriggerSearch {
    pub(super) fn new(setup: Setup, rules: &Rules) -> Self {
        let (width, colors, mut candidates) = (setup.field.width(), setup.colors(1), Vec::new());
        for column in 1..=width {
            candidates.extend(colors.iter().map(|&color| Candidate::OneColor { color, column }));
        }
        // A colour that is not in play joins nothing, which can be just what is wanted.
        let colors = setup.colors(colors.len() + 1);
        let places = (1..=width).map(|column| (column, Side::Up)).chain((1..width).map(|column| (column, Side::Right)));
        for (column, side) in places {
            for &axis in &colors {
                let children = colors.iter().filter(|&&child| (child, side) != (axis, Side::Up));
                candidates.extend(children.map(|&child| Candidate::Pair { axis, child, column, side }));
            }
        }
        Self {
            stack: Stack::new(&setup.field, rules),
            setup,
            trials: Trials::new(rules, BUDGET),
            untried: candidates.into_iter(),
            alone: HashMap::new(),
            seen: HashSet::new(),
            found: Vec::new(),
        }
    }

    /// What a player can reach comes first, and then the longest chain.
    pub(super) fn take_found(&mut self) -> Vec<Suggestion> {
        self.found.sort_by_key(|trigger| {
            (!trigger.is_reachable, Reverse(trigger.chains), Reverse(trigger.score), trigger.changes.len())
        });
        std::mem::take(&mut self.found)
    }

    /// More puyos are listed only if they make a longer chain than fewer do.
    fn try_one_color(&mut self, color: Color, column: usize) {
        let (one, two) = (Move::single(color, column), Move::pair(color, color, column, Side::Up));
        let most = if self.stack.would_pop(color, column) { 2 } else { 3 };
        let mut longest = 0;
        for (count, moves) in (1..=most).zip([vec![one.clone()], vec![two.clone()], vec![one, two]]) {
            let Some(outcome) = self.fired(&vec![(color, column); count]) else { continue };
            if outcome.chains() > longest {
                longest = outcome.chains();
                if count == 1 {
                    self.alone.insert((color, column), longest);
                }
                self.keep(&moves, &outcome);
            }
        }
    }

    fn try_pair(&mut self, axis: Color, child: Color, column: usize, side: Side) {
        let puyos = [(axis, column), (child, side.child_column(column))];
        let Some(outcome) = self.fired(&puyos) else { return };
        let lowest = if side == Side::Up { &puyos[..1] } else { &puyos[..] };
        let beats_one_puyo =
            lowest.iter().filter_map(|puyo| self.alone.get(puyo)).all(|&alone| outcome.chains() > alone);
        // Pairs that differ only in a colour that makes no difference count as one.
        if beats_one_puyo && self.seen.insert((column, side, outcome.chains(), outcome.score())) {
            self.keep(&[Move::pair(axis, child, column, side)], &outcome);
        }
    }

    fn keep(&mut self, moves: &[Move], outcome: &Outcome) {
        self.found.push(self.setup.adding(moves, &[], outcome, self.setup.field.can_reach(moves)));
    }

    /// The chain of these puyos landing at once, if they have room and pop.
    fn fired(&mut self, puyos: &[(Color, usize)]) -> Option<Outcome> {
        let Self { stack, trials, .. } = self;
        let (mut landed, mut pops) = (0, false);
        while let Some(&(color, column)) = puyos.get(landed).filter(|&&(_, column)| stack.has_room(column)) {
            pops |= stack.would_pop(color, column);
            stack.push(color, column);
            landed += 1;
        }
        trials.spend(4 * landed);
        let is_tried =
            pops && landed == puyos.len() && trials.may_try(|| message!("stopped.triggers", column = puyos[0].1));
        let outcome = is_tried.then(|| trials.simulate(stack.field()));
        puyos[..landed].iter().for_each(|&(_, column)| stack.pop(column));
        outcome
    }
}

impl Stepwise for TriggerSearch {
    fn step(&mut self) -> bool {
        match self.untried.next() {
            Some(Candidate::OneColor { color, column }) => self.try_one_color(color, column),
            Some(Candidate::Pair { axis, child, column, side }) => self.try_pair(axis, child, column, side),
            None => return false,
        }
        true
    }

    fn trials(&mut self) -> &mut Trials {
        &mut self.trials
    }
}
