//! One solution.

use std::fmt;

use crate::game::moves::Move;
use crate::game::placement::Placement;
use crate::game::step::Step;
use crate::words::say_as_text;

/// A way to solve a puzzle. It displays as its placements: `4L 1R`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    moves: Vec<Move>,
}

impl Solution {
    /// `path` has one entry for each step that is played.
    pub(super) fn new(steps: &[Step], path: &[Placement]) -> Self {
        let play = |(step, placement): (&Step, &Placement)| step.played(placement.column(), placement.side());
        Self { moves: steps.iter().zip(path).map(play).collect() }
    }

    /// The moves, nuisance included, up to the one that meets the goal. Replay them under rules
    /// that [wait for the first move](crate::Rules::with_wait_for_move).
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where each pair goes, in order. Drops of nuisance have no placement, and are left out.
    pub fn placements(&self) -> Vec<Placement> {
        self.moves.iter().filter_map(Move::placement).collect()
    }
}

say_as_text!(Solution);

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for played in &self.moves {
            if let Move::Pair { column, side, .. } = played {
                write!(f, "{}{column}{}", std::mem::replace(&mut gap, " "), side.letter())?;
            }
        }
        Ok(())
    }
}
