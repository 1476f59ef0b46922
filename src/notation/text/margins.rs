//! What stands above, below and beside the rows: titles, a header, and row or column numbers.

use super::Page;
use super::glyph::{self, Glyph, Line};
use crate::cell::Cell;
use crate::error::Error;
use crate::words::counted;

/// What the undoubted rows look like, to tell a title from a row with a typo.
struct RowStyle {
    width: usize,
    marks_empties: bool,
    is_delimited: bool,
    has_lower_case: bool,
    takes_any: bool,
}

/// Drops lines of words from the top and the bottom.
pub(super) fn drop_prose(page: &mut Page) {
    let takes_any = page.legend.takes_any;
    let rows: Vec<&Line> = page.lines.iter().filter(|line| (takes_any || line.is_row()) && !is_word(line)).collect();
    let Some(width) = rows.iter().map(|row| row.ink().count()).max().filter(|_| !page.is_bounded) else { return };
    let style = RowStyle {
        width,
        marks_empties: rows.iter().any(|row| row.marks_empties()),
        is_delimited: rows.iter().any(|row| {
            row.glyphs.windows(3).any(|three| three[0].is_ink() && three[1].is_delimiter() && three[2].is_ink())
        }),
        has_lower_case: rows.iter().any(|row| row.ink().any(|glyph| glyph.ch.is_lowercase())),
        takes_any,
    };
    for place in ["a title", "a caption"] {
        let is_apart = |at: usize| page.lines.get(at + 1).is_some_and(Line::is_blank);
        let is_prose = |at: usize| !page.lines[at].is_blank() && is_prose(&page.lines[at], is_apart(at), &style);
        let margin = (0..page.lines.len()).take_while(|&at| page.lines[at].is_blank() || is_prose(at));
        if let Some(last) = margin.filter(|&at| is_prose(at)).last() {
            let numbers = page.lines.drain(..=last).filter(|line| !line.is_blank()).map(|line| line.number);
            let (low, high) = numbers.fold((usize::MAX, 0), |(low, high), n| (low.min(n), high.max(n)));
            let lines = if low == high { format!("line {low} was") } else { format!("lines {low} to {high} were") };
            page.notes.push(format!("{lines} skipped as {place}; start such a line with // to say so"));
        }
        page.lines.reverse();
    }
}

/// `Stairs` is mostly cells' letters, but its case gives it away.
fn is_word(line: &Line) -> bool {
    let lower = line.ink().filter(|glyph| glyph.ch.is_ascii_lowercase()).count();
    let is_unusual = |glyph: Glyph| glyph.ch.is_ascii_alphabetic() && !is_common_cell(glyph);
    let is_capitalised = line.ink().next().is_some_and(|glyph| glyph.ch.is_ascii_uppercase());
    lower >= 2 && 2 * lower > line.ink().count() && line.ink().any(is_unusual) && (is_capitalised || !line.is_row())
}

fn is_common_cell(glyph: Glyph) -> bool {
    matches!(glyph.cell(), Some(Cell::Empty | Cell::Puyo(_) | Cell::Nuisance))
}

fn is_prose(line: &Line, is_apart: bool, rows: &RowStyle) -> bool {
    let length = line.ink().count();
    let strays = line.ink().filter(|glyph| glyph.cell().is_none()).count();
    let is_mostly_cells = 2 * line.ink().filter(|&glyph| is_common_cell(glyph)).count() >= length;
    let has_dots = line.ink().any(|glyph| glyph.marks_empty() && glyph.ch != '0');
    if (is_mostly_cells && has_dots || line.contains('…')) && !is_word(line) {
        return false;
    }
    if is_word(line) && !rows.has_lower_case {
        return is_apart || !rows.takes_any;
    }
    let is_code = line.ink().any(|glyph| "\"'`[]{}():".contains(glyph.ch)) && !is_mostly_cells;
    let is_spread = line.glyphs.windows(2).all(|two| !two[0].is_ink() || !two[1].is_ink());
    let has_row_length =
        (length == rows.width || length < rows.width && !rows.marks_empties) && (is_spread || !rows.is_delimited);
    let is_one_slip = is_mostly_cells && strays == 1 && length + 1 >= rows.width && length <= rows.width + 1;
    strays > 0 && !rows.takes_any && (is_code || !is_one_slip && (is_apart || !has_row_length))
}

