//! What the same pairs could have made.

use super::reviewed_move::ReviewedMove;
use crate::game::moves::Move;
use crate::solve::LongestChain;

/// The longest chain found for a game's field and pairs, all known in advance. Where the search does
/// not beat the game's own longest chain, it is that one, even if no player could make its moves.
#[derive(Clone, Debug)]
pub struct Hindsight {
    chains: usize,
    moves: Vec<Move>,
    is_proved: bool,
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
        Self { chains: found.chains().max(fired), moves, is_proved: found.is_proved() }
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
