//! How the moves of a puzzle turned out.

use crate::words::{Message, Say, display_in_english};

/// Whether the moves of a puzzle solve it. Made by [`Scene::verdict`](crate::Scene::verdict).
///
/// It displays as the reason, in a few words: `3 links; the goal is 4`, or `2 red puyos are left`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(super) kind: VerdictKind,
    pub(super) reason: Message,
}

/// The class of a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VerdictKind {
    /// A move met the goal.
    Solved,
    /// The goal is not met yet, and there are pairs to place.
    PairsLeft,
    /// Every pair is placed, and the goal is not met.
    Missed,
    /// A move filled the death cell before the goal was met.
    Lost,
    /// A move plays a pair that the puzzle did not deal, or puts it where no player could.
    Foul,
}

impl Verdict {
    /// The class of the verdict.
    pub fn kind(&self) -> VerdictKind {
        self.kind
    }

    /// Whether the moves are a solution.
    pub fn is_solved(&self) -> bool {
        self.kind == VerdictKind::Solved
    }
}

impl Say for Verdict {
    fn message(&self) -> Message {
        self.reason.clone()
    }
}

display_in_english!(Verdict);
