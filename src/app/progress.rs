//! Which puzzles a person has solved, as text that is kept for ever.
//!
//! ```text
//! puyo progress 1
//! alone .B..../RRG... | RB GB | chain 3
//! ```

use std::collections::BTreeMap;
use std::fmt;

use crate::app::refusal::{Result, bail};
use crate::message;
use crate::{Goal, Scene};

use super::codes::spaced;

const HEADER: &str = "puyo progress ";
const VERSION: u32 = 1;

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<String, Standing>);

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
                (Some(Ok(VERSION)), _) => {}
                (Some(Ok(version)), _) if version > VERSION => bail!(message!("progress.later-version")),
                (_, Some(&(standing, _))) if is_name(name) => progress.raise(name.into(), standing),
                _ => is_damaged = true,
            }
        }
        Ok((progress, is_damaged))
    }

    pub fn of(&self, puzzle: &Scene) -> Option<Standing> {
        self.0.get(&name(puzzle)).copied()
    }

    pub fn is_solved(&self, puzzle: &Scene) -> bool {
        self.of(puzzle) >= Some(Standing::Helped)
    }

    pub fn note(&mut self, puzzle: &Scene, standing: Standing) {
        self.add(name(puzzle), standing);
    }

    /// Adds what happened later, perhaps in a program that did not know all of this.
    pub fn merge(&mut self, later: Self) {
        later.0.into_iter().for_each(|(name, standing)| self.add(name, standing));
    }

    /// Whoever has seen a hint can no longer solve that puzzle alone.
    fn add(&mut self, name: String, standing: Standing) {
        let had_help = matches!(self.0.get(&name), Some(Standing::Hinted | Standing::Helped));
        self.raise(name, if had_help { standing.min(Standing::Helped) } else { standing });
    }

    fn raise(&mut self, name: String, standing: Standing) {
        let known = self.0.entry(name).or_insert(standing);
        *known = standing.max(*known);
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}{VERSION}")?;
        self.0.iter().try_for_each(|(name, &standing)| writeln!(f, "{} {name}", WORDS[standing as usize].1))
    }
}

fn is_name(text: &str) -> bool {
    matches!(text.split(" | ").collect::<Vec<_>>()[..], [_, _, goal] if goal.parse::<Goal>().is_ok())
}

/// A puzzle is known by what it is, so it stays solved in whatever file or URL it comes.
fn name(puzzle: &Scene) -> String {
    let rows = puzzle.field().rows();
    let empty_rows = rows.iter().take_while(|row| row.trim_matches('.').is_empty()).count().min(rows.len() - 1);
    let goal = puzzle.goal().map(Goal::text).unwrap_or_default();
    format!("{} | {} | {goal}", rows[empty_rows..].join("/"), spaced(&puzzle.steps()))
}
