//! Fields as people type, save and paste them.
//!
//! A field is found on its page as a *block*: consecutive rows of one shape, with the same thing before
//! and after each. `piece` cuts the lines, `block` joins the pieces, and the stages in `finish` take a
//! block's rows down to cells. A stage that has to guess leaves a note, and whatever reaches `cells` is
//! an error there unless it is a cell.

mod block;
mod cells;
mod draft;
pub(super) mod glyph;
mod markup;
mod numbers;
mod parts;
mod piece;
mod separators;
mod shape;
mod snapshot;
mod spaces;

use self::block::Block;
use self::draft::Draft;
use self::glyph::Line;
use self::piece::Piece;
use super::Legend;
use super::document::Document;
use super::extras::Extras;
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

/// Every field of a text: at least one, if only as an error.
pub(crate) fn read(
    text: &str,
    legend: &Legend,
    size: Option<(usize, usize)>,
    form: Form,
) -> Vec<Result<Document, Error>> {
    let blank = Draft::new(text, legend, size);
    let lines = match glyph::lines(text, legend) {
        Ok(lines) if form == Form::Rows => return vec![cells::read(Draft { lines, ..blank })],
        Ok(lines) => lines,
        Err(error) => return vec![Err(error)],
    };
    let (mut lines, comments) = markup::part_comments(lines);
    match Extras::take(&mut lines, text) {
        Ok(extras) => {
            find(lines, comments, blank, form).into_iter().map(|document| Ok(extras.join(document?))).collect()
        }
        Err(error) => vec![Err(error)],
    }
}

fn find(lines: Vec<Line>, comments: Vec<Line>, blank: Draft, form: Form) -> Vec<Result<Document, Error>> {
    let legend = blank.legend;
    if let Some(snapshot) = snapshot::extract(&lines, &blank) {
        return vec![snapshot.and_then(cells::read)];
    }
    let (lines, comments) = (markup::tidy(lines), markup::tidy(comments));
    let blocks_of = |lines| {
        let pieces = piece::pieces(lines, legend.takes_any);
        (block::fields(&pieces, legend.takes_any), pieces)
    };
    let (mut blocks, mut pieces) = blocks_of(&lines);
    // A line of a batch is a row or a mistake, and a page's only field may be in its comments.
    let is_whole = matches!(&pieces[..], [only] if !only.has_label || only.is_bounded);
    if form == Form::Any
        && !blocks.iter().any(Block::is_strong)
        && !(is_whole
            && !pieces[0].has_label
            && pieces[0].row.is_row()
            && !pieces[0].row.is_word()
            && pieces[0].row.numbers().is_none())
    {
        let commented = blocks_of(&comments);
        if commented.0.iter().any(Block::is_strong) {
            (blocks, pieces) = commented;
        }
    }
    if blocks.is_empty() || form == Form::Line && !is_whole {
        let is_near_miss = |line: &&Line| form == Form::Line || !line.is_word() && line.ink().count() > 0;
        let lines = lines.iter().filter(is_near_miss).cloned().collect();
        return vec![finish(Draft { lines, ..blank }, form)];
    }

    let drafts = blocks.iter().map(|block| drafts(block, &pieces, &blank));
    let drafts: Vec<_> = drafts.flatten().take(MOST_FIELDS + 1).collect();
    if drafts.len() > MOST_FIELDS {
        return vec![Err(too_many_fields())];
    }
    let left_out = first_left_out(&blocks, &pieces, drafts.iter().flatten().any(|draft| draft.pop.is_some()));
    let count = drafts.len();
    let noted = |(number, draft): (usize, Result<Draft, Error>)| {
        let draft = draft?;
        let (first, last) = (draft.lines[0].number, draft.lines[draft.lines.len() - 1].number);
        let mut document = finish(draft, form)?;
        let lines = if first == last { format!("line {first} was") } else { format!("lines {first} to {last} were") };
        let read = format!("{lines} read as a {}×{} field", document.field.width(), document.field.height());
        let note = if count > 1 {
            Some(Note::new(NoteKind::OneOfSeveral, format!("{read}, number {number} of {count}")))
        } else {
            left_out.map(|line| Note::left_out(format!("{read}; other text, first in line {line}, was left out")))
        };
        document.notes.splice(..0, note);
        Ok(document)
    };
    (1..).zip(drafts).map(noted).collect()
}

/// The fields of one block, with the rows of nothing but spaces that belong to each.
fn drafts<'a>(block: &Block, all: &[Piece], blank: &Draft<'a>) -> Vec<Result<Draft<'a>, Error>> {
    let pieces = &all[block.range.clone()];
    let header = block.range.start.checked_sub(1).map(|above| &all[above]).filter(|above| {
        !above.is_bounded && above.after.is_empty() && !above.line.is_word() || above.line.contains('`')
    });
    let numbers = header.and_then(|header| header.row.numbers()).unwrap_or_default();
    let is_bounded = pieces.iter().all(|piece| piece.is_bounded);
    let mut drafts = Vec::new();
    for (index, part) in parts::stacked(pieces, &numbers).into_iter().enumerate() {
        let mut draft =
            Draft {
                is_bounded, has_rows: pieces[0].before.ends_with(['|', '│', '┃', '║', '#']), ..blank.clone()
            };
        draft.is_quoted = is_bounded && !draft.has_rows;
        draft.gather(&block.rows[part.clone()], &pieces[part]);
        for lines in parts::side_by_side(std::mem::take(&mut draft.lines)) {
            let mut draft = Draft { lines, ..draft.clone() };
            let header = header
                .filter(|_| !numbers.is_empty())
                .map_or(Ok(()), |header| numbers::take_header(&mut draft, &header.row, &numbers, index == 0));
            drafts.push(header.map(|()| draft));
        }
    }
    drafts
}

/// The line of the first word or number that is in no field.
fn first_left_out(blocks: &[Block], pieces: &[Piece], has_header: bool) -> Option<usize> {
    let range = blocks[0].range.start - usize::from(has_header && blocks[0].range.start > 0)..blocks[0].range.end;
    let is_text = |piece: &Piece| piece.line.ink().any(|glyph| !glyph.is_quote() && !"[]{}()\\".contains(glyph.ch));
    let is_left_out = |(at, piece): &(usize, &Piece)| if range.contains(at) { piece.has_label } else { is_text(piece) };
    pieces.iter().enumerate().find(is_left_out).map(|(_, piece)| piece.line.number)
}

fn finish(mut draft: Draft, form: Form) -> Result<Document, Error> {
    separators::split_rows(&mut draft);
    numbers::drop_numbering(&mut draft);
    separators::split_cells(&mut draft)?;
    spaces::drop_separating(&mut draft);
    separators::wrap_lone_line(&mut draft, form == Form::Line)?;
    spaces::trim(&mut draft);
    cells::read(draft)
}
