//! Finds the blocks of a page: pieces in a run, of one shape, with the same thing round each.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use super::glyph::Line;
use super::markup::is_fence;
use super::piece::Piece;
use super::shape::Shape;
use crate::game::size::COLUMNS;
use crate::notation::extras::Extras;

pub(super) struct Block {
    /// Its pieces.
    pub range: Range<usize>,
    /// One for each piece. A line that is only nearly a row is here too, so that its fault is reported.
    pub rows: Vec<Line>,
    /// Whether it is surely a field. One short row may be a word or some pairs, and short numbers may be answers.
    pub is_clear: bool,
    pub has_letters: bool,
}

/// The blocks that are fields, in the order of the page.
pub(super) fn fields(pieces: &[Piece], extras: &Extras, takes_any: bool) -> Vec<Block> {
    let mut blocks = blocks(pieces, takes_any);
    for block in &mut blocks {
        block.is_clear |= block.cells() >= COLUMNS && extras.has_line(block.rows[0].number + 1);
    }
    let rank =
        |block: &&Block| (block.is_clear, block.is_clear || pieces[block.range.start].has_empties(), block.cells());
    let Some(best) = blocks.iter().max_by_key(rank) else { return blocks };
    let (range, width, has_letters) = (best.range.clone(), best.width(), best.has_letters);
    if best.is_clear {
        // A block of another width, such as `[[0, 1], [1, 0]]`, may be some other table.
        let is_alike = |block: &Block| block.has_letters == has_letters && block.is_plain();
        blocks.retain(|block| block.is_clear && (block.width() == width || is_alike(block)));
    } else {
        let first = &pieces[range.start];
        let stands_alone = !first.has_label || first.is_bounded || best.cells() >= COLUMNS;
        blocks.retain(|block| block.range == range && stands_alone);
    }
    blocks.sort_by_key(|block| block.range.start);
    blocks
}

impl Block {
    fn new(range: Range<usize>, rows: Vec<Line>, has_letters: bool) -> Self {
        let is_number = |row: &Line| row.ink().all(|glyph| glyph.ch.is_ascii_digit());
        let is_short_numbers = rows.iter().all(|row| is_number(row) && row.width() < 3);
        let holds_rows = rows.len() > 1 || rows[0].width() > 10 || rows[0].contains('/') && !is_number(&rows[0]);
        let is_clear = holds_rows && !is_short_numbers && rows.iter().map(Line::width).sum::<usize>() > 1;
        Self { range, rows, is_clear, has_letters }
    }

    /// Whether this is the value of a key, such as `line: RB3U GG1R`. Labelled rows show by their empty cells.
    pub(super) fn is_data(&self, pieces: &[Piece]) -> bool {
        let has_zeros = self.rows.len() > 1 && self.rows.iter().all(Line::is_spread_or_solid);
        let is_marked = |row: &Line| row.has_dots() || has_zeros && row.marks_empties();
        pieces[self.range.start].before.ends_with(':') && !self.rows.iter().any(is_marked)
    }

    pub(super) fn width(&self) -> usize {
        let parts = self.rows.iter().flat_map(|row| row.glyphs.split(|glyph| glyph.ch == '/'));
        parts.map(|part| part.iter().filter(|glyph| glyph.is_ink()).count()).max().unwrap_or(0)
    }

    fn cells(&self) -> usize {
        self.rows.iter().map(Line::width).sum()
    }

    fn is_plain(&self) -> bool {
        self.width() >= 3 && !self.rows[0].contains('/') && self.rows.iter().all(|row| row.is_row() || row.is_blank())
    }
}

