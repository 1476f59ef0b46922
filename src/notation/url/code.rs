//! What the URL formats share: tables of cells, base 64 digits, and the game's field.

use crate::error::{Error, ErrorKind};
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::size::{COLUMNS, ROWS, VISIBLE_ROWS};
use crate::game::step::Step;
use crate::message;
use crate::notation::document::Document;
use crate::setting::Setting;
use crate::words::{Quoted, Say};

/// A site's characters, and our letter for each.
pub(super) struct CellTable {
    pub site: &'static str,
    pub theirs: &'static str,
    pub ours: &'static str,
}

impl CellTable {
    pub(super) fn cell(&self, ch: char) -> Result<Cell, Error> {
        let cell = self.theirs.find(ch).and_then(|at| Cell::from_letter(self.ours.as_bytes()[at].into()));
        cell.ok_or_else(|| {
            Error::new(
                ErrorKind::UnknownCell,
                message!("url.bad-cell", text = Quoted(&ch.to_string()), site = self.site),
            )
        })
    }

    pub(super) fn cells(&self, text: &str) -> Result<Vec<Cell>, Error> {
        text.chars().map(|ch| self.cell(ch)).collect()
    }

    /// Every cell of the field in reading order.
    pub(super) fn encode(&self, field: &Field) -> Result<String, Error> {
        let encode = |(pos, cell): (_, Cell)| match self.ours.find(cell.letter()) {
            Some(at) => Ok(char::from(self.theirs.as_bytes()[at])),
            None => Err(Error::unsupported(message!("url.unfit-cell", site = self.site, cell, pos))),
        };
        field.cells().map(encode).collect()
    }
}

/// The digits `0-9a-zA-Z`, and the two that a site adds to make 64.
#[derive(Clone, Copy)]
pub(super) struct Base64(pub [char; 2]);

impl Base64 {
    fn digits(self) -> impl Iterator<Item = char> {
        ('0'..='9').chain('a'..='z').chain('A'..='Z').chain(self.0)
    }

    pub(super) fn values(self, text: &str) -> Result<Vec<usize>, Error> {
        let stray = |ch: char| Error::syntax(message!("url.stray", text = Quoted(&ch.to_string())));
        text.chars().map(|ch| self.digits().position(|digit| digit == ch).ok_or_else(|| stray(ch))).collect()
    }

    pub(super) fn text(self, values: impl IntoIterator<Item = usize>) -> String {
        values.into_iter().filter_map(|value| self.digits().nth(value)).collect()
    }

    /// Each digit holds two cells, as two octal digits.
    pub(super) fn unpack(self, text: &str) -> Result<String, Error> {
        Ok(self.values(text)?.iter().map(|value| format!("{value:02o}")).collect())
    }

    /// The reverse of `unpack`, less leading zeros. `None` if a cell's code is above nuisance's 6.
    pub(super) fn pack(self, digits: &str) -> Option<String> {
        let codes: Vec<usize> = digits.chars().map(|digit| Some(digit.to_digit(7)? as usize)).collect::<Option<_>>()?;
        Some(self.text(codes.chunks(2).map(|two| 8 * two[0] + two[1]).skip_while(|&value| value == 0)))
    }

    /// Turns take two digits each.
    pub(super) fn turns(self, text: &str) -> Result<Vec<[usize; 2]>, Error> {
        match self.values(text)?.as_chunks() {
            (turns, []) => Ok(turns.to_vec()),
            _ => Err(Error::syntax(message!("url.cut-short"))),
        }
    }
}

/// The game's field, with these cells at its bottom right.
pub(super) fn game_document(cells: &[Cell]) -> Result<Document, Error> {
    Ok(Document::new(Field::from_run(cells, COLUMNS, ROWS)?, Rules::game()))
}

pub(super) fn require_pop_of_four(document: &Document, site: &str) -> Result<(), Error> {
    match document.rules.pop() {
        4 => Ok(()),
        pop => Err(Error::unsupported(message!("url.unfit-pop", site, pop))),
    }
}

pub(super) fn require_game(document: &Document, site: &str) -> Result<(), Error> {
    let (width, height) = (document.field.width(), document.field.height());
    if (width, height) != (COLUMNS, ROWS) {
        return Err(Error::unsupported(message!("url.unfit-size", site, width, height)));
    }
    if document.rules.visible_rows() != Some(VISIBLE_ROWS) {
        return Err(Error::unsupported(message!("url.unfit-rows", site))
            .with_help(message!("url.unfit-rows-help", setting = Setting::VisibleRows { rows: VISIBLE_ROWS })));
    }
    require_pop_of_four(document, site)
}

/// Every turn of a document, with its move if it was played.
pub(super) fn turns<'a>(document: &'a Document, site: &str) -> Result<Vec<(Step, Option<&'a Move>)>, Error> {
    let played = document.moves.iter().map(|played| match played.step() {
        Some(step) => Ok((step, Some(played))),
        None => Err(cannot_hold(site, played)),
    });
    played.chain(document.unplayed.iter().map(|step| Ok((step.clone(), None)))).collect()
}

pub(super) fn cannot_hold(site: &str, turn: &dyn Say) -> Error {
    Error::unsupported(message!("url.unfit-move", site, turn))
}
