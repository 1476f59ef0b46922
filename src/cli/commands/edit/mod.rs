//! `puyo edit`: the terminal's front end on the app.

mod advisor;
mod board;
mod dialogs;
pub mod opening;
pub mod overview;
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

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), say!("editor.needs-terminal"));
    let (record, store) = args.work.open(args.work.read()?)?;
    Session::new(App::on(Screen::Build, record, None, args.work.rules(), args.work.host())?, store).run()
}

/// Edits a field that has no file yet.
pub fn run_on(scene: Scene) -> Result<Status> {
    let app = App::on(Screen::Build, Record::new(scene), None, RuleOptions::default(), host())?;
    Session::new(app, Store::default()).run()
}
