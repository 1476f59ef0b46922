//! The 22 ways to place a pair, and which of them a player can reach.

use std::fmt;
use std::iter::FusedIterator;

use crate::error::{Error, ErrorKind};
use crate::game::field::Field;
use crate::game::moves::{Move, Side};
use crate::game::planes::Plane;
use crate::game::size::{COLUMNS, ROWS, VISIBLE_ROWS};
use crate::message;
use crate::words::say_as_text;

/// Where a pair goes in the game's field: the column of its axis, and the side of its child.
///
/// It parses from, and displays as, `4L`, and sorts as that text does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(u8);

/// A placement's number is four for each column to its left, plus its side's place here.
const SIDES: [Side; 4] = [Side::Down, Side::Left, Side::Right, Side::Up];

impl Placement {
    /// `3U`, where a pair appears.
    pub const START: Self = Self(4 * 2 + 3);

    /// There are 22 placements.
    pub const COUNT: usize = Placements::ALL.0.count_ones() as usize;

    /// # Errors
    /// If either puyo would be outside columns 1 to 6.
    pub fn new(column: usize, side: Side) -> Result<Self, Error> {
        Placements::ALL.into_iter().find(|known| (known.column(), known.side()) == (column, side)).ok_or_else(|| {
            let message = message!("move.placement-outside", column, side = side.letter(), width = COLUMNS);
            Error::new(ErrorKind::Outside, message)
        })
    }

    /// The placement with this [`index`](Self::index), or `None` from 22 on.
    pub fn from_index(index: usize) -> Option<Self> {
        Placements::ALL.into_iter().nth(index)
    }

    /// Its place among all placements in sorted order, from 0 for `1D` to 21 for `6U`.
    #[inline]
    pub const fn index(self) -> usize {
        (Placements::ALL.0 & ((1 << self.0) - 1)).count_ones() as usize
    }

    /// The column of the axis, from 1.
    #[inline]
    pub const fn column(self) -> usize {
        self.0 as usize / 4 + 1
    }

    /// Where the child sits.
    #[inline]
    pub const fn side(self) -> Side {
        SIDES[self.0 as usize % 4]
    }

    /// For the axis and for the child: its column from 0, and how many puyos land there before it.
    #[inline(always)]
    pub(crate) const fn landings(self) -> [(usize, u32); 2] {
        let (column, side) = (self.column(), self.side());
        [
            (column - 1, matches!(side, Side::Down) as u32),
            (side.child_column(column) - 1, matches!(side, Side::Up) as u32),
        ]
    }

    /// For the axis and for the child: what to multiply each column's lowest free cell by, to get
    /// the cell where it lands. That is 1 or 2 in its own column, and 0 in the others.
    #[inline(always)]
    pub(crate) fn factors(self) -> &'static [Plane; 2] {
        static FACTORS: [[Plane; 2]; 32] = {
            let (mut factors, mut number) = ([[[0; 8]; 2]; 32], 0);
            while number < 32 {
                if Placements::ALL.contains(Placement(number as u8)) {
                    let [(axis, below_axis), (child, below_child)] = Placement(number as u8).landings();
                    (factors[number][0][axis], factors[number][1][child]) = (1 << below_axis, 1 << below_child);
                }
                number += 1;
            }
            factors
        };
        &FACTORS[self.0 as usize % 32]
    }
}

say_as_text!(Placement);

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column(), self.side().letter())
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Placement({self})")
    }
}

/// A set of placements, with a bit for each: one hexadecimal digit to a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placements(pub u32);

impl Placements {
    pub(crate) const ALL: Self = Self(0xBF_FFFD);

    pub(crate) const fn only(placement: Placement) -> Self {
        Self(1 << placement.0)
    }

    /// For a pair of one colour, `D` and `L` only repeat `U` and `R`.
    #[inline(always)]
    pub(crate) fn distinct(self, is_one_color: bool) -> Self {
        if is_one_color { Self(self.0 & 0xCC_CCCC) } else { self }
    }

    #[inline(always)]
    pub(crate) const fn contains(self, placement: Placement) -> bool {
        self.0 >> placement.0 & 1 == 1
    }

    /// Those that a player can reach, over these cells at rest.
    #[inline(always)]
    pub(crate) fn legal(occupied: &Plane) -> Self {
        let is_low = occupied.iter().fold(0, |any, column| any | column) >> (VISIBLE_ROWS - 1) == 0;
        if is_low { Self::ALL } else { Self::among_walls(occupied.map(|column| column.trailing_ones() as usize)) }
    }

    /// Like `legal`, for the game's field with any kinds of cell in it.
    pub(crate) fn legal_on(field: &Field) -> Self {
        Self::among_walls(std::array::from_fn(|x| field.top(x + 1)))
    }

    /// Whether a player could make a move. One puyo alone needs its column to be within reach.
    pub(crate) fn allows(self, played: &Move) -> bool {
        match *played {
            Move::Single { column, .. } => Placement::new(column, Side::Up).is_ok_and(|it| self.contains(it)),
            Move::Pair { column, side, .. } => Placement::new(column, side).is_ok_and(|it| self.contains(it)),
            Move::Nuisance { .. } => true,
        }
    }

    pub(crate) fn among_walls(heights: [usize; 8]) -> Self {
        // A wall closes its own column and those beyond it, seen from the third.
        let open_below = |wall: usize| {
            let is_low = |&column: &usize| heights[column] < wall;
            let columns = (0..=2).rev().take_while(is_low).chain((2..COLUMNS).take_while(is_low));
            columns.fold(0u32, |open, column| open | 1 << (4 * column))
        };
        let mut open = open_below(VISIBLE_ROWS);
        // Turning against a step of 11, or between two walls, lifts the pair over a column of 12.
        let has_step = (0..COLUMNS).any(|column| open >> (4 * column) & 1 == 1 && heights[column] == VISIBLE_ROWS - 1);
        if has_step || heights[1] >= VISIBLE_ROWS && heights[3] >= VISIBLE_ROWS {
            open = open_below(ROWS);
        }
        // The child may be thrown away in row 14, but not the axis.
        let has_room =
            (0..COLUMNS).fold(0, |all, column| all | u32::from(heights[column] < VISIBLE_ROWS) << (4 * column));
        let [down, left, right, up] = [open & has_room, open & open << 4, open & open >> 4, open];
        Self(down | left << 1 | right << 2 | up << 3)
    }
}

impl Iterator for Placements {
    type Item = Placement;

    #[inline(always)]
    fn next(&mut self) -> Option<Placement> {
        let first = (self.0 != 0).then(|| Placement(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl FromIterator<Placement> for Placements {
    fn from_iter<I: IntoIterator<Item = Placement>>(placements: I) -> Self {
        Self(placements.into_iter().fold(0, |all, placement| all | Self::only(placement).0))
    }
}

impl ExactSizeIterator for Placements {}
impl FusedIterator for Placements {}
