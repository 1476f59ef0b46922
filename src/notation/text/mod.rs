//! Fields as people type, save and paste them.
//!
//! A field is a *block* on its page: consecutive rows of one shape, with the same wrapper round each.
//! Every character of the page is a cell, a wrapper, a comment or unread. A line that touches the field
//! and is nearly a row is an error, with its line and column. Any other unread run of cells gets a note.
//! So does any reading that rests on a choice, such as a first column that may be row numbers.
//!
//! `page` takes out the comments, `piece` cuts the lines, and `block` joins the pieces. The stages in
//! `finish` take a block's rows down to cells, `slip` finds the lines that are nearly rows, and `audit`
//! accounts for the rest.

mod audit;
mod block;
mod cells;
mod draft;
mod glyph;
mod markup;
mod numbers;
pub(crate) mod page;
mod parts;
mod piece;
mod separators;
mod shape;
mod slip;
mod snapshot;
mod spaces;

use self::block::Block;
use self::draft::Draft;
use self::glyph::Line;
use self::page::Page;
use self::piece::Piece;
use super::Legend;
use super::document::Document;
use super::note::{Note, NoteKind};
use crate::error::{Error, ErrorKind};
use crate::setting::{Sentence, Setting};

pub(crate) const MOST_FIELDS: usize = 1000;

pub(crate) fn too_many_fields() -> Error {
    let error = Error::new(ErrorKind::Limit, format!("the text holds over {MOST_FIELDS} fields"));
    error.with_help(Sentence::from("for one field per line, use ") + Setting::Batch)
}

/// What is known of a text beforehand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Any,
    /// A lone line is surely the one-line form.
    Line,
    /// Each line is a row, and each glyph a cell.
    Rows,
}

/// A field, or why it cannot be read, with the number of its first line.
type Found = (usize, Result<Document, Error>);

/// Every field of a text: at least one, if only as an error.
pub(crate) fn read(
    text: &str,
    legend: &Legend,
    size: Option<(usize, usize)>,
    form: Form,
) -> Vec<Result<Document, Error>> {
    let blank = Draft::new(text, legend, size);
    if form == Form::Rows {
        return vec![glyph::lines(text, legend).and_then(|lines| cells::read(Draft { lines, ..blank }))];
    }
    match Page::new(text, legend) {
        Ok(page) => page.extras.join(find(&page, blank, form)),
        Err(error) => vec![Err(error)],
    }
}

/// Whether a text surely holds a field, even one that cannot be read.
pub(crate) fn has_clear_block(text: &str, legend: &Legend) -> bool {
    let Ok(Page { lines, extras, .. }) = Page::new(text, legend) else { return false };
    let blocks = block::fields(&piece::pieces(&lines, legend.takes_any), &extras, legend.takes_any);
    blocks.iter().any(|block| block.is_clear && block.width() >= 3)
}

