//! `--fire`, for a chain that waits for its trigger.

use puyo::{Event, Scene};

use crate::cli::io::output;
use crate::cli::words::say;

#[derive(clap::Args)]
pub struct FireOption {
    #[arg(long)]
    pub fire: bool,
}

impl FireOption {
    /// Plays the best trigger if `--fire` asks for it. Returns what the user should be told about triggers.
    pub fn apply(&self, scene: &mut Scene) -> Option<String> {
        if !self.fire {
            return waiting_chain(scene);
        }
        if let Some(trigger) = scene.fire() {
            return Some(say!("command.fire.plays", moves = output::spaced(trigger.moves()), trigger));
        }
        let pops = scene.trace().any(|event| matches!(event, Event::Link { .. }));
        Some(if pops { say!("command.fire.needless") } else { say!("command.fire.none") })
    }
}

fn waiting_chain(scene: &Scene) -> Option<String> {
    let trigger = scene.clone().fire()?;
    let chains = trigger.chains();
    Some(if scene.goal().is_some() {
        say!("command.fire.waiting-puzzle", chains, trigger)
    } else {
        say!("command.fire.waiting", chains, trigger)
    })
}
