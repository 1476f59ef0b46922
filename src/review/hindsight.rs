//! What the same pairs could have made.

use super::reviewed_move::ReviewedMove;
use crate::game::moves::Move;
use crate::message;
use crate::solve::LongestChain;
use crate::words::{Message, Say, display_in_english};

/// The longest chain found for a game's field and pairs, all known in advance. Where the search does
/// not beat the game's own longest chain, it is that one, even if no player could make its moves.
/// It displays as a sentence.
#[derive(Clone, Debug)]
pub struct Hindsight {
    chains: usize,
    moves: Vec<Move>,
    is_proved: bool,
    beats_game: bool,
}

impl Hindsight {
    pub(super) fn new(found: &LongestChain, game: &[ReviewedMove]) -> Self {
        let fired = game.iter().map(ReviewedMove::chains).max().unwrap_or(0);
        let moves = match found.solution() {
            Some(solution) if found.chains() > fired => solution.moves().to_vec(),
            _ => {
                let last = game.iter().position(|each| fired > 0 && each.chains() == fired);
                game[..last.map_or(0, |last| last + 1)].iter().map(|each| each.played().clone()).collect()
            }
        };
        Self {
            chains: found.chains().max(fired),
            moves,
            is_proved: found.is_proved(),
            beats_game: found.chains() > fired,
        }
    }

    /// Its number of links, or 0 if nothing was found to pop.
    pub fn chains(&self) -> usize {
        self.chains
    }

    /// The moves from the game's field, nuisance included. The last one fires it.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether it is certain that no player could make a longer chain.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}

impl Say for Hindsight {
    fn message(&self) -> Message {
        let links = self.chains;
        match (links, self.beats_game, self.is_proved) {
            (0, _, true) => message!("hindsight.none"),
            (0, _, false) => message!("hindsight.none-found"),
            (_, false, true) => message!("hindsight.no-longer", links),
            (_, false, false) => message!("hindsight.no-longer-found", links),
            (_, true, true) => message!("hindsight.longest", links),
            (_, true, false) => message!("hindsight.longest-found", links),
        }
    }
}

display_in_english!(Hindsight);
