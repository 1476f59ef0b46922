//! Pon! Tsu: `/pon2/stable/studio/?field=0_CELLS&steps=STEPS&goal=GOAL`.

use super::address::{Address, holds_no_field};
use super::code::{self, CellTable};
use crate::error::Error;
use crate::game::cell::Color;
use crate::game::goal::{Feat, Goal, Measure, Target};
use crate::game::moves::{Move, Side};
use crate::game::size::COLUMNS;
use crate::game::step::Step;
use crate::message;
use crate::notation::document::Document;
use crate::words::{Message, Quoted};

const SITE: &str = "pon2";
const CELLS: CellTable = CellTable { site: SITE, theirs: ".rgbypoh", ours: ".RGBYPOH" };

pub(super) fn read(address: &Address) -> Result<Document, Error> {
    if !address.path.starts_with("pon2") || address.query.is_empty() {
        return Err(holds_no_field(SITE));
    }
    let (values, other) = address.values(["mode", "field", "steps", "goal"])?;
    if let Some(key) = other {
        return Err(Error::unsupported(message!("url.bad-key", key = Quoted(&key))));
    }
    let [_, field, steps, goal] = values.map(Option::unwrap_or_default);
    let missing_rule = |name: Message| Err(Error::unsupported(message!("url.missing-rule", name)));
    let cells = match field.split_once('_') {
        None if field.is_empty() => "",
        Some(("0", cells)) => cells,
        Some(("1", _)) => return missing_rule(message!("url.spinner")),
        Some(("2", _)) => return missing_rule(message!("url.cross-spinner")),
        Some(("3", _)) => return missing_rule(message!("url.water")),
        _ => return Err(Error::unsupported(message!("url.bad-field"))),
    };
    let mut document = code::game_document(&CELLS.cells(cells)?)?;

    let mut rest = steps.as_str();
    while !rest.is_empty() {
        if rest.starts_with(['R', 'C']) {
            return missing_rule(message!("url.spinner"));
        } else if rest.starts_with('h') {
            return Err(Error::unsupported(message!("url.hard-drop")));
        }
        let malformed = || Error::syntax(message!("url.bad-steps", text = Quoted(rest)));
        rest = read_step(rest, &mut document).ok_or_else(malformed)?;
    }
    if !matches!(goal.as_str(), "" | "_") {
        let malformed = || Error::syntax(message!("url.bad-goal", text = Quoted(&goal)));
        document.goal = Some(read_goal(&goal).ok_or_else(malformed)??);
    }
    Ok(document)
}

/// Deals the step that `text` starts with, and returns what follows it.
fn read_step<'a>(text: &'a str, document: &mut Document) -> Option<&'a str> {
    if let Some(drop) = text.strip_prefix('o') {
        let (counts, rest) = drop.split_once('o')?;
        let counts: Vec<u8> = counts.split('_').map(|count| count.parse().ok()).collect::<Option<_>>()?;
        return (counts.len() == COLUMNS).then(|| document.deal_nuisance(counts)).map(|()| rest);
    }
    let mut chars = text.chars();
    let mut color = || CELLS.cell(chars.next()?).ok()?.color();
    let (axis, child) = (color()?, color()?);
    let mut played = None;
    if chars.as_str().starts_with(|ch: char| ch.is_ascii_digit()) {
        let column = chars.next()?.to_digit(10)?;
        let side = match chars.next()? {
            'N' => Side::Up,
            'S' => Side::Down,
            digit if digit.to_digit(10)? == column + 1 => Side::Right,
            digit if digit.to_digit(10)? + 1 == column => Side::Left,
            _ => return None,
        };
        played = Some(Move::pair(axis, child, column as usize, side));
    }
    document.deal(Step::pair(axis, child), played);
    Some(chars.as_str())
}

fn read_goal(text: &str) -> Option<Result<Goal, Error>> {
    use Measure::*;
    let (feat, clear) = text.rsplit_once('_')?;
    let clear = if clear.is_empty() { None } else { Some(target(clear.parse().ok()?)?) };
    if feat.is_empty() {
        return Some(Ok(Goal { feat: None, clear }));
    }
    let numbers: Vec<u32> = feat.split('_').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [kind, of, number, at_least @ (0 | 1)] = numbers[..] else { return None };
    let measure = *[Chain, Colors, Puyos, Groups, Connected, TotalColors, TotalPuyos].get(kind as usize)?;
    Some(Feat::new(measure, target(of)?, number, at_least == 1).map(|feat| Goal { feat: Some(feat), clear }))
}

fn target(code: u32) -> Option<Target> {
    match code {
        0 => Some(Target::All),
        1 => Some(Target::Nuisance),
        2 => Some(Target::Colored),
        _ => Color::GAME.get(code as usize - 3).copied().map(Target::Only),
    }
}
