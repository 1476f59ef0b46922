//! `puyo play`

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::edit;
use super::trace::ViewArgs;

use crate::cli::io::input::FieldArgs;
use crate::cli::options::DetailName;
use crate::cli::screen::player::{self, PlayerScreen};
use crate::cli::screen::terminal::{Options, Terminal};
use crate::cli::status::Status;
use crate::cli::words::{say, words};
use puyo::app::player::{Exit, Player};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "steps")]
    detail: DetailName,

    #[command(flatten)]
    view: ViewArgs,

    #[command(flatten)]
    field: FieldArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), say!("command.play.needs-terminal"));
    let mut scene = args.field.load()?;
    let note = args.view.trigger.apply(&mut scene);
    let notes = scene.notes().iter().map(|note| words().say(&note)).chain(note).collect();
    let screen = PlayerScreen::new(&args.field.source()?.title(), notes);
    let mut player = Player::new(&scene, args.detail.into(), args.view.coords())?;

    let exit = player::play(&mut player, screen, &mut Terminal::enter(Options { captures_mouse: false })?)?;
    if exit == Exit::Edit {
        edit::run_on(player.snapshot()?)?;
    }
    Ok(Status::Done)
}
