//! Labels, remarks and next pairs can be made of cells too. Rows that may have them are refused.
//!
//! A size that the rows fill says that all of them is cells.

use super::draft::Draft;
use super::glyph::{self, Glyph, Line};
use super::numbers::{counts, is_ruler};
use crate::error::Error;
use crate::game::cell::Cell;
use crate::game::size::COLUMNS;
use crate::message;
use crate::setting::Setting;
use crate::words::Message;

/// Looks at the spaces within the rows, before any is dropped.
pub(super) fn check_spaces(draft: &Draft) -> Result<(), Error> {
    if draft.lines.len() < 2 || draft.is_split || draft.fills_size() {
        return Ok(());
    }
    let is_spread = draft.lines.iter().all(Line::is_spread);
    let has_dots = draft.lines.iter().any(Line::has_dots);
    let gaps = gutters(&draft.lines);
    let is_wide = draft.lines.iter().any(|line| line.trimmed().len() > COLUMNS);
    let has_margin = match (is_spread, draft.marks_empties()) {
        (true, true) => gaps.iter().any(|&gap| gap != gaps[0]),
        (true, false) => is_wide && gaps.iter().any(|gap| gap % 2 == 0),
        (false, _) => !gaps.is_empty() && (has_dots || is_wide && !draft.is_bounded),
    };
    // Among written empty cells, a space is one more of them only where it keeps its row as long as a solid one.
    let (spaced, solid): (Vec<&Line>, Vec<&Line>) = draft.lines.iter().partition(|line| line.has_gaps());
    let room = match has_dots {
        true => solid.iter().map(|line| line.trimmed().len()).max().unwrap_or(0),
        false => solid.iter().map(|line| line.end()).max().unwrap_or(usize::MAX).max(COLUMNS),
    };
    let sticks_out = |line: &&&Line| draft.marks_empties() && !is_spread && line.trimmed().len() > room;
    match spaced.iter().find(|line| has_margin || sticks_out(line)) {
        Some(line) => Err(refusal(draft, line, message!("read.space-or-label"))),
        None => Ok(()),
    }
}

/// The widths of the blank strips that run down through every row.
fn gutters(lines: &[Line]) -> Vec<usize> {
    let mut has_ink = vec![false; lines.iter().map(Line::end).max().unwrap_or(0)];
    for at in lines.iter().flat_map(|line| line.positions(Glyph::is_ink)) {
        has_ink[at] = true;
    }
    let strips = has_ink.split(|&has_ink| has_ink).skip(1);
    strips.map(<[bool]>::len).filter(|&width| width > 0).collect()
}

/// Looks at the outline of the rows, once each glyph is one cell.
pub(super) fn check_outline(draft: &Draft) -> Result<(), Error> {
    let [top, .., floor] = &draft.lines[..] else { return Ok(()) };
    if top.number == floor.number || draft.pop.is_some() || draft.fills_size() {
        return Ok(());
    }
    let is_dots = |line: &Line| line.has_dots() && line.ink().all(Glyph::marks_empty);
    let is_ellipsis = |line: &&Line| draft.width() > 4 && (2..=3).contains(&line.width()) && is_dots(line);
    if let Some(line) = draft.lines.iter().find(is_ellipsis) {
        return Err(refusal(draft, line, message!("read.dots")));
    }
    if let Some(line) = long_row(draft) {
        return Err(refusal(draft, line, message!("read.long-row")));
    }
    let has_label = !draft.is_quoted && [0, draft.width().saturating_sub(1)].into_iter().any(|at| is_label(draft, at));
    let ruler = [top, floor].into_iter().find(|line| !draft.is_quoted && line.width() > COLUMNS - 1 && is_ruler(line));
    let has_puyos = |line: &&Line| line.ink().any(|glyph| !glyph.marks_empty());
    match ruler.filter(|_| draft.lines.iter().filter(has_puyos).count() > 1).or(has_label.then_some(top)) {
        Some(line) => Err(refusal(draft, line, message!("read.edge"))),
        None => Ok(()),
    }
}

/// Short rows are padded only where the width is plain: it is at most the game's, or the floor and most rows have it.
fn long_row<'a>(draft: &'a Draft) -> Option<&'a Line> {
    let width = draft.width();
    let (long, short): (Vec<&Line>, Vec<&Line>) = draft.lines.iter().partition(|line| line.glyphs.len() == width);
    if !draft.marks_empties() || short.is_empty() || width <= COLUMNS && !draft.is_split {
        return None;
    }
    let has_game_row = short.iter().any(|line| line.glyphs.len() == COLUMNS);
    let has_long_floor = draft.lines.last()?.glyphs.len() == width;
    let is_plain = !draft.is_split && has_long_floor && long.len() > short.len() && !has_game_row;
    (!is_plain).then(|| long[0])
}

/// Whether an outer column counts the rows, or is made of signs that the rest of the field does not use.
fn is_label(draft: &Draft, at: usize) -> bool {
    let column = Vec::from_iter(draft.lines.iter().map(|line| *line.glyphs.get(at).unwrap_or(&Glyph::GAP)));
    let digits = Vec::from_iter(column.iter().map_while(|glyph| Some(glyph.ch.to_digit(10)? as usize)));
    let (width, height) = (draft.width(), column.len());
    // A few digits count by chance.
    let least_rows = match width {
        ..=COLUMNS => 5,
        _ if draft.is_split && digits.contains(&1) => 2,
        _ => 3,
    };
    if digits.len() == height && height >= least_rows && counts(&digits) {
        return true;
    }
    let inner = || draft.lines.iter().flat_map(|line| line.glyphs.iter().take(width - 1).skip(1));
    let puyos = || inner().filter(|glyph| glyph.is_ink() && !glyph.marks_empty());
    if puyos().next().is_none() {
        return false;
    }
    if digits.len() == height {
        return digits.iter().any(|&digit| digit > 0) && puyos().all(|glyph| !glyph.is_digit());
    }
    let sign = column[0].ch;
    let may_be_bullet = match column[0].cell() {
        Some(Cell::Puyo(_)) => false,
        Some(Cell::Point) => true,
        _ => width > COLUMNS && !". ".contains(sign) && (draft.is_split || !sign.is_alphabetic()),
    };
    may_be_bullet && column.iter().all(|glyph| glyph.ch == sign) && inner().all(|glyph| glyph.ch != sign)
}

fn refusal(draft: &Draft, line: &Line, message: Message) -> Error {
    let size = Setting::Size { width: draft.width(), height: draft.lines.len() };
    let help = message!("read.edge-help", setting = size);
    Error::syntax(message).at(glyph::span(line.trimmed())).with_help(help)
}
