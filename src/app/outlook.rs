//! What comes after a scene's moves, as the coach sees it.

use super::deck::Deck;
use super::refusal::Result;
use crate::{AdviceSearch, Move, Pair, Scene, Step};

pub struct Outlook {
    /// The nuisance that falls before the pair in hand.
    pub nuisance: Vec<Move>,
    /// The pairs in sight.
    pub pairs: Vec<Pair>,
}

impl Outlook {
    pub fn of(scene: &Scene) -> Self {
        let nuisance = scene.next_steps().iter().map_while(|step| match step {
            Step::Nuisance { counts, .. } => Some(Move::nuisance(counts.clone())),
            _ => None,
        });
        let pairs = scene.next_steps().iter().filter_map(Pair::from_step).take(Deck::IN_SIGHT);
        Self { nuisance: nuisance.collect(), pairs: pairs.collect() }
    }

    /// The search for where the pair in hand should go.
    pub fn search(&self, scene: &Scene) -> Result<AdviceSearch> {
        let mut game = Scene::new(scene.field().clone(), scene.rules().clone().with_hidden_row_by_default());
        game.set_turns([scene.moves(), &self.nuisance].concat(), Vec::new())?;
        AdviceSearch::new(&game.field_after_moves(), &self.pairs, &game.rules_after_moves())
    }
}
