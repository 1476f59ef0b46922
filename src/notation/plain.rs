//! The two exact forms, for programs: rows of letters, and a bare run of cells.

use std::str::FromStr;

use crate::error::{Error, ErrorKind};
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::planes::{CELL_OF_CODE, Planes};
use crate::game::size::{COLUMNS, ROWS};
use crate::message;
use crate::words::Quoted;

/// Parses rows of equal length in the written alphabet, ended by newlines or joined by `/`.
impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<&str> = text.lines().flat_map(|line| line.split_terminator('/')).collect();
        let Some(width) = rows.first().map(|row| row.chars().count()) else {
            return Err(Error::new(ErrorKind::Empty, message!("read.empty")));
        };
        Self::check_size(width, rows.len())?;
        if rows.iter().any(|row| row.chars().count() != width) {
            return Err(Error::syntax(message!("read.uneven")));
        }
        let cells: Vec<Cell> = rows.concat().chars().map(letter).collect::<Result<_, _>>()?;
        Self::from_run(&cells, width, rows.len())
    }
}

/// For each byte, its cell's code with bit `i` moved to bit `16 * i`, or bit 48 if it has no code.
/// Doubling a sum of these and adding the next stacks a column onto all three planes at once.
static SPREAD_CODES: [u64; 256] = {
    let mut table = [1 << 48; 256];
    let mut code = 0;
    while code < CELL_OF_CODE.len() {
        let letter = CELL_OF_CODE[code].letter();
        table[letter as usize] = (code as u64 & 1) | (code as u64 & 2) << 15 | (code as u64 & 4) << 30;
        table[letter.to_ascii_lowercase() as usize] = table[letter as usize];
        code += 1;
    }
    table[b'0' as usize] = 0;
    table
};

#[inline]
fn packed(line: &[u8]) -> Option<Planes> {
    if !(1..=COLUMNS * ROWS).contains(&line.len()) {
        return None;
    }
    let (short_row, rows) = line.as_rchunks::<COLUMNS>();
    let mut columns = [0; COLUMNS];
    for (column, &byte) in columns.iter_mut().rev().zip(short_row.iter().rev()) {
        *column = SPREAD_CODES[usize::from(byte)];
    }
    for row in rows {
        columns = std::array::from_fn(|at| 2 * columns[at] + SPREAD_CODES[usize::from(row[at])]);
    }
    let plane =
        |bit: usize| std::array::from_fn(|at| columns.get(at).map_or(0, |column| (column >> (16 * bit)) as u16));
    columns.iter().all(|column| column >> 48 == 0).then(|| Planes([plane(0), plane(1), plane(2)]))
}

fn letter(letter: char) -> Result<Cell, Error> {
    let unknown =
        || Error::new(ErrorKind::UnknownCell, message!("read.not-a-cell", text = Quoted(&letter.to_string())));
    Cell::from_letter(letter).ok_or_else(unknown)
}

impl Field {
    /// Parses a bare run of cells in the written alphabet, in which `0` is empty too. The field is
    /// six wide, the last cell is at its bottom right, and it has as many rows as the run needs.
    ///
    /// A short run makes a low field, with no room on top: a move replayed on it would be discarded.
    /// To play on it, make it a [`Position`](crate::Position).
    ///
    /// This is the quickest way in: the game's 78 cells take some nanoseconds, and no allocation.
    ///
    /// ```
    /// assert_eq!(puyo::Field::from_line("GRRRGGG")?.to_string(), ".....G\nRRRGGG");
    /// # Ok::<(), puyo::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the line is empty, is longer than 256 rows, or holds anything else.
    #[inline]
    pub fn from_line(line: &str) -> Result<Self, Error> {
        match packed(line.as_bytes()) {
            Some(planes) => Ok(Self::from_planes(COLUMNS, line.len().div_ceil(COLUMNS), planes)),
            None => Self::from_any_line(line),
        }
    }

    fn from_any_line(line: &str) -> Result<Self, Error> {
        let cells: Vec<Cell> =
            line.chars().map(|ch| letter(if ch == '0' { '.' } else { ch })).collect::<Result<_, _>>()?;
        Self::from_run(&cells, COLUMNS, cells.len().div_ceil(COLUMNS))
    }

    /// Cells in reading order, of which the last is at the bottom right.
    pub(crate) fn from_run(cells: &[Cell], width: usize, height: usize) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        if cells.len() > width * height {
            return Err(Error::syntax(message!("read.too-many-cells", count = cells.len(), width, height)));
        }
        Ok(Self::from_fn(width, height, |pos| {
            let from_end = pos.row() * width - pos.column();
            cells.iter().nth_back(from_end).copied().unwrap_or_default()
        }))
    }
}
