//! The screen that steps through a chain.

mod listing;
#[path = "../../../workbench/reel.rs"]
mod reel;
#[path = "../../../workbench/player.rs"]
mod state;
mod view;

use anyhow::Result;
use crossterm::event::Event;

pub use self::state::Player;
use super::terminal::{Input, Terminal};

pub fn play(player: &mut Player, terminal: &mut Terminal) -> Result<()> {
    terminal.draw(|screen| view::draw(player, screen))?;
    while !player.has_quit {
        // Keys come first: time moves the player on only when none is waiting.
        match terminal.wait(player.time_to_next_tick())? {
            Input::Event(Event::Key(key)) => player.press(key),
            Input::Event(_) => {}
            Input::Nothing if player.tick() => {}
            Input::Nothing => continue,
            Input::Signal | Input::Closed => break,
        }
        terminal.draw(|screen| view::draw(player, screen))?;
    }
    Ok(())
}
