//! `--input`: a file in the judge's own format becomes a case.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};

use super::case::{Case, Task};
use crate::cli::io::input::Source;
use crate::cli::words::say;

/// Many times the largest input.
const MOST_BYTES: u64 = 64 << 10;

/// The first line tells the task, unless `task` does.
pub fn read(source: Source, task: Option<Task>) -> Result<Case> {
    let mut bytes = Vec::new();
    source
        .open()?
        .take(MOST_BYTES)
        .read_to_end(&mut bytes)
        .with_context(|| say!("check.input.unreadable", file = source.name().to_string()))?;
    // This also reads the UTF-16 that PowerShell writes.
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let has_header = lines.first().is_some_and(|line| line.starts_with(|ch: char| ch.is_ascii_digit()));
    let task = task.unwrap_or(if has_header { Task::Mooyo } else { Task::Boj });
    parse(task, &lines)
        .with_context(|| say!("check.input.refused", file = source.name().to_string(), task = task.to_string()))
}

fn parse(task: Task, lines: &[&str]) -> Result<Case> {
    let (height, pop, rows) = match (task, lines) {
        (_, []) => bail!(say!("check.input.empty")),
        (Task::Boj, rows) => (12, 4, rows),
        (Task::Mooyo, [header, rows @ ..]) => match Vec::from_iter(header.split_whitespace().map(str::parse))[..] {
            [Ok(height), Ok(pop)] => (height, pop, rows),
            _ => bail!(say!("check.input.no-header")),
        },
    };
    let mut case = Case { task, columns: vec![Vec::new(); task.width()], height, pop };
    ensure!(case.is_legal(), say!("check.input.bad-header"));
    ensure!(rows.len() == height, say!("check.input.height", height, found = rows.len()));
    for (y, row) in rows.iter().enumerate().rev() {
        ensure!(row.chars().count() == task.width(), say!("check.input.width", y, width = task.width()));
        for (x, letter) in row.chars().enumerate() {
            match task.alphabet().iter().position(|&known| char::from(known) == letter) {
                None => {
                    let (letter, known) = (format!("{letter:?}"), task.alphabet().escape_ascii().to_string());
                    bail!(say!("check.input.letter", letter, y, x, known));
                }
                Some(0) => {}
                Some(color) => {
                    ensure!(case.columns[x].len() == height - 1 - y, say!("check.input.floats", y, x));
                    case.columns[x].push(color as u8);
                }
            }
        }
    }
    Ok(case)
}
