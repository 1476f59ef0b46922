//! What parts rows on one line, and cells within a row.

use super::draft::Draft;
use super::glyph::{self, Glyph, Line};
use super::numbers::MOOYO_WIDTH;
use crate::error::Error;
use crate::game::field::Field;
use crate::game::size::{COLUMNS, ROWS};
use crate::message;
use crate::notation::note::Note;
use crate::setting::Setting;
use crate::words::Quoted;

/// A lone line may be a row of Mooyo Mooyo, so only a longer one is the one-line form.
const LONGEST_LONE_ROW: usize = MOOYO_WIDTH;

/// Splits a lone line at `/`, or at other punctuation between pieces of one length.
pub(super) fn split_rows(draft: &mut Draft) {
    let [line] = &draft.lines[..] else { return };
    let mut rows: Vec<&[Glyph]> = line.glyphs.split(|glyph| glyph.ch == '/').collect();
    if rows.len() == 1 {
        rows = line.glyphs.split(|glyph| !glyph.is_ink()).filter(|word| !word.is_empty()).collect();
        // In `RR GG` the space is a cell.
        let is_plain = line.marks_empties() || !line.contains(' ') || rows.iter().all(|row| row.len() == COLUMNS);
        if !is_plain || rows.len() < 2 || rows.iter().any(|row| row.len() < 2 || row.len() != rows[0].len()) {
            return;
        }
    }
    rows.pop_if(|row| glyph::trim(row).is_empty());
    // More would be refused later in any case; a line of slashes need not fill memory first.
    rows.truncate(2 * Field::MAX_SIDE);
    draft.lines = rows.into_iter().map(|row| line.with(row)).collect();
    draft.has_rows = true;
}

/// Splits rows at commas, semicolons, bars or tabs, where that leaves one glyph per cell.
pub(super) fn split_cells(draft: &mut Draft) -> Result<(), Error> {
    for delimiter in [',', ';', '|', '│', '\t'] {
        let is_delimiter = |glyph: &Glyph| glyph.ch == delimiter;
        let is_crowded = |cell: &&[Glyph]| glyph::trim(cell).len() > 1;
        let splits =
            |line: &&Line| line.contains(delimiter) && !line.glyphs.split(is_delimiter).any(|cell| is_crowded(&cell));
        let split_rows = draft.lines.iter().filter(splits).count();
        let are_alike = draft.lines.windows(2).all(|two| two[0].delimiters() == two[1].delimiters());
        let is_enough = 2 * split_rows >= draft.lines.len() || are_alike && delimiter == ',';
        if split_rows == 0 || !is_enough {
            continue;
        }
        if let Some(cell) = draft.lines.iter().flat_map(|line| line.glyphs.split(is_delimiter)).find(is_crowded) {
            let span = glyph::span(glyph::trim(cell));
            let message = message!("read.crowded", text = Quoted(&draft.text[span.clone()]));
            return Err(Error::syntax(message).at(span));
        }
        for line in &mut draft.lines {
            let cells = line.glyphs.split(is_delimiter);
            line.glyphs = cells.map(|cell| glyph::trim(cell).first().copied().unwrap_or(Glyph::GAP)).collect();
        }
        // A blank seventh column is far more likely a separator that ends each row.
        if draft.lines.iter().all(|line| line.glyphs.len() == COLUMNS + 1 && line.end() <= COLUMNS) {
            draft.lines.iter_mut().for_each(|line| line.glyphs.truncate(COLUMNS));
        }
        (draft.is_bounded, draft.is_split) = (true, true);
        return Ok(());
    }
    drop_outer_delimiters(draft);
    Ok(())
}

/// Whole rows may still be indented with tabs, or stand in one column of a spreadsheet.
fn drop_outer_delimiters(draft: &mut Draft) {
    let leading = |line: &Line| line.glyphs.iter().take_while(|glyph| glyph.is_delimiter()).count();
    let common = draft.lines.iter().map(leading).min().unwrap_or(0);
    let marks_empties = draft.marks_empties();
    for line in &mut draft.lines {
        line.glyphs.drain(..if marks_empties { leading(line) } else { common });
        let tail =
            line.glyphs.iter().rposition(|glyph| !glyph.is_space() && !glyph.is_delimiter()).map_or(0, |last| last + 1);
        if let Some(first) = line.glyphs[tail..].iter().position(|glyph| glyph.is_delimiter()) {
            line.glyphs.truncate(tail + first);
        }
    }
}

/// Cuts the one-line form into rows, from the bottom right.
pub(super) fn wrap_lone_line(draft: &mut Draft, is_sure: bool) -> Result<(), Error> {
    let [line] = &draft.lines[..] else { return Ok(()) };
    let cells = if line.marks_empties() { line.trimmed() } else { &line.glyphs };
    if draft.has_rows || !is_sure && cells.len().min(line.end()) <= LONGEST_LONE_ROW {
        return Ok(());
    }
    let is_whole_game = [ROWS, ROWS - 1].contains(&(cells.len() / COLUMNS)) && cells.len().is_multiple_of(COLUMNS);
    if !is_sure && !is_whole_game && draft.size.is_none() && line.marks_empties() && line.has_gaps() {
        let help = message!("read.spaced-line-help");
        let error = Error::syntax(message!("read.spaced-line"));
        return Err(error.at(glyph::span(cells)).with_help(help));
    }
    let width = draft.size.map_or(COLUMNS, |(width, _)| width);
    Field::check_size(width, cells.len().div_ceil(width))
        .map_err(|error| error.with_help(message!("read.lone-line-help", count = cells.len(), width)))?;
    if !is_sure && draft.size.is_none() && cells.len() != COLUMNS * ROWS {
        let count = cells.len();

        let size = Setting::Size { width: count, height: 1 };
        draft.notes.push(Note::guess(message!("read.lone-line", count, width, setting = size)));
    }
    let mut rows: Vec<Line> = cells.rchunks(width).rev().map(|row| line.with(row)).collect();
    let missing = width - rows[0].glyphs.len();
    rows[0].glyphs.splice(..0, vec![Glyph::PADDING; missing]);
    // The rows are now whole, so no later stage may trim their spaces.
    rows.iter_mut().flat_map(|row| &mut row.glyphs).filter(|glyph| glyph.is_space()).for_each(|glyph| glyph.ch = '.');
    draft.lines = rows;
    draft.is_bounded = true;
    Ok(())
}
