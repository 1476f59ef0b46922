//! A line that touches a block and is nearly a row joins it, so that its fault becomes an error.

use super::glyph::{Glyph, Line};
use super::piece::Piece;
use super::shape::Shape;

impl Shape {
    /// What to take of a neighbour of the row `model` that does not fit, if it is nearly a row.
    /// In doubt it is, since an error is better than a lost row.
    pub(super) fn nearly_fits(
        &self,
        piece: &Piece,
        model: &Piece,
        is_wrapped_alike: bool,
        is_apart: bool,
    ) -> Option<Line> {
        // A wrong letter can make the line be cut wrongly, so it is also cut as the model was.
        let recut = piece.cut_like(model);
        // A word of up to three letters is taken for a title or a signature if a blank line parts it from the field,
        // or if it stands under a wider row, where it could not hold that row up.
        let is_set_off = is_apart || piece.line.number > model.line.number && model.row.width() >= 4;
        let is_short_word = |cut: &Line| is_set_off && !piece.is_bounded && cut.width() < 4;
        for cut in [is_wrapped_alike.then_some(&piece.row), recut.as_ref()].into_iter().flatten() {
            if self.has_wrong_letter(cut) && !is_short_word(cut) {
                return Some(cut.clone());
            }
        }
        let Piece { row, is_bounded, .. } = piece;
        let is_row = match (is_wrapped_alike, is_bounded) {
            // Within the same quotes or brackets, anything but a word is a row. `[null, R]` is no word.
            (true, true) => !row.is_row() && (!row.is_word() || row.is_spread() || row.delimiters() > 0),
            (true, false) => !is_apart && self.has_unknown_cells(row),
            // `|| G G ||  <- here` is within the same frame, whatever remark follows it.
            (false, true) => piece.is_framed() && piece.before == model.before && row.glyphs.len() == self.length,
            // `.G.... <- trigger` is a row with a remark, but `next: RBYGGB` is not.
            (false, false) => !model.is_bounded && piece.before == model.before && self.is_whole(piece),
        };
        // `row:  g` has too few cells to be cut from its label, but the model shows where that ends.
        let is_labelled_alike = |cut: &Line| model.has_label && cut.is_row() && cut.width() < piece.line.width();
        let labelled = recut.filter(|cut| !model.is_bounded && !is_bounded && !is_apart && is_labelled_alike(cut));
        labelled.filter(|_| !is_wrapped_alike).or_else(|| is_row.then(|| row.clone()))
    }

    fn is_whole(&self, Piece { row, has_label, .. }: &Piece) -> bool {
        row.is_row() && row.width() == self.width && (row.marks_empties() || !has_label && row.numbers().is_none())
    }

    /// Whether one letter, in either case, is all that keeps a text from being a row here.
    fn has_wrong_letter(&self, text: &Line) -> bool {
        let is_at_home = |glyph: Glyph| {
            let has_the_case = self.has_lower_case || !glyph.ch.is_lowercase();
            let is_usual = glyph.is_common() || self.has_rare_cells && glyph.cell().is_some();
            let is_odd_digit = self.has_letters && glyph.is_digit() && !glyph.marks_empty();
            is_usual && has_the_case && !is_odd_digit || text.has_dots() && glyph.cell().is_some()
        };
        // The letter stands in place of a cell, or is one too many. Spaces may be empty cells, and so the length counts too.
        let is_as_wide = (self.width..=self.width + 1).contains(&text.width());
        let is_as_long = (self.length..=self.length + 1).contains(&text.glyphs.len());
        let has_the_size = match (self.is_even, self.is_delimited) {
            (_, true) => text.delimiters() > 0,
            (true, false) => is_as_wide || is_as_long || self.has_gaps && text.contains(' '),
            (false, false) => text.width() > 1 || text.ink().all(|glyph| glyph.ch.is_ascii()),
        };
        let strangers = Vec::from_iter(text.ink().filter(|&glyph| !is_at_home(glyph)));
        matches!(strangers[..], [only] if only.is_stray_letter()) && has_the_size && !self.takes_any
    }

    /// `AACCDD`, `RRXXGB` and `******` are rows with unknown cells, but not `Stairs`, `];` or a title in another script.
    fn has_unknown_cells(&self, text: &Line) -> bool {
        let may_be_cell = |glyph: Glyph| match glyph.ch {
            '[' | ']' | '{' | '}' | '(' | ')' | '<' | '>' | ':' | '=' | '"' | '\'' | '`' => false,
            'a'..='z' => self.has_lower_case,
            ch => ch.is_ascii() || !glyph.is_stray_letter(),
        };
        let has_the_width = match (self.is_delimited, self.is_even) {
            (true, _) => text.delimiters() > 0 && text.is_spread(),
            (false, true) => text.width() == self.width && text.has_gaps() == self.has_gaps,
            (false, false) => text.end() <= self.length.max(self.widest),
        };
        let is_title = text.is_word() && text.ink().any(|glyph| glyph.ch.is_uppercase());
        has_the_width && !text.is_row() && !is_title && (text.is_like_cells() || text.ink().all(may_be_cell))
    }
}
