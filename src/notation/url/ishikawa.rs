//! ishikawapuyo.net and ips.karou.jp: `/simu/pn.html?FIELD_STEPS__GOAL`.

use super::address::{Address, holds_no_field};
use super::code::{self, Base64, CellTable};
use crate::error::Error;
use crate::game::cell::{Cell, Color};
use crate::game::goal::{Feat, Goal, Measure, Target};
use crate::game::moves::{Move, Side};
use crate::game::size::COLUMNS;
use crate::game::step::Step;
use crate::message;
use crate::notation::document::Document;
use crate::notation::note::Note;
use crate::words::Quoted;

const SITE: &str = "ishikawapuyo";
const DIGITS: Base64 = Base64(['.', '-']);
const CELLS: CellTable = CellTable { site: SITE, theirs: "0123456789rgbypojwtik", ours: ".RGBYPOWIHRGBYPOOWIIH" };

/// In place of the axis colour, this marks a drop of nuisance.
const NUISANCE: usize = 5;
const NOT_PLACED: usize = 1;

const CLEAR: usize = 2;
/// The code of each goal's exact form, and whether it also clears. The next code is "at least".
const FEATS: [(usize, Measure, bool); 8] = [
    (10, Measure::TotalColors, false),
    (12, Measure::TotalPuyos, false),
    (30, Measure::Chain, false),
    (32, Measure::Chain, true),
    (40, Measure::Colors, false),
    (42, Measure::Puyos, false),
    (44, Measure::Groups, false),
    (52, Measure::Connected, false),
];
const TARGETS: [Target; 8] = [
    Target::All,
    Target::Only(Color::Red),
    Target::Only(Color::Green),
    Target::Only(Color::Blue),
    Target::Only(Color::Yellow),
    Target::Only(Color::Purple),
    Target::Nuisance,
    Target::Colored,
];

pub(super) fn read(address: &Address) -> Result<Document, Error> {
    if !["ps.html", "pe.html", "pv.html", "pn.html"].iter().any(|page| address.path.ends_with(page)) {
        return Err(holds_no_field(SITE));
    }
    let query = address.decoded_query();
    let mut parts = query.splitn(4, '_');
    let [field, steps, unknown, goal] = std::array::from_fn(|_| parts.next().unwrap_or(""));
    if !unknown.is_empty() {
        return Err(Error::unsupported(message!("url.third-part", text = Quoted(unknown))));
    }
    let mut document = code::game_document(&read_cells(field)?)?;
    if query == field && field.ends_with('.') && !field.starts_with(['~', '‾']) {
        let note = message!("url.full-stop");
        document.notes.push(Note::guess(note));
    }
    read_steps(steps, &mut document)?;
    if !goal.is_empty() {
        let values = DIGITS.values(goal)?;
        let unknown = || Error::unsupported(message!("url.bad-goal", text = Quoted(goal)));
        document.goal = Some(read_goal(&values).ok_or_else(unknown)??);
        if values.len() > 3 {
            document.notes.push(Note::left_out(message!("url.long-goal")));
        }
    }
    Ok(document)
}

/// How many of the dots after a URL are this site's digit 62, and not the end of a sentence.
pub(super) fn own_dots(url: &str, dots: usize, is_in_sentence: bool) -> usize {
    let query = url.split_once('?').map_or("", |(_, query)| query);
    let lacks_a_digit = match query.split('_').collect::<Vec<_>>()[..] {
        // A packed field may have any length, so only the words before it can tell.
        [field] if field.chars().all(|ch| ch.is_ascii_alphanumeric() || ".-".contains(ch)) && url.contains('?') => {
            return if is_in_sentence { 0 } else { dots };
        }
        [_, steps] => steps.len() % 2 == 1,
        [_, _, _, goal] => goal.len() == 2,
        _ => false,
    };
    usize::from(lacks_a_digit).min(dots)
}

fn read_cells(field: &str) -> Result<Vec<Cell>, Error> {
    let Some(pieces) = field.strip_prefix(['~', '‾']) else {
        return CELLS.cells(&DIGITS.unpack(field)?);
    };
    let mut cells = Vec::new();
    for piece in pieces.split('.') {
        cells.extend(CELLS.cells(&piece.to_ascii_lowercase())?);
        cells.resize((cells.len() + usize::from(piece.is_empty())).next_multiple_of(COLUMNS), Cell::Empty);
    }
    Ok(cells)
}

