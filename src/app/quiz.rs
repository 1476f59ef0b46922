//! A run of puzzles, and how far a person has come in it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::history::Id;
use super::progress::{Progress, Standing};
use super::question::Topic;
use super::source::Source;
use crate::Scene;

/// Where puzzles come from.
pub enum Supply {
    Collection(Source, Vec<Scene>),
    /// They are made as they are needed.
    Level {
        level: usize,
        seed: u64,
    },
}

pub struct Quiz {
    pub supply: Supply,
    pub index: usize,
    pub progress: Progress,
    /// The text of each other puzzle in which moves were played, by its index.
    pub attempts: BTreeMap<usize, String>,
    /// The place in the history where hints were last asked for, and how many.
    pub hints: (Id, usize),
}

impl Supply {
    /// Any moves that came with a puzzle are left out, since they may be its answer.
    pub fn collection(source: &Source) -> Result<Self> {
        let mut puzzles = Vec::new();
        for (number, record) in (1..).zip(source.records()) {
            let mut scene = record.with_context(|| format!("puzzle {number}"))?.scene;
            scene.make_room();
            scene.set_rules(scene.rules().clone().with_hidden_row_by_default());
            scene.set_turns(Vec::new(), scene.steps())?;
            ensure!(scene.goal().is_some(), "field {number} has no goal, so it is not a puzzle");
            ensure!(!scene.next_steps().is_empty(), "puzzle {number} has no pairs");
            ensure!(scene.field().to_game_size().is_some(), "puzzle {number} does not fit the game's 6×13 field");
            puzzles.push(scene);
        }
        Ok(Self::Collection(source.clone(), puzzles))
    }

    /// How to make the puzzle with this index, if it has to be made.
    pub fn order(&self, index: usize) -> Option<Topic> {
        let Self::Level { level, seed } = *self else { return None };
        Some(Topic::NewPuzzle { level, seed: seed.wrapping_add(index as u64) })
    }
}

impl Quiz {
    /// Whether the person has done more than look at the first of some new puzzles.
    pub fn has_begun(&self) -> bool {
        self.index > 0 || !self.attempts.is_empty() || matches!(self.supply, Supply::Collection(..))
    }

    pub fn heading(&self, puzzle: &Scene) -> String {
        let standing = match self.progress.of(puzzle) {
            Some(Standing::Alone) => ", solved alone",
            Some(Standing::Helped) => ", solved with help",
            _ => "",
        };
        match &self.supply {
            Supply::Level { level, .. } => format!("level {level}, puzzle {}{standing}", self.index + 1),
            Supply::Collection(_, puzzles) if puzzles.len() == 1 => format!("puzzle{standing}"),
            Supply::Collection(_, puzzles) => {
                let solved = puzzles.iter().filter(|puzzle| self.progress.is_solved(puzzle)).count();
                format!("puzzle {} of {}{standing} ({solved} done)", self.index + 1, puzzles.len())
            }
        }
    }
}
