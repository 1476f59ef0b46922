//! The measurements of one game.

use super::coach::CoachedGame;
use super::hindsight::Hindsight;
use super::reviewed_move::ReviewedMove;
use super::summary::Summary;
use crate::game::field::Field;
use crate::game::rules::Rules;

/// The measurements of one game. Made by [`review`](crate::review) or a [`ReviewSearch`](crate::ReviewSearch).
#[derive(Clone, Debug)]
pub struct Review {
    pub(super) moves: Vec<ReviewedMove>,
    pub(super) summary: Summary,
    pub(super) lost_at: Option<usize>,
    pub(super) hindsight: Hindsight,
    pub(super) coach: Option<CoachedGame>,
    pub(super) is_complete: bool,
    /// The links that the field fires by itself, before the first move.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) own_chain: usize,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) start: Field,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) rules: Rules,
}

impl Review {
    /// Every move, in order. Drops of nuisance count, and so do moves after the game was lost.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The game as a whole.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Whether the search ran to its end. If it was [finished](crate::ReviewSearch::finish) early, later moves
    /// may be missing.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The first move, from 1, that left the death cell filled. 0 if the field starts so.
    pub fn lost_at(&self) -> Option<usize> {
        self.lost_at
    }

    /// What the same field and pairs could have made.
    pub fn hindsight(&self) -> &Hindsight {
        &self.hindsight
    }

    /// What the coach builds on the same field and pairs, seeing only three pairs at a time, as a player does.
    ///
    /// `None` from a search that was finished before the coach had played
    /// its whole game, and for a field that starts with the game lost.
    pub fn coach(&self) -> Option<&CoachedGame> {
        self.coach.as_ref()
    }
}
