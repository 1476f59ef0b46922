//! A run of puzzles, and how far a person has come in it.

use anyhow::{Result, ensure};
use puyo::Scene;

use super::history::Id;
use super::progress::{Progress, Standing};
use super::question::Topic;

/// Where puzzles come from.
#[derive(Clone)]
pub enum Supply {
    Collection(Vec<Scene>),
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
    /// The place in the history where hints were last asked for, and how many.
    pub(super) hints: (Id, usize),
}

impl Supply {
    /// Any moves that came with a puzzle are left out, since they may be its answer.
    pub fn collection(scenes: Vec<Scene>) -> Result<Self> {
        let mut puzzles = Vec::new();
        for (number, mut scene) in (1..).zip(scenes) {
            scene.make_room();
            scene.set_rules(scene.rules().clone().with_hidden_row_by_default());
            scene.set_turns(Vec::new(), scene.steps())?;
            ensure!(scene.goal().is_some(), "field {number} has no goal, so it is not a puzzle");
            ensure!(!scene.next_steps().is_empty(), "puzzle {number} has no pairs");
            ensure!(scene.field().to_game_size().is_some(), "puzzle {number} does not fit the game's 6×13 field");
            puzzles.push(scene);
        }
        Ok(Self::Collection(puzzles))
    }

    /// How to make the puzzle with this index, if it has to be made.
    pub(super) fn order(&self, index: usize) -> Option<Topic> {
        let Self::Level { level, seed } = *self else { return None };
        Some(Topic::NewPuzzle { level, seed: seed.wrapping_add(index as u64) })
    }
}

impl Quiz {
    pub(super) fn heading(&self, puzzle: &Scene) -> String {
        let standing = match self.progress.of(puzzle) {
            Some(Standing::Alone) => ", solved alone",
            Some(Standing::Helped) => ", solved with help",
            _ => "",
        };
        match &self.supply {
            Supply::Level { level, .. } => format!("level {level}, puzzle {}{standing}", self.index + 1),
            Supply::Collection(puzzles) if puzzles.len() == 1 => format!("puzzle{standing}"),
            Supply::Collection(puzzles) => {
                let solved = puzzles.iter().filter(|puzzle| self.progress.is_solved(puzzle)).count();
                format!("puzzle {} of {}{standing} ({solved} done)", self.index + 1, puzzles.len())
            }
        }
    }
}
