//! The ladder of puzzles. The rating, and what is due to come back, follow from the tries alone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::app::progress::{Event, Progress, Try};

pub const HIGHEST_DIFFICULTY: usize = 10;
/// A day in milliseconds.
pub const DAY: u64 = 24 * 60 * 60 * 1000;

/// The rating of one rung. Everyone starts at the foot of the first.
const RUNG: u32 = 100;
/// What the first, the second and each later success in a row gains.
const GAINS: [u32; 4] = [20, 30, 40, 50];
const LOSS: u32 = 60;
/// What was failed comes back after this many other puzzles, or after a day. Each new failure doubles both.
const WAIT: usize = 4;
/// The difficulty of the day's puzzle, from Thursday on, as 1 January 1970 was one.
const WEEK: [usize; 7] = [4, 5, 6, 6, 2, 3, 4];

/// One turn of the ladder, with the exercise that it set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub exercise: String,
    /// How often it had been tried before.
    pub tries: usize,
    /// Only a new puzzle has one, and only that moves the rating.
    pub difficulty: Option<usize>,
}

/// An exercise that waits to come back.
struct Debt {
    failures: u32,
    /// When it was last failed, as a time and as a number of tries.
    time: u64,
    turn: usize,
}

/// The rating after each try that moved it, the oldest first.
pub fn ratings(progress: &Progress) -> Vec<(&Try, u32)> {
    let (mut rating, mut streak) = (RUNG, 0);
    let rated = progress.tries().into_iter().filter(|tried| tried.difficulty.is_some()).map(|tried| {
        if tried.is_solved {
            rating = (rating + GAINS[streak.min(GAINS.len() - 1)]).min(RUNG * (HIGHEST_DIFFICULTY as u32 + 1) - 1);
            streak += 1;
        } else {
            (rating, streak) = ((rating - LOSS).max(RUNG), 0);
        }
        (tried, rating)
    });
    rated.collect()
}

pub fn rating(progress: &Progress) -> u32 {
    ratings(progress).last().map_or(RUNG, |&(_, rating)| rating)
}

pub fn difficulty(progress: &Progress) -> usize {
    (rating(progress) / RUNG) as usize
}

/// The rating before and after a round, if that was rated.
pub fn change(progress: &Progress, round: &Round) -> Option<(u32, u32)> {
    let ratings = ratings(progress);
    let at = ratings.iter().rposition(|(tried, _)| round.is_of(tried))?;
    Some((at.checked_sub(1).map_or(RUNG, |before| ratings[before].1), ratings[at].1))
}

/// The failed puzzles and one's own mistakes whose time has come, the longest waiting first.
pub fn returns_due(progress: &Progress, now: u64) -> Vec<&str> {
    let (tries, mut debts) = (progress.tries(), BTreeMap::<&str, Debt>::new());
    for event in progress.events() {
        if let Event::Mistake { time, exercise } = event {
            let turn = tries.partition_point(|tried| tried.time < *time);
            debts.entry(exercise).or_insert(Debt { failures: 1, time: *time, turn });
        }
    }
    for (turn, tried) in (1..).zip(&tries) {
        let failures = debts.remove(&*tried.exercise).map_or(0, |debt| debt.failures) + 1;
        if !tried.is_solved {
            debts.insert(&tried.exercise, Debt { failures, time: tried.time, turn });
        }
    }
    let mut due = Vec::from_iter(debts.into_iter().filter(|(_, debt)| {
        let doublings = (debt.failures - 1).min(6);
        tries.len() - debt.turn >= WAIT << doublings || now.saturating_sub(debt.time) >= DAY << doublings
    }));
    due.sort_by_key(|(_, debt)| debt.time);
    due.into_iter().map(|(exercise, _)| exercise).collect()
}

/// What is to come back at a place on the ladder that has no round yet. Two returns never follow each other.
pub fn return_for(index: usize, rounds: &BTreeMap<usize, Round>, progress: &Progress, now: u64) -> Option<Round> {
    let follows_return = rounds.range(..index).next_back().is_some_and(|(_, round)| round.difficulty.is_none());
    if follows_return || rounds.contains_key(&index) {
        return None;
    }
    let mut due = returns_due(progress, now).into_iter().map(|exercise| Round::new(exercise.into(), None, progress));
    // One that was skipped a moment ago is not offered again, and a damaged one must not block the ladder.
    due.find(|round| rounds.values().all(|offered| offered != round) && Exercise::named(&round.exercise).is_ok())
}

/// The difficulty and the seed of the puzzle of a day, which is counted from 1970 in UTC.
pub fn daily(day: u64) -> (usize, u64) {
    (WEEK[(day % 7) as usize], (1 << 40) + day)
}

impl Round {
    pub fn new(exercise: String, difficulty: Option<usize>, progress: &Progress) -> Self {
        let earlier = progress.tries().into_iter().filter(|tried| tried.exercise == exercise);
        let tries = earlier.map(|tried| tried.earlier + 1).max().unwrap_or(0);
        Self { exercise, tries, difficulty }
    }

    /// Only the first outcome of a round counts.
    pub fn outcome<'a>(&self, progress: &'a Progress) -> Option<&'a Try> {
        progress.tries().into_iter().find(|tried| self.is_of(tried))
    }

    pub fn ended(&self, is_solved: bool, time: u64) -> Event {
        let Self { exercise, tries, difficulty } = self.clone();
        Event::Try(Try { time, exercise, earlier: tries, difficulty, is_solved })
    }

    fn is_of(&self, tried: &Try) -> bool {
        (&tried.exercise, tried.earlier) == (&self.exercise, self.tries)
    }
}
