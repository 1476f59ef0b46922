//! One input for a contest problem, and what its judge expects.

use std::fmt;

use clap::ValueEnum;
use puyo::{Field, Rules};

use super::grid::Rows;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Task {
    Boj,
    Mooyo,
}

impl Task {
    pub fn other(self) -> Self {
        if self == Self::Boj { Self::Mooyo } else { Self::Boj }
    }

    pub fn width(self) -> usize {
        if self == Self::Boj { 6 } else { 10 }
    }

    /// The empty cell, and then the colours.
    pub fn alphabet(self) -> &'static [u8] {
        if self == Self::Boj { b".RGBYP" } else { b"0123456789" }
    }
}

/// As `--task` takes it.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Boj { "boj" } else { "mooyo" })
    }
}

/// Columns are stacks, so nothing can float.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    pub task: Task,
    /// Colours from 1, floor first.
    pub columns: Vec<Vec<u8>>,
    pub height: usize,
    pub pop: usize,
}

impl Case {
    pub fn is_legal(&self) -> bool {
        let fits =
            self.columns.len() == self.task.width() && self.columns.iter().all(|column| column.len() <= self.height);
        fits && match self.task {
            Task::Boj => (self.height, self.pop) == (12, 4),
            Task::Mooyo => (1..=100).contains(&self.height) && (1..=10 * self.height).contains(&self.pop),
        }
    }

    pub fn puyos(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    pub fn mirrored(&self) -> Self {
        Self { columns: self.columns.iter().rev().cloned().collect(), ..*self }
    }

    /// Each colour becomes the one `steps` later in the alphabet.
    pub fn recolored(&self, steps: u8) -> Self {
        let colors = self.task.alphabet().len() as u8 - 1;
        let column = |column: &Vec<u8>| column.iter().map(|color| (color - 1 + steps) % colors + 1).collect();
        Self { columns: self.columns.iter().map(column).collect(), ..*self }
    }

    pub fn grid(&self) -> Rows {
        let row = |row: usize| self.columns.iter().map(|column| column.get(row).copied().unwrap_or(0)).collect();
        (0..self.height).rev().map(row).collect()
    }

    pub fn input(&self) -> String {
        let header = if self.task == Task::Mooyo { format!("{} {}\n", self.height, self.pop) } else { String::new() };
        format!("{header}{}\n", self.spell(&self.grid()))
    }

    pub fn field(&self) -> Field {
        self.spell(&self.grid()).replace('0', ".").parse().expect("a case is a field")
    }

    pub fn rules(&self) -> Rules {
        Rules::default().with_pop(self.pop)
    }

    /// The same case with the cells of a settled field.
    fn with_field(&self, field: &Field) -> Self {
        let mut columns = vec![Vec::new(); self.columns.len()];
        for (pos, cell) in field.cells() {
            let color = self.task.alphabet()[1..].iter().position(|&letter| char::from(letter) == cell.letter());
            color.into_iter().for_each(|color| columns[pos.column() - 1].insert(0, color as u8 + 1));
        }
        Self { columns, ..*self }
    }

    /// The same case with the cells of a settled grid.
    pub fn with_grid(&self, grid: &Rows) -> Self {
        let column = |x: usize| grid.iter().rev().map(|row| row[x]).filter(|&color| color != 0).collect();
        Self { columns: (0..self.columns.len()).map(column).collect(), ..*self }
    }

    pub fn links(&self) -> usize {
        puyo::simulate(&self.field(), &self.rules()).chains()
    }

    pub fn right_answer(&self) -> String {
        let outcome = puyo::simulate(&self.field(), &self.rules());
        self.answer(outcome.chains(), &self.with_field(outcome.field()).grid())
    }

    /// What a program would print that found this many links and this final grid.
    pub fn answer(&self, chains: impl ToString, grid: &Rows) -> String {
        if self.task == Task::Boj { chains.to_string() } else { self.spell(grid) }
    }

    /// Judges forgive white space at the ends of lines, and nothing else.
    pub fn parse_answer(&self, output: &str) -> Option<String> {
        let lines: Vec<&str> = output.trim().lines().map(str::trim_end).collect();
        let is_row = |line: &&str| line.len() == self.task.width() && line.bytes().all(|byte| byte.is_ascii_digit());
        let is_well_formed = match self.task {
            Task::Boj => matches!(lines[..], [line] if line.parse::<i64>().is_ok()),
            Task::Mooyo => lines.len() == self.height && lines.iter().all(is_row),
        };
        is_well_formed.then(|| lines.join("\n"))
    }

    fn spell(&self, grid: &Rows) -> String {
        let row =
            |row: &Vec<u8>| row.iter().map(|&color| char::from(self.task.alphabet()[usize::from(color)])).collect();
        grid.iter().map(row).collect::<Vec<String>>().join("\n")
    }
}
