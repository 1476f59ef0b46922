//! What `generate` is asked, and how it prints a puzzle.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{ArgGroup, ValueEnum};
use puyo::{Goal, Notation, Puzzle, Scene, solve};
use serde_json::json;

use crate::cli::io::json::{self, SCHEMA};
use crate::cli::options::{FieldOptions, TextOrJson, Threads, parse, parse_seconds};
use crate::cli::puzzle::{Steps, parse_steps};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("task").required(true))]
pub struct Args {
    #[arg(long, value_name = "N", group = "task", conflicts_with_all = ["pairs", "FieldOptions"])]
    pub(super) level: Option<usize>,

    #[arg(long, value_name = "N", group = "task", conflicts_with_all = ["goal", "colors", "pairs", "FieldOptions"])]
    pub(super) difficulty: Option<usize>,

    #[arg(long, value_name = "PUZZLE", group = "task", conflicts_with_all = ["seed", "colors", "threads"])]
    pub(super) from: Option<PathBuf>,

    #[arg(long, value_name = "N")]
    pub(super) count: Option<NonZeroUsize>,

    #[arg(long, value_parser = parse::<Goal>)]
    pub(super) goal: Option<Goal>,

    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) timeout: Option<Duration>,

    #[arg(long, value_name = "NOTATION", default_value = "ishikawa", conflicts_with = "format")]
    to: PuzzleNotation,

    #[arg(long)]
    format: Option<TextOrJson>,

    #[command(flatten)]
    pub(super) threads: Threads,

    #[arg(long, value_name = "N", help_heading = "new-puzzles")]
    pub(super) seed: Option<u64>,

    #[arg(long, value_name = "N", help_heading = "new-puzzles")]
    pub(super) colors: Option<usize>,

    #[arg(long, value_parser = parse_steps, conflicts_with = "deal", help_heading = "variants")]
    pub(super) pairs: Option<Steps>,

    #[command(flatten)]
    pub(super) field: FieldOptions,
}

/// The notations that can hold pairs and a goal.
#[derive(Clone, Copy, ValueEnum)]
enum PuzzleNotation {
    Ishikawa,
    Full,
}

impl Args {
    pub(super) fn wants_json(&self) -> bool {
        self.format == Some(TextOrJson::Json)
    }

    /// Prints a puzzle at once, so that nothing is lost if a long run is cut short.
    pub(super) fn write(&self, puzzle: &Scene, change: Option<&str>, out: &mut dyn Write) -> Result<()> {
        if self.wants_json() {
            let url = puzzle.write(Notation::Ishikawa)?;
            let mut line = json!({ "schema": SCHEMA, "url": url, "difficulty": difficulty(puzzle)? });
            if let Some(change) = change {
                line["change"] = change.into();
            }
            json::write_line(out, &line)?;
        } else {
            match self.to {
                PuzzleNotation::Ishikawa => writeln!(out, "{}", puzzle.write(Notation::Ishikawa)?)?,
                // It takes two blank lines to part two fields.
                PuzzleNotation::Full => writeln!(out, "{}\n\n", puzzle.write(Notation::Full)?)?,
            }
        }
        Ok(out.flush()?)
    }
}

/// Every puzzle that is printed has one solution, so the solver can stop at the first.
fn difficulty(scene: &Scene) -> Result<Option<usize>> {
    let Some(goal) = scene.goal() else { return Ok(None) };
    let puzzle = Puzzle::new(scene.field(), &scene.steps(), goal, scene.rules())?;
    Ok(puzzle.difficulty(solve(&puzzle)?.next().as_slice()))
}
