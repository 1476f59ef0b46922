//! The options that turn a field into a puzzle.

use puyo::app::options::Options;
use puyo::{Goal, Step};

use crate::cli::options::{parse, with_help};

#[derive(clap::Args)]
pub struct PuzzleOptions {
    #[arg(long, value_parser = parse_steps, conflicts_with = "deal")]
    pairs: Option<Steps>,

    #[arg(long, value_parser = parse::<Goal>)]
    goal: Option<Goal>,
}

/// One argument that holds many steps.
#[derive(Clone)]
pub struct Steps(pub Vec<Step>);

pub fn parse_steps(text: &str) -> Result<Steps, String> {
    Step::parse_all(text).map(Steps).map_err(|error| with_help(&error))
}

impl PuzzleOptions {
    pub fn added_to(&self, options: Options) -> Options {
        Options { pairs: self.pairs.clone().map(|Steps(steps)| steps), goal: self.goal.clone(), ..options }
    }
}
