//! Fields as people type, save and paste them.
//!
//! A field is a *block* on its page: consecutive rows of one shape, with the same wrapper round each.
//! Text that may be a part of the field is never left out, and a label is never taken for cells.
//! Where the reader cannot tell, it refuses.
//!
//! `page` takes out the comments, `piece` cuts the lines, and `block` joins the pieces that have one `shape`.
//! `unread` accounts for the other pieces. The stages in `finish` take a block's rows down to cells,
//! and `edges` refuses the rows that may have labels.

mod block;
mod cells;
mod draft;
mod edges;
mod glyph;
mod markup;
mod numbers;
pub(crate) mod page;
mod parts;
mod piece;
mod separators;
mod shape;
mod snapshot;
mod spaces;
mod unread;

use self::block::Block;
use self::draft::Draft;
use self::page::Page;
use self::piece::Piece;
use super::Legend;
use super::document::Document;
use super::note::{Note, NoteKind};
use crate::error::{Error, ErrorKind};
use crate::message;
use crate::setting::{Flip, Setting};
use crate::words::{Message, Quoted};

pub(crate) const MOST_FIELDS: usize = 1000;

pub(crate) fn too_many_fields() -> Error {
    too_much(message!("read.too-many-fields", limit = MOST_FIELDS))
}

fn too_much(message: Message) -> Error {
    Error::new(ErrorKind::Limit, message).with_help(message!("read.batch-help", setting = Setting::Batch))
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
    let blank = Draft { text, size, takes_any: legend.takes_any, ..Draft::default() };
    if form == Form::Rows {
        return vec![glyph::lines(text, legend).and_then(|lines| cells::read(Draft { lines, ..blank }))];
    }
    match Page::new(text, legend) {
        Ok(page) => page.extras.join(find(&page, blank, form).unwrap_or_else(|error| vec![(1, Err(error))])),
        Err(error) => vec![Err(error)],
    }
}

/// Whether a text surely holds a field, even one that cannot be read.
pub(crate) fn has_clear_block(text: &str, legend: &Legend) -> bool {
    let Ok(Page { lines, extras, .. }) = Page::new(text, legend) else { return false };
    let blocks = block::fields(&piece::pieces(&lines, legend.takes_any), &extras, legend.takes_any);
    blocks.iter().any(|block| block.is_clear && block.width() >= 3)
}

fn find(page: &Page, blank: Draft, form: Form) -> Result<Vec<Found>, Error> {
    if let Some(snapshot) = snapshot::extract(&page.lines, &blank) {
        return Ok(vec![(1, snapshot.and_then(cells::read))]);
    }
    let (lines, commented) = (markup::tidy(page.lines.clone()), markup::tidy(page.commented.clone()));
    let blocks_of = |lines| {
        let pieces = piece::pieces(lines, blank.takes_any);
        (block::fields(&pieces, &page.extras, blank.takes_any), pieces)
    };
    let (mut blocks, mut pieces) = blocks_of(&lines);
    let mut left_out = None;

    // If there is no clear field outside the comments, there may be one inside them.
    let is_one_row = matches!(&pieces[..], [only] if !only.has_label && only.row.is_run_of_cells());
    if form == Form::Any && !is_one_row && !blocks.iter().any(|block| block.is_clear) {
        let (inner_blocks, inner_pieces) = blocks_of(&commented);
        if inner_blocks.iter().any(|block| block.is_clear && !block.is_data(&inner_pieces)) {
            left_out = pieces.iter().find(|piece| piece.has_text()).map(|piece| piece.line.number);
            (blocks, pieces) = (inner_blocks, inner_pieces);
        }
    }

    // A line of a batch is no page, so no part of it may be left out.
    let is_whole_line = matches!(&pieces[..], [only] if !only.has_label || only.is_bounded);
    if form == Form::Line && (blocks.is_empty() || !is_whole_line) {
        return Ok(vec![(1, finish(Draft { lines: lines.clone(), ..blank }, form))]);
    }
    if pieces.is_empty() && commented.iter().any(|line| line.ink().any(|glyph| glyph.is_common())) {
        let error = Error::new(ErrorKind::Empty, message!("read.only-comments"));

        let flip = Setting::Flip { flips: &[Flip::Diagonal, Flip::Vertical] };
        return Err(error.with_help(message!("read.only-comments-help", setting = flip)));
    }
    if blocks.is_empty() {
        return Ok(vec![(1, without_block(&pieces, blank))]);
    }

    let mut drafts = Vec::new();
    for block in &blocks {
        drafts.extend(drafts_of(block, &pieces, &blank)?);
        if drafts.len() > MOST_FIELDS {
            return Err(too_many_fields());
        }
    }
    let headers: Vec<usize> = drafts.iter().filter_map(|draft| draft.header_line).collect();
    let prose = unread::first_prose(&blocks, &pieces, &headers).map_err(|error| {
        // A fault within the rows says more, and may be why a line was not taken for one of them.
        let mut faults = drafts.iter().filter_map(|draft| finish(draft.clone(), form).err());
        faults.find(|fault| fault.kind() == ErrorKind::UnknownCell).unwrap_or(error)
    })?;
    let left_out = left_out.or(prose);
    let count = drafts.len();
    let mut found = Vec::new();
    for (number, draft) in (1..).zip(drafts) {
        let (first, last) = (draft.lines[0].number, draft.lines[draft.lines.len() - 1].number);
        let mut document = finish(draft, form);
        if let Ok(Document { field, notes, .. }) = &mut document {
            let (width, height) = (field.width(), field.height());
            let read = if first == last {
                message!("read.one-line", first, width, height)
            } else {
                message!("read.lines", first, last, width, height)
            };
            if count > 1 {
                notes
                    .insert(0, Note::new(NoteKind::OneOfSeveral, message!("read.one-of-several", read, number, count)));
            }
            // What concerns the whole page is said once.
            if number == 1 {
                let note = left_out.map(|line| {
                    if count == 1 {
                        message!("read.only-these-lines", read, line)
                    } else {
                        message!("read.other-text", line)
                    }
                });
                notes.splice(..0, note.map(Note::left_out));
            }
        }
        found.push((first, document));
    }
    Ok(found)
}

