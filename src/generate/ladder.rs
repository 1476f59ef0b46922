//! The ten rungs of difficulty: which goals and sizes are tried for each, and which puzzles are kept.

use std::ops::RangeInclusive;

use super::heap::{heights, push_in};
use super::plan::Plan;
use super::request::Request;
use crate::engine::bits::POP;
use crate::error::{Error, ErrorKind};
use crate::game::cell::Color;
use crate::game::goal::{Feat, Goal, Measure, Target};
use crate::game::placement::Placement;
use crate::message;
use crate::random::Random;
use crate::solve::{Puzzle, Solution};

/// For each rung, the numbers of pairs and links that often give its difficulty.
const SIZES: [&[(usize, usize)]; 10] = [
    &[(1, 1)],
    &[(1, 2)],
    &[(1, 3)],
    &[(1, 4), (2, 2), (2, 3), (2, 3)],
    &[(2, 3), (2, 4)],
    &[(2, 5), (3, 3), (3, 4)],
    &[(3, 4), (3, 5)],
    &[(3, 6), (3, 7), (4, 5)],
    &[(4, 6), (4, 7)],
    &[(4, 8), (4, 8), (5, 7)],
];

/// Each kind, its share of the puzzles, and the rungs that have it. Chains are the most common, as in print.
/// A kind ends at the rung above which it takes too long to make.
const KINDS: [(Kind, usize, RangeInclusive<usize>); 8] = [
    (Kind::Chain, 4, 2..=10),
    (Kind::ChainWithLeftovers, 2, 1..=10),
    (Kind::ChainAndClear, 2, 2..=10),
    (Kind::ClearAll, 2, 2..=10),
    (Kind::ClearColor, 2, 1..=10),
    (Kind::ClearNuisance, 2, 1..=6),
    (Kind::ColorsAtOnce, 2, 1..=9),
    (Kind::PuyosAtOnce, 2, 1..=10),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Chain,
    ChainWithLeftovers,
    ChainAndClear,
    ClearAll,
    ClearColor,
    ClearNuisance,
    ColorsAtOnce,
    PuyosAtOnce,
}

/// A difficulty and a kind of goal. A search keeps its kind, or the kinds that are quick to make would crowd out
/// the others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rung {
    difficulty: usize,
    kind: Kind,
}

impl Rung {
    pub(super) fn new(difficulty: usize, random: &mut Random) -> Result<Self, Error> {
        if !(1..=SIZES.len()).contains(&difficulty) {
            let message = message!("generator.bad-difficulty", difficulty, highest = SIZES.len());
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let offered = KINDS.iter().filter(|(_, _, rungs)| rungs.contains(&difficulty));
        let kinds: Vec<Kind> = offered.flat_map(|&(kind, share, _)| vec![kind; share]).collect();
        Ok(Self { difficulty, kind: random.pick(&kinds) })
    }

    /// Whether a puzzle with only this solution belongs on the rung.
    pub(super) fn takes(self, puzzle: &Puzzle, solution: Solution) -> bool {
        let is_only_dropped = solution.placements().iter().all(|&placement| placement == Placement::START);
        (self.difficulty == 1 || !is_only_dropped) && puzzle.difficulty(&[solution]) == Some(self.difficulty)
    }

    /// The plan of an ordinary chain, changed to suit the kind of goal.
    pub(super) fn plan(self, random: &mut Random) -> Plan {
        let (pairs, links) = random.pick(SIZES[self.difficulty - 1]);
        let color = Target::Only(random.pick(&Color::GAME));
        let clear = match self.kind {
            Kind::ChainAndClear => Some(random.pick(&[Target::All, Target::All, Target::Nuisance, color])),
            Kind::ClearAll => Some(Target::All),
            Kind::ClearColor => Some(color),
            Kind::ClearNuisance => Some(Target::Nuisance),
            _ => None,
        };
        // Two puyos cannot complete three groups, and a short chain seldom can.
        let last_groups = match self.kind {
            Kind::ColorsAtOnce if links >= 3 => random.pick(&[2, 3, 3]),
            Kind::ColorsAtOnce => 2,
            _ => 1,
        };
        let groups = links + last_groups - 1;
        let colors = (last_groups > 1).then(|| groups.min(last_groups + 1));
        let goal = Goal { feat: Some(exactly(Measure::Chain, Target::All, groups)), clear };
        let mut plan = Plan { last_groups, ..low_plan(&Request { level: pairs, goal, colors }, random) };

        match self.kind {
            Kind::Chain | Kind::ChainWithLeftovers | Kind::ChainAndClear => {}
            Kind::ClearAll | Kind::ClearColor | Kind::ClearNuisance => plan.goal.feat = None,
            Kind::ColorsAtOnce => plan.goal.feat = Some(exactly(Measure::Colors, Target::All, last_groups)),
            Kind::PuyosAtOnce => {
                plan.last_size = POP + 1 + random.below(links.min(3) + 1);
                plan.goal.feat = Some(exactly(Measure::Puyos, Target::Only(plan.colors[0]), plan.last_size));
            }
        }
        if groups == 1 {
            // Both puyos of the pair must pop, and nuisance can do no more than narrow the way.
            (plan.most_doubles, plan.allows_idle_nuisance) = (1, true);
        }
        // If every puyo popped, a goal to clear some of them would only be "clear all" in other words.
        let clears_some = clear.is_some_and(|target| target != Target::All);
        if clears_some || self.kind == Kind::ChainWithLeftovers || groups == 1 && clear.is_none() {
            add_leftovers(&mut plan, random);
        }
        plan
    }
}

/// Narrow towers have one solution more often than low heaps do, but they are harder to read.
fn low_plan(request: &Request, random: &mut Random) -> Plan {
    loop {
        let plan = Plan::new(request, random);
        if plan.height <= 5 + request.links() / 2 {
            return plan;
        }
    }
}

fn exactly(measure: Measure, target: Target, number: usize) -> Feat {
    Feat { measure, target, number: number as u32, at_least: false }
}

/// Adds two or three puyos that never pop. They have a colour of the chain, if possible, but not of its last link.
fn add_leftovers(plan: &mut Plan, random: &mut Random) {
    let others = |colors: &[Color]| Vec::from_iter(colors.iter().copied().filter(|&color| color != plan.colors[0]));
    let colors = others(if plan.colors.len() > 1 { &plan.colors } else { &Color::GAME });
    let (color, left) = (random.pick(&colors), plan.columns.start + random.below(plan.columns.len() - 1));
    for _ in 0..random.pick(&[2, 3]) {
        let x = left + random.below(2);
        let top = (x, heights(&plan.leftovers)[x]);
        push_in(&mut plan.leftovers, top, color.into());
    }
    plan.height += 1;
}
