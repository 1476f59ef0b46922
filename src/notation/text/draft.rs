//! The rows of one field, on their way to being cells.

use super::glyph::Line;
use super::piece::Piece;
use crate::message;
use crate::notation::note::Note;
use crate::words::Message;

#[derive(Clone, Default)]
pub(super) struct Draft<'a> {
    pub text: &'a str,
    /// The legend makes each unknown symbol a colour.
    pub takes_any: bool,
    pub size: Option<(usize, usize)>,
    pub lines: Vec<Line>,
    /// Quotes, bars or separators show where each row ends, so spaces at its ends are meant.
    pub is_bounded: bool,
    /// The rows are strings or lists, in which no digit is a label.
    pub is_quoted: bool,
    /// Each glyph is known to be one cell, so no space is a separator.
    pub is_split: bool,
    /// The text shows that its lines are rows, so a lone one is not the one-line form.
    pub has_rows: bool,
    pub pop: Option<usize>,
    pub header_line: Option<usize>,
    pub hidden_rows: usize,
    pub notes: Vec<Note>,
}

impl Draft<'_> {
    /// Takes rows, and the blank lines above them that are rows of empty cells.
    pub(super) fn gather(&mut self, rows: &[Line], pieces: &[Piece]) {
        let widest = rows.iter().max_by_key(|row| row.glyphs.len());
        let may_be_blank = !self.is_bounded && !rows.iter().any(Line::marks_empties);
        let is_empty_row = |blank: &&Line| may_be_blank && widest.is_some_and(|widest| blank.is_empty_row_of(widest));
        for (at, (row, piece)) in rows.iter().zip(pieces).enumerate() {
            let above = pieces[at.saturating_sub(1)].line.number;
            // Comments are not in the gap, and a list may have a line for each cell.
            let has_comment = piece.line.number > above + piece.gap.len() + 1 && !piece.is_list();
            let has_blank = at > 0 && !self.is_bounded && !piece.gap.iter().all(|blank| is_empty_row(&blank));
            if (has_comment || has_blank) && self.notes.is_empty() {
                let line = above + 1;
                self.guess(message!("read.joined", line));
            }
            self.lines.extend(piece.gap.iter().filter(is_empty_row).chain([row]).cloned());
        }
    }

    pub(super) fn width(&self) -> usize {
        self.lines.iter().map(|line| line.glyphs.len()).max().unwrap_or(0)
    }

    /// Whether the caller gave the size that the rows have as they stand.
    pub(super) fn fills_size(&self) -> bool {
        self.size == Some((self.width(), self.lines.len()))
    }

    /// Records a choice between two readings.
    pub(super) fn guess(&mut self, sentence: Message) {
        self.notes.push(Note::guess(sentence));
    }

    /// Whether empty cells are written with something other than spaces.
    pub(super) fn marks_empties(&self) -> bool {
        self.lines.iter().any(Line::marks_empties)
    }
}
