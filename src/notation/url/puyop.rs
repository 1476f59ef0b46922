//! puyop.com: `/s/FIELD_MOVES`.

use super::address::{Address, decoded, holds_no_field};
use super::code::{self, Base64, CellTable};
use crate::error::Error;
use crate::game::cell::Color;
use crate::game::moves::{Move, Side};
use crate::game::size::COLUMNS;
use crate::game::step::Step;
use crate::message;
use crate::notation::document::Document;

const SITE: &str = "puyop.com";
const DIGITS: Base64 = Base64(['[', ']']);
const CELLS: CellTable = CellTable { site: SITE, theirs: "0123456789", ours: ".RGBYPOHIW" };

/// Second digits of a turn. Any other is 8 × column + 2 × side.
const NOT_PLACED: usize = 0;
const NUISANCE: usize = 56;

pub(super) fn read(address: &Address) -> Result<Document, Error> {
    let path = address.path.strip_prefix("s/").filter(|path| !path.is_empty() || address.query.is_empty());
    let path = decoded(path.ok_or_else(|| holds_no_field(SITE))?.trim_end_matches('/'));
    let (field, moves) = path.split_once('_').unwrap_or((&path, ""));
    let digits = match field.strip_prefix('=') {
        Some(long) => long.to_owned(),
        None => DIGITS.unpack(field)?,
    };
    if digits.contains('7') && !field.starts_with('=') {
        return Err(Error::syntax(message!("url.bad-short-cell")));
    }
    let mut document = code::game_document(&CELLS.cells(&digits)?)?;

    for (number, [what, place]) in (1..).zip(DIGITS.turns(moves)?) {
        if place == NUISANCE {
            document.deal_nuisance((0..COLUMNS).map(|column| (what >> column & 1) as u8).collect());
            continue;
        }
        let is_place = place == NOT_PLACED || place % 2 == 0 && (1..=COLUMNS).contains(&(place / 8));
        let Some(&axis) = Color::GAME.get(what / 5).filter(|_| is_place) else {
            return Err(Error::syntax(message!("url.bad-move", number)));
        };
        let child = Color::GAME[what % 5];
        let played = Move::pair(axis, child, place / 8, Side::ALL[place % 8 / 2]);
        document.deal(Step::pair(axis, child), (place != NOT_PLACED).then_some(played));
    }
    Ok(document)
}

pub(crate) fn write(document: &Document) -> Result<String, Error> {
    code::require_game(document, SITE)?;
    let digits = CELLS.encode(&document.field)?;
    let field = DIGITS.pack(&digits).unwrap_or_else(|| format!("={}", digits.trim_start_matches('0')));

    let mut moves = String::new();
    for (step, played) in code::turns(document, SITE)? {
        let place = match played {
            Some(&Move::Pair { column, side, .. }) => 8 * column + 2 * side as usize,
            _ => NOT_PLACED,
        };
        moves += &DIGITS.text(match &step {
            &Step::Pair { axis, child } if !axis.is_plain() && !child.is_plain() => {
                [5 * axis as usize + child as usize, place]
            }
            Step::Nuisance { counts } if counts.iter().all(|&count| count <= 1) => {
                [counts.iter().rfold(0, |mask, &count| mask << 1 | usize::from(count)), NUISANCE]
            }
            _ => return Err(code::cannot_hold(SITE, &step)),
        });
    }
    let separator = if moves.is_empty() { "" } else { "_" };
    Ok(format!("https://www.puyop.com/s/{field}{separator}{moves}"))
}
