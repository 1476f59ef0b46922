//! Where a run's exercises come from.

use std::collections::BTreeMap;

use super::learn::exercise::Exercise;
use super::learn::ladder::{self, HIGHEST_DIFFICULTY, Round};
use super::learn::lesson::Lesson;
use super::progress::Progress;
use super::question::Topic;
use super::refusal::{Result, ensure};
use super::shelf::Stored;
use super::source::Source;
use crate::{Language, Scene, message};

pub enum Supply {
    Collection(Box<Source>, Vec<Scene>),
    Lesson(Box<Lesson>),
    /// The names of the moments of one game.
    Retries(Vec<String>),
    /// These and the rest are made as they are needed.
    Level {
        level: usize,
        seed: u64,
    },
    Difficulty {
        difficulty: usize,
        seed: u64,
    },
    Daily(u64),
    /// It keeps what its latest rounds were, since that depended on the progress at their time.
    Ladder {
        seed: u64,
        rounds: BTreeMap<usize, Round>,
    },
}

impl Supply {
    /// `seed` is for a run that has none yet.
    pub fn of_puzzles(stored: &Stored, seed: u64) -> Result<Self> {
        let seed = stored.seed.unwrap_or(seed);
        Ok(if let Some(source) = &stored.collection {
            Self::collection(source)?
        } else if let Some(level) = stored.level {
            ensure!((1..=6).contains(&level), message!("quiz.bad-level"));
            Self::Level { level, seed }
        } else if let Some(difficulty) = stored.difficulty {
            let highest = HIGHEST_DIFFICULTY;
            ensure!((1..=highest).contains(&difficulty), message!("quiz.bad-difficulty", highest));
            Self::Difficulty { difficulty, seed }
        } else if let Some(day) = stored.day {
            Self::Daily(day)
        } else if !stored.retries.is_empty() {
            Self::Retries(stored.retries.clone())
        } else {
            Self::Ladder { seed, rounds: stored.rounds.iter().cloned().collect() }
        })
    }

    /// Without a text, it is the first lesson of the course that is not done.
    pub fn of_lesson(stored: &Stored, progress: &Progress, language: Language) -> Result<Self> {
        let next = || Lesson::reference(&Lesson::next_id(progress, language));
        let text = stored.collection.as_ref().map_or_else(next, |source| source.clone().unpacked().text);
        Ok(Self::Lesson(Lesson::read(&text, language)?.into()))
    }

    fn collection(source: &Source) -> Result<Self> {
        let mut puzzles = Vec::new();
        for (number, record) in (1usize..).zip(source.records()) {
            let scene = record.map_err(|error| error.within(|cause| message!("quiz.unread", number, cause)))?.scene;
            let scene = Exercise::puzzle(scene)?.start.scene;
            ensure!(scene.goal().is_some(), message!("quiz.no-goal", number));
            ensure!(!scene.next_steps().is_empty(), message!("quiz.no-pairs", number));
            ensure!(scene.field().to_game_size().is_some(), message!("quiz.wrong-size", number));
            puzzles.push(scene);
        }
        Ok(Self::Collection(source.clone().into(), puzzles))
    }

    pub fn stored(&self) -> Stored {
        let nothing = Stored::default();
        match *self {
            Self::Collection(ref source, _) => Stored { collection: Some(Source::clone(source)), ..nothing },
            Self::Lesson(ref lesson) => Stored { collection: Some(Source::new(&lesson.text)), ..nothing },
            Self::Retries(ref names) => Stored { retries: names.clone(), ..nothing },
            Self::Level { level, seed } => Stored { level: Some(level), seed: Some(seed), ..nothing },
            Self::Difficulty { difficulty, seed } => {
                Stored { difficulty: Some(difficulty), seed: Some(seed), ..nothing }
            }
            Self::Daily(day) => Stored { day: Some(day), ..nothing },
            Self::Ladder { seed, ref rounds } => {
                Stored { seed: Some(seed), rounds: Vec::from_iter(rounds.clone()), ..nothing }
            }
        }
    }

    /// How many exercises it has, unless it has no end.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Collection(_, puzzles) => Some(puzzles.len()),
            Self::Lesson(lesson) => Some(lesson.steps.len()),
            Self::Retries(names) => Some(names.len()),
            Self::Daily(_) => Some(1),
            Self::Level { .. } | Self::Difficulty { .. } | Self::Ladder { .. } => None,
        }
    }

    /// Where a run opens if it is not told: at the first exercise that is not done.
    pub fn first_to_do(&self, progress: &Progress) -> Option<usize> {
        match self {
            Self::Collection(_, puzzles) => puzzles.iter().position(|puzzle| !progress.is_solved(puzzle)),
            Self::Lesson(lesson) => lesson.at.or(lesson.first_to_do(progress)),
            _ => None,
        }
    }

    /// `None` if it has to be made.
    pub fn exercise(&self, index: usize) -> Result<Option<Exercise>> {
        match self {
            Self::Collection(_, puzzles) => puzzles.get(index).cloned().map(Exercise::puzzle).transpose(),
            Self::Lesson(lesson) => Ok(lesson.steps.get(index).cloned()),
            Self::Retries(names) => names.get(index).map(|name| Exercise::named(name)).transpose(),
            Self::Ladder { rounds, .. } => rounds.get(&index).map(|round| Exercise::named(&round.exercise)).transpose(),
            Self::Level { .. } | Self::Difficulty { .. } | Self::Daily(_) => Ok(None),
        }
    }

    /// How to make the puzzle with this index, if it has to be made.
    pub fn order(&self, index: usize, progress: &Progress) -> Option<Topic> {
        let own = |seed: u64| seed.wrapping_add(index as u64);
        let (difficulty, seed) = match *self {
            Self::Level { level, seed } => return Some(Topic::NewPuzzle { level, seed: own(seed) }),
            Self::Difficulty { difficulty, seed } => (difficulty, own(seed)),
            Self::Daily(day) if index == 0 => ladder::daily(day),
            Self::Ladder { seed, ref rounds } if !rounds.contains_key(&index) => {
                (ladder::difficulty(progress), own(seed))
            }
            _ => return None,
        };
        Some(Topic::Rung { difficulty, seed })
    }
}
