//! The verdict on a placement that a person chose.
//!
//! Small losses are noise, because a strong search recovers from almost anything. So only a loss of a link makes a
//! mistake, and anything milder must rest on a fault that another placement avoids, and is as good.

use super::advice::{Advice, AdvisedMove};
use super::facts::Ground;
use super::reason::{Reason, Why};
use super::taste::is_split;
use crate::engine::bits::word::places;
use crate::game::moves::Move;
use crate::game::placement::Placement;
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// In hundredths of a link, as are the margins below.
const MISTAKE: u32 = 100;
/// Of placements that lose no more than this beside each other, the one with the fewest faults is shown as better.
const AS_GOOD: u32 = 15;

/// How good a move was. It displays as a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Nothing can be shown against it.
    Good,
    /// It has a fault that can be shown on the field, but loses less than a link.
    Loose,
    /// It is estimated to lose a link or more.
    Mistake,
}

/// The verdict on one placement. Made by [`Advice::judge`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    grade: Grade,
    loss_hundredths: u32,
    is_split: bool,
    reasons: Vec<Reason>,
    better: Option<(Move, Reason)>,
}

impl Judgement {
    /// How good the move is.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// As [`AdvisedMove::loss`].
    pub fn loss(&self) -> f64 {
        f64::from(self.loss_hundredths) / 100.0
    }

    /// Whether the pair's puyos land at different heights in two columns, which takes time in the game.
    pub fn is_split(&self) -> bool {
        self.is_split
    }

    /// What is wrong with the move, the gravest first. A good move has none, and any other at least one.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// For a move that is not good: one that avoids its first fault, and what speaks for that one.
    pub fn better(&self) -> Option<(&Move, &Reason)> {
        self.better.as_ref().map(|(played, reason)| (played, reason))
    }
}

impl Advice {
    /// What speaks for a placement, such as that it completes a form. `None` if it is not legal.
    pub fn reason_for(&self, placement: Placement) -> Option<Reason> {
        let (each, ground) = (self.find(placement)?, Ground::new(self.field, self.form));
        let merit = ground.merit(each);
        Some(if self.is_target_met_by(each) {
            Reason { why: Why::Fires { links: each.chains }, ..merit }
        } else {
            merit
        })
    }

    /// The verdict on a placement. `None` if it is not legal.
    pub fn judge(&self, placement: Placement) -> Option<Judgement> {
        let (played, ground) = (self.find(placement)?, Ground::new(self.field, self.form));
        let is_met = self.is_target_met_by(played);
        let is_mistake = played.loss_hundredths >= MISTAKE && !is_met;
        let mut others = Vec::from_iter(self.placements.iter().map(|other| (other, ground.faults(other))));
        let least = others.iter().map(|(other, _)| other.loss_hundredths).min().unwrap_or(0);
        others.sort_by_key(|(other, faults)| {
            (other.loss_hundredths.max(least + AS_GOOD), faults.len(), other.loss_hundredths)
        });

        // Whoever follows the coach, or meets their target, is not told off for it.
        let is_advised = is_met || self.plan.is_some() && self.placements[0] == *played;
        let (mut reasons, mut better) = (Vec::new(), None);
        for fault in ground.faults(played).into_iter().filter(|_| is_mistake || !is_advised) {
            let margin = if is_mistake { played.loss_hundredths / 2 } else { margin(fault.why) };
            // A small chain costs only time, so the search likes it more than a teacher would.
            let slack = if !is_mistake && matches!(fault.why, Why::Pop { .. }) { AS_GOOD } else { 0 };
            let avoids = |(other, faults): &&(&AdvisedMove, Vec<Reason>)| {
                other.loss_hundredths + margin <= played.loss_hundredths + slack
                    && faults.iter().all(|it| it.kind() != fault.kind())
                    && (is_mistake || !faults.iter().any(|it| matches!(it.why, Why::Pop { .. })))
            };
            // A split costs time and not length, so it never explains a mistake.
            let is_no_cause = is_mistake && fault.why == Why::Split && reasons.is_empty();
            if let Some((other, _)) = others.iter().find(avoids).filter(|_| !is_no_cause) {
                better.get_or_insert(*other);
                reasons.push(fault);
            }
        }
        if is_mistake && reasons.is_empty() {
            let why = Why::Shorter { links: (played.loss_hundredths as usize + 50) / 100 };
            reasons.push(Reason { why, cells: places(ground.cells_of(played)).collect() });
            better = others.first().map(|&(other, _)| other);
        }
        Some(Judgement {
            grade: if is_mistake {
                Grade::Mistake
            } else if reasons.is_empty() {
                Grade::Good
            } else {
                Grade::Loose
            },
            loss_hundredths: played.loss_hundredths,
            is_split: is_split(&self.field, placement),
            reasons,
            better: better.map(|other| (other.played(), ground.merit(other))),
        })
    }

    /// For a pair of one colour, two placements do the same, and only one of them is listed.
    fn find(&self, placement: Placement) -> Option<&AdvisedMove> {
        self.placements.iter().find(|each| each.pair.lands_alike(each.placement, placement))
    }
}

/// How much less another placement must lose before a fault is held against this one.
fn margin(why: Why) -> u32 {
    match why {
        Why::Split => 10,
        Why::Pop { .. } => 0,
        Why::BrokenForm(_) | Why::Tower { .. } => 15,
        Why::JoinsNothing => 25,
        // A long chain that is fired a little early is no fault.
        Why::FiredEarly { .. } => MISTAKE,
        // Strong players cover their trigger on purpose, to make the chain longer.
        _ => 50,
    }
}

impl Say for Grade {
    fn message(&self) -> Message {
        match self {
            Self::Good => message!("grade.good"),
            Self::Loose => message!("grade.loose"),
            Self::Mistake => message!("grade.mistake"),
        }
    }
}

display_in_english!(Grade);
