//! What one move did, and whether its pair had a better place.

use std::slice;

use crate::chain::replay::{Turn, replay_turns};
use crate::explain::{Suggestion, best_trigger};
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::pair::Pair;
use crate::game::placement::Placements;
use crate::game::rules::Rules;

/// Shorter chains come and go while any shape is being built.
const SHORTEST_CUT_CHAIN: usize = 4;
/// So does one link, whenever the trigger moves.
const FEWEST_CUT_LINKS: usize = 2;

/// One move of a [`Review`](crate::Review).
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    pub(crate) before: Field,
    played: Move,
    is_reachable: bool,
    chains: usize,
    trigger: Option<Suggestion>,
    /// The links that waited before it, and the placement that keeps them.
    pub(crate) cut: Option<(usize, Box<Self>)>,
}

impl ReviewedMove {
    pub(super) fn new(before: &Field, turn: &Turn, rules: &Rules) -> Self {
        Self {
            before: before.clone(),
            played: turn.played.clone(),
            is_reachable: Placements::legal_on(before).allows(turn.played),
            chains: turn.chain.len(),
            trigger: best_trigger(turn.field, rules),
            cut: None,
        }
    }

    /// If this move cut the chain that was `waiting`, looks for a placement that keeps it.
    pub(super) fn find_better(&mut self, waiting: usize, rules: &Rules) {
        let is_cut = waiting >= SHORTEST_CUT_CHAIN && self.longest() + FEWEST_CUT_LINKS <= waiting;
        let Some(pair) = self.played.step().as_ref().and_then(Pair::from_step).filter(|_| is_cut) else {
            return;
        };
        let mut others = Vec::new();
        for placement in Placements::legal_on(&self.before).distinct(pair.axis == pair.child) {
            replay_turns(&self.before, slice::from_ref(&pair.at(placement)), rules, |turn| {
                others.push(Self::new(&self.before, &turn, rules));
            });
        }
        let keepers = others.into_iter().filter(|other| other.potential() >= waiting);
        let best = keepers.max_by_key(|other| (other.potential(), other.trigger.as_ref().map(Suggestion::score)));
        self.cut = best.map(|better| (waiting, Box::new(better)));
    }

    /// The longer of the chain that it fired and the one that it left.
    pub(crate) fn longest(&self) -> usize {
        self.chains.max(self.potential())
    }

    /// The move.
    pub fn played(&self) -> &Move {
        &self.played
    }

    /// Whether a player can bring the pair there. Nuisance falls anywhere.
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    /// The links that it fired.
    pub fn chains(&self) -> usize {
        self.chains
    }

    /// The longest chain that a reachable [trigger](crate::Explanation::triggers) would fire afterwards.
    pub fn potential(&self) -> usize {
        self.trigger.as_ref().map_or(0, Suggestion::chains)
    }

    /// That trigger, as the moves to play after this one. `None` if there is none.
    pub fn trigger(&self) -> Option<&[Move]> {
        self.trigger.as_ref().map(Suggestion::moves)
    }

    /// If this move cut a waiting chain: another placement of its pair, after which a chain at least
    /// as long still waits. How large a loss counts as a cut may change between releases.
    pub fn better(&self) -> Option<&Self> {
        self.cut.as_ref().map(|(_, better)| &**better)
    }
}
