//! The changes that a brush makes to a field.

use crate::app::refusal::{Result, ensure};
use crate::message;
use crate::{Cell, Field, Pos};

pub fn paint(field: &mut Field, pos: Pos, cell: Cell) -> Result<()> {
    field.set(pos, cell)
}

pub fn drop_on(field: &mut Field, column: usize, cell: Cell) -> Result<()> {
    let top = cells_of(field, column).iter().rposition(|&cell| cell != Cell::Empty).map_or(0, |at| at + 1);
    ensure!(top < field.height(), message!("paint.full", column));
    paint(field, Pos::new(column, top + 1), cell)
}

/// Lifts what is at `pos` and above it by one row.
pub fn insert(field: &mut Field, pos: Pos, cell: Cell) -> Result<()> {
    let mut cells = cells_of(field, pos.column());
    let top = cells.pop().unwrap_or_default();
    ensure!(top == Cell::Empty, message!("paint.full", column = pos.column()));
    cells.insert(pos.row() - 1, cell);
    set_column(field, pos.column(), &cells)
}

/// Lowers what is above `pos` by one row.
pub fn delete(field: &mut Field, pos: Pos) -> Result<()> {
    let mut cells = cells_of(field, pos.column());
    cells.remove(pos.row() - 1);
    cells.push(Cell::Empty);
    set_column(field, pos.column(), &cells)
}

/// From the floor.
fn cells_of(field: &Field, column: usize) -> Vec<Cell> {
    (1..).map_while(|row| field.get(Pos::new(column, row))).collect()
}

fn set_column(field: &mut Field, column: usize, cells: &[Cell]) -> Result<()> {
    (1..).zip(cells).try_for_each(|(row, &cell)| paint(field, Pos::new(column, row), cell))
}
