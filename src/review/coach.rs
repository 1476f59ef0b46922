//! What the coach builds on a game's pairs, when it always takes its own first advice.

use super::reviewed_move::ReviewedMove;
use crate::advise::AdviceSearch;
use crate::game::field::Field;
use crate::game::moves::{Move, Side};
use crate::game::pair::Pair;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// The field is full long before this, and each move takes a tenth of a second.
const MOST_MOVES: usize = 60;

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

pub(super) struct Coach {
    steps: Vec<Step>,
    rules: Rules,
    field: Field,
    played: Vec<ReviewedMove>,
    /// For the pair in hand.
    search: Option<AdviceSearch>,
    has_ended: bool,
}

impl Coach {
    pub(super) fn new(start: &Field, steps: Vec<Step>, rules: &Rules) -> Self {
        Self { steps, rules: rules.clone(), field: start.clone(), played: Vec::new(), search: None, has_ended: false }
    }

    /// Does about this much work, or less if that ends a move.
    pub(super) fn advance(&mut self, work: u32) {
        if self.has_ended {
            return;
        }
        let to_come = &self.steps[self.played.len()..];
        if let Some(search) = &mut self.search {
            if search.advance(work)
                && let Some(search) = self.search.take()
            {
                self.play(&search.finish().placements()[0].played());
            }
        } else if let [nuisance @ Step::Nuisance { .. }, ..] = to_come {
            self.play(&nuisance.played(1, Side::Up));
        } else {
            let in_sight: Vec<Pair> = to_come.iter().filter_map(Pair::from_step).take(3).collect();
            // The review has checked the rules, so there is no advice only if the field starts lost.
            self.search = AdviceSearch::new(&self.field, &in_sight, &self.rules).ok();
            self.has_ended = self.search.is_none();
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub(super) fn progress(&self) -> f64 {
        let moves = self.played.len() as f64 + self.search.as_ref().map_or(0.0, AdviceSearch::progress);
        if self.has_ended { 1.0 } else { moves / self.length() as f64 }
    }

    /// `None` unless the coach has played a whole game.
    pub(super) fn finish(self) -> Option<CoachedGame> {
        if !self.has_ended || self.played.is_empty() {
            return None;
        }
        let chains = self.played.iter().map(ReviewedMove::longest).max()?;
        let fired_at = self.played.iter().position(|each| each.chains() == chains);
        let last = fired_at.or_else(|| self.played.iter().position(|each| each.potential() == chains))?;
        Some(CoachedGame {
            chains,
            moves: self.played[..=last].iter().map(|each| each.played().clone()).collect(),
            trigger: self.played[last].trigger().filter(|_| fired_at.is_none()).map(<[Move]>::to_vec),
            is_shortened: self.steps.len() > MOST_MOVES,
        })
    }

    fn length(&self) -> usize {
        self.steps.len().min(MOST_MOVES)
    }

    fn play(&mut self, played: &Move) {
        let measured = ReviewedMove::new(&self.field, played, &self.rules);
        (self.field, self.rules) = (measured.field_after().clone(), measured.rules_after.clone());
        self.played.push(measured);
        self.has_ended = self.played.len() == self.length() || self.field.is_lost();
    }
}
