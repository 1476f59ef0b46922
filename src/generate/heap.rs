//! What the generator asks of a field in which nothing floats, and how it changes one.

use crate::game::cell::{Cell, Color};
use crate::game::planes::{self, Planes};
use crate::game::size::COLUMNS;

/// A column and a row, both from 0.
pub(super) type Place = (usize, usize);

pub(super) fn heights(field: &Planes) -> [usize; 8] {
    field.occupied().map(|column| column.trailing_ones() as usize)
}

/// Puts a puyo in, and lifts those that are at or above its place.
pub(super) fn push_in(field: &mut Planes, (x, y): Place, cell: Cell) {
    for plane in &mut field.0 {
        // Adding the upper part of a column to itself moves that part up by one row.
        plane[x] += plane[x] >> y << y;
    }
    field.set(x, y, planes::code(cell).expect("the generator uses only the game's colours and nuisance"));
}

/// The field after one puyo has been taken out, and those above it have fallen.
pub(super) fn without(field: &Planes, (x, y): Place) -> Planes {
    let mut field = *field;
    for plane in &mut field.0 {
        let below = plane[x] & ((1 << y) - 1);
        plane[x] = below | plane[x] >> (y + 1) << y;
    }
    field
}

/// How much of the rectangle around the puyos they fill. Puyos that stand in two heaps count as 0.
pub(super) fn filled_percent(field: &Planes) -> usize {
    let heights = heights(field);
    let mut heaps = heights.split(|&height| height == 0).filter(|heap| !heap.is_empty());
    let (Some(heap), None) = (heaps.next(), heaps.next()) else { return 0 };
    100 * heap.iter().sum::<usize>() / (heap.len() * heap.iter().max().unwrap_or(&1))
}

/// How often two neighbours have one colour, for every 100 coloured puyos. People place puyos in twos
/// and threes, which gives about 50. A field with far fewer looks scattered.
pub(super) fn joins_percent(field: &Planes) -> u32 {
    let (mut puyos, mut joins) = (0, 0);
    for color in Color::GAME {
        let cells = field.cells_of(color.into());
        for x in 0..COLUMNS {
            puyos += cells[x].count_ones();
            joins += (cells[x] & cells[x] >> 1).count_ones() + (cells[x] & cells[x + 1]).count_ones();
        }
    }
    100 * joins / puyos.max(1)
}
