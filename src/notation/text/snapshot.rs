//! A snapshot copied from our own trace, known by its `$` walls.

use super::draft::Draft;
use super::glyph::{self, Glyph, Line};
use crate::error::Error;
use crate::game::field::Field;
use crate::message;
use crate::notation::note::Note;

/// What a trace writes after a cell's letter.
const MARKS: &str = " *v▾?!<";
/// What a trace writes after the left wall of a hidden row.
const HIDDEN: char = '~';
/// In place of the dot of the empty death cell.
const DEATH: char = 'x';
/// Fills the line that stands for the empty rows that are left out.
const LEFT_OUT: char = ':';

/// The cells of the first snapshot, if there is one. `$rows = [$top` is PHP.
pub(super) fn extract<'a>(lines: &[Line], blank: &Draft<'a>) -> Option<Result<Draft<'a>, Error>> {
    let inside = |line: &Line| Some(line.with(between_walls(from_wall(line)?.1)?));
    let is_walled = |line: &Line| inside(line).is_some_and(|row| !row.is_word() && !row.contains('='));
    let (mut first, mut draft) = (lines.iter().position(is_walled)?, blank.clone());
    // A wrong letter may make a top row look like a word.
    let width = |line: &Line| inside(line).map(|row| row.glyphs.len());
    while first > 0 && width(&lines[first - 1]) == width(&lines[first]) {
        first -= 1;
    }

    let (mut rows, mut end, mut has_more, mut has_gap) = (Vec::new(), first, false, false);
    for (line, (number, rest)) in lines[first..].iter().map_while(|line| Some((line, from_wall(line)?))) {
        let Some(inside) = between_walls(rest) else {
            return Some(Err(Error::syntax(message!("read.no-wall")).at(glyph::span(line.trimmed()))));
        };
        end += 1;
        if number.is_none() && is_gap(inside) {
            has_gap = true;
        } else if inside.len() > 1 || inside.iter().any(|glyph| glyph.is_ink()) {
            has_more |= rest.len() > inside.len() + 2;
            rows.push((number, line.with(inside)));
        } else if !rows.is_empty() {
            break;
        }
    }
    let mut outside = lines[..first].iter().chain(&lines[end..]);
    if end == first + 1 && outside.clone().any(Line::is_run_of_cells) {
        return None;
    }
    let is_field =
        |line: &Line| line.is_row() && line.marks_empties() && !line.ink().all(|glyph| glyph.ch.is_ascii_digit());
    if has_more || outside.any(|line| is_field(line) || line.contains('$')) {
        let line = lines[first].number;
        let note = message!("read.one-snapshot", line);
        draft.notes.push(Note::left_out(note));
    }

    let left_out = rows_left_out(&rows);
    if has_gap && left_out == 0 {
        draft.guess(message!("read.no-row-numbers"));
    }
    let mut rows: Vec<Line> = rows.into_iter().map(|(_, row)| row).collect();
    let is_mark = |glyph: &Glyph| MARKS.contains(glyph.ch) || glyph.ch == HIDDEN;
    if rows.iter().all(|row| row.glyphs.len() % 2 == 1 && row.glyphs.iter().step_by(2).all(is_mark)) {
        draft.hidden_rows = rows.iter().take_while(|row| row.glyphs[0].ch == HIDDEN).count();
        draft.hidden_rows += if draft.hidden_rows > 1 { left_out } else { 0 };
        for row in &mut rows {
            row.glyphs = row.glyphs.iter().copied().skip(1).step_by(2).collect();
        }
        // The death cell is in the third column of the top visible row. Anywhere else its sign is a slip.
        let third_cells = rows.iter_mut().take(2).filter_map(|row| row.glyphs.get_mut(2));
        third_cells.filter(|glyph| glyph.ch == DEATH).for_each(|glyph| *glyph = Glyph::PADDING);
    }
    if let Some(top) = rows.first().map(|top| top.with(&vec![Glyph::PADDING; top.glyphs.len()])) {
        rows.splice(1..1, vec![top; left_out]);
    }
    draft.lines = rows;
    Some(Ok(draft))
}

fn is_gap(inside: &[Glyph]) -> bool {
    inside.iter().any(|glyph| glyph.ch == LEFT_OUT) && inside.iter().all(|glyph| [LEFT_OUT, ' '].contains(&glyph.ch))
}

/// How many rows the numbers jump over below the top row. They count down from the field's height,
/// or, in array coordinates, up from 0.
fn rows_left_out(rows: &[(Option<usize>, Line)]) -> usize {
    let left_out = match *rows {
        [(Some(0), _), (Some(next), _), ..] => next.saturating_sub(1),
        [(Some(top), _), (Some(next), _), ..] => top.saturating_sub(next).saturating_sub(1),
        // Earlier releases printed only the top row of an empty field.
        [(Some(top), _)] => top.saturating_sub(1),
        _ => 0,
    };
    if left_out < Field::MAX_SIDE { left_out } else { 0 }
}

/// The row's number, if it has one, and the line from its left wall on.
fn from_wall(line: &Line) -> Option<(Option<usize>, &[Glyph])> {
    let digits: String = line.trimmed().iter().map(|glyph| glyph.ch).take_while(char::is_ascii_digit).collect();
    let rest = glyph::trim(&line.trimmed()[digits.len()..]);
    (rest.first()?.ch == '$').then(|| (digits.parse().ok(), rest))
}

fn between_walls(from_wall: &[Glyph]) -> Option<&[Glyph]> {
    from_wall[1..].iter().position(|glyph| glyph.ch == '$').map(|end| &from_wall[1..=end])
}
