//! Moves as a person gives them: whole moves, or only the places for the pairs that a field deals.

use crate::app::refusal::{OrRefuse, Result};
use crate::message;
use crate::{Move, Pair, Placement, Step};

use super::deck::{Deck, pair_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Moves(Vec<Word>);

#[derive(Clone, Debug, PartialEq)]
enum Word {
    Move(Move),
    Placement(Placement),
}

impl std::str::FromStr for Moves {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = |word: &str| word.parse().map(Word::Placement).or_else(|_| word.parse().map(Word::Move));
        let words = text.split(|ch: char| ch.is_whitespace() || ch == ',').filter(|word| !word.is_empty());
        words.map(word).collect::<Result<_>>().map(Self)
    }
}

impl Moves {
    /// Each bare place takes the deal's next pair.
    pub fn with_deck(&self, mut deck: Deck) -> Vec<Move> {
        let mut moves = Vec::new();
        for word in &self.0 {
            match word {
                Word::Move(played) => {
                    deck.dealt += usize::from(pair_of(played).is_some());
                    moves.push(played.clone());
                }
                Word::Placement(placement) => moves.push(deck.deal(1)[0].played(placement.column(), placement.side())),
            }
        }
        moves
    }

    /// Each bare place takes the next pair, after any nuisance that is dealt before it.
    pub fn with_pairs(&self, dealt: &[Step]) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        for word in &self.0 {
            match word {
                Word::Move(played) => moves.push(played.clone()),
                Word::Placement(placement) => {
                    while let Some(Step::Nuisance { counts, .. }) = dealt.get(moves.len()) {
                        moves.push(Move::nuisance(counts.clone()));
                    }
                    let pair = dealt.get(moves.len()).and_then(Pair::from_step);
                    moves.push(pair.or_refuse(message!("open.no-pair-for", placement))?.at(*placement));
                }
            }
        }
        Ok(moves)
    }
}
