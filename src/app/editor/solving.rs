//! The editor in its other mode: puzzles to solve, one after another, with nothing that gives the answer away.

use std::collections::BTreeMap;

use super::Editor;
use crate::app::answer::Answer;
use crate::app::history::History;
use crate::app::progress::{Progress, Standing};
use crate::app::question::Topic;
use crate::app::quiz::{Quiz, Supply};
use crate::app::record::Record;
use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::app::shelf::Stored;
use crate::app::source::Source;
use crate::app::workspace::Host;
use crate::{Scene, message};

impl Editor {
    /// Without an index, a collection opens at its first puzzle that is not solved.
    pub(in crate::app) fn solving(
        supply: Supply,
        index: Option<usize>,
        attempts: BTreeMap<usize, String>,
        progress: Progress,
        host: Host,
    ) -> Result<Self> {
        let first = match &supply {
            Supply::Collection(_, puzzles) => puzzles.iter().position(|puzzle| !progress.is_solved(puzzle)),
            Supply::Level { .. } => None,
        };
        let mut editor = Self::building(Vec::new(), Record::default(), None, host)?;
        editor.shows_advice = false;
        editor.quiz = Some(Quiz { supply, index: 0, progress, attempts, hints: (0, 0) });
        editor.go_to_puzzle(index.or(first).unwrap_or(0))?;
        Ok(editor)
    }

    pub fn is_solving(&self) -> bool {
        self.quiz.is_some()
    }

    /// The set of puzzles that is being solved: its text, and its puzzles.
    pub(in crate::app) fn set(&self) -> Option<(&str, &[Scene])> {
        let Supply::Collection(source, puzzles) = &self.quiz.as_ref()?.supply else { return None };
        Some((&source.text, puzzles))
    }

    /// A run stores one attempt at each puzzle, so the moves on a puzzle would be lost if it were changed.
    pub(super) fn ensure_changeable(&self) -> Result<()> {
        ensure!(!self.is_solving(), message!("quiz.fixed"));
        Ok(())
    }

    /// The run of puzzles, without the current one.
    pub(super) fn stored_run(&self) -> Stored {
        let Some(quiz) = &self.quiz else { return Stored::default() };
        let run =
            Stored { index: Some(quiz.index), attempts: Vec::from_iter(quiz.attempts.clone()), ..Stored::default() };
        match quiz.supply {
            Supply::Collection(ref source, _) => Stored { collection: Some(Source::clone(source)), ..run },
            Supply::Level { level, seed } => Stored { level: Some(level), seed: Some(seed), ..run },
        }
    }

    pub(in crate::app) fn learn_progress(&mut self, progress: Progress) {
        if let Some(quiz) = &mut self.quiz {
            quiz.progress = progress;
        }
    }

    /// The puzzle that is left keeps its moves.
    fn go_to_puzzle(&mut self, index: usize) -> Result<()> {
        let left = self.history.has_moves().then(|| self.record().text()).transpose()?;
        let quiz = self.quiz.as_mut().or_refuse(message!("quiz.none-open"))?;
        let tried = quiz.attempts.get(&index).map(|text| Source::new(text).record()).transpose()?;
        let record = match (tried.filter(|tried| tried.scene.goal().is_some()), &quiz.supply) {
            (Some(tried), _) => tried,
            (None, Supply::Collection(_, puzzles)) => {
                Record::new(puzzles.get(index).or_refuse(message!("quiz.last"))?.clone())
            }
            (None, Supply::Level { .. }) => Record::default(),
        };
        quiz.attempts.remove(&index);
        quiz.attempts.extend(left.map(|text| (quiz.index, text)));
        quiz.index = index;
        self.show_puzzle(&record)?;
        self.receive_puzzle()
    }

    /// Shows the current puzzle as far as the record has it solved.
    fn show_puzzle(&mut self, record: &Record) -> Result<()> {
        (self.history, self.hand) = (History::new(&[], record)?, None);
        if let Some(quiz) = &mut self.quiz {
            quiz.hints = (0, 0);
        }
        if record.scene.goal().is_some() {
            self.take_pair()?;
        }
        self.ask_questions();
        Ok(())
    }

    pub(super) fn turn_page(&mut self, direction: isize) -> Result<()> {
        let index = self.quiz.as_ref().and_then(|quiz| quiz.index.checked_add_signed(direction));
        self.go_to_puzzle(index.or_refuse(message!("quiz.first"))?)
    }

    /// The puzzle that is to be made: the current one or, while that is being solved, the next.
    pub(super) fn puzzle_to_make(&self) -> Option<Topic> {
        let quiz = self.quiz.as_ref()?;
        quiz.supply.order(quiz.index + usize::from(!self.awaits_puzzle()))
    }

    pub(super) fn awaits_puzzle(&self) -> bool {
        self.quiz.is_some() && self.work().scene().goal().is_none()
    }

    /// Shows the puzzle that is waited for, if it has been made.
    pub(super) fn receive_puzzle(&mut self) -> Result<()> {
        match self.puzzle_to_make().and_then(|topic| self.counsel.answer(topic)) {
            Some(Answer::Puzzle { text, .. }) if self.awaits_puzzle() => self.show_puzzle(&Source::new(text).record()?),
            _ => Ok(()),
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.quiz.is_some() && self.work().scene().verdict().is_some_and(|verdict| verdict.is_solved())
    }

    pub(super) fn note_if_solved(&mut self) {
        if self.is_solved() {
            self.note_progress(Standing::Alone);
        }
    }

    pub(super) fn note_progress(&mut self, standing: Standing) {
        if let Some(quiz) = &mut self.quiz {
            quiz.progress.note(self.history.work().scene(), standing);
            self.new_progress = Some(quiz.progress.clone());
        }
    }
}