/// All that may be a row goes to `finish`, which names what is wrong with it.
fn without_block(pieces: &[Piece], blank: Draft) -> Result<Document, Error> {
    let is_word = |piece: &Piece| piece.is_bounded && piece.row.is_word() && !piece.row.has_dots();
    let mut lines = pieces.chunk_by(|a, b| a.line.number == b.line.number);
    if let Some(words) = lines.find(|line| line.len() > 2 && line.iter().all(is_word)) {
        let span = glyph::span(&words[0].row.glyphs);
        let message = message!("read.word", text = Quoted(&blank.text[span.clone()]));
        let help = message!("read.word-help");
        return Err(Error::new(ErrorKind::UnknownCell, message).at(span).with_help(help));
    }
    let may_be_row = |piece: &&Piece| piece.has_text() && (piece.line.has_dots() || !piece.line.is_word());
    let row = |piece: &Piece| if piece.is_bounded { piece.row.clone() } else { piece.line.clone() };
    let document = finish(Draft { lines: pieces.iter().filter(may_be_row).map(row).collect(), ..blank }, Form::Any)?;
    // The lines that were passed over may be rows too, so a reading without them is not to be trusted.
    match pieces.iter().find(|piece| piece.has_label || piece.has_text() && !may_be_row(piece)) {
        Some(piece) => Err(unread::refusal(piece.line)),
        None => Ok(document),
    }
}

/// The fields of one block.
fn drafts_of<'a>(block: &Block, all: &[Piece], blank: &Draft<'a>) -> Result<Vec<Draft<'a>>, Error> {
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
            if let Some(header) = header {
                numbers::take_header(&mut draft, &header.row, &numbers, index == 0)?;
            }
            drafts.push(draft);
        }
    }
    Ok(drafts)
}

fn finish(mut draft: Draft, form: Form) -> Result<Document, Error> {
    separators::split_rows(&mut draft);
    numbers::drop_numbering(&mut draft);
    separators::split_cells(&mut draft)?;
    edges::check_spaces(&draft)?;
    spaces::drop_separating(&mut draft);
    separators::wrap_lone_line(&mut draft, form == Form::Line)?;
    spaces::trim(&mut draft);
    // An unknown cell is the plainer fault, so it is reported first.
    let outline = edges::check_outline(&draft);
    let document = cells::read(draft)?;
    outline.map(|()| document)
}
