//! What one move did.

use std::slice;

use super::remark::Remark;
use crate::advise::{Judgement, is_split};
use crate::chain::replay::{replay_turns, rules_after};
use crate::explain::{Suggestion, best_trigger, plans};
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
    trigger: Option<Suggestion>,
    /// What beats the trigger: the longest first, and then cheaper ones.
    pub(super) plans: Vec<Suggestion>,
    pub(super) remark: Option<Remark>,
    pub(super) judgement: Option<Judgement>,
    pub(super) better: Option<Box<Self>>,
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
            judgement: None,
            better: None,
        }
    }

    pub(super) fn with_plans(self, work: u32) -> Self {
        Self { plans: plans(&self.after, &self.rules_after, self.potential(), work), ..self }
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

    /// Whether the pair's puyos landed at different heights in two columns.
    pub fn is_split(&self) -> bool {
        self.played.placement().is_some_and(|placement| is_split(self.before.planes_or_empty(), placement))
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

    /// The links that are built after it: the longest chain that was found with up to five more puyos within a
    /// player's reach. It is never less than the [`potential`](Self::potential).
    pub fn built(&self) -> usize {
        self.plan().map_or(0, Suggestion::chains)
    }

    /// The puyos that fire that chain, when they are added to the [field after the move](Self::field_after).
    /// `None` if no chain was found.
    pub fn plan(&self) -> Option<&Suggestion> {
        self.plans.first().or(self.trigger.as_ref())
    }

    /// What there is to say about the move. Most moves have no remark.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// The coach's verdict, from the pairs that the player saw. `None` for nuisance, for a move that no player could
    /// make, and once the game is lost.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    /// For a loose move or a mistake: the [better placement](Judgement::better), measured like a move of the game.
    pub fn better(&self) -> Option<&Self> {
        self.better.as_deref()
    }
}
