//! The quick way for bare runs of cells, which need no reader and are simulated together.

use std::io::Write;

use anyhow::Result;
use puyo::{Field, Rules};

use super::alphabet::Alphabet;
use super::row_13::Row13;
use super::turns::Turn;
use crate::cli::commands::run::style::Style;
use crate::cli::io::digits;
use crate::cli::io::result::{self, Label};
use crate::cli::words::words;

const MOST_WAITING: usize = 4096;

/// Lines that wait for their answers.
pub struct BareRuns<'a> {
    rules: &'a Rules,
    style: Style,
    fields: Vec<Field>,
    /// One for each field, if fields are printed.
    alphabets: Vec<Alphabet>,
    row_13: &'a Row13,
    /// Copies of the fields in which row 13 may matter, and the numbers of their lines.
    tall_fields: Vec<Field>,
    tall_lines: Vec<usize>,
}

impl<'a> BareRuns<'a> {
    pub fn new(rules: &'a Rules, style: Style, row_13: &'a Row13) -> Self {
        let (alphabets, tall_fields, tall_lines) = Default::default();
        Self { rules, style, fields: Vec::with_capacity(MOST_WAITING), alphabets, row_13, tall_fields, tall_lines }
    }

    /// Returns false for a line that needs the reader.
    #[inline]
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        let Ok(field) = Field::from_line(line) else { return false };
        if self.style == Style::Field {
            let Some(alphabet) = Alphabet::of(line) else { return false };
            self.alphabets.push(alphabet);
        }
        if has_row_13(line) && Row13::may_matter(&field, self.rules) {
            self.tall_fields.push(field.clone());
            self.tall_lines.push(number);
        }
        self.fields.push(field);
        true
    }

    pub fn is_full(&self) -> bool {
        self.fields.len() == MOST_WAITING
    }

    pub fn answer(&mut self, turn: &mut Turn) -> Result<()> {
        if self.fields.is_empty() {
            return Ok(());
        }
        if !self.tall_fields.is_empty() {
            self.row_13.count_fields(&self.tall_fields, &self.tall_lines, self.rules);
            self.tall_fields.clear();
            self.tall_lines.clear();
        }
        // A loop for each style, so that none pays for a part of the outcome that it does not print.
        let outcomes = || puyo::simulate_batch(&self.fields, self.rules);
        match self.style {
            Style::Json => {
                for field in &self.fields {
                    result::write(field, &puyo::replay(field, &[], self.rules)?, &Label::default(), turn.buffer()?);
                }
            }
            Style::Field => {
                for (outcome, alphabet) in outcomes().zip(&self.alphabets) {
                    let out = turn.buffer()?;
                    let start = out.len();
                    outcome.field().append_rows("/", out);
                    alphabet.respell(&mut out[start..]);
                    out.push(b'\n');
                }
            }
            Style::Chains => write_numbers(outcomes().map(|outcome| outcome.chains() as u64), turn.buffer()?),
            Style::Score => write_numbers(outcomes().map(|outcome| outcome.score()), turn.buffer()?),
            Style::Words => {
                for outcome in outcomes() {
                    writeln!(turn.buffer()?, "{}", words().say(&outcome))?;
                }
            }
        }
        self.fields.clear();
        self.alphabets.clear();
        Ok(())
    }
}

/// A quick look at the text, which rules out most lines.
#[inline]
fn has_row_13(line: &str) -> bool {
    const VISIBLE_CELLS: usize = 72;
    line.len() > VISIBLE_CELLS && !line.starts_with("......") && !line.starts_with("000000")
}

fn write_numbers(numbers: impl Iterator<Item = u64>, out: &mut Vec<u8>) {
    for number in numbers {
        digits::append(number, out);
        out.push(b'\n');
    }
}
