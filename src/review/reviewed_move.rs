//! What one move did.

use std::slice;

use super::remark::Remark;
use crate::chain::replay::{replay_turns, rules_after};
use crate::explain::{Suggestion, best_trigger};
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::rules::Rules;

/// One move of a [`Review`](crate::Review).
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    before: Field,
    after: Field,
    played: Move,
    is_reachable: bool,
    /// The rules under which the game goes on.
    pub(super) rules_after: Rules,
    chains: usize,
    pub(super) trigger: Option<Suggestion>,
    /// What beats the trigger: the longest first, and then cheaper ones.
    pub(super) plans: Vec<Suggestion>,
    pub(super) remark: Option<Remark>,
    /// The links that it wrecked, and the placement that keeps them.
    pub(crate) cut: Option<(usize, Box<Self>)>,
}

impl ReviewedMove {
    /// Plays the move and finds the trigger. The plans take much longer, and are added later.
    pub(super) fn new(before: &Field, played: &Move, rules: &Rules) -> Self {
        let report = replay_turns(before, slice::from_ref(played), rules, |_| {});
        let after = report.outcome().field().clone();
        Self {
            before: before.clone(),
            trigger: best_trigger(&after, rules),
            after,
            played: played.clone(),
            is_reachable: rules.legal_placements(before).allows(played),
            rules_after: rules_after(before, slice::from_ref(played), rules),
            chains: report.links().len(),
            plans: Vec::new(),
            remark: None,
            cut: None,
        }
    }

    /// The longer of the chain that it fired and the one that it left waiting.
    pub(crate) fn longest(&self) -> usize {
        self.chains.max(self.potential())
    }

    /// The move.
    pub fn played(&self) -> &Move {
        &self.played
    }

    /// The field that the move was played on.
    pub fn field_before(&self) -> &Field {
        &self.before
    }

    /// The field that the move and its chain left.
    pub fn field_after(&self) -> &Field {
        &self.after
    }

    /// Whether a player can bring the pair there. Nuisance falls anywhere.
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    /// The links that it fired.
    pub fn chains(&self) -> usize {
        self.chains
    }

    /// The links that wait after it: the longest chain that a reachable
    /// [trigger](crate::Explanation::triggers) would fire.
    pub fn potential(&self) -> usize {
        self.trigger.as_ref().map_or(0, Suggestion::chains)
    }

    /// That trigger, as the moves to play after this one. `None` if there is none.
    pub fn trigger(&self) -> Option<&[Move]> {
        self.trigger.as_ref().map(Suggestion::moves)
    }

    /// The links that are built after it: the longest chain that up to five more puyos within a player's
    /// reach would fire. It is never less than the [`potential`](Self::potential).
    pub fn built(&self) -> usize {
        self.plan().map_or(0, Suggestion::chains)
    }

    /// The puyos that fire that chain, when they are added to the [field after the move](Self::field_after).
    /// `None` if five puyos fire nothing.
    pub fn plan(&self) -> Option<&Suggestion> {
        self.plans.first().or(self.trigger.as_ref())
    }

    /// What there is to say about the move. Most moves have no remark.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// If this move cut a chain, so that even five more puyos would not bring it back: another placement
    /// of its pair that keeps it, and after which at least as many links wait as before.
    /// How large a loss counts as a cut may change between releases.
    pub fn better(&self) -> Option<&Self> {
        self.cut.as_ref().map(|(_, better)| &**better)
    }
}
