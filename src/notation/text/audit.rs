//! Accounts for what the reading passed over or had to choose, so that nothing is lost in silence.

use super::block::Block;
use super::draft::Draft;
use super::glyph::{Glyph, Line};
use super::numbers::{has_digit_colors, is_ruler};
use super::page::Comment;
use super::piece::Piece;
use crate::game::size::COLUMNS;
use crate::notation::note::Note;

/// Which pieces a field has used, as rows or as its header. `headers` are line numbers, in order.
fn used(blocks: &[Block], pieces: &[Piece], headers: &[usize]) -> Vec<bool> {
    let mut used = Vec::from_iter(pieces.iter().map(|piece| headers.binary_search(&piece.line.number).is_ok()));
    blocks.iter().for_each(|block| used[block.range.clone()].fill(true));
    used
}

/// The line of the first word or number that is in no field.
pub(super) fn first_left_out(blocks: &[Block], pieces: &[Piece], headers: &[usize]) -> Option<usize> {
    let is_text = |piece: &Piece| piece.line.ink().any(|glyph| !glyph.is_quote() && !"[]{}()\\".contains(glyph.ch));
    let is_left_out = |&(piece, is_used): &(&Piece, bool)| if is_used { piece.has_label } else { is_text(piece) };
    pieces.iter().zip(used(blocks, pieces, headers)).find(is_left_out).map(|(piece, _)| piece.line.number)
}

/// A run of cells that is in no field may be a lost row.
pub(super) fn unread(blocks: &[Block], pieces: &[Piece], headers: &[usize]) -> Option<Note> {
    let width = blocks.first()?.width();
    let is_run = |Piece { row, has_label, .. }: &Piece| {
        let is_whole_row = row.width() == width && row.is_common() && !has_label;
        row.width() >= 3 && (row.has_dots() && is_mostly_cells(row) || is_whole_row)
    };
    let (piece, _) = pieces.iter().zip(used(blocks, pieces, headers)).find(|&(piece, used)| !used && is_run(piece))?;
    Some(Note::guess(format!("line {} looks like a row, but is in no field", piece.line.number)))
}

/// Whether a block that is no clear field, such as a stray `18`, was found in place of rows that cannot be read.
pub(super) fn misses_a_larger_row(block: &Block, pieces: &[Piece]) -> bool {
    let is_larger = |row: &Line| row.width() > block.width().max(3) && is_mostly_cells(row);
    let has_stray = |row: &Line| row.ink().any(Glyph::is_stray_letter);
    let may_be_row = |piece: &&Piece| !piece.has_label || block.width() < 4;
    !block.is_clear && pieces.iter().filter(may_be_row).any(|piece| is_larger(&piece.row) && has_stray(&piece.row))
}

fn is_mostly_cells(row: &Line) -> bool {
    3 * row.ink().filter(|glyph| glyph.is_common()).count() >= 2 * row.width()
}

/// A comment between two rows may be the title of a second field.
pub(super) fn comment_between(rows: &[Line], comments: &[Comment]) -> Option<Note> {
    let line = rows.windows(2).find_map(|two| {
        let next = comments.get(comments.partition_point(|comment| comment.line <= two[0].number))?;
        (next.line < two[1].number).then_some(next.line)
    })?;
    Some(Note::guess(format!(
        "the rows on both sides of the comment in line {line} were read as one field; two blank lines would part them"
    )))
}

/// Spaces that run down through every row may set off labels, bullets or the next pair.
pub(super) fn gutter(draft: &Draft) -> Option<Note> {
    let mut has_ink = vec![false; draft.lines.iter().map(Line::end).max()?];
    for line in &draft.lines {
        line.positions(Glyph::is_ink).into_iter().for_each(|at| has_ink[at] = true);
    }
    let columns = &has_ink[has_ink.iter().position(|&has_ink| has_ink)?..];
    let gaps = Vec::from_iter(columns.split(|&has_ink| has_ink).map(<[bool]>::len).filter(|&length| length > 0));
    let is_spread = draft.lines.iter().all(Line::is_spread);
    let is_too_wide = columns.len() > COLUMNS && draft.size.is_none();
    let is_doubtful = match (is_spread, draft.marks_empties()) {
        (true, true) => gaps.iter().any(|&gap| gap != gaps[0]),
        (false, true) => !gaps.is_empty(),
        // Spaces are the empty cells here, so a blank column is odd only in a field that is too wide.
        (false, false) => is_too_wide && !gaps.is_empty(),
        (true, false) => is_too_wide && gaps.iter().any(|gap| gap % 2 == 0),
    };
    (is_doubtful && draft.lines.len() > 1 && !draft.is_split).then(|| {
        Note::guess(
            "spaces run down through every row, and the columns on both sides were read as cells; \
             delete any labels or next pairs that stand beside the field",
        )
    })
}

