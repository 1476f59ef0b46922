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
        let Piece { line, row, is_bounded, .. } = piece;
        // A wrong letter can make the line be cut wrongly, so it is also cut as the model was.
        let recut = piece.cut_like(model);
        let cuts = [is_wrapped_alike.then_some(row), recut.as_ref()];
        // A short word is no row if a blank line parts it from the field, or if a longer row would rest on it.
        let is_set_off = is_apart || line.number > model.line.number && model.row.width() >= 4;
        let is_doubtful = |cut: &Line| is_set_off && !is_bounded && cut.width() < 4;
        if let Some(cut) = cuts.into_iter().flatten().find(|cut| self.has_wrong_letter(cut) && !is_doubtful(cut)) {
            return Some(cut.clone());
        }
        // `|| G G ||  <- here` is within the same frame, whatever remark follows it.
        let has_the_frame = *is_bounded && piece.is_framed() && piece.before == model.before && !is_wrapped_alike;
        if has_the_frame && row.glyphs.len() == model.row.glyphs.len() && (row.is_spread() || !row.is_word()) {
            return Some(row.clone());
        }
        if is_wrapped_alike && *is_bounded {
            // Within the same quotes or brackets only a word is no row. `[null, R]` is no word.
            let is_list = self.is_delimited && row.delimiters() == model.row.delimiters();
            let is_word = row.is_word() && !is_list && !row.is_spread();
            return (!row.is_row() && !is_word).then(|| row.clone());
        }
        if is_wrapped_alike {
            return self.resembles(row, is_apart).then(|| row.clone());
        }
        // `row:  g` has too few cells to be cut from its label, but the model shows where that ends.
        let has_the_label = model.has_label && !(model.is_bounded || *is_bounded || is_apart);
        if let Some(cut) = recut.filter(|cut| has_the_label && cut.is_row() && cut.width() < line.width()) {
            return Some(cut);
        }
        // `.G.... <- trigger` is a row with a remark, but `next: RBYGGB` is not.
        let has_remark = line.width() > self.width + 1 && line.ink().any(Glyph::is_stray_letter);
        let is_whole_row = row.is_row() && row.width() == self.width && row.marks_empties();
        if has_remark && is_whole_row && !(model.is_bounded || *is_bounded || is_apart) {
            return Some(row.clone());
        }
        // `"RRGB,` has lost an end of its wrapper, but `queue = "RBYGGB"` has not.
        let has_no_wrapper = piece.before.is_empty() && piece.after.is_empty();
        let may_have_lost_an_end = !(*is_bounded || model.is_bounded && has_no_wrapper || line.contains('='));
        (may_have_lost_an_end && self.resembles(line, is_apart)).then(|| (*line).clone())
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

    /// Whether a text has the look of a row here, whatever is wrong with it.
    fn resembles(&self, text: &Line, is_apart: bool) -> bool {
        let (width, has_dots) = (text.width(), text.has_dots() || text.contains('…'));
        let strays =
            text.glyphs.iter().filter(|glyph| glyph.is_ink() && glyph.cell().is_none() || glyph.is_bar()).count();
        let first_word = text.with(text.words().next().unwrap_or_default());
        // `RRGGBB <- floor`
        if first_word.width() == self.width.max(3) && first_word.is_common() && first_word.is_run_of_cells() {
            return !is_apart;
        }
        // `18`, `Stairs`
        let has_another_case = !self.has_lower_case || text.ink().any(|glyph| glyph.ch.is_uppercase());
        if text.numbers().is_some() || text.is_word() && has_another_case {
            return false;
        }
        // `A,C,C,D` and `R,R?,B`, but not `Q3,,,`
        if self.is_delimited && text.delimiters() > 0 {
            let is_letters = text.is_spread() && text.ink().all(|glyph| glyph.ch.is_alphanumeric());
            return is_letters || width > 2 * strays && text.is_like_cells();
        }
        let is_short_enough = width <= self.widest + 1 || text.glyphs.len() <= self.length + 1;
        // `.?..`, `RRXXGB`, `.G…`
        if text.is_like_cells() && (strays > 0 || text.contains('\t')) {
            let has_the_width = if self.is_even { width.abs_diff(self.width) <= 1 } else { is_short_enough };
            return has_the_width && (has_dots || !is_apart) || has_dots && strays == 1 && width < self.width;
        }
        // `AACCDD` and `******`, but not `TSU:`, `];` or a title in another script.
        let may_be_cell = |glyph: Glyph| match glyph.ch {
            '[' | ']' | '{' | '}' | '(' | ')' | '<' | '>' | ':' | '=' | '"' | '\'' | '`' => false,
            'a'..='z' => self.has_lower_case,
            ch => ch.is_ascii() || !glyph.is_stray_letter(),
        };
        let has_the_width = match self.is_even {
            true => width == self.width && text.has_gaps() == self.has_gaps,
            false => text.end() <= self.length.max(self.widest),
        };
        !(is_apart || self.is_delimited) && has_the_width && strays > 0 && text.ink().all(may_be_cell)
    }
}
