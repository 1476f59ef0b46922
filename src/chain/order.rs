//! The link in which each cell goes.

use super::event::Event;
use super::trace::Trace;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::score::link::Link;
use crate::score::outcome::Report;

/// A whole chain, told on the field that it starts from.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub field: Field,
    pub report: Report,
    /// Where the last link dropped something, or erased a neighbour.
    pub last_stirred: Vec<Pos>,
    /// In reading order.
    links: Vec<Option<usize>>,
}

impl Order {
    /// Follows every cell through the chain's falls, to the link that erases it.
    pub(crate) fn new(field: Field, rules: &Rules) -> Self {
        let mut origins: Vec<usize> = (0..field.width() * field.height()).collect();
        let (mut links, mut last_stirred) = (vec![None; origins.len()], Vec::new());
        for event in Trace::of_field(&field, rules) {
            let falls = match event {
                Event::Settle { falls, .. } => falls,
                Event::Link { link, erased, falls, .. } => {
                    erased.iter().for_each(|&pos| links[origins[field.index(pos)]] = Some(link.number()));
                    last_stirred =
                        falls.iter().map(|&(_, to)| to).chain(erased.iter().flat_map(|pos| pos.neighbors())).collect();
                    falls
                }
                Event::End { report } => return Self { field, report, last_stirred, links },
                _ => continue,
            };
            falls.iter().for_each(|&(from, to)| origins[field.index(to)] = origins[field.index(from)]);
        }
        unreachable!("a trace ends with its report")
    }

    /// The links in which separate groups pop together.
    pub(crate) fn joint_links(&self) -> impl Iterator<Item = &Link> {
        self.report.links().iter().filter(|link| link.groups().len() > 1)
    }

    pub(crate) fn link_of(&self, pos: Pos) -> Option<usize> {
        self.field.get(pos).and_then(|_| self.links[self.field.index(pos)])
    }
}