fn find(page: &Page, blank: Draft, form: Form) -> Vec<Found> {
    if let Some(snapshot) = snapshot::extract(&page.lines, &blank) {
        return vec![(1, snapshot.and_then(cells::read))];
    }
    let (lines, commented) = (markup::tidy(page.lines.clone()), markup::tidy(page.commented.clone()));
    let blocks_of = |lines| {
        let pieces = piece::pieces(lines, blank.legend.takes_any);
        (block::fields(&pieces, &page.extras, blank.legend.takes_any), pieces)
    };
    let (mut blocks, mut pieces) = blocks_of(&lines);
    let (mut left_out, mut comments) = (None, &page.comments[..]);

    // If there is no clear field outside the comments, there may be one inside them.
    let is_one_row = matches!(&pieces[..], [only] if !only.has_label && only.row.is_run_of_cells());
    if form == Form::Any && !is_one_row && !blocks.iter().any(|block| block.is_clear) {
        let (inner_blocks, inner_pieces) = blocks_of(&commented);
        if inner_blocks.iter().any(|block| block.is_clear && !block.is_data(&inner_pieces)) {
            left_out = audit::first_left_out(&[], &pieces, &[]);
            (blocks, pieces) = (inner_blocks, inner_pieces);
            comments = &[];
        }
    }

    // With no block, all that may be a row goes to `finish`, which names what is wrong with it.
    // A line of a batch is no page, so no part of it may be left out.
    let is_whole_line = matches!(&pieces[..], [only] if !only.has_label || only.is_bounded);
    let has_no_block = blocks.is_empty() || audit::misses_a_larger_row(&blocks[0], &pieces);
    if has_no_block || form == Form::Line && !is_whole_line {
        let may_be_row = |line: &&Line| form == Form::Line || line.has_dots() || !line.is_word() && line.width() > 0;
        let lines = lines.iter().filter(may_be_row).cloned().collect();
        return vec![(1, finish(Draft { lines, ..blank }, form))];
    }

    let drafts = blocks.iter().flat_map(|block| drafts(block, &pieces, &blank));
    let drafts: Vec<_> = drafts.take(MOST_FIELDS + 1).collect();
    if drafts.len() > MOST_FIELDS {
        return vec![(1, Err(too_many_fields()))];
    }
    let headers: Vec<usize> = drafts.iter().filter_map(|(draft, _)| draft.header_line).collect();
    let unread = audit::unread(&blocks, &pieces, &headers);
    let left_out = left_out.or(audit::first_left_out(&blocks, &pieces, &headers));
    let count = drafts.len();
    let mut found = Vec::new();
    for (number, (mut draft, header)) in (1..).zip(drafts) {
        let (first, last) = (draft.lines[0].number, draft.lines[draft.lines.len() - 1].number);
        draft.notes.extend(audit::comment_between(&draft.lines, comments));
        let mut document = header.and_then(|()| finish(draft, form));
        if let Ok(Document { field, notes, .. }) = &mut document {
            let lines =
                if first == last { format!("line {first} was") } else { format!("lines {first} to {last} were") };
            let read = format!("{lines} read as a {}×{} field", field.width(), field.height());
            if count > 1 {
                notes.insert(0, Note::new(NoteKind::OneOfSeveral, format!("{read}, number {number} of {count}")));
            }
            // What concerns the whole page is said once.
            if number == 1 {
                let start = if count == 1 { read + "; " } else { String::new() };
                let note = |line| Note::left_out(format!("{start}other text, first in line {line}, was left out"));
                notes.splice(..0, left_out.map(note).into_iter().chain(unread.clone()));
            }
        }
        found.push((first, document));
    }
    found
}

/// The fields of one block, each with the error in its header if there is one.
fn drafts<'a>(block: &Block, all: &[Piece], blank: &Draft<'a>) -> Vec<(Draft<'a>, Result<(), Error>)> {
    let pieces = &all[block.range.clone()];
    let header = all[..block.range.start].last().filter(|above| above.may_be_header());
    let numbers = header.and_then(|header| header.row.numbers()).unwrap_or_default();
    let is_bounded = pieces.iter().all(|piece| piece.is_bounded);
    let is_framed = pieces[0].is_framed();
    let mut drafts = Vec::new();
    for (index, part) in parts::stacked(pieces, &numbers).into_iter().enumerate() {
        let mut draft = Draft { is_bounded, is_quoted: is_bounded && !is_framed, has_rows: is_framed, ..blank.clone() };
        draft.gather(&block.rows[part.clone()], &pieces[part]);
        for lines in parts::side_by_side(std::mem::take(&mut draft.lines)) {
            let mut draft = Draft { lines, ..draft.clone() };
            let taken =
                header.map_or(Ok(()), |above| numbers::take_header(&mut draft, &above.row, &numbers, index == 0));
            drafts.push((draft, taken));
        }
    }
    drafts
}

fn finish(mut draft: Draft, form: Form) -> Result<Document, Error> {
    separators::split_rows(&mut draft);
    numbers::drop_numbering(&mut draft);
    separators::split_cells(&mut draft)?;
    draft.notes.extend(audit::gutter(&draft));
    spaces::drop_separating(&mut draft);
    separators::wrap_lone_line(&mut draft, form == Form::Line)?;
    spaces::trim(&mut draft);
    if form == Form::Any {
        draft.notes.extend(audit::odd_edge(&draft).or_else(|| audit::lone_digit(&draft)));
    }
    cells::read(draft)
}
