//! Undo and redo, without limit.

use anyhow::Result;

use super::work::Work;

pub struct History {
    /// Each state with a number of its own, by which advice and saves are matched to it.
    states: Vec<(u64, Work)>,
    at: usize,
    numbers_used: u64,
}

impl History {
    pub fn new(work: Work) -> Self {
        Self { states: vec![(0, work)], at: 0, numbers_used: 0 }
    }

    pub fn work(&self) -> &Work {
        &self.states[self.at].1
    }

    pub fn number(&self) -> u64 {
        self.states[self.at].0
    }

    /// A change that fails, or changes nothing, leaves no trace.
    pub fn apply<T>(&mut self, change: impl FnOnce(&mut Work) -> Result<T>) -> Result<T> {
        let mut work = self.work().clone();
        let result = change(&mut work)?;
        let [old, new] = [self.work(), &work]
            .map(|work| (work.scene().field(), work.scene().moves(), work.scene().next_steps(), work.scene().goal()));
        if old != new {
            self.states.truncate(self.at + 1);
            self.numbers_used += 1;
            self.states.push((self.numbers_used, work));
            self.at += 1;
        }
        Ok(result)
    }

    /// Before the first change, it goes on back through the moves of the game that was opened.
    pub fn undo(&mut self) -> Result<bool> {
        if self.at > 0 {
            self.at -= 1;
            return Ok(true);
        }
        let Some(last) =
            self.work().scene().moves().iter().rposition(|played| !matches!(played, puyo::Move::Nuisance { .. }))
        else {
            return Ok(false);
        };
        let mut earlier = self.work().clone();
        earlier.take_back(last)?;
        self.numbers_used += 1;
        self.states.insert(0, (self.numbers_used, earlier));
        Ok(true)
    }

    pub fn redo(&mut self) -> bool {
        let has_more = self.at + 1 < self.states.len();
        self.at += usize::from(has_more);
        has_more
    }
}
