//! Hints for a puzzle. Each one that is asked for tells more than the last.

use crate::{Move, Placement, Side};
use anyhow::{Result, ensure};

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::{Answer, Hint};
use crate::app::progress::Standing;
use crate::app::question::Topic;
use crate::app::view::{Line, Tone};

// The first hint says whether the puzzle can still be solved. These are the later ones.
const COLUMN: usize = 2;
const PLACEMENT: usize = 3;
const SOLUTION: usize = 4;

impl Editor {
    /// How many hints have been asked for in this position.
    pub(super) fn hints_given(&self) -> usize {
        self.quiz
            .as_ref()
            .map(|quiz| quiz.hints)
            .filter(|&(at, _)| at == self.history.at())
            .map_or(0, |(_, count)| count)
    }

    pub(super) fn give_hint(&mut self) -> Result<()> {
        ensure!(!self.awaits_puzzle(), "the puzzle is still being made");
        ensure!(!self.is_solved(), "it is solved already");
        if self.waits_for(Topic::Hint, Action::Hint) {
            return Ok(());
        }
        let mut grade = self.hints_given() + 1;
        match self.hint().cloned() {
            Some(hint) if !hint.solution.is_empty() => {
                self.note_progress(Standing::Hinted);
                let rest = &hint.solution[hint.moves_kept..];
                if grade >= COLUMN {
                    self.go_to_move(hint.moves_kept)?;
                }
                if grade == PLACEMENT {
                    self.hand = first_placement(rest);
                } else if grade == SOLUTION {
                    self.play_solution(rest)?;
                }
            }
            _ => grade = 1,
        }
        if let Some(quiz) = self.quiz.as_mut().filter(|_| grade < SOLUTION) {
            quiz.hints = (self.history.at(), grade);
        }
        Ok(())
    }

    /// Where the hints say that the pair in hand goes, once they have said so much.
    pub(super) fn hinted_placement(&self) -> Option<Placement> {
        let hint = self.hint().filter(|_| self.hints_given() >= PLACEMENT)?;
        first_placement(hint.solution.get(hint.moves_kept..)?)
    }

    pub(super) fn hint_lines(&self) -> Vec<Line> {
        let (grade, played) = (self.hints_given(), self.work().scene().moves().len());
        let hint = match self.counsel.answer(Topic::Hint) {
            _ if grade == 0 => return Vec::new(),
            Some(Answer::Hint(hint)) => hint,
            Some(Answer::Refusal(refusal)) => return vec![Line::new(Tone::Faint, refusal)],
            _ => return vec![Line::new(Tone::Faint, "searching…")],
        };
        let (is_lost, lost_at) = (hint.moves_kept < played, hint.moves_kept + 1);
        let Some(placement) = first_placement(hint.solution.get(hint.moves_kept..).unwrap_or_default()) else {
            let text = match (hint.is_complete, is_lost) {
                (true, _) => "This puzzle has no solution.".into(),
                (false, false) => "The search did not finish, so it is not known whether this can be solved.".into(),
                (false, true) => format!("It was lost at move {lost_at} or before; the search did not finish."),
            };
            return vec![Line::new(Tone::Bad, text)];
        };
        if is_lost {
            let next = Line::new(Tone::Faint, "The next hint takes that move back.");
            return vec![
                Line::new(Tone::Bad, format!("It can no longer be solved: it was lost at move {lost_at}.")),
                next,
            ];
        }
        let (text, next) = match grade {
            COLUMN => (format!("Put this pair on {}.", columns(placement)), "shows how it is turned"),
            PLACEMENT => (format!("Put this pair where the field shows it: {placement}."), "plays the whole solution"),
            _ => ("It can still be solved.".into(), "names the column"),
        };
        vec![Line::new(Tone::Strong, text), Line::new(Tone::Faint, format!("The next hint {next}."))]
    }

    fn hint(&self) -> Option<&Hint> {
        if let Answer::Hint(hint) = self.counsel.answer(Topic::Hint)? { Some(hint) } else { None }
    }

    fn play_solution(&mut self, rest: &[Move]) -> Result<()> {
        let before = self.work().clone();
        // Any nuisance before the first of these pairs has fallen already.
        let rest = &rest[rest.iter().position(|played| played.placement().is_some()).unwrap_or(0)..];
        rest.iter().try_for_each(|played| self.history.play(played.clone()))?;
        self.note_if_solved();
        self.play_in_place(&before, rest)
    }
}

fn first_placement(moves: &[Move]) -> Option<Placement> {
    moves.iter().find_map(Move::placement)
}

fn columns(placement: Placement) -> String {
    match (placement.column(), placement.side()) {
        (column, Side::Left) => format!("columns {} and {column}", column - 1),
        (column, Side::Right) => format!("columns {column} and {}", column + 1),
        (column, _) => format!("column {column}"),
    }
}
