//! Text becomes numbered lines of characters as a reader sees them.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::too_much;
use crate::error::Error;
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::message;
use crate::notation::Legend;
use crate::notation::legend::{fold, usual_cell};

/// Room for the tallest field, with a frame, comments and blank lines, many times over.
const MAX_LINES: usize = 10_000;

/// One visible character, folded, and where it stands in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    /// A character that the legend names is replaced by its cell's letter, so that no stage takes
    /// it for punctuation.
    pub ch: char,
    /// What it was before that, if it was a digit.
    digit: Option<char>,
    start: u32,
    end: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub glyphs: Vec<Glyph>,
}

impl Glyph {
    /// An empty cell that is not written out, such as the gap between two commas.
    pub(super) const GAP: Self = Self { ch: ' ', digit: None, start: 0, end: 0 };
    /// An empty cell that is added, and that no later stage may take for indentation.
    pub(super) const PADDING: Self = Self { ch: '.', ..Self::GAP };

    pub(super) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(super) fn cell(self) -> Option<Cell> {
        usual_cell(self.ch)
    }

    pub(super) fn is_space(self) -> bool {
        self.ch == ' '
    }

    pub(super) fn is_white(self) -> bool {
        matches!(self.ch, ' ' | '\t')
    }

    pub(super) fn is_delimiter(self) -> bool {
        matches!(self.ch, '\t' | ',' | ';')
    }

    pub(super) fn is_quote(self) -> bool {
        matches!(self.ch, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
    }

    pub(super) fn is_bar(self) -> bool {
        matches!(self.ch, '|' | '#' | '│' | '┃' | '║' | '█')
    }

    /// Whether it could be a cell or a slip of the finger, as opposed to layout.
    pub(super) fn is_ink(self) -> bool {
        !(self.is_space() || self.is_delimiter() || self.is_bar() || self.ch == '/')
    }

    /// Empty, a colour or nuisance. The letters of the rarer cells are as likely to spell a word.
    pub(super) fn is_common(self) -> bool {
        matches!(self.cell(), Some(Cell::Empty | Cell::Puyo(_) | Cell::Nuisance)) && !matches!(self.ch, 'J' | 'j')
    }

    pub(super) fn is_stray_letter(self) -> bool {
        self.ch.is_alphabetic() && self.cell().is_none()
    }

    /// As it was written, whatever a legend makes of it.
    pub(super) fn is_digit(self) -> bool {
        self.digit.unwrap_or(self.ch).is_ascii_digit()
    }

    pub(super) fn marks_empty(self) -> bool {
        !self.is_space() && self.cell() == Some(Cell::Empty)
    }
}

impl Line {
    pub(super) fn with(&self, glyphs: &[Glyph]) -> Self {
        Self { number: self.number, glyphs: glyphs.to_vec() }
    }

    pub(super) fn ink(&self) -> impl Iterator<Item = Glyph> {
        self.glyphs.iter().copied().filter(|glyph| glyph.is_ink())
    }

    /// How many glyphs are ink.
    pub(super) fn width(&self) -> usize {
        self.ink().count()
    }

    pub(super) fn delimiters(&self) -> usize {
        self.glyphs.iter().filter(|glyph| glyph.is_delimiter()).count()
    }

    /// Whether a separator stands before its last glyph.
    pub(super) fn is_delimited(&self) -> bool {
        self.trimmed().iter().rev().skip(1).any(|glyph| glyph.is_delimiter())
    }

    pub(super) fn contains(&self, ch: char) -> bool {
        self.glyphs.iter().any(|glyph| glyph.ch == ch)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.glyphs.iter().all(|glyph| glyph.is_space() || glyph.is_delimiter())
    }

    /// Whether it has ink, and all of that is cells.
    pub(super) fn is_row(&self) -> bool {
        self.ink().next().is_some() && self.ink().all(|glyph| glyph.cell().is_some())
    }

    /// Whether it is cells, and neither a word nor numbers.
    pub(super) fn is_run_of_cells(&self) -> bool {
        self.is_row() && !self.is_word() && self.numbers().is_none()
    }

    pub(super) fn is_common(&self) -> bool {
        self.ink().all(Glyph::is_common)
    }

    /// Whether half its ink is common cells, or all of it is cells: `RRXGGB`.
    pub(super) fn is_like_cells(&self) -> bool {
        let (all, common) = (self.ink().count(), self.ink().filter(|glyph| glyph.is_common()).count());
        all > 0 && (2 * common >= all || self.is_row()) && !self.is_word()
    }

    pub(super) fn is_mostly_cells(&self) -> bool {
        3 * self.ink().filter(|glyph| glyph.is_common()).count() >= 2 * self.width()
    }

    pub(super) fn is_lower_case(&self) -> bool {
        let lower = self.ink().filter(|glyph| glyph.ch.is_ascii_lowercase()).count();
        lower >= 2 && 2 * lower > self.ink().count()
    }

    /// `Stairs` and `BOJ 11559` are mostly cells' letters, but the case or the number gives them away.
    pub(super) fn is_word(&self) -> bool {
        let is_capitalised = self.ink().next().is_some_and(|glyph| glyph.ch.is_ascii_uppercase());
        let is_unusual = |glyph: Glyph| glyph.ch.is_ascii_alphabetic() && !glyph.is_common();
        let words: Vec<&[Glyph]> = self.trimmed().split(|glyph| glyph.is_space()).collect();
        let is_name =
            |word: &[Glyph]| word.len() > 2 && word.iter().all(|glyph| glyph.ch.is_alphabetic() && !glyph.is_digit());
        let is_numbered = matches!(words[..], [name, number] if is_name(name) && number.iter().all(|glyph| glyph.ch.is_ascii_digit()));
        self.ink().any(is_unusual) && (self.is_lower_case() && (is_capitalised || !self.is_row()) || is_numbered)
    }

