//! One link on bit planes: what pops, and how the rest falls.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u16x8, u16x16};

use super::vector::{Cells, load};
use crate::game::cell::Color;
use crate::game::planes::{IN_FIELD, Planes, masks};
use crate::game::rules::Rules;
use crate::game::size::ROWS;

/// Fewer popped puyos than this cannot be two groups of four.
pub(crate) const TWO_GROUPS: usize = 8;

/// The bits of a column above its last row.
pub(crate) const SPARE_ROWS: usize = 16 - ROWS;

/// Adding this to a column takes one from it.
const MINUS_ONE: u16 = u16::MAX;

/// [`Planes`] in registers, of one field or of several side by side.
#[derive(Clone, Copy)]
pub(crate) struct Board<V> {
    pub low: V,
    pub middle: V,
    pub high: V,
}

/// The rows in which things happen, as bits of a column.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    popping: u16,
    clearing: u16,
}

impl Reach {
    #[inline(always)]
    pub(crate) fn new(rules: &Rules) -> Self {
        let popping = (1 << rules.top_visible_row(ROWS)) - 1;
        Self { popping, clearing: if rules.clears_hidden_nuisance() { u16::MAX } else { popping } }
    }
}

/// Which puyos have a neighbour of their own colour, on each side.
#[derive(Clone, Copy)]
pub(crate) struct Joins<V> {
    pub above: V,
    pub below: V,
    pub on_left: V,
    pub on_right: V,
}

impl<S: Simd> Board<u16x8<S>> {
    #[inline(always)]
    pub(crate) fn load(simd: S, Planes([low, middle, high]): &Planes) -> Self {
        Self { low: load(simd, low), middle: load(simd, middle), high: load(simd, high) }
    }

    #[inline(always)]
    pub(crate) fn planes(self) -> Planes {
        let Self { low, middle, high } = self;
        Planes([low.to_array(), middle.to_array(), high.to_array()])
    }
}

impl<S: Simd> Board<u16x16<S>> {
    /// Two fields, one in each half.
    #[inline(always)]
    pub(crate) fn load_two(simd: S, first: &Planes, second: &Planes) -> Self {
        let (a, b) = (Board::load(simd, first), Board::load(simd, second));
        Self { low: a.low.combine(b.low), middle: a.middle.combine(b.middle), high: a.high.combine(b.high) }
    }
}

/// A copy for inlined code to hand out. The compiler would move a plain copy from one place on the stack to the
/// next, once for each wrapper round it. Clearing the spare rows changes nothing, but keeps it in three registers.
#[inline(always)]
pub(crate) fn in_registers(planes: &Planes) -> Planes {
    fearless_simd::dispatch!(Level::baseline(), simd => {
        let board = Board::load(simd, planes);
        board.without(board.low.each_column(!IN_FIELD)).planes()
    })
}

impl<V: Cells> Board<V> {
    #[inline(always)]
    pub(crate) fn colored(self) -> V {
        self.middle | self.high
    }

    /// The coloured puyos that can pop.
    #[inline(always)]
    pub(crate) fn visible(self, reach: Reach) -> V {
        self.colored() & self.low.each_column(reach.popping)
    }

    #[inline(always)]
    pub(crate) fn occupied(self) -> V {
        self.low | self.colored()
    }

    #[inline(always)]
    pub(crate) fn nuisance(self) -> V {
        self.low & !self.colored()
    }

    #[inline(always)]
    pub(crate) fn of_color(self, color: Color) -> V {
        // Flipping the planes that the colour leaves clear makes all three set on that colour alone.
        let (Self { low, middle, high }, masks) = (self, masks(color));
        (low ^ low.each_column(!masks[0])) & (middle ^ low.each_column(!masks[1])) & (high ^ low.each_column(!masks[2]))
    }

    /// Those of `puyos` that have each colour, in the order of the colours' codes, 2 to 6.
    #[inline(always)]
    pub(crate) fn by_color(self, puyos: V) -> [V; 5] {
        let Self { low, middle, high } = self;
        let (red_or_green, blue_or_yellow) = (puyos & !high, puyos & !middle);
        [red_or_green & !low, red_or_green & low, blue_or_yellow & !low, blue_or_yellow & low, puyos & middle & high]
    }

    /// The whole board moved by one cell.
    #[inline(always)]
    fn up(self) -> Self {
        Self { low: self.low.up(), middle: self.middle.up(), high: self.high.up() }
    }

    #[inline(always)]
    pub(crate) fn down(self) -> Self {
        Self { low: self.low.down(), middle: self.middle.down(), high: self.high.down() }
    }

    #[inline(always)]
    pub(crate) fn left(self) -> Self {
        Self { low: self.low.left(), middle: self.middle.left(), high: self.high.left() }
    }

    #[inline(always)]
    pub(crate) fn right(self) -> Self {
        Self { low: self.low.right(), middle: self.middle.right(), high: self.high.right() }
    }

    /// The puyos whose cell has the same colour on another board.
    #[inline(always)]
    pub(crate) fn same_as(self, other: Self) -> V {
        self.colored() & !self.differences(other)
    }

    #[inline(always)]
    fn differences(self, other: Self) -> V {
        (self.low ^ other.low) | (self.middle ^ other.middle) | (self.high ^ other.high)
    }

    /// Comparing the board with a moved copy finds the joins of all five colours at once. Looking down suits best:
    /// the cell below a visible puyo is visible too, and moving a board up is a mere addition.
    #[inline(always)]
    pub(crate) fn joins(self, reach: Reach) -> Joins<V> {
        let visible = self.visible(reach);
        Joins::new(visible & !self.differences(self.up()), visible & !self.differences(self.left()))
    }

