//! What happens on a field when it is played rightly, in terms that failures may have in common.

use std::collections::BTreeSet;
use std::fmt;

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

/// Follows "when".
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Links(links) => write!(f, "the chain has {links} links or more"),
            Self::NothingPops => write!(f, "nothing should pop"),
            Self::GroupsAtOnce => write!(f, "several groups pop together"),
            Self::Color(letter) => {
                let names = ["red", "green", "blue", "yellow", "purple"];
                match names.into_iter().find(|name| name.starts_with(letter.to_ascii_lowercase())) {
                    Some(name) => write!(f, "a {name} group pops"),
                    None => write!(f, "a group of colour {letter} pops"),
                }
            }
            Self::GroupAt(edge) => write!(f, "a group that pops touches {edge}"),
            Self::Fall(1) => write!(f, "a puyo falls"),
            Self::Fall(rows) => write!(f, "a puyo falls {rows} rows or more"),
            Self::FallFrom(edge) => write!(f, "a puyo in {edge} falls"),
            Self::GroupSize(size) => write!(f, "a group of {size} or more pops"),
            Self::Rows(rows) => write!(f, "the field has {rows} rows or more"),
        }
    }
}
