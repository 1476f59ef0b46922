//! What `generate` is asked, and how it prints a puzzle.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{ArgGroup, ValueEnum};
use puyo::{Goal, Notation, Scene};
use serde_json::json;

use crate::cli::io::json::{self, SCHEMA};
use crate::cli::options::{FieldOptions, TextOrJson, Threads, parse, parse_seconds};
use crate::cli::puzzle::{Steps, parse_steps};

const EXAMPLES: &str = "\
Examples:
  puyo generate --level 3 --count 10 > puzzles.txt
  puyo generate --level 2 --goal \"chain 5 and clear all\" --colors 3 --seed 1 --to full
  puyo generate --from \"https://ishikawapuyo.net/simu/pn.html?o00b00900_s101__u02\"

The exit status is 1 if there is no variant, or if the search gave up with fewer puzzles than --count.
It is 3 if the search was stopped, or gave up, before it found anything.";

/// Make nazo puyo that have one solution: new ones, or variants of yours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("task").required(true))]
pub struct Args {
    /// Make new puzzles of N pairs, from 1 to 6
    #[arg(long, value_name = "N", group = "task", conflicts_with_all = ["pairs", "FieldOptions"])]
    pub(super) level: Option<usize>,

    /// List variants of this puzzle, the least changed first: a file, a URL, or - for standard input
    #[arg(long, value_name = "PUZZLE", group = "task", conflicts_with_all = ["seed", "colors", "threads"])]
    pub(super) from: Option<PathBuf>,

    /// How many to print [default: 1 new puzzle, or every variant]
    #[arg(long, value_name = "N")]
    pub(super) count: Option<NonZeroUsize>,

    /// What to achieve, such as "chain 4" or "clear all" [default: a chain of the level + 2, or the puzzle's goal]
    #[arg(long, value_parser = parse::<Goal>)]
    pub(super) goal: Option<Goal>,

    /// Stop after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) timeout: Option<Duration>,

    /// How to write each puzzle
    #[arg(long, value_name = "NOTATION", default_value = "ishikawa", conflicts_with = "format")]
    to: PuzzleNotation,

    /// Text, or a line of JSON for each puzzle [default: text]
    #[arg(long)]
    format: Option<TextOrJson>,

    #[command(flatten)]
    pub(super) threads: Threads,

    /// The same seed gives the same puzzles [default: a random one, which is shown]
    #[arg(long, value_name = "N", help_heading = "New puzzles")]
    pub(super) seed: Option<u64>,

    /// How many colours, from 1 to 5 [default: 2 to 4]
    #[arg(long, value_name = "N", help_heading = "New puzzles")]
    pub(super) colors: Option<usize>,

    /// The pairs, axis first, and drops of nuisance: "RB O:111111 GB" [default: the puzzle's]
    #[arg(long, value_parser = parse_steps, conflicts_with = "deal", help_heading = "Variants")]
    pub(super) pairs: Option<Steps>,

    #[command(flatten)]
    pub(super) field: FieldOptions,
}

/// The notations that can hold pairs and a goal.
#[derive(Clone, Copy, ValueEnum)]
enum PuzzleNotation {
    /// A URL on each line
    Ishikawa,
    /// The field as text, with its pairs and goal
    Full,
}

impl Args {
    pub(super) fn wants_json(&self) -> bool {
        self.format == Some(TextOrJson::Json)
    }

    /// Prints a puzzle at once, so that nothing is lost if a long run is cut short.
    pub(super) fn write(&self, puzzle: &Scene, change: Option<&str>, out: &mut dyn Write) -> Result<()> {
        if self.wants_json() {
            let mut line = json!({ "schema": SCHEMA, "url": puzzle.write(Notation::Ishikawa)? });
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
