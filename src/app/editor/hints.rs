//! Hints for an exercise. Each one that is asked for tells more than the last.

use crate::app::refusal::{Result, ensure};
use crate::message;
use crate::{Move, Placement, Side};

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::{Answer, Hint};
use crate::app::learn::exercise::Aim;
use crate::app::question::Topic;
use crate::app::view::{Line, Tone};

// Each hint in one position has the next grade.
const IDEA: usize = 1;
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
        ensure!(!self.awaits_puzzle(), message!("quiz.being-made"));
        ensure!(!self.is_solved(), message!("quiz.solved-already"));
        if self.waits_for(Topic::Hint, Action::Hint) {
            return Ok(());
        }
        let mut grade = self.next_grade();
        match self.hint().cloned() {
            Some(hint) if !hint.solution.is_empty() => {
                self.note_hint();
                // Outside a puzzle, the person has been told already that a move was wrong.
                if grade >= COLUMN || self.lesson().is_some() || *self.aim() != Aim::Goal {
                    self.take_back_to(hint.moves_kept)?;
                }
                let rest = &hint.solution[hint.moves_kept..];
                if grade >= PLACEMENT {
                    self.hand = first_placement(rest);
                }
                if grade == SOLUTION {
                    self.play_solution(rest)?;
                }
            }
            _ => grade = IDEA,
        }
        if let Some(quiz) = self.quiz.as_mut().filter(|_| grade < SOLUTION) {
            quiz.hints = (self.history.at(), grade);
        }
        Ok(())
    }

    fn take_back_to(&mut self, moves_kept: usize) -> Result<()> {
        let count = self.work().scene().moves().iter().skip(moves_kept).filter_map(Move::placement).count();
        if count > 0 {
            self.say(message!("hint.taken-back", count));
        }
        self.go_to_move(moves_kept)
    }

    /// A form takes many pairs, so its hints come to the point sooner.
    fn next_grade(&self) -> usize {
        match (self.hints_given(), self.aim()) {
            (IDEA, Aim::Build(_)) => PLACEMENT,
            (given, _) => given + 1,
        }
    }

    fn note_hint(&mut self) {
        if let Some(quiz) = &self.quiz {
            quiz.note_hint(&mut self.progress, self.now);
            self.has_new_progress = true;
        }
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
            Some(Answer::Refusal(refusal)) => return vec![self.line(Tone::Faint, refusal)],
            _ => return vec![self.line(Tone::Faint, message!("advice.searching"))],
        };
        let (is_lost, lost_at) = (hint.moves_kept < played, hint.moves_kept + 1);
        let Some(placement) = first_placement(hint.solution.get(hint.moves_kept..).unwrap_or_default()) else {
            let text = match (hint.is_complete, is_lost) {
                (true, _) => message!("hint.unsolvable"),
                (false, false) => message!("hint.unknown"),
                (false, true) => message!("hint.lost-by", number = lost_at),
            };
            return vec![self.line(Tone::Bad, text)];
        };
        if is_lost {
            let next = self.line(Tone::Faint, message!("hint.next-undoes"));
            return vec![self.line(Tone::Bad, message!("hint.lost-at", number = lost_at)), next];
        }
        let mut lines = match grade {
            COLUMN => vec![self.line(Tone::Strong, column_hint(placement))],
            PLACEMENT => {
                let shown = self.work().pair().map(|pair| pair.at(placement));
                vec![self.line_with(Tone::Strong, message!("hint.placement", placement), shown)]
            }
            _ => Vec::from_iter(hint.idea.iter().map(|idea| self.line(Tone::Strong, idea))),
        };
        if lines.is_empty() || grade == IDEA && played > 0 && *self.aim() == Aim::Goal {
            lines.insert(0, self.line(Tone::Plain, message!("hint.solvable")));
        }
        let next = match (self.next_grade(), self.aim()) {
            (COLUMN, _) => message!("hint.next-column"),
            (PLACEMENT, Aim::Build(_)) => message!("hint.next-place"),
            (PLACEMENT, _) => message!("hint.next-turn"),
            (_, Aim::Goal) => message!("hint.next-all"),
            _ => message!("hint.next-drops"),
        };
        lines.push(self.line(Tone::Faint, next));
        lines
    }

    pub(super) fn hint(&self) -> Option<&Hint> {
        if let Answer::Hint(hint) = self.counsel.answer(Topic::Hint)? { Some(hint) } else { None }
    }

    /// Of a form, it plays only the pair in hand.
    fn play_solution(&mut self, rest: &[Move]) -> Result<()> {
        if *self.aim() != Aim::Goal {
            return self.place_pair();
        }
        // Any nuisance before the first of these pairs has fallen already.
        self.play_for_person(&rest[rest.iter().position(|played| played.placement().is_some()).unwrap_or(0)..])
    }
}

fn first_placement(moves: &[Move]) -> Option<Placement> {
    moves.iter().find_map(Move::placement)
}

fn column_hint(placement: Placement) -> crate::words::Message {
    match (placement.column(), placement.side()) {
        (right, Side::Left) => message!("hint.columns", left = right - 1, right),
        (left, Side::Right) => message!("hint.columns", left, right = left + 1),
        (column, _) => message!("hint.column", column),
    }
}
