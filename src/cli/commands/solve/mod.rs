//! `puyo solve`

mod args;
mod deal;
mod every;
mod longest;

use anyhow::{Context, Result};

use self::args::Aim;
pub use self::args::Args;
use self::deal::Deal;
use crate::cli::status::Status;
use crate::cli::words::say;

pub fn run(args: &Args) -> Result<Status> {
    let deal = Deal::read(args)?;
    let goal = match &args.goal {
        Some(Aim::LongestChain) => return longest::run(args, &deal),
        Some(Aim::Goal(goal)) => goal,
        None => deal.scene.goal().with_context(|| say!("command.puzzle.no-goal"))?,
    };
    every::run(args, &deal, goal)
}
