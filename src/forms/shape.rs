//! One pattern at one place, as sets of cells, and how a field fits it.

use super::book::Entry;
use crate::engine::bits::board::{Board, Joins};
use crate::engine::bits::vector::Cells;
use crate::engine::bits::word::bit_of;
use crate::game::cell::Color;
use crate::game::pos::Pos;
use crate::game::size::COLUMNS;

pub(crate) const MOST_LETTERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// The cells of each letter.
    pub(crate) letters: [u128; MOST_LETTERS],
    pub(super) is_mirrored: bool,
}

/// The colour of each letter that has a puyo already.
pub(crate) type Coloring = [Option<Color>; MOST_LETTERS];

impl Shape {
    /// Every way in which a form can stand.
    pub(super) fn all_of(entry: &Entry) -> Vec<Self> {
        let mut shapes = Vec::new();
        for is_mirrored in [false, true] {
            for pattern in entry.patterns {
                let width = pattern.find('/').unwrap_or(pattern.len());
                let last_shift = if entry.slides { COLUMNS - width } else { 0 };
                shapes.extend((0..=last_shift).map(|shift| Self::new(pattern, shift, is_mirrored)));
            }
        }
        shapes
    }

    pub(crate) fn new(pattern: &str, shift: usize, is_mirrored: bool) -> Self {
        let mut letters = [0; MOST_LETTERS];
        for (row, cells) in (1..).zip(pattern.rsplit('/')) {
            for (column, letter) in (1 + shift..).zip(cells.bytes()).filter(|&(_, letter)| letter != b'.') {
                let column = if is_mirrored { COLUMNS + 1 - column } else { column };
                letters[usize::from(letter - b'A')] |= bit_of(Pos::new(column, row));
            }
        }
        Self { letters, is_mirrored }
    }

    pub(crate) fn cells(&self) -> u128 {
        self.letters.iter().fold(0, |all, cells| all | cells)
    }

    /// How many of its cells are still empty. `None` if the field can no longer become this shape.
    #[inline]
    pub(crate) fn missing(&self, field: Board<u128>) -> Option<u32> {
        self.coloring(field).map(|_| (self.cells() & !field.occupied()).count_ones())
    }

    pub(crate) fn coloring(&self, field: Board<u128>) -> Option<Coloring> {
        let (by_color, mut coloring) = (field.by_color(field.colored()), [None; MOST_LETTERS]);
        for (letter, &cells) in self.letters.iter().enumerate() {
            let filled = cells & field.occupied();
            if filled == 0 {
                continue;
            }
            let color = by_color.iter().position(|puyos| puyos & filled == filled)?;
            coloring[letter] = Some(Color::GAME[color]);
            let must_differ = |earlier: usize| earlier + 1 == letter || self.letters[earlier].neighbors() & cells != 0;
            let is_taken = (0..letter).any(|earlier| coloring[earlier] == coloring[letter] && must_differ(earlier));
            // A letter that could be finished only by popping it is of no use.
            if is_taken || filled != cells && pops(by_color[color] | cells) {
                return None;
            }
        }
        Some(coloring)
    }
}

/// Whether puyos of one colour hold a group of four.
fn pops(puyos: u128) -> bool {
    Joins::new(puyos & puyos.up(), puyos & puyos.left()).cores().any()
}
