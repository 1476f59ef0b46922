//! The editor in its other mode: exercises, one after another, with nothing that gives the answer away.

use std::collections::BTreeMap;

use super::Editor;
use crate::app::answer::Answer;
use crate::app::history::History;
use crate::app::learn::exercise::{Aim, Exercise, Outcome, outcome_of_puzzle};
use crate::app::learn::lesson::Lesson;
use crate::app::progress::Progress;
use crate::app::question::Topic;
use crate::app::quiz::Quiz;
use crate::app::record::Record;
use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::app::shelf::Stored;
use crate::app::source::Source;
use crate::app::supply::Supply;
use crate::app::workspace::Host;
use crate::{Move, Scene, message};

impl Editor {
    /// Without an index, a run opens at its first exercise that is not done.
    pub(in crate::app) fn solving(
        supply: Supply,
        stored: &Stored,
        progress: Progress,
        now: u64,
        host: Host,
    ) -> Result<Self> {
        let current = stored.index.zip(stored.source.as_ref().map(|source| source.text.clone()));
        let attempts = BTreeMap::from_iter(stored.attempts.iter().cloned().chain(current));
        let mut index = stored.index.or(supply.first_to_do(&progress)).unwrap_or(0);
        if let Supply::Lesson(lesson) = &supply {
            // A link may have been made when the lesson had more steps.
            index = index.min(lesson.steps.len() - 1);
        }
        let quiz = Some(Quiz { supply, index: 0, exercise: None, attempts, hints: (0, 0) });
        let mut editor = Self {
            shows_advice: false,
            quiz,
            progress,
            now,
            ..Self::building(Vec::new(), Record::default(), None, host)?
        };
        editor.go_to_exercise(index)?;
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

    /// The text that opens this lesson again, at this step.
    pub fn lesson_text(&self) -> Option<String> {
        Some(self.lesson()?.text_at(self.quiz.as_ref()?.index))
    }

    pub(super) fn lesson(&self) -> Option<&Lesson> {
        self.quiz.as_ref()?.lesson()
    }

    pub(super) fn exercise(&self) -> Option<&Exercise> {
        self.quiz.as_ref()?.exercise.as_ref()
    }

    pub(super) fn aim(&self) -> &Aim {
        self.exercise().map_or(&Aim::Goal, |exercise| &exercise.aim)
    }

    /// A run stores one attempt at each exercise, so its moves would be lost if it were changed.
    pub(super) fn ensure_changeable(&self) -> Result<()> {
        ensure!(!self.is_solving(), message!("quiz.fixed"));
        Ok(())
    }

    /// The run, without the attempt at its current exercise.
    pub(super) fn stored_run(&self) -> Stored {
        let Some(quiz) = &self.quiz else { return Stored::default() };
        Stored { index: Some(quiz.index), attempts: Vec::from_iter(quiz.attempts.clone()), ..quiz.supply.stored() }
    }

    /// The exercise that is left keeps its moves. But a step of a lesson that is done starts afresh next time.
    fn go_to_exercise(&mut self, index: usize) -> Result<()> {
        let keeps_moves = self.history.has_moves() && !(self.lesson().is_some() && self.is_solved());
        let left = keeps_moves.then(|| self.record().text()).transpose()?;
        let quiz = self.quiz.as_mut().or_refuse(message!("quiz.none-open"))?;
        let record = quiz.turn_to(index, left, &self.progress, self.now)?;
        self.show_exercise(&record)?;
        self.receive_puzzle()
    }

    /// Shows the current exercise as far as the record has it solved.
    fn show_exercise(&mut self, record: &Record) -> Result<()> {
        (self.history, self.hand) = (History::new(&[], record)?, None);
        if let Some(quiz) = &mut self.quiz {
            quiz.hints = (0, 0);
        }
        if self.exercise().is_some() {
            self.take_pair()?;
        }
        self.ask_questions();
        Ok(())
    }

    pub(super) fn turn_page(&mut self, pages: isize) -> Result<()> {
        let index = self.quiz.as_ref().and_then(|quiz| quiz.index.checked_add_signed(pages.min(100)));
        let first = if self.lesson().is_some() { message!("lesson.first") } else { message!("quiz.first") };
        self.go_to_exercise(index.or_refuse(first)?)
    }

    /// The puzzle that is to be made: the current one or, while that is being solved, the next.
    pub(super) fn puzzle_to_make(&self) -> Option<Topic> {
        let quiz = self.quiz.as_ref()?;
        quiz.supply.order(quiz.index + usize::from(!self.awaits_puzzle()), &self.progress)
    }

    pub(super) fn awaits_puzzle(&self) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| quiz.exercise.is_none())
    }

    /// Shows the puzzle that is waited for, if it has been made.
    pub(super) fn receive_puzzle(&mut self) -> Result<()> {
        let Some(order) = self.puzzle_to_make().filter(|_| self.awaits_puzzle()) else { return Ok(()) };
        let (Some(Answer::Puzzle { text, .. }), Some(quiz)) = (self.counsel.answer(order), &mut self.quiz) else {
            return Ok(());
        };
        let record = quiz.receive(Source::new(text).record()?.scene, order, &self.progress)?;
        self.show_exercise(&record)
    }

    /// How the exercise stands, or the puzzle that is being written.
    pub(super) fn outcome(&self) -> Outcome {
        self.exercise().map_or_else(|| outcome_of_puzzle(self.work().scene()), |exercise| exercise.outcome(self.work()))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.is_solving() && matches!(self.outcome(), Outcome::Solved)
    }

    /// Whether the exercise takes no more pairs.
    pub(super) fn is_over(&self) -> bool {
        self.is_solving() && !matches!(self.outcome(), Outcome::Open)
    }

    pub(super) fn note_outcome(&mut self) {
        let (is_over, is_solved) = (self.is_over(), self.is_solved());
        if let Some(quiz) = self.quiz.as_ref().filter(|_| is_over) {
            quiz.note_outcome(is_solved, &mut self.progress, self.now);
            self.has_new_progress = true;
        }
    }

    /// The moves that are played for the person, if this is a step to watch.
    pub(super) fn script(&self) -> Option<&[Move]> {
        if let Aim::Watch(moves) = self.aim() { Some(moves) } else { None }
    }

    pub(super) fn watch(&mut self) -> Result<()> {
        self.history.go(self.history.start())?;
        let moves = self.script().unwrap_or_default().to_vec();
        self.play_for_person(&moves)
    }

    pub(super) fn play_for_person(&mut self, moves: &[Move]) -> Result<()> {
        let before = self.work().clone();
        moves.iter().try_for_each(|played| self.history.play(played.clone()))?;
        self.note_outcome();
        self.play_in_place(&before, moves)
    }
}