/// Each block grows up and down from a piece that is surely a row. The largest runs of rows grow first.
fn blocks(pieces: &[Piece], takes_any: bool) -> Vec<Block> {
    let may_be_row: Vec<bool> = (0..pieces.len()).map(|at| may_be_row(pieces, at, takes_any)).collect();
    let may_stack = |at: usize| may_be_row[at] && !is_folded(&pieces[at]);
    let is_joined =
        |at: usize| may_stack(at - 1) && may_stack(at) && pieces[at].continues(&pieces[at - 1]) && is_near(&pieces[at]);
    let rows = Vec::from_iter((0..pieces.len()).filter(|&at| may_be_row[at]));
    let mut runs = Vec::from_iter(rows.chunk_by(|&upper, &lower| upper + 1 == lower && is_joined(lower)));
    let size = |&at: &usize| pieces[at].row.width() + usize::from(pieces[at].is_bounded);
    runs.sort_by_cached_key(|run| Reverse(run.iter().map(size).sum::<usize>()));

    let (mut blocks, mut is_taken) = (Vec::new(), vec![false; pieces.len()]);
    for run in runs {
        let shape = Shape::of(&pieces[run[0]..][..run.len()], takes_any);
        for &seed in run {
            if is_taken[seed] || !shape.fits(&pieces[seed]) {
                continue;
            }
            let grow = |neighbours: &mut dyn Iterator<Item = usize>| {
                let (mut rows, mut model) = (Vec::new(), &pieces[seed]);
                for at in neighbours {
                    // The gap between two pieces is stored with the lower one.
                    let (piece, lower) = (&pieces[at], &pieces[if at > seed { at } else { at + 1 }]);
                    if is_taken[at] || !is_near(lower) || is_folded(&pieces[seed]) {
                        break;
                    }
                    let is_wrapped_alike = if at > seed { piece.continues(model) } else { model.continues(piece) };
                    if is_wrapped_alike && may_stack(at) && shape.fits(piece) {
                        model = piece;
                        rows.push(piece.row.clone());
                    } else if let Some(row) = shape.nearly_fits(piece, model, !lower.gap.is_empty()) {
                        rows.push(row);
                    } else {
                        break;
                    }
                }
                rows
            };
            let (above, below) = (grow(&mut (0..seed).rev()), grow(&mut (seed + 1..pieces.len())));
            let range = seed - above.len()..seed + 1 + below.len();
            is_taken[range.clone()].fill(true);
            let rows = above.into_iter().rev().chain([pieces[seed].row.clone()]).chain(below).collect();
            blocks.push(Block::new(range, rows, shape.has_letters));
        }
    }
    blocks
}

fn may_be_row(pieces: &[Piece], at: usize, takes_any: bool) -> bool {
    let Piece { row, is_bounded, .. } = &pieces[at];
    if row.width() == 0 {
        return *is_bounded || row.contains('|');
    }
    if row.is_row() && !row.is_word() || takes_any && !is_prose(row) {
        return true;
    }
    pieces[at.saturating_sub(1)..pieces.len().min(at + 2)].windows(2).any(|two| share_an_alphabet(&two[0], &two[1]))
}

/// Where any symbol may be a colour, words show only by a capital, or by more letters than a field has colours.
fn is_prose(row: &Line) -> bool {
    let letters: HashSet<char> = row.ink().map(|glyph| glyph.ch).filter(|ch| ch.is_alphabetic()).collect();
    let is_code = row.ink().any(|glyph| "[]{}()=".contains(glyph.ch));
    is_code || row.is_word() && (letters.len() > 6 || letters.iter().any(|ch| ch.is_uppercase()))
}

/// Rows in an unknown alphabet show by touching, being of one length, and repeating their symbols.
fn share_an_alphabet(upper: &Piece, lower: &Piece) -> bool {
    if !lower.gap.is_empty() || !lower.continues(upper) || upper.row.glyphs.len() != lower.row.glyphs.len() {
        return false;
    }
    let is_plain = |Piece { row, is_bounded, .. }: &Piece| {
        !row.is_word() && (row.is_spread_or_solid() || *is_bounded && !row.contains(','))
    };
    let symbols: HashSet<char> = upper.row.ink().chain(lower.row.ink()).map(|glyph| glyph.ch).collect();
    let width = upper.row.width().max(lower.row.width());
    width >= 3 && (2..=width).contains(&symbols.len()) && is_plain(upper) && is_plain(lower)
}

/// `.G../RRGB` is a whole field, but `2/ RRGB` is a numbered row.
fn is_folded(Piece { row, .. }: &Piece) -> bool {
    let parts = Vec::from_iter(row.glyphs.split(|glyph| glyph.ch == '/'));
    let is_numbered = || parts.len() == 2 && parts[1].len() > 4 && parts[0].len() < 3 && row.glyphs[0].is_digit();
    parts.len() > 1 && row.is_row() && !is_numbered()
}

/// Whether at most one blank line or rule parts a piece from the one before it.
fn is_near(Piece { gap, line, .. }: &Piece) -> bool {
    gap.iter().filter(|blank| !blank.is_empty_row_of(line)).count() <= 1 && !gap.iter().any(is_fence)
}
