//! Numbers that are not cells: a header, and row or column numbers.

use std::ops::Range;

use super::draft::Draft;
use super::glyph::{self, Line};
use crate::error::Error;
use crate::game::rules::Rules;
use crate::game::size::COLUMNS;
use crate::message;
use crate::setting::Setting;

pub(super) const MOOYO_WIDTH: usize = 10;

/// Takes Mooyo Mooyo's `N K` from the numbers above the rows. A size or a count says nothing new.
pub(super) fn take_header(draft: &mut Draft, header: &Line, numbers: &[usize], is_first: bool) -> Result<(), Error> {
    let (&[height, pop], rows) = (numbers, draft.lines.len()) else { return Ok(()) };
    let width = draft.lines.iter().map(|row| row.width()).max().unwrap_or(0);
    let is_digits = draft.lines.iter().flat_map(Line::ink).all(|glyph| glyph.marks_empty() || glyph.is_digit());
    let is_mooyo = width == MOOYO_WIDTH && is_digits;
    let is_size = !is_mooyo && [(height, pop), (pop, height)].contains(&(rows, width));
    if height == rows && pop > 0 && !is_size {
        (draft.pop, draft.header_line, draft.has_rows) = (Some(pop), Some(header.number), true);
        if !is_mooyo && pop != Rules::default().pop() {
            draft.guess(message!("read.header", line = header.number, pop));
        }
    } else if is_mooyo && is_first {
        let message = message!("read.bad-header", height, pop, rows);
        let help = message!("read.bad-header-help");
        return Err(Error::syntax(message).at(glyph::span(header.trimmed())).with_help(help));
    }
    Ok(())
}

pub(super) fn has_digit_colors(line: &Line) -> bool {
    line.ink().any(|glyph| glyph.is_digit() && !glyph.marks_empty())
}

/// Drops column numbers above or below the rows, and row numbers beside them.
pub(super) fn drop_numbering(draft: &mut Draft) {
    let is_one_line = draft.lines.first().map(|line| line.number) == draft.lines.last().map(|line| line.number);
    if is_one_line || draft.fills_size() || draft.is_quoted || draft.pop.is_some() {
        return;
    }
    let mut lines = draft.lines.clone();
    let mut has_ruler = lines.pop_if(|line| is_ruler(line)).is_some();
    if lines.first().is_some_and(is_ruler) {
        lines.remove(0);
        has_ruler = true;
    }
    let has_labels = drop_labels(&mut lines, label_before) || drop_labels(&mut lines, label_after);

    // Beside digits, numbers must show by more than their order.
    let is_solid = |line: &Line| line.trimmed().len() >= 3 && line.trimmed().iter().all(|glyph| glyph.is_ink());
    let is_the_game = lines.iter().all(|line| line.width() == COLUMNS);
    let has_puyos = lines.iter().flat_map(Line::ink).any(|glyph| !glyph.marks_empty());
    let is_numbered = match lines.iter().any(has_digit_colors) {
        true if has_labels => {
            has_ruler || is_the_game && lines.len() > 2 && !has_digit_colors(&lines[0]) || lines.iter().all(is_solid)
        }
        true => has_ruler && is_the_game && !lines.iter().any(|line| line.contains('5') || line.contains('6')),
        false => has_labels || has_ruler && has_puyos,
    };
    if is_numbered && lines.iter().any(Line::is_row) {
        let size = Setting::Size { width: draft.width(), height: draft.lines.len() };
        draft.guess(message!("read.numbered", setting = size));
        draft.lines = lines;
    }
}

/// `123456`, or `0 1 2 3 4 5`.
pub(super) fn is_ruler(line: &Line) -> bool {
    let counts_from =
        |first: usize| line.ink().zip("0123456789".chars().cycle().skip(first)).all(|(glyph, digit)| glyph.ch == digit);
    line.width() >= 3 && (counts_from(0) || counts_from(1))
}

/// Whether numbers count up or down. Single digits start again after 9.
pub(super) fn counts(numbers: &[usize]) -> bool {
    let follows = |a: usize, b: usize| a.checked_add(1) == Some(b) || (a, b) == (9, 0);
    numbers.windows(2).all(|two| follows(two[0], two[1])) || numbers.windows(2).all(|two| follows(two[1], two[0]))
}

/// Drops a number from every line, if they count up or down.
fn drop_labels(lines: &mut [Line], label: impl Fn(&Line) -> Option<(usize, Range<usize>)>) -> bool {
    let labels: Vec<_> = lines.iter().map_while(label).collect();
    let counts = labels.len() == lines.len().max(2) && counts(&Vec::from_iter(labels.iter().map(|label| label.0)));
    for (line, (_, range)) in lines.iter_mut().zip(labels).filter(|_| counts) {
        line.glyphs.drain(range);
    }
    counts
}

/// The number that a line starts with, and its place with the gap after it.
fn label_before(line: &Line) -> Option<(usize, Range<usize>)> {
    let end = line.indent() + line.trimmed().iter().position(|glyph| !glyph.is_ink())?;
    Some((line.with(&line.glyphs[..end]).numbers()?[0], 0..end + 1))
}

fn label_after(line: &Line) -> Option<(usize, Range<usize>)> {
    let start = line.glyphs[..line.end()].iter().rposition(|glyph| !glyph.is_ink())?;
    Some((line.with(&line.glyphs[start + 1..]).numbers()?[0], start..line.glyphs.len()))
}
