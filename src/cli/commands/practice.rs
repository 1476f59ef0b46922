//! `puyo practice`

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use puyo::Opening;

use super::edit::opening::WorkArgs;
use super::edit::session::{Session, host};
use crate::cli::options::parse;
use crate::cli::status::Status;
use crate::workbench::Editor;

const EXAMPLES: &str = "\
Examples:
  puyo practice                        Place the pairs of a random deal
  puyo practice --deal 34066           The game's deal with that number
  puyo practice --opening \"AA AB\"      A random deal that starts so

The arrows move, z and x turn, Down drops, c asks the coach, ? lists the keys.";

/// Place pairs on the game's own deals
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("field", |field| field.help("A game to go on with, as a file or a simulator's URL")))]
pub struct Args {
    /// How the deal starts. Letters stand for any different colours: "AA AB"
    #[arg(long, value_name = "PATTERN", value_parser = parse::<Opening>, conflicts_with_all = ["deal", "seed", "pairs", "field"])]
    opening: Option<Opening>,

    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), "`puyo practice` needs a terminal");
    let (record, store) = args.work.open(args.work.read()?)?;
    Session::new(Editor::practice(record, args.opening.clone(), host())?, store).run()
}
