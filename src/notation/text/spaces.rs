//! A space is an empty cell, a separator, indentation or nothing. This decides which.

use super::draft::Draft;
use super::glyph::Line;
use crate::game::size::{COLUMNS, ROWS};
use crate::message;
use crate::setting::Setting;

/// Drops spaces that stand between all the cells, as in `. R G . . .`.
pub(super) fn drop_separating(draft: &mut Draft) {
    let most_cells = draft.lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let is_in_frame = draft.is_bounded && !draft.is_quoted && !draft.is_split;
    // A frame of this width holds the game's six columns, with a space on both sides of each.
    let is_spaced_game = |line: &Line| {
        line.glyphs.len() == 2 * COLUMNS + 1 && line.glyphs.iter().step_by(2).all(|glyph| glyph.is_space())
    };
    if is_in_frame && draft.size.is_none() && draft.lines.iter().all(is_spaced_game) {
        return keep_every_other(draft, 1);
    }
    if draft.is_split || most_cells < 2 || !draft.lines.iter().all(|line| line.is_spread() && line.delimiters() == 0) {
        return;
    }
    if draft.marks_empties() {
        draft.is_split = true;
        return draft.lines.iter_mut().for_each(|line| line.glyphs.retain(|glyph| !glyph.is_space()));
    }

    let has_single_gap = |line: &Line| line.glyphs.windows(3).any(|three| !three[0].is_space() && !three[2].is_space());
    let is_whole_game = matches!(&draft.lines[..], [line] if line.glyphs.len() == COLUMNS * ROWS);
    if is_whole_game || !draft.lines.iter().any(has_single_gap) {
        return;
    }

    // Spaces are then empty cells too, so separators show only as every other column being blank.
    let columns = || draft.lines.iter().flat_map(|line| line.positions(|glyph| !glyph.is_space()));
    let parity = columns().next().unwrap_or(0) % 2;
    if columns().any(|column| column % 2 != parity) {
        return;
    }
    let width = columns().max().unwrap_or(0) + 1;
    let are_separators = draft.size.map_or(most_cells >= 3, |(wanted, _)| wanted < width);
    if draft.size.is_none() {
        let size = |width: usize| Setting::Size { width, height: draft.lines.len() };
        draft.guess(if are_separators {
            message!("read.spaces-separate", setting = size(width))
        } else {
            message!("read.spaces-are-cells", setting = size(width.div_ceil(2)))
        });
    }
    if are_separators {
        keep_every_other(draft, parity);
        if draft.size.is_none() && !draft.is_bounded && width > 2 * COLUMNS {
            drop_indent(draft, common_indent(draft));
        }
    }
}

fn keep_every_other(draft: &mut Draft, first: usize) {
    for line in &mut draft.lines {
        line.glyphs = line.glyphs.iter().copied().skip(first).step_by(2).collect();
    }
}

/// Drops indentation and trailing spaces, and keeps the spaces that are cells.
pub(super) fn trim(draft: &mut Draft) {
    if !draft.marks_empties() {
        trim_doubtful_indent(draft);
    } else if trim_around_marked_rows(draft) {
        return;
    }
    if !draft.is_bounded {
        // Trailing spaces come and go, so they can only fill a field out to the game's width.
        let shortest = draft.lines.iter().map(|line| line.glyphs.len()).min().unwrap_or(0);
        let width = draft.lines.iter().map(Line::end).max().unwrap_or(0).max(shortest.min(COLUMNS));
        draft.lines.iter_mut().for_each(|line| line.glyphs.truncate(width));
    }
}

/// For a text that writes its empty cells out. Returns false if it uses spaces for them as well.
fn trim_around_marked_rows(draft: &mut Draft) -> bool {
    let same = |measure: fn(&Line) -> usize| draft.lines.windows(2).all(|two| measure(&two[0]) == measure(&two[1]));
    let (same_indent, same_cells) = (same(Line::indent), same(|line| line.trimmed().len()));
    let has_gaps = draft.lines.iter().any(|line| line.trimmed().iter().any(|glyph| glyph.is_space()));
    let is_rectangle = same(|line| line.glyphs.len());
    let uses_spaces = has_gaps || is_rectangle && !(same_indent && same_cells) || !same_indent && !same_cells;
    if uses_spaces {
        drop_indent(draft, common_indent(draft));
        return false;
    }
    if !same_indent {
        draft.guess(message!("read.uneven-indent"));
    }
    draft.lines.iter_mut().for_each(|line| line.glyphs = line.trimmed().to_vec());

    let width = draft.width();
    if let Some(short) = draft.lines.iter().find(|line| line.glyphs.len() < width) {
        let (number, length) = (short.number, short.glyphs.len());
        draft.guess(message!("read.padded", number, length, width));
    }
    true
}

/// Where spaces are the empty cells, indentation looks like empty columns. It is doubted only if
/// it makes the field wider than the game's.
fn trim_doubtful_indent(draft: &mut Draft) {
    let (indent, width) = (common_indent(draft), draft.lines.iter().map(Line::end).max().unwrap_or(0));
    let wanted = draft.size.map_or(COLUMNS, |(wanted, _)| wanted);
    if indent == 0 || width <= wanted || draft.is_bounded && width - indent != wanted {
        return;
    }
    let is_indentation = width - indent <= wanted;
    if is_indentation {
        drop_indent(draft, indent);
    }
    if draft.size.is_none() {
        let size = |width: usize| Setting::Size { width, height: draft.lines.len() };
        draft.guess(if is_indentation {
            message!("read.indented", setting = size(width))
        } else {
            message!("read.not-indented", setting = size(width - indent))
        });
    }
}

fn common_indent(draft: &Draft) -> usize {
    draft.lines.iter().filter(|line| !line.is_blank()).map(Line::indent).min().unwrap_or(0)
}

fn drop_indent(draft: &mut Draft, indent: usize) {
    for line in &mut draft.lines {
        line.glyphs.drain(..indent.min(line.glyphs.len()));
    }
}
