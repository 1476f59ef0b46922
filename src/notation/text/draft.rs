//! The rows of one field, on their way to being cells.

use super::glyph::Line;
use super::piece::Piece;
use crate::notation::Legend;
use crate::notation::note::Note;

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub text: &'a str,
    pub legend: &'a Legend,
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

impl<'a> Draft<'a> {
    pub(super) fn new(text: &'a str, legend: &'a Legend, size: Option<(usize, usize)>) -> Self {
        let (lines, notes) = (Vec::new(), Vec::new());
        Self {
            text,
            legend,
            size,
            lines,
            is_bounded: false,
            is_quoted: false,
            is_split: false,
            has_rows: false,
            pop: None,
            header_line: None,
            hidden_rows: 0,
            notes,
        }
    }

    /// Takes rows, and the blank lines above them that are rows of empty cells.
    pub(super) fn gather(&mut self, rows: &[Line], pieces: &[Piece]) {
        let widest = rows
            .iter()
            .max_by_key(|row| row.glyphs.len())
            .filter(|_| !self.is_bounded && !rows.iter().any(Line::marks_empties));
        let is_empty_row = |blank: &&Line| widest.is_some_and(|widest| blank.is_empty_row_of(widest));
        for (at, (row, piece)) in rows.iter().zip(pieces).enumerate() {
            if let Some(gap) =
                piece.gap.iter().find(|gap| at > 0 && !self.is_bounded && !is_empty_row(gap) && self.notes.is_empty())
            {
                let note = format!(
                    "the rows on both sides of the blank line or rule at line {} were read as one field; two blank lines would part them",
                    gap.number
                );
                self.notes.push(Note::guess(note));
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
    pub(super) fn guess(&mut self, sentence: impl Into<crate::words::Message>) {
        self.notes.push(Note::guess(sentence));
    }

    /// Whether empty cells are written with something other than spaces.
    pub(super) fn marks_empties(&self) -> bool {
        self.lines.iter().any(Line::marks_empties)
    }
}
