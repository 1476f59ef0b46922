//! The changes that a brush makes to a field.

use crate::{Cell, Field, Pos};
use anyhow::{Context, Result, ensure};

pub fn paint(field: &mut Field, pos: Pos, cell: Cell) -> Result<()> {
    Ok(field.set(pos, cell)?)
}

pub fn drop_on(field: &mut Field, column: usize, cell: Cell) -> Result<()> {
    let top = cells_of(field, column).iter().rposition(|&cell| cell != Cell::Empty).map_or(0, |at| at + 1);
    ensure!(top < field.height(), "column {column} is full");
    paint(field, Pos::new(column, top + 1), cell)
}

/// Lifts what is at `pos` and above it by one row.
pub fn insert(field: &mut Field, pos: Pos, cell: Cell) -> Result<()> {
    let mut cells = cells_of(field, pos.column());
    let top = cells.pop().context("that is outside the field")?;
    ensure!(top == Cell::Empty, "column {} is full", pos.column());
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
