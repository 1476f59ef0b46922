//! `--fire`, for a chain that waits for its trigger.

use puyo::{Event, Scene};

use crate::cli::io::output;

#[derive(clap::Args)]
pub struct FireOption {
    /// If nothing pops, play the best trigger: the drop that sets off the longest chain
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
            return Some(format!("--fire plays {}: {trigger}", output::spaced(trigger.moves())));
        }
        let pops = scene.trace().any(|event| matches!(event, Event::Link { .. }));
        Some(if pops { "--fire adds no move, since something pops already" } else { "--fire found no trigger" }.into())
    }
}

fn waiting_chain(scene: &Scene) -> Option<String> {
    let trigger = scene.clone().fire()?;
    let chain = format!("{} link{}", trigger.chains(), if trigger.chains() == 1 { "" } else { "s" });
    Some(if scene.goal().is_some() {
        format!(
            "nothing pops, but a trigger would set off a chain of {chain} ({trigger}); --fire plays it, and `puyo solve` solves the puzzle"
        )
    } else {
        format!("nothing pops, but a trigger would set off a chain of {chain} ({trigger}); --fire plays it")
    })
}
