//! The standard forms that players build their chains on, such as stairs and the GTR.

mod book;
mod shape;

use std::str::FromStr;
use std::sync::LazyLock;

use self::book::BOOK;
pub(crate) use self::shape::Shape;
#[cfg(feature = "app")]
pub(crate) use self::shape::{Coloring, MOST_LETTERS};
use crate::engine::bits::board::Board;
use crate::engine::bits::word::places;
use crate::error::Error;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::planes::{self, Planes};
use crate::game::pos::Pos;
use crate::game::size::{COLUMNS, ROWS};
use crate::message;
use crate::words::{Message, Quoted, Say, display_in_english};

static SHAPES: LazyLock<[Vec<Shape>; BOOK.len()]> = LazyLock::new(|| BOOK.each_ref().map(Shape::all_of));

/// A standard form. It parses from its [`id`](Self::id), and displays as its name.
///
/// ```
/// use puyo::{Field, Form};
///
/// let field: Field = "GR..../GGR.../RRB...".parse()?;
/// assert_eq!(Form::standing_in(&field)[0].form().id(), "gtr");
///
/// let start: Field = "GG..../RR....".parse()?;
/// assert_eq!("gtr".parse::<Form>()?.fit(&start).unwrap().missing().len(), 3);
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Form(usize);

/// How far a field has got towards a [`Form`], in one colouring and at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormFit {
    form: Form,
    pub(crate) shape: Shape,
    missing: Vec<(Pos, Option<Color>)>,
}

impl Form {
    /// Every form, the most common first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BOOK.len()).map(Self)
    }

    /// Such as `gtr` or `new-gtr`.
    pub fn id(self) -> &'static str {
        BOOK[self.0].id
    }

    /// The forms that stand complete in a field, in any colours and at either wall. Many good fields have none.
    pub fn standing_in(field: &Field) -> Vec<FormFit> {
        Self::all().filter_map(|form| form.fit(field)).filter(FormFit::is_complete).collect()
    }

    /// The form that a field is nearest to, among those that it can still become.
    pub fn nearest_to(field: &Field) -> Option<FormFit> {
        Self::nearest_on(&planes_of(field)?)
    }

    /// The way to this form with the fewest cells left to fill. `None` if the field can no longer become it.
    pub fn fit(self, field: &Field) -> Option<FormFit> {
        self.fit_on(&planes_of(field)?)
    }

    pub(crate) fn nearest_on(planes: &Planes) -> Option<FormFit> {
        // A few puyos fit almost any form, so a rarer one must be clearly nearer than the GTR.
        let distance = |fit: &FormFit| match fit.missing.len() {
            0 => 0,
            missing => missing + if fit.form.0 == 0 { 0 } else { 3 },
        };
        Self::all().filter_map(|form| form.fit_on(planes)).min_by_key(distance)
    }

    pub(crate) fn fit_on(self, planes: &Planes) -> Option<FormFit> {
        let field = Board::of(planes);
        let viable = self.shapes().iter().filter_map(|shape| Some((shape.missing(field)?, shape)));
        let (_, &shape) = viable.min_by_key(|&(missing, _)| missing)?;
        let mut missing = Vec::new();
        for (cells, color) in shape.letters.into_iter().zip(shape.coloring(field)?) {
            missing.extend(places(cells & !field.occupied()).map(|pos| (pos, color)));
        }
        Some(FormFit { form: self, shape, missing })
    }

    pub(crate) fn shapes(self) -> &'static [Shape] {
        &SHAPES[self.0]
    }
}

impl FormFit {
    /// The form.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Whether it stands at the right wall, as the mirror image of the usual picture.
    pub fn is_mirrored(&self) -> bool {
        self.shape.is_mirrored
    }

    /// All the cells of the form, filled or not.
    pub fn cells(&self) -> Vec<Pos> {
        places(self.shape.cells()).collect()
    }

    /// The cells that are still to fill. Each has its colour, unless the field leaves that open.
    pub fn missing(&self) -> &[(Pos, Option<Color>)] {
        &self.missing
    }

    /// Whether no cell is missing.
    pub fn is_complete(&self) -> bool {
        self.missing.is_empty()
    }
}

/// Forms need the game's six columns. Any cell that is none of the five colours counts as nuisance.
fn planes_of(field: &Field) -> Option<Planes> {
    let mut planes = Planes::default();
    for (pos, cell) in field.cells().filter(|(pos, _)| pos.row() <= ROWS && pos.column() <= COLUMNS) {
        planes.set(pos.column() - 1, pos.row() - 1, planes::code(cell).or(planes::code(Cell::Nuisance))?);
    }
    (field.width() <= COLUMNS).then_some(planes)
}

impl FromStr for Form {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::all().find(|form| form.id().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let known = Message::series(Self::all().map(Self::id));
            Error::syntax(message!("form.unknown", text = Quoted(text))).with_help(message!("form.known", known))
        })
    }
}

impl Say for Form {
    fn message(&self) -> Message {
        Message::entry(BOOK[self.0].name, Vec::new())
    }
}

display_in_english!(Form);