/// Takes a first line of numbers: Mooyo Mooyo's `N K`, a size, or a count of datasets.
pub(super) fn take_header(page: &mut Page) -> Result<(), Error> {
    let [first, rows @ ..] = &page.lines[..] else { return Ok(()) };
    let span = glyph::span(first.trimmed());
    let numbers: Result<Vec<usize>, _> = page.text[span.clone()].split_whitespace().map(str::parse).collect();
    let (Ok(numbers), Some(width)) = (numbers, rows.iter().map(|row| row.ink().count()).max()) else { return Ok(()) };
    let is_digits = rows.iter().flat_map(Line::ink).all(|glyph| page.text[glyph.span()].parse::<u8>().is_ok());
    let has_digit_colors = rows.iter().any(has_digit_colors);
    // `1 1` over `1 1` is a field.
    let could_be_row = is_digits && rows.iter().all(|row| row.end() <= first.end() + 1);
    let line = first.number;

    match numbers[..] {
        [height, pop] if height == rows.len() && pop > 0 && (is_digits || pop != width) => {
            if could_be_row && rows.iter().any(|row| row.trimmed().iter().any(|glyph| glyph.is_space())) {
                return Ok(());
            } else if could_be_row {
                page.notes
                    .push(format!("line {line} was read as the header `N K`; if it is a row, write 0 for its gap"));
            }
            page.pop = Some(pop);
        }
        [height, _] if is_digits && width == 10 && first.end() < width && height > 0 && first.indent() == 0 => {
            let help = "a first line `N K` is followed by N rows; if this is a row, write 0 for its empty cells";
            let message = match height == rows.len() {
                true => "the header says that groups of 0 pop".to_owned(),
                false => format!("the header promises {}, but {} follow", counted(height, "row"), rows.len()),
            };
            return Err(Error::syntax(message).at(span).with_help(help));
        }
        [_] | [_, _]
            if !is_digits && !has_digit_colors && first.ink().count() < width && has_digit_colors_only(first) =>
        {
            page.notes.push(format!("line {line} was skipped as a count or size; --pop sets the smallest group"));
        }
        _ => return Ok(()),
    }
    page.lines.remove(0);
    page.has_rows = true;
    Ok(())
}

fn has_digit_colors(line: &Line) -> bool {
    line.ink().any(|glyph| matches!(glyph.ch, '1'..='9'))
}

fn has_digit_colors_only(line: &Line) -> bool {
    has_digit_colors(line) && line.ink().all(|glyph| glyph.ch.is_ascii_digit())
}

/// Drops column numbers above or below, and row numbers before, a field that has no other digits.
pub(super) fn drop_numbering(page: &mut Page) {
    if page.size.is_some_and(|(_, height)| height == page.lines.len())
        && page.lines.iter().all(|line| line.indent() == 0)
    {
        return;
    }
    let mut lines = page.lines.clone();
    let is_ruler = |line: &mut Line| {
        line.ink().count() >= 3 && line.ink().zip("1234567890".chars().cycle()).all(|(glyph, digit)| glyph.ch == digit)
    };
    let mut rulers = usize::from(lines.pop_if(is_ruler).is_some());
    if lines.first_mut().is_some_and(is_ruler) {
        lines.remove(0);
        rulers += 1;
    }
    let labels: Option<Vec<(usize, usize)>> = lines.iter().map(row_label).collect();
    let labels =
        labels.filter(|labels| labels.len() >= 2 && labels.windows(2).all(|two| two[0].0.abs_diff(two[1].0) == 1));
    for (line, &(_, length)) in lines.iter_mut().zip(labels.iter().flatten()) {
        line.glyphs.drain(..length);
    }
    if (rulers > 0 || labels.is_some()) && lines.iter().any(Line::is_row) && !lines.iter().any(has_digit_colors) {
        page.lines = lines;
        page.notes.push("the numbers along the edge were skipped; if they are colours, give the --size".into());
    }
}

/// The number that a line starts with, and how many glyphs it takes with the gap after it.
fn row_label(line: &Line) -> Option<(usize, usize)> {
    let digits: String = line.trimmed().iter().map(|glyph| glyph.ch).take_while(char::is_ascii_digit).collect();
    let mut end = line.indent() + digits.len();
    end += usize::from(line.glyphs.get(end)?.ch == ':');
    let gap = line.glyphs.get(end).filter(|glyph| !glyph.is_ink())?;
    Some((digits.parse().ok()?, end + usize::from(!gap.is_bar())))
}
