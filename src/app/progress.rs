//! What a person has done, as text that is kept for ever.
//!
//! ```text
//! puyo progress 2
//! alone .B..../RRG... | RB GB | chain 3
//! {"kind":"step","lesson":"stairs","step":0}
//! ```
//!
//! Version 1 has only lines of the first kind, which say how a puzzle stands. Each of the others is an [`Event`].
//! No event is ever changed or removed, so two texts merge into the union of their events. Ratings and bests are
//! worked out from that.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::learn::exercise::name_of;
use super::learn::game::Target;
use crate::app::refusal::{Result, bail};
use crate::message;
use crate::{Goal, Scene};

const HEADER: &str = "puyo progress ";
const VERSION: u32 = 2;

/// A better standing is never replaced by a worse one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Not solved yet, and a hint has been seen.
    Hinted,
    Helped,
    Alone,
}

const WORDS: [(Standing, &str); 3] =
    [(Standing::Hinted, "hinted"), (Standing::Helped, "helped"), (Standing::Alone, "alone")];

/// Events of one kind sort by their time, which is in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    /// A step of a lesson was done. Steps count from 0.
    Step {
        lesson: String,
        step: usize,
    },
    Try(Try),
    /// The puzzle of a day was solved. Days count from 1970, in UTC.
    Daily {
        day: u64,
    },
    /// This target was chosen for the games to come.
    Target {
        time: u64,
        target: Option<Target>,
    },
    Game(Played),
    /// A game had a mistake, which is to come back as the exercise of this name.
    Mistake {
        time: u64,
        exercise: String,
    },
}

/// How a round of the ladder ended. A hint ends it unsolved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Try {
    pub time: u64,
    pub exercise: String,
    /// How many rounds had set that exercise before.
    pub earlier: usize,
    /// Only a try that is rated has one.
    pub difficulty: Option<usize>,
    pub is_solved: bool,
}

/// A result of a game. All results with the same time are of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    pub time: u64,
    pub links: usize,
    pub score: u64,
    pub target: Option<Target>,
    pub is_success: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    standings: BTreeMap<String, Standing>,
    events: BTreeSet<Event>,
}

impl Progress {
    /// Also returns whether any line was damaged. The others are read all the same.
    ///
    /// A text from a later version is an error, and must not be written over.
    pub fn read(text: &str) -> Result<(Self, bool)> {
        // Every line is written with its end, so a last line without one was cut off.
        let (mut progress, mut is_damaged) = (Self::default(), !text.is_empty() && !text.ends_with('\n'));
        for line in text.trim_start_matches('\u{FEFF}').lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (word, name) = line.split_once(' ').unwrap_or_default();
            match (line.strip_prefix(HEADER).map(str::parse::<u32>), WORDS.iter().find(|(_, known)| *known == word)) {
                (Some(Ok(1..=VERSION)), _) => {}
                (Some(Ok(version)), _) if version > VERSION => bail!(message!("progress.later-version")),
                (_, Some(&(standing, _))) if is_name(name) => progress.raise(name.into(), standing),
                _ => match serde_json::from_str(line) {
                    Ok(event) => progress.add_event(event),
                    Err(_) => is_damaged = true,
                },
            }
        }
        Ok((progress, is_damaged))
    }

    pub fn of(&self, puzzle: &Scene) -> Option<Standing> {
        self.standings.get(&name_of(puzzle)).copied()
    }

    pub fn is_solved(&self, puzzle: &Scene) -> bool {
        self.of(puzzle) >= Some(Standing::Helped)
    }

    pub fn puzzles_solved(&self) -> usize {
        self.standings.values().filter(|&&standing| standing >= Standing::Helped).count()
    }

    pub fn note(&mut self, puzzle: &Scene, standing: Standing) {
        self.add(name_of(puzzle), standing);
    }

    pub fn add_event(&mut self, event: Event) {
        self.events.insert(event);
    }

    /// Adds what happened later, perhaps in a program that did not know all of this.
    pub fn merge(&mut self, mut later: Self) {
        later.standings.into_iter().for_each(|(name, standing)| self.add(name, standing));
        self.events.append(&mut later.events);
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.events.iter()
    }

    /// The time for a new event. It is later than all others, even if the clock has gone back.
    pub fn stamp(&self, now: u64) -> u64 {
        let times = self.events().filter_map(|event| match event {
            Event::Step { .. } | Event::Daily { .. } => None,
            Event::Try(Try { time, .. }) | Event::Game(Played { time, .. }) => Some(time),
            Event::Target { time, .. } | Event::Mistake { time, .. } => Some(time),
        });
        times.map(|time| time.saturating_add(1)).fold(now, u64::max)
    }

    pub fn has_done(&self, lesson: &str, step: usize) -> bool {
        self.events.contains(&Event::Step { lesson: lesson.into(), step })
    }

    pub fn has_solved_daily(&self, day: u64) -> bool {
        self.events.contains(&Event::Daily { day })
    }

    /// The oldest comes first. If two programs ended the same round, only the first of them counts.
    pub fn tries(&self) -> Vec<&Try> {
        let mut seen = HashSet::new();
        let all = self.events().filter_map(|event| if let Event::Try(tried) = event { Some(tried) } else { None });
        all.filter(|tried| seen.insert((&tried.exercise, tried.earlier))).collect()
    }

    /// Each game once, with the best of its results. The oldest comes first.
    pub fn games(&self) -> Vec<Played> {
        let all = self.events().filter_map(|event| if let Event::Game(played) = event { Some(*played) } else { None });
        let best = |one: Played, other: Played| Played {
            links: one.links.max(other.links),
            score: one.score.max(other.score),
            is_success: one.is_success || other.is_success,
            ..one
        };
        let all = Vec::from_iter(all);
        all.chunk_by(|one, other| one.time == other.time).filter_map(|it| it.iter().copied().reduce(best)).collect()
    }

    /// The target of a new game.
    pub fn target(&self) -> Option<Target> {
        let chosen = |event: &Event| if let Event::Target { target, .. } = event { Some(*target) } else { None };
        self.events().rev().find_map(chosen).unwrap_or(Some(Target::GENTLE))
    }

    /// Whoever has seen a hint can no longer solve that puzzle alone.
    fn add(&mut self, name: String, standing: Standing) {
        let had_help = matches!(self.standings.get(&name), Some(Standing::Hinted | Standing::Helped));
        self.raise(name, if had_help { standing.min(Standing::Helped) } else { standing });
    }

    fn raise(&mut self, name: String, standing: Standing) {
        let known = self.standings.entry(name).or_insert(standing);
        *known = standing.max(*known);
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}{VERSION}")?;
        self.standings.iter().try_for_each(|(name, &standing)| writeln!(f, "{} {name}", WORDS[standing as usize].1))?;
        self.events().try_for_each(|event| writeln!(f, "{}", serde_json::to_string(event).map_err(|_| fmt::Error)?))
    }
}

fn is_name(text: &str) -> bool {
    matches!(text.split(" | ").collect::<Vec<_>>()[..], [_, _, goal] if goal.parse::<Goal>().is_ok())
}
