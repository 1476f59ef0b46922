//! A chain to build and fire on a deal: how near a field is to it, and its ghost.

use serde::{Deserialize, Serialize};

use crate::app::answer::Spot;
use crate::app::deck::pair_of;
use crate::app::refusal::{Result, ensure};
use crate::engine::bits::board::Board;
use crate::engine::bits::vector::Cells;
use crate::engine::bits::word::{WHOLE_FIELD, places};
use crate::forms::{Coloring, MOST_LETTERS, Shape};
use crate::game::planes::{self, Planes};
use crate::game::size::{COLUMNS, ROWS};
use crate::words::Quoted;
use crate::{Cell, Form, Move, Pair, Placement, Position, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blueprint {
    /// Ids of standard forms and patterns of letters, any of which will do. Without one, any chain counts.
    pub form: Option<String>,
    pub links: usize,
    pub has_ghost: bool,
    /// The deal's colours, in the order in which the ghost's letters take them.
    pub palette: Vec<Cell>,
}

/// A blueprint on the field where the building starts.
pub struct Site {
    blueprint: Blueprint,
    start: Position,
    shapes: Vec<Shape>,
}

/// One place for the form, with a colour for each of its letters.
#[derive(Clone, Copy)]
pub struct Fit {
    shape: Shape,
    coloring: Coloring,
}

impl Blueprint {
    /// Every way in which the form can stand.
    fn shapes(&self) -> Result<Vec<Shape>> {
        let each = self.form.iter().flat_map(|forms| forms.split_whitespace()).map(shapes_of);
        Ok(each.collect::<Result<Vec<_>>>()?.concat())
    }
}

impl Site {
    pub fn new(blueprint: &Blueprint, start: Position) -> Result<Self> {
        Ok(Self { blueprint: blueprint.clone(), start, shapes: blueprint.shapes()? })
    }

    pub fn links(&self) -> usize {
        self.blueprint.links
    }

    /// The start, and then the field after each of these moves.
    pub fn positions(&self, moves: &[Move]) -> Vec<Position> {
        let after = moves.iter().scan(self.start, |position, played| {
            position.play(pair_of(played)?, played.placement()?).ok().map(|_| *position)
        });
        [self.start].into_iter().chain(after).collect()
    }

    /// Whether this move fires enough links, from a field in which the form stands.
    pub fn is_met_by(&self, before: Position, pair: Pair, placement: Placement) -> bool {
        let is_standing = |shape: &Shape| shape.missing(Board::of(&before.0.with_pair(pair, placement))) == Some(0);
        before.chain_length(pair, placement) >= self.links()
            && (self.shapes.is_empty() || self.shapes.iter().any(is_standing))
    }

    /// Whether the puyos that were there at the start are all still in their places.
    pub fn is_intact(&self, position: Position) -> bool {
        let (start, now) = (Board::of(&self.start.0), Board::of(&position.0));
        start.by_color(start.colored()).into_iter().zip(now.by_color(now.colored())).all(|(was, is)| was & !is == 0)
    }

    /// How many puyos the form still needs. `None` if the field can no longer become it, or its trigger is covered.
    pub fn missing(&self, position: Position) -> Option<u32> {
        if position.is_lost() || !self.is_intact(position) {
            return None;
        }
        if self.shapes.is_empty() { Some(0) } else { self.nearest(position).map(|(missing, _)| missing) }
    }

    /// How many of the moves are worth keeping: those up to the last field that was nearest to the form.
    pub fn moves_kept(&self, moves: &[Move]) -> usize {
        let positions = self.positions(moves).into_iter().enumerate().rev();
        positions.min_by_key(|&(_, position)| self.missing(position).unwrap_or(u32::MAX)).map_or(0, |(kept, _)| kept)
    }

    /// Whether the form would be as near as before, if only its trigger were open.
    pub fn is_only_covered(&self, before: Position, after: Position) -> bool {
        let field = Board::of(&after.0);
        self.nearest(before).is_some_and(|(missing, shape)| shape.missing(field).is_some_and(|now| now <= missing))
    }

    /// The nearest way to the form.
    pub fn fit(&self, position: Position) -> Option<Fit> {
        let (_, shape) = self.nearest(position)?;
        let coloring = self.colored(&shape, position.0).or(shape.coloring(Board::of(&position.0)))?;
        Some(Fit { shape, coloring })
    }

    /// Each letter that has no puyo yet gets the first colour that suits it, if possible one that no other has.
    fn colored(&self, shape: &Shape, planes: Planes) -> Option<Coloring> {
        let coloring = shape.coloring(Board::of(&planes))?;
        let mut open = shape.letters.into_iter().zip(coloring).filter(|(_, color)| color.is_none());
        let Some(pos) = open.find_map(|(cells, _)| places(cells).next()) else { return Some(coloring) };
        let mut palette = self.blueprint.palette.clone();
        palette.sort_by_key(|cell| coloring.contains(&cell.color()));
        palette.into_iter().find_map(|cell| {
            let mut trial = planes;
            trial.set(pos.column() - 1, pos.row() - 1, planes::code(cell)?);
            self.colored(shape, trial)
        })
    }

    /// The shape with the fewest cells left to fill, and their number.
    pub fn nearest(&self, position: Position) -> Option<(u32, Shape)> {
        let field = Board::of(&position.0);
        let open = self.shapes.iter().filter(|shape| has_open_trigger(shape, field));
        open.filter_map(|&shape| Some((shape.missing(field)?, shape))).min_by_key(|&(missing, _)| missing)
    }
}

impl Fit {
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether a field can still become just this.
    pub fn allows(&self, position: Position) -> bool {
        let field = Board::of(&position.0);
        let agrees =
            |coloring: Coloring| coloring.iter().zip(&self.coloring).all(|(is, due)| is.is_none() || is == due);
        has_open_trigger(&self.shape, field) && self.shape.coloring(field).is_some_and(agrees)
    }

    /// The cells that are still to fill. Nuisance stands for a puyo of any colour that only holds others up.
    pub fn spots(&self, position: Position) -> Vec<Spot> {
        let cells = self.coloring.map(|color| color.map_or(Cell::Nuisance, Cell::from));
        let parts = self.shape.letters.into_iter().zip(cells).chain([(supports(&self.shape), Cell::Nuisance)]);
        let empty = !Board::of(&position.0).occupied();
        parts.flat_map(|(cells, cell)| places(cells & empty).map(move |pos| Spot::new(pos, cell))).collect()
    }
}

fn shapes_of(form: &str) -> Result<Vec<Shape>> {
    if !form.contains(['/', '.']) && !form.starts_with(['A', 'B', 'C']) {
        return Ok(form.parse::<Form>()?.shapes().to_vec());
    }
    let is_cell = |letter: u8| letter == b'.' || (b'A'..).take(MOST_LETTERS).any(|known| known == letter);
    let is_row = |row: &str| row.len() <= COLUMNS && row.bytes().all(is_cell);
    let is_pattern = form.contains('A') && form.split('/').all(is_row) && form.split('/').count() < ROWS;
    ensure!(is_pattern, message!("lesson.bad-form", text = Quoted(form)));
    Ok(vec![Shape::new(form, 0, false), Shape::new(form, 0, true)])
}

/// The cells under a shape that are no part of it.
pub fn supports(shape: &Shape) -> u128 {
    let below = (1..ROWS).fold(shape.cells(), |cells, _| cells | cells.down() & WHOLE_FIELD);
    below & !shape.cells()
}

/// Whether one more puyo could touch the letter that pops first.
fn has_open_trigger(shape: &Shape, field: Board<u128>) -> bool {
    (shape.letters[0].neighbors() & WHOLE_FIELD & !(shape.cells() | supports(shape) | field.occupied())).any()
}