/// An outer column or row that is unlike the rest may be a frame, bullets or numbering.
pub(super) fn odd_edge(draft: &Draft) -> Option<Note> {
    let [top, .., floor] = &draft.lines[..] else { return None };
    let (right, height) = (floor.glyphs.len().checked_sub(1)?, draft.lines.len());
    let column =
        |at| floor.with(&Vec::from_iter(draft.lines.iter().map(|line| *line.glyphs.get(at).unwrap_or(&Glyph::GAP))));
    let edges = [column(0), column(right), top.clone(), floor.clone()];
    let classes = edges.each_ref().map(|edge| {
        let first = class(*edge.glyphs.first()?)?;
        edge.glyphs.iter().all(|&glyph| class(glyph) == Some(first)).then_some(first)
    });

    // The puyos that are on no edge of one class.
    let [left_skip, right_skip, top_skip, floor_skip] = classes.map(|class| usize::from(class.is_some()));
    let rows = &draft.lines[top_skip..height - floor_skip];
    let inner = || {
        let cells = rows.iter().flat_map(|line| line.glyphs.iter().take(right + 1 - right_skip).skip(left_skip));
        cells.filter(|glyph| glyph.is_ink() && !glyph.marks_empty())
    };
    // With puyos in only one row, there is no rest to compare an edge with.
    if draft.lines.iter().filter(|line| line.ink().any(|glyph| !glyph.marks_empty())).count() < 2 {
        return None;
    }

    let may_be_numbered = draft.size.is_none() && draft.pop.is_none() && !draft.is_quoted;
    let counts = [counts_rows(&edges[0], right), counts_rows(&edges[1], right), is_ruler(top), is_ruler(floor)];
    let is_odd = |&at: &usize| {
        let is_unlike =
            classes[at].is_some() && inner().next().is_some() && inner().all(|&glyph| class(glyph) != classes[at]);
        is_unlike || may_be_numbered && counts[at]
    };
    let name = ["first column", "last column", "top row", "bottom row"][(0..edges.len()).find(is_odd)?];
    Some(Note::guess(format!("the {name} was read as cells; if it is a frame, labels or numbers, delete it")))
}

/// One digit among many letters is a colour of its own, but it is more likely a slip, such as `8` for `B`.
pub(super) fn lone_digit(draft: &Draft) -> Option<Note> {
    let puyos = || draft.lines.iter().flat_map(Line::ink).filter(|glyph| !glyph.marks_empty());
    if puyos().filter(|glyph| glyph.is_digit()).count() != 1 || puyos().count() <= COLUMNS {
        return None;
    }
    let line = draft.lines.iter().find(|line| has_digit_colors(line))?.number;
    Some(Note::guess(format!("the only digit, in line {line}, was read as a colour of its own")))
}

/// All digits are of one class, and each rare cell or unknown symbol is of its own. Usual cells have none.
fn class(glyph: Glyph) -> Option<char> {
    if glyph.is_digit() && !glyph.marks_empty() {
        return Some('1');
    }
    (!glyph.is_common()).then_some(glyph.ch)
}

/// Whether a column counts up or down. A short one does so by chance, unless it is one more than the game has.
fn counts_rows(column: &Line, other_columns: usize) -> bool {
    let digits: Vec<i32> = column.glyphs.iter().map_while(|glyph| Some(glyph.ch.to_digit(10)? as i32)).collect();
    let counts_by = |step: i32| digits.windows(2).all(|two| (two[0] + step).rem_euclid(10) == two[1]);
    let is_long_enough = digits.len() >= 4 || other_columns == COLUMNS;
    digits.len() == column.glyphs.len() && is_long_enough && (counts_by(1) || counts_by(-1))
}
