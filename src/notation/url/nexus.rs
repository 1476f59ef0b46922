//! Puyo Nexus: `/chainsim/?w=6&h=12&hr=1&chain=CELLS` and `/chainsim/??(W,H,HR)CELLS`.

use std::ops::RangeInclusive;

use super::address::{Address, holds_no_field};
use super::code::{self, CellTable};
use crate::error::Error;
use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::message;
use crate::notation::document::Document;
use crate::notation::note::Note;
use crate::words::{Message, Quoted};

const SITE: &str = "Puyo Nexus";
const CELLS: CellTable = CellTable { site: SITE, theirs: "0475681BCA32", ours: ".RGBYPO+SHIW" };

/// The name, range and default of the three numbers of a size.
const SIZE: [(&str, RangeInclusive<usize>, usize); 3] =
    [("url.columns", 3..=16, 6), ("url.visible-rows", 6..=26, 12), ("url.hidden-rows", 1..=2, 1)];

pub(super) fn read(address: &Address) -> Result<Document, Error> {
    if address.path.starts_with("chainsim/chain/") || address.path.starts_with("chainsim/image/") {
        return Err(Error::unsupported(message!("url.short")).with_help(message!("url.short-help")));
    }
    let ([width, visible, hidden, chain], _) = address.values(["w", "h", "hr", "chain"])?;
    let chain = chain.or_else(|| address.decoded_query().strip_prefix('?').map(str::to_owned));
    let chain = chain.ok_or_else(|| holds_no_field(SITE))?;
    let (mut given, mut cells) = ([width.as_deref(), visible.as_deref(), hidden.as_deref()], chain.as_str());
    if let Some((size, rest)) = chain.strip_prefix('(').and_then(|chain| chain.split_once(')')) {
        let mut numbers = size.splitn(3, ',');
        (given, cells) = (std::array::from_fn(|_| numbers.next()), rest);
    }

    let mut notes = Vec::new();
    let [width, visible, hidden] = std::array::from_fn(|at| {
        let ((name, range, default), Some(text)) = (&SIZE[at], given[at]) else { return SIZE[at].2 };
        text.parse().ok().filter(|number| range.contains(number)).unwrap_or_else(|| {
            notes.push(Note::guess(message!(
                "url.odd-size",
                site = SITE,
                text = Quoted(text),
                name = Message::entry(*name, Vec::new()),
                default
            )));
            *default
        })
    });
    let field = Field::from_run(&CELLS.cells(cells)?, width, visible + hidden)?;
    Ok(Document { notes, ..Document::new(field, Rules::default().with_visible_rows(Some(visible))) })
}

pub(crate) fn write(document: &Document) -> Result<String, Error> {
    code::require_pop_of_four(document, SITE)?;
    let field = &document.field;
    let visible = document.rules.top_visible_row(field.height());
    // The site always has a hidden row. An empty one changes nothing.
    let size @ [width, _, hidden] = [field.width(), visible, (field.height() - visible).max(1)];
    if let Some((number, (name, range, _))) = size.iter().zip(&SIZE).find(|(number, limit)| !limit.1.contains(number)) {
        let (least, most) = (range.start(), range.end());
        return Err(Error::unsupported(message!(
            "url.size-range",
            site = SITE,
            least,
            most,
            name = Message::entry(*name, Vec::new()),
            number
        )));
    }
    let cells = CELLS.encode(field)?;
    let cells = Some(cells.trim_start_matches('0')).filter(|cells| !cells.is_empty()).unwrap_or("0");
    Ok(format!("https://puyonexus.com/chainsim/?w={width}&h={visible}&hr={hidden}&chain={cells}"))
}
