//! What `solve` is asked.

use std::time::Duration;

use puyo::Goal;

use crate::cli::io::input::FieldArgs;
use crate::cli::options::{TextOrJson, Threads, parse, parse_seconds};
use crate::cli::puzzle::{Steps, parse_steps};
use crate::cli::words::say;

const EXAMPLES: &str = "\
Goals (N is exact, N+ is at least; a TARGET is all, colored, nuisance, red, green, ...):
  chain N                 clear TARGET            chain N and clear TARGET
  colors N                pop N [TARGET]          in one link
  groups N [TARGET]       connected N [TARGET]    in one link
  total-colors N          total-pop N [TARGET]    since the start
  chain max               the longest chain that the pairs can make

Examples:
  puyo solve \"https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03\"
  puyo solve field.txt --pairs \"RB GB\" --goal \"chain 3+\" --first --trace

The exit status is 1 if there is no solution, and 3 if the search was stopped before it found one.";

/// List every solution of a nazo puyo
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("field", |field| field.value_name("PUZZLE")))]
pub struct Args {
    /// The pairs, axis first, and drops of nuisance: "RB O:111111 GB" [default: the URL's]
    #[arg(long, value_parser = parse_steps, conflicts_with = "deal")]
    pub(super) pairs: Option<Steps>,

    /// What to achieve; see below [default: the URL's]
    #[arg(long, value_parser = parse_aim)]
    pub(super) goal: Option<Aim>,

    /// Stop at the first solution
    #[arg(long)]
    pub(super) first: bool,

    /// Also trace the first solution
    #[arg(long, conflicts_with = "format")]
    pub(super) trace: bool,

    /// Stop after this many seconds, and print what was found
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) timeout: Option<Duration>,

    /// A list to read, or JSON [default: text]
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
