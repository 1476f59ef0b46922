//! A field inside its `$` walls, with its rulers.

use std::ops::RangeInclusive;

use super::ink::Ink;
use super::tile::Tile;
use crate::chain::frame::Frame;
use crate::game::cell::Cell;
use crate::game::coords::Coords;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::game::size::DEATH_CELL;

/// Follows the left wall of a hidden row.
pub(super) const HIDDEN: char = '~';
/// In place of the dot of the empty death cell.
pub(super) const DEATH: char = 'x';
/// Fills the line that stands for the empty rows that are left out.
pub(super) const LEFT_OUT: char = ':';

/// A snapshot for every call is already a lot of text, so one of a large field shows only this
/// many columns and rows round the call.
const WINDOW: usize = 32;

/// A tile, and the place in the field that it shows. Walls and rulers have no place.
type Square = (Option<Pos>, Tile);

/// A field inside its `$` walls and rulers, for a screen that draws itself. The look may change between releases.
///
/// ```
/// use puyo::{Field, Rules, Tile, Walls};
///
/// let (field, rules): (Field, _) = ("R./GB".parse()?, Rules::default());
/// let lines = Walls::new(&field, &rules, field.height()).tiles(|_, cell| Tile::new(cell, None));
/// let text: String = lines[2].iter().map(|(_, tile)| tile.text()).collect();
/// assert_eq!(text, "1 $ G B $");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Walls<'a> {
    field: &'a Field,
    rules: &'a Rules,
    coords: Coords,
    cell_width: usize,
    /// The walls are column and row 0, and those one past the field.
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
    highest_row: usize,
}

impl<'a> Walls<'a> {
    /// The rows between `highest_row` and the top row, which should be empty, are left out if there are
    /// several. One line of `:` stands for them. Give the field's height to keep every row.
    pub fn new(field: &'a Field, rules: &'a Rules, highest_row: usize) -> Self {
        let (columns, rows) = (0..=field.width() + 1, 0..=field.height() + 1);
        // The bottom row always shows, so that its number tells a reader how high the field is.
        let highest_row = highest_row.clamp(1, field.height());
        Self { field, rules, coords: Coords::Game, cell_width: 2, columns, rows, highest_row }
    }

    /// A frame's field as a trace prints it: in the frame's coordinates, and without the rows that stay empty.
    pub fn of(frame: &'a Frame) -> Self {
        Self::new(frame.field(), &frame.script.rules, frame.highest_row()).with_coords(frame.coords)
    }

    /// Sets how the rulers count.
    pub fn with_coords(self, coords: Coords) -> Self {
        Self { coords, ..self }
    }

    /// Sets how many characters each cell takes, from the usual 2 up to 16.
    pub fn with_cell_width(self, cell_width: usize) -> Self {
        Self { cell_width: cell_width.clamp(2, 16), ..self }
    }

    /// The lines from the top, with each cell as `draw` makes it. A cell's tile comes with its place.
    ///
    /// Every line has the same number of tiles: the row's number, the left wall, each column and the
    /// right wall. The last line numbers the columns. So a screen that scrolls keeps the first tile
    /// of each line, and the last line.
    pub fn tiles(&self, draw: impl Fn(Pos, Cell) -> Tile) -> Vec<Vec<(Option<Pos>, Tile)>> {
        let left_out = self.left_out();
        let mut lines = Vec::new();
        for row in self.rows.clone().rev() {
            if !left_out.contains(&row) {
                lines.push(self.row(row, &draw));
            } else if row == *left_out.start() {
                lines.push(self.gap());
            }
        }
        lines.push(self.ruler());
        lines
    }

    pub(super) fn around(self, pos: Pos) -> Self {
        let window = |middle: usize, all: RangeInclusive<usize>| {
            let first = middle.saturating_sub(WINDOW / 2).min(all.end().saturating_sub(WINDOW + 1));
            first..=(first + WINDOW + 1).min(*all.end())
        };
        Self { columns: window(pos.column(), self.columns), rows: window(pos.row(), self.rows), ..self }
    }

    /// The rows that are not drawn. A single one is drawn, since its mark would take as much room.
    pub(super) fn left_out(&self) -> RangeInclusive<usize> {
        let (first, last) = (self.highest_row + 1, self.field.height() - 1);
        if first < last { first..=last } else { RangeInclusive::new(1, 0) }
    }

    /// What the row numbers take up.
    pub(super) fn margin(&self) -> usize {
        self.field.height().ilog10() as usize + 2
    }

    /// Without the margin.
    pub(super) fn text_width(&self) -> usize {
        self.columns.clone().map(|column| self.width_of(column)).sum()
    }

    /// Lines that are all as wide as the margin and the text together.
    pub(super) fn lines(&self, ink: Ink, draw: &dyn Fn(Pos, Cell) -> Tile) -> Vec<String> {
        self.tiles(draw).iter().map(|line| line.iter().map(|(_, tile)| ink.tile(tile)).collect()).collect()
    }

    fn width_of(&self, column: usize) -> usize {
        if column > self.field.width() { 1 } else { self.cell_width }
    }

    fn row(&self, row: usize, draw: &dyn Fn(Pos, Cell) -> Tile) -> Vec<Square> {
        let is_inside = (1..=self.field.height()).contains(&row);
        let is_hidden = is_inside && row > self.rules.top_visible_row(self.field.height());
        let number = if is_inside { self.coords.row(row, self.field).to_string() } else { String::new() };
        let mut line = vec![faint(format!("{number:>0$}", self.margin() - 1), self.margin())];
        for column in self.columns.clone() {
            let pos = Pos::new(column, row);
            line.push(match self.field.get(pos) {
                Some(cell) => (Some(pos), self.with_death_mark(pos, draw(pos, cell))),
                None if column == 0 && is_hidden => faint(format!("${HIDDEN}"), self.cell_width),
                None => faint('$', self.width_of(column)),
            });
        }
        line
    }

    fn with_death_mark(&self, pos: Pos, tile: Tile) -> Tile {
        if pos == DEATH_CELL && self.rules.is_game(self.field) && tile.text().trim_end() == "." {
            return tile.with_text(format!("{DEATH:<0$}", self.cell_width));
        }
        tile
    }

    fn gap(&self) -> Vec<Square> {
        let mut line = vec![faint("", self.margin())];
        for column in self.columns.clone() {
            let is_inside = (1..=self.field.width()).contains(&column);
            line.push(faint(if is_inside { LEFT_OUT } else { '$' }, self.width_of(column)));
        }
        line
    }

    /// Where numbers are so long that they would touch, only the even ones are written.
    fn ruler(&self) -> Vec<Square> {
        let (mut text, width) = (String::new(), self.text_width());
        for (at, column) in self.columns.clone().enumerate() {
            let (number, start) = (self.coords.column(column), at * self.cell_width);
            let digits = number.to_string();
            let has_room = digits.len() < self.cell_width || number.is_multiple_of(2);
            if (1..=self.field.width()).contains(&column) && has_room && start + digits.len() <= width {
                text = format!("{text:<start$}{digits}");
            }
        }
        let mut characters = text.chars();
        let mut line = vec![faint("", self.margin())];
        for width in self.columns.clone().map(|column| self.width_of(column)) {
            line.push(faint(String::from_iter(characters.by_ref().take(width)), width));
        }
        line
    }
}

fn faint(text: impl std::fmt::Display, width: usize) -> Square {
    (None, Tile::labelled(Cell::Empty, format!("{text:<width$}")))
}
