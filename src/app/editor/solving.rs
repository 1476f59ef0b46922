//! The editor in its other mode: puzzles to solve, one after another, with nothing that gives the answer away.

use super::{Editor, Host};
use crate::workbench::action::Effect;
use crate::workbench::answer::Answer;
use crate::workbench::history::History;
use crate::workbench::progress::{Progress, Standing};
use crate::workbench::question::Topic;
use crate::workbench::quiz::{Quiz, Supply};
use crate::workbench::record::Record;
use anyhow::{Context, Result};
use puyo::{Reader, Scene};

impl Editor {
    /// A collection opens at its first puzzle that is not solved.
    pub fn solving(supply: Supply, progress: Progress, host: Host) -> Result<Self> {
        let first = match &supply {
            Supply::Collection(puzzles) => puzzles.iter().position(|puzzle| !progress.is_solved(puzzle)),
            Supply::Level { .. } => None,
        };
        let mut editor = Self::new(Record::default(), host)?;
        editor.shows_advice = false;
        editor.quiz = Some(Quiz { supply, index: 0, progress, hints: (0, 0) });
        editor.go_to_puzzle(first.unwrap_or(0))?;
        Ok(editor)
    }

    pub fn go_to_puzzle(&mut self, index: usize) -> Result<()> {
        let quiz = self.quiz.as_mut().context("no puzzles are open")?;
        let record = match &quiz.supply {
            Supply::Collection(puzzles) => Record::new(puzzles.get(index).context("that was the last puzzle")?.clone()),
            Supply::Level { .. } => Record::default(),
        };
        quiz.index = index;
        self.show_puzzle(&record)?;
        self.receive_puzzle()
    }

    /// Shows the current puzzle as far as the record has it solved.
    pub fn show_puzzle(&mut self, record: &Record) -> Result<()> {
        (self.history, self.hand) = (History::new(record)?, None);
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
        self.go_to_puzzle(index.context("this is the first puzzle")?)
    }

    pub(super) fn open_puzzles(&mut self, scenes: Vec<Scene>) -> Result<()> {
        let progress = self.quiz.as_ref().map(|quiz| quiz.progress.clone()).unwrap_or_default();
        let opened = Self::solving(Supply::collection(scenes)?, progress, self.host)?;
        (self.quiz, self.history, self.hand) = (opened.quiz, opened.history, opened.hand);
        Ok(())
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
            Some(Answer::Puzzle { text, .. }) if self.awaits_puzzle() => {
                self.show_puzzle(&Record::read(Reader::new().read(text)?, "")?)
            }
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
            self.effects.push(Effect::Keep(quiz.progress.clone()));
        }
    }
}
