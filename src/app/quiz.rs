//! A run of puzzles, and how far a person has come in it.

use std::collections::BTreeMap;

use super::history::Id;
use super::progress::{Progress, Standing};
use super::question::Topic;
use super::share::title_in;
use super::source::Source;
use crate::Scene;
use crate::app::refusal::{Result, ensure};
use crate::message;

/// Where puzzles come from.
pub enum Supply {
    Collection(Box<Source>, Vec<Scene>),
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
        for (number, record) in (1usize..).zip(source.records()) {
            let mut scene = record.map_err(|error| error.within(|cause| message!("quiz.unread", number, cause)))?.scene;
            scene.make_room();
            scene.set_rules(scene.rules().clone().with_hidden_row_by_default());
            scene.set_turns(Vec::new(), scene.steps())?;
            ensure!(scene.goal().is_some(), message!("quiz.no-goal", number));
            ensure!(!scene.next_steps().is_empty(), message!("quiz.no-pairs", number));
            ensure!(scene.field().to_game_size().is_some(), message!("quiz.wrong-size", number));
            puzzles.push(scene);
        }
        Ok(Self::Collection(source.clone().into(), puzzles))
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

    pub fn heading(&self, scene: &Scene) -> crate::words::Message {
        let number = self.index + 1;
        let puzzle = match &self.supply {
            Supply::Level { level, .. } => message!("quiz.of-level", level, number),
            Supply::Collection(_, puzzles) if puzzles.len() == 1 => message!("quiz.single"),
            Supply::Collection(source, puzzles) => {
                let solved = puzzles.iter().filter(|puzzle| self.progress.is_solved(puzzle)).count();
                let puzzle = message!("quiz.of-set", number, count = puzzles.len(), solved);
                match title_in(&source.text) {
                    Some(title) => message!("quiz.titled", title, puzzle),
                    None => puzzle,
                }
            }
        };
        match self.progress.of(scene) {
            Some(Standing::Alone) => message!("quiz.alone", puzzle),
            Some(Standing::Helped) => message!("quiz.helped", puzzle),
            _ => puzzle,
        }
    }
}
