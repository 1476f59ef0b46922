//! The two exact forms, for programs: rows of letters, and a bare run of cells.

use std::str::FromStr;

use crate::cell::Cell;
use crate::error::{Error, ErrorKind};
use crate::field::Field;
use crate::words::quoted;

/// Parses rows of equal length in the written alphabet, ended by newlines or joined by `/`.
impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<&str> = text.lines().flat_map(|line| line.split_terminator('/')).collect();
        let Some(width) = rows.first().map(|row| row.chars().count()) else {
            return Err(Error::new(ErrorKind::Empty, "there is no field: the text is empty"));
        };
        Self::check_size(width, rows.len())?;
        if rows.iter().any(|row| row.chars().count() != width) {
            return Err(Error::syntax("the rows differ in length"));
        }
        let cells: Vec<Cell> = rows.concat().chars().map(letter).collect::<Result<_, _>>()?;
        Self::from_run(&cells, width, rows.len())
    }
}

fn letter(letter: char) -> Result<Cell, Error> {
    let unknown = || Error::new(ErrorKind::UnknownCell, format!("{} is not a cell", quoted(&letter.to_string())));
    Cell::from_letter(letter).ok_or_else(unknown)
}

impl Field {
    /// Cells in reading order, of which the last is at the bottom right.
    pub(crate) fn from_run(cells: &[Cell], width: usize, height: usize) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        if cells.len() > width * height {
            return Err(Error::syntax(format!("{} cells do not fit a {width}×{height} field", cells.len())));
        }
        Ok(Self::from_fn(width, height, |pos| {
            let from_end = pos.row() * width - pos.column();
            cells.iter().nth_back(from_end).copied().unwrap_or_default()
        }))
    }
}
