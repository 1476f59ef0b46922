//! What the coach builds on a game's pairs, when it always takes its own first advice.

use super::reviewed_move::ReviewedMove;
use crate::game::moves::Move;
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// The field is full long before this.
pub(super) const MOST_MOVES: usize = 60;

/// The longest chain that the coach built on a game's field, pairs and nuisance. It sees three pairs at
/// a time, and does not know when the game ends, so a chain that waits counts too. It displays as a sentence.
#[derive(Clone, Debug)]
pub struct CoachedGame {
    chains: usize,
    moves: Vec<Move>,
    trigger: Option<Vec<Move>>,
    /// Whether the game has more moves than the coach plays.
    is_shortened: bool,
}

impl CoachedGame {
    /// `None` if the coach made no move. `game_length` counts the moves of the game that is reviewed.
    pub(super) fn new(played: &[ReviewedMove], game_length: usize) -> Option<Self> {
        let chains = played.iter().map(|each| each.chains().max(each.potential())).max()?;
        let fired_at = played.iter().position(|each| each.chains() == chains);
        let last = fired_at.or_else(|| played.iter().position(|each| each.potential() == chains))?;
        Some(Self {
            chains,
            moves: played[..=last].iter().map(|each| each.played().clone()).collect(),
            trigger: played[last].trigger().filter(|_| fired_at.is_none()).map(<[Move]>::to_vec),
            is_shortened: game_length > MOST_MOVES,
        })
    }

    /// Its number of links, or 0 if nothing was fired or waited.
    pub fn chains(&self) -> usize {
        self.chains
    }

    /// The coach's moves from the game's field, nuisance included, up to the one that fired that chain
    /// or left it waiting.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// If the chain still waits after those moves: the puyos that fire it.
    pub fn trigger(&self) -> Option<&[Move]> {
        self.trigger.as_deref()
    }
}

impl Say for CoachedGame {
    fn message(&self) -> Message {
        let (links, number) = (self.chains, self.moves.len());
        let result = match (links, &self.trigger) {
            (0, _) => message!("coached.no-chain"),
            (_, None) => message!("coached.fires", links, number),
            (_, Some(_)) => message!("coached.ready", links, number),
        };
        if self.is_shortened { message!("coached.shortened", result, count = MOST_MOVES) } else { result }
    }
}

display_in_english!(CoachedGame);
