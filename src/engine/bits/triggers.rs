//! The chains of all the triggers of one field.
//!
//! In people's games, half of the triggers make nothing fall, and so end after one link. Which ones do is
//! unpredictable, so the first links of a dozen are made with no branch, and then only the others go on.

use std::num::NonZeroU64;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u16x8};

use super::board::{Board, Reach, in_registers};
use super::level::dispatch;
use super::vector::{Cells, count, load};
use super::{Ending, POP, firing, scored};
use crate::game::cell::Color;
use crate::game::planes::{IN_FIELD, Plane, Planes};
use crate::game::rules::{Rules, Scoring};
use crate::score::tables::{self, Table};

/// Few fields have more triggers than this, and room for all 30 would take long to clear.
const AT_ONCE: usize = 12;

const WHOLE_FIELD: Plane = [IN_FIELD, IN_FIELD, IN_FIELD, IN_FIELD, IN_FIELD, IN_FIELD, 0, 0];

/// Each column alone.
static COLUMN: [Plane; 8] = {
    let (mut planes, mut column) = ([[0; 8]; 8], 0);
    while column < 8 {
        planes[column][column] = IN_FIELD;
        column += 1;
    }
    planes
};

/// Gives the colour, the column and the rows of each [trigger](firing::triggers), and how its chain ends.
pub(crate) struct Triggers {
    level: Level,
    start: Planes,
    /// Where the new puyos land, for each colour. A sixth makes their number even.
    cells: [Plane; 6],
    /// A bit for each trigger that has not been given yet, eight to a colour.
    waiting: u64,
    /// How many of the volley have been given.
    given: usize,
    /// It comes with the first trigger, so that the iterator is cheap to move until then.
    volley: Option<Volley>,
}

impl Triggers {
    /// The field must be at rest.
    #[inline]
    pub(crate) fn new(level: Level, start: &Planes, most: usize) -> Self {
        let (cells, waiting) = find(level, start, most);
        Self { level, start: *start, cells, waiting, given: AT_ONCE, volley: None }
    }

    /// Fills the volley with the next triggers.
    fn fire(&mut self) {
        let volley = self.volley.get_or_insert(Volley::EMPTY);
        dispatch!(self.level, simd => {
            let falling = volley.first_links(Board::load(simd, &self.start), &self.cells, self.waiting);
            for at in ones(falling) {
                volley.later_links(simd, at);
            }
        });
        self.given = 0;
    }
}

impl Iterator for Triggers {
    type Item = (Color, usize, u16, Ending);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let trigger = ones(self.waiting).next()?;
        if self.given == AT_ONCE {
            self.fire();
        }
        let (volley, at) = (self.volley.as_ref()?, self.given);
        (self.waiting, self.given) = (self.waiting & (self.waiting - 1), at + 1);
        let (color, column, (chains, score)) = (trigger / 8, trigger % 8, volley.chains[at]);
        let ending = Ending { planes: in_registers(&volley.fields[at]), chains, score };
        Some((Color::GAME[color], column, self.cells[color][column], ending))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.waiting.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Triggers {}

/// The triggers that are fired together.
struct Volley {
    fields: [Planes; AT_ONCE],
    /// The links and the score of each.
    chains: [(u32, u32); AT_ONCE],
}

impl Volley {
    const EMPTY: Self = Self { fields: [Planes([[0; 8]; 3]); _], chains: [(0, 0); _] };

    /// Takes each trigger's group away and scores it. Returns a bit for each field in which something floats.
    #[inline(always)]
    fn first_links<S: Simd>(&mut self, board: Board<u16x8<S>>, cells: &[Plane; 6], triggers: u64) -> u64 {
        let (simd, reach, table) = (board.low.token(), Reach::new(&Rules::game()), Table::of(Scoring::Tsu));
        let (by_color, has_nuisance) = (board.by_color(board.visible(reach)), board.nuisance().any());
        let mut falling = 0;
        for (at, trigger) in (0..AT_ONCE).zip(ones(triggers)) {
            let (color, column) = (trigger / 8, trigger % 8);
            let mut group = load(simd, &cells[color]) & load(simd, &COLUMN[column]);
            // The groups that the new puyos touch have three puyos at most, so three steps reach them all.
            for _ in 0..3 {
                group |= group.neighbors() & by_color[color];
            }
            let rest = board.without(if has_nuisance { board.erased_by(group, reach) } else { group });
            let size = count(group);
            let score = tables::points(size, table.power(1) + table.group_bonus(size, POP)) as u32;
            (self.fields[at], self.chains[at]) = (rest.planes(), (1, score));
            falling |= u64::from(rest.floating().any()) << at;
        }
        falling
    }

    #[inline(always)]
    fn later_links<S: Simd>(&mut self, simd: S, at: usize) {
        let (board, (_, score)) = (Board::load(simd, &self.fields[at]).fallen(), self.chains[at]);
        let rest = scored(board, Reach::new(&Rules::game()), Table::of(Scoring::Tsu), false, 1);
        (self.fields[at], self.chains[at]) = (rest.planes, (rest.chains, score + rest.score));
    }
}

/// The `cells` and the `waiting` of [`Triggers`]. Two colours go through at once, one in each half of a vector.
fn find(level: Level, planes: &Planes, most: usize) -> ([Plane; 6], u64) {
    dispatch!(level, simd => {
        let board = Board::load(simd, planes);
        let tops = board.occupied().plus(1) & load(simd, &WHOLE_FIELD);
        let [red, green, blue, yellow, purple] = board.by_color(board.colored());
        let (mut cells, mut found) = ([[0; 8]; 6], 0);
        let two_colors = [red.combine(green), blue.combine(yellow), purple.combine(purple.each_column(0))];
        // Most games have no purple.
        for (at, &puyos) in two_colors[..2 + usize::from(purple.any())].iter().enumerate() {
            let added = firing::triggers(puyos, tops.combine(tops), most);
            added.store_slice(cells[2 * at..][..2].as_flattened_mut());
            found |= added.simd_ne(0).to_bitmask() << (16 * at);
        }
        (cells, found)
    })
}

/// The places of a number's set bits, from the lowest.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = NonZeroU64::new(bits)?.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(place)
    })
}
