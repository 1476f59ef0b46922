//! `puyo generate`

mod args;
mod puzzles;
mod variants;

use anyhow::Result;

pub use self::args::Args;
use self::puzzles::Scale;
use crate::cli::io::output;
use crate::cli::status::Status;

pub fn run(args: &Args) -> Result<Status> {
    output::to_stdout(|out| match (args.level, args.difficulty) {
        (Some(level), _) => puzzles::run(args, Scale::Level(level), out),
        (_, Some(difficulty)) => puzzles::run(args, Scale::Difficulty(difficulty), out),
        (None, None) => variants::run(args, out),
    })
}