fn read_steps(steps: &str, document: &mut Document) -> Result<(), Error> {
    let turns = DIGITS.turns(steps)?;
    for (number, &[what, place]) in (1..).zip(&turns) {
        let (axis, child) = (what / 2 % 6, what / 2 / 6);
        if child >= Color::GAME.len() || what % 2 != turns[0][0] % 2 {
            return Err(Error::unsupported(message!("url.edit-step", number)));
        }
        if axis == NUISANCE {
            document.deal_nuisance((0..COLUMNS).rev().map(|bit| (child + (place >> bit & 1)) as u8).collect());
            continue;
        }
        let (axis, child) = (Color::GAME[axis], Color::GAME[child]);
        let played = match Side::ALL.get(place / 2 / 6) {
            _ if place % 2 == NOT_PLACED => None,
            Some(&side) => Some(Move::pair(axis, child, place / 2 % 6 + 1, side)),
            None => return Err(Error::syntax(message!("url.bad-placement", number))),
        };
        document.deal(Step::pair(axis, child), played);
    }
    Ok(())
}

fn read_goal(values: &[usize]) -> Option<Result<Goal, Error>> {
    let &[kind, target, number, ..] = values else { return None };
    let target = TARGETS.get(target).copied();
    if kind == CLEAR {
        return Some(Ok(Goal { feat: None, clear: Some(target?) }));
    }
    let &(_, measure, clears) = FEATS.iter().find(|(code, ..)| *code == kind & !1)?;
    let target = if clears || measure.has_target() { target? } else { Target::All };
    let feat = Feat::new(measure, target, number as u32, kind % 2 == 1);
    Some(feat.map(|feat| Goal { feat: Some(feat), clear: clears.then_some(target) }))
}

pub(crate) fn write(document: &Document) -> Result<String, Error> {
    code::require_game(document, SITE)?;
    let digits = CELLS.encode(&document.field)?;
    let mut query = DIGITS.pack(&digits).unwrap_or_else(|| {
        let empty_rows = digits.bytes().take_while(|&digit| digit == b'0').count() / COLUMNS;
        format!("~{}", &digits[empty_rows * COLUMNS..])
    });
    query.push('_');
    for (step, played) in code::turns(document, SITE)? {
        query += &DIGITS.text(step_values(&step, played).ok_or_else(|| code::cannot_hold(SITE, &step))?);
    }
    let page = match &document.goal {
        Some(goal) => {
            let unfit = || Error::unsupported(message!("url.unfit-goal", site = SITE, goal));
            query += &format!("__{}", DIGITS.text(goal_values(goal).ok_or_else(unfit)?));
            "pn"
        }
        None if document.moves.is_empty() => "pe",
        None => "pv",
    };
    Ok(format!("https://ishikawapuyo.net/simu/{page}.html?{}", query.trim_end_matches('_')))
}

fn step_values(step: &Step, played: Option<&Move>) -> Option<[usize; 2]> {
    match *step {
        Step::Pair { axis, child } => {
            let place = match played {
                Some(&Move::Pair { column, side, .. }) => 2 * (6 * side as usize + column - 1),
                _ => NOT_PLACED,
            };
            (!axis.is_plain() && !child.is_plain()).then_some([2 * (6 * child as usize + axis as usize), place])
        }
        Step::Nuisance { ref counts } => {
            let base = (*counts.iter().min()?).min(4);
            let extra = |mask: usize, &count: &u8| (count - base <= 1).then_some(mask << 1 | usize::from(count - base));
            Some([2 * (6 * usize::from(base) + NUISANCE), counts.iter().try_fold(0, extra)?])
        }
    }
}

fn goal_values(goal: &Goal) -> Option<[usize; 3]> {
    let target_code = |target: Target| TARGETS.iter().position(|&known| known == target);
    let Some(feat) = goal.feat else { return Some([CLEAR, target_code(goal.clear?)?, 0]) };
    let (code, ..) =
        FEATS.iter().find(|&&(_, measure, clears)| (measure, clears) == (feat.measure, goal.clear.is_some()))?;
    let target = target_code(goal.clear.unwrap_or(feat.target))?;
    (feat.number < 64).then_some([code + usize::from(feat.at_least), target, feat.number as usize])
}
