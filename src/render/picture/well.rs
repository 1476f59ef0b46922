//! A field in its well.

use super::art::Sprite;
use super::drawing::Drawing;
use super::theme::Role;
use crate::chain::frame::{Frame, Mark};
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::game::size::DEATH_CELL;

const WALL: i32 = 4;

/// Where a field is drawn, and how large.
#[derive(Clone, Copy)]
pub(super) struct Well {
    pub x: i32,
    pub y: i32,
    pub cell: i32,
    columns: i32,
    rows: i32,
}

impl Well {
    /// Cells are `cell` pixels wide, or smaller where a side would pass `longest_side`.
    pub(super) fn new(field: &Field, cell: i32, longest_side: i32) -> Self {
        let (columns, rows) = (field.width() as i32, field.height() as i32);
        Self { x: 0, y: 0, cell: cell.min(longest_side / columns.max(rows)), columns, rows }
    }

    pub(super) fn at(self, x: i32, y: i32) -> Self {
        Self { x, y, ..self }
    }

    /// Without the rows above this one.
    pub(super) fn cropped(self, top_row: usize) -> Self {
        Self { rows: self.rows.min(top_row.max(1) as i32), ..self }
    }

    pub(super) fn width(self) -> i32 {
        self.columns * self.cell + 2 * WALL
    }

    pub(super) fn height(self) -> i32 {
        self.rows * self.cell + 2 * WALL
    }

    /// The top left of a cell.
    pub(super) fn corner(self, pos: Pos) -> (i32, i32) {
        (
            self.x + WALL + (pos.column() as i32 - 1) * self.cell,
            self.y + WALL + (self.rows - pos.row() as i32) * self.cell,
        )
    }

    pub(super) fn put(self, drawing: &mut Drawing, pos: Pos, sprite: Sprite) {
        let (x, y) = self.corner(pos);
        drawing.sprite(x, y, self.cell, sprite);
    }

    /// The walls and the background, striped in the hidden rows.
    pub(super) fn draw_empty(self, drawing: &mut Drawing, field: &Field, rules: &Rules) {
        let (visible, rows) = (rules.top_visible_row(field.height()), self.rows as usize);
        let (x, y, width) = (self.x + WALL, self.y + WALL, self.columns * self.cell);
        drawing.rect(self.x, self.y, self.width(), self.height(), Role::Wall);
        drawing.rect(x, y, width, self.rows * self.cell, Role::Well);
        if rules.is_game(field) && DEATH_CELL.row() <= rows {
            self.put(drawing, DEATH_CELL, Sprite::Cross);
        }
        let hidden_height = (self.rows - visible as i32) * self.cell;
        if hidden_height > 0 {
            drawing.rect(x, y, width, hidden_height, Role::Hidden);
            for (pos, _) in
                field.cells().skip_while(|(pos, _)| pos.row() > rows).take_while(|(pos, _)| pos.row() > visible)
            {
                self.put(drawing, pos, Sprite::Veil);
            }
            drawing.rect(x, y + hidden_height - 1, width, 2, Role::Wall);
        }
    }

    /// Takes the lid off an empty well, and raises its sides by `headroom`.
    pub(super) fn open_top(self, drawing: &mut Drawing, headroom: i32) {
        drawing.rect(self.x, self.y - headroom, self.width(), headroom + WALL, Role::Wall);
        drawing.rect(self.x + WALL, self.y - headroom, self.columns * self.cell, headroom + WALL, Role::Well);
    }

    pub(super) fn draw_snapshot(self, drawing: &mut Drawing, frame: &Frame) {
        self.draw_empty(drawing, &frame.field, &frame.script.rules);
        for (pos, sprite) in sprites(frame) {
            self.put(drawing, pos, sprite);
        }
    }
}

/// The cells of a snapshot, and then their marks.
pub(super) fn sprites(frame: &Frame) -> impl Iterator<Item = (Pos, Sprite)> {
    let (field, rules) = (&frame.field, &frame.script.rules);
    let cells = occupied(field).map(|pos| (pos, cell_sprite(field, rules, pos, frame.is_erased(pos), |_| true)));
    let marks = occupied(field).filter_map(|pos| Some((pos, frame.mark(pos).filter(|&mark| mark != Mark::Erased)?)));
    cells.chain(marks.map(|(pos, mark)| (pos, Sprite::Mark(mark))))
}

pub(super) fn occupied(field: &Field) -> impl Iterator<Item = Pos> {
    field.cells().filter(|&(_, cell)| cell != Cell::Empty).map(|(pos, _)| pos)
}

/// A puyo reaches out to the neighbours of its colour that are visible and `at_rest`.
pub(super) fn cell_sprite(
    field: &Field,
    rules: &Rules,
    pos: Pos,
    is_lit: bool,
    at_rest: impl Fn(Pos) -> bool,
) -> Sprite {
    let (cell, visible) = (field.at(pos), rules.top_visible_row(field.height()));
    let joins = |other: Pos| {
        cell.color().is_some() && field.at(other) == cell && pos.row().max(other.row()) <= visible && at_rest(other)
    };
    let joins = pos.neighbors().into_iter().rfold(0, |bits, other| bits << 1 | u8::from(joins(other)));
    Sprite::Cell { cell, joins, is_lit }
}
