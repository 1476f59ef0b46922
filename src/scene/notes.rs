//! Notes for a field that was read as written, but may not be what its writer meant.

use crate::chain::replay::replay;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::game::size::{COLUMNS, ROWS, VISIBLE_ROWS};
use crate::message;
use crate::notation::document::{Document, ShortRow};
use crate::notation::note::{Note, NoteKind};
use crate::score::outcome::Outcome;
use crate::setting::{Flip, Setting};
use crate::words::Message;

pub(crate) fn notes(document: &Document) -> Vec<Note> {
    let floating = document.field.floating().filter(|_| document.rules.settles()).map(|pos| {
        let note = message!("note.floating", pos, setting = Setting::NoSettle);
        let rests = |flips: &&[Flip]| {
            flips.iter().fold(document.field.clone(), |field, &flip| field.flipped(flip)).floating().is_none()
        };
        match [&[Flip::Vertical][..], &[Flip::Diagonal], &[Flip::Diagonal, Flip::Vertical]].into_iter().find(rests) {
            Some(flips @ [Flip::Vertical]) => {
                message!("note.upside-down", note, setting = Setting::Flip { flips })
            }
            Some(flips) => message!("note.columns", note, setting = Setting::Flip { flips }),
            None => note,
        }
    });
    let row_13 = with_row_13_hidden(document)
        .map(|outcome| message!("note.row-13", setting = Setting::VisibleRows { rows: VISIBLE_ROWS }, outcome));
    let on_rules = [floating, row_13].into_iter().flatten().map(|sentence| Note::new(NoteKind::Rule, sentence));
    document.notes.iter().cloned().chain(lost_spaces(document).map(Note::guess)).chain(on_rules).collect()
}

/// Whether the field has the game's size, and nobody has said which rows are visible.
pub(crate) fn has_open_row_13(document: &Document) -> bool {
    (document.field.width(), document.field.height()) == (COLUMNS, ROWS) && document.rules.visible_rows().is_none()
}

/// The outcome with row 13 hidden, where that is a fair reading and gives another result.
pub(crate) fn with_row_13_hidden(document: &Document) -> Option<Outcome> {
    if !has_open_row_13(document) {
        return None;
    }
    let outcome = |rules: &Rules| Some(replay(&document.field, &document.moves, rules).ok()?.outcome().clone());
    let hidden = outcome(&document.rules.clone().with_visible_rows(Some(VISIBLE_ROWS)));
    hidden.filter(|hidden| Some(hidden) != outcome(&document.rules).as_ref())
}

/// Web pages eat leading spaces. This looks for short rows that make a longer chain further right.
fn lost_spaces(document: &Document) -> Option<Message> {
    /// Bounds the trials of single rows, by the cells that they search.
    const BUDGET: usize = 200_000;
    let Document { field, rules, layout, .. } = document;
    if layout.short_rows.is_empty() {
        return None;
    }
    let singles = layout
        .short_rows
        .iter()
        .rev()
        .flat_map(|&short| (1..=short.missing).rev().map(move |missing| vec![ShortRow { missing, ..short }]));
    let trials = singles.take(BUDGET / (field.width() * field.height())).chain([layout.short_rows.clone()]);

    let written = field.outcome(rules).chains();
    let tried = trials.map(|rows| (shifted(field, &rows).outcome(rules).chains(), rows));
    let (longest, rows) =
        tried.min_by_key(|&(chains, _)| std::cmp::Reverse(chains)).filter(|&(chains, _)| chains > written)?;
    let top = rows.last()?;
    Some(match rows.len() {
        1 => message!("note.short-row", line = top.line, missing = top.missing, longest, written),
        count => message!("note.short-rows", count, line = top.line, longest, written),
    })
}

fn shifted(field: &Field, rows: &[ShortRow]) -> Field {
    let mut shifts = vec![0; field.height() + 1];
    for short in rows.iter().filter(|short| short.row <= field.height()) {
        shifts[short.row] = short.missing;
    }
    let source = |pos: Pos| Pos::new(pos.column().saturating_sub(shifts[pos.row()]), pos.row());
    Field::from_fn(field.width(), field.height(), |pos| field.at(source(pos)))
}
