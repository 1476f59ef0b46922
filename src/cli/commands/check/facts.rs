//! What happens on a field when it is played rightly, in terms that failures may have in common.

use std::collections::BTreeSet;

use puyo::message;
use puyo::words::{Message, Say};

use super::case::Case;
use super::grid::{self, Edge};

/// Numbers mean "at least". Of two facts that fit equally well, the earlier is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Links(usize),
    NothingPops,
    GroupsAtOnce,
    Color(char),
    GroupAt(Edge),
    Fall(usize),
    FallFrom(Edge),
    GroupSize(usize),
    Rows(usize),
}

pub fn of(case: &Case) -> BTreeSet<Fact> {
    let mut facts: BTreeSet<Fact> = (2..=case.height).map(Fact::Rows).collect();
    let mut grid = case.grid();
    for link in 1.. {
        let groups = grid::groups(&grid, case.pop);
        if groups.is_empty() {
            facts.extend((link == 1).then_some(Fact::NothingPops));
            break;
        }
        facts.extend((link > 1).then_some(Fact::Links(link)));
        facts.extend((groups.len() > 1).then_some(Fact::GroupsAtOnce));
        for group in groups {
            let (y, x) = group[0];
            facts.insert(Fact::Color(case.task.alphabet()[usize::from(grid[y][x])].into()));
            facts.extend((5..=group.len()).map(Fact::GroupSize));
            let is_touched = |edge: &Edge| group.iter().any(|&place| edge.holds(&grid, place));
            facts.extend(Edge::ALL.into_iter().filter(is_touched).map(Fact::GroupAt));
            grid::erase(&mut grid, &group);
        }
        for (place, rows) in grid::fall(&mut grid) {
            facts.extend((1..=rows).map(Fact::Fall));
            facts.extend(Edge::ALL.into_iter().filter(|edge| edge.holds(&grid, place)).map(Fact::FallFrom));
        }
    }
    facts
}

/// Says that the program failed only with this fact.
impl Say for Fact {
    fn message(&self) -> Message {
        match *self {
            Self::Links(links) => message!("check.only-when.links", links),
            Self::NothingPops => message!("check.only-when.nothing-pops"),
            Self::GroupsAtOnce => message!("check.only-when.groups-at-once"),
            Self::Color(letter) => message!("check.only-when.color", letter),
            Self::GroupAt(edge) => message!("check.only-when.group-at", edge),
            Self::Fall(1) => message!("check.only-when.any-fall"),
            Self::Fall(rows) => message!("check.only-when.long-fall", rows),
            Self::FallFrom(edge) => message!("check.only-when.fall-from", edge),
            Self::GroupSize(size) => message!("check.only-when.group-size", size),
            Self::Rows(rows) => message!("check.only-when.rows", rows),
        }
    }
}
