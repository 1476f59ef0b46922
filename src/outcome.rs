//! Results, and the bookkeeping that turns pops into them.

use std::fmt;
use std::num::NonZeroU32;

use crate::field::Field;
use crate::link::{Link, Popped};
use crate::rules::Rules;
use crate::score::{self, Table};
use crate::words::counted;

/// How a field ended. It displays as one line: `2 links, 360 points, 5 nuisance, all clear`.
///
/// With moves, it holds the longest chain, and sums over all chains without all-clear bonuses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    field: Field,
    score: u64,
    sun_nuisance: u64,
    chains: u32,
    // Kept so that only those who ask for the nuisance pay for the division.
    target_points: NonZeroU32,
}

impl Outcome {
    #[inline]
    pub(crate) fn new(field: Field, chains: u32, score: u64, rules: &Rules) -> Self {
        Self { field, score, sun_nuisance: 0, chains, target_points: rules.target_points() }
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
        self.score / u64::from(self.target_points.get()) + self.sun_nuisance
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

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all_clear = if self.is_all_clear() { ", all clear" } else { "" };
        write!(f, "{}, {} points, {} nuisance{all_clear}", counted(self.chains(), "link"), self.score, self.nuisance())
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

/// Numbers and scores links as an engine reports them.
#[derive(Clone, Debug)]
pub(crate) struct Scorer {
    rules: Rules,
    moves_played: usize,
    chain: usize,
    longest: usize,
    total: u64,
    sun_nuisance: u64,
}

impl Scorer {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), moves_played: 0, chain: 0, longest: 0, total: 0, sun_nuisance: 0 }
    }

    pub(crate) fn moves_played(&self) -> usize {
        self.moves_played
    }

    /// Starts a new chain.
    pub(crate) fn next_move(&mut self) {
        self.moves_played += 1;
        self.chain = 0;
    }

    pub(crate) fn link(&mut self, mut popped: Popped) -> Link {
        self.chain += 1;
        self.longest = self.longest.max(self.chain);
        popped.groups.sort_unstable();

        let table = Table::of(self.rules.scoring());
        let from_suns = popped.suns as u64 * score::sun_nuisance(self.chain);
        let mut link = Link {
            number: self.chain,
            moves_played: self.moves_played,
            power: table.power(self.chain),
            color_bonus: table.color_bonus(popped.groups.chunk_by(|a, b| a.color == b.color).count()),
            group_bonus: popped.groups.iter().map(|group| table.group_bonus(group.size, self.rules.pop())).sum(),
            popped,
            total: 0,
            nuisance: 0,
        };
        // Dividing the totals, not the link's score, carries the leftover points exactly.
        let target = u64::from(self.rules.target_points().get());
        link.total = self.total + link.score();
        link.nuisance = link.total / target - self.total / target + from_suns;
        self.total = link.total;
        self.sun_nuisance += from_suns;
        link
    }

    pub(crate) fn outcome(&self, field: Field) -> Outcome {
        Outcome { sun_nuisance: self.sun_nuisance, ..Outcome::new(field, self.longest as u32, self.total, &self.rules) }
    }
}
