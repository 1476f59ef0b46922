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
            if (self.has_wrong_letter(cut) || self.has_wrong_sign(cut)) && !is_short_word(cut) {
                return Some(cut.clone());
            }
        }
        if is_wrapped_alike {
            return self.is_faulty_row(piece, model, is_apart).then(|| piece.row.clone());
        }
        self.row_in_another_wrapper(piece, model, recut, is_apart)
    }

    /// For a piece that has the same wrapper as the model.
    fn is_faulty_row(&self, Piece { row, is_bounded, .. }: &Piece, model: &Piece, is_apart: bool) -> bool {
        if !is_bounded {
            return self.resembles(row, is_apart);
        }
        // Within the same quotes or brackets, anything but a word is a row. `[null, R]` is no word.
        let is_list = self.is_delimited && row.delimiters() == model.row.delimiters();
        let is_word = row.is_word() && !is_list && !row.is_spread();
        !row.is_row() && !is_word
    }

    fn row_in_another_wrapper(
        &self,
        piece: &Piece,
        model: &Piece,
        recut: Option<Line>,
        is_apart: bool,
    ) -> Option<Line> {
        let Piece { line, row, is_bounded, .. } = piece;
        if *is_bounded {
            // `|| G G ||  <- here` is within the same frame, whatever remark follows it.
            let has_the_frame = piece.is_framed() && piece.before == model.before;
            let is_as_long = row.glyphs.len() == model.row.glyphs.len();
            return (has_the_frame && is_as_long && (row.is_spread() || !row.is_word())).then(|| row.clone());
        }
        if !model.is_bounded && !is_apart {
            // `row:  g` has too few cells to be cut from its label, but the model shows where that ends.
            if let Some(cut) = recut.filter(|cut| model.has_label && cut.is_row() && cut.width() < line.width()) {
                return Some(cut);
            }
            // `.G.... <- trigger` is a row with a remark, but `next: RBYGGB` is not.
            let has_remark = line.width() > self.width + 1 && line.ink().any(Glyph::is_stray_letter);
            if has_remark && row.is_row() && row.width() == self.width && row.marks_empties() {
                return Some(row.clone());
            }
        }
        // `"RRGB,` has lost one end of its wrapper, but `queue = "RBYGGB"` has not.
        let has_lost_both_ends = model.is_bounded && piece.before.is_empty() && piece.after.is_empty();
        (!has_lost_both_ends && !line.contains('=') && self.resembles(line, is_apart)).then(|| (*line).clone())
    }

    /// Whether one cell of a solid row has become `,`, `;` or `/`, whose keys lie beside the dot's.
    fn has_wrong_sign(&self, text: &Line) -> bool {
        let is_solid = self.is_even && !self.has_gaps && !self.is_delimited;
        let signs = text.trimmed().iter().filter(|glyph| ",;/".contains(glyph.ch)).count();
        is_solid && signs == 1 && text.trimmed().len() == self.width && text.width() + 1 == self.width && text.is_row()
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
