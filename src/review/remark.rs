//! What there is to say about one move.

use std::cmp::Reverse;

use super::reviewed_move::ReviewedMove;
use crate::advise::Grade;
use crate::explain::{PlanParts, Suggestion};
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// Shorter chains come and go while any shape is being built.
const SHORTEST_CHAIN_TO_MISS: usize = 4;
/// So does one link, whenever the trigger moves.
const SMALLEST_DROP: usize = 2;

/// What a coach would say about a move. It displays in a few words, such as
/// `extended to 12; needs a red key puyo on column 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    kind: RemarkKind,
    words: Message,
    plan: Option<Suggestion>,
}

/// The class of a [`Remark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RemarkKind {
    /// The move covered the trigger, but a few more puyos would fire a longer chain than the one that waited.
    Extended,
    /// The move covered the trigger, but a few more puyos would fire a chain as long as the one that waited.
    Kept,
    /// The coach [judges](ReviewedMove::judgement) the move to be [loose](Grade::Loose).
    Loose,
    /// The coach judges the move to be a [mistake](Grade::Mistake).
    Mistake,
    /// No player could bring the pair there.
    OutOfReach,
    /// The move filled the death cell.
    Lost,
    /// The game was lost before this move.
    AfterLoss,
}

impl Remark {
    /// `waiting` is the length of the chain that waited before the move.
    pub(super) fn about(each: &ReviewedMove, waiting: usize, was_lost: bool) -> Option<Self> {
        let fault = each.judgement().and_then(|verdict| Some((verdict.grade(), verdict.reasons().first()?)));
        let (kind, words) = match fault {
            _ if was_lost => (RemarkKind::AfterLoss, message!("remark.after-loss")),
            _ if each.field_after().is_lost() => (RemarkKind::Lost, message!("remark.lost")),
            _ if !each.is_reachable() => (RemarkKind::OutOfReach, message!("remark.out-of-reach")),
            Some((Grade::Mistake, reason)) => (RemarkKind::Mistake, message!("remark.mistake", reason)),
            Some((_, reason)) => (RemarkKind::Loose, message!("remark.loose", reason)),
            None => return each.judgement().and_then(|_| Self::on_covered_trigger(each, waiting)),
        };
        Some(Self { kind, words, plan: None })
    }

    /// A player who extends a chain at its head covers the trigger, so the chain seems to shrink. Of the plans that
    /// bring it back, the one with the fewest key puyos is most likely the player's own.
    fn on_covered_trigger(each: &ReviewedMove, waiting: usize) -> Option<Self> {
        if waiting < SHORTEST_CHAIN_TO_MISS || each.chains().max(each.potential()) + SMALLEST_DROP > waiting {
            return None;
        }
        let plans = each.plans.iter().filter(|plan| plan.chains() >= waiting);
        let (plan, parts) = plans
            .map(|plan| (plan, PlanParts::new(each.field_after(), plan, &each.rules_after)))
            .min_by_key(|(plan, parts)| (parts.cost(), Reverse(plan.chains())))?;
        let (links, needs) = (plan.chains(), parts.needs());
        let (kind, words) = if links > waiting {
            (RemarkKind::Extended, message!("remark.extended", links, needs))
        } else {
            (RemarkKind::Kept, message!("remark.kept", links, needs))
        };
        Some(Self { kind, words, plan: Some(plan.clone()) })
    }

    /// The class of the remark.
    pub fn kind(&self) -> RemarkKind {
        self.kind
    }

    /// For a chain that was extended or kept: the puyos that the remark says it needs, and its trigger.
    pub fn plan(&self) -> Option<&Suggestion> {
        self.plan.as_ref()
    }
}

impl Say for Remark {
    fn message(&self) -> Message {
        self.words.clone()
    }
}

display_in_english!(Remark);
