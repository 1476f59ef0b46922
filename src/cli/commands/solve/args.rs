//! What `solve` is asked.

use std::time::Duration;

use puyo::Goal;

use crate::cli::io::input::FieldArgs;
use crate::cli::options::{TextOrJson, Threads, parse, parse_seconds};
use crate::cli::puzzle::{Steps, parse_steps};
use crate::cli::words::say;

#[derive(clap::Args)]
#[command(mut_arg("field", |field| field.value_name("PUZZLE")))]
pub struct Args {
    #[arg(long, value_parser = parse_steps, conflicts_with = "deal")]
    pub(super) pairs: Option<Steps>,

    #[arg(long, value_parser = parse_aim)]
    pub(super) goal: Option<Aim>,

    #[arg(long)]
    pub(super) first: bool,

    #[arg(long, conflicts_with = "format")]
    pub(super) trace: bool,

    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) timeout: Option<Duration>,

    #[arg(long)]
    pub(super) format: Option<TextOrJson>,

    #[command(flatten)]
    pub(super) threads: Threads,

    #[command(flatten)]
    pub(super) field: FieldArgs,
}

/// The longest chain is no [`Goal`]: a move cannot be judged by it, and no URL can hold it.
#[derive(Clone)]
pub(super) enum Aim {
    Goal(Goal),
    LongestChain,
}

fn parse_aim(text: &str) -> Result<Aim, String> {
    match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["chain", "max"] => Ok(Aim::LongestChain),
        ["chain", "max", ..] => Err(say!("command.value.chain-max")),
        _ => parse(text).map(Aim::Goal),
    }
}
