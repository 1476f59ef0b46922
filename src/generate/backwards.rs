//! Builds a chain from its last link to its first.
//!
//! Each new group is pushed into the field, and lifts what is above it. That breaks up the group
//! that was there, until the new one pops and lets it fall together again:
//!
//! ```text
//! one link     two links    three links
//!                           . R .
//!              . R .        . G G
//! R . .        R g .        R G b        Small letters are the new group.
//! R . .        R g .        R b b
//! R R .        R g g        R G b
//! ```
//!
//! A group is tried at random, and kept if the chain has grown by one link. Where the last link has several
//! groups, those are pushed in first, and must pop together.

use fearless_simd::Level;

use super::heap::{Place, heights, joins_percent, push_in, without};
use super::plan::Plan;
use crate::engine::bits::{self, POP, resolve_in_game};
use crate::game::cell::{Cell, Color};
use crate::game::planes::Planes;
use crate::game::rules::Rules;
use crate::random::Random;

/// After this many groups that do not fit, it is quicker to go back and change an earlier one.
const TRIES_PER_GROUP: usize = 100;
/// A group that is shut in may have no free neighbour at all, so its growth must end somewhere.
const TRIES_PER_PUYO: usize = 6;
/// Lifting the pairs will take joins away, so a chain needs more of them than a puzzle does.
const FEWEST_JOINS_PERCENT: u32 = 50;

/// Makes one chain after another, all to one plan.
#[derive(Debug)]
pub(super) struct Builder {
    pub plan: Plan,
    /// The chain with no group, with one group, and so on, as far as it has been built.
    stages: Vec<Stage>,
}

#[derive(Debug)]
struct Stage {
    field: Planes,
    /// The group that pops first. The next must start at or below one of these places, to break it up.
    to_break: Vec<Place>,
    unused_colors: Vec<Color>,
}

impl Builder {
    pub(super) fn new(plan: Plan) -> Self {
        let field = plan.leftovers;
        let end = Stage { field, to_break: surface(&field, &plan), unused_colors: plan.colors.clone() };
        Self { plan, stages: vec![end] }
    }

    /// Takes a few links off the last attempt, and builds on. Gives a field whose chain leaves only the
    /// plan's leftovers, or `None` if this attempt gets stuck.
    pub(super) fn attempt(&mut self, random: &mut Random) -> Option<Planes> {
        let kept = self.stages.len().saturating_sub(random.pick(&[1, 1, 2, 3]));
        self.stages.truncate(kept.max(1));
        while self.stages.len() <= self.plan.colors.len() {
            let next = (0..TRIES_PER_GROUP).find_map(|_| self.try_group(random))?;
            self.stages.push(next);
        }
        self.stages.last().map(|stage| stage.field)
    }

    fn try_group(&self, random: &mut Random) -> Option<Stage> {
        let (plan, groups, stage) = (&self.plan, self.stages.len(), self.stages.last()?);
        let size = if groups == 1 { plan.last_size } else { POP };
        let mut places = self.places(stage, size, plan.nuisance[groups - 1], random)?;
        let is_of_last_link = groups <= plan.last_groups;
        let choice = if is_of_last_link {
            stage.unused_colors.iter().position(|&color| color == plan.colors[groups - 1])?
        } else {
            random.below(stage.unused_colors.len())
        };

        // From the floor upwards, no puyo moves one that was pushed in before it.
        let (mut field, mut upwards) = (stage.field, places.clone());
        upwards.sort_unstable();
        for (x, y) in upwards {
            if y > heights(&field)[x] {
                return None;
            }
            let is_of_group = places[..size].contains(&(x, y));
            push_in(&mut field, (x, y), if is_of_group { stage.unused_colors[choice].into() } else { Cell::Nuisance });
        }
        if !self.pops_as_planned(&field)
            || joins_percent(&field) < FEWEST_JOINS_PERCENT
            || !plan.allows_idle_nuisance && self.has_idle_nuisance(&field)
        {
            return None;
        }

        let mut unused_colors = stage.unused_colors.clone();
        unused_colors.swap_remove(choice);
        places.truncate(size);
        let to_break = if is_of_last_link && plan.last_groups > 1 { surface(&field, plan) } else { places };
        Some(Stage { field, to_break, unused_colors })
    }

    /// Random places for the puyos of one group, and then for the nuisance beside those.
    fn places(&self, stage: &Stage, size: usize, nuisance: usize, random: &mut Random) -> Option<Vec<Place>> {
        let (count, mut heights) = (size + nuisance, heights(&stage.field));
        let (x, y) = random.pick(&stage.to_break);
        let (mut places, mut next) = (Vec::with_capacity(count), (x, random.below(y + 1)));
        for _ in 0..TRIES_PER_PUYO * count {
            let (x, y) = next;
            // A puyo may hang in the air for now, if nuisance is still to come that could go below it.
            let slack = usize::from(nuisance > 0 && places.len() < size);
            let has_room = self.plan.columns.contains(&x) && heights[x] < self.plan.height;
            if has_room && y <= heights[x] + slack && !places.contains(&next) {
                places.push(next);
                heights[x] += 1;
            }
            if places.is_empty() || places.len() == count {
                break;
            }
            let (x, y) = random.pick(&places[..places.len().min(size)]);
            next = random.pick(&[(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
        (places.len() == count).then_some(places)
    }

    /// Whether a field with one group more than the latest stage has the chain that it should. The coloured puyos
    /// are just enough for that, so if the last link has its share, every other link pops one group of four.
    fn pops_as_planned(&self, field: &Planes) -> bool {
        let (groups, ending) = (self.stages.len(), resolve_in_game(field));
        let last_groups = groups.min(self.plan.last_groups);
        ending.chains as usize == groups - last_groups + 1
            && ending.planes == self.plan.leftovers
            && puyos_of_last_link(field) == self.plan.last_size + POP * (last_groups - 1)
    }

    /// Whether the chain would work just as well without one of its nuisance puyos.
    fn has_idle_nuisance(&self, field: &Planes) -> bool {
        let mut places =
            heights(field).into_iter().enumerate().flat_map(|(x, height)| (0..height).map(move |y| (x, y)));
        places.any(|(x, y)| field.get(x, y) == Cell::Nuisance && self.pops_as_planned(&without(field, (x, y))))
    }
}

/// The lowest free place of each of the plan's columns. A group that starts at or below these may start anywhere.
fn surface(field: &Planes, plan: &Plan) -> Vec<Place> {
    plan.columns.clone().map(|x| (x, heights(field)[x])).collect()
}

fn puyos_of_last_link(field: &Planes) -> usize {
    let mut puyos = 0;
    bits::links(Level::new(), field, &Rules::game(), |link| puyos = link.groups.iter().map(|group| group.size).sum());
    puyos
}
