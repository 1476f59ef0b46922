//! A rectangle of cells.

use std::fmt;

use crate::error::{Error, ErrorKind};
use crate::game::cell::Cell;
use crate::game::planes::{self, Planes};
use crate::game::pos::Pos;
use crate::game::size::{COLUMNS, ROWS};
use crate::message;

/// A rectangle of cells, from 1×1 to 256×256.
///
/// A field of up to 6×13 that holds only the five colours and nuisance needs no allocation.
/// It displays as its rows from the top, and parses back from that text. For fields as people
/// type and paste them, use a [`Reader`](crate::Reader).
///
/// ```
/// use puyo::{Cell, Color, Field, Pos};
///
/// let mut field: Field = "G../RRB".parse()?;
/// assert_eq!(field.get(Pos::new(3, 1)), Some(Cell::Puyo(Color::Blue)));
/// field.set(Pos::new(2, 2), Cell::Nuisance)?;
/// assert_eq!(field.to_string(), "GO.\nRRB");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Field {
    // Cells are packed whenever they can be, so equal fields have equal storage. As an enum this
    // would not fit one cache line with its planes aligned.
    planes: Planes,
    loose: Option<Box<Loose>>,
    width: u16,
    height: u16,
}

/// The cells of a field that planes cannot hold, in reading order.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Loose(Vec<Cell>);

impl Field {
    /// The most columns, and the most rows, that a field can have.
    pub const MAX_SIDE: usize = 256;

    /// An empty field.
    ///
    /// # Errors
    /// If a side is 0 or more than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        Ok(Self::from_fn(width, height, |_| Cell::Empty))
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Error> {
        let limit = Self::MAX_SIDE;
        if (1..=limit).contains(&width) && (1..=limit).contains(&height) {
            return Ok(());
        }
        let message = message!("field.bad-size", limit, width, height);
        Err(Error::new(ErrorKind::Limit, message))
    }

    /// The size must already have been checked.
    pub(crate) fn from_fn(width: usize, height: usize, cell_at: impl Fn(Pos) -> Cell) -> Self {
        let pack = || {
            positions(width, height).try_fold(Planes::default(), |mut planes, pos| {
                planes.set(pos.column() - 1, pos.row() - 1, planes::code(cell_at(pos))?);
                Some(planes)
            })
        };
        if let Some(planes) = is_small(width, height).then(pack).flatten() {
            return Self::from_planes(width, height, planes);
        }
        let mut cells = Vec::with_capacity(width * height);
        positions(width, height).for_each(|pos| cells.push(cell_at(pos)));
        Self { loose: Some(Box::new(Loose(cells))), ..Self::from_planes(width, height, Planes::default()) }
    }

    /// The planes must hold nothing outside the size.
    #[inline]
    pub(crate) fn from_planes(width: usize, height: usize, planes: Planes) -> Self {
        Self { planes, loose: None, width: width as u16, height: height as u16 }
    }

    #[inline]
    pub(crate) fn planes(&self) -> Option<&Planes> {
        self.loose.is_none().then_some(&self.planes)
    }

    /// Spares a batch the test of `planes`.
    #[inline]
    pub(crate) fn planes_or_empty(&self) -> &Planes {
        &self.planes
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The number of rows, hidden ones included.
    #[inline]
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// The cell at a place, or `None` outside the field.
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.contains(pos).then(|| match &self.loose {
            None => self.planes.get(pos.column() - 1, pos.row() - 1),
            Some(loose) => loose.0[self.index(pos)],
        })
    }

    /// Replaces one cell. Nothing falls or pops.
    ///
    /// # Errors
    /// If the place is outside the field.
    pub fn set(&mut self, pos: Pos, cell: Cell) -> Result<(), Error> {
        if !self.contains(pos) {
            let message = message!("field.outside", pos, width = self.width, height = self.height);
            return Err(Error::new(ErrorKind::Outside, message));
        }
        self.put(pos, cell);
        Ok(())
    }

    /// The place must be inside the field.
    #[inline]
    pub(crate) fn put(&mut self, pos: Pos, cell: Cell) {
        let (width, height, index) = (self.width(), self.height(), self.index(pos));
        match (&mut self.loose, planes::code(cell)) {
            (None, Some(code)) => self.planes.set(pos.column() - 1, pos.row() - 1, code),
            // Unless the cell that goes may be the last that planes cannot hold.
            (Some(loose), _) if !is_small(width, height) || planes::code(loose.0[index]).is_some() => {
                loose.0[index] = cell
            }
            _ => *self = Self::from_fn(width, height, |at| if at == pos { cell } else { self.at(at) }),
        }
    }

    /// Whether every cell is empty.
    #[inline]
    pub fn is_empty(&self) -> bool {
        match &self.loose {
            None => self.planes == Planes::default(),
            Some(loose) => loose.0.iter().all(|&cell| cell == Cell::Empty),
        }
    }

