//! Accounts for the text that is in no field. Prose is left out with a note, and what may be a row is refused.

use super::block::Block;
use super::glyph::{self, Glyph, Line};
use super::numbers::has_digit_colors;
use super::piece::Piece;
use crate::error::Error;
use crate::game::size::COLUMNS;
use crate::message;

/// Refuses the first piece that is in no field but may be a row. Otherwise returns the first line that has prose.
/// `headers` are line numbers, in order.
pub(super) fn first_prose(blocks: &[Block], pieces: &[Piece], headers: &[usize]) -> Result<Option<usize>, Error> {
    // Rows that touch are one field, so a change of style between them parts nothing.
    let is_bare_row = |piece: &Piece| !piece.is_bounded && !piece.row.contains('/') && piece.gap.is_empty();
    let mut joints = blocks.windows(2).filter(|two| two[0].range.end == two[1].range.start);
    if let Some(two) = joints.find(|two| is_bare_row(&pieces[two[1].range.start])) {
        return Err(refusal(pieces[two[1].range.start].line));
    }
    let mut prose = None;
    for (at, piece) in pieces.iter().enumerate() {
        let next = blocks.partition_point(|block| block.range.end <= at);
        let is_row = blocks.get(next).is_some_and(|block| block.range.contains(&at));
        let is_used = is_row || headers.binary_search(&piece.line.number).is_ok();
        let mut nearest = blocks.iter().skip(next.saturating_sub(1)).take(2);
        if !is_used && nearest.any(|block| may_belong(block, pieces, at)) {
            return Err(refusal(piece.line));
        }
        if piece.has_label || !is_used && piece.has_text() {
            prose = prose.or(Some(piece.line.number));
        }
    }
    Ok(prose)
}

pub(super) fn refusal(line: &Line) -> Error {
    let message = message!("read.odd-line", line = line.number);
    let help = message!("read.odd-line-help");
    Error::syntax(message).at(glyph::span(line.trimmed())).with_help(help)
}

/// The nearer a piece stands to a block, the less it must look like a row.
fn may_belong(block: &Block, pieces: &[Piece], at: usize) -> bool {
    let (piece, width) = (&pieces[at], block.width().max(3));
    let row = &piece.row;
    // A line may hold rows as well, and those say nothing about this piece.
    let has_rows = [0, block.rows.len() - 1].iter().any(|&end| block.rows[end].number == row.number);
    let line = if has_rows { row } else { piece.line };
    // The block's width may include labels, so a run as long as the game's row is enough.
    let whole = width.min(COLUMNS);
    let is_answer = line.numbers().is_some() && (block.has_letters && has_digit_colors(line) || row.width() < whole);
    if is_answer || line.starts_with("next") {
        return false;
    }
    // What was found may be a stray `18`, beside rows that cannot be read.
    if !block.is_clear && row.width() > width && row.is_mostly_cells() && row.ink().any(Glyph::is_stray_letter) {
        return true;
    }
    let is_dotted = row.has_dots() && row.is_mostly_cells();
    let is_above = at + 1 == block.range.start && pieces[at + 1].gap.len() <= 1;
    let is_below = at == block.range.end && piece.gap.len() <= 1;
    if !is_above && !is_below {
        // Where empty cells are not written, a lower row may be wider than all the block's.
        let is_as_wide = row.width() == width || row.width() > width && row.is_run_of_cells();
        return is_dotted && row.width() + 1 >= width || is_as_wide && row.is_common() && !piece.has_label;
    }
    let has_ellipsis = line.glyphs.iter().any(|glyph| "…⋮⋯︙‥".contains(glyph.ch));
    let is_ellipsis = has_ellipsis && !line.ink().any(Glyph::is_stray_letter);
    // `queue = "RBYGGB"` is a statement of its own, since the rows end before it.
    let is_statement = is_below && line.contains('=') && piece.is_bounded && !piece.row.has_dots();
    let is_word = line.is_lower_case() && line.width() < whole;
    let has_letters = line.ink().any(|glyph| glyph.ch.is_alphabetic());
    let is_short_row = line.is_common() && !is_word && (has_letters || line.width() + 1 >= whole);
    let has_empties = is_dotted && row.positions(Glyph::marks_empty).len() > 1;
    is_ellipsis || has_empties || is_short_row || !is_statement && longest_run(line, block.has_letters) >= whole
}

/// The most cells in a run that only separators interrupt.
fn longest_run(line: &Line, has_letters: bool) -> usize {
    let runs = line.glyphs.split(|glyph| glyph.is_ink() && glyph.cell().is_none()).map(|run| line.with(run));
    // A field has letters or digits, so `BOJ 11559` is two short runs.
    let cells = |run: &Line, of_digits: bool| {
        run.ink().filter(|glyph| glyph.marks_empty() || glyph.is_common() && glyph.is_digit() == of_digits).count()
    };
    runs.map(|run| cells(&run, false).max(cells(&run, !has_letters))).max().unwrap_or(0)
}
