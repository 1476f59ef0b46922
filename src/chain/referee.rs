//! Whether the moves of a replay meet a goal, and by how much they miss it. The solver asks the
//! first of these questions of bitboards.

use std::collections::BTreeSet;

use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::goal::{Feat, Goal, Measure, Target};
use crate::message;
use crate::score::link::{Group, Link};
use crate::words::Message;

pub(super) struct Referee<'a> {
    goal: &'a Goal,
    total_colors: BTreeSet<Color>,
    total_puyos: usize,
    /// Of all that the moves gave for the goal's number, the nearest to it. It is 0 if they gave nothing.
    nearest: usize,
    /// The puyos that the latest move left, of those that are to be cleared.
    left: usize,
    /// The same, after the latest move that reached the goal's number.
    left_by_feat: Option<usize>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(goal: &'a Goal, start: &Field) -> Self {
        let left = to_clear(goal, start);
        Self { goal, total_colors: BTreeSet::new(), total_puyos: 0, nearest: 0, left, left_by_feat: None }
    }

    /// Takes each move's chain in turn, with the field that it leaves.
    pub(super) fn is_met(&mut self, chain: &[Link], field: &Field) -> bool {
        self.left = to_clear(self.goal, field);
        let Some(feat) = self.goal.feat else { return self.left == 0 };
        let counts = self.counts(feat, chain);
        if counts.iter().any(|&count| feat.accepts(count as u32)) {
            self.left_by_feat = Some(self.left);
            return self.left == 0;
        }
        let distance = |count: usize| count.abs_diff(feat.number as usize);
        for count in counts.into_iter().filter(|&count| count > 0) {
            if self.nearest == 0 || distance(count) <= distance(self.nearest) {
                self.nearest = count;
            }
        }
        false
    }

    /// What the moves so far lack, in words. None of them may have met the goal.
    pub(super) fn shortfall(&self) -> Message {
        let puyo = self.goal.clear.unwrap_or(Target::All);
        let missed = |feat: Feat| message!("shortfall.missed", done = done(feat, self.nearest), task = feat);
        match (self.goal.feat, self.left_by_feat) {
            (None, _) => message!("shortfall.left", count = self.left, puyo),
            (Some(_), Some(count)) => message!("shortfall.left", count, puyo),
            (Some(feat), None) if self.left == 0 => missed(feat),
            (Some(feat), None) => message!("shortfall.missed-and-left", missed = missed(feat), count = self.left, puyo),
        }
    }

    /// What a move's chain gives for the goal's number. Some goals have a count for each link or group.
    fn counts(&mut self, feat: Feat, chain: &[Link]) -> Vec<usize> {
        let groups = |link: &Link| -> Vec<Group> {
            link.groups().iter().copied().filter(|group| feat.target.includes(group.color.into())).collect()
        };
        let puyos = |link: &Link| {
            let nuisance = if feat.target.includes(Cell::Nuisance) { link.popped.nuisance } else { 0 };
            groups(link).iter().map(|group| group.size).sum::<usize>() + nuisance
        };
        let colors = |link: &Link| link.groups().chunk_by(|a, b| a.color == b.color).count();
        self.total_colors.extend(chain.iter().flat_map(Link::groups).map(|group| group.color));
        self.total_puyos += chain.iter().map(puyos).sum::<usize>();
        match feat.measure {
            Measure::Chain => vec![chain.len()],
            Measure::Colors => chain.iter().map(colors).collect(),
            Measure::Puyos => chain.iter().map(puyos).collect(),
            Measure::Groups => chain.iter().map(|link| groups(link).len()).collect(),
            Measure::Connected => chain.iter().flat_map(groups).map(|group| group.size).collect(),
            Measure::TotalColors => vec![self.total_colors.len()],
            Measure::TotalPuyos => vec![self.total_puyos],
        }
    }
}

fn to_clear(goal: &Goal, field: &Field) -> usize {
    goal.clear.map_or(0, |target| field.cells().filter(|&(_, cell)| target.includes(cell)).count())
}

/// Such as `3 links; the goal is 4`.
fn done(feat: Feat, count: usize) -> Message {
    let puyo = feat.target;
    match feat.measure {
        _ if count == 0 => message!("shortfall.nothing", puyo),
        Measure::Chain => message!("shortfall.chain", count),
        Measure::Colors => message!("shortfall.colors", count),
        Measure::Puyos => message!("shortfall.puyos", count, puyo),
        Measure::Groups => message!("shortfall.groups", count, puyo),
        Measure::Connected => message!("shortfall.connected", count, puyo),
        Measure::TotalColors => message!("shortfall.total-colors", count),
        Measure::TotalPuyos => message!("shortfall.total-puyos", count, puyo),
    }
}
