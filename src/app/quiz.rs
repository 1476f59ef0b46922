//! A run of exercises, and how far a person has come in it.

use std::collections::BTreeMap;

use super::history::Id;
use super::learn::exercise::{Aim, Exercise};
use super::learn::ladder::{self, Round};
use super::learn::lesson::Lesson;
use super::progress::{Event, Progress, Standing};
use super::question::Topic;
use super::record::Record;
use super::refusal::{Result, ensure};
use super::share::title_in;
use super::source::Source;
use super::supply::Supply;
use crate::words::Message;
use crate::{Scene, message};

/// The ladder has no end, so one can go back only by this many puzzles.
const ROUNDS_KEPT: usize = 20;

pub struct Quiz {
    pub supply: Supply,
    pub index: usize,
    /// It is not there while it is being made.
    pub exercise: Option<Exercise>,
    /// The text of each other exercise in which moves were played, by its index.
    pub attempts: BTreeMap<usize, String>,
    /// The place in the history where hints were last asked for, and how many.
    pub hints: (Id, usize),
}

impl Quiz {
    /// Whether the person has done more than look at the first of something that the app itself offers.
    pub fn has_begun(&self) -> bool {
        let was_brought = matches!(self.supply, Supply::Collection(..)) || self.lesson().is_some_and(Lesson::is_own);
        self.index > 0 || !self.attempts.is_empty() || was_brought
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Supply::Lesson(lesson) = &self.supply { Some(lesson) } else { None }
    }

    pub fn round(&self) -> Option<&Round> {
        if let Supply::Ladder { rounds, .. } = &self.supply { rounds.get(&self.index) } else { None }
    }

    pub fn has_next(&self) -> bool {
        self.supply.count().is_none_or(|count| self.index + 1 < count)
    }

    /// Goes to an exercise, and gives it as far as it is solved. `left` is the attempt at the one that is left.
    pub fn turn_to(&mut self, index: usize, left: Option<String>, progress: &Progress, now: u64) -> Result<Record> {
        let last = if self.lesson().is_some() { message!("lesson.last") } else { message!("quiz.last") };
        ensure!(self.supply.count().is_none_or(|count| index < count), last);
        if let Supply::Ladder { rounds, .. } = &mut self.supply {
            let newest = rounds.last_key_value().map_or(0, |(&newest, _)| newest);
            ensure!(newest.saturating_sub(index) <= ROUNDS_KEPT, message!("ladder.forgotten"));
            if let Some(round) = ladder::return_for(index, rounds, progress, now) {
                rounds.insert(index, round);
            }
        }
        let tried = self.attempts.get(&index).map(|text| Source::new(text).record()).transpose()?;
        let exercise = self.supply.exercise(index)?;
        let (exercise, tried) = match (exercise, tried) {
            // A lesson may have changed since the attempt was stored.
            (Some(exercise), Some(tried)) if exercise.is_tried_in(&tried) => (Some(exercise), Some(tried)),
            (_, Some(tried)) if tried.scene.goal().is_some() && self.lesson().is_none() => {
                (Some(Exercise::puzzle(tried.scene.clone())?), Some(tried))
            }
            (exercise, _) => (exercise, None),
        };
        self.attempts.remove(&index);
        self.attempts.extend(left.map(|text| (self.index, text)));
        (self.index, self.exercise) = (index, exercise);
        self.forget_old_rounds();
        Ok(tried.or(self.exercise.as_ref().map(|exercise| exercise.start.clone())).unwrap_or_default())
    }

    /// Takes the puzzle that was made for an order.
    pub fn receive(&mut self, puzzle: Scene, order: Topic, progress: &Progress) -> Result<Record> {
        let exercise = self.exercise.insert(Exercise::puzzle(puzzle)?);
        if let (Supply::Ladder { rounds, .. }, Topic::Rung { difficulty, .. }) = (&mut self.supply, order) {
            rounds.insert(self.index, Round::new(exercise.name(), Some(difficulty), progress));
        }
        Ok(exercise.start.clone())
    }

    fn forget_old_rounds(&mut self) {
        if let Supply::Ladder { rounds, .. } = &mut self.supply {
            let is_kept = |index: &usize| self.index.saturating_sub(*index) <= ROUNDS_KEPT;
            rounds.retain(|index, _| is_kept(index));
            self.attempts.retain(|index, _| is_kept(index));
        }
    }

    /// Notes that the exercise was solved, or missed.
    pub fn note_outcome(&self, is_solved: bool, progress: &mut Progress, now: u64) {
        if let Some(round) = self.round().filter(|round| round.outcome(progress).is_none()) {
            progress.add_event(round.ended(is_solved, progress.stamp(now)));
        }
        if is_solved {
            self.note_standing(Standing::Alone, progress);
            match &self.supply {
                Supply::Lesson(lesson) => {
                    progress.add_event(Event::Step { lesson: lesson.id.clone(), step: self.index })
                }
                &Supply::Daily(day) => progress.add_event(Event::Daily { day }),
                _ => {}
            }
        }
    }

    pub fn note_hint(&self, progress: &mut Progress, now: u64) {
        self.note_standing(Standing::Hinted, progress);
        self.note_outcome(false, progress, now);
    }

    fn note_standing(&self, standing: Standing, progress: &mut Progress) {
        if let Some(puzzle) = self.puzzle() {
            progress.note(puzzle, standing);
        }
    }

    /// The exercise, if it is a puzzle in its own right.
    fn puzzle(&self) -> Option<&Scene> {
        let exercise = self.exercise.as_ref().filter(|exercise| exercise.aim == Aim::Goal && self.lesson().is_none());
        Some(&exercise?.start.scene)
    }

    pub fn heading(&self, progress: &Progress) -> Message {
        let number = self.index + 1;
        let puzzle = match &self.supply {
            Supply::Level { level, .. } => message!("quiz.of-level", level, number),
            Supply::Difficulty { difficulty, .. } => message!("quiz.of-difficulty", difficulty, number),
            Supply::Daily(_) => message!("quiz.daily"),
            Supply::Retries(names) => message!("retry.heading", number, count = names.len()),
            Supply::Lesson(lesson) => {
                message!("lesson.heading", title = lesson.title, number, count = lesson.steps.len())
            }
            Supply::Ladder { .. } => return self.heading_on_ladder(progress),
            Supply::Collection(_, puzzles) if puzzles.len() == 1 => message!("quiz.single"),
            Supply::Collection(source, puzzles) => {
                let solved = puzzles.iter().filter(|puzzle| progress.is_solved(puzzle)).count();
                let puzzle = message!("quiz.of-set", number, count = puzzles.len(), solved);
                match title_in(&source.text) {
                    Some(title) => message!("quiz.titled", title, puzzle),
                    None => puzzle,
                }
            }
        };
        match self.puzzle().and_then(|puzzle| progress.of(puzzle)) {
            Some(Standing::Alone) => message!("quiz.alone", puzzle),
            Some(Standing::Helped) => message!("quiz.helped", puzzle),
            _ => puzzle,
        }
    }

    fn heading_on_ladder(&self, progress: &Progress) -> Message {
        let rating = ladder::rating(progress);
        match self.round().map_or(Some(ladder::difficulty(progress)), |round| round.difficulty) {
            Some(difficulty) => message!("ladder.new", rating, difficulty),
            None if self.puzzle().is_some() => message!("ladder.again", rating),
            None => message!("ladder.mistake", rating),
        }
    }
}
