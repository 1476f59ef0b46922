//! What the same pairs could have made.

use std::fmt;

use super::reviewed_move::ReviewedMove;
use crate::english::counted;
use crate::game::moves::Move;
use crate::solve::LongestChain;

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

impl fmt::Display for Hindsight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let links = counted(self.chains, "link");
        match (self.chains, self.beats_game, self.is_proved) {
            (0, _, true) => write!(f, "No way to play these pairs fires anything."),
            (0, _, false) => write!(f, "No way was found to fire anything with these pairs."),
            (_, false, true) => write!(f, "These pairs can make no more than the game's {links}."),
            (_, false, false) => write!(f, "No way was found to beat the game's {links} with these pairs."),
            (_, true, true) => write!(f, "Known in advance, the same pairs can fire {links}, the longest possible."),
            (_, true, false) => write!(f, "Known in advance, the same pairs can fire {links}, the longest found."),
        }
    }
}
