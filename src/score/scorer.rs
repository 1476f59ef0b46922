//! The bookkeeping that turns what popped into links and an outcome.

use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::score::link::{Link, Popped};
use crate::score::outcome::Outcome;
use crate::score::tables::{self, Table};

/// Numbers and scores links as an engine reports them.
#[derive(Clone, Debug)]
pub(crate) struct Scorer {
    rules: Rules,
    moves_played: usize,
    chain: usize,
    longest: usize,
    total: u64,
    extra_nuisance: u64,
    /// What the next link sends for an all clear.
    bonus: u64,
}

impl Scorer {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), moves_played: 0, chain: 0, longest: 0, total: 0, extra_nuisance: 0, bonus: 0 }
    }

    pub(crate) fn moves_played(&self) -> usize {
        self.moves_played
    }

    /// Starts a new chain, on the field that the last one left.
    pub(crate) fn next_move(&mut self, field: &Field) {
        let is_cleared =
            if self.chain > 0 { field.is_empty() } else { self.moves_played == 0 && self.rules.follows_all_clear };
        if self.rules.has_all_clear_bonus() && is_cleared {
            self.bonus = tables::ALL_CLEAR_NUISANCE;
        }
        self.moves_played += 1;
        self.chain = 0;
    }

    pub(crate) fn link(&mut self, mut popped: Popped) -> Link {
        self.chain += 1;
        self.longest = self.longest.max(self.chain);
        popped.groups.sort_unstable();

        let table = Table::of(self.rules.scoring());
        let extra = popped.suns as u64 * tables::sun_nuisance(self.chain) + std::mem::take(&mut self.bonus);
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
        link.nuisance = link.total / target - self.total / target + extra;
        self.total = link.total;
        self.extra_nuisance += extra;
        link
    }

    pub(crate) fn outcome(&self, field: Field) -> Outcome {
        Outcome::new(field, self.longest as u32, self.total, &self.rules).with_extra_nuisance(self.extra_nuisance)
    }
}
