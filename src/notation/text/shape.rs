//! What the rows of one block have in common, which tells a row from the page.

use std::collections::BTreeMap;

use super::glyph::{Glyph, Line};
use super::numbers::{MOOYO_WIDTH, has_digit_colors};
use super::piece::Piece;

pub(super) struct Shape {
    /// The row that stands for all: it has the number of written cells that most cells share a row with.
    model: Line,
    /// Empty cells are spaces, so rows may be of any width.
    is_ragged: bool,
    /// The colours are letters, and none is a digit.
    pub has_letters: bool,
    has_lower_case: bool,
    has_rare_cells: bool,
    takes_any: bool,
    /// The line of a first piece `N K` that is no row.
    header: Option<usize>,
}

impl Shape {
    pub(super) fn of(run: &[Piece], takes_any: bool) -> Self {
        if let [first, rows @ ..] = run
            && let Some(last) = rows.last()
            && let Some(&[count, _]) = bare_numbers(first).as_deref()
            && [rows.len(), last.line.number - first.line.number].contains(&count)
        {
            let shape = Self::of_rows(rows, takes_any);
            if !shape.has_on_top(&first.row, &rows[0]) {
                return Self { header: Some(first.line.number), ..shape };
            }
        }
        Self::of_rows(run, takes_any)
    }

    fn of_rows(run: &[Piece], takes_any: bool) -> Self {
        let rows = || run.iter().map(|piece| &piece.row);
        let mut cells_by_width: BTreeMap<usize, usize> = BTreeMap::new();
        rows().for_each(|row| *cells_by_width.entry(row.width()).or_default() += row.width());
        let width = cells_by_width.iter().max_by_key(|&(_, cells)| cells).map_or(0, |(&width, _)| width);
        let usual: Vec<&Line> = rows().filter(|row| row.width() == width).collect();
        let any = |test: fn(Glyph) -> bool| usual.iter().flat_map(|row| row.ink()).any(test);
        let is_letter = |glyph: Glyph| !glyph.marks_empty() && !glyph.is_digit();
        let is_mostly_full = width > 2 && 2 * usual.len() > run.len().max(2);
        let is_spaced = is_mostly_full && usual.iter().all(|row| row.is_spread());
        let is_ragged = !any(Glyph::marks_empty) && !is_spaced && !usual[0].is_delimited();
        let sure = || rows().filter(|row| is_ragged || row.marks_empties() || row.width() == width);
        Self {
            model: usual[usual.len() - 1].clone(),
            is_ragged,
            has_letters: any(is_letter) && !sure().any(|row| row.ink().any(is_letter) && has_digit_colors(row)),
            has_lower_case: any(|glyph| glyph.ch.is_lowercase()),
            has_rare_cells: sure().any(|row| row.is_row() && !row.is_common()),
            takes_any,
            header: None,
        }
    }

    /// Whether what may be a header is a row. `2 1` over `221` is, since a space may be a cell there and nothing floats.
    fn has_on_top(&self, numbers: &Line, below: &Piece) -> bool {
        let rests = |at: usize| below.row.glyphs.get(at).is_some_and(|glyph| glyph.is_ink());
        let is_supported = below.gap.is_empty() && numbers.positions(Glyph::is_ink).into_iter().all(rests);
        let has_the_size = match self.is_ragged {
            true => self.model.width() != MOOYO_WIDTH,
            false => self.model.has_gaps() && self.model.glyphs.len() == numbers.glyphs.len(),
        };
        !self.has_letters && is_supported && has_the_size
    }

    /// Whether a piece that could be a row somewhere is one here. A short `RR` over `RRGG..` is, but not `pop` or `1P`.
    pub(super) fn fits(&self, piece: &Piece) -> bool {
        let row = &piece.row;
        if self.header == Some(piece.line.number) || row.contains('|') && !self.model.contains('|') {
            return false;
        }
        if bare_numbers(piece).is_some() && (self.has_letters || !self.is_ragged) {
            return self.fits_numbers(row);
        }
        if row.marks_empties() && (self.is_ragged || self.takes_any || row.is_like_cells()) {
            return true;
        }
        let is_spread_alike = row.has_gaps() && row.is_spread() && self.model.has_gaps();
        let is_whole = [self.model.width(), 0].contains(&row.width()) && (row.is_row() || !row.has_gaps());
        let is_short_row = row.ink().all(|glyph| self.is_usual(glyph))
            && (piece.is_bounded || row.is_spread_or_solid() || self.model.has_gaps());
        let has = |case: fn(char) -> bool| row.ink().any(|glyph| case(glyph.ch));
        let is_name = !is_whole && !self.is_ragged && has(char::is_uppercase) && has(char::is_lowercase);
        let has_the_case = self.takes_any || !is_name && (self.has_lower_case || !row.is_lower_case());
        has_the_case && (self.is_ragged || is_spread_alike || is_whole || is_short_row)
    }

