//! What goes with a field or URL, each on a line of its own: `moves: RB3U`, `pairs: GG RB`,
//! `goal: chain 3`, `visible rows: 12`, `rules: pop 3`.

use std::mem::discriminant;
use std::ops::Range;

use super::document::Document;
use super::goal::published_goal;
use super::moves::words;
use super::note::Note;
use super::rules::Rule;
use crate::error::{Error, ErrorKind};
use crate::game::goal::Goal;
use crate::game::moves::{MAX_MOVES, Move};
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::joined::joined;
use crate::message;

/// A release of the page wrote its rules after this, as JSON. It is read as `rules:` is.
pub(super) const RULES_COMMENT: &str = "// puyo rules:";

/// Lines that many fields share are copied for each, so a small text could otherwise fill the memory.
const MOST_TURNS: usize = 100 * MAX_MOVES;

/// These lines of a text, in order.
#[derive(Default)]
pub(crate) struct Extras(Vec<Extra>);

struct Extra {
    line: usize,
    value: Value,
}

enum Value {
    Moves(Vec<Move>),
    Pairs(Vec<Step>),
    Goal(Goal),
    VisibleRows(usize),
    Rules(Vec<Rule>),
}

impl Extras {
    /// Takes a line if it has one of the keys. It is an error if the rest of that line cannot be read.
    pub(super) fn take(&mut self, line: usize, text: &str, span: Range<usize>) -> Result<bool, Error> {
        if let Some(goal) = published_goal(&text[span.clone()]) {
            self.0.push(Extra { line, value: Value::Goal(goal) });
            return Ok(true);
        }
        let Some((key, value)) = text[span.clone()].split_once([':', '：']) else { return Ok(false) };
        // `goal: .G....` is a row with a label.
        if value.trim().is_empty() || value.matches('.').count() > 1 && !value.contains(char::is_numeric) {
            return Ok(false);
        }
        let value_span = span.end - value.trim_start().len()..span.end;
        let at_value = |error: Error| error.at(value_span.clone());
        let value = match key.trim().to_lowercase().replace(['-', '_'], " ").as_str() {
            "moves" | "move" => Value::Moves(list(text, value_span, Move::parse_all)?),
            "pairs" | "pair" => Value::Pairs(list(text, value_span, Step::parse_all)?),
            "goal" | "goals" => Value::Goal(value.parse().map_err(at_value)?),
            "rules" | "rule" | "// puyo rules" => Value::Rules(Rule::parse_all(value).map_err(at_value)?),
            "visible rows" => {
                let refusal = |_| at_value(Error::syntax(message!("extras.visible-rows")));
                Value::VisibleRows(value.trim().parse().map_err(refusal)?)
            }
            _ => return Ok(false),
        };
        self.0.push(Extra { line, value });
        Ok(true)
    }

    pub(super) fn has_line(&self, line: usize) -> bool {
        self.0.binary_search_by_key(&line, |extra| extra.line).is_ok()
    }

    /// Gives each field its lines. The fields come in order, each with the number of its first line.
    pub(crate) fn join(&self, fields: Vec<(usize, Result<Document, Error>)>) -> Vec<Result<Document, Error>> {
        let (first_lines, mut documents): (Vec<usize>, Vec<_>) = fields.into_iter().unzip();
        let owners = self.owners(&first_lines);
        let turns = self.0.iter().zip(&owners).map(|(extra, owners)| extra.value.turns().saturating_mul(owners.len()));
        if turns.fold(0, usize::saturating_add) > MOST_TURNS {
            let message = message!("extras.too-many", limit = MOST_TURNS);
            return vec![Err(Error::new(ErrorKind::Limit, message))];
        }
        for (index, document) in documents.iter_mut().enumerate() {
            let own = self.0.iter().zip(&owners).filter(|(_, owners)| owners.contains(&index));
            if let Ok(read) = document
                && let Err(error) = apply(own.map(|(extra, _)| extra), read)
            {
                *document = Err(error);
            }
        }
        documents
    }

