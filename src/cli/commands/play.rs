//! `puyo play`

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::edit;
use super::trace::ViewArgs;
use crate::cli::io::input::FieldArgs;
use crate::cli::io::output;
use crate::cli::options::DetailName;
use crate::cli::screen::player::{self, Player};
use crate::cli::screen::terminal::{Options, Terminal};
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  puyo play field.txt
  puyo play field.txt --detail cells     Follow each recursive call
  puyo play field.txt --fire             Set off a chain that waits for its trigger

Right and Left step, Space plays, e edits, ? lists the keys, q leaves.";

/// Step through a chain with the keyboard
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How much of the engine's work to show at first; the d key changes it
    #[arg(long, default_value = "steps")]
    detail: DetailName,

    #[command(flatten)]
    view: ViewArgs,

    #[command(flatten)]
    field: FieldArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), "`puyo play` needs a terminal; `puyo trace` prints the same snapshots");
    let mut scene = args.field.load()?;
    let note = args.view.apply(&mut scene);
    let mut player = Player::new(&scene, args.field.source()?.title(), args.detail.into(), output::has_color())?;
    player.set_coords(args.view.coords());
    player.notes.extend(note.map(|note| format!("note: {note}")));

    player::play(&mut player, &mut Terminal::enter(Options { captures_mouse: false })?)?;
    if player.wants_editor {
        edit::run_on(player.snapshot(&scene)?)?;
    }
    Ok(Status::Done)
}