    /// Whether spaces or separators stand within it.
    pub(super) fn has_gaps(&self) -> bool {
        self.trimmed().iter().any(|glyph| glyph.is_space() || glyph.is_delimiter())
    }

    /// Whether no two cells touch: `R G B`.
    pub(super) fn is_spread(&self) -> bool {
        self.glyphs.windows(2).all(|two| !two[0].is_ink() || !two[1].is_ink())
    }

    pub(super) fn is_spread_or_solid(&self) -> bool {
        self.is_spread() || !self.has_gaps()
    }

    /// Its numbers, if it holds nothing else.
    pub(super) fn numbers(&self) -> Option<Vec<usize>> {
        let text: String = self.trimmed().iter().map(|glyph| glyph.digit.unwrap_or(glyph.ch)).collect();
        let number =
            |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX));
        text.split_whitespace().map(number).collect::<Option<Vec<usize>>>().filter(|numbers| !numbers.is_empty())
    }

    /// Whether this blank line is as long as a row, or has as many separators, and so is one.
    pub(super) fn is_empty_row_of(&self, row: &Self) -> bool {
        let is_as_long = match self.delimiters() {
            0 => self.glyphs.len() == row.glyphs.len(),
            count => count == row.delimiters(),
        };
        self.is_blank() && is_as_long && !row.marks_empties()
    }

    pub(super) fn positions(&self, test: impl Fn(Glyph) -> bool) -> Vec<usize> {
        (0..self.glyphs.len()).filter(|&at| test(self.glyphs[at])).collect()
    }

    pub(super) fn marks_empties(&self) -> bool {
        self.glyphs.iter().any(|glyph| glyph.marks_empty())
    }

    /// Whether it marks empty cells with a sign that cannot be a part of a number.
    pub(super) fn has_dots(&self) -> bool {
        self.glyphs.iter().any(|glyph| glyph.marks_empty() && glyph.ch != '0')
    }

    pub(super) fn indent(&self) -> usize {
        self.glyphs.iter().take_while(|glyph| glyph.is_white()).count()
    }

    /// The length without trailing white space.
    pub(super) fn end(&self) -> usize {
        self.glyphs.iter().rposition(|glyph| !glyph.is_white()).map_or(0, |last| last + 1)
    }

    pub(super) fn trimmed(&self) -> &[Glyph] {
        trim(&self.glyphs)
    }

    pub(super) fn starts_with(&self, prefix: &str) -> bool {
        self.trimmed().iter().map(|glyph| glyph.ch).take(prefix.len()).eq(prefix.chars())
    }
}

pub(super) fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let start = glyphs.iter().take_while(|glyph| glyph.is_white()).count();
    let end = glyphs.iter().rposition(|glyph| !glyph.is_white()).map_or(start, |last| last + 1);
    &glyphs[start..end]
}

/// The bytes of the text that a run of glyphs covers.
pub(super) fn span(glyphs: &[Glyph]) -> Range<usize> {
    glyphs.first().zip(glyphs.last()).map_or(0..0, |(first, last)| first.span().start..last.span().end)
}

pub(super) fn lines(text: &str, legend: &Legend) -> Result<Vec<Line>, Error> {
    let mut lines = vec![Line { number: 1, glyphs: Vec::new() }];
    let mut graphemes = text.trim_end_matches(['\r', '\n']).grapheme_indices(true);
    while let Some((start, grapheme)) = graphemes.next() {
        let number = lines.len();
        match grapheme {
            "\n" | "\r" | "\r\n" | "\u{85}" | "\u{2028}" | "\u{2029}" => {
                if number == MAX_LINES {
                    let most = Field::MAX_SIDE;
                    return Err(too_much(message!("read.too-many-lines", limit = MAX_LINES, most)));
                }
                lines.push(Line { number: number + 1, glyphs: Vec::new() });
            }
            "\x1b" if let Some(length) = color_code(&text[start..]) => drop(graphemes.nth(length - 2)),
            _ => {
                let digit = grapheme.parse().ok().filter(char::is_ascii_digit);
                let (start, end) = (start as u32, (start + grapheme.len()) as u32);
                let glyph = folded_char(grapheme, legend).map(|ch| Glyph { ch, digit, start, end });
                lines[number - 1].glyphs.extend(glyph);
            }
        }
    }
    Ok(lines)
}

/// The length of the terminal colour code that `text` starts with.
fn color_code(text: &str) -> Option<usize> {
    let after = text.strip_prefix("\x1b[")?.trim_start_matches(|ch: char| ch.is_ascii_digit() || ";:".contains(ch));
    after.strip_prefix(['m', 'K']).map(|rest| text.len() - rest.len())
}

/// `None` for an invisible character, and U+FFFD for one that is no single character or cell.
fn folded_char(grapheme: &str, legend: &Legend) -> Option<char> {
    let is_plain = grapheme.len() == 1 && grapheme != "\x1a";
    let folded = if is_plain { grapheme } else { &fold(grapheme) };
    let ch = match legend.meaning(folded) {
        Some(meaning) => meaning.map(Cell::letter),
        None if folded.is_empty() => return None,
        None => folded.parse().or_else(|_| grapheme.parse()).ok(),
    };
    Some(ch.unwrap_or(char::REPLACEMENT_CHARACTER))
}
