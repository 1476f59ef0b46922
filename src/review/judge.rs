//! Measures the moves of a game in turn, and decides what to say about each.
//!
//! A player who extends a chain at its head covers the trigger, so the waiting chain seems to shrink.
//! Only the chain that a few more puyos would fire tells that apart from a move that wrecks the chain.

use std::cmp::Reverse;

use super::remark::{Remark, RemarkKind};
use super::reviewed_move::ReviewedMove;
use crate::explain::{PlanParts, PlanSearch, Suggestion, best_trigger};
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::pair::Pair;
use crate::game::placement::Placements;
use crate::game::rules::Rules;
use crate::message;

/// Shorter chains come and go while any shape is being built.
const SHORTEST_CHAIN_AT_STAKE: usize = 4;
/// So does one link, whenever the trigger moves.
const SMALLEST_DROP: usize = 2;
/// The units of work that it takes to find a field's triggers.
const TRIGGER_WORK: u32 = 100;

pub(super) struct Judge {
    rules: Rules,
    pub reviewed: Vec<ReviewedMove>,
    pub lost_at: Option<usize>,
    /// The field after the reviewed moves, and the links that wait in it.
    field: Field,
    waiting: usize,
    /// The chain that the next move should keep. It is the one that waits or, while its trigger
    /// is covered but it is still built, the one that waited last.
    at_stake: usize,
    /// The move that is being measured and then, if it wrecked the chain, its other placements.
    /// The first `planned` of them have their plans, and `search` looks for those of the next.
    tried: Vec<ReviewedMove>,
    planned: usize,
    search: Option<PlanSearch>,
}

impl Judge {
    /// A field that is not at rest has a group that waits for the first move.
    pub(super) fn new(start: &Field, is_at_rest: bool, rules: &Rules) -> Self {
        let waiting = if is_at_rest { best_trigger(start, rules).map_or(0, |best| best.chains()) } else { 0 };
        Self {
            rules: rules.clone(),
            reviewed: Vec::new(),
            lost_at: (is_at_rest && start.is_lost()).then_some(0),
            field: start.clone(),
            waiting,
            at_stake: waiting,
            tried: Vec::new(),
            planned: 0,
            search: None,
        }
    }

    /// Works on the first move that is not reviewed yet, and takes the units that it uses from `work`.
    pub(super) fn advance(&mut self, played: &Move, work: &mut u32) {
        if self.tried.is_empty() {
            self.tried.push(ReviewedMove::new(&self.field, played, &self.rules));
            *work = work.saturating_sub(TRIGGER_WORK);
        }
        let next = &mut self.tried[self.planned];
        let search =
            self.search.get_or_insert_with(|| PlanSearch::new(next.field_after(), &self.rules, next.potential()));
        let Some(plans) = search.advance(work) else { return };
        next.plans = plans;
        self.search = None;
        self.planned += 1;
        if self.planned == 1 && self.is_wrecked_by(&self.tried[0]) {
            self.tried.extend(self.other_placements(played));
            *work = work.saturating_sub(Placements::ALL.len() as u32 * TRIGGER_WORK);
        }
        if self.planned == self.tried.len() {
            self.conclude();
        }
    }

    fn is_wrecked_by(&self, played: &ReviewedMove) -> bool {
        // While the trigger is covered, the chain is still changing, and one link less means little.
        let smallest_loss = if self.at_stake > self.waiting { SMALLEST_DROP } else { 1 };
        self.lost_at.is_none() && is_drop(self.at_stake, played) && played.built() + smallest_loss <= self.at_stake
    }

    /// The placements of a move's pair that may keep the chain.
    fn other_placements(&self, played: &Move) -> Vec<ReviewedMove> {
        let Some(pair) = played.step().as_ref().and_then(Pair::from_step) else { return Vec::new() };
        let placements = self.rules.legal_placements(&self.field).distinct(pair.axis == pair.child);
        let mut others: Vec<ReviewedMove> =
            placements.map(|placement| ReviewedMove::new(&self.field, &pair.at(placement), &self.rules)).collect();
        others.retain(|other| other.potential() >= self.waiting);
        others.sort_by_key(|other| Reverse((other.potential(), other.trigger.as_ref().map(Suggestion::score))));
        // If the whole chain waits after the best of them, there is no need to search for the plans of the rest.
        if others.first().is_some_and(|best| best.potential() >= self.at_stake) {
            others.truncate(1);
        }
        others
    }

    fn conclude(&mut self) {
        let mut played = self.tried.remove(0);
        let keepers = self.tried.drain(..).filter(|other| other.built() >= self.at_stake);
        let better =
            keepers.min_by_key(|other| (Reverse(other.built()), other.plan().map(|plan| plan.changes().len())));
        played.cut = better.map(|better| (self.at_stake, Box::new(better)));
        played.remark = self.remark(&played);

        if self.lost_at.is_none() && played.field_after().is_lost() {
            self.lost_at = Some(self.reviewed.len() + 1);
        }
        (self.field, self.rules) = (played.field_after().clone(), played.rules_after.clone());
        self.waiting = played.potential();
        let is_still_built = played.built() >= self.at_stake;
        if self.waiting > self.at_stake || !is_still_built {
            self.at_stake = self.waiting;
        }
        self.planned = 0;
        self.reviewed.push(played);
    }

    fn remark(&self, played: &ReviewedMove) -> Option<Remark> {
        if self.lost_at.is_some() {
            Some(Remark::new(RemarkKind::AfterLoss, message!("remark.after-loss")))
        } else if played.field_after().is_lost() {
            Some(Remark::new(RemarkKind::Lost, message!("remark.lost")))
        } else if !played.is_reachable() {
            Some(Remark::new(RemarkKind::OutOfReach, message!("remark.out-of-reach")))
        } else if let Some((links, better)) = &played.cut {
            let left = played.chains().max(played.built());
            Some(Remark::new(RemarkKind::Cut, message!("remark.cut", links, left, better = better.played())))
        } else if played.played().placement().is_some() && is_drop(self.waiting, played) {
            self.remark_on_plan(played)
        } else {
            None
        }
    }

    /// Of the plans that bring the chain back, the one with the fewest key puyos is most likely the player's own.
    fn remark_on_plan(&self, played: &ReviewedMove) -> Option<Remark> {
        let plans = played.plans.iter().filter(|plan| plan.chains() >= self.waiting);
        let (plan, parts) = plans
            .map(|plan| (plan, PlanParts::new(played.field_after(), plan, &self.rules)))
            .min_by_key(|(plan, parts)| (parts.cost(), Reverse(plan.chains())))?;
        let (links, needs) = (plan.chains(), parts.needs());
        let remark = if links > self.waiting {
            Remark::new(RemarkKind::Extended, message!("remark.extended", links, needs))
        } else {
            Remark::new(RemarkKind::Kept, message!("remark.kept", links, needs))
        };
        Some(remark.with_plan(plan))
    }
}

/// Whether a move neither fired nor left waiting a chain of about this length.
fn is_drop(links: usize, played: &ReviewedMove) -> bool {
    links >= SHORTEST_CHAIN_AT_STAKE && played.longest() + SMALLEST_DROP <= links
}
