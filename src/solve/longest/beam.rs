//! The different fields that the steps so far can leave, and the longest chain on the way.

use std::cmp::Reverse;

use fearless_simd::Level;
use rustc_hash::FxHashSet;

use super::promise;
use crate::engine::bits::board::Reach;
use crate::engine::bits::{count_links, may_fire};
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::Planes;
use crate::game::row_14::Row14;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::solve::supply::Supply;

/// How a field was reached: by this placement, from the field in this place one step earlier.
#[derive(Clone, Copy)]
struct Origin {
    parent: u32,
    placement: Placement,
    row_14: Row14,
}

#[derive(Clone)]
struct Record {
    links: usize,
    /// The number of steps before the one that fired.
    depth: usize,
    origin: Origin,
}

#[derive(Clone)]
pub(super) struct Beam {
    /// The fields that the step is played on, and how many of them have had their turn.
    parents: Vec<Planes>,
    parents_done: usize,
    /// The fields that the step leaves, and the promise of those that have been ranked.
    fields: Vec<Planes>,
    promises: Vec<i16>,
    /// For each step, the origin of each field that was kept.
    origins: Vec<Vec<Origin>>,
    record: Option<Record>,
    /// The fields of this step.
    seen: FxHashSet<Planes>,
    reach: Reach,
    rules: Rules,
    /// Fields that differ only in row 14 count as one, so after a puyo has stayed there, no search is complete.
    pub has_used_row_14: bool,
}

impl Beam {
    pub(super) fn new(start: Planes, rules: &Rules) -> Self {
        Self {
            parents: Vec::new(),
            parents_done: 0,
            fields: vec![start],
            promises: Vec::new(),
            origins: Vec::new(),
            record: None,
            seen: FxHashSet::default(),
            reach: Reach::new(rules),
            rules: rules.clone(),
            has_used_row_14: false,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.fields.len()
    }

    pub(super) fn longest(&self) -> usize {
        self.record.as_ref().map_or(0, |record| record.links)
    }

    pub(super) fn path_to_longest(&self) -> Option<Vec<Placement>> {
        let Record { depth, mut origin, .. } = *self.record.as_ref()?;
        let mut path = vec![origin.placement];
        for origins in self.origins[..depth].iter().rev() {
            origin = origins[origin.parent as usize];
            path.push(origin.placement);
        }
        path.reverse();
        Some(path)
    }

    pub(super) fn begin_step(&mut self) {
        (self.parents, self.parents_done) = (std::mem::take(&mut self.fields), 0);
        self.origins.push(Vec::new());
        self.seen.clear();
    }

    /// Plays the step in every way on the next few parents, and returns how many they were.
    /// `supply` is what comes after the step.
    pub(super) fn play_some(&mut self, step: &Step, supply: &Supply) -> usize {
        const AT_ONCE: usize = 256;
        let (depth, first) = (self.origins.len() - 1, self.parents_done);
        self.parents_done = self.parents.len().min(first + AT_ONCE);
        for parent in first..self.parents_done {
            let field = self.parents[parent];
            let (placements, mut loud) = placements(&field, step);
            // The starting field need not be at rest.
            if depth == 0 {
                loud = Placements::ALL;
            }
            let row_14 = if depth == 0 { self.rules.row_14 } else { self.origins[depth - 1][parent].row_14 };
            let occupied = field.occupied();
            let height = |column: usize| occupied[column - 1].trailing_ones() as usize;
            for placement in row_14.allowed(placements, height) {
                let mut origin = Origin { parent: parent as u32, placement, row_14 };
                if self.rules.is_esports()
                    && let Some(column) = Row14::reached_by(placement, height)
                {
                    (origin.row_14, self.has_used_row_14) = (row_14.with(column), true);
                }
                let landed = landed(&field, step, placement);
                let (after, links) = if loud.contains(placement) {
                    count_links(Level::new(), &landed, self.reach, false)
                } else {
                    (landed, 0)
                };
                if links > self.longest() {
                    self.record = Some(Record { links, depth, origin });
                }
                // Only a pop takes puyos away, so only then are they counted.
                let is_spent = !supply.has_pairs() || links > 0 && supply.most_links(&after) <= self.longest();
                if !is_spent && !after.is_lost() && self.seen.insert(after) {
                    self.fields.push(after);
                    self.origins[depth].push(origin);
                }
            }
        }
        self.parents_done - first
    }

    /// Ranks the next few fields, and returns how many they were. Once all are ranked, only the
    /// `width` most promising stay; of equal ones, the first. There must be more than that.
    pub(super) fn narrow_some(&mut self, width: usize, supply: &Supply, threads: usize) -> usize {
        const FOR_EACH_THREAD: usize = 4_096;
        let unranked = &self.fields[self.promises.len()..];
        let count = unranked.len().min(FOR_EACH_THREAD.saturating_mul(threads.max(1)));
        self.promises.extend(promise::of_each(&unranked[..count], supply, self.reach, threads));
        if self.promises.len() == self.fields.len() {
            let mut ranking: Vec<_> = self.promises.drain(..).map(Reverse).zip(0u32..).collect();
            ranking.select_nth_unstable(width);
            ranking.truncate(width);
            ranking.sort_unstable();
            let depth = self.origins.len() - 1;
            self.fields = ranking.iter().map(|&(_, at)| self.fields[at as usize]).collect();
            self.origins[depth] = ranking.iter().map(|&(_, at)| self.origins[depth][at as usize]).collect();
        }
        count
    }
}

/// The ways to play a step, and those that may fire a field at rest.
fn placements(field: &Planes, step: &Step) -> (Placements, Placements) {
    match *step {
        Step::Pair { axis, child } => {
            (Placements::legal(&field.occupied()).distinct(axis == child), may_fire(field, Pair { axis, child }))
        }
        // Nuisance takes no notice of the place, so any one will do.
        Step::Nuisance { .. } => (Placements(1 << Placements::ALL.0.trailing_zeros()), Placements(0)),
    }
}

fn landed(field: &Planes, step: &Step, placement: Placement) -> Planes {
    match *step {
        Step::Pair { axis, child } => field.with_pair(Pair { axis, child }, placement),
        Step::Nuisance { ref counts } => field.with_nuisance(counts),
    }
}