    /// ` 1` over `0120` is a row, but not the count `1`, the answer `18` or the ruler `1 2 3` under `RRG`.
    fn fits_numbers(&self, row: &Line) -> bool {
        let (width, is_indented) = (row.width(), row.indent() > self.model.indent());
        let is_whole = row.glyphs.len() == self.model.glyphs.len() || width == self.model.width();
        let is_spaced_alike = row.has_gaps() == self.model.has_gaps();
        if self.has_letters {
            return is_whole && is_spaced_alike || self.is_ragged && is_indented;
        }
        is_indented
            || (is_spaced_alike || !row.has_gaps()) && 2 * width > self.model.width() && !self.model.is_delimited()
    }

    /// Whether a glyph is of a kind that the rows use.
    fn is_usual(&self, glyph: Glyph) -> bool {
        let has_the_case = self.has_lower_case || !glyph.ch.is_lowercase();
        let is_odd_digit = self.has_letters && glyph.is_digit() && !glyph.marks_empty();
        (glyph.is_common() || self.has_rare_cells && glyph.cell().is_some()) && has_the_case && !is_odd_digit
    }

    /// The row in a piece that does not fit beside the row `neighbour`, if it has a remark or a fault.
    /// A faulty row joins the block, so that the error names its fault.
    pub(super) fn nearly_fits(&self, piece: &Piece, neighbour: &Piece, is_apart: bool) -> Option<Line> {
        let (row, is_below) = (&piece.row, piece.line.number > neighbour.line.number);
        let is_wrapped_alike = if is_below { piece.continues(neighbour) } else { neighbour.continues(piece) };
        // Apart from the rows, or under a wider one, a word of up to three letters is a title or a signature.
        let is_set_off = !piece.is_bounded && (is_apart || is_below && neighbour.row.width() >= 4);
        let is_faulty = |text: &Line| self.has_wrong_letter(text) && !(is_set_off && text.width() < 4);
        let is_whole = row.is_row() && row.width() == self.model.width();
        let is_row = match (is_wrapped_alike, piece.is_bounded) {
            // Within the same quotes or brackets, anything but a word is a row. `[null, R]` is no word.
            (true, true) => {
                is_faulty(row) || !row.is_row() && (!row.is_word() || row.delimiters() > 0 || row.is_spread())
            }
            (true, false) => is_faulty(row) || !is_apart && self.has_unknown_cells(row),
            // `|| G G ||  <- here` and `.G.... <- here` are rows with a remark, but `next: RBYGGB` is not.
            (false, _) if piece.before != neighbour.before || piece.is_bounded != neighbour.is_bounded => false,
            (false, true) => piece.is_framed(),
            (false, false) => is_whole && (row.marks_empties() || !piece.has_label && row.numbers().is_none()),
        };
        // A wrong letter, or too few cells as in `row:  g`, makes a line be cut wrongly. The neighbour shows where to cut.
        let (recut, has_the_wrapper) = piece.cut_like(neighbour);
        let is_labelled_alike = neighbour.has_label && has_the_wrapper && recut.is_row() && !is_wrapped_alike;
        if !neighbour.is_bounded && (is_faulty(&recut) || is_labelled_alike && !is_apart && !is_row) {
            return Some(recut);
        }
        is_row.then(|| row.clone())
    }

    /// Whether one letter, in place of a cell or as one too many, is all that keeps a text from being a row here.
    fn has_wrong_letter(&self, text: &Line) -> bool {
        let is_known = |glyph: Glyph| self.is_usual(glyph) || text.has_dots() && glyph.cell().is_some();
        let strangers = Vec::from_iter(text.ink().filter(|&glyph| !is_known(glyph)));
        let has_the_size = match self.is_ragged {
            true => text.width() > 1 || text.ink().all(|glyph| glyph.ch.is_ascii()),
            false if self.model.has_gaps() => text.glyphs.len() > text.width(),
            false => text.glyphs.len() >= self.model.width() && text.width() <= self.model.width() + 1,
        };
        matches!(strangers[..], [only] if only.is_stray_letter()) && has_the_size && !self.takes_any
    }

    /// `AACCDD`, `RRXXGB` and `******` are rows with unknown cells, but not `Stairs`, `];` or a title in another script.
    fn has_unknown_cells(&self, text: &Line) -> bool {
        let may_be_cell = |glyph: Glyph| match glyph.ch {
            'a'..='z' => self.has_lower_case,
            ch if ch.is_ascii() => !"[]{}()<>:=\"'`".contains(ch),
            _ => !glyph.is_stray_letter(),
        };
        let has_the_size = match self.is_ragged {
            true => text.end() <= self.model.glyphs.len(),
            false if self.model.is_delimited() => text.is_delimited() && text.is_spread(),
            false => text.width() == self.model.width() && text.trimmed().len() == self.model.trimmed().len(),
        };
        let is_title = text.is_word() && text.ink().any(|glyph| glyph.ch.is_uppercase());
        has_the_size && !text.is_row() && !is_title && (text.is_like_cells() || text.ink().all(may_be_cell))
    }
}

/// In quotes or between tabs, numbers are always cells.
fn bare_numbers(piece: &Piece) -> Option<Vec<usize>> {
    piece.row.numbers().filter(|_| !piece.is_bounded && !piece.row.contains('\t'))
}
