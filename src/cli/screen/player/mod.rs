//! The screen that steps through a chain.

mod listing;
mod view;

use anyhow::Result;
use crossterm::event::Event;

pub use self::view::PlayerScreen;
use super::alarm::Alarm;
use super::keys::key;
use super::terminal::{Input, Terminal};
use puyo::app::player::{Exit, Player};

pub fn play(player: &mut Player, mut screen: PlayerScreen, terminal: &mut Terminal) -> Result<Exit> {
    let mut alarm = Alarm::default();
    alarm.set(player.delay());
    loop {
        terminal.draw(|frame| screen.draw(player, frame))?;
        // Keys come first: time moves the player on only when none is waiting.
        let pressed = loop {
            match terminal.wait(alarm.time_left())? {
                Input::Event(Event::Key(event)) => break key(event),
                Input::Event(_) => break None,
                Input::Nothing if alarm.rings() => {
                    player.wake();
                    alarm.set(player.delay());
                    break None;
                }
                Input::Nothing => {}
                Input::Signal | Input::Closed => return Ok(Exit::Quit),
            }
        };
        if let Some(pressed) = pressed {
            screen.scroll_by(pressed);
            if let Some(exit) = player.press(pressed) {
                return Ok(exit);
            }
            alarm.set(player.delay());
        }
    }
}