    /// The fields that each line is for. If some key stands in two places, as in a file of puzzles, each field has its
    /// own lines: those under it, or those above it if every field has that key above it. Otherwise, and for a key
    /// that stands only once above or below all the fields, a line is for every field.
    fn owners(&self, first_lines: &[usize]) -> Vec<Range<usize>> {
        // A line's place is the number of fields above it.
        let (count, place) =
            (first_lines.len(), |extra: &Extra| first_lines.partition_point(|&line| line < extra.line));
        let mut places_by_key: Vec<(_, usize, usize)> = Vec::new();
        for extra in &self.0 {
            match places_by_key.iter_mut().find(|(key, ..)| *key == discriminant(&extra.value)) {
                Some((_, _, last)) => *last = place(extra),
                None => places_by_key.push((discriminant(&extra.value), place(extra), place(extra))),
            }
        }
        let have_own_lines = places_by_key.iter().any(|(_, first, last)| first != last);
        let owners = |extra: &Extra| {
            let places = places_by_key.iter().find(|(key, ..)| *key == discriminant(&extra.value));
            let ((first, last), place) = (places.map_or((0, 0), |&(_, first, last)| (first, last)), place(extra));
            let stands_above_each = first == 0 && last + 1 == count;
            let stands_once_below_all = first == count && !matches!(extra.value, Value::Moves(_));
            if have_own_lines && stands_above_each {
                place..place + 1
            } else if have_own_lines && place > 0 && !stands_once_below_all {
                place - 1..place
            } else {
                0..count
            }
        };
        self.0.iter().map(owners).collect()
    }
}

impl Value {
    fn turns(&self) -> usize {
        match self {
            Self::Moves(moves) => moves.len(),
            Self::Pairs(steps) => steps.len(),
            Self::Goal(_) | Self::VisibleRows(_) | Self::Rules(_) => 0,
        }
    }
}

/// Parses this part of a text a word at a time, so that an error points at its word.
fn list<T>(text: &str, span: Range<usize>, parse: fn(&str) -> Result<Vec<T>, Error>) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    for word in words(&text[span]) {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        items.extend(parse(word).map_err(|error| error.at(start..start + word.len()))?);
    }
    Ok(items)
}

/// Only a URL brings moves, pairs or a goal of its own. The moves go on from those, and the rest replaces them.
fn apply<'a>(extras: impl Iterator<Item = &'a Extra>, document: &mut Document) -> Result<(), Error> {
    let (mut moves, mut steps, mut goal, mut rules) = (Vec::new(), Vec::new(), None, Vec::new());
    for Extra { line, value } in extras {
        match value {
            Value::Moves(more) => moves.extend_from_slice(more),
            Value::Pairs(more) => steps.extend_from_slice(more),
            Value::Goal(new) => {
                if goal.replace(new.clone()).is_some_and(|old| old != *new) {
                    let error = Error::syntax(message!("extras.second-goal", line));
                    return Err(error.with_help(message!("extras.second-goal-help")));
                }
            }
            Value::VisibleRows(rows) => rules.push(Rule::VisibleRows(*rows)),
            Value::Rules(more) => rules.extend_from_slice(more),
        }
    }
    let Document { unplayed, notes, .. } = document;
    if !moves.is_empty() && !document.moves.is_empty() {
        notes.push(Note::guess(message!("extras.moves-after-url")));
    }
    let plays_the_deal = unplayed.iter().zip(&moves).all(|(step, played)| step.is_played_by(played));
    if plays_the_deal {
        unplayed.drain(..moves.len().min(unplayed.len()));
    }
    if !plays_the_deal || !steps.is_empty() {
        if !steps.starts_with(unplayed) {
            notes.push(Note::left_out(message!("extras.other-pairs")));
        }
        *unplayed = steps;
    }
    document.moves.extend(moves);
    if let Some(goal) = goal {
        if document.goal.as_ref().is_some_and(|old| *old != goal) {
            notes.push(Note::left_out(message!("extras.other-goal")));
        }
        (document.goal, document.rules) = (Some(goal), document.rules.clone().with_wait_for_move(true));
    }
    document.rules = rules.into_iter().fold(document.rules.clone(), |rules, rule| rule.applied_to(rules));
    Ok(())
}

/// The lines that follow the rows, each after a line end. `unsaid` are the rules that the rows alone would have.
pub(crate) fn write(Document { rules, moves, unplayed, goal, .. }: &Document, unsaid: Rules) -> String {
    let unsaid = unsaid.with_visible_rows(rules.visible_rows()).with_wait_for_move(goal.is_some());
    let other_rules = Rule::differences(&unsaid, rules);
    let lines = [
        rules.visible_rows().map(|rows| format!("\nvisible rows: {rows}")),
        (!other_rules.is_empty()).then(|| format!("\nrules: {}", joined(other_rules, ", "))),
        (!moves.is_empty()).then(|| format!("\nmoves: {}", joined(moves, " "))),
        (!unplayed.is_empty()).then(|| format!("\npairs: {}", joined(unplayed, " "))),
        goal.as_ref().map(|goal| format!("\ngoal: {}", goal.text())),
    ];
    lines.into_iter().flatten().collect()
}
