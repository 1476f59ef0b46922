//! pndsng: `/puyo/index.html?CELLS`, where a letter may be followed by a repeat count.

use super::address::{Address, holds_no_field};
use super::code::{self, CellTable};
use crate::error::Error;
use crate::game::size::{COLUMNS, ROWS};
use crate::message;
use crate::notation::document::Document;

const CELLS: CellTable = CellTable { site: "pndsng", theirs: "abcdefghijk", ours: ".RBYGPOIW+H" };

pub(super) fn read(address: &Address) -> Result<Document, Error> {
    if address.query.is_empty() {
        return Err(holds_no_field(CELLS.site));
    }
    let wrong_count = || Error::syntax(message!("url.cell-count"));
    let query = address.decoded_query();
    let (mut chars, mut cells) = (query.chars(), Vec::new());
    while let Some(letter) = chars.next() {
        let rest = chars.as_str().trim_start_matches(|ch: char| ch.is_ascii_digit());
        let count = &chars.as_str()[..chars.as_str().len() - rest.len()];
        let count = if count.is_empty() { Some(1) } else { count.parse::<usize>().ok() };
        let count = count.filter(|&count| count <= COLUMNS * ROWS - cells.len()).ok_or_else(wrong_count)?;
        cells.resize(cells.len() + count, CELLS.cell(letter)?);
        chars = rest.chars();
    }
    if cells.len() < COLUMNS * ROWS {
        return Err(wrong_count());
    }
    code::game_document(&cells)
}
