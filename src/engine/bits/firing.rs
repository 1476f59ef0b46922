//! Which placements of a pair may set off a chain, found without making any of them.
//!
//! At rest no group has four, so a chain can start only where a new puyo lands. For each empty cell,
//! `contacts` works out how many puyos of one colour a puyo there would join:
//!
//! ```text
//! reds          a red on top of each column would join
//! . . . .       2 . 1 .
//! R . R .       R 3 R 1        Column 2 has two reds on its left and one on its right,
//! R G B B       R G B B        so one red fires there. On column 1 it takes two.
//! ```
//!
//! A pair of two colours fires where either puyo lands on a 3. A pair of one colour brings a join
//! of its own, so a 2 is enough, or a 1 for each of its puyos.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use crate::engine::bits::board::Board;
use crate::engine::bits::vector::{Cells, nibbles};
use crate::game::pair::Pair;
use crate::game::placement::Placements;
use crate::game::size::VISIBLE_ROWS;

/// The empty cells where a new puyo would join at least one, two and three of its colour. A group
/// that touches a cell twice is counted twice, which errs on the safe side.
struct Contacts<V> {
    one: V,
    two: V,
    three: V,
}

/// For each side of the child, in [`Side`](crate::Side)'s order: a cell in each column where an
/// axis may make something pop. The field must be at rest.
#[inline(always)]
pub(crate) fn firing<V: Cells>(board: Board<V>, Pair { axis, child }: Pair) -> [V; 4] {
    let lower = board.occupied().plus(1);
    let upper = lower.up();
    let first = contacts(board.of_color(axis));
    if axis == child {
        let (one, two) = (first.one & lower, first.two & lower);
        let upright = two | (first.two | first.one & one.up()) & upper;
        // Side by side, they touch only if they land at the same height.
        let flat = two | two.left() | one & one.left();
        return [upright, flat, upright, flat.right()];
    }
    let (axis, child) = (first.three, contacts(board.of_color(child)).three);
    [
        axis & lower | child & upper,
        axis & lower | (child & lower).left(),
        child & lower | axis & upper,
        axis & lower | (child & lower).right(),
    ]
}

/// [`firing`] for one field, as a set.
#[inline(always)]
pub(crate) fn firing_placements<S: Simd>(board: Board<u16x8<S>>, pair: Pair) -> Placements {
    let [up, right, down, left] = firing(board, pair);
    Placements(nibbles(down.min(1) | left.min(1) << 1 | right.min(1) << 2 | up.min(1) << 3))
}

/// For each column, the cells of the fewest puyos of one colour that would make a group of four there. A column that
/// needs more than `most`, or more than three, has none. `puyos` are those of that colour in a field at rest, and
/// `tops` are the lowest free cells of the columns to try.
///
/// This is exact. A group that touches the new puyos twice is counted twice, but is then large enough by itself.
#[inline(always)]
pub(crate) fn triggers<V: Cells>(puyos: V, tops: V, most: usize) -> V {
    let Contacts { one, two, three } = contacts(puyos);
    let by_two = (two | two.down() | one & one.down()) & !three;
    let by_three = (one | (one | one.down()).down()) & !(by_two | three);
    // The rows in which a trigger may start, so that its highest puyo is visible too.
    let rows = |size: usize| if size <= most { (1 << (VISIBLE_ROWS + 1 - size)) - 1 } else { 0 };
    let starts_three = tops & by_three & tops.each_column(rows(3));
    let starts_two_or_three = tops & by_two & tops.each_column(rows(2)) | starts_three;
    let starts = tops & three & tops.each_column(rows(1)) | starts_two_or_three;
    starts | (starts_two_or_three | starts_three.up()).up()
}

#[inline(always)]
fn contacts<V: Cells>(puyos: V) -> Contacts<V> {
    let one = puyos & puyos.each_column((1 << VISIBLE_ROWS) - 1);
    // At rest no group has four, so a puyo with two neighbours is the middle of three.
    let (across, along) = (one.left() | one.right(), one.up() | one.down());
    let middle = one & (one.left() & one.right() | one.up() & one.down() | across & along);
    let (two, three) = (one & (across | along), middle | middle.neighbors() & one);

    // A puyo that lands has nothing above it.
    let (left, right, below) = (one.right(), one.left(), one.up());
    Contacts {
        one: left | right | below,
        two: two.right() | two.left() | two.up() | left & right | (left | right) & below,
        three: (three.right() | three.left() | three.up())
            | (two.right() & (right | below) | two.left() & (left | below))
            | (two.up() & (left | right) | left & right & below),
    }
}
