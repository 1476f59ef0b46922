//! Beam searches. Each follows one first move, and many take their steps together.

use std::cmp::Reverse;

use super::appraiser::{Appraiser, Guide};
use super::net::LINK;
use super::taste::Taste;
use crate::engine::bits::{count_links, may_fire};
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::Planes;
use crate::game::row_14::Row14;

/// A chain of this many links uses up what was built, so the line of play ends there.
pub(super) const SPENT: usize = 5;
/// Against each move, since a game has only so many. The net's values have it in them too.
pub(super) const MOVE: i32 = LINK / 20;
/// What a lost game is worth.
pub(super) const LOST: i32 = -2 * LINK;
/// A node's path has room for so many moves.
pub(super) const LONGEST_PATH: usize = 25;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub field: Planes,
    /// What it is worth, less what it has cost.
    pub value: i32,
    cost: i32,
    /// Five bits for each move, the latest lowest.
    path: u128,
    moves: u8,
    /// It is `None` where puyos vanish in row 14.
    row_14: Option<Row14>,
}

#[derive(Clone, Default)]
pub(super) struct Beam {
    /// The best first.
    pub nodes: Vec<Node>,
    /// The best of the lines that have ended.
    ended: Option<i32>,
    /// The best of all its chains, however short.
    fired: Option<i32>,
    /// The longest chain so far, and the node that fired it.
    pub longest: Option<(usize, Node)>,
}

impl Node {
    pub(super) fn new(field: Planes, row_14: Option<Row14>) -> Self {
        Self { field, row_14, ..Self::default() }
    }

    pub(super) fn path(&self) -> impl Iterator<Item = Placement> {
        (0..self.moves).rev().filter_map(|back| Placement::from_index((self.path >> (5 * back)) as usize % 32))
    }

    pub(super) fn placements(&self, pair: Pair) -> Placements {
        let occupied = self.field.occupied();
        let legal = Placements::legal(&occupied).distinct(pair.axis == pair.child);
        self.row_14.map_or(legal, |row_14| row_14.allowed(legal, |column| occupied[column - 1].count_ones() as usize))
    }
}

impl Beam {
    pub(super) fn of(node: Node) -> Self {
        Self { nodes: vec![node], ..Self::default() }
    }

    /// The most that has come of it. Where no chain is in sight, staying alive is what counts.
    pub(super) fn credit(&self) -> i32 {
        self.nodes.first().map(|_| 0).max(self.fired).unwrap_or(LOST)
    }

    /// The most that has come of it, or may still come. It needs the net's values.
    pub(super) fn value(&self) -> i32 {
        self.nodes.first().map(|best| best.value).max(self.ended).unwrap_or(LOST)
    }
}

/// Takes beams one pair further. Its lists are here only to keep their memory.
pub(super) struct Grower {
    pub appraiser: Appraiser,
    children: Vec<Node>,
    fields: Vec<Planes>,
    values: Vec<i32>,
    ranking: Vec<(Reverse<i32>, u32)>,
}

/// One step of some beams.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub pair: Pair,
    pub guide: Guide,
    /// How many fields each beam keeps. With their promise as the guide, all the beams share this many.
    pub width: usize,
    pub taste: &'a Taste,
    /// What the step costs, besides the move itself.
    pub doubt: i32,
}

impl Grower {
    pub(super) fn new(appraiser: Appraiser) -> Self {
        Self { appraiser, children: Vec::new(), fields: Vec::new(), values: Vec::new(), ranking: Vec::new() }
    }

    /// A beam for each of these placements of the step's pair. None is dropped yet, whatever the guide.
    pub(super) fn open(&mut self, start: Node, placements: &[Placement], step: Step) -> Vec<Beam> {
        let mut beams = vec![Beam::of(start); placements.len()];
        self.grow(&mut beams, Step { guide: Guide::Net, ..step }, |at| Placements::only(placements[at]));
        beams
    }

