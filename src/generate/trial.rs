//! Asks the solver whether a puzzle has exactly one solution.

use crate::error::Error;
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::solve::{Puzzle, Solution, Solutions, solve};

/// The work of one turn of a trial. It is small, so that the solver stops soon after a second solution.
pub(super) const WORK_PER_TURN: u32 = 50;

#[derive(Debug)]
pub(super) struct Trial {
    solutions: Solutions,
    found: Vec<Solution>,
}

pub(super) enum Verdict {
    Unique(Solution),
    /// There is no solution, or there are several.
    NotUnique,
}

impl Trial {
    pub(super) fn new(field: &Field, steps: &[Step], goal: &Goal, rules: &Rules) -> Result<Self, Error> {
        Ok(Self { solutions: solve(&Puzzle::new(field, steps, goal, rules)?)?, found: Vec::new() })
    }

    /// Searches for one turn, and gives the verdict once it is known.
    pub(super) fn take_turn(&mut self) -> Option<Verdict> {
        let has_ended = self.solutions.advance(WORK_PER_TURN);
        self.found.extend(self.solutions.take_found());
        match &self.found[..] {
            [] | [_] if !has_ended => None,
            [only] => Some(Verdict::Unique(only.clone())),
            _ => Some(Verdict::NotUnique),
        }
    }
}
