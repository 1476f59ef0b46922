//! Parts a text into its comments, its extra lines such as `moves:`, and the rest.

use std::ops::Range;

use super::glyph::{self, Glyph, Line};
use crate::error::Error;
use crate::game::moves::Move;
use crate::game::step::Step;
use crate::message;
use crate::notation::Legend;
use crate::notation::extras::{Extras, RULES_COMMENT};

#[derive(Default)]
pub(crate) struct Page {
    /// What is said outright. A line that was only a comment is not here.
    pub(super) lines: Vec<Line>,
    /// What is said in comments. Every line is here, if only as a blank one.
    pub(super) commented: Vec<Line>,
    /// Where each line ends, in bytes. An empty line ends where the one before it does.
    pub(super) ends: Vec<usize>,
    pub comments: Vec<Comment>,
    pub extras: Extras,
}

pub(crate) struct Comment {
    /// The line that it starts in.
    pub line: usize,
    /// Its bytes, with the signs that open and close it.
    pub span: Range<usize>,
}

impl Page {
    pub(crate) fn new(text: &str, legend: &Legend) -> Result<Self, Error> {
        let mut lines = glyph::lines(text, legend)?;
        if lines.iter().all(|line| line.is_blank() || line.starts_with(">")) {
            for line in &mut lines {
                let end = line.indent() + if line.starts_with("> ") { 2 } else { 1 };
                line.glyphs.drain(..end.min(line.glyphs.len()));
            }
        }
        let has_hashed_rows = lines.iter().any(|line| line.starts_with("# ") && line.is_row() && line.is_common());
        let (mut page, mut open) = (Self::default(), None);
        for mut line in lines {
            let (length, span) = (line.glyphs.len(), glyph::span(line.trimmed()));
            page.ends.push(glyph::span(&line.glyphs).end.max(page.ends.last().copied().unwrap_or(0)));
            let mut said = page.take_block_comments(&mut line, &mut open);
            if let Some(start) =
                comment_start(&line, has_hashed_rows).filter(|_| !text[span].starts_with(RULES_COMMENT))
            {
                page.comments.push(Comment { line: line.number, span: glyph::span(&line.glyphs[start..]) });
                let mut words = line.glyphs.drain(start..).skip_while(|glyph| "/#!".contains(glyph.ch)).peekable();
                words.next_if(|glyph| glyph.is_space());
                said.extend(words);
            }
            page.commented.push(line.with(&said));
            if line.glyphs.len() < length || open.is_some() {
                line.glyphs.truncate(line.end());
                if line.is_blank() {
                    continue;
                }
            }
            if page.extras.take(line.number, text, glyph::span(line.trimmed()))? {
                // The line ends a field, as two blank lines do.
                page.lines.extend([line.with(&[]), line.with(&[])]);
            } else if page.extras.has_line(line.number - 1) && is_turns(&text[glyph::span(line.trimmed())]) {
                let error = Error::syntax(message!("read.stray-moves"));
                return Err(error.at(glyph::span(line.trimmed())).with_help(message!("read.stray-moves-help")));
            } else {
                page.lines.push(line);
            }
        }
        if let Some(Comment { line, span }) = open {
            let has_rows = |lines: &[Line]| lines.iter().any(|line| line.is_row() && !line.is_word());
            if has_rows(&page.lines) && has_rows(&page.commented[line..]) {
                let error = Error::syntax(message!("read.open-comment"));
                return Err(error.at(span).with_help(message!("read.open-comment-help")));
            }
            page.comments.push(Comment { line, span: span.start..text.trim_end().len() });
        }
        Ok(page)
    }

