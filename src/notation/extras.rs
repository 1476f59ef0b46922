//! What goes with a field besides its rows, each on a line of its own: `moves: RB3U`, `pairs: GG RB`,
//! `goal: chain 3`, `visible rows: 12`.

use super::text::glyph::{self, Line};
use crate::english::joined;
use crate::error::Error;
use crate::game::goal::Goal;
use crate::game::moves::Move;
use crate::game::step::Step;
use crate::notation::document::Document;
use crate::notation::moves::run_of_colors;

#[derive(Clone, Default)]
pub(super) struct Extras {
    moves: Vec<Move>,
    steps: Vec<Step>,
    goal: Option<Goal>,
    visible_rows: Option<usize>,
}

impl Extras {
    /// Takes these lines out. One that only looks like them, such as `moves: 12`, is left to the page.
    pub(super) fn take(lines: &mut Vec<Line>, text: &str) -> Result<Self, Error> {
        let (mut extras, mut failure) = (Self::default(), None);
        lines.retain(|line| {
            let span = glyph::span(line.trimmed());
            let taken = text
                .get(span.clone())
                .and_then(|line| line.split_once(':'))
                .map_or(Ok(false), |(key, value)| extras.add(key, value));
            taken.map_err(|error| failure.get_or_insert(error.at(span))).is_ok_and(|is_taken| !is_taken)
        });
        failure.map_or(Ok(extras), Err)
    }

    fn add(&mut self, key: &str, value: &str) -> Result<bool, Error> {
        let words = || value.split([' ', ',']).filter(|word| word.contains(char::is_alphabetic));
        match key.to_lowercase().as_str() {
            "moves" if words().any(|word| word.parse::<Move>().is_ok()) => self.moves.extend(Move::parse_all(value)?),
            "pairs" if words().any(|word| word.parse::<Step>().is_ok() || run_of_colors(word).is_some()) => {
                self.steps.extend(Step::parse_all(value)?)
            }
            "goal" if let Ok(goal) = value.parse() => self.goal = Some(goal),
            "visible rows" if let Ok(rows) = value.trim().parse() => self.visible_rows = Some(rows),
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn join(&self, document: Document) -> Document {
        let Self { moves, steps, goal, visible_rows } = self.clone();
        let visible_rows = visible_rows.or(document.rules.visible_rows());
        let rules = document.rules.with_visible_rows(visible_rows).with_wait_for_move(goal.is_some());
        Document { rules, moves, unplayed: steps, goal, ..document }
    }
}

/// The lines that follow the rows, each after a line end.
pub(crate) fn write(Document { field, rules, moves, unplayed, goal, .. }: &Document) -> String {
    let lines = [
        rules.visible_rows().filter(|&rows| rows < field.height()).map(|rows| format!("\nvisible rows: {rows}")),
        (!moves.is_empty()).then(|| format!("\nmoves: {}", joined(moves, " "))),
        (!unplayed.is_empty()).then(|| format!("\npairs: {}", joined(unplayed, " "))),
        goal.as_ref().map(|goal| format!("\ngoal: {}", goal.text())),
    ];
    lines.into_iter().flatten().collect()
}
