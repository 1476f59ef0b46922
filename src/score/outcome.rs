//! How a field ended.

use std::num::NonZeroU32;

use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::message;
use crate::score::link::Link;
use crate::words::{Message, Say, display_in_english};

/// How a field ended. It displays as one line: `2 links, 360 points, 5 nuisance, all clear`.
///
/// With moves, it holds the longest chain, and sums over all chains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    field: Field,
    score: u64,
    /// From suns and all clears.
    extra_nuisance: u64,
    chains: u32,
    // Kept so that only those who ask for the nuisance pay for the division.
    target_points: NonZeroU32,
}

impl Outcome {
    #[inline]
    pub(crate) fn new(field: Field, chains: u32, score: u64, rules: &Rules) -> Self {
        Self { field, score, extra_nuisance: 0, chains, target_points: rules.target_points() }
    }

    pub(crate) fn with_extra_nuisance(self, extra_nuisance: u64) -> Self {
        Self { extra_nuisance, ..self }
    }

    /// The length of the chain in links, or 0 if nothing popped.
    #[inline]
    pub fn chains(&self) -> usize {
        self.chains as usize
    }

    /// The points.
    #[inline]
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The nuisance puyos sent.
    #[inline]
    pub fn nuisance(&self) -> u64 {
        self.score / u64::from(self.target_points.get()) + self.extra_nuisance
    }

    /// Whether something popped and no cell is left.
    #[inline]
    pub fn is_all_clear(&self) -> bool {
        self.chains > 0 && self.field.is_empty()
    }

    /// The field at the end.
    #[inline]
    pub fn field(&self) -> &Field {
        &self.field
    }
}

impl Say for Outcome {
    fn message(&self) -> Message {
        let (links, points, nuisance) = (self.chains(), self.score, self.nuisance());
        if self.is_all_clear() {
            message!("outcome.all-clear", links, points, nuisance)
        } else {
            message!("outcome.chain", links, points, nuisance)
        }
    }
}

display_in_english!(Outcome);

/// What one move on a [`Position`](crate::Position) set off. The default is no chain at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    length: u32,
    score: u32,
}

impl Chain {
    #[inline]
    pub(crate) fn new(length: u32, score: u32) -> Self {
        Self { length, score }
    }

    /// The number of links, or 0 if nothing popped.
    #[inline]
    pub fn length(self) -> usize {
        self.length as usize
    }

    /// The points.
    #[inline]
    pub fn score(self) -> u64 {
        self.score.into()
    }

    /// The nuisance puyos sent: one for each 70 points. In a match, the points left over count towards the next chain.
    #[inline]
    pub fn nuisance(self) -> u64 {
        self.score() / u64::from(Rules::game().target_points().get())
    }
}

/// An [`Outcome`] together with every link that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    outcome: Outcome,
    links: Vec<Link>,
}

impl Report {
    pub(crate) fn new(outcome: Outcome, links: Vec<Link>) -> Self {
        Self { outcome, links }
    }

    /// How the field ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The links of every chain, in order.
    pub fn links(&self) -> &[Link] {
        &self.links
    }
}
