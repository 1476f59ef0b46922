//! The quick way for bare runs of cells, which need no reader and are simulated together.

use std::io::Write;

use anyhow::Result;
use puyo::{Field, Rules};

use super::alphabet::Alphabet;
use super::turns::Turn;
use crate::cli::commands::run::style::Style;
use crate::cli::io::digits;
use crate::cli::io::result::{self, Label};

const MOST_WAITING: usize = 4096;

/// Lines that wait for their answers.
pub struct BareRuns<'a> {
    rules: &'a Rules,
    style: Style,
    fields: Vec<Field>,
    /// One for each field, if fields are printed.
    alphabets: Vec<Alphabet>,
}

impl<'a> BareRuns<'a> {
    pub fn new(rules: &'a Rules, style: Style) -> Self {
        Self { rules, style, fields: Vec::with_capacity(MOST_WAITING), alphabets: Vec::new() }
    }

    /// Returns false for a line that needs the reader.
    #[inline]
    pub fn take(&mut self, line: &str) -> bool {
        let Ok(field) = Field::from_line(line) else { return false };
        if self.style == Style::Field {
            let Some(alphabet) = Alphabet::of(line) else { return false };
            self.alphabets.push(alphabet);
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
                    writeln!(turn.buffer()?, "{outcome}")?;
                }
            }
        }
        self.fields.clear();
        self.alphabets.clear();
        Ok(())
    }
}

fn write_numbers(numbers: impl Iterator<Item = u64>, out: &mut Vec<u8>) {
    for number in numbers {
        digits::append(number, out);
        out.push(b'\n');
    }
}