    /// Takes each `/* */` out of a line, and returns what they say. `open` is one that goes on from line to line.
    fn take_block_comments(&mut self, line: &mut Line, open: &mut Option<Comment>) -> Vec<Glyph> {
        let mut glyphs = std::mem::take(&mut line.glyphs).into_iter().peekable();
        let mut said = Vec::new();
        while let Some(glyph) = glyphs.next() {
            let mut two = |signs: [char; 2]| glyphs.next_if(|next| [glyph.ch, next.ch] == signs);
            if open.is_some() {
                let Some(slash) = two(['*', '/']) else {
                    said.push(glyph);
                    continue;
                };
                self.comments.extend(open.take().map(|it| Comment { span: it.span.start..slash.span().end, ..it }));
                // The space after the comment in `/* 2 */ RRGB` is no cell.
                glyphs.next_if(|next| next.is_space() && line.glyphs.last().is_none_or(|last| last.is_white()));
            } else if let Some(star) = two(['/', '*']) {
                *open = Some(Comment { line: line.number, span: glyph::span(&[glyph, star]) });
            } else if let Some(slash) = two(['/', '/']) {
                if line.glyphs.last().is_some_and(|last| last.ch == ':') {
                    // The rest of a URL is neither a comment nor cells.
                    while glyphs.next_if(|next| !next.is_white()).is_some() {}
                } else {
                    line.glyphs.extend([glyph, slash].into_iter().chain(glyphs.by_ref()));
                }
            } else {
                line.glyphs.push(glyph);
            }
        }
        said
    }

    /// The number of the line that holds a byte.
    pub(crate) fn line_at(&self, byte: usize) -> usize {
        self.ends.partition_point(|&end| end <= byte) + 1
    }

    /// The number and the bytes of each line that holds more than comments and extras.
    pub(crate) fn contents(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.lines.iter().filter(|line| !line.is_blank()).map(|line| (line.number, glyph::span(line.trimmed())))
    }

    /// How many puyos and other things the lines hold, if they are bare rows with no wrapper or separator.
    pub(crate) fn bare_cells(&self, has_header: bool) -> Option<usize> {
        let rows = || self.lines.iter().filter(|line| line.end() > 0).skip(usize::from(has_header));
        let is_bare = rows().flat_map(|row| &row.glyphs).all(|glyph| glyph.cell().is_some() || glyph.ch == '/');
        is_bare.then(|| rows().flat_map(Line::ink).filter(|glyph| !glyph.marks_empty()).count())
    }
}

/// Whether a line starts as the rest of a wrapped list of moves or pairs would.
fn is_turns(line: &str) -> bool {
    let is_place = |word: &str| format!("RR{word}").parse::<Move>().is_ok();
    let is_turn = |word: &str| word.parse::<Move>().is_ok() || word.parse::<Step>().is_ok() || is_place(word);
    let mut words = line.split([' ', ',']).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.take(2).all(|word| word.len() > 1 && is_turn(word))
}

/// Where a comment that runs to the end of the line starts.
fn comment_start(line: &Line, has_hashed_rows: bool) -> Option<usize> {
    // `#` may also be a cell, a frame, or stand before each row. So it starts a comment only before words,
    let stray_letters = line.ink().filter(|glyph| glyph.is_stray_letter()).count();
    let starts_as_row = line.ink().take_while(|glyph| glyph.is_common()).count() >= 5;
    let is_hashed_row = has_hashed_rows && (stray_letters == 1 || starts_as_row);
    let has_words = stray_letters > 0 && !is_hashed_row && !line.is_like_cells();
    if line.starts_with("# ") && has_words && !line.trimmed().last()?.is_bar() {
        return Some(line.indent());
    }
    // or in source code, outside its quotes.
    let (is_code, mut is_quoted) = (line.glyphs.iter().any(|glyph| glyph.is_quote() || glyph.ch == ']'), false);
    let hash = line.glyphs.iter().position(|glyph| {
        is_quoted ^= glyph.is_quote();
        is_code && !is_quoted && glyph.ch == '#'
    });
    // Between cells, as in `RR//GG`, the slashes join rows.
    let is_ink = |at: usize| line.glyphs.get(at).is_some_and(|glyph| glyph.is_ink());
    let joins_rows = |start: usize| start > 0 && is_ink(start - 1) && is_ink(start + 2) && line.is_row();
    let slashes = line.glyphs.windows(2).position(|two| two[0].ch == '/' && two[1].ch == '/');
    hash.into_iter().chain(slashes.filter(|&start| !joins_rows(start))).min()
}
