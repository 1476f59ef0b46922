//! A puzzle in the making: a finished chain, with some pairs lifted off it.
//!
//! The rest of a puzzle with one solution has one solution too. So pairs are lifted one at a time, last
//! pair first, and a draft is dropped as soon as it has a second solution. Most are dropped while they
//! have few pairs, when the solver needs only microseconds.

use super::heap::{filled_percent, heights, joins_percent, without};
use super::plan::Plan;
use crate::engine::bits::resolve_in_game;
use crate::game::field::Field;
use crate::game::pair::Pair;
use crate::game::placement::Placements;
use crate::game::planes::Planes;
use crate::game::size::{COLUMNS, ROWS};
use crate::game::step::Step;
use crate::random::Random;

// With these two limits, the averages come out close to those of published puzzles.
const LEAST_FILLED_PERCENT: usize = 55;
const FEWEST_JOINS_PERCENT: u32 = 40;

#[derive(Clone, Debug)]
pub(super) struct Draft {
    planes: Planes,
    pub pairs: Vec<Pair>,
}

impl Draft {
    pub(super) fn new(chain: Planes) -> Self {
        Self { planes: chain, pairs: Vec::new() }
    }

    pub(super) fn field(&self) -> Field {
        Field::from_planes(COLUMNS, ROWS, self.planes)
    }

    pub(super) fn steps(&self) -> Vec<Step> {
        self.pairs.iter().map(|&pair| pair.into()).collect()
    }

    /// The drafts that are one move earlier and look good, in random order.
    pub(super) fn earlier(&self, plan: &Plan, random: &mut Random) -> Vec<Self> {
        // Which puyo is the axis makes no difference here, so these are all the ways to lift two.
        let lifted = Placements::ALL.distinct(true).filter_map(|placement| {
            let [(first, _), (second, _)] = placement.landings();
            self.lifted([first, second])
        });
        let mut drafts: Vec<Self> = lifted.filter(|draft| draft.is_at_rest() && draft.looks_good(plan)).collect();
        random.shuffle(&mut drafts);
        drafts
    }

    /// Takes the top puyo of each column in turn, if both are coloured, and makes them the first pair.
    fn lifted(&self, columns: [usize; 2]) -> Option<Self> {
        let mut planes = self.planes;
        let [first, second] = columns.map(|x| {
            let top = heights(&planes)[x].checked_sub(1)?;
            let color = planes.get(x, top).color();
            planes = without(&planes, (x, top));
            color
        });
        // The colours are sorted, so that their order gives nothing away.
        let pair = Pair { axis: first?.min(second?), child: first?.max(second?) };
        Some(Self { planes, pairs: [&[pair], &self.pairs[..]].concat() })
    }

    fn doubles(&self) -> usize {
        self.pairs.iter().filter(|pair| pair.axis == pair.child).count()
    }

    fn is_at_rest(&self) -> bool {
        resolve_in_game(&self.planes).chains == 0 && !self.planes.is_lost()
    }

    fn looks_good(&self, plan: &Plan) -> bool {
        self.doubles() <= plan.most_doubles
            && filled_percent(&self.planes) >= LEAST_FILLED_PERCENT
            && joins_percent(&self.planes) >= FEWEST_JOINS_PERCENT
    }
}
