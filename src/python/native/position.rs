//! The library's `Position`, with pairs and placements as strings.

use std::sync::LazyLock;

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2};
use puyo::numbers::{self, Numbers};
use puyo::{Cell, Field, Placement, Pos};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{OrRaise, convert, parse, refusal};

/// By their index.
pub static PLACEMENTS: LazyLock<[Placement; Placement::COUNT]> =
    LazyLock::new(|| std::array::from_fn(|index| Placement::from_index(index).expect("the index is below the count")));

/// The colour, column and number of a trigger's puyos, the position that is left, and the chain.
type Fired = (char, usize, usize, Position, Chain);

/// What one move set off: its `length` in links, its `score`, and the `nuisance` that it sends.
#[pyclass(frozen, eq, hash, get_all, module = "puyo")]
#[derive(PartialEq, Hash)]
pub struct Chain {
    length: usize,
    score: u64,
    nuisance: u64,
}

#[pymethods]
impl Chain {
    #[new]
    fn new(length: usize, score: u64, nuisance: u64) -> Self {
        Self { length, score, nuisance }
    }

    fn __getnewargs__(&self) -> (usize, u64, u64) {
        (self.length, self.score, self.nuisance)
    }

    fn __repr__(&self) -> String {
        format!("Chain(length={}, score={}, nuisance={})", self.length, self.score, self.nuisance)
    }
}

impl From<puyo::Chain> for Chain {
    fn from(chain: puyo::Chain) -> Self {
        Self::new(chain.length(), chain.score(), chain.nuisance())
    }
}

/// The game's 6×13 field at rest. It is made from rows such as "GR..../RRBB..", from a list of rows or from a board
/// array. Without any, it is empty.
#[pyclass(eq, module = "puyo")]
#[derive(PartialEq)]
pub struct Position(puyo::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (rows = None))]
    fn new(rows: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let Some(rows) = rows else { return Ok(Self(puyo::Position::default())) };
        if let Ok(text) = rows.cast::<PyString>() {
            return parse(text.to_str()?).map(Self);
        }
        if let Ok(board) = rows.extract::<PyReadonlyArray2<'_, u8>>() {
            let board = board.as_array();
            let cells = (board.dim() == (13, 6)).then(|| std::array::from_fn(|at| board[(at / 6, at % 6)]));
            let field = cells.and_then(|cells: Numbers| numbers::read(&cells));
            let field = field.ok_or_else(|| refusal("a board must have the shape (13, 6), and hold 0 to 6"))?;
            return puyo::Position::try_from(&field).map(Self).or_raise();
        }
        let rows: Vec<String> = convert(rows, "rows", "a string, a list of strings or a uint8 array of 13×6")?;
        parse(&(rows.join("/") + "/")).map(Self)
    }

    /// A position that can be played on while this one stays as it is.
    fn copy(&self) -> Self {
        Self(self.0)
    }

    /// The cells as a uint8 array of 13×6.
    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let mut cells: Numbers = [0; _];
        numbers::write(&self.0.into(), &mut cells);
        PyArray1::from_slice(py, &cells).reshape([13, 6])
    }

    /// The letter of a cell. Columns count from 1 at the left, and rows from 1 at the floor.
    fn get(&self, column: &Bound<'_, PyAny>, row: &Bound<'_, PyAny>) -> PyResult<char> {
        let (column, row) = (convert(column, "column", "1 to 6")?, convert(row, "row", "1 to 13")?);
        let cell = self.0.get(Pos::new(column, row));
        cell.map(Cell::letter).ok_or_else(|| refusal(format!("column {column}, row {row} is outside the field")))
    }

    /// The number of puyos in each column, from the left.
    fn heights(&self) -> [usize; 6] {
        self.0.heights()
    }

    /// How many cells hold this letter.
    fn count(&self, cell: char) -> PyResult<usize> {
        let known = Cell::from_letter(cell).ok_or_else(|| refusal(format!("{cell:?} is no cell's letter")))?;
        Ok(self.0.count(known))
    }

    /// Whether every cell is empty.
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether column 3, row 12 is filled, which ends the game.
    fn is_lost(&self) -> bool {
        self.0.is_lost()
    }

    /// How many groups have exactly two puyos, and how many have three.
    fn groups_of_two_and_three(&self) -> (usize, usize) {
        self.0.groups_of_two_and_three()
    }

    /// Whether a player can bring a pair there.
    fn is_legal(&self, placement: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.0.is_legal(placement_of(placement)?))
    }

    /// `is_legal` for each of the 22 placements, as an array.
    fn legal_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_slice(py, &legal_mask(&self.0))
    }

    /// The legal placements of a pair, sorted. Those that only repeat another are left out.
    fn placements(&self, pair: &str) -> PyResult<Vec<String>> {
        Ok(self.0.placements(parse(pair)?).map(|placement| placement.to_string()).collect())
    }

    /// Each of the `placements`, with the position that it leaves and its chain.
    fn successors(&self, pair: &str) -> PyResult<Vec<(String, Self, Chain)>> {
        let mut all = Vec::from_iter(self.0.successors(parse(pair)?));
        all.sort_by_key(|&(placement, ..)| placement);
        Ok(all
            .into_iter()
            .map(|(placement, after, chain)| (placement.to_string(), Self(after), chain.into()))
            .collect())
    }

    /// Every chain that up to `most` puyos of one colour on one column would fire: the colour, the column, the number
    /// of puyos, the position that is left, and the chain.
    fn triggers(&self, most: &Bound<'_, PyAny>) -> PyResult<Vec<Fired>> {
        let triggers = self.0.triggers(convert(most, "most", "a whole number from 0")?);
        let parts = triggers.map(|(trigger, rest, chain)| {
            (trigger.color().letter(), trigger.pos().column(), trigger.puyos(), Self(rest), chain.into())
        });
        Ok(parts.collect())
    }

    /// Places a pair and runs its chain. An illegal placement raises `ValueError`, and changes nothing.
    fn play(&mut self, pair: &str, placement: &Bound<'_, PyAny>) -> PyResult<Chain> {
        self.0.play(parse(pair)?, placement_of(placement)?).map(Chain::from).or_raise()
    }

    /// Drops this many nuisance puyos on each of the six columns.
    fn drop_nuisance(&mut self, counts: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.drop_nuisance(convert(counts, "counts", "six whole numbers from 0 to 255")?);
        Ok(())
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.0.to_string(),)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let rows = Field::from(self.0).rows();
        let filled = Vec::from_iter(rows.into_iter().skip_while(|row| row == "......"));
        if filled.is_empty() { "Position()".into() } else { format!("Position('{}')", filled.join("/")) }
    }
}

/// A placement is given by its name or by its index.
fn placement_of(value: &Bound<'_, PyAny>) -> PyResult<Placement> {
    if let Ok(name) = value.cast::<PyString>() {
        return parse(name.to_str()?);
    }
    let placement = value.extract().ok().and_then(Placement::from_index);
    placement.ok_or_else(|| refusal(format!("a placement is a name such as \"4L\", or 0 to 21, not {value:?}")))
}

#[inline]
pub fn legal_mask(position: &puyo::Position) -> [bool; Placement::COUNT] {
    // Mostly every placement is legal, and one question shows it.
    let any_pair = puyo::Pair::new(puyo::Color::Red, puyo::Color::Blue).expect("the game has these colours");
    let legal = position.placements(any_pair);
    let mut mask = [legal.len() == Placement::COUNT; Placement::COUNT];
    if !mask[0] {
        legal.for_each(|placement| mask[placement.index()] = true);
    }
    mask
}
