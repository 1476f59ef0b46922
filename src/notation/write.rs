//! Fields as clean text, one line and emoji.

use super::text::{self, Form};
use crate::error::Error;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::size::COLUMNS;
use crate::message;
use crate::notation::Legend;

pub(crate) fn text(field: &Field) -> String {
    let text = field.to_string() + lone_row_mark(field);
    // A row such as `123456` beside letters would be read back as column numbers.
    let reads_back =
        matches!(&text::read(&text, &Legend::default(), None, Form::Any)[..], [Ok(read)] if read.field == *field);
    if reads_back { text } else { field.rows().join("/") }
}

pub(crate) fn line(field: &Field) -> String {
    match field.width() {
        COLUMNS => field.rows().concat(),
        _ => field.rows().join("/") + lone_row_mark(field),
    }
}

pub(crate) fn emoji(field: &Field) -> Result<String, Error> {
    if let Some((pos, cell)) = field.cells().find(|&(_, cell)| circle(cell).is_none()) {
        return Err(Error::unsupported(message!("write.no-emoji", cell, pos)));
    }
    Ok(field.spelled(|cell, row| row.extend(circle(cell))).join("\n") + lone_row_mark(field))
}

fn circle(cell: Cell) -> Option<char> {
    Some(match cell {
        Cell::Empty => '⬛',
        Cell::Nuisance => '⚪',
        Cell::Puyo(Color::Red) => '🔴',
        Cell::Puyo(Color::Green) => '🟢',
        Cell::Puyo(Color::Blue) => '🔵',
        Cell::Puyo(Color::Yellow) => '🟡',
        Cell::Puyo(Color::Purple) => '🟣',
        _ => return None,
    })
}

/// Keeps a field of one row from being read back as the one-line form, which is six wide.
fn lone_row_mark(field: &Field) -> &'static str {
    if field.height() == 1 && field.width() != COLUMNS { "/" } else { "" }
}