    /// Plays the pair in every way on every field, and keeps the best. It returns the number of fields that it tried.
    pub(super) fn play(&mut self, beams: &mut [Beam], step: Step) -> usize {
        self.grow(beams, step, |_| Placements::ALL)
    }

    fn grow(&mut self, beams: &mut [Beam], step: Step, allowed: impl Fn(usize) -> Placements) -> usize {
        self.children.clear();
        let mut ends = Vec::with_capacity(beams.len());
        for (at, beam) in beams.iter_mut().enumerate() {
            self.add_children(beam, step, allowed(at));
            ends.push(self.children.len());
        }
        self.fields.clear();
        self.fields.extend(self.children.iter().map(|child| child.field));
        self.values.clear();
        self.appraiser.appraise(&self.fields, step.guide, &mut self.values);
        for (child, value) in self.children.iter_mut().zip(&self.values) {
            child.value = value - child.cost - step.taste.of_field(&child.field);
        }
        if step.guide == Guide::Promise {
            self.keep_best(beams, 0, &ends, step.width);
        } else {
            for at in 0..beams.len() {
                let start = if at == 0 { 0 } else { ends[at - 1] };
                self.keep_best(&mut beams[at..=at], start, &ends[at..=at], step.width);
            }
        }
        self.children.len()
    }

    fn add_children(&mut self, beam: &mut Beam, step: Step, allowed: Placements) {
        for parent in &beam.nodes {
            let (loud, occupied) = (may_fire(&parent.field, step.pair), parent.field.occupied());
            for placement in Placements(parent.placements(step.pair).0 & allowed.0) {
                let mut child = Node {
                    field: parent.field.with_pair(step.pair, placement),
                    cost: parent.cost + MOVE + step.doubt + step.taste.of_move(&parent.field, placement),
                    path: parent.path << 5 | placement.index() as u128,
                    moves: parent.moves + 1,
                    ..*parent
                };
                if let Some(column) = Row14::reached_by(placement, |column| occupied[column - 1].count_ones() as usize)
                {
                    child.row_14 = child.row_14.map(|row_14| row_14.with(column));
                }
                let mut links = 0;
                if loud.contains(placement) || parent.moves == 0 {
                    (child.field, links) = count_links(self.appraiser.level, &child.field, self.appraiser.reach, false);
                }
                if child.field.is_lost() {
                    continue;
                }
                if links > beam.longest.map_or(0, |(longest, _)| longest) {
                    beam.longest = Some((links, child));
                }
                let worth = (links > 0).then_some(LINK * links as i32 - child.cost);
                beam.fired = beam.fired.max(worth);
                if links >= SPENT {
                    beam.ended = beam.ended.max(worth);
                } else {
                    self.children.push(child);
                }
            }
        }
    }

    /// These beams keep `width` of their children in all. The children lie from `start` on, and each beam's end at its
    /// place in `ends`. Of equal values the first stay, and a field that a beam reached in two ways stays once.
    fn keep_best(&mut self, beams: &mut [Beam], start: usize, ends: &[usize], width: usize) {
        let end = ends.last().copied().unwrap_or(start);
        self.ranking.clear();
        self.ranking.extend((start..end).map(|at| (Reverse(self.children[at].value), at as u32)));
        if self.ranking.len() > 3 * width {
            self.ranking.select_nth_unstable(3 * width);
            self.ranking.truncate(3 * width);
        }
        self.ranking.sort_unstable();
        beams.iter_mut().for_each(|beam| beam.nodes.clear());
        let mut room = width;
        for &(_, at) in &self.ranking {
            let (child, beam) = (&self.children[at as usize], ends.partition_point(|&end| end <= at as usize));
            let nodes = &mut beams[beam].nodes;
            if room > 0 && nodes.iter().all(|kept| kept.value != child.value || kept.field != child.field) {
                nodes.push(*child);
                room -= 1;
            }
        }
    }
}
