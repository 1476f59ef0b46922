//! `puyo practice`

use std::io::{self, IsTerminal};

use crate::cli::words::say;
use anyhow::{Result, ensure};
use puyo::Opening;

use super::edit::opening::WorkArgs;
use super::edit::progress;
use super::edit::session::{Session, host};
use super::edit::store::Store;
use crate::cli::io::messages;
use crate::cli::options::parse;
use crate::cli::status::Status;
use puyo::app::Action;
use puyo::app::App;
use puyo::app::progress::Progress;
use puyo::app::shelf::{PROGRESS_KEY, Screen, Stored};
use puyo::app::source::Source;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "PATTERN", value_parser = parse::<Opening>, conflicts_with_all = ["deal", "seed", "pairs", "field"])]
    opening: Option<Opening>,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    #[arg(conflicts_with_all = ["opening", "deal", "pairs", "goal", "field"])]
    level: Option<u8>,

    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), say!("editor.practice-needs-terminal"));
    let input = args.work.read()?;
    let run = if let Some(level) = args.level {
        Stored { level: Some(level.into()), seed: args.work.seed, ..Stored::default() }
    } else if input.records.len() > 1 {
        input.records.into_iter().try_for_each(|record| record.map(drop))?;
        Stored { collection: Some(input.text), ..Stored::default() }
    } else {
        let (record, store) = args.work.open(input)?;
        if record.scene.goal().is_none() {
            let app = App::on(Screen::Practise, record, args.opening.clone(), args.work.rules(), args.work.host())?;
            return Session::new(app, store).run();
        }
        Stored { collection: Some(Source::new(record.text()?)), ..Stored::default() }
    };
    let (progress, note) = progress::update(&Progress::default());
    let mut app = App::solving(&run, [(PROGRESS_KEY.into(), progress.to_string())].into(), host())?;
    if let Some(note) = note {
        messages::note(&note);
        app.act(Action::Say(note));
    }
    Session::new(app, Store::default()).run()
}