    /// What a pop takes away: its puyos, and the nuisance beside them.
    #[inline(always)]
    pub(crate) fn erased_by(self, popped: V, reach: Reach) -> V {
        popped | popped.neighbors() & (self.nuisance() & popped.each_column(reach.clearing))
    }

    /// Empties these cells. Nothing falls.
    #[inline(always)]
    pub(crate) fn without(self, cells: V) -> Self {
        Self { low: self.low & !cells, middle: self.middle & !cells, high: self.high & !cells }
    }

    /// Empties these cells, and lets what was above them fall. They must include every gap under a puyo.
    ///
    /// Each round closes the lowest hole of every column, by lifting what lies under it. Taking one from the holes
    /// picks those cells out, and adding them to their plane doubles them, which is a step up:
    ///
    /// ```text
    /// holes              1 0 0 1 0 0     (the floor is on the right)
    /// holes - 1          1 0 0 0 1 1     under the lowest hole, and in the other holes, where no puyo is
    /// a plane            0 1 1 0 0 1
    /// lifted             0 1 1 0 1 0
    /// ```
    ///
    /// A column with no hole left is lifted whole. So all columns rise alike, and go back down together when
    /// they have used up the spare rows. Nine links in ten need no more rounds than that.
    #[inline(always)]
    pub(crate) fn collapsed(self, mut holes: V) -> Self {
        let mut board = self.without(holes);
        loop {
            for _ in 0..SPARE_ROWS {
                let (Self { low, middle, high }, under) = (board, holes.plus(MINUS_ONE));
                board = Self {
                    low: low.sum(low & under),
                    middle: middle.sum(middle & under),
                    high: high.sum(high & under),
                };
                holes = holes & under;
            }
            for _ in 0..SPARE_ROWS {
                (board, holes) = (board.down(), holes.down());
            }
            if !(board.occupied() & !holes.plus(MINUS_ONE)).any() {
                return board;
            }
        }
    }

    /// Some cells of every field in which something floats. Adding one to a column clears the cells that rest on the floor.
    #[inline(always)]
    pub(crate) fn floating(self) -> V {
        self.occupied() & self.occupied().plus(1)
    }

    #[inline(always)]
    pub(crate) fn fallen(self) -> Self {
        self.collapsed(!self.occupied())
    }

    /// Some cells of every field in which something will fall or pop. Most fields of a search have none.
    #[inline(always)]
    pub(crate) fn restless(self, reach: Reach, settles: bool) -> V {
        let cores = self.joins(reach).cores();
        if settles { cores | self.floating() } else { cores }
    }

    #[inline(always)]
    pub(crate) fn settled(self) -> Self {
        if self.floating().any() { self.fallen() } else { self }
    }
}

impl<V: Cells> Joins<V> {
    #[inline(always)]
    pub(crate) fn new(below: V, on_right: V) -> Self {
        Self { above: below.down(), below, on_left: on_right.right(), on_right }
    }

    /// Some puyos of every group of four or more, found with no flood fill. Every such group
    /// has a puyo with three joins, or two joined puyos with two joins each:
    ///
    /// ```text
    /// o X o      o X x o      X x
    ///   o                     x x
    /// ```
    ///
    /// No smaller group has either. Of two such puyos, this gives the upper or the left one.
    #[inline(always)]
    pub(crate) fn cores(self) -> V {
        let ((straight, bent), (upper, left)) = (self.straight_and_bent(), self.joined_middles());
        straight & bent | upper | left
    }

    /// Everything that pops: the cores, their partners, and every puyo that is joined to one of those.
    #[inline(always)]
    pub(crate) fn popping(self) -> V {
        let (upper, left) = self.joined_middles();
        self.grown(self.cores() | upper.down() | left.right())
    }

    /// The puyos that have two joins or more.
    #[inline(always)]
    pub(crate) fn middles(self) -> V {
        let (straight, bent) = self.straight_and_bent();
        straight | bent
    }

    /// The middles that are joined to another one below them, and those joined to one on their right.
    #[inline(always)]
    fn joined_middles(self) -> (V, V) {
        let middles = self.middles();
        (middles & self.below & middles.up(), middles & self.on_right & middles.left())
    }

    /// The puyos that have two joins in line, and those that have two at a corner. Three joins make both.
    #[inline(always)]
    fn straight_and_bent(self) -> (V, V) {
        let Self { above, below, on_left, on_right } = self;
        (above & below | on_left & on_right, (above | below) & (on_left | on_right))
    }

    /// These puyos, and those that are joined to them.
    #[inline(always)]
    pub(crate) fn grown(self, puyos: V) -> V {
        puyos | self.spread(puyos)
    }

    /// The puyos that are joined to one of `puyos`.
    #[inline(always)]
    pub(crate) fn spread(self, puyos: V) -> V {
        let Self { above, below, on_left, on_right } = self;
        (puyos.down() & above | puyos.up() & below) | (puyos.left() & on_right | puyos.right() & on_left)
    }
}

/// The group that each seed is in, among puyos of one colour.
#[inline(always)]
pub(crate) fn flood<V: Cells>(seeds: V, puyos: V) -> V {
    let mut group = seeds;
    loop {
        // A mispredicted branch costs more than a few spare rounds, so the test comes seldom.
        for _ in 0..4 {
            // Adding a puyo to its column carries through all those above it, and clears them.
            group = (group | !group.sum(puyos) | group.down() | group.left() | group.right()) & puyos;
        }
        if !(group.neighbors() & (puyos & !group)).any() {
            return group;
        }
    }
}
