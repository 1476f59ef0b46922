//! One link on bit planes: what pops, and how the rest falls.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::vector::{Cells, load};
use crate::game::cell::Color;
use crate::game::planes::{Planes, masks};
use crate::game::rules::Rules;
use crate::game::size::ROWS;

/// Fewer popped puyos than this cannot be two groups of four.
pub(crate) const TWO_GROUPS: usize = 8;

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

/// Which puyos have a neighbour of their own colour, above them and on their right.
#[derive(Clone, Copy)]
pub(crate) struct Joins<V> {
    pub above: V,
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

impl<V: Cells> Board<V> {
    #[inline(always)]
    pub(crate) fn colored(self) -> V {
        self.middle | self.high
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

    /// The puyos whose cell has the same colour on another board. There no plane differs.
    #[inline(always)]
    pub(crate) fn same_as(self, other: Self) -> V {
        self.colored() & !((self.low ^ other.low) | (self.middle ^ other.middle) | (self.high ^ other.high))
    }

    /// Comparing the board with a moved copy finds the joins of all five colours at once.
    #[inline(always)]
    pub(crate) fn joins(self, reach: Reach) -> Joins<V> {
        let above = self.same_as(self.down()) & self.low.each_column(reach.popping >> 1);
        let on_right = self.same_as(self.left()) & self.low.each_column(reach.popping);
        Joins { above, on_right }
    }

    /// What a pop takes away: its puyos, and the nuisance beside them.
    #[inline(always)]
    pub(crate) fn erased_by(self, popped: V, reach: Reach) -> V {
        popped | popped.neighbors() & (self.nuisance() & popped.each_column(reach.clearing))
    }

    /// Keeps only the cells of `kept`, and lets them fall.
    ///
    /// Each round closes the lowest hole of every column at once. Adding one to a column carries
    /// through the run of cells on the floor, which tells them from those above the hole:
    ///
    /// ```text
    /// kept               0 1 1 0 1 1     (the floor is on the right)
    /// kept + 1           0 1 1 1 0 0
    /// resting            0 0 0 0 1 1     kept & !(kept + 1)
    /// ```
    #[inline(always)]
    pub(crate) fn packed<const ROUNDS_PER_TEST: usize>(self, mut kept: V) -> Self {
        let (mut low, mut middle, mut high) = (self.low & kept, self.middle & kept, self.high & kept);
        loop {
            for _ in 0..ROUNDS_PER_TEST {
                let resting = kept & !kept.plus(1);
                (low, middle, high) = (sink(low, resting), sink(middle, resting), sink(high, resting));
                kept = resting | kept.down();
            }
            if !floating(kept).any() {
                return Self { low, middle, high };
            }
        }
    }

    /// Some cells of every field in which something will fall or pop. Most fields of a search have none.
    #[inline(always)]
    pub(crate) fn restless(self, reach: Reach, settles: bool) -> V {
        let cores = self.joins(reach).cores();
        if settles { cores | floating(self.occupied()) } else { cores }
    }

    #[inline(always)]
    pub(crate) fn settled(self) -> Self {
        if floating(self.occupied()).any() { self.packed::<1>(self.occupied()) } else { self }
    }
}

/// Doubling the resting cells lifts them into the hole, and then everything goes down together.
#[inline(always)]
fn sink<V: Cells>(cells: V, resting: V) -> V {
    cells.sum(cells & resting).down()
}

#[inline(always)]
fn floating<V: Cells>(occupied: V) -> V {
    occupied & occupied.plus(1)
}

impl<V: Cells> Joins<V> {
    /// Puyos that are surely in a group of four or more, found with no flood fill. Every such group
    /// has a puyo with three joins, or two joined puyos with two joins each:
    ///
    /// ```text
    /// o X o      o X X o      X X
    ///   o                     X X
    /// ```
    ///
    /// No smaller group has either, and every other puyo of the group is next to one of these.
    #[inline(always)]
    pub(crate) fn cores(self) -> V {
        let Self { above, on_right } = self;
        let (below, on_left) = (above.up(), on_right.right());
        let (across, along) = (on_left | on_right, above | below);
        // A puyo with three joins has a neighbour on both sides one way, and one the other way.
        let three = (above & below) & across | (on_left & on_right) & along;
        let two = self.middles();
        three | two & self.spread(two)
    }

    /// The puyos that have two joins or more.
    #[inline(always)]
    pub(crate) fn middles(self) -> V {
        let Self { above, on_right } = self;
        let (below, on_left) = (above.up(), on_right.right());
        (above & below) | (on_left & on_right) | ((on_left | on_right) & (above | below))
    }

    /// Everything that pops.
    #[inline(always)]
    pub(crate) fn grown(self, cores: V) -> V {
        cores | self.spread(cores)
    }

    /// The puyos that are joined to one of `puyos`.
    #[inline(always)]
    pub(crate) fn spread(self, puyos: V) -> V {
        let Self { above, on_right } = self;
        (puyos.down() & above | (puyos & above).up()) | (puyos.left() & on_right | (puyos & on_right).right())
    }
}

/// The group that each seed is in, among puyos of one colour.
#[inline(always)]
pub(crate) fn flood<V: Cells>(seeds: V, puyos: V) -> V {
    let mut group = seeds;
    loop {
        // A mispredicted branch costs more than a few spare rounds, so the test comes seldom.
        for _ in 0..4 {
            group = (group | group.neighbors()) & puyos;
        }
        if !(group.neighbors() & (puyos & !group)).any() {
            return group;
        }
    }
}
