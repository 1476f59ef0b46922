//! `puyo edit`: the terminal's front end on the app.

mod advisor;
mod board;
mod dialogs;
pub mod opening;
pub mod progress;
pub mod session;
mod side;
pub mod store;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal};

use crate::cli::words::say;
use anyhow::{Result, ensure};
use puyo::Scene;

use self::opening::WorkArgs;
use self::session::{Session, host};
use self::store::Store;
use crate::cli::status::Status;
use puyo::app::App;
use puyo::app::options::RuleOptions;
use puyo::app::record::Record;
use puyo::app::shelf::Screen;

const EXAMPLES: &str = "\
Examples:
  puyo edit new.txt                    Start from an empty field
  puyo edit --deal 7                   Place the pairs of one of the game's deals
  puyo edit URL --at 20                Try a game again from move 20
  puyo edit puzzle.txt --pairs RB,GB --goal \"chain 3\"

The arrows move, r g b y p o paint, u undoes, s saves, ? lists the keys, q leaves.";

/// Build a chain, and see what it does as you go
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("field", |field| field.help("A file, which need not exist yet, or a simulator's URL")))]
pub struct Args {
    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), say!("editor.needs-terminal"));
    let (record, store) = args.work.open(args.work.read()?)?;
    Session::new(App::on(Screen::Build, record, None, args.work.rules(), host())?, store).run()
}

/// Edits a field that has no file yet.
pub fn run_on(scene: Scene) -> Result<Status> {
    let app = App::on(Screen::Build, Record::new(scene), None, RuleOptions::default(), host())?;
    Session::new(app, Store::default()).run()
}
