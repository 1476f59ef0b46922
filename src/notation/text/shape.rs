//! What the rows of one block have in common, which tells a row from the page.

use std::collections::BTreeMap;

use super::glyph::{Glyph, Line};
use super::numbers::{MOOYO_WIDTH, has_digit_colors};
use super::piece::Piece;

pub(super) struct Shape {
    /// The commonest number of written cells in a row, and the most.
    pub width: usize,
    pub widest: usize,
    /// The glyphs in a row of that width, and the white ones before it.
    pub length: usize,
    indent: usize,
    /// Empty cells are written out, so all rows are alike.
    pub is_even: bool,
    pub is_delimited: bool,
    pub has_gaps: bool,
    has_bars: bool,
    /// The colours are letters, and none is a digit.
    pub has_letters: bool,
    pub has_lower_case: bool,
    pub has_rare_cells: bool,
    pub takes_any: bool,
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

    /// Whether what may be a header is a row. `2 1` over `221` is, since a space may be a cell there and nothing floats.
    fn has_on_top(&self, numbers: &Line, below: &Piece) -> bool {
        if self.has_letters || self.is_delimited {
            return false;
        }
        if self.is_even {
            return self.has_gaps && self.length == numbers.glyphs.len();
        }
        let rests = |at: usize| below.row.glyphs.get(at).is_some_and(|glyph| glyph.is_ink());
        let is_mooyo = self.width == MOOYO_WIDTH && !self.has_gaps;
        !is_mooyo && below.gap.is_empty() && numbers.positions(Glyph::is_ink).into_iter().all(rests)
    }

    fn of_rows(run: &[Piece], takes_any: bool) -> Self {
        let rows = || run.iter().map(|piece| &piece.row);
        let mut cells_by_width: BTreeMap<usize, usize> = BTreeMap::new();
        rows().for_each(|row| *cells_by_width.entry(row.width()).or_default() += row.width());
        let width = cells_by_width.iter().max_by_key(|&(_, cells)| cells).map_or(0, |(&width, _)| width);
        let usual: Vec<&Line> = rows().filter(|row| row.width() == width).collect();
        let any = |test: fn(Glyph) -> bool| usual.iter().any(|row| row.glyphs.iter().copied().any(test));
        let is_letter = |glyph: Glyph| glyph.is_ink() && !glyph.marks_empty() && !glyph.is_digit();
        let is_delimited = usual.iter().all(|row| row.trimmed().iter().rev().skip(1).any(|glyph| glyph.is_delimiter()));
        let is_spaced = !is_delimited && usual.iter().all(|row| row.has_gaps() && row.is_spread());
        let is_mostly_full = width > 2 && 2 * usual.len() > run.len().max(2);
        Self {
            width,
            widest: cells_by_width.into_keys().last().unwrap_or(0),
            length: usual[0].glyphs.len(),
            indent: usual.iter().map(|row| row.indent()).min().unwrap_or(0),
            is_even: any(Glyph::marks_empty) || is_spaced && is_mostly_full,
            is_delimited,
            has_gaps: usual.iter().any(|row| row.has_gaps()),
            has_bars: any(Glyph::is_bar),
            has_letters: any(is_letter) && !rows().any(|row| row.ink().any(is_letter) && has_digit_colors(row)),
            has_lower_case: any(|glyph| glyph.ch.is_lowercase()),
            has_rare_cells: rows().any(|row| row.is_row() && !row.is_common()),
            takes_any,
            header: None,
        }
    }

    /// Whether empty cells are spaces, so that rows may be of any width.
    fn is_ragged(&self) -> bool {
        !self.is_even && !self.is_delimited
    }

    /// Whether a piece that could be a row somewhere is one here.
    pub(super) fn fits(&self, piece: &Piece) -> bool {
        let row = &piece.row;
        match bare_numbers(piece) {
            Some(_) if self.header == Some(piece.line.number) => false,
            Some(_) if self.has_letters || !self.is_ragged() => self.fits_numbers(row),
            _ if self.takes_any => row.marks_empties() || self.is_as_wide(row) || self.is_spread_like(row),
            _ => self.fits_letters(piece),
        }
    }

    fn is_as_wide(&self, row: &Line) -> bool {
        self.is_ragged() || [self.width, 0].contains(&row.width()) || self.is_delimited && row.is_spread()
    }

    fn is_spread_like(&self, row: &Line) -> bool {
        self.has_gaps && row.has_gaps() && row.is_spread()
    }

    /// ` 1` over `0120` is a row, but not the count `1`, the answer `18` or the ruler `1 2 3` under `RRG`.
    fn fits_numbers(&self, row: &Line) -> bool {
        let (width, is_indented) = (row.width(), row.indent() > self.indent);
        let (is_as_long, is_spaced_alike) = (row.glyphs.len() == self.length, row.has_gaps() == self.has_gaps);
        if self.has_letters {
            let is_whole = is_as_long || self.is_even && width == self.width;
            return is_whole && is_spaced_alike || self.is_ragged() && is_indented;
        }
        let is_whole = is_as_long && is_spaced_alike && width > 2;
        let is_nearly_whole = 2 * width > self.width && (self.has_gaps || !row.has_gaps()) && !self.is_delimited;
        is_indented || is_whole || is_nearly_whole
    }

    /// A short `RR` over `RRGG..` is a row, but not `pop`, `BOJ`, `1P   2P` or `yb|23`.
    fn fits_letters(&self, Piece { row, is_bounded, .. }: &Piece) -> bool {
        if !self.has_bars && row.glyphs.iter().any(|glyph| glyph.is_bar()) {
            return false;
        }
        if row.marks_empties() && (self.is_ragged() || row.is_like_cells()) {
            return true;
        }
        let is_short_row = row.is_common() && (*is_bounded || row.is_spread_or_solid() || self.has_gaps);
        let has_the_case = self.has_lower_case || !row.is_lower_case();
        has_the_case && (self.is_as_wide(row) || is_short_row || row.is_row() && self.is_spread_like(row))
    }
}

/// In quotes or between tabs, numbers are always cells.
fn bare_numbers(piece: &Piece) -> Option<Vec<usize>> {
    piece.row.numbers().filter(|_| !piece.is_bounded && !piece.row.contains('\t'))
}