    /// Every cell with its place, in reading order from the top left.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        positions(self.width(), self.height()).map(|pos| (pos, self.at(pos)))
    }

    /// The rows from the top, in the written alphabet.
    pub fn rows(&self) -> Vec<String> {
        self.spelled(|cell, row| row.push(cell.letter()))
    }

    /// Appends the [`rows`](Self::rows) to a buffer, with `between` between them. This is the quickest
    /// way out: it allocates only if the buffer must grow.
    ///
    /// ```
    /// let mut line = b"field ".to_vec();
    /// puyo::Field::from_line("GRRRGGG")?.append_rows("/", &mut line);
    /// assert_eq!(line, b"field .....G/RRRGGG");
    /// # Ok::<(), puyo::Error>(())
    /// ```
    #[doc(hidden)]
    #[inline(always)]
    pub fn append_rows(&self, between: &str, out: &mut Vec<u8>) {
        let width = self.width();
        if let Some(Loose(cells)) = self.loose.as_deref() {
            for row in cells.chunks(width) {
                out.extend(row.iter().map(|cell| cell.letter() as u8).chain(between.bytes()));
            }
        } else {
            for y in (0..self.height()).rev() {
                // A copy of known length needs no call, so too much is copied and then cut.
                let end = out.len() + width;
                out.extend_from_slice(&self.planes.letters(y));
                out.truncate(end);
                out.extend_from_slice(between.as_bytes());
            }
        }
        out.truncate(out.len() - between.len());
    }

    /// The rows from the top, with each cell appended to its row by `write`.
    pub(crate) fn spelled(&self, write: impl Fn(Cell, &mut String)) -> Vec<String> {
        let mut rows = vec![String::new(); self.height()];
        for (pos, cell) in self.cells() {
            write(cell, &mut rows[self.height() - pos.row()]);
        }
        rows
    }

    /// Like `get`, but everything outside is empty.
    pub(crate) fn at(&self, pos: Pos) -> Cell {
        self.get(pos).unwrap_or_default()
    }

    /// The row of the column's highest cell, or 0.
    pub(crate) fn top(&self, column: usize) -> usize {
        if let Some(Planes([low, middle, high])) = self.planes()
            && (1..=COLUMNS).contains(&column)
        {
            return (u16::BITS - (low[column - 1] | middle[column - 1] | high[column - 1]).leading_zeros()) as usize;
        }
        (1..=self.height()).rfind(|&row| self.at(Pos::new(column, row)) != Cell::Empty).unwrap_or(0)
    }

    /// The highest row with anything in it, or 0.
    pub(crate) fn highest_row(&self) -> usize {
        self.cells().find(|&(_, cell)| cell != Cell::Empty).map_or(0, |(pos, _)| pos.row())
    }

    /// The first cell that would fall.
    pub(crate) fn floating(&self) -> Option<Pos> {
        let floats = |&(pos, cell): &(Pos, Cell)| {
            let below = self.get(Pos::new(pos.column(), pos.row() - 1));
            !matches!(cell, Cell::Empty | Cell::Wall) && below == Some(Cell::Empty)
        };
        self.cells().find(floats).map(|(pos, _)| pos)
    }

    /// The same cells at the bottom left of the game's 6×13 field, or `None` if some would be cut off.
    ///
    /// ```
    /// let field = "G../RRB".parse::<puyo::Field>()?.to_game_size().unwrap();
    /// assert_eq!(field.rows()[11..], ["G.....", "RRB..."]);
    /// # Ok::<(), puyo::Error>(())
    /// ```
    pub fn to_game_size(&self) -> Option<Self> {
        self.resized(COLUMNS, ROWS)
    }

    pub(crate) fn has_game_size(&self) -> bool {
        (self.width(), self.height()) == (COLUMNS, ROWS)
    }

    /// The same cells at the bottom left of another size, or `None` if some would be cut off.
    pub(crate) fn resized(&self, width: usize, height: usize) -> Option<Self> {
        let fits = |(pos, cell): (Pos, Cell)| cell == Cell::Empty || pos.column() <= width && pos.row() <= height;
        self.cells().all(fits).then(|| Self::from_fn(width, height, |pos| self.at(pos)))
    }

    /// Where a place inside the field comes in reading order.
    #[inline]
    pub(crate) fn index(&self, pos: Pos) -> usize {
        (self.height() - pos.row()) * self.width() + pos.column() - 1
    }

    #[inline]
    fn contains(&self, pos: Pos) -> bool {
        (1..=self.width()).contains(&pos.column()) && (1..=self.height()).contains(&pos.row())
    }
}

fn is_small(width: usize, height: usize) -> bool {
    width <= COLUMNS && height <= ROWS
}

fn positions(width: usize, height: usize) -> impl Iterator<Item = Pos> {
    (1..=height).rev().flat_map(move |row| (1..=width).map(move |column| Pos::new(column, row)))
}

/// The game's empty field, 6×13.
impl Default for Field {
    fn default() -> Self {
        Self::from_fn(COLUMNS, ROWS, |_| Cell::Empty)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field({})", self.rows().join("/"))
    }
}
