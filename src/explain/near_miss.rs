//! Groups that are one short of popping, and what kept each from growing.

use std::collections::HashSet;

use crate::chain::event::Event;
use crate::chain::order::Order;
use crate::chain::trace::Trace;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::message;
use crate::score::link::Group;
use crate::words::{Message, Say, display_in_english};

/// A group that is one short of popping when the chain has ended. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearMiss {
    color: Color,
    cells: Vec<Pos>,
    obstacle: Obstacle,
}

/// What kept a [`NearMiss`] from growing. Places are those of the final field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The missing puyo touches the group, but from a hidden row.
    #[non_exhaustive]
    HiddenRow {
        /// That puyo.
        at: Pos,
    },
    /// One cell parts the group from another puyo of its colour.
    #[non_exhaustive]
    Between {
        /// Its place.
        at: Pos,
        /// What it holds: nothing, a wrong colour, nuisance or a special cell.
        cell: Cell,
        /// The puyo on its other side.
        beyond: Pos,
    },
    /// No other puyo of the colour is near, but there is room for one.
    #[non_exhaustive]
    Alone {
        /// The lowest empty cell beside the group.
        at: Pos,
    },
    /// No other puyo of the colour is near, and every cell round the group is taken.
    #[non_exhaustive]
    ShutIn {},
}

impl Obstacle {
    /// The cell to look at, if there is one.
    pub fn pos(self) -> Option<Pos> {
        match self {
            Self::HiddenRow { at } | Self::Between { at, .. } | Self::Alone { at } => Some(at),
            Self::ShutIn {} => None,
        }
    }

    /// Lower is nearer to having popped.
    fn distance(self) -> u8 {
        match self {
            Self::HiddenRow { .. } => 0,
            Self::Between { .. } => 1,
            Self::Alone { .. } => 2,
            Self::ShutIn {} => 3,
        }
    }
}

impl NearMiss {
    /// The colour.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The puyos, in the final field.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// What kept the group from growing.
    pub fn obstacle(&self) -> Obstacle {
        self.obstacle
    }
}

impl Say for NearMiss {
    fn message(&self) -> Message {
        let color = self.color;
        let group = Group { color, size: self.cells.len() };
        match self.obstacle {
            Obstacle::HiddenRow { at } => message!("near-miss.hidden-row", group, color, at),
            Obstacle::Between { at, cell: Cell::Empty, .. } => message!("near-miss.gap", group, color, at),
            Obstacle::Between { at, cell, .. } => message!("near-miss.between", group, color, at, cell),
            Obstacle::Alone { at } => message!("near-miss.alone", group, color, at),
            Obstacle::ShutIn {} => message!("near-miss.shut-in", group, color, at = self.cells[0]),
        }
    }
}

display_in_english!(NearMiss);

/// A group that the last link reached is most likely the one that was meant to come next.
pub(crate) fn near_misses(order: &Order, rules: &Rules) -> Vec<NearMiss> {
    let field = order.report.outcome().field();
    let mut groups: Vec<Vec<Pos>> = Vec::new();
    for event in Trace::of_field(field, rules).with_calls(true) {
        match (event, groups.last_mut()) {
            (Event::Search { pos, depth: 2.., .. }, Some(group)) => group.push(pos),
            (Event::Search { pos, .. }, _) => groups.push(vec![pos]),
            _ => {}
        }
    }
    let near_miss = |cells: Vec<Pos>| {
        let color = field.at(cells[0]).color().filter(|_| cells.len() + 1 == rules.pop())?;
        Some(NearMiss { color, obstacle: obstacle(field, &cells, rules), cells })
    };
    let mut misses: Vec<NearMiss> = groups.into_iter().filter_map(near_miss).collect();
    let stirred: HashSet<&Pos> = order.last_stirred.iter().collect();
    misses.sort_by_cached_key(|miss| (!miss.cells.iter().any(|pos| stirred.contains(pos)), miss.obstacle.distance()));
    misses
}

fn obstacle(field: &Field, group: &[Pos], rules: &Rules) -> Obstacle {
    let (puyo, members): (Cell, HashSet<&Pos>) = (field.at(group[0]), group.iter().collect());
    let is_visible = |pos: Pos| pos.row() <= rules.top_visible_row(field.height());
    let is_another = |pos: &Pos| field.at(*pos) == puyo && !members.contains(pos);
    let obstacle_at = |at: Pos| match field.get(at)? {
        _ if is_another(&at) => Some(Obstacle::HiddenRow { at }),
        _ if members.contains(&at) || !is_visible(at) => None,
        cell => match at.neighbors().into_iter().find(|beyond| is_another(beyond) && is_visible(*beyond)) {
            Some(beyond) => Some(Obstacle::Between { at, cell, beyond }),
            None => (cell == Cell::Empty).then_some(Obstacle::Alone { at }),
        },
    };
    let obstacles = group.iter().flat_map(|pos| pos.neighbors()).filter_map(obstacle_at);
    obstacles.min_by_key(|obstacle| (obstacle.distance(), obstacle.pos().map(Pos::row))).unwrap_or(Obstacle::ShutIn {})
}
