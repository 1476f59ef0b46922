//! `puyo generate`

mod args;
mod puzzles;
mod variants;

use anyhow::Result;

pub use self::args::Args;
use crate::cli::io::output;
use crate::cli::status::Status;

pub fn run(args: &Args) -> Result<Status> {
    output::to_stdout(|out| match args.level {
        Some(level) => puzzles::run(args, level, out),
        None => variants::run(args, out),
    })
}
